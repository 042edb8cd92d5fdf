import type { Catalog } from '../catalog/catalog.js';
import { InputError, messageOf } from '../report/input-error.js';
import { utf8Stream } from '../text/decode.js';
import type { Digest } from './digest.js';
import { Digester } from './digester.js';
import { RecordReader } from './reader.js';
import { Triggers } from './triggers.js';

/** Streams a log once. Where the stream breaks after some text, the digest covers that text and says why it ends. */
export async function scanLog(bytes: AsyncIterable<Uint8Array>, catalog: Catalog, name: string): Promise<Digest> {
  const triggers = Triggers.for(catalog);
  const digester = new Digester(catalog, triggers);
  const reader = new RecordReader(triggers.finder, digester);
  const broken: string[] = [];
  for await (const chunk of upToBreak(utf8Stream(bytes, name), broken)) reader.write(chunk);
  const digest = digester.finish(reader.end());
  return { ...digest, partial: [...broken, ...digest.partial] };
}

async function* upToBreak(chunks: AsyncIterable<Uint8Array>, reasons: string[]): AsyncGenerator<Uint8Array> {
  let started = false;
  try {
    for await (const chunk of chunks) {
      started ||= chunk.length > 0;
      yield chunk;
    }
  } catch (error) {
    if (!started || error instanceof InputError) throw error;
    reasons.push(messageOf(error));
  }
}
