/** What `health --json` prints. Fields may be added; none is ever renamed or removed. Rates are from 0 to 1. */
export interface Health {
  schemaVersion: 1;
  repository: string;
  /** The finished runs that were read. `failed` counts those in which a job failed, at any attempt. */
  runs: { read: number; failed: number };
  /** The runs in stretches of equal number, oldest first. */
  periods: Period[];
  /** The costliest first. */
  failures: CostlyFailure[];
  /** The highest rate first. */
  flakyTests: FlakyTest[];
  /** The lowest pass rate first. */
  jobs: JobRecord[];
  /** Errors that failed more than one run and have no entry, the most frequent first. */
  errorsWithoutEntry: CostlyFailure[];
  /** The most thumbs down first. */
  reactions: EntryRating[];
  /** Sentences. */
  leftOut: string[];
}

export interface Period {
  /** When its first run was created. */
  start: string;
  /** Of all jobs. */
  passRate: number;
}

export interface CostlyFailure {
  title: string;
  slug: string | null;
  runs: number;
  /** Spent by the jobs that it failed. */
  minutes: number;
  /** The latest of those jobs. */
  url: string;
}

/** A test that failed and then passed on the same code. */
export interface FlakyTest {
  name: string;
  job: string;
  /** How often it failed in a way that was seen to pass later, in so many `tries` of its job. */
  failures: number;
  tries: number;
  rate: number;
  url: string;
}

export interface JobRecord {
  /** With its workflow's. */
  name: string;
  passes: number;
  /** Every attempt that passed or failed. */
  tries: number;
  passRate: number;
  /** The pass rate in each of the `periods`; null where the job did not run. */
  trend: (number | null)[];
}

export interface EntryRating {
  /** The entry that the comments led with. Null for those that led with none. */
  slug: string | null;
  comments: number;
  up: number;
  down: number;
}
