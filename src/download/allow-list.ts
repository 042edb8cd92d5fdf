import { InputError } from '../report/input-error.js';

/** Gists, attachments and the store that they redirect to, and the bucket host behind Prow's pages. */
export const PUBLIC_LOG_HOSTS: readonly string[] = [
  'gist.github.com',
  'gist.githubusercontent.com',
  'github.com',
  'objects.githubusercontent.com',
  'storage.googleapis.com',
];

/** `logs.example.com`, `127.0.0.1:8080` or `[::1]:8080` */
const HOST_ENTRY = /^(?:[a-z\d][a-z\d.-]*|\[[\da-f:]+\])(?::\d{1,5})?$/;

/**
 * The operator's list of hosts, separated by commas or white space. `none` is the empty list; a blank setting gives
 * undefined, which means the default. `setting` names the input or variable in an error.
 */
export function parseLogHosts(text: string | undefined, setting: string): string[] | undefined {
  const entries = (text ?? '').toLowerCase().match(/[^\s,]+/g);
  if (!entries) return undefined;
  const invalid = entries.find((entry) => !HOST_ENTRY.test(entry));
  if (invalid) throw new InputError(`${setting}: "${invalid}" is not a host or host:port`);
  return entries.filter((entry) => entry !== 'none');
}

/** A bare host allows HTTPS on the usual port. Plain HTTP and other ports need an entry that spells the port out. */
export function isAllowed(url: URL, hosts: readonly string[]): boolean {
  const secure = url.protocol === 'https:';
  if (!secure && url.protocol !== 'http:') return false;
  if (secure && url.port === '' && hosts.includes(url.hostname)) return true;
  return hosts.includes(`${url.hostname}:${url.port || (secure ? '443' : '80')}`);
}
