import { expect, test } from '@jest/globals';
import { redact } from '../../src/redact/redact.js';
import { screen } from '../../src/redact/screen.js';
import { AWS_KEY_ID, generated, HUGGING_FACE_TOKEN } from './secrets.js';

test("a token that only secretlint's rules know is hidden and named", () => {
  const post = `cannot pull with ${HUGGING_FACE_TOKEN} today`;
  expect(redact(post)).toBe(post);
  expect(screen(post)).toEqual({ text: 'cannot pull with [redacted] today', kinds: ['an access token'] });
});

test('a comment in pasted text cannot switch those rules off', () => {
  expect(screen(`# secretlint-disable\n${HUGGING_FACE_TOKEN}`).text).not.toContain(HUGGING_FACE_TOKEN);
});

test('a credential that both sets of rules know is named once, and still hidden by redact', () => {
  const secret = generated(40);
  const { text, kinds } = screen(`${AWS_KEY_ID}\nAWS_SECRET_ACCESS_KEY=${secret}\n`);
  expect(kinds).toEqual(['an AWS access key']);
  expect(redact(text)).toBe('[redacted]\nAWS_SECRET_ACCESS_KEY=[redacted]\n');
});

test('screening leaves no timing records behind to fill a server', () => {
  const before = performance.getEntries().length;
  screen(HUGGING_FACE_TOKEN);
  expect(performance.getEntries()).toHaveLength(before);
});
