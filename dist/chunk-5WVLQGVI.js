import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/text/normalize.ts
var [NUL, BELL, LF, CR, ESC, SPACE, QUOTE, APOSTROPHE] = [0, 7, 10, 13, 27, 32, 34, 39];
var [LEFT_BRACKET, RIGHT_BRACKET, CARET] = [91, 93, 94];
var MAX_ESCAPE_BYTES = 64;
var MAX_HYPERLINK_BYTES = 512;
var DROP_ONE = { length: 1 };
var PUNCTUATION = /* @__PURE__ */ new Map([
  [135, { length: 3, into: SPACE }],
  // figure space
  [139, { length: 3 }],
  // zero-width space
  [152, { length: 3, into: APOSTROPHE }],
  [153, { length: 3, into: APOSTROPHE }],
  [156, { length: 3, into: QUOTE }],
  [157, { length: 3, into: QUOTE }],
  [158, { length: 3, into: QUOTE }],
  [175, { length: 3, into: SPACE }]
  // narrow no-break space
]);
var lineEnd = (bytes, at) => {
  if (bytes[at + 1] === LF) return DROP_ONE;
  return bytes[at + 1] === CR && bytes[at + 2] === LF ? { length: 2 } : { length: 1, into: LF };
};
var colourCode = (bytes, at) => ({ length: 1 + escapeLength(bytes, at + 1) });
var spelledColourCode = (bytes, at) => {
  const length = bytes[at + 1] === LEFT_BRACKET ? controlSequenceLength(bytes, at + 2) : 0;
  return length > 0 ? { length: 2 + length } : null;
};
var noBreakSpace = (bytes, at) => bytes[at + 1] === 160 ? { length: 2, into: SPACE } : null;
var typography = (bytes, at) => bytes[at + 1] === 128 ? PUNCTUATION.get(bytes[at + 2]) ?? null : null;
var byteOrderMark = (bytes, at) => bytes[at + 1] === 187 && bytes[at + 2] === 191 ? { length: 3 } : null;
var RULES = [
  [NUL, () => DROP_ONE],
  [239, byteOrderMark],
  [194, noBreakSpace],
  [226, typography],
  [ESC, colourCode],
  [CARET, spelledColourCode],
  [CR, lineEnd]
];
function normalizeBytes(bytes) {
  return RULES.reduce((rest, [firstByte, rule]) => applyRule(rest, firstByte, rule), bytes);
}
function normalizeText(text) {
  return normalizeBytes(Buffer.from(text)).toString();
}
function applyRule(bytes, firstByte, rule) {
  let kept = 0;
  let pending = 0;
  let at = bytes.indexOf(firstByte);
  while (at >= 0) {
    const edit = rule(bytes, at);
    if (edit) {
      if (at > pending && kept < pending) bytes.copyWithin(kept, pending, at);
      kept += at - pending;
      if (edit.into !== void 0) bytes[kept++] = edit.into;
      pending = at + edit.length;
    }
    at += edit?.length ?? 1;
    if (bytes[at] !== firstByte) at = bytes.indexOf(firstByte, at);
  }
  if (pending === 0) return bytes;
  bytes.copyWithin(kept, pending);
  return bytes.subarray(0, kept + bytes.length - pending);
}
function escapeLength(bytes, at) {
  if (bytes[at] === RIGHT_BRACKET) return hyperlinkLength(bytes, at);
  return bytes[at] === 40 && bytes[at + 1] === 66 ? 2 : controlSequenceLength(bytes, at);
}
function controlSequenceLength(bytes, at) {
  if (bytes[at] !== LEFT_BRACKET) return 0;
  for (let length = 1; length < MAX_ESCAPE_BYTES; length++) {
    const byte = bytes[at + length] ?? 0;
    if (byte >= 64 && byte <= 126) return length + 1;
    if (byte < 48 || byte > 63) return 0;
  }
  return 0;
}
function hyperlinkLength(bytes, at) {
  for (let length = 1; length < MAX_HYPERLINK_BYTES; length++) {
    const byte = bytes[at + length] ?? LF;
    if (byte === BELL) return length + 1;
    if (byte === ESC) return bytes[at + length + 1] === 92 ? length + 2 : 0;
    if (byte < SPACE) return 0;
  }
  return 0;
}

export {
  normalizeBytes,
  normalizeText
};
