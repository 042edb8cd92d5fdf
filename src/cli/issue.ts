import { displayName, readTextFile } from '../text/read-file.js';
import { diagnoseIssueFile } from '../triage/issue-file.js';
import type { Options } from './options.js';
import { present } from './present.js';
import { settingsFrom } from './settings.js';

export async function issueCommand(path: string, options: Options): Promise<void> {
  const { config, catalog } = await settingsFrom(options);
  await present(diagnoseIssueFile(await readTextFile(path), displayName(path), catalog, config), config, options);
}
