import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { ACTIONS_BOT, packZip, type JobSeed } from '../../../stand-in/index.js';
import {
  actionDenied,
  brokenWidget,
  DUMP,
  failedLog,
  failedTests,
  NOT_JOINED_TITLE,
  notJoined,
  podNotReady,
} from './logs.js';
import { commentOn, github, logsRead, PASSING, repository, triage } from './scene.js';

/** What that release's Action posted for the logs of this file's first table, and on a pull request. */
const written = JSON.parse(readFileSync('test/triage/runs/written-by-93f3a12.json', 'utf8'));

let laterId = 100_000;

/** A run of the workflow that the markers name, by default after all that they list. */
function addRun(jobs: JobSeed[], seed = {}, id = laterId++) {
  const run = Object.assign(repository.addRun({ jobs, ...seed }), { id });
  run.origin.workflow.id = written.workflowId;
  return run;
}

const markerOf = (body: string) => JSON.parse(Buffer.from(body.split(' ')[2], 'base64').toString());

describe('a tracking issue of format 1', () => {
  const countedTwice = () => repository.issues.filter(({ body }) => body?.includes('Seen in 2 runs'));
  const commentFor = async (log: string) => {
    const pull = repository.addPull();
    await triage(addRun([{ log }], { pull }));
    return commentOn(pull);
  };

  beforeEach(() => {
    repository.setFile('.github/kops-triage.yml', 'runs: { trackingIssues: true }');
    for (const issue of written.tracked.issues) {
      repository.addIssue({ ...issue, author: ACTIONS_BOT, labels: ['kops-triage/tracking'] });
    }
  });

  test.each([
    ['pod is not ready', podNotReady('coredns-7b9fc6d44f-bcdfg')],
    ['IAM does not allow', actionDenied('iam:CreateRole')],
    ['TestGear', failedTests('TestGear')],
    ['sprocket', brokenWidget()],
    [NOT_JOINED_TITLE, notJoined('i-0bbb2')],
  ])('about "%s" is adopted, keeps its signature and stores no Markdown', async (title, log) => {
    const issue = repository.issues.find((candidate) => candidate.title.includes(title))!;
    const { signature } = markerOf(issue.body!);
    await triage(addRun([{ log }]));
    expect(countedTwice()).toEqual([issue]);
    await triage(addRun([{ log }]));
    expect(repository.issues).toHaveLength(5);
    expect(markerOf(issue.body!)).toMatchObject({ signature, count: 3 });
    expect(JSON.stringify(markerOf(issue.body!))).not.toContain('markdown');
  });

  test('about a symptom is adopted by the cause that an artifact now shows', async () => {
    await triage(addRun([{ log: notJoined(), artifacts: [{ name: 'dump', content: await packZip(DUMP) }] }]));
    expect(repository.issues).toHaveLength(5);
    expect(countedTwice()).toMatchObject([{ body: expect.stringContaining('--network-plugin') }]);
  });

  test('whose last job leads with another line today is adopted by that failure', async () => {
    const { id, url } = markerOf(repository.issues[4].body!).runs[0];
    const log = failedLog('Error: the sprocket refused to turn', 'Error: write gear.bin: no space left on device');
    addRun([{ log }], { createdAt: new Date(0) }, id).attempt.jobs[0].id = Number(url.split('/').at(-1));
    await triage(addRun([{ log }]));
    expect([repository.issues.length, countedTwice()]).toEqual([5, [repository.issues[4]]]);
    expect(repository.issues[4].body).toMatch(/\n\*\*The disk is full/);
  });

  test('is not adopted by another pod or action, and still is by its own afterwards', async () => {
    await triage(addRun([{ log: podNotReady('cilium-x7k2p') }, { log: actionDenied('ec2:CreateVpc') }]));
    await triage(addRun([{ log: podNotReady('coredns-7b9fc6d44f-bcdfg') }]));
    expect([repository.issues.length, countedTwice()]).toEqual([7, [repository.issues[0]]]);
  });

  test('is linked from a pull request only for the pod or action that it quotes', async () => {
    expect(await commentFor(podNotReady('coredns-7b9fc6d44f-bcdfg'))).toContain('/issues/1)');
    expect(await commentFor(podNotReady('cilium-operator-7b9fc6d44f-bcdfg'))).not.toContain('/issues/');
    expect(await commentFor(actionDenied('iam:CreateRole'))).toContain('/issues/2)');
    expect(await commentFor(actionDenied('iam:Create'))).not.toContain('/issues/');
  });

  test('that was dismissed keeps its failure from opening another', async () => {
    repository.issues[0].close('maintainer', 'not_planned');
    await triage(addRun([{ log: podNotReady('coredns-7b9fc6d44f-bcdfg') }]));
    expect(github.writes).toEqual([]);
  });

  test('is closed by three passes, with its diagnosis whole', async () => {
    await triage([1, 2, 3].map(() => addRun(PASSING))[2]);
    expect(repository.issues[0]).toMatchObject({ state: 'closed', body: expect.stringContaining('pod "coredns-') });
  });
});

test("a pull request's comment of format 1 keeps its diagnosis with no log read, and is resolved by a pass", async () => {
  const pull = repository.addPull();
  const { runId, jobId, comment } = written.pullRequest;
  pull.comment(ACTIONS_BOT, comment);
  addRun([{ logFault: 'expired' }], { pull }, runId).attempt.jobs[0].id = jobId;
  await triage(
    Object.assign(repository.addRun({ pull, workflow: 'lint', jobs: [{ log: brokenWidget() }] }), { id: laterId++ }),
  );
  expect([commentOn(pull), logsRead()]).toEqual([expect.stringMatching(/never joined[^]*sprocket/), 1]);

  pull.pull.headSha = 'd'.repeat(40);
  Object.assign(repository.addRun({ pull, workflow: 'lint', jobs: PASSING }), { id: laterId++ });
  await triage(addRun(PASSING, { pull }));
  expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
});

test("a pull request's comment of format 1 is not resolved by a run that skips its job", async () => {
  const pull = repository.addPull();
  pull.comment(ACTIONS_BOT, written.pullRequest.comment);
  await triage(addRun([{ name: 'changes', conclusion: 'success' }, { conclusion: 'skipped' }], { pull }));
  expect(commentOn(pull)).toContain('has not run there');
});
