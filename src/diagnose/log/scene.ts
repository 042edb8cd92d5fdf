import type { Phase } from '../../logs/digest.js';
import { readClock } from '../../logs/record.js';
import { complains } from '../../logs/wording.js';
import { type Candidate, isEmpty, isLive, isSymptom, isTelling, type ScannedFile } from './candidates.js';

/** What the features of one candidate need to know of all the others. */
export interface Scene {
  /** Of the job. A plain log may not show it. */
  outcome: 'passed' | 'failed' | 'unknown';
  /** The candidates that share its step, or its file where that is an artifact. */
  neighbours(candidate: Candidate): Candidate[];
  /** The position at which the work that printed it ended: at the failure, at a teardown, or with the file. */
  endOfWork(candidate: Candidate): number;
  /** Whether an earlier step that passed prints the same error, or another machine that is healthy. */
  isRoutine(candidate: Candidate): boolean;
  /** The errors that the failed step ends on, where they are symptoms that something else may explain. */
  symptoms: Candidate[];
  isAboutCluster: boolean;
  /** The time of day, in seconds, at which the job gave up on its symptoms. */
  gaveUpAt: number | undefined;
  /** False where all that the failed step did before its teardown went well, as far as it shows. */
  workShowsFailure: boolean;
  /** True where the job's own log ends on a symptom, or tells nothing. */
  isUnexplained: boolean;
}

/** One round of `kops validate cluster` prints a table this long. */
export const LINES_IN_A_ROUND = 80;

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
  const routine = groupBy(whereAllWasWell(candidates), ({ identity }) => identity);
  const isSilent = own.length === 0 && (outcome === 'failed' || candidates.every(({ file }) => file.origin !== 'job'));
  return {
    outcome,
    isAboutCluster,
    neighbours: ({ phase }) => bySteps.get(phase.step) ?? [],
    endOfWork,
    isRoutine: ({ identity, file, phase }) =>
      routine
        .get(identity)
        ?.some((other) =>
          other.file.origin === 'job'
            ? other.file === file && other.phase.step !== phase.step
            : other.file.machine !== file.machine,
        ) ?? false,
    symptoms,
    gaveUpAt: work.map(({ head }) => readClock(head)).findLast((clock) => clock !== undefined),
    workShowsFailure: work.some((each) => isTelling(each) || each.outcome === 'exit' || complains(each.key.text)),
    isUnexplained: symptoms.length > 0 || isSilent,
  };
}

/** The job's own log leaves its failure open, and this error is neither over nor routine. */
export function mayExplain(candidate: Candidate, scene: Scene): boolean {
  return scene.isUnexplained && isLive(candidate) && isTelling(candidate) && !scene.isRoutine(candidate);
}

/** Wrappers and exit lines do not count, so that one more of them moves nothing. */
function findEndOfWork(phase: Phase, { digest }: ScannedFile, byPhase: Map<Phase, Candidate[]>): number {
  const onward = digest.phases.filter(({ step, start }) => step === phase.step && start >= phase.start);
  const ending = onward.find(({ tail }) => tail !== null) ?? onward.at(-1) ?? phase;
  const { failure } = phase.step;
  const limit = failure?.final && failure.position >= ending.start ? failure.position : ending.end;
  const last = byPhase
    .get(ending)
    ?.findLast((candidate) => candidate.last <= limit && !isEmpty(candidate) && isLive(candidate));
  return ending.tail && last ? last.last : limit;
}

function whereAllWasWell(candidates: Candidate[]): Candidate[] {
  const failedFrom = candidates.find(({ inFailedStep }) => inFailedStep)?.phase.step.line ?? 0;
  return candidates.filter(({ file, phase: { step } }) =>
    file.origin === 'job' ? step.line < failedFrom && !step.failure : file.health === 'healthy',
  );
}

/** Empty where the work ends on a cause, for then nothing is left to explain. */
function finalSymptoms(own: Candidate[]): Candidate[] {
  const last = own.at(-1);
  const final = own.filter((each) => last !== undefined && last.last - each.last <= LINES_IN_A_ROUND);
  const namesCause = final.some(
    (each) => each.kind === 'test' || (each === last && !isSymptom(each) && each.kind !== 'logged'),
  );
  return namesCause ? [] : final.filter(isSymptom);
}

function groupBy<Key>(candidates: Candidate[], keyFor: (candidate: Candidate) => Key): Map<Key, Candidate[]> {
  const groups = new Map<Key, Candidate[]>();
  for (const candidate of candidates) {
    const key = keyFor(candidate);
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(candidate);
  }
  return groups;
}
