import { expect, test } from '@jest/globals';
import { areSpecific, plainPhrases, searchTerms } from '../../../src/triage/issues/error-phrases.js';

test('names, ids and addresses end a phrase, while an identifier is part of one', () => {
  const message = 'Error: bucket "a b" in us-east-1 (KOPS_STATE_STORE) isn\'t readable from 192.0.2.1';
  expect(plainPhrases(message)).toEqual(['error bucket', 'in', "kops_state_store isn't readable from"]);
});

test.each([
  ['dial tcp 192.0.2.1:443: connect: connection refused', false],
  ['error running command: context deadline exceeded', false],
  ['error: launch template exceeds userdata quota', true],
])('%j is specific: %s', (message, specific) => {
  expect(areSpecific(plainPhrases(message))).toBe(specific);
});

test("the terms of a long message are whole words and fit GitHub's query", () => {
  const terms = searchTerms(plainPhrases(`${'unmistakable '.repeat(20)} 1 `.repeat(5)));
  expect(terms.join(' ').length).toBeLessThanOrEqual(256);
  expect(new Set(terms.join(' ').split(' '))).toEqual(new Set(['unmistakable']));
});
