import { breaksAnyJob, type Candidate, isEmpty, isLive, isTelling } from '../candidates.js';
import { opensGoTest } from '../go-packages.js';
import { fullness } from './content.js';
import { scriptWentOn } from './fate.js';
import { isInPassing, LINES_IN_A_ROUND, type Scene } from '../scene.js';
import { explainsSymptom } from './role.js';

/** At this many lines from the end, `nearEnd` is 0. */
const FAR_LINES = 3000;
/** An error that a program only logged is not its reason to stop if this many lines follow it. */
const LINES_TO_MOVE_ON = 30;
/** A compiler or a test runner makes many reports in a row, and an exception is caught and raised again. */
const COMES_IN_SERIES = new Set<Candidate['kind']>(['test', 'diagnostic', 'task', 'exception']);

/** Programs go on logging, and the build tool names its task, while a report waits for the end of the build. */
const OUTWEIGHS: Partial<Record<Candidate['kind'], Candidate['kind'][]>> = {
  test: ['logged', 'stated', 'exception', 'task'],
  diagnostic: ['logged', 'stated', 'task'],
  task: ['logged'],
  exception: ['logged'],
};

/** In the job's log, but in no step that failed, and no explanation of one. */
export function inOtherStep(candidate: Candidate, scene: Scene): boolean {
  return candidate.file.origin === 'job' && !candidate.inFailedStep && explainsSymptom(candidate, scene) === 0;
}

export function nearEnd(candidate: Candidate, scene: Scene): number {
  const lines = scene.endOfWork(candidate) - endOfSeries(candidate, scene);
  return 1 - Math.min(1, Math.log1p(Math.max(0, lines)) / Math.log1p(FAR_LINES));
}

/** No other error follows before the work ends. An error of few words counts for less, on either side. */
export function lastError(candidate: Candidate, scene: Scene): number {
  const [from, to] = [endOfSeries(candidate, scene), scene.endOfWork(candidate)];
  if (candidate.kind === 'logged' && !candidate.entry && to - from > LINES_TO_MOVE_ON) return 0;
  const later = scene
    .neighbours(candidate)
    .filter((other) => other.last > from && other.last <= to && isLive(other) && !outweighs(candidate, other));
  const rival = Math.max(0, ...later.map((other) => stoppingPower(other, scene)));
  return stoppingPower(candidate, scene) * (1 - rival);
}

export function beforeExit(candidate: Candidate, scene: Scene): boolean {
  return !isEmpty(candidate) && listSeries(candidate, scene).some(({ outcome }) => outcome === 'exit');
}

/** A script cleans up after it fails, and that prints errors of its own. They count where the work shows no sign of failure. */
export function inTeardown(candidate: Candidate, { workShowsFailure }: Scene): boolean {
  return candidate.phase.activity === 'clean-up' && workShowsFailure && !endsStep(candidate);
}

export function onBrokenMachine({ file }: Candidate): boolean {
  return file.health === 'broken';
}

/** The runner's own line, where that says more than an exit code: a time limit, or an action's message. */
function endsStep(candidate: Candidate): boolean {
  return candidate.last === candidate.phase.step.failure?.position && isTelling(candidate);
}

function outweighs(earlier: Candidate, { kind, entry }: Candidate): boolean {
  // After a full disk, say, whatever runs next fails in words of its own.
  const mayFollowFromIt = earlier.kind === 'stated' && breaksAnyJob(earlier) && entry === null;
  return (
    OUTWEIGHS[earlier.kind]?.includes(kind) === true || (mayFollowFromIt && (kind === 'stated' || kind === 'logged'))
  );
}

/** How likely an error is to be one that a program stops on. */
function stoppingPower(candidate: Candidate, scene: Scene): number {
  const isMereMention = candidate.kind === 'output' && isInPassing(candidate, scene);
  const wasSurvived = candidate.kind === 'logged' && scriptWentOn(candidate, scene);
  return isTelling(candidate) && !isMereMention && !wasSurvived ? fullness(candidate) : 0;
}

/** The first report of a series stands as near the end as its last. */
function endOfSeries(candidate: Candidate, scene: Scene): number {
  return Math.max(...listSeries(candidate, scene).map(({ last, lastLine, head }) => last + lastLine - head.line));
}

function listSeries(candidate: Candidate, scene: Scene): Candidate[] {
  const { kind, last } = candidate;
  const others = COMES_IN_SERIES.has(kind) ? scene.neighbours(candidate) : [];
  const takesAll = opensGoTest(candidate, others);
  const isAlike = (other: Candidate): boolean =>
    other.kind === kind && (kind !== 'exception' || Math.abs(other.last - last) < LINES_IN_A_ROUND);
  return [candidate, ...others.filter((other) => isLive(other) && (takesAll || isAlike(other)))];
}
