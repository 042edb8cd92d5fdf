import { describe, expect, test } from '@jest/globals';
import { parseIssueFile } from '../../src/issue/file.js';
import { reporterTexts } from '../../src/issue/thread.js';
import { InputError } from '../../src/report/input-error.js';

const parseJson = (value) => parseIssueFile(JSON.stringify(value), 'issue.json');

describe('a text file', () => {
  test('has its title on the first line', () => {
    const thread = parseIssueFile('\n# Nodes do not join\n\nThe body.\n', 'issue.md');
    expect(thread).toMatchObject({ title: 'Nodes do not join', author: null, body: 'The body.', comments: [] });
  });

  test.each(['[OpenStack] No bastion', '{{ .name }} is not replaced'])('may have the title %s', (title) => {
    expect(parseIssueFile(`${title}\nBody`, 'issue.md').title).toBe(title);
  });

  test('reads the same with a byte-order mark, CRLF and quote marks', () => {
    expect(parseIssueFile('\uFEFF> # Title\r\n>\r\n> Body\r\n', 'a.md')).toEqual(
      parseIssueFile('# Title\n\nBody', 'a.md'),
    );
  });
});

describe('a saved thread', () => {
  const posts = (text) => {
    const { author, body, comments } = parseIssueFile(text, 'thread.txt');
    return [[author, body], ...comments.map((comment) => [comment.author, comment.body])];
  };

  test('starts a post at each login in brackets', () => {
    const text = 'Title\n\n[ann]\n\nFirst\n\n[bob]\nSecond\n[ann]\nThird\n[stale[bot]]\nFourth';
    const thread = parseIssueFile(text, 'thread.txt');
    expect(reporterTexts(thread)).toEqual(['First', 'Third']);
    expect(thread.comments.map(({ isBot }) => isBot)).toEqual([false, false, true]);
  });

  test('keeps the sections of a pasted configuration file in their post', () => {
    const body = '```\n[settings]\n```\n[Service]\nType=notify';
    expect(posts(`Title\n[ann]\n${body}\n[bob]\nReply`)).toEqual([
      ['ann', body],
      ['bob', 'Reply'],
    ]);
  });

  test('goes on after a fence that was left open', () => {
    expect(posts('Title\n[ann]\n```\nlog\n[bob]\nReply').map(([author]) => author)).toEqual(['ann', 'bob']);
  });

  test('is not made of an ordinary issue by a word in brackets', () => {
    expect(posts('Title\nMy user data:\n[settings]\nqps = 20')).toHaveLength(1);
  });
});

describe('JSON', () => {
  const expected = { title: 'T', body: 'B', author: 'ann', labels: ['kind/bug'] };
  const rest = { title: 'T', body: 'B', user: { login: 'ann' }, author_association: 'MEMBER', comments: 3 };
  const labels = [{ name: 'kind/bug' }];

  test('of gh is read with its comments', () => {
    const comments = [{ author: { login: 'bob' }, authorAssociation: 'OWNER', body: 'C' }];
    expect(parseJson({ title: 'T', body: 'B', author: { login: 'ann' }, labels, comments })).toMatchObject({
      ...expected,
      comments: [{ author: 'bob', authorAssociation: 'OWNER', isBot: false, body: 'C' }],
    });
  });

  test('of the REST API has only a count of comments', () => {
    expect(parseJson({ ...rest, labels })).toEqual({ ...expected, authorAssociation: 'MEMBER', comments: [] });
  });

  test('of a webhook holds the issue and the comment that it announces', () => {
    const comment = { user: { login: 'helper', type: 'Bot' }, body: 'C' };
    expect(parseJson({ action: 'created', issue: { ...rest, labels }, comment })).toMatchObject({
      ...expected,
      comments: [{ author: 'helper', isBot: true }],
    });
  });

  test('may have a null body, and smart quotes inside its strings', () => {
    expect(parseJson({ title: '“etcd” not found', body: null })).toMatchObject({ title: '“etcd” not found', body: '' });
  });

  test('may be inside a fence', () => {
    expect(parseIssueFile('```json\n{"title": "T"}\n```\n', 'standard input').title).toBe('T');
  });

  test("does not give one deleted account's comments to another", () => {
    const ghost = { login: 'ghost' };
    const thread = parseJson({ title: 'T', body: 'B', author: ghost, comments: [{ author: ghost, body: 'C' }] });
    expect(reporterTexts(thread)).toEqual(['B']);
  });
});

test.each([
  ['an empty file', ' \n', /^in\.json is empty/],
  ['JSON that is cut short', '{"title": "T", "bo', /^in\.json: not valid JSON: .+$/],
  ['a .json file that starts with a comment', '// saved\n{"title": "T"}', /not valid JSON/],
  ['JSON of something else', '{"name": "x"}', /not an issue/],
  ['a list of issues', '[{"title": "a"}, {"title": "b"}]', /list of 2 items/],
  ['a body that is no text', '{"title": "T", "body": 5}', /"body" must be text/],
  ['a file past the limit', 'a'.repeat(8_388_609), /more than 8,388,608 characters/],
  ['too many comments', JSON.stringify({ title: 'T', comments: Array(10_001).fill({}) }), /more than 10,000 comments/],
])('%s is refused in one line that names the cause', (_, text, message) => {
  expect(() => parseIssueFile(text, 'in.json')).toThrow(InputError);
  expect(() => parseIssueFile(text, 'in.json')).toThrow(message);
});
