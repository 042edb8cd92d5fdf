import type { Change } from '../plan/change.js';
import { planDuplicateRemoval } from '../plan/comment.js';
import type { Services } from './services.js';

/**
 * Makes the changes in order and stops at the first that fails. Every plan is made from the present state, so the
 * next triage finishes whatever this one left undone.
 */
export async function apply(services: Services, changes: readonly Change[]): Promise<void> {
  if (services.dryRun) return;
  for (const change of changes) await make(services, change);
}

/** The repository's labels, which a plan needs to know before it adds one. */
export function labelNames({ caches, repository, labels }: Services): Promise<string[]> {
  return caches.labelNames.get(repository, () => labels.list());
}

async function make(services: Services, change: Change): Promise<void> {
  const { comments, labels, runs } = services;
  switch (change.type) {
    case 'create-comment':
      return createOnlyComment(services, change);
    case 'edit-comment':
      return comments.edit(change.on, change.id, change.body);
    case 'delete-comment':
      return comments.delete(change.on, change.id);
    case 'create-label':
      await labels.create({ name: change.name, color: change.color, description: change.description });
      services.caches.labelNames.forget(services.repository);
      return;
    case 'add-labels':
      return labels.add(change.number, change.labels);
    case 'remove-label':
      return labels.remove(change.number, change.label);
    case 'rerun-failed-jobs':
      return runs.rerunFailedJobs(change.runId);
    case 'create-issue':
      return runs.createIssue({ title: change.title, body: change.body, labels: change.labels });
    case 'edit-issue':
      return runs.editIssue(change.number, { body: change.body, state: change.state, stateReason: change.stateReason });
  }
}

/** GitHub cannot create a comment on condition that there is none, so look again afterwards. */
async function createOnlyComment(services: Services, change: Change & { type: 'create-comment' }): Promise<void> {
  const { on, kind, body } = change;
  const created = await services.comments.create(on, body);
  const others = (await services.comments.list(on)).filter(({ id }) => id !== created.id);
  const self = created.author ?? (await services.self());
  await apply(services, planDuplicateRemoval({ on, kind, comments: [...others, created], self }));
}
