import { sameName } from '../../plan/github-state.js';
import { including, isTracked, TRACKED_EVENTS, type Branch } from '../../plan/runs/selection.js';
import {
  signaturesKeptByLaterRelease,
  TRACKING_LABEL,
  trackingIssuesAmong,
  type TrackingIssue,
} from '../../plan/runs/tracking-issue.js';
import { workflowsConcerned, type DefaultBranch, type Occurrence } from '../../plan/runs/tracking.js';
import { endedWell, isSettled, type Run } from '../../report/run.js';
import { labelNames } from '../apply.js';
import type { Services } from '../services.js';
import { isRecent, isRequested, withForeseenConclusion, type Triage } from './request.js';

/**
 * Of the triages that wait for one branch, a queue or a concurrency group keeps only the last. So each also takes in
 * the runs that ended at about the same time as its own.
 */
const NEIGHBOURS = { withinMs: 3_600_000, count: 10 };

export async function readDefaultBranch(triage: Triage, branch: Branch): Promise<DefaultBranch> {
  const { services } = triage;
  const labelled = await services.runs.issuesLabelled(TRACKING_LABEL.name);
  const self = await services.self();
  const issues = trackingIssuesAmong(labelled, self);
  const taken = signaturesKeptByLaterRelease(labelled, self);
  const occurrences = (await occurrencesOn(triage, branch, issues)).filter(
    ({ failure }) => !taken.includes(failure.signature),
  );
  const history = await listLatestRuns(triage, branch, workflowsConcerned({ issues, occurrences }));
  const hasLabel =
    labelled.length > 0 ||
    occurrences.length === 0 ||
    (await labelNames(services)).some((name) => sameName(name, TRACKING_LABEL.name));
  return { name: branch.branch, issues, occurrences, history, hasLabel };
}

export async function trackingIssues(services: Services): Promise<TrackingIssue[]> {
  return trackingIssuesAmong(await services.runs.issuesLabelled(TRACKING_LABEL.name), await services.self());
}

/** A log that was not read to its end may blame an error that recovered, so it opens no issue. */
async function occurrencesOn(triage: Triage, branch: Branch, issues: TrackingIssue[]): Promise<Occurrence[]> {
  const counted = issues.flatMap(({ record }) => record.runs);
  const isCounted = (run: Run) => counted.some(({ id, attempt }) => id === run.id && attempt >= run.attempt);
  const isTrackedAlready = (signature: string) => issues.some(({ record }) => record.signature === signature);
  const occurrences: Occurrence[] = [];
  for (const run of [triage.run, ...(await listNeighbours(triage, branch))]) {
    const mayAddJobs = triage.request.examined !== undefined && isRequested(triage, run);
    if (endedWell(run) || (isCounted(run) && !mayAddJobs)) continue;
    const failures = (await triage.examiner.examine(run))
      .filter(isSettled)
      .filter(({ signature }) => isRecent(triage, run) || isTrackedAlready(signature));
    occurrences.push(...failures.map((failure) => ({ run, failure })));
  }
  return occurrences;
}

async function listNeighbours({ services, run: own }: Triage, home: Branch): Promise<Run[]> {
  const listed: Run[] = [];
  for (const event of TRACKED_EVENTS) listed.push(...(await services.runs.latestRuns({ branch: home.branch, event })));
  const distance = (run: Run) => Math.abs(Date.parse(run.updatedAt) - Date.parse(own.updatedAt));
  return listed
    .filter((run) => run.id !== own.id && isTracked(run, home) && run.conclusion !== null && !endedWell(run))
    .filter((run) => distance(run) <= NEIGHBOURS.withinMs)
    .sort((a, b) => distance(a) - distance(b) || b.id - a.id)
    .slice(0, NEIGHBOURS.count);
}

async function listLatestRuns(triage: Triage, home: Branch, workflowIds: number[]): Promise<Run[]> {
  const listed: Run[] = [];
  for (const workflowId of workflowIds) {
    listed.push(...(await triage.services.runs.latestRuns({ branch: home.branch, workflowId })));
  }
  return including(triage.run, listed)
    .filter((run) => isTracked(run, home))
    .map((run) => withForeseenConclusion(triage, run));
}
