import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { READ_ONLY, StandIn, type Repository } from '../../stand-in/index.js';

let github: StandIn;
let repository: Repository;
let token: string;

beforeEach(async () => {
  github = await StandIn.start();
  repository = github.addRepository('example/clusters');
  token = github.actionsToken(repository);
});
afterEach(() => github.close());

function call(request: string, body?: object, headers = {}) {
  const [method, path] = request.split(' ');
  const url = path.startsWith('http') ? path : `${github.url}/api/v3/repos/example/clusters${path}`;
  return fetch(url, { method, body: JSON.stringify(body), headers: { authorization: `token ${token}`, ...headers } });
}

test('a list is paged through links that name the repository by its id', async () => {
  const issue = repository.addIssue();
  for (let index = 0; index < 101; index++) issue.comment('someone', `comment ${index}`);
  const first = await call('GET /issues/1/comments?per_page=500');
  const next = /<([^>]+)>; rel="next"/.exec(first.headers.get('link'))[1];
  expect(await first.json()).toHaveLength(100);
  expect(next).toContain(`/api/v3/repositories/${repository.id}/issues/1/comments`);
  expect(await (await call(`GET ${next}`)).json()).toMatchObject([{ body: 'comment 100' }]);
});

test('a comment needs the permission for its kind of thread', async () => {
  repository.addIssue();
  repository.addPull();
  token = github.actionsToken(repository, { ...READ_ONLY, issues: 'write' });
  expect((await call('POST /issues/1/comments', { body: 'a' })).status).toBe(201);
  const refused = await call('POST /issues/2/comments', { body: 'a' });
  expect([refused.status, refused.headers.get('x-accepted-github-permissions')]).toEqual([403, 'pull_requests=write']);
  expect(github.writes).toHaveLength(1);
});

test("an oversized comment and an edit of another's comment are refused", async () => {
  const { id } = repository.addIssue().comment('someone', 'mine');
  expect((await call('POST /issues/1/comments', { body: 'a'.repeat(65_537) })).status).toBe(422);
  expect((await call(`PATCH /issues/comments/${id}`, { body: 'a' })).status).toBe(403);
});

test('a private repository is hidden from the token of another', async () => {
  github.addRepository('example/secret', { private: true });
  github.addRepository('example/open');
  expect((await call(`GET ${github.url}/repos/example/secret`)).status).toBe(404);
  expect((await call(`GET ${github.url}/repos/example/open`)).status).toBe(200);
});

test('files and directories are served at the ref asked for', async () => {
  repository.setFile('.github/kops-triage/a.yaml', 'on main');
  repository.setFile('.github/kops-triage/a.yaml', 'on a branch', 'topic');
  const raw = await call('GET /contents/.github%2Fkops-triage%2Fa.yaml?ref=topic', undefined, { accept: 'x.raw' });
  expect(await raw.text()).toBe('on a branch');
  expect(await (await call('GET /contents/.github')).json()).toMatchObject([{ type: 'dir', name: 'kops-triage' }]);
});

test("a job's log comes from a second origin, and can be unfinished, expired or cut", async () => {
  const jobs = [{}, { conclusion: null }, { logFault: 'expired' }, { logFault: 'cut' }] as const;
  const { attempt } = repository.addRun({ jobs: jobs.map((job) => ({ log: 'one\ntwo\n', ...job })) });
  const logs = await Promise.all(attempt.jobs.map(({ id }) => call(`GET /actions/jobs/${id}/logs`)));
  expect(logs.map(({ status }) => status)).toEqual([200, 404, 410, 200]);
  expect(logs[0].url).toContain(github.blobs.url);
  expect(await logs[0].text()).toBe('one\ntwo\n');
  await expect(logs[3].text()).rejects.toThrow('terminated');
});

test('search finds a phrase whatever its case and punctuation', async () => {
  repository.addIssue({ body: 'Error: cannot find "etcd"' });
  repository.addIssue({ body: 'cannot find it; etcd is down' });
  const query = encodeURIComponent('repo:example/clusters is:issue "Cannot find etcd"');
  const response = await call(`GET ${github.url}/search/issues?q=${query}`);
  expect(await response.json()).toMatchObject({ total_count: 1, items: [{ number: 1 }] });
});

test('the primary limit refuses requests, and a 304 does not count towards it', async () => {
  github.rateLimits.limits.requestsPerHour.actions = 2;
  const etag = (await call('GET /labels')).headers.get('etag');
  expect((await call('GET /labels', undefined, { 'if-none-match': etag })).status).toBe(304);
  expect((await call('GET /labels')).status).toBe(200);
  const refused = await call('GET /labels');
  expect([refused.status, refused.headers.get('x-ratelimit-remaining')]).toEqual([403, '0']);
});

test('creating content too fast meets the secondary limit', async () => {
  github.rateLimits.limits.creationsPerHour = 1;
  repository.addIssue();
  await call('POST /issues/1/comments', { body: 'a' });
  const refused = await call('POST /issues/1/comments', { body: 'b' });
  expect(refused.status).toBe(403);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
});

test('a fault can strike before a write lands or after', async () => {
  const issue = repository.addIssue();
  github.faults.inject(/^POST/, '502');
  github.faults.inject(/^POST/, 'drop-after');
  expect((await call('POST /issues/1/comments', { body: 'lost' })).status).toBe(502);
  await expect(call('POST /issues/1/comments', { body: 'landed' })).rejects.toThrow();
  expect(issue.comments.map(({ body }) => body)).toEqual(['landed']);
  expect(github.writes).toHaveLength(1);
});
