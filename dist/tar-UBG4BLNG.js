import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  require_tar_stream
} from "./chunk-CONQXB4L.js";
import {
  LimitError
} from "./chunk-GSFXRQP5.js";
import {
  isGzip
} from "./chunk-VU7EINGP.js";
import "./chunk-HPHFF3FT.js";
import {
  streamRange
} from "./chunk-F2OZ4THU.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/incident/tar.ts
var import_tar_stream = __toESM(require_tar_stream(), 1);
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
var HEADER_BYTES = 512;
var CHUNK_BYTES = 2 ** 18;
var DAMAGED = "it is not a whole tar archive";
async function* tarMembers(ranges, budget) {
  const isPacked = isGzip(await ranges.read(0, 2));
  const cursor = new Cursor(() => gunzip(ranges, budget));
  const listed = { packedBytes: 0 };
  const archive = (0, import_tar_stream.extract)();
  pipeline(isPacked ? gunzip(ranges, budget, listed) : streamRange(ranges), archive, () => void 0);
  try {
    for await (const entry of archive) {
      const { name, type } = entry.header;
      const [start, packedBefore] = [entry.offset + HEADER_BYTES, listed.packedBytes];
      let size = 0;
      for await (const { length } of entry) {
        size += length;
        budget.checkTime();
      }
      if (type !== "file") continue;
      const packedSize = listed.packedBytes - packedBefore;
      const open = () => {
        if (!isPacked) return streamRange(ranges, start, start + size);
        budget.spendExpansion(packedSize, size - 4 * CHUNK_BYTES);
        return cursor.read(start, start + size);
      };
      yield { path: name, size, open };
    }
  } catch (error) {
    throw explained(error);
  }
}
async function* gunzip(ranges, budget, meter = { packedBytes: 0 }) {
  const inflater = createGunzip({ chunkSize: CHUNK_BYTES });
  pipeline(streamRange(ranges), inflater, () => void 0);
  let unpacked = 0;
  for await (const chunk of inflater) {
    meter.packedBytes = inflater.bytesWritten;
    budget.checkSkipping(meter.packedBytes, unpacked += chunk.length);
    yield chunk;
  }
}
var Cursor = class {
  constructor(fromStart) {
    this.fromStart = fromStart;
    this.chunks = fromStart();
  }
  fromStart;
  chunks;
  chunk = new Uint8Array();
  chunkStart = 0;
  lastTurn = Promise.resolve();
  async *read(start, end) {
    const earlierTurn = this.lastTurn;
    let endTurn = () => void 0;
    this.lastTurn = new Promise((resolve) => endTurn = resolve);
    try {
      await earlierTurn;
      if (start < this.chunkStart) await this.rewind();
      for (let position = start; position < end; ) {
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
  async bytesAt(position) {
    while (position >= this.chunkStart + this.chunk.length) {
      const next = await this.chunks.next();
      if (next.done) throw new Error(DAMAGED);
      this.chunkStart += this.chunk.length;
      this.chunk = next.value;
    }
    return this.chunk.subarray(position - this.chunkStart);
  }
  async rewind() {
    await this.chunks.return(void 0);
    [this.chunks, this.chunk, this.chunkStart] = [this.fromStart(), new Uint8Array(), 0];
  }
};
function explained(error) {
  return error instanceof LimitError ? error : new Error(DAMAGED, { cause: error });
}
export {
  tarMembers
};
