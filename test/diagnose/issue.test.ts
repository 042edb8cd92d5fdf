import { describe, expect, test } from '@jest/globals';
import { diagnoseIssue } from '../../src/diagnose/issue.js';
import { diagnoseLog } from '../../src/diagnose/log.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { parseIssueFile } from '../../src/issue/file.js';
import { InputError } from '../../src/report/input-error.js';
import { catalog, diagnose, NO_IMAGE, NOT_JOINED } from './issue/diagnose.js';
import { bugReport, fenced, QUESTIONS } from '../issue/threads.js';
import fc from 'fast-check';

const REPORT = bugReport({
  kops: 'Version 1.12.3 (git-e55205471)',
  cloud: 'AWS',
  commands: 'kops create cluster --name dev.k8s.local --kubernetes-version "1.13.3"',
  happened: fenced(NOT_JOINED, `nodeup[7]: W0101 10:00:00.000000 7 main.go:142] ${NO_IMAGE}`),
});

test('an issue gets its findings, facts, questions, notes and clues', () => {
  expect(diagnose(REPORT)).toMatchObject({
    subject: 'issue',
    kind: 'bug',
    product: 'kops',
    findings: [{ slug: 'no-image', captures: { image: 'example/debian' } }, { slug: 'not-joined' }],
    facts: { kopsVersion: '1.12.3', kubernetesVersion: '1.13.3', cloud: 'aws' },
    missing: [],
    notes: [{ type: 'kubernetes-newer-than-kops', kubernetesVersion: '1.13.3', kopsVersion: '1.12.3' }],
    clues: {
      kopsCommit: 'e55205471',
      clusterName: 'dev.k8s.local',
      prefixes: [{ program: 'nodeup', file: 'main.go', line: 142 }],
    },
  });
});

test("a bare answer, which may be kubectl's version, brings no note that Kubernetes is newer", () => {
  expect(diagnose(bugReport({ kops: '1.12.3', kubernetes: '1.14.0', happened: NO_IMAGE })).notes).toEqual([]);
});

test('the clues hold each klog location once for each program', () => {
  const record = (program, line) => `${program}[7]: I0101 10:00:00.000000 7 task.go:${line}] working`;
  const { prefixes } = diagnose(
    fenced(record('nodeup', 1), record('nodeup', 1), record('nodeup', 2), record('kubelet', 1)),
  ).clues;
  expect(prefixes.map(({ program, line }) => `${program}:${line}`)).toEqual(['nodeup:1', 'nodeup:2', 'kubelet:1']);
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['lone CRs', (text) => text.replaceAll('\n', '\r')],
  ['smart quotes', (text) => text.replace(/"([^"]*)"/g, '“$1”')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['colour codes', (text) => text.replace(/Error|Version/g, '\x1b[31m$&\x1b[0m')],
  ['spelled colour codes', (text) => text.replace(/Error|Version/g, '^[[31m$&^[[0m')],
  ['quote marks', (text) => text.replace(/^/gm, '> ')],
])('the diagnosis is the same with %s', (_, mangle) => {
  expect(diagnose(mangle(REPORT))).toEqual(diagnose(REPORT));
});

describe('a linked log', () => {
  const url = 'https://gist.github.com/example/1';
  const linked = async (text) => {
    const bytes = (async function* () {
      yield Buffer.from(text);
    })();
    return [{ url, diagnosis: await diagnoseLog(bytes, catalog, { failed: true }) }];
  };

  test('gives the cause and the facts that the issue lacks', async () => {
    const logs = await linked(`+ kops version\nClient version: 1.30.1\n${NO_IMAGE}\n`);
    expect(diagnose(bugReport({ commands: 'See the log', happened: NOT_JOINED, logs: url }), {}, logs)).toMatchObject({
      findings: [{ slug: 'no-image', evidence: { url, line: 3 } }, { slug: 'not-joined' }],
      facts: { kopsVersion: '1.30.1' },
      missing: [],
    });
  });

  test("answers the entry's question", async () => {
    const logs = await linked('nodeup[7]: I0101 10:00:00.000000 7 task.go:1] working\n');
    expect(diagnose(`${NOT_JOINED}\n${url}`, {}, logs).followUps).toEqual([]);
  });
});

describe('a large body', () => {
  const filled = (unit) => `${unit.repeat(16_384 / unit.length)}\n\n`.repeat(16);

  test.each(['>', '- ', '*a', 'a]', '![', '<!--'])('of 256 KiB of %j is read to its end', (unit) => {
    const { findings, notes } = diagnose(`${filled(unit)}\n\n${NO_IMAGE}`);
    expect([findings[0].slug, notes]).toEqual(['no-image', []]);
  });

  test.each([
    ['characters', ' '.repeat(1_048_576)],
    ['lines', '\n'.repeat(50_000)],
  ])('past the limit on %s is read in part, and says so', (_, filler) => {
    expect(diagnose(`${NO_IMAGE}\n${filler}`)).toMatchObject({
      findings: [{ slug: 'no-image' }],
      notes: [{ type: 'partial', reason: expect.stringContaining('1,048,576 characters or 50,000 lines') }],
    });
  });
});

describe('whatever the text', () => {
  const PIECES = [
    ...Object.values(QUESTIONS),
    ...['\n', '\n\n', '\r', '```', '~~~', '`', '> ', '    ', '# ', '**', '<!--', '-->', '"', '{', '[', '\ud800'],
    ...['\n[ann]\n', '1. ', 'kops ', '1.9', 'caused by: ', 'panic: ', 'error a: b', NO_IMAGE, NOT_JOINED],
  ];
  const text = fc
    .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary' })), { maxLength: 40 })
    .map((pieces) => pieces.join(''));
  const json = fc.record({
    title: fc.jsonValue(),
    body: fc.oneof(text, fc.jsonValue()),
    comments: fc.jsonValue(),
    user: fc.jsonValue(),
  });
  const settings = { seed: 7, numRuns: 300 };

  test('a file is refused with an InputError or gets a diagnosis within bounds', () => {
    const property = fc.property(
      fc.oneof(
        text,
        json.map((value) => JSON.stringify(value)),
      ),
      (content) => {
        try {
          const { findings, missing } = diagnoseIssue(parseIssueFile(content, 'a.md'), catalog, DEFAULT_CONFIG);
          return (
            findings.every(({ evidence }) => evidence.text.length <= 500) && new Set(missing).size === missing.length
          );
        } catch (error) {
          if (error instanceof InputError) return true;
          throw error;
        }
      },
    );
    fc.assert(property, settings);
  });

  test("a bystander's last word changes nothing", () => {
    const property = fc.property(text, (comment) => {
      expect(diagnose(REPORT, { comments: [['bob', comment]] })).toEqual(diagnose(REPORT));
    });
    fc.assert(property, { ...settings, numRuns: 25 });
  });
});
