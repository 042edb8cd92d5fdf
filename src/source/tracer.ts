import type { Diagnosis } from '../report/report.js';

export interface Tracer {
  /**
   * Adds `sources`, an `area` where there was none, and notes on the version that was read. It never reorders the
   * findings and never throws: after any failure the diagnosis comes back as it was.
   */
  trace(diagnosis: Diagnosis): Promise<Diagnosis>;
}
