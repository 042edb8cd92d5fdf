import { page } from '../server/paging.js';
import { found, ok, Refusal, type Reply } from '../server/reply.js';
import { repositoryRoute, type RepositoryCall } from '../server/route.js';
import type { Attempt, Run } from '../state/run.js';
import { jobView, runView, statusOf } from '../views/run.js';

/** A filtered list of runs ends here, however many there are. */
const MAX_RESULTS = 1000;
/** GitHub can take too long over a page of this many. */
const SLOW_PAGE_OF_JOBS = 100;

function runOf({ repository, params }: RepositoryCall): Run {
  return found(repository.runs.find(({ id }) => id === Number(params.id)));
}

function attemptOf(call: RepositoryCall): Attempt {
  return found(runOf(call).attempts[Number(call.params.attempt) - 1]);
}

/** `range` is `>=TIME`, `<=TIME` or `TIME..TIME`. */
function isWithin(time: Date, range: string | null): boolean {
  if (range === null) return true;
  const [from = '*', to = '*'] = range
    .replace(/^>=?(.*)/, '$1..*')
    .replace(/^<=?/, '*..')
    .split('..');
  const second = Math.floor(time.getTime() / 1000) * 1000;
  return (from === '*' || second >= Date.parse(from)) && (to === '*' || second <= Date.parse(to));
}

function pageOfRuns(call: RepositoryCall, runs: Run[]): Reply {
  const allows = (key: string, ...values: (string | null)[]) =>
    !call.query.has(key) || values.includes(call.query.get(key));
  const listed = runs
    .filter(({ origin }) => allows('head_sha', origin.headSha) && allows('branch', origin.headBranch))
    .filter(({ origin, createdAt }) => allows('event', origin.event) && isWithin(createdAt, call.query.get('created')))
    .filter(({ attempt }) => allows('status', attempt.conclusion, statusOf(attempt.conclusion)))
    .sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime() || b.id - a.id);
  return page(call, listed.slice(0, MAX_RESULTS), (run) => runView(call.repository, run), 'workflow_runs');
}

function pageOfJobs(call: RepositoryCall, attempts: Attempt[]): Reply {
  const run = runOf(call);
  const jobs = attempts.flatMap((attempt) => attempt.jobs.map((job) => ({ run, attempt, job })));
  const asked = Math.min(jobs.length, Number(call.query.get('per_page')));
  if (asked >= SLOW_PAGE_OF_JOBS) throw new Refusal(502, 'Server Error');
  return page(call, jobs, (job) => jobView(call.repository, job), 'jobs');
}

export const runRoutes = [
  repositoryRoute('GET /actions/runs', 'actions:read', (call) => pageOfRuns(call, call.repository.runs)),

  repositoryRoute('GET /actions/workflows/{id}/runs', 'actions:read', (call) => {
    const runs = call.repository.runs.filter(({ origin }) => origin.workflow.id === Number(call.params.id));
    return pageOfRuns(call, runs);
  }),

  repositoryRoute('GET /actions/runs/{id}', 'actions:read', (call) => ok(runView(call.repository, runOf(call)))),

  repositoryRoute('GET /actions/runs/{id}/attempts/{attempt}', 'actions:read', (call) =>
    ok(runView(call.repository, runOf(call), attemptOf(call))),
  ),

  repositoryRoute('GET /actions/runs/{id}/jobs', 'actions:read', (call) =>
    pageOfJobs(call, call.query.get('filter') === 'all' ? runOf(call).attempts : [runOf(call).attempt]),
  ),

  repositoryRoute('GET /actions/runs/{id}/attempts/{attempt}/jobs', 'actions:read', (call) =>
    pageOfJobs(call, [attemptOf(call)]),
  ),

  repositoryRoute('POST /actions/runs/{id}/rerun-failed-jobs', 'actions:write', (call) => {
    const run = runOf(call);
    if (run.attempt.conclusion === null) throw new Refusal(403, 'This workflow is already running');
    const failed = run.attempt.jobs.filter(({ conclusion }) => conclusion !== 'success');
    run.rerun({ jobs: failed.map(({ name }) => ({ name, conclusion: null })) });
    return { ...ok({}), status: 201 };
  }),

  repositoryRoute('GET /commits/{sha}/status', 'statuses:read', (call) => {
    const statuses = call.repository.statuses.filter(({ sha }) => sha === call.params.sha);
    const latest = new Map(statuses.map(({ sha: _, ...status }) => [status.context, status]));
    return page(call, [...latest.values()], (status) => status, 'statuses');
  }),
];
