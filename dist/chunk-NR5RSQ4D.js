import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  writeRedacted
} from "./chunk-IQOGXMDR.js";

// src/render/words.ts
function counted(count, singular, plural = `${singular}s`) {
  return `${count < 1e3 ? count : count.toLocaleString("en-US")} ${count === 1 ? singular : plural}`;
}
function duration(seconds) {
  return seconds < 120 ? counted(Math.round(seconds), "second") : counted(Math.round(seconds / 60), "minute");
}
function shortened(text, length) {
  return writeRedacted(text, (safe) => {
    const characters = Array.from(safe);
    return characters.length > length ? `${characters.slice(0, length - 1).join("")}\u2026` : safe;
  });
}
function shortenedInside(text, length) {
  return writeRedacted(text, (safe) => {
    const characters = Array.from(safe);
    const start = Math.floor(length / 3);
    return characters.length > length ? characters.toSpliced(start, characters.length - length + 1, "\u2026").join("") : safe;
  });
}
var CONTROLS = /(?![\t\n])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
function withoutControls(text) {
  return text.replace(/\r\n?/g, "\n").replace(CONTROLS, "\uFFFD");
}

export {
  counted,
  duration,
  shortened,
  shortenedInside,
  withoutControls
};
