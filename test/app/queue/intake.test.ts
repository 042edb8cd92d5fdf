import { beforeEach, expect, jest, test } from '@jest/globals';
import { Intake } from '../../../app/queue/intake.js';
import { Ledger } from '../../../app/queue/ledger.js';
import { MemoryQueue } from '../../../app/queue/memory-queue.js';
import { until } from '../../../stand-in/index.js';
import { issueTask } from '../tasks.js';

let queue: MemoryQueue;
let ledger: Ledger;
let intake: Intake;
let lastNumber: number;

beforeEach(() => {
  queue = new MemoryQueue();
  ledger = new Ledger(queue.memos, { windowMs: 3_600_000, intervalMs: 3_600_000 });
  intake = new Intake(queue, ledger, 4);
  lastNumber = 0;
});

async function submit(count: number, fields = {}) {
  const admissions = [];
  while (admissions.length < count) admissions.push(await intake.submit(issueTask(++lastNumber, fields)));
  return admissions;
}

test('a full queue refuses tasks, and asks for one catch-up pass once it has room', async () => {
  expect(await submit(5)).toEqual(['queued', 'queued', 'queued', 'queued', 'refused']);
  expect(await intake.needsCatchUp()).toBe(false);
  queue.consume(async () => null, 4);
  await queue.drain(50_000);
  expect([await intake.needsCatchUp(), await intake.needsCatchUp()]).toEqual([true, false]);
});

test('a throttled installation cannot fill the queue', async () => {
  await ledger.pause(issueTask(1), Date.now() + 3_600_000);
  expect(await submit(3)).toEqual(['queued', 'queued', 'refused']);
  expect(await submit(2, { installation: 2 })).toEqual(['queued', 'queued']);
});

test('a catch-up pass cannot fill the queue', async () => {
  expect(await submit(3, { catchUp: { revision: 'first' } })).toEqual(['queued', 'queued', 'refused']);
  expect(await submit(1)).toEqual(['queued']);
});

test('a revision that an earlier pass has triaged is not queued again', async () => {
  const at = (revision: string) => issueTask(1, { catchUp: { revision } });
  await ledger.recordCaughtUp(at('first'));
  expect([await intake.submit(at('first')), await intake.submit(at('second'))]).toEqual(['known', 'queued']);
});

test('while the queue is out of reach tasks are held, up to the limit, and handed over afterwards', async () => {
  const outage = jest.spyOn(queue, 'add').mockRejectedValue(new Error('down'));
  expect(await submit(5)).toEqual(['held', 'held', 'held', 'held', 'refused']);
  await expect(intake.release()).rejects.toThrow('down');
  outage.mockRestore();
  await intake.release();
  expect([intake.held, (await queue.depth()).waiting]).toEqual([0, 4]);
});

test('a webhook does not wait for a queue that hangs, and its task is held when the queue gives up', async () => {
  intake = new Intake(queue, ledger, 100);
  let giveUp;
  const add = jest.spyOn(queue, 'add').mockReturnValue(new Promise((_, reject) => (giveUp = reject)));
  expect(await submit(2)).toEqual(['queued', 'queued']);
  await until(() => add.mock.calls.length === 2);
  giveUp(new Error('timed out'));
  expect(await until(() => intake.held)).toBe(2);
});
