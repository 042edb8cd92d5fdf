import { findSites, type Site } from '../go/sites.js';
import { byteMeter, type Limits } from '../limits.js';
import { MODULE_FILE, type SourceFile } from './files.js';

/** The messages of one Go source tree. */
export interface SourceIndex {
  /** From go.mod, where there is one. */
  module: string | null;
  /** Every Go file that is not vendored. */
  paths: string[];
  sites: Site[];
  /** False where a partial clone lacked some files. */
  complete: boolean;
}

/** `module k8s.io/kops`. */
const MODULE_DIRECTIVE = /^module[ \t]+"?([\w./~-]+)/m;
/** About what a site's numbers take in memory. */
const SITE_OVERHEAD_BYTES = 64;

/** Indexes files as they arrive, holding one at a time. */
export async function buildIndex(
  files: AsyncIterable<SourceFile>,
  limits: Limits,
  signal: AbortSignal,
): Promise<SourceIndex> {
  const countSource = byteMeter('the Go source', limits.sourceBytes);
  const countIndex = byteMeter('the index', limits.indexBytes);
  const index: SourceIndex = { module: null, paths: [], sites: [], complete: true };
  for await (const { path, text, absent } of files) {
    signal.throwIfAborted();
    if (absent) index.complete = false;
    countSource(text?.length ?? 0);
    if (path === MODULE_FILE) {
      index.module = MODULE_DIRECTIVE.exec(text ?? '')?.[1] ?? null;
      continue;
    }
    countIndex(path.length);
    index.paths.push(path);
    for (const site of findSites(path, text ?? '')) {
      countIndex(site.format.length + site.function.length + SITE_OVERHEAD_BYTES);
      index.sites.push({ ...site, format: detach(site.format), function: detach(site.function) });
    }
  }
  return index;
}

/** V8 keeps the whole text of a file alive for as long as any slice of it is. */
function detach(slice: string): string {
  return Buffer.from(slice).toString();
}
