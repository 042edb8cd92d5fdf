/** A value that was given a name, in whatever syntax. */
export interface Setting {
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
/** The dash before an item of a YAML list that is one word, and so no mapping */
const BLOCK_ITEM = /\r?\n[ \t]{0,40}- (?=\S{1,4000}(?<!:)\r?$)/my;
/** `- value: x` or `{"value": "x",` where it opens the object whose `name` follows. The group is what leads to the value. */
const VALUE_FIRST = /((?:- |\{\s{0,80})"?value"?: ?)(?:"[^"\n]*"|[^\s,]+),?\s{1,80}"?(?:name|key)"?: ?"?[\w.-]+$/di;
const NAME_FIELD = /\b(?:name|key)"?: ?"?[\w.-]+$/i;
const VALUE_FIRST_REACH = 500;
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
const MAX_ITEMS = 50;

/** What the name is given, and what a change or the other side of a diff gives it instead. */
export function settingsAt(text: string, position: number, name: string): Setting[] {
  for (const { pattern, after, form } of LINKS) {
    const link = matchAt(pattern, text, position)?.[0];
    if (link === undefined || after?.test(name) === false) continue;
    const isField = form === 'loose' && /[:=]/.test(link) && !link.endsWith(':') && STARTS_LINE.test(name);
    const from = position + link.length;
    const old =
      blockListAt(text, from, name) ?? listAt(text, from, name) ?? valueAt(text, from, name, isField ? 'field' : form);
    const next = old.at(-1)?.next ?? from;
    const otherSide = pattern === VALUE_FIELD ? matchAt(pattern, text, next) : null;
    const change = otherSide ?? matchAt(CHANGE, text, next);
    if (!change) return old;
    const to = next + change[0].length;
    return [...old, ...(listAt(text, to, name) ?? valueAt(text, to, name, otherSide ? form : 'loose'))];
  }
  return [];
}

/** The value of an object that gives its name last. */
export function settingsBefore(text: string, nameEnd: number, name: string): Setting[] {
  if (!NAME_FIELD.test(name)) return [];
  const start = Math.max(0, nameEnd - VALUE_FIRST_REACH);
  const from = VALUE_FIRST.exec(text.slice(start, nameEnd))?.indices?.[1]?.[1];
  return from === undefined ? [] : valueAt(text, start + from, name, 'assigned');
}

/** The items on the next lines, as far as they are indented alike, or null where there are none. */
function blockListAt(text: string, from: number, name: string): Setting[] | null {
  const dash = matchAt(BLOCK_ITEM, text, from)?.[0];
  if (dash === undefined) return null;
  const items: Setting[] = [];
  for (let at = from; items.length < MAX_ITEMS && matchAt(BLOCK_ITEM, text, at)?.[0] === dash;) {
    const [item] = valueAt(text, at + dash.length, name, 'loose');
    if (!item) break;
    items.push(item);
    at = item.next;
  }
  return items;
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
