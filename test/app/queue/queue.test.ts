import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { Redis } from 'ioredis';
import { pino } from 'pino';
import { MemoryQueue } from '../../../app/queue/memory-queue.js';
import { sizeOf, type Queue } from '../../../app/queue/queue.js';
import { RedisQueue } from '../../../app/queue/redis-queue.js';
import { RedisServer, until } from '../../../stand-in/index.js';
import { issueTask } from '../tasks.js';
import { describeWithRedis } from '../with-redis.js';

let queue: Queue;
let started;

/** Starts a consumer whose tasks each run until the test calls their `end`. */
function consume(concurrency = 4) {
  started = [];
  queue.consume((task, failures) => new Promise((end) => started.push({ task, failures, end })), concurrency);
}
const nth = (index: number) => until(() => started[index]);
const emptied = () => until(async () => sizeOf(await queue.depth()) === 0);

function behavesAsAQueue() {
  test('a burst for one issue becomes one task that forgets nothing', async () => {
    for (let index = 0; index < 20; index++) await queue.add(issueTask(1, {}, { commentDeleted: index === 7 }));
    expect(await queue.depth()).toEqual({ waiting: 1, delayed: 0, active: 0 });
    consume();
    (await nth(0)).end(null);
    await emptied();
    expect(started).toMatchObject([{ task: { request: { commentDeleted: true } } }]);
  });

  test('what arrives while its issue is being triaged runs once afterwards, and other issues go ahead', async () => {
    consume();
    await queue.add(issueTask(1));
    await nth(0);
    await queue.add(issueTask(1, {}, { commentDeleted: true }));
    await queue.add(issueTask(1));
    await queue.add(issueTask(2));
    (await nth(1)).end(null);
    expect(started.map(({ task }) => task.request.number)).toEqual([1, 2]);
    started[0].end(null);
    (await nth(2)).end(null);
    await emptied();
    expect(started.slice(2)).toMatchObject([{ task: { request: { number: 1, commentDeleted: true } } }]);
  });

  test('a postponed task comes back with its count of failures and with what arrived meanwhile', async () => {
    consume();
    await queue.add(issueTask(1));
    await nth(0);
    await queue.add(issueTask(1, {}, { commentDeleted: true }));
    started[0].end({ delayMs: 20, failures: 3 });
    expect(await nth(1)).toMatchObject({ failures: 3, task: { request: { commentDeleted: true } } });
    started[1].end(null);
    await emptied();
    expect(started).toHaveLength(2);
  });

  test('a postponed task frees its worker, and still counts towards depth and age', async () => {
    consume(1);
    await queue.add(issueTask(1));
    await queue.add(issueTask(2));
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

  test('the waiting and the postponed tasks that release 93f3a12 left in Redis run whole', async () => {
    const commands = JSON.parse(readFileSync('test/app/queue/left-by-93f3a12.json', 'utf8'));
    const client = new Redis(redis.url);
    for (const [command, ...operands] of commands) await client.call(command, ...operands);
    client.disconnect();
    await (queue as RedisQueue).close();
    queue = new RedisQueue({ url: redis.url, appId: 93, timeScale: 1, log: pino({ level: 'silent' }) });
    consume(6);
    await nth(5);

    const origin = { delivery: 'd1', queuedAt: 1748736000000 };
    const place = { ...origin, installation: 7, repository: 'example/clusters' };
    expect(started.map(({ task, failures }) => [task, failures])).toEqual(
      expect.arrayContaining([
        [{ ...place, kind: 'issue', request: { number: 1, commentDeleted: true } }, 3],
        [{ ...place, kind: 'issue', request: { number: 2, noFirstComment: true }, catchUp: { revision: 'r2' } }, 0],
        [{ ...place, kind: 'runs', runKey: 'example/clusters:topic', runIds: { push: 12 }, since: 5 }, 0],
        [{ ...origin, kind: 'scan-app' }, 0],
        [{ ...origin, kind: 'scan-installation', installation: 7, since: 5 }, 0],
        [{ ...place, kind: 'scan-repository', since: 5 }, 0],
      ]),
    );
  });
});
