import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../report/input-error.js';
import { gunzipStream, isGzip } from './gzip.js';
import { peek } from './peek.js';

/** How much of a file is looked at to tell whether it is text. */
const JUDGED_BYTES = 4096;
/** All control codes but bell, backspace, tab, the line and page breaks, and escape. */
// eslint-disable-next-line no-control-regex
const BINARY_CODE = /[\0-\x06\x0e-\x1a\x1c-\x1f]/g;
const TAR_MARK_PLACE = [257, 262] as const;

/** UTF-8, or what the byte-order mark names. */
export function decode(bytes: Uint8Array, name: string): string {
  refuseBinary(bytes, name);
  return legacyHookDecode(bytes);
}

/** The same for a stream, which may be gzipped. The scanner reads UTF-8 as bytes, so those pass through untouched. */
export async function* utf8Stream(source: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  const raw = await peek(source);
  const { head, chunks } = isGzip(raw.head) ? await peek(gunzipStream(raw.chunks, name)) : raw;
  const decoder = new TextDecoder(getBOMEncoding(head) ?? undefined);
  for await (const chunk of chunks) {
    if (chunk === head) refuseBinary(head, name);
    yield decoder.encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}

function refuseBinary(bytes: Uint8Array, name: string): void {
  const start = legacyHookDecode(bytes.subarray(0, JUDGED_BYTES));
  const isTar = String.fromCharCode(...bytes.subarray(...TAR_MARK_PLACE)) === 'ustar' && start.includes('\0');
  if (isTar || start.startsWith('PK\x03\x04'))
    throw new InputError(`${name}: this is a ${isTar ? 'tar' : 'zip'} archive; unpack it and name a file inside`);
  // Real logs hold the odd stray byte; compressed or compiled data is a tenth control codes or more.
  if ((start.match(BINARY_CODE)?.length ?? 0) > Math.max(2, start.length * 0.04)) {
    throw new InputError(`${name}: this is a binary file, not text (UTF-16 needs a byte-order mark)`);
  }
}
