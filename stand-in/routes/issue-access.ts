import * as z from 'zod';
import { authorize, type Need } from '../server/caller.js';
import { found } from '../server/reply.js';
import type { RepositoryCall } from '../server/route.js';
import type { Level } from '../state/app.js';
import type { Issue } from '../state/issue.js';

export const READ: Need[] = ['issues:read', 'pull_requests:read'];
export const WRITE: Need[] = ['issues:write', 'pull_requests:write'];

export const bodySchema = z.string().max(65_536, 'Body is too long (maximum is 65536 characters)');

/** Issues and pull requests share their routes, but each kind has its own permission. */
export function authorizeFor({ caller, repository }: RepositoryCall, issue: Issue, level: Level): void {
  authorize(caller, repository, `${issue.pull ? 'pull_requests' : 'issues'}:${level}`);
}

export function issueOf(call: RepositoryCall, level: Level): Issue {
  const issue = found(call.repository.issues[Number(call.params.number) - 1]);
  authorizeFor(call, issue, level);
  return issue;
}

export function changedSince({ query }: RepositoryCall, { updatedAt }: { updatedAt: Date }): boolean {
  return updatedAt >= new Date(query.get('since') ?? 0);
}
