import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import picocolors from 'picocolors';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import {
  code,
  codeBlock,
  details,
  link,
  list,
  paragraph,
  prose,
  strong,
  table,
  toMarkdown,
} from '../../src/render/markdown.js';
import { toTerminal } from '../../src/render/terminal.js';

const hostile = fc
  .array(
    fc.oneof(
      fc.constantFrom('@octocat', '#12', 'GH-7', 'a/b#3', 'https://example.com', 'www.example.com', 'a@example.com'),
      fc.constantFrom(
        '<img src=x>',
        '</details>',
        '<!--',
        '[a](b)',
        '![a](b)',
        '[^1]',
        '&commat;x',
        '**',
        '_',
        '~~',
        '|',
        '# ',
      ),
      fc.constantFrom(
        '`',
        '```',
        '~~~',
        '\\',
        '\n',
        '\r',
        '\u2028',
        ' ',
        '/close',
        '::error::',
        '##[error]',
        '\x1b[2J',
        '\x9b',
      ),
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    { maxLength: 12 },
  )
  .map((parts) => parts.join(''));

const blocksOf = (a, b) => [
  paragraph(a, code(b), a, prose(b)),
  paragraph(strong('x', code(a), b, 'x'), ' ', link(['x', a], 'https://kops.example/')),
  codeBlock(a),
  ...details(b, [
    list([
      ['x', a],
      ['x', prose(b)],
    ]),
  ]),
];
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

test("users' text stays text in Markdown", () => {
  const parser = unified().use(remarkParse).use(remarkGfm);
  fc.assert(
    fc.property(hostile, hostile, (a, b) => {
      const markdown = toMarkdown(blocksOf(a, b));
      const nodes = nodesOf(parser.parse(markdown));
      const ofType = (type) => nodes.filter((node) => node.type === type);
      const allowed = /^(root|paragraph|text|inlineCode|strong|link|code|html|list|listItem)$/;

      expect(nodes.filter(({ type }) => !allowed.test(type))).toEqual([]);
      expect(ofType('link').map(({ url }) => url)).toEqual(['https://kops.example/']);
      expect([ofType('code').length, ofType('strong').length, ofType('listItem').length]).toEqual([1, 1, 2]);
      expect(
        ofType('html')
          .map(({ value }) => value)
          .join(''),
      ).toMatch(/^<details><summary>[^<>@#&]*<\/summary><\/details>$/);
      expect(
        ofType('text')
          .map(({ value }) => value)
          .join(' '),
      ).not.toMatch(/@|#\d|\bGH-\d|:\/\//);
      expect(markdown).not.toMatch(/^\/|\r/m);
    }),
    { seed: 7, numRuns: 400 },
  );
});

test("users' text stays text in a terminal and on a runner", () => {
  fc.assert(
    fc.property(hostile, hostile, fc.constantFrom(20, Infinity), (a, b, width) => {
      const text = toTerminal(blocksOf(a, b), { colours: picocolors.createColors(false), width });
      expect(text).not.toMatch(/(?![\n\t])\p{Cc}|##\[|^\s*::/mu);
    }),
    { seed: 8, numRuns: 400 },
  );
});

test("users' text stays text in its own cell of a table", () => {
  const parser = unified().use(remarkParse).use(remarkGfm);
  fc.assert(
    fc.property(hostile, hostile, (a, b) => {
      const nodes = nodesOf(parser.parse(toMarkdown([table(['x', 'y'], [[a, strong('x', code(b), 'x')]])])));
      expect(nodes.filter(({ type }) => !/^(root|table\w*|text|inlineCode|strong)$/.test(type))).toEqual([]);
      expect(nodes.filter(({ type }) => type === 'tableCell')).toHaveLength(4);
      expect(nodes.filter(({ type, value }) => type === 'text' && /@|#\d|:\/\//.test(value))).toEqual([]);
    }),
    { seed: 9, numRuns: 300, examples: [['\\|@octocat', '\\| @octocat']] },
  );
});

test('a terminal lines up the columns of a table', () => {
  const blocks = [table(['Test', 'Runs'], [[code('TestApply'), '3']])];
  const text = toTerminal(blocks, { colours: picocolors.createColors(false), width: 80 });
  expect(text).toBe('  Test         Runs\n  `TestApply`  3');
});

test('only a web address becomes a link', () => {
  expect(toMarkdown([paragraph(link('a', 'javascript:alert(1)'), ' ', link('b', 'https://example.com/'))])).toBe(
    'a [b](https://example.com/)\n',
  );
});

test.each([
  ['Also failed: kube-system/dns lacks KOPS_STATE_STORE', 'Also failed: kube-system/dns lacks KOPS_STATE_STORE'],
  ['https://a.example :tada: a/b#1', 'https //a.example  tada: a/b 1'],
])('the title %j of a fold reads %j', (title, shown) => {
  expect(toMarkdown(details(title, []))).toContain(`<summary>${shown}</summary>`);
});

test('a terminal wraps prose but never a command', () => {
  const blocks = [list([prose('Now run `kops validate cluster --wait 10m` and then wait.')], { ordered: true })];
  const text = toTerminal(blocks, { colours: picocolors.createColors(false), width: 24 });
  expect(text).toBe('  1. Now run\n     `kops validate cluster --wait 10m`\n     and then wait.');
});
