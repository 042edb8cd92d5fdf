import { expect, test } from '@jest/globals';
import { merge } from '../../app/task.js';
import { issueTask, runsTask } from './tasks.js';

const catchUp = { revision: '1' };

test('a deleted comment is remembered through any later event', () => {
  const deleted = issueTask(1, { queuedAt: 1 }, { commentDeleted: true });
  const edited = issueTask(1, { queuedAt: 2, delivery: 'later' });
  for (const merged of [merge(deleted, edited), merge(edited, deleted)]) {
    expect(merged).toMatchObject({ queuedAt: 1, delivery: 'later', request: { commentDeleted: true } });
  }
});

test("a catch-up pass takes away neither a webhook's id nor its right to a first comment", () => {
  const webhook = issueTask(1, { queuedAt: 1, delivery: 'webhook' });
  const merged = merge(webhook, issueTask(1, { queuedAt: 2, catchUp }, { noFirstComment: true }));
  expect(merged).toMatchObject({ delivery: 'webhook', request: { noFirstComment: false } });
  expect(merged).not.toHaveProperty('catchUp');
  expect(merge(runsTask({ push: 1 }), runsTask({ push: 1 }, { catchUp, since: 5 }))).not.toHaveProperty('since');
});

test('of runs that arrive out of order, the newest of each kind of event is kept', () => {
  const tasks = [runsTask({ pull_request: 9 }), runsTask({ push: 12 }), runsTask({ pull_request: 7 })];
  expect(tasks.reduce(merge)).toHaveProperty('runIds', { pull_request: 9, push: 12 });
});
