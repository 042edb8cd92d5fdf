const [NUL, BELL, LF, CR, ESC, SPACE, QUOTE, APOSTROPHE] = [0, 7, 0x0a, 0x0d, 0x1b, 0x20, 0x22, 0x27];
const [LEFT_BRACKET, RIGHT_BRACKET, CARET] = [0x5b, 0x5d, 0x5e];
const MAX_ESCAPE_BYTES = 64;
const MAX_HYPERLINK_BYTES = 512;

/** `length` bytes become the one byte `into`, or nothing. */
interface Edit {
  length: number;
  into?: number;
}

/** Looks at the bytes from `at`, where the rule's first byte stands. */
type ByteRule = (bytes: Buffer, at: number) => Edit | null;

const DROP_ONE: Edit = { length: 1 };

/** By the last byte of U+2000 to U+203F. */
const PUNCTUATION = new Map<number | undefined, Edit>([
  [0x87, { length: 3, into: SPACE }], // figure space
  [0x8b, { length: 3 }], // zero-width space
  [0x98, { length: 3, into: APOSTROPHE }],
  [0x99, { length: 3, into: APOSTROPHE }],
  [0x9c, { length: 3, into: QUOTE }],
  [0x9d, { length: 3, into: QUOTE }],
  [0x9e, { length: 3, into: QUOTE }],
  [0xaf, { length: 3, into: SPACE }], // narrow no-break space
]);

const lineEnd: ByteRule = (bytes, at) => {
  if (bytes[at + 1] === LF) return DROP_ONE;
  // A terminal adds its own CR to a CRLF.
  return bytes[at + 1] === CR && bytes[at + 2] === LF ? { length: 2 } : { length: 1, into: LF };
};
const colourCode: ByteRule = (bytes, at) => ({ length: 1 + escapeLength(bytes, at + 1) });
const spelledColourCode: ByteRule = (bytes, at) => {
  const length = bytes[at + 1] === LEFT_BRACKET ? controlSequenceLength(bytes, at + 2) : 0;
  return length > 0 ? { length: 2 + length } : null;
};
const noBreakSpace: ByteRule = (bytes, at) => (bytes[at + 1] === 0xa0 ? { length: 2, into: SPACE } : null);
const typography: ByteRule = (bytes, at) => (bytes[at + 1] === 0x80 ? (PUNCTUATION.get(bytes[at + 2]) ?? null) : null);
const byteOrderMark: ByteRule = (bytes, at) =>
  bytes[at + 1] === 0xbb && bytes[at + 2] === 0xbf ? { length: 3 } : null;

const RULES: [firstByte: number, ByteRule][] = [
  [NUL, () => DROP_ONE],
  [0xef, byteOrderMark],
  [0xc2, noBreakSpace],
  [0xe2, typography],
  [ESC, colourCode],
  [CARET, spelledColourCode],
  [CR, lineEnd],
];

/**
 * Undoes what terminals, editors and Windows do to text: line ends, byte-order marks, colour codes (real or spelled
 * `^[`), smart quotes and no-break spaces. Works in place on UTF-8, and returns the part that is still in use.
 */
export function normalizeBytes(bytes: Buffer): Buffer {
  return RULES.reduce((rest, [firstByte, rule]) => applyRule(rest, firstByte, rule), bytes);
}

export function normalizeText(text: string): string {
  return normalizeBytes(Buffer.from(text)).toString();
}

/** One native search for each rule is several times faster than one loop over the bytes for all of them. */
function applyRule(bytes: Buffer, firstByte: number, rule: ByteRule): Buffer {
  let kept = 0;
  let pending = 0;
  let at = bytes.indexOf(firstByte);
  while (at >= 0) {
    const edit = rule(bytes, at);
    if (edit) {
      if (at > pending && kept < pending) bytes.copyWithin(kept, pending, at);
      kept += at - pending;
      if (edit.into !== undefined) bytes[kept++] = edit.into;
      pending = at + edit.length;
    }
    at += edit?.length ?? 1;
    if (bytes[at] !== firstByte) at = bytes.indexOf(firstByte, at);
  }
  if (pending === 0) return bytes;
  bytes.copyWithin(kept, pending);
  return bytes.subarray(0, kept + bytes.length - pending);
}

/** The length of what follows ESC: a colour or cursor code, a terminal hyperlink, or `(B` from `tput sgr0`. */
function escapeLength(bytes: Buffer, at: number): number {
  if (bytes[at] === RIGHT_BRACKET) return hyperlinkLength(bytes, at);
  return bytes[at] === 0x28 && bytes[at + 1] === 0x42 ? 2 : controlSequenceLength(bytes, at);
}

/** The length of `[1;31m` or the like at `at`; 0 where there is none. */
function controlSequenceLength(bytes: Buffer, at: number): number {
  if (bytes[at] !== LEFT_BRACKET) return 0;
  for (let length = 1; length < MAX_ESCAPE_BYTES; length++) {
    const byte = bytes[at + length] ?? 0;
    if (byte >= 0x40 && byte <= 0x7e) return length + 1;
    if (byte < 0x30 || byte > 0x3f) return 0;
  }
  return 0;
}

function hyperlinkLength(bytes: Buffer, at: number): number {
  for (let length = 1; length < MAX_HYPERLINK_BYTES; length++) {
    const byte = bytes[at + length] ?? LF;
    if (byte === BELL) return length + 1;
    if (byte === ESC) return bytes[at + length + 1] === 0x5c ? length + 2 : 0;
    if (byte < SPACE) return 0;
  }
  return 0;
}
