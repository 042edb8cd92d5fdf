import { clusterVersions } from '../../facts/kubernetes-version.js';
import { minorOf } from '../../facts/version.js';
import type { Account } from '../../issue/account.js';
import { joinLines } from '../../issue/line.js';
import { MAX_CHARACTERS, MAX_LINES } from '../../issue/posts.js';
import type { Note } from '../../report/note.js';
import type { Facts } from '../../report/report.js';
import type { LinkedLog } from './linked.js';

/** A bare answer is often kubectl's version, so only the server, the manifest or the flag can bring this note. */
export function versionSkewNotes(account: Account, { kopsVersion, kubernetesVersion }: Facts): Note[] {
  if (kopsVersion === null || kubernetesVersion === null) return [];
  const isNewer = minorOf(kubernetesVersion) > minorOf(kopsVersion);
  const isTheClusters = isNewer && clusterVersions(joinLines(account.lines)).includes(kubernetesVersion);
  return isTheClusters ? [{ type: 'kubernetes-newer-than-kops', kubernetesVersion, kopsVersion }] : [];
}

export function limitNotes({ cut }: Account, logs: readonly LinkedLog[]): Note[] {
  const linked = logs.flatMap(({ diagnosis }) => diagnosis.notes.filter(({ type }) => type === 'partial'));
  if (!cut) return linked;
  const limits = `${MAX_CHARACTERS.toLocaleString('en-US')} characters or ${MAX_LINES.toLocaleString('en-US')} lines`;
  return [{ type: 'partial', reason: `the reporter's posts are longer than ${limits}` }, ...linked];
}
