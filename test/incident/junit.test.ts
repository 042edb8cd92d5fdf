import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { findPlace, findReason } from '../../src/incident/failure-text.js';
import { bytesSource, streamSource } from '../../src/incident/local.js';
import { chunksOf } from '../support/logs.js';
import { failing, junit, passing, read, readFiles } from './runs.js';

const namesIn = ({ failedTests }) => failedTests.map(({ test }) => test.name);
const readXml = (xml) => read(bytesSource(Buffer.from(xml), 'report'));

test.each([
  [
    'Ginkgo 2',
    '',
    '[FAILED] no endpoints\nIn [It] at: e2e/dns.go:41 @ 07/10/26 02:29:51',
    'no endpoints',
    'e2e/dns.go:41',
  ],
  [
    'Ginkgo 1',
    '',
    'a_test.go:9\nExpected\n    <int>: 1\nto equal\n    <int>: 2\nb.go:30',
    'Expected <int>: 1 to equal <int>: 2',
    'b.go:30',
  ],
  [
    'Gomega',
    '',
    '[FAILED] creating pod\nUnexpected error:\n    <*url.Error | 0xc0>: \n    refused\n    {\n        Op: "Get",\n    }\noccurred',
    'creating pod: refused',
    null,
  ],
  [
    'go test',
    'Failed',
    '=== RUN   TestA\n    a_test.go:8: starting\n    a_test.go:12: got 1, want 2\n    a_test.go:20: cleaning up',
    'got 1, want 2',
    'a_test.go:12',
  ],
  [
    'testify',
    'Failed',
    '    a_test.go:7: \n        \tError Trace:\ta_test.go:7\n        \tError:      \tNot equal: \n        \t            \texpected: 1\n        \tTest:       \tTestA',
    'Not equal: expected: 1',
    'a_test.go:7',
  ],
  [
    'a Go panic',
    'Failed',
    '=== RUN   TestA\npanic: nil map [recovered]\n\t/src/a.go:5 +0x1d',
    'panic: nil map [recovered]',
    '/src/a.go:5',
  ],
  [
    'pytest',
    'assert 0',
    'def test_a():\n>       assert count() == 1\nE       assert 0 == 1\nE        +  where 0 = count()\n\ntests/a.py:4: AssertionError',
    'assert 0 == 1',
    'tests/a.py:4',
  ],
  [
    'unittest',
    '',
    'Traceback (most recent call last):\n  File "a.py", line 3, in test\n    d["x"]\nKeyError: \'x\'',
    "KeyError: 'x'",
    'a.py:3',
  ],
  [
    'Jest',
    '',
    'Error: no such user\n    at run (/app/node_modules/db/index.js:1:1)\n    at Object.<anonymous> (/app/a.test.js:10:21)',
    'Error: no such user',
    '/app/a.test.js:10',
  ],
  [
    'JUnit',
    'expected:<1> but was:<2>',
    'java.lang.AssertionError\n\tat org.junit.Assert.fail(Assert.java:89)\n\tat a.BTest.adds(BTest.java:14)',
    'expected:<1> but was:<2>',
    'BTest.java:14',
  ],
  ['a report with no text', '', '', null, null],
])('the reason and the place are found in the text of %s', (_, summary, body, reason, place) => {
  const found = findPlace({ summary, body });
  expect([findReason({ summary, body }), found && `${found.file}:${found.line}`]).toEqual([reason, place]);
});

test.each([
  ['plain', (xml) => Buffer.from(xml)],
  ['gzipped', (xml) => gzipSync(xml)],
  ['in UTF-16', (xml) => Buffer.from(`\ufeff${xml}`, 'utf16le')],
  ['with CRLF', (xml) => Buffer.from(xml.replaceAll('\n', '\r\n'))],
])('a report is known by its content when %s, in chunks of any size', async (_, saved) => {
  const xml = junit([passing('a'), failing('b', '<![CDATA[\x1b[31mgot <é>\x1b[0m\n  at f (b.js:3:1)]]>')]);
  const { failedTests } = await read(streamSource(chunksOf(saved(xml), 7), 'report'));
  const test = { name: 'b', message: 'got <é>', file: 'b.js', line: 3, classification: 'unknown' };
  expect(failedTests).toEqual([{ test, path: 'report', line: 4 }]);
});

test('a test fails once, and not at all where a retry passed', async () => {
  const cases = [
    ...[failing('twice'), failing('twice'), failing('retried'), passing('retried'), passing('later'), failing('later')],
    ...[failing('skipped after'), '<testcase classname="a" name="skipped after"><skipped/></testcase>'],
    '<testcase name="surefire"><flakyFailure message="once"/></testcase>',
    '<testcase name="by status" status="failed"/>',
    ...[failing('[SynchronizedBeforeSuite]'), passing('[SynchronizedBeforeSuite]')],
  ];
  const names = ['twice', 'later', 'skipped after', 'by status', '[SynchronizedBeforeSuite]'];
  expect(namesIn(await readXml(junit(cases)))).toEqual(names);
});

test.each([
  ['junit_01.xml', 'junit_02.xml', []],
  ['junit.xml', 'junit-retry.xml', []],
  ['out/junit.xml', 'out/attempt-2/junit.xml', []],
  ['junit-amd64.xml', 'junit-arm64.xml', ['a']],
  ['aws/junit.xml', 'gce/junit.xml', ['a']],
])('a failure in %s and a pass in %s leave %j', async (first, second, names) => {
  expect(namesIn(await readFiles({ [second]: junit([passing('a')]), [first]: junit([failing('a')]) }))).toEqual(names);
});

test('a pass in another browser is no retry', async () => {
  const suite = (browser, result) => `<testsuite name="a.spec.ts" hostname="${browser}">${result}</testsuite>`;
  const xml = `<testsuites>${suite('chromium', failing('a'))}${suite('firefox', passing('a'))}</testsuites>`;
  expect(namesIn(await readXml(xml))).toEqual(['a']);
});

test("kubetest2's steps are no tests, but show that the job failed", async () => {
  const incident = await readFiles({ 'junit_runner.xml': junit([failing('Up'), passing('Down')], 'kubetest2') });
  expect([namesIn(incident), incident.failed]).toEqual([[], true]);
});

test('entities are not expanded, and XML of another kind is not read', async () => {
  const declarations = '<!DOCTYPE t [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "secret.txt">]>';
  const { failedTests } = await readFiles({
    'junit.xml': junit([failing('a', 'got &b; &c; &amp; more')]).replace('\n', declarations),
    'settings.xml': `<settings>${failing('password')}</settings>`,
  });
  expect(failedTests.map(({ test }) => test.message)).toEqual(['got &b; &c; & more']);
});

test('a report that is cut short gives its failures so far, and says so', async () => {
  const incident = await readXml(junit([failing('a'), failing('b', 'half of it')]).split(' of it')[0]);
  expect([namesIn(incident), incident.gaps[0].reason]).toEqual([['a', 'b'], 'its XML is cut short']);
});

test.each([
  ['nested deeper', '<a>'.repeat(200)],
  ['longer than the limit', `<testcase name="${'a'.repeat(2 ** 22)}"/>`],
])('XML that is %s than allowed ends the report', async (reason, rest) => {
  const incident = await readXml(junit([failing('a'), rest]));
  expect([namesIn(incident), incident.gaps[0].reason]).toEqual([['a'], expect.stringContaining(reason)]);
});

test('a long failure keeps its end, and a secret in it is redacted', async () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const body = `${'    a_test.go:1: step\n'.repeat(20_000)}    a_test.go:9: error: bad token ${token}`;
  const [{ test }] = (await readXml(junit([failing('a', body)]))).failedTests;
  expect([test.line, test.message]).toEqual([9, expect.stringContaining('error: bad token')]);
  expect(test.message).not.toContain(token);
});
