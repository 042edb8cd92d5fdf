import { describe, expect, test } from '@jest/globals';
import { attribute, failing, github, goTests, onBase, onPull, PASS, repository } from '../triage/history/scene.js';
import { notJoined, stamped } from '../triage/runs/logs.js';
import { failuresOf } from '../triage/runs/scene.js';

const WATCH = { TestWatch: 'context deadline exceeded' };
const testsFail = (messages, ...more: string[]) => failing(...goTests(messages), ...more);
const classes = async (job) => {
  const { classification, tests } = await attribute(onPull(job));
  return [classification, ...tests.map((each) => each.classification)];
};

test('one more failed test than the broken base is new', async () => {
  onBase(testsFail({ TestApply: 'no keyset', TestZone: 'no zone' }));
  expect(await classes(testsFail({ TestZone: 'no zone' }))).toEqual(['broken-on-base', 'broken-on-base']);
  const oneMore = testsFail({ TestApply: 'no keyset', TestRoute: 'no keyset' });
  expect(await classes(oneMore)).toEqual(['new', 'broken-on-base', 'new']);
});

test("one more compiler's complaint than the broken base is new, and one that only moved is not", async () => {
  onBase(failing('pkg/a.go:3:2: undefined: Keyset'));
  expect(await classes(failing('pkg/a.go:9:2: undefined: Keyset'))).toEqual(['broken-on-base']);
  expect(await classes(failing('pkg/a.go:3:2: undefined: Keyset', 'pkg/b.go:1:2: undefined: Zone'))).toEqual(['new']);
});

test('the same complaint once more in a file is new', async () => {
  onBase(failing('pkg/a.go:3:2: undefined: Keyset'));
  expect(await classes(failing('pkg/a.go:3:2: undefined: Keyset', 'pkg/a.go:8:2: undefined: Keyset'))).toEqual(['new']);
});

test('a check that refuses other files than on the base, or more, is new', async () => {
  const refusing = (...files: string[]) =>
    failing(...files.map((file) => `FAIL: Boilerplate header is wrong for: ${file}`));
  onBase(refusing('pkg/b.go'));
  expect(await classes(refusing('pkg/b.go'))).toEqual(['broken-on-base']);
  expect(await classes(refusing('pkg/a.go'))).toEqual(['new']);
  expect(await classes(refusing('pkg/a.go', 'pkg/b.go'))).toEqual(['new']);
});

test('a test of the same name in another package is another test', async () => {
  onBase(testsFail(WATCH));
  const elsewhere = goTests(WATCH).map((line) => line.replace('widgets', 'gadgets'));
  expect(await classes(failing(...elsewhere))).toEqual(['new', 'new']);
});

test('a symptom whose artifact could not be read is not excused by the same symptom', async () => {
  onBase({ log: notJoined() });
  expect(await classes({ log: notJoined() })).toEqual(['broken-on-base']);
  expect(await classes({ log: notJoined(), artifacts: [{ name: 'dump', content: 'PK, and no more' }] })).toEqual([
    'unknown',
  ]);
});

describe('a flaky test', () => {
  const PYTEST = failing('FAILED tests/test_watch.py::test_watch - TimeoutError: no event');
  const changing = (files: string[], job = testsFail(WATCH)) => {
    onBase(job, PASS);
    repository.addPull({ files });
    return attribute(onPull(job));
  };

  test.each([
    ['its package', 'widgets/watch.go', undefined],
    ['its file', 'tests/test_watch.py', PYTEST],
  ])('is not excused where the pull request changes %s', async (_, path, job) => {
    expect(await changing(['README.md', path], job)).toMatchObject({ classification: 'unknown', path });
  });

  test.each([
    ['another package', 'gadgets/a_test.go', undefined],
    ['a package below its own', 'widgets/fake/watch.go', undefined],
    ['another file of tests', 'tests/test_zone.py', PYTEST],
  ])('is excused where it changes %s', async (_, path, job) => {
    expect((await changing([path], job)).classification).toBe('flaky');
  });

  test('is excused where the changes cannot be listed', async () => {
    github.faults.inject(/files$/, '502');
    expect((await changing(['widgets/watch.go'])).classification).toBe('flaky');
  });
});

test('a flaky test that fails with another message is new', async () => {
  onBase(testsFail(WATCH), PASS);
  expect(await classes(testsFail(WATCH))).toEqual(['flaky', 'flaky']);
  expect(await classes(testsFail({ TestWatch: 'keyset is nil' }))).toEqual(['new', 'new']);
});

test.each([
  ['a compile error', ['# example.com/b', 'b/b.go:1:2: undefined: Zone', 'FAIL\texample.com/b [build failed]']],
  ['a package that panics', ['panic: duplicate registration of kind Cluster', '', 'FAIL\texample.com/b\t0.1s']],
  ['a package that exits', ['no credentials, giving up', 'exit status 1', 'FAIL\texample.com/b\t0.1s']],
  ['a hang', ["##[error]The action 'test' has timed out after 10 minutes."]],
])('a flaky test does not hide %s', async (_, lines) => {
  onBase(testsFail(WATCH), PASS);
  expect((await classes(testsFail(WATCH, ...lines)))[0]).toBe('new');
  expect((await classes(failing(...lines, ...goTests(WATCH))))[0]).toBe('new');
});

test.each([
  ['a compile error', failing('pkg/a.go:3:2: undefined: Keyset')],
  ['a linter', failing('pkg/a.go:3:2: Error return value of `f.Close` is not checked (errcheck)')],
  ["another tool's golden file", testsFail({ TestRender: 'output differs from testdata/a.golden' })],
  ['a snapshot', failing('FAIL src/a.test.js', '  ● renders', '', '    expect(received).toMatchSnapshot()')],
  ['a golden file', testsFail({ TestMinimal: 'output did not match expected for "kubernetes.tf"' })],
])('%s is never flaky, though it once passed on a re-run', async (_, job) => {
  onBase(job, PASS);
  expect((await classes(job))[0]).toBe('new');
});

test('a test that only quotes an error of the infrastructure is not excused by it', async () => {
  onBase(PASS);
  const quoted = 'want "Error response from daemon: received unexpected HTTP status: 503 Service Unavailable", got nil';
  expect(await classes(testsFail({ TestRetry: quoted }))).toEqual(['new', 'new']);
});

describe('a known flake', () => {
  function describeFlake(message: string, issue: number | string) {
    const entry = {
      slug: 'watch-flake',
      title: 'The watch is slow',
      errorMessage: message,
      documentation: 'It races.',
    };
    repository.setFile(
      '.github/kops-triage/flakes.json',
      JSON.stringify({ ...entry, flake: { issue, owner: '@ana' } }),
    );
  }

  test.each(['--- FAIL: TestWatch', 'TestWatch', 'context deadline exceeded'])(
    'with the message "%s" excuses its test alone, until its issue is closed',
    async (message) => {
      const issue = repository.addIssue();
      describeFlake(message, issue.number);
      onBase(testsFail(WATCH), PASS);
      const url = expect.stringMatching(/issues\/1$/);
      expect(await attribute(onPull(testsFail(WATCH)))).toMatchObject({ grounds: 'known-flake', url, owner: '@ana' });
      expect(await classes(testsFail({ ...WATCH, TestWatchAll: 'no keyset' }))).toEqual(['new', 'flaky', 'new']);
      issue.close('maintainer');
      expect(await classes(testsFail(WATCH))).toEqual(['new', 'new']);
    },
  );

  test('may be an error, with its issue given by address', async () => {
    describeFlake(
      'the sprocket refused to turn',
      `https://github.com/example/clusters/issues/${repository.addIssue().number}`,
    );
    expect(await classes(failing('Error: the sprocket refused to turn'))).toEqual(['flaky']);
  });

  test('whose issue cannot be read excuses nothing', async () => {
    describeFlake('the sprocket refused to turn', 99);
    onBase(PASS);
    expect(await classes(failing('Error: the sprocket refused to turn'))).toEqual(['unknown']);
  });
});

describe('an error beside the one that leads', () => {
  const OUTAGE = 'Error response from daemon: received unexpected HTTP status: 503 Service Unavailable';
  const [SPROCKET, BELT] = ['Error: the sprocket refused to turn', 'Error: the belt snapped in two'];
  const DENIED =
    'Error: api error AccessDenied: User: ci is not authorized to perform: ec2:RunInstances on resource: *';

  test.each([SPROCKET, DENIED])('is not excused by an outage that the step went past: %s', async (error) => {
    onBase(PASS);
    expect(await classes(failing(OUTAGE, error))).toEqual(['new']);
  });

  test.each([
    SPROCKET,
    DENIED,
    'pkg/a.go:3:2: undefined: Keyset',
    'E0312 10:00:01.000000 812 run.go:72] cannot render the template: bad field',
  ])('is not excused by an outage just after it: %s', async (error) => {
    const { log } = failing(error, OUTAGE);
    const { verdict } = (await failuresOf(repository.addRun({ event: 'release', jobs: [{ log }] })))[0].explanation;
    onBase(PASS);
    expect([verdict!.classification, ...(await classes({ log }))]).toEqual(['unknown', 'new']);
  });

  test.each(['make: *** [Makefile:4: image] Error 1', 'Error: the build failed', 'Error: exit status 1'])(
    'does not spoil an excuse where it only relays the failure: %s',
    async (wrapper) => {
      expect(await classes(failing(OUTAGE, wrapper))).toEqual(['infrastructure']);
    },
  );

  test('must be on the broken base too', async () => {
    onBase(failing(SPROCKET));
    for (const lines of [
      [BELT, SPROCKET],
      [SPROCKET, BELT],
    ])
      expect(await classes(failing(...lines))).toEqual(['new']);
    onBase(failing(BELT, SPROCKET));
    expect(await classes(failing(BELT, SPROCKET))).toEqual(['broken-on-base']);
  });
});

describe('a later step that fails too', () => {
  const step = (command: string, lines: string[]) => [
    `##[group]Run ${command}`,
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
    ...lines,
    '##[error]Process completed with exit code 1.',
  ];
  const afterFlake = (...lines: string[]) => ({
    log: stamped([...step('make test', goTests(WATCH)), ...step('make more', lines)]),
  });

  test.each([
    ['a linter', ['pkg/a.go:3:2: ineffectual assignment to err (ineffassign)'], 'new'],
    ['another test', goTests({ TestZone: 'no zone' }), 'new'],
    ['the same test', goTests(WATCH), 'flaky'],
    ['a dump', ['Error: the cluster has no machines to dump'], 'flaky'],
  ])('beside a flaky test, with %s', async (_, lines, whose) => {
    onBase(testsFail(WATCH), PASS);
    expect(await classes(afterFlake(...lines))).toEqual([whose, 'flaky']);
  });
});
