import * as z from 'zod';
import { prowStatusSchema } from '../src/plan/runs/prow-status.js';
import { mergeIssueRequests } from '../src/triage/issue-event.js';

const anyTask = z.object({
  /** GitHub's id of the webhook delivery, or the id of a catch-up pass. */
  delivery: z.string(),
  /** In milliseconds since 1970, as are all times here. */
  queuedAt: z.number(),
});
const inInstallation = anyTask.extend({ installation: z.number() });
const inRepository = inInstallation.extend({ repository: z.string() });
const triage = inRepository.extend({
  /** Set where no webhook asked for the triage. The revision changes with the issue or the runs. */
  catchUp: z.object({ revision: z.string() }).optional(),
});

/** What was created before this time gets no first comment. */
const since = z.number();

/**
 * One piece of the App's work, which its log and its metrics call a job. It holds ids only, never text.
 * Tasks outlive a release in Redis, so whatever an earlier release stored must still pass.
 */
export const taskSchema = z.discriminatedUnion('kind', [
  triage.extend({
    kind: z.literal('issue'),
    request: z.object({
      number: z.number(),
      noFirstComment: z.boolean().optional(),
      commentDeleted: z.boolean().optional(),
    }),
  }),
  triage.extend({
    kind: z.literal('runs'),
    runKey: z.string(),
    /** The newest run for each kind of event, since a push and a pull request of one branch are reported apart. */
    runIds: z.record(z.string(), z.number()),
    since: since.optional(),
  }),
  triage.extend({
    kind: z.literal('prow'),
    /** Null for postsubmits. */
    pull: z.number().nullable(),
    /** All that wait, since a token may not be allowed to list them. */
    statuses: z.array(prowStatusSchema),
  }),
  anyTask.extend({ kind: z.literal('scan-app') }),
  inInstallation.extend({ kind: z.literal('scan-installation'), since }),
  inRepository.extend({ kind: z.literal('scan-repository'), since }),
]);

export type Task = z.infer<typeof taskSchema>;
export type TaskOfKind<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>;

/** Tasks with one key run one at a time, and are merged while they wait. */
export function taskKey(task: Task): string {
  switch (task.kind) {
    case 'issue':
      return `${task.repository}#${task.request.number}`;
    case 'runs':
      return `${task.repository}@${task.runKey}`;
    case 'prow':
      return `${task.repository} prow ${task.pull ?? 'postsubmits'}`;
    case 'scan-app':
      return 'scan';
    case 'scan-installation':
      return `scan ${task.installation}`;
    case 'scan-repository':
      return `scan ${task.repository}`;
  }
}

/** Null for the calls that the App makes in its own name. */
export function installationOf(task: Task): number | null {
  return task.kind === 'scan-app' ? null : task.installation;
}

export function isTriage(task: Task): task is TaskOfKind<'issue' | 'runs' | 'prow'> {
  return task.kind === 'issue' || task.kind === 'runs' || task.kind === 'prow';
}

export function isFromCatchUp(task: Task): boolean {
  return isTriage(task) && task.catchUp !== undefined;
}

export function isFromWebhook(task: Task): boolean {
  return isTriage(task) && task.catchUp === undefined;
}

/** One task that does all that two with the same key would. It keeps the id of the latest webhook among them. */
export function merge(one: Task, other: Task): Task {
  const [earlier, later] = one.queuedAt <= other.queuedAt ? [one, other] : [other, one];
  const [lesser, leading] = isFromWebhook(earlier) && !isFromWebhook(later) ? [later, earlier] : [earlier, later];
  const merged = { ...leading, queuedAt: earlier.queuedAt };
  if (merged.kind === 'issue' && lesser.kind === 'issue') {
    return { ...merged, request: mergeIssueRequests(merged.request, lesser.request) };
  }
  if (merged.kind === 'runs' && lesser.kind === 'runs') {
    return { ...merged, runIds: newestByEvent([merged, lesser].flatMap(({ runIds }) => Object.entries(runIds))) };
  }
  if (merged.kind === 'prow' && lesser.kind === 'prow') {
    const byBuild = new Map([...lesser.statuses, ...merged.statuses].map((status) => [status.url, status]));
    return { ...merged, statuses: [...byBuild.values()] };
  }
  return merged;
}

export function newestByEvent(runs: [event: string, id: number][]): Record<string, number> {
  return Object.fromEntries(runs.toSorted(([, a], [, b]) => a - b));
}

/** What a task needs of a workflow run, whether it comes in a webhook or in a list. */
export const runSchema = z.object({
  id: z.number(),
  event: z.string().default(''),
  head_branch: z.string().nullish(),
  head_repository: z.object({ full_name: z.string() }).nullish(),
});

/** Runs of one branch write to the same comment or issues, and the triage of one takes in the others. */
export function branchKey({ head_repository, head_branch }: z.output<typeof runSchema>): string {
  return `${head_repository?.full_name.toLowerCase() ?? ''}:${head_branch ?? ''}`;
}
