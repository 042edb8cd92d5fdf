import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import type { StandIn } from './github.js';
import type { GitHubApp } from './state/app.js';
import { until } from './until.js';

export type Environment = Record<string, string | undefined>;

const logLineSchema = z.looseObject({ msg: z.string(), port: z.number().optional() });
export type LogLine = z.infer<typeof logLineSchema>;

function sourceCacheOf(app: GitHubApp): string {
  return join(tmpdir(), `kops-triage-source-${process.pid}-${app.id}`);
}

/** Points the App at the stand-in and at nothing else. */
export function appEnvironment(github: StandIn, app: GitHubApp): Environment {
  return {
    APP_ID: String(app.id),
    PRIVATE_KEY: app.privateKey,
    WEBHOOK_SECRET: app.webhookSecret,
    GHE_HOST: new URL(github.url).host,
    GHE_PROTOCOL: 'http',
    STORAGE_EMULATOR_HOST: github.storage.url,
    HOST: '127.0.0.1',
    PORT: '0',
    LINKED_LOG_HOSTS: 'none',
    SOURCE_CACHE: sourceCacheOf(app),
    TIME_SCALE: String(github.timeScale),
  };
}

/** A built server, such as dist/app.js, running as a process of its own. It inherits no environment. */
export class AppProcess {
  url = '';
  /** Standard output and standard error, line by line. */
  readonly output: string[] = [];
  /** The exit code, or null after a signal. */
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcessWithoutNullStreams;

  constructor(script: string, env: Environment, { args = [], cwd = tmpdir() }: { args?: string[]; cwd?: string } = {}) {
    this.child = spawn(process.execPath, [script, ...args], { env, cwd });
    for (const input of [this.child.stdout, this.child.stderr]) {
      createInterface({ input }).on('line', (line) => this.output.push(line));
    }
    this.exited = new Promise((resolve) => this.child.once('close', resolve));
  }

  /** Starts the server, waits until it listens, and makes it the target of `app`'s webhooks. */
  static async start(script: string, github: StandIn, app: GitHubApp, env: Environment = {}): Promise<AppProcess> {
    const server = new AppProcess(script, { ...appEnvironment(github, app), ...env });
    void server.exited.then(() => rmSync(sourceCacheOf(app), { recursive: true, force: true }));
    await server.listening();
    app.webhookUrl = server.webhookUrl;
    return server;
  }

  get webhookUrl(): string {
    return `${this.url}/api/github/webhooks`;
  }

  get logs(): LogLine[] {
    return this.output.filter((line) => line.startsWith('{')).map((line) => logLineSchema.parse(JSON.parse(line)));
  }

  async listening(): Promise<void> {
    const port = await until(() => {
      if (this.child.exitCode !== null) throw new Error(`The server exited:\n${this.output.join('\n')}`);
      return this.logs.find(({ msg }) => msg === 'listening')?.port;
    });
    this.url = `http://127.0.0.1:${port}`;
  }

  /** The sum of the series in /metrics that have this name and whose labels include `label`, such as `kind="run"`. */
  async metric(name: string, label = ''): Promise<number> {
    return sumOf(await this.scrape(), name, label);
  }

  /** Whether no job is waiting, delayed or running. */
  async isIdle(): Promise<boolean> {
    const lines = await this.scrape();
    return sumOf(lines, 'kops_triage_queue_up') === 1 && sumOf(lines, 'kops_triage_queue_jobs') === 0;
  }

  async idle(limitMs?: number): Promise<void> {
    await until(() => this.isIdle(), limitMs);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }

  private async scrape(): Promise<string[]> {
    return (await (await fetch(`${this.url}/metrics`)).text()).split('\n');
  }
}

function sumOf(lines: string[], name: string, label = ''): number {
  const series = lines.filter((line) => line.split(/[{ ]/, 1)[0] === name && line.includes(label));
  return series.reduce((sum, line) => sum + Number(line.slice(line.lastIndexOf(' '))), 0);
}
