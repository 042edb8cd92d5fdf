import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";

// src/text/gzip.ts
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
var MAX_EXPANSION = 200;
var EXPANSION_ALLOWANCE = 256 * 2 ** 20;
function isGzip(start) {
  return start[0] === 31 && start[1] === 139;
}
async function* gunzipStream(packed, name) {
  const inflater = createGunzip({ chunkSize: 2 ** 18 });
  async function* copies() {
    for await (const chunk of packed) yield Buffer.from(chunk);
  }
  pipeline(copies(), inflater, () => void 0);
  let expanded = 0;
  try {
    for await (const chunk of inflater) {
      expanded += chunk.length;
      if (expanded > EXPANSION_ALLOWANCE + inflater.bytesWritten * MAX_EXPANSION) {
        throw new Error(`it expands to more than the limit of ${MAX_EXPANSION} times its compressed size`);
      }
      yield chunk;
    }
  } catch (error) {
    if (!error.code?.startsWith("Z_")) throw error;
    const damage = `gzip data is damaged (${messageOf(error)})`;
    throw expanded === 0 ? new InputError(`${name}: the ${damage}`) : new Error(`its ${damage}`);
  }
}

export {
  isGzip,
  gunzipStream
};
