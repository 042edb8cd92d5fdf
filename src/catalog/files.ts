import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../report/input-error.js';
import { decodeText, MAX_TEXT_BYTES, tooLarge, fileProblem } from '../text/read-file.js';
import type { Entry } from './entry.js';
import { joinParsed, type ParsedEntries, parseEntries } from './parse.js';

const CATALOG_FILE = /\.(ya?ml|json|jsonl|ndjson)(\.gz)?$/i;

/** The entries in these files, and in the catalog files at any depth of these folders. */
export function readEntries(paths: readonly string[]): ParsedEntries {
  return joinParsed(paths.flatMap(filesAt).map(readFile));
}

/** Like `readEntries`, but throws an InputError for an invalid entry. */
export function loadEntries(paths: readonly string[]): Entry[] {
  const { entries, problems } = readEntries(paths);
  const [first, ...others] = problems;
  if (first === undefined) return entries;
  throw new InputError(others.length > 0 ? `${first} (and ${others.length} more; see \`catalog check\`)` : first);
}

function filesAt(path: string): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
  } catch (error) {
    throw fileProblem(path, error);
  }
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => CATALOG_FILE.test(name));
  if (names.length === 0) throw new InputError(`${path}: this folder holds no .yaml, .json or .jsonl file`);
  return names.sort().map((name) => join(path, name));
}

function readFile(path: string): ParsedEntries {
  let text: string;
  try {
    if (statSync(path).size > MAX_TEXT_BYTES) throw tooLarge(path);
    text = decodeText(readFileSync(path), path);
  } catch (error) {
    return { entries: [], problems: [(error instanceof InputError ? error : fileProblem(path, error)).message] };
  }
  return parseEntries(text, path);
}
