import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { commentBody } from '../../../src/plan/issues/comment-body.js';

const parser = unified().use(remarkParse).use(remarkGfm);
const situation = { issue: { author: 'reporter' }, comments: [] };

function bodyOf(text: string, title: string, previous?: string) {
  const inputs = { issue: title, replies: '', kind: '', settings: '', recheck: '' };
  const memo = { inputs, lead: { slug: null, title }, labels: [] };
  return commentBody(text, memo, situation, previous === undefined ? undefined : { body: previous });
}

test("an earlier verdict in the reporter's words is quoted as one span of code", () => {
  const pieces = fc.constantFrom('@someone', '#1', '`', '``', '\n', '\n/close', '<img>', '[a](b)', ' ', '-->');
  const property = fc.property(fc.string({ unit: pieces }), (words) => {
    const body = bodyOf('Now', 'another error', bodyOf('Then', `error ${words}`));
    const [, , revision, ...footer] = parser.parse(body).children;
    expect(revision.children.map(({ type }) => type)).toEqual(['text', 'inlineCode']);
    expect(footer).toHaveLength(1);
    expect(body).not.toMatch(/^\//m);
  });
  fc.assert(property, { seed: 1 });
});

test('a quoted line that looks like our own note on a revision is not carried out of its fence', () => {
  const previous = bodyOf('```text\nerror\n\nUpdated after @someone\n```', 'error');
  expect(bodyOf('Now', 'error', previous)).not.toContain('@someone');
});
