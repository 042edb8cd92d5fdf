import * as z from 'zod';
import { isOn } from '../plan/runs/history.js';
import { MissingPermissionError } from '../triage/errors.js';
import type { RunGateway } from '../triage/runs/gateway.js';
import { nullOn, type Api } from './api.js';
import { jobLog, LOG_PATIENCE } from './runs-log.js';
import { jobSchema, labelledIssueSchema, pullRequestSchema, runSchema } from './runs-schemas.js';

const REPOSITORY = '/repos/{owner}/{repo}';
const RUN = `${REPOSITORY}/actions/runs/{run_id}`;

/** `The job has exceeded the maximum execution time of 1h0m0s`. */
const OUT_OF_TIME = /exceeded the maximum execution time/;

const runsSchema = z.object({ workflow_runs: z.array(runSchema) }).transform((page) => page.workflow_runs);
const jobsSchema = z.object({ jobs: z.array(jobSchema) }).transform((page) => page.jobs);
const annotationsSchema = z.array(z.object({ message: z.string().nullish() }));
const repositorySchema = z.object({ default_branch: z.string() });

export function runGateway(api: Api, patience = LOG_PATIENCE): RunGateway {
  const actions = (path: string, parameters: Record<string, unknown>) => ({
    route: `GET ${path}`,
    parameters,
    permission: 'actions: read',
  });
  return {
    run(run_id, attempt) {
      const path = attempt === undefined ? RUN : `${RUN}/attempts/${attempt}`;
      return nullOn([404], api.read(actions(path, { run_id }), runSchema));
    },

    runsAtCommit: (head_sha) => api.all(actions(`${REPOSITORY}/actions/runs`, { head_sha }), runsSchema),

    latestRuns({ workflowId, ...filter }) {
      const path = `${REPOSITORY}/actions/${workflowId === undefined ? '' : `workflows/${workflowId}/`}runs`;
      return nullOn([404], api.read(actions(path, { ...filter, per_page: 100 }), runsSchema)).then(
        (runs) => runs ?? [],
      );
    },

    jobs: (run_id, attempt) => api.all(actions(`${RUN}/attempts/${attempt}/jobs`, { run_id }), jobsSchema),

    async ranOutOfTime({ checkRunId }) {
      const call = { route: `GET ${REPOSITORY}/check-runs/${checkRunId}/annotations`, permission: 'checks: read' };
      try {
        const annotations = await nullOn([404], api.all(call, annotationsSchema));
        return annotations?.some(({ message }) => OUT_OF_TIME.test(message ?? '')) ?? false;
      } catch (error) {
        if (error instanceof MissingPermissionError) return false;
        throw error;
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
