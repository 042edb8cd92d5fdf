import { closestMatch } from 'leven';
import type { UnknownKey, WrongType } from './faults.js';
import { findHomes, type Home, nearestOf, suits } from './homes.js';
import { fullerKeys, similarKeys, wordsOf } from './likeness.js';
import type { ManifestKind } from './manifest.js';
import { ANY_ITEM, foldKey, formatPath, type Path, type Schema, schemaAt, type Schemas } from './schema.js';

/** What to do about an unknown key. */
export interface Mend {
  type: 'case' | 'renamed' | 'other-kind' | 'unwrapped' | 'moved' | 'spelling' | 'likeness';
  /** Completes "kOps ignores `spec.x`: ...". */
  text: string;
}

interface MendRequest {
  fault: UnknownKey;
  kind: ManifestKind;
  schemas: Schemas;
  key: string;
  parent: Path;
  siblings: string[];
}

/** kOps' errors and some of its docs use v1alpha3's names. These are the ones that are more than moved or recased. */
const V1ALPHA3_NAMES = new Map<string, string>([
  ['spec.api.publicName', 'spec.masterPublicName'],
  ['spec.api.access', 'spec.kubernetesApiAccess'],
  ['spec.api.additionalSANs', 'spec.additionalSans'],
  ['spec.controlPlaneKubelet', 'spec.masterKubelet'],
  ['spec.networking.isolateControlPlane', 'spec.isolateMasters'],
  ['spec.networking.topology', 'spec.topology'],
  ['spec.networking.subnets', 'spec.subnets'],
  ['spec.networking.networkCIDR', 'spec.networkCIDR'],
  ['spec.topology.controlPlane', 'spec.topology.masters'],
  ['spec.authentication.oidc', 'spec.kubeAPIServer.oidcIssuerURL'],
]);

/** A key with more homes than this, such as `enabled`, says nothing of where it was meant to go. */
const MAX_HOMES = 3;
/** Far from where it stands, `type` or `name` is more likely another key of the same name. */
const SHORT_KEY = 4;
const A_KIND: Record<ManifestKind, string> = { Cluster: 'the Cluster', InstanceGroup: 'an InstanceGroup' };

/** The surest first. What rests on a name alone is put as a question. */
const MENDERS: readonly ((context: MendRequest) => Mend | null)[] = [
  recased,
  renamed,
  flattened,
  inOtherKind,
  unwrapped,
  (context) => provenByChildren(context, 1),
  underKeyAbove,
  oneLevelOff,
  respelled,
  (context) => likened(context, fullerKeys),
  (context) => provenByChildren(context, Infinity),
  elsewhere,
  elsewhereInOtherKind,
  (context) => likened(context, similarKeys),
];

/** The likeliest mend that this release's own schemas offer. */
export function findMend(fault: UnknownKey, kind: ManifestKind, schemas: Schemas): Mend | null {
  const parent = fault.path.slice(0, -1);
  const siblings = keysOf(schemaAt(schemas[kind], parent));
  const context = { fault, kind, schemas, key: String(fault.path.at(-1)), parent, siblings };
  for (const mender of MENDERS) {
    const mend = mender(context);
    if (mend) return mend;
  }
  return null;
}

/** `kubeApiServer` or `kube_api_server` for `kubeAPIServer` */
function recased({ key, siblings }: MendRequest): Mend | null {
  const right = siblings.find((sibling) => foldKey(sibling) === foldKey(key));
  if (!right) return null;
  const lead = right.toLowerCase() === key.toLowerCase() ? 'keys are case-sensitive, and this one' : 'it';
  return { type: 'case', text: `${lead} is spelt \`${right}\`` };
}

function renamed({ fault, kind, schemas }: MendRequest): Mend | null {
  const right = V1ALPHA3_NAMES.get(formatPath(fault.path));
  if (!right || !schemaAt(schemas[kind], right.split('.'))) return null;
  return { type: 'renamed', text: `that is its name in v1alpha3; in this v1alpha2 manifest, use \`${right}\`` };
}

/** v1alpha3's `rootVolume: {size}` for `rootVolumeSize` */
function flattened({ fault, key, parent, siblings }: MendRequest): Mend | null {
  const rights = fault.children.flatMap((child) =>
    siblings.filter((sibling) => foldKey(sibling) === foldKey(key + child)),
  );
  if (rights.length === 0) return null;
  return {
    type: 'renamed',
    text: `in this v1alpha2 manifest, use ${listed(
      rights.map((right) => [...parent, right]),
      'and',
    )}`,
  };
}

function inOtherKind({ fault, kind, schemas }: MendRequest): Mend | null {
  const there = schemaAt(schemas[otherKind(kind)], fault.path);
  if (!there || !suits(fault, there)) return null;
  return { type: 'other-kind', text: `it belongs in ${A_KIND[otherKind(kind)]}, not in ${A_KIND[kind]}` };
}

/** `spec.cluster.clusterAutoscaler`: a level too many around keys that are right */
function unwrapped({ fault: { children }, key, parent, siblings }: MendRequest): Mend | null {
  const [first] = children;
  const isMisspelt = closest(key, siblings) !== undefined;
  if (first === undefined || isMisspelt || !children.every((child) => siblings.includes(child))) return null;
  const others = children.length > 1 ? ', and the keys beside it move up likewise' : '';
  return { type: 'unwrapped', text: `\`${first}\` belongs at \`${formatPath([...parent, first])}\`${others}` };
}

/** `version` that follows the block of `containerd` */
function underKeyAbove({ fault, kind, schemas, key, parent }: MendRequest): Mend | null {
  const home = findHomes(fault, schemas[kind]).find(
    ({ path, distance }) => distance === 1 && path.length > fault.path.length && path[parent.length] === fault.keyAbove,
  );
  return home ? belongsAt(key, [home]) : null;
}

/** `spec.maxPods` or `spec.cilium`: a telling name, whose few homes are all one level away */
function oneLevelOff({ fault, kind, schemas, key }: MendRequest): Mend | null {
  const homes = findHomes(fault, schemas[kind]);
  const isNear = (home: Home): boolean =>
    home.distance === 1 && isTellingName(key, home) && !isInStrangeList(fault, home);
  return homes.length > 0 && homes.length <= MAX_HOMES && homes.every(isNear) ? belongsAt(key, homes) : null;
}

/** `spec.hubble` with `enabled` in it: the keys within a block prove its home, at most `reach` levels away. */
function provenByChildren({ fault, kind, schemas, key }: MendRequest, reach: number): Mend | null {
  if (fault.children.length === 0) return null;
  const homes = nearestOf(
    findHomes(fault, schemas[kind]).filter(({ schema, distance }) => schema.properties && distance <= reach),
  );
  return homes.length > 0 && homes.length <= MAX_HOMES ? belongsAt(key, homes) : null;
}

/** The level just above, or else the only home of its name. */
function elsewhere({ fault, kind, schemas, key }: MendRequest): Mend | null {
  const homes = findHomes(fault, schemas[kind]);
  const isJustAbove = ({ distance, path }: Home): boolean => distance === 1 && path.length < fault.path.length;
  const isOnly = (home: Home): boolean =>
    homes.length === 1 && (home.distance === 1 || isTellingName(key, home)) && !isInStrangeList(fault, home);
  const home = homes.find(isJustAbove) ?? homes.find(isOnly);
  return home ? { type: 'moved', text: `did you mean \`${formatPath(home.path)}\`?` } : null;
}

function respelled({ key, siblings }: MendRequest): Mend | null {
  const right = closest(key, siblings);
  return right ? { type: 'spelling', text: `did you mean \`${right}\`?` } : null;
}

function likened({ fault, kind, schemas, parent }: MendRequest, findKeys: typeof similarKeys): Mend | null {
  const keys = findKeys(fault, schemaAt(schemas[kind], parent)).map((key) => [key]);
  return keys.length > 0
    ? { type: 'likeness', text: `there is no such key; did you mean ${listed(keys, 'or')}?` }
    : null;
}

function elsewhereInOtherKind({ fault, kind, schemas, key }: MendRequest): Mend | null {
  if (findHomes(fault, schemas[kind]).length > 0) return null;
  const [home, ...others] = findHomes(fault, schemas[otherKind(kind)], []);
  if (!home || others.length > 0 || !isTellingName(key, home) || home.path.includes(ANY_ITEM)) return null;
  return { type: 'other-kind', text: `did you mean \`${formatPath(home.path)}\`, in ${A_KIND[otherKind(kind)]}?` };
}

function belongsAt(key: string, homes: Home[]): Mend {
  const paths = homes.map(({ path }) => path);
  return { type: 'moved', text: `\`${key}\` belongs at ${listed(paths, 'or')}` };
}

/** Any part may have a `version` or be `enabled`. Several words, or the name of a block, mean one thing. */
function isTellingName(key: string, { schema }: Home): boolean {
  return wordsOf(key).length > 1 || schema.type === 'object';
}

/** A key of a list's item describes that item: outside `etcdClusters`, `volumeSize` is not about etcd. */
function isInStrangeList(fault: UnknownKey, { path }: Home): boolean {
  return path.includes(ANY_ITEM) && path[1] !== fault.path[1];
}

/** Whether lost indentation could have put the key here, though that may be too unsure to name its place. */
export function seemsMisplaced(fault: UnknownKey, schema: Schema): boolean {
  const nearest = nearestOf(findHomes(fault, schema));
  const reach = String(fault.path.at(-1)).length > SHORT_KEY ? Infinity : 1;
  return nearest.length <= MAX_HOMES && nearest.some(({ distance }) => distance <= reach);
}

/** Two slips in a long key, and one in a short one, which two would turn into any other. */
function closest(key: string, siblings: readonly string[]): string | undefined {
  const match = closestMatch(foldKey(key), siblings.map(foldKey), { maxDistance: key.length > SHORT_KEY ? 2 : 1 });
  const isSwap = (sibling: string): boolean =>
    key.length <= SHORT_KEY &&
    sorted(sibling) === sorted(key) &&
    Array.from(key).filter((letter, at) => letter !== sibling[at]).length === 2;
  return siblings.find((sibling) => (match === undefined ? isSwap(sibling) : foldKey(sibling) === match));
}

const sorted = (key: string): string => Array.from(key).sort().join('');
const keysOf = (schema: Schema | undefined): string[] => Object.keys(schema?.properties ?? {});
const otherKind = (kind: ManifestKind): ManifestKind => (kind === 'Cluster' ? 'InstanceGroup' : 'Cluster');
const listed = (paths: Path[], conjunction: string): string =>
  paths.map((path) => `\`${formatPath(path)}\``).join(` ${conjunction} `);

const TYPE_NAMES: Record<string, string> = {
  object: 'a map',
  array: 'a list',
  string: 'a string',
  boolean: 'a boolean',
  integer: 'a whole number',
  number: 'a number',
};
/** `"3"` or `"true"` */
const QUOTED_LITERAL: Record<string, RegExp> = {
  integer: /^-?\d+$/,
  number: /^-?[\d.]+$/,
  boolean: /^(?:true|false)$/i,
};

/** Completes "kOps cannot read `spec.x`: ...". It repeats a value only if that is a number or a boolean. */
export function typeMend({ path, expected, found, source }: WrongType): string {
  const mustBe = `it must be ${TYPE_NAMES[expected] ?? expected}`;
  if (source !== null && expected === 'string') return `${mustBe}, so put it in quotes: \`"${source}"\``;
  if (source !== null && QUOTED_LITERAL[expected]?.test(source)) return `${mustBe}, so take away the quotes`;
  if (expected === 'boolean') return 'it must be `true` or `false`';
  if (expected === 'integer' && source !== null) return `${mustBe}, in digits alone`;
  const instead = `${mustBe}, not ${TYPE_NAMES[found] ?? found}`;
  if (expected === 'array') return `${instead}; start each item with a dash`;
  if (expected === 'object' && found === 'array') return `${instead}; take away the dashes`;
  return formatPath(path) === 'spec.cloudProvider' ? `${instead}, such as \`aws\`; a map is v1alpha3's form` : instead;
}
