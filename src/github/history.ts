import * as z from 'zod';
import { isOn } from '../plan/runs/selection.js';
import type { HistoryGateway, RatedComment } from '../triage/history/gateway.js';
import type { Api } from './api.js';
import { commentSchema } from './posts.js';
import { pullRequestSchema, runSchema } from './runs-schemas.js';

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

const runsSchema = z.object({ workflow_runs: z.array(runSchema) }).transform((page) => page.workflow_runs);

const thumbs = z.number().default(0);
const ratedCommentSchema: z.ZodType<RatedComment> = z.intersection(
  commentSchema,
  z
    .object({ reactions: z.object({ '+1': thumbs, '-1': thumbs }).nullish() })
    .transform(({ reactions }) => ({ up: reactions?.['+1'] ?? 0, down: reactions?.['-1'] ?? 0 })),
);

export function historyGateway(api: Api): HistoryGateway {
  return {
    flakeIssue(repository, issue_number) {
      const [owner, repo] = repository.split('/');
      const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}';
      const call = { route, parameters: { owner, repo, issue_number }, permission: 'issues: read' };
      return api.read(call, flakeIssueSchema);
    },

    async changedFiles(pull) {
      const call = {
        route: `GET /repos/{owner}/{repo}/pulls/${pull}/files`,
        parameters: { per_page: 100 },
        permission: 'pull-requests: read',
      };
      return (await api.read(call, z.array(z.object({ filename: z.string() })))).map(({ filename }) => filename);
    },

    runs(status) {
      const call = {
        route: 'GET /repos/{owner}/{repo}/actions/runs',
        parameters: { status },
        permission: 'actions: read',
      };
      return api.items(call, runsSchema);
    },

    async latestPullRequest(head) {
      const [owner = ''] = head.repository.split('/');
      const parameters = { state: 'all', head: `${owner}:${head.branch}` };
      const call = { route: 'GET /repos/{owner}/{repo}/pulls', parameters, permission: 'pull-requests: read' };
      return (await api.read(call, z.array(pullRequestSchema))).find((pull) => isOn(pull, head)) ?? null;
    },

    comments() {
      const parameters = { sort: 'created', direction: 'desc' };
      const call = { route: 'GET /repos/{owner}/{repo}/issues/comments', parameters, permission: 'issues: read' };
      return api.items(call, z.array(ratedCommentSchema));
    },

    quota: () => api.quota,
  };
}
