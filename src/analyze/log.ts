import type { Catalog } from '../catalog/catalog.js';
import { diagnoseFiles } from '../diagnose/log/diagnose.js';
import type { JobState } from '../diagnose/log/failed-step.js';
import { scanLog } from '../logs/scan.js';
import type { Diagnosis } from '../report/report.js';

export type { ScannedFile } from '../diagnose/log/candidates.js';
export { diagnoseFiles };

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
