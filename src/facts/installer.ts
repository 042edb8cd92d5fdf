import type { Installer } from '../report/vocabulary.js';

/** In order: kOps clusters run EKS images and kubeadm's libraries, but no other tool runs kOps's programs. */
const SIGNS: [Installer, RegExp][] = [
  ['kops', /\bkops(?![a-z])(?!-triage)|\b(?:nodeup|protokube|etcd-manager|dns-controller)\b|\.k8s\.local\b/i],
  ['kubeadm', /\bkubeadm\b/i],
  ['eks', /(?<![a-z])eks(?:ctl)?(?![a-z])|\baws-auth\b|\bNodeCreationFailure\b/i],
];

/** The tool that built the cluster, where the text shows one. */
export function installerOf(text: string): Installer | null {
  return SIGNS.find(([, sign]) => sign.test(text))?.[0] ?? null;
}
