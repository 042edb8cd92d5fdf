/** How to tell a credential from the other things that stand in its place: names, variables, paths and words. */

export const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

const NOT_A_VALUE: readonly RegExp[] = [
  // $PASSWORD, $db_pass, ${X}, $(cat f), $1, $env:X, %PASSWORD%; but not $ecr3t
  /^\$(?:[{(]|\d$|env:|[A-Z][A-Z_]*\d?$|[A-Z]+_\w+$|[A-Za-z_]*(?:[Pp]ass|[Pp]w|[Tt]oken|[Ss]ecret|[Kk]ey)[A-Za-z_]*$)|^%\w+%$/,
  // {{ .Password }}, #{password}, <password>, <nil>, [hidden], (sensitive value), ***, %s, !Ref
  /^(?:#?\{[{\s"']|#?\{[\w.]*\}?$|<[\w %=.-]*>?$|<[\w -]+>|\[[\w =-]*\]?$|\[\]|\([A-Za-z *]*(?:\)|$)|\*+$|\*{3}|%[#+]?[sqv]$|%[(!]\w+[(=)]|![A-Z][A-Za-z]+$|[-_.]+$)/,
  // Go's pointers and types: 0xc000a1b2c0, (*string)(0xc000a1b2c0), &Secret{, map[
  /^(?:\(?0x[\da-f]{1,16}\)?(?:$|[,}\]])|[&*][a-z]+(?:$|\.[A-Z])|&[A-Z]\w+\{|map\[)/,
  // /etc/password, ./password.txt, ~/.pgpass, C:\Users, an ARN or an address
  /^(?:[~.]{0,2}\/[a-z_.-][a-z\d_.-]*(?:\/|$)|\/(?:Users|Volumes)\/|[A-Z]:\\|arn:|[a-z\d+]+:\/\/)/,
  // Code: var.db_password, os.environ[, getPassword(), secrets.TOKEN
  /^[a-z_][A-Za-z_]*(?:\d*\.[A-Za-z_]+){1,6}(?:$|[([])|^[A-Za-z_]{3,}[([][a-z_.]*[)\]]?$/,
  // A time or a digest
  /^(?:\d{4}-\d\d-\d\dT\d|sha\d{1,3}:)/,
  // GITHUB_TOKEN, which names a variable, and the end of a usage text's `<user=NAME password=WORD>`
  /^(?:[A-Z]+(?:_[A-Z]+)+|PASSWORD|[A-Z][A-Z_]*[>\]])$/,
  // What programs and schemas say about a value
  /^(?:true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|set|string|str|required|optional|missing|incorrect|invalid|wrong|expired|denied|failed|unauthorized|forbidden|unknown|enabled|disabled|write|read|n\/a|EOF)[.!]?$/i,
];

/** `My`, `App`, `DB`, `k`, `8` and `s` in `MyAppDB-k8s` */
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
/** `cloud` or `Credentials`, but not `xqzt` */
const WORD = /^(?=.*[aeiouyAEIOU])(?!.*[^aeiouy]{5})[A-Za-z][a-z]{2,}$/;
/** `k8s-prod/cloud-credentials`, `default-token-x7k2p` or `sh.helm.release.v1.web.v12`: no part is long enough for a key. */
const RESOURCE_NAME =
  /^(?=.*(?:^|[-_./])(?![a-f]+(?:[-_./]|$))[a-z]{3,}\d?(?:[-_./]|$))[a-z\d]{1,15}(?:[-_./]{1,2}[a-z\d]{1,15})+\.?$/;
/** `e2e-tests/s-test-9f86d081884c7d659a2f`: under a namespace, a name may end in anything. */
const NAMESPACED_NAME = /^[a-z][a-z\d-]{2,62}\/[a-z\d]{1,15}[-.][a-z\d.-]+$/;
const MAX_NAME = 253;

/** Whether the text is the thing itself, and not a variable, path, pointer or remark that stands for it. */
export function isLiteral(text: string): boolean {
  const start = text.slice(0, MAX_NAME);
  return !NOT_A_VALUE.some((pattern) => pattern.test(start));
}

export const hasMixedCase = (text: string): boolean => /[a-z]/.test(text) && /[A-Z]/.test(text);

/** Whether a machine made the text up, as opposed to a person who named something. */
export function looksGenerated(text: string): boolean {
  const start = text.slice(0, MAX_NAME);
  if (UUID.test(start)) return true;
  const isVaried = hasMixedCase(start) || (/\d/.test(start) && /[a-z]/i.test(start));
  return (
    isVaried && isLiteral(start) && !RESOURCE_NAME.test(start) && !NAMESPACED_NAME.test(start) && !readsAsWords(start)
  );
}

/** Such as `prod/MyAppCredentials2` or `AccessDeniedException`. */
function readsAsWords(text: string): boolean {
  const pieces = text.match(PIECE) ?? [];
  const words = pieces.filter((piece) => WORD.test(piece));
  const others = pieces.length - words.length;
  const isJoined = /[-/]/.test(text) && words.length >= 3;
  return (
    others <= (isJoined ? words.length + 1 : Math.max(2, words.length)) &&
    words.join('').length >= (isJoined ? 0.6 : 0.7) * text.length
  );
}

/** Random bytes in base64 are 58% capitals, digits and `+`. A path or a name in camel case has far fewer. */
export function looksLikeBase64(text: string): boolean {
  const isHex = /^[\da-f]+$/i.test(text);
  return !isHex && hasMixedCase(text) && text.replaceAll(/[a-z/]/g, '').length >= 0.3 * text.length;
}
