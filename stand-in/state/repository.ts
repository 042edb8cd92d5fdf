import { createHash } from 'node:crypto';
import type { Actor, Association } from './actor.js';
import { nextId } from './ids.js';
import { Issue, type IssueSeed, type PullHead } from './issue.js';
import { Run, type AttemptSeed, type RunOrigin } from './run.js';

export type Role = 'admin' | 'maintain' | 'write' | 'triage' | 'read';
export type Pull = Issue & { pull: PullHead };

export interface Label {
  name: string;
  color: string;
  description: string | null;
}

export interface Release {
  tag: string;
  prerelease?: boolean;
  publishedAt?: Date;
}

export interface CommitStatus {
  sha: string;
  context: string;
  state: 'success' | 'failure' | 'error' | 'pending';
  target_url: string;
  description?: string;
}

export interface RepositorySeed {
  defaultBranch?: string;
  private?: boolean;
}

export interface RunSeed extends AttemptSeed, Partial<Pick<RunOrigin, 'event' | HeadField>> {
  /** The workflow's name. */
  workflow?: string;
  /** Makes it a `pull_request` run of this pull request's present head. Otherwise it is a push to the default branch. */
  pull?: Pull;
}
type HeadField = 'headRepository' | 'headBranch' | 'headSha';

/** A well-formed commit id that is the same for the same `name`. */
export function shaOf(name: string | Uint8Array): string {
  return createHash('sha1').update(name).digest('hex');
}

export class Repository {
  readonly id = nextId();
  readonly owner: string;
  readonly name: string;
  readonly defaultBranch: string;
  readonly private: boolean;
  archived = false;
  hasIssues = true;
  /** Pull requests too, oldest first. */
  readonly issues: Issue[] = [];
  readonly runs: Run[] = [];
  /** Oldest first. */
  readonly statuses: CommitStatus[] = [];
  readonly labels: Label[] = [];
  /** Newest first. */
  readonly releases: Release[] = [];
  readonly collaborators = new Map<string, Role>();
  /** Overrides the `author_association` that follows from `collaborators`. */
  readonly associations = new Map<string, Association>();
  /** By ref, then by path. */
  readonly files = new Map<string, Map<string, Buffer>>();

  constructor(
    readonly fullName: string,
    seed: RepositorySeed = {},
  ) {
    [this.owner = '', this.name = ''] = fullName.split('/');
    this.defaultBranch = seed.defaultBranch ?? 'main';
    this.private = seed.private ?? false;
    this.files.set(this.defaultBranch, new Map());
  }

  setFile(path: string, content: string | Uint8Array, ref = this.defaultBranch): void {
    this.files.set(ref, (this.files.get(ref) ?? new Map<string, Buffer>()).set(path, Buffer.from(content)));
  }

  addIssue(seed: IssueSeed = {}): Issue {
    const issue = new Issue(this.issues.length + 1, seed);
    for (const label of issue.labels) this.ensureLabel(label);
    this.issues.push(issue);
    return issue;
  }

  addPull(seed: IssueSeed & Partial<PullHead> = {}): Pull {
    const issue = this.addIssue({ author: 'contributor', ...seed });
    const pull = {
      headRepository: seed.headRepository ?? this.fullName,
      headBranch: seed.headBranch ?? `change-${issue.number}`,
      headSha: seed.headSha ?? shaOf(`pull ${issue.id}`),
      baseBranch: seed.baseBranch ?? this.defaultBranch,
      baseSha: seed.baseSha,
      files: seed.files,
    };
    return Object.assign(issue, { pull });
  }

  get pulls(): Pull[] {
    return this.issues.filter((issue): issue is Pull => issue.pull !== null);
  }

  addRun(seed: RunSeed = {}): Run {
    const name = seed.workflow ?? 'e2e';
    const earlier = this.runs.filter(({ origin }) => origin.workflow.name === name);
    const head = seed.pull?.pull;
    const origin = {
      workflow: earlier[0]?.origin.workflow ?? { id: nextId(), name, path: `.github/workflows/${name}.yml` },
      number: earlier.length + 1,
      event: seed.event ?? (head ? 'pull_request' : 'push'),
      headRepository: seed.headRepository ?? head?.headRepository ?? this.fullName,
      headBranch: seed.headBranch ?? head?.headBranch ?? this.defaultBranch,
      headSha: seed.headSha ?? head?.headSha ?? shaOf(`push ${nextId()}`),
    };
    const run = new Run(origin, seed);
    this.runs.push(run);
    return run;
  }

  findLabel(name: string): Label | undefined {
    return this.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
  }

  ensureLabel(name: string): Label {
    const label = this.findLabel(name) ?? { name, color: 'ededed', description: null };
    if (!this.labels.includes(label)) this.labels.push(label);
    return label;
  }

  associationOf({ login }: Actor): Association {
    if (login === this.owner) return 'OWNER';
    return this.associations.get(login) ?? (this.collaborators.has(login) ? 'COLLABORATOR' : 'NONE');
  }
}
