import * as z from 'zod';
import type { Job, JobStep, PullRequest, Run } from '../report/run.js';

const optionalText = z.string().nullable().default(null);
const optionalRepository = z.object({ full_name: z.string() }).nullish();

/** The id in `.../check-runs/4711`. */
const CHECK_RUN_ID = /\/check-runs\/(\d+)$/;
/** The end of `.github/workflows/e2e.yml@main` */
const REF_OF_PATH = /@.*/;

export const runSchema: z.ZodType<Run> = z
  .object({
    id: z.number(),
    run_attempt: z.number().default(1),
    workflow_id: z.number().default(0),
    name: optionalText,
    path: optionalText,
    html_url: z.string().default(''),
    event: z.string(),
    conclusion: optionalText,
    head_sha: z.string(),
    head_branch: optionalText,
    head_repository: optionalRepository,
    created_at: z.string().default(''),
    updated_at: optionalText,
  })
  .transform((run) => ({
    id: run.id,
    attempt: run.run_attempt,
    workflowId: run.workflow_id,
    workflow: run.name ?? 'workflow',
    path: run.path?.replace(REF_OF_PATH, ''),
    url: run.html_url,
    event: run.event,
    conclusion: run.conclusion,
    headSha: run.head_sha,
    headBranch: run.head_branch,
    headRepository: run.head_repository?.full_name ?? null,
    createdAt: run.created_at,
    updatedAt: run.updated_at ?? run.created_at,
  }));

export const runsSchema = z.object({ workflow_runs: z.array(runSchema) }).transform((page) => page.workflow_runs);

const timed = { conclusion: optionalText, started_at: optionalText, completed_at: optionalText };

const stepSchema: z.ZodType<JobStep> = z
  .object({ number: z.number(), name: z.string(), ...timed })
  .transform(({ started_at, completed_at, ...step }) => ({
    ...step,
    startedAt: started_at,
    completedAt: completed_at,
  }));

export const jobSchema: z.ZodType<Job> = z
  .object({
    id: z.number(),
    name: z.string(),
    html_url: optionalText,
    runner_name: optionalText,
    check_run_url: optionalText,
    steps: z.array(stepSchema).nullish(),
    ...timed,
  })
  .transform((job) => ({
    id: job.id,
    name: job.name,
    url: job.html_url,
    conclusion: job.conclusion,
    runnerName: job.runner_name,
    checkRunId: Number(CHECK_RUN_ID.exec(job.check_run_url ?? '')?.[1] ?? job.id),
    seconds: (Date.parse(job.completed_at ?? '') - Date.parse(job.started_at ?? '')) / 1000 || 0,
    steps: job.steps ?? [],
  }));

export const pullRequestSchema: z.ZodType<PullRequest> = z
  .object({
    number: z.number(),
    locked: z.boolean().default(false),
    labels: z.array(z.object({ name: z.string() })).default([]),
    head: z.object({ sha: z.string(), ref: z.string(), repo: optionalRepository }),
    base: z.object({ sha: optionalText, ref: optionalText }).nullish(),
  })
  .transform(({ number, locked, labels, head, base }) => ({
    number,
    locked,
    labels: labels.map(({ name }) => name),
    headSha: head.sha,
    headBranch: head.ref,
    headRepository: head.repo?.full_name ?? null,
    baseBranch: base?.ref ?? null,
    baseSha: base?.sha ?? null,
  }));
