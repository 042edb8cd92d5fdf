import type { Account } from './account.js';
import type { Line } from './line.js';

/** Words with which people say that something went wrong. */
export const FAILURE =
  /\b(?:fail\w{0,4}|errors?|crash\w{0,7}|panic\w{0,4}|broken?|breaks|hang(?:s|ing)?|stuck|stalls?|tim(?:e|es|ed|ing)[ -]?outs?|unable|cannot|can't|unreachable|unhealthy|not ?ready|not found|container ?creating|regression|dies|\w{0,6}(?:not|n't|never|no longer|stopped) (?:\w{1,10} )?(?:work|pass|ready|becom|start|join|validat|boot|com(?:e|ing) up|runn|creat|updat|resolv|regist|respond|finish|complet)\w{0,5})\b/i;

/** "NotReady", "never join", "does not come up", "validation fails". */
const CLUSTER_IS_DOWN =
  /\b(?:not ?ready|crash ?loop|ContainerCreating|(?:not|never|fail\w{0,3} to|unable to) (?:\w{1,10} )?(?:join|validat|boot|com(?:e|es|ing) up|regist)|validat\w{1,3}(?: cluster)?`? (?:fail|never))|n'?t (?:join|validate|boot|come up)/i;
/** What a manifest shapes: "the nodes", "its load balancer", "`spec.api`", "coredns". */
const PART_OF_A_CLUSTER =
  /\b(?:nodes?|workers?|masters|master nodes?|control[- ]?planes?|pods?|instance ?groups?|igs?|instances|bastions?|load ?balancers?|[ne]lbs?|asgs?|subnets?|security ?groups?|volumes?|(?:cluster ?)?spec|add-?ons?|kubelet|containerd|etcd|(?:kube-)?api ?server|kube-proxy|(?:core|kube-)dns|cni|cilium|calico|karpenter|(?:auto)?scaler|[a-z]{2,20}-controller|rolling[- ]update)\b/i;

/** `--node-count=3`, in a command that was pasted with no fence */
const FLAG = /(?<!\w)--[\w-]{1,60}/g;

export function isClusterDown({ lines }: Account): boolean {
  return lines.some((line) => isTold(line) && CLUSTER_IS_DOWN.test(line.text));
}

/** True where the trouble is with a cluster, as against installing kOps, its flags or its state store. */
export function concernsCluster(account: Account): boolean {
  const isAbout = (line: Line): boolean =>
    isTold(line) && !line.pasted && PART_OF_A_CLUSTER.test(line.text.replace(FLAG, ''));
  return isClusterDown(account) || account.lines.some(isAbout);
}

function isTold({ section }: Line): boolean {
  return section !== 'expected' && section !== 'manifest';
}
