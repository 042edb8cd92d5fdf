import { relative } from 'node:path';
import { create as createGlobber } from '@actions/glob';
import { diagnoseLog } from '../analyze/log.js';
import type { Catalog } from '../catalog/catalog.js';
import { InputError, messageOf } from '../report/input-error.js';
import type { Diagnosis } from '../report/report.js';
import { readChunks } from '../text/read-file.js';

export interface LogFile {
  name: string;
  diagnosis: Diagnosis;
}

/** Enough for the journals of a large cluster's dump. */
const MAX_FILES = 1000;

export async function findLogFiles(patterns: string[]): Promise<string[]> {
  const paths = await createGlobber(patterns.join('\n'), { matchDirectories: false })
    .then((globber) => globber.glob())
    .catch((error: unknown) => {
      throw new InputError(`log-files: ${messageOf(error)}`);
    });
  if (paths.length === 0) throw new InputError(`log-files: no file matches ${patterns.join(', ')}`);
  if (paths.length > MAX_FILES)
    throw new InputError(`log-files: ${paths.length} files match; the limit is ${MAX_FILES}`);
  return paths;
}

/** A glob can catch a stray binary file. That is a problem to name, and an error only where no file is left. */
export async function readLogFiles(
  paths: string[],
  catalog: Catalog,
): Promise<{ files: LogFile[]; problems: string[] }> {
  const files: LogFile[] = [];
  const problems: string[] = [];
  for (const path of paths) {
    const name = relative(process.cwd(), path);
    try {
      files.push({ name, diagnosis: await diagnoseLog(readChunks(path), catalog, { name }) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message);
    }
  }
  if (files.length === 0) throw new InputError(`log-files: ${problems.slice(0, 3).join('; ')}`);
  return { files, problems };
}
