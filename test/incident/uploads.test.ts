import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { artifactsOfJob, Uploads } from '../../src/incident/uploads.js';
import { chunksOf } from '../support/logs.js';

const job = (id, name, conclusion = 'failure', steps = []) => ({ id, name, conclusion, steps });
const artifact = (id, name, createdAt = null) => ({ id, name, expired: false, createdAt });

async function chosen(log, artifacts, own, ...others) {
  const uploads = new Uploads();
  expect(String(await buffer(uploads.watch(chunksOf(log, 5))))).toBe(log);
  return artifactsOfJob(artifacts, own, [own, ...others], uploads).map(({ id }) => id);
}

const ALL = [artifact(1, 'logs-aws'), artifact(2, 'logs-gce'), artifact(3, 'logs-aws')];

test("a job's artifacts are those that its log names, by id or else by name", async () => {
  const uploaded = 'Artifact logs-aws has been successfully uploaded!';
  expect(await chosen(`a\n${uploaded} Final size is 5 bytes. Artifact ID is 1\nb`, ALL, job(1, 'gce'))).toEqual([1]);
  expect(await chosen(uploaded, ALL, job(1, 'gce'))).toEqual([3]);
});

test('where the log names none, an artifact goes to the job that it is named after', async () => {
  expect(await chosen('', ALL, job(1, 'e2e (gce)'), job(2, 'e2e (aws)', 'success'))).toEqual([2]);
  expect(await chosen('', ALL, job(1, 'e2e'))).toEqual([3, 2]);
  expect(await chosen('', ALL, job(1, 'one'), job(2, 'two'))).toEqual([]);
});

test('having run at the time outweighs the name', async () => {
  const during = (from, to) => [{ startedAt: `2026-01-02T${from}:00Z`, completedAt: `2026-01-02T${to}:00Z` }];
  const made = [artifact(1, 'e2e-binaries', '2026-01-02T10:04:00Z')];
  const [build, e2e] = [
    job(1, 'build', 'success', during('10:00', '10:05')),
    job(2, 'e2e', 'failure', during('10:06', '10:30')),
  ];
  expect(await chosen('', made, e2e, build)).toEqual([]);
});
