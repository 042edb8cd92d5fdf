import type { Printer } from '../catalog/entry.js';

/** `nodeup[812]: ` in a journal, `got error running nodeup`, or `kubelet  Failed to pull` in an event */
const MACHINE_RECORD =
  /\b(?:nodeup|protokube|kubelet|containerd|cloud-init|kops-configuration)\[\d+\]: |\berror running nodeup\b| kubelet {2}/;
/** A klog header with a container's low process id, `E0727 07:13:41.697567       1 node.go:860]`, or a controller's JSON record */
const POD_RECORD = /\b[IWEF]\d{4} [\d:.]{15} +\d{1,2} [\w-]+\.go:\d+\]|"(?:msg":"Reconciler error|controller":")/;
/** A controller's words, passed on in an event or a status: a storage driver's reply, or `Warning  FailedSync  2m  ...` */
const RELAYED_FROM_POD = /\brpc error: code = \w+ desc = .{0,80}\bvolume\b|^\s*Warning\s+[A-Z]\w+\s+\d+[smhd]/;

/** What introduces output, from the most telling: `kubectl logs x`, `journalctl -u kubelet`, `$ kops update cluster`. */
const INTRODUCTIONS: [Printer, RegExp][] = [
  [
    'pod',
    /\bkubectl\b[^`]{0,80}? (?:logs|exec)\b|\bcrictl logs\b|\b(?:pod|container)(?:s|'s|s')? logs?\b|\b(?:in|inside|from) (?:the|a|my) pod\b/i,
  ],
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
