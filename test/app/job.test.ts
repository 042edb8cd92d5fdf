import { expect, test } from '@jest/globals';
import { merge } from '../../app/job.js';
import { issueJob, runsJob } from './jobs.js';

const catchUp = { revision: '1' };

test('a deleted comment is remembered through any later event', () => {
  const deleted = issueJob(1, { queuedAt: 1 }, { commentDeleted: true });
  const edited = issueJob(1, { queuedAt: 2, delivery: 'later' });
  for (const merged of [merge(deleted, edited), merge(edited, deleted)]) {
    expect(merged).toMatchObject({ queuedAt: 1, delivery: 'later', request: { commentDeleted: true } });
  }
});

test("a catch-up pass takes away neither a webhook's id nor its right to a first comment", () => {
  const webhook = issueJob(1, { queuedAt: 1, delivery: 'webhook' });
  const merged = merge(webhook, issueJob(1, { queuedAt: 2, catchUp }, { noFirstComment: true }));
  expect(merged).toMatchObject({ delivery: 'webhook', request: { noFirstComment: false } });
  expect(merged).not.toHaveProperty('catchUp');
  expect(merge(runsJob({ push: 1 }), runsJob({ push: 1 }, { catchUp, since: 5 }))).not.toHaveProperty('since');
});

test('of runs that arrive out of order, the newest of each kind of event is kept', () => {
  const jobs = [runsJob({ pull_request: 9 }), runsJob({ push: 12 }), runsJob({ pull_request: 7 })];
  expect(jobs.reduce(merge)).toHaveProperty('runIds', { pull_request: 9, push: 12 });
});
