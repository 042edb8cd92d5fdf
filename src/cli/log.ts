import { diagnoseLog } from '../analyze/log.js';
import { displayName, readChunks } from '../text/read-file.js';
import type { Options } from './options.js';
import { present } from './present.js';
import { settingsFrom } from './settings.js';

export async function logCommand(path: string, options: Options): Promise<void> {
  const { config, catalog } = await settingsFrom(options);
  await present(await diagnoseLog(readChunks(path), catalog, { name: displayName(path) }), config, options);
}
