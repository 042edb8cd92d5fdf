import { isAlias, isCollection, isMap, isNode, isScalar, isSeq, type Scalar, type YAMLMap } from 'yaml';
import type { Manifest } from './manifest.js';
import { standsForValue } from './placeholders.js';
import { childOf, type Path, type Schema } from './schema.js';

/** A key that kOps does not know, or a value of a type that it cannot read. */
export type Mismatch = UnknownKey | WrongType;

export interface UnknownKey {
  type: 'unknown-key';
  path: Path;
  line: number;
  /** The type of its value, and the keys within that, which tell where it was meant to go. */
  found: ValueType;
  children: string[];
  /** The nearest key above it in its map that kOps knows, under which it may only lack its indentation. */
  keyAbove: string | null;
  /** Whether lines are missing between its parent and it, so that its true parent may be among them. */
  followsGap: boolean;
}

export interface WrongType {
  type: 'wrong-type';
  path: Path;
  line: number;
  expected: string;
  found: ValueType;
  /** The value as it was written, if it is a scalar. */
  source: string | null;
}

interface MapEntry {
  key: Scalar;
  value: unknown;
}

/** `unknown` for null, which kOps takes anywhere, and for a placeholder. */
type ValueType = 'object' | 'array' | 'string' | 'boolean' | 'integer' | 'number' | 'unknown';

/** kOps reads YAML 1.1, which has more booleans and numbers than 1.2: `no`, `On`, `1_000`. */
const OLD_BOOLEAN = /^(?:[yYnN]|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$/;
const OLD_INTEGER = /^[-+]?(?:\d+(?:_\d+)+|0b[01]+)$/;
/** `rootVolumeSize` or `root_volume_size`, but not `...` or `<key>` */
const IDENTIFIER = /^[A-Za-z][\w./ -]*$/;
/** `xxx` or `REDACTED`. Stricter than for values, since real keys hold `secret` and `remove`. */
const PLACEHOLDER_KEY = /PLACEHOLDER|^(?:x{2,}|redacted|removed|omitted|snip)$/i;

/** Where the manifest departs from the schema, in the order of its lines. */
export function findFaults(manifest: Manifest, schema: Schema): Mismatch[] {
  const { document, gaps, lineOf } = manifest;
  const resolved = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);
  const faults: Mismatch[] = [];

  /** With the entries that `<<: *defaults` brings in. */
  function entriesOf(map: YAMLMap, merging = new Set([map])): MapEntry[] {
    return map.items.flatMap(({ key, value }) => {
      if (!isScalar(key)) return [];
      if (key.source !== '<<') return { key, value: resolved(value) };
      const merged = (isSeq(value) ? value.items : [value]).map(resolved).filter(isMap);
      return merged.flatMap((other) => (merging.has(other) ? [] : entriesOf(other, merging.add(other))));
    });
  }

  function visit(node: unknown, schema: Schema, path: Path, line: number): void {
    const found = typeOf(node);
    if (schema.type !== undefined && !fitsType(found, schema.type)) {
      const source = isScalar(node) ? (node.source ?? null) : null;
      faults.push({ type: 'wrong-type', path, line, expected: schema.type, found, source });
    } else if (isSeq(node)) {
      for (const [index, item] of node.items.entries()) {
        if (isNode(item) && schema.items) visit(resolved(item), schema.items, [...path, index], lineOf(item));
      }
    } else if (isMap(node)) {
      let keyAbove: string | null = null;
      for (const entry of entriesOf(node)) {
        visitEntry({ ...entry, keyAbove }, schema, path, line);
        if (childOf(schema, String(entry.key.value))) keyAbove = String(entry.key.value);
      }
    }
  }

  function visitEntry(
    { key, value, keyAbove }: MapEntry & Pick<UnknownKey, 'keyAbove'>,
    parent: Schema,
    parentPath: Path,
    parentLine: number,
  ): void {
    const name = String(key.value);
    const [path, line, schema] = [[...parentPath, name], lineOf(key), childOf(parent, name)];
    // What has no schema of its own is not entered, which also ends a cycle of aliases.
    if (schema) {
      visit(value, schema, path, line);
      return;
    }
    if (!parent.properties || parent.additionalProperties === true) return;
    if (!isRealKey(name) || (parentPath.length === 0 && isAside(name, value))) return;
    const children = isMap(value) ? entriesOf(value).map((entry) => String(entry.key.value)) : [];
    const followsGap = gaps.some((gap) => gap > parentLine && gap < line);
    faults.push({ type: 'unknown-key', path, line, found: typeOf(value), children, keyAbove, followsGap });
  }

  visit(manifest.root, schema, [], 0);
  return faults.sort((a, b) => a.line - b.line);
}

export function isRealKey(name: string): boolean {
  return IDENTIFIER.test(name) && !PLACEHOLDER_KEY.test(name);
}

/** Beside `spec`, what Kubernetes adds and what only holds an anchor are ignored on purpose. */
function isAside(name: string, value: unknown): boolean {
  return (
    ['apiVersion', 'kind', 'metadata', 'status'].includes(name) || (isCollection(value) && value.anchor !== undefined)
  );
}

export function fitsType(found: ValueType, expected: string | undefined): boolean {
  if (expected === undefined) return found !== 'object' && found !== 'array';
  return found === 'unknown' || found === expected || (found === 'integer' && expected === 'number');
}

function typeOf(node: unknown): ValueType {
  if (isMap(node)) return 'object';
  if (isSeq(node)) return 'array';
  if (!isScalar(node) || node.value === null || node.tag?.startsWith('!')) return 'unknown';
  const { value, type } = node;
  if (typeof value === 'boolean') return 'boolean';
  if (typeof value === 'number') return Number.isInteger(value) ? 'integer' : 'number';
  if (typeof value !== 'string') return 'string';
  if (type === 'PLAIN' && OLD_BOOLEAN.test(value)) return 'boolean';
  if (type === 'PLAIN' && OLD_INTEGER.test(value)) return 'integer';
  return !value.includes('\n') && standsForValue(value) ? 'unknown' : 'string';
}
