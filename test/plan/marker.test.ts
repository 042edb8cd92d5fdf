import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import * as z from 'zod';
import { hasMarker, readMarker, withMarker } from '../../src/plan/marker.js';

const schema = z.object({ text: z.string() });

test('any data comes back from a marker that stays one line and one HTML comment', () => {
  const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: fc.constantFrom(...'->!<\n@') }));
  const property = fc.property(text, (text) => {
    const body = withMarker('issue', { text }, 'Hello');
    expect(body).toMatch(/^<!-- [^\n>]+ -->\nHello$/);
    expect(readMarker('issue', body, schema)).toEqual({ text });
  });
  fc.assert(property, { seed: 1 });
});

test('a marker counts only as the first line, and only for its kind', () => {
  const body = withMarker('issue', { text: '' }, 'Hello');
  expect(hasMarker('issue', body.replace('\n', '\r\n'))).toBe(true);
  expect(hasMarker('runs', body)).toBe(false);
  for (const before of ['> ', ' ', 'See:\n']) expect(hasMarker('issue', before + body)).toBe(false);
});

test.each(['v2 eyJ0ZXh0IjoiIn0=', 'v1 bm90IGpzb24=', 'v1 e30='])('the marker %s is ours, but tells nothing', (rest) => {
  const body = `<!-- kops-triage:issue:${rest} -->\nHello`;
  expect(hasMarker('issue', body)).toBe(true);
  expect(readMarker('issue', body, schema)).toBeNull();
});

test("a text past GitHub's limit is cut between lines, and says so", () => {
  const body = withMarker('issue', {}, '`@someone`\n'.repeat(10_000));
  expect(body.length).toBeLessThan(65_536);
  expect(body).toMatch(/\n`@someone`\n\n\(Cut to fit\.\)$/);
});
