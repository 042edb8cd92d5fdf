import { createReadStream } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { InputError, messageOf } from '../report/input-error.js';
import { decode } from './decode.js';
import { isGzip } from './gzip.js';

/** The limit for files that are read whole: issues, configuration and catalogs. Logs stream and have none. */
export const MAX_TEXT_BYTES = 32 * 2 ** 20;
const CHUNK_BYTES = 2 ** 20;

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
};

/** What messages call the file. */
export function displayName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

export function fileProblem(path: string, error: unknown): InputError {
  const { code = '' } = error as NodeJS.ErrnoException;
  return new InputError(`${displayName(path)}: ${FILE_PROBLEMS[code] ?? messageOf(error)}`);
}

/** The bytes of a file, or of standard input for `-`. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* (
      path === '-' ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES })
    ) as AsyncIterable<Uint8Array>;
  } catch (error) {
    throw fileProblem(path, error);
  }
}

/** The text of a file, or of standard input for `-`. */
export function readTextFile(path: string): Promise<string> {
  return readText(readChunks(path), displayName(path));
}

export async function readText(bytes: AsyncIterable<Uint8Array>, name: string): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > MAX_TEXT_BYTES) throw tooLarge(name);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), name);
}

/** The text of a whole file, which may be gzipped or in UTF-16. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const plain = isGzip(bytes) ? gunzip(bytes, name) : bytes;
  if (plain.length > MAX_TEXT_BYTES) throw tooLarge(name);
  return decode(plain, name);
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
