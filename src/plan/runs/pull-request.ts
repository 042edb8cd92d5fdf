import * as z from 'zod';
import { failuresText, resolvedText } from '../../render/runs/pull-request-comment.js';
import { BASES, endedWell, grouped, type Failure, type Run } from '../../report/run.js';
import type { Change } from '../change.js';
import { ourComments, planComment, planDuplicateRemoval, type CommentSlot } from '../comment.js';
import { readMarker, withMarker } from '../marker.js';

export interface PullRequest extends Pick<Run, 'headSha' | 'headBranch' | 'headRepository'> {
  number: number;
  locked: boolean;
  labels: string[];
}

/** Encoded, this takes half of a comment. A result that does not fit is worked out again when it is needed. */
const MAX_STORED_BYTES = 24_000;

const failureSchema: z.ZodType<Failure> = z.object({
  signature: z.string(),
  title: z.string(),
  markdown: z.string(),
  basis: z.enum(BASES),
  jobs: z.array(z.object({ id: z.number(), name: z.string(), url: z.string().nullable() })),
});

const resultSchema = z.object({
  runId: z.number(),
  attempt: z.number(),
  /** False where the run was still going, so that more of its jobs may have failed since. */
  finished: z.boolean(),
  failures: z.array(failureSchema),
});

const markerSchema = z.object({
  /** The workflows that failed and have not passed since, by id. None once the comment is resolved. */
  failing: z.array(z.number()),
  results: z.array(resultSchema),
});

export type RunResult = z.infer<typeof resultSchema>;

/** The pull request's present head, and each workflow's latest run there. */
export interface Head {
  sha: string;
  runs: { run: Run; result: RunResult }[];
  /** The addresses of the open tracking issues, by signature. */
  tracked: ReadonlyMap<string, string>;
}

export interface PullRequestState {
  slot: CommentSlot;
  /** Null where the comment is another installation's, or none is called for. */
  head: Head | null;
}

export function storedResult(slot: CommentSlot, { id, attempt }: Run): RunResult | undefined {
  return readRunsMarker(slot)?.results.find((result) => result.runId === id && result.attempt === attempt);
}

export function planRunsComment({ slot, head }: PullRequestState): Change[] {
  if (!head) return planDuplicateRemoval(slot);
  const failed = head.runs.filter(({ result }) => result.failures.length > 0);
  const earlier = readRunsMarker(slot)?.failing;
  const awaited = (earlier ?? []).filter((workflowId) => !hasPassed(workflowId, head));
  if (failed.length > 0) {
    const failing = [...new Set([...awaited, ...failed.map(({ run }) => run.workflowId)])].sort((a, b) => a - b);
    const results = fitting(failed.map(({ result }) => resultSchema.parse(result)));
    const failures = grouped(failed.flatMap(({ result }) => result.failures));
    return planComment(slot, withMarker('runs', { failing, results }, failuresText(failures, head.sha, head.tracked)));
  }
  const showsFailure = ourComments(slot).length > 0 && earlier?.length !== 0;
  if (!showsFailure || awaited.length > 0 || head.runs.length === 0) return [];
  return planComment(slot, withMarker('runs', { failing: [], results: [] }, resolvedText(head.sha)));
}

function readRunsMarker(slot: CommentSlot): z.infer<typeof markerSchema> | null {
  return readMarker('runs', ourComments(slot)[0]?.body ?? '', markerSchema);
}

/** A workflow with no run at this commit was removed or filtered out, or is yet to start: the others must settle it. */
function hasPassed(workflowId: number, head: Head): boolean {
  const runs = head.runs.map(({ run }) => run);
  const own = runs.filter((run) => run.workflowId === workflowId);
  return (own.length > 0 ? own : runs).every(endedWell);
}

function fitting(results: RunResult[]): RunResult[] {
  let room = MAX_STORED_BYTES;
  return results.filter((result) => {
    const size = Buffer.byteLength(JSON.stringify(result));
    if (size > room) return false;
    room -= size;
    return true;
  });
}
