import type { ProwAddress, ProwBuild, ProwResult } from '../incident/prow-job.js';
import type { RunSource } from '../incident/source.js';

/** What a build tested, and when. */
export type Checkout = Pick<ProwBuild, 'baseBranch' | 'baseSha' | 'headSha' | 'startedAt'>;

/** Prow's builds in Cloud Storage, read with no token. A call that fails throws an `UnreadableLog`. */
export interface ProwGateway {
  /** Costs three small downloads. */
  build(address: ProwAddress): Promise<ProwBuild>;
  /** Costs one download. Null while it runs. */
  result(address: ProwAddress): Promise<ProwResult | null>;
  /** Costs one download, or two where the first does not say. */
  checkout(address: ProwAddress): Promise<Checkout>;
  /** Its log and its artifacts, for `diagnoseIncident`. */
  files(address: ProwAddress): RunSource;
  /** The same without the log, for a caller who gives that as `jobLog`. */
  artifacts(address: ProwAddress): RunSource;
  /** Only build-log.txt. */
  log(address: ProwAddress): AsyncIterable<Uint8Array>;
  /** The latest builds of a postsubmit or a periodic, newest first, finished or not. */
  latestBuilds(job: { bucket: string; job: string }, count: number): Promise<ProwAddress[]>;
  /** A presubmit's builds on all pull requests, newest first. Each costs a download to locate. */
  presubmits(job: { bucket: string; job: string }): Promise<(() => Promise<ProwAddress | null>)[]>;
  /** The builds of the same job beside this one, itself included, newest first: for a presubmit, its retests. */
  siblings(address: ProwAddress): Promise<ProwAddress[]>;
}
