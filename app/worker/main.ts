import { parentPort, workerData } from 'node:worker_threads';
import type { Environment } from '../environment.js';
import type { Order, Reply } from './messages.js';
import { TaskHandler } from './task-handler.js';

const port = parentPort;
if (!port) throw new Error('This file is a worker thread of app.js, and cannot be run on its own.');
const send = (reply: Reply): void => port.postMessage(reply);

const handler = new TaskHandler(workerData as Environment, {
  onApiCall: (call) => send({ type: 'api-call', call }),
  onTraceFailure: (reason) => send({ type: 'trace-failure', reason }),
});

port.on('message', ({ id, assignment }: Order) => {
  void handler.perform(assignment).then((result) => send({ type: 'result', id, result }));
});
