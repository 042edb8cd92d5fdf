import { type FileEntry, Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Budget } from './budget.js';
import type { Ranges, RunFile } from './source.js';

const OPTIONS = {
  useWebWorkers: false,
  checkCrc32: true,
  checkOverlappingEntry: true,
  // A name is only a label here, so `../` need not end the listing.
  filenameValidation: 'tolerant',
} as const;

/** A failure to get the bytes, as opposed to a fault in them. */
class ReadFailure extends Error {}

class RangeReader extends Reader<Ranges> {
  constructor(private readonly ranges: Ranges) {
    super(ranges);
    this.size = ranges.size;
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    try {
      return await this.ranges.read(offset, length);
    } catch (cause) {
      throw new ReadFailure('', { cause });
    }
  }
}

/** Reads only the directory. Folders and links are no members. */
export async function* zipMembers(ranges: Ranges, budget: Budget): AsyncGenerator<RunFile> {
  try {
    for await (const entry of new ZipReader(new RangeReader(ranges), OPTIONS).getEntriesGenerator()) {
      if (entry.directory || entry.symlink) continue;
      yield { path: entry.filename, size: entry.uncompressedSize, open: () => inflate(entry, budget) };
    }
  } catch (error) {
    throw explained(error, 'it is not a whole zip archive');
  }
}

/** zip.js stops a member that outgrows its declared size, so a bomb can be refused by what it declares. */
async function* inflate(entry: FileEntry, budget: Budget): AsyncGenerator<Uint8Array> {
  if (entry.encrypted) throw new Error('it is encrypted');
  budget.spendExpansion(entry.compressedSize, entry.uncompressedSize);
  let controller: TransformStreamDefaultController | undefined;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({ start: (own) => (controller = own) });
  const written = entry.getData(writable);
  written.catch((error: unknown) => controller?.error(error));
  try {
    yield* readable;
    await written;
  } catch (error) {
    throw explained(error, 'its data is corrupt');
  }
}

function explained(error: unknown, reason: string): unknown {
  return error instanceof ReadFailure ? error.cause : new Error(reason, { cause: error });
}
