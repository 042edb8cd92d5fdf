import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// required:node:buffer
var require_node_buffer = __commonJS({
  "required:node:buffer"(exports, module) {
    module.exports = __require("node:buffer");
  }
});

// required:node:fs
var require_node_fs = __commonJS({
  "required:node:fs"(exports, module) {
    module.exports = __require("node:fs");
  }
});

// required:node:util
var require_node_util = __commonJS({
  "required:node:util"(exports, module) {
    module.exports = __require("node:util");
  }
});

// src/report/input-error.ts
var InputError = class extends Error {
  name = "InputError";
};
function messageOf(error) {
  return typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);
}

// src/redact/rules.ts
var PRIVATE_KEY = "a private key";
var NAME_OR_PATH = /^(?:[a-z\d]+[-_.])*[a-z]{3,}[-_.][a-z\d_.-]+$|^[~.]*\/[a-z]+\/|^arn:|^[a-z\d]+:\/\//;
var JOINED_WORDS = /^[a-z]{3,}[-/][a-z]{3,}(?:[-/][a-z\d]{1,20})*[.:]?$/;
var UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
var hasMixedCase = (text) => /[a-z]/.test(text) && /[A-Z]/.test(text);
function looksGenerated(text) {
  const isName = NAME_OR_PATH.test(text.slice(0, 100)) || JOINED_WORDS.test(text.slice(0, 100));
  return UUID.test(text) || /\d/.test(text) && /[a-z]/i.test(text) && !isName;
}
var NO_PASSWORD = /^[A-Za-z.:]+$|^[A-Z_]+$|^[$<{%(*[]|^[~.]*\//;
var isRandomLetters = (text) => /^[A-Za-z]{32}$/.test(text) && /[A-Z]{2}/.test(text) && hasMixedCase(text);
var looksChosen = (text) => !NO_PASSWORD.test(text) || isRandomLetters(text);
var encodesPrivateKey = (text) => Buffer.from(text.slice(0, 64), "base64").toString("latin1").includes("PRIVATE KEY");
var encodesLogin = (text) => /^[\w.@-]{1,100}:[ -~]/.test(Buffer.from(text.slice(0, 140), "base64").toString("latin1"));
var PASSWORD = "[^\\s\"'`\\\\,]{6,200}";
var IS = String.raw`\\?["']?[ \t]{0,20}[=:][ \t]{0,20}\\?["']?`;
var HAS_VALUE = String.raw`["']?,?\s{1,60}"?value"?: {1,4}["']?`;
var named = (name, value) => new RegExp(`(?:${name})(?:${IS}|${HAS_VALUE})(${value})`, "gi");
var RULES = [
  // client-key-data: LS0tLS1CRUdJTi...
  {
    kind: "a kubeconfig's client key",
    hints: ["client-key-data"],
    pattern: named("client-key-data", "[a-z\\d+/]{20,}={0,2}")
  },
  // tls.key: LS0tLS1CRUdJTiBSU0EgUFJJVkFURS..., which is "-----BEGIN RSA PRIVATE" in base64
  {
    kind: PRIVATE_KEY,
    hints: ["ls0tls1crudjti"],
    pattern: /LS0tLS1CRUdJTi[A-Za-z\d+/]{20,}={0,2}/g,
    accepts: encodesPrivateKey
  },
  // AKIA and 16 more characters
  { kind: "an AWS access key", hints: ["akia", "asia"], pattern: /(?<![A-Z\d])A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])/g },
  // The secret after its id, as in the console's CSV file
  {
    kind: "an AWS access key",
    hints: ["akia", "asia"],
    pattern: /A[KS]IA[A-Z\d]{16}[,:\s]{1,3}([A-Za-z\d+/]{40})(?![A-Za-z\d+/])/g
  },
  // aws_secret_access_key = ..., "SecretAccessKey": "...", AWS Secret Access Key [None]: ...
  {
    kind: "an AWS access key",
    hints: ["secret"],
    pattern: named("secret[_ -]?access[_ -]?key(?: \\[[^\\]\\n]{0,30}\\])?", "[a-z\\d+/]{40}(?![a-z\\d+/])")
  },
  // aws configure set aws_secret_access_key ...
  {
    kind: "an AWS access key",
    hints: ["aws_secret"],
    pattern: /aws_secret_access_key +["']?([a-z\d+/]{40})(?![a-z\d+/])/gi
  },
  // AWS_SESSION_TOKEN=..., X-Amz-Security-Token=...
  {
    kind: "an AWS session token",
    hints: ["token"],
    pattern: named("(?:session|security)[_-]?token", "[a-z\\d+/%=]{60,}")
  },
  // ghp_ and 36 characters, github_pat_..., and ghs_ with an app id and a JWT
  {
    kind: "a GitHub token",
    hints: ["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"],
    pattern: /(?<![A-Za-z\d])(?:gh[pousr]|github_pat)_[\w.-]{29,}[\w-]/g
  },
  // AIza... (API key), ya29.... (access token), GOCSPX-... (OAuth client secret)
  {
    kind: "a Google Cloud credential",
    hints: ["aiza", "ya29.", "gocspx-"],
    pattern: /\b(?:AIza[\w-]{35}|ya29\.[\w.-]{30,}|GOCSPX-[\w-]{24,})/g
  },
  // AccountKey=...== in a connection string, AZURE_STORAGE_KEY=...
  { kind: "an Azure storage key", hints: ["key"], pattern: named("account_?key|storage_key", "[a-z\\d+/]{60,}={0,2}") },
  // abc8Q~ and 34 more characters
  { kind: "an Azure client secret", hints: ["q~"], pattern: /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}/g },
  // dop_v1_ and 64 hex digits
  { kind: "a DigitalOcean token", hints: ["_v1_"], pattern: /\bdo[opr]_v1_[\da-f]{64}/g },
  // xoxb-..., hooks.slack.com/services/T.../B.../...
  { kind: "a Slack token", hints: ["xox"], pattern: /\bxox[abeoprs]-[A-Za-z\d-]{20,}/g },
  { kind: "a Slack token", hints: ["hooks.slack"], pattern: /hooks\.slack\.com\/services\/([A-Za-z\d/]{30,})/g },
  // The prefixes of npm, GitLab, Docker Hub and Vault
  {
    kind: "an access token",
    hints: ["npm_", "glpat-", "dckr_pat_", "hvs."],
    pattern: /\b(?:npm_|glpat-|dckr_pat_|hvs\.)[\w-]{20,}/g,
    accepts: hasMixedCase
  },
  // eyJhbGciOi....eyJpc3MiOi....signature, such as a service account's
  { kind: "a bearer token", hints: ["eyj"], pattern: /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/g },
  // Authorization: Bearer ..., as `-v 10` prints it
  {
    kind: "a bearer token",
    hints: ["bearer", "authorization"],
    pattern: /(?:\bbearer|authorization"?:[ "[]{0,3}(?:basic|token)) ([\w+/=.~-]{16,})/gi,
    accepts: (secret) => looksGenerated(secret) || hasMixedCase(secret)
  },
  // kubeadm join --token 9a08jv.c0izixklcxtmnze7
  { kind: "a bootstrap token", hints: ["token"], pattern: /token[=: "']{1,3}([a-z\d]{6}\.[a-z\d]{16})\b/g },
  // https://user:password@proxy.example.com
  { kind: "a password", hints: ["@"], pattern: /:\/\/[^\s:/@"']{0,100}:([^\s/@"'$<{*][^\s/@"']{2,200})(?=@)/g },
  // OS_PASSWORD=..., --password=...
  {
    kind: "a password",
    hints: ["passw"],
    pattern: /(?:PASSWORD|PASSWD|-password)=["']?([^\s"'`$<{%(*[][^\s"'`]{3,200})/g
  },
  // invalid password: permission-denied, which is more likely a phrase than a password
  {
    kind: null,
    hints: ["passw"],
    pattern: named("password|passwd", PASSWORD),
    accepts: (text) => looksChosen(text) && JOINED_WORDS.test(text)
  },
  // password: ..., "password": "..."
  { kind: "a password", hints: ["passw"], pattern: named("password|passwd", PASSWORD), accepts: looksChosen },
  // docker login --password ...
  {
    kind: "a password",
    hints: ["passw"],
    pattern: /--password ["']?([^\s"'`-][^\s"'`,]{5,200})/g,
    accepts: looksChosen
  },
  // "auth": "dXNlcjpwYXNz...", which is `user:password` in base64, in a Docker configuration
  { kind: "a password", hints: ['"auth'], pattern: named('"auth', "[a-z\\d+/]{12,}={0,2}"), accepts: encodesLogin },
  // kubectl --token ...
  {
    kind: "an access token",
    hints: ["token", "secret"],
    pattern: /-(?:token|client-secret) ["']?([\w+/=.~-]{20,})/g,
    accepts: looksGenerated
  },
  // HCLOUD_TOKEN=..., SCW_SECRET_KEY=..., clientSecret: ...
  {
    kind: "an access token",
    hints: ["token", "secret", "key"],
    pattern: named(
      "(?<!client|next|page|request|idempotency)token|secret|(?:secret|api|access)[_-]?key",
      "[\\w+/=.~-]{20,}"
    ),
    accepts: looksGenerated
  },
  // A signed URL expires by itself: ?X-Amz-Signature=..., &sig=...
  { kind: null, hints: ["sig"], pattern: /[?&](?:x-amz-signature|x-goog-signature|signature|sig)=([\w%+/=-]{20,})/gi },
  // A line from the middle of a PEM block, which may be a key's or only a certificate's
  {
    kind: null,
    hints: [""],
    pattern: /^[ \t>]{0,40}([A-Za-z\d+/]{60,76}={0,2})(?=[ \t]{0,40}$)/gm,
    accepts: hasMixedCase
  }
];

// src/redact/private-keys.ts
var KEY_BLOCK = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----((?:(?!-----)[^]){0,8000})(-----END)?/g;
var BASE64_RUN = /(?<!\\)[A-Za-z\d+/]+={0,2}/g;
var MIN_KEY_LINE = 40;
function privateKeyLines(text) {
  return [...text.matchAll(KEY_BLOCK)].flatMap((block) => {
    const [whole, body = "", end = ""] = block;
    const offset = block.index + whole.length - end.length - body.length;
    const runs = [...body.matchAll(BASE64_RUN)];
    const lines = runs.filter((run) => run[0].length >= MIN_KEY_LINE);
    const last = runs.at(-1);
    if (end && last && last[0].length < MIN_KEY_LINE && (lines.length > 0 || last[0].length >= 16)) lines.push(last);
    return lines.map((run) => ({
      kind: PRIVATE_KEY,
      start: offset + run.index,
      end: offset + run.index + run[0].length
    }));
  });
}

// src/redact/secret.ts
var PLACEHOLDER_WORD = /example|redacted|omitted|removed|masked|hidden|placeholder|change_?me|dummy|\byour|x{5}|\*{3}|\.{3}|0123456789|1234567890/i;
var NAME_OF_A_SECRET = /^(?:my)?[_-]?(?:pass(?:word|wd)?|pwd|secret|token|true|false|null|none)$/i;
function joined(secrets) {
  const result = [];
  for (const secret of secrets.toSorted((a, b) => a.start - b.start)) {
    const previous = result.at(-1);
    if (previous && secret.start < previous.end) previous.end = Math.max(previous.end, secret.end);
    else result.push({ ...secret });
  }
  return result;
}
function masked(text, secrets) {
  let result = "";
  let position = 0;
  for (const { start, end } of secrets) {
    result += text.slice(position, start) + text.slice(start, end).replaceAll(/[^\r\n]+/g, "[redacted]");
    position = end;
  }
  return result + text.slice(position);
}
function kindsOf(text, secrets) {
  const real = secrets.filter(({ start, end }) => !isPlaceholder(text.slice(start, end)));
  return [...new Set(real.flatMap(({ kind }) => kind ?? []))];
}
function isPlaceholder(value) {
  return PLACEHOLDER_WORD.test(value) || NAME_OF_A_SECRET.test(value) || new Set(value.slice(-16)).size <= 2;
}

// src/redact/redact.ts
function redact(text) {
  return masked(text, secretsIn(text));
}
function secretsIn(text) {
  const lowerCase = text.toLowerCase();
  const rules = RULES.filter(({ hints }) => hints.some((hint) => lowerCase.includes(hint)));
  return joined([...privateKeyLines(text), ...rules.flatMap((rule) => matchesOf(rule, text))]);
}
function matchesOf({ kind, pattern, accepts }, text) {
  const secrets = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const value = match[1] ?? match[0];
    const end = match.index + match[0].length;
    if (!accepts || accepts(value)) secrets.push({ kind, start: end - value.length, end });
  }
  return secrets;
}

// src/text/invalid-bytes.ts
var import_node_buffer = __toESM(require_node_buffer(), 1);
var [SPACE, QUOTE, APOSTROPHE] = [32, 34, 39];
var WINDOWS_PUNCTUATION = /* @__PURE__ */ new Map([
  [145, APOSTROPHE],
  [146, APOSTROPHE],
  [147, QUOTE],
  [148, QUOTE],
  [160, SPACE]
]);
function withoutInvalidBytes(bytes) {
  if ((0, import_node_buffer.isUtf8)(bytes)) return bytes;
  let kept = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    const length = byte < 128 ? 1 : sequenceLength(bytes, at);
    const standIn = length === 0 ? WINDOWS_PUNCTUATION.get(byte) : void 0;
    if (standIn !== void 0) bytes[kept++] = standIn;
    for (let index = 0; index < length; index++) bytes[kept++] = bytes[at + index];
    if (length > 1) at += length - 1;
  }
  return bytes.subarray(0, kept);
}
function sequenceLength(bytes, at) {
  const first = bytes[at] ?? 0;
  const length = first < 194 || first > 244 ? 0 : first < 224 ? 2 : first < 240 ? 3 : 4;
  for (let index = 1; index < length; index++) if (((bytes[at + index] ?? 0) & 192) !== 128) return 0;
  return length;
}

// src/text/normalize.ts
var [NUL, BELL, LF, CR, ESC, SPACE2, QUOTE2, APOSTROPHE2] = [0, 7, 10, 13, 27, 32, 34, 39];
var [LEFT_BRACKET, RIGHT_BRACKET, CARET] = [91, 93, 94];
var MAX_ESCAPE_BYTES = 64;
var MAX_HYPERLINK_BYTES = 512;
var DROP_ONE = { length: 1 };
var PUNCTUATION = /* @__PURE__ */ new Map([
  [135, { length: 3, into: SPACE2 }],
  // figure space
  [139, { length: 3 }],
  // zero-width space
  [152, { length: 3, into: APOSTROPHE2 }],
  [153, { length: 3, into: APOSTROPHE2 }],
  [156, { length: 3, into: QUOTE2 }],
  [157, { length: 3, into: QUOTE2 }],
  [158, { length: 3, into: QUOTE2 }],
  [175, { length: 3, into: SPACE2 }]
  // narrow no-break space
]);
var lineEnd = (bytes, at) => {
  if (bytes[at + 1] === LF) return DROP_ONE;
  return bytes[at + 1] === CR && bytes[at + 2] === LF ? { length: 2 } : { length: 1, into: LF };
};
var colourCode = (bytes, at) => ({ length: 1 + escapeLength(bytes, at + 1) });
var spelledColourCode = (bytes, at) => {
  const length = bytes[at + 1] === LEFT_BRACKET ? controlSequenceLength(bytes, at + 2) : 0;
  return length > 0 ? { length: 2 + length } : null;
};
var noBreakSpace = (bytes, at) => bytes[at + 1] === 160 ? { length: 2, into: SPACE2 } : null;
var typography = (bytes, at) => bytes[at + 1] === 128 ? PUNCTUATION.get(bytes[at + 2]) ?? null : null;
var byteOrderMark = (bytes, at) => bytes[at + 1] === 187 && bytes[at + 2] === 191 ? { length: 3 } : null;
var RULES2 = [
  [NUL, () => DROP_ONE],
  [239, byteOrderMark],
  [194, noBreakSpace],
  [226, typography],
  [ESC, colourCode],
  [CARET, spelledColourCode],
  [CR, lineEnd]
];
function normalizeBytes(bytes) {
  return RULES2.reduce((rest, [firstByte, rule]) => applyRule(rest, firstByte, rule), withoutInvalidBytes(bytes));
}
function normalizeText(text) {
  return normalizeBytes(Buffer.from(text)).toString();
}
function applyRule(bytes, firstByte, rule) {
  let kept = 0;
  let pending = 0;
  let at = bytes.indexOf(firstByte);
  while (at >= 0) {
    const edit = rule(bytes, at);
    if (edit) {
      if (at > pending && kept < pending) bytes.copyWithin(kept, pending, at);
      kept += at - pending;
      if (edit.into !== void 0) bytes[kept++] = edit.into;
      pending = at + edit.length;
    }
    at += edit?.length ?? 1;
    if (bytes[at] !== firstByte) at = bytes.indexOf(firstByte, at);
  }
  if (pending === 0) return bytes;
  bytes.copyWithin(kept, pending);
  return bytes.subarray(0, kept + bytes.length - pending);
}
function escapeLength(bytes, at) {
  if (bytes[at] === RIGHT_BRACKET) return hyperlinkLength(bytes, at);
  return bytes[at] === 40 && bytes[at + 1] === 66 ? 2 : controlSequenceLength(bytes, at);
}
function controlSequenceLength(bytes, at) {
  if (bytes[at] !== LEFT_BRACKET) return 0;
  for (let length = 1; length < MAX_ESCAPE_BYTES; length++) {
    const byte = bytes[at + length] ?? 0;
    if (byte >= 64 && byte <= 126) return length + 1;
    if (byte < 48 || byte > 63) return 0;
  }
  return 0;
}
function hyperlinkLength(bytes, at) {
  for (let length = 1; length < MAX_HYPERLINK_BYTES; length++) {
    const byte = bytes[at + length] ?? LF;
    if (byte === BELL) return length + 1;
    if (byte === ESC) return bytes[at + length + 1] === 92 ? length + 2 : 0;
    if (byte < SPACE2) return 0;
  }
  return 0;
}

// src/report/vocabulary.ts
var CLOUDS = [
  "aws",
  "gce",
  "azure",
  "openstack",
  "digitalocean",
  "hetzner",
  "scaleway",
  "linode",
  "metal"
];
var DETAILS = ["kops-version", "kubernetes-version", "cloud", "commands", "manifest", "logs"];
var AREAS = [
  "addons",
  "api-access",
  "cli",
  "cloud",
  "credentials",
  "deletion",
  "dns",
  "e2e",
  "eks",
  "etcd",
  "kops-controller",
  "kubeadm",
  "networking",
  "nodeup",
  "panic",
  "quota",
  "rolling-update",
  "runner",
  "spec",
  "state-store",
  "terraform",
  "validation"
];
var INSTALLERS = ["kops", "eks", "kubeadm"];
var CLOUD_NAMES = {
  aws: "AWS",
  gce: "GCE",
  azure: "Azure",
  openstack: "OpenStack",
  digitalocean: "DigitalOcean",
  hetzner: "Hetzner",
  scaleway: "Scaleway",
  linode: "Linode",
  metal: "Bare metal"
};

// src/facts/cloud.ts
var SIGNS = {
  aws: {
    name: /\b(?:aws|amazon(?! linux)|ec2|eks|eksctl|govcloud)\b/gi,
    services: /\b(?:[ena]lbs?|amis?|asgs?|ebs|route ?53|cloud(?:front|formation|watch)|auto ?scaling ?groups?|irsa)\b/i,
    traces: [
      /\b(?:us|eu|ap|sa|ca|me|af|il|cn|mx)-(?:gov-)?(?:north|south|east|west|central){1,2}-\d[a-f]\b/,
      /\b(?:i|vpc|subnet|sg|ami|vol|igw|rtb|nat|eni|eipalloc|dopt)-(?:[\da-f]{8}|[\da-f]{17}|x{4,17})\b/,
      /\barn:aws[\w-]{0,8}:(?!s3)/,
      /\b(?:ec2|elb|autoscaling|route53|eks|elasticloadbalancing)\.(?:[\w-]{1,20}\.)?amazonaws\.com/,
      /\bip(?:-\d{1,3}){4}\b|\.(?:ec2|compute)\.internal\b/,
      /\bawstasks\b|running with AWS|\baws_(?:cloud|volume)\.go|\bAWS::\w|\baws_(?:launch|autoscaling|route|vpc|iam|eks|security|subnet|elb)/,
      /\b(?:LaunchConfiguration|LaunchTemplate|AutoscalingGroup|IAMRole\w{0,6}|IAMInstanceProfile\w{0,4}|NatGateway|EBSVolume)\//,
      /\b(?:UnauthorizedOperation|VpcLimitExceeded|Invalid(?:Subnet|Group|VpcID|AMIID)\w{0,2}\.\w|operation error (?:EC2|IAM))/,
      /\b(?:[tmcr][2-8][a-z]{0,4}|[pgi][2-6][a-z]{0,3})\.(?:nano|micro|small|medium|\d{0,2}x?large)\b(?<!m1\.\w{1,8})/,
      /\b(?:aws-node|ipamd|aws-cni|amazonvpc|amazon-vpc-routed-eni|aws-iam-authenticator|ebs-csi-\w|kope\.io\/k8s-)/
    ]
  },
  gce: {
    name: /\b(?:gce|gcp|gke|google (?:cloud|compute))\b/gi,
    services: /\bgcloud\b/,
    traces: [
      /\b(?:us|europe|asia|australia|northamerica|southamerica|me|africa)-[a-z]{4,9}\d{1,2}-[a-f]\b/,
      /googleapis\.com\/compute\/|compute\.googleapis\.com|\.iam\.gserviceaccount\.com/,
      /\bgcetasks\b|\bgce_cloud\.go|\bAlphaAllowGCE\b|\b(?:ForwardingRule|InstanceGroupManager|ProjectIAMBinding)\b/,
      /\b[nec][12]d?-(?:standard|highmem|highcpu)-\d/
    ]
  },
  azure: {
    name: /\b(?:azure|aks)\b/gi,
    services: /\bvmss\b/i,
    traces: [/\bmanagement\.azure\.com|\bMicrosoft\.(?:Compute|Network)\//, /\bazuretasks\b|\bVMScaleSet\/|--azure-\w/]
  },
  openstack: {
    name: /\bopen ?stack\b/gi,
    services: /\b(?:octavia|neutron|cinder|keystone|lbaas)\b/i,
    traces: [/\bopenstacktasks\b|\bgophercloud\b|\bNeutronError\b|\bcsi-cinder-/, /--os-(?:ext-net|octavia|network)\b/]
  },
  digitalocean: {
    name: /\bdigital[ -]?ocean\b/gi,
    services: /\bdroplets?\b/i,
    traces: [/\bapi\.digitalocean\.com|\bdotasks\b|\bDroplet\//, /\b[sc]-\d{1,2}vcpu-\d{1,3}gb\b/]
  },
  hetzner: {
    name: /\b(?:hetzner|hcloud)\b/gi,
    traces: [
      /\bapi\.hetzner\.cloud|\bhetznertasks\b|\bhcloud-c|\bHCLOUD_TOKEN\b/,
      /(?:zones[= ]|-)(?:fsn|nbg|hel)1\b(?!\.)/
    ]
  },
  scaleway: {
    name: /\b(?:scaleway|scw)\b/gi,
    traces: [/\bapi\.scaleway\.com|\bscalewaytasks\b|\bscaleway-sdk-go\b/, /\b(?:fr-par|nl-ams|pl-waw)-\d\b/]
  },
  linode: { name: /\b(?:linode|akamai)\b/gi, traces: [/\bapi\.linode\.com|\blinodetasks\b/] },
  metal: { name: /\bbare[ -]?metal\b/gi, traces: [/\bkops toolbox enroll\b/] }
};
var DECLARATION = /(?:--cloud(?:-provider)?[= ]|\bcloud[_ ]?provider(?: ID)?"?[:=]|^\/area provider\/)\s{0,8}["']?([a-z]{2,12})\b/gim;
var STORE_AFTER_NAME = /^[ -](?:s3|sdk|cli|storage|blob|spaces|object stor|bucket)/i;
var SPELLINGS = { gcp: "gce", google: "gce", do: "digitalocean" };
var WEIGHTS = { name: 3, trace: 2, service: 1 };
var MAX_COUNTED_NAMES = 3;
function declaredCloud(text) {
  for (const [, word = ""] of text.matchAll(DECLARATION)) {
    const cloud = cloudCalled(word);
    if (cloud !== null) return cloud;
  }
  return null;
}
function cloudCalled(word) {
  const lower = word.toLowerCase();
  return CLOUDS.find((cloud) => cloud === lower) ?? (Object.hasOwn(SPELLINGS, lower) ? SPELLINGS[lower] ?? null : null);
}
function firstNamedCloud(prose2) {
  const named2 = CLOUDS.flatMap((cloud) => namesOf(cloud, prose2).map((index) => ({ cloud, index })));
  return named2.sort((a, b) => a.index - b.index)[0]?.cloud ?? null;
}
function likeliestCloud(text, prose2 = "") {
  const [best, second] = CLOUDS.map((cloud) => ({ cloud, weight: weightOf(cloud, text, prose2) })).sort(
    (a, b) => b.weight - a.weight
  );
  if (best === void 0 || best.weight === 0) return null;
  return best.weight === second?.weight ? firstNamedCloud(prose2) : best.cloud;
}
function weightOf(cloud, text, prose2) {
  const { services, traces } = SIGNS[cloud];
  return WEIGHTS.name * Math.min(namesOf(cloud, prose2).length, MAX_COUNTED_NAMES) + WEIGHTS.trace * traces.filter((trace) => trace.test(text)).length + WEIGHTS.service * Number(services?.test(prose2) ?? false);
}
function namesOf(cloud, prose2) {
  return [...prose2.matchAll(SIGNS[cloud].name)].filter(({ index, 0: name }) => !STORE_AFTER_NAME.test(prose2.slice(index + name.length, index + name.length + 16))).map(({ index }) => index);
}

// src/facts/cluster-name.ts
var NAME = String.raw`["']?([a-z\d][a-z\d-]{0,62}(?:\.[a-z\d-]{1,63}){1,8})(?![\w<{$*-]|\.[\w<{$*])`;
var NAMINGS = [
  String.raw`\b(?:Validating cluster|Using cluster from kubectl context:|kubectl context to) `,
  String.raw`\bkind: Cluster\s{1,20}metadata:(?:\s{1,20}(?:creationTimestamp|generation): \S{1,40}){0,2}\s{1,20}name: `,
  String.raw`\bkops\.k8s\.io/cluster: `,
  String.raw`\b(?:error reading cluster configuration|cannot get nodes for) `,
  String.raw`(?:--name|--cluster-name|CLUSTER_NAME)[=: ] ?`,
  String.raw`\bkops (?:create|update|validate|delete|edit|upgrade|rolling-update|reconcile) cluster `
].map((lead) => new RegExp(lead + NAME, "g"));
var TEMPLATE_EXAMPLE = "my.example.com";
function clusterNameOf(text) {
  for (const naming of NAMINGS) {
    for (const [, name] of text.matchAll(naming)) {
      if (name !== void 0 && name !== TEMPLATE_EXAMPLE) return name;
    }
  }
  return null;
}

// src/facts/installer.ts
var SIGNS2 = {
  kops: /\bkops(?![a-z])(?!-triage)|\b(?:nodeup|protokube|etcd-manager|dns-controller)\b|\.k8s\.local\b/gi,
  kubeadm: /\bkubeadm\b/gi,
  eks: /(?<![a-z])eks(?:ctl)?(?![a-z])|\baws-auth\b|\bNodeCreationFailure\b|\bmanaged ?node ?groups?\b/gi
};
function installerOf(text) {
  return ["kops", "kubeadm", "eks"].find((installer) => text.search(SIGNS2[installer]) >= 0) ?? null;
}
function installerSigns(text) {
  const count = (installer) => text.match(SIGNS2[installer])?.length ?? 0;
  return { kops: count("kops"), kubeadm: count("kubeadm"), eks: count("eks") };
}

// src/facts/version.ts
var VERSION = String.raw`(?<!\d\.?)1\.\d{1,2}(?:\.(?:\d{1,2}|x\b))?(?!\.?\d)(?:[-. ]?(?:alpha|beta|rc)(?:[-. ]?\d{1,2}\b)?)?`;
var PARTS = /^1\.(\d+)(?:\.(\d+))?(?:\.x)?(?:[-. ]?(alpha|beta|rc)[-. ]?(\d+)?)?/i;
var DOTLESS_RELEASE = "1.5.0";
function canonicalVersion(written) {
  const [, minor = "0", patch, stage, count] = PARTS.exec(written) ?? [];
  if (stage === void 0) return patch === void 0 ? `1.${minor}` : `1.${minor}.${patch}`;
  const release = `1.${minor}.${patch ?? "0"}`;
  const suffix = count === void 0 ? "" : `${release === DOTLESS_RELEASE ? "" : "."}${count}`;
  return `${release}-${stage.toLowerCase()}${suffix}`;
}
function minorOf(version) {
  return Number(version.split(".")[1]);
}
function versionsMatching(pattern, text) {
  return Array.from(text.matchAll(pattern), ([, written = ""]) => canonicalVersion(written));
}

// src/facts/kops-version.ts
var CLIENT_VERSION = new RegExp(String.raw`\bClient version: (${VERSION})`, "g");
var VERSION_WITH_BUILD = new RegExp(String.raw`(?<!nodeup version )(${VERSION})[\w+.-]{0,60} {1,4}\(?git-`, "gi");
var NODEUP_VERSION = new RegExp(String.raw`\bnodeup version (${VERSION})`, "g");
var VERSION_SETTING = new RegExp(
  String.raw`(?:\bKOPS_VERSION|--kops-version|\bfor kops version(?= "))[=: "']{1,3}v?(${VERSION})`,
  "g"
);
var DOWNLOAD_URL = new RegExp(
  String.raw`/(?:kops/releases/(?:download/)?|kops-ci/bin/|kops/(?=[^/\s]{3,40}/(?:linux|darwin|images)/))v?(${VERSION})`,
  "g"
);
var BUILD_COMMIT = /(?:\bgit-|v1\.\d{1,2}\.\d{1,2}(?:-[a-z]{2,5}\.\d{1,2})?-\d{1,5}-g)([\da-f]{7,40})\b/;
var KOPS_BUILD_LINE = /kops|\(git-|\bversion git-|\d git-/i;
function printedKopsVersions(text) {
  const versions = versionsMatching(CLIENT_VERSION, text);
  return versions.length > 0 ? versions : versionsMatching(VERSION_WITH_BUILD, text);
}
function impliedKopsVersions(text) {
  for (const pattern of [NODEUP_VERSION, VERSION_SETTING, DOWNLOAD_URL]) {
    const versions = versionsMatching(pattern, text);
    if (versions.length > 0) return versions;
  }
  return [];
}
function kopsCommitOf(lines, version) {
  for (const line of lines) {
    if (version !== null && !line.includes(version.replace(/(?:\.0)?-.*/, ""))) continue;
    const commit = KOPS_BUILD_LINE.test(line) ? BUILD_COMMIT.exec(line)?.[1] : void 0;
    if (commit !== void 0) return commit;
  }
  return null;
}

// src/facts/kubernetes-version.ts
var SERVER_VERSION = new RegExp(
  String.raw`\bServer ?Version"?:(?:\s{0,4}|[^}]{0,300}?GitVersion"?: ?"?)v(${VERSION})`,
  "gi"
);
var MANIFEST_FIELD = new RegExp(
  String.raw`\bkubernetesVersion"?[:=] {0,4}["']?(?:https?://\S{1,200}?/)?v?(${VERSION})`,
  "g"
);
var FLAG = new RegExp(
  String.raw`(?:--kubernetes-version|\b(?:KUBERNETES|K8S)_VERSION)[=: "']{1,4}(?:https?://\S{1,200}?/)?v?(${VERSION})`,
  "g"
);
var CHOSEN_VERSION = new RegExp(String.raw`\busing Kubernetes ?version[: "]{1,3}v?(${VERSION})`, "gi");
var NODE_VERSION = new RegExp(
  String.raw`(?:\b(?:Not)?Ready\S{0,20}[ \t]{1,40}(?:\S{1,40}[ \t]{1,40})?\d\w{1,8}|Kubelet Version:)[ \t]{1,40}v(${VERSION})`,
  "g"
);
var CHANNEL_KEY = /\b(?:range|recommendedVersion|requiredVersion):/;
var CHANNEL_KEY_REACH = 80;
function clusterVersions(text) {
  const served = versionsMatching(SERVER_VERSION, text);
  if (served.length > 0) return served;
  const declared = manifestVersions(text);
  return declared.length > 0 ? declared : versionsMatching(FLAG, text);
}
function impliedKubernetesVersions(text) {
  return [...versionsMatching(CHOSEN_VERSION, text), ...versionsMatching(NODE_VERSION, text)];
}
function manifestVersions(text) {
  return [...text.matchAll(MANIFEST_FIELD)].filter(
    ({ index }) => !CHANNEL_KEY.test(text.slice(Math.max(index - CHANNEL_KEY_REACH, 0), index + CHANNEL_KEY_REACH))
  ).map(([, written = ""]) => canonicalVersion(written));
}

// src/facts/log-facts.ts
var FACT_TRIGGERS = [
  "Client version: ",
  "nodeup version ",
  "KOPS_VERSION",
  "KOPS_BASE_URL",
  "kops/releases/",
  "kops-ci/bin/",
  "Server Version: ",
  "kubernetesVersion",
  "--kubernetes-version",
  "Cloud Provider ID",
  "--cloud-provider",
  "CLOUD_PROVIDER",
  "cloudProvider: ",
  " create cluster",
  "Validating cluster ",
  "Using cluster from kubectl",
  "eksctl version",
  "kubeadm join",
  "kubeadm init"
];
function factsOfLog(lines) {
  const text = lines.join("\n");
  const installer = installerOf(text);
  const isKops = installer === "kops";
  const kopsVersion = isKops ? printedKopsVersions(text).at(-1) ?? impliedKopsVersions(text).at(-1) ?? null : null;
  return {
    facts: {
      kopsVersion,
      kubernetesVersion: clusterVersions(text).at(-1) ?? impliedKubernetesVersions(text).at(-1) ?? null,
      cloud: declaredCloud(text) ?? likeliestCloud(text)
    },
    kopsCommit: kopsVersion === null ? null : kopsCommitOf(lines, kopsVersion),
    clusterName: isKops ? clusterNameOf(text) : null,
    installer
  };
}

// src/logs/record.ts
var JOURNAL_PREFIX = /^\s{0,8}(?:(?:[A-Z][a-z]{2} [ \d]?\d |\d{4}-\d\d-\d\dT)\d\d:\d\d:\d\d\S{0,16} \S{1,253} ([\w.@-]{1,64})(?:\[\d+\])?|([a-z][\w.-]{1,63})\[\d+\]): ?/;
var KLOG_PREFIX = /^\s{0,8}([IWEF])\d{4} \d\d:\d\d:\d\d\.\d+\s+\d+ ([\w.-]+):(\d+)\] ?/;
var PREFIX_MESSAGE_LENGTH = 200;
function partsOfRecord(text) {
  const inner = text.replace(JOURNAL_PREFIX, "");
  const klog = KLOG_PREFIX.exec(inner);
  return klog ? { level: klog[1] ?? null, message: inner.slice(klog[0].length) } : { level: null, message: inner };
}
function messageOfRecord(text) {
  return partsOfRecord(text).message;
}
function klogPrefixOf(text) {
  const journal = JOURNAL_PREFIX.exec(text);
  const inner = text.slice(journal?.[0].length ?? 0);
  const [prefix, , file, line] = KLOG_PREFIX.exec(inner) ?? [];
  if (prefix === void 0 || file === void 0) return null;
  return {
    program: journal?.[1] ?? journal?.[2] ?? null,
    file,
    line: Number(line),
    message: inner.slice(prefix.length, prefix.length + PREFIX_MESSAGE_LENGTH)
  };
}

// src/catalog/placeholders.ts
var PLACEHOLDER = /(?<![${])\{([a-z]\w*)\}/g;
var PLAIN_WORD = /^[\w/][\w.:/@+=,-]{0,199}$/;
function fillIn(text, values) {
  const valueOf = (name) => Object.hasOwn(values, name) ? values[name] ?? "" : "";
  const inCommand = (name) => PLAIN_WORD.test(valueOf(name)) ? valueOf(name) : `<${name}>`;
  const inProse = (name) => `\`${valueOf(name).replaceAll("`", "'") || `<${name}>`}\``;
  return text.split("`").map((part, index) => part.replace(PLACEHOLDER, (_, name) => (index % 2 === 1 ? inCommand : inProse)(name))).join("`");
}

// src/catalog/versions.ts
var COMPARISON = /^(>=|<=|>|<|=)?v?(\d+\.\d+(?:\.\d+)?(?:-[\w.]+)?)$/;
function isVersionRange(range) {
  return comparisonsOf(range).every((comparison) => COMPARISON.test(comparison));
}
function satisfies(version, range) {
  return comparisonsOf(range).every((comparison) => {
    const [, operator = "=", bound = ""] = COMPARISON.exec(comparison) ?? [];
    const order = compareVersions(version, bound);
    return order === null || operator.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
  });
}
function isOlder(version, than) {
  return (compareVersions(version, than) ?? 0) < 0;
}
function comparisonsOf(range) {
  return range.trim().split(/(?<![<>=])\s+/).map((comparison) => comparison.replace(/\s/g, ""));
}
function compareVersions(left, right) {
  const [a, b] = [partsOf(left), partsOf(right)];
  if (!a || !b) return null;
  const minorOrder = a.major - b.major || a.minor - b.minor;
  if (minorOrder !== 0 || a.patch === null || b.patch === null) return minorOrder;
  return a.patch - b.patch || comparePrereleases(a.prerelease, b.prerelease);
}
function partsOf(version) {
  const [, major, minor, patch, prerelease = ""] = /^v?(\d+)\.(\d+)(?:\.(\d+))?(?:-([\w.]+))?/.exec(version) ?? [];
  return major ? { major: Number(major), minor: Number(minor), patch: patch ? Number(patch) : null, prerelease } : null;
}
function comparePrereleases(a, b) {
  if (a === "" || b === "") return Number(a === "") - Number(b === "");
  return a.localeCompare(b, "en", { numeric: true });
}

// src/diagnose/advice.ts
var NEWEST_VERSION = "999.0";
function inScope({ clouds, products, versions }, { facts, installer }) {
  const allows = (list2, value) => !list2?.length || value === null || list2.includes(value);
  const versionFits = versions === void 0 || facts.kopsVersion === null || satisfies(facts.kopsVersion, versions);
  return allows(clouds, facts.cloud) && allows(products, installer) && versionFits;
}
function adviceFor(entry, captures, audience) {
  const values = { cluster: audience.clusterName, ...captures };
  const fit = (steps) => steps.filter((step) => appliesTo(step, entry, audience)).map((step) => ({
    text: conditionOf(step, entry, audience) + fillIn(step.text, values),
    ...step.warning !== void 0 && { warning: fillIn(step.warning, values) }
  }));
  const { kopsVersion } = audience.facts;
  const { fixedIn } = entry;
  return {
    documentation: fillIn(entry.documentation, values),
    commonSituations: fit(entry.commonSituations).map(({ text }) => text),
    solutions: fit(entry.solutions),
    links: entry.links,
    fixedIn: fixedIn !== void 0 && kopsVersion !== null && isOlder(kopsVersion, fixedIn) ? fixedIn : null,
    sourceUrl: entry.githubUrl ?? null,
    generic: entry.generic
  };
}
function appliesTo(step, entry, audience) {
  const [where, presumed] = audience.subject === "log" ? ["ci", entry.products?.[0]] : ["issue", "kops"];
  const installer = audience.installer ?? presumed ?? null;
  if (installer === null && step.products?.length) return false;
  const facts = { ...audience.facts, kopsVersion: audience.facts.kopsVersion ?? NEWEST_VERSION };
  return (step.where ?? where) === where && inScope(step, { ...audience, facts, installer });
}
function conditionOf({ clouds = [], text }, entry, { facts }) {
  const names = clouds.map((cloud) => CLOUD_NAMES[cloud]);
  const evident = facts.cloud !== null || entry.clouds?.length === 1 || names.some((name) => text.includes(name));
  return names.length === 0 || evident ? "" : `${names.join(", ")}: `;
}

// src/diagnose/finding.ts
var MAX_EVIDENCE = 500;
var MAX_TITLE = 120;
var MAX_OTHER_CAPTURES = 10;
var LEAD_IN = 150;
var MIN_INNERMOST = 25;
var WRAPPED_ERROR = /^(?:Error: |error |failed to |\(will retry\): )/;
var LONG_PATH = /(?<=^| )\/?(?:[\w.@-]{1,80}\/){3,30}/g;
function toFinding({ match, text, line, count, excerpt }, role, audience) {
  const clean = redact(text);
  const isNoSecret = (value) => clean.includes(value);
  const captures = Object.fromEntries(Object.entries(match?.captures ?? {}).filter(([, value]) => isNoSecret(value)));
  const otherCaptures = Object.entries(match?.otherCaptures ?? {}).map(([name, values]) => [name, values.filter(isNoSecret).slice(0, MAX_OTHER_CAPTURES)]).filter(([, values]) => values.length > 0);
  const matchStart = match ? redact(text.slice(0, match.start)).length : null;
  return {
    role,
    slug: match?.entry.slug ?? null,
    title: match?.entry.title ?? titleOf(clean),
    area: match?.entry.area ?? null,
    captures,
    otherCaptures: Object.fromEntries(otherCaptures),
    evidence: {
      text: cutAround(clean, matchStart),
      line,
      count,
      ...excerpt && excerpt.length > 1 && { excerpt: cutExcerpt(excerpt) }
    },
    advice: match && adviceFor(match.entry, captures, audience),
    sources: []
  };
}
function cutExcerpt(lines) {
  return redact(lines.join("\n")).split("\n").map((line) => line.length > MAX_EVIDENCE ? cutAround(line, null) : line.trimEnd());
}
function cutAround(text, matchStart) {
  const trimmed2 = text.trim();
  if (trimmed2.length <= MAX_EVIDENCE) return trimmed2;
  if (matchStart === null) return wellFormed(`${trimmed2.slice(0, 249)}\u2026${trimmed2.slice(-250)}`);
  const start = Math.max(0, Math.min(matchStart - LEAD_IN, text.length - MAX_EVIDENCE));
  const end = start + MAX_EVIDENCE;
  const [head, tail] = [start > 0 ? "\u2026" : "", end < text.length ? "\u2026" : ""];
  return wellFormed(head + text.slice(start + head.length, end - tail.length) + tail);
}
function titleOf(text) {
  const message = messageOfRecord(text).replace("##[error]", "").replace(/\s+/g, " ").trim();
  if (message.length <= MAX_TITLE) return message;
  const brief = WRAPPED_ERROR.test(message) ? innermost(message) : message.replace(LONG_PATH, "\u2026/");
  return brief.length > MAX_TITLE ? wellFormed(`${brief.slice(0, MAX_TITLE - 1)}\u2026`) : brief;
}
function innermost(message) {
  const start = message.indexOf(": ", message.length - MAX_TITLE);
  const tail = message.slice(start + 2);
  return start >= 0 && tail.length >= MIN_INNERMOST ? `\u2026${tail}` : message;
}
function wellFormed(text) {
  return Buffer.from(text).toString();
}

// src/logs/error-shapes.ts
var ERROR_WORDS = [
  "error",
  "faile",
  "failu",
  "fail:",
  "fail ",
  "fail	",
  "fail!",
  "fail]",
  "fatal",
  "panic",
  "exception",
  " err! ",
  "denied",
  "not found",
  "no such file",
  "unbound variable",
  "unable to",
  "could not",
  "cannot ",
  "timed out",
  "undefined: ",
  "undefined reference",
  "undefined symbol",
  "and not used",
  "segmentation fault",
  "killed ",
  "not ok ",
  "  \u25CF ",
  " \u2715 ",
  " \u2718 ",
  "] \u203A ",
  ") test ",
  "no rule to make",
  "(http 4",
  "(http 5",
  "err_pnpm_",
  "e: file:///",
  "would reformat",
  "warning: data race"
];
var anyOf = (...expressions) => new RegExp(expressions.map(({ source }) => source).join("|"));
var startsWith = (...expressions) => new RegExp(`^(?:${anyOf(...expressions).source})`);
var NOT_AN_ERROR = startsWith(
  /(?:--- )?(?:PASS|SKIP|XFAIL|XPASS)|ok\s|=== [A-Z]{3}|[✓✔√]|\[gw\d+\] \[[ \d]+%\] [PSX]/,
  // a test that did not fail
  /(?:go: )?[Dd]ownload(?:ing|ed) |Compiling |[Cc]hecking |Collecting |Requirement already /,
  // a package named "errors"
  /debconf: |-- (?:Performing Test|Looking for|Could NOT find)|SLF4J: /,
  // probes and complaints that are routine
  /at \S|File "|\d+ +\||raise |throw |return |if |assert |except |echo |\/\/ |# |[+-]\s{2}/,
  // frames, code and diffs
  /##\[(?:warning|debug|notice|group|command)\]|\[command\]|::(?:warning|debug|notice)|\[(?:INFO|info|DEBUG|WARN(?:ING)?)\]/,
  /(?:npm )?(?:[Ww]arn(?:ing)?|WARN(?:ING)?)\b(?!: DATA RACE)|\S{1,300}:? (?:warning|note)[: ]|w: /
);
var EXIT = startsWith(
  /(?:[Ee]rror:? |ERROR:? |\[?ELIFECYCLE\]? +)?(?:[Ee]xit (?:status|code)|\w{1,20} (?:completed|exited|failed|finished)(?: with)?(?: exit)?(?: code| status)?):? \d+\.?$/,
  /g?make(?:\[\d+\])?: \*\*\* (?:\[.{0,300}\] Error \d+|Waiting)|ninja: build stopped/,
  // make: *** [Makefile:46: test] Error 1
  /The process '.{1,300}' failed with exit code|collect2: error: ld returned|clang\S*: error: linker command failed/,
  /(?:npm (?:error|ERR!)|\[ERROR\])\s*(?:$|code |errno |path |command |A complete log|Usage:|Options:|Run "|aliases: |\[|-| {2}|Re-run |To see |For more |After correcting|npm \w+$)/,
  /(?:\[(?:ERROR|error)\] )?(?:Tests?(?: run| Suites| Files)?: +\d|Total time|(?:Found|✖) \d+ |(?:\d+|one) (?:errors?|problems?|files?|examples?)\b)/,
  // Found 3 errors.
  /(?:info|note|hint|help|Hint|Note)[: ]|For more information|(?:> )?Run with |https?:\/\/\S+(?: -- |$)/
);
var DIAGNOSTIC = startsWith(
  /\S{1,300}?[:(]\d+(?:[:,]\d+)?\)?:? (?:- )?(?:fatal )?error\b/,
  // a.cpp:25:5: error:   a.ts(3,1): error TS2322
  /(?:\[error\] |e: )?\S{1,300}\.\w{1,8}:\d+:\d+:? \S/,
  // node.go:212:19: undefined: x
  /\[ERROR\] \S{1,300}:\[\d+,\d+\]|error\[E\d+\]|error TS\d+|\d+:\d+\s+(?:error|Error:)\s/,
  // Maven, rustc, tsc, ESLint
  /\S{1,300} ?: error [A-Z]{2,7}\d+|CMake Error|Type error: |Module not found: /,
  // MSBuild, CMake, bundlers
  /\S{1,300} undefined reference to |Undefined symbols for |ld(?:\.\w+)?: (?:error: |cannot find )/,
  // linkers
  /Diff in \S+|[Ww]ould reformat:? |\^-*\^? SC\d+|[A-Z]{1,4}\d{3,4} (?:\[\*\] )?[A-Z`][a-z]/
  // rustfmt, Black, ShellCheck, Ruff
);
var TEST = startsWith(
  /\d+\) (?:\[[\w -]{1,40}\] › |test \S)/,
  // Playwright's and ExUnit's lists of failures
  /--- FAIL: |\[(?:FAIL|Fail|PANICKED!|TIMEDOUT)\] \S/,
  // go test, Ginkgo's summary
  /FAIL(?::(?! \/\/)| +\[[^\]]{0,20}\]| +\S+ >) \S|● (?!Console)(?!\S+\.service)\S|not ok \d/,
  // unittest, nextest, Vitest, Jest, TAP
  /(?:FAILED|ERROR) \S+(?:::|\.py\b)|ERROR: test\w* \(/,
  // pytest's summary, unittest
  /\S.{0,300} > .{1,300} FAILED$|test \S+ \.\.\. FAILED|.{0,200}\bTEST FAILURE: |- .{1,300} \*\*\* FAILED/,
  // Gradle, cargo test, ScalaTest
  /\[ERROR\] .{1,300}<<< (?:FAILURE|ERROR)!|Failed \S+ \[[\d<]|rspec \S+:\d+ # /,
  // Surefire, dotnet, RSpec
  /\d+\/\d+ Test +#\d+: .{1,200}\*\*\*(?:Failed|Exception|Timeout)|\/\/\S+ +FAILED in /
  // CTest, Bazel
);
var TASK = startsWith(
  /Execution failed for task |\[ERROR\] Failed to execute goal |fatal: \[\S+\]: FAILED!|FAIL +\S+\.[jt]sx?\b/,
  /[✕✘] +(?!\[ERROR\])\S|FAIL: \/\/|\S.{0,80}?\.{3}Failed$/
  // an attempt that may be repeated; a pre-commit hook
);
var RELAYED = anyOf(/" did not complete successfully|^Error: (?:Command failed|Process exited)|\w: exit status \d+$/);
var SUMMARY = startsWith(
  /FAIL\b|FAILURES?[:!]|FAILED: \S+ *$|BUILD FAIL|• (?:\[FAILED\]|Failure)|> Task \S+ FAILED|Test Suite Failed|Validation Failed$|VALIDATION ERRORS/,
  /(?:[Ee]rror|ERROR|FATAL):? (?:[\w'-]{1,40} ){0,4}[\w-]{0,40}(?:failed|FAILED|failure)[.!]?$/,
  // error: test run failed
  /error: (?:could not compile|aborting due to|subprocess-exited)|\[?ERR_PNPM_RECURSIVE|.{0,80}\d+ errors? occurred:$/,
  /ERROR: (?:Build did NOT complete|Failed building wheel|Failed to build|Job failed)|.{0,40}[Ff]ailed with errors|ERROR +run failed/
);
var TIMEOUT = startsWith(
  /(?:[Ee]rror|ERROR): (?:[\w -]{1,40}: )?(?:[Tt]imed out|context deadline exceeded|timeout)[^:]{0,200}$/
);
var EXCEPTION = startsWith(
  /(?:E +|Caused by: |Uncaught |Exception in thread "[^"]{0,99}" )?[\w.$]{1,200}(?:Error|Exception)(?: \[\w+\])?(?:: | at |$)/,
  /panic: |fatal error: |thread '.{1,200} panicked at |WARNING: DATA RACE|Failed asserting |Failure\/Error: /
);
var STATED = startsWith(
  /\* .{0,300}?\b(?:error|failed|is invalid|not found)\b.{0,300}: \S/,
  // an item under Go's "2 errors occurred:"
  /(?:[Ee]rror|ERROR|[Ff]atal|FATAL)(?: ?\[[^\]]{0,80}\]| from server(?: \(\w+\))?| response from daemon)?:\s+\S/,
  /\[FAILED\] |npm (?:error|ERR!) \S|E: \S|error [A-Z"]|\[?ERR_PNPM_|An error occurred \(\w+\)|✘ \[ERROR\]|ERROR in \S/,
  // Ginkgo, npm, apt, Yarn, aws, bundlers
  /\S{1,300}: (?:line )?\d+: .{0,300}(?:unbound variable|not found|No such file|[Pp]ermission denied|syntax error|Killed|Segmentation fault)/,
  /g?make(?:\[\d+\])?: \*\*\* |curl: \(\d+\) |remote: (?:Permission|error|fatal)|Unable to connect to the server: |(?:denied|unauthorized): /,
  /[a-z][\w.-]{1,30}: (?!Exiting ).{0,300}?(?:[Ee]rror\b|[Cc]annot |denied|not found|No such file|[Uu]nable to|[Cc]ould not|\(HTTP [45]\d\d\))/
  // wget: server returned error
);
var LOGGED = anyOf(
  /^(?:[Ee]rror|ERROR|[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Cc]annot) \S/,
  /\[(?:ERROR|FATAL|error)\]|level"?[=:]"?(?:error|fatal)\b|\b(?:ERROR|FATAL):? \S|[ "]err(?:or)?=["\w]/,
  /\b(?:[Ee]rror|[Ff]ailed to|[Uu]nable to) [a-z].{0,200}: \S|\bunexpected error\b.{0,80}: \S|\b(?:failed|failure|error): \S/
);
var MENTIONS_FAILURE = /\b(?:[Ff]ailed|FAILED|FAILURE)\b(?<!\b0 .{6})(?![:=] ?(?:0|false))/;
var SHAPES = [
  ["exit", EXIT],
  ["diagnostic", DIAGNOSTIC],
  ["test", TEST],
  ["task", TASK],
  ["relayed", RELAYED],
  ["summary", SUMMARY],
  ["timeout", TIMEOUT],
  ["exception", EXCEPTION],
  ["stated", STATED],
  ["logged", LOGGED],
  ["summary", MENTIONS_FAILURE]
];

// src/logs/error-line.ts
var STRENGTH = {
  diagnostic: 3,
  test: 3,
  task: 3,
  exception: 3,
  stated: 3,
  timeout: 2,
  relayed: 2,
  logged: 2,
  summary: 1,
  exit: 0
};
var MAX_EXAMINED = 1e3;
var WRAPPING = /^(?:##\[error\]|#\d+ |\d+\.\d+ |[│╷] |➤ YN\d{4}: |\[info\] (?=- )|[@\w/.-]{1,80}:[a-z][\w:-]{0,40}: |[\w.-]{1,60}-\d+ +\| |\[?\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,]{8,18}Z?\]? |\[\d\d:\d\d:\d\d\] |\s+)+/;
function classifyLine(text) {
  const kind = kindOf(text.slice(0, MAX_EXAMINED));
  return kind && { kind, strength: STRENGTH[kind] };
}
function kindOf(text) {
  const { level, message } = partsOfRecord(text);
  const own = message.replace(WRAPPING, "").trimEnd();
  if (level === null && NOT_AN_ERROR.test(own)) return null;
  const kind = SHAPES.find(([, shape]) => shape.test(own))?.[0] ?? null;
  if (level !== null) return klogKind(level, kind);
  const annotated = message.startsWith("##[error]");
  return annotated && (kind === null || kind === "logged") ? "stated" : kind;
}
function klogKind(level, kind) {
  if (level === "F") return kind === "relayed" ? kind : "stated";
  if (kind === null) return level === "E" ? "logged" : null;
  return STRENGTH[kind] > STRENGTH.logged ? "logged" : kind;
}

// src/diagnose/log/tail.ts
var NOT_OUTPUT = /^(?:##\[(?!error)|\[command\]|\++ )/;
function outputAmong(records, step) {
  return records.filter(({ line, text }) => line >= step.outputLine && text.trim() !== "" && !NOT_OUTPUT.test(text));
}
function tailOf({ tail, step, firstLine, activity }) {
  return outputAmong(tail?.before ?? [], step).filter(({ line }) => line >= firstLine || activity === "other");
}
function sightingInTail(phase, tail, index) {
  const record = tail[index];
  const position = phase.start + record.line - phase.firstLine;
  const context = { before: tail.slice(0, index), after: tail.slice(index + 1) };
  return { record, context, match: null, count: 1, first: position, last: position, round: phase.lastRound };
}

// src/diagnose/log/excerpt.ts
var MAX_BEFORE = 4;
var MAX_AFTER = 8;
var MAX_FRAMES = 3;
var CONTINUATION = /^(?:goroutine \d|\[signal |[\w./*()-]+\(.*\)$|created by |[Cc]aused by|> |│|npm (?:error|ERR!)|-{20}|Traceback |\w+(?:Error|Exception)\b)/;
var STACK_FRAME = /^\s+at \S/;
var EMPTY = /^(?:npm (?:error|ERR!))?[\s=_│-]*$/;
function excerptOf(suspect, suspects) {
  const after = linesAfter(suspect);
  const reason = suspect.kind === "test" && after.length <= 1 ? reasonForOnlyFailedTest(suspect, suspects) : [];
  return [...linesBefore(suspect), suspect.record.text, ...after, ...reason];
}
function linesBefore(suspect) {
  const output = outputAmong(suspect.context.before, suspect.phase.step).map(({ text }) => text);
  if (!suspect.entry && (suspect.kind === null || suspect.strength < 2)) return output.slice(-MAX_BEFORE);
  const frame = suspect.kind === "exception" ? output.findLastIndex((text) => /^\s+File "/.test(text)) : -1;
  return frame >= 0 && output.slice(frame).every((text) => text.startsWith(" ")) ? output.slice(frame) : [];
}
function linesAfter({ record, entry, kind, context }) {
  if (entry && kind !== "exception") return [];
  if (kind === null) return context.after.slice(0, MAX_AFTER).map(({ text }) => text);
  const lines = [];
  let frames = 0;
  for (const { text } of context.after) {
    if (EMPTY.test(text)) continue;
    const belongs = indentOf(text) > indentOf(record.text) || CONTINUATION.test(text);
    if (!belongs || classifyLine(text)?.kind === "exit") break;
    if (!STACK_FRAME.test(text) || ++frames <= MAX_FRAMES) lines.push(text);
  }
  return lines.slice(0, MAX_AFTER);
}
function reasonForOnlyFailedTest(test, suspects) {
  const nearby = suspects.filter(({ phase }) => phase === test.phase);
  if (nearby.some((other) => other.kind === "test" && other !== test)) return [];
  const reason = nearby.findLast(({ record }) => /^\s*(?:\[FAILED\] |E +\w+Error|AssertionError)/.test(record.text));
  return reason && !test.context.after.some(({ line }) => line === reason.record.line) ? [reason.record.text] : [];
}
function indentOf(text) {
  return text.length - text.trimStart().length;
}

// src/diagnose/log/failed-step.ts
var LAST_LINES = 12;
var BUILDS_CLUSTER = / (?:create|update|reconcile) cluster| --up\b/;
function failedStepOf(digest, job) {
  const steps = [...new Set(digest.phases.map(({ step: step2 }) => step2))];
  const last = steps.findLast(({ kind }) => kind !== "post");
  const knownToFail = job.failed === true || job.timedOut === true || digest.ending === "failed";
  if (job.failed === false || digest.ending === "passed" && !knownToFail) return null;
  const step = stepNamedByApi(steps, job) ?? steps.find((candidate) => candidate.failure && !wasAllowedToFail(candidate, digest.phases)) ?? crashedAction(steps, digest.phases) ?? (knownToFail ? steps.find(({ failure }) => failure) : void 0);
  if (step) return { step, certain: true };
  return last && (knownToFail || digest.ending !== "complete") ? { step: last, certain: knownToFail } : null;
}
function stepNamedByApi(steps, { failedStep }) {
  if (!failedStep?.startedAt || !failedStep.completedAt) return void 0;
  const [from, to] = [Date.parse(failedStep.startedAt), Date.parse(failedStep.completedAt) + 999];
  return steps.find(({ failure }) => {
    const time = Date.parse(failure?.record.time ?? "");
    return time >= from && time <= to;
  });
}
function wasAllowedToFail(step, phases) {
  const laterWork = phases.filter((phase) => phase.step.line > step.line && phase.activity === "work");
  const onlyCleaned = phases.every((phase) => phase.step !== step || phase.activity === "clean-up");
  const retried = phases.some(({ step: later }) => later.line > step.line && isRetryOf(step, later));
  return retried || laterWork.some((phase) => onlyCleaned || BUILDS_CLUSTER.test(phase.step.title));
}
function isRetryOf(step, later) {
  return later.title === step.title && later.failure === null && step.title.startsWith("kops ");
}
function crashedAction(steps, phases) {
  const afterScripts = steps.slice(steps.findLastIndex(({ kind }) => kind === "script") + 1);
  return afterScripts.find((step) => {
    const phase = phases.findLast((candidate) => candidate.step === step);
    if (step.kind !== "action" || !phase) return false;
    return [...phase.sightings.values()].some(
      ({ record, last }) => phase.end - last <= LAST_LINES && classifyLine(record.text)?.strength === 3
    );
  });
}

// src/diagnose/log/suspect.ts
var PROMISES_RETRY = /will retry|remaining to succeed|retrying/i;
var ROUNDS_TO_RECOVER = 2;
function suspectsOf(digest, audience) {
  const lastWork = digest.phases.findLastIndex(({ activity }) => activity === "work");
  return digest.phases.flatMap((phase, index) => {
    const sightings = [...phase.sightings.values(), ...unsightedInTail(phase)].sort((a, b) => a.last - b.last);
    const shapes = sightings.map(({ record }) => classifyLine(record.text));
    const succeeded = phase.succeeded && !shapes.some((shape) => shape?.kind === "test");
    const over = succeeded || phase.activity === "clean-up" && index < lastWork && phase.step.failure === null;
    return sightings.map((sighting, at) => {
      const { kind = null, strength = 0 } = shapes[at] ?? {};
      const entry = sighting.match && inScope(sighting.match.entry, audience) ? sighting.match.entry : null;
      const declared = entry !== null && (digest.recoveries.get(entry.slug) ?? 0) > sighting.last;
      return {
        ...sighting,
        phase,
        entry,
        kind,
        match: entry && sighting.match,
        strength: sighting.match && !entry ? Math.max(strength, 2) : strength,
        recovered: over || declared || loopMovedOn(sighting, entry, phase) || wasIgnored(sighting)
      };
    });
  });
}
function unsightedInTail(phase) {
  const tail = tailOf(phase);
  return tail.flatMap((record, index) => {
    const seen = holdsErrorWord(record.text) || !classifyLine(record.text);
    return seen ? [] : [sightingInTail(phase, tail, index)];
  });
}
function isRetried({ record }, entry) {
  return entry?.transient === true || PROMISES_RETRY.test(record.text);
}
function isLive({ recovered, entry }) {
  return !recovered && entry?.role !== "harmless";
}
function isTelling({ entry, strength }) {
  return entry !== null || strength >= 2;
}
function isSymptom({ entry, kind, strength }) {
  return entry ? entry.role === "symptom" : kind === "timeout" || strength < 2;
}
function wasIgnored({ context }) {
  return /^(?:\++ (?:true|:)|\.\.\.ignoring)$/.test(context.after[0]?.text ?? "");
}
function loopMovedOn(sighting, entry, phase) {
  const retried = isRetried(sighting, entry) || entry?.role === "symptom";
  return retried && phase.lastRound - sighting.round >= ROUNDS_TO_RECOVER;
}
function holdsErrorWord(text) {
  const lowerCase = text.toLowerCase();
  return ERROR_WORDS.some((word) => lowerCase.includes(word));
}

// src/diagnose/log/explanation.ts
var AREAS_THAT_BREAK_CLUSTERS = /* @__PURE__ */ new Set([
  "addons",
  "cloud",
  "etcd",
  "kops-controller",
  "networking",
  "nodeup",
  "quota"
]);
function explanationOf(found, suspects) {
  const live = suspects.filter(
    (suspect) => isLive(suspect) && isTelling(suspect) && suspect.phase.step.kind !== "post"
  );
  const visited = /* @__PURE__ */ new Set([found]);
  let current = found;
  for (; ; ) {
    const others = live.filter(
      (suspect) => !visited.has(suspect) && (!suspect.entry || suspect.entry !== current.entry)
    );
    const next = oneStepDeeper(current, others, found);
    if (!next) return current === found ? void 0 : current;
    visited.add(next);
    current = next;
  }
}
function oneStepDeeper(current, others, found) {
  const named2 = (suspect) => current.entry?.symptomOf.includes(suspect.entry?.slug ?? "") === true;
  const nearby = others.filter(({ phase }) => phase === found.phase);
  if (!isSymptom(current)) return nearby.findLast(named2);
  const elsewhere = others.filter((suspect) => suspect.phase !== found.phase && bearsOn(suspect, found));
  return nearby.findLast((suspect) => suspect.entry?.role === "cause" && (named2(suspect) || persisted(suspect))) ?? nearby.findLast(named2) ?? nearby.findLast((suspect) => !suspect.entry && isRetried(suspect, null) && isVague(current)) ?? nearby.findLast((suspect) => saysMore(suspect, current)) ?? elsewhere.find((suspect) => named2(suspect) && suspect.entry?.role === "cause") ?? elsewhere.find(breaksClusters) ?? elsewhere.find((suspect) => isVague(current) && showsBrokenCluster(suspect) && suspect.last > found.last);
}
function persisted({ entry, count }) {
  return count > 1 || entry !== null && !entry.generic && !entry.transient && entry.area !== "state-store";
}
function isVague({ entry }) {
  return entry === null || entry.generic || !entry.transient;
}
function saysMore(suspect, current) {
  const { entry } = suspect;
  if (!entry || entry.symptomOf.includes(current.entry?.slug ?? "")) return false;
  return isVague(current) && entry.transient && !entry.generic;
}
function bearsOn({ phase, kind }, found) {
  if (found.phase.activity !== "work" && !found.entry && found.kind !== "timeout") return false;
  return phase.end > found.last || phase.activity === "work" && kind === "stated";
}
function breaksClusters(suspect) {
  return showsBrokenCluster(suspect) && suspect.entry?.role === "cause" && !suspect.entry.generic;
}
function showsBrokenCluster({ entry, phase }) {
  return entry !== null && phase.activity !== "clean-up" && AREAS_THAT_BREAK_CLUSTERS.has(entry.area);
}

// src/diagnose/log/failure.ts
var FINAL_LINES = 40;
var MESSAGE_LINES = 3;
var MESSAGE_OPENING = /^\s*(?:npm (?:error|ERR!)|E:|ERROR:)/;
var POINTER_TO_SOURCE = /^\s*--> \S+:\d+/;
var PROGRAM_STOPS = /^[Ee]rror(?: from server)?\b/;
function failureAmong(candidates) {
  const telling = candidates.filter(isTelling);
  const end = telling.at(-1)?.last ?? 0;
  const final = telling.filter(({ last }) => end - last <= FINAL_LINES);
  return brokenRunner(final) ?? lastWordOfKops(final) ?? toolVerdict(telling) ?? finalError(final);
}
function isSpecific(suspect) {
  const { entry, strength, kind } = suspect;
  return strength >= 3 || kind === "timeout" || entry !== null && !isRetried(suspect, entry);
}
function brokenRunner(final) {
  return final.find(({ entry }) => entry?.area === "runner" && entry.role === "cause");
}
function lastWordOfKops(final) {
  const last = final.findLast((suspect) => PROGRAM_STOPS.test(suspect.record.text) && isSpecific(suspect));
  const isKops = last?.entry?.products?.includes("kops") === true && last.entry.area !== "state-store";
  return isKops && last.phase.activity === "work" ? last : void 0;
}
function toolVerdict(telling) {
  const verdicts = [
    telling.filter(({ kind }) => kind === "test"),
    telling.filter(isDiagnostic),
    telling.filter(({ kind }) => kind === "task")
  ].find((group) => group.length > 0);
  return verdicts?.reduce((first, next) => first.first <= next.first ? first : next);
}
function isDiagnostic({ kind, context }) {
  return kind === "diagnostic" || kind === "stated" && POINTER_TO_SOURCE.test(context.after[0]?.text ?? "");
}
function finalError(final) {
  const specific = final.filter(isSpecific);
  const informative = final.filter(({ kind, entry }) => entry !== null || kind !== "relayed");
  const peers = [specific, informative, final].find((group) => group.length > 0) ?? [];
  const last = peers.at(-1);
  if (!last || last.entry) return last;
  const related = peers.filter((peer) => peer.kind === last.kind && peer.phase === last.phase);
  return last.kind === "exception" ? related[0] : startOfMessage(last, related);
}
function startOfMessage(last, peers) {
  const openingOf = ({ record }) => MESSAGE_OPENING.exec(record.text)?.[0];
  const opening = openingOf(last);
  const continues = (start, peer) => opening !== void 0 && openingOf(peer) === opening && start.last - peer.last <= MESSAGE_LINES;
  return peers.reduceRight((start, peer) => continues(start, peer) ? peer : start, last);
}

// src/diagnose/log/gate.ts
var GATE_SCRIPT = /["' ]failure["' ]|\bexit 1\b|^echo .*fail/i;
function isGate(step, own) {
  const output = outputAmong(step.failure?.context.before ?? [], step);
  return step.kind === "script" && output.length <= 1 && !own.some(({ entry }) => entry) && GATE_SCRIPT.test(step.title);
}
function errorBehindGate(suspects, gate) {
  const earlier = suspects.filter(
    (suspect) => suspect.phase.step.line < gate.line && suspect.phase.activity !== "clean-up" && isLive(suspect)
  );
  const step = earlier.findLast(isSpecific)?.phase.step;
  return failureAmong(earlier.filter(({ phase }) => phase.step === step));
}

// src/diagnose/log/last-words.ts
var LAST_LINES2 = 12;
var POINTS_AT_SOMETHING = /^(?:\S{1,300}\.\w{1,8}:\d+: |\[warn\] \S+\.\w+$|diff --git |\s*1\) \S)/;
var SOUNDS_WRONG = /\b(?:not|no|must|missing|invalid|forbidden|unexpected|unknown|unsupported|mismatch|expected|required|out of date|violations?|vulnerabilit\w+)\b/i;
var HAS_WORDS = /[a-z\u00c0-\u1fff\u3040-\ud7ff]{2}/i;
function lastWordsOf(phase) {
  const tail = tailOf(phase);
  const saysSomething = ({ text }) => HAS_WORDS.test(text) && (classifyLine(text)?.strength ?? 2) > 1;
  const soundsWrong = (record, index2) => tail.length - index2 <= LAST_LINES2 && saysSomething(record) && SOUNDS_WRONG.test(record.text);
  const index = [
    tail.findIndex(({ text }) => POINTS_AT_SOMETHING.test(text)),
    tail.findLastIndex(soundsWrong),
    tail.findLastIndex(({ text }, at) => tail.length - at <= LAST_LINES2 && classifyLine(text)?.kind === "summary"),
    tail.findLastIndex(saysSomething)
  ].find((found) => found >= 0);
  if (index === void 0) return void 0;
  return { ...sightingInTail(phase, tail, index), phase, entry: null, kind: null, strength: 1, recovered: false };
}

// src/diagnose/log/stopped.ts
var STOPPED = /^##\[error\](?:The operation was canceled|The action .{0,300}has timed out)|Process did not finish before \S+ timeout/;
var LINES_IN_A_ROUND = 80;
var MAX_QUOTED = 300;
function isStopped({ record }) {
  return STOPPED.test(record.text);
}
function persistedUntil(stop, candidates) {
  const repeating = candidates.filter(
    (suspect) => suspect !== stop && isTelling(suspect) && suspect.count > 1 && suspect.last < stop.last && stop.last - suspect.last <= (isRetried(suspect, suspect.entry) ? LINES_IN_A_ROUND : 3)
  );
  return repeating.findLast(({ entry }) => entry && !entry.generic) ?? repeating.at(-1);
}
function timeoutNote(stop, step) {
  const last = outputAmong(stop.context.before, step).at(-1);
  const silence2 = (Date.parse(stop.record.time ?? "") - Date.parse(last?.time ?? step.time ?? "")) / 1e3;
  return {
    type: "timeout",
    step: step.kind === "plain" ? null : redact(step.title).slice(0, MAX_QUOTED),
    lastOutput: last ? redact(messageOfRecord(last.text)).trim().slice(0, MAX_QUOTED) : null,
    silentSeconds: Number.isNaN(silence2) ? null : Math.round(silence2)
  };
}

// src/diagnose/log/lead.ts
var GIVES_UP = /^\++ exit [1-9]/;
var LINES_TO_MOVE_ON = 30;
function leadIn(suspects, phases, failed) {
  const found = failureOf(suspects, phases, failed);
  const explanation = found && explanationOf(found, suspects);
  return found ? explanation ? { lead: explanation, through: found } : { lead: found } : null;
}
function failureOf(suspects, phases, { step, certain }) {
  const own = suspects.filter(
    (suspect) => suspect.phase.step === step && isLive(suspect) && precedesFailure(suspect, step)
  );
  const ending = phases.findLast(
    (phase) => phase.step === step && phase.tail !== null && phase.activity !== "clean-up"
  );
  const candidates = withoutCleanUp(own, ending);
  const stop = own.find(isStopped);
  if (stop) return persistedUntil(stop, candidates) ?? stop;
  const found = (isGate(step, own) ? errorBehindGate(suspects, step) : void 0) ?? failureAmong(candidates);
  if (!certain || found && !wasLeftBehind(found, ending)) return found;
  const announced = own.find(({ record, strength }) => record === step.failure?.record && strength > 0);
  return announced ?? (ending && lastWordsOf(ending)) ?? found ?? own.at(-1);
}
function precedesFailure({ first }, { kind, failure }) {
  return kind !== "script" || failure === null || first <= failure.last;
}
function withoutCleanUp(suspects, ending) {
  const outside = suspects.filter(({ phase }) => phase.activity !== "clean-up");
  const lastWork = outside.findLast((suspect) => suspect.phase.activity === "work" && isTelling(suspect))?.phase;
  if (lastWork) return outside.filter(({ phase }) => phase.end <= lastWork.end);
  const gaveUp = ending?.tail?.before.slice(-3).some(({ text }) => GIVES_UP.test(text)) === true;
  return gaveUp || outside.some(isSpecific) ? outside : withoutRoutine(suspects);
}
function withoutRoutine(suspects) {
  const isOneOff = ({ count, record }) => count === 1 && record.text.startsWith("Error: ");
  const oneOffs = suspects.filter((suspect) => isOneOff(suspect) && isSpecific(suspect));
  return oneOffs.length > 0 ? oneOffs : suspects;
}
function wasLeftBehind(found, ending) {
  const onlyLogged = !found.entry && found.kind === "logged" && found.count === 1;
  return onlyLogged && ending !== void 0 && ending.end - found.last > LINES_TO_MOVE_ON;
}

// src/diagnose/log/diagnose.ts
var MAX_FINDINGS = 25;
var MAX_STEP_TITLE = 300;
var ROLE_ORDER = ["cause", "symptom", "recovered", "harmless"];
function diagnoseDigest(digest, job) {
  const known2 = digest.phases.flatMap(({ sightings }) => [...sightings.values()].filter(({ match }) => match));
  const { facts, kopsCommit, clusterName, installer } = factsOfLog([
    ...digest.factLines,
    ...known2.map(({ record }) => record.text)
  ]);
  const audience = { subject: "log", facts, installer, clusterName };
  const suspects = suspectsOf(digest, audience);
  const failed = failedStepOf(digest, job);
  const lead = failed && leadIn(suspects, digest.phases, failed);
  const stop = suspects.find((suspect) => suspect.phase.step === failed?.step && isStopped(suspect));
  const findings = [
    ...lead ? [leadFinding(lead.lead, suspects, audience)] : [],
    ...otherFindings(suspects, lead, audience)
  ];
  const notes = [
    ...stop ? [timeoutNote(stop, stop.phase.step)] : [],
    ...digest.skippedLines > 0 ? [{ type: "skipped-lines", count: digest.skippedLines }] : [],
    ...digest.partial.map((reason) => ({ type: "partial", reason }))
  ];
  return {
    subject: "log",
    findings: findings.slice(0, MAX_FINDINGS),
    facts,
    missing: [],
    followUps: [],
    notes,
    related: [],
    clues: { kopsCommit, clusterName, prefixes: digest.prefixes }
  };
}
function leadFinding(lead, suspects, audience) {
  const symptom = lead.entry ? isSymptom(lead) : lead.kind === "timeout" || lead.kind === "exit";
  return findingOf(lead, symptom ? "symptom" : "cause", audience, excerptOf(lead, suspects));
}
function otherFindings(suspects, lead, audience) {
  const groups = /* @__PURE__ */ new Map();
  for (const suspect of suspects) {
    if (!suspect.entry || suspect.entry === lead?.lead.entry) continue;
    const role = roleOf(suspect, lead);
    const key = `${role} ${suspect.entry.slug}`;
    groups.set(key, { role, suspect: { ...suspect, count: suspect.count + (groups.get(key)?.suspect.count ?? 0) } });
  }
  return [...groups.values()].sort((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role)).map(({ role, suspect }) => findingOf(suspect, role, audience));
}
function roleOf(suspect, lead) {
  if (suspect.entry?.role === "harmless") return "harmless";
  const failure = lead?.through ?? lead?.lead;
  if (failure && isLive(suspect) && suspect.phase === failure.phase) return isSymptom(suspect) ? "symptom" : "cause";
  return suspect.recovered || !failure || suspect.last < failure.last ? "recovered" : "harmless";
}
function findingOf(suspect, role, audience, excerpt) {
  const { record, match, count, phase } = suspect;
  const finding = toFinding({ match, text: record.text, line: record.line, count, excerpt }, role, audience);
  const { kind, title, line } = phase.step;
  const step = kind === "plain" ? void 0 : { title: redact(title).slice(0, MAX_STEP_TITLE), line };
  return {
    ...finding,
    evidence: { ...finding.evidence, ...record.time && { time: record.time }, ...step && { step } }
  };
}

// src/text/encoding.ts
var SNIFF_BYTES = 4096;
var MAX_EXPANSION = 200;
var EXPANSION_ALLOWANCE = 256 * 2 ** 20;
var CONTROLS_IN_TEXT = /* @__PURE__ */ new Set([7, 8, 9, 10, 11, 12, 13, 27]);
function isGzip(head) {
  return head[0] === 31 && head[1] === 139;
}
function encodingOf(start, name) {
  const head = start.subarray(0, SNIFF_BYTES);
  if (head[0] === 255 && head[1] === 254) return "utf-16le";
  if (head[0] === 254 && head[1] === 255) return "utf-16be";
  if (isWideAscii(head, 1)) return "utf-16le";
  if (isWideAscii(head, 0)) return "utf-16be";
  if (isZip(head)) throw new InputError(`${name}: this is a zip archive; unpack it and name a file inside`);
  if (isBinary(head)) throw new InputError(`${name}: this is a binary file, not text`);
  return "utf-8";
}
function isWideAscii(head, zeroSide) {
  let wide = 0;
  for (let at = 0; at + 1 < head.length; at += 2) {
    if (head[at + zeroSide] === 0 && (head[at + 1 - zeroSide] ?? 0) >= 9) wide++;
  }
  return wide >= 4 && wide > head.length * 0.4;
}
function isZip(head) {
  return head[0] === 80 && head[1] === 75 && head[2] === 3 && head[3] === 4;
}
function isBinary(head) {
  const controls = head.filter((byte) => byte < 32 && !CONTROLS_IN_TEXT.has(byte)).length;
  return controls > Math.max(2, head.length * 0.04);
}

// src/text/utf8-stream.ts
async function* utf8Stream(source, name) {
  let { head, chunks } = await peek(source);
  if (isGzip(head)) ({ head, chunks } = await peek(gunzip(chunks, name)));
  try {
    const encoding = encodingOf(head, name);
    yield* encoding === "utf-8" ? chunks : transcode(chunks, encoding);
  } finally {
    await chunks.return(void 0);
  }
}
async function peek(source) {
  const chunks = withLongFirstChunk(source);
  const first = await chunks.next();
  const head = first.done ? Buffer.alloc(0) : Buffer.from(first.value);
  async function* replay() {
    try {
      yield Buffer.alloc(0);
      yield head;
      yield* chunks;
    } finally {
      await chunks.return(void 0);
    }
  }
  const replayed = replay();
  await replayed.next();
  return { head, chunks: replayed };
}
async function* withLongFirstChunk(source) {
  let held = Buffer.alloc(0);
  try {
    for await (const chunk of source) {
      const ready = held ? Buffer.concat([held, chunk]) : chunk;
      held = held && ready.length < SNIFF_BYTES ? Buffer.from(ready) : null;
      if (!held) yield ready;
    }
  } catch (error) {
    if (held?.length) yield held;
    throw error;
  }
  if (held) yield held;
}
async function* gunzip(source, name) {
  const [{ createGunzip }, { pipeline }] = await Promise.all([import("node:zlib"), import("node:stream")]);
  const inflater = createGunzip({ chunkSize: 2 ** 18 });
  pipeline(copies(source), inflater, () => void 0);
  let expanded = 0;
  try {
    for await (const chunk of inflater) {
      expanded += chunk.length;
      if (expanded > EXPANSION_ALLOWANCE + inflater.bytesWritten * MAX_EXPANSION) {
        throw new Error(`it expands to more than the limit of ${MAX_EXPANSION} times its compressed size`);
      }
      yield chunk;
    }
  } catch (error) {
    if (!error.code?.startsWith("Z_")) throw error;
    const damage = `gzip data is damaged (${messageOf(error)})`;
    throw expanded === 0 ? new InputError(`${name}: the ${damage}`) : new Error(`its ${damage}`);
  }
}
async function* copies(source) {
  for await (const chunk of source) yield Buffer.from(chunk);
}
async function* transcode(source, encoding) {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of source) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

// src/logs/clues.ts
var HEAD_LINES = 2e3;
var MAX_HEAD_CHARACTERS = 2e5;
var MAX_LATER_LINES = 200;
var MAX_PREFIXES = 500;
var MAX_LINE_LENGTH = 2e3;
var ClueSample = class {
  head = /* @__PURE__ */ new Set();
  headCharacters = 0;
  later = /* @__PURE__ */ new Set();
  prefixesByPlace = /* @__PURE__ */ new Map();
  get lines() {
    return [...this.head, ...this.later];
  }
  get prefixes() {
    return [...this.prefixesByPlace.values()];
  }
  addHeadLine(text) {
    if (this.headCharacters > MAX_HEAD_CHARACTERS) return;
    const line = text.slice(0, MAX_LINE_LENGTH);
    if (this.head.size < this.head.add(line).size) this.headCharacters += line.length;
    const prefix = this.prefixesByPlace.size < MAX_PREFIXES ? klogPrefixOf(text) : null;
    if (prefix) this.prefixesByPlace.set(`${prefix.program ?? ""} ${prefix.file}:${prefix.line}`, prefix);
  }
  addFactLine(text) {
    const line = text.slice(0, MAX_LINE_LENGTH);
    this.later.delete(line);
    this.later.add(line);
    if (this.later.size > MAX_LATER_LINES) this.later.delete(this.later.values().next().value ?? line);
  }
};

// src/text/quoting.ts
var QUOTE_MARK = /^> ?/gm;
var UNQUOTED_LINE = /^[^>\n]/m;
function isQuoted(text) {
  return text.includes(">") && !UNQUOTED_LINE.test(text);
}
function withoutQuoting(text) {
  return isQuoted(text) ? text.replace(QUOTE_MARK, "") : text;
}

// src/logs/dialect.ts
var RUNNER_TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |$)/;
var TIMESTAMP_LENGTH = 28;
var COLUMNS = /^[^\t]{0,500}\t[^\t]{0,500}\t/;
var LINES_SAMPLED = 20;
function dialectOf(head) {
  const lines = head.split("\n").filter((line) => line.trim() !== "");
  const sample = lines.slice(0, LINES_SAMPLED);
  return { quoted: isQuoted(head), columns: sample.length > 0 && sample.every(hasColumns) && !isTable(sample) };
}
function hasColumns(line) {
  return COLUMNS.test(line);
}
function isTable(sample) {
  const [first = "", second = ""] = sample;
  const timed = RUNNER_TIMESTAMP.test(first.replace(COLUMNS, ""));
  return !timed && COLUMNS.exec(first)?.[0] !== COLUMNS.exec(second)?.[0];
}
function unwrap(line, { quoted, columns }) {
  const unquoted = quoted && line.startsWith(">") ? line.slice(line[1] === " " ? 2 : 1) : line;
  return columns ? unquoted.replace(COLUMNS, "") : unquoted;
}
function recordOf(text, line) {
  if (!RUNNER_TIMESTAMP.test(text)) return { text, line, time: void 0 };
  return { text: text.slice(TIMESTAMP_LENGTH + 1), line, time: text.slice(0, TIMESTAMP_LENGTH) };
}

// src/logs/context.ts
var NO_CONTEXT = { before: [], after: [] };
var CONTEXT_LINES = 12;
var TAIL_LINES = 40;
var BYTES_PER_CONTEXT_LINE = 1024;
var LF2 = 10;
var CopiedContext = class {
  constructor(lines, { start, end, line }, linesBefore2, dialect) {
    this.dialect = dialect;
    this.textBefore = lines.toString("latin1", startOfLinesBefore(lines, start, linesBefore2), start);
    this.textAfter = lines.toString("latin1", end + 1, endOfLinesAfter(lines, end + 1, CONTEXT_LINES));
    this.line = line;
  }
  dialect;
  textBefore;
  textAfter;
  line;
  get before() {
    const texts = linesOf(this.textBefore);
    return this.recordsOf(texts, this.line - texts.length);
  }
  get after() {
    return this.recordsOf(linesOf(this.textAfter), this.line + 1);
  }
  recordsOf(texts, firstLine) {
    return texts.map((text, index) => recordOf(unwrap(text, this.dialect), firstLine + index));
  }
};
function contextAmong(records, index, linesBefore2) {
  return {
    before: records.slice(Math.max(0, index - linesBefore2), index),
    after: records.slice(index + 1, index + 1 + CONTEXT_LINES)
  };
}
function startOfLinesBefore(lines, lineStart, count) {
  const furthest = lineStart - count * BYTES_PER_CONTEXT_LINE;
  let start = lineStart;
  for (let left = count; left > 0 && start > 0; left--) {
    const previous = start < 2 ? 0 : lines.lastIndexOf(LF2, start - 2) + 1;
    if (previous < furthest) break;
    start = previous;
  }
  return start;
}
function endOfLinesAfter(lines, lineStart, count) {
  const furthest = lineStart + count * BYTES_PER_CONTEXT_LINE;
  let end = lineStart;
  for (let left = count; left > 0; left--) {
    const next = lines.indexOf(LF2, end) + 1;
    if (next === 0 || next > furthest) break;
    end = next;
  }
  return end;
}
function linesOf(copy) {
  return Buffer.from(copy, "latin1").toString().split("\n").slice(0, -1);
}

// src/logs/error-recorder.ts
var REGEX_ALLOWANCE = 2e6;
var NUMBERS = /\d+/g;
var KEY_LENGTH = 300;
var ErrorRecorder = class {
  constructor(catalog, phases, now) {
    this.catalog = catalog;
    this.phases = phases;
    this.now = now;
  }
  catalog;
  phases;
  now;
  allowance = { characters: REGEX_ALLOWANCE };
  /** An error may come a thousand times in a block, so its context is copied only for the last. */
  unsettled = /* @__PURE__ */ new Map();
  /** Each completes "because ...". */
  get limitsMet() {
    if (this.allowance.characters >= 0) return [];
    return [`the catalog's regular expressions met their limit of ${REGEX_ALLOWANCE / 1e6} million characters`];
  }
  /** Null where the record is no error. */
  record(record, context, topics) {
    const matches = this.catalog.match(record.text, { anchorIds: topics.entry ?? [], allowance: this.allowance });
    const [winner] = matches;
    const identity = winner ? known(winner) : topics.error && unknown(record.text);
    const sighting = identity && this.sight(identity, record, context);
    for (const match of matches) if (winner && standsApart(match, winner)) this.sight(known(match), record, context);
    return sighting;
  }
  settle() {
    for (const [sighting, context] of this.unsettled) sighting.context = context(CONTEXT_LINES);
    this.unsettled.clear();
  }
  sight({ key, group, match }, record, context) {
    const { position, round } = this.now;
    let sighting = this.phases.recall(key);
    if (sighting) {
      sighting.record = record;
      sighting.match = match;
      sighting.count++;
      sighting.last = position;
      sighting.round = round;
    } else {
      sighting = { record, match, context: NO_CONTEXT, count: 1, first: position, last: position, round };
      const dropped = this.phases.add(key, sighting, group);
      if (dropped) this.unsettled.delete(dropped);
    }
    this.unsettled.set(sighting, context);
    return sighting;
  }
};
function known(match) {
  return { key: match.entry.slug, group: "specific", match };
}
function unknown(text) {
  const kind = classifyLine(text)?.kind;
  if (kind === void 0) return null;
  const start = text.slice(0, KEY_LENGTH);
  return {
    // No slug starts with a space.
    key: ` ${kind === "diagnostic" ? start : start.replace(NUMBERS, "")}`,
    group: kind === "diagnostic" || kind === "test" ? "specific" : "other",
    match: null
  };
}
function standsApart(match, winner) {
  const separate = match.end <= winner.start || winner.end <= match.start;
  return separate && match.entry.role === "symptom" && winner.entry.role === "symptom";
}

// src/logs/landmarks.ts
var KOPS = String.raw`(?:^\++ |^|\] (?:⚙️ )?|^\$ )\S{0,300}kops[\w.-]{0,40}"? (?:-\S+ )*`;
var KUBETEST2 = String.raw`^(?:\++ )?kubetest2 `;
var RULES3 = [
  {
    landmark: "work",
    triggers: [
      "kubetest2 ",
      " create cluster",
      " create -f ",
      " create --filename",
      " update cluster",
      " reconcile cluster",
      " validate cluster",
      " rolling-update",
      " replace -"
    ],
    shape: new RegExp(
      `${KOPS}(?:create|update|reconcile|validate|rolling-update|replace) |${KUBETEST2}.* --(?:up|test)\\b`
    )
  },
  {
    landmark: "work",
    triggers: ["Cloud Provider ID", "Validating cluster ", "Validating the cluster", "Running Suite: "],
    shape: /Cloud Provider ID|Validating (?:the )?cluster|Running Suite: /
  },
  {
    landmark: "clean-up",
    triggers: [
      " delete cluster",
      " toolbox dump",
      "kubetest2 ",
      "Looking for cloud resources",
      "Cleaning up any leaked"
    ],
    shape: new RegExp(
      `${KOPS}(?:delete cluster|toolbox dump)|${KUBETEST2}.* --down\\b|\\] (?:Looking for cloud resources|Cleaning up any leaked)`
    )
  },
  {
    // A script's exit trap, as `set -x` shows it, or Terraform's deletion.
    landmark: "clean-up",
    triggers: ["terraform destroy", "+ cleanup", "+ clean_up", "+ teardown", "+ kops-finish"],
    shape: /^\++ (?:clean_?up|teardown|kops-finish)\w*$|^(?:\++ )?terraform destroy/
  },
  {
    landmark: "cleaned",
    triggers: ["Deleted cluster: ", "Destroy complete! "],
    shape: /^(?:Deleted cluster: |Destroy complete! )/
  },
  {
    landmark: "success",
    triggers: [
      "Your cluster ",
      "Cluster validated",
      "Rolling update completed",
      "; 0 can run",
      "Cluster is starting",
      "Cluster changes have been"
    ],
    shape: /Your cluster \S+ is ready|\] (?:Cluster validated|Rolling update completed)|\] Tasks: (\d+) done \/ \1 total|^Cluster (?:is starting|changes have been applied)/
  },
  {
    landmark: "success",
    triggers: ["SUCCESS! -- ", "BUILD SUCCESS", "Apply complete! ", "Test Suites: ", " passed in ", "test result: ok"],
    shape: /^(?:SUCCESS! -- |(?:\[INFO\] )?BUILD SUCCESS|Apply complete! |Test Suites: \d+ passed|=+ \d+ passed in |test result: ok)/
  },
  {
    landmark: "round",
    triggers: ["(will retry): ", ", will retry in ", "] Tasks: ", "Not all resources deleted"],
    shape: /\] (?:\(will retry\): |Cluster did not [a-z ]{1,20}, will retry in |Tasks: \d+ done)|^Not all resources deleted/
  }
];
var LANDMARK_TRIGGERS = RULES3.flatMap(({ triggers }) => triggers);
var RULE_OF_TRIGGER = RULES3.flatMap((rule) => rule.triggers.map(() => rule));
function landmarkOf(text, triggerIds) {
  const applies = (rule) => triggerIds.some((id) => RULE_OF_TRIGGER[id] === rule) && rule.shape.test(text);
  return RULES3.find(applies)?.landmark ?? null;
}

// src/logs/phases.ts
var [MAX_PHASES, FIRST_PHASES] = [200, 20];
var [MAX_SIGHTINGS_IN_PHASE, FIRST_SIGHTINGS] = [120, 40];
var MAX_SIGHTINGS = 1e3;
var PHASES_ENDING_A_STEP = 4;
var PhaseList = class {
  phases = [];
  current;
  sightings = 0;
  /** The keys of the current phase that may be dropped, the least recently seen first. */
  expendable = /* @__PURE__ */ new Set();
  protectedCount = { specific: 0, other: 0 };
  constructor(step) {
    this.current = this.push(step, "other", { position: 1, line: 1, round: 0 });
  }
  /** Ends the current phase here, and starts the next. */
  begin(step, activity, now) {
    this.end(now);
    this.current = this.push(step, activity, now);
    this.expendable.clear();
    this.protectedCount = { specific: 0, other: 0 };
    if (this.phases.length > MAX_PHASES || this.sightings > MAX_SIGHTINGS) this.dropMiddle();
  }
  end({ position, round }) {
    this.current.end = position;
    this.current.lastRound = round;
  }
  /** The sighting with this key in the current phase, now marked as the most recent. */
  recall(key) {
    if (this.expendable.delete(key)) this.expendable.add(key);
    return this.current.sightings.get(key);
  }
  /** Returns the sighting that had to make room, if any. */
  add(key, sighting, group) {
    const { sightings } = this.current;
    sightings.set(key, sighting);
    if (this.protectedCount[group]++ >= FIRST_SIGHTINGS) this.expendable.add(key);
    if (sightings.size <= MAX_SIGHTINGS_IN_PHASE) {
      this.sightings++;
      return void 0;
    }
    const [oldest = key] = this.expendable;
    const dropped = sightings.get(oldest);
    this.expendable.delete(oldest);
    sightings.delete(oldest);
    return dropped;
  }
  push(step, activity, { position, line }) {
    const phase = {
      step,
      activity,
      succeeded: false,
      start: position,
      firstLine: line,
      end: 0,
      lastRound: 0,
      sightings: /* @__PURE__ */ new Map(),
      tail: null
    };
    this.phases.push(phase);
    return phase;
  }
  /** Keeps the ends of the first failed steps, the start and the end. It frees a quarter, so that it runs seldom. */
  dropMiddle() {
    const endsFailedStep = ({ step }, index) => step.failure !== null && this.phases[index + PHASES_ENDING_A_STEP]?.step !== step;
    const failures = new Set(this.phases.filter(endsFailedStep).slice(0, FIRST_PHASES));
    const kept = /* @__PURE__ */ new Set();
    this.sightings = 0;
    const keep = (phases, share) => {
      for (const phase of phases) {
        if (kept.size >= MAX_PHASES * share || this.sightings >= MAX_SIGHTINGS * share) return;
        if (!kept.has(phase)) this.sightings += phase.sightings.size;
        kept.add(phase);
      }
    };
    keep(failures, 0.25);
    keep(this.phases.slice(0, FIRST_PHASES), 0.35);
    keep(this.phases.toReversed(), 0.75);
    this.phases = this.phases.filter((phase) => kept.has(phase));
  }
};

// src/logs/steps.ts
var STEP_HEADER = "##[group]Run ";
var POST_STEP = "Post job cleanup.";
var JOB_END = "Cleaning up orphan processes";
var ACTION_NAME = /^(?:[\w.-]+\/[\w./-]+@\S+|\.\/\S*|docker:\/\/\S+)$/;
var HEADER_FIELD = /^(?:shell: |with:$|env:$)/;
var SCRIPT_FAILURE = /^##\[error\](?:Process completed with exit code|The operation was canceled|The action .{0,300}has timed out|The runner has received a shutdown)/;
var PROW_RESULT = /^\+ EXIT_VALUE=(\d+)|^\|? ?Result\s+\|? ?(SUCCESS|FAILURE)\b/;
var SKIPPED_LINES = /^\.\.\. skipping (\d{1,9}) lines \.\.\./;
var STRUCTURE_TRIGGERS = [
  STEP_HEADER,
  POST_STEP,
  JOB_END,
  "##[error]",
  "+ EXIT_VALUE=",
  "... skipping ",
  "| Result | ",
  "Result	FAILURE",
  "Result	SUCCESS"
];
function plainStep() {
  return { kind: "plain", title: "", line: 1, time: void 0, outputLine: 1, failure: null };
}
function stepStartedBy({ text, line, time }, context) {
  const step = { line, time, outputLine: line + 1, failure: null };
  if (text.startsWith(POST_STEP) || text.startsWith(JOB_END)) return { ...step, kind: "post", title: text };
  if (!text.startsWith(STEP_HEADER)) return null;
  const title = text.slice(STEP_HEADER.length).trim();
  const following = context(0).after.map((record) => record.text.trim());
  const echoed = following.find((next) => next !== "") === title;
  const header = following.slice(0, Math.max(0, following.indexOf("##[endgroup]")) || void 0);
  if (!echoed && ACTION_NAME.test(title) && !header[0]?.startsWith("shell: "))
    return { ...step, kind: "action", title };
  return echoed || header.some((next) => HEADER_FIELD.test(next)) ? { ...step, kind: "script", title } : null;
}
function endsHeader(text) {
  return text.startsWith("##[endgroup]");
}
function failsStep(text, { kind }) {
  return kind === "script" ? SCRIPT_FAILURE.test(text) : text.startsWith("##[error]");
}
function endingOf(text) {
  if (text.startsWith(POST_STEP) || text.startsWith(JOB_END)) return "complete";
  const [found, status, result] = PROW_RESULT.exec(text) ?? [];
  if (!found) return null;
  return status === "0" || result === "SUCCESS" ? "passed" : "failed";
}
function skippedLinesOf(text) {
  return Number(SKIPPED_LINES.exec(text)?.[1] ?? 0);
}

// src/logs/digester.ts
var MAX_HEADER_LINES = 2e3;
var SHELL_TRACE = /^\++ /;
var Digester = class {
  constructor(catalog, triggers) {
    this.catalog = catalog;
    this.triggers = triggers;
    this.errors = new ErrorRecorder(catalog, this.list, this.now);
  }
  catalog;
  triggers;
  list = new PhaseList(plainStep());
  clues = new ClueSample();
  recoveries = /* @__PURE__ */ new Map();
  ending = null;
  inHeader = false;
  skippedLines = 0;
  now = { position: 0, line: 0, round: 0 };
  errors;
  wants(line) {
    return this.inHeader || line <= HEAD_LINES || this.catalog.needsEveryLine && this.errors.limitsMet.length === 0;
  }
  visit(record, context) {
    this.advanceTo(record.line);
    if (record.line <= HEAD_LINES) this.clues.addHeadLine(record.text);
    if (this.inHeader && this.readHeader(record)) return;
    const { text } = record;
    const topics = this.triggers.topicsIn(text);
    if (topics.fact) this.clues.addFactLine(text);
    if (topics.structure && this.readStructure(record, context)) return;
    if (topics.landmark) this.pass(landmarkOf(text, topics.landmark), context);
    if (SHELL_TRACE.test(text)) return;
    if (topics.recovery) this.noteRecoveries(text, topics.recovery);
    if (topics.entry || topics.error || this.catalog.needsEveryLine) this.readError(record, context, topics);
  }
  settle() {
    this.errors.settle();
  }
  finish(tail) {
    this.advanceTo(tail.before.at(-1)?.line ?? this.now.line);
    this.list.end(this.now);
    this.list.current.tail ??= tail;
    return {
      phases: this.list.phases,
      ending: this.ending,
      recoveries: this.recoveries,
      factLines: this.clues.lines,
      prefixes: this.clues.prefixes,
      skippedLines: this.skippedLines,
      partial: this.errors.limitsMet
    };
  }
  advanceTo(line) {
    this.now.position += Math.max(1, line - this.now.line);
    this.now.line = line;
  }
  /** A header echoes the script and its environment. That says what the step is for, but nothing in it has happened. */
  readHeader({ text, line }) {
    const phase = this.list.current;
    const overrun = text.startsWith("##[") || line - phase.step.line > MAX_HEADER_LINES;
    this.inHeader = !overrun;
    if (overrun && !endsHeader(text)) return false;
    phase.step.outputLine = line + 1;
    if (text.startsWith("  ")) {
      if (line > HEAD_LINES && text.includes("KOPS_")) this.clues.addFactLine(text);
    } else if (phase.activity !== "work") {
      const landmark = landmarkOf(text, this.triggers.topicsIn(text).landmark ?? []);
      if (landmark === "work" || landmark === "clean-up") phase.activity = landmark;
    }
    return true;
  }
  readStructure(record, context) {
    this.skippedLines += skippedLinesOf(record.text);
    const ending = endingOf(record.text);
    if (ending && (ending !== "complete" || this.ending === null)) this.ending = ending;
    const step = stepStartedBy(record, context);
    if (!step) return false;
    this.begin(step, "other");
    this.inHeader = step.kind !== "post";
    return true;
  }
  pass(landmark, context) {
    const phase = this.list.current;
    if (landmark === "round") {
      this.now.round++;
    } else if (landmark === "success" || landmark === "cleaned" && phase.activity === "clean-up") {
      phase.succeeded = true;
      this.begin(phase.step, phase.activity);
    } else if (landmark === "work" && phase.activity !== "work") {
      this.begin(phase.step, "work");
    } else if (landmark !== null && landmark !== "work" && phase.activity !== "clean-up") {
      this.keepTail(context);
      this.begin(phase.step, "clean-up");
    }
  }
  begin(step, activity) {
    this.list.begin(step, activity, this.now);
  }
  noteRecoveries(text, anchorIds) {
    for (const { rule } of this.triggers.recoveries.match(text, { anchorIds })) {
      for (const slug of rule.slugs) this.recoveries.set(slug, this.now.position);
    }
  }
  readError(record, context, topics) {
    const sighting = this.errors.record(record, context, topics);
    const { step } = this.list.current;
    if (topics.structure && step.failure === null && failsStep(record.text, step)) {
      step.failure = sighting;
      this.keepTail(context);
    }
  }
  keepTail(context) {
    this.list.current.tail ??= context(TAIL_LINES);
  }
};

// src/match/gram-index.ts
var { imul } = Math;
var LONG = { width: 8, stride: 4 };
var SHORT = { width: 4, stride: 2 };
var MIN_LITERAL_BYTES = SHORT.width + SHORT.stride - 1;
var FOLD = 538976288;
var SLOTS_PER_LITERAL = 512;
var [MIN_TABLE_BITS, MAX_TABLE_BITS] = [14, 22];
var FEW_LITERALS = 2500;
var COUNT_BITS = 20;
var LF3 = 10;
function hash(low, high) {
  return imul(low, 2654435761) + imul(high, 2246822507) | 0;
}
function bitAt(filter, slot) {
  return filter[slot >>> 5] >>> slot & 1;
}
function indexGrams(literals) {
  const index = emptyIndex(literals);
  const { bytes, starts, filter, first, next, literal, offset, head, shift } = index;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const commonness = literals.length > FEW_LITERALS ? commonnessOfGrams(view) : null;
  for (let id = 0, gram = 1; id < literals.length; id++) {
    const start = starts[id];
    const length = bytes.indexOf(LF3, start) - start;
    if (length < MIN_LITERAL_BYTES) throw new RangeError(`"${literals[id] ?? ""}" is too short to search for`);
    starts[id + 1] = start + length + 1;
    const probe = length >= LONG.width + LONG.stride - 1 ? LONG : SHORT;
    const windows = length - probe.width - probe.stride + 2;
    const window = commonness && probe === LONG ? rarestWindow(commonness, start, windows) : windows >> 1;
    const firstBytes = view.getInt32(start, true) | FOLD;
    for (let at = window; at < window + probe.stride; at++, gram++) {
      const slot = hashAt(view, start + at, probe) >>> shift;
      filter[slot >>> 5] = filter[slot >>> 5] | 1 << slot;
      next[gram] = first[slot >>> 5];
      first[slot >>> 5] = gram;
      literal[gram] = id;
      offset[gram] = at;
      head[gram] = firstBytes;
    }
  }
  return index;
}
function hashAt(view, at, probe) {
  return hash(view.getInt32(at, true) | FOLD, probe === LONG ? view.getInt32(at + 4, true) | FOLD : 0);
}
function emptyIndex(literals) {
  const wanted = Math.ceil(Math.log2(literals.length * SLOTS_PER_LITERAL + 1));
  const bits = Math.min(Math.max(wanted, MIN_TABLE_BITS), MAX_TABLE_BITS);
  const perWord = () => new Int32Array(2 ** bits / 32);
  const perGram = () => new Int32Array(literals.length * LONG.stride + 1);
  return {
    bytes: Buffer.from(`${literals.join("\n")}
`),
    starts: new Int32Array(literals.length + 1),
    shift: 32 - bits,
    filter: perWord(),
    first: perWord(),
    next: perGram(),
    literal: perGram(),
    offset: perGram(),
    head: perGram()
  };
}
function commonnessOfGrams(view) {
  const grams = new Int32Array(view.byteLength - LONG.width + 1).map(
    (_, at) => hashAt(view, at, LONG) >>> 32 - COUNT_BITS
  );
  const counts = new Int32Array(2 ** COUNT_BITS);
  for (const gram of grams) counts[gram] = counts[gram] + 1;
  return grams.map((gram) => counts[gram]);
}
function rarestWindow(commonness, start, windows) {
  let rarest = 0;
  let fewest = Infinity;
  for (let window = 0; window < windows; window++) {
    let sharers = 0;
    for (let gram = 0; gram < LONG.stride; gram++) sharers += commonness[start + window + gram];
    if (sharers > fewest) continue;
    rarest = window;
    fewest = sharers;
  }
  return rarest;
}

// src/match/literal-finder.ts
var LOWER_CASE = new Uint8Array(256).map((_, byte) => byte >= 65 && byte <= 90 ? byte + 32 : byte);
var LiteralFinder = class {
  index;
  scratch = Buffer.allocUnsafeSlow(1024);
  scratchView = viewOf(this.scratch);
  constructor(literals) {
    this.index = indexGrams(literals);
  }
  /** The position of a byte in the next literal between `from` and `to`, or -1. */
  next(view, from, to) {
    return this.scan(view, from, to, null);
  }
  /** The positions, in the constructor's list, of the literals in this text. */
  idsIn(text) {
    if (text.length * 3 > this.scratch.length) {
      this.scratch = Buffer.allocUnsafeSlow(text.length * 3);
      this.scratchView = viewOf(this.scratch);
    }
    const ids = [];
    this.scan(this.scratchView, 0, this.scratch.write(text), ids);
    return ids;
  }
  /** Collects every literal into `ids`, or without it stops at the first. */
  scan(view, from, to, ids) {
    const { filter, shift } = this.index;
    const probe = (at2, kind) => this.verify(hashAt(view, at2, kind) >>> shift, view, at2, from, to, ids);
    let at = from;
    for (const last = to - LONG.width; at <= last; at += LONG.stride) {
      at = skipClean(view, at, last, filter, shift);
      if (at > last) break;
      if (probe(at, LONG) || probe(at, SHORT)) return at;
      if (probe(at + SHORT.stride, SHORT)) return at + SHORT.stride;
    }
    for (; at <= to - SHORT.width; at += SHORT.stride) if (probe(at, SHORT)) return at;
    return -1;
  }
  verify(slot, view, at, from, to, ids) {
    const { filter, first, next, literal, offset, head } = this.index;
    if (bitAt(filter, slot) === 0) return false;
    for (let gram = first[slot >>> 5]; gram !== 0; gram = next[gram]) {
      const position = at - offset[gram];
      if (position < from || (view.getInt32(position, true) | FOLD) !== head[gram]) continue;
      const id = literal[gram];
      if (!this.standsAt(id, view, position, to)) continue;
      if (!ids) return true;
      if (!ids.includes(id)) ids.push(id);
    }
    return false;
  }
  standsAt(id, view, position, to) {
    const { bytes, starts } = this.index;
    const start = starts[id];
    const length = starts[id + 1] - start - 1;
    if (position + length > to) return false;
    for (let index = 0; index < length; index++) {
      if (LOWER_CASE[view.getUint8(position + index)] !== LOWER_CASE[bytes[start + index]]) return false;
    }
    return true;
  }
};
function viewOf(bytes) {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
function skipClean(view, from, last, filter, shift) {
  let at = from;
  for (let low = view.getInt32(at, true) | FOLD; at <= last; at += 4) {
    const high = view.getInt32(at + 4, true) | FOLD;
    const long = bitAt(filter, hash(low, high) >>> shift);
    const short = bitAt(filter, hash(low, 0) >>> shift);
    const between = bitAt(filter, hash(low >>> 16 | high << 16, 0) >>> shift);
    if ((long | short | between) !== 0) break;
    low = high;
  }
  return at;
}

// src/logs/flattened.ts
var MAX_RECORD_LENGTH = 8192;
var CUT_OVERLAP = 512;
var SHORTEST_FLATTENED_LINE = 120;
var KLOG_HEADER = String.raw`[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} `;
var RUNNER_TIMESTAMP2 = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z `;
var JOURNAL_HEADER = String.raw`[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d \S{1,253} [\w.@-]{1,64}(?:\[\d+\])?: `;
var SKIPPED_LINES2 = String.raw`\.\.\. skipping \d+ lines \.\.\.`;
var HEADER_GAP = new RegExp(
  ` (?<![:Z] )(?=${KLOG_HEADER}|${JOURNAL_HEADER}|${SKIPPED_LINES2})| (?=${RUNNER_TIMESTAMP2})`
);
var LINE_GAP = / (?:(?<![:,Z\]] )(?=Error: |panic: |error when evicting |\+{1,3} [\w[./]|\d{4}\/\d\d\/\d\d \d\d:\d\d:\d\d )|(?<= lines \.\.\. ))/;
var LATER_CLOCK = /:\d\d:\d\d[. ]|\.\.\. skipping /g;
var FIRST_HEADER_LENGTH = 60;
function splitFlattened(line) {
  if (line.length < SHORTEST_FLATTENED_LINE) return [line];
  LATER_CLOCK.lastIndex = FIRST_HEADER_LENGTH;
  const headed = LATER_CLOCK.test(line) ? line.split(HEADER_GAP) : [line];
  const pieces = headed.length > 1 ? headed.flatMap((piece) => piece.split(LINE_GAP)) : headed;
  return line.length > MAX_RECORD_LENGTH ? pieces.flatMap(cutWithOverlap) : pieces;
}
function cutWithOverlap(text) {
  const pieces = [];
  let start = 0;
  while (text.length - start > MAX_RECORD_LENGTH) {
    const end = spaceBefore(text, start + MAX_RECORD_LENGTH);
    pieces.push(text.slice(start, end));
    start = spaceBefore(text, end - CUT_OVERLAP);
  }
  return [...pieces, text.slice(start)];
}
function spaceBefore(text, position) {
  const from = position - 4 * CUT_OVERLAP;
  const space = text.slice(from, position).lastIndexOf(" ");
  return space < 0 ? position : from + space;
}

// src/logs/blocks.ts
var BLOCK_BYTES = 2 ** 20;
var [LF4, CR2, SPACE3] = [10, 13, 32];
var BlockCutter = class {
  constructor(onBlock) {
    this.onBlock = onBlock;
  }
  onBlock;
  buffer = Buffer.allocUnsafeSlow(BLOCK_BYTES + 1);
  filled = 0;
  write(chunk) {
    for (let taken = 0; taken < chunk.length; ) {
      const part = chunk.subarray(taken, taken + BLOCK_BYTES - this.filled);
      this.buffer.set(part, this.filled);
      this.filled += part.length;
      taken += part.length;
      if (this.filled === BLOCK_BYTES) this.cut();
    }
  }
  end() {
    const rest = normalizeBytes(this.buffer.subarray(0, this.filled));
    const unterminated = rest.length > 0 && rest.at(-1) !== LF4;
    if (unterminated) this.buffer[rest.length] = LF4;
    this.onBlock(this.buffer.subarray(0, rest.length + Number(unterminated)));
  }
  cut() {
    const { buffer } = this;
    const lineEnd2 = this.lastLineEnd();
    const end = lineEnd2 > 0 ? lineEnd2 : this.spaceBefore(BLOCK_BYTES - 2);
    const rest = Buffer.from(buffer.subarray(lineEnd2 > 0 ? end : this.spaceBefore(end - CUT_OVERLAP), BLOCK_BYTES));
    this.onBlock(normalizeBytes(buffer.subarray(0, end)));
    buffer.set(rest);
    this.filled = rest.length;
  }
  /** A CR among the last two bytes may yet turn out to belong to a CRLF. */
  lastLineEnd() {
    return this.buffer.lastIndexOf(LF4, BLOCK_BYTES - 1) + 1 || this.buffer.lastIndexOf(CR2, BLOCK_BYTES - 3) + 1;
  }
  spaceBefore(position) {
    const from = position - 4 * CUT_OVERLAP;
    const space = this.buffer.subarray(from, position).lastIndexOf(SPACE3);
    return space < 0 ? position : from + space;
  }
};

// src/logs/reader.ts
var CARRIED_BYTES = (TAIL_LINES + CONTEXT_LINES) * BYTES_PER_CONTEXT_LINE;
var DIALECT_SAMPLE_BYTES = 2 ** 14;
var LF5 = 10;
var RecordReader = class {
  constructor(triggers, visitor) {
    this.triggers = triggers;
    this.visitor = visitor;
  }
  triggers;
  visitor;
  cutter = new BlockCutter((block) => this.take(block));
  window = Buffer.allocUnsafeSlow(BLOCK_BYTES + CARRIED_BYTES + 1);
  view = viewOf(this.window);
  /** The used part of the window: lines kept as context, then from `position` the lines yet to be read. */
  lines = this.window.subarray(0, 0);
  position = 0;
  line = 1;
  dialect = { quoted: false, columns: false };
  write(chunk) {
    this.cutter.write(chunk);
  }
  /** Reads what is left, and returns the last lines of the log. */
  end() {
    this.cutter.end();
    const { lines, dialect } = this;
    this.readUpTo(lines.length);
    return new CopiedContext(lines, { start: lines.length, end: lines.length, line: this.line }, TAIL_LINES, dialect);
  }
  /** The last lines of a block wait for the next one, which holds their context. */
  take(block) {
    if (this.line === 1 && this.lines.length === 0)
      this.dialect = dialectOf(block.toString("utf8", 0, DIALECT_SAMPLE_BYTES));
    this.window.set(block, this.lines.length);
    const lines = this.lines = this.window.subarray(0, this.lines.length + block.length);
    const whole = lines.at(-1) === LF5;
    this.readUpTo(whole ? startOfLinesBefore(lines, lines.length, CONTEXT_LINES) : lines.length);
    const kept = whole ? startOfLinesBefore(lines, this.position, TAIL_LINES) : this.position;
    this.window.copyWithin(0, kept, lines.length);
    this.lines = this.window.subarray(0, lines.length - kept);
    this.position -= kept;
  }
  readUpTo(limit) {
    const { lines, visitor } = this;
    let trigger = -1;
    while (this.position < limit) {
      const start = this.position;
      const lineFeed = lines.indexOf(LF5, start);
      const end = lineFeed < 0 ? lines.length : lineFeed;
      if (trigger < start) trigger = this.triggers.next(this.view, start, limit);
      if (trigger < 0) trigger = limit;
      if (trigger < end || visitor.wants(this.line)) this.readLine({ start, end, line: this.line });
      this.position = lineFeed < 0 ? end : end + 1;
      if (lineFeed >= 0) this.line++;
    }
    visitor.settle();
  }
  readLine(place) {
    const { lines, dialect, visitor } = this;
    const text = unwrap(lines.toString("utf8", place.start, place.end), dialect);
    const pieces = splitFlattened(text);
    if (pieces.length === 1) {
      visitor.visit(recordOf(text, place.line), (before) => new CopiedContext(lines, place, before, dialect));
      return;
    }
    const records = pieces.map((piece) => recordOf(detached(piece), place.line));
    records.forEach((record, index) => visitor.visit(record, (before) => contextAmong(records, index, before)));
  }
};
function detached(piece) {
  return ` ${piece}`.slice(1);
}

// src/match/format.ts
var VERB = /%[-+#0]*(?:\[\d+\])?\d*(?:\.\d+)?([a-zA-Z%])/g;
var ANCHOR_BREAK = new RegExp(`${VERB.source.replace("([", "(?:[")}|(?=")`);
var REGEX_SYNTAX = /[\\^$.*+?()[\]{}|-]/g;
var [OPENING_MARKS, CLOSING_MARKS] = [/^[\\"'`(]{1,8}/, /[\\"'`),.;:]{1,8}$/];
var ENCLOSING_QUOTES = /^\\{0,3}["']|\\{0,3}["']$/g;
var MAX_VALUE_LENGTH = 512;
function compileFormat(format, anchor = anchorOf(format)) {
  return new FormatPattern(format, anchor === null ? null : [anchor]);
}
var FormatPattern = class {
  constructor(format, anchors) {
    this.format = format;
    this.anchors = anchors;
  }
  format;
  anchors;
  costly = false;
  runs;
  get specificity() {
    return this.format.replace(VERB, "").length;
  }
  find(record, from) {
    return findRuns(this.runs ??= runsOf(parseFormat(this.format)), record, from);
  }
};
function countHoles(format) {
  return parseFormat(format).holes.length;
}
function sampleOf(format) {
  const { literals, holes } = parseFormat(format);
  const samples = { quoted: '"x"', number: "1", word: "x", rest: "x" };
  return literals.map((literal, index) => literal + (holes[index] ? samples[holes[index]] : "")).join("");
}
function parseFormat(format) {
  const parts = { literals: [], holes: [] };
  let literal = "";
  format.split(VERB).forEach((piece, index) => {
    if (index % 2 === 0 || piece === "%") {
      literal += piece;
      return;
    }
    parts.literals.push(literal);
    parts.holes.push(piece === "q" ? "quoted" : piece === "d" ? "number" : piece === "s" ? "word" : "rest");
    literal = "";
  });
  parts.literals.push(literal);
  return parts;
}
function anchorOf(format) {
  const longest = format.split(ANCHOR_BREAK).reduce((best, stretch) => stretch.length > best.length ? stretch : best, "");
  return Buffer.byteLength(longest) >= MIN_LITERAL_BYTES ? longest : null;
}
function runsOf({ literals, holes }) {
  const runs = [];
  let source = "";
  literals.forEach((literal, index) => {
    source += literal.replace(REGEX_SYNTAX, "\\$&").replaceAll('"', String.raw`\\{0,3}"`);
    const hole = holes[index] ?? null;
    const typed = typedHoleSource(hole, literal, literals[index + 1] ?? "");
    if (typed) {
      source += typed;
      return;
    }
    runs.push({ expression: source ? new RegExp(source, "gi") : null, then: hole });
    source = "";
  });
  return runs;
}
function typedHoleSource(hole, before, after) {
  if (hole === "number") return String.raw`(-?\d{1,20})(?!\d)`;
  if (hole !== "quoted" || before === "") return null;
  const stop = after.slice(0, 1).replace(REGEX_SYNTAX, "\\$&");
  const inside = `{0,${MAX_VALUE_LENGTH}}`;
  const quoted = String.raw`"(?:[^"\\]|\\.)${inside}"|\\{1,3}"[^"]${inside}"|'[^']${inside}'`;
  return String.raw`(${quoted}|(?!["'\\])[^\s${stop}]${inside})`;
}
function findRuns(runs, record, from) {
  const values = [];
  let start = null;
  let end = from;
  let open = null;
  for (const { expression, then } of runs) {
    if (expression) {
      expression.lastIndex = end;
      const found = expression.exec(record);
      if (!found) return null;
      const gap = record.slice(end, found.index);
      if (open) values.push(start === null ? lastWord(gap) : gap.trim());
      for (const value of found.slice(1)) values.push(value.replace(ENCLOSING_QUOTES, ""));
      start ??= found.index;
      end = expression.lastIndex;
    } else if (open) {
      values.push(then ? "" : open === "rest" ? record.slice(end).trim() : firstWord(record.slice(end)));
    }
    open = then;
  }
  return { start: start ?? from, end, values };
}
function firstWord(text) {
  return bare(text.slice(0, MAX_VALUE_LENGTH).trimStart().split(/\s/, 1)[0]);
}
function lastWord(text) {
  return bare(text.slice(-MAX_VALUE_LENGTH).trimEnd().split(/\s/).at(-1));
}
function bare(word = "") {
  return word.replace(OPENING_MARKS, "").replace(CLOSING_MARKS, "");
}

// src/match/matcher.ts
var MAX_SPANS = 20;
var Matcher = class {
  /** A record that holds none of these can match only a pattern with no anchor. */
  anchors = [];
  unanchored = [];
  /** The rule of each anchor, by its position in `anchors`. */
  owners = /* @__PURE__ */ new Map();
  deferred = [];
  finder;
  constructor(rules) {
    for (const rule of rules) {
      if ("make" in rule) this.defer(rule);
      else this.add(rule);
    }
  }
  match(record, { anchorIds, allowance } = {}) {
    const ids = anchorIds ?? (this.finder ??= new LiteralFinder(this.anchors)).idsIn(record);
    const candidates = [...this.unanchored];
    for (const id of ids.length > 1 ? ids.toSorted((a, b) => a - b) : ids) {
      const owner = this.owners.get(id) ?? this.makeOwnerOf(id);
      if (owner !== candidates.at(-1)) candidates.push(owner);
    }
    const hits = [];
    for (const rule of candidates) {
      if (rule.pattern.costly && allowance) {
        allowance.characters -= record.length;
        if (allowance.characters < 0) continue;
      }
      const first = rule.pattern.find(record, 0);
      if (first) hits.push({ rule, spans: rule.pattern.costly ? [first] : spansFrom(first, rule.pattern, record) });
    }
    return hits;
  }
  add(rule) {
    if (!rule.pattern.anchors) this.unanchored.push(rule);
    for (const anchor of rule.pattern.anchors ?? []) {
      this.owners.set(this.anchors.length, rule);
      this.anchors.push(anchor);
    }
  }
  defer(rules) {
    this.deferred.push({ start: this.anchors.length, rules });
    this.anchors.push(...rules.anchors);
  }
  makeOwnerOf(id) {
    const group = this.deferred.findLast(({ start }) => start <= id);
    group?.rules.make().forEach((rule, position) => this.owners.set(group.start + position, rule));
    return this.owners.get(id);
  }
};
function spansFrom(first, pattern, record) {
  const spans = [first];
  let span = first.values.length > 0 ? pattern.find(record, first.end) : null;
  while (span && spans.length < MAX_SPANS) {
    spans.push(span);
    span = pattern.find(record, span.end);
  }
  return spans;
}

// src/logs/triggers.ts
var Triggers = class _Triggers {
  static cache = /* @__PURE__ */ new WeakMap();
  finder;
  /** The `recoveredBy` messages, each with the slugs of the entries that name it. */
  recoveries;
  /** Where each topic's triggers start in the finder's list, the last topic first. */
  ranges = [];
  static for(catalog) {
    const triggers = _Triggers.cache.get(catalog) ?? new _Triggers(catalog);
    _Triggers.cache.set(catalog, triggers);
    return triggers;
  }
  constructor(catalog) {
    const slugsByFormat = /* @__PURE__ */ new Map();
    for (const { slug, recoveredBy } of catalog.listings) {
      for (const format of recoveredBy) slugsByFormat.set(format, [...slugsByFormat.get(format) ?? [], slug]);
    }
    this.recoveries = new Matcher(
      [...slugsByFormat].map(([format, slugs]) => ({ pattern: compileFormat(format), slugs }))
    );
    const groups = [
      ["structure", STRUCTURE_TRIGGERS],
      ["landmark", LANDMARK_TRIGGERS],
      ["fact", FACT_TRIGGERS],
      ["error", ERROR_WORDS],
      ["entry", catalog.anchors],
      ["recovery", this.recoveries.anchors]
    ];
    let all = [];
    for (const [topic, texts] of groups) {
      this.ranges.unshift({ topic, start: all.length });
      all = all.concat(texts);
    }
    this.finder = new LiteralFinder(all);
  }
  topicsIn(text) {
    const topics = { structure: null, landmark: null, fact: null, error: null, entry: null, recovery: null };
    for (const id of this.finder.idsIn(text)) {
      const range = this.ranges.find(({ start }) => start <= id);
      if (range) (topics[range.topic] ??= []).push(id - range.start);
    }
    return topics;
  }
};

// src/logs/scan.ts
async function scanLog(bytes, catalog, name) {
  const triggers = Triggers.for(catalog);
  const digester = new Digester(catalog, triggers);
  const reader = new RecordReader(triggers.finder, digester);
  const broken = [];
  for await (const chunk of upToBreak(utf8Stream(bytes, name), broken)) reader.write(chunk);
  const digest = digester.finish(reader.end());
  return { ...digest, partial: [...broken, ...digest.partial] };
}
async function* upToBreak(chunks, reasons) {
  let started = false;
  try {
    for await (const chunk of chunks) {
      started ||= chunk.length > 0;
      yield chunk;
    }
  } catch (error) {
    if (!started || error instanceof InputError) throw error;
    reasons.push(messageOf(error));
  }
}

// src/analyze/log.ts
async function diagnoseLog(bytes, catalog, { name = "the log", ...job } = {}) {
  return diagnoseDigest(await scanLog(bytes, catalog, name), job);
}

// src/text/file-chunks.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var CHUNK_BYTES = 2 ** 20;
var FILE_PROBLEMS = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission denied"
};
function displayName(path) {
  return path === "-" ? "standard input" : path;
}
function fileProblem(path, error) {
  const { code: code2 = "" } = error;
  return new InputError(`${displayName(path)}: ${FILE_PROBLEMS[code2] ?? messageOf(error)}`);
}
async function* readChunks(path) {
  try {
    yield* path === "-" ? process.stdin : readThroughOneBuffer(path);
  } catch (error) {
    throw fileProblem(path, error);
  }
}
function* readThroughOneBuffer(path) {
  const file = (0, import_node_fs.openSync)(path, "r");
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let size = (0, import_node_fs.readSync)(file, buffer); size > 0; size = (0, import_node_fs.readSync)(file, buffer)) yield buffer.subarray(0, size);
  } finally {
    (0, import_node_fs.closeSync)(file);
  }
}

// src/render/serialize.ts
var INLINE_SYNTAX = /[\\`*[\]<]|(?<![a-z\d])_|_(?![a-z\d])|&(?=[#a-z])|!$/gi;
var BLOCK_SYNTAX = /^(?:\d{1,9}(?=[.)](?: |$))|(?=[#>+=~-]))/;
var UNSAFE_IN_ADDRESS = /[\\()<>`\s]/g;
function toMarkdown(blocks) {
  const texts = blocks.map(blockText).filter((text) => text !== "");
  return texts.length > 0 ? `${texts.join("\n\n")}
` : "";
}
function blockText(block) {
  switch (block.type) {
    case "paragraph":
      return inlineText(block.children).replace(BLOCK_SYNTAX, "$&\\");
    case "code": {
      const fence = backticksAround(block.value, 3);
      return `${fence}${block.lang ?? ""}
${block.value}
${fence}`;
    }
    case "list":
      return listText(block);
    case "html":
      return block.value;
    default:
      throw new Error(`A ${block.type} node cannot be written as a block`);
  }
}
function listText({ children, ordered }) {
  const lines = children.map(
    (item, index) => `${ordered ? `${index + 1}.` : "-"} ${item.children.map(blockText).join(" ")}`
  );
  return lines.join("\n");
}
function inlineText(nodes) {
  return nodes.map(phraseText).join("");
}
function phraseText(node) {
  switch (node.type) {
    case "text":
      return node.value.replace(INLINE_SYNTAX, "\\$&");
    case "inlineCode": {
      const fence = backticksAround(node.value, 1);
      const padding = /^[` ]|[` ]$/.test(node.value) && node.value.trim() !== "" ? " " : "";
      return `${fence}${padding}${node.value}${padding}${fence}`;
    }
    case "strong":
      return `**${inlineText(node.children)}**`;
    case "link":
      return `[${inlineText(node.children)}](${node.url.replace(UNSAFE_IN_ADDRESS, percentEncoded)})`;
    default:
      throw new Error(`A ${node.type} node cannot be written in a line`);
  }
}
function backticksAround(text, atLeast) {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(atLeast, longest + 1));
}
function percentEncoded(character) {
  return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}

// src/render/inert.ts
var CONTROLS = /(?![\t\n])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
function withoutControls(text) {
  return text.replace(/\r\n?/g, "\n").replace(CONTROLS, "\uFFFD");
}

// src/render/markdown.ts
var LIVE_WORD = /[@$~<|]|#\d|\bGH-\d|:\/\/|www\.|^\/|:[\w+-]{1,40}:|(?<![\w-])[0-9a-f]{7,40}(?![\w-])/i;
var WORD_PARTS = /^([("']{0,3})(.*?)([)"'.,;:!?]{0,3})$/s;
var LIVE_IN_SUMMARY = /[^\w\u00c0-\u1fff\u3040-\ud7ff ,.:/'()-]|(?<=GH)-|(?<=www)\.|:(?=\/\/|[\w-]{0,40}:)/gi;
var WEB_ADDRESS = /^https?:\/\/[^\s<>]+$/;
function plain(text) {
  return oneLine(text).split(/( )/).flatMap((word) => {
    const [, opening = "", core = "", closing = ""] = WORD_PARTS.exec(word) ?? [];
    if (!LIVE_WORD.test(word) && !LIVE_WORD.test(core)) return [{ type: "text", value: word }];
    return [{ type: "text", value: opening }, code(core), { type: "text", value: closing }];
  });
}
function prose(text) {
  const parts = text.split("`");
  return parts.flatMap((part, index) => index % 2 === 1 && index < parts.length - 1 ? [code(part)] : plain(part));
}
function code(text) {
  return { type: "inlineCode", value: oneLine(text) };
}
function codeBlock(text, lang = "text") {
  const value = withoutControls(typeof text === "string" ? text : text.join("\n"));
  return { type: "code", lang, value: value.replace(/^\//gm, " /") };
}
function link(label, url) {
  const children = inlines([label]);
  return WEB_ADDRESS.test(url) ? { type: "link", url: withoutControls(url), children } : children;
}
function strong(...content) {
  return { type: "strong", children: trimmed(inlines(content)) };
}
function paragraph(...content) {
  return { type: "paragraph", children: trimmed(inlines(content)) };
}
function list(items, { ordered = false } = {}) {
  const children = items.map((item) => ({ type: "listItem", spread: false, children: [paragraph(item)] }));
  return { type: "list", ordered, spread: false, children };
}
function details(summary, content) {
  const caption = oneLine(summary).replace(LIVE_IN_SUMMARY, " ");
  const open = { type: "html", value: `<details><summary>${caption}</summary>`, data: { caption } };
  return [open, ...content, { type: "html", value: "</details>" }];
}
function series(items, conjunction = "and") {
  return items.map((item, index) => [index === 0 ? "" : index < items.length - 1 ? ", " : ` ${conjunction} `, item]);
}
function oneLine(text) {
  return withoutControls(text).replace(/\s+/g, " ");
}
function inlines(content) {
  const joined2 = [];
  for (const node of content.flatMap(nodesOf)) {
    const last = joined2.at(-1);
    if (node.type !== "text" && node.type !== "inlineCode") joined2.push(node);
    else if (last?.type === node.type) joined2[joined2.length - 1] = { ...last, value: last.value + node.value };
    else if (node.value !== "") joined2.push(node);
  }
  return joined2;
}
function nodesOf(inline) {
  if (typeof inline === "string") return plain(inline);
  return Array.isArray(inline) ? inline.flatMap(nodesOf) : [inline];
}
function trimmed(nodes) {
  return nodes.map((node, index) => {
    if (node.type !== "text") return node;
    const value = index === 0 ? node.value.trimStart() : node.value;
    return { ...node, value: index === nodes.length - 1 ? value.trimEnd() : value };
  });
}

// src/render/words.ts
function counted(count, singular, plural = `${singular}s`) {
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${count === 1 ? singular : plural}`;
}
function duration(seconds) {
  return seconds < 120 ? counted(Math.round(seconds), "second") : counted(Math.round(seconds / 60), "minute");
}
function shortened(text, length) {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}\u2026` : text;
}

// src/report/finding.ts
function isFailure({ role }) {
  return role === "cause" || role === "symptom";
}
function leadOf({ findings }) {
  return findings.find(isFailure);
}

// src/source/path-hints.ts
var CLOUD_OF_WORD = /* @__PURE__ */ new Map([
  ["aws", "aws"],
  ["route53", "aws"],
  ["spotinst", "aws"],
  ["gce", "gce"],
  ["gcp", "gce"],
  ["google", "gce"],
  ["azure", "azure"],
  ["openstack", "openstack"],
  ["do", "digitalocean"],
  ["digitalocean", "digitalocean"],
  ["hetzner", "hetzner"],
  ["scaleway", "scaleway"],
  ["linode", "linode"],
  ["metal", "metal"]
]);
var PACKAGE_SUFFIX = /(?:tasks|model|up|bootstrap)$/;
var STATE_STORE_FOLDER = "util/pkg/vfs/";
var AREA_OF_PATH = [
  ["e2e", ["/tests/e2e/"]],
  ["spec", ["/pkg/apis/", "/pkg/kopscodecs/"]],
  ["state-store", [`/${STATE_STORE_FOLDER}`, "/vfsclientset/", "/pkg/acls/"]],
  ["rolling-update", ["/pkg/instancegroups/", "/cmd/kops/rolling"]],
  ["validation", ["/pkg/validation/", "/cmd/kops/validate"]],
  ["nodeup", ["/nodeup/"]],
  ["kops-controller", ["/kops-controller/", "/pkg/bootstrap/", "/pkg/nodeidentity/", "verifier.go"]],
  ["etcd", ["/etcdmanager/", "/pkg/etcd/"]],
  ["dns", ["/dns-controller/", "/dnsprovider/", "/pkg/dns/", "/gossip/", "/cloudup/dns.go"]],
  ["terraform", ["/cloudup/terraform"]],
  ["addons", ["/channels/", "/addonmanifests/", "/bootstrapchannelbuilder"]],
  ["deletion", ["/pkg/resources/", "/cmd/kops/delete_cluster"]],
  ["api-access", ["/pkg/kubeconfig/"]],
  ["cli", ["/cmd/kops/"]]
];
function cloudOfPath(path) {
  if (path.startsWith(STATE_STORE_FOLDER)) return null;
  for (const word of path.split(/[/_.]/)) {
    const cloud = CLOUD_OF_WORD.get(word.replace(PACKAGE_SUFFIX, ""));
    if (cloud) return cloud;
  }
  return null;
}
function areaOfPath(path) {
  const rooted = `/${path}`;
  const row = AREA_OF_PATH.find(([, pieces]) => pieces.some((piece) => rooted.includes(piece)));
  return row?.[0] ?? (cloudOfPath(path) ? "cloud" : null);
}

// src/labels/labels.ts
var NEEDS_INFORMATION = "triage/needs-information";
var AREA_LABELS = {
  addons: "area/addons",
  networking: "area/addons",
  spec: "area/api",
  "kops-controller": "area/kops-controller",
  nodeup: "area/nodeup",
  "rolling-update": "area/rolling-update"
};
var STYLES = [
  ["kind/bug", "e11d21", () => "Something does not work as it should"],
  ["kind/feature", "c7def8", () => "A request for new behaviour"],
  ["kind/support", "d455d0", () => "A question about using the project"],
  ["kind/failing-test", "e11d21", () => "A job or test that fails"],
  [NEEDS_INFORMATION, "d455d0", () => "Waiting for details from the reporter"],
  ["area/provider/", "0052cc", (provider) => `Concerns the ${provider} provider`],
  ["area/", "0052cc", (area) => `Concerns ${area}`]
];
var KNOWN_LABELS = [
  ...["kind/bug", "kind/feature", "kind/support", "kind/failing-test", NEEDS_INFORMATION],
  ...CLOUDS.map(providerLabel),
  ...new Set(Object.values(AREA_LABELS))
];
function labelsFor(verdict) {
  const lead = leadOf(verdict);
  if (verdict.subject === "log" && !lead) return [];
  const cloud = verdict.facts.cloud ?? (lead && cloudOfSource(lead));
  return [
    `kind/${verdict.kind ?? "failing-test"}`,
    cloud && providerLabel(cloud),
    verdict.product !== "other" && lead?.area && AREA_LABELS[lead.area],
    verdict.missing.length > 0 && NEEDS_INFORMATION
  ].filter((label) => typeof label === "string");
}
function renamed(label, { labels: { rename } }) {
  return (Object.hasOwn(rename, label) ? rename[label] : void 0) ?? label;
}
function describeLabel(label) {
  const [prefix = "", color = "ededed", describe] = STYLES.find(([start]) => label.startsWith(start)) ?? [];
  return { color, description: describe?.(label.slice(prefix.length)) ?? "Used by kops-triage" };
}
function providerLabel(cloud) {
  return `area/provider/${cloud === "gce" ? "gcp" : cloud}`;
}
function cloudOfSource({ sources: [innermost3] }) {
  const sites = innermost3 ? [innermost3, ...innermost3.alternatives ?? []] : [];
  const [cloud = null, ...others] = new Set(sites.map(({ path }) => cloudOfPath(path)));
  return others.length === 0 ? cloud : null;
}

// src/render/finding.ts
var MAX_EXCERPT_LINES = 10;
var MAX_EXCERPT_WIDTH = 200;
var MAX_OTHERS = 5;
var MAX_SITES = 4;
var MAX_LIST_ITEMS = 8;
var MAX_ADVICE_LENGTH = 1500;
var BEFORE_KLOG_HEADER = /^.{0,80}?: (?=[IWEF]\d{4} \d\d:\d\d:\d\d\.)/;
function titleOf2({ title, slug }) {
  return slug === null ? code(title) : prose(shortened(title, MAX_EXCERPT_WIDTH));
}
function quotationOf({ evidence }) {
  return withoutPrefixes(evidence.text).trim();
}
function evidenceBlock(finding) {
  const { excerpt, text } = finding.evidence;
  if (!excerpt) return codeBlock(quotationOf(finding));
  const lines = excerpt.slice(0, MAX_EXCERPT_LINES).map((line) => {
    const message = withoutPrefixes(line);
    return line.trim() === text ? message : shortened(message, MAX_EXCERPT_WIDTH);
  });
  return codeBlock(withoutCommonIndent(lines));
}
function othersSentence({ otherCaptures }) {
  const [values = []] = Object.entries(otherCaptures).flatMap(([name, others]) => /^\d/.test(name) ? [] : [others]);
  if (values.length === 0) return [];
  const shown = values.slice(0, MAX_OTHERS).map(code);
  return ["Also ", series(values.length > MAX_OTHERS ? [...shown, "more"] : shown), ". "];
}
function sourcesSentence({ sources, advice }) {
  const [innermost3, ...wrappers] = sources.slice(0, MAX_SITES).map(siteLinks);
  if (!innermost3) return advice?.sourceUrl ? ["Printed by ", link("this code", advice.sourceUrl), ". "] : [];
  return ["Printed by ", innermost3, wrappers.length > 0 ? [", through ", series(wrappers)] : [], ". "];
}
function adviceBlocks({ role }, advice) {
  const { documentation, fixedIn, commonSituations, solutions, links } = advice;
  const causes = commonSituations.slice(0, MAX_LIST_ITEMS).map(adviceText);
  const steps = solutions.slice(0, MAX_LIST_ITEMS).map(stepOf);
  const reading = links.slice(0, MAX_LIST_ITEMS).map(({ title, url }) => link(title, url));
  return [
    paragraph(
      role === "symptom" ? "This is a symptom. " : "",
      adviceText(documentation),
      fixedIn === null ? [] : [" ", strong(`Fixed in kOps ${fixedIn}.`)]
    ),
    ...headedList("Likely cause", "Likely causes", causes, false),
    ...headedList("To try", "To try", steps, true),
    ...reading.length > 0 ? [paragraph("See ", series(reading), ".")] : []
  ];
}
function stepOf({ text, warning }) {
  return [adviceText(text), warning === void 0 ? [] : [" ", strong(adviceText(warning))]];
}
function withoutPrefixes(record) {
  return messageOfRecord(record.replace(BEFORE_KLOG_HEADER, "")).replace("##[error]", "");
}
function adviceText(text) {
  return prose(shortened(text, MAX_ADVICE_LENGTH));
}
function headedList(singular, plural, items, ordered) {
  if (items.length === 0) return [];
  return items.length === 1 ? [paragraph(`${singular}: `, items)] : [paragraph(`${plural}:`), list(items, { ordered })];
}
function siteLinks(site) {
  const candidates = [site, ...site.alternatives ?? []].slice(0, MAX_SITES);
  const nameOf = ({ path }) => candidates.length > 1 ? path : path.split("/").at(-1) ?? path;
  return series(
    candidates.map((candidate) => link(code(`${nameOf(candidate)}:${candidate.line}`), candidate.url)),
    "or"
  );
}
function withoutCommonIndent(lines) {
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((start) => start >= 0));
  return lines.map((line) => line.slice(indent));
}

// src/render/notes.ts
var MAX_QUOTED2 = 200;
var MAX_NOTES = 12;
var NOTABLE_SILENCE_SECONDS = 10;
function noteBlocks(verdict, wanted = () => true) {
  const showsSource = (leadOf(verdict)?.sources.length ?? 0) > 0;
  return verdict.notes.filter(({ type }) => wanted(type) && (type !== "inexact-source" || showsSource)).slice(0, MAX_NOTES).flatMap((note) => note.type === "screenshot" ? [] : [paragraph(noteText(note))]);
}
function relatedBlocks(related, heading) {
  if (related.length === 0) return [];
  const items = related.map(({ title, url, state }) => [link(shortened(title, MAX_QUOTED2), url), ` (${state})`]);
  return [paragraph(heading), list(items)];
}
function noteText(note) {
  switch (note.type) {
    case "skipped-lines":
      return `This log is partial: ${counted(note.count, "line was", "lines were")} skipped.`;
    case "partial":
      return `This reading is partial, because ${shortened(note.reason, 2 * MAX_QUOTED2)}.`;
    case "timeout":
      return timeoutText(note);
    case "kubernetes-newer-than-kops":
      return [
        strong(`Kubernetes ${note.kubernetesVersion} is newer than kOps ${note.kopsVersion} supports.`),
        " A kOps release supports Kubernetes up to its own minor version, so upgrade kOps first."
      ];
    case "out-of-support":
      return `kOps ${note.kopsVersion} is out of support; the latest release is ${note.latestVersion}.`;
    case "credential-pasted":
      return [
        strong(
          "This issue seems to hold ",
          series(note.kinds),
          `. Rotate ${note.kinds.length > 1 ? "them" : "it"} now.`
        ),
        " Editing is not enough, since the edit history and e-mail notifications keep the text."
      ];
    case "unread-link":
      return [code(shortened(note.url, MAX_QUOTED2)), ` was not read, because ${shortened(note.reason, MAX_QUOTED2)}.`];
    case "inexact-source":
      return ["The source was read at ", code(note.ref), ", which may differ from the build that ran."];
    case "version-mismatch":
      return [
        strong(
          `The ${note.program} lines fit kOps ${minorOf2(note.likely.version)} rather than ${note.reported.version}.`
        ),
        ` ${note.likely.fitting} of ${note.prefixes} log locations fit ${note.likely.version},`,
        ` and ${note.reported.fitting} fit ${note.reported.version}, so that ${note.program} seems to be another build.`,
        note.program === "nodeup" ? [" Machines take it from ", code("KOPS_BASE_URL"), ", where that is set."] : []
      ];
  }
}
function timeoutText({ step, lastOutput, silentSeconds }) {
  const subject = step === null ? "The job" : ["The step ", code(shortened(step, MAX_QUOTED2))];
  const silence2 = silentSeconds === null || silentSeconds < NOTABLE_SILENCE_SECONDS ? "" : ` after ${duration(silentSeconds)} of silence`;
  const output = lastOutput === null ? "It had printed nothing." : ["Its last output was ", code(shortened(lastOutput, MAX_QUOTED2)), "."];
  return [subject, ` was stopped${silence2}. `, output];
}
function minorOf2(version) {
  return version.split(".").slice(0, 2).join(".");
}

// src/render/request.ts
var REQUESTS = {
  "kops-version": { question: "Which kOps version is this?", item: "the output of `kops version`", sensitive: false },
  "kubernetes-version": {
    question: "Which Kubernetes version does the cluster run?",
    item: "the cluster's Kubernetes version: the server version from `kubectl version`, or `kubernetesVersion` in the spec",
    sensitive: false
  },
  cloud: { question: "Which cloud is this on?", item: "the name of your cloud provider", sensitive: false },
  commands: { question: "Which commands did you run?", item: "the commands that you ran", sensitive: false },
  manifest: {
    question: "How is the cluster configured?",
    item: "your manifest: `kops get --name {cluster} -o yaml`",
    sensitive: true
  },
  logs: { question: "What does the output say?", item: "the output that shows the problem, as text", sensitive: true }
};
var SCREENSHOT = {
  question: "Could you paste the error as text?",
  item: "the text that your screenshot shows",
  sensitive: true
};
function requestBlocks(verdict, clusterName, { leads }) {
  const requests = requestsOf(verdict);
  const [first] = requests;
  if (!first) return [];
  const items = requests.map(({ item }) => prose(fillIn(item, { cluster: clusterName })));
  const care = requests.some(({ sensitive }) => sensitive) ? ", with secrets removed" : "";
  const question = requests.length === 1 ? first.question : "A few details are needed to look into this.";
  const opening = leads ? [strong(question), " "] : [];
  if (items.length === 1) return [paragraph(opening, "Please add ", items, `${care}.`)];
  return [paragraph(opening, `Please add${care}:`), list(items)];
}
function requestsOf({ missing, followUps, notes }) {
  const screenshot = notes.some(({ type }) => type === "screenshot");
  const general = missing.flatMap((detail) => {
    if (detail !== "logs") return [REQUESTS[detail]];
    return screenshot ? [SCREENSHOT] : followUps.length > 0 ? [] : [REQUESTS.logs];
  });
  return [...general, ...followUps.map((item) => ({ ...REQUESTS.logs, item }))];
}

// src/render/issue-comment.ts
var MAX_QUOTATION = 160;
var FINDINGS_IN_THEMSELVES = ["version-mismatch", "kubernetes-newer-than-kops"];
var ASIDES = /* @__PURE__ */ new Set(["out-of-support", "inexact-source", "skipped-lines", "timeout", "screenshot"]);
function issueBlocks(verdict, clusterName) {
  const lead = leadOf(verdict);
  const notesWhere = (test) => noteBlocks(verdict, test);
  const urgent = notesWhere((type) => type === "credential-pasted");
  const weighty = FINDINGS_IN_THEMSELVES.flatMap((wanted) => notesWhere((type) => type === wanted));
  const unread = notesWhere((type) => type === "unread-link" || type === "partial");
  const body = lead?.advice ? documented(verdict, lead, lead.advice, weighty, clusterName) : undocumented(verdict, lead, weighty, clusterName);
  const blocks = [...urgent, ...body, ...unread];
  return blocks.length > 0 ? [...blocks, ...notesWhere((type) => ASIDES.has(type))] : null;
}
function documented(verdict, lead, advice, weighty, clusterName) {
  const origin = paragraph(othersSentence(lead), sourcesSentence(lead));
  return [
    paragraph(strong(titleOf2(lead))),
    evidenceBlock(lead),
    ...origin.children.length > 0 ? [origin] : [],
    ...weighty,
    ...adviceBlocks(lead, advice),
    ...requestBlocks(verdict, clusterName, { leads: false }),
    ...relatedBlocks(verdict.related, "Earlier issues with the same error:")
  ];
}
function undocumented(verdict, lead, weighty, clusterName) {
  const blocks = [...weighty, ...requestBlocks(verdict, clusterName, { leads: weighty.length === 0 })];
  if (!lead) return blocks;
  const quotation = code(shortened(quotationOf(lead), MAX_QUOTATION));
  const traced = lead.sources.length > 0;
  const noNotes = paragraph("There are no notes yet for ", quotation, ". ", sourcesSentence(lead));
  const related = "Earlier issues hold the same error:";
  if (blocks.length > 0) return [...blocks, noNotes, ...relatedBlocks(verdict.related, related)];
  if (verdict.related.length > 0) return [...relatedBlocks(verdict.related, strong(related)), noNotes];
  return traced ? [paragraph(strong("Here is where this error comes from."), " ", sourcesSentence(lead)), evidenceBlock(lead)] : [];
}

// src/render/log-comment.ts
var MAX_FOLDED = 8;
var MAX_STEP_TITLE2 = 60;
function logBlocks(verdict, { evidenceUrl } = {}) {
  const lead = leadOf(verdict);
  const others = verdict.findings.filter((finding) => finding !== lead && isWorthListing(finding, lead));
  const place = (finding) => link(`line ${finding.evidence.line}`, evidenceUrl?.(finding) ?? "");
  const folded = (summary, findings) => {
    const items = findings.slice(0, MAX_FOLDED).map((finding) => [titleOf2(finding), " (", place(finding), remarks(finding), ")"]);
    return items.length > 0 ? details(summary, [list(items)]) : [];
  };
  return [
    ...lead ? leadBlocks(lead, place(lead)) : [paragraph(strong(noLeadHeadline(verdict)))],
    ...noteBlocks(verdict),
    ...folded("Other errors around the failure", others.filter(isFailure)),
    ...folded(
      "Errors that did not fail the job",
      others.filter((finding) => !isFailure(finding))
    )
  ];
}
function leadBlocks(lead, place) {
  const { step, count, excerpt } = lead.evidence;
  const titleSaysAll = !excerpt && lead.title === quotationOf(lead).replace(/\s+/g, " ");
  return [
    paragraph(strong(titleOf2(lead))),
    ...titleSaysAll ? [] : [evidenceBlock(lead)],
    paragraph(
      othersSentence(lead),
      count > 1 ? `Seen ${count} times, last on ` : "On ",
      place,
      step ? [", in the step ", code(shortened(step.title, MAX_STEP_TITLE2))] : [],
      ". ",
      sourcesSentence(lead)
    ),
    ...lead.advice ? adviceBlocks(lead, lead.advice) : []
  ];
}
function isWorthListing(finding, lead) {
  const inTeardown = lead !== void 0 && finding.evidence.line > lead.evidence.line && !isFailure(finding);
  return finding.role === "cause" || !(inTeardown || finding.advice?.generic);
}
function noLeadHeadline({ notes }) {
  const partial = notes.some(({ type }) => type === "partial" || type === "skipped-lines");
  return partial ? "The part of the log that could be read shows no failure" : "The log shows no failure";
}
function remarks({ role, evidence }) {
  const repeats = evidence.count > 1 ? `, ${counted(evidence.count, "time")}` : "";
  return role === "cause" ? repeats : `${repeats}, ${role === "symptom" ? "a symptom" : role}`;
}

// src/analyze/report.ts
function toReport(diagnosis, config) {
  const { clues: _, ...verdict } = diagnosis;
  const blocks = commentBlocks(diagnosis);
  return {
    schemaVersion: 1,
    ...verdict,
    labels: config.labels.enabled ? [...new Set(labelsFor(verdict).map((label) => renamed(label, config)))] : [],
    comment: blocks && toMarkdown(blocks)
  };
}
function commentBlocks(diagnosis) {
  if (diagnosis.subject === "issue") return issueBlocks(diagnosis, diagnosis.clues.clusterName);
  const cutShort = diagnosis.notes.some(({ type }) => type === "partial");
  return leadOf(diagnosis) || cutShort ? logBlocks(diagnosis) : null;
}

// src/render/terminal.ts
function safeForTerminal(text) {
  return withoutRunnerCommands(withoutControls(text));
}
function toTerminal(blocks, terminal2) {
  const texts = blocks.map((block) => blockText2(block, terminal2)).filter((text) => text !== "");
  return withoutRunnerCommands(texts.join("\n\n"));
}
function withoutRunnerCommands(text) {
  return text.replaceAll("##[", "## [").replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}
function blockText2(block, terminal2) {
  const { colours } = terminal2;
  switch (block.type) {
    case "paragraph":
    case "heading":
      return wrapped(block.children, terminal2, "");
    case "code":
      return block.value.replace(/^.*$/gm, (line) => `  ${colours.dim("\u2502")} ${colours.yellow(line)}`);
    case "list":
      return listText2(block, terminal2);
    case "html":
      return block.data?.caption ? colours.bold(`${block.data.caption}:`) : "";
    default:
      return "";
  }
}
function listText2({ children, ordered }, terminal2) {
  const items = children.map((item, index) => {
    const bullet = ordered ? `  ${index + 1}. ` : "  - ";
    const content = item.children.flatMap((child) => child.type === "paragraph" ? child.children : []);
    return bullet + wrapped(content, terminal2, " ".repeat(bullet.length));
  });
  return items.join("\n");
}
function wrapped(content, { colours, width }, indent) {
  const words = [[]];
  for (const piece of piecesOf(content, colours, (text) => text)) {
    if (piece.text === " ") words.push([]);
    else words.at(-1)?.push(piece);
  }
  let column = indent.length;
  const laidOut = words.map((word, index) => {
    const length = word.reduce((total, { text }) => total + text.length, 0);
    const gap = index === 0 ? "" : column + 1 + length > width ? `
${indent}` : " ";
    column = (gap.startsWith("\n") ? indent.length : column + gap.length) + length;
    return gap + word.map(({ text, paint }) => paint(text)).join("");
  });
  return laidOut.join("");
}
function piecesOf(content, colours, paint) {
  return content.flatMap((node) => {
    switch (node.type) {
      case "text":
        return node.value.split(/( )/).flatMap((text) => text === "" ? [] : [{ text, paint }]);
      case "inlineCode":
        return [
          {
            text: colours.isColorSupported ? node.value : `\`${node.value}\``,
            paint: (text) => paint(colours.cyan(text))
          }
        ];
      case "strong":
        return piecesOf(node.children, colours, (text) => paint(colours.bold(text)));
      case "link":
        return [
          ...piecesOf(node.children, colours, paint),
          { text: " ", paint },
          { text: `<${node.url}>`, paint: colours.dim }
        ];
      default:
        return [];
    }
  });
}

// src/cli/options.ts
var import_node_util = __toESM(require_node_util(), 1);
var FLAGS = {
  json: { type: "boolean" },
  markdown: { type: "boolean" },
  catalog: { type: "string", multiple: true },
  config: { type: "string" },
  source: { type: "string" },
  limit: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" }
};
var USAGE = `Says which error matters in a failed kOps job or a kOps issue, what it means and what to try.

Usage:
  kops-triage log FILE|URL              diagnose a log ("-" is standard input) or a workflow run
  kops-triage issue FILE|URL            diagnose an issue
  kops-triage explain MESSAGE|SLUG      print a catalog entry in full
  kops-triage catalog list              list the entries
  kops-triage catalog check [PATH...]   check your entries, or else the built-in ones
  kops-triage backtest OWNER/REPO       preview the bot on a repository's latest issues

Flags:
  --json                print JSON
  --markdown            print the comment that the bot would post
  --catalog PATH        add the entries in this file or folder (repeatable)
  --config FILE         read this configuration
  --source DIR|github   trace errors to the source code in this checkout, or on GitHub
  --limit N             how many issues backtest previews
  -h, --help            print this text
  --version             print the version
`;
function usageError(problem) {
  return new InputError(`${problem}; see kops-triage --help`);
}
function parseOptions(args) {
  const { values, positionals } = parseFlags(args);
  if (values.json && values.markdown) throw usageError("--json and --markdown exclude each other");
  if (values.limit !== void 0 && !/^[1-9]\d*$/.test(values.limit))
    throw usageError("--limit takes a number above 0");
  return {
    command: values.help ? "help" : values.version ? "version" : positionals[0],
    operands: positionals.slice(1),
    format: values.json ? "json" : values.markdown ? "markdown" : "text",
    catalogPaths: values.catalog ?? [],
    configPath: values.config,
    source: values.source,
    limit: values.limit === void 0 ? void 0 : Number(values.limit)
  };
}
function soleOperand({ command = "", operands }, what) {
  const [operand, extra] = operands;
  if (operand === void 0) throw usageError(`${command} needs ${what}`);
  if (extra !== void 0) throw usageError(`${command} takes one operand, but got ${operands.length}`);
  return operand;
}
function parseFlags(args) {
  try {
    return (0, import_node_util.parseArgs)({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    const [firstSentence = ""] = messageOf(error).split(/\.\s/);
    throw usageError(firstSentence);
  }
}

// src/cli/output.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var STDOUT = 1;
var FULL_PIPE_WAIT_MS = 5;
var MAX_WIDTH = 100;
var NO_COLOURS = { isColorSupported: false, bold: String, dim: String, cyan: String, yellow: String };
function isTerminal() {
  return (0, import_node_fs2.fstatSync)(STDOUT).isCharacterDevice() && process.stdout.isTTY;
}
async function terminal() {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const coloured = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isTerminal());
  return {
    colours: coloured ? (await import("./colours-FBVWGJ6U.js")).COLOURS : NO_COLOURS,
    width: isTerminal() ? Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH) : Infinity
  };
}
function print(text) {
  const line = text.endsWith("\n") ? text : `${text}
`;
  if (isTerminal()) process.stdout.write(line);
  else writeWhole(Buffer.from(line));
}
function writeWhole(bytes) {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += (0, import_node_fs2.writeSync)(STDOUT, bytes, written);
    } catch (error) {
      const { code: code2 } = error;
      if (code2 === "EPIPE") return;
      if (code2 !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_WAIT_MS);
    }
  }
}
function jsonOf(value) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]|(?<=##)\[/g, escape);
}
function printJson(value) {
  print(jsonOf(value));
}
function printProblem(message) {
  process.stderr.write(`kops-triage: ${safeForTerminal(message.replace(/\s*\n\s*/g, " "))}
`);
}

// src/cli/present.ts
async function present(found, config, { format, source }) {
  const tracer = source === void 0 ? null : await (await import("./source-ZDGKPTJM.js")).tracerFor(source, config);
  const diagnosis = await tracer?.trace(found) ?? found;
  await printReport(toReport(diagnosis, config), format, diagnosis.clues.clusterName);
}
async function printReport(report, format, clusterName = null) {
  if (format === "json") {
    printJson(report);
  } else if (format === "markdown") {
    if (report.comment !== null) print(withoutRunnerCommands(report.comment));
  } else {
    const blocks = report.subject === "log" ? logBlocks(report) : issueBlocks(report, clusterName) ?? silence(report);
    const screen = await terminal();
    print([toTerminal(blocks, screen), footer(report, screen)].filter(Boolean).join("\n\n"));
  }
}
function silence(report) {
  const lead = leadOf(report);
  return [paragraph("The bot would not comment. ", lead ? ["There are no notes yet for ", titleOf2(lead), "."] : [])];
}
function footer({ facts, labels }, { colours }) {
  const fields = [
    facts.kopsVersion && `kOps ${facts.kopsVersion}`,
    facts.kubernetesVersion && `Kubernetes ${facts.kubernetesVersion}`,
    facts.cloud && `cloud ${facts.cloud}`,
    labels.length > 0 && `labels ${labels.join(", ")}`
  ].filter(Boolean);
  return fields.length > 0 ? colours.dim(safeForTerminal(fields.join(" \xB7 "))) : "";
}

// src/catalog/builtin-packed.ts
var import_node_fs3 = __toESM(require_node_fs());

// src/catalog/listing.ts
function listingOf(entry) {
  const { slug, recoveredBy, messages } = entry;
  const anchors = messages.some(({ regex }) => regex) ? null : messages.map(anchorOfFormat);
  return { slug, recoveredBy, anchors, open: () => entry };
}
function anchorOfFormat({ anchor, text }) {
  return anchor ?? text;
}

// src/catalog/packed.ts
var PACKED_FILES = { index: "catalog-index.json", lines: "catalog.jsonl" };
function unpack({ index, lines }) {
  let end = 0;
  return JSON.parse(index.toString("latin1")).map(({ slug, recoveredBy, anchors, size }) => {
    const start = end;
    end += size;
    let entry;
    const open = () => entry ??= JSON.parse(lines.toString("latin1", start, start + size));
    return { slug, recoveredBy, anchors, open };
  });
}

// src/catalog/builtin-packed.ts
var listings;
function builtinListings() {
  const read = (name) => (0, import_node_fs3.readFileSync)(new URL(name, import.meta.url));
  return listings ??= unpack({ index: read(PACKED_FILES.index), lines: read(PACKED_FILES.lines) });
}

// src/catalog/precedence.ts
var overlap = (a, b) => a.start < b.end && b.start < a.end;
var usersOwnEntryForTheSameText = (a, b) => a.custom && !b.custom && overlap(a, b);
var harmlessWrapper = (a, b) => a.entry.role === "harmless" && a.start <= b.start && !covers(b, a);
var failureOverNoise = (a, b) => a.entry.role !== "harmless" && b.entry.role === "harmless";
var explains = (a, b) => b.entry.symptomOf.includes(a.entry.slug);
var causeOverSymptom = (a, b) => a.entry.role === "cause" && b.entry.role === "symptom";
var particularOverGeneric = (a, b) => !a.entry.generic && b.entry.generic;
var saysMoreOfTheSameText = (a, b) => overlap(a, b) && a.specificity > b.specificity;
var innermost2 = (a, b) => a.start > b.start;
var REASONS = [
  usersOwnEntryForTheSameText,
  harmlessWrapper,
  failureOverNoise,
  explains,
  causeOverSymptom,
  particularOverGeneric,
  saysMoreOfTheSameText,
  innermost2
];
function winnerFirst(items, contenderOf2) {
  const contenders = items.map((item) => ({ item, contender: contenderOf2(item) }));
  return contenders.sort((a, b) => compare(a.contender, b.contender)).map(({ item }) => item);
}
function compare(a, b) {
  for (const reason of REASONS) {
    const order = Number(reason(b, a)) - Number(reason(a, b));
    if (order !== 0) return order;
  }
  return 0;
}
function covers(a, b) {
  return a.start <= b.start && a.end >= b.end && a.specificity > b.specificity;
}

// src/catalog/catalog.ts
var MAX_CAPTURE_LENGTH = 200;
var Catalog = class {
  listings;
  bySlug;
  matcher;
  opened;
  /** A custom entry replaces the standard one with its slug, and wins where both match the same text. */
  constructor(standard, custom = []) {
    this.bySlug = new Map([...standard, ...custom].map((listing) => [listing.slug, listing]));
    this.listings = [...this.bySlug.values()];
    const customs = new Set(custom);
    this.matcher = new Matcher(this.listings.flatMap((listing) => rulesOf(listing, customs.has(listing))));
  }
  /** Opens every entry, which scanning a log never needs. */
  get entries() {
    return this.opened ??= this.listings.map((listing) => listing.open());
  }
  /** A line that holds none of these texts matches no entry, unless `needsEveryLine`. */
  get anchors() {
    return this.matcher.anchors;
  }
  get needsEveryLine() {
    return this.matcher.unanchored.length > 0;
  }
  get(slug) {
    return this.bySlug.get(slug)?.open();
  }
  /** The entries that match one record, the winner first. */
  match(record, options) {
    const hits = this.matcher.match(record, options).filter(({ rule }) => !isExcluded(rule.entry, record));
    if (hits.length <= 1) return hits.map(matchOf);
    const ranked = winnerFirst(hits, contenderOf);
    return ranked.filter((hit) => ranked.find(({ rule }) => rule.entry === hit.rule.entry) === hit).map(matchOf);
  }
};
function catalogOf(extra = [], disable = []) {
  const enabled = ({ slug }) => !disable.includes(slug);
  return new Catalog(builtinListings().filter(enabled), extra.map(listingOf).filter(enabled));
}
function rulesOf(listing, custom) {
  const make = () => {
    const entry = listing.open();
    return entry.messages.map((message) => {
      const pattern = message.regex ?? compileFormat(message.text, anchorOfFormat(message));
      return { entry, message, pattern, custom };
    });
  };
  return listing.anchors ? [{ anchors: listing.anchors, make }] : make();
}
function isExcluded({ unless }, record) {
  if (unless.length === 0) return false;
  const lowerCase = record.toLowerCase();
  return unless.some((text) => lowerCase.includes(text));
}
function contenderOf({ rule, spans: [{ start, end }] }) {
  return { entry: rule.entry, custom: rule.custom, specificity: rule.pattern.specificity, start, end };
}
function matchOf({ rule, spans }) {
  const [{ start, end, values }] = spans;
  const match = { entry: rule.entry, captures: {}, otherCaptures: {}, start, end };
  const names = rule.message.captures;
  values.forEach((value, hole) => {
    const name = names.length > 0 ? names[hole] ?? "_" : String(hole + 1);
    if (name === "_" || value.length > MAX_CAPTURE_LENGTH) return;
    match.captures[name] = value;
    if (spans.length === 1) return;
    const others = new Set(spans.map((span) => span.values[hole] ?? ""));
    match.otherCaptures[name] = [...others].filter((other) => other !== value && other.length <= MAX_CAPTURE_LENGTH);
  });
  return match;
}

// src/catalog/load.ts
async function loadCatalog(paths = [], disable = []) {
  return catalogOf(await loadEntries(paths), disable);
}
async function loadEntries(paths) {
  if (paths.length === 0) return [];
  const { readEntries } = await import("./files-AMHJOWDP.js");
  const { entries, problems } = readEntries(paths);
  const [first, ...others] = problems;
  if (first === void 0) return entries;
  throw new InputError(others.length > 0 ? `${first} (and ${others.length} more; see \`catalog check\`)` : first);
}

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  version: 1,
  labels: { enabled: true, create: true, rename: {} },
  issues: { enabled: true, relatedIssues: true, linkedLogs: true, headings: {} },
  runs: { enabled: true, pullRequestComment: true, trackingIssues: false },
  source: { enabled: true, repository: "kubernetes/kops" },
  catalog: { disable: [] }
};

// src/cli/settings.ts
async function settingsFrom({
  configPath,
  catalogPaths
}) {
  const config = configPath === void 0 ? DEFAULT_CONFIG : await readConfig(configPath);
  return { config, catalog: await loadCatalog(catalogPaths, config.catalog.disable) };
}
async function readConfig(path) {
  const [{ parseConfig }, { readTextFile }] = await Promise.all([
    import("./parse-43WRXVOO.js"),
    import("./read-file-HZF7D4PP.js")
  ]);
  return parseConfig(await readTextFile(path), path);
}

// src/cli/log.ts
var LARGE_LOG_BYTES = 2 ** 22;
async function logCommand(path, options) {
  const { config, catalog } = await settingsFrom(options);
  await present(
    await diagnoseLog(withSmallHeap(readChunks(path)), catalog, { name: displayName(path) }),
    config,
    options
  );
}
async function* withSmallHeap(chunks) {
  let size = 0;
  for await (const chunk of chunks) {
    const becomesLarge = size < LARGE_LOG_BYTES && size + chunk.length >= LARGE_LOG_BYTES;
    if (becomesLarge) (await import("node:v8")).setFlagsFromString("--heap-growing-percent=30");
    size += chunk.length;
    yield chunk;
  }
}

export {
  __require,
  __commonJS,
  __export,
  __toESM,
  InputError,
  messageOf,
  CLOUDS,
  DETAILS,
  AREAS,
  INSTALLERS,
  CLOUD_NAMES,
  declaredCloud,
  cloudCalled,
  firstNamedCloud,
  likeliestCloud,
  clusterNameOf,
  installerSigns,
  VERSION,
  canonicalVersion,
  minorOf,
  versionsMatching,
  printedKopsVersions,
  impliedKopsVersions,
  kopsCommitOf,
  clusterVersions,
  impliedKubernetesVersions,
  joined,
  masked,
  kindsOf,
  redact,
  secretsIn,
  partsOfRecord,
  messageOfRecord,
  klogPrefixOf,
  PLACEHOLDER,
  fillIn,
  isVersionRange,
  inScope,
  toFinding,
  classifyLine,
  isGzip,
  encodingOf,
  withoutQuoting,
  MIN_LITERAL_BYTES,
  withoutInvalidBytes,
  normalizeText,
  splitFlattened,
  compileFormat,
  countHoles,
  sampleOf,
  parseFormat,
  anchorOf,
  diagnoseLog,
  require_node_fs,
  displayName,
  fileProblem,
  readChunks,
  isFailure,
  leadOf,
  cloudOfPath,
  areaOfPath,
  KNOWN_LABELS,
  renamed,
  describeLabel,
  withoutControls,
  toMarkdown,
  plain,
  prose,
  code,
  codeBlock,
  link,
  strong,
  paragraph,
  list,
  details,
  series,
  counted,
  shortened,
  quotationOf,
  evidenceBlock,
  noteBlocks,
  logBlocks,
  toReport,
  safeForTerminal,
  toTerminal,
  withoutRunnerCommands,
  require_node_util,
  USAGE,
  usageError,
  parseOptions,
  soleOperand,
  terminal,
  print,
  jsonOf,
  printJson,
  printProblem,
  present,
  printReport,
  builtinListings,
  Catalog,
  catalogOf,
  loadCatalog,
  loadEntries,
  DEFAULT_CONFIG,
  settingsFrom,
  readConfig,
  logCommand
};
