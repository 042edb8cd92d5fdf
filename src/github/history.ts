import * as z from 'zod';
import { isOn } from '../plan/runs/selection.js';
import type { HistoryGateway, RatedComment } from '../triage/history/gateway.js';
import { type Api, call } from './api.js';
import { commentSchema } from './posts.js';
import { pullRequestSchema, runsSchema } from './runs-schemas.js';

const flakeIssueSchema = z
  .object({
    number: z.number(),
    state: z.string(),
    html_url: z.string().default(''),
    closed_at: z.string().nullable().default(null),
  })
  .transform(({ number, state, html_url, closed_at }) => ({
    number,
    url: html_url,
    isOpen: state === 'open',
    closedAt: closed_at,
  }));

const thumbs = z.number().default(0);
const ratedCommentSchema: z.ZodType<RatedComment> = z.intersection(
  commentSchema,
  z
    .object({ reactions: z.object({ '+1': thumbs, '-1': thumbs }).nullish() })
    .transform(({ reactions }) => ({ up: reactions?.['+1'] ?? 0, down: reactions?.['-1'] ?? 0 })),
);

const filesSchema = z.array(z.object({ filename: z.string() }).transform(({ filename }) => filename));

export function historyGateway(api: Api): HistoryGateway {
  return {
    flakeIssue(repository, number) {
      const [owner, repo] = repository.split('/');
      return api.read(call('GET', `/issues/${number}`, 'issues: read', { owner, repo }), flakeIssueSchema);
    },

    changedFiles: (pull) =>
      api.read(call('GET', `/pulls/${pull}/files`, 'pull-requests: read', { per_page: 100 }), filesSchema),

    runs: (status) => api.items(call('GET', '/actions/runs', 'actions: read', { status }), runsSchema),

    async latestPullRequest(head) {
      const [owner = ''] = head.repository.split('/');
      const pulls = call('GET', '/pulls', 'pull-requests: read', { state: 'all', head: `${owner}:${head.branch}` });
      return (await api.read(pulls, z.array(pullRequestSchema))).find((pull) => isOn(pull, head)) ?? null;
    },

    comments() {
      const newest = call('GET', '/issues/comments', 'issues: read', { sort: 'created', direction: 'desc' });
      return api.items(newest, z.array(ratedCommentSchema));
    },

    quota: () => api.quota,
  };
}
