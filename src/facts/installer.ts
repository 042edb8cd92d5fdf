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

/** `--target=terraform`, `terraform apply`, `kubernetes.tf`, `Terraform output is in out/`, `we use Terraform` */
const TERRAFORM_IN_USE =
  /--target[ =]["']?terraform|\bterraform (?:apply|plan|output is in|target|will perform|has been successfully)\b|\bkubernetes\.tf\b|(?<!(?:not|n't|never) )\b(?:us(?:e|es|ing)|with|via|through) terraform\b/i;

/** Literals that mark the lines of a long log on which `showsTerraform` can hold. */
export const TERRAFORM_TRIGGERS = [
  '=terraform',
  'target terraform',
  'terraform apply',
  'terraform plan',
  'Terraform output is in',
  'Terraform will perform',
  'kubernetes.tf',
];

export function showsTerraform(text: string): boolean {
  return TERRAFORM_IN_USE.test(text);
}
