import { expect, test } from '@jest/globals';
import { Catalog, compileCatalog } from '../../src/catalog/catalog.js';
import { checkEntries } from '../../src/catalog/check.js';
import { readEntries } from '../../src/catalog/files.js';
import { builtinCatalog, catalogWith, entriesOf } from '../support/logs.js';

const outer = { slug: 'outer', errorMessage: 'cannot build %s: ' };
const inner = { slug: 'inner', errorMessage: 'key is missing' };

test.each([
  ['the innermost message', outer, inner, 'inner'],
  ['a cause over a symptom', outer, { ...inner, role: 'symptom' }, 'outer'],
  ['what the other is a symptom of', outer, { ...inner, symptomOf: ['outer'] }, 'outer'],
  ['a particular entry over a generic one', outer, { ...inner, generic: true }, 'outer'],
  ['a harmless wrapper', { ...outer, role: 'harmless' }, inner, 'outer'],
  ['a failure over the harmless line that it quotes', outer, { ...inner, role: 'harmless' }, 'outer'],
  ['the longer message for the same text', { ...outer, errorMessage: 'loader: key is missing' }, inner, 'outer'],
  ['the one that `unless` does not rule out', outer, { ...inner, unless: ['LOADER'] }, 'outer'],
])('on one line, the winner is %s', (_, first, second, winner) => {
  for (const catalog of [catalogWith(first, second), catalogWith(second, first)]) {
    expect(catalog.match('cannot build loader: key is missing')[0].entry.slug).toBe(winner);
  }
});

test("a user's entry wins the text that it shares with a built-in one, and replaces one with its slug", () => {
  const line = 'machine "i-1" has not yet joined cluster';
  const own = entriesOf({ slug: 'mine', errorMessage: 'not yet joined', role: 'symptom' });
  expect(compileCatalog(own).match(line)[0].entry.slug).toBe('mine');
  expect(compileCatalog(entriesOf({ slug: 'nodes-not-joined', errorMessage: 'other words' })).match(line)).toEqual([]);
  expect(compileCatalog([], ['nodes-not-joined']).match(line)).toEqual([]);
});

test('every value of a repeated message is captured', () => {
  const line = ['i-1', 'i-2', 'i-1', 'i-3'].map((id) => `machine "${id}" has not yet joined cluster`).join(', ');
  expect(builtinCatalog().match(line)).toMatchObject([
    { captures: { machine: 'i-1' }, otherCaptures: { machine: ['i-2', 'i-3'] } },
  ]);
});

test.each([
  [[inner, { ...outer, slug: 'inner' }], 'the slug "inner" is also in test.json: record 1'],
  [[inner, { ...inner, slug: 'twin' }], 'the message "key is missing" is also in test.json: record 1'],
  [[inner, { slug: 'long', errorMessage: 'the key is missing', role: 'symptom' }], 'is shadowed by inner'],
  [[{ ...inner, examples: { match: ['key is present'] } }], 'the example "key is present" does not match'],
  [[inner, { ...outer, examples: { match: ['cannot build a: key is missing'] } }], 'is won by inner'],
  [[{ ...inner, examples: { noMatch: ['a key is missing'] } }], 'the noMatch example "a key is missing" matches'],
  [[{ ...inner, symptomOf: ['nothing'] }], 'symptomOf names nothing, which does not exist'],
  [[{ ...inner, solutions: ['Add {key} to {cluster} in ${HOME}.'] }], '{key} is not captured by any message'],
])('the check reports a fault (%#)', (fields, problem) => {
  const entries = entriesOf(...fields);
  expect(checkEntries(entries, new Catalog(entries))).toEqual([expect.stringContaining(problem)]);
});

test('the built-in entries are valid and pass the check', () => {
  expect(readEntries(['catalog']).problems).toEqual([]);
  expect(checkEntries(builtinCatalog().entries, builtinCatalog())).toEqual([]);
});

test('each built-in entry is filed by area and slug, has an example, and has steps unless it is harmless', () => {
  const faulty = builtinCatalog().entries.filter(
    ({ origin, area, slug, examples, role, solutions }) =>
      !origin.startsWith(`catalog/${area}/${slug}.yaml:`) ||
      examples.match.length === 0 ||
      (role !== 'harmless' && solutions.length === 0),
  );
  expect(faulty.map(({ slug }) => slug)).toEqual([]);
});

test('a capture that tells failures apart is kept when an inner message of its entry wins', () => {
  const [match] = builtinCatalog().match('Failed to pull image "a/b:1": rpc error: ErrImagePull');
  expect([match.entry.slug, match.captures]).toEqual(['image-pull-failed', { image: 'a/b:1' }]);
});

test.each([
  ['The runner has received a shutdown signal.', true],
  ['Failed to resolve action download info. Error: Service Unavailable', true],
  ['unexpected response from "https://example.com/kubelet": HTTP 503', true],
  ['Unable to resolve action `example/setup@v99`, unable to find version `v99`', false],
  ['unexpected response from "https://example.com/kubelet": HTTP 404', false],
  ['Failed to pull image "a/b:1": manifest unknown', false],
])('%j is a fault of the infrastructure: %s', (line, infrastructure) => {
  expect(builtinCatalog().match(line)[0].entry.infrastructure).toBe(infrastructure);
});

test.each([
  [{ distinguishedBy: 'pod' }, 'which no message captures'],
  [{ deterministic: true, infrastructure: true }, 'neither infrastructure nor a flake'],
  [{ bug: { fixedIn: ['1.28.2', '1.28.5'] } }, 'two releases of one branch'],
  [{ bug: { introducedIn: '1.29.0', fixedIn: '1.28.5' } }, 'before introducedIn'],
  [{ commonSituations: { text: 'Shown.', when: { shows: 'x' }, alsoExplains: 'none' } }, 'alsoExplains names none'],
])('the check refuses %j', (fields, problem) => {
  const entries = entriesOf({ ...inner, ...fields });
  expect(checkEntries(entries, new Catalog(entries))).toEqual([expect.stringContaining(problem)]);
});

test('an outside record that uses one of our field names in its own sense still loads', () => {
  const [{ bug, when, infrastructure }] = entriesOf({
    ...inner,
    bug: 'JIRA-1',
    when: 'at start',
    infrastructure: 'AWS',
  });
  expect([bug, when, infrastructure]).toEqual([undefined, undefined, false]);
});
