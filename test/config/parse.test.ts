import { describe, expect, test } from '@jest/globals';
import { parseConfig } from '../../src/config/parse.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { InputError } from '../../src/report/input-error.js';
import { decodeText } from '../../src/text/read-file.js';

const FILE = `labels:
  create: false
  rename:
    "kind/bug": 'type: bug'
issues:
  headings:
    logs: ["Relevant output"]
`;

const parse = (text: string) => parseConfig(text, 'triage.yml');

test.each(['', '# nothing yet\n', '---\n', 'labels:\n  # create: false\n'])('%j gives the defaults', (text) => {
  expect(parse(text)).toEqual(DEFAULT_CONFIG);
});

test('a file may give any subset, and the rest keeps its default', () => {
  expect(parse(FILE)).toEqual({
    ...DEFAULT_CONFIG,
    labels: { enabled: true, create: false, rename: { 'kind/bug': 'type: bug' } },
    issues: { ...DEFAULT_CONFIG.issues, headings: { logs: ['Relevant output'] } },
  });
});

test.each([
  ['a byte-order mark', Buffer.from(`\uFEFF${FILE}`)],
  ['UTF-16', Buffer.from(`\uFEFF${FILE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${FILE}`, 'utf16le').swap16()],
  ['CRLF', Buffer.from(FILE.replaceAll('\n', '\r\n'))],
  ['lone CR', Buffer.from(FILE.replaceAll('\n', '\r'))],
  ['smart quotes', Buffer.from(FILE.replaceAll(/"(.*?)"/g, '“$1”').replaceAll(/'(.*?)'/g, '‘$1’'))],
  ['non-breaking spaces', Buffer.from(FILE.replaceAll(' ', '\u00A0'))],
])('a file saved with %s means the same', (_, bytes) => {
  expect(parse(decodeText(bytes, 'triage.yml'))).toEqual(parse(FILE));
});

test.each([
  ['no', false],
  ['Off', false],
  ['"false"', false],
  ['yes', true],
  ['ON', true],
])('a switch may be written %s', (word, value) => {
  expect(parse(`runs: { trackingIssues: ${word}, enabled: ${word} }`).runs).toMatchObject({
    trackingIssues: value,
    enabled: value,
  });
});

describe('a mistake is named with its line', () => {
  test.each([
    [
      'labels:\n  enabled: true\n  creat: false',
      'triage.yml:3: unknown key "labels.creat" (known here: enabled, create, rename)',
    ],
    [
      '\nlabel:\n',
      'triage.yml:2: unknown key "label" (known here: version, labels, issues, runs, source, site, catalog)',
    ],
    ['runs:\n\n  enabled: maybe', 'triage.yml:3: runs.enabled must be true or false, not "maybe"'],
    ['version: 2', 'triage.yml:1: version must be 1, not 2'],
    ['issues: false', 'triage.yml:1: issues must be a mapping of keys to values, not false'],
    ['- labels', 'triage.yml:1: the file must be a mapping of keys to values, not a list'],
    ['catalog:\n  disable:\n    - a\n    - 7', 'triage.yml:4: an item of catalog.disable must be text, not 7'],
    ['source:\n  repository: ../x', 'triage.yml:2: source.repository must be owner/name, such as kubernetes/kops'],
    [
      `labels:\n  rename:\n    kind/bug: ${'b'.repeat(51)}`,
      'triage.yml:3: labels.rename.kind/bug must have at most 50',
    ],
    ['labels:\n  rename:\n    kind/bug:\n', 'triage.yml:3: labels.rename.kind/bug must be text, not blank'],
    ['runs:\n  enabled: true\n  enabled: false', 'triage.yml:3: not valid YAML'],
  ])('%j', (text, message) => {
    expect(() => parse(text)).toThrow(InputError);
    expect(() => parse(text)).toThrow(message);
  });

  test('several are named together, in the order of the file and on one line', () => {
    expect(() => parse('runs:\n  enabled: 3\nlabels:\n  "a\\nb": 1')).toThrow(
      /^triage.yml:2: .*; triage.yml:4: [^\n]*$/,
    );
  });
});
