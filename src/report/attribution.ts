import * as z from 'zod';
import { CLASSIFICATIONS, type Classification } from './vocabulary.js';

const branch = z.string();
/** The page of a run, a job or an issue. */
const url = z.string();

function kind<const Class extends Classification, const Grounds extends string>(
  classification: Class,
  ...grounds: Grounds[]
) {
  return z.object({ classification: z.literal(classification), grounds: z.literal(grounds) });
}

/** Whose failure it is, and what shows that. Markers store it. */
const attributionSchema = z.union([
  // `runs` is how many runs or builds passed in a row: 0 where only this job, in one run, is known to have passed.
  kind('new', 'base-passes').extend({ branch, url, runs: z.number() }),
  // `addition` quotes what the base lacks, where its failure is otherwise the same.
  kind('new', 'base-fails-otherwise').extend({ branch, url, addition: z.string().optional() }),
  kind('new', 'base-lacks-job').extend({ branch }),
  // For a Prow job that runs only on pull requests, another's pass vouches for the base.
  kind('new', 'other-pull-passes').extend({ url }),
  // It would count as a flake, had it not failed at each of these attempts, and in so many `jobs` of the last.
  kind('new', 'keeps-failing').extend({ attempts: z.number(), jobs: z.number().optional() }),
  // It would count as a flake by the failure at `url`, did the pull request not change `path`, in the test's own code.
  kind('unknown', 'changes-flaky-test').extend({ path: z.string(), url }),
  kind('unknown', 'no-history', 'unreadable-history', 'nothing-to-compare'),
  // `mendedUrl` is a run of a later commit that passes.
  kind('broken-on-base', 'base-fails-alike').extend({ branch, url, mendedUrl: url.optional() }),
  // `branch` is null where it was a pull request's run.
  kind('flaky', 'passed-on-rerun').extend({ branch: branch.nullable(), url, passedUrl: url }),
  kind('flaky', 'known-flake').extend({ url, issue: z.number(), owner: z.string().optional() }),
  kind('infrastructure', 'entry'),
]);
export type Attribution = z.output<typeof attributionSchema>;

/** Whose failure one job's is. */
export const jobAttributionSchema = z.object({
  /** That of its least excusable fault. */
  whole: attributionSchema,
  /** One for each of the diagnosis's `failedTests`, in their order. */
  tests: z.array(attributionSchema),
  /** The error that `whole` is about, where that is no test and stands among excused failures, which could hide it. */
  unexcusedError: z.string().optional(),
});
export type JobAttribution = z.output<typeof jobAttributionSchema>;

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
