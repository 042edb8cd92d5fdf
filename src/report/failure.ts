import type { JobAttribution } from './attribution.js';
import type { Evidence } from './finding.js';
import type { Diagnosis, Verdict } from './report.js';
import { type Classification, CLASSIFICATIONS } from './vocabulary.js';

/** What a diagnosis rests on, the most telling first. */
export const BASES = ['catalog-entry', 'error', 'annotations', 'part-of-log', 'failed-step', 'no-log'] as const;
export type Basis = (typeof BASES)[number];

/** What came of reading one failed job. */
export interface Reading {
  job: JobLink;
  /** Without its workflow's. */
  jobName: string;
  failedStep: string | null;
  timedOut: boolean;
  /** Null where neither its log nor its annotations could be read. */
  diagnosis: Diagnosis | null;
  /** Why there is no log. It completes "because ...". */
  missingBecause?: string;
  /** Why the download ended early. A limit met in a log that came whole is only a note of the diagnosis. */
  brokenBecause?: string;
}

/** What is told of a failure. The `url` of a finding's evidence is its line on the job's page. */
export interface Explanation {
  /** Null where nothing could be read. */
  verdict: Verdict | null;
  failedStep: string | null;
  timedOut: boolean;
  /** Why the log did not come, or not to its end. It completes "because ...". */
  unreadBecause: string | null;
  /** True where the verdict is of the part that came. Otherwise, with no log, it is of the job's annotations. */
  cutShort: boolean;
}

/** What a marker of format 1 has in place of an explanation. Users' text in it is already inert. */
export interface RenderedExplanation {
  title: string;
  markdown: string;
}

/** What went wrong in the jobs that share a cause. */
export interface Failure {
  /** The same wherever and whenever the same thing goes wrong. */
  signature: string;
  /** The values that set this signature apart from others of its entry, such as `coredns`. */
  values: string[];
  /** What a tracking issue of format 1 may call it, the likeliest first. */
  formerSignatures: string[];
  basis: Basis;
  /** Of the first job. */
  explanation: Explanation | RenderedExplanation;
  /** Null where the run is no pull request's. */
  attribution: JobAttribution | null;
  jobs: JobLink[];
  /** Further jobs, for whose links a marker had no room. */
  otherJobIds: number[];
}

export interface JobLink {
  /** 0 for a job that GitHub does not know. */
  id: number;
  name: string;
  /** The step and line of the error, where they are known. Null for a log that is only a file. */
  url: string | null;
}

/** What `evidence.file` calls a job's own log among its artifacts. GitHub gives that no name. */
export const JOB_LOG = { workflow: 'job.log', prow: 'build-log.txt' };

/** False where another try at the log may say more. */
export function isSettled({ basis }: Pick<Failure, 'basis'>): boolean {
  return basis !== 'part-of-log' && basis !== 'no-log';
}

export function isInArtifact({ file }: Pick<Evidence, 'file'> = {}): boolean {
  return file !== undefined && !Object.values(JOB_LOG).includes(file);
}

export function isRendered(explanation: Explanation | RenderedExplanation): explanation is RenderedExplanation {
  return 'markdown' in explanation;
}

export function verdictOf<Found extends Verdict>({
  explanation,
}: {
  explanation: { verdict: Found | null } | RenderedExplanation;
}): Found | null {
  return 'verdict' in explanation ? explanation.verdict : null;
}

export function classificationOf(failure: Failure): Classification {
  return failure.attribution?.whole.classification ?? verdictOf(failure)?.classification ?? 'unknown';
}

export function jobIdsOf({ jobs, otherJobIds }: Failure): number[] {
  return [...jobs.map(({ id }) => id), ...otherJobIds];
}

export function testNamesOf(failure: Pick<Failure, 'explanation'>): string[] {
  return (verdictOf(failure)?.failedTests ?? []).map(({ name }) => name);
}

/**
 * One failure for each signature and set of failed tests, with the jobs of all. The least excusable comes first, then
 * the most telling; equals keep their order.
 */
export function groupFailures<Item extends Failure>(failures: readonly Item[]): Item[] {
  const blame = (failure: Failure) => CLASSIFICATIONS.indexOf(failure.attribution?.whole.classification ?? 'unknown');
  const ordered = failures.toSorted((a, b) => blame(a) - blame(b) || BASES.indexOf(a.basis) - BASES.indexOf(b.basis));
  const groups = new Map<string, Item>();
  for (const failure of ordered) {
    const key = JSON.stringify([failure.signature, testNamesOf(failure).sort()]);
    const group = groups.get(key) ?? { ...failure, jobs: [], otherJobIds: [] };
    group.jobs.push(...failure.jobs);
    group.otherJobIds.push(...failure.otherJobIds);
    groups.set(key, group);
  }
  return [...groups.values()];
}
