import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  InputError,
  encodingOf,
  isGzip,
  messageOf,
  withoutInvalidBytes
} from "./chunk-4KZOTLKT.js";

// src/text/decode.ts
import { gunzipSync } from "node:zlib";
var MAX_TEXT_BYTES = 32 * 2 ** 20;
function decodeText(bytes, name) {
  const plain = isGzip(bytes) ? gunzip(bytes, name) : bytes;
  if (plain.length > MAX_TEXT_BYTES) throw tooLarge(name);
  const encoding = encodingOf(plain, name);
  return new TextDecoder(encoding).decode(encoding === "utf-8" ? withoutInvalidBytes(Buffer.from(plain)) : plain);
}
function tooLarge(name) {
  return new InputError(`${name}: larger than the limit of ${MAX_TEXT_BYTES / 2 ** 20} MiB`);
}
function gunzip(bytes, name) {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_TEXT_BYTES });
  } catch (error) {
    if (error.code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(name);
    throw new InputError(`${name}: damaged gzip data (${messageOf(error)})`);
  }
}

export {
  MAX_TEXT_BYTES,
  decodeText,
  tooLarge
};
