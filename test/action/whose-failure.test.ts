import { beforeEach, expect, test } from '@jest/globals';
import { READ_ONLY, READ_WRITE, runEvent, type Pull } from '../../stand-in/index.js';
import { brokenWidget, failedLog, failedTests, RUNNER_LOST } from '../triage/runs/logs.js';
import { act, afterRun, commentOn, github, PASSING, repository } from './scene.js';

let pull: Pull;
beforeEach(() => {
  pull = repository.addPull({ headRepository: 'someone/clusters' });
});

test('what is new leads, each excuse links its evidence, and the output is the least excusable class', async () => {
  const base = repository.addRun({
    jobs: [
      { name: 'aws', log: brokenWidget() },
      { name: 'gce', conclusion: 'success' },
    ],
  });
  const jobs = [
    { name: 'aws', log: brokenWidget() },
    { name: 'gce', log: brokenWidget('belt') },
  ];
  const { outputs, report } = await afterRun(repository.addRun({ pull, jobs }));
  expect([outputs.classification, report.classification]).toEqual(['new', 'new']);
  expect(commentOn(pull)).toMatch(/^\*\*.*belt.* · new: /);
  expect(commentOn(pull)).toMatch(new RegExp(`sprocket.*</summary>\\s+broken on base: .*/runs/${base.id}`));
});

test('the fix for the new tests opens the comment, though a flaky test failed before them', async () => {
  const fail = (name: string, why: string) => [`--- FAIL: ${name} (0.01s)`, `    a_test.go:9: ${why}`];
  const flake = fail('TestWatch', 'context deadline exceeded');
  const golden = ['AWS', 'GCE'].flatMap((name) => fail(`Test${name}`, `output did not match expected for "${name}"`));
  repository.addRun({ jobs: [{ log: failedLog(...flake) }] }).rerun({ jobs: PASSING });
  await afterRun(repository.addRun({ pull, jobs: [{ log: failedLog(...flake, ...golden) }] }));
  expect(commentOn(pull)).toMatch(/^\*\*2 tests fail: .*`hack\/update-expected.sh`\*\* · new: /);
  expect(commentOn(pull).match(/deadline exceeded/g)).toHaveLength(1);
});

test('each failed test has its class, though the token may not comment', async () => {
  repository.addRun({ jobs: [{ log: failedTests('TestOld') }] });
  const run = repository.addRun({ pull, jobs: [{ log: failedTests('TestOld', 'TestNew') }] });
  const { report } = await afterRun(run, { 'github-token': github.actionsToken(repository, READ_ONLY) });
  expect(Object.fromEntries(report.failedTests.map(({ name, classification }) => [name, classification]))).toEqual({
    TestOld: 'broken-on-base',
    TestNew: 'new',
  });
});

test('a known flake links its issue for as long as that is open', async () => {
  repository.addRun({ jobs: PASSING });
  const issue = repository.addIssue();
  const entry = `slug: stuck\nerrorMessage: refused to turn\ndocumentation: It sticks.\nflake: { issue: ${issue.number}, owner: gears }`;
  repository.setFile('.github/kops-triage/stuck.yaml', entry);
  const run = repository.addRun({ pull, jobs: [{ log: brokenWidget() }] });
  expect((await afterRun(run)).outputs.classification).toBe('flaky');
  expect(commentOn(pull)).toContain(`/issues/${issue.number})`);

  issue.close('maintainer');
  expect((await afterRun(run)).outputs.classification).toBe('new');
  expect(commentOn(pull)).not.toContain('flaky');
});

test('the rerun input re-runs a lost job once, though its event comes twice', async () => {
  const run = repository.addRun({ pull, jobs: [{ log: RUNNER_LOST }] });
  const inputs = {
    rerun: 'true',
    'github-token': github.actionsToken(repository, { ...READ_WRITE, actions: 'write' }),
  };
  const event = runEvent(repository, run);
  await act({ event, inputs });
  const { outputs } = await act({ event, inputs });
  expect([outputs.classification, run.attempts.length, github.writes]).toEqual(['infrastructure', 2, []]);
  expect(commentOn(pull)).toContain('being re-run');
});

test('a run that passed has no classification', async () => {
  expect((await afterRun(repository.addRun({ pull, jobs: PASSING }))).outputs.classification).toBe('');
});

test("a compiler's complaint is an annotation on its line", async () => {
  const log = failedLog(
    '# example.com/clusters/pkg',
    '/home/runner/work/clusters/clusters/pkg/gear.go:12:3: undefined: tooth',
  );
  expect((await afterRun(repository.addRun({ pull, jobs: [{ log }] }))).log).toMatch(
    /^::error .*file=pkg\/gear\.go,line=12::.*undefined: tooth/m,
  );
});
