import { expect, test } from '@jest/globals';
import { identifyPrinter } from '../../src/diagnose/printer.js';

test.each([
  ['machine', 'Mar 01 10:00:00 host nodeup[812]: no credentials', []],
  ['machine', 'no credentials', ['$ sudo journalctl -u kops-configuration']],
  ['pod', 'E0727 07:13:41.697567       1 node.go:860] no credentials', []],
  ['pod', 'no credentials', ['After `kops update cluster`, `kubectl -n a logs b` shows:']],
  ['pod', 'Message: rpc error: code = Internal desc = Could not detach volume "vol-1": no credentials', []],
  ['pod', '  Warning  SyncLoadBalancerFailed  2m10s (x4 over 3m)  service-controller  no credentials', []],
  ['machine', '  Warning  Failed  5s  kubelet  Failed to pull image: no credentials', []],
  ['shell', 'W0727 07:13:41.697567   51234 executor.go:141] no credentials', []],
  ['shell', 'no credentials', ['$ kubectl logs a', 'ready', '$ kops get clusters']],
])('a %s printed %j after %j', (printer, record, before) => {
  expect(identifyPrinter(record, before)).toBe(printer);
});
