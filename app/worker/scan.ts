import type { Octokit } from '@octokit/core';
import * as z from 'zod';
import { hashData } from '../../src/diagnose/signature.js';
import { Api, call } from '../../src/github/api.js';
import { groupBy } from '../../src/group-by.js';
import { HOUR } from '../environment.js';
import { branchKey, newestByEvent, runSchema, type Task, type TaskOfKind } from '../task.js';

const time = z.string().transform((text) => Date.parse(text));

const installationsSchema = z.array(z.object({ id: z.number(), created_at: time, suspended_at: time.nullish() }));

const repositoriesSchema = z
  .object({ repositories: z.array(z.object({ full_name: z.string(), archived: z.boolean().default(false) })) })
  .transform((page) => page.repositories);

const issuesSchema = z.array(
  z.object({
    number: z.number(),
    user: z.object({ type: z.string().optional() }).nullish(),
    locked: z.boolean().default(false),
    pull_request: z.unknown().optional(),
    created_at: time,
    updated_at: z.string().optional(),
    // GitHub's times stop at seconds, so these tell apart two changes within one.
    title: z.string(),
    body: z.string().nullish(),
    comments: z.number().optional(),
    labels: z.unknown().optional(),
  }),
);

const listedRunSchema = runSchema.extend({ run_attempt: z.number().default(1), updated_at: time });
const runsSchema = z.object({ workflow_runs: z.array(listedRunSchema) }).transform((page) => page.workflow_runs);
type ListedRun = z.output<typeof listedRunSchema>;

/** A catch-up pass is a tree of tasks, so that each installation's part is retried, and throttled, on its own. */
export async function scanApp(octokit: Octokit, task: TaskOfKind<'scan-app'>, windowHours: number): Promise<Task[]> {
  const listing = { route: 'GET /app/installations', permission: 'metadata: read' };
  const installations = await apiFor(octokit).all(listing, installationsSchema);
  // From when the pass was asked for, so that time in the queue does not shorten its reach.
  const windowStart = task.queuedAt - windowHours * HOUR;
  return installations
    .filter(({ suspended_at }) => !suspended_at)
    .map(({ id, created_at }) => ({
      ...childFields(task),
      kind: 'scan-installation',
      installation: id,
      since: Math.max(windowStart, created_at),
    }));
}

export async function scanInstallation(octokit: Octokit, task: TaskOfKind<'scan-installation'>): Promise<Task[]> {
  const listing = { route: 'GET /installation/repositories', permission: 'metadata: read' };
  const repositories = await apiFor(octokit).all(listing, repositoriesSchema);
  return repositories
    .filter(({ archived }) => !archived)
    .map(({ full_name }) => ({ ...task, ...childFields(task), kind: 'scan-repository', repository: full_name }));
}

export async function scanIssues(octokit: Octokit, task: TaskOfKind<'scan-repository'>): Promise<Task[]> {
  const parameters = { state: 'open', since: formatTime(task.since), sort: 'created', direction: 'desc' };
  const listing = call('GET', '/issues', 'issues: read', parameters);
  const issues = await apiFor(octokit, task.repository).all(listing, issuesSchema);
  return issues
    .filter(({ pull_request, locked, user }) => !pull_request && !locked && user?.type !== 'Bot')
    .map((issue) => ({
      ...triageFields(task),
      kind: 'issue',
      request: { number: issue.number, noFirstComment: issue.created_at < task.since },
      catchUp: { revision: hashData(issue) },
    }));
}

export async function scanRuns(octokit: Octokit, task: TaskOfKind<'scan-repository'>): Promise<Task[]> {
  const parameters = { status: 'completed', created: `>=${formatTime(task.since)}`, exclude_pull_requests: true };
  const listing = call('GET', '/actions/runs', 'actions: read', parameters);
  const listed = await apiFor(octokit, task.repository).all(listing, runsSchema);
  return [...groupBy(listed, branchKey)].map(([runKey, runs]) => ({
    ...triageFields(task),
    kind: 'runs',
    runKey,
    runIds: newestByEvent(runs.map(({ event, id }) => [event, id])),
    since: task.since,
    catchUp: { revision: lastToFinish(runs) },
  }));
}

/** Unlike the list of all runs, this does not change when an old one leaves the window. */
function lastToFinish(runs: ListedRun[]): string {
  const last = Math.max(...runs.map(({ updated_at }) => updated_at));
  return runs.flatMap(({ id, run_attempt, updated_at }) => (updated_at === last ? `${id}/${run_attempt}` : [])).join();
}

function childFields({ delivery }: Task) {
  return { delivery, queuedAt: Date.now() };
}

function triageFields(task: TaskOfKind<'scan-repository'>) {
  return { ...childFields(task), installation: task.installation, repository: task.repository };
}

function apiFor(octokit: Octokit, repository = ''): Api {
  const [owner = '', repo = ''] = repository.split('/');
  return new Api(octokit, { owner, repo });
}

function formatTime(ms: number): string {
  return `${new Date(ms).toISOString().slice(0, 19)}Z`;
}
