import { generateKeyPairSync, randomBytes } from 'node:crypto';
import type { Actor } from './actor.js';
import { nextId } from './ids.js';
import type { Repository } from './repository.js';

export type Scope = 'actions' | 'checks' | 'contents' | 'issues' | 'metadata' | 'pull_requests' | 'statuses';
export type Level = 'read' | 'write';
/** A scope that is not listed is denied, except `metadata`. */
export type Permissions = Partial<Record<Scope, Level>>;

export const READ_WRITE: Permissions = {
  actions: 'read',
  checks: 'read',
  contents: 'read',
  issues: 'write',
  pull_requests: 'write',
  statuses: 'read',
};
/** What the token of a fork's pull request has. */
export const READ_ONLY: Permissions = { ...READ_WRITE, issues: 'read', pull_requests: 'read' };

export interface Installation {
  id: number;
  app: GitHubApp;
  repositories: Repository[];
  permissions: Permissions;
  createdAt: Date;
  suspended: boolean;
}

export class GitHubApp {
  readonly id = nextId();
  webhookSecret = randomBytes(20).toString('hex');
  /** Whether registering it from a manifest gives `webhook_secret: null`. */
  registersWithoutSecret = false;
  readonly privateKey: string;
  readonly publicKey: string;
  readonly bot: Actor;
  readonly installations: Installation[] = [];
  /** Where `deliver` sends webhooks. */
  webhookUrl: string | null = null;

  constructor(
    readonly slug: string,
    readonly permissions: Permissions,
  ) {
    ({ privateKey: this.privateKey, publicKey: this.publicKey } = generateKeyPairSync('rsa', {
      modulusLength: 2048,
      privateKeyEncoding: { type: 'pkcs1', format: 'pem' },
      publicKeyEncoding: { type: 'spki', format: 'pem' },
    }));
    this.bot = { id: nextId(), login: `${slug}[bot]`, type: 'Bot', app: { id: this.id, slug } };
  }

  /** Unless `createdAt` says otherwise, the App was installed a week ago. */
  install(
    repositories: Repository[],
    seed: Partial<Pick<Installation, 'permissions' | 'createdAt'>> = {},
  ): Installation {
    const createdAt = seed.createdAt ?? new Date(Date.now() - 7 * 24 * 3_600_000);
    const permissions = seed.permissions ?? this.permissions;
    const installation = { id: nextId(), app: this, repositories, permissions, createdAt, suspended: false };
    this.installations.push(installation);
    return installation;
  }

  installationOn(repository: Repository): Installation | undefined {
    return this.installations.find(({ repositories }) => repositories.includes(repository));
  }
}
