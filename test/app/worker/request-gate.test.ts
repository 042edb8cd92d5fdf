import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { RequestGate } from '../../../app/worker/request-gate.js';
import { StandIn } from '../../../stand-in/index.js';

let github: StandIn;
let call: (method: string, path: string) => Promise<Response>;

beforeEach(async () => {
  github = await StandIn.start();
  const repository = github.addRepository();
  repository.addIssue();
  const headers = { authorization: `token ${github.actionsToken(repository)}` };
  const gate = new RequestGate(1, 1, () => undefined);
  call = (method, path) =>
    gate.fetch(github.url + path, { method, headers, body: method === 'POST' ? '{"body":"a"}' : undefined });
});
afterEach(() => github.close());

const COMMENTS = '/repos/example/clusters/issues/1/comments';

test('a read is repeated after a server error, and a write is not', async () => {
  github.faults.inject(/^GET/, '502');
  github.faults.inject(/^POST/, '502-after');
  expect([(await call('GET', COMMENTS)).status, (await call('POST', COMMENTS)).status]).toEqual([200, 502]);
  expect(github.requests.map(({ method }) => method)).toEqual(['GET', 'GET', 'POST']);
});

test('writes are at least a second apart, also after one that failed, and a read does not wait behind them', async () => {
  github.faults.inject(/^POST/, '502');
  await Promise.all([call('POST', COMMENTS), call('POST', COMMENTS), call('POST', COMMENTS), call('GET', COMMENTS)]);
  const [first, second, third] = github.requests.filter(({ method }) => method === 'POST').map(({ at }) => at);
  // Node's timers may fire a millisecond early.
  expect(Math.min(second - first, third - second)).toBeGreaterThanOrEqual(999);
  expect(github.requests.at(-1).method).toBe('POST');
});

test('no call is made while a rate limit lasts', async () => {
  github.faults.inject(/./, '429');
  expect((await call('GET', COMMENTS)).status).toBe(429);
  await expect(call('POST', COMMENTS)).rejects.toThrow('rate limit');
  expect(github.requests).toHaveLength(1);
});

test('a limit on search stops only searches', async () => {
  github.rateLimits.limits.searchesPerMinute = 0;
  expect((await call('GET', '/search/issues?q=is:issue')).status).toBe(403);
  await expect(call('GET', '/search/issues?q=is:issue')).rejects.toThrow('rate limit');
  expect((await call('POST', COMMENTS)).status).toBe(201);
});
