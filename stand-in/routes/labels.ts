import * as z from 'zod';
import { actorOfCaller, authorize } from '../server/caller.js';
import { page } from '../server/paging.js';
import { created, found, invalid, ok, Refusal } from '../server/reply.js';
import { bodyOf, repositoryRoute } from '../server/route.js';
import { labelView } from '../views/issue.js';
import { issueOf, READ, WRITE } from './issue-access.js';

const MAX_LABELS_ON_AN_ISSUE = 100;
const nameSchema = z.string().min(1).max(50);
const additionSchema = z.object({ labels: z.array(nameSchema).min(1) });
const labelSchema = z.object({
  name: nameSchema,
  color: z.hex().length(6).default('ededed'),
  description: z.string().max(100).nullable().default(null),
});

export const labelRoutes = [
  repositoryRoute('GET /labels', READ, (call) => page(call, call.repository.labels, (label) => label)),

  repositoryRoute('GET /labels/{name*}', READ, ({ repository, params }) =>
    ok(found(repository.findLabel(params.name ?? ''))),
  ),

  repositoryRoute('POST /labels', 'issues:write', (call) => {
    const label = bodyOf(call, labelSchema);
    if (call.repository.findLabel(label.name)) throw invalid('name', 'already exists', 'already_exists');
    call.repository.labels.push(label);
    return created(label);
  }),

  repositoryRoute('GET /issues/{number}/labels', READ, (call) =>
    page(call, issueOf(call, 'read').labels, (name) => labelView(call.repository, name)),
  ),

  repositoryRoute('POST /issues/{number}/labels', WRITE, (call) => {
    const { repository, caller } = call;
    const issue = issueOf(call, 'write');
    const { labels } = bodyOf(call, additionSchema);
    // Adding an unknown label creates it, which `pull_requests: write` alone does not allow.
    if (labels.some((name) => !repository.findLabel(name))) authorize(caller, repository, 'issues:write');
    if (new Set([...issue.labels, ...labels]).size > MAX_LABELS_ON_AN_ISSUE) throw invalid('labels', 'are too many');
    for (const name of labels) issue.label(repository.ensureLabel(name).name, actorOfCaller(caller));
    return ok(issue.labels.map((name) => labelView(repository, name)));
  }),

  repositoryRoute('DELETE /issues/{number}/labels/{name*}', WRITE, (call) => {
    const issue = issueOf(call, 'write');
    const label = issue.findLabel(call.params.name ?? '');
    if (label === undefined) throw new Refusal(404, 'Label does not exist');
    issue.unlabel(label, actorOfCaller(call.caller));
    return ok(issue.labels.map((name) => labelView(call.repository, name)));
  }),
];
