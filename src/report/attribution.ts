import { CLASSIFICATIONS, type Classification } from './vocabulary.js';

/** Whose failure it is, and what shows that. Each `url` is the page of a run, a job or an issue. */
export type Attribution =
  /** `runs` is how many whole runs passed in a row: 0 where this job passed and another did not. */
  | { classification: 'new'; grounds: 'base-passes'; branch: string; url: string; runs: number }
  | { classification: 'new'; grounds: 'base-fails-otherwise'; branch: string; url: string }
  | { classification: 'new'; grounds: 'base-lacks-job'; branch: string }
  /** For a Prow job that runs only on pull requests, another's pass vouches for the base. */
  | { classification: 'new'; grounds: 'other-pull-passes'; url: string }
  /** It would count as a flake, had it not failed at each of these attempts. */
  | { classification: 'new'; grounds: 'keeps-failing'; attempts: number }
  /** It would count as a flake by the failure at `url`, did the pull request not change `path`, in the test's own code. */
  | { classification: 'new'; grounds: 'changes-flaky-test'; path: string; url: string }
  | { classification: 'unknown'; grounds: 'no-history' | 'unreadable-history' | 'nothing-to-compare' }
  /** `mendedUrl` is a run of a later commit that passes. */
  | { classification: 'broken-on-base'; grounds: 'base-fails-alike'; branch: string; url: string; mendedUrl?: string }
  /** `branch` is null where it was a pull request's run. */
  | { classification: 'flaky'; grounds: 'passed-on-rerun'; branch: string | null; url: string; passedUrl: string }
  | { classification: 'flaky'; grounds: 'known-flake'; url: string; issue: number; owner?: string }
  | { classification: 'infrastructure'; grounds: 'entry' };

/** Whose failure one job's is. */
export interface JobAttribution {
  /** That of its least excusable fault. */
  whole: Attribution;
  /** One for each of the diagnosis's `failedTests`, in their order. */
  tests: Attribution[];
  /** The error that `whole` is about, where that is no test and stands among excused failures, which could hide it. */
  unexcusedError?: string;
}

/** The first of those that are hardest to excuse. */
export function leastExcusable<Item extends { classification: Classification }>(
  items: readonly Item[],
): Item | undefined {
  const rank = ({ classification }: Item) => CLASSIFICATIONS.indexOf(classification);
  return items.toSorted((a, b) => rank(a) - rank(b))[0];
}

/** True where the failure is not the change's doing. */
export function isExcused({ classification }: { classification: Classification }): boolean {
  return classification !== 'new' && classification !== 'unknown';
}
