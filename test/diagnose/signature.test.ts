import { expect, test } from '@jest/globals';
import { diagnoseLog } from '../../src/diagnose/log.js';
import { compileCatalog } from '../../src/catalog/catalog.js';
import { parseEntries } from '../../src/catalog/parse.js';
import { computeSignature } from '../../src/diagnose/signature.js';
import { failedLog } from '../triage/runs/logs.js';

const GENERIC = 'slug: gave-up\ngeneric: true\nerrorMessage: the widget maker gave up on %q\ndocumentation: It did.';
const catalog = compileCatalog(parseEntries(GENERIC, 'generic.yaml').entries);

async function signature(line: string, step: string | null = null) {
  async function* bytes() {
    yield Buffer.from(failedLog(line));
  }
  return computeSignature(await diagnoseLog(bytes(), catalog, { failed: true }), step, catalog);
}

test.each([
  ['ids', 'Error: widget w-0abc12 is stuck', 'Error: widget w-9ffe4410aa is stuck'],
  ['addresses', 'Error: no widget at 10.0.1.7:443', 'Error: no widget at [fd00::12]:8443'],
  ['times', 'Error: widget late since Fri Dec 25 10:00:01 (3m2s)', 'Error: widget late since Mon Jan 4 09:10:11 (41s)'],
  ['host names', 'Error: no widget on api.cilium.example.com', 'Error: no widget on api.calico.example.com'],
  ['generated names', 'Error: widget nodes-eu-xkqp is stuck', 'Error: widget nodes-eu-7bz2 is stuck'],
  ['temporary paths', 'Error: no widget in /tmp/tmp.XyZabC/w', 'Error: no widget in /tmp/tmp.QrStuV/w'],
  ['klog prefixes', 'F0312 10:00:01.1 12 a.go:5] widget failed', 'F0401 11:30:00.7 9876 a.go:71] widget failed'],
  ['the values of an entry', 'machine "alpha" has not yet joined cluster', 'machine "beta" has not yet joined cluster'],
  ['ids under a generic entry', 'the widget maker gave up on "gear 1"', 'the widget maker gave up on "gear 2"'],
])('a signature is stable across %s', async (_, one, other) => {
  expect(await signature(one)).toBe(await signature(other));
  expect(await signature(one)).not.toBe(await signature('All is well'));
});

test.each([
  ['messages', 'Error: the widget is stuck', 'Error: the widget is bent'],
  ['tests', '--- FAIL: TestS3Path (0.01s)', '--- FAIL: TestEC2Tags (0.01s)'],
  ['causes under a generic entry', 'the widget maker gave up on "gears"', 'the widget maker gave up on "belts"'],
])('a signature tells different %s apart', async (_, one, other) => {
  expect(await signature(one)).not.toBe(await signature(other));
});

test('failures with no error are told apart by their step', async () => {
  expect(await signature('exit status 2', 'Lint')).not.toBe(await signature('exit status 2', 'Build'));
  expect(await signature('exit status 2', 'Test 1.30')).toBe(await signature('exit status 2', 'Test 1.31'));
});

test('signatures, which tracking issues store, do not change', async () => {
  expect(await signature('machine "i-0abc" has not yet joined cluster')).toBe('b8b2e66cb0a5fbbc');
  expect(await signature('Error: widget w-0abc12 is stuck')).toBe('52c3efef5436f2ab');
});

const notReady = (...pods: string[]) => pods.map((pod) => `system-node-critical pod "${pod}" is not ready`).join('\n');

test.each([
  ['a Deployment', 'coredns-5d78c9869d-x7k2p', 'coredns-7b9fc6d-bcdfg'],
  ['a DaemonSet', 'cilium-x7k2p', 'cilium-wqzrt'],
  ['a StatefulSet', 'prometheus-0', 'prometheus-12'],
  ['a static pod on AWS', 'kube-proxy-i-0a52c9e17f4b3d806', 'kube-proxy-ip-172-20-1-1.ec2.internal'],
  [
    'a static pod on GCE',
    'etcd-manager-main-control-plane-us-east1-b-x7kq',
    'etcd-manager-main-master-us-west1-a-0hzt',
  ],
])('two pods of %s are one failure', async (_, one, other) => {
  expect(await signature(notReady(one))).toBe(await signature(notReady(other)));
  expect(await signature(notReady(one))).toBe(await signature(notReady(one, other)));
});

test.each([
  [['coredns-5d78c9869d-x7k2p'], ['cilium-operator-5d78c9869d-x7k2p']],
  [['cilium-x7k2p'], ['cilium-envoy-x7k2p']],
  [['etcd-manager-main-i-0abc'], ['etcd-manager-events-i-0abc']],
  [['coredns-5d78c9869d-x7k2p'], ['cilium-x7k2p', 'coredns-5d78c9869d-x7k2p']],
])('the workloads of %j and of %j are two failures', async (some, others) => {
  expect(await signature(notReady(...some))).not.toBe(await signature(notReady(...others)));
});

test('two denied actions are two failures, whoever was denied', async () => {
  const denied = (user: string, action: string) =>
    signature(`Error: ${user} is not authorized to perform: ${action} on resource: *`);
  expect(await denied('ci-1', 'ec2:RunInstances')).toBe(await denied('ci-2', 'ec2:RunInstances'));
  expect(await denied('ci-1', 'ec2:RunInstances')).not.toBe(await denied('ci-1', 'ec2:CreateVpc'));
});
