import pTimeout from 'p-timeout';
import type { ReleaseSchemas } from '../manifest/schema.js';
import { isFailure } from '../report/finding.js';
import { messageOf } from '../report/input-error.js';
import type { Diagnosis } from '../report/report.js';
import type { ReportedBuild } from './repository/choose-ref.js';
import type { SourceStore } from './store.js';

type Trace = (diagnosis: Diagnosis, signal: AbortSignal) => Promise<Diagnosis>;

/** So that an outage does not cost every job of a large run its whole time limit, and a download each. */
const MAX_FAILURES = 3;

/** What the project's source can tell of a report. */
export interface Tracer {
  /**
   * Adds `sources`, an `area` where there was none, and notes on the version that was read. It never reorders the
   * findings and never throws: after any failure the diagnosis comes back as it was.
   */
  trace(diagnosis: Diagnosis): Promise<Diagnosis>;
  /** The schemas that this build reads manifests by. Null where the source has none; it throws where it cannot be read. */
  findSchemas(build: ReportedBuild): Promise<ReleaseSchemas | null>;
}

/** Guards a trace that may fail or hang. It runs only where there is an error to trace. */
export function attempting(store: SourceStore, trace: Trace): Pick<Tracer, 'trace'> {
  let failures = 0;
  return {
    async trace(diagnosis) {
      if (failures >= MAX_FAILURES || !diagnosis.findings.some(isFailure)) return diagnosis;
      const milliseconds = store.limits.traceMilliseconds;
      const message = `it took longer than the limit of ${milliseconds} ms`;
      const work = new AbortController();
      try {
        // The signal alone would not do: a wait for another trace's build does not listen to it.
        return await pTimeout(trace(diagnosis, work.signal), { milliseconds, message });
      } catch (error) {
        failures++;
        store.onFailure(`the error was not traced to its source: ${messageOf(error)}`);
        return diagnosis;
      } finally {
        work.abort();
      }
    },
  };
}
