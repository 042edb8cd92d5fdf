import { relative } from 'node:path';
import { create as createGlobber } from '@actions/glob';
import type { Catalog } from '../catalog/catalog.js';
import { diagnoseIncident } from '../diagnose/incident.js';
import { holdsArtifacts } from '../incident/layout.js';
import { pathsSource } from '../incident/local.js';
import { leadOf } from '../report/finding.js';
import { InputError, messageOf } from '../report/input-error.js';
import type { Diagnosis } from '../report/report.js';

export interface LogFile {
  name: string;
  diagnosis: Diagnosis;
}

/** More are read as one run, within its limits. */
const MAX_SEPARATE_LOGS = 1000;
/** `!old.yaml` or `# staging` */
const EXCLUSION_OR_COMMENT = /^[!#]/;

/** The files that an input's globs match, from the workspace, as annotations name them. */
export async function findFiles(input: string, patterns: string[]): Promise<string[]> {
  const paths = await glob(input, patterns);
  if (paths.length === 0) throw noMatch(input, patterns);
  return paths.map((path) => relative(process.cwd(), path));
}

/** For an input whose files must all be found: one mistyped glob among several would pass unseen. */
export async function requireEachMatches(input: string, patterns: string[]): Promise<void> {
  const unmatched: string[] = [];
  for (const pattern of patterns.filter((pattern) => !EXCLUSION_OR_COMMENT.test(pattern))) {
    if ((await glob(input, [pattern])).length === 0) unmatched.push(pattern);
  }
  if (unmatched.length > 0) throw noMatch(input, unmatched);
}

function glob(input: string, patterns: string[]): Promise<string[]> {
  return createGlobber(patterns.join('\n'), { matchDirectories: false })
    .then((globber) => globber.glob())
    .catch((error: unknown) => {
      throw new InputError(`${input}: ${messageOf(error)}`);
    });
}

function noMatch(input: string, patterns: string[]): InputError {
  return new InputError(`${input}: no file matches ${patterns.join(', ')}`);
}

/**
 * Files with a dump, an archive or a test report among them are one run. Plain logs alone are told one by one.
 * A glob can catch a stray binary file. That is a problem to name, and an error only where no file is left.
 */
export async function readLogFiles(
  names: string[],
  catalog: Catalog,
): Promise<{ files: LogFile[]; problems: string[] }> {
  const runs = holdsArtifacts(names) || names.length > MAX_SEPARATE_LOGS ? [names] : names.map((name) => [name]);
  const files: LogFile[] = [];
  const problems: string[] = [];
  for (const run of runs) {
    try {
      const diagnosis = await diagnoseIncident(pathsSource(run), catalog);
      const name = run.length === 1 ? run.join() : `${run.length} files`;
      files.push({ name: leadOf(diagnosis)?.evidence.file ?? name, diagnosis });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message);
    }
  }
  if (files.length === 0) throw new InputError(`log-files: ${problems.slice(0, 3).join('; ')}`);
  return { files, problems };
}
