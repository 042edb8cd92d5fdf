import type { Phase, Sighting, Step } from './digest.js';

/** When a collection is full its middle goes: this many of the first stay, and the rest of the room is for the last. */
const [MAX_PHASES, FIRST_PHASES] = [200, 20];
const [MAX_SIGHTINGS_IN_PHASE, FIRST_SIGHTINGS] = [120, 40];
const MAX_SIGHTINGS = 1000;

/** The phases of a log as it is read, in bounded memory. */
export class PhaseList {
  readonly phases: Phase[] = [];
  current: Phase;
  private sightings = 0;
  /** The keys of the current phase that may be dropped, the least recently seen first. */
  private expendable = new Set<string>();
  private protectedCount = { specific: 0, other: 0 };

  constructor(step: Step) {
    this.current = this.push(step, 'other');
  }

  /** Ends the current phase here, and starts the next. */
  begin(step: Step, activity: Phase['activity'], position: number, round: number): void {
    this.end(position, round);
    this.current = this.push(step, activity);
    this.expendable.clear();
    this.protectedCount = { specific: 0, other: 0 };
    while (this.phases.length > MAX_PHASES || this.sightings > MAX_SIGHTINGS) this.dropOne();
  }

  end(position: number, round: number): void {
    this.current.end = position;
    this.current.lastRound = round;
  }

  /** The sighting with this key in the current phase, now marked as the most recent. */
  recall(key: string): Sighting | undefined {
    if (this.expendable.delete(key)) this.expendable.add(key);
    return this.current.sightings.get(key);
  }

  /** Returns the sighting that had to make room, if any. */
  add(key: string, sighting: Sighting): Sighting | undefined {
    const { sightings } = this.current;
    sightings.set(key, sighting);
    // Counted apart, so that a noisy start does not push out the first failed test.
    const group = sighting.match || sighting.kind === 'test' || sighting.kind === 'diagnostic' ? 'specific' : 'other';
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

  private push(step: Step, activity: Phase['activity']): Phase {
    const phase: Phase = { step, activity, succeeded: false, end: 0, lastRound: 0, sightings: new Map() };
    this.phases.push(phase);
    return phase;
  }

  /** The oldest phase of the middle goes, unless it ends a step that failed. */
  private dropOne(): void {
    const { phases } = this;
    const from = phases.length > MAX_PHASES ? FIRST_PHASES : 0;
    const worthDropping = (phase: Phase): boolean => from > 0 || phase.sightings.size > 0;
    const endsFailedStep = (phase: Phase, index: number): boolean =>
      phase.step.failure !== null && phases[index + 2]?.step !== phase.step;
    const droppable = (phase: Phase, index: number): boolean =>
      index >= from && index < phases.length - 2 && worthDropping(phase);
    const passed = phases.findIndex((phase, index) => droppable(phase, index) && !endsFailedStep(phase, index));
    const [dropped] = phases.splice(passed >= 0 ? passed : phases.findLastIndex(droppable), 1);
    this.sightings -= dropped?.sightings.size ?? 0;
  }
}
