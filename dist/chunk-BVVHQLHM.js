import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  normalizeText
} from "./chunk-5WVLQGVI.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";

// src/text/typed-data.ts
var FENCED = /^(\s*)```\w*\n([^]*)```\s*$/;
var SMART_QUOTES = /([\u2018\u2019\u201c\u201d\u201e])/;
function parseAsTyped(text, parse) {
  try {
    return parse(withStraightQuotes(text));
  } catch (error) {
    if (!SMART_QUOTES.test(text)) throw error;
    return parse(withQuotesAsTyped(text));
  }
}
function parseJson(text, name) {
  try {
    return parseAsTyped(text, (json) => JSON.parse(json));
  } catch (error) {
    throw new InputError(`${name}: not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}`);
  }
}
function jsonOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function withStraightQuotes(text) {
  return unwrapped(normalizeText(text));
}
function withQuotesAsTyped(text) {
  const parts = text.split(SMART_QUOTES).map((part, index) => index % 2 === 0 ? normalizeText(part) : part);
  return unwrapped(parts.join(""));
}
function unwrapped(text) {
  return withoutQuoting(text).replace(FENCED, "$1\n$2");
}
var QUOTE_MARK = /^> ?/gm;
var UNQUOTED_LINE = /^[^>\n]/m;
function isQuoted(text) {
  return text.includes(">") && !UNQUOTED_LINE.test(text);
}
function withoutQuoting(text) {
  return isQuoted(text) ? text.replace(QUOTE_MARK, "") : text;
}

export {
  parseAsTyped,
  parseJson,
  jsonOrNull,
  isObject,
  withStraightQuotes,
  withQuotesAsTyped,
  unwrapped,
  isQuoted,
  withoutQuoting
};
