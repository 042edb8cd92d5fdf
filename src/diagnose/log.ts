import type { Catalog } from '../catalog/catalog.js';
import { scanLog } from '../logs/scan.js';
import type { Diagnosis } from '../report/report.js';
import { diagnoseFiles } from './log/diagnose.js';
import type { JobState } from './log/failed-step.js';

export interface LogOptions extends JobState {
  /** What error messages call the log. */
  name?: string;
}

/** Where the stream breaks after some text, the diagnosis covers that text and has a `partial` note. */
export async function diagnoseLog(
  bytes: AsyncIterable<Uint8Array>,
  catalog: Catalog,
  { name = 'the log', ...job }: LogOptions = {},
): Promise<Diagnosis> {
  return diagnoseFiles([{ path: null, origin: 'job', digest: await scanLog(bytes, catalog, name) }], { job });
}
