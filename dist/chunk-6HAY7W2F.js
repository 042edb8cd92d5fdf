import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  MAX_TEXT_BYTES,
  decodeText,
  tooLarge
} from "./chunk-R4WYSUOB.js";
import {
  displayName,
  readChunks
} from "./chunk-4KZOTLKT.js";

// src/text/read-file.ts
async function readTextFile(path) {
  const chunks = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > MAX_TEXT_BYTES) throw tooLarge(displayName(path));
    chunks.push(Buffer.from(chunk));
  }
  return decodeText(Buffer.concat(chunks), displayName(path));
}

export {
  readTextFile
};
