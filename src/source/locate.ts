import { type Finding, isFailure, type SourceSite } from '../report/finding.js';
import type { Area, Cloud } from '../report/vocabulary.js';
import type { Site } from './go/sites.js';
import type { SourceIndex } from './index/build.js';
import { rankCandidates } from './message/candidates.js';
import { traceChain } from './message/chain.js';
import { firstOwnFrame } from './message/panic.js';
import { readPrintedError } from './message/printed-error.js';
import { areaOfPath } from './path-hints.js';

/** One version of a project's source. */
export interface Snapshot {
  /** The repository's own name, such as `kops`. */
  project: string;
  index: SourceIndex;
  urlOf(path: string, line: number): string;
}

const MAX_ALTERNATIVES = 4;

/** A cause or a symptom with the lines that printed it, and the area that they suggest where it has none. */
export function withSourceSites(finding: Finding, snapshot: Snapshot, cloud: Cloud | null): Finding {
  if (!isFailure(finding)) return finding;
  const sources = frameSources(finding, snapshot) ?? chainSources(finding, snapshot, cloud);
  const [innermost] = sources;
  return innermost ? { ...finding, sources, area: finding.area ?? agreedArea(innermost) } : finding;
}

function frameSources({ evidence }: Finding, snapshot: Snapshot): SourceSite[] | null {
  const frame = firstOwnFrame(evidence, snapshot.index, snapshot.project);
  return frame && [sourceSite(frame, snapshot)];
}

function chainSources(finding: Finding, snapshot: Snapshot, cloud: Cloud | null): SourceSite[] {
  const error = readPrintedError(finding);
  const chain = rankCandidates(traceChain(error, snapshot.index, cloud), { prefix: error.prefix, cloud });
  return chain.reverse().flatMap((sites) => {
    const [likeliest, ...alternatives] = sites.slice(0, 1 + MAX_ALTERNATIVES).map((site) => sourceSite(site, snapshot));
    if (!likeliest) return [];
    return alternatives.length > 0 ? { ...likeliest, alternatives } : likeliest;
  });
}

function sourceSite(site: Pick<Site, 'path' | 'line' | 'function'> & Partial<Site>, snapshot: Snapshot): SourceSite {
  const { path, line } = site;
  return {
    path,
    line,
    url: snapshot.urlOf(path, line),
    ...(site.function && { function: site.function }),
    ...(site.format && { message: site.format }),
  };
}

/** A wrong label costs more than none, so candidates that disagree suggest nothing. */
function agreedArea({ path, alternatives = [] }: SourceSite): Area | null {
  const area = areaOfPath(path);
  return alternatives.every((other) => areaOfPath(other.path) === area) ? area : null;
}
