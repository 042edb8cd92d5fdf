import { InputError } from '../report/input-error.js';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** How much of a file is looked at to tell what it is. */
export const SNIFF_BYTES = 4096;

/** A text may expand to 200 times its compressed size, plus an allowance for small and very repetitive files. */
export const MAX_EXPANSION = 200;
export const EXPANSION_ALLOWANCE = 256 * 2 ** 20;

/** Bell, backspace, tab, line feed, vertical tab, form feed, carriage return and escape. */
const CONTROLS_IN_TEXT = new Set([7, 8, 9, 10, 11, 12, 13, 27]);

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

/** The encoding of a file that starts with these bytes. Throws for a file that is not text. */
export function encodingOf(start: Uint8Array, name: string): Encoding {
  const head = start.subarray(0, SNIFF_BYTES);
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  if (isWideAscii(head, 1)) return 'utf-16le';
  if (isWideAscii(head, 0)) return 'utf-16be';
  if (isZip(head)) throw new InputError(`${name}: this is a zip archive; unpack it and name a file inside`);
  if (isBinary(head)) throw new InputError(`${name}: this is a binary file, not text`);
  return 'utf-8';
}

/** UTF-16 with no byte-order mark shows as printable bytes with a zero on one side. */
function isWideAscii(head: Uint8Array, zeroSide: 0 | 1): boolean {
  let wide = 0;
  for (let at = 0; at + 1 < head.length; at += 2) {
    if (head[at + zeroSide] === 0 && (head[at + 1 - zeroSide] ?? 0) >= 9) wide++;
  }
  return wide >= 4 && wide > head.length * 0.4;
}

function isZip(head: Uint8Array): boolean {
  return head[0] === 0x50 && head[1] === 0x4b && head[2] === 3 && head[3] === 4;
}

/** Real logs hold the odd stray byte; compressed or compiled data is a tenth control codes or more. */
function isBinary(head: Uint8Array): boolean {
  const controls = head.filter((byte) => byte < 0x20 && !CONTROLS_IN_TEXT.has(byte)).length;
  return controls > Math.max(2, head.length * 0.04);
}
