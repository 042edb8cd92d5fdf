import type { Printer } from '../catalog/entry.js';

/** `nodeup[812]: ` in a journal, `got error running nodeup`, or `kubelet  Failed to pull` in an event */
const MACHINE_RECORD =
  /\b(?:nodeup|protokube|kubelet|containerd|cloud-init|kops-configuration)\[\d+\]: |\berror running nodeup\b| kubelet {2}/;
/** A klog header with a container's low process id, `E0727 07:13:41.697567   1 node.go:860]`, or a controller's or Cilium's record */
const POD_RECORD =
  /\b[IWEF]\d{4} [\d:.]{15} +\d{1,2} [\w-]+\.go:\d+\]|"(?:msg":"Reconciler error|controller":")| subsys=\w/;
/** A controller's words, passed on in an event or a status: a storage driver's reply, or `Warning  FailedSync  2m  ...` */
const RELAYED_FROM_POD = /\brpc error: code = \w+ desc = .{0,80}\bvolume\b|^\s*Warning\s+[A-Z]\w+\s+\d+[smhd]/;

/** "our CronJob pod", "the backup job's container", "a sidecar" */
const WORKLOAD = String.raw`(?:the|an?|my|our|its|this|that|one) (?:[\w\`'-]{1,40} ){0,2}(?:pod|cronjob|daemonset|sidecar)s?\b`;
/** "the log of our pod", "inside a pod" or "our CronJob prints", but not "I cannot get the logs of the pod" */
const TOLD_OF_A_POD = new RegExp(
  [
    String.raw`(?<!\b(?:get|read|fetch|see|view|tail)(?:t?ing)? (?:the )?)\b(?:logs?|output) (?:of|from) ${WORKLOAD}`,
    String.raw`(?<!\b(?:logs?|output) )\b(?:in|inside|within|from) ${WORKLOAD}`,
    String.raw`(?:^|[.,] |\b(?:and|but|then) )${WORKLOAD} (?:\w{1,10} )?(?:logs|prints|says|reports|gets|fails with|runs \W?kubectl)\b`,
  ].join('|'),
  'i',
);

/** What introduces output, from the most telling: `kubectl logs x`, `journalctl -u kubelet`, `$ kops update cluster`. */
const INTRODUCTIONS: [Printer, RegExp][] = [
  ['shell', /\b(?<!(?:works|fine|but not) )(?:on|from) my (?:laptop|workstation)\b[^,.;]{0,40}$/i],
  ['pod', /\bkubectl\b[^`]{0,80}? (?:logs|exec)\b|\bcrictl logs\b|\b(?:pod|container)(?:s|'s|s')? logs?\b/i],
  ['pod', TOLD_OF_A_POD],
  ['machine', /\bjournalctl\b|\/var\/log\/|\bnodeup\b.{0,20}\blogs?\b|\b(?:on|from) the (?:node|master|worker)s?\b/i],
  ['shell', /\bkops (?:create|update|get|edit|delete|validate|rolling-update|reconcile|upgrade|export|replace)\b/],
];

/** Who printed an error, by its own form or else by the nearest of the lines before it that tells. */
export function identifyPrinter(record: string, before: readonly string[] = []): Printer {
  if (MACHINE_RECORD.test(record)) return 'machine';
  if (POD_RECORD.test(record) || RELAYED_FROM_POD.test(record)) return 'pod';
  const told = [record, ...before.toReversed()].map((line) => INTRODUCTIONS.find(([, form]) => form.test(line))?.[0]);
  return told.find((printer) => printer !== undefined) ?? 'shell';
}
