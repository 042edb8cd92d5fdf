import { createServer } from 'node:http';
import { CloudStorage } from './cloud-storage.js';
import { ROUTES } from './routes/index.js';
import { requestListener, type Api } from './server/api.js';
import { BlobHost } from './server/blob-host.js';
import { Faults } from './server/faults.js';
import { listen, shut } from './server/listen.js';
import { RateLimits } from './server/rate-limits.js';
import type { RequestRecord } from './server/request-record.js';
import { World } from './state/world.js';

/** GitHub's REST API on loopback, with the state behind it. */
export class StandIn extends World implements Api {
  /** The API answers here and below `/api/v3`. */
  url = '';
  /** The first that matches answers, so a test can `unshift` one of its own. */
  readonly routes = [...ROUTES];
  readonly blobs = new BlobHost();
  /** Where Prow's jobs are. */
  readonly storage = new CloudStorage();
  readonly faults = new Faults();
  readonly rateLimits: RateLimits;
  readonly requests: RequestRecord[] = [];
  // Closing an idle connection races with its reuse, which a client would see as a fault that nobody injected.
  private readonly server = createServer({ keepAliveTimeout: 0 }, requestListener(this));

  private constructor(readonly timeScale: number) {
    super();
    this.rateLimits = new RateLimits(timeScale);
  }

  /** With a `timeScale` of 0.01, a rate limit's hour lasts 36 seconds. */
  static async start({ timeScale = 1 } = {}): Promise<StandIn> {
    const github = new StandIn(timeScale);
    github.url = `http://127.0.0.1:${await listen(github.server)}`;
    await Promise.all([github.blobs.start(), github.storage.start()]);
    return github;
  }

  /** The requests that changed a repository. */
  get writes(): RequestRecord[] {
    return this.requests.filter(({ method, path, landed }) => landed && method !== 'GET' && path.startsWith('/repos/'));
  }

  /** Forgets the requests so far, so that a test sees only those of its next step. */
  clearRequests(): void {
    this.requests.length = 0;
  }

  async close(): Promise<void> {
    await Promise.all([shut(this.server), this.blobs.close(), this.storage.close()]);
  }
}
