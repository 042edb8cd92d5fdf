import { fitsType, type UnknownKey } from './faults.js';
import { ANY_ITEM, foldKey, type Path, type Schema } from './schema.js';

/** A place where the schema has a key of the unknown one's name, for a value like its own. */
export interface Home {
  path: Path;
  schema: Schema;
  /** The levels between the key and it. */
  distance: number;
}

/** The nearest first. Within the lists that `near` passes through, a home keeps its place: `spec.subnets[2].zone`. */
export function findHomes(fault: UnknownKey, root: Schema, near: Path = fault.path.slice(0, -1)): Home[] {
  const homes = keyIndex(root).get(foldKey(String(fault.path.at(-1)))) ?? [];
  return homes
    .filter(({ schema }) => suits(fault, schema))
    .map(({ path: general, schema }) => {
      const parting = general.findIndex(
        (step, index) => step !== (typeof near[index] === 'number' ? ANY_ITEM : near[index]),
      );
      const path = parting < 0 ? near.slice(0, general.length) : [...near.slice(0, parting), ...general.slice(parting)];
      return { path, schema, distance: distance(near, path.slice(0, -1)) };
    })
    .sort((a, b) => a.distance - b.distance);
}

export function nearestOf(homes: readonly Home[]): Home[] {
  return homes.filter(({ distance }) => distance === homes[0]?.distance);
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
export function suits({ found, children }: UnknownKey, schema: Schema): boolean {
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
