import type { Diagnosis } from './report.js';

/** One attempt of a workflow run. */
export interface Run {
  id: number;
  attempt: number;
  workflowId: number;
  workflow: string;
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
}

export type AnyRun = Run | ProwRun;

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

/** What a diagnosis rests on, the most telling first. */
export const BASES = ['catalog-entry', 'error', 'part-of-log', 'failed-step', 'no-log'] as const;
export type Basis = (typeof BASES)[number];

/** What went wrong in the jobs that share a cause, ready to be shown. */
export interface Failure {
  /** The same wherever and whenever the same thing goes wrong. */
  signature: string;
  title: string;
  /** The diagnosis of the first job. Users' text in it is already inert. */
  markdown: string;
  basis: Basis;
  jobs: JobLink[];
}

export interface JobLink {
  /** 0 where GitHub's job is not known. */
  id: number;
  name: string;
  /** The step and line of the error, where they are known. Null for a log that is only a file. */
  url: string | null;
}

/** What came of reading one failed job's log. `reason` completes "because ...". */
export type Reading = {
  job: JobLink;
  failedStep: string | null;
  /** The job whose page shows the log, line for line. A file has none. */
  shownBy?: Job;
  /** Why the download ended early. A limit met in a log that came whole is only a note of the diagnosis. */
  brokenBecause?: string;
} & ({ diagnosis: Diagnosis } | { diagnosis: null; reason: string });

const FAILED = new Set<string | null>(['failure', 'timed_out', 'startup_failure']);
const HARMLESS = new Set<string | null>(['success', 'skipped', 'neutral']);

export function hasFailed({ conclusion }: Pick<AnyRun | Job, 'conclusion'>): boolean {
  return FAILED.has(conclusion);
}

export function endedWell({ conclusion }: Pick<AnyRun | Job, 'conclusion'>): boolean {
  return HARMLESS.has(conclusion);
}

/** False where another try at the log may say more. */
export function isSettled({ basis }: Failure): boolean {
  return basis !== 'part-of-log' && basis !== 'no-log';
}

/** One failure for each signature, with the jobs of all. The most telling comes first; equals keep their order. */
export function grouped<Item extends Pick<Failure, 'signature' | 'basis' | 'jobs'>>(items: readonly Item[]): Item[] {
  const groups = new Map<string, Item>();
  for (const item of items.toSorted((a, b) => BASES.indexOf(a.basis) - BASES.indexOf(b.basis))) {
    const first = groups.get(item.signature);
    groups.set(item.signature, first ? { ...first, jobs: [...first.jobs, ...item.jobs] } : item);
  }
  return [...groups.values()];
}

export function isProw(run: AnyRun): run is ProwRun {
  return typeof run.id === 'string';
}

/** Oldest first, among the runs of one workflow or Prow job. */
export function byAge(a: Pick<AnyRun, 'id'>, b: Pick<AnyRun, 'id'>): number {
  return Number(BigInt(a.id) - BigInt(b.id));
}
