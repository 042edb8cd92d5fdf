import { expect, test } from '@jest/globals';
import { listAnnotations } from '../../src/action/annotations.js';

const RUNNER = { GITHUB_WORKSPACE: '/srv/ci/checkout', GITHUB_REPOSITORY: 'kubernetes/kops' };

function annotate(verdict: object) {
  const explanation = { verdict: { findings: [], notes: [], ...verdict }, failedStep: null, unreadBecause: null };
  return listAnnotations([{ explanation, jobs: [] }], RUNNER);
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
    return { name: `Test${n}`, message: null, file: 'a_test.go', line: n + 1, classification: n % 2 ? 'new' : 'flaky' };
  });
  expect(annotate({ failedTests }).map(({ line }) => line)).toEqual([undefined, 2, 4, 6, 8, 10, 12, 14, 16, 18]);
});
