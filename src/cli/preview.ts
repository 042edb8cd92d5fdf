import { STATUSES } from '../plan/issues/reply.js';
import { maintainerHasReplied } from '../plan/issues/situation.js';
import { redactAll } from '../redact/redact.js';
import { toReport } from '../render/report.js';
import { failureTitle } from '../render/runs/failure.js';
import { InputError } from '../report/input-error.js';
import type { Run } from '../report/run.js';
import { findExemption } from '../triage/issue.js';
import { examineIssue } from '../triage/issues/examine.js';
import { Examiner } from '../triage/runs/examine.js';
import type { DiagnosedFailure } from '../triage/runs/failures.js';
import { emptyReport } from '../triage/runs/report.js';
import type { Options } from './options.js';
import { printProblem } from './output.js';
import { printReport } from './present.js';
import { issueAddress, runAddress } from './preview-address.js';
import { inSession, notFound } from './preview-session.js';

/** What the bot makes of an issue on GitHub, even of one that it would leave alone. */
export async function previewIssue(url: string, options: Options): Promise<void> {
  const { number, ...address } = issueAddress(url);
  return inSession(address, options, async ({ services, settings }) => {
    const issue = await services.issues.get(number);
    if (!issue) throw notFound(url);
    const comments = await services.comments.list({ type: 'issue', number });
    const { report, warnings } = await examineIssue(services, settings, number, { ...issue, comments });
    warnings.forEach(printProblem);
    const replied = maintainerHasReplied({ issue, comments, commands: [] });
    const reason = findExemption(issue) ?? (replied ? 'maintainer-replied' : null);
    if (reason) printProblem(`The bot would start no comment here. ${STATUSES[reason]}`);
    printReport(report, options.format);
  });
}

/** The most telling failure of a run, of one of its attempts or of one job. Any others are named on standard error. */
export async function previewRun(url: string, options: Options): Promise<void> {
  const { runId, attempt, jobId, ...address } = runAddress(url);
  return inSession(address, options, async ({ services, settings }) => {
    const run = await services.runs.run(runId, attempt);
    if (!run) throw notFound(url);
    const examiner = new Examiner(services, settings);
    const failures = await (jobId === undefined ? examiner.examine(run, null) : examineJob(examiner, run, jobId, url));
    const [first, ...others] = redactAll(failures);
    if (first && !first.explanation.verdict) throw new InputError(`${url}: ${failureTitle(first)}`);
    if (!first) printProblem('No job has failed.');
    for (const other of others) {
      printProblem(`Also in ${other.jobs.map(({ name }) => name).join(', ')}: ${failureTitle(other)}`);
    }
    const verdict = first?.explanation.verdict;
    printReport(verdict ? toReport(verdict, settings.config) : redactAll(emptyReport('log')), options.format);
  });
}

/** A job's address does not say which attempt it belongs to. */
async function examineJob(examiner: Examiner, run: Run, id: number, url: string): Promise<DiagnosedFailure[]> {
  for (let attempt = run.attempt; attempt > 0; attempt--) {
    const job = (await examiner.jobs({ ...run, attempt })).find((candidate) => candidate.id === id);
    if (!job) continue;
    if (job.conclusion === null) throw new InputError(`${url}: the job is still running, so it has no log yet`);
    if (job.conclusion === 'success' || job.conclusion === 'skipped') return [];
    return examiner.accept(run, null, [await examiner.readJob({ ...run, attempt }, job)]);
  }
  throw notFound(url);
}
