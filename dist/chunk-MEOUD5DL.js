import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  require_dist
} from "./chunk-L3UC3SYL.js";
import {
  messageOf
} from "./chunk-HPHFF3FT.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/manifest/placeholders.ts
var PLACEHOLDER = "PLACEHOLDER";
var ACTION = /\{\{.{0,500}?\}\}(?!\})|\{[%#].{0,500}?[%#]\}|[%$]\{[^{}]{0,500}\}|<%.{0,500}?%>/g;
var ELISION = /^(?:[.…*]{2,}.*|…|[[({] ?[.…]+ ?[\])}]|<[^<>]*>|\([^()]*\)|[-[ ]{0,6}(?:x{3,}|snip(?:ped)?|redacted|removed|omitted|truncated|etc\.?)[-\] ]{0,6}|(?:PLACEHOLDER ?)+)$/i;
var ELIDING_COMMENT = /^# ?(?:\.\.\.|…|@)/;
var CONDITION = /^\s*(?:\{[{%]|%\{)[-~]? *(?:if|range|with|for|end(?:if|for)?)\b[^{}]*\}\}?\s*$/;
var ENTRY = /^(\s*(?:- +)*(?:[\w./"'-]{1,200}: +|- +))(\S.*)$/;
var REDACTED_VALUE = /^(?:\*(?![\w-]+\s*(?:#.*)?$)|\*(?:redacted|removed|hidden)|[<%@`█]|[[{] ?(?:[.…*]+|x{2,}|[\w ]{0,30}(?:redact|remov|omit|hidden|snip|mask|censor)[\w ]{0,30}) ?[\]}]|\[[\w -]+\][^\s,]|!+\W)/i;
var STANDS_IN = /PLACEHOLDER|xx|\bx\b|\.\.\.|…|\*\*|\?\?|redact|remov|omit|hidden|snip|mask|censor|secret|sanitiz|obfusc|^(?:my|your|some)\b|^[$(<#_~-]/i;
var CAPITALS = /^[A-Z][A-Z_ -]*$/;
function isElision(line) {
  const text = line.replaceAll(ACTION, PLACEHOLDER).trim();
  return ELISION.test(text) || ELIDING_COMMENT.test(text);
}
function isCondition(line) {
  return CONDITION.test(line);
}
function withPlaceholders(line) {
  if (isElision(line)) return "";
  const text = line.replaceAll(ACTION, PLACEHOLDER);
  const [, before, value = ""] = ENTRY.exec(text) ?? [];
  return before !== void 0 && !value.startsWith("<<:") && REDACTED_VALUE.test(value) ? before + PLACEHOLDER : text;
}
function standsForValue(text) {
  return STANDS_IN.test(text) || CAPITALS.test(text);
}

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
  isElision,
  standsForValue,
  MANIFEST_KINDS,
  parseManifests
};
