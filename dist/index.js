import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  loadEntries
} from "./chunk-6IQDNANC.js";
import {
  parseIssueFile
} from "./chunk-ZF5VCW5E.js";
import "./chunk-DXAZIEK7.js";
import "./chunk-TRL7H3AA.js";
import {
  bytesSource,
  pathsSource,
  streamSource
} from "./chunk-GHFQRS2I.js";
import {
  diagnoseIncident
} from "./chunk-UAW2Z6V3.js";
import "./chunk-IKRXFIRY.js";
import "./chunk-GSFXRQP5.js";
import {
  diagnoseIssue
} from "./chunk-T2YV2W5O.js";
import "./chunk-IUSS6ADL.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-VYBA6FNV.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-JF6W3Y5L.js";
import "./chunk-CVQLU2OB.js";
import {
  toReport
} from "./chunk-773TRMBG.js";
import "./chunk-QM4KJLLD.js";
import "./chunk-RL4GPGT5.js";
import "./chunk-XKYKV3G5.js";
import "./chunk-QZGRQ5JO.js";
import {
  Catalog,
  compileCatalog
} from "./chunk-6X3JBRAC.js";
import "./chunk-RD743SFB.js";
import {
  DEFAULT_CONFIG
} from "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-PV6UBUGC.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-NR5RSQ4D.js";
import "./chunk-IQOGXMDR.js";
import {
  decodeText
} from "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import {
  InputError
} from "./chunk-HPHFF3FT.js";
import "./chunk-F2OZ4THU.js";
import "./chunk-V4RWK56N.js";

// src/index.ts
function loadCatalog(paths = []) {
  return Promise.resolve().then(() => compileCatalog(loadEntries(paths)));
}
async function analyzeLog(log, { catalog, name = "the log" } = {}) {
  const isWhole = typeof log === "string" || ArrayBuffer.isView(log);
  const source = isWhole ? bytesSource(toBytes(log), name) : streamSource(asBytes(log), name);
  return toReport(await diagnoseIncident(source, compiled(catalog), { name }), DEFAULT_CONFIG);
}
async function analyzeRun(paths, { catalog, name } = {}) {
  return toReport(await diagnoseIncident(pathsSource([paths].flat()), compiled(catalog), { name }), DEFAULT_CONFIG);
}
async function analyzeIssue(issue, { catalog, name = "the issue" } = {}) {
  const text = typeof issue === "string" ? issue : decodeText(issue, name);
  return toReport(diagnoseIssue(parseIssueFile(text, name), compiled(catalog), DEFAULT_CONFIG), DEFAULT_CONFIG);
}
var builtin;
function compiled(catalog) {
  if (catalog === void 0) return builtin ??= compileCatalog();
  if (catalog instanceof Catalog) return catalog;
  throw new TypeError("options.catalog must come from loadCatalog()");
}
async function* asBytes(chunks) {
  for await (const chunk of chunks) yield toBytes(chunk);
}
function toBytes(chunk) {
  return typeof chunk === "string" ? Buffer.from(chunk) : chunk;
}
export {
  InputError,
  analyzeIssue,
  analyzeLog,
  analyzeRun,
  loadCatalog
};
