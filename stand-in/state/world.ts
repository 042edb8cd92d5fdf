import { randomBytes } from 'node:crypto';
import { ACTIONS_BOT, actorOf, type Actor } from './actor.js';
import { GitHubApp, READ_WRITE, type Installation, type Permissions } from './app.js';
import { Repository, type RepositorySeed } from './repository.js';

/** What a token stands for. */
export interface Grant {
  kind: 'actions' | 'installation' | 'user';
  actor: Actor;
  permissions: Permissions;
  /** Null for all. Other repositories can be read if they are public. */
  repositories: Repository[] | null;
  /** Tokens with the same quota share their rate limits. */
  quota: string;
  installation?: Installation;
}

/** Everything that GitHub would store. */
export class World {
  readonly repositories: Repository[] = [];
  readonly apps: GitHubApp[] = [];
  /** By token. Delete one to revoke it. */
  readonly grants = new Map<string, Grant>();

  addRepository(fullName = 'example/clusters', seed: RepositorySeed = {}): Repository {
    const repository = new Repository(fullName, seed);
    this.repositories.push(repository);
    return repository;
  }

  addApp(slug = 'kops-triage', permissions = READ_WRITE): GitHubApp {
    const app = new GitHubApp(slug, permissions);
    this.apps.push(app);
    return app;
  }

  /** A workflow's `GITHUB_TOKEN`. */
  actionsToken(repository: Repository, permissions = READ_WRITE): string {
    const quota = `actions ${repository.id}`;
    return this.issueToken({ kind: 'actions', actor: ACTIONS_BOT, permissions, repositories: [repository], quota });
  }

  installationToken(installation: Installation): string {
    const { id, app, permissions, repositories } = installation;
    const quota = `installation ${id}`;
    return this.issueToken({ kind: 'installation', actor: app.bot, permissions, repositories, quota, installation });
  }

  userToken(login: string, permissions = READ_WRITE): string {
    const quota = `user ${login}`;
    return this.issueToken({ kind: 'user', actor: actorOf(login), permissions, repositories: null, quota });
  }

  private issueToken(grant: Grant): string {
    const token = `${grant.kind === 'user' ? 'ghp' : 'ghs'}_${randomBytes(18).toString('hex')}`;
    this.grants.set(token, grant);
    return token;
  }
}
