import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { readProxySettings } from '../../src/download/proxy.js';
import { AppProcess, deliver, historyOf, LoopbackProxy, runAction, runEvent } from '../../stand-in/index.js';
import { FAILED_JOB, REPORT, useScene } from '../app/scene.js';
import { PROJECT, scratch, WRAPPED_ERROR, writeTree } from '../source/support.js';
import { bundlePath } from '../support/bundles.js';
import { useLogHost } from './log-host.js';

const scene = useScene();
const logs = useLogHost();
let proxy: LoopbackProxy;
beforeEach(async () => void (proxy = await LoopbackProxy.start()));
afterEach(() => proxy.close());

const apiHost = () => new URL(scene.github.url).host;
const apiCalls = () => proxy.requests.filter((request) => request.includes('/api/v3/'));
const downloadHosts = () => [...new Set(proxy.tunnels)].filter((host) => host !== apiHost());

function failRun() {
  const pull = scene.repository.addPull();
  return { pull, run: scene.repository.addRun({ pull, jobs: [FAILED_JOB] }) };
}

async function act(env) {
  const { github, repository } = scene;
  const event = runEvent(repository, failRun().run);
  return runAction(bundlePath('action.js'), github, repository, { event, env });
}

async function cli(args, env) {
  const token = scene.github.actionsToken(scene.repository);
  const variables = { GITHUB_API_URL: `${scene.github.url}/api/v3`, GITHUB_TOKEN: token, HOME: scratch(), ...env };
  const child = new AppProcess(bundlePath('cli.js'), variables, { args, cwd: process.cwd() });
  return { status: await child.exited, output: child.output.join('\n') };
}

const runUrl = () => `${scene.github.url}/example/clusters/actions/runs/${failRun().run.id}`;

test("the Action's calls and its download of a log go through the proxy", async () => {
  expect((await act({ HTTP_PROXY: proxy.url })).outputs.cause).not.toBe('');
  expect(apiCalls()).toHaveLength(scene.github.requests.length);
  expect(downloadHosts()).toHaveLength(1);
});

test('NO_PROXY is judged for each host, also after a redirect', async () => {
  expect((await act({ HTTP_PROXY: proxy.url, NO_PROXY: apiHost() })).outputs.cause).not.toBe('');
  expect([apiCalls().length, downloadHosts().length]).toEqual([0, 1]);

  const [downloadHost] = proxy.tunnels.splice(0);
  expect((await act({ HTTP_PROXY: proxy.url, NO_PROXY: downloadHost })).outputs.cause).not.toBe('');
  expect(new Set(proxy.tunnels)).toEqual(new Set([apiHost()]));
});

test("the App's calls, job logs and linked logs go through the proxy", async () => {
  const server = await scene.start({ HTTP_PROXY: proxy.url, LINKED_LOG_HOSTS: logs.host });
  await scene.open({ body: `${REPORT.body}\n\n${logs.serve('/linked.log', FAILED_JOB.log)}` });
  await deliver(scene.app, runEvent(scene.repository, failRun().run));
  await server.idle();
  expect(apiCalls()).toHaveLength(scene.github.requests.length);
  expect(proxy.requests).toContain('GET /linked.log');
  expect(downloadHosts()).toHaveLength(2);
});

test("the CLI's calls and downloads go through the proxy", async () => {
  expect((await cli(['log', runUrl()], { http_proxy: proxy.url })).status).toBe(0);
  expect(apiCalls()).toHaveLength(scene.github.requests.length);
  expect(downloadHosts()).toHaveLength(1);
});

test("the source's tarball comes through the proxy", async () => {
  historyOf(scene.github.addRepository('kubernetes/kops')).commit(PROJECT, { branch: 'main' });
  const log = `${writeTree({ 'job.log': WRAPPED_ERROR.replace('W0102', 'F0102') })}/job.log`;
  expect((await cli(['log', log, '--source', 'github'], { HTTP_PROXY: proxy.url })).output).toContain('ladder.go:3');
  expect(downloadHosts()).toHaveLength(1);
});

test('Cloud Storage is read through the proxy', async () => {
  const { storage } = scene.github;
  const job = storage.addProwJob({ log: FAILED_JOB.log });
  const { output } = await cli(['log', job.url], { HTTP_PROXY: proxy.url, STORAGE_EMULATOR_HOST: storage.url });
  expect(output).toContain('never joined');
  expect(proxy.requests).toHaveLength(storage.requests.length);
});

test('an https address is reached through HTTPS_PROXY', async () => {
  await cli(['log', runUrl()], { HTTPS_PROXY: proxy.url, GITHUB_API_URL: `https://${apiHost()}` });
  expect(new Set(proxy.tunnels)).toEqual(new Set([apiHost()]));
});

test('a proxy address that cannot be used stops requests with its name, and leaves offline work alone', async () => {
  const env = { HTTP_PROXY: 'ftp://me:hunter2@127.0.0.1' };
  const { status, output } = await cli(['log', runUrl()], env);
  expect([status, scene.github.requests.length]).toEqual([2, 0]);
  expect(output).toContain('HTTP_PROXY must be');
  expect(output).not.toContain('hunter2');
  expect((await cli(['log', 'examples/failed-job.log'], env)).status).toBe(0);
});

test('lower-case names win, empty ones do not count, and the scheme may be left out', () => {
  const variables = { https_proxy: 'a:3128', HTTPS_PROXY: 'http://b', http_proxy: '', HTTP_PROXY: 'https://c' };
  expect(readProxySettings(variables)).toEqual({ httpsProxy: 'http://a:3128', httpProxy: 'https://c', noProxy: '' });
});
