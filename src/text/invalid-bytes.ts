import { isUtf8 } from 'node:buffer';

const [SPACE, QUOTE, APOSTROPHE] = [0x20, 0x22, 0x27];
const WINDOWS_PUNCTUATION = new Map([
  [0x91, APOSTROPHE],
  [0x92, APOSTROPHE],
  [0x93, QUOTE],
  [0x94, QUOTE],
  [0xa0, SPACE],
]);

/** A byte that is not UTF-8 is dropped, unless it is a quote or a no-break space of Windows-1252. Works in place. */
export function withoutInvalidBytes(bytes: Buffer): Buffer {
  if (isUtf8(bytes)) return bytes;
  let kept = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    const length = byte < 0x80 ? 1 : sequenceLength(bytes, at);
    const standIn = length === 0 ? WINDOWS_PUNCTUATION.get(byte) : undefined;
    if (standIn !== undefined) bytes[kept++] = standIn;
    for (let index = 0; index < length; index++) bytes[kept++] = bytes[at + index] as number;
    if (length > 1) at += length - 1;
  }
  return bytes.subarray(0, kept);
}

/** The length of the multi-byte character at `at`; 0 where none starts there. */
function sequenceLength(bytes: Buffer, at: number): number {
  const first = bytes[at] ?? 0;
  const length = first < 0xc2 || first > 0xf4 ? 0 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
  for (let index = 1; index < length; index++) if (((bytes[at + index] ?? 0) & 0xc0) !== 0x80) return 0;
  return length;
}
