import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from '@jest/globals';
import { MAX_BODY_BYTES } from '../../../app/server/webhooks.js';
import { commentEvent, deliver, issueEvent, runEvent, signedDelivery, until } from '../../../stand-in/index.js';
import { REPORT, useScene } from '../scene.js';

const scene = useScene();

const callsForInstallations = () => scene.github.requests.filter(({ path }) => path !== '/app');
const opened = () => issueEvent(scene.repository, scene.repository.addIssue(REPORT));

test('a webhook whose signature is absent, wrong or for another body is refused, and its text is not logged', async () => {
  const server = await scene.startWithoutCatchUp();
  const { headers, body } = signedDelivery(scene.app, opened());
  const forged = signedDelivery(scene.github.addApp('other'), opened());
  const attempts = [
    { body, headers: { ...headers, 'x-hub-signature-256': '' } },
    { body, headers: { ...headers, 'x-hub-signature-256': 'sha256=zz' } },
    { body: `${body} `, headers },
    { body: '', headers },
    forged,
  ];
  for (const attempt of attempts) {
    expect((await fetch(server.webhookUrl, { method: 'POST', ...attempt })).status).toBe(400);
  }
  await server.stop();
  expect(callsForInstallations()).toEqual([]);
  expect(server.output.join('\n')).not.toContain(REPORT.title);
  expect(server.logs.flatMap(({ outcome }) => outcome ?? [])).toEqual(['unsigned', ...Array(4).fill('bad-signature')]);
});

test('an oversized body is refused while it is still being sent, whether or not it states its length', async () => {
  const server = await scene.startWithoutCatchUp();
  const { headers } = signedDelivery(scene.app, opened());
  for (const [length, sent] of [
    [{ 'content-length': 30_000_000 }, 10],
    [{}, MAX_BODY_BYTES + 1],
  ] as const) {
    const unfinished = request(server.webhookUrl, { method: 'POST', headers: { ...headers, ...length } });
    unfinished.on('error', () => undefined).write(Buffer.alloc(sent, ' '));
    const [response] = await once(unfinished, 'response');
    expect([response.statusCode, response.headers.connection]).toEqual([413, 'close']);
    unfinished.destroy();
  }
  expect((await scene.open({ body: '<'.repeat(256 * 1024) })).status).toBe(200);
});

test('webhooks are answered while GitHub answers nothing, and a burst for one issue costs two triages', async () => {
  const server = await scene.startWithoutCatchUp();
  const hold = scene.github.faults.hold(/./);
  const { issue } = await scene.open();
  await hold.reached;
  const burst = Array.from({ length: 30 }, () => deliver(scene.app, issueEvent(scene.repository, issue, 'edited')));
  expect(await Promise.all(burst)).toEqual(Array(30).fill(200));
  hold.release();
  await server.idle();
  expect(await server.metric('kops_triage_jobs_total')).toBe(2);
  expect(issue.comments).toHaveLength(1);
});

test("bots' events, pull requests' comments, unfinished runs and unknown events cost no call", async () => {
  const { app, repository } = scene;
  const server = await scene.startWithoutCatchUp();
  const [issue, pull] = [repository.addIssue(REPORT), repository.addPull()];
  const events = [
    commentEvent(repository, issue, issue.comment(app.bot, 'our own')),
    commentEvent(repository, pull, pull.comment(pull.author, 'a review')),
    runEvent(repository, repository.addRun(), 'requested'),
    { ...opened(), name: 'ping' },
    { ...opened(), payload: { action: 'opened', issue: null } },
  ];
  for (const event of events) expect(await deliver(app, event)).toBe(200);
  await server.idle();
  expect(callsForInstallations()).toEqual([]);
});

test('a full queue answers 503, and catches up on what it refused once it has room', async () => {
  const server = await scene.start({ QUEUE_LIMIT: '4' });
  await server.idle();
  const hold = scene.github.faults.hold(/./);
  const statuses = [];
  for (let index = 0; index < 6; index++) statuses.push((await scene.open()).status);
  expect(statuses).toEqual([200, 200, 200, 200, 503, 503]);
  hold.release();
  await until(() => scene.repository.issues.every(({ comments }) => comments.length === 1));
});
