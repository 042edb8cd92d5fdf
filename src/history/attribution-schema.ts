import * as z from 'zod';
import type { Attribution, JobAttribution } from '../report/attribution.js';

const branch = z.string();
const url = z.string();

function kind<const Class extends string, const Grounds extends string>(classification: Class, ...grounds: Grounds[]) {
  return z.object({ classification: z.literal(classification), grounds: z.literal(grounds) });
}

const attributionSchema: z.ZodType<Attribution> = z.union([
  kind('new', 'base-passes').extend({ branch, url, runs: z.number() }),
  kind('new', 'base-fails-otherwise').extend({ branch, url }),
  kind('new', 'base-lacks-job').extend({ branch }),
  kind('new', 'other-pull-passes').extend({ url }),
  kind('new', 'keeps-failing').extend({ attempts: z.number() }),
  kind('new', 'changes-flaky-test').extend({ path: z.string(), url }),
  kind('unknown', 'no-history', 'unreadable-history', 'nothing-to-compare'),
  kind('broken-on-base', 'base-fails-alike').extend({ branch, url, mendedUrl: url.optional() }),
  kind('flaky', 'passed-on-rerun').extend({ branch: branch.nullable(), url, passedUrl: url }),
  kind('flaky', 'known-flake').extend({ url, issue: z.number(), owner: z.string().optional() }),
  kind('infrastructure', 'entry'),
]);

/** For one that was stored in a marker. */
export const jobAttributionSchema: z.ZodType<JobAttribution> = z.object({
  whole: attributionSchema,
  tests: z.array(attributionSchema),
  unexcusedError: z.string().optional(),
});
