import type { JobOf } from '../../app/job.js';

const place = { delivery: 'delivery', installation: 1, repository: 'example/clusters' };

export function issueJob(number: number, fields = {}, request = {}): JobOf<'issue'> {
  return { ...place, kind: 'issue', queuedAt: Date.now(), request: { number, ...request }, ...fields };
}

export function runsJob(runIds: Record<string, number>, fields = {}): JobOf<'runs'> {
  return { ...place, kind: 'runs', queuedAt: Date.now(), runKey: 'example/clusters:topic', runIds, ...fields };
}
