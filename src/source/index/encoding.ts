import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { SourceIndex } from './build.js';

/** Raise it when the layout changes, and also when the same source would give other sites. */
export const INDEX_VERSION = 1;

/** A site, with the position of its path. */
const rowSchema = z.tuple([z.number(), z.number(), z.number(), z.string(), z.string(), z.boolean()]);
const bodySchema = z.tuple([z.string().nullable(), z.array(z.string()), z.array(rowSchema)]);

/** A line with the version and a checksum, then JSON. */
export function encodeIndex({ module, paths, sites }: SourceIndex): Buffer {
  const positions = new Map(paths.map((path, position) => [path, position]));
  const rows = sites.map((site) => [
    positions.get(site.path) ?? -1,
    site.line,
    site.lastLine,
    site.function,
    site.format,
    site.logs,
  ]);
  const body = Buffer.from(JSON.stringify([module, paths, rows]));
  return Buffer.concat([Buffer.from(checksumHeader(body)), body]);
}

/** Null for anything but a whole index of this version. */
export function decodeIndex(bytes: Buffer): SourceIndex | null {
  const body = bytes.subarray(bytes.indexOf('\n') + 1);
  if (bytes.toString('utf8', 0, bytes.length - body.length) !== checksumHeader(body)) return null;
  const [module, paths, rows] = bodySchema.parse(JSON.parse(body.toString()));
  const sites = rows.map(([path, line, lastLine, name, format, logs]) => ({
    path: paths[path] ?? '',
    line,
    lastLine,
    function: name,
    format,
    logs,
  }));
  return { module, paths, sites, complete: true };
}

function checksumHeader(body: Buffer): string {
  return `kops-triage-source-index ${INDEX_VERSION} ${createHash('sha256').update(body).digest('hex')}\n`;
}
