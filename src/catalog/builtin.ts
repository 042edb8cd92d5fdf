import { fileURLToPath } from 'node:url';
import { readEntries } from './files.js';
import { type Listing, listingOf } from './listing.js';

const FOLDER = fileURLToPath(new URL('../../catalog', import.meta.url));

let listings: Listing[] | undefined;

/** The entries of catalog/. In the bundles, builtin-packed.ts takes this module's place. */
export function builtinListings(): Listing[] {
  listings ??= readEntries([FOLDER]).entries.map((entry) =>
    listingOf({ ...entry, origin: entry.origin.replace(FOLDER, 'catalog').replaceAll('\\', '/') }),
  );
  return listings;
}
