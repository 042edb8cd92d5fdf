import * as z from 'zod';
import { parseProwAddress } from '../../src/incident/prow-job.js';
import { isNews, parseProwStatus } from '../../src/plan/runs/prow-status.js';
import { toIssueRequest } from '../../src/triage/issue-event.js';
import { branchKey, runSchema, type Task } from '../task.js';

/** The same as `default_events` in app.yml. */
export const EVENTS = ['issues', 'issue_comment', 'workflow_run', 'status'] as const;

const placeSchema = z.object({
  installation: z.object({ id: z.number() }),
  repository: z.union([
    z.object({ full_name: z.string() }).transform(({ full_name }) => full_name),
    z
      .object({ name: z.string(), owner: z.object({ login: z.string() }) })
      .transform(({ owner, name }) => `${owner.login}/${name}`),
  ]),
});

/** A run that passed counts too: it resolves what an earlier one reported. */
const completedRunSchema = z.object({ action: z.literal('completed'), workflow_run: runSchema });

/** Reduces a webhook to ids. Null where it can change nothing. */
export function taskForEvent({ id, name, payload }: { id: string; name: string; payload: unknown }): Task | null {
  const place = placeSchema.safeParse(payload).data;
  if (!place) return null;
  const { installation, repository } = place;
  const task = { delivery: id, queuedAt: Date.now(), installation: installation.id, repository };
  if (name === 'workflow_run') {
    const run = completedRunSchema.safeParse(payload).data?.workflow_run;
    return run ? { ...task, kind: 'runs', runKey: branchKey(run), runIds: { [run.event]: run.id } } : null;
  }
  if (name === 'status') {
    const status = parseProwStatus(payload);
    if (!status || !isNews(status)) return null;
    return { ...task, kind: 'prow', pull: parseProwAddress(status.url)?.pull ?? null, statuses: [status] };
  }
  const request = toIssueRequest(name, payload);
  return request && { ...task, kind: 'issue', request };
}
