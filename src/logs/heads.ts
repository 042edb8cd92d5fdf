import type { EntryMatch } from '../catalog/catalog.js';
import type { Context } from './context.js';
import type { Repeats } from './digest.js';
import type { LogRecord } from './record.js';

/** When a phase is full its middle goes: this many of the first stay, and the rest of the room is for the last. */
const [MAX_HEADS, FIRST_HEADS] = [160, 40];

/** Room is kept for the first errors of each group, so that a noisy start does not push them out, and for every test. */
export type Group = 'test' | 'specific' | 'other';

/** The line that starts a block, with the bytes from which the rest can be read. */
export interface BlockHead extends Repeats {
  record: LogRecord;
  context: Context;
  matches: EntryMatch[];
}

/** The distinct errors of one phase, in bounded memory. */
export class Heads {
  readonly byKey = new Map<string, BlockHead>();
  /** The keys that may be dropped, the least recently seen first. */
  private readonly expendable = new Set<string>();
  private readonly added = { test: 0, specific: 0, other: 0 };

  /** The head with this key, now marked as the most recent. */
  recall(key: string): BlockHead | undefined {
    if (this.expendable.delete(key)) this.expendable.add(key);
    return this.byKey.get(key);
  }

  /** Returns the head that had to make room, if any. */
  add(key: string, head: BlockHead, group: Group): BlockHead | undefined {
    this.byKey.set(key, head);
    if (this.added[group]++ >= FIRST_HEADS && group !== 'test') this.expendable.add(key);
    if (this.byKey.size - this.added.test <= MAX_HEADS) return undefined;
    const [oldest = key] = this.expendable;
    const dropped = this.byKey.get(oldest);
    this.expendable.delete(oldest);
    this.byKey.delete(oldest);
    return dropped;
  }
}
