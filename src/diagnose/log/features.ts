import type { Area } from '../../report/vocabulary.js';
import { readClock } from '../../logs/record.js';
import { complains, ownWords } from '../../logs/wording.js';
import { type Candidate, isEmpty, isLive, isRetried, isTelling, promisesRetry } from './candidates.js';
import { LINES_IN_A_ROUND, mayExplain, type Scene } from './scene.js';

/** How far something holds for a candidate, from 0 to 1. */
type Feature = (candidate: Candidate, scene: Scene) => number | boolean;

/** At this many lines from the end, `nearEnd` is 0. */
const FAR_LINES = 3000;
/** Longer than Kubernetes ever backs off. */
const QUIET_SECONDS = 330;
const DAY_SECONDS = 86_400;
const MANY_WORDS = 6;
const ENOUGH_WORDS = 3;
/** A wrapper may take these shapes too, so they count in full only with enough words. */
const MAY_SAY_LITTLE = new Set<Candidate['kind']>(['stated', 'logged', 'task']);
/** An error that a program only logged is not its reason to stop if this many lines follow it. */
const LINES_TO_MOVE_ON = 30;
const COMES_IN_SERIES = new Set<Candidate['kind']>(['test', 'diagnostic', 'task', 'exception']);
/** `docs/usage.rst:54: ...` or `(docs/usage.md): ...`, as a linter lists its findings */
const STARTS_WITH_FILE = /^\(?[\w@/.\\-]{1,300}\.[a-z]\w{0,7}(?::\d+|\)?:? )/;
/** What a diagnostics step can reveal about a broken cluster. Errors of other areas there are its own trouble. */
const AREAS_THAT_BREAK_CLUSTERS = new Set<Area | null>([
  'addons',
  'cloud',
  'control-plane',
  'dns',
  'etcd',
  'kops-controller',
  'networking',
  'node',
  'nodeup',
  'quota',
]);
/** `dial tcp 10.0.0.1:443: connect: connection refused`: the fault is at the other end. */
const PEER_IS_DOWN =
  /connection refused|i\/o timeout|deadline exceeded|no route to host|connection reset|\bEOF\b|Client\.Timeout|no such host|handshake/i;

/** A compiler or a test runner makes many reports in a row, and an exception is caught and raised again. */
function listSeries(candidate: Candidate, scene: Scene): Candidate[] {
  const { kind, last } = candidate;
  if (!COMES_IN_SERIES.has(kind)) return [candidate];
  const belongs = (other: Candidate): boolean =>
    other.kind === kind && isLive(other) && (kind !== 'exception' || Math.abs(other.last - last) < LINES_IN_A_ROUND);
  return scene.neighbours(candidate).filter((other) => other === candidate || belongs(other));
}

function endOfSeries(candidate: Candidate, scene: Scene): number {
  return Math.max(...listSeries(candidate, scene).map(({ last, lastLine, head }) => last + lastLine - head.line));
}

function nearEnd(candidate: Candidate, scene: Scene): number {
  const lines = scene.endOfWork(candidate) - endOfSeries(candidate, scene);
  return 1 - Math.min(1, Math.log1p(Math.max(0, lines)) / Math.log1p(FAR_LINES));
}

function lastError(candidate: Candidate, scene: Scene): boolean {
  const [from, to] = [endOfSeries(candidate, scene), scene.endOfWork(candidate)];
  // Programs go on logging while a compiler's or a test runner's report waits for the end of the build.
  const isOutweighed = ({ kind }: Candidate): boolean => kind === 'logged' && COMES_IN_SERIES.has(candidate.kind);
  const follows = (other: Candidate): boolean =>
    other.last > from && other.last <= to && isLive(other) && isTelling(other) && !isOutweighed(other);
  const wasLeftBehind = candidate.kind === 'logged' && !candidate.entry && to - from > LINES_TO_MOVE_ON;
  return isTelling(candidate) && !wasLeftBehind && !scene.neighbours(candidate).some(follows);
}

/** The runner's own line, where that says more than an exit code: a time limit, or an action's message. */
function endsStep(candidate: Candidate): boolean {
  return candidate.last === candidate.phase.step.failure?.position && isTelling(candidate);
}

/** Any program may log a cloud's error in passing. It means more where a cluster is built, or where the program stops on it. */
function knownCause(candidate: Candidate, scene: Scene): number {
  const { entry, kind, inFailedStep } = candidate;
  if (entry?.role !== 'cause' || kind === 'test' || !(inFailedStep || explainsSymptom(candidate, scene))) return 0;
  return scene.isAboutCluster ? 1 : kind === 'logged' ? 0 : 0.5;
}

function scriptWentOn({ nextCommandLine, head, last }: Candidate, end: number): boolean {
  return nextCommandLine !== null && nextCommandLine - head.line < end - last;
}

function stillRepeating(candidate: Candidate, scene: Scene): boolean {
  const reach = isRetried(candidate) || candidate.entry ? LINES_IN_A_ROUND : 3;
  return (
    candidate.count > 1 &&
    isLive(candidate) &&
    isTelling(candidate) &&
    scene.endOfWork(candidate) - candidate.last <= reach
  );
}

function blamesPeer({ file, key, entry }: Candidate): boolean {
  return file.origin !== 'job' && entry?.role !== 'cause' && PEER_IS_DOWN.test(key.text);
}

/** The job ends on a symptom, and this is something wrong with its cluster. */
function explainsSymptom(candidate: Candidate, scene: Scene): number {
  const { entry, file, phase, kind, inFailedStep } = candidate;
  if (!mayExplain(candidate, scene) || phase.activity === 'clean-up' || blamesPeer(candidate)) return 0;
  if (entry?.role === 'cause') {
    const isNamed = scene.symptoms.some((symptom) => symptom.entry?.symptomOf.includes(entry.slug));
    const breaksClusters = file.origin !== 'job' || isNamed || AREAS_THAT_BREAK_CLUSTERS.has(entry.area);
    return breaksClusters ? (entry.transient ? 0.5 : 1) : 0;
  }
  if (file.origin === 'job') {
    const isGathered = scene.symptoms.every(({ last }) => last < candidate.first);
    return entry ? 0 : inFailedStep && promisesRetry(candidate) ? 1 : isGathered && kind === 'logged' ? 0.5 : 0;
  }
  return kind === 'stated' || kind === 'exception' || promisesRetry(candidate)
    ? 1
    : file.health === 'broken' || entry
      ? 0.5
      : 0;
}

/** A machine logs many errors while it boots. One that had ceased minutes before the job gave up is not what it waited on. */
function ceasedEarly({ file, head, entry, kind }: Candidate, { gaveUpAt }: Scene): boolean {
  const clock = readClock(head);
  const wouldRepeat = entry ? entry.transient || entry.role === 'symptom' : kind === 'logged';
  if (file.origin === 'job' || !wouldRepeat || clock === undefined || gaveUpAt === undefined) return false;
  const seconds = (gaveUpAt - clock + DAY_SECONDS) % DAY_SECONDS;
  return seconds > QUIET_SECONDS && seconds < DAY_SECONDS / 2;
}

/** A script cleans up after it fails, and that prints errors of its own. They count where the work shows no sign of failure. */
function inTeardown(candidate: Candidate, { workShowsFailure }: Scene): boolean {
  return candidate.phase.activity === 'clean-up' && workShowsFailure && !endsStep(candidate);
}

const shapedAs =
  (...kinds: Candidate['kind'][]): Feature =>
  (candidate) => {
    const { kind, words, entry } = candidate;
    return (
      kinds.includes(kind) &&
      !isEmpty(candidate) &&
      (!entry && MAY_SAY_LITTLE.has(kind) ? Math.min(words, ENOUGH_WORDS) / ENOUGH_WORDS : 1)
    );
  };

export const FEATURES = {
  // Place
  inFailedStep: ({ inFailedStep }) => inFailedStep,
  nearEnd,
  lastError,
  beforeExit: (candidate) => candidate.outcome === 'exit' && !isEmpty(candidate),
  inTeardown,
  endsStep,
  onBrokenMachine: ({ file }) => file.health === 'broken',
  // Fate
  recovered: ({ recovered }) => recovered,
  scriptWentOn: (candidate, scene) => scriptWentOn(candidate, scene.endOfWork(candidate)),
  raisedAgain: ({ outcome }) => outcome === 'raised-again',
  stillRepeating,
  ceasedEarly,
  routine: (candidate, scene) => scene.isRoutine(candidate),
  // Catalog
  knownCause,
  knownSymptom: ({ entry, file }) => file.origin === 'job' && entry?.role === 'symptom',
  knownHarmless: ({ entry }) => entry?.role === 'harmless',
  vague: ({ entry, file }) => file.origin === 'job' && entry?.role === 'symptom' && (entry.generic || !entry.transient),
  explainsSymptom,
  // Shape
  failedTest: shapedAs('test'),
  diagnostic: shapedAs('diagnostic'),
  exception: shapedAs('exception'),
  stated: shapedAs('stated', 'timeout'),
  failedTask: shapedAs('task'),
  logged: shapedAs('logged'),
  // Content
  bareVerdict: (candidate) => isEmpty(candidate) && candidate.kind !== 'exit' && candidate.kind !== 'output',
  substance: ({ words }) => Math.min(words, MANY_WORDS) / MANY_WORDS,
  pointsAtFile: ({ kind, key }) =>
    kind !== 'test' && kind !== 'diagnostic' && STARTS_WITH_FILE.test(ownWords(key.text)),
  complains: ({ kind, key, words, entry }) =>
    !entry && (kind === 'output' || kind === 'summary') && words > 0 && complains(key.text),
  blamesPeer,
} satisfies Record<string, Feature>;

export type FeatureName = keyof typeof FEATURES;
export type FeatureValues = Record<FeatureName, number>;

export const FEATURE_NAMES = Object.keys(FEATURES) as FeatureName[];

export function measure(candidate: Candidate, scene: Scene): FeatureValues {
  const features: Record<FeatureName, Feature> = FEATURES;
  return Object.fromEntries(
    FEATURE_NAMES.map((name) => [name, Number(features[name](candidate, scene))]),
  ) as FeatureValues;
}
