import { join, resolve } from 'node:path';

/** The path of a built bundle: in dist/, or in the folder that KOPS_TRIAGE_DIST names. */
export function bundlePath(name: string): string {
  return join(resolve(process.env.KOPS_TRIAGE_DIST ?? 'dist'), name);
}
