import { expect, test } from '@jest/globals';
import { diagnose, EXIT_1, job, step } from '../../support/logs.js';

const statedFix = async (...lines) => (await diagnose(job(step('make check', ...lines, EXIT_1)))).lead.statedFix;

test.each([
  "Run './gradlew :spotlessApply' to fix these violations.",
  "generated files are out of date, run 'make generate' and commit the result",
  'Please run hack/update-codegen.sh',
  'Run `poetry lock` to fix the lock file.',
  '[warn] Code style issues found in the above file. Run Prettier with --write to fix.',
])('the output says what to run: %s', async (line) => {
  expect(await statedFix('error: the tree differs from api/types.go', line)).toBe(line);
});

test('a command on the next line is part of the fix', async () => {
  const fix = await statedFix('go: updates to go.mod needed; to update it:', '\tgo mod tidy');
  expect(fix).toBe('go: updates to go.mod needed; to update it: go mod tidy');
});

test.each([
  '> Run with --stacktrace option to get the stack trace.',
  "Run 'kops create --help' for usage.",
  'For more information about this error, try `rustc --explain E0308`.',
  '[notice] To update, run: pip install --upgrade pip',
  "+ echo 'Please run make generate'",
])('this is no fix: %s', async (line) => {
  expect(await statedFix('error: the tree differs from api/types.go', line)).toBeUndefined();
});
