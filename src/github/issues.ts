import * as z from 'zod';
import type { Issue } from '../plan/github-state.js';
import type { IssueGateway } from '../triage/services.js';
import { nullIfWithheld, nullOn, type Api } from './api.js';
import { issueSchema } from './posts.js';

const permission = 'issues: read';

const issuesSchema = z.array(issueSchema);
const searchSchema = z.object({ items: issuesSchema });

/** The older of GitHub's two fields, in which `maintain` reads `write` and `triage` reads `read`. */
const accessSchema = z.object({ permission: z.string() });

export function issueGateway(api: Api): IssueGateway {
  const { owner, repo } = api.repository;
  return {
    async get(number) {
      const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}';
      const call = { route, parameters: { issue_number: number }, permission };
      const issue = await nullOn([404, 410], api.read(call, issueSchema));
      // An issue that was moved redirects to its new place.
      return issue?.number === number ? issue : null;
    },

    async latest(count) {
      const parameters = { state: 'all', sort: 'created', direction: 'desc' };
      const call = { route: 'GET /repos/{owner}/{repo}/issues', parameters, permission };
      const issues: Issue[] = [];
      for await (const issue of api.items(call, issuesSchema)) {
        if (!issue.isPullRequest) issues.push(issue);
        if (issues.length >= count) break;
      }
      return issues;
    },

    async search(phrases) {
      const quoted = phrases.map((phrase) => `"${phrase.replaceAll(/["\\]/g, ' ')}"`);
      const q = `repo:${owner}/${repo} is:issue in:title,body ${quoted.join(' ')}`;
      const call = { route: 'GET /search/issues', parameters: { q, per_page: 30 }, permission };
      return (await api.read(call, searchSchema)).items;
    },

    async canWrite(username) {
      const route = 'GET /repos/{owner}/{repo}/collaborators/{username}/permission';
      const call = { route, parameters: { username }, permission: 'metadata: read' };
      const access = await nullIfWithheld(api.read(call, accessSchema));
      return access && ['admin', 'write'].includes(access.permission);
    },
  };
}
