import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseEntries
} from "./chunk-ATNUXM5S.js";
import {
  MAX_TEXT_BYTES,
  decodeText,
  tooLarge
} from "./chunk-R4WYSUOB.js";
import {
  InputError,
  __toESM,
  fileProblem,
  require_node_fs
} from "./chunk-4KZOTLKT.js";

// src/catalog/files.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { join } from "node:path";
var CATALOG_FILE = /\.(ya?ml|json|jsonl|ndjson)(\.gz)?$/i;
function readEntries(paths) {
  const parsed = paths.flatMap(filesAt).map(readFile);
  return { entries: parsed.flatMap(({ entries }) => entries), problems: parsed.flatMap(({ problems }) => problems) };
}
function filesAt(path) {
  try {
    if (!(0, import_node_fs.statSync)(path).isDirectory()) return [path];
  } catch (error) {
    throw fileProblem(path, error);
  }
  const names = (0, import_node_fs.readdirSync)(path, { recursive: true, encoding: "utf8" }).filter((name) => CATALOG_FILE.test(name));
  if (names.length === 0) throw new InputError(`${path}: this folder holds no .yaml, .json or .jsonl file`);
  return names.sort().map((name) => join(path, name));
}
function readFile(path) {
  let text;
  try {
    if ((0, import_node_fs.statSync)(path).size > MAX_TEXT_BYTES) throw tooLarge(path);
    text = decodeText((0, import_node_fs.readFileSync)(path), path);
  } catch (error) {
    return { entries: [], problems: [(error instanceof InputError ? error : fileProblem(path, error)).message] };
  }
  return parseEntries(text, path);
}

export {
  readEntries
};
