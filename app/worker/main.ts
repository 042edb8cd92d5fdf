import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { Environment } from '../environment.js';
import type { Order, Reply } from './messages.js';
import { Performer } from './performer.js';

const port = parentPort;
if (!port) throw new Error('This file is a worker thread of app.js, and cannot be run on its own.');
const send = (reply: Reply): void => port.postMessage(reply);

giveWayToWebhooks();

const performer = new Performer(workerData as Environment, {
  onApiCall: (call) => send({ type: 'api-call', call }),
  onTraceFailure: (reason) => send({ type: 'trace-failure', reason }),
});

port.on('message', ({ id, task }: Order) => {
  void performer.perform(task).then((result) => send({ type: 'result', id, result }));
});

/** On Linux a priority is a thread's own. Elsewhere it is the whole process's, and lowering it would gain nothing. */
function giveWayToWebhooks(): void {
  try {
    if (process.platform === 'linux') setPriority(Math.min(getPriority() + 10, constants.priority.PRIORITY_LOW));
  } catch {
    // A sandbox may forbid it, at the cost of a few milliseconds where cores are few.
  }
}
