import * as z from 'zod';
import type { IssueGateway } from '../triage/services.js';
import { type Api, call, nullIfWithheld, nullOn } from './api.js';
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
      const issue = await nullOn([404, 410], api.read(call('GET', `/issues/${number}`, permission), issueSchema));
      // An issue that was moved redirects to its new place.
      return issue?.number === number ? issue : null;
    },

    async latest(count) {
      const newest = call('GET', '/issues', permission, { state: 'all', sort: 'created', direction: 'desc' });
      const withoutPulls = issuesSchema.transform((page) => page.filter(({ isPullRequest }) => !isPullRequest));
      return (await api.all(newest, withoutPulls, count)).slice(0, count);
    },

    async search(phrases) {
      const quoted = phrases.map((phrase) => `"${phrase.replaceAll(/["\\]/g, ' ')}"`);
      const q = `repo:${owner}/${repo} is:issue in:title,body ${quoted.join(' ')}`;
      const search = { route: 'GET /search/issues', parameters: { q, per_page: 30 }, permission };
      return (await api.read(search, searchSchema)).items;
    },

    async canWrite(username) {
      const asked = call('GET', '/collaborators/{username}/permission', 'metadata: read', { username });
      const access = await nullIfWithheld(api.read(asked, accessSchema));
      return access && ['admin', 'write'].includes(access.permission);
    },
  };
}
