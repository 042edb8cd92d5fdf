import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { MINUTE, SECOND } from '../environment.js';
import type { ApiCall, Notice } from './messages.js';
import { waitAskedBy } from './rate-limit.js';

/** The waits before a read is tried again. A write never is: it may have landed, and only a new triage can tell. */
const READ_RETRY_MS = [0.5 * SECOND, 2 * SECOND];

/** GitHub asks for this much between two writes, and answers bursts with a secondary rate limit. */
const WRITE_GAP_MS = SECOND;

/** Search has limits of its own, and a triage can do without it. */
type LimitScope = 'search' | 'all';

/**
 * Every request of one installation passes here. It sees every answer, also those whose failure a triage tolerates, and makes no
 * call while a rate limit lasts. It never waits one out: the queue does that, without keeping a worker.
 */
export class RequestGate {
  readonly #limits = { all: { until: 0, strikes: 0 }, search: { until: 0, strikes: 0 } };
  readonly #writes = new PQueue({ concurrency: 1 });

  constructor(
    private readonly installation: number | null,
    private readonly timeScale: number,
    private readonly notify: (notice: Notice) => void,
  ) {}

  get pausedUntil(): number {
    return this.#limits.all.until;
  }

  readonly fetch = async (url: string, init: RequestInit): Promise<Response> => {
    // Asking for a token is a POST too, but changes no repository.
    if (init.method !== 'GET' && url.includes('/repos/')) return this.#write(url, init);
    for (const waitMs of init.method === 'GET' ? READ_RETRY_MS : []) {
      const response = await this.#send(url, init).catch((error: unknown) => {
        if (error instanceof TypeError) return null; // fetch's word for a broken connection
        throw error;
      });
      if (response && response.status < 500) return response;
      await response?.body?.cancel();
      await sleep(waitMs * this.timeScale);
    }
    return this.#send(url, init);
  };

  #write(url: string, init: RequestInit): Promise<Response> {
    const response = this.#writes.add(() => this.#send(url, init));
    void this.#writes.add(() => sleep(WRITE_GAP_MS * this.timeScale));
    return response;
  }

  async #send(url: string, init: RequestInit): Promise<Response> {
    const scope = new URL(url).pathname.endsWith('/search/issues') ? 'search' : 'all';
    if (Date.now() < Math.max(this.pausedUntil, this.#limits[scope].until)) {
      throw new Error('The call was not made, because a rate limit has not passed yet');
    }
    let response: Response | undefined;
    try {
      response = await fetch(url, { ...init, signal: init.signal ?? AbortSignal.timeout(MINUTE) });
      await this.#heed(response, scope);
      return response;
    } finally {
      const call = { method: init.method ?? 'GET', status: response?.status ?? null, quota: readQuota(response) };
      this.notify({ type: 'api-call', call: { installation: this.installation, ...call } });
    }
  }

  async #heed(response: Response, scope: LimitScope): Promise<void> {
    const limit = this.#limits[scope];
    const waitMs = await waitAskedBy(response, limit.strikes);
    // Calls that were under way together meet one limit, not several.
    if (limit.until <= Date.now()) limit.strikes = waitMs === null ? 0 : limit.strikes + 1;
    if (waitMs !== null) limit.until = Math.max(limit.until, Math.ceil(Date.now() + waitMs * this.timeScale));
  }
}

function readQuota(response: Response | undefined): ApiCall['quota'] {
  const left = response?.headers.get('x-ratelimit-remaining');
  return left ? { resource: response?.headers.get('x-ratelimit-resource') ?? 'core', left: Number(left) } : null;
}
