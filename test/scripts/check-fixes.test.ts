import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'check-fixes-'));

function git(...args) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgSign=false'];
  execFileSync('git', ['-C', folder, ...identity, ...args], { stdio: 'pipe' });
}

function release(version, ...merges) {
  for (const message of [...merges, `Release ${version}`]) git('commit', '--allow-empty', '-m', message);
  git('tag', `v${version}`);
}

function check(bugs, checkout = folder) {
  const catalog = join(folder, 'entries.json');
  const entries = Object.entries(bugs).map(([slug, bug]) => ({
    slug,
    errorMessage: `${slug} broke`,
    documentation: '-',
    bug,
  }));
  writeFileSync(catalog, JSON.stringify(entries));
  const args = ['--import', 'tsx', 'scripts/check-fixes.ts', checkout, catalog];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

beforeAll(() => {
  git('init');
  release('1.1.0');
  release('1.2.0-alpha.1', 'Merge pull request #10 from a/fix\n\nFix one thing');
  release('1.2.0', 'Fix another thing (#20)');
  release('1.3.0');
  git('checkout', '--detach', 'v1.1.0');
  release('1.1.1', 'Merge pull request #11 from a/pick\n\nRevert the cherry pick of #20');
  release('1.1.2', 'Merge pull request #12 from a/automated-cherry-pick-of-#10-origin-release-1.1\n\nFix one thing');
});

afterAll(() => rmSync(folder, { recursive: true }));

test("entries that name each branch's first release with the fix or its cherry-pick pass", () => {
  expect(
    check({
      picked: { introducedIn: '1.1', fixedIn: ['1.1.2', '1.2.0-alpha.1'], pullRequests: [10] },
      squashed: { fixedIn: ['1.2.0'], pullRequests: [20] },
    }),
  ).toMatchObject({ status: 0, stdout: '2 bugs checked against 6 releases, problems: 0\n' });
}, 60_000);

test('each claim that the tags do not bear out is named', () => {
  const { status, stderr } = check({
    late: { fixedIn: ['1.2.0'], pullRequests: [10] },
    unmerged: { fixedIn: ['1.2.0'], pullRequests: [99] },
    unsourced: { fixedIn: ['1.2.0'] },
    'one-branch': { fixedIn: ['1.1.2'], pullRequests: [12] },
    'never-broken': { introducedIn: '1.2.0', fixedIn: ['1.2.0'], pullRequests: [20] },
    'no-release': { introducedIn: '1.0', fixedIn: ['1.2.0'], pullRequests: [20] },
  });
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    'late: fixedIn is [1.2.0], but the tags say [1.1.2, 1.2.0-alpha.1]',
    'unmerged: no release holds #99',
    'unsourced: it names no pull request',
    'one-branch: later releases lack the fix: 1.2.0-alpha.1, 1.2.0, 1.3.0',
    'never-broken: introducedIn already holds the fix',
    'no-release: introducedIn is no release',
  ]);
}, 60_000);

test('a folder that is no checkout is an error, not a pass', () => {
  expect(check({}, join(folder, 'missing'))).toMatchObject({ status: 2, stderr: expect.stringContaining('missing') });
}, 60_000);
