import { describe, expect, test } from '@jest/globals';
import { toReport } from '../../src/render/report.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { KNOWN_LABELS } from '../../src/render/labels.js';
import { catalogWith, diagnose, EXIT_1, job, step } from '../support/logs.js';

const catalog = catalogWith({
  slug: 'no-widget',
  title: 'The pool has no widget',
  errorMessage: 'no widget in pool %q',
  captures: ['pool'],
  role: 'symptom',
  area: 'nodeup',
  solutions: ['Run `poolctl show {pool}`.', { text: 'Empty it.', warning: 'This stops all jobs.' }],
  validationCode: 'checkThePool()',
});
const KNOWN = 'no widget in pool "east", no widget in pool "west"';
const UNKNOWN = 'Error: the pump is dry';
const SITE = { path: 'upup/pkg/fi/cloudup/gcetasks/pump.go', line: 7, url: 'https://example.com/pump.go#L7' };

async function issueReport(line, { sources = [], ...fields } = {}, config = DEFAULT_CONFIG) {
  const { lead, ...diagnosis } = await diagnose(line, { catalog });
  const findings = lead ? [{ ...lead, sources }] : [];
  return toReport({ ...diagnosis, subject: 'issue', kind: 'bug', product: 'kops', findings, ...fields }, config);
}

describe('on an issue', () => {
  test('the answer is the first line, a symptom is called one, and the questions come last', async () => {
    const { comment } = await issueReport(KNOWN, { missing: ['kops-version', 'manifest'] });
    expect(comment).toBe(`**The pool has no widget**

\`\`\`text
${KNOWN}
\`\`\`

Also \`west\`.

This is a symptom. Notes.

To try:

1. Run \`poolctl show east\`.
2. **Warning: This stops all jobs.** Empty it.

Please add, with secrets removed:

- the output of \`kops version\`
- your manifest: \`kops get --name <cluster> -o yaml\`
`);
  });

  test.each([
    [
      'the request, where the error is unknown',
      { missing: ['kops-version'] },
      '**Which kOps version is this?** Please add',
    ],
    [
      'a request for text, for a screenshot',
      { missing: ['logs'], notes: [{ type: 'screenshot' }] },
      '**Could you paste the error as text?**',
    ],
    [
      'a request for the file, where the manifest is one',
      { missing: ['manifest'], notes: [{ type: 'manifest-file' }] },
      'Please add your whole manifest, from the files that you pass to `-f`',
    ],
    [
      'one line for the details of one topic',
      { missing: ['kops-version', 'cloud'] },
      'Please add the output of `kops version` and the name of your cloud provider.',
    ],
    [
      'the source, where that is all there is',
      { sources: [SITE] },
      'Printed by [`pump.go:7`](https://example.com/pump.go#L7)',
    ],
    [
      'a pasted credential',
      { missing: ['cloud'], notes: [{ type: 'credential-pasted', kinds: ['a private key'] }] },
      'a private key. Rotate it now.**',
    ],
    [
      'earlier issues',
      { related: [{ number: 1, title: 'x', url: 'https://example.com/1', state: 'closed' }] },
      '**Earlier issues',
    ],
  ])('the first line is %s', async (_, fields, text) => {
    expect((await issueReport(UNKNOWN, fields)).comment.split('\n')[0]).toContain(text);
  });

  test('an error is never just echoed, and an old release is mentioned only beside something else', async () => {
    const notes = [{ type: 'out-of-support', kopsVersion: '1.20.0', latestVersion: '1.36.2' }];
    expect((await issueReport(UNKNOWN, { notes })).comment).toBeNull();
    expect((await issueReport(KNOWN, { notes })).comment).toContain('kOps 1.20.0 is out of support');
  });

  test.each([
    ['1.20.0', {}, true],
    ['1.99.0', {}, false],
    ['1.20.0', { product: 'other' }, false],
    ['1.20.0', { chore: 'upkeep' }, false],
  ])('an unknown error on kOps %s with %j is told to try a current release: %s', async (kopsVersion, fields, told) => {
    const facts = { kopsVersion, kubernetesVersion: null, cloud: null };
    const { comment } = await issueReport(UNKNOWN, { facts, ...fields });
    expect(comment).toEqual(told ? expect.stringMatching(/^\*\*Try a current kOps: 1.20.0[^]*pump is dry/) : null);
  });

  test("an entry's own question replaces the general request for logs", async () => {
    const { comment } = await issueReport(KNOWN, { missing: ['logs'], followUps: ['the journal'] });
    expect(comment).toMatch(/Please add the journal, with secrets removed\.\n$/);
  });
});

describe('the labels', () => {
  test('name the kind, the provider and the area, and say whether something is missing', async () => {
    const { labels } = await issueReport(KNOWN, { facts: { cloud: 'gce' }, missing: ['manifest'] });
    expect(labels).toEqual(['kind/bug', 'area/provider/gcp', 'area/nodeup', 'triage/needs-information']);
    expect(KNOWN_LABELS).toEqual(expect.arrayContaining(labels));
  });

  test('take the provider from the source, unless the candidates disagree', async () => {
    const alternatives = [{ ...SITE, path: 'upup/pkg/fi/cloudup/awstasks/pump.go' }];
    expect((await issueReport(UNKNOWN, { sources: [SITE] })).labels).toContain('area/provider/gcp');
    expect((await issueReport(UNKNOWN, { sources: [{ ...SITE, alternatives }] })).labels).toEqual(['kind/bug']);
  });

  test('can be renamed or switched off', async () => {
    const labelsWith = async (labels) =>
      (await issueReport(UNKNOWN, {}, { labels: { ...DEFAULT_CONFIG.labels, ...labels } })).labels;
    expect(await labelsWith({ rename: { 'kind/bug': 'defect' } })).toEqual(['defect']);
    expect(await labelsWith({ enabled: false })).toEqual([]);
  });
});

describe('for a log', () => {
  const reportOf = async (log) => toReport(await diagnose(log, { catalog }), DEFAULT_CONFIG);

  test('an unknown error is the first line, and what recovered is folded away', async () => {
    const { comment } = await reportOf(job(step('warm-up', KNOWN), step('pump', UNKNOWN, EXIT_1)));
    expect(comment).toMatch(
      /^\*\*`Error: the pump is dry`\*\*\n\nOn line 11, in the step `pump`\.\n\n<details>[^]*The pool has no widget \(line 6, recovered\)/,
    );
  });

  test('of a job that passed there is neither a comment nor a label', async () => {
    expect(await reportOf(job(step('warm-up', KNOWN)))).toMatchObject({ comment: null, labels: [] });
  });
});
