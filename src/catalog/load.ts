import { InputError } from '../report/input-error.js';
import { type Catalog, catalogOf } from './catalog.js';
import type { Entry } from './entry.js';

/** The built-in catalog with the entries in these files and folders. */
export async function loadCatalog(paths: readonly string[] = [], disable: readonly string[] = []): Promise<Catalog> {
  return catalogOf(await loadEntries(paths), disable);
}

/** Throws an InputError for an invalid entry. The parsers are loaded only when there is something to parse. */
export async function loadEntries(paths: readonly string[]): Promise<Entry[]> {
  if (paths.length === 0) return [];
  const { readEntries } = await import('./files.js');
  const { entries, problems } = readEntries(paths);
  const [first, ...others] = problems;
  if (first === undefined) return entries;
  throw new InputError(others.length > 0 ? `${first} (and ${others.length} more; see \`catalog check\`)` : first);
}
