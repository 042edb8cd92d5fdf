import type { TaskOfKind } from '../../app/task.js';

const place = { delivery: 'delivery', installation: 1, repository: 'example/clusters' };

export function issueTask(number: number, fields = {}, request = {}): TaskOfKind<'issue'> {
  return { ...place, kind: 'issue', queuedAt: Date.now(), request: { number, ...request }, ...fields };
}

export function runsTask(runIds: Record<string, number>, fields = {}): TaskOfKind<'runs'> {
  return { ...place, kind: 'runs', queuedAt: Date.now(), runKey: 'example/clusters:topic', runIds, ...fields };
}
