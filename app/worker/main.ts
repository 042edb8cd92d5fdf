import { parentPort, workerData } from 'node:worker_threads';
import type { Environment } from '../environment.js';
import type { Order, Reply } from './messages.js';
import { Performer } from './performer.js';

const port = parentPort;
if (!port) throw new Error('This file is a worker thread of app.js, and cannot be run on its own.');
const send = (reply: Reply): void => port.postMessage(reply);

const performer = new Performer(workerData as Environment, {
  onApiCall: (call) => send({ type: 'api-call', call }),
  onTraceFailure: (reason) => send({ type: 'trace-failure', reason }),
});

port.on('message', ({ id, task }: Order) => {
  void performer.perform(task).then((result) => send({ type: 'result', id, result }));
});
