import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { isGzip } from '../text/gzip.js';
import { LimitError, type ReadingBudget } from './budget.js';
import { streamRange } from './ranges.js';
import type { Ranges, RunFile } from './source.js';

const HEADER_BYTES = 512;
const CHUNK_BYTES = 2 ** 18;
const DAMAGED = 'it is not a whole tar archive';

type TarStream = AsyncGenerator<Uint8Array>;

/** A tarball has no directory, so listing it takes one pass. Folders and links are no members. */
export async function* tarMembers(ranges: Ranges, budget: ReadingBudget): AsyncGenerator<RunFile> {
  const isPacked = isGzip(await ranges.read(0, 2));
  const cursor = new Cursor(() => gunzip(ranges, budget));
  const listed = { packedBytes: 0 };
  const archive = extract();
  // A failure destroys the archive, and so surfaces in the loop below.
  pipeline(isPacked ? gunzip(ranges, budget, listed) : streamRange(ranges), archive, () => undefined);
  try {
    for await (const entry of archive) {
      const { name, type } = entry.header;
      const [start, packedBefore] = [entry.offset + HEADER_BYTES, listed.packedBytes];
      let size = 0;
      for await (const { length } of entry as AsyncIterable<Uint8Array>) {
        size += length;
        budget.checkTime();
      }
      if (type !== 'file') continue;
      const packedSize = listed.packedBytes - packedBefore;
      const open = (): TarStream => {
        if (!isPacked) return streamRange(ranges, start, start + size);
        // The inflater runs a little ahead of the listing, so only a large member's packed size is known.
        budget.spendExpansion(packedSize, size - 4 * CHUNK_BYTES);
        return cursor.read(start, start + size);
      };
      yield { path: name, size, open };
    }
  } catch (error) {
    throw explained(error);
  }
}

async function* gunzip(ranges: Ranges, budget: ReadingBudget, meter = { packedBytes: 0 }): TarStream {
  const inflater = createGunzip({ chunkSize: CHUNK_BYTES });
  pipeline(streamRange(ranges), inflater, () => undefined);
  let unpacked = 0;
  for await (const chunk of inflater as AsyncIterable<Uint8Array>) {
    meter.packedBytes = inflater.bytesWritten;
    budget.checkSkipping(meter.packedBytes, (unpacked += chunk.length));
    yield chunk;
  }
}

/**
 * Ranges of a stream that can only be read from its start. Readers take turns, and each goes on from where the last
 * one stopped, so members that are opened in the archive's order cost one pass between them.
 */
class Cursor {
  private chunks: TarStream;
  private chunk: Uint8Array = new Uint8Array();
  private chunkStart = 0;
  private lastTurn = Promise.resolve();

  constructor(private readonly fromStart: () => TarStream) {
    this.chunks = fromStart();
  }

  async *read(start: number, end: number): TarStream {
    const earlierTurn = this.lastTurn;
    let endTurn = (): void => undefined;
    this.lastTurn = new Promise((resolve) => (endTurn = resolve));
    try {
      await earlierTurn;
      if (start < this.chunkStart) await this.rewind();
      for (let position = start; position < end;) {
        const piece = (await this.bytesAt(position)).subarray(0, end - position);
        position += piece.length;
        yield piece;
      }
    } catch (error) {
      await this.rewind();
      throw explained(error);
    } finally {
      endTurn();
    }
  }

  private async bytesAt(position: number): Promise<Uint8Array> {
    while (position >= this.chunkStart + this.chunk.length) {
      const next = await this.chunks.next();
      if (next.done) throw new Error(DAMAGED);
      this.chunkStart += this.chunk.length;
      this.chunk = next.value;
    }
    return this.chunk.subarray(position - this.chunkStart);
  }

  private async rewind(): Promise<void> {
    await this.chunks.return(undefined);
    [this.chunks, this.chunk, this.chunkStart] = [this.fromStart(), new Uint8Array(), 0];
  }
}

function explained(error: unknown): Error {
  return error instanceof LimitError ? error : new Error(DAMAGED, { cause: error });
}
