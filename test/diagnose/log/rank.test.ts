import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compileCatalog } from '../../../src/catalog/catalog.js';
import { diagnoseFiles } from '../../../src/diagnose/log/diagnose.js';
import { scanLog } from '../../../src/logs/scan.js';
import { leadOf } from '../../../src/report/finding.js';
import { builtinCatalog, chunksOf, diagnose, entriesOf, EXIT_1, job, klog, step } from '../../support/logs.js';

const WRAPPERS = [
  'ERROR: the pipeline did not succeed',
  'Error: something went wrong, see the log above',
  'FATAL: the nightly helper gave up',
  '##[error]One or more checks did not pass',
  'runner.sh: error: aborting this shard',
  'make: *** [Makefile:12: ci] Error 2',
  'Error: failed to run the suite: exit status 1',
];
const SUMMARIES = ['BUILD FAILED in 15s', 'Found 3 errors.', 'Some tests failed', '2 errors occurred:', 'FAIL'];
const LOUD_ERRORS = [
  'Error: error reading cluster configuration: Cluster.kops.k8s.io "a.k8s.local" not found',
  'An error occurred (AccessDenied) when calling the PutObject operation: Access Denied',
  "fatal: unable to access 'https://example.com/a.git/': Could not resolve host: example.com",
  'TypeError: cannot read the properties of "widget" in src/pool.js',
];
const EXIT_LINE = /^(?:\S+Z )?(?:##\[error\]Process completed with exit code|\+ EXIT_VALUE=[1-9])/;

describe('the lead does not move', () => {
  const logs = ['kops-logs', 'everyday-logs']
    .flatMap((folder) => readdirSync(`test/cases/${folder}`).map((name) => `test/cases/${folder}/${name}`))
    .filter((path) => path.endsWith('.log'))
    .map((path) => readFileSync(path, 'utf8').split(/\r?\n/))
    .filter((lines) => lines.some((line) => EXIT_LINE.test(line)));
  const some = (lines) => fc.array(fc.constantFrom(...lines), { minLength: 1, maxLength: 3 });

  test.each([
    ['wrappers', some(WRAPPERS)],
    ['summaries', some(SUMMARIES)],
    [
      'errors that the script got over',
      some(LOUD_ERRORS).map((errors) => errors.flatMap((error) => ['+ ./probe', error, '+ true'])),
    ],
    ["a teardown's errors", some(LOUD_ERRORS).map((errors) => ['+ cleanup', ...errors])],
  ])('when %s are put in before the exit line', async (_, additions) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(logs.length - 1), additions, async (index, added) => {
        const lines = logs[index];
        const { lead } = await diagnose(lines);
        fc.pre(lead !== undefined);
        const changed = lines.toSpliced(
          lines.findIndex((line) => EXIT_LINE.test(line)),
          0,
          ...added,
        );
        expect((await diagnose(changed)).lead.evidence.text).toBe(lead.evidence.text);
      }),
      { seed: 13, numRuns: 40 },
    );
  });
});

test("a repository's own entry beats a built-in one on the same line", async () => {
  const catalog = compileCatalog(entriesOf({ slug: 'scratch-disk', errorMessage: 'writing to the scratch volume' }));
  const log = job(step('make', 'Error: writing to the scratch volume: no space left on device', EXIT_1));
  expect((await diagnose(log, { catalog })).lead.slug).toBe('scratch-disk');
});

test('a weak best candidate is only the last output', async () => {
  const { lead } = await diagnose(job(step('./check', 'coverage is at 71 percent', EXIT_1)));
  expect(lead).toMatchObject({ role: 'symptom', lastOutput: true });
});

test('a job that ends in an annotation with no exit line has failed', async () => {
  const { lead } = await diagnose(job(step('./review', '##[error]The licence of left-pad is not allowed')));
  expect(lead.evidence.text).toContain('left-pad');
});

test('a command that `timeout` ended is named', async () => {
  const log = job(
    step('./e2e', '+ timeout 10m ./bin/enroll --all', 'waiting', '##[error]Process completed with exit code 124.'),
  );
  expect((await diagnose(log)).notes).toMatchObject([
    { type: 'timeout', command: 'enroll --all', lastOutput: 'waiting' },
  ]);
});

describe("an artifact's error", () => {
  const NOT_JOINED = 'Machine\ti-0abc\tmachine "i-0abc" has not yet joined cluster';
  const WAITED = [NOT_JOINED, klog('W', 'v.go:1', '(will retry): cluster not yet healthy'), '+ EXIT_VALUE=1'];
  const CRASH = klog('F', 'main.go:9', 'the sprocket table has no row for "arm64"');
  const machine = (name, health, ...lines) => ({
    path: `${name}/kubelet.log`,
    origin: 'machine',
    machine: name,
    health,
    lines,
  });
  async function leadOfRun(jobLines, ...artifacts) {
    const files = [{ path: 'build-log.txt', origin: 'job', lines: jobLines }, ...artifacts];
    const scan = async ({ lines, ...file }) => ({
      ...file,
      digest: await scanLog(chunksOf(lines.join('\n')), builtinCatalog(), file.path),
    });
    return leadOf(diagnoseFiles(await Promise.all(files.map(scan))));
  }

  test('leads where it explains a symptom, once for the machines that fail alike', async () => {
    expect(await leadOfRun(WAITED, machine('a', 'broken', CRASH), machine('b', 'broken', CRASH))).toMatchObject({
      evidence: { text: CRASH, file: 'a/kubelet.log', line: 1, alsoIn: ['b/kubelet.log'] },
      explains: { slug: 'nodes-not-joined' },
    });
  });

  test('does not lead where a healthy machine prints it too', async () => {
    expect((await leadOfRun(WAITED, machine('a', 'broken', CRASH), machine('b', 'healthy', CRASH))).slug).toBe(
      'nodes-not-joined',
    );
  });

  test("does not lead where the job's own log holds the cause", async () => {
    const lead = await leadOfRun(['Error: unknown flag: --zones-all', '+ EXIT_VALUE=1'], machine('a', 'broken', CRASH));
    expect(lead.evidence.file).toBe('build-log.txt');
  });

  test('does not lead where the job passed', async () => {
    expect(await leadOfRun([NOT_JOINED, '+ EXIT_VALUE=0'], machine('a', 'broken', CRASH))).toBeUndefined();
  });
});
