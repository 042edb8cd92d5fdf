import type { LinkedLogGateway } from '../triage/services.js';
import { isAllowed } from './allow-list.js';
import { logLinksIn, toRawAddress } from './log-links.js';

interface DownloadLimits {
  bytes: number;
  /** For the whole download, redirects included. */
  seconds: number;
  redirects: number;
}

/** GitHub takes attachments of up to 25 MB. */
const LIMITS: DownloadLimits = { bytes: 32 * 2 ** 20, seconds: 20, redirects: 5 };

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
/** `dump.7z`, `dump.tar.xz` */
const OTHER_ARCHIVE = /\.(?:7z|rar|xz|bz2|zst)$/i;

/** The message completes "because ...". */
class Refusal extends Error {}

/** Anyone can put a link in an issue, so this knows no token and goes only to the operator's hosts. */
export function linkedLogGateway(hosts: readonly string[], limits: DownloadLimits = LIMITS): LinkedLogGateway {
  return {
    linksIn: (text) => logLinksIn(text, hosts),

    async *open(link) {
      const url = toRawAddress(new URL(link));
      if (OTHER_ARCHIVE.test(url.pathname)) throw new Refusal('it is an archive other than a zip or a gzipped tar');
      const signal = AbortSignal.timeout(limits.seconds * 1000);
      try {
        yield* upTo(limits.bytes, await acceptText(await follow(url, hosts, limits.redirects, signal)));
      } catch (error) {
        if (error instanceof Refusal) throw error;
        const reason = signal.aborted ? `it took longer than ${limits.seconds} seconds` : 'the connection failed';
        throw new Error(reason, { cause: error });
      }
    },
  };
}

async function follow(url: URL, hosts: readonly string[], redirects: number, signal: AbortSignal): Promise<Response> {
  if (!isAllowed(url, hosts)) throw new Refusal(`logs are not read from ${url.host || url.protocol}`);
  const response = await fetch(url, { redirect: 'manual', signal, headers: { 'user-agent': 'kops-triage' } });
  const location = response.headers.get('location');
  if (!REDIRECT_STATUSES.includes(response.status) || location === null) return response;
  await response.body?.cancel();
  if (redirects === 0) throw new Refusal('it redirects too often');
  return follow(new URL(location, url), hosts, redirects - 1, signal);
}

async function acceptText({ ok, status, headers, body }: Response): Promise<AsyncIterable<Uint8Array>> {
  const isPage = headers.get('content-type')?.startsWith('text/html');
  if (ok && body && !isPage) return body;
  await body?.cancel();
  if ([401, 403, 404, 410].includes(status)) throw new Refusal('it is private or gone');
  throw new Refusal(ok && isPage ? 'it is a web page, not plain text' : `the server answered ${status}`);
}

async function* upTo(limit: number, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let left = limit;
  for await (const chunk of chunks) {
    yield chunk.subarray(0, left);
    left -= chunk.length;
    if (left < 0) throw new Refusal(`it is larger than the limit of ${limit / 2 ** 20} MiB`);
  }
}
