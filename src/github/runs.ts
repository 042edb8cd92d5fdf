import * as z from 'zod';
import { RUNS_READ } from '../history/timeline.js';
import { parseProwStatus } from '../plan/runs/prow-status.js';
import { isOn } from '../plan/runs/selection.js';
import { messageOf } from '../report/input-error.js';
import { MissingPermissionError, statusOf } from '../triage/errors.js';
import { RefusedRerun, type RunGateway } from '../triage/runs/gateway.js';
import { type Api, call, nullOn } from './api.js';
import { issueSchema } from './posts.js';
import { jobLog, LOG_PATIENCE } from './runs-log.js';
import { jobSchema, pullRequestSchema, runSchema, runsSchema } from './runs-schemas.js';

const RUNS = '/actions/runs';
const RUN = `${RUNS}/{run_id}`;

/** A page of 100 jobs can take GitHub so long that it answers 502. */
const JOBS_A_PAGE = 30;
/** `This workflow is already running` */
const ALREADY_RUNNING = /already running/i;
/** A rate limit or an overloaded server. */
const PASSING_TROUBLE = [403, 429, 502, 503, 504];

const attemptSchema = z
  .object({ run_attempt: z.number().optional() })
  .transform((job) => ({ attempt: job.run_attempt }));
const jobsSchema = z.object({ jobs: z.array(z.intersection(jobSchema, attemptSchema)) }).transform((page) => page.jobs);
const annotationsSchema = z.array(z.object({ message: z.string().nullish(), annotation_level: z.string().nullish() }));
const statusesSchema = z.object({ statuses: z.array(z.looseObject({})) }).transform((page) => page.statuses);
const stateSchema = z.object({ state: z.string().default('open') });
const repositorySchema = z.object({ default_branch: z.string() });

export function runGateway(api: Api, patience = LOG_PATIENCE): RunGateway {
  const actions = (path: string, parameters: Record<string, unknown>) => call('GET', path, 'actions: read', parameters);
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
      const own = await newestRuns(`/actions/workflows/${workflowId}/runs`, filter);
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
      const listing = call('GET', `/check-runs/${checkRunId}/annotations`, 'checks: read');
      const annotations = await api.all(listing, annotationsSchema).catch(nullUnlessPassing);
      return (annotations ?? []).flatMap(({ message, annotation_level: level }) =>
        message && level !== 'warning' && level !== 'notice' ? message : [],
      );
    },

    async prowStatuses(sha) {
      const combined = call('GET', '/commits/{sha}/status', 'statuses: read', { sha });
      const statuses = await api.all(combined, statusesSchema).catch(() => null);
      return statuses?.flatMap((status) => parseProwStatus({ ...status, sha }) ?? []) ?? null;
    },

    async rerunFailedJobs(run_id) {
      try {
        await api.send(call('POST', `${RUN}/rerun-failed-jobs`, 'actions: write', { run_id }));
      } catch (error) {
        if (ALREADY_RUNNING.test(messageOf(error))) return;
        throw new RefusedRerun(run_id, error instanceof MissingPermissionError, messageOf(error));
      }
    },

    log: (jobId) => jobLog(api, jobId, patience),

    // Neither a run's own list of pull requests nor a commit's holds those from forks.
    async openPullRequests(head) {
      const [owner = ''] = head.repository.split('/');
      const pulls = call('GET', '/pulls', 'pull-requests: write', { state: 'open', head: `${owner}:${head.branch}` });
      return (await api.all(pulls, z.array(pullRequestSchema))).filter((pull) => isOn(pull, head));
    },

    async openPullRequest(number) {
      const asked = call('GET', `/pulls/${number}`, 'pull-requests: write');
      const pull = await nullOn([404], api.read(asked, z.intersection(pullRequestSchema, stateSchema)));
      return pull?.state === 'open' ? pull : null;
    },

    async defaultBranch() {
      return (await api.read(call('GET', '', 'metadata: read'), repositorySchema)).default_branch;
    },

    issuesLabelled(labels) {
      const parameters = { labels, state: 'all', sort: 'created', direction: 'asc' };
      return api.all(call('GET', '/issues', 'issues: write', parameters), z.array(issueSchema));
    },

    async createIssue(issue) {
      await api.send(call('POST', '/issues', 'issues: write', issue));
    },

    async editIssue(number, { stateReason, ...edit }) {
      await api.send(call('PATCH', `/issues/${number}`, 'issues: write', { ...edit, state_reason: stateReason }));
    },
  };
}

/** An extra that the server lacks or withholds is done without. Trouble that will pass is worth another try. */
function nullUnlessPassing(error: unknown): null {
  if (!(error instanceof MissingPermissionError) && PASSING_TROUBLE.includes(statusOf(error) ?? 0)) throw error;
  return null;
}
