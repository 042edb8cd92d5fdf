import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { MemoryQueue } from '../../../app/queue/memory-queue.js';
import { sizeOf, type Queue } from '../../../app/queue/queue.js';
import { RedisQueue } from '../../../app/queue/redis-queue.js';
import { RedisServer, until } from '../../../stand-in/index.js';
import { issueJob } from '../jobs.js';
import { describeWithRedis } from '../with-redis.js';

let queue: Queue;
let started;

/** Starts a consumer whose jobs each run until the test calls their `end`. */
function consume(concurrency = 4) {
  started = [];
  queue.consume((job, failures) => new Promise((end) => started.push({ job, failures, end })), concurrency);
}
const nth = (index: number) => until(() => started[index]);
const emptied = () => until(async () => sizeOf(await queue.depth()) === 0);

function behavesAsAQueue() {
  test('a burst for one issue becomes one job that forgets nothing', async () => {
    for (let index = 0; index < 20; index++) await queue.add(issueJob(1, {}, { commentDeleted: index === 7 }));
    expect(await queue.depth()).toEqual({ waiting: 1, delayed: 0, active: 0 });
    consume();
    (await nth(0)).end(null);
    await emptied();
    expect(started).toMatchObject([{ job: { request: { commentDeleted: true } } }]);
  });

  test('what arrives while its issue is being triaged runs once afterwards, and other issues go ahead', async () => {
    consume();
    await queue.add(issueJob(1));
    await nth(0);
    await queue.add(issueJob(1, {}, { commentDeleted: true }));
    await queue.add(issueJob(1));
    await queue.add(issueJob(2));
    (await nth(1)).end(null);
    expect(started.map(({ job }) => job.request.number)).toEqual([1, 2]);
    started[0].end(null);
    (await nth(2)).end(null);
    await emptied();
    expect(started.slice(2)).toMatchObject([{ job: { request: { number: 1, commentDeleted: true } } }]);
  });

  test('a postponed job comes back with its count of failures and with what arrived meanwhile', async () => {
    consume();
    await queue.add(issueJob(1));
    await nth(0);
    await queue.add(issueJob(1, {}, { commentDeleted: true }));
    started[0].end({ delayMs: 20, failures: 3 });
    expect(await nth(1)).toMatchObject({ failures: 3, job: { request: { commentDeleted: true } } });
    started[1].end(null);
    await emptied();
    expect(started).toHaveLength(2);
  });

  test('a postponed job frees its worker, and still counts towards depth and age', async () => {
    consume(1);
    await queue.add(issueJob(1));
    await queue.add(issueJob(2));
    await nth(0);
    expect(await queue.depth()).toEqual({ waiting: 1, delayed: 0, active: 1 });
    started[0].end({ delayMs: 3_600_000, failures: 1 });
    (await nth(1)).end(null);
    await until(async () => (await queue.depth()).active === 0);
    expect(await queue.depth()).toEqual({ waiting: 0, delayed: 1, active: 0 });
    expect(await queue.oldest()).toBeGreaterThan(0);
  });

  test('a memo can be read until it expires', async () => {
    await queue.memos.set('lasting', 'a', 3_600_000);
    await queue.memos.set('fleeting', 'b', 1);
    await until(async () => (await queue.memos.get('fleeting')) === null);
    expect(await queue.memos.get('lasting')).toBe('a');
  });
}

describe('the queue in memory', () => {
  beforeEach(() => void (queue = new MemoryQueue()));
  behavesAsAQueue();
});

describeWithRedis('the queue on Redis', () => {
  let redis: RedisServer;
  let appId = 0;
  beforeAll(async () => void (redis = await RedisServer.start()));
  afterAll(() => redis.stop());
  beforeEach(async () => {
    queue = new RedisQueue({ url: redis.url, appId: ++appId, timeScale: 1, log: pino({ level: 'silent' }) });
    await until(() => queue.depth().catch(() => null));
  });
  afterEach(() => (queue as RedisQueue).close());
  behavesAsAQueue();
});
