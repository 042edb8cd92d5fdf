import { expect, test } from '@jest/globals';
import { steadyErrorWording, steadyWording } from '../../src/history/wording.js';

test.each([
  ['timed out after 5.013s', 'timed out after 1m2.4s'],
  ['dial tcp 127.0.0.1:41873: connection refused', 'dial tcp 127.0.0.1:39001: connection refused'],
  ['Get "http://localhost:41873/": EOF', 'Get "http://localhost:39001/": EOF'],
  ['open /tmp/TestApply123/001/spec: no such file', 'open /tmp/TestApply987/002/spec: no such file'],
  ['apply_test.go:41: no keyset', 'apply_test.go:58: no keyset'],
  ['pod coredns-5d78c9869d-xkqpz is pending', 'pod coredns-7f9c4b6d58-b2wvn is pending'],
  ['at 2026-04-23T04:09:30.115Z, i-0abc1234def left', 'at 2026-05-01T11:00:02.9Z, i-09f86d081aa left'],
  ['request 123e4567-e89b-12d3-a456-426614174000 failed', 'request 00000000-aaaa-bbbb-cccc-ddddeeeeffff failed'],
  ['no api.e2e-pr-17.test.k8s.local', 'no api.e2e-main.test.k8s.local'],
])('%s reads the same in another run', (one, other) => {
  expect(steadyWording(one)).toBe(steadyWording(other));
});

test.each([
  ['expected 3, got 4', 'expected 3, got 5'],
  ['want "t3.medium", got "t3.large"', 'want "t3.medium", got "m5.large"'],
  ['want 1.35.2, got 1.35.1', 'want 1.35.2, got 1.34.0'],
  ['subnet 10.0.0.0/16 overlaps', 'subnet 10.1.0.0/16 overlaps'],
  ['pod coredns-5d78c9869d-xkqpz is pending', 'pod cilium-5d78c9869d-xkqpz is pending'],
  ['no field spec.networking.cilium', 'no field spec.networking.calico'],
])('%s is not %s', (one, other) => {
  expect(steadyWording(one)).not.toBe(steadyWording(other));
});

test.each([
  ['no machine nodes-us-central1-xkqp', 'no machine nodes-us-central1-7b2a'],
  ['rejected, request K3JD92LX7Q', 'rejected, request 8ZZ41MPA0B'],
  ['no record api.e2e-17.example.com', 'no record api.e2e-main.example.com'],
  ['wrote 18231 bytes of run-20412', 'wrote 17764 bytes of run-20998'],
])('the error %s reads the same in another run', (one, other) => {
  expect(steadyErrorWording(one)).toBe(steadyErrorWording(other));
});

test.each([
  ['addon aws-ebs-csi-driver has no manifest', 'addon aws-load-balancer-controller has no manifest'],
  ['cannot render s3.tf', 'cannot render ec2.tf'],
  ['no release v1.35.1', 'no release v1.35.2'],
  ['no field spec.networking.cilium', 'no field spec.networking.calico'],
])('the error %s is not %s', (one, other) => {
  expect(steadyErrorWording(one)).not.toBe(steadyErrorWording(other));
});
