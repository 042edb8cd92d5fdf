import { normalizeBytes } from '../text/normalize.js';
import { CUT_OVERLAP } from './flattened.js';

export const BATCH_BYTES = 2 ** 20;
const [LF, CR, SPACE] = [0x0a, 0x0d, 0x20];

/**
 * Regroups a stream into normalised batches of whole lines, in one reused buffer. Batches end at the same places however
 * the stream was chunked. A line longer than a batch comes in overlapping parts, of which only the last ends in LF.
 */
export class BatchCutter {
  private readonly buffer = Buffer.allocUnsafeSlow(BATCH_BYTES + 1);
  private filled = 0;

  constructor(private readonly onBatch: (batch: Buffer) => void) {}

  write(chunk: Uint8Array): void {
    for (let taken = 0; taken < chunk.length;) {
      const part = chunk.subarray(taken, taken + BATCH_BYTES - this.filled);
      this.buffer.set(part, this.filled);
      this.filled += part.length;
      taken += part.length;
      if (this.filled === BATCH_BYTES) this.cut();
    }
  }

  end(): void {
    const rest = normalizeBytes(this.buffer.subarray(0, this.filled));
    const unterminated = rest.length > 0 && rest.at(-1) !== LF;
    if (unterminated) this.buffer[rest.length] = LF;
    this.onBatch(this.buffer.subarray(0, rest.length + Number(unterminated)));
  }

  private cut(): void {
    const { buffer } = this;
    const lineEnd = this.lastLineEnd();
    const end = lineEnd > 0 ? lineEnd : this.spaceBefore(BATCH_BYTES - 2);
    const rest = Buffer.from(buffer.subarray(lineEnd > 0 ? end : this.spaceBefore(end - CUT_OVERLAP), BATCH_BYTES));
    this.onBatch(normalizeBytes(buffer.subarray(0, end)));
    buffer.set(rest);
    this.filled = rest.length;
  }

  /** A CR among the last two bytes may yet turn out to belong to a CRLF. */
  private lastLineEnd(): number {
    return this.buffer.lastIndexOf(LF, BATCH_BYTES - 1) + 1 || this.buffer.lastIndexOf(CR, BATCH_BYTES - 3) + 1;
  }

  private spaceBefore(position: number): number {
    const from = position - 4 * CUT_OVERLAP;
    const space = this.buffer.subarray(from, position).lastIndexOf(SPACE);
    return space < 0 ? position : from + space;
  }
}
