import { InputError } from '../report/input-error.js';
import { type Catalog, catalogOf } from './catalog.js';

/** The built-in catalog with the entries in these files and folders. Throws an InputError for an invalid entry. */
export async function loadCatalog(paths: readonly string[] = [], disable: readonly string[] = []): Promise<Catalog> {
  if (paths.length === 0) return catalogOf([], disable);
  const { readEntries } = await import('./files.js');
  const { entries, problems } = readEntries(paths);
  const [first, ...others] = problems;
  if (first === undefined) return catalogOf(entries, disable);
  throw new InputError(others.length > 0 ? `${first} (and ${others.length} more; see \`catalog check\`)` : first);
}
