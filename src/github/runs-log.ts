import { setTimeout as sleep } from 'node:timers/promises';
import { statusOf } from '../triage/errors.js';
import { UnreadableLog } from '../triage/runs/gateway.js';
import { type Api, call } from './api.js';

interface Patience {
  /** The longest wait for the next byte. */
  silenceMs: number;
  /** The longest download, however steadily it trickles. */
  totalMs: number;
  /** The waits before each new request for a log that is not there: it can appear just after its job ends. */
  retryMs: readonly number[];
}

export const LOG_PATIENCE: Patience = { silenceMs: 30_000, totalMs: 600_000, retryMs: [1000, 3000] };

/** Streamed: Octokit's buffered call needs thrice the log's size in memory, and gives `""` for one that is cut short. */
export async function* jobLog(api: Api, jobId: number, patience: Patience): AsyncGenerator<Uint8Array> {
  const download = new AbortController();
  const giveUpAfter = (ms: number, reason: string) => setTimeout(() => download.abort(new UnreadableLog(reason)), ms);
  const deadline = giveUpAfter(patience.totalMs, 'the download took too long');
  const silence = giveUpAfter(patience.silenceMs, 'the download stalled');
  try {
    let bytes = 0;
    for await (const chunk of unbroken(await open(api, jobId, patience.retryMs, download.signal))) {
      bytes += chunk.length;
      yield chunk;
      silence.refresh();
    }
    if (bytes === 0) throw new UnreadableLog('it is empty');
  } catch (error) {
    download.signal.throwIfAborted();
    throw error;
  } finally {
    clearTimeout(deadline);
    clearTimeout(silence);
  }
}

/** A rate limit or a missing permission is no fault of this one log, so it is passed on as it is. */
async function open(api: Api, jobId: number, retryMs: readonly number[], signal: AbortSignal): Promise<unknown> {
  try {
    const request = { parseSuccessResponseBody: false, signal };
    return (await api.send(call('GET', `/actions/jobs/${jobId}/logs`, 'actions: read', { request }))).data;
  } catch (error) {
    const status = statusOf(error) ?? 0;
    if (status === 410) throw new UnreadableLog('it has expired');
    if (status !== 404 && status < 500) throw error;
    const [wait, ...later] = retryMs;
    if (wait === undefined) throw new UnreadableLog(status === 404 ? 'it is missing' : 'GitHub failed to serve it');
    await sleep(wait, undefined, { signal });
    return open(api, jobId, later, signal);
  }
}

async function* unbroken(body: unknown): AsyncGenerator<Uint8Array> {
  try {
    if (body instanceof ReadableStream) yield* body as AsyncIterable<Uint8Array>;
  } catch {
    throw new UnreadableLog('the download was cut short');
  }
}
