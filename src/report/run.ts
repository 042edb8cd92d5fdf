/** One attempt of a workflow run. */
export interface Run {
  id: number;
  attempt: number;
  workflowId: number;
  workflow: string;
  /** The workflow's file in the repository, where GitHub names it. */
  path?: string;
  url: string;
  event: string;
  /** Null until the run has finished. */
  conclusion: string | null;
  headSha: string;
  headBranch: string | null;
  /** `owner/name`. Null once a fork is deleted. */
  headRepository: string | null;
  createdAt: string;
  updatedAt: string;
}

/** One build of a Prow job. Its id has too many digits for a number, and the job's name stands for the workflow's id. */
export interface ProwRun extends Omit<Run, 'id' | 'workflowId'> {
  id: string;
  workflowId: string;
  /** Where in Cloud Storage its files are. */
  bucket: string;
  prefix: string;
  /** The number of the pull request; null for a postsubmit. */
  pull: number | null;
  baseSha: string | null;
  podTrouble?: string;
}

export type AnyRun = Run | ProwRun;

export interface PullRequest extends Pick<Run, 'headSha' | 'headBranch' | 'headRepository'> {
  number: number;
  locked: boolean;
  labels: string[];
  /** Null where GitHub does not say. */
  baseBranch: string | null;
  baseSha: string | null;
}

export interface Job {
  id: number;
  name: string;
  url: string | null;
  /** Null until the job has finished. */
  conclusion: string | null;
  runnerName: string | null;
  checkRunId: number;
  /** How long it ran; 0 while that is unknown. */
  seconds: number;
  steps: JobStep[];
}

export interface JobStep {
  number: number;
  name: string;
  conclusion: string | null;
  startedAt: string | null;
  completedAt: string | null;
}

const FAILED = new Set<string | null>(['failure', 'timed_out', 'startup_failure']);
const HARMLESS = new Set<string | null>(['success', 'skipped', 'neutral']);

export function hasFailed({ conclusion }: Pick<Run, 'conclusion'>): boolean {
  return FAILED.has(conclusion);
}

/** Not cancelled, skipped or still going. */
export function passedOrFailed(run: Pick<Run, 'conclusion'>): boolean {
  return run.conclusion === 'success' || hasFailed(run);
}

export function endedWell({ conclusion }: Pick<Run, 'conclusion'>): boolean {
  return HARMLESS.has(conclusion);
}

/** What was skipped is no failure, but proves nothing: at least one must have passed. */
export function havePassed(all: readonly Pick<Run, 'conclusion'>[]): boolean {
  return all.every(endedWell) && all.some(({ conclusion }) => conclusion === 'success');
}

export function isProw(run: AnyRun): run is ProwRun {
  return typeof run.id === 'string';
}

/** Oldest first, among the runs of one workflow or Prow job. */
export function byAge(a: Pick<AnyRun, 'id'>, b: Pick<AnyRun, 'id'>): number {
  return Number(BigInt(a.id) - BigInt(b.id));
}
