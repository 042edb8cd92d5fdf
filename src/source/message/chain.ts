import type { Cloud } from '../../report/vocabulary.js';
import { isInFile, isNamedBy, type Site } from '../go/sites.js';
import type { SourceIndex } from '../index/build.js';
import { cloudOfPath, sharedCloud } from '../path-hints.js';
import { compileFor, findFormat, type FormatMatch, type StrictFormat, UNMISTAKABLE_CHARACTERS } from './format.js';
import type { PrintedError } from './printed-error.js';

/** One message in a record, with every site that prints it. */
interface ChainLink extends FormatMatch {
  format: StrictFormat;
  sites: Site[];
}

/** Less than this turns up by chance in the output of other programs. */
const DISTINCTIVE = { words: 3, characters: 20 };
/** Enough for a message that directly wraps, or is wrapped by, a distinctive one. */
const PLAUSIBLE = { words: 2, characters: 12 };
/** Real records come nowhere near; this bounds the work on a repository written to match everything. */
const MAX_FORMATS_TRIED = 500;
const MAX_CHAIN_LENGTH = 12;

/** Splits a wrapped error into its messages, outermost first, and gives the sites that print each. */
export function traceChain(error: PrintedError, index: SourceIndex, cloud: Cloud | null): Site[][] {
  const links = linksIn(error.text, index).sort(likeliestFirst(error));
  const chain: ChainLink[] = [];
  const next = () => links.find((link) => isBelievable(link, chain, error) && fitsInto(chain, link));
  for (let link = next(); link && chain.length < MAX_CHAIN_LENGTH; link = next()) chain.push(link);
  if (isFromAnotherProgram(chain, error, index)) return [];
  chain.sort((a, b) => a.start - b.start);
  const expected = cloud ?? chain.map(({ sites }) => sharedCloud(sites)).find(Boolean) ?? null;
  return chain.filter((link) => !isLookalike(link, expected, error)).map(({ sites }) => sites);
}

function linksIn(text: string, index: SourceIndex): ChainLink[] {
  const links = new Map<string, ChainLink>();
  let tried = 0;
  for (const site of index.sites) {
    const format = compileFor(text, site.format);
    if (!format) continue;
    if (++tried > MAX_FORMATS_TRIED) break;
    for (const match of findFormat(format, text)) {
      // Formats that explain the same text, such as `failed: %v` and `failed: %w`, are one link.
      const key = JSON.stringify([match.runs, format.characters]);
      const link = links.get(key) ?? { ...match, format, sites: [] };
      link.sites.push(site);
      links.set(key, link);
    }
  }
  return [...links.values()];
}

function likeliestFirst(error: PrintedError): (a: ChainLink, b: ChainLink) => number {
  const holdsCapture = (link: ChainLink) => {
    const message = error.text.slice(link.start, link.open ? undefined : link.end);
    return Number(error.captures.some((value) => message.includes(value)));
  };
  return (a, b) =>
    Number(isNamed(b, error)) - Number(isNamed(a, error)) ||
    holdsCapture(b) - holdsCapture(a) ||
    b.format.characters - a.format.characters;
}

function isNamed({ sites }: ChainLink, { prefix }: PrintedError): boolean {
  return prefix !== null && sites.some((site) => isNamedBy(site, prefix));
}

function isBelievable(link: ChainLink, chain: readonly ChainLink[], error: PrintedError): boolean {
  if (reaches(link.format, DISTINCTIVE) || isNamed(link, error)) return true;
  // A short message with no value in it, such as "access denied", more likely comes from a library.
  const hasHole = link.sites.some(({ format }) => format.includes('%'));
  const touches = (other: ChainLink) => directlyWraps(other, link) || directlyWraps(link, other);
  return hasHole && link.tight && reaches(link.format, PLAUSIBLE) && chain.some(touches);
}

function reaches(format: StrictFormat, least: typeof DISTINCTIVE): boolean {
  return format.words >= least.words && format.characters >= least.characters;
}

function directlyWraps(outer: ChainLink, inner: ChainLink): boolean {
  return outer.open && outer.end === inner.start && !inner.format.startsWithHole;
}

/** Of a list of errors only one is followed, and a message that is repeated counts once. */
function fitsInto(chain: readonly ChainLink[], link: ChainLink): boolean {
  return chain.every((other) => other.sites[0] !== link.sites[0] && (wraps(other, link) || wraps(link, other)));
}

/** The inner message lies within one hole of the outer. */
function wraps(outer: ChainLink, inner: ChainLink): boolean {
  return outer.runs.some(({ end }, position) => {
    const endOfHole = outer.runs[position + 1]?.start ?? (outer.open ? Infinity : end);
    return end <= inner.start && inner.end <= endOfHole;
  });
}

/** Google's API says `Invalid value for field`, and so does a line of kOps that runs only on OpenStack. */
function isLookalike(link: ChainLink, expected: Cloud | null, error: PrintedError): boolean {
  if (expected === null || link.format.characters >= UNMISTAKABLE_CHARACTERS || isNamed(link, error)) return false;
  return link.sites.every(({ path }) => (cloudOfPath(path) ?? expected) !== expected);
}

/** The kubelet and its like log through klog too, and share short phrases with kOps. */
function isFromAnotherProgram(chain: readonly ChainLink[], { prefix }: PrintedError, index: SourceIndex): boolean {
  if (!prefix || index.sites.some((site) => isNamedBy(site, prefix))) return false;
  if (chain.some(({ sites }) => sites.some((site) => isInFile(site, prefix)))) return false;
  return chain.reduce((sum, { format }) => sum + format.characters, 0) < UNMISTAKABLE_CHARACTERS;
}
