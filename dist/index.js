import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  decodeText
} from "./chunk-R4WYSUOB.js";
import {
  Catalog,
  DEFAULT_CONFIG,
  InputError,
  catalogOf,
  diagnoseLog,
  loadCatalog,
  toReport
} from "./chunk-4KZOTLKT.js";

// src/index.ts
function loadCatalog2(paths = []) {
  return loadCatalog(paths);
}
async function analyzeLog(log, { catalog, name } = {}) {
  const chunks = typeof log === "string" || ArrayBuffer.isView(log) ? [log] : log;
  return toReport(await diagnoseLog(bytesOf(chunks), compiled(catalog), { name }), DEFAULT_CONFIG);
}
async function analyzeIssue(issue, { catalog, name = "the issue" } = {}) {
  const { diagnoseIssueFile } = await import("./issue-file-PENCZX5T.js");
  const text = typeof issue === "string" ? issue : decodeText(issue, name);
  return toReport(diagnoseIssueFile(text, name, compiled(catalog), DEFAULT_CONFIG), DEFAULT_CONFIG);
}
var builtin;
function compiled(catalog) {
  if (catalog === void 0) return builtin ??= catalogOf();
  if (catalog instanceof Catalog) return catalog;
  throw new TypeError("options.catalog must come from loadCatalog()");
}
async function* bytesOf(chunks) {
  for await (const chunk of chunks) yield typeof chunk === "string" ? Buffer.from(chunk) : chunk;
}
export {
  InputError,
  analyzeIssue,
  analyzeLog,
  loadCatalog2 as loadCatalog
};
