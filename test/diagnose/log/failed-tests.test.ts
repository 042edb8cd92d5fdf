import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { diagnose, EXIT_1, job, noise, step } from '../../support/logs.js';

const output = (runner) => readFileSync(`test/logs/runners/${runner}.log`, 'utf8').split('\n');
const failing = (...lines) => diagnose(job(step('make test', ...lines, EXIT_1)));
const rows = ({ failedTests }) =>
  failedTests.map(({ name, message, file, line }) => [name, message, file && `${file}:${line}`]);

const GO = [
  ['TestParse/empty', 'Parse("empty") = 3, want 4', 'dates_test.go:5'],
  ['TestParse/leap_day', 'Parse("leap day") = 3, want 4', 'dates_test.go:5'],
  ['TestFormat', 'Format() mismatch (-want +got): - "2024", + "24",', 'dates_test.go:11'],
  ['TestSilent', null, null],
  ['ExampleF', 'got: a want: b', null],
  ['TestFormat', 'open testdata/a.json: no such file or directory', 'store_test.go:3'],
  ['TestOuter/a/b', 'size is 3', 'store_test.go:4'],
  ['TestOne', 'got 1, want 2', 'par_test.go:3'],
  ['TestTwo', 'got 5, want 6', 'par_test.go:4'],
];
const CART = 'tests/test_cart.py';
const PYTEST = [
  [`${CART}::test_saves`, 'ConnectionError: the database is down', `${CART}:5`],
  [`${CART}::test_total`, 'assert 3 == 4 + where 3 = total([1, 2])', `${CART}:8`],
  [`${CART}::test_parse[a - b]`, "AssertionError: assert 'a - b' == 'ok'", `${CART}:11`],
  [`${CART}::test_parse[c.d]`, "AssertionError: assert 'c.d' == 'ok'", `${CART}:11`],
  [`${CART}::TestCart::test_total`, "TypeError: 'NoneType' object is not iterable", 'shop.py:2'],
  [`${CART}::TestCart::test_raises`, "Failed: DID NOT RAISE <class 'ValueError'>", `${CART}:16`],
  [`${CART}::test_chain`, "KeyError: 'a'", `${CART}:22`],
  ['tests/test_tax.py::test_total', 'assert [1] == [2] At index 0 diff: 1 != 2', 'tests/test_tax.py:2'],
];
const ASSERTION = 'org.opentest4j.AssertionFailedError: expected:';
const MAVEN = [
  ['shop.CartTest.addsUp', `${ASSERTION} <4> but was: <3>`, 'CartTest.java:4'],
  ['shop.CartTest.isTrue', `${ASSERTION} <true> but was: <false>`, 'CartTest.java:6'],
  ['shop.CartTest.flaky', `${ASSERTION} <2> but was: <1>`, 'CartTest.java:7'],
  ['shop.CartTest.saves', expect.stringMatching(/cannot save Caused by: .* the disk is full$/), 'CartTest.java:5'],
];
const CARGO = {
  adds: ['tests::adds', 'assertion `left == right` failed left: 3 right: 4', 'src/lib.rs:7'],
  panics: ['tests::panics', 'test did not panic as expected at src/lib.rs:10:32', 'src/lib.rs:10'],
  unwraps: ['tests::unwraps', expect.stringContaining('on an `Err` value: ParseIntError'), 'src/lib.rs:8'],
};
const NO_PRICE = "TypeError: Cannot read properties of null (reading 'price')";

// prettier-ignore
const RUNNERS = {
  'go-plain': GO,
  'go-verbose': GO,
  'go-json': GO,
  'go-panic': [['TestPut/nil_map', expect.stringContaining('panic: assignment to entry in nil map'), 'example.com/shop/crash/crash.go:2']],
  'go-timeout': [['TestWatch/idle', 'panic: test timed out after 1s', null]],
  'go-race': [['TestCount', 'race detected during execution of test', 'example.com/shop/race/race_test.go:3']],
  'go-build': [],
  'go-testify': [
    ['TestEqual', 'Not equal: expected: "a" actual : "b"', '/src/shop/check/check_test.go:3'],
    ['TestNoError', 'Received unexpected error: the disk is full', '/src/shop/check/check_test.go:4'],
    ['TestTrue', 'Should be true Messages: the node is ready', '/src/shop/check/check_test.go:5'],
  ],
  'ginkgo-v1': [
    ['Cart [It] adds up', 'Expected <int>: 3 to equal <int>: 4', 'shop/suite/suite_test.go:6'],
    ['Cart [It] saves', 'Unexpected error: the disk is full', 'shop/suite/suite_test.go:7'],
    ['Cart [It] settles', 'Timed out after 0.050s. Expected <bool>: false to be true', 'shop/suite/suite_test.go:8'],
    ['Cart [It] panics', 'Test Panicked assignment to entry in nil map', 'shop/suite/suite_test.go:9'],
    ['Cart when empty [BeforeEach] is free', 'no database', 'shop/suite/suite_test.go:10'],
  ],
  'ginkgo-v2': [
    ['Cart [It] adds up [fast, unit]', 'Expected <int>: 3 to equal <int>: 4', '/src/shop/suite/suite_test.go:7'],
    ['Cart when empty [BeforeEach] is free', 'Unexpected error: the disk is full', '/src/shop/suite/suite_test.go:13'],
    ['Cart [It] panics', 'Test Panicked assignment to entry in nil map', '/src/shop/suite/suite_test.go:24'],
  ],
  'pytest-default': PYTEST,
  'pytest-verbose': PYTEST.map(([name, message, place]) => [name, expect.stringContaining(message.slice(0, 13)), place]),
  'pytest-native': PYTEST.map(([name, message, place]) => [name, expect.stringContaining(message.slice(0, 13)), `/src/shop/${place}`]),
  'pytest-quiet': [...PYTEST.slice(1), PYTEST[0]].map(([name]) => [name, expect.any(String), null]),
  'pytest-collect': [['bad/test_conf.py', "ModuleNotFoundError: No module named 'yamlx'", 'bad/test_conf.py:1']],
  jest: [
    ['cart › adds up', expect.stringMatching(/^expect\(received\).* Expected: 4 Received: 3$/), 'src/cart.test.js:2'],
    ['cart › lists', expect.stringMatching(/deep equality - "b": 3, \+ "b": 2,$/), 'src/cart.test.js:3'],
    ['cart › throws', NO_PRICE, 'src/cart.test.js:4'],
    ['cart › waits', 'thrown: "Exceeded timeout of 50 ms for a test.', 'src/cart.test.js:5'],
    ['cart › calls', expect.stringContaining('Received number of calls: 0'), 'src/cart.test.js:6'],
    ['src/ship.test.js', "Cannot find module './nothing2' from 'src/ship.test.js'", 'src/ship.test.js:1'],
    ['src/tax.test.js', "Cannot find module './nothing' from 'src/tax.test.js'", 'src/tax.test.js:1'],
  ],
  vitest: [
    ['src/tax.test.js', expect.stringContaining("Cannot find module './nothing.js'"), 'src/tax.test.js:1'],
    ['src/cart.test.js > cart > adds up', expect.stringContaining('expected 3 to be 4'), 'src/cart.test.js:3'],
    ['src/cart.test.js > cart > lists', expect.stringContaining('to deeply equal { a: 1, b: 3 }'), 'src/cart.test.js:4'],
    ['src/cart.test.js > cart > throws', NO_PRICE, 'src/cart.test.js:5'],
    ['src/cart.test.js > cart > waits', 'Error: Test timed out in 50ms.', 'src/cart.test.js:6'],
    ['src/cart.test.js > cart > calls', expect.stringContaining('but got 0 times'), 'src/cart.test.js:7'],
    ['src/cart.test.js > same 1', 'Error: no price', 'src/cart.test.js:10'],
    ['src/cart.test.js > same 2', 'Error: no price', 'src/cart.test.js:10'],
  ],
  cargo: [
    CARGO.adds,
    CARGO.panics,
    ['tests::returns', 'Error: "no price"', null],
    CARGO.unwraps,
    ['src/lib.rs - total (line 1)', 'assertion `left == right` failed left: 3 right: 5', 'src/lib.rs:5'],
  ],
  'cargo-nocapture': [CARGO.panics, CARGO.adds, ['tests::returns', null, null], CARGO.unwraps],
  maven: MAVEN,
  'maven-rerun': MAVEN.filter(([name]) => !name.endsWith('flaky')),
  'maven-old': [['addsUp(shop.CartTest)', 'java.lang.AssertionError: expected:<4> but was:<3>', 'CartTest.java:4']],
  gradle: [
    ['CartTest > addsUp()', `${ASSERTION} <4> but was: <3>`, 'CartTest.java:4'],
    ['CartTest > parses(String) > [1] leap', 'java.lang.IllegalStateException at CartTest.java:9', 'CartTest.java:9'],
  ],
};

describe.each(Object.entries(RUNNERS))('the output of %s', (runner, expected) => {
  test('names each failed test once, with its reason and place', async () => {
    expect(rows(await diagnose(output(runner)))).toEqual(expected);
  });

  test('gives the same in the middle of a long step', async () => {
    expect(rows(await failing(noise(300), output(runner), noise(300)))).toEqual(expected);
  });
});

test.each(['playwright', 'gotestsum-rerun'])('a test that passed on a retry has not failed: %s', async (name) => {
  const { failedTests } = await diagnose(readFileSync(`test/cases/tools/${name}.log`, 'utf8'));
  expect(failedTests.map((failed) => failed.name)).toEqual([expect.stringMatching(/pays by card$|^TestTotal$/)]);
});

test('a Go test that fails after its subtests passed keeps its own reason', async () => {
  const diagnosis = await failing(
    '=== RUN   TestSave',
    '=== RUN   TestSave/empty',
    '=== NAME  TestSave',
    '    save_test.go:9: got 2 files, want 0',
    '--- FAIL: TestSave (0.00s)',
    '    --- PASS: TestSave/empty (0.00s)',
  );
  expect(rows(diagnosis)).toEqual([['TestSave', 'got 2 files, want 0', 'save_test.go:9']]);
});

test('what a Go test logs while its subtest fails is no failure of its own', async () => {
  const diagnosis = await failing(
    '=== RUN   TestSave',
    '    save_test.go:4: using a new folder',
    '=== RUN   TestSave/empty',
    '=== RUN   TestSave/full',
    '    save_test.go:9: got 2 files, want 0',
    '--- FAIL: TestSave (0.00s)',
    '    --- PASS: TestSave/empty (0.00s)',
    '    --- FAIL: TestSave/full (0.00s)',
  );
  expect(rows(diagnosis)).toEqual([['TestSave/full', 'got 2 files, want 0', 'save_test.go:9']]);
});

test('the tests of a step that passed are not listed', async () => {
  const log = job(step('make test || true', output('go-plain')), step('make lint', 'fatal: no rules', EXIT_1));
  expect((await diagnose(log)).failedTests).toEqual([]);
});

describe('a diagnostic', () => {
  // prettier-ignore
  test.each([
    ['gcc', ["src/a.c:25:5: error: expected ';'"], 'src/a.c', 25, "error: expected ';'"],
    ['Go', ['# example.com/shop', '##[error]pkg/a.go:12:9: undefined: mount'], 'pkg/a.go', 12, 'undefined: mount'],
    ['tsc', ['apps/web build: src/a.ts(3,1): error TS2304: No name'], 'src/a.ts', 3, 'error TS2304: No name'],
    ['Maven', ['[ERROR] /src/A.java:[71,65] cannot find symbol'], '/src/A.java', 71, 'cannot find symbol'],
    ['rustc', ['error[E0308]: mismatched types', ' --> src/a.rs:4:9'], 'src/a.rs', 4, 'error[E0308]: mismatched types'],
    ['ESLint', ['/src/a.js', '  3:10  error  Unexpected var  no-var'], '/src/a.js', 3, 'Unexpected var  no-var'],
    ['Next.js', ['./app/a.tsx:14:21', 'Type error: No property b.'], 'app/a.tsx', 14, 'Type error: No property b.'],
    ['ShellCheck', ['In a.sh line 9:', 'rm $a', '   ^-- SC2086: Quote it'], 'a.sh', 9, 'SC2086: Quote it'],
    ['codespell', ['docs/a.md:14: teh ==> the'], 'docs/a.md', 14, 'teh ==> the'],
  ])('of %s has a file, a line and a message', async (_tool, lines, file, line, message) => {
    expect((await failing(lines)).diagnostics).toEqual([{ file, line, message }]);
  });

  test('is listed once, however often it is printed', async () => {
    const { diagnostics } = await failing(output('go-build'), output('go-build'));
    expect(diagnostics.map(({ message }) => message.slice(0, 9))).toEqual(['declared ', 'undefined', 'cannot us']);
  });

  test('that a failed test printed is not listed', async () => {
    const diagnosis = await failing('testdata/a.c:3:1: error: unknown type', output('go-testify'));
    expect(diagnosis.diagnostics).toEqual([]);
  });
});

test("the Go test that runs a Ginkgo suite is no failure beside its specs, though another package's is", async () => {
  const suite = [
    'Summarizing 1 Failure:',
    '  [FAIL] Cluster [It] scales',
    '  /x/a_test.go:71',
    '',
    '--- FAIL: TestSuite (2.12s)',
  ];
  const { failedTests } = await failing(...suite, 'FAIL', 'FAIL\tx/a\t2s', '--- FAIL: TestSilent (0.00s)');
  expect(failedTests.map(({ name }) => name)).toEqual(['Cluster [It] scales', 'TestSilent']);
});
