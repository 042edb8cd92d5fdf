import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  pTimeout
} from "./chunk-XNYYMGFK.js";
import {
  require_tar_stream
} from "./chunk-CONQXB4L.js";
import {
  readSchemas,
  storedSchemas
} from "./chunk-GPEOPEA5.js";
import {
  areaOfPath,
  cloudOfPath,
  isFailure,
  parseKlogPrefix,
  sharedCloud
} from "./chunk-PV6UBUGC.js";
import {
  h
} from "./chunk-OVHFIKN3.js";
import {
  parseFormat,
  require_coerce,
  require_parse,
  require_semver
} from "./chunk-R5NR2QAC.js";
import {
  array,
  boolean,
  custom,
  literal,
  number,
  object,
  record,
  string,
  tuple,
  union
} from "./chunk-BFUT3UHR.js";
import {
  messageOf
} from "./chunk-HPHFF3FT.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/source/crds.ts
var import_semver = __toESM(require_semver(), 1);
var import_coerce2 = __toESM(require_coerce(), 1);
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";

// src/source/repository/choose-ref.ts
var import_coerce = __toESM(require_coerce(), 1);
var import_parse = __toESM(require_parse(), 1);
var ABBREVIATED_COMMIT = /^[\da-f]{7,64}$/;
var RELEASE_BRANCH = /^releases?[-/_]v?\d/;
var MAX_RELEASE_BRANCHES = 6;
function listReleases(tags) {
  const releases = tags.flatMap((tag2) => {
    const version = (0, import_parse.default)(tag2.name);
    return version ? [{ ...tag2, version }] : [];
  });
  return releases.sort((a, b) => a.version.compare(b.version));
}
async function chooseRef(repository, releases, { version, commit }) {
  const wanted = (0, import_parse.default)(version) ?? (0, import_coerce.default)(version);
  const built = commit === null ? null : await refOfCommit(repository, releases, commit.toLowerCase(), wanted);
  if (built) return { ...built, exact: true };
  const nearest = wanted && nearestRelease(releases, wanted);
  if (!nearest) return null;
  const exact = commit === null && (0, import_parse.default)(version)?.compare(nearest.version) === 0;
  return { name: nearest.name, commit: nearest.commit, exact };
}
async function refOfCommit(repository, releases, abbreviated, version) {
  if (!ABBREVIATED_COMMIT.test(abbreviated)) return null;
  const release = releases.findLast(({ commit: commit2 }) => commit2.startsWith(abbreviated));
  if (release) return { name: release.name, commit: release.commit };
  const commit = await repository.findCommit(abbreviated);
  if (!commit?.startsWith(abbreviated)) return null;
  const ref = { name: abbreviated, commit };
  if (await repository.contains((await repository.defaultBranch()).name, commit)) return ref;
  for (const branch of likeliestFirst(await repository.releaseBranches(), version)) {
    if (await repository.contains(branch, commit)) return ref;
  }
  return null;
}
function likeliestFirst(branches, version) {
  const isOwn = (branch) => Number(version !== null && isSameMinor((0, import_coerce.default)(branch), version));
  return branches.filter((branch) => RELEASE_BRANCH.test(branch)).sort((a, b) => isOwn(b) - isOwn(a) || b.localeCompare(a, "en", { numeric: true })).slice(0, MAX_RELEASE_BRANCHES);
}
function nearestRelease(releases, wanted) {
  const sameMinor = releases.filter(({ version }) => isSameMinor(version, wanted));
  const candidates = sameMinor.length > 0 ? sameMinor : releases;
  return candidates.findLast(({ version }) => version.compare(wanted) <= 0) ?? candidates[0];
}
function isSameMinor(version, other) {
  return version?.major === other.major && version.minor === other.minor;
}
function recentMinors(releases, version) {
  const reported = (0, import_coerce.default)(version);
  if (!reported) return [];
  return [0, 1, 2].flatMap((back) => {
    const wanted = `${reported.major}.${reported.minor - back}.0`;
    return releases.findLast((release) => release.version.version === wanted) ?? [];
  });
}
async function bisect(releases, passes) {
  const half = Math.floor(releases.length / 2);
  const middle = releases[half];
  if (!middle) return null;
  if (!await passes(middle)) return bisect(releases.slice(half + 1), passes);
  return await bisect(releases.slice(0, half), passes) ?? middle;
}

// src/source/crds.ts
var STALE_CRDS = new import_semver.default("1.15.0");
async function schemasInRepository(build, repository, store) {
  const releases = build.version === null && build.commit === null ? [] : listReleases(await repository.tags());
  const ref = await refOfBuild(build, repository, releases);
  const complete = isSameMinor((0, import_coerce2.default)(build.version), STALE_CRDS) ? releases.find(({ version }) => version.version === "1.16.0") : null;
  const schemas = ref && await store.schemasAt(repository, (complete ?? ref).commit);
  if (!ref || !schemas) return null;
  const firstLater = async (test) => {
    const passes = async ({ commit }) => {
      const later = await store.schemasAt(repository, commit);
      return later !== null && test(later);
    };
    const branch = await repository.defaultBranch();
    if (!await passes(branch)) return null;
    const release = await bisect(milestonesAfter(build.version, releases), passes);
    return release ? release.version.version : `the branch \`${branch.name}\``;
  };
  let hasFailed = false;
  const doWithout = (error) => {
    hasFailed = true;
    store.onFailure(`the CRDs of later releases could not be read: ${messageOf(error)}`);
    return null;
  };
  return {
    schemas,
    origin: ref.name,
    firstLater: async (test) => hasFailed ? null : firstLater(test).catch(doWithout)
  };
}
async function refOfBuild(build, repository, releases) {
  if (releases.length === 0) return repository.defaultBranch();
  const chosen = await chooseRef(repository, releases, build);
  if (chosen?.exact) return chosen;
  return releases.findLast(({ version }) => isSameMinor((0, import_coerce2.default)(build.version), version)) ?? null;
}
function milestonesAfter(written, releases) {
  const own = (0, import_coerce2.default)(written);
  if (!own) return [];
  const later = releases.filter(({ version }) => version.prerelease.length === 0 && version.compare(own) >= 0);
  const lastPatch = later.findLast(({ version }) => isSameMinor(own, version));
  const minors = later.filter(({ version }) => version.patch === 0 && !isSameMinor(own, version));
  return lastPatch ? [lastPatch, ...minors] : minors;
}
async function schemasInDirectory(directory) {
  const read = (path) => readFile(join(directory, path), "utf8").catch(() => null);
  const schemas = await readSchemas(async (path) => await read(path) ?? read(basename(path)));
  return schemas && { schemas, origin: directory, firstLater: () => Promise.resolve(null) };
}

// src/source/repository/repository.ts
var COMMIT_ID = /^[\da-f]{40}(?:[\da-f]{24})?$/;

// src/source/repository/tarball.ts
var import_tar_stream = __toESM(require_tar_stream(), 1);
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";

// src/source/index/files.ts
var MODULE_FILE = "go.mod";
var VENDORED_FOLDERS = /* @__PURE__ */ new Set(["vendor", "_vendor", "third_party", "Godeps", "node_modules"]);
var TEST_FOLDER = /^(?:tests?|test(?:data|ing|utils?|helpers?)|mock\w*|\w*mocks?|fakes?)$/;
var TEST_FILE = /_test\.go$|^mock|_mocks?\.go$|^fakes?[_.]|_fakes?\.go$|^testing\.go$/;
function isForeignFolder(name) {
  return VENDORED_FOLDERS.has(name) || name.startsWith(".");
}
function isListed(path) {
  return path === MODULE_FILE || path.endsWith(".go") && !path.split("/").some(isForeignFolder);
}
function isRead(path) {
  const folders = path.split("/");
  const name = folders.pop() ?? "";
  return !TEST_FILE.test(name) && !folders.some((folder) => TEST_FOLDER.test(folder));
}

// src/source/limits.ts
var HOUR_MILLISECONDS = 36e5;
var MIB = 2 ** 20;
var DEFAULT_LIMITS = {
  /** For one trace, with every request and download in it. */
  traceMilliseconds: 9e4,
  tarballBytes: 200 * MIB,
  unpackedBytes: 1536 * MIB,
  /** A larger Go file is generated; it is passed over. */
  fileBytes: MIB,
  /** The Go text that is read for one index. */
  sourceBytes: 128 * MIB,
  indexBytes: 8 * MIB,
  cacheBytes: 64 * MIB,
  downloadsPerHour: 40,
  /** So that one repository's reports cannot use up everyone's downloads. */
  downloadsPerHourPerRepository: 16
};
function byteMeter(what, limit) {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total > limit) throw new Error(`${what} is larger than the limit of ${limit} bytes`);
  };
}
var DownloadBudget = class {
  constructor(limits) {
    this.limits = limits;
  }
  limits;
  #recent = [];
  /** Counts one download for the repository being triaged, or throws if none is left. */
  spend(repository, now = Date.now()) {
    const { downloadsPerHour, downloadsPerHourPerRepository } = this.limits;
    this.#recent = this.#recent.filter(({ at }) => now - at < HOUR_MILLISECONDS);
    if (this.#recent.length >= downloadsPerHour) {
      throw new Error(`the limit of ${downloadsPerHour} source downloads an hour is reached`);
    }
    if (this.#recent.filter((download2) => download2.repository === repository).length >= downloadsPerHourPerRepository) {
      throw new Error(
        `the limit of ${downloadsPerHourPerRepository} source downloads an hour for one repository is reached`
      );
    }
    this.#recent.push({ repository, at: now });
  }
};

// src/source/repository/tarball.ts
var CHUNK_BYTES = 64 * 1024;
async function* filesOfTarball(gzipped, limits) {
  const archive = (0, import_tar_stream.extract)();
  pipeline(
    gzipped,
    metered("the tarball", limits.tarballBytes),
    createGunzip({ chunkSize: CHUNK_BYTES }),
    metered("the unpacked tarball", limits.unpackedBytes),
    archive
  ).catch(() => void 0);
  for await (const entry of archive) {
    const { name, type, size } = entry.header;
    const path = name.slice(name.indexOf("/") + 1);
    const listed = type === "file" && isListed(path);
    const text = listed && isRead(path) && size <= limits.fileBytes ? (await buffer(entry)).toString() : null;
    entry.resume();
    if (listed) yield { path, text };
  }
}
function metered(what, limit) {
  const count = byteMeter(what, limit);
  return async function* (chunks) {
    for await (const chunk of chunks) {
      count(chunk.length);
      yield chunk;
    }
  };
}

// src/source/go/expressions.ts
var UNKNOWN = "%v";
var MAX_EXPRESSION_TOKENS = 200;
var MAX_NESTING = 4;
var MAX_FORMAT_LENGTH = 4096;
var ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|([0-7]{3})|(.))/g;
var CONTROL_CHARACTERS = { n: "\n", r: "\r", t: "	" };
function collectConstants(tokens) {
  const constants = /* @__PURE__ */ new Map();
  for (let at = 0; at < tokens.length; at++) {
    const first = tokens[at + 1];
    if (tokens[at]?.text !== "const" || !first) continue;
    const last = first.text === "(" ? first.last : at + 1;
    while (at < last) {
      const [name, equals, value, next] = tokens.slice(++at, at + 4);
      if (name && equals?.text === "=" && value?.kind === "string" && next?.text !== "+") {
        constants.set(name.text, unquote(value.text));
      }
    }
  }
  return constants;
}
function splitArguments({ tokens }, open) {
  return split(tokens, { start: open + 1, end: tokens[open]?.last ?? open }, ",");
}
function expressionAt({ tokens }, start) {
  let end = start;
  for (let token = tokens[end]; token && end - start < MAX_EXPRESSION_TOKENS; token = tokens[end]) {
    const previous = tokens[end - 1];
    const onNewLine = end > start && previous?.text !== "+" && token.line !== previous?.line;
    if (onNewLine || token.kind === "mark" && ",;)]}".includes(token.text)) break;
    end = token.last + 1;
  }
  return { start, end };
}
function formatOfValue(file, range) {
  return concatenate(file, range, escapePercent, 0);
}
function formatOfFormat(file, range) {
  return concatenate(file, range, String, 0);
}
function concatenate(file, range, literal2, depth) {
  if (depth > MAX_NESTING) return UNKNOWN;
  let format = "";
  for (const operand of split(file.tokens, range, "+")) {
    const text = evaluateText(file, operand);
    const inner = text === void 0 ? formatArgumentOfSprintf(file, operand) : void 0;
    if (inner) format += concatenate(file, inner, String, depth + 1);
    else format += text === void 0 ? UNKNOWN : literal2(text.slice(0, MAX_FORMAT_LENGTH));
    if (format.length >= MAX_FORMAT_LENGTH) return format + UNKNOWN;
  }
  return format;
}
function evaluateText({ tokens, constants }, { start, end }) {
  const token = tokens[start];
  if (!token || end !== start + 1) return void 0;
  return token.kind === "string" ? unquote(token.text) : constants.get(token.text);
}
function formatArgumentOfSprintf(file, { start }) {
  const isSprintf = file.tokens[start]?.text === "fmt" && file.tokens[start + 2]?.text === "Sprintf";
  return isSprintf ? splitArguments(file, start + 3)[0] : void 0;
}
function split(tokens, range, separator) {
  const parts = [];
  let start = range.start;
  for (let at = start; at < range.end; at = (tokens[at]?.last ?? at) + 1) {
    if (tokens[at]?.text !== separator) continue;
    parts.push({ start, end: at });
    start = at + 1;
  }
  return start < range.end ? [...parts, { start, end: range.end }] : parts;
}
function escapePercent(text) {
  return text.replaceAll("%", "%%");
}
function unquote(literal2) {
  const body = literal2.slice(1, -1);
  if (literal2.startsWith("`") || !body.includes("\\")) return body;
  return body.replace(ESCAPE, (_, byte, unit, octal, character = "") => {
    const code = octal ? parseInt(octal, 8) : parseInt(byte ?? unit ?? "", 16);
    return Number.isNaN(code) ? CONTROL_CHARACTERS[character] ?? character : String.fromCharCode(code);
  });
}

// src/source/go/calls.ts
var LOG_METHOD = /^(?:Debug|Info|Print|Warn|Warning|Error|Fatal|Exit|Panic)(?:Depth)?(f|ln|S)?(?:Depth)?$/;
var LOGGER = /log(?:ger|rus)?$|^V$/i;
var ERROR_CONSTRUCTOR = /^(?![iI]s|[hH]as)\w*Error(f?)$/;
var WRAPPER = /^(?:Wrap|WithMessage)(f?)$/;
var PRINTER = /^(?:Fp|P)rint(f|ln)?$/;
var FIELD_ERRORS = /* @__PURE__ */ new Set(["Invalid", "TypeInvalid", "Required", "Forbidden"]);
function printingCallAt(file, open) {
  const name = file.tokens[open - 1]?.text ?? "";
  const receiver = findReceiver(file, open - 1);
  const logMethod = LOGGER.test(receiver) ? LOG_METHOD.exec(name) : null;
  if (logMethod) return { format: formatOfLogCall(file, open, receiver, logMethod[1]), logs: true };
  const format = formatOfOtherCall(file, open, receiver, name);
  return format === null ? null : { format, logs: false };
}
function formatOfLogCall(file, open, receiver, suffix) {
  const printsAll = suffix !== "S" && ["klog", "glog", "V"].includes(receiver);
  return printsAll ? printed(file, open, suffix) : firstText(file, open, suffix);
}
function formatOfOtherCall(file, open, receiver, name) {
  if (name === "panic" || name === "New" && receiver.endsWith("errors")) return firstText(file, open);
  if (receiver === "field" && FIELD_ERRORS.has(name)) {
    const detail = splitArguments(file, open).at(-1);
    return detail ? formatOfValue(file, detail) : null;
  }
  const printer = receiver === "fmt" ? PRINTER.exec(name) : null;
  if (printer) return printed(file, open, printer[1]);
  const wrapper = receiver.endsWith("errors") ? WRAPPER.exec(name) : null;
  if (wrapper) return `${firstText(file, open, wrapper[1])}: %w`;
  const constructor = ERROR_CONSTRUCTOR.exec(name);
  return constructor ? firstText(file, open, constructor[1]) : null;
}
function findReceiver({ tokens }, name) {
  if (tokens[name - 1]?.text !== ".") return "";
  const before = tokens[name - 2]?.text ?? "";
  return before === ")" && tokens[name - 5]?.text === "V" ? "V" : before;
}
function textArguments(file, open) {
  const all = splitArguments(file, open);
  const first = all.slice(0, 3).findIndex((range) => formatOfValue(file, range) !== UNKNOWN);
  return first === -1 ? [] : all.slice(first);
}
function firstText(file, open, suffix) {
  const [first] = textArguments(file, open);
  if (!first) return UNKNOWN;
  return suffix === "f" ? formatOfFormat(file, first) : formatOfValue(file, first);
}
function printed(file, open, suffix) {
  const format = firstText(file, open, suffix);
  if (suffix === "f" || textArguments(file, open).length < 2) return format;
  return format + (suffix === "ln" ? " " : "") + UNKNOWN;
}

// src/source/go/tokens.ts
var MAX_TOKENS = 1e5;
var NEWLINE = 10;
var SPACE = 32;
var OPENING = "([{";
var CLOSING = ")]}";
function tokenize(source) {
  const tokens = [];
  const open = [];
  let line = 1;
  let at = 0;
  while (at < source.length && tokens.length < MAX_TOKENS) {
    const code = source.charCodeAt(at);
    if (code <= SPACE) {
      if (code === NEWLINE) line++;
      at++;
    } else if (isWordCode(code)) {
      const start = at;
      while (isWordCode(source.charCodeAt(at))) at++;
      tokens.push({ kind: "word", text: source.slice(start, at), line, last: tokens.length });
    } else {
      const text = source.slice(at, endOfNonWord(source, at));
      const token = { kind: isString(text) ? "string" : "mark", text, line, last: tokens.length };
      at += text.length;
      if (text.length > 1) line += countNewlines(text);
      else if (OPENING.includes(text)) open.push(token);
      else if (CLOSING.includes(text)) (open.pop() ?? token).last = token.last;
      if (!isComment(text)) tokens.push(token);
    }
  }
  return tokens;
}
function isWordCode(code) {
  const lower = code | 32;
  return lower >= 97 && lower <= 122 || code >= 48 && code <= 57 || code === 95 || code >= 128;
}
function isString(text) {
  return text.startsWith('"') || text.startsWith("`");
}
function isComment(text) {
  return text.length > 1 && text.startsWith("/");
}
function endOfNonWord(source, start) {
  const first = source[start];
  if (first === '"' || first === "'") return endOfQuoted(source, start);
  if (first === "`") return findEnd(source, "`", start + 1);
  if (first === "/" && source[start + 1] === "/") return findEnd(source, "\n", start + 2);
  if (first === "/" && source[start + 1] === "*") return findEnd(source, "*/", start + 2);
  return start + 1;
}
function findEnd(source, terminator, from) {
  const found = source.indexOf(terminator, from);
  return found === -1 ? source.length : found + terminator.length;
}
function endOfQuoted(source, start) {
  for (let at = start + 1; at < source.length; at++) {
    const character = source[at];
    if (character === "\\") at++;
    else if (character === source[start] || character === "\n") return at + 1;
  }
  return source.length;
}
function countNewlines(text) {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

// src/source/go/sites.ts
var MESSAGE_NAME = /(?:[mM]essage|[mM]sg)$/;
var WORD = new RegExp("\\p{L}{2}", "u");
function* findSites(path, source) {
  const tokens = tokenize(source);
  const file = { tokens, constants: collectConstants(tokens) };
  let enclosing = "";
  let endOfDeclaration = -1;
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    if (at > endOfDeclaration) {
      endOfDeclaration = token.last;
      if (startsLine(tokens, at)) enclosing = token.text === "func" ? functionNameAt(tokens, at) : "";
    }
    const message = token.kind === "word" ? messageAt(file, at, enclosing) : null;
    if (!message) continue;
    for (const format of messageLines(message)) {
      yield { path, line: token.line, lastLine: message.lastLine, function: enclosing, format, logs: message.logs };
    }
  }
}
function startsLine(tokens, at) {
  return tokens[at]?.line !== tokens[at - 1]?.line;
}
function functionNameAt(tokens, keyword) {
  const next = tokens[keyword + 1];
  if (next?.text !== "(") return next?.text ?? "";
  const receiver = tokens.slice(keyword + 2, next.last);
  const typeParameters = receiver.findIndex(({ text }) => text === "[");
  const type = typeParameters === -1 ? receiver.at(-1) : receiver[typeParameters - 1];
  return `${type?.text ?? ""}.${tokens[next.last + 1]?.text ?? ""}`;
}
function messageAt(file, at, enclosing) {
  const { tokens } = file;
  const next = tokens[at + 1];
  if (!next) return null;
  if (next.text === "(") {
    const call2 = printingCallAt(file, at + 1);
    return call2 && { ...call2, lastLine: tokens[next.last]?.line ?? next.line };
  }
  const value = startOfMessageValue(tokens, at, enclosing);
  if (value === null) return null;
  return { format: formatOfValue(file, expressionAt(file, value)), logs: false, lastLine: next.line };
}
function startOfMessageValue(tokens, at, enclosing) {
  const word = tokens[at]?.text ?? "";
  if (word === "return") return enclosing.endsWith(".Error") ? at + 1 : null;
  const mark = tokens[at + 1]?.text;
  if (mark !== ":" && mark !== "=" || !MESSAGE_NAME.test(word)) return null;
  if (tokens[at + 2]?.text !== "=") return at + 2;
  return mark === ":" ? at + 3 : null;
}
function messageLines({ format, logs }) {
  const lines = format.split("\n").map((line) => line.replace(/\s+/g, " ").trim()).filter((line) => parseFormat(line).literals.some((literal2) => WORD.test(literal2)));
  return lines.length === 0 && logs ? [UNKNOWN] : lines;
}
function isInFile(site, { file }) {
  return site.path.endsWith(file) && (site.path.at(-file.length - 1) ?? "/") === "/";
}
function isNamedBy(site, prefix) {
  return site.logs && site.line <= prefix.line && prefix.line <= site.lastLine && isInFile(site, prefix);
}

// src/source/message/candidates.ts
var COMMONPLACE_FOLDERS = /* @__PURE__ */ new Set(["pkg", "cmd", "internal"]);
function rankCandidates(chain, { prefix, cloud }) {
  const narrowed = chain.map((sites, depth) => depth === 0 && prefix ? narrowByPrefix(sites, prefix) : sites);
  return narrowed.map((sites) => {
    const neighbours = narrowed.filter((other) => other !== sites).flat();
    const scored = sites.map((site) => ({ site, cloud: cloudFit(site, cloud), nearness: nearness(site, neighbours) }));
    scored.sort((a, b) => b.cloud - a.cloud || b.nearness - a.nearness || byPosition(a.site, b.site));
    return scored.map(({ site }) => site);
  });
}
function narrowByPrefix(sites, prefix) {
  const named = sites.filter((site) => isNamedBy(site, prefix));
  const inFile = sites.filter((site) => site.logs && isInFile(site, prefix));
  return [named, inFile].find((some) => some.length > 0) ?? sites;
}
function cloudFit({ path }, cloud) {
  const served = cloudOfPath(path);
  if (cloud === null || served === null) return 0;
  return served === cloud ? 1 : -1;
}
function nearness({ path }, neighbours) {
  const names = path.split("/").filter((name) => !COMMONPLACE_FOLDERS.has(name));
  const sharedWith = (other) => names.filter((name) => `/${other.path}/`.includes(`/${name}/`)).length;
  return Math.max(0, ...neighbours.map(sharedWith));
}
function byPosition(a, b) {
  if (a.path === b.path) return a.line - b.line;
  return a.path < b.path ? -1 : 1;
}

// src/source/message/format.ts
var UNMISTAKABLE_CHARACTERS = 40;
var MAX_COMPARED_LENGTH = 200;
var MAX_OCCURRENCES = 8;
var LOOKAROUND = 40;
var WORDS = new RegExp("\\p{L}{2,}", "gu");
var LETTER_OR_DIGIT = /[\p{L}\d]/u;
var REGEX_SYNTAX = /[\\^$.*+?()[\]{}|]/g;
var TYPED_HOLES = { quoted: '"[^"]*"', number: String.raw`-?\d+(?!\d)` };
var BEFORE_WRAPPED_ERROR = /(?:: |[([]"?)$/;
var SENTENCE_BEFORE = new RegExp("(?:[\\p{L}\\d_]|(?:^| )\\p{L}+ )$", "u");
var SENTENCE_AFTER = new RegExp("^(?:[\\p{L}\\d_]| \\p{L}+(?![\\p{L}\\d_.-]*=))", "u");
function compileFor(record2, wholeFormat) {
  const format = comparedPart(wholeFormat);
  const firstVerb = format.indexOf("%");
  if (!record2.includes(firstVerb === -1 ? format : format.slice(0, firstVerb))) return null;
  const { literals, holes } = parseFormat(format);
  const words = literals.join(" ").match(WORDS)?.length ?? 0;
  if (words === 0 || !literals.every((literal2) => !LETTER_OR_DIGIT.test(literal2) || record2.includes(literal2))) {
    return null;
  }
  const runs = splitRuns({ literals, holes });
  const endsWithHole = runs.length > 1 && !LETTER_OR_DIGIT.test(runs.at(-1)?.source ?? "");
  return {
    words,
    characters: literals.join("").length + 2 * holes.filter((hole) => hole === "quoted").length,
    runs: (endsWithHole ? runs.slice(0, -1) : runs).filter(({ source }) => source !== ""),
    startsWithHole: literals[0] === "",
    endsWithHole
  };
}
function comparedPart(format) {
  if (format.length <= MAX_COMPARED_LENGTH) return format;
  return `${format.slice(0, format.lastIndexOf(" ", MAX_COMPARED_LENGTH) + 1)}%v`;
}
function splitRuns({ literals, holes }) {
  const runs = [];
  let source = "";
  for (const [position, literal2] of literals.entries()) {
    const typed = literal2 === "" ? void 0 : TYPED_HOLES[holes[position] ?? "rest"];
    source += literal2.replace(REGEX_SYNTAX, "\\$&") + (typed ?? "");
    if (typed) continue;
    runs.push({ source, mayWrap: BEFORE_WRAPPED_ERROR.test(literal2) });
    source = "";
  }
  return runs;
}
function findFormat(format, record2) {
  const matches = [];
  for (let from = 0, tries = 0; tries < MAX_OCCURRENCES; tries++) {
    const runs = findRuns(format, record2, from);
    const [first, last] = [runs[0], runs.at(-1)];
    if (!first || !last) break;
    const names = namesIn(format, runs, record2);
    const tight = names.every((name) => !name.trim().includes(" "));
    const swallows = names.slice(0, runs.length - 1).some((name) => name.includes(": "));
    if (!swallows) matches.push({ start: first.start, end: last.end, runs, open: format.endsWithHole, tight });
    from = first.end;
  }
  return matches;
}
function findRuns(format, record2, from) {
  const spans = [];
  for (const [position, { source }] of format.runs.entries()) {
    const expression = new RegExp(source, "g");
    expression.lastIndex = spans.at(-1)?.end ?? from;
    while (spans.length === position) {
      const found = expression.exec(record2);
      if (!found) return [];
      const span = { start: found.index, end: expression.lastIndex };
      if (keepsBoundaries(format, position, span, record2)) spans.push(span);
      expression.lastIndex = found.index + 1;
    }
  }
  return spans;
}
function keepsBoundaries(format, position, { start, end }, record2) {
  if (format.characters >= UNMISTAKABLE_CHARACTERS) return true;
  const starts = position === 0 && !format.startsWithHole;
  const ends = position === format.runs.length - 1 && !format.endsWithHole;
  if (starts && SENTENCE_BEFORE.test(record2.slice(Math.max(0, start - LOOKAROUND), start))) return false;
  return !(ends && SENTENCE_AFTER.test(record2.slice(end, end + LOOKAROUND)));
}
function namesIn(format, runs, record2) {
  return runs.map(({ end }, position) => {
    const endOfHole = runs[position + 1]?.start ?? (format.endsWithHole ? record2.length : end);
    return format.runs[position]?.mayWrap ? "" : record2.slice(end, endOfHole);
  });
}

// src/source/message/chain.ts
var DISTINCTIVE = { words: 3, characters: 20 };
var PLAUSIBLE = { words: 2, characters: 12 };
var MAX_FORMATS_TRIED = 500;
var MAX_CHAIN_LENGTH = 12;
function traceChain(error, index, cloud) {
  const links = linksIn(error.text, index).sort(likeliestFirst2(error));
  const chain = [];
  const next = () => links.find((link) => isBelievable(link, chain, error) && fitsInto(chain, link));
  for (let link = next(); link && chain.length < MAX_CHAIN_LENGTH; link = next()) chain.push(link);
  if (isFromAnotherProgram(chain, error, index)) return [];
  chain.sort((a, b) => a.start - b.start);
  const expected = cloud ?? chain.map(({ sites }) => sharedCloud(sites)).find(Boolean) ?? null;
  return chain.filter((link) => !isLookalike(link, expected, error)).map(({ sites }) => sites);
}
function linksIn(text, index) {
  const links = /* @__PURE__ */ new Map();
  let tried = 0;
  for (const site of index.sites) {
    const format = compileFor(text, site.format);
    if (!format) continue;
    if (++tried > MAX_FORMATS_TRIED) break;
    for (const match of findFormat(format, text)) {
      const key = JSON.stringify([match.runs, format.characters]);
      const link = links.get(key) ?? { ...match, format, sites: [] };
      link.sites.push(site);
      links.set(key, link);
    }
  }
  return [...links.values()];
}
function likeliestFirst2(error) {
  const holdsCapture = (link) => {
    const message = error.text.slice(link.start, link.open ? void 0 : link.end);
    return Number(error.captures.some((value) => message.includes(value)));
  };
  return (a, b) => Number(isNamed(b, error)) - Number(isNamed(a, error)) || holdsCapture(b) - holdsCapture(a) || b.format.characters - a.format.characters;
}
function isNamed({ sites }, { prefix }) {
  return prefix !== null && sites.some((site) => isNamedBy(site, prefix));
}
function isBelievable(link, chain, error) {
  if (reaches(link.format, DISTINCTIVE) || isNamed(link, error)) return true;
  const hasHole = link.sites.some(({ format }) => format.includes("%"));
  const touches = (other) => directlyWraps(other, link) || directlyWraps(link, other);
  return hasHole && link.tight && reaches(link.format, PLAUSIBLE) && chain.some(touches);
}
function reaches(format, least) {
  return format.words >= least.words && format.characters >= least.characters;
}
function directlyWraps(outer, inner) {
  return outer.open && outer.end === inner.start && !inner.format.startsWithHole;
}
function fitsInto(chain, link) {
  return chain.every((other) => other.sites[0] !== link.sites[0] && (wraps(other, link) || wraps(link, other)));
}
function wraps(outer, inner) {
  return outer.runs.some(({ end }, position) => {
    const endOfHole = outer.runs[position + 1]?.start ?? (outer.open ? Infinity : end);
    return end <= inner.start && inner.end <= endOfHole;
  });
}
function isLookalike(link, expected, error) {
  if (expected === null || link.format.characters >= UNMISTAKABLE_CHARACTERS || isNamed(link, error)) return false;
  return link.sites.every(({ path }) => (cloudOfPath(path) ?? expected) !== expected);
}
function isFromAnotherProgram(chain, { prefix }, index) {
  if (!prefix || index.sites.some((site) => isNamedBy(site, prefix))) return false;
  if (chain.some(({ sites }) => sites.some((site) => isInFile(site, prefix)))) return false;
  return chain.reduce((sum, { format }) => sum + format.characters, 0) < UNMISTAKABLE_CHARACTERS;
}

// src/source/message/panic.ts
var PANIC = /\bpanic\b|\bruntime error: |\bfatal error: |\[signal SIG/;
var GOROUTINE = /\bgoroutine \d+ \[/;
var LOCATION = /^(.+\.go):(\d{1,7})$/;
var CALL = /^((?:[\w.~-]+\/)*[\w-]+)\.((?:\(\*?[\w[\].]+\)\.)?[\w[\].]+)\(/;
var MAX_WORD_LENGTH = 400;
function firstOwnFrame(evidence, index, name) {
  let call2 = null;
  for (const word of parseStack(evidence).split(/\s+/)) {
    if (word.length > MAX_WORD_LENGTH) continue;
    call2 = CALL.exec(word) ?? call2;
    const [, printed2, line] = LOCATION.exec(word) ?? [];
    if (!printed2) continue;
    const path = ownPath(printed2, call2?.[1] ?? "", index, name);
    if (path) return { path, line: Number(line), function: call2?.[2]?.replace(/[()*]/g, "") ?? "" };
    if (isInModule(call2?.[1] ?? "", index)) return null;
    call2 = null;
  }
  return null;
}
function parseStack({ text, excerpt = [] }) {
  if (!PANIC.test(text)) return "";
  const following = excerpt.slice(excerpt.findIndex((line) => line.includes(text)) + 1);
  return [text, ...following].join("\n").split(GOROUTINE, 2).join("");
}
function ownPath(printed2, goPackage, { module, paths }, name) {
  const roots = [name, module?.split("/").at(-1)];
  return paths.find((path) => {
    if (printed2 === path) return path.includes("/") && (goPackage === "main" || !isStandardPackage(goPackage));
    if (!printed2.endsWith(`/${path}`)) return false;
    const folders = printed2.slice(0, -path.length - 1).split("/");
    if (folders.includes("vendor")) return false;
    const packageOfPath = [module, ...path.split("/").slice(0, -1)].join("/");
    return roots.includes(folders.at(-1)?.split("@")[0]) || goPackage === packageOfPath;
  });
}
function isInModule(goPackage, { module }) {
  const isBelow = module !== null && `${goPackage}/`.startsWith(`${module}/`);
  return isBelow && !goPackage.split("/").some(isForeignFolder);
}
function isStandardPackage(goPackage) {
  return goPackage !== "" && !goPackage.includes(".");
}

// src/source/message/printed-error.ts
var MAX_RECORD_LENGTH = 4e3;
var ELLIPSES = /^…|…$/g;
var ESCAPED_QUOTE = /\\{1,3}"/g;
function readPrintedError({ evidence, captures }) {
  const shown = evidence.text.replace(ELLIPSES, "");
  const whole = evidence.excerpt?.find((line) => line.length <= MAX_RECORD_LENGTH && line.includes(shown));
  const record2 = whole ?? evidence.text;
  return {
    text: singleSpaced(record2).replace(ESCAPED_QUOTE, '"'),
    prefix: parseKlogPrefix(record2),
    captures: Object.values(captures).filter(Boolean)
  };
}
function singleSpaced(text) {
  return text.replace(/\s+/g, " ").trim();
}

// src/source/locate.ts
var MAX_ALTERNATIVES = 4;
function withSourceSites(finding, snapshot, cloud) {
  if (!isFailure(finding)) return finding;
  const sources = frameSources(finding, snapshot) ?? chainSources(finding, snapshot, cloud);
  const [innermost] = sources;
  return innermost ? { ...finding, sources, area: finding.area ?? agreedArea(innermost) } : finding;
}
function frameSources({ evidence }, snapshot) {
  const frame = firstOwnFrame(evidence, snapshot.index, snapshot.project);
  return frame && [sourceSite(frame, snapshot)];
}
function chainSources(finding, snapshot, cloud) {
  const error = readPrintedError(finding);
  const chain = rankCandidates(traceChain(error, snapshot.index, cloud), { prefix: error.prefix, cloud });
  return chain.reverse().flatMap((sites) => {
    const [likeliest, ...alternatives] = sites.slice(0, 1 + MAX_ALTERNATIVES).map((site) => sourceSite(site, snapshot));
    if (!likeliest) return [];
    return alternatives.length > 0 ? { ...likeliest, alternatives } : likeliest;
  });
}
function sourceSite(site, snapshot) {
  const { path, line } = site;
  return {
    path,
    line,
    url: snapshot.urlOf(path, line),
    ...site.function && { function: site.function },
    ...site.format && { message: site.format }
  };
}
function agreedArea({ path, alternatives = [] }) {
  const area = areaOfPath(path);
  return alternatives.every((other) => areaOfPath(other.path) === area) ? area : null;
}

// src/source/version-check.ts
var LEAST_PREFIXES = 10;
var GOOD_FIT = 0.7;
var CLEAR_LEAD = 0.2;
function identifyProgram(prefix) {
  return prefix?.program ?? "kops";
}
function findMisfits(all, index) {
  return [...new Set(all.map(identifyProgram))].flatMap((program) => {
    const prefixes = comparable(all, program, index);
    const fitting = countFitting(prefixes, index);
    const fitsBadly = prefixes.length >= LEAST_PREFIXES && fitting < GOOD_FIT * prefixes.length;
    return fitsBadly && isBuiltFrom(prefixes, index) ? [{ program, prefixes, fitting }] : [];
  });
}
function countFitting(prefixes, index) {
  return prefixes.filter((prefix) => fitsIndex(prefix, index)).length;
}
function fitsIndex(prefix, index) {
  return index.sites.some((site) => isNamedBy(site, prefix) && couldPrint(site, prefix));
}
function fitsClearlyBetter(fitting, misfit) {
  const total = misfit.prefixes.length;
  return fitting >= GOOD_FIT * total && fitting - misfit.fitting >= CLEAR_LEAD * total;
}
function comparable(all, program, index) {
  const own = all.filter((prefix) => identifyProgram(prefix) === program);
  const distinct = new Map(own.map((prefix) => [`${prefix.file}:${prefix.line}`, prefix]));
  return [...distinct.values()].filter((prefix) => index.sites.some((site) => site.logs && isInFile(site, prefix)));
}
function isBuiltFrom(prefixes, index) {
  const isKnown = (prefix) => index.sites.some((site) => isInFile(site, prefix) && !site.format.startsWith("%") && couldPrint(site, prefix));
  return 2 * prefixes.filter(isKnown).length >= prefixes.length;
}
function couldPrint({ format }, { message }) {
  const opening = (parseFormat(format).literals[0] ?? "").trimEnd();
  const printed2 = singleSpaced(message);
  return [printed2, printed2.replace(/^"/, "")].some((text) => text.startsWith(opening) || opening.startsWith(text));
}

// src/source/trace.ts
function namesBuild({ facts, clues }) {
  return facts.kopsVersion !== null || clues.kopsCommit !== null;
}
async function traceInRepository(diagnosis, context) {
  const { repository } = context;
  const { kopsVersion, cloud } = diagnosis.facts;
  const releases = namesBuild(diagnosis) ? listReleases(await repository.tags()) : [];
  const chosen = await chooseRef(repository, releases, { version: kopsVersion, commit: diagnosis.clues.kopsCommit });
  if (!chosen && !context.orDefaultBranch) return diagnosis;
  const ref = chosen ?? { ...await repository.defaultBranch(), exact: false };
  const reported = await snapshotAt(ref.commit, context);
  const misfits = findMisfits(diagnosis.clues.prefixes, reported.index);
  const others = recentMinors(releases, kopsVersion).filter(({ commit }) => commit !== ref.commit);
  const mismatches = await findMismatches(misfits, others, context);
  const snapshots = diagnosis.findings.map((finding) => snapshotThatPrinted(finding, reported, mismatches));
  const findings = diagnosis.findings.map((finding, at) => withSourceSites(finding, snapshots[at] ?? reported, cloud));
  const notes = mismatches.map((mismatch) => mismatchNote(mismatch, (ref.exact ? kopsVersion : null) ?? ref.name));
  if (!ref.exact && findings.some(({ sources }, at) => sources.length > 0 && snapshots[at] === reported)) {
    notes.push({ type: "inexact-source", ref: ref.name, kopsVersion });
  }
  return { ...diagnosis, findings, notes: [...diagnosis.notes, ...notes] };
}
async function snapshotAt(commit, { repository, store, signal }) {
  const { webUrl } = repository;
  return {
    project: webUrl.slice(webUrl.lastIndexOf("/") + 1),
    index: await store.loadIndex(repository, commit, signal),
    urlOf: (path, line) => `${webUrl}/blob/${commit}/${path.split("/").map(encodeURIComponent).join("/")}#L${line}`
  };
}
async function findMismatches(misfits, releases, context) {
  const best = /* @__PURE__ */ new Map();
  const canImprove = (misfit) => best.get(misfit)?.fitting !== misfit.prefixes.length;
  for (const release of releases) {
    if (!misfits.some(canImprove)) break;
    const snapshot = await snapshotAt(release.commit, context);
    for (const misfit of misfits) {
      const fitting = countFitting(misfit.prefixes, snapshot.index);
      const isBest = fitsClearlyBetter(fitting, misfit) && fitting > (best.get(misfit)?.fitting ?? 0);
      if (isBest) best.set(misfit, { misfit, release, snapshot, fitting });
    }
  }
  return [...best.values()];
}
function snapshotThatPrinted(finding, reported, mismatches) {
  const { prefix } = readPrintedError(finding);
  const likely = mismatches.find(({ misfit }) => misfit.program === identifyProgram(prefix))?.snapshot;
  if (!likely) return reported;
  return prefix && fitsIndex(prefix, reported.index) && !fitsIndex(prefix, likely.index) ? reported : likely;
}
function mismatchNote({ misfit, release, fitting }, reportedVersion) {
  return {
    type: "version-mismatch",
    program: misfit.program,
    prefixes: misfit.prefixes.length,
    reported: { version: reportedVersion, fitting: misfit.fitting },
    likely: { version: release.version.version, fitting }
  };
}

// src/source/tracer.ts
var MAX_FAILURES = 3;
function attempting(store, trace) {
  let failures = 0;
  return {
    async trace(diagnosis) {
      if (failures >= MAX_FAILURES || !diagnosis.findings.some(isFailure)) return diagnosis;
      const milliseconds = store.limits.traceMilliseconds;
      const message = `it took longer than the limit of ${milliseconds} ms`;
      const work = new AbortController();
      try {
        return await pTimeout(trace(diagnosis, work.signal), { milliseconds, message });
      } catch (error) {
        failures++;
        store.onFailure(`the error was not traced to its source: ${messageOf(error)}`);
        return diagnosis;
      } finally {
        work.abort();
      }
    }
  };
}

// src/triage/errors.ts
var MissingPermissionError = class extends Error {
  constructor(permission, response) {
    super(`The token lacks the permission "${permission}".`);
    this.permission = permission;
    this.response = response;
  }
  permission;
  response;
  name = "MissingPermissionError";
  status = 403;
};
function statusOf(error) {
  const hasStatus = typeof error === "object" && error !== null && "status" in error;
  return hasStatus && typeof error.status === "number" ? error.status : null;
}

// src/github/api.ts
function call(method, path, permission, parameters) {
  return { route: `${method} /repos/{owner}/{repo}${path}`, parameters, permission };
}
var TIMEOUT_MS = 6e4;
var NEXT_PAGE = /<([^<>]+)>; *rel="next"/;
var REFUSED_FOR_PERMISSION = /^forbidden|not accessible by|permission|must have \w+ (?:access|rights)/i;
var REDIRECTS_TO_DOWNLOAD = /\/(?:logs|zip)$/;
var ENTERPRISE_REST = /\/v3\/?$/;
var failure = object({
  response: object({ headers: record(string(), union([string(), number()]).optional()) })
});
var Api = class {
  constructor(octokit, repository, spend) {
    this.octokit = octokit;
    this.repository = repository;
    this.spend = spend;
  }
  octokit;
  repository;
  spend;
  /** What the latest answer said of the hourly rate limit. Null until one has. */
  quota = null;
  /** The raw response. A `request` among the parameters replaces the time limit, as a download needs. */
  async send({ route, parameters, permission }) {
    this.spend?.(REDIRECTS_TO_DOWNLOAD.test(route) ? 2 : 1);
    try {
      const request = { signal: AbortSignal.timeout(TIMEOUT_MS) };
      const repository = route.includes("{owner}") ? this.repository : {};
      const response = await this.octokit.request(route, { ...repository, request, ...parameters });
      const { "x-ratelimit-remaining": remaining, "x-ratelimit-limit": limit = 0 } = response.headers;
      if (remaining !== void 0) this.quota = { remaining: Number(remaining), limit: Number(limit) };
      return response;
    } catch (error) {
      if (statusOf(error) !== 403 || !REFUSED_FOR_PERMISSION.test(messageOf(error))) throw error;
      throw new MissingPermissionError(permission, responseOf(error));
    }
  }
  async read(asked, schema) {
    return checked(asked, await this.send(asked), schema);
  }
  /** A GraphQL query, which gets `$owner` and `$repo` too. Its failures come with status 200, as data that is missing. */
  async query(query, variables, schema) {
    const baseUrl = this.octokit.request.endpoint.DEFAULTS.baseUrl.replace(ENTERPRISE_REST, "");
    const parameters = { baseUrl, query, variables: { ...this.repository, ...variables } };
    const asked = { route: "POST /graphql", parameters, permission: "pull-requests: read" };
    return (await this.read(asked, object({ data: schema }))).data;
  }
  /** Page after page, for as long as the caller goes on. `schema` turns one page into its items. */
  async *items(asked, schema) {
    for await (const page of this.pages(asked, schema)) yield* page;
  }
  /** No further page is fetched once there are `enough` items. */
  async all(asked, schema, enough = Infinity) {
    const items = [];
    for await (const page of this.pages(asked, schema)) if (items.push(...page) >= enough) break;
    return items;
  }
  async *pages(asked, schema) {
    let query = {};
    while (query) {
      const response = await this.send({ ...asked, parameters: { per_page: 100, ...asked.parameters, ...query } });
      yield checked(asked, response, schema);
      query = nextPageQuery(response);
    }
  }
};
function responseOf(error) {
  return failure.safeParse(error).data?.response ?? { headers: {} };
}
async function nullOn(statuses, answer) {
  try {
    return await answer;
  } catch (error) {
    if (statuses.includes(statusOf(error) ?? 0)) return null;
    throw error;
  }
}
async function nullIfWithheld(answer) {
  try {
    return await nullOn([401, 404, 501], answer);
  } catch (error) {
    if (error instanceof MissingPermissionError) return null;
    throw error;
  }
}
function checked({ route }, response, schema) {
  const result = schema.safeParse(response.data);
  if (result.success) return result.data;
  throw new Error(`GitHub's answer to ${route} was cut short or malformed.`, { cause: result.error });
}
function nextPageQuery({ headers, url }) {
  const next = NEXT_PAGE.exec(headers.link ?? "")?.[1];
  return next ? Object.fromEntries(new URL(next, url).searchParams) : null;
}

// src/github/source.ts
var FULL_NAME = /^([\w-]+)\/(?!\.+$)([\w.-]+)$/;
var MAX_TAGS = 2e3;
var NO_SUCH_COMMIT = [404, 422];
var commitId = string().regex(COMMIT_ID);
var about = object({
  id: number(),
  full_name: string(),
  private: boolean(),
  html_url: string(),
  default_branch: string()
});
var tag = object({ name: string(), commit: object({ sha: commitId }) });
var tagPage = array(tag.transform(({ name, commit }) => ({ name, commit: commit.sha })));
var refList = array(object({ ref: string() }));
var comparison = object({ status: string() });
var fileContent = object({ encoding: literal("base64"), content: string() });
var download = custom((body) => Symbol.asyncIterator in Object(body));
function githubTracer(octokit, options) {
  const { store, orDefaultBranch = false } = options;
  let admitted;
  const open = async (signal) => {
    admitted ??= await admitSource(octokit, options, signal);
    return store.answers.around(openRepository(admitted, store, signal));
  };
  const tracing = attempting(store, async (diagnosis, signal) => {
    if (!orDefaultBranch && !namesBuild(diagnosis)) return diagnosis;
    return traceInRepository(diagnosis, { repository: await open(signal), store, signal, orDefaultBranch });
  });
  return {
    ...tracing,
    async findSchemas(build) {
      return schemasInRepository(build, await open(AbortSignal.timeout(store.limits.traceMilliseconds)), store);
    }
  };
}
async function admitSource(octokit, { repository, triaged }, signal) {
  const [, owner, repo] = FULL_NAME.exec(repository) ?? [];
  if (!owner || !repo) throw new Error(`"${repository}" is not of the form owner/name`);
  const api = new Api(octokit, { owner, repo });
  const found = await nullOn([404], api.read(call("GET", "", "contents: read", { request: { signal } }), about));
  if (!found || found.private && found.full_name.toLowerCase() !== triaged?.toLowerCase()) {
    throw new Error(`${repository} is neither a public repository nor the one being triaged`);
  }
  return { ...found, api, triaged };
}
function openRepository(found, store, signal) {
  const { api } = found;
  const get = (path, parameters = {}) => call("GET", path, "contents: read", { request: { signal }, ...parameters });
  const resolveCommit = (ref) => api.read(get("/commits/{ref}", { ref, mediaType: { format: "sha" } }), commitId);
  return {
    identity: `${found.html_url} ${found.id}`,
    webUrl: found.html_url,
    findCommit: (abbreviated) => nullOn(NO_SUCH_COMMIT, resolveCommit(abbreviated)),
    tags: () => api.all(get("/tags"), tagPage, MAX_TAGS),
    async defaultBranch() {
      return { name: found.default_branch, commit: await resolveCommit(`heads/${found.default_branch}`) };
    },
    async releaseBranches() {
      const refs = await api.read(get("/git/matching-refs/heads/release"), refList);
      return refs.map(({ ref }) => ref.slice("refs/heads/".length));
    },
    // With the branch as the base, a commit that it contains has no diff, so the answer is small.
    async contains(branch, commit) {
      const compared = get("/compare/{basehead}", { basehead: `${branch}...${commit}`, per_page: 1 });
      const answer = await nullOn(NO_SUCH_COMMIT, api.read(compared, comparison));
      return answer?.status === "behind" || answer?.status === "identical";
    },
    async file(commit, path) {
      const found2 = await nullOn([404], api.read(get(`/contents/${path}`, { ref: commit }), fileContent));
      return found2 && Buffer.from(found2.content, "base64").toString();
    },
    // fetch follows the redirect, and drops the token when it leads to another origin.
    async *files(commit) {
      store.downloads.spend(found.triaged ?? "");
      const tarball = get("/tarball/{ref}", { ref: commit, request: { signal, parseSuccessResponseBody: false } });
      yield* filesOfTarball(await api.read(tarball, download), store.limits);
    }
  };
}

// src/source/store.ts
import { dirname as dirname2, join as join3 } from "node:path";

// src/cache.ts
var Cache = class {
  // Values are boxed, because the library cannot hold null.
  #boxes;
  constructor({ capacity, lifetimeMs }) {
    this.#boxes = new h({
      max: capacity,
      ttl: lifetimeMs,
      ttlResolution: 0,
      perf: { now: () => Date.now() },
      // A load that is evicted before it ends still answers those who wait for it.
      ignoreFetchAbort: true,
      fetchMethod: async (_key, _stale, { context: load }) => ({ value: await load() })
    });
  }
  /** Callers who ask at the same time share one load. A load that fails is not kept. */
  async get(key, load) {
    return (await this.#boxes.forceFetch(key, { context: load })).value;
  }
  forget(key) {
    this.#boxes.delete(key);
  }
};

// src/source/index/build.ts
var MODULE_DIRECTIVE = /^module[ \t]+"?([\w./~-]+)/m;
var SITE_OVERHEAD_BYTES = 64;
async function buildIndex(files, limits, signal) {
  const countSource = byteMeter("the Go source", limits.sourceBytes);
  const countIndex = byteMeter("the index", limits.indexBytes);
  const index = { module: null, paths: [], sites: [], complete: true };
  for await (const { path, text, absent } of files) {
    signal.throwIfAborted();
    if (absent) index.complete = false;
    countSource(text?.length ?? 0);
    if (path === MODULE_FILE) {
      index.module = MODULE_DIRECTIVE.exec(text ?? "")?.[1] ?? null;
      continue;
    }
    countIndex(path.length);
    index.paths.push(path);
    for (const site of findSites(path, text ?? "")) {
      countIndex(site.format.length + site.function.length + SITE_OVERHEAD_BYTES);
      index.sites.push({ ...site, format: detach(site.format), function: detach(site.function) });
    }
  }
  return index;
}
function detach(slice) {
  return Buffer.from(slice).toString();
}

// src/source/index/disk.ts
import { createHash as createHash2, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile as readFile2, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, isAbsolute, join as join2 } from "node:path";

// src/source/index/encoding.ts
import { createHash } from "node:crypto";
var INDEX_VERSION = 1;
var rowSchema = tuple([number(), number(), number(), string(), string(), boolean()]);
var bodySchema = tuple([string().nullable(), array(string()), array(rowSchema)]);
function encodeIndex({ module, paths, sites }) {
  const positions = new Map(paths.map((path, position) => [path, position]));
  const rows = sites.map((site) => [
    positions.get(site.path) ?? -1,
    site.line,
    site.lastLine,
    site.function,
    site.format,
    site.logs
  ]);
  const body = Buffer.from(JSON.stringify([module, paths, rows]));
  return Buffer.concat([Buffer.from(checksumHeader(body)), body]);
}
function decodeIndex(bytes) {
  const body = bytes.subarray(bytes.indexOf("\n") + 1);
  if (bytes.toString("utf8", 0, bytes.length - body.length) !== checksumHeader(body)) return null;
  const [module, paths, rows] = bodySchema.parse(JSON.parse(body.toString()));
  const sites = rows.map(([path, line, lastLine, name, format, logs]) => ({
    path: paths[path] ?? "",
    line,
    lastLine,
    function: name,
    format,
    logs
  }));
  return { module, paths, sites, complete: true };
}
function checksumHeader(body) {
  return `kops-triage-source-index ${INDEX_VERSION} ${createHash("sha256").update(body).digest("hex")}
`;
}

// src/source/index/disk.ts
var OWN_FILE = /^v\d+-[\da-f]{16}-[\da-f]{40,64}\.(?:index|schemas)(?:\.[\da-f-]{36})?$/;
function defaultCacheDirectory() {
  const base = process.env.XDG_CACHE_HOME ?? "";
  return join2(isAbsolute(base) ? base : join2(homedir(), ".cache"), "kops-triage", "source");
}
function indexFileName(repository, commit) {
  return `v${INDEX_VERSION}-${commitKey(repository, commit)}.index`;
}
function schemasFileName(repository, commit) {
  return `v1-${commitKey(repository, commit)}.schemas`;
}
function commitKey(repository, commit) {
  return `${createHash2("sha256").update(repository).digest("hex").slice(0, 16)}-${commit}`;
}
async function readCached(path, decode) {
  try {
    const value = decode(await readFile2(path));
    await utimes(path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()).catch(() => void 0);
    return value;
  } catch {
    return null;
  }
}
async function writeCached(path, content) {
  await mkdir(dirname(path), { recursive: true, mode: 448 });
  const temporary = `${path}.${randomUUID()}`;
  try {
    await writeFile(temporary, content, { mode: 384 });
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}
async function trimCache(directory, maxBytes) {
  const files = [];
  for (const name of await readdir(directory)) {
    const path = join2(directory, name);
    const stats = OWN_FILE.test(name) ? await stat(path).catch(() => null) : null;
    if (stats) files.push({ path, size: stats.size, usedAt: stats.mtimeMs });
  }
  let total = 0;
  for (const { path, size } of files.sort((a, b) => b.usedAt - a.usedAt)) {
    total += size;
    if (total > maxBytes) await rm(path, { force: true });
  }
}

// src/source/repository/remember.ts
var REMEMBERED_MILLISECONDS = 15 * 6e4;
var MAX_ANSWERS = 500;
var RecentAnswers = class {
  #answers = new Cache({ capacity: MAX_ANSWERS, lifetimeMs: REMEMBERED_MILLISECONDS });
  /** Takes a repository that is open already, so that nothing is learnt here of one that may not be read. */
  around(repository) {
    const recall = async (question, ask) => await this.#answers.get(`${repository.identity} ${question}`, ask);
    return {
      ...repository,
      tags: () => recall("tags", () => repository.tags()),
      defaultBranch: () => recall("default branch", () => repository.defaultBranch()),
      releaseBranches: () => recall("release branches", () => repository.releaseBranches()),
      findCommit: (abbreviated) => recall(`commit ${abbreviated}`, () => repository.findCommit(abbreviated)),
      contains: (branch, commit) => recall(`contains ${commit} ${branch}`, () => repository.contains(branch, commit))
    };
  }
};

// src/source/store.ts
var MAX_INDEXES = 8;
var MAX_SCHEMAS = 16;
var SourceStore = class {
  limits;
  answers = new RecentAnswers();
  downloads;
  onFailure;
  #directory;
  /** Those being built, and those that the disk refused, so that a read-only container does not download them again. */
  #indexes = new Cache({ capacity: MAX_INDEXES });
  #schemas = new Cache({ capacity: MAX_SCHEMAS });
  constructor({ cacheDirectory, limits, onFailure = () => void 0 } = {}) {
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    this.downloads = new DownloadBudget(this.limits);
    this.onFailure = onFailure;
    this.#directory = cacheDirectory;
  }
  /** The index of a commit, built once however many traces ask for it at the same time. */
  async loadIndex(repository, commit, signal) {
    const path = this.#locate(indexFileName(repository.identity, commit));
    const { index, isUnsaved } = await this.#indexes.get(path, async () => {
      const cached = await readCached(path, decodeIndex);
      if (cached) return { index: cached };
      const index2 = await buildIndex(repository.files(commit), this.limits, signal);
      if (!index2.complete) this.onFailure("the clone lacks some Go files, so their messages cannot be traced");
      return { index: index2, isUnsaved: index2.complete && !await this.#save(path, encodeIndex(index2), "the source index") };
    });
    if (!isUnsaved) this.#indexes.forget(path);
    return index;
  }
  /** The schemas in a commit's CRDs; null where it has none. */
  schemasAt(repository, commit) {
    const path = this.#locate(schemasFileName(repository.identity, commit));
    return this.#schemas.get(path, async () => {
      const cached = await readCached(path, (bytes) => storedSchemas.parse(JSON.parse(bytes.toString())));
      if (cached) return cached;
      const schemas = await readSchemas((file) => repository.file(commit, file));
      if (schemas) await this.#save(path, JSON.stringify(schemas), "the schema of manifests");
      return schemas;
    });
  }
  #locate(name) {
    return join3(this.#directory ?? defaultCacheDirectory(), name);
  }
  async #save(path, content, what) {
    try {
      await writeCached(path, content);
      await trimCache(dirname2(path), this.limits.cacheBytes);
      return true;
    } catch (error) {
      this.onFailure(`${what} was not cached: ${messageOf(error)}`);
      return false;
    }
  }
};

export {
  bisect,
  schemasInRepository,
  schemasInDirectory,
  isForeignFolder,
  isListed,
  isRead,
  withSourceSites,
  namesBuild,
  traceInRepository,
  attempting,
  MissingPermissionError,
  statusOf,
  call,
  Api,
  responseOf,
  nullOn,
  nullIfWithheld,
  MAX_TAGS,
  githubTracer,
  buildIndex,
  Cache,
  SourceStore
};
