import type { Entry } from './entry.js';
import { type Listing, listingOf } from './listing.js';

/** Entries as the bundles carry them. Both parts are ASCII, which Node reads and parses about twice as fast. */
export interface Packed {
  /** A JSON array with a row for each entry. */
  index: Buffer;
  /** The entries as JSON Lines, in the same order. */
  lines: Buffer;
}

/** Their names, beside the bundles. */
export const PACKED_FILES = { index: 'catalog-index.json', lines: 'catalog.jsonl' };

/** `size` is that of the entry's line, in bytes. */
type Row = Omit<Listing, 'open'> & { size: number };

/** Throws for a regular expression, which is compiled and would not survive the trip through JSON. */
export function pack(entries: readonly Entry[]): Packed {
  const rows: string[] = [];
  const lines: string[] = [];
  for (const entry of entries) {
    const { slug, recoveredBy, anchors } = listingOf(entry);
    if (!anchors) throw new Error(`${entry.origin}: a built-in entry's messages must be format strings`);
    const line = `${asciiJson(entry)}\n`;
    rows.push(asciiJson({ slug, recoveredBy, anchors, size: line.length } satisfies Row));
    lines.push(line);
  }
  return { index: Buffer.from(`[\n${rows.join(',\n')}\n]\n`), lines: Buffer.from(lines.join('')) };
}

export function unpack({ index, lines }: Packed): Listing[] {
  let end = 0;
  return (JSON.parse(index.toString('latin1')) as Row[]).map(({ slug, recoveredBy, anchors, size }) => {
    const start = end;
    end += size;
    let entry: Entry | undefined;
    const open = (): Entry => (entry ??= JSON.parse(lines.toString('latin1', start, start + size)) as Entry);
    return { slug, recoveredBy, anchors, open };
  });
}

function asciiJson(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\u0080-\uffff]/g, escape);
}
