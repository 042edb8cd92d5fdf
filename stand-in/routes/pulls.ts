import { page } from '../server/paging.js';
import { found, ok } from '../server/reply.js';
import { repositoryRoute, type RepositoryCall } from '../server/route.js';
import type { Pull } from '../state/repository.js';
import { pullView } from '../views/issue.js';

/** GitHub ignores a `head` that is not `owner:branch`. */
function hasHead({ pull }: Pull, head: string | null): boolean {
  return !head?.includes(':') || head === `${pull.headRepository.split('/')[0] ?? ''}:${pull.headBranch}`;
}

function pullOf({ repository, params }: RepositoryCall): Pull {
  return found(repository.pulls.find(({ number }) => number === Number(params.number)));
}

export const pullRoutes = [
  repositoryRoute('GET /pulls', 'pull_requests:read', (call) => {
    const state = call.query.get('state') ?? 'open';
    const pulls = call.repository.pulls
      .filter((pull) => (state === 'all' || pull.state === state) && hasHead(pull, call.query.get('head')))
      .reverse();
    return page(call, pulls, (pull) => pullView(call.repository, pull));
  }),

  repositoryRoute('GET /commits/{sha}/pulls', 'pull_requests:read', (call) => {
    const pulls = call.repository.pulls.filter(({ mergeCommit }) => mergeCommit === call.params.sha);
    return page(call, pulls, (pull) => ({
      ...pullView(call.repository, pull),
      merged_at: pull.updatedAt.toISOString(),
    }));
  }),

  repositoryRoute('GET /pulls/{number}', 'pull_requests:read', (call) => ok(pullView(call.repository, pullOf(call)))),

  repositoryRoute('GET /pulls/{number}/files', 'pull_requests:read', (call) =>
    page(call, pullOf(call).pull.files ?? [], (filename) => ({ filename, status: 'modified' })),
  ),
];
