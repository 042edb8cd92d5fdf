import type { Ref, Repository } from './repository.js';

type Remembering = (repository: Repository) => Repository;

/** A release that was tagged a moment ago is missed for at most this long. */
const REMEMBERED_MILLISECONDS = 15 * 60_000;
const MAX_REPOSITORIES = 20;

/** What repositories answered of their tags, branches and commits, so that most traces need not ask again. */
export class RecentAnswers {
  readonly #byIdentity = new Map<string, { since: number; remembering: Remembering }>();

  /** Takes a repository that is open already, so that nothing is learnt here of one that may not be read. */
  around(repository: Repository, now = Date.now()): Repository {
    let known = this.#byIdentity.get(repository.identity);
    if (!known || now - known.since >= REMEMBERED_MILLISECONDS) known = { since: now, remembering: rememberAnswers() };
    this.#byIdentity.delete(repository.identity);
    this.#byIdentity.set(repository.identity, known);
    for (const unused of [...this.#byIdentity.keys()].slice(0, -MAX_REPOSITORIES)) this.#byIdentity.delete(unused);
    return known.remembering(repository);
  }
}

function rememberAnswers(): Remembering {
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
