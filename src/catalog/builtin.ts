import { fileURLToPath } from 'node:url';
import type { Entry } from './entry.js';
import { readEntries } from './files.js';

export const BUILTIN_FOLDER = fileURLToPath(new URL('../../catalog', import.meta.url));

let entries: Entry[] | undefined;

/** The entries of catalog/. scripts/bundle.ts replaces this module with one that reads them as JSON. */
export function builtinEntries(): Entry[] {
  return (entries ??= readEntries([BUILTIN_FOLDER]).entries.map((entry) => ({
    ...entry,
    origin: entry.origin.replace(BUILTIN_FOLDER, 'catalog').replaceAll('\\', '/'),
  })));
}
