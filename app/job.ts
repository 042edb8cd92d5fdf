import * as z from 'zod';
import { mergeIssueRequests } from '../src/triage/issues/request.js';

const anyJob = z.object({
  /** GitHub's id of the webhook delivery, or the id of a catch-up pass. */
  delivery: z.string(),
  /** In milliseconds since 1970, as are all times here. */
  queuedAt: z.number(),
});
const inInstallation = anyJob.extend({ installation: z.number() });
const inRepository = inInstallation.extend({ repository: z.string() });
const triage = inRepository.extend({
  /** Set where no webhook asked for the triage. The revision changes with the issue or the runs. */
  catchUp: z.object({ revision: z.string() }).optional(),
});

/** What was created before this time gets no first comment. */
const since = z.number();

/** Ids only, never text. Jobs outlive a release in Redis, so a change that an old job would fail needs a new QUEUE_NAME. */
export const jobSchema = z.discriminatedUnion('kind', [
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
  anyJob.extend({ kind: z.literal('scan-app') }),
  inInstallation.extend({ kind: z.literal('scan-installation'), since }),
  inRepository.extend({ kind: z.literal('scan-repository'), since }),
]);

export type Job = z.infer<typeof jobSchema>;
export type JobOf<Kind extends Job['kind']> = Extract<Job, { kind: Kind }>;

/** Jobs with one key run one at a time, and are merged while they wait. */
export function keyOf(job: Job): string {
  switch (job.kind) {
    case 'issue':
      return `${job.repository}#${job.request.number}`;
    case 'runs':
      return `${job.repository}@${job.runKey}`;
    case 'scan-app':
      return 'scan';
    case 'scan-installation':
      return `scan ${job.installation}`;
    case 'scan-repository':
      return `scan ${job.repository}`;
  }
}

/** Null for the calls that the App makes in its own name. */
export function installationOf(job: Job): number | null {
  return job.kind === 'scan-app' ? null : job.installation;
}

export function isTriage(job: Job): job is JobOf<'issue' | 'runs'> {
  return job.kind === 'issue' || job.kind === 'runs';
}

export function isFromCatchUp(job: Job): boolean {
  return isTriage(job) && job.catchUp !== undefined;
}

export function isFromWebhook(job: Job): boolean {
  return isTriage(job) && job.catchUp === undefined;
}

/** One job that does all that two with the same key would. It keeps the id of the latest webhook among them. */
export function merge(one: Job, other: Job): Job {
  const [earlier, later] = one.queuedAt <= other.queuedAt ? [one, other] : [other, one];
  const [lesser, leading] = isFromWebhook(earlier) && !isFromWebhook(later) ? [later, earlier] : [earlier, later];
  const merged = { ...leading, queuedAt: earlier.queuedAt };
  if (merged.kind === 'issue' && lesser.kind === 'issue') {
    return { ...merged, request: mergeIssueRequests(merged.request, lesser.request) };
  }
  if (merged.kind === 'runs' && lesser.kind === 'runs') {
    return { ...merged, runIds: newestByEvent([merged, lesser].flatMap(({ runIds }) => Object.entries(runIds))) };
  }
  return merged;
}

export function newestByEvent(runs: [event: string, id: number][]): Record<string, number> {
  return Object.fromEntries(runs.toSorted(([, a], [, b]) => a - b));
}
