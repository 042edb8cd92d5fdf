import { toReport } from '../analyze/report.js';
import { STATUSES } from '../plan/issues/reply.js';
import { maintainerHasReplied } from '../plan/issues/situation.js';
import type { Redacted } from '../redact/redact.js';
import { InputError } from '../report/input-error.js';
import type { Diagnosis, Report } from '../report/report.js';
import type { Run } from '../report/run.js';
import { findExemption } from '../triage/issue.js';
import { examineIssue } from '../triage/issues/examine.js';
import { examineRun } from '../triage/runs/examine.js';
import { groupReadings, readJobLog, chooseTracer, type DiagnosedFailure } from '../triage/runs/reading.js';
import { printProblem } from './output.js';
import { issueAddress, runAddress } from './preview-address.js';
import { inSession, notFound, type PreviewOptions, type Session } from './preview-session.js';

export type { PreviewOptions };

const NOTHING_FAILED: Diagnosis = {
  subject: 'log',
  findings: [],
  facts: { kopsVersion: null, kubernetesVersion: null, cloud: null },
  missing: [],
  followUps: [],
  notes: [],
  related: [],
  clues: { kopsCommit: null, clusterName: null, prefixes: [] },
};

/** What the bot makes of an issue on GitHub, even of one that it would leave alone. */
export async function previewIssue(url: string, options: PreviewOptions = {}): Promise<Redacted<Report>> {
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
    return report;
  });
}

/** The most telling failure of a run, of one of its attempts or of one job. Any others are named on standard error. */
export async function previewRun(url: string, options: PreviewOptions = {}): Promise<Redacted<Report>> {
  const { runId, attempt, jobId, ...address } = runAddress(url);
  return inSession(address, options, async (session) => {
    const { services, settings } = session;
    const run = await services.runs.run(runId, attempt);
    if (!run) throw notFound(url);
    const failures =
      jobId === undefined
        ? (await examineRun(services, settings, run)).failures
        : await ofJob(session, run, jobId, url);
    const [first, ...others] = failures;
    if (first && !first.reading.diagnosis) throw new InputError(`${url}: ${first.title}`);
    if (!first) printProblem('No job has failed.');
    for (const { title, jobs } of others) printProblem(`Also in ${jobs.map(({ name }) => name).join(', ')}: ${title}`);
    return toReport(first?.reading.diagnosis ?? NOTHING_FAILED, settings.config);
  });
}

/** A job's address does not say which attempt it belongs to. */
async function ofJob({ services, settings }: Session, run: Run, id: number, url: string): Promise<DiagnosedFailure[]> {
  for (let attempt = run.attempt; attempt > 0; attempt--) {
    const job = (await services.runs.jobs(run.id, attempt)).find((candidate) => candidate.id === id);
    if (!job) continue;
    if (job.conclusion === null) throw new InputError(`${url}: the job is still running, so it has no log yet`);
    if (job.conclusion === 'success' || job.conclusion === 'skipped') return [];
    return groupReadings(
      [await readJobLog(services, settings, run, job)],
      chooseTracer(services, settings),
      settings.catalog,
    );
  }
  throw notFound(url);
}
