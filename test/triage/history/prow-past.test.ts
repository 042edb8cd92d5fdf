import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Readable } from 'node:stream';
import { diagnoseLog } from '../../../src/diagnose/log.js';
import { History } from '../../../src/triage/history/history.js';
import { loadSettings } from '../../../src/triage/settings.js';
import { shaOf } from '../../../stand-in/index.js';
import { servicesWith } from '../runs/scene.js';
import { github, later } from './scene.js';

beforeEach(() => void (process.env.STORAGE_EMULATOR_HOST = github.storage.url));
afterEach(() => void delete process.env.STORAGE_EMULATOR_HOST);

const SPROCKET = 'Error: the sprocket refused to turn\n';
const FLYWHEEL = 'Error: the flywheel came off\n';
const PASS = null;

function build(base: string, log: string | null, pull?: { number: number; headSha: string }) {
  const result = log === PASS ? 'success' : 'failure';
  return github.storage.addProwJob({ baseSha: shaOf(base), log: log ?? '', result, pull, startedAt: later() });
}
const pull = (number: number, head = 'head') => ({ number, headSha: shaOf(`${number} ${head}`) });

async function attribute(base: string, log = SPROCKET) {
  const { headSha } = pull(1);
  const run = { ...build(base, log, pull(1)), id: '1', headSha, createdAt: later().toISOString() };
  const services = servicesWith();
  const settings = await loadSettings(services);
  const verdict = await diagnoseLog(Readable.from([Buffer.from(log)]), settings.catalog, { failed: true });
  const jobs = [{ name: 'pull-e2e', verdict }];
  const before = github.storage.requests.length;
  const [{ whole }] = await new History(services, settings).attribute(run, { branch: 'main', sha: shaOf(base) }, jobs);
  return { ...whole, calls: github.storage.requests.length - before };
}

test('a green base makes a failure new, within 15 calls', async () => {
  for (let commit = 0; commit < 25; commit++) build(`${commit}`, PASS);
  const { classification, calls } = await attribute('24');
  expect(classification).toBe('new');
  expect(calls).toBeLessThanOrEqual(15);
});

test('the commit that was tested decides, whatever came before or after', async () => {
  build('a', PASS);
  const broken = build('b', SPROCKET);
  const mended = build('c', PASS);
  expect(await attribute('b')).toMatchObject({ grounds: 'base-fails-alike', url: broken.url, mendedUrl: mended.url });
  expect((await attribute('a')).classification).toBe('new');
  expect((await attribute('c')).classification).toBe('new');
  expect((await attribute('b', FLYWHEEL)).grounds).toBe('base-fails-otherwise');
});

test('a commit that never ran gives way to the last that did', async () => {
  build('a', SPROCKET);
  expect((await attribute('b')).classification).toBe('broken-on-base');
});

test('a failure and a pass of one base commit show a flake', async () => {
  const [failed, passed] = [build('a', SPROCKET), build('a', PASS)];
  build('b', PASS);
  expect(await attribute('b')).toMatchObject({ classification: 'flaky', url: failed.url, passedUrl: passed.url });
});

test('a flake that stays on the base has broken it', async () => {
  build('a', SPROCKET);
  build('a', PASS);
  build('b', SPROCKET);
  expect((await attribute('b')).classification).toBe('flaky');
  for (const commit of ['c', 'd']) build(commit, SPROCKET);
  expect((await attribute('d')).classification).toBe('broken-on-base');
});

test("the pull request's own retest shows a flake, on a green base within 15 calls", async () => {
  for (let commit = 0; commit < 25; commit++) build(`${commit}`, PASS);
  build('24', SPROCKET, pull(1, 'earlier'));
  build('24', PASS, pull(1, 'earlier'));
  const { classification, calls } = await attribute('24');
  expect(classification).toBe('flaky');
  expect(calls).toBeLessThanOrEqual(15);
});

test("without builds of the base, another pull request's retest shows a flake, but not on a newer base", async () => {
  build('a', SPROCKET, pull(2));
  build('b', PASS, pull(2));
  expect(await attribute('b')).toMatchObject({ classification: 'new', grounds: 'other-pull-passes' });
  build('b', SPROCKET, pull(3));
  build('b', PASS, pull(3));
  expect((await attribute('b')).classification).toBe('flaky');
  expect((await attribute('b')).grounds).toBe('keeps-failing');
});

test('other pull requests that fail alike excuse nothing, as they may share the change', async () => {
  for (const number of [2, 3, 4]) build('a', SPROCKET, pull(number));
  expect((await attribute('a')).classification).toBe('unknown');
});

test('a base that fails at every second build costs at most 60 calls', async () => {
  for (let commit = 0; commit < 15; commit++) for (const log of [FLYWHEEL, PASS]) build(`${commit}`, log);
  const { classification, calls } = await attribute('14');
  expect(classification).toBe('new');
  expect(calls).toBeLessThanOrEqual(60);
});

test.each([/prefix=logs/, /finished\.json/, /build-log/])(
  'a bucket that fails at %s leaves it unknown',
  async (pattern) => {
    build('a', SPROCKET);
    github.storage.failure = { pattern, status: 503 };
    expect((await attribute('a')).classification).toBe('unknown');
  },
);

test("a retest shows no flake where the builds' records do not say which head they tested", async () => {
  const builds = [build('a', SPROCKET, pull(2)), build('a', PASS, pull(2, 'mended'))];
  for (const { bucket, prefix } of builds) {
    const started = { timestamp: later().getTime() / 1000, repos: { 'example/clusters': `main:${shaOf('a')}` } };
    github.storage.objects.set(`${bucket}/${prefix}/started.json`, Buffer.from(JSON.stringify(started)));
    github.storage.objects.delete(`${bucket}/${prefix}/prowjob.json`);
  }
  expect((await attribute('a')).classification).toBe('new');
});
