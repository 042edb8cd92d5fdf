import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError, messageOf } from '../report/input-error.js';

/** A text may expand to 200 times its compressed size, plus an allowance for small and very repetitive files. */
const MAX_EXPANSION = 200;
const EXPANSION_ALLOWANCE = 256 * 2 ** 20;

export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

export async function* gunzipStream(packed: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  const inflater = createGunzip({ chunkSize: 2 ** 18 });
  // The inflater holds on to chunks, and the source may reuse its buffer.
  async function* copies(): AsyncGenerator<Uint8Array> {
    for await (const chunk of packed) yield Buffer.from(chunk);
  }
  // Errors surface in the loop below.
  pipeline(copies(), inflater, () => undefined);
  let expanded = 0;
  try {
    for await (const chunk of inflater as AsyncIterable<Uint8Array>) {
      expanded += chunk.length;
      if (expanded > EXPANSION_ALLOWANCE + inflater.bytesWritten * MAX_EXPANSION) {
        throw new Error(`it expands to more than the limit of ${MAX_EXPANSION} times its compressed size`);
      }
      yield chunk;
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    const damage = `gzip data is damaged (${messageOf(error)})`;
    throw expanded === 0 ? new InputError(`${name}: the ${damage}`) : new Error(`its ${damage}`);
  }
}
