import { afterEach, expect, test } from '@jest/globals';
import { TaskThread } from '../../../app/worker/thread.js';
import { issueTask } from '../tasks.js';

const [HEALTHY, THROWS, LOOPS] = [1, 2, 3];
const SCRIPT = `
  import { parentPort } from 'node:worker_threads';
  parentPort.on('message', ({ id, task }) => {
    if (task.request.number === ${THROWS}) throw new Error('broken');
    while (task.request.number === ${LOOPS});
    parentPort.postMessage({ type: 'result', id, result: { status: 'done' } });
  });`;

let thread: TaskThread;
function start(timeLimitMs?: number) {
  const script = new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`);
  thread = new TaskThread({ script, workerData: null, onNotice: () => undefined, timeLimitMs });
}
afterEach(() => thread.stop());

test('when the thread dies its tasks fail for a retry, and the next task gets a new thread', async () => {
  start();
  const results = await Promise.all([thread.perform(issueTask(THROWS)), thread.perform(issueTask(LOOPS))]);
  const failure = { status: 'failed', permanent: false, error: { message: 'The worker thread stopped: broken' } };
  expect(results).toMatchObject([failure, failure]);
  expect(await thread.perform(issueTask(HEALTHY))).toEqual({ status: 'done' });
});

test('a task that is stuck in a loop is stopped', async () => {
  start(200);
  expect(await thread.perform(issueTask(LOOPS))).toHaveProperty('error.message', expect.stringContaining('time limit'));
});
