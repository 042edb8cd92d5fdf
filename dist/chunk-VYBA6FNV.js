import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/issue/output.ts
var LOG_PREFIXES = [
  /\b[IWEF]\d{4} \d\d:\d\d:\d\d/,
  // klog: W0910 09:40:51
  /\w\.go:\d{1,5}\] /,
  // the same with its start cut off: files.go:103]
  /\b[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d /,
  // syslog and journald: Dec  4 08:09:02
  /^\s{0,8}[\w.-]{2,40}\[\d{1,7}\]: /,
  // the same without its time: nodeup[834]:
  /^\[ {0,5}\d{1,7}\.\d{6}\] /,
  // a machine's console: [   12.466973]
  /^\W{0,4}\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d/,
  // 2021-03-24 23:04:35
  /^\s{0,8}Warning {1,20}[A-Z]\w{3,40} {1,40}\d{1,3}[smhd]/,
  // an event: Warning  Unhealthy  87m
  /\blevel"?[=:] ?"?(?:debug|info|warn|warning|error|fatal)\b/
  // logfmt and JSON
];
var PREFIX_REACH = 200;
var QUOTED_ONWARD = /(?<=\w \w{1,20}:? )`.*/;
var MARGIN = /^(?:[\s│╷╵`]|[-*+•] |\d{1,2}[.)] ){0,40}/;
var ERROR_OPENING = /^(?:\[(?:error|fatal|✖)|(?:error|fatal(?: error)?|panic|err)\s?:|(?:unexpected error|error|failed|unable to|cannot|can't|could not|couldn't)\b[^.:]{0,200}(?:\.\S[^.:]{0,200}){0,12}: ?\S)/i;
var WRAPPED_ERROR = /\S: \S.{0,300}\S: \S/;
var CONVERSATION = /(?:^|[ (])(?:I|I'm|I've|i|im|[Mm]y|[Ww]e|we're|[Oo]ur|[Tt]hanks|[Aa]nyone|seems|maybe|probably)[ ,]/;
var SOURCE_CODE = /\b(?:fmt\.(?:Errorf|[SF]?[Pp]rintf?)|errors\.(?:New|Wrapf?)|[kg]log\.(?:V\(\d+\)\.)?\w{4,8}|field\.[A-Z]\w{3,12})\(|^\W{0,40}echo ["']|\bgrep (?:-\w{1,4} )?["']/;
var YAML_FIELD = /^[\s`-]{0,40}[a-z][\w./-]{1,60}:(?: \S{1,200})?\s*$/;
var SIGN_OF_ERROR = /`|~~~|error|fail|panic|fatal|unable|cannot|denied|refused|invalid|not found/i;
var CODE_SPAN = /`([^`]{1,2000})`/g;
var MIN_QUOTATION = 8;
var QUOTATION = /(?<=^|[\s(:])"((?:[^"]|(?<=[ =])"[^"\s]{1,200}"){12,500})"(?!\w)/g;
function isLogRecord(text) {
  const start = text.slice(0, PREFIX_REACH).replace(QUOTED_ONWARD, "");
  return LOG_PREFIXES.some((prefix) => prefix.test(start));
}
function mayShowError(post) {
  return SIGN_OF_ERROR.test(post) || post.split("\n").some(isLogRecord);
}
function readsAsOutput({ text, pasted }) {
  if (isLogRecord(text)) return true;
  const start = asPrinted(text).slice(0, PREFIX_REACH * 4);
  const bare = pasted ? start : start.replace(CODE_SPAN, "");
  if (ERROR_OPENING.test(bare)) return pasted || !CONVERSATION.test(start.split(":")[0] ?? "");
  return (pasted || WRAPPED_ERROR.test(bare)) && !CONVERSATION.test(start);
}
function isProse(line) {
  return !line.pasted && !readsAsOutput(line);
}
function isYamlField({ text }) {
  return YAML_FIELD.test(text);
}
function isSourceCode(text) {
  return SOURCE_CODE.test(text);
}
function quotationsIn(sentence) {
  return [CODE_SPAN, QUOTATION].flatMap((pattern) => Array.from(sentence.matchAll(pattern), ([, text = ""]) => text)).filter(({ length }) => length >= MIN_QUOTATION);
}
function asPrinted(text) {
  const inner = text.replace(MARGIN, "").trimEnd();
  const hasStrayBacktick = inner.endsWith("`") && inner.split("`").length % 2 === 0;
  return hasStrayBacktick ? inner.slice(0, -1).trimEnd() : inner;
}

export {
  isLogRecord,
  mayShowError,
  readsAsOutput,
  isProse,
  isYamlField,
  isSourceCode,
  quotationsIn,
  asPrinted
};
