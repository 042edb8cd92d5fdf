import type { Blob, Download } from '../server/blob-host.js';
import { nextId } from './ids.js';

/** Null while it is still running. */
export type Conclusion =
  'success' | 'failure' | 'neutral' | 'cancelled' | 'skipped' | 'timed_out' | 'action_required' | null;

export interface Step {
  name: string;
  conclusion: Conclusion;
  startedAt?: string;
  completedAt?: string;
}

export interface ArtifactSeed extends Blob {
  /** Give one to name it in the job's log, as `Artifact ID is N`. */
  id?: number;
  name: string;
  expired?: boolean;
  createdAt?: string;
}

export type Artifact = ArtifactSeed & { id: number };

export interface JobSeed {
  name?: string;
  /** The default is `failure`. */
  conclusion?: Conclusion;
  log?: Download['content'];
  /** `expired` answers 410 and `missing` 404; `cut` and `stalled` stop after `logBytes` bytes, by default half. */
  logFault?: 'expired' | 'missing' | 'cut' | 'stalled' | null;
  logBytes?: number;
  /** How many requests for the log get a 404 before it appears. */
  logLag?: number;
  steps?: Step[];
  /** How long it ran. */
  seconds?: number;
  /** Messages of the job's check run, such as "The job has exceeded the maximum execution time of 1h0m0s". */
  annotations?: string[];
  artifacts?: ArtifactSeed[];
}

export type Job = Required<Omit<JobSeed, 'logBytes' | 'artifacts'>> &
  Pick<JobSeed, 'logBytes'> & { id: number; artifacts: Artifact[] };

export interface Attempt {
  number: number;
  conclusion: Conclusion;
  jobs: Job[];
  startedAt: Date;
}

export interface AttemptSeed {
  jobs?: JobSeed[];
  /** By default it follows from the jobs. */
  conclusion?: Conclusion;
  createdAt?: Date;
}

export interface RunOrigin {
  workflow: { id: number; name: string; path: string };
  number: number;
  event: string;
  headRepository: string;
  headBranch: string;
  headSha: string;
}

export class Run {
  readonly id = nextId();
  readonly createdAt: Date;
  readonly attempts: Attempt[];
  /** The latest attempt. */
  attempt: Attempt;

  constructor(
    readonly origin: RunOrigin,
    seed: AttemptSeed,
  ) {
    this.attempt = attemptOf(1, seed);
    this.attempts = [this.attempt];
    this.createdAt = this.attempt.startedAt;
  }

  rerun(seed: AttemptSeed): Attempt {
    this.attempt = attemptOf(this.attempts.length + 1, seed);
    this.attempts.push(this.attempt);
    return this.attempt;
  }
}

function attemptOf(number: number, seed: AttemptSeed): Attempt {
  const jobs = (seed.jobs ?? []).map(jobOf);
  const conclusion = seed.conclusion === undefined ? conclusionOf(jobs) : seed.conclusion;
  return { number, jobs, conclusion, startedAt: seed.createdAt ?? new Date() };
}

function jobOf(seed: JobSeed): Job {
  const defaults = { name: 'e2e', log: '', logFault: null, logLag: 0, steps: [], seconds: 0, annotations: [] };
  const artifacts = (seed.artifacts ?? []).map((artifact) => ({ ...artifact, id: artifact.id ?? nextId() }));
  return { id: nextId(), conclusion: 'failure', ...defaults, ...seed, artifacts };
}

function conclusionOf(jobs: Job[]): Conclusion {
  const has = (conclusion: Conclusion) => jobs.some((job) => job.conclusion === conclusion);
  if (has(null)) return null;
  if (has('failure') || has('timed_out')) return 'failure';
  return has('cancelled') ? 'cancelled' : 'success';
}
