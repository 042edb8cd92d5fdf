import type { Conditions } from '../catalog/entry.js';
import { satisfies } from '../catalog/versions.js';
import { minorOf } from '../facts/version.js';

/** A change of the cluster's Kubernetes minor version. */
export interface Upgrade {
  from: string;
  to: string;
}

/** What a report shows besides its errors and its `Facts`. */
export interface Observations {
  /** The reporter's own text, in lower case. */
  text: string;
  /** Each pasted Cluster and InstanceGroup, or part of one, as parsed. */
  manifests: readonly unknown[];
  upgrade: Upgrade | null;
}

/** A condition is a claim about the report, so unlike a scope it holds only on evidence. */
export function holds(
  { manifestSets, shows, lacks, kubernetes, upgradeTo, skipsMinor }: Conditions,
  kubernetesVersion: string | null,
  observations?: Observations,
): boolean {
  const { text, manifests = [], upgrade = null } = observations ?? {};
  const isShown = (phrase: string): boolean => text?.includes(phrase.toLowerCase()) ?? false;
  const isSet = (setting: string): boolean => manifests.some((manifest) => sets(manifest, setting));
  const skips = upgrade !== null && minorOf(upgrade.to) - minorOf(upgrade.from) > 1;
  return [
    manifestSets?.some(isSet),
    shows?.some(isShown),
    lacks && text !== undefined && !lacks.some(isShown),
    kubernetes && kubernetesVersion !== null && satisfies(kubernetesVersion, kubernetes),
    upgradeTo && upgrade !== null && satisfies(upgrade.to, upgradeTo),
    skipsMinor && skips,
  ].every((result) => result !== false);
}

/** `spec.networking.cni` needs any value, `spec.topology.dns.type=Private` that one. A list stands for each of its items. */
function sets(manifest: unknown, setting: string): boolean {
  const [path = '', wanted] = setting.split('=');
  const values = path
    .split('.')
    .reduce((parents, key) => parents.flatMap((parent) => childOf(parent, key)), [manifest]);
  return values.some((value) => (wanted === undefined ? value !== null && value !== '' : String(value) === wanted));
}

function childOf(parent: unknown, key: string): unknown {
  return typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key) ? Reflect.get(parent, key) : [];
}
