import { afterEach, expect, test } from '@jest/globals';
import { TaskThread } from '../../../app/worker/thread.js';
import { issueTask } from '../tasks.js';

const taskThat = (behaviour: string) => issueTask(1, { delivery: behaviour });

let thread: TaskThread;
function start(timeLimitMs?: number) {
  const script = new URL('unreliable-worker.js', import.meta.url);
  thread = new TaskThread({ script, workerData: null, onNotice: () => undefined, timeLimitMs });
}
afterEach(() => thread.stop());

test('when the thread dies its tasks fail for a retry, and the next task gets a new thread', async () => {
  start();
  const results = await Promise.all([thread.perform(taskThat('throws')), thread.perform(taskThat('waits'))]);
  const failure = { status: 'failed', permanent: false, error: { message: 'The worker thread stopped: broken' } };
  expect(results).toMatchObject([failure, failure]);
  expect(await thread.perform(taskThat('succeeds'))).toEqual({ status: 'done' });
});

test('a task that is stuck in a loop is stopped', async () => {
  start(3000);
  expect(await thread.perform(taskThat('loops'))).toHaveProperty(
    'error.message',
    expect.stringContaining('time limit'),
  );
  expect(await thread.perform(taskThat('succeeds'))).toEqual({ status: 'done' });
});
