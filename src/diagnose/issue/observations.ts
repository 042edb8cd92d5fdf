import { canonicalVersion, minorOf, VERSION } from '../../facts/version.js';
import type { Account } from '../../issue/account.js';
import { type Line, joinLines } from '../../issue/line.js';
import { pastedManifests } from '../../manifest/pasted.js';
import type { Observations, Upgrade } from '../conditions.js';

/** `from 1.33.4 to 1.35.0`, `was 1.33, going to v1.35`, `1.28 -> 1.29` */
const TWO_VERSIONS = new RegExp(
  String.raw`(${VERSION})[\`,]{0,2} ?(?:(?:\w{1,10} ){0,2}to|now|[-=]{1,2}>|→) ?\`?v?(${VERSION})`,
  'gi',
);
/** `kops` or `k8s`, as the last program named before a version */
const LAST_PROGRAM = /.*\b(kops|kubernetes|k8s|kubectl|cilium|calico|containerd|terraform|go|istio)\b/i;
/** `1.28 to 1.31 are affected` is a range of releases; an upgrade has one of these words. */
const UPGRADING = /upgrad|updat|migrat|bump|going|moving|moved|\bwas\b|[-=]>|→/i;
/** `one minor at a time`, `step by step`, `via 1.34`: the versions between were not skipped. */
const STEPWISE = /\bat a time\b|\b(?:step|one) by (?:step|one)\b|\b(?:via|through) v?1\.\d|\bincremental/i;

export function observe({ lines }: Account): Observations {
  return {
    text: joinLines(lines).toLowerCase(),
    manifests: latestManifests(lines),
    upgrade: findUpgrade(lines),
  };
}

/** A Cluster in a later post replaces the earlier ones, since the reporter may have changed it meanwhile. */
function latestManifests(lines: readonly Line[]): unknown[] {
  const manifests = pastedManifests(lines.filter(({ section }) => section !== 'expected'));
  const latest = manifests.findLast(({ kind }) => kind === 'Cluster');
  return manifests.filter(({ kind, post }) => kind !== 'Cluster' || post === latest?.post).map(({ value }) => value);
}

/** An upgrade whose steps the report leaves in doubt counts as its last step alone. */
function findUpgrade(lines: readonly Line[]): Upgrade | null {
  const upgrades = lines.filter(({ pasted, section }) => !pasted && section !== 'expected').flatMap(upgradesIn);
  const to = upgrades.map((upgrade) => upgrade.to).toSorted((a, b) => minorOf(b) - minorOf(a))[0];
  if (to === undefined) return null;
  const previous = `1.${minorOf(to) - 1}`;
  const text = joinLines(lines.filter(({ pasted }) => !pasted));
  const from = upgrades.find((upgrade) => upgrade.to === to)?.from ?? previous;
  const passedThrough = minorOf(from) < minorOf(previous) && (STEPWISE.test(text) || text.includes(previous));
  return { from: passedThrough ? previous : from, to };
}

/** kOps's own versions look the same, so the line or its heading must say that these are the cluster's. */
function upgradesIn({ text, section }: Line): Upgrade[] {
  if (!UPGRADING.test(text)) return [];
  return Array.from(text.matchAll(TWO_VERSIONS)).flatMap(({ 1: from = '', 2: to = '', index }) => {
    const program = LAST_PROGRAM.exec(text.slice(Math.max(0, index - 80), index))?.[1]?.toLowerCase();
    const isTheClusters = program ? ['kubernetes', 'k8s'].includes(program) : section === 'kubernetes-version';
    const upgrade = { from: canonicalVersion(from), to: canonicalVersion(to) };
    return isTheClusters && minorOf(upgrade.to) > minorOf(upgrade.from) ? [upgrade] : [];
  });
}
