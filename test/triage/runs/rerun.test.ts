import { beforeEach, describe, expect, test } from '@jest/globals';
import { READ_WRITE, shaOf, type JobSeed, type Pull, type Run } from '../../../stand-in/index.js';
import { brokenWidget, RUNNER_LOST } from './logs.js';
import { commentOn, github, PASSING, repository, triage } from './scene.js';

let pull: Pull;
beforeEach(() => {
  pull = repository.addPull();
  repository.setFile('.github/kops-triage.yml', 'runs: { rerun: true }');
});

const LOST = { log: RUNNER_LOST };
const run = (jobs: JobSeed[], workflow = 'e2e') => repository.addRun({ pull, workflow, jobs });
const triageAllowed = (failed: Run, request = {}, options = {}) =>
  triage(failed, request, { token: github.actionsToken(repository, { ...READ_WRITE, actions: 'write' }), ...options });

test('a flaky failure is re-run once, and the comment says so while the re-run lasts', async () => {
  repository.addRun({ jobs: [{ log: brokenWidget() }] }).rerun({ jobs: PASSING });
  const flaky = run([{ log: brokenWidget() }]);
  await triageAllowed(flaky);
  await triageAllowed(flaky, { attempt: 1 });
  await triageAllowed(flaky);
  await triageAllowed(run([{ log: brokenWidget('belt') }], 'lint'));
  expect([flaky.attempts.length, commentOn(pull)]).toEqual([2, expect.stringContaining('are being re-run, once')]);

  Object.assign(flaky.attempt, { conclusion: 'failure', jobs: run([LOST], 'other').attempt.jobs });
  await triageAllowed(flaky);
  expect([flaky.attempts.length, commentOn(pull)]).toEqual([2, expect.not.stringContaining('being re-run')]);
});

test('two triages at once re-run once', async () => {
  const lost = run([LOST]);
  const outcomes = await Promise.all([triageAllowed(lost), triageAllowed(lost)]);
  expect([lost.attempts.length, outcomes.flatMap(({ warnings }) => warnings)]).toEqual([2, []]);
});

test('a missing permission is named, and no re-run is claimed', async () => {
  const { warnings } = await triage(run([LOST]));
  expect(warnings).toEqual([expect.stringContaining('actions: write')]);
  expect(commentOn(pull)).toContain('`actions: write`');
  expect(commentOn(pull)).not.toContain('being re-run');
});

test('a re-run that GitHub refuses costs no comment', async () => {
  github.faults.inject(/rerun-failed-jobs$/, '502');
  const { warnings } = await triageAllowed(run([LOST]));
  expect([warnings.length, commentOn(pull)]).toEqual([1, expect.not.stringContaining('being re-run')]);
});

test("another workflow's run is re-run only by a triage that stands for its event too", async () => {
  const lost = run([LOST]);
  const passed = run(PASSING, 'lint');
  await triageAllowed(passed);
  expect(lost.attempts).toHaveLength(1);
  await triageAllowed(passed, { standsForOthers: true });
  expect(lost.attempts).toHaveLength(2);
});

describe('nothing is re-run', () => {
  const expectNoRerun = async (failed: Run, ...args: object[]) => {
    await triageAllowed(failed, ...args);
    expect(github.writes.filter(({ path }) => path.includes('rerun'))).toEqual([]);
  };

  test('unless asked for', () => expectNoRerun(run([LOST]), { rerun: false }));
  test('in a dry run', () => expectNoRerun(run([LOST]), {}, { dryRun: true }));
  test('beside a failure with no excuse', () => expectNoRerun(run([LOST, { log: brokenWidget() }])));
  test('beside a log that could not be read', () => expectNoRerun(run([LOST, { logFault: 'expired' }])));
  test('for more than five jobs', () => expectNoRerun(run(Array(6).fill(LOST))));

  test('for a failure that the base has too', () => {
    repository.addRun({ jobs: [{ log: brokenWidget() }] });
    return expectNoRerun(run([{ log: brokenWidget() }]));
  });

  test('after a push', () => {
    const old = run([LOST]);
    pull.pull.headSha = shaOf('next');
    return expectNoRerun(old);
  });
});
