import { createHash } from 'node:crypto';
import type { Site } from '../go/sites.js';
import type { SourceIndex } from './source-index.js';

/** Raise it when the layout changes, and also when the same source would give other sites. */
export const INDEX_VERSION = 1;

type EncodedSite = [path: number, line: number, lastLine: number, function: string, format: string, logs: boolean];
const ROW_TYPES = ['number', 'number', 'number', 'string', 'string', 'boolean'];

/** A line with the version and a checksum, then JSON. */
export function encodeIndex({ module, paths, sites }: SourceIndex): Buffer {
  const positions = new Map(paths.map((path, position) => [path, position]));
  const rows = sites.map((site): EncodedSite => {
    return [positions.get(site.path) ?? -1, site.line, site.lastLine, site.function, site.format, site.logs];
  });
  const body = Buffer.from(JSON.stringify([module, paths, rows]));
  return Buffer.concat([Buffer.from(checksumHeader(body)), body]);
}

/** Null for anything but a whole index of this version. */
export function decodeIndex(bytes: Buffer): SourceIndex | null {
  const body = bytes.subarray(bytes.indexOf('\n') + 1);
  if (bytes.toString('utf8', 0, bytes.length - body.length) !== checksumHeader(body)) return null;
  const stored: unknown = JSON.parse(body.toString());
  const [module, paths, rows] = isArray(stored) ? stored : [];
  if (module !== null && !isString(module)) return null;
  if (!isArray(paths) || !paths.every(isString) || !isArray(rows) || !rows.every(isRow)) return null;
  return { module, paths, sites: rows.map((row) => decodeSite(row, paths)), complete: true };
}

function checksumHeader(body: Buffer): string {
  return `kops-triage-source-index ${INDEX_VERSION} ${createHash('sha256').update(body).digest('hex')}\n`;
}

function decodeSite(row: EncodedSite, paths: string[]): Site {
  return { path: paths[row[0]] ?? '', line: row[1], lastLine: row[2], function: row[3], format: row[4], logs: row[5] };
}

function isArray(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

function isString(value: unknown): value is string {
  return typeof value === 'string';
}

function isRow(value: unknown): value is EncodedSite {
  return isArray(value) && ROW_TYPES.every((type, column) => typeof value[column] === type);
}
