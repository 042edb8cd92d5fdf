import * as z from 'zod';
import { actorOfCaller } from '../server/caller.js';
import { page } from '../server/paging.js';
import { created, ok, Refusal } from '../server/reply.js';
import { bodyOf, repositoryRoute, type RepositoryCall } from '../server/route.js';
import type { Issue } from '../state/issue.js';
import { eventView, issueView } from '../views/issue.js';
import { bodySchema, changedSince, issueOf, READ, WRITE } from './issue-access.js';

const newIssueSchema = z.object({
  title: z.string().min(1).max(256),
  body: bodySchema.nullish(),
  labels: z.array(z.string()).optional(),
});
const changeSchema = newIssueSchema.partial().extend({
  state: z.enum(['open', 'closed']).optional(),
  state_reason: z.enum(['completed', 'not_planned', 'duplicate', 'reopened']).nullish(),
});

function listed(call: RepositoryCall): Issue[] {
  const { query, repository } = call;
  const state = query.get('state') ?? 'open';
  const labels = query.get('labels')?.split(',') ?? [];
  const time = query.get('sort') === 'updated' ? 'updatedAt' : 'createdAt';
  const issues = repository.issues
    .filter((issue) => (state === 'all' || issue.state === state) && changedSince(call, issue))
    .filter((issue) => labels.every((label) => issue.findLabel(label) !== undefined))
    .filter(({ author }) => author.login === (query.get('creator') ?? author.login))
    .sort((a, b) => a[time].getTime() - b[time].getTime());
  return query.get('direction') === 'asc' ? issues : issues.reverse();
}

/** Of all that a timeline holds, the issue's events and the titles and bodies that name it. */
function timelineOf(call: RepositoryCall): object[] {
  const { repository } = call;
  const issue = issueOf(call, 'read');
  const reference = new RegExp(String.raw`#${issue.number}\b`);
  const mentions = repository.issues
    .filter(({ title, body }) => reference.test(`${title} ${body ?? ''}`))
    .map((other) => ({ event: 'cross-referenced', source: { type: 'issue', issue: issueView(repository, other) } }));
  return [...issue.events.map(eventView), ...mentions];
}

export const issueRoutes = [
  repositoryRoute('GET /issues', READ, (call) =>
    page(call, listed(call), (issue) => ({ ...issueView(call.repository, issue), closed_by: undefined })),
  ),

  repositoryRoute('GET /issues/{number}', READ, (call) => ok(issueView(call.repository, issueOf(call, 'read')))),

  repositoryRoute('GET /issues/{number}/events', READ, (call) => page(call, issueOf(call, 'read').events, eventView)),

  repositoryRoute('GET /issues/{number}/timeline', READ, (call) => page(call, timelineOf(call), (event) => event)),

  repositoryRoute('POST /issues', 'issues:write', (call) => {
    if (!call.repository.hasIssues) throw new Refusal(410, 'Issues are disabled for this repo');
    const issue = call.repository.addIssue({ ...bodyOf(call, newIssueSchema), author: actorOfCaller(call.caller) });
    return created(issueView(call.repository, issue));
  }),

  repositoryRoute('PATCH /issues/{number}', WRITE, (call) => {
    const issue = issueOf(call, 'write');
    const change = bodyOf(call, changeSchema);
    const actor = actorOfCaller(call.caller);
    issue.edit(change);
    if (change.state === 'closed') issue.close(actor, change.state_reason ?? 'completed');
    if (change.state === 'open') issue.reopen(actor);
    const labels = change.labels ?? issue.labels;
    for (const label of issue.labels) if (!labels.includes(label)) issue.unlabel(label, actor);
    for (const label of labels) issue.label(call.repository.ensureLabel(label).name, actor);
    return ok(issueView(call.repository, issue));
  }),
];
