import { diagnoseLog } from '../../analyze/log.js';
import type { Catalog } from '../../catalog/catalog.js';
import { signatureOf, signatureOfUnread, tellingLeadOf } from '../../diagnose/signature.js';
import { evidenceUrl, failedStepOf } from '../../plan/runs/evidence-url.js';
import { failureMarkdown, failureTitle } from '../../render/runs/failure.js';
import { shortened } from '../../render/words.js';
import { leadOf } from '../../report/finding.js';
import { InputError, messageOf } from '../../report/input-error.js';
import type { Diagnosis } from '../../report/report.js';
import { grouped, type Basis, type Failure, type Job, type JobLink, type Reading, type Run } from '../../report/run.js';
import type { Tracer } from '../../source/tracer.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { UnreadableLog } from './gateway.js';

const MAX_NAME = 120;

export interface DiagnosedFailure extends Failure {
  /** Of the first job. */
  reading: Reading;
}

export async function readJobLog(services: Services, settings: Settings, run: Run, job: Job): Promise<Reading> {
  const step = failedStepOf(job);
  const options = {
    name: `the log of ${job.name}`,
    failed: true,
    timedOut: job.conclusion === 'timed_out',
    failedStep: step,
  };
  let brokenBecause: string | undefined;
  async function* download(): AsyncGenerator<Uint8Array> {
    try {
      yield* services.runs.log(job.id);
    } catch (error) {
      brokenBecause = messageOf(error);
      throw error;
    }
  }
  try {
    const diagnosis = await diagnoseLog(download(), settings.catalog, options);
    return { job: linkTo(run, job, diagnosis), failedStep: step?.name ?? null, shownBy: job, brokenBecause, diagnosis };
  } catch (error) {
    if (!(error instanceof UnreadableLog || error instanceof InputError)) throw error;
    return unread(run, job, error instanceof UnreadableLog ? error.message : 'it is not text');
  }
}

export function unread(run: Run, job: Job, reason: string): Reading {
  return { job: linkTo(run, job), failedStep: failedStepOf(job)?.name ?? null, diagnosis: null, reason };
}

export function linkTo(run: Run, job: Job, diagnosis?: Diagnosis): JobLink {
  const evidence = diagnosis && leadOf(diagnosis)?.evidence;
  return { id: job.id, name: shortened(`${run.workflow} / ${job.name}`, MAX_NAME), url: evidenceUrl(job, evidence) };
}

export function chooseTracer({ tracerFor }: Services, { config: { source } }: Settings): Tracer | null {
  return source.enabled && tracerFor ? tracerFor(source.repository) : null;
}

/** Groups the jobs by cause. Only the first of each group is traced to its source. */
export async function groupReadings(
  readings: readonly Reading[],
  tracer: Tracer | null,
  catalog: Catalog,
): Promise<DiagnosedFailure[]> {
  const failures: DiagnosedFailure[] = [];
  for (const { reading, ...group } of grouped(readings.map((one) => groupOfOne(one, catalog)))) {
    const traced =
      reading.diagnosis && tracer ? { ...reading, diagnosis: await tracer.trace(reading.diagnosis) } : reading;
    failures.push({ ...group, title: failureTitle(traced), markdown: renderReading(traced), reading: traced });
  }
  return failures;
}

function renderReading(reading: Reading): string {
  const { shownBy } = reading;
  return failureMarkdown(reading, { evidenceUrl: ({ evidence }) => shownBy && evidenceUrl(shownBy, evidence) });
}

function groupOfOne(reading: Reading, catalog: Catalog): Omit<DiagnosedFailure, 'title' | 'markdown'> {
  return { signature: signatureOfReading(reading, catalog), basis: basisOf(reading), jobs: [reading.job], reading };
}

/** A log that broke off is never grouped with a whole one, which would hide that its end was not read. */
function signatureOfReading(reading: Reading, catalog: Catalog): string {
  const { diagnosis, failedStep, job, brokenBecause } = reading;
  if (!diagnosis) return signatureOfUnread(reading.reason);
  const signature = signatureOf(diagnosis, failedStep ?? job.name, catalog);
  return brokenBecause === undefined ? signature : signatureOfUnread(`${brokenBecause} ${signature}`);
}

function basisOf({ diagnosis, brokenBecause }: Reading): Basis {
  if (!diagnosis) return 'no-log';
  if (brokenBecause !== undefined) return 'part-of-log';
  const lead = tellingLeadOf(diagnosis);
  if (!lead) return 'failed-step';
  return lead.slug === null ? 'error' : 'catalog-entry';
}
