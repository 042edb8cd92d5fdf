import * as z from 'zod';
import { sameName } from '../plan/github-state.js';
import type { FixGateway, Merge, PullMention } from '../triage/issues/fix.js';
import { type Api, call } from './api.js';
import { namesSchema } from './posts.js';
import { MAX_TAGS } from './source.js';

const MAX_EVENTS = 500;
/** `https://github.com/kubernetes/kops/pull/104`, or the same with `issues` or `commit` */
const REPOSITORY_IN_URL = /\/([^/]+\/[^/]+)\/(?:pull|issues|commit)\/\w+$/;

const PULL_FIELDS = 'number title url merged baseRefName mergeCommit { oid }';
const CLOSER_QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) {
        nodes { ... on ClosedEvent { closer { __typename ... on PullRequest { ${PULL_FIELDS} } ... on Commit { oid url } } } }
      }
      closedByPullRequestsReferences(first: 5, includeClosedPrs: true) { nodes { ${PULL_FIELDS} } }
    }
  }
}`;
const MERGE_QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${PULL_FIELDS} } }
}`;

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');
const nodes = <Node extends z.ZodType>(node: Node) => z.object({ nodes: z.array(node.nullable()).nullish() }).nullish();

/** A pull request or a commit. A project can close an issue too, and has none of these fields. */
const changeSchema = z.object({
  number: z.number().optional(),
  title: text,
  url: text,
  merged: z.boolean().optional(),
  baseRefName: z.string().nullish(),
  mergeCommit: z.object({ oid: z.string() }).nullish(),
  oid: z.string().optional(),
});
const closerSchema = z.object({
  repository: z.object({
    issue: z.object({
      timelineItems: nodes(z.object({ closer: changeSchema.nullish() })),
      closedByPullRequestsReferences: nodes(changeSchema),
    }),
  }),
});
const mergeSchema = z.object({ repository: z.object({ pullRequest: changeSchema }) });

const mentionSchema = z.object({
  number: z.number(),
  title: text,
  body: text,
  html_url: text,
  pull_request: z.unknown().optional(),
});
const timelineSchema = z.array(
  z.object({
    event: text,
    commit_id: z.string().nullish(),
    source: z.object({ issue: mentionSchema.nullish() }).nullish(),
  }),
);

const searchSchema = z.object({ items: z.array(mentionSchema) });
const pullsSchema = z.array(z.object({ number: z.number(), merged_at: z.string().nullish() }));
const comparisonSchema = z.object({ status: z.string() });

/** REST names neither the pull request that closed an issue nor, in its newer versions, a merge commit. GraphQL does. */
export function fixGateway(api: Api): FixGateway {
  const fullName = `${api.repository.owner}/${api.repository.repo}`;
  const isOwn = (url: string): boolean => sameName(REPOSITORY_IN_URL.exec(url)?.[1] ?? fullName, fullName);

  function toMerge(change: z.output<typeof changeSchema> | null | undefined): Merge | null {
    const commit = change?.mergeCommit?.oid ?? change?.oid;
    if (!change || commit === undefined || change.merged === false || !isOwn(change.url)) return null;
    const { number = null, title, url, baseRefName } = change;
    return { number, title, url, commit, branch: baseRefName ?? null };
  }

  function readTimeline(number: number) {
    return api.all(call('GET', `/issues/${number}/timeline`, 'issues: read'), timelineSchema, MAX_EVENTS);
  }

  async function askForCloser(number: number): Promise<Merge | null> {
    const { issue } = (await api.query(CLOSER_QUERY, { number }, closerSchema)).repository;
    const linked = issue.closedByPullRequestsReferences?.nodes ?? [];
    return [issue.timelineItems?.nodes?.at(-1)?.closer, ...linked].map(toMerge).find(Boolean) ?? null;
  }

  async function findClosingCommit(number: number): Promise<Merge | null> {
    const commit = (await readTimeline(number)).findLast(({ event }) => event === 'closed')?.commit_id;
    return commit ? { number: null, title: '', url: '', commit, branch: null } : null;
  }

  async function merge(number: number): Promise<Merge | null> {
    return toMerge((await api.query(MERGE_QUERY, { number }, mergeSchema)).repository.pullRequest);
  }

  /** Backports name the pull request, also where it was one of its commits that closed the issue. */
  async function findPullWith(commit: string): Promise<Merge | null> {
    const pulls = await api.read(
      call('GET', '/commits/{commit}/pulls', 'pull-requests: read', { commit }),
      pullsSchema,
    );
    const merged = pulls.find(({ merged_at }) => merged_at);
    return merged ? merge(merged.number) : null;
  }

  function toMentions(issues: z.output<typeof mentionSchema>[]): PullMention[] {
    const pulls = issues.filter(({ pull_request, html_url }) => pull_request && isOwn(html_url));
    return [...new Map(pulls.map(({ number, title, body }) => [number, { number, title, body }])).values()];
  }

  return {
    // GraphQL needs a token, and leaves out what the token may not read. REST still shows a closing commit then.
    async closer(number) {
      const [asked] = await Promise.allSettled([askForCloser(number)]);
      const closer = (asked.status === 'fulfilled' ? asked.value : null) ?? (await findClosingCommit(number));
      if (!closer && asked.status === 'rejected') throw asked.reason;
      return closer?.number === null ? ((await findPullWith(closer.commit).catch(() => null)) ?? closer) : closer;
    },

    // The search has a tight limit and knows only automated titles, so it comes second. One of the two must answer.
    async mentions(number) {
      const events = await readTimeline(number).catch(() => null);
      const mentions = toMentions(events?.flatMap(({ source }) => source?.issue ?? []) ?? []);
      if (mentions.length > 0) return mentions;
      const q = `repo:${fullName} is:pr in:title "cherry pick of #${number}"`;
      const search = api.read(
        { route: 'GET /search/issues', parameters: { q }, permission: 'metadata: read' },
        searchSchema,
      );
      return toMentions((await (events ? search.catch(() => ({ items: [] })) : search)).items);
    },

    merge,

    tags: () => api.all(call('GET', '/tags', 'contents: read'), namesSchema, MAX_TAGS),

    async holds(tag, commit) {
      const comparison = call('GET', '/compare/{basehead}', 'contents: read', {
        basehead: `${commit}...${tag}`,
        per_page: 1,
      });
      return ['ahead', 'identical'].includes((await api.read(comparison, comparisonSchema)).status);
    },
  };
}
