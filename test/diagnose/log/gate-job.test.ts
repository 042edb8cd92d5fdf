import { describe, expect, test } from '@jest/globals';
import { readHealth } from '../../../src/triage/history/health.js';
import { loadSettings } from '../../../src/triage/settings.js';
import { READ_WRITE, type JobSeed } from '../../../stand-in/index.js';
import { brokenWidget, RUNNER_LOST, stamped } from '../../triage/runs/logs.js';
import { commentOn, failuresOf, github, repository, servicesWith, triage } from '../../triage/runs/scene.js';

const EXIT = '##[error]Process completed with exit code 1.';
const script = (command: string, ...lines: string[]) => [
  `##[group]Run ${command}`,
  command,
  'shell: /usr/bin/bash -e {0}',
  '##[endgroup]',
  ...lines,
];
const action = (name: string, ...lines: string[]) => [`##[group]Run ${name}`, 'with:', '##[endgroup]', ...lines];
const job = (name: string, ...steps: string[][]): JobSeed => ({
  name,
  log: stamped(["Current runner version: '2.330.0'", ...steps.flat(), 'Cleaning up orphan processes']),
});
const allsGreen = (...lines: string[]) =>
  job(
    'check',
    action('re-actors/alls-green@release/v1'),
    script('python -m normalize_needed_jobs_status \\', ...lines, EXIT),
  );

const NAME = 'all checks passed';
const GATE = job(NAME, script('exit 1', EXIT));
const UNIT = { name: 'unit', log: brokenWidget() };

async function blamed(...jobs: JobSeed[]) {
  const failures = await failuresOf(repository.addRun({ jobs }));
  return failures.flatMap((failure) => failure.jobs.map(({ name }) => name.replace('e2e / ', ''))).sort();
}

describe('beside a job that failed', () => {
  test.each([
    ['only exits', GATE],
    ['compares a result', job('verify', script('if [ "failure" != "success" ]; then', EXIT))],
    ['names the job', job('verify', script('if [[ "failure" != "success" ]]; then', "Job 'unit' failed", EXIT))],
    ['annotates', job('ci-ok', script('set -eu', 'unit: failure', '##[error]One or more jobs failed', EXIT))],
    ['asks jq', job('conclusion', script(`jq --exit-status 'all(.result == "success")' <<< '{`, 'false', EXIT))],
    ['checks out first', job(NAME, action('actions/checkout@v4', 'Syncing repository'), script('exit 1', EXIT))],
    ['is a script action', job('CI status', action('actions/github-script@v7', '##[error]Some required jobs failed'))],
    [
      'is alls-green',
      allsGreen(
        '# ❌ Some of the required to succeed jobs failed 😢😢😢',
        '🛈 All of the allowed to be skipped dependency jobs succeeded.',
        '📝 Job statuses:',
        '📝 lint → ✓ success [required to succeed]',
        '❌ unit-tests → 🔴 failure [required to succeed]',
      ),
    ],
  ])('a gate that %s is no failure', async (_, gate) => {
    expect(await blamed(gate, UNIT)).toEqual(['unit']);
  });

  test.each([
    ['prints an error', job(NAME, script('exit 1', 'Some jobs failed', 'Error: the token has expired', EXIT))],
    ['gives a reason in plain words', job(NAME, script('exit 1', 'Add a line to the changelog', EXIT))],
    ['gives a reason after a result', job(NAME, script('exit 1', 'upload: failure, the bucket is full', EXIT))],
    ['is a misconfigured alls-green', allsGreen('❌ Invalid input jobs matrix, please provide a `needs` context')],
    ['refuses a label in silence', job('do-not-merge', script('exit 1', EXIT))],
    ['runs a silent script', job(NAME, script('./hack/verify.sh', EXIT))],
    ['did work of its own', job(NAME, script('./hack/verify.sh || echo bad=1 >> out'), script('exit 1', EXIT))],
    ['could not check out', job(NAME, action('actions/checkout@v4', '##[error]No such ref'), script('exit 1', EXIT))],
    ['has lost its log', { ...GATE, logFault: 'expired' as const }],
  ])('a job that %s stays', async (_, other) => {
    expect(await blamed(other, UNIT)).toEqual([other.name, 'unit']);
  });
});

test('gates stay where no other job failed', async () => {
  expect(await blamed(GATE, { name: 'unit', conclusion: 'skipped' })).toEqual([NAME]);
  expect(await blamed(GATE, { ...GATE, name: 'ci-ok' })).toEqual([NAME, 'ci-ok']);
});

test("a gate is not in a pull request's comment, and does not block a re-run", async () => {
  const pull = repository.addPull();
  const run = repository.addRun({ pull, jobs: [GATE, { name: 'unit', log: RUNNER_LOST }] });
  await triage(run, { rerun: true }, { token: github.actionsToken(repository, { ...READ_WRITE, actions: 'write' }) });
  expect([run.attempts.length, commentOn(pull)]).toEqual([2, expect.not.stringContaining(NAME)]);
});

test("a gate gets no tracking issue, and no place among a repository's costly failures", async () => {
  await triage(repository.addRun({ event: 'schedule', jobs: [GATE, UNIT] }), { trackingIssues: true });
  const services = servicesWith();
  const { failures } = await readHealth(services, await loadSettings(services));
  const sprocket = { title: expect.stringContaining('sprocket') };
  expect([repository.issues, failures]).toMatchObject([[sprocket], [sprocket]]);
});
