import { toReport } from '../analyze/report.js';
import { failedStepOf } from '../plan/runs/evidence-url.js';
import { passesButForTriage } from '../plan/runs/selection.js';
import { leadOf } from '../report/finding.js';
import type { Job, Reading, Run } from '../report/run.js';
import { groupReadings, linkTo, chooseTracer } from '../triage/runs/reading.js';
import type { Services } from '../triage/services.js';
import type { Inputs } from './inputs.js';
import { findLogFiles, readLogFiles, type LogFile } from './log-files.js';
import { NOT_POSTED, publish } from './publish.js';
import { reportOf } from './report.js';
import type { Result } from './result.js';
import { defaultSettings, readSettings } from './settings.js';
import { ownJobAmong, ownRun, servicesFor } from './workflow.js';

/** Diagnoses files in the workspace. GitHub is only an extra here: it has the configuration, and takes the comment. */
export async function actOnFiles(inputs: Inputs, result: Result): Promise<void> {
  const paths = await findLogFiles(inputs.logFiles);
  const services = inputs.token && process.env.GITHUB_REPOSITORY ? servicesFor(inputs) : null;
  const configured = services && (await readSettings(services, result));
  const settings = configured ?? defaultSettings();
  const { files, problems } = await readLogFiles(paths, settings.catalog);
  result.warnings.push(...problems);

  const own = configured && (await result.attempt(NOT_POSTED, () => findOwnJob(services)));
  const readings = files.filter(isTelling).map((file) => toReading(file, own));
  result.failures = await groupReadings(readings, services && chooseTracer(services, settings), settings.catalog);
  const [first] = files;
  const isQuiet = first !== undefined && readings.length === 0;
  result.report = isQuiet ? toReport(first.diagnosis, settings.config) : reportOf(result.failures, settings.config);
  if (isQuiet) result.notes.push(`No error that would fail a job was found in ${nameFiles(files)}.`);
  if (!own) return;

  const examined = { run: own.run, jobs: own.jobs, failures: result.failures };
  const passes = isQuiet && !inputs.jobHasFailed && passesButForTriage(own.jobs);
  await publish(services, inputs, { examined, passes }, result);
}

interface OwnJob {
  run: Run;
  jobs: Job[];
  job: Job | undefined;
}

async function findOwnJob({ runs }: Services): Promise<OwnJob | null> {
  const target = ownRun();
  const run = target && (await runs.run(target.runId, target.attempt));
  if (!run) return null;
  const jobs = await runs.jobs(run.id, run.attempt);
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
  if (!own) return { job: { id: 0, name: place, url: null }, failedStep: null, diagnosis };
  const { run, job } = own;
  const link = job ? linkTo(run, job) : { id: 0, name: run.workflow, url: run.url };
  const failedStep = (job && failedStepOf(job)?.name) ?? null;
  return { job: { ...link, name: `${link.name}, ${place}` }, failedStep, diagnosis };
}

function nameFiles(files: LogFile[]): string {
  return files.length > 3 ? `${files.length} files` : files.map(({ name }) => name).join(', ');
}
