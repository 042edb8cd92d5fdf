import { PASSWORD, PRIVATE_KEY, type Secret } from './secret.js';

/** A run of base64, with the lines that continue it where `base64` wrapped its output */
const BASE64 =
  /(?<![A-Za-z\d+/])(?:[A-Za-z\d+/]{60,76}\r?\n[ \t>]{0,40}(?=[A-Za-z\d+/]+={0,2}["'`]?\r?$)){0,2000}[A-Za-z\d+/]+={0,2}/gm;
/** Without a run this long, there is nothing to decode. */
const LONG_RUN = /[A-Za-z\d+/]{11}/;
const MIN_LENGTH = 12;
const MIN_FILE_LENGTH = 24;
const TEXT = /^[\t\n\r -~]+$/;

/** Files that are credentials, known by their start, since a paste may stop before the secret itself. */
const FILES: readonly { kind: string; pattern: RegExp }[] = [
  { kind: PRIVATE_KEY, pattern: /^\s*-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY/ },
  { kind: 'a kubeconfig', pattern: /^apiVersion: v1\r?\nclusters:|^kind: Config\r?$|"kind": ?"Config"/m },
  { kind: 'a Google Cloud credential', pattern: /"type": ?"(?:service_account|authorized_user)"/ },
  { kind: 'a registry login', pattern: /"auths": ?\{\s*"/ },
];
/** `robot:s3cr3t`, after `"auth": "` in a Docker configuration, `_auth=` in .npmrc, or `Basic ` */
const LOGIN = /^[\w.@$+-]{1,100}:[ -~]/;
const BEFORE_LOGIN = /(?:auth\\*["']? ?[:=] ?\\*["']?|basic )$/i;

/** Base64 that holds a credential. `search` finds those of the decoded text. */
export function encodedSecrets(text: string, search: (decoded: string) => Secret[]): Secret[] {
  if (!LONG_RUN.test(text)) return [];
  const secrets: Secret[] = [];
  for (const { 0: run, index: start } of text.matchAll(BASE64)) {
    if (run.length < MIN_LENGTH || !TEXT.test(decode(run.slice(0, MIN_FILE_LENGTH)))) continue;
    const decoded = decode(run);
    const isLogin = LOGIN.test(decoded) && BEFORE_LOGIN.test(text.slice(Math.max(0, start - 20), start));
    const kind = isLogin ? PASSWORD : run.length >= MIN_FILE_LENGTH && kindOfFile(decoded, search);
    if (kind) secrets.push({ kind, start, end: start + run.length });
  }
  return secrets;
}

function kindOfFile(file: string, search: (decoded: string) => Secret[]): Secret['kind'] | undefined {
  return (FILES.find(({ pattern }) => pattern.test(file)) ?? search(file).find(({ kind }) => kind))?.kind;
}

/** `atob` rather than `Buffer`, for the browser. It refuses a lone last character, which a cut can leave. */
function decode(base64: string): string {
  const digits = base64.replaceAll(/[\s>=]/g, '');
  return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}
