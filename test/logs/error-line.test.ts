import { expect, test } from '@jest/globals';
import { classifyLine } from '../../src/logs/error-line.js';
import { klog } from '../support/logs.js';

test.each([
  ['diagnostic', 'src/a.cpp:25:5: error: expected ";"'],
  ['diagnostic', "src/a.ts(3,1): error TS2322: Type 'a' is not assignable"],
  ['diagnostic', '##[error]pkg/node.go:212:19: undefined: mount'],
  ['diagnostic', 'error[E0308]: mismatched types'],
  ['diagnostic', "pack.c:(.text+0x1a4): undefined reference to `deflate'"],
  ['test', '    --- FAIL: TestParse/empty (0.00s)'],
  ['test', '  ● parser › reads a date'],
  ['test', 'FAILED tests/test_a.py::test_b - assert 1 == 2'],
  ['test', 'ParserTest > readsDate() FAILED'],
  ['task', "Execution failed for task ':app:lint'."],
  ['exception', 'ModuleNotFoundError: No module named "yaml"'],
  ['exception', 'panic: assignment to entry in nil map'],
  ['stated', 'fatal: not a git repository'],
  ['stated', '#12 0.149 wget: server returned error: HTTP/1.1 502'],
  ['stated', './run.sh: line 23: ZONES: unbound variable'],
  ['stated', '##[error]The changelog has no entry'],
  ['stated', klog('F', 'main.go:1', 'no usable address')],
  ['timeout', 'error: timed out waiting for the condition'],
  ['relayed', 'ERROR: failed to solve: process "/bin/sh -c make" did not complete successfully: exit code: 2'],
  ['logged', `Dec  4 08:09:02 host kubelet[12]: ${klog('E', 'a.go:1', 'volume is gone')}`],
  ['logged', klog('W', 'a.go:1', 'Error: cannot reach the peer')],
  ['summary', 'BUILD FAILED in 15s'],
  ['exit', 'Error: exit status 1'],
  ['exit', 'make: *** [Makefile:46: test] Error 2'],
  ['exit', 'Found 3 errors.'],
  [undefined, 'go: downloading github.com/pkg/errors v0.9.1'],
  [undefined, '--- PASS: TestErrorConstants (0.00s)'],
  [undefined, '    raise ValueError("failed to parse: x")'],
  [undefined, 'src/a.c:3:1: warning: error is unused'],
  [undefined, '12 passed, 0 failed'],
  [undefined, klog('I', 'a.go:1', 'Tasks: 3 done / 9 total')],
])('is of kind %s: %s', (kind, line) => {
  expect(classifyLine(line)?.kind).toBe(kind);
});
