import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { normalizeText } from '../../src/text/normalize.js';

test.each([
  ['CRLF', 'a\r\nb\r\n', 'a\nb\n'],
  ['a lone CR', 'a\rb\r', 'a\nb\n'],
  ["a terminal's CR before CRLF", 'a\r\r\nb', 'a\nb'],
  ['byte-order marks anywhere', '\ufeffa\n\ufeffb', 'a\nb'],
  ['colour codes within a word', 'err\x1b[1;31mor\x1b[0m:\x1b[K x\x1b(B', 'error: x'],
  ['colour codes spelled with a caret', '^[[31merror^[[0m', 'error'],
  ['a terminal hyperlink', '\x1b]8;;https://example.com\x07link\x1b]8;;\x1b\\', 'link'],
  ['smart quotes', '“a” ‘b’', `"a" 'b'`],
  ['no-break and zero-width spaces', 'a\u00a0b\u202fc\u200bd', 'a b cd'],
])('undoes %s', (_, typed, clean) => {
  expect(normalizeText(typed)).toBe(clean);
});

test('leaves a regular expression that starts with a class, and other non-ASCII text', () => {
  const text = '^[a-z]+ ^[^_]x … café ⚙️ 日本語';
  expect(normalizeText(text)).toBe(text);
});

test('gives the same text wherever colour codes are put in', () => {
  const pieces = fc.array(fc.tuple(fc.stringMatching(/^[\w :"é\n]{0,8}$/), fc.constantFrom('', '\x1b[0m', '^[[1;32m')));
  fc.assert(
    fc.property(pieces, (pairs) => normalizeText(pairs.flat().join('')) === pairs.map(([text]) => text).join('')),
    { seed: 1 },
  );
});
