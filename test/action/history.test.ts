import { expect, test } from '@jest/globals';
import { statusEvent } from '../../stand-in/index.js';
import { failing, goTests, later, onBase, onPull, PASS } from '../triage/history/scene.js';
import { act, afterRun, commentOn, github, repository } from './scene.js';

const WATCH = { TestWatch: 'context deadline exceeded' };
const APPLY = { TestApply: 'no keyset' };
const testsFail = (...groups) => failing(...goTests(Object.assign({}, ...groups)));
const comment = () => commentOn(repository.pulls[0]);

test('the comment leads with what is new, and links the evidence of each excuse', async () => {
  const flaked = onBase(testsFail(WATCH), PASS);
  const broken = onBase(testsFail(APPLY));
  const { outputs, report } = await afterRun(onPull(testsFail(WATCH, APPLY, { TestZone: 'no zone' })));
  expect(outputs.classification).toBe('new');
  expect(Object.fromEntries(report.failedTests.map(({ name, classification }) => [name, classification]))).toEqual({
    TestWatch: 'flaky',
    TestApply: 'broken-on-base',
    TestZone: 'new',
  });
  expect(comment().match(/Test(?:Watch|Apply|Zone)/)[0]).toBe('TestZone');
  for (const { id } of [flaked, broken]) expect(comment()).toContain(`/actions/runs/${id}/job/`);
});

test.each([
  ['a flaky test', goTests(WATCH), [PASS], ['b/b.go:1:2: undefined: Zone', 'FAIL\texample.com/b [build failed]']],
  ["the base's own", ['a/a.go:1:2: undefined: Keyset'], [], ['b/b.go:1:2: undefined: Zone']],
])('a new compile error leads, though it comes after %s', async (_, shared, again, own) => {
  onBase(failing(...shared), ...again);
  await afterRun(onPull(failing(...shared, ...own)));
  expect(comment().split('\n')[0]).toMatch(/undefined: Zone.* · new: /);
  expect(comment().match(/ · new: /g)).toHaveLength(1);
});

test("a Prow job is compared with its base's builds", async () => {
  const [log, baseSha] = ['Error: the sprocket refused to turn\n', 'a'.repeat(40)];
  const broken = github.storage.addProwJob({ log, baseSha, startedAt: later() });
  const { number, pull } = repository.addPull();
  const { url } = github.storage.addProwJob({ log, baseSha, pull: { number, ...pull }, startedAt: later() });
  const description = `Job failed. BaseSHA:${baseSha}`;
  const status = { sha: pull.headSha, context: 'pull-e2e', state: 'failure', description, target_url: url } as const;
  repository.statuses.push(status);
  const { outputs } = await act({ event: statusEvent(repository, status) });
  expect(outputs.classification).toBe('broken-on-base');
  expect(comment()).toContain(broken.url);
});

test('health goes to the summary, and nothing is written to GitHub', async () => {
  onBase(testsFail(WATCH), PASS);
  onBase(PASS);
  const { summary, exitCode } = await act({ event: { name: 'schedule', payload: {} }, inputs: { health: 'true' } });
  expect(summary).toMatch(/Flaky tests[^]*33%[^]*TestWatch[^]*```mermaid/);
  expect([exitCode, github.writes]).toEqual([0, []]);
});
