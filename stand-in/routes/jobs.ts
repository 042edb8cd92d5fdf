import type { Download } from '../server/blob-host.js';
import { page } from '../server/paging.js';
import { found, ok, redirect, Refusal } from '../server/reply.js';
import { repositoryRoute, type RepositoryCall } from '../server/route.js';
import type { Attempt, Job, Run } from '../state/run.js';
import { jobView } from '../views/run.js';

function jobOf({ repository, params }: RepositoryCall): { run: Run; attempt: Attempt; job: Job } {
  const jobs = repository.runs.flatMap((run) =>
    run.attempts.flatMap((attempt) => attempt.jobs.map((job) => ({ run, attempt, job }))),
  );
  return found(jobs.find(({ job }) => job.id === Number(params.id)));
}

function downloadOf(job: Job): Download | null {
  if (job.logFault === 'expired') throw new Refusal(410, 'Server Error');
  if (job.conclusion === null || job.logFault === 'missing' || job.logLag-- > 0) return null;
  return { content: job.log, ...(job.logFault && { fault: { kind: job.logFault, bytes: job.logBytes } }) };
}

export const jobRoutes = [
  repositoryRoute('GET /actions/jobs/{id}', 'actions:read', (call) => ok(jobView(call.repository, jobOf(call)))),

  repositoryRoute('GET /actions/jobs/{id}/logs', 'actions:read', (call) => {
    if (call.caller.kind === 'anonymous') throw new Refusal(403, 'Must have admin rights to Repository.');
    return redirect(call.blobs.linkTo(downloadOf(jobOf(call).job)));
  }),

  repositoryRoute('GET /check-runs/{id}/annotations', 'checks:read', (call) =>
    page(call, jobOf(call).job.annotations, (message) => ({ path: '.github', annotation_level: 'failure', message })),
  ),
];
