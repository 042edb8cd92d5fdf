import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { listAnnotations } from '../../src/action/annotations.js';

const RUNNER = { GITHUB_WORKSPACE: '/srv/ci/checkout', GITHUB_REPOSITORY: 'kubernetes/kops' };

function annotate(verdict: object, runner = RUNNER) {
  const explanation = { verdict: { findings: [], notes: [], ...verdict }, failedStep: null, unreadBecause: null };
  return listAnnotations([{ explanation, jobs: [] }], runner);
}

test.each([
  ['./pkg/a.go', 'pkg/a.go'],
  ['cmd/kops/a.go', 'cmd/kops/a.go'],
  ['/srv/ci/checkout/pkg/a.go', 'pkg/a.go'],
  ['/home/runner/work/kops/kops/pkg/a.go', 'pkg/a.go'],
  ['/home/runner/work/kops/kops/go/src/k8s.io/kops/cmd/kops/a.go', 'cmd/kops/a.go'],
  ['/__w/kops/kops/pkg/a.go', 'pkg/a.go'],
  ['D:\\a\\kops\\kops\\pkg\\a.go', 'pkg/a.go'],
  ['/home/prow/go/src/k8s.io/kops/pkg/a.go', 'pkg/a.go'],
  ['k8s.io/kops/cmd/kops/a.go', 'cmd/kops/a.go'],
  ['/opt/go/src/runtime/panic.go', undefined],
  ['../../go/pkg/mod/x@v1.2.3/a.go', undefined],
])('a complaint about %s is put on %s', (file, path) => {
  expect(annotate({ diagnostics: [{ file, line: 3, message: 'No' }] })[1]?.file).toBe(path);
});

test('a test is annotated unless it has an excuse, and no more are given than the runner keeps', () => {
  const failedTests = Array.from({ length: 30 }, (_, n) => {
    return {
      name: `Test${n}`,
      message: null,
      file: 'pkg/a_test.go',
      line: n + 1,
      classification: n % 2 ? 'new' : 'flaky',
    };
  });
  expect(annotate({ failedTests }).map(({ line }) => line)).toEqual([undefined, 2, 4, 6, 8, 10, 12, 14, 16, 18]);
});

const inPackage = (name: string | undefined, file: string) => ({
  failedTests: [{ name: 'TestA', message: null, file, line: 3, package: name, classification: 'new' }],
});

test.each([
  ['k8s.io/kops/pkg/apis', 'a_test.go', 'pkg/apis/a_test.go'],
  ['github.com/kubernetes/kops', 'a_test.go', 'a_test.go'],
  ['k8s.io/kops/pkg/apis', 'compare.go', undefined],
  ['k8s.io/kops/v2/pkg', 'a_test.go', undefined],
  ['example.com/widgets/pkg', 'a_test.go', undefined],
  [undefined, 'a_test.go', undefined],
  [undefined, 'ATest.java', undefined],
  [undefined, 'test_a.py', 'test_a.py'],
])('a test of the package %s that names %s is put on %s', (name, file, path) => {
  expect(annotate(inPackage(name, file))[1]?.file).toBe(path);
});

test("a module that is not named after its repository has its tests' files found in the workspace", () => {
  const workspace = mkdtempSync(join(tmpdir(), 'workspace-'));
  mkdirSync(join(workspace, 'pkg'));
  writeFileSync(join(workspace, 'pkg/a_test.go'), '');
  const found = annotate(inPackage('example.com/widgets/pkg', 'a_test.go'), { ...RUNNER, GITHUB_WORKSPACE: workspace });
  rmSync(workspace, { recursive: true });
  expect(found[1].file).toBe('pkg/a_test.go');
});
