import { groupBy } from '../../group-by.js';
import type { RunLog } from '../../incident/incident.js';
import type { Phase } from '../../logs/digest.js';
import { partsOfRecord, readClock } from '../../logs/record.js';
import { complains } from '../../logs/wording.js';
import { breaksAnyJob, type Candidate, isEmpty, isLive, isSymptom, isTelling } from './candidates.js';

/** What the features of one candidate need to know of all the others. */
export interface Scene {
  /** Of the job. A plain log may not show it. */
  outcome: 'passed' | 'failed' | 'unknown';
  /** The candidates that share its step, or its file where that is an artifact. */
  neighbours(candidate: Candidate): Candidate[];
  /** The position at which the work that printed it ended: at the failure, at a teardown, or with the file. */
  endOfWork(candidate: Candidate): number;
  /** Whether an earlier step that passed prints the same error, or another machine that is healthy; or it is about one. */
  isRoutine(candidate: Candidate): boolean;
  /** The errors that the failed step ends on, where they are symptoms that something else may explain. */
  symptoms: Candidate[];
  isAboutCluster: boolean;
  hasJobLog: boolean;
  /** The time of day, in seconds, at which the job gave up on its symptoms. */
  gaveUpAt: number | undefined;
  /** False where all that the failed step did before its teardown went well, as far as it shows. */
  workShowsFailure: boolean;
  /** True where the job's own log ends on a symptom, or tells nothing of a cluster that may be broken. */
  isUnexplained: boolean;
}

/** One round of `kops validate cluster` prints a table this long. */
export const LINES_IN_A_ROUND = 80;

/** `i-0a1b2c3d`, `nodes-us-east4-b-244m` */
const MACHINE_NAME = /[a-z][a-z\d]*(?:-[a-z\d]+)+/g;

const POLLS = 3;

export function surveyScene(
  candidates: Candidate[],
  { outcome, isAboutCluster }: Pick<Scene, 'outcome' | 'isAboutCluster'>,
): Scene {
  const bySteps = groupBy(candidates, ({ phase }) => phase.step);
  const byPhase = groupBy(candidates, ({ phase }) => phase);
  const ends = new Map<Phase, number>();
  const endOfWork = ({ phase, file }: Candidate): number => {
    const end = ends.get(phase) ?? findEndOfWork(phase, file, byPhase);
    ends.set(phase, end);
    return end;
  };
  const work = candidates.filter((each) => each.inFailedStep && each.phase.activity !== 'clean-up' && isLive(each));
  const own = work.filter(isTelling);
  const symptoms = finalSymptoms(own);
  const files = [...new Set(candidates.map(({ file }) => file))];
  const hasJobLog = files.some(({ origin }) => origin === 'job');
  const isSilent = own.length === 0 && (outcome === 'failed' || !hasJobLog);
  const allIsWell =
    files.some(({ health }) => health === 'healthy') && files.every(({ health }) => health !== 'broken');
  return {
    outcome,
    isAboutCluster,
    hasJobLog,
    neighbours: ({ phase }) => bySteps.get(phase.step) ?? [],
    endOfWork,
    isRoutine: routineTest(candidates, files),
    symptoms,
    gaveUpAt: work.map(({ head }) => readClock(head)).findLast((clock) => clock !== undefined),
    workShowsFailure: work.some(
      (each) =>
        isTelling(each) ||
        each.outcome === 'exit' ||
        (each.words > 0 && complains(each.key.text) && partsOfRecord(each.key.text).level !== 'I'),
    ),
    isUnexplained: symptoms.length > 0 || (isSilent && !allIsWell),
  };
}

/** The job's own log leaves its failure open, and this error is neither over nor routine. */
export function mayExplain(candidate: Candidate, scene: Scene): boolean {
  return scene.isUnexplained && isLive(candidate) && isTelling(candidate) && !scene.isRoutine(candidate);
}

/** Any program may log a cloud's error and go on, in a job that builds no cluster. */
export function isInPassing(candidate: Candidate, { isAboutCluster }: Scene): boolean {
  const { entry, kind } = candidate;
  if (entry?.role !== 'cause' || isAboutCluster) return false;
  return (kind === 'logged' || kind === 'output') && !breaksAnyJob(candidate);
}

/** Wrappers and exit lines do not count, so that one more of them moves nothing. */
function findEndOfWork(phase: Phase, { digest }: RunLog, byPhase: Map<Phase, Candidate[]>): number {
  const onward = digest.phases.filter(({ step, start }) => step === phase.step && start >= phase.start);
  const ending = onward.find(({ tail }) => tail !== null) ?? onward.at(-1) ?? phase;
  const { failure } = phase.step;
  const limit = failure?.final && failure.position >= ending.start ? failure.position : ending.end;
  const last = byPhase
    .get(ending)
    ?.findLast((candidate) => candidate.last <= limit && !isEmpty(candidate) && isLive(candidate));
  return ending.tail && last ? last.last : limit;
}

function routineTest(candidates: Candidate[], files: RunLog[]): Scene['isRoutine'] {
  const failedFrom = candidates.find(({ inFailedStep }) => inFailedStep)?.phase.step.line ?? 0;
  const wentWell = ({ file, phase: { step } }: Candidate): boolean =>
    file.origin === 'job' ? step.line < failedFrom && !step.failure : file.health === 'healthy';
  const baseline = groupBy(candidates.filter(wentWell), ({ identity }) => identity);
  const everywhere = groupBy(candidates, ({ identity }) => identity);
  const healthOf = new Map(
    files.flatMap(({ origin, machine, health }) => (origin === 'machine' ? [[machine, health]] : [])),
  );
  return ({ identity, file, phase, key }) => {
    const isElsewhere = (other: Candidate): boolean =>
      other.file.origin === 'job'
        ? other.file === file && other.phase.step !== phase.step
        : other.file.machine !== file.machine;
    // A controller complains of each machine while that boots.
    const named =
      file.origin === 'pod' ? (key.text.match(MACHINE_NAME) ?? []).flatMap((name) => healthOf.get(name) ?? []) : [];
    const isAboutHealthy = file.health !== 'broken' && named.length > 0 && !named.includes('broken');
    return (
      isAboutHealthy || ((file.health === 'healthy' ? everywhere : baseline).get(identity)?.some(isElsewhere) ?? false)
    );
  };
}

/** A symptom, or an error that a script polled on again and again. */
function isWaitedOn(candidate: Candidate): boolean {
  return isSymptom(candidate) || (!candidate.entry && candidate.kind === 'stated' && candidate.count >= POLLS);
}

/** Empty where the work ends on a cause, for then nothing is left to explain. */
function finalSymptoms(own: Candidate[]): Candidate[] {
  const last = own.at(-1);
  const final = own.filter((each) => last !== undefined && last.last - each.last <= LINES_IN_A_ROUND);
  const namesCause = final.some(
    (each) => each.kind === 'test' || (each === last && !isWaitedOn(each) && each.kind !== 'logged'),
  );
  return namesCause ? [] : final.filter(isWaitedOn);
}
