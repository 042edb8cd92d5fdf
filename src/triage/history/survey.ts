import { counted } from '../../render/words.js';
import { messageOf } from '../../report/input-error.js';
import { MissingPermissionError, statusOf } from '../errors.js';
import type { Services } from '../services.js';
import { isRateLimit } from './budget.js';

/** The share of the hourly rate limit that is left to the token's other work, and the most calls that this means. */
const SPARED = { share: 0.1, calls: 100 };
const RATE_LIMIT_REASON = "GitHub's rate limit was nearly spent";

/** Each opens a sentence, which a reason completes. */
const OMISSIONS = {
  run: (count: number) => `${counted(count, 'run')}, because`,
  log: (count: number) =>
    count === 1 ? 'The log of 1 failed job, because' : `The logs of ${counted(count, 'failed job')}, each because`,
  reactions: () => 'The reactions, because',
  'older runs': () => 'Older runs, because',
  'older comments': () => 'The reactions to older comments, because',
  'all runs': () => 'The runs, because',
};
type Omission = keyof typeof OMISSIONS;

/** Is told how many runs there are, and gives what to call as they are done. */
export type ProgressMeter = (total: number) => (done: number) => void;

/** A long reading of a repository, which stops short of the rate limit and keeps count of what it could not read. */
export class Survey {
  /** They refuse further calls once the rate limit is near. */
  readonly services: Services;
  private isStopped = false;
  /** By what was missed, and then by why. */
  private readonly omissions = new Map<Omission, Map<string, number>>();

  constructor(services: Services) {
    this.services = services.metered(() => {
      const { remaining, limit } = this.services.history.quota() ?? { remaining: Infinity, limit: 0 };
      this.isStopped ||= remaining <= Math.min(limit * SPARED.share, SPARED.calls);
      if (this.isStopped) throw new Error(RATE_LIMIT_REASON);
    });
  }

  /** Null where GitHub or the rate limit prevents the reading. */
  async attempt<Data>(what: Omission, read: () => Promise<Data>): Promise<Data | null> {
    try {
      return await read();
    } catch (error) {
      this.omit(what, this.explain(error));
      return null;
    }
  }

  /** The first `limit` that are wanted. Where a later page cannot be read, the `rest` is left out. */
  async take<Item>(
    limit: number,
    items: AsyncIterable<Item>,
    rest: Omission,
    isWanted: (item: Item) => boolean = () => true,
  ): Promise<Item[]> {
    const taken: Item[] = [];
    try {
      for await (const item of items) if (isWanted(item) && taken.push(item) >= limit) break;
    } catch (error) {
      if (taken.length === 0) throw error;
      this.omit(rest, this.explain(error));
    }
    return taken;
  }

  /** `reason` completes "because ...". */
  omit(what: Omission, reason: string): void {
    const reasons = this.omissions.get(what) ?? new Map<string, number>();
    this.omissions.set(what, reasons.set(reason, (reasons.get(reason) ?? 0) + 1));
  }

  get leftOut(): string[] {
    return [...this.omissions].flatMap(([what, reasons]) =>
      [...reasons].map(([reason, count]) => `${OMISSIONS[what](count)} ${reason}.`),
    );
  }

  private explain(error: unknown): string {
    if (isRateLimit(error)) {
      this.isStopped = true;
      return "GitHub's rate limit was met";
    }
    if (error instanceof MissingPermissionError) return `the token lacks "${error.permission}"`;
    return statusOf(error) === null ? messageOf(error).replace(/\.$/, '') : `GitHub answered ${statusOf(error) ?? 0}`;
  }
}
