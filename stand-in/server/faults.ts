import { seededRandom } from '../seeded-random.js';
import { SECONDARY_LIMIT } from './rate-limits.js';
import { Refusal, type Reply } from './reply.js';
import type { RequestRecord } from './request-record.js';

/** With `-after`, the request takes effect first, and only its answer is lost. */
export const FAULTS = ['502', '429', 'secondary-limit', 'drop', '502-after', 'drop-after'] as const;
export type Fault = (typeof FAULTS)[number];

/** A RegExp is tried on text such as `POST /repos/example/clusters/issues/1/comments`. */
export type RequestFilter = RegExp | ((request: RequestRecord) => boolean);

export interface Hold {
  /** Settles when the first request is being held. */
  reached: Promise<void>;
  /** Lets the held requests through, and holds no more. */
  release(): void;
}

export class Faults {
  private rules: { filter: RequestFilter; fault: Fault; times: number }[] = [];
  private readonly holds = new Map<RequestFilter, () => Promise<void>>();
  private chance: () => Fault | null = () => null;

  /** Fails the next `times` requests that match. */
  inject(filter: RequestFilter, fault: Fault, times = 1): void {
    this.rules.push({ filter, fault, times });
  }

  /** Fails a share of all requests, each in a way drawn from FAULTS. */
  injectAtRandom({ rate, seed }: { rate: number; seed: number }): void {
    const random = seededRandom(seed);
    this.chance = () => (random() < rate ? (FAULTS[Math.floor(random() * FAULTS.length)] ?? null) : null);
  }

  /** Keeps matching requests waiting before they take effect, to make GitHub slow or to stage a race. */
  hold(filter: RequestFilter): Hold {
    let open = (): void => undefined;
    const opened = new Promise<void>((resolve) => (open = resolve));
    const reached = new Promise<void>((arrive) => {
      this.holds.set(filter, () => {
        arrive();
        return opened;
      });
    });
    const release = () => {
      this.holds.delete(filter);
      open();
    };
    return { reached, release };
  }

  /** Ends injected faults. Holds stay until they are released. */
  clear(): void {
    this.rules = [];
    this.chance = () => null;
  }

  async waitIfHeld(request: RequestRecord): Promise<void> {
    for (const [filter, wait] of this.holds) if (matches(filter, request)) await wait();
  }

  draw(request: RequestRecord): Fault | null {
    const rule = this.rules.find(({ filter, times }) => times > 0 && matches(filter, request));
    if (!rule) return this.chance();
    rule.times--;
    return rule.fault;
  }
}

/** Null where the connection is dropped. */
export function replyTo(fault: Fault): Reply | null {
  if (fault === '429') return new Refusal(429, 'Too Many Requests', { headers: { 'retry-after': '60' } }).reply;
  if (fault === 'secondary-limit') return new Refusal(403, SECONDARY_LIMIT).reply;
  return fault.startsWith('502') ? new Refusal(502, 'Server Error').reply : null;
}

function matches(filter: RequestFilter, request: RequestRecord): boolean {
  return typeof filter === 'function' ? filter(request) : filter.test(`${request.method} ${request.path}`);
}
