import type { Ref, Repository } from './repository.js';

/**
 * Lets the traces of one triage share what a repository answered, so that thirty failed jobs do not list its tags
 * thirty times. Each trace still opens the repository itself, under its own deadline.
 */
export function rememberAnswers(): (repository: Repository) => Repository {
  const tags = memo<Ref[]>();
  const defaultBranch = memo<Ref>();
  const releaseBranches = memo<string[]>();
  const commits = memo<string | null>();
  const containment = memo<boolean>();
  return (repository) => ({
    ...repository,
    tags: () => tags('', () => repository.tags()),
    defaultBranch: () => defaultBranch('', () => repository.defaultBranch()),
    releaseBranches: () => releaseBranches('', () => repository.releaseBranches()),
    findCommit: (abbreviated) => commits(abbreviated, () => repository.findCommit(abbreviated)),
    contains: (branch, commit) => containment(`${commit} ${branch}`, () => repository.contains(branch, commit)),
  });
}

/** A failure is not remembered. */
function memo<T>(): (key: string, ask: () => Promise<T>) => Promise<T> {
  const answers = new Map<string, Promise<T>>();
  return (key, ask) => {
    const answer = answers.get(key) ?? ask();
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  };
}
