import { randomBytes } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Octokit } from '@octokit/core';
import { Api } from '../../src/github/api.js';
import { artifactGateway } from '../../src/github/artifacts.js';
import { joinedSources } from '../../src/incident/source.js';
import { StandIn, packTarball, packZip } from '../../stand-in/index.js';
import { BOOTING, DUMP, failing, junit, notJoined, pathsIn, read } from '../incident/runs.js';
import { chunksOf } from '../support/logs.js';

let github;
beforeEach(async () => {
  github = await StandIn.start();
});
afterEach(() => github.close());

function gatewayWith(artifacts, permissions?) {
  const repository = github.addRepository('example/clusters');
  const run = repository.addRun({ jobs: [{ artifacts }] });
  const octokit = new Octokit({ baseUrl: github.url, auth: github.actionsToken(repository, permissions) });
  return { run, gateway: artifactGateway(new Api(octokit, { owner: 'example', repo: 'clusters' })) };
}

async function readArtifacts(...artifacts) {
  const { run, gateway } = gatewayWith(artifacts);
  const source = joinedSources((await gateway.list(run.id)).map((artifact) => gateway.files(artifact)));
  return read(source, { jobLog: chunksOf(notJoined('i-0bad')) });
}

const DUMP_LOGS = ['198.51.100.2/kops-configuration.log', '198.51.100.2/kubelet.log', 'i-0good/kubelet.log'];
const READ_WHOLE = ['run', ...DUMP_LOGS.map((path) => `dump/${path}`)];

test('only the directory and the logs of a zip are downloaded, and with no token', async () => {
  const filler = randomBytes(3 * 2 ** 20);
  const content = await packZip({ 'kops.bin': filler, ...DUMP, 'images.tar': filler }, { level: 0 });
  expect(pathsIn(await readArtifacts({ name: 'dump', content }))).toEqual(READ_WHOLE);
  expect(github.blobs.bytesSent).toBeLessThan(200_000);
  expect(new Set(github.blobs.requests.map(({ authorization }) => authorization))).toEqual(new Set([undefined]));
});

test('a server that ignores Range sends the zip once', async () => {
  const content = await packZip({ ...DUMP, 'kops.bin': randomBytes(50_000) });
  expect(pathsIn(await readArtifacts({ name: 'dump', content, fault: 'no-ranges' }))).toEqual(READ_WHOLE);
  expect(github.blobs.requests).toHaveLength(1);
});

test('a link that expires is asked for again', async () => {
  const padded = Object.entries(DUMP).flatMap((file, at) => [file, [`${at}.bin`, randomBytes(100_000)]]);
  const content = await packZip(Object.fromEntries(padded));
  expect(pathsIn(await readArtifacts({ name: 'dump', content, linkUses: 1 }))).toEqual(READ_WHOLE);
});

test('a file that was uploaded unzipped is read if it is a log, a test report or a dump', async () => {
  const incident = await readArtifacts(
    { name: 'kubelet.log', content: Buffer.from(BOOTING) },
    { name: 'junit.xml', content: Buffer.from(junit([failing('a')])) },
    { name: 'dump.tar.gz', content: await packTarball({ 'a/journal.log': BOOTING }) },
    { name: 'cluster.yaml', content: Buffer.from('Error: a secret') },
    { name: 'kops', content: Buffer.from('\x7fELF\0\0\0\0') },
  );
  expect(pathsIn(incident).sort()).toEqual(['dump.tar.gz/a/journal.log', 'kubelet.log', 'run']);
  expect(incident.failedTests).toHaveLength(1);
});

test.each([
  ['the artifact has expired', async () => ({ content: await packZip(DUMP), expired: true })],
  ['the download was cut short', async () => ({ content: await packZip(DUMP), fault: 'cut' })],
  ['its download was answered with 403', async () => ({ content: await packZip(DUMP), linkUses: 0 })],
  ['it is encrypted', async () => ({ content: await packZip(DUMP, { password: 'x' }) })],
  ['it is not a whole zip archive', async () => ({ content: (await packZip(DUMP)).subarray(0, 300) })],
  ['it is not a whole zip archive', () => ({ content: Buffer.from('garbage') })],
])("where %s, the job's log and the other artifacts still count", async (reason, make) => {
  const incident = await readArtifacts(
    { name: 'bad', ...(await make()) },
    { name: 'dump', content: await packZip(DUMP) },
  );
  expect([pathsIn(incident), incident.gaps[0].reason]).toEqual([READ_WHOLE, reason]);
});

test('a token that may not list artifacts finds none, but an outage is told', async () => {
  const { run, gateway } = gatewayWith([{ name: 'dump', content: Buffer.alloc(1) }], {});
  expect(await gateway.list(run.id)).toEqual([]);
  github.routes.unshift({ name: 'outage', pattern: /artifacts$/, answer: () => ({ status: 503 }) });
  await expect(gateway.list(run.id)).rejects.toThrow('GitHub failed to list them');
});
