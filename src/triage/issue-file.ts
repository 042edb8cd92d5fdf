import { diagnoseIssue } from '../analyze/issue.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Config } from '../config/schema.js';
import { parseIssueFile } from '../issue/file.js';
import type { Diagnosis } from '../report/report.js';
import { screenThread } from './issues/credentials.js';

/** Diagnoses a saved issue as the bot would, but for the steps that need GitHub. */
export function diagnoseIssueFile(text: string, name: string, catalog: Catalog, config: Config): Diagnosis {
  const { thread, notes } = screenThread(parseIssueFile(text, name));
  const diagnosis = diagnoseIssue(thread, catalog, config);
  return { ...diagnosis, notes: [...notes, ...diagnosis.notes] };
}
