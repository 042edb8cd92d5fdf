import type { Config } from '../../config/schema.js';
import type { Change } from '../../plan/change.js';
import type { ProwStatus } from '../../plan/runs/prow-status.js';
import type { Track } from '../../plan/runs/selection.js';
import type { AnyRun } from '../../report/run.js';
import type { Services } from '../services.js';
import type { Examiner } from './examine.js';
import type { RefusedRerun } from './gateway.js';

export interface RunOptions {
  /** A run created before this starts no comment, issue or re-run, but keeps those up to date that exist. */
  since?: Date;
  /** Overrides the configuration. */
  trackingIssues?: boolean;
  /** Overrides the configuration. */
  rerun?: boolean;
  /** True where a queue has merged the events of the branch's other runs into this one. */
  standsForOthers?: boolean;
  /** True where the run is triaged from its own last job, and has nothing left that could fail. */
  passes?: boolean;
}

/** A workflow's run, by default at its latest attempt, or a build of a Prow job. */
export type RunRequest = RunOptions & ({ runId: number; attempt?: number } | { status: ProwStatus });

/** One triage under way. */
export interface Triage {
  services: Services;
  examiner: Examiner;
  /** The one that the request names. */
  run: AnyRun;
  /** Null where the run is on nothing that tracking issues follow. */
  track: Track | null;
  options: RunOptions;
  /** With the request's overrides. */
  config: Config['runs'];
  /** Those made so far. */
  changes: Change[];
  refusals: RefusedRerun[];
}

export function isRecent({ options }: Triage, { createdAt }: AnyRun): boolean {
  return options.since === undefined || new Date(createdAt) >= options.since;
}

export function isRequested({ run }: Triage, { id, attempt }: AnyRun): boolean {
  return id === run.id && attempt === run.attempt;
}

export function withForeseenConclusion<Item extends AnyRun>(triage: Triage, run: Item): Item {
  const willPass = triage.options.passes === true && isRequested(triage, run) && run.conclusion === null;
  return willPass ? { ...run, conclusion: 'success' } : run;
}
