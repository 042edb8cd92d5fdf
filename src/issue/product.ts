import { installerSigns } from '../facts/installer.js';
import type { Installer, Product } from '../report/vocabulary.js';
import type { Account } from './account.js';
import { joinLines } from './line.js';

/** Only someone who runs kOps has one of its commands, its manifest or its output to show. */
const KOPS_IN_USE =
  /\bkops (?:create|update|validate|delete|edit|upgrade|replace|rolling-update|reconcile|export|toolbox)\b|\bapiVersion: kops\b|\bnodeup\b|\bprotokube\b/i;
/** Installers and managed services that the catalog has no entries for. */
const OTHER_INSTALLER = /\b(?:k3s|rke2?|kubespray|kube-aws|minikube|microk8s|openshift|talos|gke|aks)\b/gi;
/** "like GKE does" or "migrating from EKS": a tool that is named, but not in use. */
const COMPARISON =
  /\b(?:like|as in|as on|similar to|unlike|from|such as|the way|compared (?:to|with)|instead of) (?:in |on )?(?:eks|gke|aks|kubeadm|kubespray|kube-aws)\b/gi;
/** "Not using kops here", "this is not a kOps cluster" */
const DISOWNS_KOPS = /\b(?:not|don't) (?:us(?:e|ing)|running|on|an?) kops(?: here| cluster| at all|[,.;])/i;
/** These also run on kOps, so they count only where nothing at all points to it. */
const EKS_COMPONENT = /\b(?:amazon-vpc-cni-k8s|ipamd|aws-node(?!-)|karpenter|bottlerocket)\b/i;

/** An issue is about kOps unless another tool is more in evidence. */
export function identifyProduct(
  account: Account,
  kopsVersion: string | null,
): { product: Product; installer: Installer | null } {
  const text = joinLines(account.lines);
  if (kopsVersion !== null || KOPS_IN_USE.test(text)) return { product: 'kops', installer: 'kops' };

  const named = text.replace(COMPARISON, '').replace(DISOWNS_KOPS, '');
  const signs = installerSigns(named);
  const kops = signs.kops + Number(account.usesKopsTemplate);
  const others = named.match(OTHER_INSTALLER)?.length ?? 0;
  if (Math.max(signs.eks, signs.kubeadm) > kops) {
    return { product: 'other', installer: signs.kubeadm >= signs.eks ? 'kubeadm' : 'eks' };
  }
  const isOther = others > kops || (kops === 0 && EKS_COMPONENT.test(text));
  return { product: isOther ? 'other' : 'kops', installer: isOther || kops === 0 ? null : 'kops' };
}
