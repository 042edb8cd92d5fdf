import { canonicalVersion, VERSION, versionsMatching } from './version.js';

/** `Server Version: v1.28.6`, the older `Server Version: version.Info{..., GitVersion:"v1.12.7"`, or either as JSON. */
const SERVER_VERSION = new RegExp(
  String.raw`\bServer ?Version"?:(?:\s{0,4}|[^}]{0,300}?GitVersion"?: ?"?)v(${VERSION})`,
  'gi',
);
/** `kubernetesVersion: 1.23.9`, or the same with the address of a custom build that ends in its version. */
const MANIFEST_FIELD = new RegExp(
  String.raw`\bkubernetesVersion"?[:=] {0,4}["']?(?:https?://\S{1,200}?/)?v?(${VERSION})`,
  'g',
);
/** `--kubernetes-version "1.13.1"` or `KUBERNETES_VERSION=v1.28.5`. */
const FLAG = new RegExp(
  String.raw`(?:--kubernetes-version|\b(?:KUBERNETES|K8S)_VERSION)[=: "']{1,4}(?:https?://\S{1,200}?/)?v?(${VERSION})`,
  'g',
);
/** `Using KubernetesVersion "1.14.6" from channel`, or `[init] Using Kubernetes version: v1.16.9`. */
const CHOSEN_VERSION = new RegExp(String.raw`\busing Kubernetes ?version[: "]{1,3}v?(${VERSION})`, 'gi');
/** A row of `kubectl get nodes`, or the `Kubelet Version: v1.27.4` of `kubectl describe node`. */
const NODE_VERSION = new RegExp(
  String.raw`(?:\b(?:Not)?Ready\S{0,20}[ \t]{1,40}(?:\S{1,40}[ \t]{1,40})?\d\w{1,8}|Kubelet Version:)[ \t]{1,40}v(${VERSION})`,
  'g',
);
/** At `-v 10` kOps prints its channel, in which these keys surround a `kubernetesVersion` that is only advice. */
const CHANNEL_KEY = /\b(?:range|recommendedVersion|requiredVersion):/;
const CHANNEL_KEY_REACH = 80;

/** The versions that the cluster runs or is set to run, from the most telling source. Never kubectl's own. */
export function clusterVersions(text: string): string[] {
  const served = versionsMatching(SERVER_VERSION, text);
  if (served.length > 0) return served;
  const declared = manifestVersions(text);
  return declared.length > 0 ? declared : versionsMatching(FLAG, text);
}

/** The versions that other output shows in passing. */
export function impliedKubernetesVersions(text: string): string[] {
  return [...versionsMatching(CHOSEN_VERSION, text), ...versionsMatching(NODE_VERSION, text)];
}

function manifestVersions(text: string): string[] {
  return [...text.matchAll(MANIFEST_FIELD)]
    .filter(
      ({ index }) => !CHANNEL_KEY.test(text.slice(Math.max(index - CHANNEL_KEY_REACH, 0), index + CHANNEL_KEY_REACH)),
    )
    .map(([, written = '']) => canonicalVersion(written));
}
