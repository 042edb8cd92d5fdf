import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parseEntries } from '../src/catalog/parse.js';
import { entrySchema } from '../src/catalog/schema.js';
import { FLAGS, USAGE } from '../src/cli/options.js';
import * as library from '../src/index.js';

const read = (path) => readFileSync(path, 'utf8');
const absentFrom = (text, names) => names.filter((name) => !new RegExp(`[\` ]${name}\\b`).test(text));
const inCode = (name) => `(?<=\`)${name}`;
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test('every flag is in the usage and in the docs', () => {
  const flags = Object.keys(FLAGS).map((flag) => `--${flag}`);
  expect([absentFrom(USAGE, flags), absentFrom(read('docs/cli.md'), flags)]).toEqual([[], []]);
});

test('every export of the library is documented', () => {
  expect(absentFrom(read('docs/cli.md'), Object.keys(library).map(inCode))).toEqual([]);
});

test('every field of a Report is documented', async () => {
  const reports = [
    await library.analyzeIssue(read('examples/issue.md')),
    await library.analyzeRun(['examples/failed-job.log', 'examples/dump']),
  ];
  const parts = reports.flatMap((report) => [report, report.facts, report.findings[0], report.findings[0].evidence]);
  expect(absentFrom(read('docs/reference.md'), parts.flatMap(Object.keys).map(inCode))).toEqual([]);
});

test('every field of an entry is documented, and the example entry is valid', () => {
  const page = read('docs/catalog.md');
  expect(Object.keys(entrySchema.shape).filter((field) => !page.includes(`\`${field}\``))).toEqual([]);
  expect(parseEntries(/```yaml\n([^]*?)```/.exec(page)[1], 'example.yaml').problems).toEqual([]);
});

test("the README's comment on an issue is what the example issue gets", async () => {
  const { comment } = await library.analyzeIssue(read('examples/issue.md'));
  expect(read('README.md')).toContain(
    comment
      .trimEnd()
      .replace(/^(?=.)/gm, '> ')
      .replace(/^$/gm, '>'),
  );
});

test.each(PAGES)('the links of %s lead to files and headings that exist', (page) => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
