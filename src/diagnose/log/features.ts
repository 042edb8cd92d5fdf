import type { Area } from '../../report/vocabulary.js';
import { readClock } from '../../logs/record.js';
import { complains, ownWords } from '../../logs/wording.js';
import { type Candidate, isEmpty, isLive, isRetried, isTelling } from './candidates.js';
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
/** `src/a.go:4`, `"nodes-a"`, `docs/usage.md` or an address */
const NAMES_SOMETHING = /\w\.[a-z]{1,8}(?::\d|\b)|["'`‘][^\s"'`]{2,}["'`’]|\w\/\w/;
/** `dial tcp 10.0.0.1:443: connect: connection refused`: the fault is at the other end. */
const PEER_IS_DOWN =
  /connection refused|i\/o timeout|deadline exceeded|no route to host|connection reset|\bEOF\b|Client\.Timeout|no such host|handshake/i;
/** `npm WARN`, `a.c:3:1: warning: `, `is deprecated` */
const WARNING = /\bwarn(?:ing)?\b|deprecat|\[INFO\]/i;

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
  return isTelling(candidate) && !scene.neighbours(candidate).some(follows);
}

/** The runner's own line, where that says more than an exit code: a time limit, or an action's message. */
function endsStep(candidate: Candidate): boolean {
  return candidate.last === candidate.phase.step.failure?.position && isTelling(candidate);
}

/** Any program may log a cloud's error in passing. It means more where a cluster is built, or where the program stops on it. */
function knownCause({ entry, kind }: Candidate, { isAboutCluster }: Scene): number {
  if (entry?.role !== 'cause' || kind === 'test') return 0;
  return isAboutCluster ? 1 : kind === 'logged' ? 0 : 0.5;
}

/** What a test logs, or a line under a head, is told by the block around it. */
function insideAnother(candidate: Candidate, scene: Scene): boolean {
  const { line } = candidate.head;
  return scene
    .neighbours(candidate)
    .some((other) => other.head.line < line && line <= other.lastLine && isTelling(other));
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

/** The job ends on a symptom, and this is something wrong with its cluster. */
function explainsSymptom(candidate: Candidate, scene: Scene): number {
  const { entry, file, phase, kind, inFailedStep } = candidate;
  if (!mayExplain(candidate, scene) || phase.activity === 'clean-up') return 0;
  if (entry) {
    const isNamed = scene.symptoms.some((symptom) => symptom.entry?.symptomOf.includes(entry.slug));
    const breaksClusters = file.origin !== 'job' || isNamed || AREAS_THAT_BREAK_CLUSTERS.has(entry.area);
    return entry.role === 'cause' && breaksClusters ? (entry.transient ? 0.5 : 1) : 0;
  }
  if (file.origin === 'job') return Number(inFailedStep && isRetried(candidate));
  return kind === 'stated' || kind === 'exception' || isRetried(candidate) ? 1 : file.health === 'broken' ? 0.5 : 0;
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
  ({ kind, words, entry }) =>
    kinds.includes(kind) &&
    (entry || kind === 'test' || kind === 'timeout' || kind === 'diagnostic'
      ? 1
      : Math.min(words, ENOUGH_WORDS) / ENOUGH_WORDS);

export const FEATURES = {
  // Place
  inFailedStep: ({ inFailedStep }) => inFailedStep,
  nearEnd,
  lastError,
  beforeExit: (candidate) => candidate.outcome === 'exit' && !isEmpty(candidate),
  inTeardown,
  endsStep,
  insideAnother,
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
  knownSymptom: ({ entry }) => entry?.role === 'symptom',
  knownHarmless: ({ entry }) => entry?.role === 'harmless',
  vague: ({ entry }) => entry?.role === 'symptom' && (entry.generic || !entry.transient),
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
  namesSomething: ({ key }) => NAMES_SOMETHING.test(ownWords(key.text)),
  complains: ({ kind, key, words, entry }) =>
    !entry && (kind === 'output' || kind === 'summary') && words > 0 && complains(key.text),
  warning: ({ kind, key }) => kind === 'output' && WARNING.test(key.text),
  blamesPeer: ({ file, key }) => file.origin !== 'job' && PEER_IS_DOWN.test(key.text),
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
