import type { Context } from './context.js';
import type { LogStep, Stretch } from './digest.js';
import { Heads } from './heads.js';

/** When the list is full its middle goes: this many of the first stay, and the rest of the room is for the last. */
const [MAX_PHASES, FIRST_PHASES] = [100, 10];
const MAX_HEADS = 2500;
/** The work that failed, and the dump and deletion after it. */
const PHASES_ENDING_A_STEP = 4;

/** A phase while the log streams. Few are kept to the end, so their blocks are read only then. */
export interface OpenPhase extends Stretch {
  heads: Heads;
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

  constructor(step: LogStep) {
    this.current = this.push(step, 'other', { position: 1, line: 1, round: 0 });
  }

  /** Ends the current phase here, and starts the next. */
  begin(step: LogStep, activity: OpenPhase['activity'], now: Moment): void {
    this.end(now);
    this.current = this.push(step, activity, now);
    if (this.phases.length > MAX_PHASES) this.dropMiddle();
  }

  end({ position, round }: Moment): void {
    this.current.end = position;
    this.current.lastRound = round;
  }

  /** For after heads have been added. */
  trim(): void {
    if (this.phases.reduce((sum, { heads }) => sum + heads.byKey.size, 0) > MAX_HEADS) this.dropMiddle();
  }

  private push(step: LogStep, activity: OpenPhase['activity'], { position, line }: Moment): OpenPhase {
    const phase = {
      step,
      activity,
      succeeded: false,
      start: position,
      firstLine: line,
      end: 0,
      lastRound: 0,
      heads: new Heads(),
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
    const kept = new Set([this.current]);
    let heads = 0;
    const keep = (phases: Iterable<OpenPhase>, share: number): void => {
      for (const phase of phases) {
        if (kept.size >= MAX_PHASES * share || heads >= MAX_HEADS * share) return;
        if (!kept.has(phase)) heads += phase.heads.byKey.size;
        kept.add(phase);
      }
    };
    keep(failures, 0.25);
    keep(this.phases.slice(0, FIRST_PHASES), 0.35);
    keep(this.phases.toReversed(), 0.75);
    this.phases = this.phases.filter((phase) => kept.has(phase));
  }
}
