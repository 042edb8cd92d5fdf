import { Cache } from '../../cache.js';
import type { SourceRepository } from './repository.js';

/** A release that was tagged a moment ago is missed for at most this long. */
const REMEMBERED_MILLISECONDS = 15 * 60_000;
const MAX_ANSWERS = 500;

/** What repositories answered of their tags, branches and commits, so that most traces need not ask again. */
export class RecentAnswers {
  readonly #answers = new Cache<unknown>({ capacity: MAX_ANSWERS, lifetimeMs: REMEMBERED_MILLISECONDS });

  /** Takes a repository that is open already, so that nothing is learnt here of one that may not be read. */
  around(repository: SourceRepository): SourceRepository {
    const recall = async <Answer>(question: string, ask: () => Promise<Answer>): Promise<Answer> =>
      (await this.#answers.get(`${repository.identity} ${question}`, ask)) as Answer;
    return {
      ...repository,
      tags: () => recall('tags', () => repository.tags()),
      defaultBranch: () => recall('default branch', () => repository.defaultBranch()),
      releaseBranches: () => recall('release branches', () => repository.releaseBranches()),
      findCommit: (abbreviated) => recall(`commit ${abbreviated}`, () => repository.findCommit(abbreviated)),
      contains: (branch, commit) => recall(`contains ${commit} ${branch}`, () => repository.contains(branch, commit)),
    };
  }
}
