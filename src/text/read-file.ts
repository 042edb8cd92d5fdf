import { open } from 'node:fs/promises';
import { InputError, messageOf } from '../report/input-error.js';
import { decodeText, MAX_TEXT_BYTES, tooLarge } from './decode.js';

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

export async function readTextFile(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > MAX_TEXT_BYTES) throw tooLarge(displayName(path));
    chunks.push(Buffer.from(chunk));
  }
  return decodeText(Buffer.concat(chunks), displayName(path));
}

async function* readThroughOneBuffer(path: string): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (;;) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}
