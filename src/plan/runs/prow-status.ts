import * as z from 'zod';
import { parseProwAddress } from '../../incident/prow-job.js';
import type { ProwRun, Run } from '../../report/run.js';

/** `Aborted by trigger plugin.`, `Job aborted.`: Prow reports these as failures too. */
const ABORTED = /^\s*(?:job )?aborted/i;
/** The end of `Job failed.     BaseSHA:0f3c…` */
const BASE_SHA = /BaseSHA:([\da-f]{7,64})/;

/** `Pod pending timeout.`, `Job pod was evicted by the cluster.`: words only, so that no secret can be among them. */
const POD_TROUBLE = /^(?:Job pod|Pod)(?: [a-z]{1,15}){1,8}\b\.?/;

const CONCLUSIONS = { success: 'success', failure: 'failure', error: 'failure', pending: null };

/** What Prow has said of one build on a commit, as a marker or a queue stores it. */
export const prowStatusSchema = z.object({
  sha: z.string(),
  /** The name under which GitHub shows the job. */
  context: z.string(),
  url: z.string(),
  /** In a workflow's words: an aborted build is `cancelled`, and a pending one has none. */
  conclusion: z.string().nullable(),
  /** The base branch's commit that was tested, where the description gives it. */
  baseSha: z.string().nullable(),
  /** Prow's word on a job that its pod failed, which may have no log: `Pod scheduling timeout.` */
  podTrouble: z.string().optional(),
  /** From an event only: the branch, where only one holds the commit. */
  branch: z.string().optional(),
  createdAt: z.string(),
});
export type ProwStatus = z.output<typeof prowStatusSchema>;

const statusSchema = z.object({
  sha: z.string(),
  state: z.enum(['success', 'failure', 'error', 'pending']),
  target_url: z.string(),
  context: z.string().nullish(),
  description: z.string().nullish(),
  created_at: z.string().nullish(),
  branches: z.array(z.object({ name: z.string() })).catch([]),
});

/** From a `status` event's payload or a commit's list. Null for a status that is not of a Prow build. */
export function parseProwStatus(data: unknown): ProwStatus | null {
  const status = statusSchema.safeParse(data).data;
  const address = status && parseProwAddress(status.target_url);
  if (!status || !address) return null;
  const description = status.description ?? '';
  const [branch, another] = status.branches;
  return {
    ...(branch && !another && { branch: branch.name }),
    sha: status.sha,
    context: status.context ?? address.job,
    url: status.target_url,
    conclusion: ABORTED.test(description) ? 'cancelled' : CONCLUSIONS[status.state],
    baseSha: BASE_SHA.exec(description)?.[1] ?? null,
    podTrouble: POD_TROUBLE.exec(description)?.[0],
    createdAt: status.created_at ?? '',
  };
}

/** A build that is pending or was aborted changes nothing. */
export function isNews({ conclusion }: ProwStatus): boolean {
  return conclusion !== null && conclusion !== 'cancelled';
}

/** A status names neither a branch nor a fork, so `head` comes from its pull request or from its build's records. */
export function toProwRun(status: ProwStatus, head: Pick<Run, 'headBranch' | 'headRepository'>): ProwRun | null {
  const address = parseProwAddress(status.url);
  if (!address) return null;
  const { bucket, prefix, job, build, pull } = address;
  const { sha, context, url, conclusion, baseSha, createdAt } = status;
  return {
    id: build,
    attempt: 1,
    workflowId: job,
    workflow: context,
    url,
    event: pull === null ? 'push' : 'pull_request',
    conclusion,
    headSha: sha,
    headBranch: head.headBranch,
    headRepository: head.headRepository,
    createdAt,
    updatedAt: createdAt,
    bucket,
    prefix,
    pull,
    baseSha,
    podTrouble: status.podTrouble,
  };
}
