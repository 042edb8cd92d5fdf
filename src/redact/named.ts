import { AWS_KEY, PASSWORD, PRIVATE_KEY, type Secret, TOKEN } from './secret.js';
import { isLiteral, looksGenerated, UUID } from './values.js';

/** A value that was given a name, in whatever syntax. */
interface Setting {
  /** The line up to the end of the name's telling word: `export DB_PASS`. */
  name: string;
  value: string;
  start: number;
  /** Past the value's closing quote or bracket. */
  next: number;
  /**
   * `assigned`: quoted, or after `=`. `field`: a line of YAML to itself. `loose`: after a colon or a space among other
   * words, where an error's next clause may stand just as well.
   */
  form: 'assigned' | 'field' | 'loose';
  endsLine: boolean;
}

/** The word that ends a telling name, and what may trail it: `DB_PASS`, `clientSecret`, `TOKEN_B64`, `Key [None]`, `tokens: [`. */
const TELLING_WORD =
  /(pass(?:word|wd|phrase|code)?|pwd?|psk|secret|token|key(?:-data)?|credentials?|auth(?:orization)?|_pat)(?:s(?=["']?[ :=]{1,4}\[)|[_-]?(?:\d{1,2}|b(?:ase)?64|base|value|string|prod|dev|staging|old|new|confirmation)| \[(?!redacted)[^\]\n]{0,30}\])?(?![\w-])/gi;

/** `deploy | ` or a timestamp, on a new line */
const LOG_PREFIX = String.raw`\r?\n(?:[^\n"'{]{0,80}?(?:\||\dZ|\]:)|E)(?=\s)`;
/** Space, and the margin of a log, a quotation or a diff. Lines may have been joined, so none has to end. */
const GAP = String.raw`(?:${LOG_PREFIX})?(?:\s|[-+~>│](?=\s)){0,80}`;
/** `value:` after `name: HCLOUD_TOKEN`, `value=` after `key="Password"`, or `,ParameterValue=` */
const VALUE_FIELD = new RegExp(
  String.raw`["']?,?${GAP}(?<=[\s,])["']?(?:Parameter)?value["']? {0,20}(?:=>|[:=])(?! \w+From:) {0,20}`,
  'iy',
);

/** What can stand between a name and its value. The first that fits counts. */
const LINKS: readonly { pattern: RegExp; after?: RegExp; form: Setting['form'] }[] = [
  { pattern: VALUE_FIELD, form: 'assigned' },
  // <name>db.password</name> <value>
  { pattern: /<\/(?:name|key)>\s{0,80}<(?:value|string)>/iy, form: 'assigned' },
  // <SecretAccessKey>, but not the placeholder in `--password <password> host`
  {
    pattern: />(?:<!\[CDATA\[|\s{0,40})(?=[^<\n]{1,4000}\s{0,40}(?:<\/|\]\]>)|\w)(?<=[>[]|\n\s*)/y,
    after: /<[\w:.-]+$/,
    form: 'assigned',
  },
  // <Token type="bearer">
  { pattern: /(?: [\w:]{1,40}="[^"\n]{0,200}"){1,5}>/y, after: /<[\w:.-]+$/, form: 'assigned' },
  // password: |, with the value on the next line
  { pattern: /: [|>][+-]?\r?\n[ \t]{1,40}(?![\w-]+:\s)/y, form: 'assigned' },
  // X-Api-Key:, with an item of a YAML list on the next line
  { pattern: /:\r?\n[ \t]{0,40}- (?=\S{1,4000}(?<!:)$)/my, form: 'loose' },
  // PASSWORD=x, but not an empty one before the next word
  { pattern: /=(?![=>\s])/y, form: 'assigned' },
  // "password" => x, env["PASSWORD"] = x, password := x, **Password:** x, :password: x
  { pattern: /(?:["'`]\]?|\*\*)?[ \t]{0,40}(?:=>|:=|=(?!=)|:(?!:)(?:\*\*(?= ))?)[ \t]{0,40}/y, form: 'loose' },
  // --password word, where no sentence goes on after it
  { pattern: / (?=[A-Za-z]+(?:\r?\n|$| -| \S{0,200}[./:]\w))/y, after: /--[\w-]+$/, form: 'assigned' },
  // | password | x |
  { pattern: /`? {0,40}\| {0,40}/y, after: /\| *`?[\w -]+$/, form: 'loose' },
  // --password x, also as items of a list
  {
    pattern: /(?:["'], ?| {1,4}(?:\\\r?\n[ \t]{0,40})?|\r?\n[ \t]{0,40}- )(?!["']?-)/y,
    after: /(?:--|(?:^|[^\w-])-)\w[\w.-]*$/,
    form: 'loose',
  },
  // aws configure set aws_secret_access_key x, ENV DB_PASS x, and .netrc's `login me password x`
  {
    pattern: /[ \t]{1,20}/y,
    after: /(?:\b(?:set|setx|setenv|ENV|config) [\w.-]+|\blogin \S+ password|secret_?access_?key)$/i,
    form: 'loose',
  },
  // the password is "x", with token 'x'
  { pattern: / (?:is|was):? (?=["'`]?[^\s\d]{0,40}\d)(?!base64|sha\d|md5)/y, form: 'loose' },
];

/** `"x y"`, `'x'`, Python's `b'x'`, `aws.String("x")`, or a Go dump's `&"x"` and `(string) (len=1) "x"` */
const QUOTED =
  /(?:[bu&]|[\w.]{1,20}\(|\(string\) \(len=\d{1,5}\) )?(?<quote>["'`])(?<value>(?:\\.|(?!\k<quote>)[^\n\\]){0,4000})\k<quote>/dy;
/** Up to a space, a quote, an escape, a closing tag, or the next setting of a query, connection string or struct. */
const BARE = /["'`]?(?<value>(?:(?![&;,][\w.-]{1,40}[=:]|<\/|\]\]>|\\+[nrt"'])[^\s"'`]){1,4000})/dy;
/** `[` or `[]string{`, and `(` or `{` before a string that is no key. Not the mask's own bracket. */
const LIST_START = new RegExp(
  String.raw`(?:\[\](?:string|interface ?\{\})\{|\[(?!redacted|REDACTED)|[({](?=["'][^"'\n]{1,4000}["'][,)}]))(?:${GAP}(?=["'])| )?`,
  'y',
);
/** Up to a space, the list's end, a comma or the next list. A password may hold a bracket or a comma of its own. */
const BARE_ITEM = /["'`]?(?<value>(?:(?!\](?![\w!#$%&*+@-])|,\s|(?<=\w{16}),|[:=]\[|\\+[nrt"'])[^\s"'`]){1,4000})/dy;
/** Only a quoted item is sought on the next line, since a list that was cut never closes. */
const NEXT_ITEM = new RegExp(String.raw`,${GAP}(?=["'])|, ?| `, 'y');
/** `{Name:`, `spec.a:`, `user=a` or `[b`: the brackets hold fields or errors, and no values of this name */
const FIELD = /^[[{]|:$|^[a-z]+=\w/;
/** The arrow of `"old" -> "new"`, `["old"] => ["new"]` or `(sensitive value) -> "new"` */
const CHANGE = /(?:\]| value\))? {1,4}(?:-{1,2}>|=>|→) {1,4}/y;
/** A passphrase in YAML needs no quotes. */
const REST_OF_LINE = /(?<value>[^\s"'`#][^\r\n#]{0,200})/dy;
/** `x,` or `x}`: what closes the structure around a value */
const CLOSERS = /(?<=[^,;)}\]])[,;)}\]]{1,8}$/;
const LINE_END = /[,;]?[ \t]{0,80}(?:#|\r?\n|$)/y;
/** `    - password` or `deploy |   password`: nothing before the name but indentation or a log's prefix */
const STARTS_LINE = /(?:^|\| |\dZ |\]: )[\s>*+-]*["']?[\w.-]+$/;
const MAX_NAME = 80;
const MAX_ITEMS = 50;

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
    const settings = settingsAt(text, word.index + word[0].length, before.slice(before.lastIndexOf('\n') + 1));
    for (const setting of settings) {
      const kind = judge(setting);
      const end = setting.start + setting.value.length;
      if (kind !== undefined) secrets.push({ kind, start: setting.start, end });
      // A short value may hold a setting of its own: `secret="user=a password=b"`. Reading long ones again is quadratic.
      if (setting === settings[0]) readUpTo = kind !== undefined ? end : end - 4 * MAX_NAME;
    }
  }
  return secrets;
}

/** What the name is given, and what a change or the other side of a diff gives it instead. */
function settingsAt(text: string, position: number, name: string): Setting[] {
  for (const { pattern, after, form } of LINKS) {
    const link = matchAt(pattern, text, position)?.[0];
    if (link === undefined || after?.test(name) === false) continue;
    const isField = form === 'loose' && /[:=]/.test(link) && !link.endsWith(':') && STARTS_LINE.test(name);
    const from = position + link.length;
    const old = listAt(text, from, name) ?? valueAt(text, from, name, isField ? 'field' : form);
    const next = old.at(-1)?.next ?? from;
    const otherSide = pattern === VALUE_FIELD ? matchAt(pattern, text, next) : null;
    const change = otherSide ?? matchAt(CHANGE, text, next);
    if (!change) return old;
    const to = next + change[0].length;
    return [...old, ...(listAt(text, to, name) ?? valueAt(text, to, name, otherSide ? form : 'loose'))];
  }
  return [];
}

/** The items, or null where no list starts. */
function listAt(text: string, from: number, name: string): Setting[] | null {
  let separator = matchAt(LIST_START, text, from);
  if (!separator) return null;
  const items: Setting[] = [];
  while (separator && items.length < MAX_ITEMS) {
    const [item] = valueAt(text, separator.index + separator[0].length, name, 'loose', BARE_ITEM);
    if (!item || (item.form === 'loose' && FIELD.test(item.value))) break;
    // One word in Go's `password:[word]` is the value, where in `password: [FILTERED]` it stands for it.
    const isGoValue = item.form === 'loose' && text.startsWith(':[', item.start - 2) && text[item.next] === ']';
    items.push(isGoValue ? { ...item, form: 'field' } : item);
    separator = matchAt(NEXT_ITEM, text, item.next);
  }
  return items;
}

/** One value, or none. `bareForm` is its form if it has no quotes. */
function valueAt(text: string, from: number, name: string, bareForm: Setting['form'], bare = BARE): Setting[] {
  const quoted = matchAt(QUOTED, text, from);
  const phrase = bareForm === 'field' && /phrase$/i.test(name) ? matchAt(REST_OF_LINE, text, from) : null;
  const match = quoted ?? phrase ?? matchAt(bare, text, from);
  const [start, end] = match?.indices?.groups?.value ?? [];
  if (!match || start === undefined) return [];
  const value = quoted ? text.slice(start, end) : text.slice(start, end).trimEnd().replace(CLOSERS, '');
  const endsLine = matchAt(LINE_END, text, start + value.length) !== null;
  const form = quoted ? 'assigned' : bareForm === 'field' && !endsLine ? 'loose' : bareForm;
  return [{ name, value, start, next: from + match[0].length, endsLine, form }];
}

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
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
