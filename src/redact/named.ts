import { AWS_KEY, PASSWORD, PRIVATE_KEY, type Secret, TOKEN } from './secret.js';
import { type Setting, settingsAt, settingsBefore } from './settings.js';
import { isLiteral, looksGenerated, UUID } from './values.js';

/** The word that ends a telling name, and what may trail it: `DB_PASS`, `clientSecret`, `TOKEN_B64`, `Key [None]`, `tokens: [`. */
const TELLING_WORD =
  /(pass(?:word|wd|phrase|code)?|pwd?|psk|secret|token|key(?:-data)?|credentials?|auth(?:orization)?|_pat)(?:s(?=["']?[ :=]{1,4}\[|:\r?\n {0,40}- )|[_-]?(?:\d{1,2}|b(?:ase)?64|base|value|string|prod|dev|staging|old|new|confirmation)| \[(?!redacted)[^\]\n]{0,30}\])?(?![\w-])/gi;

const MAX_NAME = 80;

/** `/etc/passwd` or `/run/secrets/db-password`: a file that an error is about */
const PATH = /(?:^|[^\w.-])\.{0,2}\/[\w.-]+\/[\w./-]*$|\/passwd$/;
/** `https://x-access-token`, whose password the rule for addresses finds, without the host */
const URL_USER = /:\/\/[\w.-]+$/;
/** `TestLogin/password=empty_string`: Go writes the spaces of a subtest's name as underscores */
const SUBTEST = /\bTest\w{1,80}\/\S{1,80}=[a-z]{1,15}(?:_[a-z]{1,15}){1,20}$/;
/** `password`, `DB_PASS`, `dbPass`, `MYSQL_PWD` or `storepass`, but not `bypass`, `PASS` or sudo's `NOPASSWD` */
const PASSWORD_NAME =
  /(?:(?<!no)pass(?:word|wd|phrase|code)|psk|(?:\w[_.-]|--|db|ssh|store|key|admin|root|user)(?:pass|pwd?))$/i;
const CAMEL_CASE_PASSWORD_NAME = /[a-z](?:Pass|Pwd)$/;
/** `pass` and `Pwd` alone have other meanings too, as have `first_pass` and `should-pass`. */
const DOUBTFUL_PASSWORD_NAME =
  /(?:^|[^a-z\d_.-])(?:pass|pwd|pw)$|(?:first|second|last|single|multi|render|should|must|tests?|proxy)[_.-]?pass$/i;
/** Tokens that only make a request repeatable or continue a listing: `CreationToken`, `next_page_token`. */
const BOOKKEEPING_TOKEN =
  /(?:client|creation|next|page|paging|pagination|request|idempoten(?:cy|ce|t)|continuation|continue|resume|sync|change|lock|lease|fencing|update|version|caller|correlation|operation|cancell?ation|starting|forward|backward|publickey)[ _.-]?token$/i;
/** `ReservationToken`, in the style of a cloud's API, where a UUID identifies and does not authenticate */
const API_FIELD_TOKEN = /[a-z](?<![Aa]ccess|[Aa]uth|[Aa]pi|[Bb]earer|[Rr]efresh|[Ss]ession|[Ss]ecret|[Aa]cl)Token$/;
/** `encryptionKey`, whose UUID names a key in a vault */
const KEY_ID_NAME = /(?:encryption|master|signing)[ _.-]?key$/i;
/** `DEPLOY_KEY`, which may be a secret or only an id */
const DOUBTFUL_KEY_NAME = /(?<!PUB|PUBLIC|CACHE|HOST)_KEY$|[?&]key$/;
const TOKEN_NAME =
  /(?:token|secret|credentials?|_pat|[_-]auth|authorization|(?:secret|api|access|private|app|application|auth|license|master|admin|signing|encryption|subscription|shared|client|routing|service|certificate)[ _.-]?key)$/i;
/** `API_KEY` or `clientSecret`, which unlike `secret` never names a Kubernetes object */
const SURE_TOKEN_NAME =
  /(?:(?:client|app|jwt|webhook|session|consumer|shared|credential)[_.-]?secret|secret[_.-]?(?:access[_.-]?)?key|api[_.-]?key|token)$/i;
/** `AKIA.../20240101/us-east-1/s3/aws4_request`, of which only the key's id is hidden */
const KEY_SCOPE = /(?:\/|%2F)\d{8}(?:\/|%2F|$)/;
/** `abc+/=._~-`: no spaces or brackets */
const TOKEN_VALUE = /^[\w+/=.~:|!@#$%^&*?-]+$/;

/** The names that tell what the credential is. */
const KEYS: readonly { kind: string; name: RegExp; value: RegExp }[] = [
  { kind: "a kubeconfig's client key", name: /client-key-data$/, value: /^[A-Za-z\d+/]{20,}={0,2}$/ },
  { kind: AWS_KEY, name: /secret[_ -]?access[_ -]?key$|aws_secret_key$/i, value: /^[A-Za-z\d+/]{40}$/ },
  { kind: 'an AWS session token', name: /(?:session|security)[_-]?token$/i, value: /^[A-Za-z\d+/%=]{60,}$/ },
  { kind: 'an Azure storage key', name: /(?:account|storage)[_-]?key$/i, value: /^[A-Za-z\d+/]{60,}={0,2}$/ },
  {
    kind: PRIVATE_KEY,
    name: /private[_-]?key(?:-data)?$|\.key$/i,
    value: /^(?=.*\d)[A-Za-z\d+][A-Za-z\d+/]{42,}={0,2}$/,
  },
];

/** `read-only`, `AccessDenied:`, `x509:`, `i/o`, `401` or the next field of a Go struct: how an error goes on */
const CLAUSE = /^(?:[A-Za-z]+(?:[-/.'][A-Za-z]+)*[.:!?]?|[\w.-]+:|[A-Z][A-Za-z]+:.*|\d{3}|\d{4}-\d\d-\d\d.*)$/;
/** `permission-denied`, or more letters than a word has */
const JOINED_WORDS = /^[a-z]{3,}(?:-[a-z]+)+$|^[a-z]{16,}$/;
/** `must not be empty`: a remark about the password */
const REMARK =
  /^(?=.* ).*\b(?:is|are|was|be|not|no|must|should|can|cannot|the|to|for|of|your|too|required|invalid|password|passphrase)\b|^[\s,+).]/i;
/** `Zx9Qw3Rt7Yu1Io5Pa8Sd2Fg6`: not a path or a name in parts */
const UNBROKEN_KEY = /^[A-Za-z\d+]{24}/;
/** `AssertionError` */
const ERROR_TYPE = /^[A-Z]\w+(?:Error|Exception)$/;
/** `all done`, `tests/a.sh` or `go-dist@2.3.3`: what passed */
const PHRASE_OR_PACKAGE = /[ /]|@\d+\.\d/;
const MIN_PASSWORD = 4;
const MIN_LOOSE_PASSWORD = 6;
const MIN_TOKEN = 16;
const MIN_SURE_TOKEN = 8;

/** Credentials that are known by the name that they are given: in shell, YAML, JSON, XML, code, flags and prose. */
export function namedSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  let readUpTo = 0;
  for (const word of text.matchAll(TELLING_WORD)) {
    if (word.index < readUpTo) continue;
    const nameEnd = word.index + (word[1] ?? '').length;
    const before = text.slice(Math.max(0, nameEnd - MAX_NAME), nameEnd);
    const name = before.slice(before.lastIndexOf('\n') + 1);
    const settings = settingsAt(text, word.index + word[0].length, name);
    for (const setting of [...settingsBefore(text, nameEnd, name), ...settings]) {
      const kind = judge(setting);
      const end = setting.start + setting.value.length;
      if (kind !== undefined) secrets.push({ kind, start: setting.start, end });
      // A short value may hold a setting of its own: `secret="user=a password=b"`. Reading long ones again is quadratic.
      if (setting === settings[0]) readUpTo = kind !== undefined ? end : end - 4 * MAX_NAME;
    }
  }
  return secrets;
}

/** The kind of the secret, or undefined where the value is none. */
function judge(setting: Setting): Secret['kind'] | undefined {
  const { name, value, form } = setting;
  const key = KEYS.find((key) => key.name.test(name) && key.value.test(value));
  if (key) return key.kind;
  if (!isLiteral(value) || ERROR_TYPE.test(value) || (form !== 'assigned' && PATH.test(name))) return undefined;
  if (URL_USER.test(name) || SUBTEST.test(`${name}=${value}`)) return undefined;
  if (DOUBTFUL_PASSWORD_NAME.test(name)) return isDoubtfulPassword(setting) ? PASSWORD : undefined;
  if (PASSWORD_NAME.test(name) || CAMEL_CASE_PASSWORD_NAME.test(name)) return judgePassword(setting);
  if (isToken(setting)) return TOKEN;
  return DOUBTFUL_KEY_NAME.test(name) && UNBROKEN_KEY.test(value) && looksGenerated(value) ? null : undefined;
}

function judgePassword({ value, form, endsLine }: Setting): Secret['kind'] | undefined {
  if (value.length < (form === 'loose' ? MIN_LOOSE_PASSWORD : MIN_PASSWORD) || REMARK.test(value)) return undefined;
  if (form === 'assigned' || !CLAUSE.test(value) || (value.length >= MIN_TOKEN && looksGenerated(value)))
    return PASSWORD;
  // Plain words at the end of a line may be a weak password, or only the end of a message.
  return form === 'field' || (endsLine && JOINED_WORDS.test(value)) ? null : undefined;
}

/** Not `PASS: TestCreate2`, `pass=12` or `first pass: done`. */
function isDoubtfulPassword({ name, value, form }: Setting): boolean {
  const isStated = form === 'assigned' || (form === 'field' && !name.endsWith('PASS'));
  return (
    isStated &&
    value.length >= MIN_LOOSE_PASSWORD &&
    !PHRASE_OR_PACKAGE.test(value) &&
    /[a-z]/i.test(value) &&
    !CLAUSE.test(value)
  );
}

function isToken({ name, value, form }: Setting): boolean {
  if (!TOKEN_NAME.test(name) || BOOKKEEPING_TOKEN.test(name) || !TOKEN_VALUE.test(value)) return false;
  if (KEY_SCOPE.test(value)) return false;
  if (UUID.test(value)) return !API_FIELD_TOKEN.test(name) && !KEY_ID_NAME.test(name);
  const mayBeShort = form !== 'loose' && SURE_TOKEN_NAME.test(name) && /\d/.test(value);
  return value.length >= (mayBeShort ? MIN_SURE_TOKEN : MIN_TOKEN) && !value.endsWith(':') && looksGenerated(value);
}
