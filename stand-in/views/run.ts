import type { Repository } from '../state/repository.js';
import type { Attempt, Conclusion, Job, Run } from '../state/run.js';
import { namedRepositoryView } from './repository.js';
import { timeView, WEB, type Shape } from './shape.js';

export function statusOf(conclusion: Conclusion): 'in_progress' | 'completed' {
  return conclusion === null ? 'in_progress' : 'completed';
}

export function runView(
  repository: Repository,
  run: Run,
  attempt: Attempt = run.attempt,
): Shape<'GET /repos/{owner}/{repo}/actions/runs/{run_id}'> {
  const { workflow, number, event, headRepository, headBranch, headSha } = run.origin;
  return {
    id: run.id,
    name: workflow.name,
    path: workflow.path,
    workflow_id: workflow.id,
    run_number: number,
    run_attempt: attempt.number,
    event,
    status: statusOf(attempt.conclusion),
    conclusion: attempt.conclusion,
    head_branch: headBranch,
    head_sha: headSha,
    head_repository: namedRepositoryView(headRepository, repository),
    repository: namedRepositoryView(repository.fullName, repository),
    pull_requests: listedPullsOf(repository, run),
    html_url: `${WEB}/${repository.fullName}/actions/runs/${run.id}`,
    created_at: timeView(run.createdAt),
    run_started_at: timeView(attempt.startedAt),
    updated_at: timeView(attempt.startedAt),
  };
}

/** GitHub lists the open pull requests of the branch, whether or not they started the run, and none for a fork. */
function listedPullsOf(repository: Repository, { origin }: Run) {
  if (origin.headRepository !== repository.fullName) return [];
  return repository.pulls
    .filter(({ state, pull }) => state === 'open' && pull.headRepository === origin.headRepository)
    .filter(({ pull }) => pull.headBranch === origin.headBranch)
    .map(({ id, number, pull }) => ({
      id,
      number,
      head: { ref: pull.headBranch, sha: pull.headSha },
      base: { ref: pull.baseBranch },
    }));
}

export function jobView(
  repository: Repository,
  { run, attempt, job }: { run: Run; attempt: Attempt; job: Job },
): Shape<'GET /repos/{owner}/{repo}/actions/jobs/{job_id}'> {
  return {
    id: job.id,
    run_id: run.id,
    run_attempt: attempt.number,
    name: job.name,
    workflow_name: run.origin.workflow.name,
    head_sha: run.origin.headSha,
    status: statusOf(job.conclusion),
    conclusion: job.conclusion,
    html_url: `${WEB}/${repository.fullName}/actions/runs/${run.id}/job/${job.id}`,
    check_run_url: `/repos/${repository.fullName}/check-runs/${job.id}`,
    started_at: timeView(attempt.startedAt),
    completed_at: job.conclusion === null ? null : timeView(new Date(attempt.startedAt.getTime() + job.seconds * 1000)),
    steps: job.steps.map((step, index) => ({
      number: index + 1,
      name: step.name,
      status: statusOf(step.conclusion),
      conclusion: step.conclusion,
      started_at: step.startedAt ?? null,
      completed_at: step.completedAt ?? null,
    })),
  };
}
