import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { analyzeLog } from '../../src/index.js';

test("a runner's summary line, which cuts a test's message, does not take the headline from the tests", async () => {
  const { comment } = await analyzeLog(readFileSync('test/logs/runners/pytest-verbose.log'));
  expect(comment).toMatch(/^\*\*`tests\/test_cart\.py::test_\w+` fails: /);
});

test('a Windows path is shortened with its own separator', async () => {
  const failure = '<testcase name="turns" file="C:\\a\\b\\c\\gear.py" line="3"><failure message="stuck"/></testcase>';
  expect((await analyzeLog(`<testsuite>${failure}</testsuite>`)).comment).toContain('`…\\b\\c\\gear.py:3`');
});

test('a long name keeps its end, where tests of one suite differ', async () => {
  const name = `[sig-storage] ${'In-tree Volumes '.repeat(12)}should mount twice`;
  const { comment } = await analyzeLog(
    `<testsuite><testcase name="${name}"><failure message="stuck"/></testcase></testsuite>`,
  );
  expect(comment).toMatch(/^\*\*`\[sig-storage\] In-tree.*….*should mount twice` fails/);
});

test('what a long headline says is not said again under it', async () => {
  const reason = `> Unable to read the module: ${Array.from({ length: 50 }, (_, n) => `part${n}`).join(' ')}`;
  const { comment } = await analyzeLog(`Execution failed for task ':app:lint'.\n${reason}\n`);
  expect(comment.match(/part7 /g)).toHaveLength(1);
  expect(comment).toContain('part49');
});

test("a linter's comment names the file, and its other complaints", async () => {
  const lines = ['src/a.ts', '  10:1  error  Unexpected console statement  no-console', ''];
  const more = ['src/b.ts', "  4:3  error  'foo' is not defined  no-undef", '', '✖ 2 problems (2 errors, 0 warnings)'];
  const { comment } = await analyzeLog([...lines, ...more, ''].join('\n'));
  expect(comment).toMatch(/^\*\*`src\/a\.ts:10: Unexpected console statement/);
  expect(comment).toContain("It also says:\n\n```text\nsrc/b.ts:4: 'foo' is not defined");
});

test("Gomega's words around its values are not quoted without them", async () => {
  const spec = ['• [FAILED] [0.004 seconds]', 'Cluster [It] scales', '/x/a_test.go:52', '', '  [FAILED] Expected'];
  const { comment } = await analyzeLog([...spec, '      <int32>: 1', '  to equal', '      <int32>: 3', ''].join('\n'));
  expect(comment).toContain('`Expected <int32>: 1 to equal <int32>: 3`');
  expect(comment).not.toContain('```');
});
