import type { Comment, Issue, IssueEvent } from '../state/issue.js';
import type { Label, Pull, Repository } from '../state/repository.js';
import { actorView, namedRepositoryView } from './repository.js';
import { timeView, WEB, type Shape } from './shape.js';

export function linkTo(repository: Repository, issue: Issue): string {
  return `${WEB}/${repository.fullName}/${issue.pull ? 'pull' : 'issues'}/${issue.number}`;
}

export function labelView(repository: Repository, name: string): Label {
  return repository.findLabel(name) ?? { name, color: 'ededed', description: null };
}

function threadView(repository: Repository, issue: Issue) {
  const closing = issue.state === 'closed' ? issue.events.findLast(({ event }) => event === 'closed') : undefined;
  return {
    id: issue.id,
    number: issue.number,
    title: issue.title,
    body: issue.body,
    user: actorView(issue.author),
    author_association: repository.associationOf(issue.author),
    labels: issue.labels.map((name) => labelView(repository, name)),
    state: issue.state,
    locked: issue.locked,
    comments: issue.comments.length,
    html_url: linkTo(repository, issue),
    created_at: timeView(issue.createdAt),
    updated_at: timeView(issue.updatedAt),
    closed_at: closing ? timeView(closing.createdAt) : null,
  };
}

export function issueView(
  repository: Repository,
  issue: Issue,
): Shape<'GET /repos/{owner}/{repo}/issues/{issue_number}'> {
  const closing = issue.events.findLast(({ event }) => event === 'closed');
  return {
    ...threadView(repository, issue),
    state_reason: issue.stateReason,
    closed_by: closing ? actorView(closing.actor) : null,
    performed_via_github_app: issue.author.app,
    ...(issue.pull && { pull_request: { html_url: linkTo(repository, issue) } }),
  };
}

export function pullView(repository: Repository, issue: Pull): Shape<'GET /repos/{owner}/{repo}/pulls/{pull_number}'> {
  const { headRepository, headBranch, headSha, baseBranch, baseSha } = issue.pull;
  const head = namedRepositoryView(headRepository, repository);
  return {
    ...threadView(repository, issue),
    head: { label: `${head.owner.login}:${headBranch}`, ref: headBranch, sha: headSha, repo: head },
    base: { ref: baseBranch, sha: baseSha, repo: namedRepositoryView(repository.fullName, repository) },
  };
}

export function commentView(
  repository: Repository,
  issue: Issue,
  comment: Comment,
): Shape<'GET /repos/{owner}/{repo}/issues/comments/{comment_id}'> {
  return {
    id: comment.id,
    body: comment.body,
    user: actorView(comment.author),
    author_association: repository.associationOf(comment.author),
    performed_via_github_app: comment.author.app,
    html_url: `${linkTo(repository, issue)}#issuecomment-${comment.id}`,
    created_at: timeView(comment.createdAt),
    updated_at: timeView(comment.updatedAt),
    ...(comment.thumbs && { reactions: { '+1': comment.thumbs.up, '-1': comment.thumbs.down } }),
  };
}

export function eventView(event: IssueEvent): Shape<'GET /repos/{owner}/{repo}/issues/events/{event_id}'> {
  return {
    id: event.id,
    event: event.event,
    actor: actorView(event.actor),
    performed_via_github_app: event.actor.app,
    created_at: timeView(event.createdAt),
    ...(event.label !== undefined && { label: { name: event.label } }),
    commit_id: typeof event.closer === 'string' ? event.closer : null,
    ...(event.stateReason && { state_reason: event.stateReason }),
  };
}
