import { fileURLToPath } from 'node:url';
import type { Entry } from './entry.js';
import { readEntries } from './files.js';

const FOLDER = fileURLToPath(new URL('../../catalog', import.meta.url));

let entries: Entry[] | undefined;

/** The entries of catalog/. scripts/bundle.ts replaces this module with one that reads them as JSON. */
export function builtinEntries(): Entry[] {
  return (entries ??= readEntries([FOLDER]).entries.map((entry) => ({
    ...entry,
    origin: entry.origin.replace(FOLDER, 'catalog').replaceAll('\\', '/'),
  })));
}
