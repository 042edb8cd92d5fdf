import type { YamlLine } from './manifest.js';
import { isElision } from './placeholders.js';

/** One object of a file, as its author meant it. */
export interface FileDocument {
  rows: YamlLine[];
  badStart: BadStart | null;
}

/** Where an object starts unseen by kOps, which splits a file only at a bare `---`. */
export interface BadStart {
  line: number;
  message: string;
}

/** `---`, maybe with a comment */
const SEPARATOR = /^---\s*(?:#.*)?$/;
/** `apiVersion: ...`, `kind: ...` or `spec:`, at the margin */
const TOP_KEY = /^(apiVersion|kind|spec):(?: |$)/;
/** Neither blank nor a comment */
const CONTENT = /^\s*[^\s#]/;
const NO_SEPARATOR = 'kOps reads the manifest above and this one as one, and loses the first: put `---` between them';
const LOOSE_SEPARATOR = 'kOps ignores the manifest below: `---` must have nothing after it, not even a space';

export function splitDocuments(text: string): FileDocument[] {
  const documents: FileDocument[] = [{ rows: [], badStart: null }];
  const keys = new Set<string>();
  const start = (line: number, message: string | null): void => {
    // A template may print only one of the two, or the separator.
    const isSure = keys.size > 0 && !documents.at(-1)?.rows.some((row) => isElision(row.text));
    documents.push({ rows: [], badStart: message !== null && isSure ? { line, message } : null });
    keys.clear();
  };
  for (const [index, row] of text.split('\n').entries()) {
    const number = index + 1;
    if (SEPARATOR.test(row)) {
      start(number, row === '---' ? null : LOOSE_SEPARATOR);
      continue;
    }
    const key = TOP_KEY.exec(row)?.[1];
    if (key && key !== 'spec' && keys.has(key) && keys.has('spec')) start(number, NO_SEPARATOR);
    if (key) keys.add(key);
    documents.at(-1)?.rows.push({ text: row, number });
  }
  return documents.filter(({ rows }) => rows.some((row) => CONTENT.test(row.text)));
}
