import { grantOf } from '../server/caller.js';
import { page } from '../server/paging.js';
import { found, ok } from '../server/reply.js';
import { repositoryRoute } from '../server/route.js';
import { actorOf } from '../state/actor.js';
import type { Release, Role } from '../state/repository.js';
import { actorView, repositoryView } from '../views/repository.js';
import { timeView, type Shape } from '../views/shape.js';

/** The `permission` field predates the roles `maintain` and `triage`. */
const LEGACY_PERMISSION = { admin: 'admin', maintain: 'write', write: 'write', triage: 'read', read: 'read' };

function releaseView(release: Release): Shape<'GET /repos/{owner}/{repo}/releases/latest'> {
  const { tag, prerelease = false, publishedAt = new Date(0) } = release;
  return { tag_name: tag, name: tag, draft: false, prerelease, published_at: timeView(publishedAt) };
}

export const repositoryRoutes = [
  repositoryRoute('GET /', 'metadata:read', ({ repository }) => ok(repositoryView(repository))),

  repositoryRoute('GET /collaborators/{login}/permission', 'metadata:read', ({ repository, caller, params }) => {
    grantOf(caller);
    const login = params.login ?? '';
    const role: Role = login === repository.owner ? 'admin' : (repository.collaborators.get(login) ?? 'read');
    return ok({ permission: LEGACY_PERMISSION[role], role_name: role, user: actorView(actorOf(login)) });
  }),

  repositoryRoute('GET /releases', 'contents:read', (call) => page(call, call.repository.releases, releaseView)),

  repositoryRoute('GET /releases/latest', 'contents:read', ({ repository }) =>
    ok(releaseView(found(repository.releases.find(({ prerelease }) => !prerelease)))),
  ),
];
