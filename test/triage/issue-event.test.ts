import { expect, test } from '@jest/globals';
import { withMarker } from '../../src/plan/marker.js';
import { mergeIssueRequests, toIssueRequest } from '../../src/triage/issue-event.js';
import { commentEvent, issueEvent } from '../../stand-in/index.js';
import { Repository } from '../../stand-in/state/repository.js';

const repository = new Repository('example/clusters');
const issue = repository.addIssue();
const OURS = withMarker('issue', {}, 'Hello');
const TRIAGE = { number: 1 };

const requestOf = ({ name, payload }) => toIssueRequest(name, payload);

test.each([
  ['opened', 'reporter', TRIAGE],
  ['edited', 'reporter', TRIAGE],
  ['reopened', 'maintainer', TRIAGE],
  ['labeled', 'k8s-ci-robot', TRIAGE],
  ['labeled', 'kops-triage[bot]', null],
  ['closed', 'reporter', null],
])('an issue %s by %s asks for %j', (action, sender, expected) => {
  expect(requestOf(issueEvent(repository, issue, action, sender))).toEqual(expected);
});

test('a label on an old issue starts no comment', () => {
  const old = repository.addIssue({ createdAt: new Date('2020-01-01') });
  old.label('lifecycle/stale', 'k8s-ci-robot');
  const request = requestOf(issueEvent(repository, old, 'labeled', 'k8s-ci-robot'));
  expect(request).toEqual({ number: old.number, noFirstComment: true });
});

test.each([
  ['reporter', 'More details', 'created', 'reporter', TRIAGE],
  ['reporter', 'More details', 'deleted', 'maintainer', TRIAGE],
  ['bystander', 'Me too', 'created', 'bystander', null],
  ['bystander', '/kops-triage recheck', 'created', 'bystander', { ...TRIAGE, noFirstComment: true }],
  ['bystander', OURS, 'deleted', 'maintainer', null],
  ['kops-triage[bot]', OURS, 'created', 'kops-triage[bot]', null],
  ['kops-triage[bot]', OURS, 'deleted', 'kops-triage[bot]', null],
  ['kops-triage[bot]', OURS, 'deleted', 'maintainer', { ...TRIAGE, commentDeleted: true }],
  ['other[bot]', 'Welcome', 'deleted', 'maintainer', null],
] as const)("%s's comment %j, %s by %s, asks for %j", (author, body, action, sender, expected) => {
  expect(requestOf(commentEvent(repository, issue, issue.comment(author, body), action, sender))).toEqual(expected);
});

test('pull requests, other events and malformed payloads ask for nothing', () => {
  const pull = repository.addPull();
  expect(requestOf(commentEvent(repository, pull, pull.comment('contributor', 'Hello')))).toBeNull();
  expect(toIssueRequest('push', issueEvent(repository, issue).payload)).toBeNull();
  expect(toIssueRequest('issues', { action: 'opened' })).toBeNull();
});

test('merged requests keep a deletion, and may start a comment if either may', () => {
  const merged = mergeIssueRequests({ number: 1, commentDeleted: true }, { number: 1, noFirstComment: true });
  expect(merged).toMatchObject({ commentDeleted: true, noFirstComment: false });
});
