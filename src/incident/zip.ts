import { pipeline } from 'node:stream';
import { crc32, createInflateRaw } from 'node:zlib';
import { type FileEntry, Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { ReadingBudget } from './budget.js';
import { streamRange } from './ranges.js';
import type { Ranges, RunFile } from './source.js';

/** A name is only a label here, so `../` need not end the listing. */
const OPTIONS = { useWebWorkers: false, filenameValidation: 'tolerant' } as const;
const [STORED, DEFLATED] = [0, 8];
/** What precedes a member's data: a fixed part, which gives the lengths of the two fields that follow it. */
const LOCAL_HEADER = { bytes: 30, mark: 0x04034b50, nameLengthAt: 26, extraLengthAt: 28 };
const MAX_CHUNK_BYTES = 2 ** 18;
const MIN_CHUNK_BYTES = 64;
const CORRUPT = 'its data is corrupt';

type Member = Pick<
  FileEntry,
  'offset' | 'compressedSize' | 'uncompressedSize' | 'compressionMethod' | 'encrypted' | 'crc32'
>;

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
export async function* zipMembers(ranges: Ranges, budget: ReadingBudget): AsyncGenerator<RunFile> {
  let packedBytes = 0;
  try {
    for await (const entry of new ZipReader(new RangeReader(ranges), OPTIONS).getEntriesGenerator()) {
      if (entry.directory || entry.symlink) continue;
      // One kind of bomb has many members that share their data.
      if ((packedBytes += entry.compressedSize) > ranges.size) throw new RangeError('its members overlap');
      const { offset, compressedSize, uncompressedSize, compressionMethod, encrypted } = entry;
      const member = { offset, compressedSize, uncompressedSize, compressionMethod, encrypted, crc32: entry.crc32 };
      yield toRunFile(entry.filename, member, ranges, budget);
    }
  } catch (error) {
    throw error instanceof ReadFailure ? error.cause : new Error('it is not a whole zip archive', { cause: error });
  }
}

/** Apart from the loop above, so that `open` does not keep zip.js's entry alive, which is ten times as large. */
function toRunFile(path: string, member: Member, ranges: Ranges, budget: ReadingBudget): RunFile {
  return { path, size: member.uncompressedSize, open: () => readMember(member, ranges, budget) };
}

/**
 * zip.js can do this too, but its web streams cost milliseconds and much garbage for each of a dump's thousands of files.
 * A member is stopped where it outgrows its declared size, so a bomb can be refused by what it declares.
 */
async function* readMember(member: Member, ranges: Ranges, budget: ReadingBudget): AsyncGenerator<Uint8Array> {
  if (member.encrypted) throw new Error('it is encrypted');
  if (![STORED, DEFLATED].includes(member.compressionMethod))
    throw new Error('it is packed by a method other than deflate');
  budget.spendExpansion(member.compressedSize, member.uncompressedSize);
  let [size, checksum] = [0, 0];
  for await (const chunk of unpack(member, ranges)) {
    size += chunk.length;
    if (size > member.uncompressedSize) throw new Error(CORRUPT);
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (size < member.uncompressedSize || checksum !== member.crc32) throw new Error(CORRUPT);
}

async function* unpack(member: Member, ranges: Ranges): AsyncGenerator<Uint8Array> {
  const header = Buffer.from(await ranges.read(member.offset, LOCAL_HEADER.bytes));
  if (header.length < LOCAL_HEADER.bytes || header.readUInt32LE() !== LOCAL_HEADER.mark) throw new Error(CORRUPT);
  const fields = header.readUInt16LE(LOCAL_HEADER.nameLengthAt) + header.readUInt16LE(LOCAL_HEADER.extraLengthAt);
  const start = member.offset + LOCAL_HEADER.bytes + fields;
  const packed = streamRange(ranges, start, start + member.compressedSize);
  if (member.compressionMethod === STORED || member.compressedSize === 0) {
    yield* packed;
    return;
  }

  const inflater = createInflateRaw({
    chunkSize: Math.min(MAX_CHUNK_BYTES, member.uncompressedSize + MIN_CHUNK_BYTES),
  });
  // A failure destroys the inflater, and so surfaces below.
  pipeline(packed, inflater, () => undefined);
  try {
    yield* inflater as AsyncIterable<Uint8Array>;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith('Z_') ? new Error(CORRUPT, { cause: error }) : error;
  }
}
