import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { startRange } from './byte-range.js';
import { listen, shut } from './listen.js';

export interface Download {
  /** A function yields content that is too large to hold. */
  content: string | Uint8Array | (() => Iterable<Uint8Array> | AsyncIterable<Uint8Array>);
  /** Drops the connection, or falls silent, after `bytes` bytes: by default half, or a function's first chunk. */
  fault?: { kind: 'cut' | 'stalled'; bytes?: number };
}

/** A file that is asked for in parts, through one link. */
export interface Blob {
  content: Uint8Array;
  /** `no-ranges` always sends the whole file; `cut` also drops the connection halfway. */
  fault?: 'no-ranges' | 'cut';
  /** How many requests a link answers before it expires. */
  linkUses?: number;
}

const BLOB_NOT_FOUND = '<?xml version="1.0" encoding="utf-8"?><Error><Code>BlobNotFound</Code></Error>';

/** The second origin, to which the API redirects downloads. */
export class BlobHost {
  url = '';
  /** A client must not send its token here, so `authorization` should always be undefined. */
  readonly requests: { path: string; authorization: string | undefined }[] = [];
  /** Of blobs. */
  bytesSent = 0;
  private readonly blobs = new Map<string, Blob & { linkUses: number }>();
  private readonly downloads = new Map<string, Download>();
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch(() => response.destroy());
  });

  async start(): Promise<void> {
    this.url = `http://127.0.0.1:${await listen(this.server)}`;
  }

  close(): Promise<void> {
    return shut(this.server);
  }

  /** A link that works once, as GitHub's expire within a minute. The link to null answers 404. */
  linkTo(download: Download | null): string {
    const path = `/${randomUUID()}`;
    if (download) this.downloads.set(path, download);
    return this.url + path;
  }

  linkToBlob(blob: Blob): string {
    const path = `/${randomUUID()}`;
    this.blobs.set(path, { ...blob, linkUses: blob.linkUses ?? Infinity });
    return this.url + path;
  }

  private serveBlob({ content, fault }: Blob, range: string | undefined, response: ServerResponse): void {
    const part = startRange(response, content, fault ? undefined : range);
    this.bytesSent += part.length;
    if (fault === 'cut') response.write(part.subarray(0, part.length >> 1), () => response.socket?.end());
    else response.end(part);
  }

  private async serve({ url: path = '', headers }: IncomingMessage, response: ServerResponse): Promise<void> {
    this.requests.push({ path, authorization: headers.authorization });
    const blob = this.blobs.get(path);
    if (blob) {
      if (blob.linkUses-- > 0) this.serveBlob(blob, headers.range, response);
      else response.writeHead(403).end();
      return;
    }
    const download = this.downloads.get(path);
    this.downloads.delete(path);
    if (!download) {
      response.writeHead(404, { 'content-type': 'application/xml' }).end(BLOB_NOT_FOUND);
      return;
    }
    response.writeHead(200, { 'content-type': 'text/plain' });
    if (!download.fault) return pipeline(Readable.from(chunksOf(download)), response);
    response.write(await beginningOf(download), () => {
      if (download.fault?.kind === 'cut') response.socket?.end();
    });
  }
}

function chunksOf({ content }: Download): Iterable<Uint8Array> | AsyncIterable<Uint8Array> {
  return typeof content === 'function' ? content() : [Buffer.from(content)];
}

async function beginningOf(download: Download): Promise<Buffer> {
  const wanted = download.fault?.bytes;
  let bytes = Buffer.alloc(0);
  for await (const chunk of chunksOf(download)) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length >= (wanted ?? 0)) break;
  }
  return bytes.subarray(0, wanted ?? (typeof download.content === 'function' ? bytes.length : bytes.length >> 1));
}
