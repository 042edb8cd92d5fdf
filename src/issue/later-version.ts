import { isOlder } from '../catalog/versions.js';
import { printedKopsVersions } from '../facts/kops-version.js';
import { type Owner, type StatedVersion, statedVersions } from '../facts/stated-version.js';
import { canonicalVersion, VERSION, versionsMatching } from '../facts/version.js';
import type { Account } from './account.js';
import { joinLines, type Line } from './line.js';
import { isProse } from './output.js';
import { findUpdates, isSetback, type Update } from './progress.js';
import { isToldAsFact, sentenceAt } from './sentence.js';
import { FAILURE } from './trouble.js';

const MAX_SENTENCE = 2000;
/** "upgraded to kops 1.25.3", "same with 1.25.3", "I run k8s v1.30", but not "the fix is in kops 1.25.3" */
const IN_USE = new RegExp(
  String.raw`\b(?:(?:upgrad|updat|mov|switch|bump)(?:ed|ing)(?: \w{1,10})?(?: from \S{1,20})? to|tried|tested|installed|with|on|us(?:e|ing)|run(?:ning)?|meant|it(?:'s| is)|(?:version|kops|kubernetes|k8s) is(?: now| actually)?|(?:happens|present|persists) in)(?: (?:the|latest|kops|kubernetes|k8s|version)){0,4} \W?v?(${VERSION})`,
  'gi',
);
/** "Correction: I run…", "I gave the wrong version" */
const CORRECTION =
  /\b(?:correction|wrong (?:\w{1,10} )?version|I meant|my (?:bad|mistake)|typo|(?:am|'m|are|is|I|we) actually)\b|^\W{0,4}actually\b/im;
/** The end of "1.30.2, not 1.30.1" */
const DISOWNED = new RegExp(String.raw`\d\W{0,3} (?:and )?not v?(${VERSION})`);
/** "Same with 1.25.3", "also seen on", "it fails too" */
const LIKEWISE =
  /\bsame (?:with|on|in|here|after|behaviou?r)\b|\balso (?:seen|happens|fails|occurs)\b|\b(?:fails|happens|broken)\b.{0,40}\b(?:too|as well)\b/i;
/** "There it works", but not "it does not work" */
const WORKS = /(?<!(?:not|n't|never|longer|nothing|neither) )\b(?:works|worked|is fine)\b/i;
/** "I upgraded kops", "Upgraded, same error", with no number */
const UPGRADED =
  /\b(?:upgraded|updated) (?:kops|to the (?:latest|newest) (?:kops|release|version))(?=[,.]| and\b| but\b|$)|\bupgraded(?=[,.]| and\b| but\b| as\b)/i;
/** "I have" before it, or nothing, but not "the nodes were" */
const BY_THE_REPORTER = /(?:^\W{0,4}|\b(?:I|we)(?:'ve| have)? (?:just |now )?)$/i;
/** "1.25.3" or "kops v1.25.3", alone on a line, in answer to our question */
const BARE_ANSWER = new RegExp(String.raw`^\W{0,4}(?:kops )?v?(${VERSION})\W{0,4}$`, 'gim');
const NAMES_THE_CLUSTER = /\b(?:kubernetes|k8s|kubectl|kubelet)\b/i;

/** The version that the last such reply puts in place of a wrong one. */
export function correctedVersion({ lines }: Account, owner: Owner, reported: string): string | undefined {
  const corrections = repliesIn(lines).flatMap((reply) => {
    const text = joinLines(reply.filter(isProse));
    const disowned = DISOWNED.exec(text)?.[1];
    const isDisowned = disowned !== undefined && canonicalVersion(disowned) === reported;
    if (!isDisowned && (!CORRECTION.test(text) || WORKS.test(text))) return [];
    return usesIn(reply).filter((use) => use.affected && (use.owner === owner || (use.owner === null && isDisowned)));
  });
  return corrections.findLast(({ version }) => version !== reported)?.version;
}

/**
 * The newest kOps with which the reporter has met the trouble since the first post. Null where they have upgraded and
 * do not say to what.
 */
export function latestFailingKops({ lines }: Account, reported: string, kubernetes: string | null): string | null {
  const replies = repliesIn(lines);
  const updates = findUpdates(replies.flat());
  const postsThat = (holds: (update: Update) => boolean): Set<number> =>
    new Set(updates.filter(holds).map(({ post }) => post));
  const solvedIn = postsThat(({ says }) => says === 'solved');
  const movedOnIn = postsThat(({ says, clause }) => says === 'new' && /\bnow\b/i.test(clause));
  const showsTrouble = (line: Line): boolean => (isProse(line) ? LIKEWISE : FAILURE).test(line.text);
  const troubleUntil = Math.max(updates.findLast(isSetback)?.post ?? 0, lines.findLast(showsTrouble)?.post ?? 0);

  let [newest, isKnown] = [reported, true];
  for (const reply of replies) {
    const post = reply[0]?.post ?? 0;
    const prose = reply.filter(isProse);
    const text = joinLines(prose);
    const works = WORKS.test(text) || solvedIn.has(post);
    const failedSince = movedOnIn.has(post) || (post < troubleUntil && /\bupgraded\b/i.test(text));
    if ((post > troubleUntil && isKnown) || (works && !failedSince)) continue;
    // Kubernetes is never a minor ahead of kOps, so a higher number with no name is hardly the cluster's.
    const mayBeKops = !NAMES_THE_CLUSTER.test(text);
    const versions = usesIn(reply)
      .filter(({ affected }) => affected || failedSince)
      .filter(({ owner, version }) => owner === 'kops' || (owner === null && mayBeKops && version !== kubernetes))
      .map(({ version }) => version);
    const named: string[] = isKnown ? versions : [...versions, ...versionsMatching(BARE_ANSWER, joinLines(reply))];
    newest = named.reduce((a, b) => (isOlder(a, b) ? b : a), newest);
    if (named.length > 0) isKnown = true;
    else if (mayBeKops && prose.some(saysUpgraded)) isKnown = false;
  }
  return isKnown ? newest : null;
}

function repliesIn(lines: readonly Line[]): Line[][] {
  const replies: Line[][] = [];
  for (const line of lines)
    if (line.post > 0 && line.text.length <= MAX_SENTENCE) (replies[line.post] ??= []).push(line);
  return Object.values(replies);
}

/** The versions that the reporter shows or says that they have used. */
function usesIn(reply: readonly Line[]): StatedVersion[] {
  const printed = printedKopsVersions(joinLines(reply)).map((version): StatedVersion => ({
    version,
    owner: 'kops',
    affected: true,
    original: false,
    bare: false,
  }));
  return [...printed, ...reply.filter(isProse).flatMap(usesTold)];
}

function usesTold({ text }: Line): StatedVersion[] {
  const told = [...text.matchAll(IN_USE)].filter(({ index }) => isToldAsFact(sentenceAt(text, index)));
  const versions = new Set(told.map(([, written = '']) => canonicalVersion(written)));
  if (versions.size === 0) return [];
  return statedVersions(text).filter(({ version, original }) => versions.has(version) && !original);
}

function saysUpgraded({ text }: Line): boolean {
  const index = text.search(UPGRADED);
  if (index < 0) return false;
  const sentence = sentenceAt(text, index);
  return isToldAsFact(sentence) && BY_THE_REPORTER.test(sentence.before);
}
