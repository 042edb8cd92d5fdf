import { expect, test } from '@jest/globals';
import { adviceFor } from '../../src/diagnose/advice.js';
import { toFinding } from '../../src/diagnose/finding.js';
import { builtinCatalog, catalogWith } from '../support/logs.js';

const catalog = catalogWith({
  slug: 'no-pool',
  errorMessage: 'no pool %q',
  captures: ['pool'],
  fixedIn: '1.25.3',
  solutions: [
    'Look at {pool} with `poolctl show {pool} --name {cluster}`.',
    { text: 'Log in.', where: 'issue' },
    { text: 'Read the dump.', where: 'ci' },
    { text: 'Raise the quota.', clouds: ['gce'] },
    { text: 'Use reconcile.', versions: '>=1.31' },
    { text: 'Edit the spec.', products: ['kops'] },
  ],
});
const [entry] = catalog.entries;
const audience = (facts = {}, rest = {}) => ({
  subject: 'issue',
  installer: 'kops',
  clusterName: 'a.k8s.local',
  facts: { kopsVersion: '1.30.0', kubernetesVersion: null, cloud: 'aws', ...facts },
  ...rest,
});
const steps = (who, captures = { pool: 'east' }) => adviceFor(entry, captures, who).solutions.map(({ text }) => text);

test('captured values are filled in, and steps for other clouds, versions and places are left out', () => {
  expect(steps(audience())).toEqual([
    'Look at `east` with `poolctl show east --name a.k8s.local`.',
    'Log in.',
    'Edit the spec.',
  ]);
});

test('a log that shows no cluster gets the steps for CI, and none for kOps', () => {
  expect(steps(audience({}, { subject: 'log', installer: null })).slice(1)).toEqual(['Read the dump.']);
});

test('a step for one cloud names it where the cloud is unknown, and an unknown version counts as the newest', () => {
  expect(steps(audience({ cloud: null, kopsVersion: null }))).toEqual(
    expect.arrayContaining(['GCE: Raise the quota.', 'Use reconcile.']),
  );
});

test.each(['a; rm -rf ~', '$(id)', '--force', 'a`b', ''])('the value %j does not get into a command', (pool) => {
  expect(steps(audience(), { pool })[0]).toContain('`poolctl show <pool> --name a.k8s.local`');
});

test.each([
  ['1.25.2', '1.25.3'],
  ['1.9.0', '1.25.3'],
  ['1.25.3-beta.1', '1.25.3'],
  ['1.25.3', null],
  ['1.25', null],
  ['1.100.0', null],
  ['master', null],
  [null, null],
])('someone on kOps %s is told of the fix in %s', (kopsVersion, fixedIn) => {
  expect(adviceFor(entry, {}, audience({ kopsVersion })).fixedIn).toBe(fixedIn);
});

const findingOf = (text) => toFinding({ match: catalog.match(text)[0], text, line: 1, count: 1 }, 'cause', audience());

test('the evidence of a long record is the 500 characters around the match', () => {
  const { text } = findingOf(`${'before '.repeat(500)}no pool "east"${' after'.repeat(500)}`).evidence;
  expect(text).toHaveLength(500);
  expect(text).toMatch(/^….*no pool "east".*…$/);
});

test('no part of a secret survives in a capture or at a cut', () => {
  const token = `ghp_${'Zq7Lk2Xw9'.repeat(4)}`;
  for (let padding = 90; padding < 160; padding += 7) {
    const finding = findingOf(
      `${'a '.repeat(300)}${token} ${'b'.repeat(padding)} no pool "${token}"${' c'.repeat(300)}`,
    );
    expect(JSON.stringify(finding)).not.toMatch(/Zq7|Xw9/);
  }
});

test('a kOps that has the fix is first told to check that the cluster has it too', () => {
  const bug = { fixedIn: ['1.29.2'], pullRequests: [7] };
  const solutions = [{ text: 'Use a kOps with the fix.', lacksFix: true, applies: 'update' }];
  const [fixed] = catalogWith({ slug: 'no-role', errorMessage: 'the role lacks it', bug, solutions }).entries;
  const firstStep = (kopsVersion) => adviceFor(fixed, {}, audience({ kopsVersion })).solutions[0]?.text;
  expect(firstStep('1.30.0')).toMatch(/^Check that the cluster has been updated/);
  expect(firstStep('1.29.0')).toBe('Use a kOps with the fix.');
});

test.each([
  ['1.29.0', ['Use a kOps with the fix.', 'Or remove the pool.']],
  [null, ['Use a kOps with the fix.', 'Or remove the pool.']],
  ['1.30.0', ['Remove the pool.']],
  ['1.27.0', ['Remove the pool.']],
])('kOps %s is sent for the fix only beside a release that it may lack', (kopsVersion, texts) => {
  const bug = { introducedIn: '1.28.0', fixedIn: ['1.29.2'], pullRequests: [7] };
  const solutions = [{ text: 'Use a kOps with the fix.', lacksFix: true }, 'Or remove the pool.'];
  const [fixed] = catalogWith({ slug: 'no-pool', errorMessage: 'the pool is dry', bug, solutions }).entries;
  expect(adviceFor(fixed, {}, audience({ kopsVersion })).solutions.map(({ text }) => text)).toEqual(texts);
});

test('each built-in step that speaks of the fix is marked as such', () => {
  const unmarked = builtinCatalog().entries.filter(
    ({ bug, solutions }) => bug && solutions.some(({ text, lacksFix }) => /\bthe fix\b/.test(text) && !lacksFix),
  );
  expect(unmarked.map(({ slug }) => slug)).toEqual([]);
});
