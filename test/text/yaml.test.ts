import { expect, test } from '@jest/globals';
import { parseYaml } from '../../src/text/yaml.js';

test.each([
  ['smart quotes as delimiters', 'a: “x: y”\nb: [‘z’]', { a: 'x: y', b: ['z'] }],
  ['smart quotes inside straight ones', `a: 'it’s'\r\nb: "say “x”"`, { a: 'it’s', b: 'say “x”' }],
  ['no-break spaces as indentation', 'a:\n\u00a0\u00a0b: 1', { a: { b: 1 } }],
  ['a quotation', '> a:\n>   b: 1\n>\n', { a: { b: 1 } }],
  ['lone CRs', 'a: 1\rb: 2\r', { a: 1, b: 2 }],
  ['a Markdown fence around it', '```yaml\na: 1\n```\n', { a: 1 }],
  ['nothing but a comment', '# empty\n', null],
])('reads YAML with %s', (_, text, value) => {
  expect(parseYaml(text, 'a.yml').value).toEqual(value);
});

test('knows the line of a key, of an item, and of the parent of what is absent', () => {
  const { lineOf } = parseYaml('a: 1\nb:\n  - x\n  - c: 2\n', 'a.yml');
  expect([lineOf(['b']), lineOf(['b', 1, 'c']), lineOf(['b', 0, 'absent'])]).toEqual([2, 4, 3]);
});

const aliasBomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join('\n');

test.each([
  ['a: 1\nb: [2\nc: 3', /^a\.yml:\d: not valid YAML: /],
  ['a: 1\nb:\n  c: 1\n  c: 2', 'a.yml:4: not valid YAML: the key "c" is given twice'],
  ['a: 1\n---\nb: 2', 'a.yml:3: a second YAML document'],
  [`a0: &a0 x\n${aliasBomb}`, 'aliases expand past the limit of 100'],
  ['['.repeat(10_000), 'nested deeper than the limit of 64'],
  ['- '.repeat(10_000), 'nested deeper than the limit of 64'],
  ['a'.repeat(2 ** 20 + 1), 'larger than the limit of 1 MiB'],
])('names what is wrong with a file (%#)', (text, message) => {
  expect(() => parseYaml(text, 'a.yml')).toThrow(message);
});
