import { expect, test } from '@jest/globals';
import { deliver, issueEvent, until } from '../../stand-in/index.js';
import { found } from '../../stand-in/server/reply.js';
import { route } from '../../stand-in/server/route.js';
import { FAILED_JOB, hoursAgo, REPORT, useScene } from './scene.js';

const scene = useScene();

test('after kill -9, what was under way and what was opened, edited or failed meanwhile is triaged', async () => {
  const { github, repository } = scene;
  const first = await scene.start();
  const { issue: edited } = await scene.open({ createdAt: hoursAgo(100) });
  await first.idle();
  const hold = github.faults.hold(/\/issues\/2$/);
  const { issue: underWay } = await scene.open();
  await hold.reached;
  await first.stop('SIGKILL');
  hold.release();

  const { issue: opened, status } = await scene.open();
  edited.edit({ body: REPORT.body.replaceAll('i-0c41d7e92ab58f306', 'i-0123456789abcdef0') });
  const pull = repository.addPull();
  repository.addRun({ pull, jobs: [FAILED_JOB] });
  await (await scene.start()).idle();

  expect(status).toBeNull();
  expect([underWay, opened, edited, pull].map(({ comments }) => comments.length)).toEqual([1, 1, 1, 1]);
  expect(edited.comments[0].body).toContain('i-0123456789abcdef0');
});

test('nothing is written on what is older than the installation or than the window', async () => {
  const justInstalled = scene.installElsewhere('old/project', { createdAt: hoursAgo(1) });
  for (const [repository, createdAt] of [
    [justInstalled, hoursAgo(2)],
    [scene.repository, hoursAgo(25)],
  ] as const) {
    repository.addIssue({ ...REPORT, createdAt }).comment('bystander', 'Any news?');
    repository.addRun({ pull: repository.addPull(), jobs: [FAILED_JOB], createdAt });
  }
  const recent = justInstalled.addIssue({ ...REPORT, createdAt: hoursAgo(0.5) });
  await (await scene.start()).idle();
  const written = scene.github.writes.map(({ path }) => path).filter((path) => path.includes('/issues/'));
  expect(written.sort()).toEqual(
    ['comments', 'labels'].map((part) => `/repos/old/project/issues/${recent.number}/${part}`),
  );
});

test('passes at intervals find what no webhook told of, and only list what has not changed since', async () => {
  const { github, repository } = scene;
  repository.addIssue({
    title: 'Support a new cloud',
    body: '/kind feature',
    labels: ['kind/feature'],
    createdAt: hoursAgo(2),
  });
  repository.addRun({ createdAt: hoursAgo(2) });
  scene.installElsewhere('archived/project').archived = true;
  scene.app.install([github.addRepository('suspended/project')]).suspended = true;
  const server = await scene.start({ CATCH_UP_MINUTES: '2' });
  await until(async () => (await server.metric('kops_triage_jobs_total', 'kind="scan-repository"')) >= 2);
  await server.idle();

  github.clearRequests();
  await until(() => github.requests.filter(({ path }) => path.endsWith('/actions/runs')).length >= 2);
  expect([...new Set(github.requests.map(({ path }) => path))].sort()).toEqual([
    '/app/installations',
    '/installation/repositories',
    '/repos/example/clusters/actions/runs',
    '/repos/example/clusters/issues',
  ]);

  const missed = repository.addIssue(REPORT);
  await until(() => missed.comments.length === 1);
});

test('issues are caught up on where runs may not be read, or Actions is switched off', async () => {
  const permissions = { contents: 'read', issues: 'write' };
  const issue = scene.installElsewhere('other/clusters', { permissions }).addIssue(REPORT);
  scene.github.routes.unshift(route('GET /repos/example/clusters/actions/runs', () => found(null)));
  const other = scene.repository.addIssue(REPORT);
  await (await scene.start()).idle();
  expect([issue.comments.length, other.comments.length]).toEqual([1, 1]);
});

test('an issue that is delivered in the middle of the first pass gets one comment, and the queue empties', async () => {
  const hold = scene.github.faults.hold(/^GET .*\/issues$/);
  const server = await scene.start({ TIME_SCALE: undefined });
  await scene.open();
  await hold.reached;
  await scene.open();
  hold.release();
  await scene.open();
  await server.idle();
  expect(scene.repository.issues.map(({ comments }) => comments.length)).toEqual([1, 1, 1]);
});

test('webhooks are triaged where the routes for catching up and for the extras answer 404', async () => {
  const { github, app, repository } = scene;
  const absent = [
    '/app',
    '/app/installations',
    '/search/issues',
    '/repos/{owner}/{repo}',
    '/repos/{owner}/{repo}/releases',
  ];
  github.routes.unshift(...absent.map((path) => route(`GET ${path}`, () => found(null))));
  const server = await scene.start({ TIME_SCALE: undefined });
  const issue = repository.addIssue({ ...REPORT, body: REPORT.body.replace('latest', '1.31.0') });
  const payload = {
    action: 'opened',
    issue: { number: 1 },
    repository: { name: 'clusters', owner: { login: 'example' } },
  };
  await deliver(app, { ...issueEvent(repository, issue), payload });
  await server.idle();
  expect(issue.comments).toHaveLength(1);
});
