import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { prowGateway } from '../../src/download/prow.js';
import { parseProwAddress } from '../../src/incident/prow-job.js';
import { packTar, packZip } from '../../stand-in/archives.js';
import { CloudStorage } from '../../stand-in/cloud-storage.js';
import { BOOTING, DUMP, notJoined, pathsIn, read } from '../incident/runs.js';

const prow = prowGateway();
let storage;
beforeEach(async () => {
  storage = await new CloudStorage().start();
  storage.pageSize = 2;
  process.env.STORAGE_EMULATOR_HOST = storage.url;
});
afterEach(() => storage.close());

const add = (seed) => parseProwAddress(storage.addProwJob({ log: notJoined('i-0bad'), ...seed }).url);
const PULL = { number: 7, headSha: 'a'.repeat(40) };

test.each([
  ['https://prow.invalid/view/gs/ci/pr-logs/pull/kops/17/e2e/123', 'pr-logs/pull/kops/17/e2e/123', 17],
  ['https://prow.invalid/view/gs/ci/pr-logs/pull/17/e2e/123/', 'pr-logs/pull/17/e2e/123', 17],
  ['https://prow.invalid/view/gcs/ci/pr-logs/pull/batch/e2e/123?a=b', 'pr-logs/pull/batch/e2e/123', null],
  ['https://prow.invalid/deck/view/gs/ci/team/logs/e2e/123#1:build-log.txt', 'team/logs/e2e/123', null],
  ['gs://ci/logs/e2e/123/build-log.txt\n', 'logs/e2e/123', null],
])('%j is the address of a build', (url, prefix, pull) => {
  expect(parseProwAddress(url)).toEqual({ bucket: 'ci', prefix, job: 'e2e', build: '123', pull });
});

test.each(['https://prow.invalid/pr?query=a', 'gs://ci/logs/e2e', 'gs://ci/../logs/e2e/123'])('%j is not', (url) => {
  expect(parseProwAddress(url)).toBeNull();
});

test('a build is read through every page of its listing, and only its logs and records are downloaded', async () => {
  const address = add({ artifacts: { ...DUMP, 'cluster.yaml': 'secret' } });
  const incident = await read(prow.files(address));
  expect([pathsIn(incident).length, incident.failed, incident.gaps]).toEqual([4, true, []]);
  expect(storage.requests.map(({ path }) => path).join()).not.toContain('cluster.yaml');
});

test('archives are read, also where they are stored gzipped and served without ranges', async () => {
  const inner = { 'a/kubelet.log': BOOTING };
  const address = add({
    artifacts: { 'a.zip': await packZip(inner), 'b.zip': await packZip(inner), 'c.tar': await packTar(inner) },
  });
  for (const name of ['b.zip', 'c.tar'])
    storage.gzipStored.add(`${address.bucket}/${address.prefix}/artifacts/${name}`);
  const incident = await read(prow.artifacts(address));
  expect([pathsIn(incident).length, incident.gaps]).toEqual([3, []]);
});

test('a listing that fails does not cost the log, and a build with nothing is refused', async () => {
  storage.failure = { pattern: /prefix=/, status: 503 };
  const incident = await read(prow.files(add({ artifacts: DUMP })));
  expect([pathsIn(incident), incident.gaps[0].reason]).toEqual([['build-log.txt'], 'Cloud Storage answered 503']);
  storage.failure = null;
  await expect(read(prow.files(add({ log: null })))).rejects.toThrow('build-log.txt: it is missing from Cloud Storage');
});

test.each(['prowjob', 'started'])('what a build tested is known without its %s.json', async (name) => {
  const address = add({ pull: PULL, baseSha: 'c0ffee', result: 'aborted' });
  storage.objects.delete(`${address.bucket}/${address.prefix}/${name}.json`);
  const refs = { baseBranch: 'main', baseSha: 'c0ffee', headSha: PULL.headSha };
  expect(await prow.build(address)).toMatchObject({ result: 'aborted', ...refs });
});

test('a build that runs has no result', async () => {
  expect(await prow.build(add({ result: null }))).toMatchObject({ result: null });
});

test("a job's builds come newest first", async () => {
  const pushes = [1, 2, 3].map(() => add({ job: 'post' }));
  const pulls = [PULL, { ...PULL, number: 8 }, PULL].map((pull) => add({ job: 'pre', pull }));
  const { bucket } = pushes[0];
  expect(await prow.latestBuilds({ bucket, job: 'post' }, 2)).toEqual([pushes[2], pushes[1]]);
  const links = await prow.presubmits({ bucket, job: 'pre' });
  expect(await Promise.all(links.map((locate) => locate()))).toEqual(pulls.toReversed());
  expect(await prow.siblings(pulls[0])).toEqual([pulls[2], pulls[0]]);
});

test('the emulator may be given without its scheme, or with the path of the API', async () => {
  const address = add({});
  for (const emulatorHost of [new URL(storage.url).host, `${storage.url}/storage/v1/`]) {
    process.env.STORAGE_EMULATOR_HOST = emulatorHost;
    expect((await prow.build(address)).result).toBe('failure');
  }
});
