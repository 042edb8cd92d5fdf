import { canonicalVersion, VERSION } from './version.js';

export type Owner = 'kops' | 'kubernetes' | 'other';

/** A version in a person's sentence. */
export interface StatedVersion {
  version: string;
  /** Whose version it is; null where the sentence does not say. */
  owner: Owner | null;
  /** False for a version that was left behind, that works, or that is only recommended. */
  affected: boolean;
  /** True for the version that once built the cluster, which any other version in the report has replaced. */
  original: boolean;
  /** True for a whole release that opens its sentence or follows a kops command, with no program named near it. */
  bare: boolean;
}

const REACH = 80;
const ANY_VERSION = new RegExp(VERSION, 'gi');
const WORD = /[a-z][a-z\d]*/g;
const SENTENCE_END = /[.!;] /;
const CLAUSE_END = /[,(]|\b(?:but|however|whereas|now)\b/;

/** The words that may stand between a name and its version, as in "kops latest version is v1.27". */
const LINKS = new Set(
  'version versions ver v x is was of from to latest current currently the my our and or at now running using both stable release binary cli exe installed linux darwin windows amd64 arm64 for used also runs still stays remains on are built compiled via brew homebrew alpha beta rc'.split(
    ' ',
  ),
);
const KUBERNETES = /^(?:kuber[a-z]{3,5}s|k8s?|kube|clusters?|server|apiserver|kubelet|eks|aks|gke)$/;
/** Programs whose versions also start with 1, and which are listed beside those that were asked for. */
const OTHER_PROGRAM =
  /^(?:kubectl|client|gitversion|kustomize|go|golang|terraform|tf|docker|containerd|runc|calico|cilium|weave|flannel|cni|coredns|dns|etcd|helm|istio|kubeadm|minikube|eksctl|karpenter|nginx|protokube|nodeup|controller|manager|autoscaler|awscli|provider)$/;

/** `1.9 of kops`, `1.22 for kubectl` or `1.15 (client)`, but not the `kubernetes` of `1.9 kubernetes 1.8`. */
const OWNER_AFTER =
  /^[`*]{0,2} \(?(?:version |release )?(?:of |for )?([a-z\d]{3,10})\b(?! ?(?:version|(?:stays|remains) (?:at|on))?[ :v]{0,4}1\.)/;
/** The rest of a name such as `k8s-1.11-debian`, `k8s-1.12.yaml` or `1.12/linux`, or a unit. */
const NAME_GOES_ON = /^(?:-(?!eks|gke|git)[a-z]{4}|\.[a-z]{3,4}\b|\/[a-z]|%| ?(?:[gm]i?b|ms|seconds|hours)\b)/;
/** `kops update cluster (v1.27.2)` or "`kops get clusters` on 1.35.0", in which "cluster" is part of the command. */
const AFTER_KOPS_COMMAND = /\bkops [a-z-]{3,14} clusters?(?:`? \(|` on )(?:version )?v?$/;
/** Homebrew's `kubernetes-cli 1.14.2`, or the `Kubernetes v1.5.2` of `kubectl --version`. */
const KUBECTL_PACKAGE = /\b(?:kubernetes[ -]cli|kubectl --version\W{1,4}kubernetes)\W{1,3}v?$/;
const INSIDE_PATH = /[a-z]\/\S*$/;
const MOVED_TO = '(?:upgraded|updated|moved|went|switched) (?:it )?to';
/** What follows the version that was left: "to 1.30", "-> 1.30" or "and then moved to 1.30" */
const UPGRADE_ARROW = new RegExp(
  String.raw`^[\`*]{0,2},? ?(?:to|-{1,2}>|=>|→|(?:(?:and|then|but|we|i|have|just) ){1,3}${MOVED_TO}) ?(?:kops |k8s |kubernetes |version )?[\`*]{0,2}v?1\.\d`,
);
const WORKS = /\b(?:works|worked|working (?:fine|well)|(?:is|was|were) (?:fine|ok)(?! until)(?<!cluster is \w+))\b/;
const NEGATION = /\b(?:not|never|no longer|nothing|neither|stopped)\b|n't\b/;
const ELSEWHERE =
  /\b(?:previous(?:ly)?|fixed in|until|before|prior to|requires?|recommend\w*|updated by|last applied|(?:introduced|added|removed|deprecated|move[sd] to \S{1,40}) in|away from|unlike)\b/;
/** "going back to 1.5.1 fixed it" */
const WAY_OUT = /\b(?:downgrad\w{1,3}|revert\w{0,3}|back) to\b.*\b(?:(?:re)?solve[sd]|fixe[sd]|help(?:s|ed))\b/;
/** "was created with kops", or "built it on kops" where "today" or "later" follows. */
const BUILT = /\b(?:created|built|set up|provisioned)\b[^,.]{0,40}\b(?:with|on|using|by) (?:\w{1,10} ){0,2}v?$/;
const LONG_AGO = /\b(?:was|were|originally|initially|ago|today|now|later|since)\b/;
/** "was k8s 1.7.5, then upgraded to 1.8" */
const UPGRADED_SINCE = /\bupgraded (?:it )?to\b/;
/** "kops/k8s 1.21" or "kops and kubernetes are both 1.21", but not "I use kops and kubernetes 1.21". */
const BOTH_OWNERS =
  /\b(?:kops ?\/ ?(?:kubernetes|k8s)|(?:kubernetes|k8s) ?\/ ?kops|both kops and (?:kubernetes|k8s)|kops and (?:kubernetes|k8s)(?: versions?)? (?:are|both))(?: (?:versions?|are|both|at|on|to)){0,3}:? v?$/;
/** "kops 1.31.0 to deploy v1.31.4" */
const DEPLOYED_BY_KOPS = /\bkops\b.{0,20} to (?:deploy|create|install|build|run) (?:an? )?v?$/;
/** "with kubernetesVersion 1.32.0": the spec's field in a sentence. As YAML, it may be a channel's. */
const FIELD_IN_A_SENTENCE = /\bkubernetesversion`? (?:to |is |of )?`?v?$/;
/** "With 1.22.1 it fails": the name is left out because it was just given. */
const NAME_LEFT_OUT = new RegExp(String.raw`\b(?:with|using|on|in|now|${MOVED_TO}) (?:version )?[\`*]{0,2}v?$`);
/** "Version is 1.30.1", "Seen with v1.30.1", "Since 1.30.1" */
const OPENS_SENTENCE =
  /^\W{0,4}(?:(?:the |my |our )?version(?: is|:)?|(?:(?:seen|tested|happens) )?(?:with|on|in)|since|tried|using) `?v?$/;
/** "`kops update cluster --yes` with 1.30.1" */
const QUALIFIES_COMMAND = /`kops [^`]{1,80}` (?:\(|(?:on|with) )v?$/;
const WHOLE_RELEASE = /1\.\d+\.\d/;

export function statedVersions(line: string): StatedVersion[] {
  let superseded: Owner | null = null;
  return [...line.matchAll(ANY_VERSION)].flatMap(({ 0: written, index }) => {
    const end = index + written.length;
    const before =
      line
        .slice(Math.max(index - REACH, 0), index)
        .toLowerCase()
        .split(SENTENCE_END)
        .at(-1) ?? '';
    const after =
      line
        .slice(end, end + REACH)
        .toLowerCase()
        .split(SENTENCE_END)[0] ?? '';
    if (INSIDE_PATH.test(before) || NAME_GOES_ON.test(after)) return [];
    const owner = namedOwner(before, after) ?? (NAME_LEFT_OUT.test(before) ? superseded : null);
    const affected = isAffected(before, after);
    const original = (BUILT.test(before) && LONG_AGO.test(`${before} ${after}`)) || UPGRADED_SINCE.test(after);
    superseded = original || !affected ? owner : null;
    const opens =
      owner === null && (OPENS_SENTENCE.test(before) || QUALIFIES_COMMAND.test(before)) && WHOLE_RELEASE.test(written);
    const bare = opens && !namesProgram(line.slice(Math.max(index - REACH, 0), index)) && !/^ (?:of|as) /.test(after);
    const owners: (Owner | null)[] = BOTH_OWNERS.test(before) ? ['kops', 'kubernetes'] : [owner];
    return owners.map((each) => ({ version: canonicalVersion(written), owner: each, affected, original, bare }));
  });
}

function namedOwner(before: string, after: string): Owner | null {
  const ownerAfter = ownerCalled(OWNER_AFTER.exec(after)?.[1]);
  const isNamedAfter = after.startsWith(' (') || before.endsWith(', ');
  return isNamedAfter ? (ownerAfter ?? ownerBefore(before)) : (ownerBefore(before) ?? ownerAfter);
}

function ownerBefore(before: string): Owner | null {
  if (AFTER_KOPS_COMMAND.test(before)) return 'kops';
  if (DEPLOYED_BY_KOPS.test(before) || FIELD_IN_A_SENTENCE.test(before)) return 'kubernetes';
  const [word, previous] = (before.match(WORD) ?? [])
    .filter((each) => !LINKS.has(each) && !/^v\d/.test(each))
    .reverse();
  if (KUBECTL_PACKAGE.test(before)) return 'other';
  return word === 'client' && previous === 'kops' ? 'kops' : ownerCalled(word);
}

function ownerCalled(word = ''): Owner | null {
  if (word === 'kops') return 'kops';
  if (KUBERNETES.test(word)) return 'kubernetes';
  return OTHER_PROGRAM.test(word) ? 'other' : null;
}

/** True where the words name a program other than kOps. A cluster is none. */
export function namesProgram(text: string): boolean {
  const words = (text.toLowerCase().match(WORD) ?? []).filter((word) => !word.startsWith('cluster'));
  return words.map((word) => ownerCalled(word)).some((owner) => owner !== null && owner !== 'kops');
}

function isAffected(before: string, after: string): boolean {
  const lead = before.split(CLAUSE_END).at(-1) ?? '';
  const clause = `${lead} ${after.split(CLAUSE_END)[0]?.split(ANY_VERSION)[0] ?? ''}`;
  const works = (WORKS.test(clause) || WAY_OUT.test(clause)) && !NEGATION.test(clause);
  const wasLeft =
    UPGRADE_ARROW.test(after) || (/\b(?:was|were) on\b/.test(lead) && /^,? now (?:on )?v?1\./.test(after));
  return !works && !ELSEWHERE.test(lead) && !wasLeft;
}
