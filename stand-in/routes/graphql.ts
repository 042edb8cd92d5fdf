import * as z from 'zod';
import { authorize, grantOf } from '../server/caller.js';
import { ok, Refusal, type Reply } from '../server/reply.js';
import { bodyOf, route, type Call } from '../server/route.js';
import type { Issue } from '../state/issue.js';
import type { Repository } from '../state/repository.js';
import { linkTo } from '../views/issue.js';
import { WEB } from '../views/shape.js';

const requestSchema = z.object({
  query: z.string(),
  variables: z.object({ owner: z.string(), repo: z.string(), number: z.number() }),
});

function pullNode(repository: Repository, issue: Issue): object {
  return {
    __typename: 'PullRequest',
    number: issue.number,
    title: issue.title,
    url: linkTo(repository, issue),
    merged: issue.mergeCommit !== null,
    baseRefName: issue.pull?.baseBranch,
    mergeCommit: issue.mergeCommit && { oid: issue.mergeCommit },
  };
}

function issueNode(repository: Repository, issue: Issue): object {
  const closerNode = (closer: Issue | string): object =>
    typeof closer === 'string'
      ? { __typename: 'Commit', oid: closer, url: `${WEB}/${repository.fullName}/commit/${closer}` }
      : pullNode(repository, closer);
  const closings = issue.events.filter(({ event }) => event === 'closed').slice(-1);
  return {
    timelineItems: { nodes: closings.map(({ closer }) => ({ closer: closer ? closerNode(closer) : null })) },
    closedByPullRequestsReferences: { nodes: issue.linkedPulls.map((pull) => pullNode(repository, pull)) },
  };
}

/** It parses no GraphQL: it tells the two queries that the product makes apart, and answers each with all its fields. */
function answer(call: Call): Reply {
  grantOf(call.caller);
  const { query, variables } = bodyOf(call, requestSchema);
  const field = ['issue', 'pullRequest'].find((name) => query.includes(` ${name}(number:`));
  if (!field) throw new Refusal(501, 'The stand-in has no answer to this query');
  const repository = call.world.repositories.find(
    ({ fullName }) => fullName === `${variables.owner}/${variables.repo}`,
  );
  const issue = repository?.issues.find(({ number }) => number === variables.number);
  if (!repository || !issue) return ok({ data: { repository: null }, errors: [{ type: 'NOT_FOUND' }] });
  authorize(call.caller, repository, 'pull_requests:read');
  return ok({ data: { repository: { [field]: (field === 'issue' ? issueNode : pullNode)(repository, issue) } } });
}

/** GitHub Enterprise Server has it beside `/api/v3`, not below. */
export const graphqlRoutes = [route('POST /graphql', answer), route('POST /api/graphql', answer)];
