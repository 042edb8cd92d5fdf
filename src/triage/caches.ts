import { Cache } from '../cache.js';
import type { Fault } from '../history/fault.js';
import type { ProwResult } from '../incident/prow-job.js';
import type { JobDefinition } from '../plan/runs/workflow-file.js';
import type { Job } from '../report/run.js';
import type { Checkout } from './prow-gateway.js';
import type { SettingsCaches } from './settings.js';

const MINUTE = 60_000;

/** What outlives one triage. A server makes one set and hands it to every `connect`. */
export interface Caches extends SettingsCaches {
  /** By repository. */
  labelNames: Cache<string[]>;
  /** By repository and source repository, since what one token can read another may not. */
  releaseTags: Cache<string[]>;
  /** By repository. */
  tags: Cache<string[]>;
  /** By repository, run and attempt, once that has ended. */
  pastJobs: Cache<Job[]>;
  /** By repository, commit and workflow. */
  jobDefinitions: Cache<JobDefinition[] | null>;
  /** By job or build, and settings. */
  pastFaults: Cache<Fault[]>;
  /** Both by build. */
  prowResults: Cache<ProwResult | null>;
  prowCheckouts: Cache<Checkout>;
}

export function createCaches(): Caches {
  return {
    settingsFiles: new Cache({ capacity: 500, lifetimeMs: 2 * MINUTE }),
    settings: new Cache({ capacity: 32 }),
    labelNames: new Cache({ capacity: 500, lifetimeMs: 10 * MINUTE }),
    releaseTags: new Cache({ capacity: 500, lifetimeMs: 360 * MINUTE }),
    tags: new Cache({ capacity: 500, lifetimeMs: 60 * MINUTE }),
    pastJobs: new Cache({ capacity: 500, lifetimeMs: 360 * MINUTE }),
    jobDefinitions: new Cache({ capacity: 500, lifetimeMs: 360 * MINUTE }),
    pastFaults: new Cache({ capacity: 2000, lifetimeMs: 360 * MINUTE }),
    prowResults: new Cache({ capacity: 5000, lifetimeMs: 360 * MINUTE }),
    prowCheckouts: new Cache({ capacity: 5000, lifetimeMs: 360 * MINUTE }),
  };
}
