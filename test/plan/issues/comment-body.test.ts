import { expect, test } from '@jest/globals';
import { commentBody } from '../../../src/plan/issues/comment-body.js';

const situation = { issue: { author: 'reporter' }, comments: [] };

function bodyOf(text: string, title: string, previous?: string) {
  const inputs = { issue: title, replies: '', kind: '', settings: '', recheck: '' };
  const memo = { inputs, lead: { slug: null, title }, labels: [] };
  return commentBody(text, memo, situation, previous === undefined ? undefined : { body: previous });
}

test("an earlier verdict in the reporter's words, which they may have removed, is not published again", () => {
  const body = bodyOf('Now', 'another error', bodyOf('Then', 'cannot reach db.internal.example'));
  expect(body).toContain('Updated after an edit to the issue.');
  expect(body).not.toContain('db.internal');
});

test('such words that release 0.1.0 published go with the next edit', () => {
  const old = bodyOf('Now\n\nUpdated after an edit to the issue. The earlier verdict was: `db.internal`', 'error');
  const body = bodyOf('Now', 'error', old);
  expect(body).toContain('Updated after an edit to the issue.');
  expect(body).not.toContain('db.internal');
});

test('a quoted line that looks like our own note on a revision is not carried out of its fence', () => {
  const previous = bodyOf('```text\nerror\n\nUpdated after @someone\n```', 'error');
  expect(bodyOf('Now', 'error', previous)).not.toContain('@someone');
});
