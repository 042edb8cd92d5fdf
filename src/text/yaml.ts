import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from 'yaml';
import { InputError, messageOf } from '../report/input-error.js';
import { parseAsTyped } from './typed-data.js';

const MAX_YAML_CHARACTERS = 2 ** 20;
const MAX_ALIASES = 100;
const MAX_NESTING = 64;

interface YamlDocument {
  value: unknown;
  /** The line of the key or item at this path, or of its nearest parent that exists. */
  lineOf(path: readonly PropertyKey[]): number;
}

/** A file that holds one document. An empty file gives null. */
export function parseYaml(text: string, name: string): YamlDocument {
  const [first, second] = parseYamlDocuments(text, name);
  if (second) throw new InputError(`${name}:${second.lineOf([])}: a second YAML document, where one is expected`);
  return first ?? { value: null, lineOf: () => 1 };
}

/** The documents of a file, without the empty ones. */
export function parseYamlDocuments(text: string, name: string): YamlDocument[] {
  if (text.length > MAX_YAML_CHARACTERS) throw new InputError(`${name}: larger than the limit of 1 MiB for YAML`);
  if (nestsTooDeeply(text)) throw new InputError(`${name}: nested deeper than the limit of ${MAX_NESTING} levels`);
  return parseAsTyped(text, (clean) => {
    const lineCounter = new LineCounter();
    const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
    // The library's own check for repeated keys takes quadratic time.
    const documents = parseAllDocuments(clean, { lineCounter, prettyErrors: false, uniqueKeys: false, merge: true });
    return documents
      .map((document) => {
        const problem = firstProblem(document);
        if (problem) throw new InputError(`${name}:${lineAt(problem.offset)}: not valid YAML: ${problem.message}`);
        return {
          value: readValue(document, name),
          lineOf: (path: readonly PropertyKey[]) => lineAt(findOffset(document.contents, path)),
        };
      })
      .filter(({ value }) => value !== null);
  });
}

/** `- - - x` or `? ? ? x`, past the limit */
const DEEP_BLOCK = new RegExp(`^(?: *[-?] ){${MAX_NESTING}}`, 'm');

function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  for (const character of text) {
    if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth = Math.max(0, depth - 1);
    if (depth > MAX_NESTING) return true;
  }
  return DEEP_BLOCK.test(text);
}

interface YamlProblem {
  offset: number;
  message: string;
}

function firstProblem(document: Document): YamlProblem | null {
  const [error] = document.errors;
  let problem = error ? { offset: error.pos[0], message: error.message } : null;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value))
          problem ??= { offset: startOf(key), message: `the key "${String(key.value)}" is given twice` };
        seen.add(key.value);
      }
    },
  });
  return problem;
}

function readValue(document: Document, name: string): unknown {
  try {
    return document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    const message = messageOf(error);
    const cause = message.startsWith('Excessive alias') ? `aliases expand past the limit of ${MAX_ALIASES}` : message;
    throw new InputError(`${name}: not valid YAML: ${cause}`);
  }
}

function findOffset(root: unknown, path: readonly PropertyKey[]): number {
  let node = root;
  let offset = startOf(root);
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    node = pair ? pair.value : isSeq(node) && typeof step === 'number' ? node.items[step] : undefined;
    if (node === undefined) break;
    offset = startOf(pair ? pair.key : node);
  }
  return offset;
}

function startOf(node: unknown): number {
  return isNode(node) ? (node.range?.[0] ?? 0) : 0;
}
