import type { ReadingBudget } from '../incident/budget.js';
import { hold } from '../incident/ranges.js';
import type { Ranges } from '../incident/source.js';
import { UnreadableLog } from '../triage/runs/gateway.js';

/** The longest wait for the next byte. */
const SILENCE_MS = 30_000;
/** A zip's headers lie just before and after each member, so a little more than is asked for saves most requests. */
const READ_AHEAD = 2 ** 12;
/** More than the files that are read at once. */
const EXTENTS_KEPT = 16;
/** `bytes 0-4095/62914560` */
const CONTENT_RANGE = /^bytes (\d+)-\d+\/(\d+)$/;

export interface Download {
  status: number;
  headers: Headers;
  /** Must be read to its end, or else `cancel` called. */
  body: AsyncIterable<Uint8Array>;
  cancel(): void;
}

/** A GET with no token. It fails, at once or in mid-stream, with an UnreadableLog or with the budget's LimitError. */
export async function download(
  url: string,
  headers: Record<string, string> = {},
  budget?: ReadingBudget,
): Promise<Download> {
  const request = new AbortController();
  const cancel = (): void => {
    request.abort();
  };
  /** Only the wait for the server is timed, not what the reader does between two chunks. */
  async function patiently<Result>(step: Promise<Result>, failure: string): Promise<Result> {
    const silence = setTimeout(cancel, SILENCE_MS);
    try {
      return await step;
    } catch (cause) {
      budget?.checkTime();
      throw new UnreadableLog(request.signal.aborted ? 'the download stalled' : failure, { cause });
    } finally {
      clearTimeout(silence);
    }
  }
  const signal = budget ? AbortSignal.any([request.signal, budget.signal]) : request.signal;
  const response = await patiently(fetch(url, { headers, signal }), 'the connection failed');
  async function* body(): AsyncGenerator<Uint8Array> {
    const reader = (response.body as ReadableStream<Uint8Array> | null)?.getReader();
    try {
      while (reader) {
        const { done, value } = await patiently(reader.read(), 'the download was cut short');
        if (done) return;
        yield value;
      }
    } finally {
      cancel();
    }
  }
  return { status: response.status, headers: response.headers, body: body(), cancel };
}

/** Asks for one file with these headers, and throws unless the answer is a success. */
export type Fetcher = (headers: Record<string, string>) => Promise<Download>;

/** Reads a file piecemeal. From a server that ignores `Range`, it takes the whole file, once. */
export async function remoteRanges(get: Fetcher, budget: ReadingBudget): Promise<Ranges> {
  const first = await get(rangeHeader(0, READ_AHEAD));
  if (first.status !== 206) return holdWhole(first, budget);
  const size = Number(CONTENT_RANGE.exec(first.headers.get('content-range') ?? '')?.[2]);
  const extents = [{ start: 0, bytes: await exactBytes(first, 0, Math.min(size, READ_AHEAD)) }];
  return {
    size,
    async read(offset, length) {
      const end = Math.min(offset + length, size);
      if (end <= offset) return new Uint8Array();
      let extent = extents.find(({ start, bytes }) => start <= offset && end <= start + bytes.length);
      if (!extent) {
        const until = Math.min(end + READ_AHEAD, size);
        extent = { start: offset, bytes: await exactBytes(await get(rangeHeader(offset, until)), offset, until) };
        extents.unshift(extent);
        extents.splice(EXTENTS_KEPT);
      }
      return extent.bytes.slice(offset - extent.start, end - extent.start);
    },
  };
}

/** Azure's blobs take no `bytes=-N`, so both ends are always given. */
function rangeHeader(start: number, end: number): Record<string, string> {
  return { range: `bytes=${start}-${end - 1}` };
}

async function holdWhole(answer: Download, budget: ReadingBudget): Promise<Ranges> {
  try {
    return await hold(answer.body, Number(answer.headers.get('content-length')) || null, budget);
  } finally {
    answer.cancel();
  }
}

async function exactBytes(answer: Download, start: number, end: number): Promise<Uint8Array> {
  if (CONTENT_RANGE.exec(answer.headers.get('content-range') ?? '')?.[1] !== String(start)) {
    answer.cancel();
    throw new UnreadableLog('the server sent another part than was asked for');
  }
  const bytes = new Uint8Array(end - start);
  let length = 0;
  for await (const chunk of answer.body) {
    bytes.set(chunk.subarray(0, bytes.length - length), length);
    length += chunk.length;
    if (length > bytes.length) break;
  }
  if (length < bytes.length) throw new UnreadableLog('the download was cut short');
  return bytes;
}
