import { describe, expect, test } from '@jest/globals';
import { account, bugReport, fenced, QUESTIONS } from './threads.js';

/** The reporter's lines by section; `none` holds those under no heading. */
function sections(body, headings = {}) {
  const found = {};
  for (const { section, text } of account(body, {}, headings).lines.slice(1))
    (found[section ?? 'none'] ??= []).push(text.trim());
  return found;
}
const texts = (body, options) =>
  account(body, options)
    .lines.slice(1)
    .map(({ text }) => text);
const pasted = (body) =>
  account(body)
    .lines.filter((line) => line.pasted)
    .map(({ text }) => text.trim());

const ANSWERS = {
  kops: 'a',
  kubernetes: 'b',
  cloud: 'c',
  commands: 'd',
  happened: 'e',
  expected: 'f',
  manifest: 'g',
  logs: 'h',
  other: 'i',
};
const NINE = {
  none: ['/kind bug'],
  'kops-version': ['a'],
  'kubernetes-version': ['b'],
  cloud: ['c'],
  commands: ['d'],
  happened: ['e'],
  expected: ['f'],
  manifest: ['g'],
  logs: ['h'],
  other: ['i'],
};

describe('the kOps template', () => {
  test.each([
    ['as it is', (text) => text],
    ['with its Markdown stripped', (text) => text.replace(/[*`]/g, '')],
    ['without its numbers', (text) => text.replace(/\*\*\d\. /g, '**')],
    ['with each question on one line', (text) => text.replace(/\n +/g, ' ')],
    ['with each answer on the line of its question', (text) => text.replace(/\*\*\n(?=\w\n)/g, '** ')],
    ['as headings', (text) => text.replace(/^\*\*/gm, '### ').replaceAll('**', '')],
    ['with no blank lines', (text) => text.replace(/\n+/g, '\n')],
    ['in quote marks', (text) => text.replace(/^/gm, '> ')],
    ['inside one fence', (text) => `/kind bug\n${fenced(text.replace('/kind bug', ''))}`],
  ])('gives its nine sections %s', (_, mangle) => {
    expect(sections(mangle(bugReport(ANSWERS)))).toEqual(NINE);
  });

  test('leaves nothing of its own text', () => {
    expect(sections(bugReport())).toEqual({ none: ['/kind bug'] });
  });

  test('of 2018 leaves nothing of its banners, and has the two feature sections', () => {
    const body = [
      'Thanks for submitting an issue! Please fill in as much of the template below as\nyou can.',
      '------------- BUG REPORT TEMPLATE --------------------',
      QUESTIONS.manifest.replaceAll('**', '').replace('-o yaml', '-oyaml'),
      '------------- FEATURE REQUEST TEMPLATE --------------------',
      '1. Describe IN DETAIL the feature/behavior/change you would like to see.\nA flag',
      '2. Feel free to provide a design supporting your feature request.\nA sketch',
    ];
    expect(sections(body.join('\n\n'))).toEqual({ feature: ['A flag'], design: ['A sketch'] });
  });

  test('of 2017 is read with its answers on the same line', () => {
    const body =
      '2. What kops version are you running? use `kops version` `1.7.0`\n6. What you expected to happen: a cluster';
    expect(sections(body)).toEqual({ 'kops-version': ['`1.7.0`'], expected: ['a cluster'] });
  });

  test('may have a question shortened or cut in mid-sentence', () => {
    const body =
      '**1. What `kops` version are you running?**\n1.9\n2. What Kubernetes version are you running? `kubectl version` will print the\nversion 1.8';
    expect(sections(body)).toEqual({ 'kops-version': ['1.9'], 'kubernetes-version': ['version 1.8'] });
  });

  test('may be reduced to its numbers', () => {
    expect(sections('1. 1.8.0\n2. 1.8.6\n3. AWS\n5. It hangs\nfor hours')).toEqual({
      'kops-version': ['1.8.0'],
      'kubernetes-version': ['1.8.6'],
      cloud: ['AWS'],
      happened: ['It hangs', 'for hours'],
    });
  });

  test('is not seen in an ordinary numbered list', () => {
    expect(Object.keys(sections('1. Install 1.8.0\n2. Create a cluster\n3. Wait'))).toEqual(['none']);
  });

  test('ends the expected behaviour where the reporter goes on with logs', () => {
    const body = `${QUESTIONS.expected}\nA cluster.\n\nHere are the logs:\nline`;
    expect(sections(body)).toEqual({ expected: ['A cluster.'], other: ['Here are the logs:', 'line'] });
  });
});

describe('other forms', () => {
  test('an issue form is read by its headings, without its empty fields', () => {
    const body = '### kOps version\n\n1.30.1\n\n### Cloud provider\n\n_No response_\n\n### What happened?\n\nIt hangs';
    expect(sections(body)).toEqual({ 'kops-version': ['1.30.1'], happened: ['It hangs'] });
  });

  test.each([
    ['KOPS Version --> 1.9.1', 'kops-version', '1.9.1'],
    ['** Kops version: 1.9.1', 'kops-version', '1.9.1'],
    ['1.kops version: 1.9.1', 'kops-version', '1.9.1'],
    ['- **Kubernetes version** (use `kubectl version`): 1.16.9', 'kubernetes-version', '1.16.9'],
    ['3.Cloud- AWS', 'cloud', 'AWS'],
    ['Provider: AWS', 'cloud', 'AWS'],
  ])('the label in "%s" holds for its own line only', (line, section, answer) => {
    expect(sections(`${line}\nMore words`)[section]).toEqual([answer]);
  });

  test('"Error:" starts a message, not a section', () => {
    expect(sections('Error: unknown flag')).toEqual({ none: ['Error: unknown flag'] });
  });

  test("a repository's own headings come from its configuration", () => {
    const headings = { 'kops-version': ['Installer release'], happened: ['Was ist passiert?'] };
    expect(sections('**Installer release:** 1.30\n\n## Was ist passiert?\nEs hängt', headings)).toEqual({
      'kops-version': ['1.30'],
      happened: ['Es hängt'],
    });
  });

  test('hints in HTML comments are left out, but a comment that never ends is text', () => {
    expect(texts('<!-- Paste the\nerror here -->one <!-- hint -->two\n<!-- three')).toEqual(['one two', '<!-- three']);
  });
});

describe('pasted text', () => {
  test.each([
    ['in a fence', '```shell\none\ntwo\n```'],
    ['in tildes', '~~~\none\ntwo\n~~~'],
    ['glued to its fence', '```one 1\ntwo```'],
    ['in a fence that opens after a sentence', 'It says ```\none\ntwo\n```'],
    ['indented', '\n    one\n    two\n'],
    ['in a quoted fence', '> ```\n> one\n> two\n> ```'],
  ])('is known %s', (_, paste) => {
    expect(pasted(`Before\n${paste}\nAfter`).map((text) => text.slice(0, 3))).toEqual(['one', 'two']);
  });

  test('is known in one pair of backticks over several lines', () => {
    expect(pasted('`one\ntwo\nthree`\nAfter `this`')).toEqual(['`one', 'two', 'three`']);
  });

  test('ends at the next question where its fence was left open', () => {
    expect(pasted(`\`\`\`\none\n${QUESTIONS.expected}\nA cluster`)).toEqual(['one']);
  });

  test('is split into records where its line breaks were lost', () => {
    const record = 'I0101 10:00:00.000000 7 executor.go:91] Tasks: 0 done / 65 total; 36 can run';
    expect(pasted(`${record} ${record}`)).toEqual([record, record]);
  });
});

describe("the reporter's words", () => {
  test('leave out bystanders and bots', () => {
    const comments = [
      ['bob', 'theirs'],
      ['Reporter', 'mine too'],
      ['k8s-ci-robot', 'stale'],
    ];
    expect(texts('mine', { comments })).toEqual(['mine', 'mine too']);
  });

  test('leave out a quoted reply, also of part of a line, and keep a quoted log', () => {
    const comments = [
      ['bob', 'For me it was `no space left on device` on the master.'],
      ['reporter', '> it was `no space left on device`\n\nMine says:\n> error: disk is read-only'],
    ];
    expect(texts('', { comments })).toEqual(['Mine says:', 'error: disk is read-only']);
  });

  test('leave out a quotation that is credited to someone', () => {
    expect(texts('On Monday, Bob wrote:\n\n> Try again.\n\nNo luck.')).toEqual(['On Monday, Bob wrote:', 'No luck.']);
  });
});
