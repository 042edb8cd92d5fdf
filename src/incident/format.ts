import { constants, gunzipSync } from 'node:zlib';
import { isGzip } from '../text/gzip.js';
import { HEAD_BYTES } from '../text/peek.js';
import type { Format } from './source.js';

/** `logs_123.zip` */
const ZIP_NAME = /\.zip$/i;
/** `dump.tar.gz`, `dump.tgz`, `dump.tar` */
const TAR_NAME = /\.(?:tgz|tar(?:\.gz)?)$/i;
/** A zip's first member, or the directory of an empty one. */
const ZIP_STARTS = ['PK\x03\x04', 'PK\x05\x06'];
const TAR_MARK = { text: 'ustar', offset: 257 };
/** `<?xml version="1.0"?><testsuites>`, after at most a byte-order mark, whose bytes are not ASCII */
const JUNIT_START = /^[\s\x80-\xff]*(?:<[?!][^]*?)?<testsuites?[\s/>]/;

export function archiveFormatOfName(path: string): 'zip' | 'tar' | null {
  if (ZIP_NAME.test(path)) return 'zip';
  return TAR_NAME.test(path) ? 'tar' : null;
}

/** What is called an archive and is none, such as the saved error page of an expired one, must not pass for a log. */
export function detectFormat(head: Uint8Array, path: string): Format {
  const start = Buffer.from(isGzip(head) ? inflatedStart(head) : head).toString('latin1', 0, HEAD_BYTES);
  if (ZIP_STARTS.some((mark) => start.startsWith(mark))) return 'zip';
  if (start.startsWith(TAR_MARK.text, TAR_MARK.offset) && start.includes('\0')) return 'tar';
  return archiveFormatOfName(path) ?? (JUNIT_START.test(start.replaceAll('\0', '')) ? 'junit' : 'text');
}

/** Damage is left for the reader to meet and to name. */
function inflatedStart(head: Uint8Array): Uint8Array {
  try {
    return gunzipSync(head.subarray(0, HEAD_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return head;
  }
}
