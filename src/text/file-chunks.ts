import { closeSync, openSync, readSync } from 'node:fs';
import { InputError, messageOf } from '../report/input-error.js';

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

/** The bytes of a file, or of standard input for `-`. Each chunk is valid only until the next is asked for. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === '-' ? (process.stdin as AsyncIterable<Uint8Array>) : readThroughOneBuffer(path);
  } catch (error) {
    throw fileProblem(path, error);
  }
}

function* readThroughOneBuffer(path: string): Generator<Uint8Array> {
  const file = openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) yield buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}
