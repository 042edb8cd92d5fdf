import { utf8Stream } from '../text/decode.js';
import { MAX_TEXT_BYTES } from '../text/read-file.js';
import { LimitError } from './budget.js';
import type { RunFile } from './source.js';

/** More than one of a kind means that several runs were named together. */
const MAX_RECORDS = 16;

/** The text of a file of data, such as finished.json, which is read whole. */
export async function readRecord(bytes: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of utf8Stream(bytes, 'a record of the run')) {
    size += chunk.length;
    if (size > MAX_TEXT_BYTES) throw new LimitError('a record of the run is larger than the limit of 32 MiB');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Records only help to choose among the logs, so one that cannot be read counts as absent. */
export async function readRecords<Item>(files: readonly RunFile[], parse: (text: string) => Item[]): Promise<Item[]> {
  const items: Item[][] = [];
  for (const file of files.slice(0, MAX_RECORDS)) items.push(await readRecord(file.open()).then(parse, () => []));
  return items.flat();
}

/** Null for what is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
