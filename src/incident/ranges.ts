import type { ReadingBudget } from './budget.js';
import type { Ranges } from './source.js';

const CHUNK_BYTES = 2 ** 18;

export function rangesInMemory(bytes: Uint8Array): Ranges {
  // zip.js reads numbers through `buffer`, from its start, so a view will not do.
  const copy = (offset: number, length: number) => new Uint8Array(bytes.subarray(offset, offset + length));
  return { size: bytes.length, read: (offset, length) => Promise.resolve(copy(offset, length)) };
}

/** Keeps a stream in memory, since nothing is ever written to disk. A known `size` lets too much be refused unread. */
export async function hold(
  chunks: AsyncIterable<Uint8Array>,
  size: number | null,
  budget: ReadingBudget,
): Promise<Ranges> {
  if (size !== null && size > budget.roomInMemory) budget.spendMemory(size);
  // Pages that are never written cost nothing, whereas joining chunks at the end would need twice the room.
  let bytes = Buffer.allocUnsafeSlow(size ?? budget.roomInMemory);
  let length = 0;
  for await (const chunk of chunks) {
    budget.spendMemory(chunk.length);
    if (length + chunk.length > bytes.length) bytes = Buffer.concat([bytes], 2 * (length + chunk.length));
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return rangesInMemory(bytes.subarray(0, length));
}

export async function* streamRange(ranges: Ranges, start = 0, end = ranges.size): AsyncGenerator<Uint8Array> {
  for (let offset = start; offset < end; offset += CHUNK_BYTES) {
    yield await ranges.read(offset, Math.min(CHUNK_BYTES, end - offset));
  }
}
