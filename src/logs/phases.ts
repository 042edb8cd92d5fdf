import type { Phase, Sighting, Step } from './digest.js';

/** When a collection is full its middle goes: this many of the first stay, and the rest of the room is for the last. */
const [MAX_PHASES, FIRST_PHASES] = [200, 20];
const [MAX_SIGHTINGS_IN_PHASE, FIRST_SIGHTINGS] = [120, 40];
const MAX_SIGHTINGS = 1000;
/** The work that failed, and the dump and deletion after it. */
const PHASES_ENDING_A_STEP = 4;

/** Room is kept for the first errors of each group, so that a noisy start does not push out the first failed test. */
export type Group = 'specific' | 'other';

/** How far a log has been read. */
export interface Moment {
  position: number;
  line: number;
  round: number;
}

/** The phases of a log as it is read, in bounded memory. */
export class PhaseList {
  phases: Phase[] = [];
  current: Phase;
  private sightings = 0;
  /** The keys of the current phase that may be dropped, the least recently seen first. */
  private expendable = new Set<string>();
  private protectedCount = { specific: 0, other: 0 };

  constructor(step: Step) {
    this.current = this.push(step, 'other', { position: 1, line: 1, round: 0 });
  }

  /** Ends the current phase here, and starts the next. */
  begin(step: Step, activity: Phase['activity'], now: Moment): void {
    this.end(now);
    this.current = this.push(step, activity, now);
    this.expendable.clear();
    this.protectedCount = { specific: 0, other: 0 };
    if (this.phases.length > MAX_PHASES || this.sightings > MAX_SIGHTINGS) this.dropMiddle();
  }

  end({ position, round }: Moment): void {
    this.current.end = position;
    this.current.lastRound = round;
  }

  /** The sighting with this key in the current phase, now marked as the most recent. */
  recall(key: string): Sighting | undefined {
    if (this.expendable.delete(key)) this.expendable.add(key);
    return this.current.sightings.get(key);
  }

  /** Returns the sighting that had to make room, if any. */
  add(key: string, sighting: Sighting, group: Group): Sighting | undefined {
    const { sightings } = this.current;
    sightings.set(key, sighting);
    if (this.protectedCount[group]++ >= FIRST_SIGHTINGS) this.expendable.add(key);
    if (sightings.size <= MAX_SIGHTINGS_IN_PHASE) {
      this.sightings++;
      return undefined;
    }
    const [oldest = key] = this.expendable;
    const dropped = sightings.get(oldest);
    this.expendable.delete(oldest);
    sightings.delete(oldest);
    return dropped;
  }

  private push(step: Step, activity: Phase['activity'], { position, line }: Moment): Phase {
    const phase: Phase = {
      step,
      activity,
      succeeded: false,
      start: position,
      firstLine: line,
      end: 0,
      lastRound: 0,
      sightings: new Map(),
      tail: null,
    };
    this.phases.push(phase);
    return phase;
  }

  /** Keeps the ends of the first failed steps, the start and the end. It frees a quarter, so that it runs seldom. */
  private dropMiddle(): void {
    const endsFailedStep = ({ step }: Phase, index: number): boolean =>
      step.failure !== null && this.phases[index + PHASES_ENDING_A_STEP]?.step !== step;
    const failures = new Set(this.phases.filter(endsFailedStep).slice(0, FIRST_PHASES));
    const kept = new Set<Phase>();
    this.sightings = 0;
    const keep = (phases: Iterable<Phase>, share: number): void => {
      for (const phase of phases) {
        if (kept.size >= MAX_PHASES * share || this.sightings >= MAX_SIGHTINGS * share) return;
        if (!kept.has(phase)) this.sightings += phase.sightings.size;
        kept.add(phase);
      }
    };
    keep(failures, 0.25);
    keep(this.phases.slice(0, FIRST_PHASES), 0.35);
    keep(this.phases.toReversed(), 0.75);
    this.phases = this.phases.filter((phase) => kept.has(phase));
  }
}
