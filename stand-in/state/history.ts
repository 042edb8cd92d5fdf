import type { Download } from '../server/blob-host.js';
import { shaOf, type Repository } from './repository.js';

export interface Commit {
  sha: string;
  parent: Commit | null;
  /** The whole tree, by path. */
  files: Record<string, string>;
  /** Breaks the download of its tarball. */
  fault?: Download['fault'];
}

export interface CommitSeed {
  /** Moves this branch to the commit. Without one, the commit is like a fork's: served, but on no branch. */
  branch?: string;
  /** By default the branch's head, else the default branch's. */
  parent?: Commit;
  tag?: string;
}

/** The commits, branches and tags of a repository. */
export class History {
  readonly commits: Commit[] = [];
  readonly branches = new Map<string, Commit>();
  readonly tags = new Map<string, Commit>();

  constructor(private readonly defaultBranch: string) {}

  /** `files` are laid over the parent's. */
  commit(files: Record<string, string>, seed: CommitSeed = {}): Commit {
    const parent = seed.parent ?? this.branches.get(seed.branch ?? '') ?? this.branches.get(this.defaultBranch) ?? null;
    const commit = { sha: shaOf(JSON.stringify([parent?.sha, files])), parent, files: { ...parent?.files, ...files } };
    this.commits.push(commit);
    if (seed.branch) this.branches.set(seed.branch, commit);
    if (seed.tag) this.tags.set(seed.tag, commit);
    return commit;
  }

  resolve(ref: string): Commit | undefined {
    const named = this.branches.get(ref.replace(/^heads\//, '')) ?? this.tags.get(ref.replace(/^tags\//, ''));
    return named ?? this.commits.find(({ sha }) => ref.length >= 7 && sha.startsWith(ref));
  }
}

const histories = new WeakMap<Repository, History>();

export function historyOf(repository: Repository): History {
  const history = histories.get(repository) ?? new History(repository.defaultBranch);
  histories.set(repository, history);
  return history;
}
