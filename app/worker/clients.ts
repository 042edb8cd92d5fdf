import { createAppAuth } from '@octokit/auth-app';
import { Octokit } from '@octokit/core';
import { resolveApiUrl, type Environment } from '../environment.js';
import { RequestGate } from './request-gate.js';
import type { ApiCall } from './messages.js';

export interface Client {
  octokit: Octokit;
  gate: RequestGate;
}

const ignore = (): void => undefined;
/** Octokit would write plain text among the JSON lines. Whatever fails is logged with its task. */
const SILENT = { debug: ignore, info: ignore, warn: ignore, error: ignore };

/** A client for each installation, and under null the App's own. Unlike Probot's, they neither wait nor repeat a write. */
export class Clients {
  readonly #clients = new Map<number | null, Client>();

  constructor(
    private readonly environment: Environment,
    private readonly onApiCall: (call: ApiCall) => void,
  ) {}

  of(installation: number | null): Client {
    const known = this.#clients.get(installation);
    if (known) return known;
    const gate = new RequestGate(installation, { timeScale: this.environment.TIME_SCALE, onApiCall: this.onApiCall });
    return this.#connect(installation, gate);
  }

  forgetToken(installation: number | null): void {
    this.#connect(installation, this.of(installation).gate);
  }

  #connect(installation: number | null, gate: RequestGate): Client {
    const { APP_ID: appId, PRIVATE_KEY: privateKey } = this.environment;
    const octokit = new Octokit({
      baseUrl: resolveApiUrl(this.environment),
      userAgent: 'kops-triage',
      authStrategy: createAppAuth,
      auth: { appId, privateKey, ...(installation !== null && { installationId: installation }) },
      request: { fetch: gate.fetch, log: SILENT },
      log: SILENT,
    });
    const client = { octokit, gate };
    this.#clients.set(installation, client);
    return client;
  }
}
