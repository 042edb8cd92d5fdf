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
  ['pod', 'no credentials', ['The log of our CronJob pod, which runs kubectl with its service account:']],
  ['pod', 'no credentials', ['Logs from the `backup` pod:']],
  ['pod', 'no credentials', ['I run kubectl inside our deploy pod and get']],
  ['pod', 'no credentials', ['Since the upgrade, our nightly CronJob fails with']],
  ['pod', 'no credentials', ['The sidecar then prints:']],
  ['shell', 'no credentials', ['I cannot get the logs of the pod:']],
  ['shell', 'no credentials', ['Listing the pods fails with']],
  ['shell', 'no credentials', ['The log of our Jenkins job, which uses a service account:']],
  ['shell', 'no credentials', ['`kubectl get pods` says:']],
  ['shell', 'no credentials', ['It works in the pod, but on my laptop I get:']],
  ['pod', 'no credentials', ['It is fine on my laptop. Inside the pod:']],
  ['shell', 'W0727 07:13:41.697567   51234 executor.go:141] no credentials', []],
  ['shell', 'no credentials', ['$ kubectl logs a', 'ready', '$ kops get clusters']],
])('a %s printed %j after %j', (printer, record, before) => {
  expect(identifyPrinter(record, before)).toBe(printer);
});
