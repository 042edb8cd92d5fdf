import sort from 'semver/functions/sort.js';
import valid from 'semver/functions/valid.js';
import { branchOf, isOlder } from '../../catalog/versions.js';
import { placeAgainstFix } from '../../diagnose/bug-fix.js';
import type { ReleasedFix } from '../../report/report.js';
import { bisect } from '../../source/repository/choose-ref.js';

/** A merged pull request, or a commit that was pushed without one. */
export interface Merge {
  /** Null for a bare commit. */
  number: number | null;
  title: string;
  url: string;
  commit: string;
  /** The branch that it went into, where GitHub says. */
  branch: string | null;
}

export interface PullMention {
  number: number;
  title: string;
  body: string;
}

/** All of it concerns the repository being triaged: another's pull request never counts. */
export interface FixGateway {
  /** What closed the issue last. Null where a person did, with no merged pull request linked. */
  closer(issue: number): Promise<Merge | null>;
  /** The pull requests that name this one. */
  mentions(pull: number): Promise<PullMention[]>;
  /** Null where it is not merged. */
  merge(pull: number): Promise<Merge | null>;
  tags(): Promise<string[]>;
  holds(tag: string, commit: string): Promise<boolean>;
}

/** kOps patches three branches at most, but a backport is sometimes opened twice. */
const MAX_BACKPORTS = 6;
/** Each costs a call. With more, the change is too disputed to be called a fix. */
const MAX_REVERTS = 6;
/** `Automated cherry pick of #104: ...` or `Backport #104 to 1.28` */
const BACKPORT = /\b(?:cherry[- ]?pick|backport)/i;
/** `Revert "Automated cherry pick of #104"` */
const REVERT = /^\W{0,3}revert\b/i;
/** `docs: explain the state store` or `Fix typo in README`: no release behaves differently for it. */
const ONLY_DOCUMENTS = /^(?:\[?docs?[\]:(]|document\b)|\b(?:typos?|readme)\b/i;
/** `release-1.28` */
const RELEASE_BRANCH = /^release-v?(\d+\.\d+)$/;

/**
 * Follows an issue to what closed it, that to its backports, and each to the first tag that holds it. Null where a link
 * of that chain is missing, or the fix was reverted. `listTags` gives none where the repository's tags are not those of kOps.
 */
export async function traceFix(
  github: FixGateway,
  issue: number,
  kopsVersion: string | null,
  listTags: () => Promise<string[]>,
): Promise<ReleasedFix | null> {
  const fix = await github.closer(issue);
  if (!fix || ONLY_DOCUMENTS.test(fix.title)) return null;
  const tags = sort((await listTags()).filter((tag) => valid(tag)));
  if (tags.length === 0) return null;

  const mentions = fix.number === null ? [] : await github.mentions(fix.number);
  const reverted = await findRevertedMinors(github, fix, mentions);
  if (reverted === 'all') return null;

  const released = new Map<string, Merge>();
  for (const merge of [...(await findBackports(github, fix, mentions, kopsVersion)), fix]) {
    const tag = await findFirstTag(github, merge, tags);
    if (tag === null || reverted.includes(branchOf(tag))) continue;
    released.set(versionOfTag(tag), merge);
    // Later branches are no nearer to the reporter's.
    if (kopsVersion !== null) break;
  }
  const isTagged = (release: string): boolean => tags.some((tag) => versionOfTag(tag) === release);
  const placed = placeAgainstFix({ fixedIn: [...released.keys()], pullRequests: [] }, kopsVersion, isTagged);
  if (!placed || released.size === 0 || isOnAnotherBranch(fix, released, kopsVersion)) return null;

  const merges = [...new Set([fix, ...released.values()])];
  return {
    status: placed.status,
    releases: placed.releases,
    version: placed.version,
    changes: merges.map(({ number, commit, url }) => ({ name: number ? `#${number}` : commit.slice(0, 7), url })),
  };
}

/** A revert on a release branch undoes the fix there alone. One that never names the pull request is not seen. */
async function findRevertedMinors(github: FixGateway, fix: Merge, mentions: PullMention[]): Promise<string[] | 'all'> {
  const reverts = mentions.filter((pull) => isRevert(pull, fix));
  if (reverts.length > MAX_REVERTS) return 'all';
  const minors: string[] = [];
  for (const { number } of reverts) {
    const merge = await github.merge(number);
    if (!merge) continue;
    const minor = minorPatchedBy(merge);
    if (minor === undefined) return 'all';
    minors.push(minor);
  }
  return minors;
}

/** `Reverts kubernetes/kops#104`, but not `Cherry pick of #104: Revert "..."`, where the fix is itself a revert. */
function isRevert({ title, body }: PullMention, fix: Merge): boolean {
  const revertsFix = new RegExp(String.raw`\brevert(?:s|ing)?\b.{0,80}(?:#|/pull/)${fix.number ?? ''}\b`, 'i');
  return REVERT.test(title) || revertsFix.test(`${title}\n${body}`) || title.includes(`Revert "${fix.title}"`);
}

/** The merged backports to the reporter's branch and later ones, the nearest first. */
async function findBackports(
  github: FixGateway,
  fix: Merge,
  mentions: PullMention[],
  kopsVersion: string | null,
): Promise<Merge[]> {
  const candidates = mentions.filter((pull) => isBackport(pull, fix) && !isRevert(pull, fix));
  const backports: (Merge & { minor: string })[] = [];
  for (const { number } of candidates.slice(0, MAX_BACKPORTS)) {
    const merge = await github.merge(number);
    const minor = merge && minorPatchedBy(merge);
    if (minor && !(kopsVersion !== null && isOlder(minor, branchOf(kopsVersion)))) backports.push({ ...merge, minor });
  }
  return backports.sort((a, b) => (isOlder(a.minor, b.minor) ? -1 : 1));
}

/** One that was titled by hand keeps the original's title, or says what it is on the line that names the original. */
function isBackport({ title, body }: PullMention, fix: Merge): boolean {
  const namesFix = new RegExp(String.raw`(?:#|/pull/)${fix.number ?? ''}\b`);
  const saysSo = [title, ...body.split('\n')].some((line) => BACKPORT.test(line) && namesFix.test(line));
  return saysSo || (fix.title !== '' && title.includes(fix.title));
}

function minorPatchedBy({ branch }: Merge): string | undefined {
  return RELEASE_BRANCH.exec(branch ?? '')?.[1];
}

/** A fix made on a release branch says nothing about the branches after it. */
function isOnAnotherBranch(fix: Merge, released: Map<string, Merge>, kopsVersion: string | null): boolean {
  if (kopsVersion === null || minorPatchedBy(fix) === undefined) return false;
  return [...released.keys()].every((release) => isOlder(branchOf(release), branchOf(kopsVersion)));
}

/** By bisection: every release after one that holds a commit holds it too, but a release branch's stay on that branch. */
function findFirstTag(github: FixGateway, merge: Merge, allTags: string[]): Promise<string | null> {
  const minor = minorPatchedBy(merge);
  const tags = allTags.filter((tag) => minor === undefined || branchOf(tag) === minor);
  return bisect(tags, (tag) => github.holds(tag, merge.commit));
}

/** kOps's tags have had a `v` since 1.16. */
function versionOfTag(tag: string): string {
  return tag.replace(/^v/, '');
}
