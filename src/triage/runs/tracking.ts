import type { Change } from '../../plan/change.js';
import { sameName } from '../../plan/github-state.js';
import { isSettled } from '../../plan/runs/failures.js';
import { endedWell, including, isTracked, TRACKED_EVENTS, type Branch } from '../../plan/runs/history.js';
import {
  signaturesKeptByLaterRelease,
  TRACKING_LABEL,
  trackingIssuesAmong,
  type TrackingIssue,
} from '../../plan/runs/tracking-issue.js';
import { planDuplicateClosing, planTracking, workflowsConcerned, type Sighting } from '../../plan/runs/tracking.js';
import type { Run } from '../../report/run.js';
import { apply, labelNames } from '../apply.js';
import type { Services } from '../services.js';
import { isRecent, isRequested, withForeseenConclusion, type Triage } from './request.js';

/**
 * Of the triages that wait for one branch, a queue or a concurrency group keeps only the last. So each also takes in
 * the runs that ended at about the same time as its own.
 */
const NEIGHBOURS = { withinMs: 3_600_000, count: 10 };

export async function updateTrackingIssues(triage: Triage, branch: Branch): Promise<Change[]> {
  const { services } = triage;
  const labelled = await services.runs.issuesLabelled(TRACKING_LABEL.name);
  const self = await services.self();
  const issues = trackingIssuesAmong(labelled, self);
  const taken = signaturesKeptByLaterRelease(labelled, self);
  const sightings = (await sightingsOn(triage, branch, issues)).filter(
    ({ failure }) => !taken.includes(failure.signature),
  );
  const history = await historyOf(triage, branch, workflowsConcerned({ issues, sightings }));
  const planned = planTracking({ name: branch.branch, issues, sightings, history });
  const opensIssue = planned.some(({ type }) => type === 'create-issue');
  const changes = opensIssue ? [...(await planLabel(services)), ...planned] : planned;
  await apply(services, changes);
  if (!opensIssue || services.dryRun) return changes;

  const duplicates = planDuplicateClosing(await trackingIssues(services));
  await apply(services, duplicates);
  return [...changes, ...duplicates];
}

export async function trackingIssues(services: Services): Promise<TrackingIssue[]> {
  return trackingIssuesAmong(await services.runs.issuesLabelled(TRACKING_LABEL.name), await services.self());
}

async function planLabel(services: Services): Promise<Change[]> {
  const exists = (await labelNames(services)).some((name) => sameName(name, TRACKING_LABEL.name));
  return exists ? [] : [{ type: 'create-label', ...TRACKING_LABEL }];
}

/** A log that was not read to its end may blame an error that recovered, so it opens no issue. */
async function sightingsOn(triage: Triage, branch: Branch, issues: TrackingIssue[]): Promise<Sighting[]> {
  const counted = issues.flatMap(({ record }) => record.runs);
  const isCounted = (run: Run) => counted.some(({ id, attempt }) => id === run.id && attempt >= run.attempt);
  const isTrackedAlready = (signature: string) => issues.some(({ record }) => record.signature === signature);
  const sightings: Sighting[] = [];
  for (const run of [triage.run, ...(await neighboursOf(triage, branch))]) {
    const mayAddJobs = triage.request.examined !== undefined && isRequested(triage, run);
    if (endedWell(run) || (isCounted(run) && !mayAddJobs)) continue;
    const failures = (await triage.examiner.failuresOf(run))
      .filter(isSettled)
      .filter(({ signature }) => isRecent(triage, run) || isTrackedAlready(signature));
    sightings.push(...failures.map((failure) => ({ run, failure })));
  }
  return sightings;
}

async function neighboursOf({ services, run: own }: Triage, home: Branch): Promise<Run[]> {
  const listed: Run[] = [];
  for (const event of TRACKED_EVENTS) listed.push(...(await services.runs.latestRuns({ branch: home.branch, event })));
  const distance = (run: Run) => Math.abs(Date.parse(run.updatedAt) - Date.parse(own.updatedAt));
  return listed
    .filter((run) => run.id !== own.id && isTracked(run, home) && run.conclusion !== null && !endedWell(run))
    .filter((run) => distance(run) <= NEIGHBOURS.withinMs)
    .sort((a, b) => distance(a) - distance(b) || b.id - a.id)
    .slice(0, NEIGHBOURS.count);
}

async function historyOf(triage: Triage, home: Branch, workflowIds: number[]): Promise<Run[]> {
  const listed: Run[] = [];
  for (const workflowId of workflowIds) {
    listed.push(...(await triage.services.runs.latestRuns({ branch: home.branch, workflowId })));
  }
  return including(triage.run, listed)
    .filter((run) => isTracked(run, home))
    .map((run) => withForeseenConclusion(triage, run));
}
