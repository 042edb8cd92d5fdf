import * as z from 'zod';
import { SHOWN } from '../../render/runs/pull-request-comment.js';
import { jobAttributionSchema } from '../../report/attribution.js';
import { BASES, type Failure, isSettled, jobIdsOf } from '../../report/failure.js';
import { type CommentSlot, ourComments } from '../comment.js';
import { readMarker } from '../marker.js';
import { prowStatusSchema } from './prow-status.js';
import { condense, explanationSchema, storedSize } from './stored-explanation.js';

/** Encoded, this takes two thirds of a comment. A job whose failure does not fit is read again when it is needed. */
const MAX_STORED_BYTES = 32_000;

/** A number for a workflow and its runs, a text for Prow's. */
export const idSchema = z.union([z.number().int(), z.string().regex(/^\d+$/)]);
export const workflowIdSchema = z.union([z.number(), z.string()]);

const jobsSchema = z.array(z.object({ id: z.number(), name: z.string(), url: z.string().nullable() }));

const failureSchema: z.ZodType<Failure> = z.object({
  signature: z.string(),
  values: z.array(z.string()),
  formerSignatures: z.array(z.string()),
  basis: z.enum(BASES),
  explanation: explanationSchema,
  attribution: jobAttributionSchema.nullable(),
  jobs: jobsSchema,
  otherJobIds: z.array(z.number()),
});

const resultSchema = z.object({
  runId: idSchema,
  attempt: z.number(),
  /** False where more jobs may have failed than these: the run was still going, or the marker had no room. */
  complete: z.boolean(),
  failures: z.array(failureSchema),
  /** The failures past those that a comment shows, and their jobs. */
  unshown: z.object({ count: z.number(), jobIds: z.array(z.number()) }),
  rerun: z.enum(['started', 'not-permitted']).nullable(),
});

const failingJobSchema = z.object({ workflowId: z.number(), label: z.string() });

const markerSchema = z.object({
  /** The workflows and Prow jobs that failed and have not passed since. None once the comment is resolved. */
  failing: z.array(workflowIdSchema),
  /** The jobs that failed in those workflows, which can pass with these skipped. */
  failingJobs: z.array(failingJobSchema).optional(),
  results: z.array(resultSchema),
  /** The latest of each Prow job that has failed here, since not every token may list them. */
  statuses: z.array(prowStatusSchema),
});

export type FailingJob = z.infer<typeof failingJobSchema>;
export type RunResult = z.infer<typeof resultSchema>;
export type RunsMarker = z.infer<typeof markerSchema>;

export const NONE_UNSHOWN: RunResult['unshown'] = { count: 0, jobIds: [] };

const firstFailureSchema = z
  .object({ signature: z.string(), title: z.string(), markdown: z.string(), basis: z.enum(BASES), jobs: jobsSchema })
  .transform(({ title, markdown, ...failure }): Failure => {
    const unknown = { values: [], formerSignatures: [], attribution: null, otherJobIds: [] };
    return { ...failure, ...unknown, explanation: { title, markdown } };
  });

const firstResultSchema = z
  .object({ runId: z.number(), attempt: z.number(), finished: z.boolean(), failures: z.array(firstFailureSchema) })
  .transform(({ finished, ...result }): RunResult => ({
    ...result,
    complete: finished,
    unshown: NONE_UNSHOWN,
    rerun: null,
  }));

const firstMarkerSchema = z
  .object({ failing: z.array(z.number()), results: z.array(firstResultSchema) })
  .transform((marker): RunsMarker => ({ ...marker, statuses: [] }));

/** Null where there is no comment, or its marker is damaged or a later release's. */
export function readRunsMarker(slot: CommentSlot): RunsMarker | null {
  const body = ourComments(slot)[0]?.body ?? '';
  return readMarker('runs', body, markerSchema) ?? readMarker('runs', body, firstMarkerSchema, 1);
}

/** A marker that does not list them shows their labels, but not whose they are. */
export function failingJobsIn({ failing, failingJobs, results }: RunsMarker): FailingJob[] {
  return (
    failingJobs ?? failing.flatMap((workflowId) => results.flatMap((result) => listFailingJobs(workflowId, result)))
  );
}

export function listFailingJobs(workflowId: number | string, { failures }: RunResult): FailingJob[] {
  if (typeof workflowId === 'string') return [];
  return failures.flatMap(({ jobs }) => jobs.map(({ name }) => ({ workflowId, label: name })));
}

/** As much of a result as a comment can show. It reads the same whether it is fresh or comes from a marker. */
export function condenseResult(result: RunResult): RunResult {
  const past = result.failures.slice(SHOWN.failures).filter(isSettled);
  const failures = result.failures
    .filter((failure) => !past.includes(failure))
    .map((failure) => ({
      ...failure,
      explanation: condense(failure.explanation),
      jobs: failure.jobs.slice(0, SHOWN.jobsEach),
      otherJobIds: jobIdsOf(failure).slice(Math.min(failure.jobs.length, SHOWN.jobsEach)),
    }));
  const { count, jobIds } = result.unshown;
  const unshown = { count: count + past.length, jobIds: [...jobIds, ...past.flatMap(jobIdsOf)] };
  return resultSchema.parse({ ...result, failures, unshown });
}

/** Leaves out the failures, and at worst the results, for which there is no room. */
export function fitMarker({ results, ...marker }: RunsMarker): RunsMarker {
  let room = MAX_STORED_BYTES - storedSize(marker);
  const fits = (data: unknown): boolean => {
    const size = storedSize(data);
    if (size > room) return false;
    room -= size;
    return true;
  };
  const fitted = results
    .filter((result) => fits({ ...result, failures: [] }))
    .map((result) => {
      const failures = result.failures.filter(fits);
      return { ...result, failures, complete: result.complete && failures.length === result.failures.length };
    });
  return { ...marker, results: fitted };
}
