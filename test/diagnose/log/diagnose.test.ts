import { describe, expect, test } from '@jest/globals';
import { actionStep, diagnose, EXIT_1, job, klog, noise, step } from '../../support/logs.js';

const NOT_FOUND = 'Error: error reading cluster configuration: Cluster.kops.k8s.io "a.k8s.local" not found';
const PLACEHOLDER = 'The API DNS IP address is the placeholder address that kops creates: 203.0.113.123.';
const NOT_JOINED = 'Machine\ti-0abc\tmachine "i-0abc" has not yet joined cluster';
const QUOTA = 'You have requested more vCPU capacity than your current vCPU limit of 32 allows';
const GAVE_UP = 'Error: validation failed: wait time exceeded during validation';
const READY = 'Your cluster a.k8s.local is ready';
const UNKNOWN = 'Error: the flux capacitor is upside down';
const EVICTION = `error when evicting pods/"a" -n "b" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.`;
const CANCELLED = '##[error]The operation was canceled.';
const VALIDATE = 'kops validate cluster --wait 10m';

const rounds = (count, row) =>
  Array(count)
    .fill([row, klog('W', 'validate_cluster.go:232', '(will retry): cluster not yet healthy')])
    .flat();
const roles = ({ findings }) => Object.fromEntries(findings.map(({ slug, role }) => [slug, role]));
const leadText = async (log, options) => (await diagnose(log, options)).lead?.evidence.text;

describe('a diff', () => {
  const DIFF = ['diff --git a/a.go b/a.go', '--- a/a.go', '+++ b/a.go', '@@ -10,2 +10,2 @@'];
  const HUNK = [' \t// "no space left on device"', '-\tx := 1', `+\treturn errors.New("${QUOTA}")`];

  test('holds no error, whatever its source code says', async () => {
    const { findings } = await diagnose(job(step('git diff --exit-code', ...DIFF, ...HUNK, EXIT_1)));
    expect(findings).toMatchObject([{ slug: null, evidence: { text: expect.stringContaining(DIFF[0]) } }]);
  });

  test('keeps a value secret where only the unchanged line above names it', async () => {
    const report = ['--- FAIL: TestEnv (0.00s)', '    a_test.go:9: mismatch (-want +got):'];
    const lines = [...report, '          \tName: "DB_PASSWORD",', '        - \tValue: "hunter2!",', 'FAIL'];
    const { failedTests, findings } = await diagnose(job(step('go test', ...lines, EXIT_1)));
    expect(failedTests[0].message).toContain('Value: "[redacted]"');
    expect(JSON.stringify(findings)).not.toContain('hunter2');
  });

  test('hides no error that follows it', async () => {
    expect(await leadText(job(step('make', ...DIFF, ...HUNK, NOT_FOUND, EXIT_1)))).toBe(NOT_FOUND);
  });
});

describe('an outage', () => {
  const OUTAGE = 'Error response from daemon: toomanyrequests: You have reached your pull rate limit.';
  const UNFORMATTED = ['These files need gofmt:', 'pkg/a.go'];
  const work = Array.from({ length: 15 }, (_, index) => `checked the package number ${index}`);

  test.each([
    ['infrastructure', 'the step stops on it', []],
    ['infrastructure', 'the last retry is in vain', ['Retrying in 5s', 'Giving up after 3 attempts']],
    ['unknown', 'a retry gets further', ['Retrying in 5s', 'Pulling the image', 'Done', ...UNFORMATTED]],
    ['unknown', 'a mirror steps in', ['Status: Downloaded newer image for mirror/golang:1.22', ...UNFORMATTED]],
    ['unknown', 'the work goes on', [...work, ...UNFORMATTED]],
  ])('gives %s where %s', async (classification, _, sequel) => {
    const pulling = "Unable to find image 'golang:1.22' locally";
    expect(await diagnose(job(step('make', pulling, OUTAGE, ...sequel, EXIT_1)))).toMatchObject({ classification });
  });
});

test("a test that gotestsum's last round does not list has passed", async () => {
  const report = (name, round = '') => [`=== FAIL: pkg/a ${name} ${round}(0.00s)`, '    a_test.go:9: got 1, want 2'];
  const lines = [...report('TestRacy'), ...report('TestReal'), ...report('TestReal', '(re-run 1) ')];
  expect((await diagnose(job(step('gotestsum', ...lines, EXIT_1)))).failedTests).toMatchObject([{ name: 'TestReal' }]);
});

describe('the step', () => {
  test('that failed leads, not those before or after it', async () => {
    const log = job(step('a || true', 'fatal: early'), step('b', UNKNOWN, EXIT_1), step('c', 'fatal: late', EXIT_1));
    expect((await diagnose(log)).lead).toMatchObject({
      slug: null,
      advice: null,
      evidence: { text: UNKNOWN, step: { title: 'b', line: 7 } },
    });
  });

  test('is never blamed for its echoed script or its trace', async () => {
    const log = job(step(`./run\n${NOT_FOUND}`, `+ echo '${NOT_JOINED}'`, 'the last words', EXIT_1));
    expect((await diagnose(log)).findings.map(({ evidence }) => evidence.text)).toEqual(['the last words']);
  });

  test('goes on through a group of its own that is called "Run ..."', async () => {
    expect(await leadText(job(step('make', '##[group]Run tests', UNKNOWN, '##[endgroup]', EXIT_1)))).toBe(UNKNOWN);
  });

  test('that was allowed to fail is passed over', async () => {
    const log = job(step('kops delete cluster --yes', NOT_FOUND, EXIT_1), step('kops create cluster', UNKNOWN, EXIT_1));
    expect(await leadText(log)).toBe(UNKNOWN);
  });

  test("that GitHub's API names wins", async () => {
    const log = job(step('lint', 'fatal: allowed', EXIT_1), step('build', UNKNOWN, EXIT_1));
    const failedStep = { name: 'Build', startedAt: '2026-01-15T10:00:07Z', completedAt: '2026-01-15T10:00:12Z' };
    expect(await leadText(log, { failed: true, failedStep })).toBe(UNKNOWN);
  });

  test('that only passes on an outcome gives way to the one behind it', async () => {
    const log = job(step('./e2e', UNKNOWN), step('if [ "failure" != "success" ]; then', '##[error]e2e broke', EXIT_1));
    expect(await leadText(log)).toBe(UNKNOWN);
  });

  test('of an action that crashed is found without a marker', async () => {
    expect(await leadText(job(actionStep('acme/latex@v2', 'fatal: unsafe repository')))).toBe(
      'fatal: unsafe repository',
    );
  });
});

describe('a job that passed has no cause', () => {
  test.each([
    [
      'on GitHub',
      job(step('./try || true', NOT_FOUND, UNKNOWN), step('lint', '##[error]a.go:1:1: only an annotation')),
    ],
    ['when a step is repeated', job(step(VALIDATE, GAVE_UP, EXIT_1), step(VALIDATE, READY))],
    ['on Prow', [NOT_FOUND, UNKNOWN, '+ EXIT_VALUE=0']],
    ['as plain output', [...rounds(3, PLACEHOLDER), READY]],
    ['with an empty log', ''],
  ])('%s', async (_, log) => {
    expect((await diagnose(log)).lead).toBeUndefined();
  });
});

describe('the same error', () => {
  test('has recovered when success follows', async () => {
    const diagnosis = await diagnose(job(step(VALIDATE, rounds(9, PLACEHOLDER), READY, UNKNOWN, EXIT_1)));
    expect([diagnosis.lead.evidence.text, roles(diagnosis)['dns-placeholder']]).toEqual([UNKNOWN, 'recovered']);
  });

  test('has recovered when the loop moves on, however often it came', async () => {
    const diagnosis = await diagnose(
      job(step(VALIDATE, rounds(31, PLACEHOLDER), rounds(2, NOT_JOINED), GAVE_UP, EXIT_1)),
    );
    expect(diagnosis.lead).toMatchObject({ slug: 'nodes-not-joined', role: 'symptom', evidence: { count: 2 } });
    expect(roles(diagnosis)['dns-placeholder']).toBe('recovered');
  });

  test('leads when it lasts until the wait is given up', async () => {
    expect((await diagnose(job(step(VALIDATE, rounds(9, PLACEHOLDER), GAVE_UP, EXIT_1)))).lead.slug).toBe(
      'dns-placeholder',
    );
  });

  test('is passed over when the shell ignored it', async () => {
    expect(await leadText([UNKNOWN, '+ rm x', 'rm: cannot remove x', '+ true'])).toBe(UNKNOWN);
  });
});

test('a full disk leads the unknown errors that follow from it', async () => {
  const full = 'Error: write gear.bin: no space left on device';
  expect(await leadText(job(step('make', full, UNKNOWN, EXIT_1)))).toBe(full);
});

describe('a symptom', () => {
  const failing = step(VALIDATE, rounds(3, NOT_JOINED), GAVE_UP, EXIT_1);

  test('gives way to the cause that a later diagnostics step shows', async () => {
    const diagnosis = await diagnose(job(failing, step('aws autoscaling describe-scaling-activities', QUOTA)));
    expect([diagnosis.lead.evidence.text, roles(diagnosis)['nodes-not-joined']]).toEqual([QUOTA, 'symptom']);
  });

  test("does not give way to a later step's own trouble", async () => {
    expect((await diagnose(job(failing, step('kops get cluster', NOT_FOUND)))).lead.slug).toBe('nodes-not-joined');
  });

  test('gives way to an unknown error that was retried until the end', async () => {
    const retried = klog(
      'W',
      'validate_cluster.go:197',
      '(will retry): unexpected error during validation: widgets are unbalanced',
    );
    expect(await leadText([retried, retried, GAVE_UP])).toBe(retried);
  });
});

describe('clean-up', () => {
  const down = ['+ kubetest2 kops -v=2 --down', NOT_FOUND, 'Error: exit status 1'];

  test('before and after the work is not the failure', async () => {
    const log = [...down, '+ kubetest2 kops --up', UNKNOWN, 'Error: exit status 1', ...down, '+ EXIT_VALUE=1'];
    expect(await leadText(log)).toBe(UNKNOWN);
  });

  test('does not hide a script that gave up in its own words', async () => {
    const log = [
      '+ kubetest2 kops --up',
      READY,
      'there are two CA certificates',
      '+ exit 1',
      ...down,
      '+ EXIT_VALUE=1',
    ];
    expect(await leadText(log)).toBe('there are two CA certificates');
  });

  test('that succeeds does not recover the work before it', async () => {
    expect(await leadText([UNKNOWN, 'Deleted cluster: "a.k8s.local"'])).toBe(UNKNOWN);
  });

  test('leads where nothing else failed', async () => {
    expect((await diagnose(job(step('kops delete cluster --yes', NOT_FOUND, EXIT_1)))).lead.slug).toBe(
      'cluster-not-found',
    );
  });
});

describe('a timeout', () => {
  test('names the step, its last output and the silence', async () => {
    const log = job(step('apt-get update', 'Get:5 noble InRelease', CANCELLED)).replace(
      /10:00(:06\S+ ##\[error)/,
      '10:30$1',
    );
    const { lead, notes } = await diagnose(log);
    expect(lead.slug).toBe('job-cancelled');
    expect(notes).toEqual([
      { type: 'timeout', step: 'apt-get update', lastOutput: 'Get:5 noble InRelease', silentSeconds: 1801 },
    ]);
  });

  test('gives way to the error that was still repeating', async () => {
    expect(await leadText(job(step('kops rolling-update cluster --yes', EVICTION, EVICTION, CANCELLED)))).toBe(
      EVICTION,
    );
  });
});

describe('without a catalog entry, the lead is', () => {
  test.each([
    [
      'the first failed test, not what tests log',
      [
        'Error: expected by a test',
        '--- FAIL: TestA (1s)',
        '--- FAIL: TestB (1s)',
        ...noise(99),
        'Error: also expected',
      ],
      1,
    ],
    [
      "a failed test, despite another suite's success",
      ['[FAIL] reads a date', 'SUCCESS! -- 3 Passed', 'ERROR: noise here: x'],
      0,
    ],
    [
      "the compiler's first error, not the wrappers",
      ['a.c:1:2: error: one', 'a.c:9:2: error: two', 'error: packaging went wrong'],
      0,
    ],
    ["a linter's finding with no error word", ['app/a.py:41:12: F401 `os` is unused', 'Found 1 error.'], 0],
    [
      'the exception that was raised again',
      ['KeyError: a', 'During handling of the above', 'RuntimeError: wrapped'],
      0,
    ],
    ["the start of npm's message", ['npm error code E404', 'npm error no such package', 'npm error try again'], 1],
    [
      'the command inside the image build',
      ['#9 0.1 curl: (22) not there', 'ERROR: process "sh" did not complete successfully'],
      0,
    ],
    [
      'the package that `go test` could not compile, not a test of another',
      [
        'a/a.go:2:6: b redeclared in this block',
        'FAIL\ta [build failed]',
        '--- FAIL: TestC (1s)',
        '    c_test.go:4: got 1, want 2',
        'FAIL\tc\t1s',
      ],
      0,
    ],
    ['the reason, not a later wrapper with one word of its own', [UNKNOWN, 'Error: the checks are unhappy'], 0],
    [
      'the reason, not the wrapper whose child was killed',
      [UNKNOWN, 'helper: error: cannot wait for go: signal: killed'],
      0,
    ],
    ["the compiler's error, not a later one of the script", ['a.go:3:1: undefined: tooth', UNKNOWN], 0],
    ['a time limit in any words', ['The migration took longer than 20 minutes', 'saving the state of shard one'], 0],
    [
      "the script's own words, not an error that it went on from",
      ['Failed to upload the report: it is locked', '+ git status', 'the checkout is dirty', '+ exit 1'],
      2,
    ],
    [
      'a complaint, not a flag or a file that reads like one',
      ['the header is missing', 'rm --no-preserve-root old.failed'],
      0,
    ],
    ['the start of a diff', ['diff --git a/dates.go b/dates.go', '-old', '+new'], 0],
    [
      'the last output, once a logged error is long past',
      ['level=error msg=retry', ...noise(50), 'coverage is too low'],
      51,
    ],
  ])('%s', async (_, output, index) => {
    expect(await leadText(job(step('make', output, EXIT_1)))).toBe(output[index]);
  });

  test.each([
    [
      "a reply's message",
      ['Error: the login was refused: {', '  "code": 403,', '  "message": "the role is gone"', '}'],
      'the role is gone',
    ],
    ["javac's symbol", ['[ERROR] /src/A.java:[7,6] cannot find symbol', '  symbol:   method run()'], 'method run()'],
    ['the subtest that fails its parent', ['--- FAIL: TestA (1s)', '    --- FAIL: TestA/leap (1s)'], 'TestA/leap'],
  ])('quoted with %s', async (_, output, words) => {
    expect(await leadText(job(step('make', output, EXIT_1)))).toContain(words);
  });

  test('shown with all the files that it lists', async () => {
    const output = ['Error: these files lack a licence header:', 'pkg/a.go', 'pkg/b.go'];
    expect((await diagnose(job(step('make', output, EXIT_1)))).lead.evidence.excerpt).toEqual(output);
  });

  test('shown with the lines that belong to it', async () => {
    const output = ['--- FAIL: TestA (1s)', '    a_test.go:4: got 2, want 3', 'ok  other/package'];
    expect((await diagnose(job(step('go test', output, EXIT_1)))).lead.evidence.excerpt).toEqual(output.slice(0, 2));
  });
});
