import type { Run } from '../../report/run.js';
import type { Services } from '../services.js';
import type { Examination, Examiner } from './examine.js';

export interface RunRequest {
  runId: number;
  /** By default the latest. */
  attempt?: number;
  /** A run created before this starts no comment and no issue, but keeps those up to date that exist. */
  since?: Date;
  /** Overrides the configuration. */
  trackingIssues?: boolean;
  /** The run's failures, where the caller has diagnosed them already. */
  examined?: Examination;
  /** True where the run is triaged from its own last job, and has nothing left that could fail. */
  passes?: boolean;
}

/** One triage under way. */
export interface Triage {
  services: Services;
  request: RunRequest;
  /** The one that the request names. */
  run: Run;
  examiner: Examiner;
  wanted: { pullRequestComment: boolean; trackingIssues: boolean };
}

export function isRecent({ request }: Triage, { createdAt }: Run): boolean {
  return request.since === undefined || new Date(createdAt) >= request.since;
}

export function isRequested({ run }: Triage, { id, attempt }: Run): boolean {
  return id === run.id && attempt === run.attempt;
}

export function withForeseenConclusion(triage: Triage, run: Run): Run {
  const willPass = triage.request.passes === true && isRequested(triage, run) && run.conclusion === null;
  return willPass ? { ...run, conclusion: 'success' } : run;
}
