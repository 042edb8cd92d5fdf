import type { Caller } from './caller.js';
import { Refusal } from './reply.js';

export const GITHUB_LIMITS = {
  requestsPerHour: { anonymous: 60, actions: 1000, installation: 5000, user: 5000, app: 5000 },
  searchesPerMinute: 30,
  /** For each endpoint. A read costs 1 and a write 5. */
  pointsPerMinute: 900,
  creationsPerMinute: 80,
  creationsPerHour: 500,
  concurrentRequests: 100,
};

export const SECONDARY_LIMIT = 'You have exceeded a secondary rate limit. Please wait a few minutes and try again.';
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

interface Window {
  used: number;
  endsAt: number;
}

export interface Usage {
  caller: Caller;
  route: string;
  /** The caller's requests that are under way, this one included. */
  concurrent: number;
}

/**
 * Every window lasts `timeScale` times as long as GitHub's. The headers speak in GitHub's seconds,
 * so a client that multiplies its waits by the same scale behaves as it would against GitHub.
 */
export class RateLimits {
  /** Assign to these to change a limit. */
  readonly limits = structuredClone(GITHUB_LIMITS);
  private readonly windows = new Map<string, Window>();

  constructor(private readonly timeScale: number) {}

  /** Starts every window afresh. */
  reset(): void {
    this.windows.clear();
  }

  /** Charges for a request, or refuses it. */
  admit(usage: Usage): void {
    const { window, limit } = this.primaryOf(usage);
    if (window.used >= limit) throw new Refusal(403, `API rate limit exceeded for ${usage.caller.quota}.`);
    if (usage.concurrent > this.limits.concurrentRequests) throw secondaryRefusal(60);
    const charges = this.secondaryChargesOf(usage);
    const spent = charges.find((charge) => charge.window.used + charge.cost > charge.limit);
    if (spent) throw secondaryRefusal(this.secondsLeftIn(spent.window));
    for (const charge of charges) charge.window.used += charge.cost;
    window.used++;
  }

  /** A 304 costs no primary quota. */
  refund(usage: Usage): void {
    const { window } = this.primaryOf(usage);
    window.used = Math.max(0, window.used - 1);
  }

  headersFor(usage: Usage): Record<string, string> {
    const { window, limit, resource } = this.primaryOf(usage);
    return {
      'x-ratelimit-limit': String(limit),
      'x-ratelimit-used': String(window.used),
      'x-ratelimit-remaining': String(Math.max(0, limit - window.used)),
      'x-ratelimit-reset': String(Math.ceil(Date.now() / 1000) + this.secondsLeftIn(window)),
      'x-ratelimit-resource': resource,
    };
  }

  private primaryOf({ caller, route }: Usage): { window: Window; limit: number; resource: string } {
    const [resource, span, limit] = route.startsWith('GET /search/')
      ? (['search', MINUTE, this.limits.searchesPerMinute] as const)
      : (['core', HOUR, this.limits.requestsPerHour[caller.kind]] as const);
    return { resource, limit, window: this.windowOf(`${caller.quota} ${resource}`, span) };
  }

  private secondaryChargesOf({ caller: { quota }, route }: Usage): { window: Window; limit: number; cost: number }[] {
    const { pointsPerMinute, creationsPerMinute, creationsPerHour } = this.limits;
    const cost = route.startsWith('GET ') ? 1 : 5;
    const points = { window: this.windowOf(`${quota} ${route}`, MINUTE), limit: pointsPerMinute, cost };
    if (!route.startsWith('POST /repos/')) return [points];
    return [
      points,
      { window: this.windowOf(`${quota} creations this minute`, MINUTE), limit: creationsPerMinute, cost: 1 },
      { window: this.windowOf(`${quota} creations this hour`, HOUR), limit: creationsPerHour, cost: 1 },
    ];
  }

  private windowOf(key: string, span: number): Window {
    const open = this.windows.get(key);
    if (open && open.endsAt > Date.now()) return open;
    const window = { used: 0, endsAt: Date.now() + span * this.timeScale };
    this.windows.set(key, window);
    return window;
  }

  private secondsLeftIn({ endsAt }: Window): number {
    return Math.ceil((endsAt - Date.now()) / this.timeScale / 1000);
  }
}

function secondaryRefusal(seconds: number): Refusal {
  return new Refusal(403, SECONDARY_LIMIT, { headers: { 'retry-after': String(seconds) } });
}
