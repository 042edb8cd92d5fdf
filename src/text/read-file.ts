import { decodeText, MAX_TEXT_BYTES, tooLarge } from './decode.js';
import { displayName, readChunks } from './file-chunks.js';

/** The text of a file, or of standard input for `-`. */
export async function readTextFile(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > MAX_TEXT_BYTES) throw tooLarge(displayName(path));
    chunks.push(Buffer.from(chunk));
  }
  return decodeText(Buffer.concat(chunks), displayName(path));
}
