import { gunzipSync } from 'node:zlib';
import { InputError, messageOf } from '../report/input-error.js';
import { encodingOf, isGzip } from './encoding.js';
import { withoutInvalidBytes } from './invalid-bytes.js';

/** The limit for files that are read whole: issues, configuration and catalogs. Logs stream and have none. */
export const MAX_TEXT_BYTES = 32 * 2 ** 20;

/** The text of a whole file, which may be gzipped or in UTF-16. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const plain = isGzip(bytes) ? gunzip(bytes, name) : bytes;
  if (plain.length > MAX_TEXT_BYTES) throw tooLarge(name);
  const encoding = encodingOf(plain, name);
  return new TextDecoder(encoding).decode(encoding === 'utf-8' ? withoutInvalidBytes(Buffer.from(plain)) : plain);
}

export function tooLarge(name: string): InputError {
  return new InputError(`${name}: larger than the limit of ${MAX_TEXT_BYTES / 2 ** 20} MiB`);
}

function gunzip(bytes: Uint8Array, name: string): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_TEXT_BYTES });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(name);
    throw new InputError(`${name}: damaged gzip data (${messageOf(error)})`);
  }
}
