import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Catalog } from '../../src/catalog/catalog.js';
import { parseEntries } from '../../src/catalog/parse.js';

const RECORD = {
  id: 'abc',
  schemaVersion: 2,
  slug: 'no-widget',
  errorMessage: 'no widget for id: %s',
  messagePattern: 'no widget for id: (.+?)',
  documentation: 'The pool is empty.',
  commonSituations: 'A leak.',
  solutions: ['Wait.'],
  exampleFix: null,
};
const OTHER = { ...RECORD, slug: 'other' };
const json = JSON.stringify;
const YAML = 'slug: a\nerrorMessage: no widget\ndocumentation: Text.\n';

test.each([
  ['bare', json(RECORD, null, 2), 1],
  ['wrapped', json({ record: RECORD, datasetVersion: 'x' }), 1],
  ['an array', json([RECORD, { record: OTHER }]), 2],
  ['JSON Lines', `${json({ record: RECORD })}\r\n\r\n${json(OTHER)}\r\n`, 2],
  ['typed with smart quotes', json(RECORD).replace(/"([^"]*)"/g, '“$1”'), 1],
])('reads outside records, %s', (_, text, count) => {
  const { entries, problems } = parseEntries(text, 'a.json');
  expect(problems).toEqual([]);
  expect(entries).toHaveLength(count);
  expect(entries[0]).toMatchObject({
    title: 'No widget for id',
    role: 'cause',
    commonSituations: [{ text: 'A leak.' }],
  });
});

test('a lazy wildcard at the end of a pattern captures the whole word', () => {
  const { entries } = parseEntries(json({ ...RECORD, errorMessage: null }), 'a.json');
  expect(new Catalog(entries).match('no widget for id: w-12345')[0].captures).toEqual({ 1: 'w-12345' });
});

test.each([
  [`${YAML}solution: Wait.`, 'a.yaml:4: solution: unknown field'],
  [`${YAML}solutions:\n  - text: Go.\n    where: home`, /^a\.yaml:6: solutions\.0\.where: .*"ci"/],
  [`${YAML}formatVersion: 2`, 'a.yaml:4: formatVersion: this release reads format version 1 only'],
  [`${YAML}versions: recent`, /^a\.yaml:4: versions: expected comparisons/],
  [`${YAML}links: ['javascript:alert(1)']`, /^a\.yaml:4: links\.0\.url: expected an http/],
  ['slug: a\nerrorMessage: no widget', 'a.yaml:1: documentation: this field is required'],
  ['slug: a\ndocumentation: Text.', /errorMessage: this field or messagePattern is required/],
  [YAML.replace('no widget', '"%s: %v"'), /^a\.yaml:2: errorMessage: .* needs 5 literal characters/],
  [YAML.replace('errorMessage: no widget', 'messagePattern: (?<=a)b\\1'), /^a\.yaml:2: messagePattern: not usable/],
  ['just words', 'a.yaml:1: expected an entry with fields such as slug'],
  ['', 'a.yaml: holds no entry'],
])('names the line and the cause of an invalid entry (%#)', (text, problem) => {
  expect(parseEntries(text, 'a.yaml')).toEqual({ entries: [], problems: [expect.stringMatching(problem)] });
});

test.each([
  ['a.yaml', `${YAML}---\nslug: broken\n`, /^a\.yaml:5: /],
  ['a.jsonl', `{"slug": \n${json(RECORD)}\n`, /^a\.jsonl:1: not valid JSON/],
  ['a.json', json([{ slug: 'broken' }, RECORD]), /^a\.json: record 1: /],
])('one invalid entry in %s spares the rest', (name, text, problem) => {
  const { entries, problems } = parseEntries(text, name);
  expect([entries.length, problems]).toEqual([1, [expect.stringMatching(problem)]]);
});

test('any text gives entries or problems, and never throws', () => {
  const field = fc.constantFrom(
    'slug',
    'errorMessage',
    'messagePattern',
    'documentation',
    'solutions',
    'toString',
    '__proto__',
  );
  const records = fc.dictionary(field, fc.jsonValue({ maxDepth: 2 })).map((fields) => json({ ...RECORD, ...fields }));
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: 'binary' }), fc.json(), records),
      fc.constantFrom('a.json', 'a.yaml'),
      (text, name) => {
        const { entries, problems } = parseEntries(text, name);
        expect(entries.length + problems.length).toBeGreaterThan(0);
        new Catalog(entries).match(text);
      },
    ),
    { seed: 4, numRuns: 400 },
  );
});

test('JSON Lines are read out of a Markdown fence', () => {
  const text = ['```jsonl', json(RECORD), json({ ...RECORD, slug: 'other' }), '```'].join('\r\n');
  expect(parseEntries(text, 'a.jsonl')).toMatchObject({ entries: { length: 2 }, problems: [] });
});
