import { passesButForTriage } from '../plan/runs/selection.js';
import { toReport } from '../render/report.js';
import type { Reading } from '../report/failure.js';
import { leadOf } from '../report/finding.js';
import type { Job, Run } from '../report/run.js';
import { chooseTracer, Examiner } from '../triage/runs/examine.js';
import { groupAndTrace, toFailure } from '../triage/runs/failures.js';
import { blankReading } from '../triage/runs/reading.js';
import { reportFailures } from '../triage/runs/report.js';
import type { Inputs } from './inputs.js';
import { findFiles, type LogFile, readLogFiles } from './log-files.js';
import type { ActionResult } from './result.js';
import { findBase, NOT_POSTED, publish } from './run.js';
import { defaultSettings, ownJobAmong, ownRun, readSettings, servicesFor } from './workflow.js';

/** Diagnoses files in the workspace. GitHub is only an extra here: it has the configuration, and takes the comment. */
export async function actOnFiles(inputs: Inputs, result: ActionResult): Promise<void> {
  const paths = await findFiles('log-files', inputs.logFiles);
  const services = inputs.token && process.env.GITHUB_REPOSITORY ? servicesFor(inputs) : null;
  const configured = services && (await readSettings(services, result));
  const settings = configured ?? defaultSettings();
  const { files, problems } = await readLogFiles(paths, settings.catalog);
  result.warnings.push(...problems);

  const examiner = configured && new Examiner(services, configured);
  const own = examiner && (await result.attempt(NOT_POSTED, () => findOwnJob(examiner)));
  const readings = files.filter(isTelling).map((file) => toReading(file, own));
  if (own) {
    const base = readings.length > 0 ? await findBase(examiner, own.run) : null;
    result.failures = await examiner.accept(own.run, base, readings);
  } else {
    const failures = readings.map((reading) => toFailure(reading, null, settings.catalog));
    result.failures = await groupAndTrace(failures, services && chooseTracer(services, settings));
  }
  const [first] = files;
  const isQuiet = first !== undefined && readings.length === 0;
  result.report = isQuiet
    ? toReport(first.diagnosis, settings.config)
    : reportFailures(result.failures, settings.config);
  if (isQuiet) result.notes.push(`No error that would fail a job was found in ${nameFiles(files)}.`);
  if (!own) return;

  const passes = isQuiet && !inputs.jobHasFailed && passesButForTriage(own.jobs);
  await publish(examiner, own.run, { ...inputs, passes }, result);
}

interface OwnJob {
  run: Run;
  jobs: Job[];
  job: Job | undefined;
}

async function findOwnJob(examiner: Examiner): Promise<OwnJob | null> {
  const target = ownRun();
  const run = target && (await examiner.services.runs.run(target.runId, target.attempt));
  if (!run) return null;
  const jobs = await examiner.jobs(run);
  return { run, jobs, job: ownJobAmong(jobs) };
}

/** A file that was cut short may have lost its error. */
function isTelling({ diagnosis }: LogFile): boolean {
  return (
    leadOf(diagnosis) !== undefined || diagnosis.notes.some(({ type }) => type === 'partial' || type === 'timeout')
  );
}

/** The lines of a file are not those of the job's page, so the link goes to the start of the failed step. */
function toReading({ name, diagnosis }: LogFile, own: OwnJob | null): Reading {
  const line = leadOf(diagnosis)?.evidence.line;
  const place = line === undefined ? name : `${name}:${line}`;
  const unnamed = { jobName: process.env.GITHUB_JOB ?? name, failedStep: null, timedOut: false };
  if (!own) return { ...unnamed, job: { id: 0, name: place, url: null }, diagnosis };
  const { run, job } = own;
  const reading = job ? blankReading(run, job) : { ...unnamed, job: { id: 0, name: run.workflow, url: run.url } };
  return { ...reading, job: { ...reading.job, name: `${reading.job.name}, ${place}` }, diagnosis };
}

function nameFiles(files: LogFile[]): string {
  return files.length > 3 ? `${files.length} files` : files.map(({ name }) => name).join(', ');
}
