import { randomBytes } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { pack } from 'tar-stream';
import { bytesSource, pathsSource, streamSource } from '../../src/incident/local.js';
import { packTarball, packTar, packZip } from '../../stand-in/archives.js';
import { scratchFiles } from '../support/cli.js';
import { chunksOf } from '../support/logs.js';
import { below, BOOTING, DUMP, notJoined, pathsIn, read, readFiles, RUN } from './runs.js';

const save = scratchFiles();
const saveAll = (folder, files) => Object.entries(below(folder, files)).map(([path, text]) => save(path, text));
const reasonsIn = ({ gaps }) => gaps.map(({ path, reason }) => `${path}: ${reason}`);
const JOB = { 'build-log.txt': notJoined('i-0bad') };
const NOISE = randomBytes(50_000).toString('hex');

test('a run reads the same from a folder, a zip, a tar and a tarball, named or piped', async () => {
  const files = { ...RUN, 'artifacts/i-0good/journal.log': `${NOISE}\n`.repeat(8) + BOOTING };
  saveAll('same', files);
  const expected = await read(pathsSource([dirname(save('same/empty', ''))]));
  expect(expected.logs).toHaveLength(5);
  for (const packed of [packZip, packTar, packTarball]) {
    const bytes = await packed(files);
    expect(await read(pathsSource([save('packed', bytes)]))).toEqual(expected);
    expect(await read(streamSource(chunksOf(bytes, 999), 'pipe'))).toEqual(expected);
  }
});

test('several paths are one run, and a file that is named twice is read once', async () => {
  const [log, archive] = [save('mix/e2e.log', JOB['build-log.txt']), save('mix/dump.tgz', await packTarball(DUMP))];
  const paths = pathsIn(await read(pathsSource([log, archive, log])));
  expect(paths.slice(0, 2)).toEqual([log, `${archive}/198.51.100.2/kops-configuration.log`]);
  expect(paths).toHaveLength(4);
});

test('archives are opened three deep', async () => {
  const third = await packZip({ 'kubelet.log': gzipSync(BOOTING), 'd.zip': await packZip({ 'deep.log': BOOTING }) });
  const incident = await readFiles({ ...JOB, 'b.tar.gz': await packTarball({ 'c.zip': third, 'after.log': BOOTING }) });
  expect(pathsIn(incident).sort()).toEqual(['b.tar.gz/after.log', 'b.tar.gz/c.zip/kubelet.log', 'build-log.txt']);
  expect(reasonsIn(incident)).toEqual(['b.tar.gz/c.zip/d.zip: archives are nested deeper than the limit of 3']);
});

test('a path with .. is only a name, and no link is followed', async () => {
  const outside = save('outside.log', 'Error: a secret\n');
  const archive = pack();
  archive.entry({ name: '../../up.log' }, BOOTING);
  archive.entry({ name: 'soft.log', type: 'symlink', linkname: outside });
  archive.entry({ name: 'hard.log', type: 'link', linkname: outside });
  archive.finalize();
  expect(pathsIn(await read(bytesSource(await buffer(archive), 'a.tar')))).toEqual(['up.log']);
  expect(pathsIn(await readFiles({ '../up.log': BOOTING, '__MACOSX/._up.log': '\0\0\0\0' }))).toEqual(['up.log']);

  const folder = dirname(save('links/job.log', BOOTING));
  symlinkSync(outside, join(folder, 'soft.log'));
  symlinkSync(folder, join(folder, 'loop'));
  expect(pathsIn(await read(pathsSource([folder])))).toEqual(['job.log']);
});

const corrupted = (bytes) => Buffer.from(bytes).fill(0x55, 5000, 5100);
/** Changes a number in the directory's record of the last member. */
function declaring(zip, fieldOffset, value) {
  zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + fieldOffset);
  return zip;
}
const BAD_ARCHIVES = [
  [
    'a zip that understates a size',
    'a.zip',
    async () => declaring(await packZip({ 'a.log': NOISE }), 24, 10),
    'its data is corrupt',
  ],
  [
    'a zip whose members overlap',
    'a.zip',
    async () => declaring(await packZip({ 'b.log': NOISE, 'a.log': 'a' }), 20, 40_000),
    'it is not a whole zip archive',
  ],
  [
    'a zip that does not inflate',
    'a.zip',
    async () => corrupted(await packZip({ 'a.log': NOISE })),
    'its data is corrupt',
  ],
  [
    'a cut zip',
    'a.zip',
    async () => (await packZip({ 'a.log': NOISE })).subarray(0, 9000),
    'it is not a whole zip archive',
  ],
  [
    'a corrupt zip',
    'a.zip',
    async () => corrupted(await packZip({ 'a.log': NOISE }, { level: 0 })),
    'its data is corrupt',
  ],
  ['an encrypted zip', 'a.zip', () => packZip({ 'a.log': BOOTING }, { password: 'x' }), 'it is encrypted'],
  ["an expired zip's error page", 'a.zip', () => '{"message":"Artifact has expired"}', 'it is not a whole zip archive'],
  [
    'a cut tarball',
    'a.tgz',
    async () => (await packTarball({ 'a.log': NOISE })).subarray(0, 9000),
    'it is not a whole tar archive',
  ],
  [
    'a corrupt tarball',
    'a.tgz',
    async () => corrupted(await packTarball({ 'a.log': NOISE })),
    'it is not a whole tar archive',
  ],
];

test.each(BAD_ARCHIVES)('%s is refused alone, and is only a gap beside a log', async (_, name, make, reason) => {
  const archive = save(name, await make());
  const refusal = { name: 'InputError', message: expect.stringMatching(`^${archive}: (a.log: )?${reason}$`) };
  await expect(read(pathsSource([archive]))).rejects.toMatchObject(refusal);
  const log = save('e2e.log', JOB['build-log.txt']);
  const incident = await read(pathsSource([log, archive]));
  expect([pathsIn(incident)[0], reasonsIn(incident)[0]]).toEqual([log, expect.stringContaining(reason)]);
});

test('an archive with no log says so', async () => {
  await expect(readFiles({ 'cluster.yaml': 'Error: a' })).rejects.toThrow('run: it holds no log or test report');
});

test.each([packZip, packTarball])('a bomb is left out, and the job log is not', async (packed) => {
  const bytes = await packed({ 'bomb.log': Buffer.alloc(2 ** 23, 'a\n'), ...JOB });
  const incident = await read(bytesSource(bytes, 'run'), { limits: { spareBytes: 2 ** 20 } });
  expect(pathsIn(incident)).toEqual(['build-log.txt']);
  expect(reasonsIn(incident)).toEqual([expect.stringContaining('200 times its packed size')]);
});

test('a tarball is not listed far past a bomb', async () => {
  const bytes = await packTarball({ ...JOB, 'disk.img': Buffer.alloc(2 ** 23), 'later.log': BOOTING });
  const incident = await read(bytesSource(bytes, 'run'), { limits: { skippedBytes: 2 ** 20 } });
  expect([pathsIn(incident), reasonsIn(incident)]).toEqual([
    ['build-log.txt'],
    [expect.stringContaining('run: it expands')],
  ]);
});

test("past the limit on bytes, the job's log and the broken machine have been read", async () => {
  const files = { ...RUN, 'artifacts/198.51.100.2/kubelet.log': `${NOISE}\n`.repeat(20) };
  const incident = await readFiles(files, { limits: { bytes: 2 ** 20 } });
  expect(pathsIn(incident).slice(0, 2)).toEqual(['build-log.txt', 'artifacts/198.51.100.2/kops-configuration.log']);
  expect(reasonsIn(incident)).toContain(
    "artifacts/i-0good/kubelet.log: the run's logs are larger than the limit of 1 MiB",
  );
});

test("past the limit on logs, the job's log is still found", async () => {
  const incident = await readFiles(RUN, { limits: { logs: 2 } });
  expect(pathsIn(incident)).toEqual(['build-log.txt', 'artifacts/i-0good/kubelet.log']);
  expect(incident.gaps.map(({ reason }) => reason)).toEqual(Array(2).fill('the run has more logs than the limit of 2'));
});

test.each([
  [{ members: 2 }, 'more files than the limit of 2'],
  [{ heldBytes: 10 }, 'must be kept in memory'],
  [{ seconds: 0 }, 'took longer to read'],
])("past the limit %j, the job's log is still read", async (limits, reason) => {
  const source = bytesSource(await packZip({ 'dump.zip': await packZip(DUMP) }), 'artifact');
  const incident = await read(source, { limits, jobLog: chunksOf(JOB['build-log.txt']) });
  expect([pathsIn(incident), incident.undumped]).toEqual([['run'], []]);
  expect(reasonsIn(incident)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ['{"passed":true}', false, 1],
  ['{"passed":false,"result":"aborted"}', false, 1],
  ['{"result":"FAILURE"}', true, 4],
  ['not JSON', undefined, 4],
])('a finished.json of %s means that failed is %s', async (finished, failed, logs) => {
  const incident = await readFiles({ ...RUN, 'finished.json': finished });
  expect([incident.failed, incident.logs.length]).toEqual([failed, logs]);
});
