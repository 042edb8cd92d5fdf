import type { ProwAddress, ProwBuild } from '../incident/prow-job.js';
import type { RunSource } from '../incident/source.js';

/** Prow's builds in Cloud Storage, read with no token. A call that fails throws an `UnreadableLog`. */
export interface ProwGateway {
  /** Costs three small downloads. */
  build(address: ProwAddress): Promise<ProwBuild>;
  /** Its log and its artifacts, for `diagnoseIncident`. */
  files(address: ProwAddress): RunSource;
  /** The same without the log, for a caller who gives that as `jobLog`. */
  artifacts(address: ProwAddress): RunSource;
  /** Only build-log.txt. */
  log(address: ProwAddress): AsyncIterable<Uint8Array>;
  /** The latest builds of a job, newest first, finished or not. A presubmit's are those of all pull requests. */
  latestBuilds(job: { bucket: string; job: string; presubmit: boolean }, count: number): Promise<ProwAddress[]>;
  /** The builds of the same job beside this one, itself included, newest first: for a presubmit, its retests. */
  siblings(address: ProwAddress): Promise<ProwAddress[]>;
}
