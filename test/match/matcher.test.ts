import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compileFormat } from '../../src/match/format.js';
import { LiteralFinder, toDataView } from '../../src/match/literal-finder.js';
import { Matcher } from '../../src/match/matcher.js';
import { compileRegex, formatOfRegex } from '../../src/match/regex.js';

const textOf = (alphabet, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength });

test('the finder agrees with a case-insensitive includes, at any alignment', () => {
  const scene = fc.array(textOf('abAB :é', 5, 16), { minLength: 1, maxLength: 8 }).chain((literals) => {
    const piece = fc.oneof(fc.constantFrom(...literals), textOf('abAB :é\x1a', 0, 6));
    return fc.tuple(fc.constant(literals), fc.array(piece, { maxLength: 5 }));
  });
  fc.assert(
    fc.property(scene, ([literals, pieces]) => {
      const text = pieces.join('');
      const expected = literals.flatMap((literal, id) =>
        text.toLowerCase().includes(literal.toLowerCase()) ? [id] : [],
      );
      const finder = new LiteralFinder(literals);
      expect(finder.idsIn(text).sort()).toEqual(expected);
      expect(finder.next(toDataView(Buffer.from(text)), 0, Buffer.byteLength(text)) >= 0).toBe(expected.length > 0);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('among thousands of similar literals, each is found and no other', () => {
  const literals = Array.from({ length: 3000 }, (_, id) => `error creating widget ${id} in the pool`);
  const finder = new LiteralFinder(literals);
  expect(literals.map((literal, id) => finder.idsIn(`${' '.repeat(id % 4)}${literal}`))).toEqual(
    literals.map((_, id) => [id]),
  );
});

test('the matcher agrees with one backtracking regular expression for each format', () => {
  const naive = { '%s': '.*', '%v': '.*', '%d': String.raw`\d+`, '%q': String.raw`(?:"[^"]*"|[^\s"]*)` };
  const literal = textOf('abc', 3, 10).map((word) => ` ${word} `);
  const format = fc.tuple(
    literal,
    fc.array(fc.tuple(fc.constantFrom(...Object.keys(naive)), literal), { maxLength: 3 }),
  );
  const scene = fc.array(format, { minLength: 1, maxLength: 5 }).chain((nested) => {
    const formats = nested.map((parts) => parts.flat(2));
    const value = fc.constantFrom('', '7', '42', 'ab', '"a b"', 'a b');
    const printed = formats.map((parts) =>
      fc.tuple(...parts.map((part) => (part in naive ? value : fc.constant(part)))),
    );
    return fc.tuple(fc.constant(formats), fc.array(fc.oneof(...printed), { maxLength: 3 }));
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(scene, ([formats, lines]) => {
      const record = lines.flat().join('');
      const matcher = new Matcher(formats.map((parts, id) => ({ id, pattern: compileFormat(parts.join('')) })));
      const matches = formats.map((parts) =>
        new RegExp(parts.map((part) => naive[part] ?? part).join('')).test(record),
      );
      expect(matcher.match(record).map(({ rule }) => rule.id)).toEqual(matches.flatMap((yes, id) => (yes ? [id] : [])));
      for (const outcome of matches) outcomes.add(outcome);
    }),
    { seed: 3, numRuns: 500 },
  );
  expect(outcomes.size).toBe(2);
});

test.each([
  ['no such key: (.+?)', 'no such key: %s'],
  [String.raw`100% of \(all\) (.*) here\.`, '100%% of (all) %s here.'],
  [String.raw`port \d+ is taken`, null],
  ['left|right', null],
])('the pattern %s stands for the format %s', (pattern, format) => {
  expect(formatOfRegex(pattern)).toBe(format);
});

test.each([
  [String.raw`port \d+ is taken`, [' is taken']],
  ['disks? (?:is|are) full|out of space', [' full', 'out of space']],
  [String.raw`colou?r[|)]\x41mismatch`, ['mismatch']],
  ['(a+)+$', null],
])('every match of %s holds one of %j', (pattern, anchors) => {
  expect(compileRegex(pattern).anchors).toEqual(anchors);
});

test('a pattern that would backtrack for ever runs, until its allowance is spent', () => {
  const matcher = new Matcher([{ pattern: compileRegex('^(a+)+$') }]);
  const allowance = { characters: 250 };
  const found = [`${'a'.repeat(99)}!`, 'a'.repeat(100), 'a'.repeat(100)].map(
    (line) => matcher.match(line, { allowance }).length,
  );
  expect(found).toEqual([0, 1, 0]);
});

test('a record that holds the anchors of very many patterns is charged to the allowance', () => {
  const words = Array.from({ length: 300 }, (_, n) => `widget-${n};`);
  const matcher = new Matcher(words.map((word) => ({ pattern: compileFormat(word) })));
  const allowance = { characters: 0 };
  expect(matcher.match(words.join(' '), { allowance })).toHaveLength(200);
  expect(allowance.characters).toBeLessThan(0);
});
