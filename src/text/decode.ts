import { InputError, messageOf } from '../report/input-error.js';

type Chunks = AsyncIterable<Uint8Array>;

/** How much of a file is looked at to tell what it is. */
const HEAD_BYTES = 4096;
const BYTE_ORDER_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
/** Bell, backspace, tab, line feed, vertical tab, form feed, carriage return and escape. */
const CONTROLS_IN_TEXT = new Set([7, 8, 9, 10, 11, 12, 13, 27]);

/** A text may expand to 200 times its compressed size, plus an allowance for small and very repetitive files. */
const MAX_EXPANSION = 200;
const EXPANSION_ALLOWANCE = 256 * 2 ** 20;

export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** The decoder that a file's byte-order mark names, or UTF-8's. Throws for a file that is not text. */
export function decoderFor(start: Uint8Array, name: string): InstanceType<typeof TextDecoder> {
  const head = start.subarray(0, HEAD_BYTES);
  const marked = BYTE_ORDER_MARKS[head.subarray(0, 2).join()];
  if (marked) return new TextDecoder(marked);
  if (String.fromCharCode(...head.subarray(0, 4)) === 'PK\x03\x04') {
    throw new InputError(`${name}: this is a zip archive; unpack it and name a file inside`);
  }
  // Real logs hold the odd stray byte; compressed or compiled data is a tenth control codes or more.
  if (head.filter((byte) => byte < 0x20 && !CONTROLS_IN_TEXT.has(byte)).length > Math.max(2, head.length * 0.04)) {
    throw new InputError(`${name}: this is a binary file, not text (UTF-16 needs a byte-order mark)`);
  }
  return new TextDecoder();
}

/** The same text as UTF-8, whether it comes gzipped, in UTF-16 or plain. Plain bytes pass through untouched. */
export async function* utf8Stream(source: Chunks, name: string): AsyncGenerator<Uint8Array> {
  let decoder;
  for await (const chunk of withWholeHead(uncompressed(withWholeHead(source), name))) {
    decoder ??= decoderFor(chunk, name);
    yield decoder.encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}

/** Joins the first chunks until they are enough to judge the file by. Those before a break are not lost. */
async function* withWholeHead(source: Chunks): AsyncGenerator<Uint8Array> {
  let head: Buffer | null = Buffer.alloc(0);
  try {
    for await (const chunk of source) {
      const joined: Uint8Array = head ? Buffer.concat([head, chunk]) : chunk;
      head = head && joined.length < HEAD_BYTES ? Buffer.from(joined) : null;
      if (!head) yield joined;
    }
  } finally {
    if (head?.length) yield head;
  }
}

async function* uncompressed(source: AsyncGenerator<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  for await (const head of source) {
    if (isGzip(head)) {
      yield* gunzip(head, source, name);
      return;
    }
    yield head;
    yield* source;
  }
}

async function* gunzip(head: Uint8Array, rest: Chunks, name: string): AsyncGenerator<Uint8Array> {
  // Imported here because the rest of this file also runs in a browser.
  const [{ createGunzip }, { pipeline }] = await Promise.all([import('node:zlib'), import('node:stream')]);
  const inflater = createGunzip({ chunkSize: 2 ** 18 });
  // The inflater holds on to chunks, and the source may reuse its buffer.
  async function* copies(): AsyncGenerator<Uint8Array> {
    yield head;
    for await (const chunk of rest) yield Buffer.from(chunk);
  }
  // Errors surface in the loop below.
  pipeline(copies(), inflater, () => undefined);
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
