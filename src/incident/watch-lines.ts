const NEWLINE = 0x0a;
/** Of a longer line, only the end is carried over to the next chunk. */
const MAX_CARRIED = 2 ** 16;

/** Passes UTF-8 text on unchanged, and shows `see` each line that holds one of the `marks`, in order. */
export async function* watchLines(
  chunks: AsyncIterable<Uint8Array>,
  marks: readonly string[],
  see: (line: string) => void,
): AsyncGenerator<Uint8Array> {
  let unfinished = Buffer.alloc(0);
  try {
    for await (const chunk of chunks) {
      const text = Buffer.concat([unfinished, chunk]);
      const end = text.lastIndexOf(NEWLINE) + 1;
      markedLines(text.subarray(0, end), marks).forEach(see);
      unfinished = text.subarray(Math.max(end, text.length - MAX_CARRIED));
      yield chunk;
    }
  } finally {
    markedLines(unfinished, marks).forEach(see);
  }
}

function markedLines(text: Buffer, marks: readonly string[]): string[] {
  const endsByStart = new Map<number, number>();
  for (const mark of marks) {
    for (let at = text.indexOf(mark); at >= 0;) {
      const newline = text.indexOf(NEWLINE, at);
      const end = newline < 0 ? text.length : newline;
      endsByStart.set(text.lastIndexOf(NEWLINE, at) + 1, end);
      at = text.indexOf(mark, end);
    }
  }
  return [...endsByStart].sort(([a], [b]) => a - b).map(([start, end]) => text.toString('utf8', start, end));
}
