import { describe, expect, test } from '@jest/globals';
import { analyzeLog, analyzeRun } from '../../src/index.js';
import { packZip } from '../../stand-in/archives.js';
import { below, BOOTING, DUMP, failing, instances, junit, NO_DOWNLOAD, notJoined, RUN } from '../incident/runs.js';
import { scratchFiles } from '../support/cli.js';
import { EXIT_1, job, step } from '../support/logs.js';

const save = scratchFiles();
const analyze = async (files) => analyzeLog(await packZip(files));
const leadFile = ({ findings }) => findings[0].evidence.file;

test("the lead is the broken machine's error, with its file and line", async () => {
  const { findings, comment } = await analyze(RUN);
  const file = 'artifacts/198.51.100.2/kops-configuration.log';
  expect(findings[0]).toMatchObject({ role: 'cause', evidence: { file, line: expect.any(Number) } });
  expect(comment).toContain('198.51.100.2/kops-configuration.log');
});

test('a dump with no job log gives the cause too', async () => {
  expect(leadFile(await analyze(DUMP))).toBe('198.51.100.2/kops-configuration.log');
});

test('in a large dump, machines that fail alike are told once, and what healthy ones print does not lead', async () => {
  const names = Array.from({ length: 40 }, (_, number) => `node-${number}`);
  const broken = names.slice(-3);
  const routine = 'E0102 15:04:06.000000     900 run.go:72] error: no space left on device\n';
  const logs = names.flatMap((name) => [
    [`${name}/kubelet.log`, routine.repeat(5)],
    [`${name}/kops-configuration.log`, broken.includes(name) ? NO_DOWNLOAD : BOOTING],
  ]);
  const { findings } = await analyze({ 'build-log.txt': notJoined(...broken), ...Object.fromEntries(logs) });
  const { file, alsoIn } = findings[0].evidence;
  expect([file, ...alsoIn].sort()).toEqual(broken.map((name) => `${name}/kops-configuration.log`));
});

describe('of two errors in a dump, the lead is', () => {
  const logged = (time, message) => `E0102 ${time}.000000     900 run.go:72] ${message}\n`;
  const widget = (time) => logged(time, 'widget table cannot be loaded from disk');
  const gadget = (time) => logged(time, 'gadget index cannot be parsed as text');

  test('the one that had not ceased long before the job gave up', async () => {
    const report = await analyze({
      'build-log.txt': logged('15:30:00', 'cluster not yet healthy') + notJoined('i-0bad'),
      'i-0bad/containerd.log': widget('15:04:05'),
      'i-0bad/kubelet.log': gadget('15:29:50'),
    });
    expect(leadFile(report)).toBe('i-0bad/kubelet.log');
  });

  test('the one that does not blame a peer', async () => {
    const report = await analyze({
      'i-0bad/containerd.log': logged('15:04:05', 'widget table sync with the gadget server: connection reset'),
      'i-0bad/kubelet.log': gadget('15:04:05'),
    });
    expect(leadFile(report)).toBe('i-0bad/kubelet.log');
  });

  test('the one on the machine that did not join', async () => {
    const retried = (message) => logged('15:04:05', `${message} (will retry)`);
    const report = await analyze({
      'build-log.txt': notJoined('i-0bad'),
      'i-0any/kubelet.log': retried('widget table cannot be loaded from disk'),
      'i-0bad/kubelet.log': retried('gadget index cannot be parsed as text'),
    });
    expect(leadFile(report)).toBe('i-0bad/kubelet.log');
  });
});

test('a run that passed has no cause and no failed test, whatever its artifacts hold', async () => {
  const report = await analyze({ ...RUN, 'finished.json': '{"passed":true}', 'junit.xml': junit([failing('a')]) });
  expect([report.comment, report.failedTests]).toEqual([null, []]);
});

test('a machine with no dump is said to have none, and the job log leads', async () => {
  const dump = { 'toolbox-dump.yaml': instances({ 'i-0lost': '10.0.0.1' }), 'i-0good/kubelet.log': BOOTING };
  const report = await analyze({ 'build-log.txt': notJoined('i-0lost'), ...below('artifacts', dump) });
  expect([leadFile(report), report.undumped]).toEqual(['build-log.txt', ['i-0lost']]);
  expect(report.comment).toMatch(/no dump of the machine `i-0lost`[^]*This is a symptom/);
  expect(report.comment).not.toContain('toolbox dump');
});

test("in GitHub's archive of a run, the job that failed leads, and its error counts once", async () => {
  const failed = job(step('make', 'a.go:1:2: undefined: b', EXIT_1));
  const report = await analyze({
    '0_lint.txt': job(step('make lint', 'Error: the cache is cold')),
    '1_build.txt': failed,
    'build/2_Run make.txt': failed,
  });
  expect(report.findings[0].evidence).toMatchObject({ file: '1_build.txt', count: 1 });
});

test('what was left out is told once for each reason, and its name stays text', async () => {
  const encrypted = await packZip({ '@a `b`.log': NO_DOWNLOAD, 'c.log': NO_DOWNLOAD }, { password: 'x' });
  const { notes, comment } = await analyze({ 'build-log.txt': RUN['build-log.txt'], 'dump.zip': encrypted });
  expect(notes).toEqual([{ type: 'partial', reason: 'it is encrypted', file: 'dump.zip/@a `b`.log', moreFiles: 1 }]);
  expect(comment).toContain('``dump.zip/@a `b`.log`` was left out, because it is encrypted');
});

test("a test report's failure leads where the job's log says nothing, and is listed once", async () => {
  const paths = [save('e2e.log', 'running\nError: exit status 1\n'), save('junit.xml', junit([failing('TestAdd')]))];
  const { findings, failedTests } = await analyzeRun(paths);
  expect(findings[0].evidence).toMatchObject({ file: paths[1], line: 3, text: 'got 1, want 2' });
  expect(failedTests).toMatchObject([{ name: 'TestAdd', message: 'got 1, want 2' }]);
});

describe('of several failed jobs', () => {
  const failedWith = (...lines) => job(step('make', ...lines, EXIT_1));

  test('each is told, and none is called recovered', async () => {
    const { findings, comment } = await analyze({
      '0_build.txt': failedWith('write /tmp/a: no space left on device'),
      '1_image.txt': failedWith('E: Unable to locate package libfoo'),
      '2_docs.txt': failedWith('Error: the index has no title'),
    });
    expect(findings.map(({ role, otherJob }) => [role, otherJob])).toEqual([
      ['cause', undefined],
      ['cause', true],
      ['cause', true],
    ]);
    for (const file of ['0_build.txt', '1_image.txt', '2_docs.txt']) expect(comment).toContain(file);
  });

  test("the headline's test is cited from its own log", async () => {
    const { comment } = await analyze({
      '0_a.txt': failedWith('--- FAIL: TestA (0.00s)', '    a_test.go:1: odd', ...Array(50).fill('building')),
      '1_b.txt': failedWith('--- FAIL: TestB (0.00s)', '    b_test.go:2: the zone is not among those of the region'),
    });
    expect(comment).toMatch(/^\*\*`TestB` fails.*\n\nAt `b_test.go:2`. From `1_b.txt`/);
  });
});

test('a lone log is not named in its own report', async () => {
  expect(leadFile(await analyzeRun(save('lone', notJoined('i-0a'))))).toBeUndefined();
});

test('a path that does not exist is refused', async () => {
  await expect(analyzeRun(['no-such.log'])).rejects.toThrow('no-such.log: no such file');
});
