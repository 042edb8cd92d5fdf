import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  normalizeText,
  withoutQuoting
} from "./chunk-4KZOTLKT.js";

// src/text/typed-data.ts
var FENCED = /^```\w*\n([^]*\n)```\s*$/;
var SMART_QUOTES = /([\u2018\u2019\u201c\u201d\u201e])/;
function parseAsTyped(text, parse) {
  try {
    return parse(unwrapped(normalizeText(text)));
  } catch (error) {
    if (!SMART_QUOTES.test(text)) throw error;
    const parts = text.split(SMART_QUOTES).map((part, index) => index % 2 === 0 ? normalizeText(part) : part);
    return parse(unwrapped(parts.join("")));
  }
}
function unwrapped(text) {
  return withoutQuoting(text).replace(FENCED, "\n$1");
}

export {
  parseAsTyped
};
