import { execFile } from 'node:child_process';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { progressLine } from '../../src/cli/log.js';
import { packTarball, packZip } from '../../stand-in/archives.js';
import { CloudStorage } from '../../stand-in/cloud-storage.js';
import { below, DUMP, failing, junit, RUN } from '../incident/runs.js';
import { bundlePath } from '../support/bundles.js';
import { runCli, scratchFiles } from '../support/cli.js';

const save = scratchFiles();
const CAUSE = { file: 'artifacts/198.51.100.2/kops-configuration.log', text: expect.stringContaining('404') };

test("a folder, a piped tarball and a Prow job's address give the same report", async () => {
  const finished = { 'finished.json': '{"passed":false}' };
  const saved = Object.entries(below('run', { ...RUN, ...finished })).map(([path, text]) => save(path, text));
  const { stdout, stderr } = runCli(['log', dirname(saved.at(-1)), '--json']);
  expect([JSON.parse(stdout).findings[0].evidence, stderr]).toEqual([expect.objectContaining(CAUSE), '']);
  expect(runCli(['log', '-', '--json'], { input: await packTarball({ ...RUN, ...finished }) }).stdout).toBe(stdout);

  const storage = await new CloudStorage().start();
  const { url } = storage.addProwJob({ log: RUN['build-log.txt'], artifacts: DUMP });
  const env = { STORAGE_EMULATOR_HOST: storage.url };
  const running = promisify(execFile)(process.execPath, [bundlePath('cli.js'), 'log', url, '--json'], { env });
  expect((await running.finally(() => storage.close())).stdout).toBe(stdout);
});

test('a test report alone gives a comment', () => {
  const { stdout } = runCli(['log', save('junit.xml', junit([failing('TestAdd')])), '--markdown']);
  expect(stdout).toMatch(/TestAdd[^]*got 1, want 2|got 1, want 2[^]*TestAdd/);
});

test('a bad archive alone gets one line and status 2', async () => {
  const path = save('cut.zip', (await packZip(RUN)).subarray(0, 500));
  const stderr = `kops-triage: ${path}: it is not a whole zip archive\n`;
  expect(runCli(['log', path])).toMatchObject({ status: 2, stdout: '', stderr });
});

test.each([
  [[], 'log needs a file'],
  [['gs://ci/logs/e2e'], 'not the address of a Prow job'],
  [['a.log', 'gs://ci/logs/e2e/1'], 'log takes an address alone'],
])('log %j is refused', (operands, message) => {
  expect(runCli(['log', ...operands])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each([
  [true, ['\r\x1b[KRead 3/9 files, 2 MiB', '\r\x1b[K']],
  [false, []],
])('progress is drawn and cleared only on a terminal (%s)', (isTTY, expected) => {
  const written = [];
  const { onProgress, clear } = progressLine({ isTTY, write: (text) => written.push(text) });
  onProgress({ files: 3, totalFiles: 9, bytes: 2 ** 21 });
  clear();
  expect(written).toEqual(expected);
});
