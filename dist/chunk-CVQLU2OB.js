import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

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

export {
  PLACEHOLDER,
  isElision,
  isCondition,
  withPlaceholders,
  standsForValue
};
