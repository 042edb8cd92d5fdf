import { readFileSync } from 'node:fs';
import type { Listing } from './listing.js';
import { PACKED_FILES, unpack } from './packed.js';

let listings: Listing[] | undefined;

/** Stands in for builtin.ts in the bundles: parsing the catalog's YAML would take longer than scanning a small log. */
export function builtinListings(): Listing[] {
  const read = (name: string): Buffer => readFileSync(new URL(name, import.meta.url));
  return (listings ??= unpack({ index: read(PACKED_FILES.index), lines: read(PACKED_FILES.lines) }));
}
