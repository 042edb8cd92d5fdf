import * as z from 'zod';
import { actorOfCaller } from '../server/caller.js';
import { page } from '../server/paging.js';
import { created, found, noContent, ok, Refusal } from '../server/reply.js';
import { bodyOf, repositoryRoute, type RepositoryCall } from '../server/route.js';
import type { Level } from '../state/app.js';
import type { Comment, Issue } from '../state/issue.js';
import { commentView } from '../views/issue.js';
import { authorizeFor, bodySchema, changedSince, issueOf, READ, WRITE } from './issue-access.js';

const commentSchema = z.object({ body: bodySchema.min(1, 'Body cannot be blank') });

function commentOf(call: RepositoryCall, level: Level): { issue: Issue; comment: Comment } {
  const isWanted = ({ id }: Comment) => id === Number(call.params.id);
  const issue = found(call.repository.issues.find(({ comments }) => comments.some(isWanted)));
  authorizeFor(call, issue, level);
  return { issue, comment: found(issue.comments.find(isWanted)) };
}

/** Stricter than GitHub, where write access is enough: kops-triage must never change what another wrote. */
function ownCommentOf(call: RepositoryCall): { issue: Issue; comment: Comment } {
  const target = commentOf(call, 'write');
  if (target.comment.author.login === actorOfCaller(call.caller).login) return target;
  throw new Refusal(403, 'Only the author of a comment may change it');
}

export const commentRoutes = [
  repositoryRoute('GET /issues/comments', READ, (call) => {
    const all = call.repository.issues.flatMap((issue) => issue.comments.map((comment) => ({ issue, comment })));
    all.sort((a, b) => a.comment.id - b.comment.id);
    // GitHub ignores a direction that comes without a sort.
    if (call.query.has('sort') && call.query.get('direction') === 'desc') all.reverse();
    return page(call, all, ({ issue, comment }) => commentView(call.repository, issue, comment));
  }),

  repositoryRoute('GET /issues/{number}/comments', READ, (call) => {
    const issue = issueOf(call, 'read');
    const comments = issue.comments.filter((comment) => changedSince(call, comment));
    return page(call, comments, (comment) => commentView(call.repository, issue, comment));
  }),

  repositoryRoute('POST /issues/{number}/comments', WRITE, (call) => {
    const issue = issueOf(call, 'write');
    if (issue.locked) throw new Refusal(403, 'Unable to create comment because issue is locked.');
    const comment = issue.comment(actorOfCaller(call.caller), bodyOf(call, commentSchema).body);
    return created(commentView(call.repository, issue, comment));
  }),

  repositoryRoute('GET /issues/comments/{id}', READ, (call) => {
    const { issue, comment } = commentOf(call, 'read');
    return ok(commentView(call.repository, issue, comment));
  }),

  repositoryRoute('PATCH /issues/comments/{id}', WRITE, (call) => {
    const { issue, comment } = ownCommentOf(call);
    issue.editComment(comment, bodyOf(call, commentSchema).body);
    return ok(commentView(call.repository, issue, comment));
  }),

  repositoryRoute('DELETE /issues/comments/{id}', WRITE, (call) => {
    const { issue, comment } = ownCommentOf(call);
    issue.deleteComment(comment);
    return noContent();
  }),
];
