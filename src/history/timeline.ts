/** How many of a branch's runs count as its history. */
export const RUNS_READ = 20;
const LATELY_MS = 30 * 24 * 3_600_000;

interface Dated {
  headSha: string;
  createdAt: string;
}

/** What a pull request's run was tested against. */
export interface Base {
  /** The number of the pull request. */
  pull: number;
  branch: string;
  /** The commit, as far as it is known: GitHub moves a pull request's `base.sha` on after a run has started. */
  sha: string | null;
  /** True where the job's own checkout names that commit. */
  isCertain?: boolean;
}

/**
 * The base's runs, newest first, from the commit that was tested backwards. A named commit that first ran after the
 * pull request did cannot be that one, and one that never ran gives way to the last that did.
 */
export function fromTestedCommit<Item extends Dated>(
  runs: readonly Item[],
  sha: string | null,
  testedAt: string,
): Item[] {
  const earlier = runs.filter(({ createdAt }) => Date.parse(createdAt) <= Date.parse(testedAt));
  const named = (earlier.length > 0 ? earlier : runs).find(({ headSha }) => headSha === sha);
  const tested = (named ?? earlier[0])?.headSha;
  const start = runs.findIndex(({ headSha }) => headSha === tested);
  return start < 0 ? [] : runs.slice(start, start + RUNS_READ);
}

/** Whether a flake at one time says anything about a failure at the other. */
export function isLately(flakedAt: string, failedAt: string): boolean {
  return !(Date.parse(failedAt) - Date.parse(flakedAt) > LATELY_MS);
}
