import { closestMatch } from 'leven';
import { fitsType, type UnknownKey, type WrongType } from './faults.js';
import type { ManifestKind } from './manifest.js';
import { ANY_ITEM, foldKey, formatPath, type Path, type Schema, schemaAt, type Schemas } from './schema.js';

/** What to do about an unknown key. */
export interface Mend {
  type: 'case' | 'renamed' | 'other-kind' | 'unwrapped' | 'moved' | 'spelling';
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

/** The surest first: an exact name nearby beats a similar one, which beats an exact one far away. */
const MENDERS: readonly ((context: MendRequest) => Mend | null)[] = [
  recased,
  renamed,
  flattened,
  inOtherKind,
  unwrapped,
  (context) => moved(context, 1),
  respelled,
  (context) => (context.key.length > SHORT_KEY ? (moved(context, Infinity) ?? elsewhereInOtherKind(context)) : null),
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

/** The same key under another parent, at most `reach` levels up or down. The nearest homes count. */
function moved({ fault, kind, schemas, key, parent }: MendRequest, reach: number): Mend | null {
  const homes = findHomes(fault, schemas[kind], parent).map((path) => ({
    path,
    distance: distance(parent, path.slice(0, -1)),
  }));
  const least = Math.min(reach, ...homes.map(({ distance }) => distance));
  const nearest = homes.filter(({ distance }) => distance === least).map(({ path }) => path);
  if (nearest.length === 0 || nearest.length > MAX_HOMES) return null;
  return { type: 'moved', text: `\`${key}\` belongs at ${listed(nearest, 'or')}` };
}

function respelled({ key, siblings }: MendRequest): Mend | null {
  const right = closest(key, siblings);
  return right ? { type: 'spelling', text: `did you mean \`${right}\`?` } : null;
}

function elsewhereInOtherKind({ fault, kind, schemas }: MendRequest): Mend | null {
  const homes = findHomes(fault, schemas[otherKind(kind)], []);
  if (homes.length !== 1) return null;
  return { type: 'other-kind', text: `it belongs in ${A_KIND[otherKind(kind)]}, at ${listed(homes, 'or')}` };
}

/** Whether the key exists anywhere in the kind, with a value like this one. */
export function hasHome(fault: UnknownKey, schema: Schema): boolean {
  return findHomes(fault, schema, []).length > 0;
}

/** Within the lists that `near` passes through, a home keeps its place: `spec.subnets[2].zone`. */
function findHomes(fault: UnknownKey, root: Schema, near: Path): Path[] {
  const homes = keyIndex(root).get(foldKey(String(fault.path.at(-1)))) ?? [];
  return homes
    .filter(({ schema }) => suits(fault, schema))
    .map(({ path }) => {
      const parting = path.findIndex(
        (step, index) => step !== (typeof near[index] === 'number' ? ANY_ITEM : near[index]),
      );
      return parting < 0 ? near.slice(0, path.length) : [...near.slice(0, parting), ...path.slice(parting)];
    });
}

type KeyIndex = Map<string, { path: Path; schema: Schema }[]>;
const keyIndexes = new WeakMap<Schema, KeyIndex>();

/** Every place of every key, by its folded name. */
function keyIndex(root: Schema): KeyIndex {
  const known = keyIndexes.get(root);
  if (known) return known;
  const index: KeyIndex = new Map();
  const add = ({ items, properties = {} }: Schema, parent: Path): void => {
    if (items) add(items, [...parent, ANY_ITEM]);
    for (const [key, schema] of Object.entries(properties)) {
      const path = [...parent, key];
      index.set(foldKey(key), [...(index.get(foldKey(key)) ?? []), { path, schema }]);
      add(schema, path);
    }
  };
  add(root, []);
  keyIndexes.set(root, index);
  return index;
}

/** Whether the value would make sense under that schema: its type does, and so do at least half of its keys. */
function suits({ found, children }: UnknownKey, schema: Schema): boolean {
  const isScalar = (type = 'string'): boolean => type !== 'object' && type !== 'array';
  const known = children.filter((child) => !schema.properties || Object.hasOwn(schema.properties, child));
  return (
    (fitsType(found, schema.type) || (isScalar(found) && isScalar(schema.type))) && known.length * 2 >= children.length
  );
}

/** The levels up from one parent and down to the other. A list and its item are one level. */
function distance(from: Path, to: Path): number {
  const parting = from.findIndex((step, index) => step !== to[index]);
  const shared = parting < 0 ? from.length : parting;
  return [...from.slice(shared), ...to.slice(shared)].filter((step) => typeof step === 'string').length;
}

/** Two slips in a long key, and one in a short one, which two would turn into any other. */
function closest(key: string, siblings: readonly string[]): string | undefined {
  const match = closestMatch(foldKey(key), siblings.map(foldKey), { maxDistance: key.length > SHORT_KEY ? 2 : 1 });
  const isSwap = (sibling: string): boolean => key.length <= SHORT_KEY && sorted(sibling) === sorted(key);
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
