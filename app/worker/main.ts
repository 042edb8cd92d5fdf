import { parentPort } from 'node:worker_threads';
import { workerData } from 'piscina';
import { installProxy } from '../../src/download/proxy.js';
import type { Environment } from '../environment.js';
import type { Assignment, Notice, TaskResult } from './messages.js';
import { TaskHandler } from './task-handler.js';

const port = parentPort;
if (!port) throw new Error('This file is a worker thread of app.js, and cannot be run on its own.');

const environment = workerData as Environment;
await installProxy(environment.proxy);
const handler = new TaskHandler(environment, (notice: Notice) => port.postMessage(notice));

export default (assignment: Assignment): Promise<TaskResult> => handler.perform(assignment);
