import type { Installer } from '../report/vocabulary.js';

const SIGNS: Record<Installer, RegExp> = {
  kops: /\bkops(?![a-z])(?!-triage)|\b(?:nodeup|protokube|etcd-manager|dns-controller)\b|\.k8s\.local\b/gi,
  kubeadm: /\bkubeadm\b/gi,
  eks: /(?<![a-z])eks(?:ctl)?(?![a-z])|\baws-auth\b|\bNodeCreationFailure\b|\bmanaged ?node ?groups?\b/gi,
};

/** kOps comes first: its clusters run EKS images and kubeadm's libraries, but no other tool runs its programs. */
export function detectInstaller(text: string): Installer | null {
  return (['kops', 'kubeadm', 'eks'] as const).find((installer) => text.search(SIGNS[installer]) >= 0) ?? null;
}

/** How often the text points to each installer. */
export function installerSigns(text: string): Record<Installer, number> {
  const count = (installer: Installer): number => text.match(SIGNS[installer])?.length ?? 0;
  return { kops: count('kops'), kubeadm: count('kubeadm'), eks: count('eks') };
}
