import * as z from 'zod';
import type { HistoryGateway } from '../triage/history/gateway.js';
import type { Api } from './api.js';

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

export function historyGateway(api: Api): HistoryGateway {
  return {
    flakeIssue(repository, issue_number) {
      const [owner, repo] = repository.split('/');
      const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}';
      const call = { route, parameters: { owner, repo, issue_number }, permission: 'issues: read' };
      return api.read(call, flakeIssueSchema);
    },
  };
}
