import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { appEnvironment, AppProcess, until } from '../../stand-in/index.js';
import { bundlePath } from '../support/bundles.js';
import { REPORT, useScene } from './scene.js';

const scene = useScene();

test('the server refuses to start, in one line, without a secret or on a port that is taken', async () => {
  const taken = new URL(scene.github.url).port;
  for (const [change, said] of [
    [{ WEBHOOK_SECRET: '' }, 'WEBHOOK_SECRET is not set'],
    [{ PORT: taken }, `PORT ${taken}`],
  ] as const) {
    const server = new AppProcess(bundlePath('app.js'), { ...appEnvironment(scene.github, scene.app), ...change });
    expect(await server.exited).toBe(2);
    expect(server.output).toEqual([expect.stringContaining(said)]);
  }
});

test('the server stops when GitHub refuses its key, and stays when GitHub merely fails', async () => {
  const { github, app } = scene;
  const env = { ...appEnvironment(github, app), PRIVATE_KEY: github.addApp('other').privateKey };
  const refused = new AppProcess(bundlePath('app.js'), env);
  expect(await refused.exited).toBe(2);
  expect(refused.output.at(-1)).toContain('GitHub refuses APP_ID with this private key');

  github.faults.inject(/^GET \/app$/, '502', 3);
  await scene.startWithoutCatchUp();
  const { issue } = await scene.open();
  await until(() => issue.comments.length === 1);
});

test('a .env saved on Windows is read, and the real environment wins over it', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'kops-triage-'));
  const { APP_ID, ...env } = appEnvironment(scene.github, scene.app);
  writeFileSync(join(cwd, '.env'), `\ufeffAPP_ID=${APP_ID}\r\nPORT=nonsense\r\n`);
  const server = new AppProcess(bundlePath('app.js'), env, { cwd });
  await server.listening();
  expect(await (await fetch(`${server.url}/healthz`)).json()).toEqual({ status: 'ok', queue: 'memory' });
  expect(await server.stop()).toBe(0);
  rmSync(cwd, { recursive: true });
});

test('SIGTERM stops the webhooks, and finishes the running and the waiting jobs before the exit', async () => {
  const server = await scene.startWithoutCatchUp({ CONCURRENCY: '1' });
  const hold = scene.github.faults.hold(/./);
  for (let index = 0; index < 3; index++) await scene.open();
  const exited = server.stop();
  await until(() => server.logs.some(({ msg }) => msg === 'draining'));
  expect((await scene.open()).status).toBeNull();
  hold.release();
  expect(await exited).toBe(0);
  expect(scene.repository.issues.map(({ comments }) => comments.length)).toEqual([1, 1, 1, 0]);
});

test('a drain that cannot finish ends at DRAIN_SECONDS, and says how many jobs it left', async () => {
  const server = await scene.startWithoutCatchUp({ DRAIN_SECONDS: '0.1' });
  scene.github.faults.hold(/./);
  await scene.open();
  expect(await server.stop()).toBe(0);
  expect(server.logs.at(-1)).toMatchObject({ msg: 'stopped', jobsLeft: 1 });
});

test('logs are JSON that follows a delivery by its id, with no secret and no text of the issue, at any level', async () => {
  const { github, app } = scene;
  const server = await scene.start({ LOG_LEVEL: 'trace' });
  await server.idle();
  github.faults.inject(/search/, '502', 3);
  github.faults.inject(/^POST .*comments$/, '502');
  const { event } = await scene.open({ body: REPORT.body.replace('latest', '1.31.0') });
  await server.stop();

  expect(server.logs).toHaveLength(server.output.length);
  const story = server.logs.filter(({ delivery }) => delivery === event.id).map(({ msg }) => msg);
  expect(story).toEqual(expect.arrayContaining(['webhook accepted', 'job will be retried', 'job done']));
  const secrets = [app.webhookSecret, app.privateKey.split('\n')[5], ...github.grants.keys(), 'eyJ'];
  const text = [REPORT.title, 'i-0c41d7e92ab58f306', 'staging.example.com', 'joined cluster', 'joined%20cluster'];
  expect([...secrets, ...text].filter((part) => server.output.join('\n').includes(part))).toEqual([]);
});

test('/metrics counts webhooks, outcomes, latency, calls, the quota left and the entries matched', async () => {
  const { github } = scene;
  const server = await scene.startWithoutCatchUp();
  await scene.open();
  await server.idle();
  expect(await server.metric('kops_triage_webhooks_total', 'accepted')).toBe(1);
  expect(await server.metric('kops_triage_jobs_total', 'kind="issue",outcome="changed"')).toBe(1);
  expect(await server.metric('kops_triage_job_latency_seconds_count')).toBe(1);
  expect(await server.metric('kops_triage_api_calls_total')).toBe(github.requests.length);
  expect(await server.metric('kops_triage_entries_matched_total', 'nodes-not-joined')).toBe(1);
  const left = await server.metric(
    'kops_triage_rate_limit_remaining',
    `"${scene.app.installations[0].id}",resource="core"`,
  );
  expect(left).toBeGreaterThan(4900);
  expect(left).toBeLessThan(5000);
});

test('every metric is documented', async () => {
  const metrics = await (await fetch(`${(await scene.startWithoutCatchUp()).url}/metrics`)).text();
  const names = [...metrics.matchAll(/^# TYPE (kops_triage_\w+)/gm)].map(([, name]) => name);
  const documented = readFileSync('docs/app-operations.md', 'utf8').matchAll(/^\| `(kops_triage_\w+)`/gm);
  expect([...documented].map(([, name]) => name).sort()).toEqual(names.sort());
});
