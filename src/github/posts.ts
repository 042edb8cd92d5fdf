import * as z from 'zod';
import { isBotAccount, type Comment, type Issue, type Post } from '../plan/github-state.js';

const post = z.object({
  user: z.object({ login: z.string(), type: z.string().optional() }).nullish(),
  author_association: z.string().nullish(),
  body: z.string().nullish(),
  html_url: z.string().default(''),
  created_at: z.string().default(''),
});

function toPost({ user, author_association, body, html_url, created_at }: z.output<typeof post>): Post {
  return {
    author: user?.login ?? null,
    authorAssociation: author_association ?? null,
    isBot: isBotAccount(user),
    body: body ?? '',
    url: html_url,
    createdAt: created_at,
  };
}

export const commentSchema: z.ZodType<Comment> = post
  .extend({ id: z.number() })
  .transform((comment) => ({ ...toPost(comment), id: comment.id }));

export const issueSchema: z.ZodType<Issue> = post
  .extend({
    number: z.number(),
    title: z.string().default(''),
    state: z.enum(['open', 'closed']).default('open'),
    state_reason: z.string().nullish(),
    locked: z.boolean().default(false),
    pull_request: z.unknown().optional(),
    labels: z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])).default([]),
  })
  .transform((issue) => ({
    ...toPost(issue),
    number: issue.number,
    title: issue.title,
    state: issue.state,
    stateReason: issue.state_reason ?? null,
    locked: issue.locked,
    isPullRequest: Boolean(issue.pull_request),
    labels: issue.labels,
  }));

/** Of labels or tags. */
export const namesSchema = z.array(z.object({ name: z.string() }).transform(({ name }) => name));
