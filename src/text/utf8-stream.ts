import { InputError, messageOf } from '../report/input-error.js';
import { encodingOf, EXPANSION_ALLOWANCE, isGzip, MAX_EXPANSION, SNIFF_BYTES } from './encoding.js';

type Chunks = AsyncIterable<Uint8Array>;

/** The same text as UTF-8, whether it comes gzipped, in UTF-16 or plain. */
export async function* utf8Stream(source: Chunks, name: string): AsyncGenerator<Uint8Array> {
  let { head, chunks } = await peek(source);
  if (isGzip(head)) ({ head, chunks } = await peek(gunzip(chunks, name)));
  try {
    const encoding = encodingOf(head, name);
    yield* encoding === 'utf-8' ? chunks : transcode(chunks, encoding);
  } finally {
    await chunks.return(undefined);
  }
}

/** Reads the start of a stream without consuming it. An error that follows some bytes is kept for its turn. */
async function peek(source: Chunks): Promise<{ head: Buffer; chunks: AsyncGenerator<Uint8Array> }> {
  const chunks = withLongFirstChunk(source);
  const first = await chunks.next();
  const head = first.done ? Buffer.alloc(0) : Buffer.from(first.value);
  async function* replay(): AsyncGenerator<Uint8Array> {
    try {
      // A generator that was never started skips its `finally`, which would leave the source open.
      yield Buffer.alloc(0);
      yield head;
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  }
  const replayed = replay();
  await replayed.next();
  return { head, chunks: replayed };
}

async function* withLongFirstChunk(source: Chunks): AsyncGenerator<Uint8Array> {
  let held: Buffer | null = Buffer.alloc(0);
  try {
    for await (const chunk of source) {
      const ready: Uint8Array = held ? Buffer.concat([held, chunk]) : chunk;
      held = held && ready.length < SNIFF_BYTES ? Buffer.from(ready) : null;
      if (!held) yield ready;
    }
  } catch (error) {
    if (held?.length) yield held;
    throw error;
  }
  if (held) yield held;
}

async function* gunzip(source: Chunks, name: string): AsyncGenerator<Uint8Array> {
  const [{ createGunzip }, { pipeline }] = await Promise.all([import('node:zlib'), import('node:stream')]);
  const inflater = createGunzip({ chunkSize: 2 ** 18 });
  // The inflater holds on to chunks, and the source may reuse its buffer. Errors surface in the loop below.
  pipeline(copies(source), inflater, () => undefined);
  let expanded = 0;
  try {
    for await (const chunk of inflater as Chunks) {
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

async function* copies(source: Chunks): AsyncGenerator<Uint8Array> {
  for await (const chunk of source) yield Buffer.from(chunk);
}

async function* transcode(source: Chunks, encoding: string): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of source) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
