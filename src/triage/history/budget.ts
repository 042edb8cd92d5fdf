import { messageOf } from '../../report/input-error.js';
import { statusOf } from '../errors.js';

/** History may add 15 calls to a triage on a green base, and 60 at worst. Acting on a workflow's answer takes up to 5. */
const CALLS = { greenBase: 10, greenBaseOnProw: 15, atWorst: 55 };
/** Enough to list the base's runs of all workflows, so that those which follow can still be compared with them. */
const RESERVED_CALLS = 1;
const MAX_READING_MS = 180_000;
/** `API rate limit exceeded`, `You have exceeded a secondary rate limit` */
const RATE_LIMIT = /rate limit/i;

/** The calls that one triage may spend on history. */
export class CallBudget {
  private allowed = CALLS.greenBase;
  private spent = 0;
  private readingMs = 0;

  /** Throws, and so prevents the calls, where they are not left. */
  spend(calls = 1): void {
    if (!this.has(calls)) throw new Error('The calls allowed for reading history are spent.');
    this.spent += calls;
  }

  /** `atWorst` is for a base that turns out not to be green: it has failures, or no runs of its own. */
  widen(to: keyof typeof CALLS): void {
    if (this.allowed > 0) this.allowed = Math.max(this.allowed, CALLS[to]);
  }

  /** Whether one more call would leave the reserve. */
  get allowsDetail(): boolean {
    return this.has(RESERVED_CALLS + 1);
  }

  /** Whether a search for flakes may go on to list one attempt's jobs and fetch one log. */
  get allowsSearch(): boolean {
    return this.has(RESERVED_CALLS + 3);
  }

  /** Null where the reading fails in any way: history is an extra, and never costs a triage its verdict. */
  async attempt<Data>(read: () => Promise<Data>): Promise<Data | null> {
    const start = performance.now();
    try {
      return await read();
    } catch (error) {
      if (isRateLimit(error)) this.allowed = 0;
      return null;
    } finally {
      this.readingMs += performance.now() - start;
    }
  }

  has(calls: number): boolean {
    return this.spent + calls <= this.allowed && this.readingMs < MAX_READING_MS;
  }
}

export function isRateLimit(error: unknown): boolean {
  return statusOf(error) === 429 || (statusOf(error) === 403 && RATE_LIMIT.test(messageOf(error)));
}
