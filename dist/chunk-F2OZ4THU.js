import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/incident/ranges.ts
var CHUNK_BYTES = 2 ** 18;
function rangesInMemory(bytes) {
  const copy = (offset, length) => new Uint8Array(bytes.subarray(offset, offset + length));
  return { size: bytes.length, read: (offset, length) => Promise.resolve(copy(offset, length)) };
}
async function hold(chunks, size, budget) {
  if (size !== null && size > budget.roomInMemory) budget.spendMemory(size);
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
async function* streamRange(ranges, start = 0, end = ranges.size) {
  for (let offset = start; offset < end; offset += CHUNK_BYTES) {
    yield await ranges.read(offset, Math.min(CHUNK_BYTES, end - offset));
  }
}

export {
  rangesInMemory,
  hold,
  streamRange
};
