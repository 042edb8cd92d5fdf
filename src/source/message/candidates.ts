import type { KlogPrefix } from '../../report/report.js';
import type { Cloud } from '../../report/vocabulary.js';
import { isInFile, isNamedBy, type Site } from '../go/sites.js';
import { cloudOfPath } from '../path-hints.js';

interface Hints {
  prefix: KlogPrefix | null;
  cloud: Cloud | null;
}

/** Folders that are everywhere, so that sharing one means nothing. */
const COMMONPLACE_FOLDERS = new Set(['pkg', 'cmd', 'internal']);

/**
 * Orders the sites of each link of a chain, likeliest first. Only a klog prefix rules sites out; the cloud and
 * nearness to the other links are guesses, so the rest stay as candidates.
 */
export function rankCandidates(chain: readonly Site[][], { prefix, cloud }: Hints): Site[][] {
  const narrowed = chain.map((sites, depth) => (depth === 0 && prefix ? narrowByPrefix(sites, prefix) : sites));
  return narrowed.map((sites) => {
    const neighbours = narrowed.filter((other) => other !== sites).flat();
    const scored = sites.map((site) => ({ site, cloud: cloudFit(site, cloud), nearness: nearness(site, neighbours) }));
    scored.sort((a, b) => b.cloud - a.cloud || b.nearness - a.nearness || byPosition(a.site, b.site));
    return scored.map(({ site }) => site);
  });
}

/** The line may have moved where the source is not exact; the file's name still holds. */
function narrowByPrefix(sites: Site[], prefix: KlogPrefix): Site[] {
  const named = sites.filter((site) => isNamedBy(site, prefix));
  const inFile = sites.filter((site) => site.logs && isInFile(site, prefix));
  return [named, inFile].find((some) => some.length > 0) ?? sites;
}

/** Code for the reporter's cloud, then code for every cloud, then code for another. */
function cloudFit({ path }: Site, cloud: Cloud | null): number {
  const served = cloudOfPath(path);
  if (cloud === null || served === null) return 0;
  return served === cloud ? 1 : -1;
}

/** The most names of folders and files that a site's path shares with that of a site of another link. */
function nearness({ path }: Site, neighbours: readonly Site[]): number {
  const names = path.split('/').filter((name) => !COMMONPLACE_FOLDERS.has(name));
  const sharedWith = (other: Site) => names.filter((name) => `/${other.path}/`.includes(`/${name}/`)).length;
  return Math.max(0, ...neighbours.map(sharedWith));
}

function byPosition(a: Site, b: Site): number {
  if (a.path === b.path) return a.line - b.line;
  return a.path < b.path ? -1 : 1;
}
