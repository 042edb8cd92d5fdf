import { beforeEach, describe, expect, test } from '@jest/globals';
import { parseProwStatus } from '../../../src/plan/runs/prow-status.js';
import { triageRun } from '../../../src/triage/runs/run.js';
import { READ_WRITE, shaOf, type Pull, type WebhookEvent } from '../../../stand-in/index.js';
import { brokenWidget, NOT_JOINED_TITLE, notJoined, RUNNER_LOST } from './logs.js';
import { commentOn, github, PASSING, prowEvent, repository, servicesWith, triage } from './scene.js';

let pull: Pull;
beforeEach(() => {
  pull = repository.addPull({ headRepository: 'someone/clusters' });
});

function hear({ payload }: WebhookEvent, permissions = READ_WRITE) {
  github.clearRequests();
  return triageRun(servicesWith({ token: github.actionsToken(repository, permissions) }), {
    status: parseProwStatus(payload)!,
  });
}

describe.each([
  ['may list statuses', READ_WRITE],
  ['may list neither statuses nor runs', { contents: 'read', pull_requests: 'write' } as const],
])('where the token %s', (_, permissions) => {
  const report = (seed) => hear(prowEvent(pull, seed), permissions);

  test('two jobs share the comment, which is resolved once both have passed at a new commit', async () => {
    await report({ log: notJoined() });
    await report({ job: 'pull-unit', log: brokenWidget() });
    expect(commentOn(pull)).toMatch(/never joined[^]*pull-e2e[^]*sprocket[^]*pull-unit/);

    pull.pull.headSha = shaOf('next');
    prowEvent(pull, { job: 'pull-unit', result: null });
    await report({ result: 'success' });
    expect(commentOn(pull)).toContain('sprocket');
    await report({ job: 'pull-unit', result: 'success' });
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
  });

  test('a retest that passes resolves it, and late news of the failure does not bring it back', async () => {
    const failure = prowEvent(pull, { log: notJoined() });
    await hear(failure, permissions);
    await report({ result: 'success' });
    await hear(failure, permissions);
    expect([commentOn(pull), github.writes]).toEqual([expect.stringMatching(/^\*\*Resolved/), []]);
  });

  test('an event that comes twice downloads and writes nothing', async () => {
    const failure = prowEvent(pull, { log: notJoined() });
    await hear(failure, permissions);
    github.storage.requests.length = 0;
    await hear(failure, permissions);
    expect([github.writes, github.storage.requests]).toEqual([[], []]);
  });
});

test('a Prow job stands beside a workflow, and neither resolves the other', async () => {
  await triage(repository.addRun({ pull, jobs: [{ log: brokenWidget() }] }));
  await hear(prowEvent(pull, { log: notJoined() }));
  expect(commentOn(pull)).toMatch(/never joined[^]*sprocket/);

  prowEvent(pull, { result: null });
  await triage(repository.addRun({ pull, jobs: PASSING }));
  expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);
  expect(commentOn(pull)).not.toContain('sprocket');

  pull.pull.headSha = shaOf('next');
  await triage(repository.addRun({ pull, jobs: PASSING }));
  expect(github.writes).toEqual([]);
});

test.each([
  ['its status', 'Aborted by trigger plugin.'],
  ['only its records', 'Job failed.'],
])('a build that %s call aborted is no failure', async (_, description) => {
  await hear(prowEvent(pull, { result: 'aborted', description, log: notJoined() }));
  expect(github.writes).toEqual([]);
});

test('a build of an older commit is not told', async () => {
  const old = prowEvent(pull, { log: notJoined() });
  pull.pull.headSha = shaOf('next');
  await hear(old);
  expect(github.writes).toEqual([]);
});

test.each([
  ['a lost pod', { log: RUNNER_LOST }],
  ['a pod that never ran', { result: 'error', log: null, description: 'Pod scheduling timeout.' }],
] as const)('for %s, /retest is suggested where Prow will not obey it', async (_, seed) => {
  await hear(prowEvent(pull, seed));
  expect(commentOn(pull)).toMatch(/^To try .* comment `\/retest`\.$/m);
  expect(commentOn(pull)).not.toMatch(/^\s*\/retest/m);
});

test('a postsubmit is tracked like a push', async () => {
  repository.setFile('.github/kops-triage.yml', 'runs: { trackingIssues: true }');
  const postsubmit = (seed) => hear(prowEvent(null, { job: 'post-e2e', ...seed }));
  await postsubmit({ log: notJoined() });
  await postsubmit({ log: notJoined(), baseBranch: 'release-1.30' });
  await postsubmit({ log: notJoined() });
  const [, issue, ...others] = repository.issues;
  expect([issue.title, issue.body, others]).toEqual([
    `Failing on main: ${NOT_JOINED_TITLE}`,
    expect.stringContaining('Seen in 2 runs'),
    [],
  ]);

  for (const result of ['success', 'aborted', 'success']) await postsubmit({ result });
  expect(issue.state).toBe('open');
  await postsubmit({ result: 'success' });
  expect(issue.state).toBe('closed');
});

test("an error in a build's own log is said to be from build-log.txt", async () => {
  await hear(prowEvent(pull, { log: 'Turning\nError: the sprocket refused to turn\n' }));
  expect(commentOn(pull)).toContain('From `build-log.txt`, line 2.');
});
