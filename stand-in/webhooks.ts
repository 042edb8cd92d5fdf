import { createHmac, randomUUID } from 'node:crypto';
import { actorOf, type ActorLike } from './state/actor.js';
import type { GitHubApp } from './state/app.js';
import type { Comment, Issue } from './state/issue.js';
import type { CommitStatus, Repository } from './state/repository.js';
import type { Run } from './state/run.js';
import { commentView, issueView } from './views/issue.js';
import { actorView, repositoryView } from './views/repository.js';
import { runView } from './views/run.js';

/** A snapshot of the moment at which it was made. `name` and `payload` also serve as a workflow's event. */
export interface WebhookEvent {
  /** The `X-GitHub-Delivery`, which stays the same when the event is delivered again. */
  id: string;
  name: string;
  repository: Repository;
  payload: Record<string, unknown>;
}

export function webhookEvent(name: string, repository: Repository, sender: ActorLike, fields: object): WebhookEvent {
  const payload = { ...fields, repository: repositoryView(repository), sender: actorView(actorOf(sender)) };
  return { id: randomUUID(), name, repository, payload };
}

export function issueEvent(
  repository: Repository,
  issue: Issue,
  action = 'opened',
  sender: ActorLike = issue.author,
): WebhookEvent {
  return webhookEvent('issues', repository, sender, { action, issue: issueView(repository, issue) });
}

export function commentEvent(
  repository: Repository,
  issue: Issue,
  comment: Comment,
  action: 'created' | 'edited' | 'deleted' = 'created',
  sender: ActorLike = comment.author,
): WebhookEvent {
  const fields = { action, issue: issueView(repository, issue), comment: commentView(repository, issue, comment) };
  return webhookEvent('issue_comment', repository, sender, fields);
}

export function runEvent(repository: Repository, run: Run, action = 'completed'): WebhookEvent {
  const fields = { action, workflow_run: runView(repository, run), workflow: run.origin.workflow };
  return webhookEvent('workflow_run', repository, 'contributor', fields);
}

/** Sets the status on its commit too. */
export function statusEvent(repository: Repository, status: CommitStatus): WebhookEvent {
  repository.statuses.push(status);
  return webhookEvent('status', repository, 'k8s-ci-robot', { ...status, branches: [] });
}

/** The request that GitHub would send to `app`. */
export function signedDelivery(app: GitHubApp, event: WebhookEvent): { headers: Record<string, string>; body: string } {
  const installation = app.installationOn(event.repository);
  const body = JSON.stringify({ ...(installation && { installation: { id: installation.id } }), ...event.payload });
  const headers = {
    'content-type': 'application/json',
    'x-github-event': event.name,
    'x-github-delivery': event.id,
    'x-hub-signature-256': `sha256=${createHmac('sha256', app.webhookSecret).update(body).digest('hex')}`,
  };
  return { headers, body };
}

/** Sends the webhook once, as GitHub does. Returns the status of the answer, or null where there was none. */
export async function deliver(app: GitHubApp, event: WebhookEvent, url = app.webhookUrl): Promise<number | null> {
  if (url === null) throw new Error('The App has no webhookUrl: start it first.');
  try {
    const response = await fetch(url, { method: 'POST', ...signedDelivery(app, event) });
    await response.arrayBuffer();
    return response.status;
  } catch {
    return null;
  }
}
