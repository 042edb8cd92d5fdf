import { isAdoptable, mayAdopt, presentSignature, type TrackingIssue } from '../../plan/runs/tracking-issue.js';
import type { RunFailure } from '../../plan/runs/tracking.js';
import type { Examiner } from './examine.js';
import { toFailure } from './failures.js';

/** Each costs three calls or more. */
const MAX_ISSUES_REREAD = 10;
/** `https://github.com/example/clusters/actions/runs/1/job/42#step:3:7` */
const JOB_ADDRESS = /\/jobs?\/(\d+)(?:[?#]|$)/;

/**
 * The release that wrote format 1 may have led with a line that is passed over today, and then no rule gives its
 * signature. So before a failure gets a new issue, the last job of each such issue is read again. Where that is the
 * same failure, the issue's signature joins the failure's former ones.
 */
export async function recogniseOldIssues(
  examiner: Examiner,
  runFailures: readonly RunFailure[],
  issues: readonly TrackingIssue[],
): Promise<readonly RunFailure[]> {
  const hasIssue = ({ failure }: RunFailure) =>
    issues.some(({ record }) => presentSignature(record) === failure.signature || mayAdopt(record, failure));
  if (runFailures.every(hasIssue)) return runFailures;

  const old = issues.filter(({ record }) => isAdoptable(record));
  const openLast = old.toSorted((a, b) => Number(a.state === 'open') - Number(b.state === 'open'));
  const renamed: { former: string; present: string | null }[] = [];
  for (const issue of openLast.slice(-MAX_ISSUES_REREAD)) {
    renamed.push({ former: issue.record.signature, present: await signLastJob(examiner, issue).catch(() => null) });
  }
  return runFailures.map(({ failure, ...rest }) => {
    const found = renamed.filter(({ present }) => present === failure.signature).map(({ former }) => former);
    return { ...rest, failure: { ...failure, formerSignatures: [...failure.formerSignatures, ...found] } };
  });
}

/** Null where the run is gone. */
async function signLastJob(examiner: Examiner, { record }: TrackingIssue): Promise<string | null> {
  const [last] = record.runs;
  const jobId = Number(JOB_ADDRESS.exec(last?.url ?? '')?.[1]);
  const run = last && jobId ? await examiner.services.runs.run(Number(last.id), last.attempt) : null;
  const job = run && (await examiner.jobs(run)).find(({ id }) => id === jobId);
  return job ? toFailure(await examiner.readJob(run, job), null, examiner.settings.catalog).signature : null;
}
