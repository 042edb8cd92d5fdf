import { Readable } from 'node:stream';
import type { Catalog } from '../../catalog/catalog.js';
import { diagnoseIncident } from '../../diagnose/incident.js';
import { diagnoseLog, type LogOptions } from '../../diagnose/log.js';
import { findTellingLead } from '../../diagnose/signature.js';
import { parseProwAddress } from '../../incident/prow-job.js';
import { evidenceUrl, findEndingStep } from '../../plan/runs/evidence-url.js';
import { labelJob } from '../../plan/runs/skipped-jobs.js';
import { isInArtifact, JOB_LOG, type JobLink, type Reading } from '../../report/failure.js';
import type { Evidence, Finding } from '../../report/finding.js';
import { InputError, messageOf } from '../../report/input-error.js';
import type { Diagnosis } from '../../report/report.js';
import type { Job, ProwRun, Run } from '../../report/run.js';
import type { RunArtifacts } from '../artifacts.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { UnreadableLog } from './gateway.js';

type LogReading = Pick<Reading, 'diagnosis' | 'missingBecause' | 'brokenBecause'>;

/** Reads one job's log, with the job's own among the run's `artifacts` where those are given. */
export async function readJobLog(
  services: Services,
  { catalog }: Settings,
  run: Run,
  job: Job,
  artifacts?: RunArtifacts,
): Promise<Reading> {
  const failedStep = findEndingStep(job);
  const options = {
    name: `the log of ${job.name}`,
    jobName: job.name,
    failed: true,
    timedOut: job.conclusion === 'timed_out',
    failedStep,
  };
  const download = await diagnoseDownload(services.runs.log(job.id), (log) =>
    artifacts ? artifacts.diagnose(job, log, catalog, options) : diagnoseLog(log, catalog, options),
  );
  const messages = mayLackCause(download, job) ? await services.runs.annotations(job).catch(() => []) : [];
  const annotated = await diagnoseAnnotations(messages, catalog, options, job.url);
  // Beside a log, they repeat its own errors, unless GitHub itself has something to say, as of a runner that was lost.
  if (annotated && (!download.diagnosis || findTellingLead(annotated)?.area === 'runner')) {
    return { ...blankReading(run, job), diagnosis: annotated, missingBecause: download.missingBecause };
  }
  const hasOtherFiles = download.diagnosis?.findings.some(({ evidence }) => isInArtifact(evidence));
  const place = (evidence: Evidence) => ({
    url: evidenceUrl(job, evidence) ?? undefined,
    file: hasOtherFiles ? JOB_LOG.workflow : undefined,
  });
  const diagnosis = download.diagnosis && withPlaces(download.diagnosis, place);
  const evidence = diagnosis?.findings.find(({ evidence: { url } }) => url !== undefined)?.evidence;
  return { ...blankReading(run, job), ...download, diagnosis, job: linkTo(run, job, evidence) };
}

/** Null for a build whose own records say that it was aborted, whatever its status says. */
export async function readProwBuild(
  { prow }: Services,
  { catalog }: Settings,
  run: ProwRun,
  { artifacts }: { artifacts: boolean },
): Promise<Reading | null> {
  const address = parseProwAddress(run.url);
  if (!address || (await prow.build(address).catch(() => null))?.result === 'aborted') return null;
  const options = { name: `the log of ${run.workflow}`, failed: true };
  const download = await diagnoseDownload(prow.log(address), (jobLog) =>
    artifacts
      ? diagnoseIncident(prow.artifacts(address), catalog, { ...options, jobLog })
      : diagnoseLog(jobLog, catalog, options),
  );
  const job = { id: 0, name: labelJob(run.workflow), url: run.url };
  const diagnosis = download.diagnosis
    ? withPlaces(download.diagnosis, () => ({ file: JOB_LOG.prow }))
    : await diagnoseAnnotations(run.podTrouble ? [run.podTrouble] : [], catalog, options, run.url);
  return { job, jobName: run.workflowId, failedStep: null, timedOut: false, ...download, diagnosis };
}

/** What is known of a job before its log is read. */
export function blankReading(run: Run, job: Job): Reading {
  const failedStep = findEndingStep(job)?.name ?? null;
  return {
    job: linkTo(run, job),
    jobName: job.name,
    failedStep,
    timedOut: job.conclusion === 'timed_out',
    diagnosis: null,
  };
}

function linkTo(run: Run, job: Job, evidence?: Evidence): JobLink {
  return { id: job.id, name: labelJob(run.workflow, job.name), url: evidenceUrl(job, evidence) };
}

async function diagnoseDownload(
  log: AsyncIterable<Uint8Array>,
  diagnose: (log: AsyncIterable<Uint8Array>) => Promise<Diagnosis>,
): Promise<LogReading> {
  let brokenBecause: string | undefined;
  async function* watched(): AsyncGenerator<Uint8Array> {
    try {
      yield* log;
    } catch (error) {
      brokenBecause = messageOf(error);
      throw error;
    }
  }
  try {
    const diagnosis = await diagnose(watched());
    return { diagnosis, brokenBecause };
  } catch (error) {
    if (!(error instanceof UnreadableLog || error instanceof InputError)) throw error;
    return { diagnosis: null, missingBecause: brokenBecause ?? 'it is not text' };
  }
}

/** A job that was refused has no log, and one whose runner was lost has a log that just stops, with no step failed. */
function mayLackCause({ diagnosis, brokenBecause }: LogReading, job: Job): boolean {
  if (!diagnosis) return true;
  if (brokenBecause !== undefined || job.conclusion === 'timed_out') return false;
  const lead = findTellingLead(diagnosis);
  return !lead || lead.lastOutput === true || (job.steps.length > 0 && !findEndingStep(job));
}

async function diagnoseAnnotations(
  messages: string[],
  catalog: Catalog,
  options: LogOptions,
  url: string | null,
): Promise<Diagnosis | null> {
  if (messages.length === 0) return null;
  const isExit = (message: string) => Number(message.startsWith('Process completed with exit code'));
  const lines = messages
    .toSorted((a, b) => isExit(a) - isExit(b))
    .map((message) => Buffer.from(`##[error]${message}\n`));
  const diagnosis = await diagnoseLog(Readable.from(lines), catalog, { ...options, failedStep: undefined }).catch(
    () => null,
  );
  return diagnosis && withPlaces(diagnosis, () => ({ url: url ?? undefined }));
}

/** Says where the findings in the job's own log are. Those in artifacts have their files, and no page. */
function withPlaces(diagnosis: Diagnosis, place: (evidence: Evidence) => Pick<Evidence, 'file' | 'url'>): Diagnosis {
  const placed = ({ evidence, ...finding }: Finding): Finding => ({
    ...finding,
    evidence: isInArtifact(evidence) ? evidence : { ...evidence, ...place(evidence) },
  });
  const { findings, clues } = diagnosis;
  const errorReports = clues.errorReports?.map((report) => ({
    ...report,
    asLead: report.asLead && placed(report.asLead),
  }));
  return { ...diagnosis, findings: findings.map(placed), clues: { ...clues, errorReports } };
}
