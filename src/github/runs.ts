import * as z from 'zod';
import { RUNS_READ } from '../history/timeline.js';
import { isOn } from '../plan/runs/selection.js';
import { messageOf } from '../report/input-error.js';
import { MissingPermissionError, statusOf } from '../triage/errors.js';
import { RefusedRerun, type RunGateway } from '../triage/runs/gateway.js';
import { parseProwStatus } from '../plan/runs/prow-status.js';
import { nullOn, type Api } from './api.js';
import { jobLog, LOG_PATIENCE } from './runs-log.js';
import { jobSchema, labelledIssueSchema, pullRequestSchema, runSchema } from './runs-schemas.js';

const REPOSITORY = '/repos/{owner}/{repo}';
const RUNS = `${REPOSITORY}/actions/runs`;
const RUN = `${RUNS}/{run_id}`;

/** A page of 100 jobs can take GitHub so long that it answers 502. */
const JOBS_A_PAGE = 30;
/** `This workflow is already running` */
const ALREADY_RUNNING = /already running/i;
/** A rate limit or an overloaded server. */
const PASSING_TROUBLE = [403, 429, 502, 503, 504];

const runsSchema = z.object({ workflow_runs: z.array(runSchema) }).transform((page) => page.workflow_runs);
const attemptSchema = z
  .object({ run_attempt: z.number().optional() })
  .transform((job) => ({ attempt: job.run_attempt }));
const jobsSchema = z.object({ jobs: z.array(z.intersection(jobSchema, attemptSchema)) }).transform((page) => page.jobs);
const annotationsSchema = z.array(z.object({ message: z.string().nullish(), annotation_level: z.string().nullish() }));
const statusesSchema = z.object({ statuses: z.array(z.looseObject({})) }).transform((page) => page.statuses);
const stateSchema = z.object({ state: z.string().default('open') });
const repositorySchema = z.object({ default_branch: z.string() });

export function runGateway(api: Api, patience = LOG_PATIENCE): RunGateway {
  const actions = (path: string, parameters: Record<string, unknown>) => ({
    route: `GET ${path}`,
    parameters,
    permission: 'actions: read',
  });
  const runAt = (path: string, run_id: number) => nullOn([404], api.read(actions(path, { run_id }), runSchema));
  const newestRuns = (path: string, filter: Record<string, unknown>) =>
    nullOn([404], api.all(actions(path, filter), runsSchema, RUNS_READ));
  return {
    // The latest attempt is nearly always the one that is asked for.
    async run(id, attempt) {
      const latest = await runAt(RUN, id);
      return attempt === undefined || attempt === latest?.attempt ? latest : runAt(`${RUN}/attempts/${attempt}`, id);
    },

    runsAtCommit: async (head_sha) => (await nullOn([404], api.all(actions(RUNS, { head_sha }), runsSchema))) ?? [],

    async latestRuns({ workflowId, ...filter }) {
      if (workflowId === undefined) return (await newestRuns(RUNS, filter)) ?? [];
      const own = await newestRuns(`${REPOSITORY}/actions/workflows/${workflowId}/runs`, filter);
      return own ?? (await newestRuns(RUNS, filter))?.filter((run) => run.workflowId === workflowId) ?? [];
    },

    async jobs(run_id, attempt) {
      const list = (path: string, filter = {}) =>
        api.all(actions(path, { run_id, per_page: JOBS_A_PAGE, ...filter }), jobsSchema);
      const own = await nullOn([404], list(`${RUN}/attempts/${attempt}/jobs`));
      return (
        own ?? (await list(`${RUN}/jobs`, { filter: 'all' })).filter((job) => (job.attempt ?? attempt) === attempt)
      );
    },

    async annotations({ checkRunId }) {
      const call = { route: `GET ${REPOSITORY}/check-runs/${checkRunId}/annotations`, permission: 'checks: read' };
      const annotations = await api.all(call, annotationsSchema).catch(nullUnlessPassing);
      return (annotations ?? []).flatMap(({ message, annotation_level: level }) =>
        message && level !== 'warning' && level !== 'notice' ? message : [],
      );
    },

    async prowStatuses(sha) {
      const call = {
        route: `GET ${REPOSITORY}/commits/{ref}/status`,
        parameters: { ref: sha },
        permission: 'statuses: read',
      };
      const statuses = await api.all(call, statusesSchema).catch(() => null);
      return statuses?.flatMap((status) => parseProwStatus({ ...status, sha }) ?? []) ?? null;
    },

    async rerunFailedJobs(run_id) {
      try {
        await api.send({
          route: `POST ${RUN}/rerun-failed-jobs`,
          parameters: { run_id },
          permission: 'actions: write',
        });
      } catch (error) {
        if (ALREADY_RUNNING.test(messageOf(error))) return;
        throw new RefusedRerun(run_id, error instanceof MissingPermissionError, messageOf(error));
      }
    },

    log: (jobId) => jobLog(api, jobId, patience),

    // Neither a run's own list of pull requests nor a commit's holds those from forks.
    async openPullRequests(head) {
      const [owner = ''] = head.repository.split('/');
      const parameters = { state: 'open', head: `${owner}:${head.branch}` };
      const call = { route: `GET ${REPOSITORY}/pulls`, parameters, permission: 'pull-requests: write' };
      return (await api.all(call, z.array(pullRequestSchema))).filter((pull) => isOn(pull, head));
    },

    async openPullRequest(number) {
      const call = { route: `GET ${REPOSITORY}/pulls/${number}`, permission: 'pull-requests: write' };
      const pull = await nullOn([404], api.read(call, z.intersection(pullRequestSchema, stateSchema)));
      return pull?.state === 'open' ? pull : null;
    },

    async defaultBranch() {
      const call = { route: `GET ${REPOSITORY}`, permission: 'metadata: read' };
      return (await api.read(call, repositorySchema)).default_branch;
    },

    issuesLabelled(labels) {
      const parameters = { labels, state: 'all', sort: 'created', direction: 'asc' };
      const call = { route: `GET ${REPOSITORY}/issues`, parameters, permission: 'issues: write' };
      return api.all(call, z.array(labelledIssueSchema));
    },

    async createIssue(issue) {
      await api.send({ route: `POST ${REPOSITORY}/issues`, parameters: issue, permission: 'issues: write' });
    },

    async editIssue(number, { stateReason, ...edit }) {
      const parameters = { ...edit, state_reason: stateReason };
      await api.send({ route: `PATCH ${REPOSITORY}/issues/${number}`, parameters, permission: 'issues: write' });
    },
  };
}

/** An extra that the server lacks or withholds is done without. Trouble that will pass is worth another try. */
function nullUnlessPassing(error: unknown): null {
  if (!(error instanceof MissingPermissionError) && PASSING_TROUBLE.includes(statusOf(error) ?? 0)) throw error;
  return null;
}
