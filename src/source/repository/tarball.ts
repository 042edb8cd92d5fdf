import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { isListed, isRead, type SourceFile } from '../index/files.js';
import { byteMeter, type Limits } from '../limits.js';

const CHUNK_BYTES = 64 * 1024;

/** The Go files of a gzipped tarball with one folder at its top, as GitHub serves it. Nothing touches the disk. */
export async function* filesOfTarball(gzipped: AsyncIterable<Uint8Array>, limits: Limits): AsyncGenerator<SourceFile> {
  const archive = extract();
  // A failure anywhere in the pipeline destroys the archive, and so surfaces in the loop below.
  pipeline(
    gzipped,
    metered('the tarball', limits.tarballBytes),
    createGunzip({ chunkSize: CHUNK_BYTES }),
    metered('the unpacked tarball', limits.unpackedBytes),
    archive,
  ).catch(() => undefined);
  for await (const entry of archive) {
    const { name, type, size } = entry.header;
    const path = name.slice(name.indexOf('/') + 1);
    const listed = type === 'file' && isListed(path);
    const text = listed && isRead(path) && size <= limits.fileBytes ? (await buffer(entry)).toString() : null;
    entry.resume();
    if (listed) yield { path, text };
  }
}

function metered(what: string, limit: number) {
  const count = byteMeter(what, limit);
  return async function* (chunks: AsyncIterable<Uint8Array>) {
    for await (const chunk of chunks) {
      count(chunk.length);
      yield chunk;
    }
  };
}
