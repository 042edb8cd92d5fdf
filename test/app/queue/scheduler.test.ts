import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { Metrics } from '../../../app/metrics.js';
import { Ledger } from '../../../app/queue/ledger.js';
import { MemoryQueue } from '../../../app/queue/memory-queue.js';
import { MAX_ATTEMPTS, Scheduler } from '../../../app/queue/scheduler.js';
import { FairShare } from '../../../app/queue/fair-share.js';
import { issueTask } from '../tasks.js';

const HOUR = 3_600_000;
const metrics = new Metrics();
const done = { status: 'done', changes: [], entries: [], warnings: [], found: [], pausedUntil: 0 };
const failed = { status: 'failed', error: { name: 'Error', message: 'no' }, permanent: false, pausedUntil: 0 };

function createScheduler(perform) {
  const ledger = new Ledger(new MemoryQueue().memos, { windowMs: HOUR, intervalMs: HOUR });
  const parts = { ledger, metrics, fairShare: new FairShare(1, 1), log: pino({ level: 'silent' }), timeScale: 1 };
  return new Scheduler({ ...parts, perform, submit: async () => undefined });
}

test('each retry waits longer than the one before, up to five minutes, and then the task is dropped', async () => {
  const scheduler = createScheduler(async () => failed);
  const seconds = [];
  for (let next = await scheduler.run(issueTask(1), 0); next; next = await scheduler.run(issueTask(1), next.failures)) {
    seconds.push(next.delayMs / 1000);
  }
  expect(seconds).toHaveLength(MAX_ATTEMPTS - 1);
  [2, 4, 8, 16, 32, 64, 128, 256, 300].forEach((least, index) => {
    expect(seconds[index]).toBeGreaterThanOrEqual(least);
    expect(seconds[index]).toBeLessThanOrEqual(least * 1.25);
  });
});

test('a task that cannot succeed is not tried again', async () => {
  expect(await createScheduler(async () => ({ ...failed, permanent: true })).run(issueTask(1), 0)).toBeNull();
});

test("a rate limit postpones the installation's other tasks untried, and nobody else's", async () => {
  const performed = [];
  const scheduler = createScheduler(async (task) => {
    performed.push(task.request.number);
    return task.installation === 1 ? { ...failed, pausedUntil: Date.now() + HOUR } : done;
  });
  const postponed = [await scheduler.run(issueTask(1), 0), await scheduler.run(issueTask(2), 0)];
  expect(await scheduler.run(issueTask(3, { installation: 2 }), 0)).toBeNull();
  expect(performed).toEqual([1, 3]);
  expect(postponed.map(({ failures, delayMs }) => [failures, Math.round(delayMs / HOUR)])).toEqual([
    [1, 1],
    [0, 1],
  ]);
});

test('an installation whose calls hang keeps only its share of the workers', async () => {
  const scheduler = createScheduler(async (task) => (task.installation === 1 ? new Promise(() => undefined) : done));
  void scheduler.run(issueTask(1), 0);
  expect(await scheduler.run(issueTask(2), 0)).toMatchObject({ failures: 0 });
  expect(await scheduler.run(issueTask(3, { installation: 2 }), 0)).toBeNull();
});
