import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { runAction } from '../../stand-in/index.js';
import { bundlePath } from '../support/bundles.js';
import { NEEDS_INFORMATION, reportOf, VAGUE } from '../triage/issues/scene.js';
import { NOT_JOINED_TITLE, notJoined } from '../triage/runs/logs.js';
import { commandsIn } from './commands.js';
import { commentOn, github, PASSING, repository } from './scene.js';
import { startSparseServer } from './sparse-server.js';

/* The Action on a server that lacks every extra, and with events that hold little more than ids. */

let server: Awaited<ReturnType<typeof startSparseServer>>;
beforeEach(async () => void (server = await startSparseServer(github.url)));
afterEach(() => server.close());

function act(name: string, payload: object) {
  github.clearRequests();
  const behindServer = Object.create(github, { url: { value: server.url } });
  return runAction(bundlePath('action.js'), behindServer, repository, { event: { name, payload } });
}
const afterRun = ({ id }) => act('workflow_run', { workflow_run: { id, run_attempt: 1 } });

test('an issue gets one comment and its labels, and a later answer is taken in', async () => {
  const issue = repository.addIssue({ body: VAGUE });
  const event = { issue: { number: issue.number } };
  await act('issues', { ...event, action: 'opened' });
  expect(commentOn(issue)).toContain('`kops version`');
  expect(issue.labels).toContain(NEEDS_INFORMATION);

  const { body } = issue.comment('reporter', reportOf('machine "i-0a52c9e17f4b3d806" has not yet joined cluster'));
  issue.comment('bystander', '/kops-triage mute');
  await act('issue_comment', { ...event, action: 'created', comment: { body, user: { login: 'reporter' } } });
  expect(commentOn(issue)).toContain(NOT_JOINED_TITLE);
});

test('a pull request gets one comment, once, though a write meets a brief rate limit', async () => {
  repository.setFile('.github/kops-triage.yml', 'version: 1');
  const pull = repository.addPull({ headRepository: 'someone/clusters' });
  const run = repository.addRun({ pull, jobs: [{ log: notJoined() }, { conclusion: 'cancelled' }] });
  server.busy.times = 1;
  const { log } = await afterRun(run);
  expect([commandsIn(log), commentOn(pull)]).toEqual([['error'], expect.stringContaining(NOT_JOINED_TITLE)]);
  await afterRun(run);
  expect(github.writes).toEqual([]);
});

test('a tracking issue is opened, and closed after three passes', async () => {
  repository.setFile('.github/kops-triage.yml', 'runs: { trackingIssues: true }');
  await afterRun(repository.addRun({ event: 'schedule', jobs: [{ log: notJoined() }] }));
  expect(repository.issues).toMatchObject([{ state: 'open' }]);
  const passes = [1, 2, 3].map(() => repository.addRun({ event: 'schedule', jobs: PASSING }));
  await afterRun(passes[2]);
  expect(repository.issues).toMatchObject([{ state: 'closed' }]);
});
