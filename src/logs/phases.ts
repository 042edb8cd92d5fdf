import type { EntryMatch } from '../catalog/catalog.js';
import type { Context } from './context.js';
import type { LogStep, Repeats, Stretch } from './digest.js';
import type { LogRecord } from './record.js';

/** When a collection is full its middle goes: this many of the first stay, and the rest of the room is for the last. */
const [MAX_PHASES, FIRST_PHASES] = [200, 20];
const [MAX_HEADS_IN_PHASE, FIRST_HEADS] = [160, 40];
const MAX_HEADS = 2500;
/** The work that failed, and the dump and deletion after it. */
const PHASES_ENDING_A_STEP = 4;

/** Room is kept for the first errors of each group, so that a noisy start does not push them out, and for every test. */
export type Group = 'test' | 'specific' | 'other';

/** The line that starts a block, with the bytes from which the rest can be read. */
export interface Head extends Repeats {
  record: LogRecord;
  context: Context;
  matches: EntryMatch[];
}

/** A phase while the log streams. Few are kept to the end, so their blocks are read only then. */
export interface OpenPhase extends Stretch {
  heads: Map<string, Head>;
  tail: { context: Context; position: number; line: number } | null;
}

/** How far a log has been read. */
export interface Moment {
  position: number;
  line: number;
  round: number;
}

/** The phases of a log as it is read, in bounded memory. */
export class PhaseList {
  phases: OpenPhase[] = [];
  current: OpenPhase;
  private heads = 0;
  /** The keys of the current phase that may be dropped, the least recently seen first. */
  private expendable = new Set<string>();
  private added = { test: 0, specific: 0, other: 0 };

  constructor(step: LogStep) {
    this.current = this.push(step, 'other', { position: 1, line: 1, round: 0 });
  }

  /** Ends the current phase here, and starts the next. */
  begin(step: LogStep, activity: OpenPhase['activity'], now: Moment): void {
    this.end(now);
    this.current = this.push(step, activity, now);
    this.expendable.clear();
    this.added = { test: 0, specific: 0, other: 0 };
    if (this.phases.length > MAX_PHASES || this.heads > MAX_HEADS) this.dropMiddle();
  }

  end({ position, round }: Moment): void {
    this.current.end = position;
    this.current.lastRound = round;
  }

  /** The head with this key in the current phase, now marked as the most recent. */
  recall(key: string): Head | undefined {
    if (this.expendable.delete(key)) this.expendable.add(key);
    return this.current.heads.get(key);
  }

  /** Returns the head that had to make room, if any. */
  add(key: string, head: Head, group: Group): Head | undefined {
    const { heads } = this.current;
    heads.set(key, head);
    if (this.added[group]++ >= FIRST_HEADS && group !== 'test') this.expendable.add(key);
    if (heads.size - this.added.test <= MAX_HEADS_IN_PHASE) {
      this.heads++;
      return undefined;
    }
    const [oldest = key] = this.expendable;
    const dropped = heads.get(oldest);
    this.expendable.delete(oldest);
    heads.delete(oldest);
    return dropped;
  }

  private push(step: LogStep, activity: OpenPhase['activity'], { position, line }: Moment): OpenPhase {
    const phase: OpenPhase = {
      step,
      activity,
      succeeded: false,
      start: position,
      firstLine: line,
      end: 0,
      lastRound: 0,
      heads: new Map(),
      tail: null,
    };
    this.phases.push(phase);
    return phase;
  }

  /** Keeps the ends of the first failed steps, the start and the end. It frees a quarter, so that it runs seldom. */
  private dropMiddle(): void {
    const endsFailedStep = ({ step }: OpenPhase, index: number): boolean =>
      step.failure !== null && this.phases[index + PHASES_ENDING_A_STEP]?.step !== step;
    const failures = new Set(this.phases.filter(endsFailedStep).slice(0, FIRST_PHASES));
    const kept = new Set<OpenPhase>();
    this.heads = 0;
    const keep = (phases: Iterable<OpenPhase>, share: number): void => {
      for (const phase of phases) {
        if (kept.size >= MAX_PHASES * share || this.heads >= MAX_HEADS * share) return;
        if (!kept.has(phase)) this.heads += phase.heads.size;
        kept.add(phase);
      }
    };
    keep(failures, 0.25);
    keep(this.phases.slice(0, FIRST_PHASES), 0.35);
    keep(this.phases.toReversed(), 0.75);
    this.phases = this.phases.filter((phase) => kept.has(phase));
  }
}
