import { actorOf, type Actor } from '../state/actor.js';
import type { Installation } from '../state/app.js';
import type { Repository } from '../state/repository.js';
import { timeView, WEB, type Shape } from './shape.js';

export function actorView({ id, login, type }: Actor): Pick<Actor, 'id' | 'login' | 'type'> {
  return { id, login, type };
}

/** Enough of a repository to name it, also for a fork that was never seeded. */
export function namedRepositoryView(fullName: string, base: Repository): RepositoryName {
  const [owner = '', name = ''] = fullName.split('/');
  const fork = fullName !== base.fullName;
  const id = fork ? actorOf(fullName).id : base.id;
  return { id, name, fork, full_name: fullName, owner: actorView(actorOf(owner)), html_url: `${WEB}/${fullName}` };
}

interface RepositoryName {
  id: number;
  name: string;
  fork: boolean;
  full_name: string;
  owner: ReturnType<typeof actorView>;
  html_url: string;
}

export function repositoryView(repository: Repository): Shape<'GET /repos/{owner}/{repo}'> {
  return {
    ...namedRepositoryView(repository.fullName, repository),
    private: repository.private,
    archived: repository.archived,
    has_issues: repository.hasIssues,
    default_branch: repository.defaultBranch,
  };
}

export function installationView(installation: Installation): Shape<'GET /app/installations/{installation_id}'> {
  const createdAt = timeView(installation.createdAt);
  return {
    id: installation.id,
    app_id: installation.app.id,
    app_slug: installation.app.slug,
    account: actorView(actorOf(installation.repositories[0]?.owner ?? 'example')),
    permissions: installation.permissions,
    created_at: createdAt,
    updated_at: createdAt,
    suspended_at: installation.suspended ? createdAt : null,
  };
}
