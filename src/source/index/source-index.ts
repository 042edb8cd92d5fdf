import type { KlogPrefix } from '../../report/report.js';
import type { Site } from '../go/sites.js';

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

/** A klog prefix names a file without its folder. */
export function isInFile(site: Site, { file }: KlogPrefix): boolean {
  return site.path.endsWith(file) && (site.path.at(-file.length - 1) ?? '/') === '/';
}

export function isNamedBy(site: Site, prefix: KlogPrefix): boolean {
  return site.logs && site.line <= prefix.line && prefix.line <= site.lastLine && isInFile(site, prefix);
}
