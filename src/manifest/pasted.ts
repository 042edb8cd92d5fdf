import { type Manifest, parseManifests, type YamlLine } from './manifest.js';
import { isElision } from './placeholders.js';

/** A line of one of the reporter's posts. */
interface PostRow extends YamlLine {
  post: number;
}

export interface PastedManifest extends Manifest {
  post: number;
  rows: readonly YamlLine[];
}

/** `apiVersion: ...`, `kind: ...`, `metadata:` or `spec:`, maybe after the backtick that opens a code span */
const OPENING = /^(\s*)`?(?:(?:apiVersion|kind): +\S+|(?:metadata|spec):)\s*(?:#.*)?$/;
/** `kubelet:` or `minSize: 1`, but not `Note: this fails` */
const KEY = /^([a-z]\w*):(?: +\S+)?\s*(?:#.*)?$/;
/** A line whose value follows below it */
const PARENT = /^\s*(?:- )?[\w.-]+: *[|>]?[+-]?$/;
/** More than any cluster has, and it bounds the time that a post can take. */
const MAX_MANIFESTS = 200;

/** The Clusters, InstanceGroups and lone `spec:` fragments among the lines, fenced or not, in order. */
export function pastedManifests(lines: readonly PostRow[]): PastedManifest[] {
  return blocksIn(lines)
    .slice(0, MAX_MANIFESTS)
    .flatMap((rows) => {
      const parsed = parseManifests(rows);
      return Array.isArray(parsed) ? parsed.map((manifest) => ({ ...manifest, post: rows[0]?.post ?? 0, rows })) : [];
    });
}

export function nameOf({ document }: PastedManifest): unknown {
  return document.getIn(['metadata', 'name']);
}

interface PastedBlock {
  indent: number;
  keys: Set<string>;
  rows: PostRow[];
}

/** Each run of lines that makes one YAML document, moved to the margin. */
function blocksIn(lines: readonly PostRow[]): PostRow[][] {
  const blocks: PostRow[][] = [];
  let block: PastedBlock | null = null;
  for (const [index, line] of lines.entries()) {
    if (block && !continues(block, line)) block = null;
    if (!block) {
      const indent = OPENING.exec(line.text)?.[1]?.length;
      if (indent === undefined || isNestedIn(lines[index - 1], line)) continue;
      block = { indent, keys: new Set(), rows: [] };
      blocks.push(block.rows);
    }
    const text = line.text.slice(Math.min(block.indent, indentOf(line))).replace(/^`|`$/g, '');
    block.keys.add(KEY.exec(text)?.[1] ?? '');
    block.rows.push({ ...line, text });
  }
  return blocks;
}

function continues({ indent, keys, rows }: PastedBlock, line: PostRow): boolean {
  if (line.post !== rows[0]?.post) return false;
  const text = line.text.trim();
  if (indentOf(line) > indent || text.startsWith('#') || isElision(text)) return true;
  const key = KEY.exec(text)?.[1];
  // kOps writes `spec` last, so what opens a document after it opens the next.
  const opensNext = keys.has('spec') && (key === 'apiVersion' || (key === 'kind' && !keys.has('apiVersion')));
  return indentOf(line) === indent && key !== undefined && !keys.has(key) && !opensNext;
}

/** The `spec:` of a pod's template, say. A sentence that ends in a colon is no parent. */
function isNestedIn(previous: PostRow | undefined, line: PostRow): boolean {
  return previous?.number === line.number - 1 && indentOf(previous) < indentOf(line) && PARENT.test(previous.text);
}

function indentOf({ text }: YamlLine): number {
  return text.length - text.trimStart().length;
}
