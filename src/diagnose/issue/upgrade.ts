import { clusterVersions } from '../../facts/kubernetes-version.js';
import { canonicalVersion, minorOf, VERSION } from '../../facts/version.js';
import { type Line, joinLines } from '../../issue/line.js';
import { isToldAsFact, sentenceAt } from '../../issue/sentence.js';
import type { Facts } from '../../report/report.js';
import type { Upgrade } from '../conditions.js';

/** `from 1.33.4 to 1.35.0`, `was 1.33, going to v1.35`, `1.28 -> 1.29` */
const TWO_VERSIONS = new RegExp(
  String.raw`(${VERSION})[\`,]{0,2} ?(?:(?:\w{1,10} ){0,2}to|now|[-=]{1,2}>|→) ?\`?v?(${VERSION})`,
  'gi',
);
/** "upgrading to Kubernetes 1.31": with no patch number, it is the minor version that is new. */
const TARGET_ALONE = /\bupgrad(?:ed?|ing) (?:to (?:kubernetes|k8s)|(?:kubernetes|k8s) to) v?1\.(\d\d)(?!\.?\d| from)/gi;
/** `kops` or `k8s`, as the last program named before a version */
const LAST_PROGRAM = /.*\b(kops|kubernetes|k8s|kubectl|cilium|calico|containerd|terraform|go|istio)\b/i;
/** `1.28 to 1.31 are affected` is a range of releases; an upgrade has one of these words. */
const UPGRADING = /upgrad|updat|migrat|bump|going|moving|moved|\bwas\b|[-=]>|→/i;
/** "I upgraded", "while upgrading", "after the upgrade", but not "the way to upgrade" or "our goal is an upgrade" */
const CARRIED_OUT =
  /\b(?:(?:upgrad|updat|migrat|bump|mov|chang)(?:ed|ing)|went|going|took|did|ran|was|tried|started|after|during|since)\b/i;
/** "last year", "on our other cluster", "went fine": not the upgrade that brought this trouble. */
const ANOTHER_OCCASION =
  /\b(?:last (?:year|month|time|spring|summer|autumn|fall|winter)|(?:weeks|months?|years?|while|long|time) ago|in 20\d\d|back in|previous(?:ly)?|originally|in the past|(?:an)?other clusters?|(?:went|was|worked|works|ran|been) (?:\w{1,10} )?(?:fine|well|ok|smooth\w{0,2})|(?:without|with no) (?:any |an? )?(?:trouble|problem|issue|error)s?)\b/i;
/** `one minor at a time`, `step by step`, `via 1.34`: the versions between were not skipped. */
const STEPWISE = /\bat a time\b|\b(?:step|one) by (?:step|one)\b|\b(?:via|through) v?1\.\d|\bincremental/i;
/** Where people leave out the verb, or give their steps as orders. */
const TERSE_SECTIONS: Line['section'][] = ['title', 'kubernetes-version', 'commands'];

/** The upgrade that brought the cluster to its present version. One whose steps are in doubt counts as its last alone. */
export function findUpgrade(lines: readonly Line[], facts: Facts): Upgrade | null {
  const told = lines.filter(({ pasted, section }) => !pasted && section !== 'expected');
  const upgrades = told.flatMap((line) => upgradesIn(line, facts));
  if (upgrades.length === 0) upgrades.push(...told.flatMap(arrivalsIn));
  const to = upgrades.map((upgrade) => upgrade.to).toSorted((a, b) => minorOf(b) - minorOf(a))[0];
  if (to === undefined || !fitsReport(minorOf(to), lines, facts)) return null;
  const previous = `1.${minorOf(to) - 1}`;
  const text = joinLines(lines.filter(({ pasted }) => !pasted));
  const from = upgrades.find((upgrade) => upgrade.to === to)?.from ?? previous;
  const passedThrough = minorOf(from) < minorOf(previous) && (STEPWISE.test(text) || text.includes(previous));
  return { from: passedThrough ? previous : from, to };
}

/** kOps's own versions look the same, so the line, its heading or the stated versions must tell them apart. */
function upgradesIn(line: Line, { kopsVersion, kubernetesVersion }: Facts): Upgrade[] {
  const { text, section } = line;
  if (!UPGRADING.test(text)) return [];
  return Array.from(text.matchAll(TWO_VERSIONS)).flatMap(({ 1: from = '', 2: to = '', index }) => {
    const program = LAST_PROGRAM.exec(text.slice(Math.max(0, index - 80), index))?.[1]?.toLowerCase();
    const upgrade = { from: canonicalVersion(from), to: canonicalVersion(to) };
    const isNotKops = kopsVersion !== null && !kopsVersion.startsWith(upgrade.to);
    const isTheClusters = program
      ? ['kubernetes', 'k8s'].includes(program)
      : section === 'kubernetes-version' || (upgrade.to === kubernetesVersion && isNotKops);
    if (!isTheClusters || minorOf(upgrade.to) <= minorOf(upgrade.from)) return [];
    return wasCarriedOut(line, index) ? [upgrade] : [];
  });
}

function arrivalsIn(line: Line): Upgrade[] {
  return Array.from(line.text.matchAll(TARGET_ALONE))
    .filter(({ 0: words, index }) => wasCarriedOut(line, index + words.lastIndexOf(' ')))
    .map(([, minor]) => ({ from: `1.${Number(minor) - 1}`, to: `1.${minor}` }));
}

/** Whether the upgrade that is named at `index` took place, and led to this trouble. */
function wasCarriedOut({ text, section }: Line, index: number): boolean {
  const sentence = sentenceAt(text, index);
  const isDone = isToldAsFact(sentence) && (TERSE_SECTIONS.includes(section) || CARRIED_OUT.test(sentence.before));
  return isDone && !ANOTHER_OCCASION.test(sentence.before + sentence.after);
}

/** Halfway through an upgrade the server still has the old version, and only the manifest or the answer has the new. */
function fitsReport(target: number, lines: readonly Line[], facts: Facts): boolean {
  const { kopsVersion, kubernetesVersion } = facts;
  if (kopsVersion !== null && minorOf(kopsVersion) < target) return false;
  if (kubernetesVersion === null || minorOf(kubernetesVersion) === target) return true;
  const stated = lines.flatMap((line) =>
    line.section === 'kubernetes-version' ? upgradesIn(line, facts).map(({ to }) => to) : clusterVersions(line.text),
  );
  return minorOf(kubernetesVersion) < target && stated.some((version) => minorOf(version) === target);
}
