import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Limits } from '../limits.js';
import { filesOfCommit } from './git-files.js';
import { Git } from './git.js';
import type { Ref, SourceRepository } from './repository.js';

/** Where a branch may be, by kind of clone: of a fork, of the project, bare. Other remotes are other people's forks. */
const BRANCH_NAMESPACES = ['refs/remotes/upstream/', 'refs/remotes/origin/', 'refs/heads/'];

/** True only at the top of a clone: a folder somewhere inside one is read as a plain directory. */
export function isClone(directory: string): boolean {
  const has = (name: string) => existsSync(join(directory, name));
  return has('.git') || (has('HEAD') && has('objects'));
}

/** A local git clone, bare or not. Its work tree is never read. */
export function openClone(directory: string, webUrl: string, limits: Limits, signal: AbortSignal): SourceRepository {
  const git = new Git(directory, signal);
  const resolveCommit = (revision: string) => git.ask(['rev-parse', '--verify', '--quiet', `${revision}^{commit}`]);
  const possibleRefs = (branch: string) => BRANCH_NAMESPACES.map((namespace) => namespace + branch);
  return {
    identity: directory,
    webUrl,
    findCommit: resolveCommit,
    files: (commit) => filesOfCommit(git, commit, limits),

    async file(commit, path) {
      const isThere = (await git.lines(['ls-tree', commit, '--', path])).length > 0;
      return isThere ? (await git.bytes(['cat-file', 'blob', `${commit}:${path}`])).toString() : null;
    },

    async tags() {
      const format = '--format=%(refname:strip=2) %(objectname) %(*objectname)';
      return (await git.lines(['for-each-ref', format, 'refs/tags'])).map(parseTag);
    },

    async defaultBranch() {
      for (const head of ['refs/remotes/upstream/HEAD', 'refs/remotes/origin/HEAD', 'HEAD']) {
        const commit = await resolveCommit(head);
        if (commit)
          return { name: shortBranchName((await git.ask(['symbolic-ref', '--quiet', head])) ?? commit), commit };
      }
      // If git is not installed or refuses the directory, this says so.
      await git.bytes(['rev-parse', '--git-dir']);
      throw new Error(`${directory} has no commits`);
    },

    async releaseBranches() {
      const patterns = ['release*', 'release*/*'].flatMap(possibleRefs);
      return [...new Set((await git.lines(['for-each-ref', '--format=%(refname)', ...patterns])).map(shortBranchName))];
    },

    async contains(branch, commit) {
      for (const place of possibleRefs(branch)) {
        if ((await git.ask(['merge-base', '--is-ancestor', commit, place])) !== null) return true;
      }
      return false;
    },
  };
}

/** An annotated tag is an object of its own, and the commit comes third. */
function parseTag(line: string): Ref {
  const [name = '', ...objects] = line.trim().split(' ');
  return { name, commit: objects.at(-1) ?? '' };
}

function shortBranchName(ref: string): string {
  return ref.slice(BRANCH_NAMESPACES.find((namespace) => ref.startsWith(namespace))?.length);
}
