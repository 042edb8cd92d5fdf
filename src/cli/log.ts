import { diagnoseLog } from '../analyze/log.js';
import { displayName, readChunks } from '../text/file-chunks.js';
import type { Options } from './options.js';
import { present } from './present.js';
import { settingsFrom } from './settings.js';

const LARGE_LOG_BYTES = 2 ** 22;

export async function logCommand(path: string, options: Options): Promise<void> {
  const { config, catalog } = await settingsFrom(options);
  await present(
    await diagnoseLog(withSmallHeap(readChunks(path)), catalog, { name: displayName(path) }),
    config,
    options,
  );
}

/** Little of a log stays alive, but V8 lets garbage grow to several times that. A small log is spared loading `v8`. */
async function* withSmallHeap(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    const becomesLarge = size < LARGE_LOG_BYTES && size + chunk.length >= LARGE_LOG_BYTES;
    if (becomesLarge) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=30');
    size += chunk.length;
    yield chunk;
  }
}
