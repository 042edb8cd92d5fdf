import { standsForValue } from '../manifest/placeholders.js';
import { isObject } from '../text/typed-data.js';

/** The `spec` of a Cluster or an InstanceGroup, as far as it was pasted. */
export interface Spec {
  fields: Record<string, unknown>;
  /** The fields that were pasted as part of a Cluster in which nothing is marked as left out. */
  unabridged: readonly string[];
}

/** People trim a manifest without saying so. One that keeps these is hardly trimmed. */
const BULK = ['etcdClusters', 'subnets'];

/** `spec.networking.cni` needs any value, `spec.topology.dns.type=Private` that one. */
export function sets(spec: Spec, setting: string): boolean {
  const [path = '', wanted] = setting.split('=');
  return find(spec, path).some((value) => wanted === undefined || isWritten(value, wanted));
}

/** Not merely unseen: the path has another value, or the part that would hold it was pasted whole. */
export function omits(spec: Spec, setting: string): boolean {
  if (sets(spec, setting)) return false;
  const [path = ''] = setting.split('=');
  const values = find(spec, path);
  if (values.length > 0) return !values.some((value) => standsForValue(String(value)));
  const keys = path.split('.');
  const [, field = ''] = keys;
  if (!Object.hasOwn(spec.fields, field)) return BULK.every((key) => spec.unabridged.includes(key));
  const parents = find(spec, keys.slice(0, -1).join('.'));
  return spec.unabridged.includes(field) && parents.length > 0 && parents.every(isObject);
}

export function valuesOf(spec: Spec, path: string): string[] {
  return find(spec, path).filter((value) => typeof value === 'string');
}

function isWritten(value: unknown, wanted: string): boolean {
  return String(value).toLowerCase() === wanted.toLowerCase();
}

/** A list stands for each of its items. */
function find({ fields }: Spec, path: string): unknown[] {
  return path
    .split('.')
    .reduce<unknown[]>((parents, key) => parents.flatMap((parent) => childOf(parent, key)), [{ spec: fields }])
    .filter((value) => value !== null && value !== '');
}

function childOf(parent: unknown, key: string): unknown {
  return isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : [];
}
