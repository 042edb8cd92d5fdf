/**
 * One shape of credential. The secret is the end of the match: group 1 where the pattern has one, else all of it.
 * Each pattern starts at a literal or a word boundary and repeats only plain classes, so a scan is linear.
 */
export interface Rule {
  /** Completes "This report holds ...". Null for what is hidden as a precaution but is no cause for alarm. */
  kind: string | null;
  /** In lower case. A text that holds none cannot match, which spares compiling most patterns for most texts. */
  hints: string[];
  pattern: RegExp;
  /** Tells a secret from an ordinary word in the same place. */
  accepts?: (secret: string) => boolean;
}

export const PRIVATE_KEY = 'a private key';

/** Such as `default-token-x7k2p`, `/var/run/secrets/token` or `arn:aws:secretsmanager:...`. */
const NAME_OR_PATH = /^(?:[a-z\d]+[-_.])*[a-z]{3,}[-_.][a-z\d_.-]+$|^[~.]*\/[a-z]+\/|^arn:|^[a-z\d]+:\/\//;
/** `kube-system/cilium-keys-v2` or `permission-denied`: a name or a phrase, which an error puts after `secret:`. */
const JOINED_WORDS = /^[a-z]{3,}[-/][a-z]{3,}(?:[-/][a-z\d]{1,20})*[.:]?$/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

const hasMixedCase = (text: string): boolean => /[a-z]/.test(text) && /[A-Z]/.test(text);

function looksGenerated(text: string): boolean {
  const isName = NAME_OR_PATH.test(text.slice(0, 100)) || JOINED_WORDS.test(text.slice(0, 100));
  return UUID.test(text) || (/\d/.test(text) && /[a-z]/i.test(text) && !isName);
}

/** A word, a variable or a path: `incorrect`, `GITHUB_TOKEN`, `${PASSWORD}`, `/etc/password`. */
const NO_PASSWORD = /^[A-Za-z.:]+$|^[A-Z_]+$|^[$<{%(*[]|^[~.]*\//;

/** 32 letters of both cases, as kOps made for a kubeconfig's `admin`. A few have no digit. */
const isRandomLetters = (text: string): boolean =>
  /^[A-Za-z]{32}$/.test(text) && /[A-Z]{2}/.test(text) && hasMixedCase(text);

const looksChosen = (text: string): boolean => !NO_PASSWORD.test(text) || isRandomLetters(text);

const encodesPrivateKey = (text: string): boolean =>
  Buffer.from(text.slice(0, 64), 'base64').toString('latin1').includes('PRIVATE KEY');

const encodesLogin = (text: string): boolean =>
  /^[\w.@-]{1,100}:[ -~]/.test(Buffer.from(text.slice(0, 140), 'base64').toString('latin1'));

const PASSWORD = '[^\\s"\'`\\\\,]{6,200}';

/** What stands between a name and its value in shell, YAML, INI, JSON and JSON within a string. */
const IS = String.raw`\\?["']?[ \t]{0,20}[=:][ \t]{0,20}\\?["']?`;
/** The same in a manifest's `env`, where `name: HCLOUD_TOKEN` has its `value:` on the next line. */
const HAS_VALUE = String.raw`["']?,?\s{1,60}"?value"?: {1,4}["']?`;
const named = (name: string, value: string): RegExp => new RegExp(`(?:${name})(?:${IS}|${HAS_VALUE})(${value})`, 'gi');

/** Where two rules fit the same text, the earlier one names it. */
export const RULES: readonly Rule[] = [
  // client-key-data: LS0tLS1CRUdJTi...
  {
    kind: "a kubeconfig's client key",
    hints: ['client-key-data'],
    pattern: named('client-key-data', '[a-z\\d+/]{20,}={0,2}'),
  },
  // tls.key: LS0tLS1CRUdJTiBSU0EgUFJJVkFURS..., which is "-----BEGIN RSA PRIVATE" in base64
  {
    kind: PRIVATE_KEY,
    hints: ['ls0tls1crudjti'],
    pattern: /LS0tLS1CRUdJTi[A-Za-z\d+/]{20,}={0,2}/g,
    accepts: encodesPrivateKey,
  },
  // AKIA and 16 more characters
  { kind: 'an AWS access key', hints: ['akia', 'asia'], pattern: /(?<![A-Z\d])A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])/g },
  // The secret after its id, as in the console's CSV file
  {
    kind: 'an AWS access key',
    hints: ['akia', 'asia'],
    pattern: /A[KS]IA[A-Z\d]{16}[,:\s]{1,3}([A-Za-z\d+/]{40})(?![A-Za-z\d+/])/g,
  },
  // aws_secret_access_key = ..., "SecretAccessKey": "...", AWS Secret Access Key [None]: ...
  {
    kind: 'an AWS access key',
    hints: ['secret'],
    pattern: named('secret[_ -]?access[_ -]?key(?: \\[[^\\]\\n]{0,30}\\])?', '[a-z\\d+/]{40}(?![a-z\\d+/])'),
  },
  // aws configure set aws_secret_access_key ...
  {
    kind: 'an AWS access key',
    hints: ['aws_secret'],
    pattern: /aws_secret_access_key +["']?([a-z\d+/]{40})(?![a-z\d+/])/gi,
  },
  // AWS_SESSION_TOKEN=..., X-Amz-Security-Token=...
  {
    kind: 'an AWS session token',
    hints: ['token'],
    pattern: named('(?:session|security)[_-]?token', '[a-z\\d+/%=]{60,}'),
  },
  // ghp_ and 36 characters, github_pat_..., and ghs_ with an app id and a JWT
  {
    kind: 'a GitHub token',
    hints: ['ghp_', 'gho_', 'ghu_', 'ghs_', 'ghr_', 'github_pat_'],
    pattern: /(?<![A-Za-z\d])(?:gh[pousr]|github_pat)_[\w.-]{29,}[\w-]/g,
  },
  // AIza... (API key), ya29.... (access token), GOCSPX-... (OAuth client secret)
  {
    kind: 'a Google Cloud credential',
    hints: ['aiza', 'ya29.', 'gocspx-'],
    pattern: /\b(?:AIza[\w-]{35}|ya29\.[\w.-]{30,}|GOCSPX-[\w-]{24,})/g,
  },
  // AccountKey=...== in a connection string, AZURE_STORAGE_KEY=...
  { kind: 'an Azure storage key', hints: ['key'], pattern: named('account_?key|storage_key', '[a-z\\d+/]{60,}={0,2}') },
  // abc8Q~ and 34 more characters
  { kind: 'an Azure client secret', hints: ['q~'], pattern: /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}/g },
  // dop_v1_ and 64 hex digits
  { kind: 'a DigitalOcean token', hints: ['_v1_'], pattern: /\bdo[opr]_v1_[\da-f]{64}/g },
  // xoxb-..., hooks.slack.com/services/T.../B.../...
  { kind: 'a Slack token', hints: ['xox'], pattern: /\bxox[abeoprs]-[A-Za-z\d-]{20,}/g },
  { kind: 'a Slack token', hints: ['hooks.slack'], pattern: /hooks\.slack\.com\/services\/([A-Za-z\d/]{30,})/g },
  // The prefixes of npm, GitLab, Docker Hub and Vault
  {
    kind: 'an access token',
    hints: ['npm_', 'glpat-', 'dckr_pat_', 'hvs.'],
    pattern: /\b(?:npm_|glpat-|dckr_pat_|hvs\.)[\w-]{20,}/g,
    accepts: hasMixedCase,
  },
  // eyJhbGciOi....eyJpc3MiOi....signature, such as a service account's
  { kind: 'a bearer token', hints: ['eyj'], pattern: /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/g },
  // Authorization: Bearer ..., as `-v 10` prints it
  {
    kind: 'a bearer token',
    hints: ['bearer', 'authorization'],
    pattern: /(?:\bbearer|authorization"?:[ "[]{0,3}(?:basic|token)) ([\w+/=.~-]{16,})/gi,
    accepts: (secret) => looksGenerated(secret) || hasMixedCase(secret),
  },
  // kubeadm join --token 9a08jv.c0izixklcxtmnze7
  { kind: 'a bootstrap token', hints: ['token'], pattern: /token[=: "']{1,3}([a-z\d]{6}\.[a-z\d]{16})\b/g },
  // https://user:password@proxy.example.com
  { kind: 'a password', hints: ['@'], pattern: /:\/\/[^\s:/@"']{0,100}:([^\s/@"'$<{*][^\s/@"']{2,200})(?=@)/g },
  // OS_PASSWORD=..., --password=...
  {
    kind: 'a password',
    hints: ['passw'],
    pattern: /(?:PASSWORD|PASSWD|-password)=["']?([^\s"'`$<{%(*[][^\s"'`]{3,200})/g,
  },
  // invalid password: permission-denied, which is more likely a phrase than a password
  {
    kind: null,
    hints: ['passw'],
    pattern: named('password|passwd', PASSWORD),
    accepts: (text) => looksChosen(text) && JOINED_WORDS.test(text),
  },
  // password: ..., "password": "..."
  { kind: 'a password', hints: ['passw'], pattern: named('password|passwd', PASSWORD), accepts: looksChosen },
  // docker login --password ...
  {
    kind: 'a password',
    hints: ['passw'],
    pattern: /--password ["']?([^\s"'`-][^\s"'`,]{5,200})/g,
    accepts: looksChosen,
  },
  // "auth": "dXNlcjpwYXNz...", which is `user:password` in base64, in a Docker configuration
  { kind: 'a password', hints: ['"auth'], pattern: named('"auth', '[a-z\\d+/]{12,}={0,2}'), accepts: encodesLogin },
  // kubectl --token ...
  {
    kind: 'an access token',
    hints: ['token', 'secret'],
    pattern: /-(?:token|client-secret) ["']?([\w+/=.~-]{20,})/g,
    accepts: looksGenerated,
  },
  // HCLOUD_TOKEN=..., SCW_SECRET_KEY=..., clientSecret: ...
  {
    kind: 'an access token',
    hints: ['token', 'secret', 'key'],
    pattern: named(
      '(?<!client|next|page|request|idempotency)token|secret|(?:secret|api|access)[_-]?key',
      '[\\w+/=.~-]{20,}',
    ),
    accepts: looksGenerated,
  },
  // A signed URL expires by itself: ?X-Amz-Signature=..., &sig=...
  { kind: null, hints: ['sig'], pattern: /[?&](?:x-amz-signature|x-goog-signature|signature|sig)=([\w%+/=-]{20,})/gi },
  // A line from the middle of a PEM block, which may be a key's or only a certificate's
  {
    kind: null,
    hints: [''],
    pattern: /^[ \t>]{0,40}([A-Za-z\d+/]{60,76}={0,2})(?=[ \t]{0,40}$)/gm,
    accepts: hasMixedCase,
  },
];
