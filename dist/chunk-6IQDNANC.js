import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  joinParsed,
  parseEntries
} from "./chunk-DXAZIEK7.js";
import {
  MAX_TEXT_BYTES,
  decodeText,
  fileProblem,
  tooLarge
} from "./chunk-CUDIN4AZ.js";
import {
  InputError
} from "./chunk-HPHFF3FT.js";

// src/catalog/files.ts
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
var CATALOG_FILE = /\.(ya?ml|json|jsonl|ndjson)(\.gz)?$/i;
function readEntries(paths) {
  return joinParsed(paths.flatMap(filesAt).map(readFile));
}
function loadEntries(paths) {
  const { entries, problems } = readEntries(paths);
  const [first, ...others] = problems;
  if (first === void 0) return entries;
  throw new InputError(others.length > 0 ? `${first} (and ${others.length} more; see \`catalog check\`)` : first);
}
function filesAt(path) {
  try {
    if (!statSync(path).isDirectory()) return [path];
  } catch (error) {
    throw fileProblem(path, error);
  }
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) => CATALOG_FILE.test(name));
  if (names.length === 0) throw new InputError(`${path}: this folder holds no .yaml, .json or .jsonl file`);
  return names.sort().map((name) => join(path, name));
}
function readFile(path) {
  let text;
  try {
    if (statSync(path).size > MAX_TEXT_BYTES) throw tooLarge(path);
    text = decodeText(readFileSync(path), path);
  } catch (error) {
    return { entries: [], problems: [(error instanceof InputError ? error : fileProblem(path, error)).message] };
  }
  return parseEntries(text, path);
}

export {
  readEntries,
  loadEntries
};
