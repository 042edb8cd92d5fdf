import { parseProwAddress } from '../../incident/prow-job.js';
import { sameName } from '../../plan/github-state.js';
import { including, isOnTrack, type Track } from '../../plan/runs/selection.js';
import { findTestFailures } from '../../plan/runs/tracked-tests.js';
import {
  signaturesKeptByLaterRelease,
  TRACKING_LABEL,
  trackingIssuesAmong,
  type TrackingIssue,
} from '../../plan/runs/tracking-issue.js';
import {
  isCounted,
  jobsConcerned,
  type LatestRun,
  listRunFailures,
  type RunFailure,
  type TrackState,
} from '../../plan/runs/tracking.js';
import { redact } from '../../redact/redact.js';
import type { Failure } from '../../report/failure.js';
import { endedWell, isProw, type AnyRun, type Run } from '../../report/run.js';
import { labelNames } from '../apply.js';
import type { Services } from '../services.js';
import { recogniseOldIssues } from './adoption.js';
import { withCheckedPasses } from './passes.js';
import { isRecent, withForeseenConclusion, type Triage } from './request.js';

/**
 * A queue keeps only the last of the triages that wait for one branch, and of two that overlap one can undo the other.
 * So each also takes in the runs that ended at about the same time as its own.
 */
const NEIGHBOURS = { withinMs: 3_600_000, count: 10 };
/** Each costs three small downloads. Enough to hold three passes in a row among aborted builds. */
const PROW_BUILDS_READ = 8;

export async function readTrack(triage: Triage, track: Track): Promise<TrackState> {
  const { services, examiner } = triage;
  const { issues: all, taken } = await listTrackingIssues(services);
  const issues = all.filter(({ record }) => record.track === (track.isDefault ? undefined : redact(track.name)));
  const found = await recogniseOldIssues(examiner, await findRunFailures(triage, track, issues), issues);
  const runFailures = found.filter(
    ({ failure }) => ![failure.signature, failure.formerSignatures[0]].some((one) => taken.has(one)),
  );
  const latestRuns = await listLatestRuns(triage, track, jobsConcerned({ issues, runFailures }));
  const isLabel = (name: string) => sameName(name, TRACKING_LABEL.name);
  const hasLabel = issues.length > 0 || runFailures.length === 0 || (await labelNames(services)).some(isLabel);
  return withCheckedPasses(triage, { track, issues, runFailures, latestRuns, hasLabel });
}

/** `taken` are the signatures of the issues that a later release keeps. */
export async function listTrackingIssues(
  services: Services,
): Promise<{ issues: TrackingIssue[]; taken: Set<string | undefined> }> {
  const labelled = await services.runs.issuesLabelled(TRACKING_LABEL.name);
  const self = await services.self();
  return { issues: trackingIssuesAmong(labelled, self), taken: new Set(signaturesKeptByLaterRelease(labelled, self)) };
}

async function findRunFailures(triage: Triage, track: Track, issues: TrackingIssue[]): Promise<RunFailure[]> {
  const { examiner, run: own } = triage;
  const findOthers = (told: Failure[]) => findTestFailures(told, issues, examiner.settings.catalog);
  const runFailures: RunFailure[] = [];
  for (const run of [own, ...(isProw(own) ? [] : await listNeighbours(triage.services, own, track))]) {
    if (endedWell(run) || (isCounted(run, issues) && !examiner.hasRead(run))) continue;
    runFailures.push(...listRunFailures(run, await examiner.examine(run, null), isRecent(triage, run), findOthers));
  }
  return runFailures;
}

async function listNeighbours({ runs }: Services, own: Run, track: Track): Promise<Run[]> {
  const listed: Run[] = [];
  for (const event of track.events)
    listed.push(...(await runs.latestRuns({ branch: track.branch ?? undefined, event })));
  const distance = (run: Run) => Math.abs(Date.parse(run.updatedAt) - Date.parse(own.updatedAt));
  return listed
    .filter((run) => run.id !== own.id && isOnTrack(run, track) && run.conclusion !== null && !endedWell(run))
    .filter((run) => distance(run) <= NEIGHBOURS.withinMs)
    .sort((a, b) => distance(a) - distance(b) || b.id - a.id)
    .slice(0, NEIGHBOURS.count);
}

async function listLatestRuns(
  triage: Triage,
  track: Track,
  concerned: Pick<AnyRun, 'workflowId' | 'url'>[],
): Promise<LatestRun[]> {
  const { services, run: own } = triage;
  const filter = track.branch === null ? { event: track.name } : { branch: track.branch };
  const workflowRuns: Run[] = [];
  const builds: LatestRun[] = [];
  for (const [workflowId, url] of new Map(concerned.map((run) => [run.workflowId, run.url]))) {
    if (typeof workflowId === 'string') builds.push(...(await listBuilds(triage, track, url)));
    else workflowRuns.push(...(await services.runs.latestRuns({ ...filter, workflowId })));
  }
  const runs = (isProw(own) ? workflowRuns : including(own, workflowRuns)).filter((run) => isOnTrack(run, track));
  return [...runs.map((run) => withForeseenConclusion(triage, run)), ...builds, ...(isProw(own) ? [own] : [])];
}

/** None where Cloud Storage cannot be read, which only keeps an issue open. */
async function listBuilds({ services: { prow }, run: own }: Triage, track: Track, url: string): Promise<LatestRun[]> {
  const address = parseProwAddress(url);
  if (!address) return [];
  try {
    const latest = await prow.latestBuilds(address, PROW_BUILDS_READ);
    const builds = await Promise.all(latest.filter(({ build }) => build !== own.id).map((one) => prow.build(one)));
    return builds
      .filter(({ baseBranch }) => baseBranch === null || baseBranch === track.branch)
      .map(({ address: { build, job }, result }) => ({
        id: build,
        workflowId: job,
        conclusion: result === 'error' ? 'failure' : result,
      }));
  } catch {
    return [];
  }
}
