import { expect, test } from '@jest/globals';
import { runAction } from '../../stand-in/action-process.js';
import { commentEvent, issueEvent, READ_ONLY } from '../../stand-in/index.js';
import { useLogHost } from '../download/log-host.js';
import { HUGGING_FACE_TOKEN } from '../redact/secrets.js';
import { bundlePath } from '../support/bundles.js';
import { commentOn, FLUX, fullReport, NEEDS_INFORMATION, reportOf, useScene, VAGUE } from '../triage/issues/scene.js';

const scene = useScene();
const logs = useLogHost();

function act(event, inputs = {}) {
  scene.github.clearRequests();
  return runAction(bundlePath('action.js'), scene.github, scene.repository, { event, inputs });
}

test('the Action follows an issue from a question to an answer, and repeats no write', async () => {
  const issue = scene.open(VAGUE);
  await act(issueEvent(scene.repository, issue));
  expect(commentOn(issue)).toContain('`kops version`');
  expect(issue.labels).toContain(NEEDS_INFORMATION);

  const reply = commentEvent(scene.repository, issue, issue.comment('reporter', reportOf(FLUX)));
  const first = await act(reply);
  expect(first).toMatchObject({ exitCode: 0, outputs: { cause: 'flux-drained' } });
  expect(commentOn(issue)).toContain('The flux capacitor is drained');
  expect(issue.labels).not.toContain(NEEDS_INFORMATION);

  const second = await act(reply);
  expect(scene.github.writes).toEqual([]);
  expect(second.report).toBe(first.report);
});

test('deleting the comment mutes the Action, and unmute brings the comment back', async () => {
  const issue = await scene.triaged(reportOf(FLUX));
  const [ours] = issue.botComments;
  issue.deleteComment(ours);
  await act(commentEvent(scene.repository, issue, ours, 'deleted', 'maintainer'));
  expect(issue.labels).toContain('kops-triage/muted');
  expect(issue.comments).toEqual([]);

  await act(commentEvent(scene.repository, issue, issue.comment('maintainer', '/kops-triage unmute')));
  expect(commentOn(issue)).toContain('The flux capacitor is drained');
});

test('the Action reads a linked log from log-hosts, and shows a pasted token nowhere', async () => {
  const issue = scene.open(fullReport(`With ${HUGGING_FACE_TOKEN} I get ${logs.serve('/a.log', FLUX)}`));
  const result = await act(issueEvent(scene.repository, issue), { 'log-hosts': logs.host });
  expect(result.outputs.cause).toBe('flux-drained');
  expect(commentOn(issue)).toMatch(/rotate/i);
  expect(JSON.stringify(result) + commentOn(issue)).not.toContain(HUGGING_FACE_TOKEN);
  expect(logs.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test('a dry run shows the plan and writes nothing', async () => {
  const { summary } = await act(issueEvent(scene.repository, scene.open(reportOf(FLUX))), { 'dry-run': 'true' });
  expect(scene.github.writes).toEqual([]);
  for (const text of ['comment on', 'kind/bug', 'The flux capacitor is drained']) expect(summary).toContain(text);
});

test('a read-only token leaves the diagnosis in the summary, but an invalid configuration fails the step', async () => {
  const event = issueEvent(scene.repository, scene.open(reportOf(FLUX)));
  const refused = await act(event, { 'github-token': scene.github.actionsToken(scene.repository, READ_ONLY) });
  expect(refused).toMatchObject({ exitCode: 0, log: expect.stringContaining('issues: write') });
  expect(refused.summary).toMatch(/The flux capacitor is drained[^]*issues: write/);
  expect(refused.outputs.cause).toBe('flux-drained');
  scene.configure('labels:\n  create: perhaps');
  expect(await act(event)).toMatchObject({ exitCode: 1, log: expect.stringContaining('kops-triage.yml:2') });
});
