import type { ServerResponse } from 'node:http';

/** `bytes=0-99` or `bytes=100-`. Azure's blobs ignore `bytes=-100`. */
const RANGE = /^bytes=(\d+)-(\d*)$/;

/** Writes the head of an answer to a request with this `Range`, and gives the bytes that belong after it. */
export function startRange(response: ServerResponse, content: Uint8Array, range: string | undefined): Uint8Array {
  const [, from, to] = RANGE.exec(range ?? '') ?? [];
  const start = Number(from ?? 0);
  const part = content.subarray(start, to ? Number(to) + 1 : undefined);
  const headers = { 'content-type': 'application/octet-stream', 'content-length': part.length };
  if (from === undefined) response.writeHead(200, headers);
  else if (part.length === 0) response.writeHead(416, headers);
  else
    response.writeHead(206, {
      ...headers,
      'content-range': `bytes ${start}-${start + part.length - 1}/${content.length}`,
    });
  return part;
}
