import { parentPort } from 'node:worker_threads';
import { workerData } from 'piscina';
import type { Environment } from '../environment.js';
import type { Assignment, Notice, Result } from './messages.js';
import { TaskHandler } from './task-handler.js';

const port = parentPort;
if (!port) throw new Error('This file is a worker thread of app.js, and cannot be run on its own.');

const handler = new TaskHandler(workerData as Environment, (notice: Notice) => port.postMessage(notice));

export default (assignment: Assignment): Promise<Result> => handler.perform(assignment);
