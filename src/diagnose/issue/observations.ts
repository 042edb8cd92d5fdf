import type { Account } from '../../issue/account.js';
import { type Line, joinLines } from '../../issue/line.js';
import { pastedManifests } from '../../manifest/pasted.js';
import type { Facts } from '../../report/report.js';
import type { Observations } from '../conditions.js';
import { findUpgrade } from './upgrade.js';

export function observe({ lines }: Account, facts: Facts): Observations {
  return {
    text: joinLines(lines).toLowerCase(),
    manifests: latestManifests(lines),
    upgrade: findUpgrade(lines, facts),
  };
}

/** A Cluster in a later post replaces the earlier ones, since the reporter may have changed it meanwhile. */
function latestManifests(lines: readonly Line[]): unknown[] {
  const manifests = pastedManifests(lines.filter(({ section }) => section !== 'expected'));
  const latest = manifests.findLast(({ kind }) => kind === 'Cluster');
  return manifests.filter(({ kind, post }) => kind !== 'Cluster' || post === latest?.post).map(({ value }) => value);
}
