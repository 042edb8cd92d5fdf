import { expect, test } from '@jest/globals';
import { commentEvent, deliver, issueEvent, runEvent } from '../../stand-in/index.js';
import { historyOf } from '../../stand-in/state/history.js';
import { FAILED_JOB, useScene } from './scene.js';

const scene = useScene();

test("an issue gets one comment, which follows the reporter's answer and is muted by its deletion", async () => {
  const { github, app, repository } = scene;
  const server = await scene.startWithoutCatchUp();
  const settle = async (event) => {
    expect(await deliver(app, event)).toBe(200);
    await server.idle();
  };

  const { issue, event } = await scene.open();
  await server.idle();
  expect(issue.comments).toMatchObject([{ author: app.bot, body: expect.stringContaining('i-0c41d7e92ab58f306') }]);
  expect(issue.labels).toEqual(expect.arrayContaining(['area/provider/aws', 'triage/needs-information']));

  github.clearRequests();
  await settle(event);
  expect(github.writes).toEqual([]);

  const [comment] = issue.comments;
  const question = comment.body;
  const answer =
    'kops version 1.31.0\n\n```yaml\napiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nspec:\n  cloudProvider: aws\n```';
  await settle(commentEvent(repository, issue, issue.comment(issue.author, answer)));
  expect(issue.botComments).toEqual([comment]);
  expect(comment.body).not.toBe(question);
  expect(issue.labels).not.toContain('triage/needs-information');

  issue.deleteComment(comment);
  await settle(commentEvent(repository, issue, comment, 'deleted', 'maintainer'));
  await settle(issueEvent(repository, issue, 'edited'));
  expect(issue.botComments).toEqual([]);
  expect(issue.labels).toContain('kops-triage/muted');

  await settle(commentEvent(repository, issue, issue.comment(issue.author, '/kops-triage unmute')));
  expect(issue.botComments).toHaveLength(1);
});

test("a fork's failed run gets one comment on the pull request, which a passing run resolves", async () => {
  const { app, repository } = scene;
  const server = await scene.startWithoutCatchUp();
  const pull = repository.addPull({ headRepository: 'someone/clusters' });
  const run = repository.addRun({ pull, jobs: [FAILED_JOB] });
  await deliver(app, runEvent(repository, run));
  await server.idle();
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining('never joined') }]);
  expect(scene.github.blobs.requests).toMatchObject([{ authorization: undefined }]);

  run.rerun({ jobs: [{ ...FAILED_JOB, conclusion: 'success' }] });
  await deliver(app, runEvent(repository, run));
  await server.idle();
  expect(pull.comments).toMatchObject([{ body: expect.stringMatching(/resolved|pass/i) }]);
});

test('nightly runs of two workflows that finish together each get their tracking issue', async () => {
  const { github, app, repository } = scene;
  repository.setFile('.github/kops-triage.yml', 'runs:\n  trackingIssues: true\n');
  const server = await scene.startWithoutCatchUp();
  const hold = github.faults.hold(/./);
  const other = { log: 'Error: reading cluster configuration: Cluster.kops.k8s.io "a.example.com" not found\n' };
  for (const [workflow, job] of [
    ['lint', { conclusion: 'success' }],
    ['aws', FAILED_JOB],
    ['gce', other],
  ] as const) {
    await deliver(app, runEvent(repository, repository.addRun({ workflow, event: 'schedule', jobs: [job] })));
  }
  hold.release();
  await server.idle();
  expect(repository.issues.map(({ author }) => author)).toEqual([app.bot, app.bot]);
});

test('an error that the catalog lacks is linked to the source at the reported version', async () => {
  const source =
    'package widgets\n\nfunc Polish() error {\n\treturn fmt.Errorf("unable to polish the widget named %q", name)\n}\n';
  const history = historyOf(scene.github.addRepository('kubernetes/kops'));
  history.tags.set('v1.31.0', history.commit({ 'pkg/widgets/polish.go': source }));
  const server = await scene.startWithoutCatchUp();
  const body = 'With kops 1.31.0 on AWS:\n\n```\nError: unable to polish the widget named "blue"\n```';
  const { issue } = await scene.open({ title: 'kops update cluster fails', body });
  await server.idle();
  expect(issue.comments).toMatchObject([{ body: expect.stringContaining('pkg/widgets/polish.go#L4') }]);
});
