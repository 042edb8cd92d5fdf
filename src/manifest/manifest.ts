import { type Document, isMap, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { messageOf } from '../report/input-error.js';
import { isCondition, isElision, PLACEHOLDER, withPlaceholders } from './placeholders.js';

export const MANIFEST_KINDS = ['Cluster', 'InstanceGroup'] as const;
export type ManifestKind = (typeof MANIFEST_KINDS)[number];

/** A line of YAML, with its number in the file or the post. */
export interface YamlLine {
  text: string;
  number: number;
}

/** One Cluster or InstanceGroup, or a `spec:` that may be part of one. */
export interface Manifest {
  /** Null for a fragment that does not say, and where it is misspelt. */
  kind: ManifestKind | null;
  /** Such as `v1alpha2`. Null for a fragment, which may not be kOps' at all. */
  apiVersion: string | null;
  /** Plain data. A value that was redacted or is left to a template is the text `PLACEHOLDER`. */
  value: Record<string, unknown>;
  document: Document;
  root: Node;
  lineOf: (node: Node) => number;
  /** The lines where something was left out, or where a template puts something in. */
  gaps: number[];
  /** The lines where a template opens or ends a block. They put nothing in, so they are no gaps. */
  conditions: number[];
}

export interface Unparsable {
  line: number;
  reason: string;
  /** Whether a template or a redaction may be what broke it. */
  hasPlaceholders: boolean;
}

/** `kops.k8s.io/v1alpha2`, or the older `kops/v1alpha2` */
const KOPS_API = /^kops(?:\.k8s\.io)?\/(v\w+)$/;
/** `- - - x`, `[[[[` or 200 columns of indentation, which would overflow the parser's stack */
const TOO_DEEP = /^(?: *[-?] ){64}|(?:[[{][^[\]{}]{0,40}){64}|^ {200}/m;
const OTHER_KINDS: unknown[] = ['SSHCredential', 'Keyset', 'Host', PLACEHOLDER];
/** `key: *defaults` or `[*a, *b]`. Each costs a search of the document. */
const ALIAS = /[-:,[] *\*\w/g;
const MAX_ALIASES = 100;

/** The manifests of one YAML document: one, none where it is of another kind, or a list as `kops get -o json` prints. */
export function parseManifests(rows: readonly YamlLine[]): Manifest[] | Unparsable {
  const texts = rows.map(({ text }) => withPlaceholders(text));
  const hasPlaceholders = texts.some((text, index) => text !== rows[index]?.text);
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => (rows[lineCounter.linePos(offset).line - 1] ?? rows.at(-1))?.number ?? 1;
  const unparsable = (reason: string, offset?: number) => ({ line: lineAt(offset), reason, hasPlaceholders });

  const source = texts.join('\n');
  if (TOO_DEEP.test(source)) return unparsable('nested deeper than the limit of 64 levels');
  if ((source.match(ALIAS)?.length ?? 0) > MAX_ALIASES)
    return unparsable(`more aliases than the limit of ${MAX_ALIASES}`);
  // kOps lets a key be given twice, and so do the two branches of a template.
  const document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    merge: true,
    logLevel: 'error',
  });
  const [error] = document.errors;
  if (error) return unparsable(error.message, error.pos[0]);

  const gaps = rows.filter(({ text }) => isElision(text) && !isCondition(text)).map(({ number }) => number);
  const conditions = rows.filter(({ text }) => isCondition(text)).map(({ number }) => number);
  const lineOf = (node: Node): number => lineAt(node.range?.[0]);
  const roots: unknown[] = isSeq(document.contents) ? document.contents.items : [document.contents];
  try {
    return roots.filter(isMap).flatMap((root) => {
      const value = root.toJS(document, { maxAliasCount: MAX_ALIASES }) as Record<string, unknown>;
      const identity = identify(value);
      return identity ? { ...identity, value, document, root, lineOf, gaps, conditions } : [];
    });
  } catch (error) {
    return unparsable(messageOf(error));
  }
}

function identify(value: Record<string, unknown>): Pick<Manifest, 'kind' | 'apiVersion'> | null {
  const kind = MANIFEST_KINDS.find((kind) => kind === value.kind) ?? null;
  if (kind === null && (!value.spec || OTHER_KINDS.includes(value.kind))) return null;
  if (value.apiVersion === undefined)
    return kind === null && value.kind !== undefined ? null : { kind, apiVersion: null };
  const apiVersion = typeof value.apiVersion === 'string' && KOPS_API.exec(value.apiVersion)?.[1];
  return apiVersion ? { kind, apiVersion } : null;
}
