import { afterEach, expect, test } from '@jest/globals';
import { JobThread } from '../../../app/worker/thread.js';
import { issueJob } from '../jobs.js';

const [HEALTHY, THROWS, LOOPS] = [1, 2, 3];
const SCRIPT = `
  import { parentPort } from 'node:worker_threads';
  parentPort.on('message', ({ id, task }) => {
    if (task.request.number === ${THROWS}) throw new Error('broken');
    while (task.request.number === ${LOOPS});
    parentPort.postMessage({ type: 'result', id, result: { status: 'done' } });
  });`;

let thread: JobThread;
function start(jobLimitMs?: number) {
  const script = new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`);
  thread = new JobThread({ script, workerData: null, onNotice: () => undefined, jobLimitMs });
}
afterEach(() => thread.stop());

test('when the thread dies its jobs fail for a retry, and the next job gets a new thread', async () => {
  start();
  const results = await Promise.all([thread.perform(issueJob(THROWS)), thread.perform(issueJob(LOOPS))]);
  const failure = { status: 'failed', permanent: false, error: { message: 'The worker thread stopped: broken' } };
  expect(results).toMatchObject([failure, failure]);
  expect(await thread.perform(issueJob(HEALTHY))).toEqual({ status: 'done' });
});

test('a job that is stuck in a loop is stopped', async () => {
  start(200);
  expect(await thread.perform(issueJob(LOOPS))).toHaveProperty('error.message', expect.stringContaining('time limit'));
});
