import { fileURLToPath } from 'node:url';
import type { Entry } from './entry.js';
import { readEntries } from './files.js';

const FOLDER = fileURLToPath(new URL('../../catalog', import.meta.url));

let entries: Entry[] | undefined;

/** The entries of catalog/. In the bundles, this module is replaced by their JSON, which loads far faster. */
export function builtinEntries(): Entry[] {
  entries ??= readEntries([FOLDER]).entries.map((entry) => ({
    ...entry,
    origin: entry.origin.replace(FOLDER, 'catalog').replaceAll('\\', '/'),
  }));
  return entries;
}
