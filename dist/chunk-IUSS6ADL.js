import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  require_dist
} from "./chunk-L3UC3SYL.js";
import {
  PLACEHOLDER,
  isCondition,
  isElision,
  withPlaceholders
} from "./chunk-CVQLU2OB.js";
import {
  messageOf
} from "./chunk-HPHFF3FT.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/manifest/manifest.ts
var import_yaml = __toESM(require_dist(), 1);
var MANIFEST_KINDS = ["Cluster", "InstanceGroup"];
var KOPS_API = /^kops(?:\.k8s\.io)?\/(v\w+)$/;
var TOO_DEEP = /^(?: *[-?] ){64}|(?:[[{][^[\]{}]{0,40}){64}|^ {200}/m;
var OTHER_KINDS = ["SSHCredential", "Keyset", "Host", PLACEHOLDER];
var ALIAS = /[-:,[] *\*\w/g;
var MAX_ALIASES = 100;
function parseManifests(rows) {
  const texts = rows.map(({ text }) => withPlaceholders(text));
  const hasPlaceholders = texts.some((text, index) => text !== rows[index]?.text);
  const lineCounter = new import_yaml.LineCounter();
  const lineAt = (offset = 0) => (rows[lineCounter.linePos(offset).line - 1] ?? rows.at(-1))?.number ?? 1;
  const unparsable = (reason, offset) => ({ line: lineAt(offset), reason, hasPlaceholders });
  const source = texts.join("\n");
  if (TOO_DEEP.test(source)) return unparsable("nested deeper than the limit of 64 levels");
  if ((source.match(ALIAS)?.length ?? 0) > MAX_ALIASES)
    return unparsable(`more aliases than the limit of ${MAX_ALIASES}`);
  const document = (0, import_yaml.parseDocument)(source, {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    merge: true,
    logLevel: "error"
  });
  const [error] = document.errors;
  if (error) return unparsable(error.message, error.pos[0]);
  const gaps = rows.filter(({ text }) => isElision(text) && !isCondition(text)).map(({ number }) => number);
  const conditions = rows.filter(({ text }) => isCondition(text)).map(({ number }) => number);
  const lineOf = (node) => lineAt(node.range?.[0]);
  const roots = (0, import_yaml.isSeq)(document.contents) ? document.contents.items : [document.contents];
  try {
    return roots.filter(import_yaml.isMap).flatMap((root) => {
      const value = root.toJS(document, { maxAliasCount: MAX_ALIASES });
      const identity = identify(value);
      return identity ? { ...identity, value, document, root, lineOf, gaps, conditions } : [];
    });
  } catch (error2) {
    return unparsable(messageOf(error2));
  }
}
function identify(value) {
  const kind = MANIFEST_KINDS.find((kind2) => kind2 === value.kind) ?? null;
  if (kind === null && (!value.spec || OTHER_KINDS.includes(value.kind))) return null;
  if (value.apiVersion === void 0)
    return kind === null && value.kind !== void 0 ? null : { kind, apiVersion: null };
  const apiVersion = typeof value.apiVersion === "string" && KOPS_API.exec(value.apiVersion)?.[1];
  return apiVersion ? { kind, apiVersion } : null;
}

export {
  MANIFEST_KINDS,
  parseManifests
};
