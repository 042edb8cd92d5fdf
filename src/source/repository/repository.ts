import type { SourceFile } from '../index/files.js';

/** A tag, a branch or an abbreviated commit, with the commit that it stands for. */
export interface Ref {
  name: string;
  commit: string;
}

/** A Go project with its history, opened for one trace. */
export interface SourceRepository {
  /** Tells this repository from every other in the cache. */
  identity: string;
  /** Such as `https://github.com/kubernetes/kops`. */
  webUrl: string;
  tags(): Promise<Ref[]>;
  defaultBranch(): Promise<Ref>;
  /** The names of the branches that start with `release`. */
  releaseBranches(): Promise<string[]>;
  /** The full id of a commit; null where there is none, or more than one. */
  findCommit(abbreviated: string): Promise<string | null>;
  contains(branch: string, commit: string): Promise<boolean>;
  files(commit: string): AsyncIterable<SourceFile>;
  /** The text of one file; null where the commit has none at that path. */
  file(commit: string, path: string): Promise<string | null>;
}

/** SHA-1 or SHA-256. An id becomes part of a file's name and of a link, so it is checked where it enters. */
export const COMMIT_ID = /^[\da-f]{40}(?:[\da-f]{24})?$/;
