import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/redact/secret.ts
var AWS_KEY = "an AWS access key";
var PASSWORD = "a password";
var PRIVATE_KEY = "a private key";
var TOKEN = "an access token";
var MASK = "[redacted]";
var PLACEHOLDER_WORD = /example|redacted|omitted|removed|masked|hidden|placeholder|change_?me|dummy|\byour|x{5}|\*{3}|\.{3}|0123456789|1234567890/i;
var NAME_OF_A_SECRET = /^(?:my)?[_-]?(?:pass(?:word|wd)?|pwd|secret|token|true|false|null|none)$/i;
function joined(secrets) {
  const result = [];
  for (const secret of secrets.toSorted((a, b) => a.start - b.start)) {
    const previous = result.at(-1);
    if (previous && secret.start < previous.end) {
      previous.end = Math.max(previous.end, secret.end);
      previous.kind ??= secret.kind;
    } else result.push({ ...secret });
  }
  return result;
}
function masked(text, secrets) {
  let result = "";
  let position = 0;
  for (const { start, end } of secrets) {
    result += text.slice(position, start) + text.slice(start, end).replaceAll(/[^\r\n]+/g, MASK);
    position = end;
  }
  return result + text.slice(position);
}
function isPlaceholder(value) {
  return PLACEHOLDER_WORD.test(value.slice(0, 200)) || NAME_OF_A_SECRET.test(value) || new Set(value.slice(-16)).size <= 2;
}

// src/redact/values.ts
var UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
var NOT_A_VALUE = [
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
  /^(?:true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|set|string|str|required|optional|missing|incorrect|invalid|wrong|expired|denied|failed|unauthorized|forbidden|unknown|enabled|disabled|write|read|n\/a|EOF)[.!]?$/i
];
var PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
var WORD = /^(?=.*[aeiouyAEIOU])(?!.*[^aeiouy]{5})[A-Za-z][a-z]{2,}$/;
var RESOURCE_NAME = /^(?=.*(?:^|[-_./])(?![a-f]+(?:[-_./]|$))[a-z]{3,}\d?(?:[-_./]|$))[a-z\d]{1,15}(?:[-_./]{1,2}[a-z\d]{1,15})+\.?$/;
var NAMESPACED_NAME = /^[a-z][a-z\d-]{2,62}\/[a-z\d]{1,15}[-.][a-z\d.-]+$/;
var MAX_NAME = 253;
function isLiteral(text) {
  const start = text.slice(0, MAX_NAME);
  return !NOT_A_VALUE.some((pattern) => pattern.test(start));
}
var hasMixedCase = (text) => /[a-z]/.test(text) && /[A-Z]/.test(text);
function looksGenerated(text) {
  const start = text.slice(0, MAX_NAME);
  if (UUID.test(start)) return true;
  const isVaried = hasMixedCase(start) || /\d/.test(start) && /[a-z]/i.test(start);
  return isVaried && isLiteral(start) && !RESOURCE_NAME.test(start) && !NAMESPACED_NAME.test(start) && !readsAsWords(start);
}
function readsAsWords(text) {
  const pieces = text.match(PIECE) ?? [];
  const words = pieces.filter((piece) => WORD.test(piece));
  const others = pieces.length - words.length;
  const isJoined = /[-/]/.test(text) && words.length >= 3;
  return others <= (isJoined ? words.length + 1 : Math.max(2, words.length)) && words.join("").length >= (isJoined ? 0.6 : 0.7) * text.length;
}
function looksLikeBase64(text) {
  const isHex = /^[\da-f]+$/i.test(text);
  return !isHex && hasMixedCase(text) && text.replaceAll(/[a-z/]/g, "").length >= 0.3 * text.length;
}

// src/redact/commands.ts
var GAP = String.raw`(?:["'], ?["']|[ \t]{1,8}(?:\\\r?\n[ \t]{0,40})?)`;
var ARGUMENTS = String.raw`(?:(?!&&|\| |; )[^\n]|(?<=\\\r?)\n){0,400}?`;
var VALUE = String.raw`["']?((?<=")[^"\n]{3,200}(?=")|(?<=')[^'\n]{3,200}(?=')|[^\s"'\`-][^\s"'\`]{2,4000})`;
var USER = String.raw`["']?[^\s:"']{0,100}:`;
var NO_PASSWORD = /^(?:\d{1,5}$|\/\/)/;
var isPassword = (value) => isLiteral(value) && !NO_PASSWORD.test(value);
function flag(programs, flags, beforeValue = `(?:=|${GAP})?`) {
  const names = programs.split(" ");
  return {
    kind: PASSWORD,
    hints: names,
    pattern: new RegExp(
      String.raw`(?<![\w-])(?:${names.join("|")})(?=[\s"'])${ARGUMENTS}(?<=[\s"'])(?:${flags})${beforeValue}${VALUE}`,
      "g"
    ),
    accepts: isPassword
  };
}
var COMMAND_RULES = [
  // curl -u admin:..., curl -sSu admin:..., etcdctl --user root:...
  flag("curl etcdctl govc", "-[a-zA-Z]{0,5}[uU]|--(?:proxy-)?user", `(?:=|${GAP})?${USER}`),
  // skopeo copy --dest-creds robot:..., http -a admin:...
  flag("skopeo podman buildah crictl ctr http", "--(?:src-|dest-)?creds|--auth|-a", `(?:=|${GAP})${USER}`),
  // docker login -p ..., and so helm registry, podman, az, oc and cf
  flag("login", String.raw`-p(?!assword|roject|rofile|ort\b|ath\b)`),
  // mysql -p..., where a space would make it the database
  flag("mysql mysqldump mysqladmin mariadb 7z", "-p", ""),
  { ...flag("sshpass", "-p"), pattern: new RegExp(`sshpass${GAP}-p${GAP}?${VALUE}`, "g") },
  flag("mongo mongosh mongodump mongorestore rabbitmqadmin cqlsh twine", "-p", GAP),
  flag("redis-cli", "-a", GAP),
  flag("ldapsearch ldapadd ldapmodify ldapwhoami", "-w", GAP),
  flag("sqlcmd zip unzip mosquitto_pub mosquitto_sub ipmitool", "-P", GAP),
  flag("ssh-keygen", "-[NP]", GAP),
  // openssl rsa -passin pass:..., openssl enc -k ...
  flag("openssl", "pass:|-k ", ""),
  // lftp -u admin,...
  flag("lftp", "-u", String.raw`${GAP}["']?[^\s,]{1,100},`),
  // smbclient -U admin%...
  flag("smbclient rpcclient", "-U", String.raw`${GAP}?["']?[^\s%]{1,100}%`),
  // mc alias set NAME URL KEY ...
  flag("mc", String.raw`(?:alias set|config host add) \S{1,100} \S{1,200} \S{1,100}`, GAP),
  // gh secret set NAME --body ...
  flag("gh", String.raw`secret set \w{1,100} (?:--body|-b)`, GAP),
  // ConvertTo-SecureString "..." -AsPlainText
  {
    kind: PASSWORD,
    hints: ["securestring"],
    pattern: new RegExp(`ConvertTo-SecureString(?: -String)? ${VALUE}`, "g"),
    accepts: isPassword
  },
  // htpasswd -bc FILE USER ..., htpasswd -nb USER ...
  flag(
    "htpasswd",
    String.raw`-(?=[a-zA-Z]{0,5}b)(?:[a-zA-Z]{0,5}n[a-zA-Z]{0,5}|[a-mo-zA-Z]{1,6} \S{1,200}) \S{1,100}`,
    GAP
  ),
  // echo ... | docker login --password-stdin, echo user:... | chpasswd
  {
    kind: PASSWORD,
    hints: ["-stdin", "chpasswd", "sudo -s", "--with-token"],
    pattern: new RegExp(
      String.raw`\b(?:echo|printf)(?: -n| ["']?%s["']?)? (?:${USER}(?=\S{1,200} ?\| ?(?:sudo )?chpasswd))?${VALUE}(?=["']? ?\|[^\n|]{0,200}(?:-stdin|chpasswd|sudo -S|--with-token))`,
      "g"
    ),
    accepts: isPassword
  },
  // vault login ..., doctl auth init -t ...
  {
    kind: TOKEN,
    hints: ["vault ", "doctl "],
    pattern: new RegExp(
      String.raw`\b(?:vault (?:login|operator unseal)|doctl ${ARGUMENTS}(?<= )-t) ["']?([\w+/.-]{16,}=?)`,
      "g"
    ),
    accepts: looksGenerated
  }
];

// src/redact/encoded.ts
var BASE64 = /(?<![A-Za-z\d+/])(?:[A-Za-z\d+/]{60,76}\r?\n[ \t>]{0,40}(?=[A-Za-z\d+/]+={0,2}["'`]?\r?$)){0,2000}[A-Za-z\d+/]+={0,2}/gm;
var LONG_RUN = /[A-Za-z\d+/]{11}/;
var MIN_LENGTH = 12;
var MIN_FILE_LENGTH = 24;
var TEXT = /^[\t\n\r -~]+$/;
var FILES = [
  { kind: PRIVATE_KEY, pattern: /^\s*-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY/ },
  { kind: "a kubeconfig", pattern: /^apiVersion: v1\r?\nclusters:|^kind: Config\r?$|"kind": ?"Config"/m },
  { kind: "a Google Cloud credential", pattern: /"type": ?"(?:service_account|authorized_user)"/ },
  { kind: "a registry login", pattern: /"auths": ?\{\s*"/ }
];
var LOGIN = /^[\w.@$+-]{1,100}:[ -~]/;
var BEFORE_LOGIN = /(?:auth\\*["']? ?[:=] ?\\*["']?|basic )$/i;
function encodedSecrets(text, search) {
  if (!LONG_RUN.test(text)) return [];
  const secrets = [];
  for (const { 0: run, index: start } of text.matchAll(BASE64)) {
    if (run.length < MIN_LENGTH || !TEXT.test(decode(run.slice(0, MIN_FILE_LENGTH)))) continue;
    const decoded = decode(run);
    const isLogin = LOGIN.test(decoded) && BEFORE_LOGIN.test(text.slice(Math.max(0, start - 20), start));
    const kind = isLogin ? PASSWORD : run.length >= MIN_FILE_LENGTH && kindOfFile(decoded, search);
    if (kind) secrets.push({ kind, start, end: start + run.length });
  }
  return secrets;
}
function kindOfFile(file, search) {
  return (FILES.find(({ pattern }) => pattern.test(file)) ?? search(file).find(({ kind }) => kind))?.kind;
}
function decode(base64) {
  const digits = base64.replaceAll(/[\s>=]/g, "");
  return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

// src/redact/settings.ts
var LOG_PREFIX = String.raw`\r?\n(?:[^\n"'{]{0,80}?(?:\||\dZ|\]:)|E)(?=\s)`;
var GAP2 = String.raw`(?:${LOG_PREFIX})?(?:\s|[-+~>│](?=\s)){0,80}`;
var VALUE_FIELD = new RegExp(
  String.raw`["']?,?${GAP2}(?<=[\s,])["']?(?:Parameter)?value["']? {0,20}(?:=>|[:=])(?! \w+From:) {0,20}`,
  "iy"
);
var LINKS = [
  { pattern: VALUE_FIELD, form: "assigned" },
  // <name>db.password</name> <value>
  { pattern: /<\/(?:name|key)>\s{0,80}<(?:value|string)>/iy, form: "assigned" },
  // <SecretAccessKey>, but not the placeholder in `--password <password> host`
  {
    pattern: />(?:<!\[CDATA\[|\s{0,40})(?=[^<\n]{1,4000}\s{0,40}(?:<\/|\]\]>)|\w)(?<=[>[]|\n\s*)/y,
    after: /<[\w:.-]+$/,
    form: "assigned"
  },
  // <Token type="bearer">
  { pattern: /(?: [\w:]{1,40}="[^"\n]{0,200}"){1,5}>/y, after: /<[\w:.-]+$/, form: "assigned" },
  // password: |, with the value on the next line
  { pattern: /: [|>][+-]?\r?\n[ \t]{1,40}(?![\w-]+:\s)/y, form: "assigned" },
  // PASSWORD=x, but not an empty one before the next word
  { pattern: /=(?![=>\s])/y, form: "assigned" },
  // "password" => x, env["PASSWORD"] = x, password := x, **Password:** x, :password: x
  { pattern: /(?:["'`]\]?|\*\*)?[ \t]{0,40}(?:=>|:=|=(?!=)|:(?!:)(?:\*\*(?= ))?)[ \t]{0,40}/y, form: "loose" },
  // --password word, where no sentence goes on after it
  { pattern: / (?=[A-Za-z]+(?:\r?\n|$| -| \S{0,200}[./:]\w))/y, after: /--[\w-]+$/, form: "assigned" },
  // | password | x |
  { pattern: /`? {0,40}\| {0,40}/y, after: /\| *`?[\w -]+$/, form: "loose" },
  // --password x, also as items of a list
  {
    pattern: /(?:["'], ?| {1,4}(?:\\\r?\n[ \t]{0,40})?|\r?\n[ \t]{0,40}- )(?!["']?-)/y,
    after: /(?:--|(?:^|[^\w-])-)\w[\w.-]*$/,
    form: "loose"
  },
  // aws configure set aws_secret_access_key x, ENV DB_PASS x, and .netrc's `login me password x`
  {
    pattern: /[ \t]{1,20}/y,
    after: /(?:\b(?:set|setx|setenv|ENV|config) [\w.-]+|\blogin \S+ password|secret_?access_?key)$/i,
    form: "loose"
  },
  // the password is "x", with token 'x'
  { pattern: / (?:is|was):? (?=["'`]?[^\s\d]{0,40}\d)(?!base64|sha\d|md5)/y, form: "loose" }
];
var QUOTED = /(?:[bu&]|[\w.]{1,20}\(|\(string\) \(len=\d{1,5}\) )?(?<quote>["'`])(?<value>(?:\\.|(?!\k<quote>)[^\n\\]){0,4000})\k<quote>/dy;
var BARE = /["'`]?(?<value>(?:(?![&;,][\w.-]{1,40}[=:]|<\/|\]\]>|\\+[nrt"'])[^\s"'`]){1,4000})/dy;
var LIST_START = new RegExp(
  String.raw`(?:\[\](?:string|interface ?\{\})\{|\[(?!redacted|REDACTED)|[({](?=["'][^"'\n]{1,4000}["'][,)}]))(?:${GAP2}(?=["'])| )?`,
  "y"
);
var BARE_ITEM = /["'`]?(?<value>(?:(?!\](?![\w!#$%&*+@-])|,\s|(?<=\w{16}),|[:=]\[|\\+[nrt"'])[^\s"'`]){1,4000})/dy;
var NEXT_ITEM = new RegExp(String.raw`,${GAP2}(?=["'])|, ?| `, "y");
var BLOCK_ITEM = /\r?\n[ \t]{0,40}- (?=\S{1,4000}(?<!:)\r?$)/my;
var VALUE_FIRST = /((?:- |\{\s{0,80})"?value"?: ?)(?:"[^"\n]*"|[^\s,]+),?\s{1,80}"?(?:name|key)"?: ?"?[\w.-]+$/di;
var NAME_FIELD = /\b(?:name|key)"?: ?"?[\w.-]+$/i;
var VALUE_FIRST_REACH = 500;
var FIELD = /^[[{]|:$|^[a-z]+=\w/;
var CHANGE = /(?:\]| value\))? {1,4}(?:-{1,2}>|=>|→) {1,4}/y;
var REST_OF_LINE = /(?<value>[^\s"'`#][^\r\n#]{0,200})/dy;
var CLOSERS = /(?<=[^,;)}\]])[,;)}\]]{1,8}$/;
var LINE_END = /[,;]?[ \t]{0,80}(?:#|\r?\n|$)/y;
var STARTS_LINE = /(?:^|\| |\dZ |\]: )[\s>*+-]*["']?[\w.-]+$/;
var MAX_ITEMS = 50;
function settingsAt(text, position, name) {
  for (const { pattern, after, form } of LINKS) {
    const link = matchAt(pattern, text, position)?.[0];
    if (link === void 0 || after?.test(name) === false) continue;
    const isField = form === "loose" && /[:=]/.test(link) && !link.endsWith(":") && STARTS_LINE.test(name);
    const from = position + link.length;
    const old = blockListAt(text, from, name) ?? listAt(text, from, name) ?? valueAt(text, from, name, isField ? "field" : form);
    const next = old.at(-1)?.next ?? from;
    const otherSide = pattern === VALUE_FIELD ? matchAt(pattern, text, next) : null;
    const change = otherSide ?? matchAt(CHANGE, text, next);
    if (!change) return old;
    const to = next + change[0].length;
    return [...old, ...listAt(text, to, name) ?? valueAt(text, to, name, otherSide ? form : "loose")];
  }
  return [];
}
function settingsBefore(text, nameEnd, name) {
  if (!NAME_FIELD.test(name)) return [];
  const start = Math.max(0, nameEnd - VALUE_FIRST_REACH);
  const from = VALUE_FIRST.exec(text.slice(start, nameEnd))?.indices?.[1]?.[1];
  return from === void 0 ? [] : valueAt(text, start + from, name, "assigned");
}
function blockListAt(text, from, name) {
  const dash = matchAt(BLOCK_ITEM, text, from)?.[0];
  if (dash === void 0) return null;
  const items = [];
  for (let at = from; items.length < MAX_ITEMS && matchAt(BLOCK_ITEM, text, at)?.[0] === dash; ) {
    const [item] = valueAt(text, at + dash.length, name, "loose");
    if (!item) break;
    items.push(item);
    at = item.next;
  }
  return items;
}
function listAt(text, from, name) {
  let separator = matchAt(LIST_START, text, from);
  if (!separator) return null;
  const items = [];
  while (separator && items.length < MAX_ITEMS) {
    const [item] = valueAt(text, separator.index + separator[0].length, name, "loose", BARE_ITEM);
    if (!item || item.form === "loose" && FIELD.test(item.value)) break;
    const isGoValue = item.form === "loose" && text.startsWith(":[", item.start - 2) && text[item.next] === "]";
    items.push(isGoValue ? { ...item, form: "field" } : item);
    separator = matchAt(NEXT_ITEM, text, item.next);
  }
  return items;
}
function valueAt(text, from, name, bareForm, bare = BARE) {
  const quoted = matchAt(QUOTED, text, from);
  const phrase = bareForm === "field" && /phrase$/i.test(name) ? matchAt(REST_OF_LINE, text, from) : null;
  const match = quoted ?? phrase ?? matchAt(bare, text, from);
  const [start, end] = match?.indices?.groups?.value ?? [];
  if (!match || start === void 0) return [];
  const value = quoted ? text.slice(start, end) : text.slice(start, end).trimEnd().replace(CLOSERS, "");
  const endsLine = matchAt(LINE_END, text, start + value.length) !== null;
  const form = quoted ? "assigned" : bareForm === "field" && !endsLine ? "loose" : bareForm;
  return [{ name, value, start, next: from + match[0].length, endsLine, form }];
}
function matchAt(pattern, text, position) {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

// src/redact/named.ts
var TELLING_WORD = /(pass(?:word|wd|phrase|code)?|pwd?|psk|secret|token|key(?:-data)?|credentials?|auth(?:orization)?|_pat)(?:s(?=["']?[ :=]{1,4}\[|:\r?\n {0,40}- )|[_-]?(?:\d{1,2}|b(?:ase)?64|base|value|string|prod|dev|staging|old|new|confirmation)| \[(?!redacted)[^\]\n]{0,30}\])?(?![\w-])/gi;
var MAX_NAME2 = 80;
var PATH = /(?:^|[^\w.-])\.{0,2}\/[\w.-]+\/[\w./-]*$|\/passwd$/;
var URL_USER = /:\/\/[\w.-]+$/;
var SUBTEST = /\bTest\w{1,80}\/\S{1,80}=[a-z]{1,15}(?:_[a-z]{1,15}){1,20}$/;
var PASSWORD_NAME = /(?:(?<!no)pass(?:word|wd|phrase|code)|psk|(?:\w[_.-]|--|db|ssh|store|key|admin|root|user)(?:pass|pwd?))$/i;
var CAMEL_CASE_PASSWORD_NAME = /[a-z](?:Pass|Pwd)$/;
var DOUBTFUL_PASSWORD_NAME = /(?:^|[^a-z\d_.-])(?:pass|pwd|pw)$|(?:first|second|last|single|multi|render|should|must|tests?|proxy)[_.-]?pass$/i;
var BOOKKEEPING_TOKEN = /(?:client|creation|next|page|paging|pagination|request|idempoten(?:cy|ce|t)|continuation|continue|resume|sync|change|lock|lease|fencing|update|version|caller|correlation|operation|cancell?ation|starting|forward|backward|publickey)[ _.-]?token$/i;
var API_FIELD_TOKEN = /[a-z](?<![Aa]ccess|[Aa]uth|[Aa]pi|[Bb]earer|[Rr]efresh|[Ss]ession|[Ss]ecret|[Aa]cl)Token$/;
var KEY_ID_NAME = /(?:encryption|master|signing)[ _.-]?key$/i;
var DOUBTFUL_KEY_NAME = /(?<!PUB|PUBLIC|CACHE|HOST)_KEY$|[?&]key$/;
var TOKEN_NAME = /(?:token|secret|credentials?|_pat|[_-]auth|authorization|(?:secret|api|access|private|app|application|auth|license|master|admin|signing|encryption|subscription|shared|client|routing|service|certificate)[ _.-]?key)$/i;
var SURE_TOKEN_NAME = /(?:(?:client|app|jwt|webhook|session|consumer|shared|credential)[_.-]?secret|secret[_.-]?(?:access[_.-]?)?key|api[_.-]?key|token)$/i;
var KEY_SCOPE = /(?:\/|%2F)\d{8}(?:\/|%2F|$)/;
var TOKEN_VALUE = /^[\w+/=.~:|!@#$%^&*?-]+$/;
var KEYS = [
  { kind: "a kubeconfig's client key", name: /client-key-data$/, value: /^[A-Za-z\d+/]{20,}={0,2}$/ },
  { kind: AWS_KEY, name: /secret[_ -]?access[_ -]?key$|aws_secret_key$/i, value: /^[A-Za-z\d+/]{40}$/ },
  { kind: "an AWS session token", name: /(?:session|security)[_-]?token$/i, value: /^[A-Za-z\d+/%=]{60,}$/ },
  { kind: "an Azure storage key", name: /(?:account|storage)[_-]?key$/i, value: /^[A-Za-z\d+/]{60,}={0,2}$/ },
  {
    kind: PRIVATE_KEY,
    name: /private[_-]?key(?:-data)?$|\.key$/i,
    value: /^(?=.*\d)[A-Za-z\d+][A-Za-z\d+/]{42,}={0,2}$/
  }
];
var CLAUSE = /^(?:[A-Za-z]+(?:[-/.'][A-Za-z]+)*[.:!?]?|[\w.-]+:|[A-Z][A-Za-z]+:.*|\d{3}|\d{4}-\d\d-\d\d.*)$/;
var JOINED_WORDS = /^[a-z]{3,}(?:-[a-z]+)+$|^[a-z]{16,}$/;
var REMARK = /^(?=.* ).*\b(?:is|are|was|be|not|no|must|should|can|cannot|the|to|for|of|your|too|required|invalid|password|passphrase)\b|^[\s,+).]/i;
var UNBROKEN_KEY = /^[A-Za-z\d+]{24}/;
var ERROR_TYPE = /^[A-Z]\w+(?:Error|Exception)$/;
var PHRASE_OR_PACKAGE = /[ /]|@\d+\.\d/;
var MIN_PASSWORD = 4;
var MIN_LOOSE_PASSWORD = 6;
var MIN_TOKEN = 16;
var MIN_SURE_TOKEN = 8;
function namedSecrets(text) {
  const secrets = [];
  let readUpTo = 0;
  for (const word of text.matchAll(TELLING_WORD)) {
    if (word.index < readUpTo) continue;
    const nameEnd = word.index + (word[1] ?? "").length;
    const before = text.slice(Math.max(0, nameEnd - MAX_NAME2), nameEnd);
    const name = before.slice(before.lastIndexOf("\n") + 1);
    const settings = settingsAt(text, word.index + word[0].length, name);
    for (const setting of [...settingsBefore(text, nameEnd, name), ...settings]) {
      const kind = judge(setting);
      const end = setting.start + setting.value.length;
      if (kind !== void 0) secrets.push({ kind, start: setting.start, end });
      if (setting === settings[0]) readUpTo = kind !== void 0 ? end : end - 4 * MAX_NAME2;
    }
  }
  return secrets;
}
function judge(setting) {
  const { name, value, form } = setting;
  const key = KEYS.find((key2) => key2.name.test(name) && key2.value.test(value));
  if (key) return key.kind;
  if (!isLiteral(value) || ERROR_TYPE.test(value) || form !== "assigned" && PATH.test(name)) return void 0;
  if (URL_USER.test(name) || SUBTEST.test(`${name}=${value}`)) return void 0;
  if (DOUBTFUL_PASSWORD_NAME.test(name)) return isDoubtfulPassword(setting) ? PASSWORD : void 0;
  if (PASSWORD_NAME.test(name) || CAMEL_CASE_PASSWORD_NAME.test(name)) return judgePassword(setting);
  if (isToken(setting)) return TOKEN;
  return DOUBTFUL_KEY_NAME.test(name) && UNBROKEN_KEY.test(value) && looksGenerated(value) ? null : void 0;
}
function judgePassword({ value, form, endsLine }) {
  if (value.length < (form === "loose" ? MIN_LOOSE_PASSWORD : MIN_PASSWORD) || REMARK.test(value)) return void 0;
  if (form === "assigned" || !CLAUSE.test(value) || value.length >= MIN_TOKEN && looksGenerated(value))
    return PASSWORD;
  return form === "field" || endsLine && JOINED_WORDS.test(value) ? null : void 0;
}
function isDoubtfulPassword({ name, value, form }) {
  const isStated = form === "assigned" || form === "field" && !name.endsWith("PASS");
  return isStated && value.length >= MIN_LOOSE_PASSWORD && !PHRASE_OR_PACKAGE.test(value) && /[a-z]/i.test(value) && !CLAUSE.test(value);
}
function isToken({ name, value, form }) {
  if (!TOKEN_NAME.test(name) || BOOKKEEPING_TOKEN.test(name) || !TOKEN_VALUE.test(value)) return false;
  if (KEY_SCOPE.test(value)) return false;
  if (UUID.test(value)) return !API_FIELD_TOKEN.test(name) && !KEY_ID_NAME.test(name);
  const mayBeShort = form !== "loose" && SURE_TOKEN_NAME.test(name) && /\d/.test(value);
  return value.length >= (mayBeShort ? MIN_SURE_TOKEN : MIN_TOKEN) && !value.endsWith(":") && looksGenerated(value);
}

// src/redact/private-keys.ts
var ARMOUR = /-{4,5} ?(BEGIN|END) ([A-Z\d ]{3,40})-{4}|Private-Lines: \d/g;
var BASE64_RUN = /(?<![\\A-Za-z\d+/])[A-Za-z\d+/]+={0,2}|(?<=\\n)[A-Za-z\d+/]+={0,2}/g;
var LONG_RUN2 = /[A-Za-z\d+/]{16}/;
var LABEL = /(?:id(?:-2)?|sha\d*|hash|digest|checksum|etag|signature|integrity|ssh-\w+|nistp\d+)["']?[-:=> ]{1,3}["']?$|[\w][-_.]$/i;
var PREFIX = /(?:^|\n|\||\]:?|\):|\dZ|\d\.\d+)[ \t>]*$/;
var PATH_OR_NAME = /^\/[a-z]{3,}\/|[-_.]\w$/;
var LINE_IN_PATH = /^(?:[a-z]{1,30}\/){0,3}(?:.{64}|.{70}|.{76})(?:\/[a-z]{1,30}){1,3}$/;
var LINE_END2 = /^[ \t]*(?:\r?\n|$)/;
var WIDTHS = [64, 70, 76];
var MIN_LINE = 16;
var MAX_KEY = 16e3;
var MAX_GAP = 300;
function privateKeyLines(text) {
  if (!LONG_RUN2.test(text)) return [];
  const secrets = [];
  let start = 0;
  let isOpen = false;
  const search = (end, isClosed) => {
    const lines = keyLines(text.slice(start, end), isOpen, isClosed);
    const kindAt = (line) => isOpen && line.start < MAX_KEY || isClosed ? PRIVATE_KEY : null;
    for (const line of lines) secrets.push({ kind: kindAt(line), start: start + line.start, end: start + line.end });
  };
  for (const { 0: armour, 1: edge, 2: label = "PRIVATE KEY", index } of text.matchAll(ARMOUR)) {
    const isKey = label.includes("PRIVATE KEY");
    search(index, isKey && edge === "END");
    isOpen = isKey && edge !== "END";
    start = index + armour.length;
  }
  search(text.length, false);
  return secrets;
}
function keyLines(text, isOpen, isClosed) {
  const lines = [];
  for (const { 0: found, index: start } of text.matchAll(BASE64_RUN)) {
    const run = { start, end: start + found.length, text: found };
    const previous = lines.at(-1);
    const follows = previous !== void 0 && start - previous.end < MAX_GAP;
    const isNearEnd = isClosed && text.length - run.end < MAX_GAP;
    const isArmoured = isOpen && (follows || start < MAX_GAP) || isNearEnd;
    const isLine = isArmoured && isBody(found) || isStrayLine(text, run) || follows && WIDTHS.includes(previous.text.length) && isLastLine(text, run, previous, isNearEnd);
    if (isLine) lines.push(run);
  }
  return lines;
}
function isBody(run) {
  return run.length >= MIN_LINE && (looksLikeBase64(run) || run.length >= 60 && hasMixedCase(run));
}
function isStrayLine(text, { start, end, text: run }) {
  if (LINE_IN_PATH.test(run) && looksLikeBase64(run) && !PATH_OR_NAME.test(run)) return true;
  if (run.length < MIN_LINE || run.length > 76 || !looksLikeBase64(run)) return false;
  const before = text.slice(Math.max(0, start - 60), start);
  if (LABEL.test(before) || PATH_OR_NAME.test(text.slice(start, end + 2))) return false;
  if (WIDTHS.includes(run.length) && !run.endsWith("=")) return true;
  const couldBeLine = run.length >= 60 || run.endsWith("=") || run.length % 4 === 0 && run.length >= 24 && /\d/.test(run);
  return couldBeLine && PREFIX.test(before) && LINE_END2.test(text.slice(end, end + 40));
}
function isLastLine(text, run, previous, isNearEnd) {
  const after = ({ end }) => text[end] ?? "\n";
  const isAligned = (text[previous.start - 1] ?? "\n") === text[run.start - 1] && after(previous) === after(run);
  if (!isAligned || run.text.length < 2) return false;
  const isSpaced = after(run) === " " && run.start > previous.end + 1;
  return run.text.endsWith("=") || isNearEnd && !isSpaced || run.text.length >= 8 && looksLikeBase64(run.text);
}

// src/redact/views.ts
var COLOUR = String.raw`(?:[\x1b␛←\ufffd]|\^\[|\\{1,4}(?:x1[bB]|u001[bB]|0?33|e)|#033)\[[\d;]{0,30}[mK]|\[\d[\d;]{0,30}m(?!\])`;
var DRESS = String.raw`${COLOUR}|[“”„«»‘’\u00a0\u00ad\u200b-\u200f\u2060\ufeff]`;
var ESCAPE = String.raw`\\{1,8}(?:[nrt"'/_]|u00[2-7][\da-fA-F])|%(?:25)?(?:0[9AaDd]|[2-7][\dA-Fa-f])|&(?:quot|apos|lt|gt|amp|#3[49]);`;
var DRESSING = new RegExp(DRESS, "g");
var DRESSING_AND_ESCAPES = new RegExp(`${DRESS}|${ESCAPE}`, "g");
var CHARACTER_CODE = /^(?:%|\\+u00)(?:25)?([\da-f]{2})$/i;
var MEANINGS = [
  [/^(?:[“”„«»]|\\+"|&quot;|&#34;)$/, '"'],
  [/^(?:[‘’]|\\+'|&apos;|&#39;)$/, "'"],
  [/^(?:\u00a0|\\+t)$/, " "],
  [/^\\+n$/, "\n"],
  [/^\\+\/$/, "/"],
  [/^\\+_$/, "_"],
  [/^&lt;$/, "<"],
  [/^&gt;$/, ">"],
  [/^&amp;$/, "&"]
];
function plainViews(text) {
  const plain = read(text, DRESSING);
  const unescaped = read(text, DRESSING_AND_ESCAPES);
  return unescaped.text === plain.text ? [plain] : [plain, unescaped];
}
function read(original, dressing) {
  if (original.search(dressing) < 0) return { text: original, origin: (start) => ({ start, end: start + 1 }) };
  const starts = new Uint32Array(original.length);
  const ends = new Uint32Array(original.length);
  let length = 0;
  let position = 0;
  const add = (start, end) => {
    starts[length] = start;
    ends[length++] = end;
  };
  const text = original.replace(dressing, (found, index) => {
    while (position < index) add(position, ++position);
    position += found.length;
    const meaning = undress(found);
    if (meaning) add(index, position);
    return meaning;
  });
  while (position < original.length) add(position, ++position);
  return { text, origin: (index) => ({ start: starts[index] ?? 0, end: ends[index] ?? 0 }) };
}
function undress(dressing) {
  const code = CHARACTER_CODE.exec(dressing)?.[1];
  if (code) return String.fromCharCode(parseInt(code, 16));
  return MEANINGS.find(([pattern]) => pattern.test(dressing))?.[1] ?? "";
}

// src/redact/rules.ts
function prefixed(kind, prefixes, rest) {
  const alternatives = prefixes.replaceAll(".", "\\.").replaceAll(" ", "|");
  return {
    kind,
    hints: prefixes.toLowerCase().split(" "),
    pattern: new RegExp(`(?<![A-Za-z])(?:${alternatives})${rest.source}`, "g"),
    accepts: (token) => !SNAKE_OR_KEBAB_CASE.test(token)
  };
}
var SNAKE_OR_KEBAB_CASE = /^[a-z]+(?:[-_.]+[a-z]{1,20}\d{0,3})+$/;
var PORT_AND_PATH = /^(?:\d{1,5}|\$\{?\w+\}?)[/?#,]/;
var PATH_TO_MAILBOX = /^\d+(?:\/[a-z\d-]+\/|.*[?&]\w+=)/;
var AT_SURE_HOST = String.raw`@(?!v\d)(?:[a-z][\w.-]{0,200}(?:\.[a-z]{2,20}(?![\w-])|:\d)|\d{1,3}(?:\.\d{1,3}){3})`;
var URL_USER2 = String.raw`:\/\/(?:[^\s:/@"'[]{0,100}|[\w.+-]{1,60}@[\w.-]{1,60}):`;
var AT_HOST = String.raw`@(?:[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}|[\w-]{1,63}(?=:\d))(?![\w.!#$%&*+-]{0,60}@)`;
var HEADER_LINK = String.raw`["']?(?::| ?=>?)[ "'[]{0,4}(?:\]string\{")?`;
var RULES = [
  // AKIA and 16 more characters
  { kind: AWS_KEY, hints: ["akia", "asia"], pattern: /(?<![A-Z\d])A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])/g },
  // The secret after its id, as in the console's CSV file
  {
    kind: AWS_KEY,
    hints: ["akia", "asia"],
    pattern: /A[KS]IA[A-Z\d]{16}[,:|"'\s]{1,8}([A-Za-z\d+/]{40})(?![A-Za-z\d+/])/g
  },
  // IQoJb3JpZ2luX2Vj..., with no name before it
  prefixed("an AWS session token", "IQoJb3JpZ2lu FwoGZXIvYXdz FQoGZXIvYXdz", /[A-Za-z\d+/]{60,}={0,2}/),
  // ghp_ and 36 characters, github_pat_..., and ghs_ with an app id and a JWT
  prefixed("a GitHub token", "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", /[\w.-]{29,}[\w-]/),
  // An API key, an access token, an OAuth client's secret and a refresh token
  prefixed("a Google Cloud credential", "AIza", /[\w-]{35}/),
  prefixed("a Google Cloud credential", "ya29. GOCSPX- 1//0", /[\w.-]{23,}[\w-]/),
  // abc8Q~ and 34 more characters
  { kind: "an Azure client secret", hints: ["q~"], pattern: /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}/g },
  prefixed("a DigitalOcean token", "dop_v1_ doo_v1_ dor_v1_", /[\da-f]{64}/),
  prefixed("a Slack token", "xoxa- xoxb- xoxe- xoxo- xoxp- xoxr- xoxs- xapp-", /[A-Za-z\d-]{12,}/),
  // hooks.slack.com/services/T.../B.../...
  {
    kind: "a Slack token",
    hints: ["hooks.slack"],
    pattern: /hooks\.slack\.com\/(?:services|workflows|triggers)\/([A-Za-z\d/]{20,})/g
  },
  // discord.com/api/webhooks/123/...
  { kind: TOKEN, hints: ["/api/webhooks/"], pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{1,30}\/([\w-]{30,})/g },
  // npm, PyPI, RubyGems, GitLab and Docker Hub
  prefixed(TOKEN, "npm_ rubygems_", /[A-Za-z\d]{20}\w*/),
  { ...prefixed(TOKEN, "npm_", /\w{36}\b/), accepts: looksGenerated },
  prefixed(TOKEN, "pypi-AgE glpat- glrt- gldt- glptt- glcbt- dckr_pat_ dckr_oat_", /[\w-]{20,}/),
  // Vault, Tailscale, age and 1Password
  prefixed(TOKEN, "hvs. hvb. hvr. tskey- AGE-SECRET-KEY-", /[\w-]{20,}/),
  prefixed(TOKEN, "ops_ey", /[\w+/-]{100,}={0,2}/),
  // Terraform Cloud: 14 characters, .atlasv1. and the rest
  { kind: TOKEN, hints: [".atlasv1."], pattern: /\b[A-Za-z\d]{14}\.atlasv1\.[\w-]{40,}/g },
  // OpenAI, Anthropic, Groq and Hugging Face
  prefixed(TOKEN, "sk-proj- sk-svcacct- sk-admin- sk-ant-", /[\w-]{40,}/),
  prefixed(TOKEN, "sk- gsk_ hf_", /[A-Za-z\d]{32,}/),
  // Grafana, Linear, Notion, Figma, Vercel, Databricks, Shopify, Stripe and SendGrid
  prefixed(TOKEN, "glc_", /[A-Za-z\d+/]{32,}={0,2}/),
  prefixed(TOKEN, "glsa_ lin_api_ ntn_ figd_", /[\w-]{32,}/),
  prefixed(TOKEN, "vcp_ vci_ vca_ vcr_ vck_", /[A-Za-z\d]{20,}/),
  prefixed(TOKEN, "dapi", /[\dA-Fa-f]{32}(?:-\d)?/),
  prefixed(TOKEN, "shpat_ shpca_ shppa_ shpss_ sk_live_ rk_live_ sk_test_ whsec_", /[A-Za-z\d]{24,}/),
  prefixed(TOKEN, "SG.", /[\w-]{16,128}\.[\w-]{16,}/),
  // eyJhbGciOi....eyJpc3MiOi....signature, such as a service account's; and aws-iam-authenticator's
  { kind: "a bearer token", hints: ["eyj"], pattern: /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/g },
  prefixed("a bearer token", "k8s-aws-v1.", /[\w-]{40,}/),
  // Authorization: Bearer ..., as `-v 10` prints it
  {
    kind: "a bearer token",
    hints: ["bearer", "authorization"],
    pattern: new RegExp(
      String.raw`(?:\bbearer|authorization${HEADER_LINK}(?:basic|token|negotiate|api-?key)|authorization:) ([\w+/=.~-]{12,})`,
      "gi"
    ),
    accepts: looksGenerated
  },
  // kubeadm join --token 9a08jv.c0izixklcxtmnze7
  { kind: "a bootstrap token", hints: ["token"], pattern: /token[=: "']{1,3}([a-z\d]{6}\.[a-z\d]{16})\b/g },
  // https://user:p@ss/w0rd@proxy.example.com, but not docker://alpine:3.18@sha256:...
  {
    kind: PASSWORD,
    hints: ["@"],
    pattern: new RegExp(
      String.raw`${URL_USER2}([^\s"]{1,200}?(?=${AT_HOST})|[^\s"]{1,200}(?=@[\w[$<{]))(?!@sha\d)`,
      "g"
    ),
    accepts: (password) => password.length >= 3 && !PORT_AND_PATH.test(password) && !/@sha\d|:\/\//.test(password) && isUrlPassword(password)
  },
  // https://user:12345/abc@proxy.example.com, which only starts like a host, its port and a path
  {
    kind: PASSWORD,
    hints: ["@"],
    pattern: new RegExp(
      String.raw`:\/\/(?!localhost:)[\w-]{0,100}:(\d{1,5}[/?#,][^\s"@]{1,200})(?=${AT_SURE_HOST})`,
      "g"
    ),
    accepts: (password) => !PATH_TO_MAILBOX.test(password)
  },
  // https://TOKEN@github.com, https://TOKEN:x-oauth-basic@github.com
  {
    kind: TOKEN,
    hints: ["@"],
    pattern: /https?:\/\/([\w-]{20,200}(?=:?@)|[\w-]{8,200}(?=:x-oauth-basic@))/g,
    accepts: looksGenerated
  },
  // user:password@tcp(db:3306), as Go's MySQL driver takes it
  { kind: PASSWORD, hints: ["@tcp("], pattern: /\w:([^\s"':]{3,200})(?=@tcp\()/g, accepts: isLiteral },
  // db:5432:shop:admin:..., a line of .pgpass. With any port, it could be a file's name and line.
  {
    kind: PASSWORD,
    hints: [":543", ":643", ":*:"],
    pattern: /(?<![^\s"'`])(?![\da-f]{4}:)[\w.*-]{1,200}:(?:[56]43\d|\*)(?::(?:[a-z_][\w.@-]{0,62}|\*)){2}:([^\s"'`]{4,200})/gi,
    accepts: isLiteral
  },
  // password:[104 117 110 ...] or "token":[]uint8{0x68, ...}, as Go prints the bytes of a Secret
  {
    kind: null,
    hints: [":[", ": ["],
    pattern: /(?:password|token|secret|key)"?: ?\[(?:\](?:byte|uint8)\{)?((?:(?:\d{2,3}|0x[\da-f]{1,2}),? ){5,8000}\w{2,4})/gi
  },
  // CREATE USER ... IDENTIFIED BY '...', or WITH PASSWORD '...'
  {
    kind: PASSWORD,
    hints: ["identified by", "password '"],
    pattern: /(?:identified by|(?:with|encrypted|login) password) '([^'\n]{4,200})(?=')/gi,
    accepts: isLiteral
  },
  // value: ..., in an excerpt that starts below the variable's name
  {
    kind: null,
    hints: ["value"],
    pattern: /(?<=^|\s)"?value"?: ["']?([A-Za-z\d+/]{24,}={0,2})(?=["',]{0,2}\r?$)/gm,
    accepts: (value) => hasMixedCase(value) && looksGenerated(value)
  },
  // Cookie: session=...
  {
    kind: null,
    hints: ["cookie"],
    pattern: new RegExp(String.raw`cookie${HEADER_LINK}[\w.-]{1,60}=([\w%+/=.|-]{16,})`, "gi"),
    accepts: (value) => hasMixedCase(value) || looksGenerated(value)
  },
  // A signed URL expires by itself: ?X-Amz-Signature=..., &sig=...
  { kind: null, hints: ["sig"], pattern: /[?&](?:x-amz-signature|x-goog-signature|signature|sig)=([\w%+/=-]{20,})/gi }
];
function isUrlPassword(password) {
  return !/^[$<{*%[#]/.test(password) || isLiteral(password);
}

// src/redact/search.ts
var ALL_RULES = [...RULES, ...COMMAND_RULES];
var MAX_ENCODINGS = 3;
var TOO_PLAIN = /^(?:.{0,8}|[a-z-]{0,19})$/;
function secretsIn(text, encodings = MAX_ENCODINGS) {
  if (TOO_PLAIN.test(text)) return [];
  const secrets = plainViews(text).flatMap(
    (view) => candidatesIn(view.text, encodings).flatMap(({ kind, start, end }) => {
      const value = view.text.slice(start, end);
      if (value.includes(MASK.slice(0, -1))) return [];
      const place = { start: view.origin(start).start, end: view.origin(end - 1).end };
      return { kind: isPlaceholder(value) ? null : kind, ...place };
    })
  );
  return joined(secrets);
}
function candidatesIn(text, encodings) {
  const lowerCase = text.toLowerCase();
  const named = namedSecrets(text);
  return [
    ...ALL_RULES.filter(({ hints }) => hints.some((hint) => lowerCase.includes(hint))).flatMap(
      (rule) => applyRule(rule, text)
    ),
    ...named.filter(({ kind }) => kind !== TOKEN),
    ...encodings > 0 ? encodedSecrets(text, (decoded) => secretsIn(decoded, encodings - 1)) : [],
    ...named.filter(({ kind }) => kind === TOKEN),
    ...privateKeyLines(text)
  ];
}
function applyRule({ kind, pattern, accepts }, text) {
  return [...text.matchAll(pattern)].flatMap(({ 0: whole, 1: value = whole, index }) => {
    const end = index + whole.length;
    return accepts?.(value) === false ? [] : { kind, start: end - value.length, end };
  });
}

// src/redact/redact.ts
function redact(text) {
  return masked(text, secretsIn(text));
}
function redactAll(data) {
  return walk(data);
}
function writeRedacted(data, write) {
  return write(redactAll(data));
}
function joinParagraphs(texts) {
  return texts.flatMap((text) => text?.trimEnd() || []).join("\n\n");
}
function walk(value) {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map(walk);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, walk(field)]));
}
function credentialKinds(text) {
  return [...new Set(secretsIn(text).flatMap(({ kind }) => kind ?? []))];
}

export {
  redact,
  redactAll,
  writeRedacted,
  joinParagraphs,
  credentialKinds
};
