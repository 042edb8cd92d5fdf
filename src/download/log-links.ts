import { proseLines } from '../plan/issues/prose.js';
import { isAllowed, PUBLIC_LOG_HOSTS } from './allow-list.js';

/** Up to white space or whatever closes a Markdown link, an HTML attribute or a code span. */
const ADDRESS = /https?:\/\/[^\s<>()[\]"'`\\]{1,2000}/g;
const TRAILING_PUNCTUATION = /[.,;:!?*_]{1,5}$/;
const QUOTED_LINE = /^ {0,3}>.*$/gm;

/** `/octocat/6cad326836d38bd3a7ae`, with or without the user or a revision */
const GIST_PATH = /^(?:\/[\w-]+)?\/[\da-f]{20,32}(?:\/[\da-f]{40})?\/?$/;
/** `/user-attachments/files/123/kops.log`, or the older `/owner/repo/files/123/kops.log` */
const ATTACHMENT_PATH = /^\/(?:user-attachments|[\w-]+\/[\w.-]+)\/files\/\d+\/[^/]+$/;
/** `/view/gs/kubernetes-ci-logs/logs/e2e-kops-aws/1790000000000000000` */
const PROW_PATH = /^\/view\/(?:gs|gcs)\/(.+\/\d+)\/?$/;
/** `pastebin.com/Ab3dE6gH` */
const PASTE_PATH = /^\/(?:raw\/)?([A-Za-z\d]{8})$/;

/** `nodeup.log`, `build-log.txt`, `journal.txt.gz` */
const LOG_NAME = /(?:\.log|(?<![a-z])(?:log|output|journal)[^/]{0,40}\.txt)(?:\.gz)?$/i;
const TEXT_PATH = /\.txt(?:\.gz)?$|\/raw(?:\/|$)/i;
const NOT_A_LOG = /\.(?:png|jpe?g|gif|svg|mp4|mov|pdf|ya?ml|tf|patch|diff)$|\/blob\//i;

/**
 * Gists, attachments and Prow runs count wherever the author put them, but for quotes. An address that merely names
 * a log counts only in prose, since pasted output is full of addresses.
 */
export function logLinksIn(text: string, hosts: readonly string[]): string[] {
  const inProse = new Set(addressesIn(proseLines(text).join('\n')).map(String));
  const links = addressesIn(text.replaceAll(QUOTED_LINE, ''))
    .filter((url) => !NOT_A_LOG.test(url.pathname))
    .filter((url) => isSharedLog(url, hosts) || (inProse.has(url.href) && isNamedLikeLog(url, hosts)));
  return [...new Set(links.map(String))];
}

/** Where the plain text behind a page is served. */
export function toRawAddress(url: URL): URL {
  const prowRun = PROW_PATH.exec(url.pathname)?.[1];
  if (prowRun) return new URL(`https://storage.googleapis.com/${prowRun}/build-log.txt`);
  if (GIST_PATH.test(url.pathname)) return new URL(`${url.origin}${url.pathname.replace(/\/$/, '')}/raw`);
  const paste = findPasteId(url);
  return paste ? new URL(`/raw/${paste}`, url) : url;
}

function addressesIn(text: string): URL[] {
  const addresses = (text.match(ADDRESS) ?? []).map((address) => address.replace(TRAILING_PUNCTUATION, ''));
  const urls = addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address));
  for (const url of urls) {
    url.hash = url.username = url.password = '';
    if (PUBLIC_LOG_HOSTS.includes(url.host)) url.protocol = 'https:';
  }
  return urls;
}

function isSharedLog(url: URL, hosts: readonly string[]): boolean {
  const { hostname, pathname } = url;
  if (hostname.startsWith('gist.')) return GIST_PATH.test(pathname) || TEXT_PATH.test(pathname);
  if (GIST_PATH.test(pathname)) return hostname !== 'github.com' && isAllowed(url, hosts);
  return ATTACHMENT_PATH.test(pathname) || PROW_PATH.test(pathname) || findPasteId(url) !== undefined;
}

/** A host that the operator added is there for logs. The public ones also serve files such as `stable.txt`. */
function isNamedLikeLog(url: URL, hosts: readonly string[]): boolean {
  const isLogHost = isAllowed(url, hosts) && !PUBLIC_LOG_HOSTS.includes(url.host);
  return LOG_NAME.test(url.pathname) || (isLogHost && TEXT_PATH.test(url.pathname));
}

function findPasteId({ hostname, pathname }: URL): string | undefined {
  return hostname === 'pastebin.com' ? PASTE_PATH.exec(pathname)?.[1] : undefined;
}
