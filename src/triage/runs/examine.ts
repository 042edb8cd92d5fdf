import pLimit from 'p-limit';
import type { Base } from '../../history/timeline.js';
import { NONE_UNSHOWN, type RunResult } from '../../plan/runs/runs-marker.js';
import { isExcused, leastExcusable } from '../../report/attribution.js';
import {
  type Failure,
  groupFailures,
  isSettled,
  jobIdsOf,
  type Reading,
  testNamesOf,
  verdictOf,
} from '../../report/failure.js';
import { leadOf } from '../../report/finding.js';
import { type AnyRun, endedWell, hasFailed, isProw, type Job, type ProwRun, type Run } from '../../report/run.js';
import type { Tracer } from '../../source/tracer.js';
import { RunArtifacts } from '../artifacts.js';
import { History } from '../history/history.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { failedJobs, otherwiseToBlame } from './failed-jobs.js';
import { type DiagnosedFailure, groupAndTrace, toFailure, withAttribution } from './failures.js';
import { blankReading, readJobLog, readProwBuild } from './reading.js';

/** As many as one matrix can have. Each costs a call. */
const MAX_LOGS = 256;
const LOGS_AT_ONCE = 4;

/** Answers what failed in a run and whose failure it is. It reads no log twice, nor one that an earlier triage has read. */
export class Examiner {
  /** The slugs of the entries that lead in the logs read so far. */
  readonly causes: string[] = [];
  /** Rises whenever time has gone into logs, during which GitHub's state may have changed. */
  batchesRead = 0;
  private readonly history: History;
  private readonly listed = new Map<string, Job[]>();
  private readonly diagnosed = new Map<string, DiagnosedFailure[]>();
  private readonly readAlone = new Map<number, Reading>();
  private readonly readToEnd = new Set<string>();

  constructor(
    readonly services: Services,
    readonly settings: Settings,
  ) {
    this.history = new History(services, settings);
  }

  async jobs(run: Run): Promise<Job[]> {
    const jobs = this.listed.get(keyOf(run)) ?? (await this.services.runs.jobs(run.id, run.attempt));
    this.listed.set(keyOf(run), jobs);
    return jobs;
  }

  /** Reads one job, whatever its conclusion. */
  async readJob(run: Run, job: Job): Promise<Reading> {
    const artifacts = this.openArtifacts(run, await this.jobs(run));
    const reading = this.readAlone.get(job.id) ?? (await readJobLog(this.services, this.settings, run, job, artifacts));
    this.readAlone.set(job.id, reading);
    return reading;
  }

  hasRead(run: AnyRun): boolean {
    return this.diagnosed.has(keyOf(run));
  }

  /** Diagnoses the jobs that have failed so far, but for the `known` ones. `base` is that of the run's pull request. */
  async examine(run: AnyRun, base: Base | null, known: readonly number[] = []): Promise<DiagnosedFailure[]> {
    const earlier = this.diagnosed.get(keyOf(run)) ?? [];
    if (endedWell(run) || this.readToEnd.has(keyOf(run))) return earlier;
    const skipped = new Set([...known, ...earlier.flatMap(jobIdsOf)]);
    const readings = isProw(run) ? await this.readBuild(run, skipped) : await this.readJobs(run, skipped);
    const failures = await this.accept(run, base, readings);
    if (known.length === 0) this.readToEnd.add(keyOf(run));
    return failures;
  }

  /** Takes in jobs of the run that were read elsewhere, as from files. Gives all its failures so far. */
  async accept(run: AnyRun, base: Base | null, readings: readonly Reading[]): Promise<DiagnosedFailure[]> {
    const earlier = this.diagnosed.get(keyOf(run)) ?? [];
    if (readings.length === 0) return earlier;
    const jobs = readings.map(({ jobName, diagnosis }) => ({ name: jobName, verdict: diagnosis }));
    // Outside a pull request there is no question of whose it is, but an excuse is still worth telling.
    const attributions = (await this.history.attribute(run, base, jobs)).map((one) =>
      base || isExcused(one.whole) ? one : null,
    );
    const each = readings.map((reading, place) =>
      toFailure(reading, attributions[place] ?? null, this.settings.catalog),
    );
    const failures = await groupAndTrace(each, chooseTracer(this.services, this.settings));
    this.causes.push(...failures.flatMap(({ explanation: { verdict } }) => (verdict && leadOf(verdict)?.slug) ?? []));
    this.batchesRead++;
    const all = groupFailures([...earlier, ...failures]);
    this.diagnosed.set(keyOf(run), all);
    return all;
  }

  /** Completes what a marker holds of a run. What this triage has read replaces it, unless the log has gone since. */
  async complete(
    run: AnyRun,
    base: Base | null,
    stored: RunResult | undefined,
  ): Promise<Pick<RunResult, 'failures' | 'unshown'>> {
    const fresh = new Set((this.diagnosed.get(keyOf(run)) ?? []).filter(isSettled).flatMap(jobIdsOf));
    const unshown = stored?.unshown.jobIds.every((id) => !fresh.has(id)) ? stored.unshown : NONE_UNSHOWN;
    const kept: Failure[] = [];
    for (const failure of withoutJobs(stored?.failures ?? [], fresh)) {
      // The files of a job that GitHub could not name give way to the run's own logs.
      const isReusable = isSettled(failure) && (isProw(run) || !jobIdsOf(failure).includes(0));
      if (isReusable) kept.push(await this.reconsider(run, base, failure));
    }
    const known = [...kept.flatMap(jobIdsOf), ...unshown.jobIds];
    const isWhole =
      stored?.complete && known.length === stored.failures.flatMap(jobIdsOf).length + stored.unshown.jobIds.length;
    const read = isWhole ? [] : withoutJobs(await this.examine(run, base, known), new Set(known));
    return { failures: groupFailures([...kept, ...read.map((failure) => asToldBefore(failure, stored))]), unshown };
  }

  /** A known flake's issue may have been closed since. What is stored is too little to excuse more than it did. */
  private async reconsider(run: AnyRun, base: Base | null, failure: Failure): Promise<Failure> {
    const { attribution } = failure;
    if (!attribution || ![attribution.whole, ...attribution.tests].some(({ grounds }) => grounds === 'known-flake'))
      return failure;
    const ids = jobIdsOf(failure);
    const jobs = isProw(run) ? [{ name: run.workflowId }] : (await this.jobs(run)).filter(({ id }) => ids.includes(id));
    const verdict = verdictOf(failure);
    const attributions = await this.history.attribute(
      run,
      base,
      jobs.map(({ name }) => ({ name, verdict })),
    );
    const candidates = [...attributions, attribution];
    const worst = leastExcusable(candidates.map(({ whole }) => whole));
    return withAttribution(failure, candidates.find(({ whole }) => whole === worst) ?? attribution);
  }

  private openArtifacts(run: Run, jobs: Job[]): RunArtifacts | undefined {
    return this.settings.config.runs.artifacts ? new RunArtifacts(this.services.artifacts, run.id, jobs) : undefined;
  }

  private async readBuild(run: ProwRun, skipped: ReadonlySet<number>): Promise<Reading[]> {
    if (!hasFailed(run) || skipped.size > 0) return [];
    const reading = await readProwBuild(this.services, this.settings, run, this.settings.config.runs);
    return reading ? [reading] : [];
  }

  private async readJobs(run: Run, skipped: ReadonlySet<number>): Promise<Reading[]> {
    const { services, settings } = this;
    const jobs = await this.jobs(run);
    const failed = await failedJobs(services.runs, run, jobs);
    if (failed.length === 0 && skipped.size === 0) failed.push(...(await otherwiseToBlame(services.runs, run, jobs)));
    if (failed.length === 0 && skipped.size === 0) return hasFailed(run) ? [failedWithoutJob(run)] : [];

    const artifacts = this.openArtifacts(run, jobs);
    const read = (job: Job): Promise<Reading> | Reading =>
      failed.indexOf(job) < MAX_LOGS
        ? readJobLog(services, settings, run, job, artifacts)
        : { ...blankReading(run, job), missingBecause: `over ${MAX_LOGS} jobs failed` };
    const limit = pLimit(LOGS_AT_ONCE);
    const readings = await limit
      .map(
        failed.filter(({ id }) => !skipped.has(id)),
        read,
      )
      .finally(() => limit.clearQueue());
    // A gate is no failure of its own, unless nothing else shows why the run is red.
    const gates = readings.filter(({ diagnosis }) => diagnosis?.clues.isGate);
    return gates.length < failed.length ? readings.filter((reading) => !gates.includes(reading)) : readings;
  }
}

export function chooseTracer({ tracerFor }: Services, { config: { source } }: Settings): Tracer | null {
  return source.enabled && tracerFor ? tracerFor(source.repository) : null;
}

/** A run that has ended since it was last looked at may have more jobs. */
function keyOf({ workflowId, id, attempt, conclusion }: AnyRun): string {
  return [workflowId, id, attempt, conclusion].join(' ');
}

/** As when the workflow file is invalid. */
function failedWithoutJob({ workflow, url }: Run): Reading {
  const job = { id: 0, name: workflow, url };
  const missingBecause = 'the run failed outside its jobs';
  return { job, jobName: workflow, failedStep: null, timedOut: false, diagnosis: null, missingBecause };
}

/** So that a comment is not reworded because, say, the source could not be traced today. */
function asToldBefore(failure: Failure, stored: RunResult | undefined): Failure {
  const identify = (one: Failure) => JSON.stringify([one.signature, one.basis, jobIdsOf(one), testNamesOf(one)]);
  const told = stored?.failures.find((one) => verdictOf(one) !== null && identify(one) === identify(failure));
  return told ? withAttribution(told, failure.attribution) : failure;
}

/** A failure that is left with no job to link goes too. */
export function withoutJobs(failures: readonly Failure[], ids: ReadonlySet<number>): Failure[] {
  return failures
    .map((failure) => ({
      ...failure,
      jobs: failure.jobs.filter(({ id }) => !ids.has(id)),
      otherJobIds: failure.otherJobIds.filter((id) => !ids.has(id)),
    }))
    .filter(({ jobs }) => jobs.length > 0);
}
