import { expect, it } from '@jest/globals';
import { isListed, isRead } from '../../../src/source/index/files.js';

it.each([
  'vendor/k8s.io/a.go',
  'hack/vendor/a.go',
  'third_party/forked/a.go',
  '.build/a.go',
  'docs/a.md',
  'hack/go.mod',
])("%s is not one of the project's Go files", (path) => expect(isListed(path)).toBe(false));

it.each([
  'pkg/a_test.go',
  'tests/e2e/a.go',
  'pkg/testutils/a.go',
  'cloudmock/aws/a.go',
  'pkg/mock_cloud.go',
  'client/fake/a.go',
])('%s is listed, for panics, but its messages are left out', (path) =>
  expect([isListed(path), isRead(path)]).toEqual([true, false]),
);

it.each(['go.mod', 'main.go', 'pkg/latest/attestation.go', 'pkg/contest/vendor.go'])('%s is read', (path) =>
  expect([isListed(path), isRead(path)]).toEqual([true, true]),
);
