import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { commentEvent, deliver, issueEvent, RedisServer, until } from '../../stand-in/index.js';
import { useScene } from './scene.js';
import { describeWithRedis } from './with-redis.js';

const healthOf = async (server) => (await fetch(`${server.url}/healthz`)).status;

describeWithRedis('the App on Redis', () => {
  const scene = useScene();
  let redis: RedisServer;
  beforeEach(async () => void (redis = await RedisServer.start()));
  afterEach(() => redis.stop());

  test('the job of a killed process passes to another, with what arrived for its issue meanwhile', async () => {
    const { github, app, repository } = scene;
    const first = await scene.startWithoutCatchUp({ REDIS_URL: redis.url });
    const hold = github.faults.hold(/\/issues\/1$/);
    const { issue } = await scene.open();
    await hold.reached;
    const second = await scene.startWithoutCatchUp({ REDIS_URL: redis.url });
    await deliver(app, issueEvent(repository, issue, 'edited'));
    expect(await second.metric('kops_triage_queue_jobs')).toBe(1);

    await first.stop('SIGKILL');
    hold.release();
    await second.idle();
    expect(issue.comments).toHaveLength(1);
  });

  test('while Redis is down /healthz says so, and nothing is lost though it comes back empty', async () => {
    const { github, app, repository } = scene;
    const server = await scene.start({ REDIS_URL: redis.url, CONCURRENCY: '1' });
    const { issue: muted } = await scene.open();
    await server.idle();
    const hold = github.faults.hold(/\/issues\/2$/);
    const { issue: running } = await scene.open();
    await hold.reached;
    const { issue: waiting } = await scene.open();

    await redis.stop();
    hold.release();
    await until(async () => (await healthOf(server)) === 503);
    expect(await (await fetch(`${server.url}/healthz`)).json()).toEqual({ status: 'Redis is down', queue: 'redis' });
    const { issue: during, status } = await scene.open();
    const [comment] = muted.comments;
    muted.deleteComment(comment);
    expect([status, await deliver(app, commentEvent(repository, muted, comment, 'deleted', 'maintainer'))]).toEqual([
      200, 200,
    ]);

    await redis.restart();
    await until(async () => (await healthOf(server)) === 200);
    await until(() => [running, waiting, during].every(({ comments }) => comments.length > 0));
    await server.idle();
    expect([running, waiting, during, muted].map(({ comments }) => comments.length)).toEqual([1, 1, 1, 0]);
  });

  test('a server that starts before Redis, or whose Redis hangs, takes webhooks and works them off later', async () => {
    await redis.stop();
    const server = await scene.startWithoutCatchUp({ REDIS_URL: redis.url });
    const early = await scene.open();
    expect([early.status, await healthOf(server)]).toEqual([200, 503]);
    await redis.restart();
    await until(() => early.issue.comments.length === 1);

    redis.freeze();
    const late = await scene.open();
    expect([late.status, await healthOf(server)]).toEqual([200, 503]);
    redis.thaw();
    await until(() => late.issue.comments.length === 1);
    expect(server.output.filter((line) => !line.startsWith('{'))).toEqual([]);
  });

  test('SIGTERM finishes the running job, and leaves the waiting one to the next process', async () => {
    const env = { REDIS_URL: redis.url, CONCURRENCY: '1' };
    const first = await scene.startWithoutCatchUp(env);
    const hold = scene.github.faults.hold(/\/issues\/1$/);
    const [running, waiting] = [await scene.open(), await scene.open()];
    await hold.reached;
    const exited = first.stop();
    await until(() => first.logs.some(({ msg }) => msg === 'draining'));
    hold.release();
    expect([await exited, running.issue.comments.length]).toEqual([0, 1]);
    await (await scene.startWithoutCatchUp(env)).idle();
    expect(waiting.issue.comments).toHaveLength(1);
  });
});
