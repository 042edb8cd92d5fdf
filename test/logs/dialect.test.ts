import { describe, expect, test } from '@jest/globals';
import { builtinEntries } from '../../src/catalog/builtin.js';
import { diagnose, noise } from '../support/logs.js';

const ERROR = 'Error: the flux capacitor of "unit-7" is upside down';

test.each([
  ["a container runtime's prefix", (line) => `2026-01-15T10:00:00.123456789Z stderr F ${line}`],
  ["Docker's JSON", (line) => JSON.stringify({ log: `${line}\n`, stream: 'stderr', time: '2026-01-15T10:00:00Z' })],
  ["the journal's JSON", (line) => JSON.stringify({ __CURSOR: 's=1', PRIORITY: '3', MESSAGE: line })],
  ["Go's JSON", (line) => JSON.stringify({ Time: '2026-01-15T10:00:00Z', Action: 'output', Output: `${line}\n` })],
])('an unknown error is read inside %s', async (_envelope, wrap) => {
  const { lead } = await diagnose([...noise(100), ERROR, ...noise(100)].map(wrap));
  expect(lead.evidence).toMatchObject({ text: ERROR, line: 101 });
});

test('a line that only starts like an envelope stays as it is', async () => {
  const cut = '{"log":"error: the disk of unit-7 is full';
  expect((await diagnose([cut, '##[error]Process completed with exit code 1.'])).lead.evidence.text).toBe(cut);
});

describe.each([
  ['at the last column', /.{1,80}/g],
  ['at a space', /.{1,80}$|.{0,79} |.{80}/g],
])('a message that was folded %s', (_where, piece) => {
  const fold = (text) => text.split('\n').flatMap((line) => line.match(piece) ?? '');
  const slugs = async (lines) => (await diagnose(lines)).findings.map(({ slug }) => slug);

  test('is joined again, and later lines keep their numbers', async () => {
    const long = `Error: ${'the flux capacitor is upside down and '.repeat(5)}smokes`;
    const { lead } = await diagnose(fold(`${'a long line of progress '.repeat(4)}ends\n${long}`));
    expect(lead.evidence).toMatchObject({ text: long, line: 3 });
  });

  test("is known by its entry, for each of the catalog's long examples", async () => {
    const lost = [];
    for (const { slug, examples } of builtinEntries()) {
      for (const example of examples.match.filter(({ length }) => length > 80)) {
        const isKnown = (await slugs([example])).includes(slug);
        if (isKnown && !(await slugs(fold(example))).includes(slug)) lost.push(example);
      }
    }
    expect(lost).toEqual([]);
  });
});
