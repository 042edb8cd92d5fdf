import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  __commonJS,
  __toESM,
  areaOfPath,
  cloudOfPath,
  isFailure,
  klogPrefixOf,
  messageOf,
  parseFormat
} from "./chunk-4KZOTLKT.js";

// node_modules/semver/internal/debug.js
var require_debug = __commonJS({
  "node_modules/semver/internal/debug.js"(exports, module) {
    "use strict";
    var debug = typeof process === "object" && process.env && process.env.NODE_DEBUG && /\bsemver\b/i.test(process.env.NODE_DEBUG) ? (...args) => console.error("SEMVER", ...args) : () => {
    };
    module.exports = debug;
  }
});

// node_modules/semver/internal/constants.js
var require_constants = __commonJS({
  "node_modules/semver/internal/constants.js"(exports, module) {
    "use strict";
    var SEMVER_SPEC_VERSION = "2.0.0";
    var MAX_LENGTH = 256;
    var MAX_SAFE_INTEGER = Number.MAX_SAFE_INTEGER || /* istanbul ignore next */
    9007199254740991;
    var MAX_SAFE_COMPONENT_LENGTH = 16;
    var MAX_SAFE_BUILD_LENGTH = MAX_LENGTH - 6;
    var WHITESPACE_CHARACTERS = [
      "	",
      "\n",
      "\v",
      "\f",
      "\r",
      " ",
      "\xA0",
      "\u1680",
      "\u2000",
      "\u2001",
      "\u2002",
      "\u2003",
      "\u2004",
      "\u2005",
      "\u2006",
      "\u2007",
      "\u2008",
      "\u2009",
      "\u200A",
      "\u2028",
      "\u2029",
      "\u202F",
      "\u205F",
      "\u3000",
      "\uFEFF"
    ];
    var RELEASE_TYPES = [
      "major",
      "premajor",
      "minor",
      "preminor",
      "patch",
      "prepatch",
      "prerelease"
    ];
    module.exports = {
      MAX_LENGTH,
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_SAFE_INTEGER,
      WHITESPACE_CHARACTERS,
      RELEASE_TYPES,
      SEMVER_SPEC_VERSION,
      FLAG_INCLUDE_PRERELEASE: 1,
      FLAG_LOOSE: 2
    };
  }
});

// node_modules/semver/internal/re.js
var require_re = __commonJS({
  "node_modules/semver/internal/re.js"(exports, module) {
    "use strict";
    var {
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_LENGTH
    } = require_constants();
    var debug = require_debug();
    exports = module.exports = {};
    var re = exports.re = [];
    var safeRe = exports.safeRe = [];
    var src = exports.src = [];
    var safeSrc = exports.safeSrc = [];
    var t = exports.t = {};
    var R = 0;
    var LETTERDASHNUMBER = "[a-zA-Z0-9-]";
    var safeRegexReplacements = [
      ["\\s", 1],
      ["\\d", MAX_LENGTH],
      [LETTERDASHNUMBER, MAX_SAFE_BUILD_LENGTH]
    ];
    var makeSafeRegex = (value) => {
      for (const [token, max] of safeRegexReplacements) {
        value = value.split(`${token}*`).join(`${token}{0,${max}}`).split(`${token}+`).join(`${token}{1,${max}}`);
      }
      return value;
    };
    var createToken = (name, value, isGlobal) => {
      const safe = makeSafeRegex(value);
      const index = R++;
      debug(name, index, value);
      t[name] = index;
      src[index] = value;
      safeSrc[index] = safe;
      re[index] = new RegExp(value, isGlobal ? "g" : void 0);
      safeRe[index] = new RegExp(safe, isGlobal ? "g" : void 0);
    };
    createToken("NUMERICIDENTIFIER", "0|[1-9]\\d*");
    createToken("NUMERICIDENTIFIERLOOSE", "\\d+");
    createToken("NONNUMERICIDENTIFIER", `\\d*[a-zA-Z-]${LETTERDASHNUMBER}*`);
    createToken("MAINVERSION", `(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})`);
    createToken("MAINVERSIONLOOSE", `(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASEIDENTIFIER", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIER]})`);
    createToken("PRERELEASEIDENTIFIERLOOSE", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASE", `(?:-(${src[t.PRERELEASEIDENTIFIER]}(?:\\.${src[t.PRERELEASEIDENTIFIER]})*))`);
    createToken("PRERELEASELOOSE", `(?:-?(${src[t.PRERELEASEIDENTIFIERLOOSE]}(?:\\.${src[t.PRERELEASEIDENTIFIERLOOSE]})*))`);
    createToken("BUILDIDENTIFIER", `${LETTERDASHNUMBER}+`);
    createToken("BUILD", `(?:\\+(${src[t.BUILDIDENTIFIER]}(?:\\.${src[t.BUILDIDENTIFIER]})*))`);
    createToken("FULLPLAIN", `v?${src[t.MAINVERSION]}${src[t.PRERELEASE]}?${src[t.BUILD]}?`);
    createToken("FULL", `^${src[t.FULLPLAIN]}$`);
    createToken("LOOSEPLAIN", `[v=\\s]*${src[t.MAINVERSIONLOOSE]}${src[t.PRERELEASELOOSE]}?${src[t.BUILD]}?`);
    createToken("LOOSE", `^${src[t.LOOSEPLAIN]}$`);
    createToken("GTLT", "((?:<|>)?=?)");
    createToken("XRANGEIDENTIFIERLOOSE", `${src[t.NUMERICIDENTIFIERLOOSE]}|x|X|\\*`);
    createToken("XRANGEIDENTIFIER", `${src[t.NUMERICIDENTIFIER]}|x|X|\\*`);
    createToken("XRANGEPLAIN", `[v=\\s]*(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:${src[t.PRERELEASE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGEPLAINLOOSE", `[v=\\s]*(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:${src[t.PRERELEASELOOSE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAIN]}$`);
    createToken("XRANGELOOSE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COERCEPLAIN", `${"(^|[^\\d])(\\d{1,"}${MAX_SAFE_COMPONENT_LENGTH}})(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?`);
    createToken("COERCE", `${src[t.COERCEPLAIN]}(?:$|[^\\d])`);
    createToken("COERCEFULL", src[t.COERCEPLAIN] + `(?:${src[t.PRERELEASE]})?(?:${src[t.BUILD]})?(?:$|[^\\d])`);
    createToken("COERCERTL", src[t.COERCE], true);
    createToken("COERCERTLFULL", src[t.COERCEFULL], true);
    createToken("LONETILDE", "(?:~>?)");
    createToken("TILDETRIM", `(\\s*)${src[t.LONETILDE]}\\s+`, true);
    exports.tildeTrimReplace = "$1~";
    createToken("TILDE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAIN]}$`);
    createToken("TILDELOOSE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("LONECARET", "(?:\\^)");
    createToken("CARETTRIM", `(\\s*)${src[t.LONECARET]}\\s+`, true);
    exports.caretTrimReplace = "$1^";
    createToken("CARET", `^${src[t.LONECARET]}${src[t.XRANGEPLAIN]}$`);
    createToken("CARETLOOSE", `^${src[t.LONECARET]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COMPARATORLOOSE", `^${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]})$|^$`);
    createToken("COMPARATOR", `^${src[t.GTLT]}\\s*(${src[t.FULLPLAIN]})$|^$`);
    createToken("COMPARATORTRIM", `(\\s*)${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]}|${src[t.XRANGEPLAIN]})`, true);
    exports.comparatorTrimReplace = "$1$2$3";
    createToken("HYPHENRANGE", `^\\s*(${src[t.XRANGEPLAIN]})\\s+-\\s+(${src[t.XRANGEPLAIN]})\\s*$`);
    createToken("HYPHENRANGELOOSE", `^\\s*(${src[t.XRANGEPLAINLOOSE]})\\s+-\\s+(${src[t.XRANGEPLAINLOOSE]})\\s*$`);
    createToken("STAR", "(<|>)?=?\\s*\\*");
    createToken("GTE0", "^\\s*>=\\s*0\\.0\\.0\\s*$");
    createToken("GTE0PRE", "^\\s*>=\\s*0\\.0\\.0-0\\s*$");
  }
});

// node_modules/semver/internal/parse-options.js
var require_parse_options = __commonJS({
  "node_modules/semver/internal/parse-options.js"(exports, module) {
    "use strict";
    var looseOption = Object.freeze({ loose: true });
    var emptyOpts = Object.freeze({});
    var parseOptions = (options) => {
      if (!options) {
        return emptyOpts;
      }
      if (typeof options !== "object") {
        return looseOption;
      }
      return options;
    };
    module.exports = parseOptions;
  }
});

// node_modules/semver/internal/identifiers.js
var require_identifiers = __commonJS({
  "node_modules/semver/internal/identifiers.js"(exports, module) {
    "use strict";
    var numeric = /^[0-9]+$/;
    var compareIdentifiers = (a, b) => {
      if (typeof a === "number" && typeof b === "number") {
        return a === b ? 0 : a < b ? -1 : 1;
      }
      const anum = numeric.test(a);
      const bnum = numeric.test(b);
      if (anum && bnum) {
        a = +a;
        b = +b;
      }
      return a === b ? 0 : anum && !bnum ? -1 : bnum && !anum ? 1 : a < b ? -1 : 1;
    };
    var rcompareIdentifiers = (a, b) => compareIdentifiers(b, a);
    module.exports = {
      compareIdentifiers,
      rcompareIdentifiers
    };
  }
});

// node_modules/semver/classes/semver.js
var require_semver = __commonJS({
  "node_modules/semver/classes/semver.js"(exports, module) {
    "use strict";
    var debug = require_debug();
    var { MAX_LENGTH, MAX_SAFE_INTEGER } = require_constants();
    var { safeRe: re, t } = require_re();
    var parseOptions = require_parse_options();
    var { compareIdentifiers } = require_identifiers();
    var isPrereleaseIdentifier = (prerelease, identifier) => {
      const identifiers = identifier.split(".");
      if (identifiers.length > prerelease.length) {
        return false;
      }
      for (let i = 0; i < identifiers.length; i++) {
        if (compareIdentifiers(prerelease[i], identifiers[i]) !== 0) {
          return false;
        }
      }
      return true;
    };
    var SemVer = class _SemVer {
      constructor(version, options) {
        options = parseOptions(options);
        if (version instanceof _SemVer) {
          if (version.loose === !!options.loose && version.includePrerelease === !!options.includePrerelease) {
            return version;
          } else {
            version = version.version;
          }
        } else if (typeof version !== "string") {
          throw new TypeError(`Invalid version. Must be a string. Got type "${typeof version}".`);
        }
        if (version.length > MAX_LENGTH) {
          throw new TypeError(
            `version is longer than ${MAX_LENGTH} characters`
          );
        }
        debug("SemVer", version, options);
        this.options = options;
        this.loose = !!options.loose;
        this.includePrerelease = !!options.includePrerelease;
        const m = version.trim().match(options.loose ? re[t.LOOSE] : re[t.FULL]);
        if (!m) {
          throw new TypeError(`Invalid Version: ${version}`);
        }
        this.raw = version;
        this.major = +m[1];
        this.minor = +m[2];
        this.patch = +m[3];
        if (this.major > MAX_SAFE_INTEGER || this.major < 0) {
          throw new TypeError("Invalid major version");
        }
        if (this.minor > MAX_SAFE_INTEGER || this.minor < 0) {
          throw new TypeError("Invalid minor version");
        }
        if (this.patch > MAX_SAFE_INTEGER || this.patch < 0) {
          throw new TypeError("Invalid patch version");
        }
        if (!m[4]) {
          this.prerelease = [];
        } else {
          this.prerelease = m[4].split(".").map((id) => {
            if (/^[0-9]+$/.test(id)) {
              const num = +id;
              if (num >= 0 && num < MAX_SAFE_INTEGER) {
                return num;
              }
            }
            return id;
          });
        }
        this.build = m[5] ? m[5].split(".") : [];
        this.format();
      }
      format() {
        this.version = `${this.major}.${this.minor}.${this.patch}`;
        if (this.prerelease.length) {
          this.version += `-${this.prerelease.join(".")}`;
        }
        return this.version;
      }
      toString() {
        return this.version;
      }
      compare(other) {
        debug("SemVer.compare", this.version, this.options, other);
        if (!(other instanceof _SemVer)) {
          if (typeof other === "string" && other === this.version) {
            return 0;
          }
          other = new _SemVer(other, this.options);
        }
        if (other.version === this.version) {
          return 0;
        }
        return this.compareMain(other) || this.comparePre(other);
      }
      compareMain(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.major < other.major) {
          return -1;
        }
        if (this.major > other.major) {
          return 1;
        }
        if (this.minor < other.minor) {
          return -1;
        }
        if (this.minor > other.minor) {
          return 1;
        }
        if (this.patch < other.patch) {
          return -1;
        }
        if (this.patch > other.patch) {
          return 1;
        }
        return 0;
      }
      comparePre(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.prerelease.length && !other.prerelease.length) {
          return -1;
        } else if (!this.prerelease.length && other.prerelease.length) {
          return 1;
        } else if (!this.prerelease.length && !other.prerelease.length) {
          return 0;
        }
        let i = 0;
        do {
          const a = this.prerelease[i];
          const b = other.prerelease[i];
          debug("prerelease compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      compareBuild(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        let i = 0;
        do {
          const a = this.build[i];
          const b = other.build[i];
          debug("build compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      // preminor will bump the version up to the next minor release, and immediately
      // down to pre-release. premajor and prepatch work the same way.
      inc(release, identifier, identifierBase) {
        if (release.startsWith("pre")) {
          if (!identifier && identifierBase === false) {
            throw new Error("invalid increment argument: identifier is empty");
          }
          if (identifier) {
            const match = `-${identifier}`.match(this.options.loose ? re[t.PRERELEASELOOSE] : re[t.PRERELEASE]);
            if (!match || match[1] !== identifier) {
              throw new Error(`invalid identifier: ${identifier}`);
            }
          }
        }
        switch (release) {
          case "premajor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor = 0;
            this.major++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "preminor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "prepatch":
            this.prerelease.length = 0;
            this.inc("patch", identifier, identifierBase);
            this.inc("pre", identifier, identifierBase);
            break;
          // If the input is a non-prerelease version, this acts the same as
          // prepatch.
          case "prerelease":
            if (this.prerelease.length === 0) {
              this.inc("patch", identifier, identifierBase);
            }
            this.inc("pre", identifier, identifierBase);
            break;
          case "release":
            if (this.prerelease.length === 0) {
              throw new Error(`version ${this.raw} is not a prerelease`);
            }
            this.prerelease.length = 0;
            break;
          case "major":
            if (this.minor !== 0 || this.patch !== 0 || this.prerelease.length === 0) {
              this.major++;
            }
            this.minor = 0;
            this.patch = 0;
            this.prerelease = [];
            break;
          case "minor":
            if (this.patch !== 0 || this.prerelease.length === 0) {
              this.minor++;
            }
            this.patch = 0;
            this.prerelease = [];
            break;
          case "patch":
            if (this.prerelease.length === 0) {
              this.patch++;
            }
            this.prerelease = [];
            break;
          // This probably shouldn't be used publicly.
          // 1.0.0 'pre' would become 1.0.0-0 which is the wrong direction.
          case "pre": {
            const base = Number(identifierBase) ? 1 : 0;
            if (this.prerelease.length === 0) {
              this.prerelease = [base];
            } else {
              let i = this.prerelease.length;
              while (--i >= 0) {
                if (typeof this.prerelease[i] === "number") {
                  this.prerelease[i]++;
                  i = -2;
                }
              }
              if (i === -1) {
                if (identifier === this.prerelease.join(".") && identifierBase === false) {
                  throw new Error("invalid increment argument: identifier already exists");
                }
                this.prerelease.push(base);
              }
            }
            if (identifier) {
              let prerelease = [identifier, base];
              if (identifierBase === false) {
                prerelease = [identifier];
              }
              if (isPrereleaseIdentifier(this.prerelease, identifier)) {
                const prereleaseBase = this.prerelease[identifier.split(".").length];
                if (isNaN(prereleaseBase)) {
                  this.prerelease = prerelease;
                }
              } else {
                this.prerelease = prerelease;
              }
            }
            break;
          }
          default:
            throw new Error(`invalid increment argument: ${release}`);
        }
        this.raw = this.format();
        if (this.build.length) {
          this.raw += `+${this.build.join(".")}`;
        }
        return this;
      }
    };
    module.exports = SemVer;
  }
});

// node_modules/semver/functions/parse.js
var require_parse = __commonJS({
  "node_modules/semver/functions/parse.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse2 = (version, options, throwErrors = false) => {
      if (version instanceof SemVer) {
        return version;
      }
      try {
        return new SemVer(version, options);
      } catch (er) {
        if (!throwErrors) {
          return null;
        }
        throw er;
      }
    };
    module.exports = parse2;
  }
});

// node_modules/semver/functions/coerce.js
var require_coerce = __commonJS({
  "node_modules/semver/functions/coerce.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse2 = require_parse();
    var { safeRe: re, t } = require_re();
    var coerce2 = (version, options) => {
      if (version instanceof SemVer) {
        return version;
      }
      if (typeof version === "number") {
        version = String(version);
      }
      if (typeof version !== "string") {
        return null;
      }
      options = options || {};
      let match = null;
      if (!options.rtl) {
        match = version.match(options.includePrerelease ? re[t.COERCEFULL] : re[t.COERCE]);
      } else {
        const coerceRtlRegex = options.includePrerelease ? re[t.COERCERTLFULL] : re[t.COERCERTL];
        let next;
        while ((next = coerceRtlRegex.exec(version)) && (!match || match.index + match[0].length !== version.length)) {
          if (!match || next.index + next[0].length !== match.index + match[0].length) {
            match = next;
          }
          coerceRtlRegex.lastIndex = next.index + next[1].length + next[2].length;
        }
        coerceRtlRegex.lastIndex = -1;
      }
      if (match === null) {
        return null;
      }
      const major = match[2];
      const minor = match[3] || "0";
      const patch = match[4] || "0";
      const prerelease = options.includePrerelease && match[5] ? `-${match[5]}` : "";
      const build = options.includePrerelease && match[6] ? `+${match[6]}` : "";
      return parse2(`${major}.${minor}.${patch}${prerelease}${build}`, options);
    };
    module.exports = coerce2;
  }
});

// src/source/store.ts
import { join as join2 } from "node:path";

// src/source/download-budget.ts
var HOUR_MILLISECONDS = 36e5;
var DownloadBudget = class {
  #limits;
  #recent = [];
  constructor(limits) {
    this.#limits = limits;
  }
  /** Counts one download for the repository being triaged, or throws if none is left. */
  spend(repository, now = Date.now()) {
    const { downloadsPerHour, downloadsPerHourPerRepository } = this.#limits;
    this.#recent = this.#recent.filter(({ at }) => now - at < HOUR_MILLISECONDS);
    if (this.#recent.length >= downloadsPerHour) {
      throw new Error(`the limit of ${downloadsPerHour} source downloads an hour is reached`);
    }
    if (this.#recent.filter((download) => download.repository === repository).length >= downloadsPerHourPerRepository) {
      throw new Error(
        `the limit of ${downloadsPerHourPerRepository} source downloads an hour for one repository is reached`
      );
    }
    this.#recent.push({ repository, at: now });
  }
};

// src/source/go/expressions.ts
var UNKNOWN = "%v";
var MAX_EXPRESSION_TOKENS = 200;
var MAX_NESTING = 4;
var MAX_FORMAT_LENGTH = 4096;
var ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|([0-7]{3})|(.))/g;
var CONTROL_CHARACTERS = { n: "\n", r: "\r", t: "	" };
function constantsOf(tokens) {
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
function argumentsOf({ tokens }, open) {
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
function concatenate(file, range, literal, depth) {
  if (depth > MAX_NESTING) return UNKNOWN;
  let format = "";
  for (const operand of split(file.tokens, range, "+")) {
    const text = textOf(file, operand);
    const inner = text === void 0 ? formatArgumentOfSprintf(file, operand) : void 0;
    if (inner) format += concatenate(file, inner, String, depth + 1);
    else format += text === void 0 ? UNKNOWN : literal(text.slice(0, MAX_FORMAT_LENGTH));
    if (format.length >= MAX_FORMAT_LENGTH) return format + UNKNOWN;
  }
  return format;
}
function textOf({ tokens, constants }, { start, end }) {
  const token = tokens[start];
  if (!token || end !== start + 1) return void 0;
  return token.kind === "string" ? unquote(token.text) : constants.get(token.text);
}
function formatArgumentOfSprintf(file, { start }) {
  const isSprintf = file.tokens[start]?.text === "fmt" && file.tokens[start + 2]?.text === "Sprintf";
  return isSprintf ? argumentsOf(file, start + 3)[0] : void 0;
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
function unquote(literal) {
  const body = literal.slice(1, -1);
  if (literal.startsWith("`") || !body.includes("\\")) return body;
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
  const receiver = receiverOf(file, open - 1);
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
    const detail = argumentsOf(file, open).at(-1);
    return detail ? formatOfValue(file, detail) : null;
  }
  const printer = receiver === "fmt" ? PRINTER.exec(name) : null;
  if (printer) return printed(file, open, printer[1]);
  const wrapper = receiver.endsWith("errors") ? WRAPPER.exec(name) : null;
  if (wrapper) return `${firstText(file, open, wrapper[1])}: %w`;
  const constructor = ERROR_CONSTRUCTOR.exec(name);
  return constructor ? firstText(file, open, constructor[1]) : null;
}
function receiverOf({ tokens }, name) {
  if (tokens[name - 1]?.text !== ".") return "";
  const before = tokens[name - 2]?.text ?? "";
  return before === ")" && tokens[name - 5]?.text === "V" ? "V" : before;
}
function textArguments(file, open) {
  const all = argumentsOf(file, open);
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
  if (first === "`") return endOf(source, "`", start + 1);
  if (first === "/" && source[start + 1] === "/") return endOf(source, "\n", start + 2);
  if (first === "/" && source[start + 1] === "*") return endOf(source, "*/", start + 2);
  return start + 1;
}
function endOf(source, terminator, from) {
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
function* sitesOf(path, source) {
  const tokens = tokenize(source);
  const file = { tokens, constants: constantsOf(tokens) };
  let enclosing = "";
  let endOfDeclaration = -1;
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    if (at > endOfDeclaration) {
      endOfDeclaration = token.last;
      if (startsLine(tokens, at)) enclosing = token.text === "func" ? functionNameAt(tokens, at) : "";
    }
    const message = token.kind === "word" ? messageAt(file, at, enclosing) : null;
    if (!message) continue;
    for (const format of linesOf(message)) {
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
    const call = printingCallAt(file, at + 1);
    return call && { ...call, lastLine: tokens[next.last]?.line ?? next.line };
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
function linesOf({ format, logs }) {
  const lines = format.split("\n").map((line) => line.replace(/\s+/g, " ").trim()).filter((line) => parseFormat(line).literals.some((literal) => WORD.test(literal)));
  return lines.length === 0 && logs ? [UNKNOWN] : lines;
}

// src/source/limits.ts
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
    for (const site of sitesOf(path, text ?? "")) {
      countIndex(site.format.length + site.function.length + SITE_OVERHEAD_BYTES);
      index.sites.push({ ...site, format: copyOf(site.format), function: copyOf(site.function) });
    }
  }
  return index;
}
function copyOf(slice) {
  return Buffer.from(slice).toString();
}

// src/source/index/disk.ts
import { createHash as createHash2, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

// src/source/index/encoding.ts
import { createHash } from "node:crypto";
var INDEX_VERSION = 1;
var ROW_TYPES = ["number", "number", "number", "string", "string", "boolean"];
function encodeIndex({ module, paths, sites }) {
  const positions = new Map(paths.map((path, position) => [path, position]));
  const rows = sites.map((site) => {
    return [positions.get(site.path) ?? -1, site.line, site.lastLine, site.function, site.format, site.logs];
  });
  const body = Buffer.from(JSON.stringify([module, paths, rows]));
  return Buffer.concat([Buffer.from(headerOf(body)), body]);
}
function decodeIndex(bytes) {
  const body = bytes.subarray(bytes.indexOf("\n") + 1);
  if (bytes.toString("utf8", 0, bytes.length - body.length) !== headerOf(body)) return null;
  const stored = JSON.parse(body.toString());
  const [module, paths, rows] = isArray(stored) ? stored : [];
  if (module !== null && !isString2(module)) return null;
  if (!isArray(paths) || !paths.every(isString2) || !isArray(rows) || !rows.every(isRow)) return null;
  return { module, paths, sites: rows.map((row) => siteOf(row, paths)), complete: true };
}
function headerOf(body) {
  return `kops-triage-source-index ${INDEX_VERSION} ${createHash("sha256").update(body).digest("hex")}
`;
}
function siteOf(row, paths) {
  return { path: paths[row[0]] ?? "", line: row[1], lastLine: row[2], function: row[3], format: row[4], logs: row[5] };
}
function isArray(value) {
  return Array.isArray(value);
}
function isString2(value) {
  return typeof value === "string";
}
function isRow(value) {
  return isArray(value) && ROW_TYPES.every((type, column) => typeof value[column] === type);
}

// src/source/index/disk.ts
var OWN_FILE = /^v\d+-[\da-f]{16}-[\da-f]{40,64}\.index(?:\.[\da-f-]{36})?$/;
function defaultCacheDirectory() {
  const base = process.env.XDG_CACHE_HOME ?? "";
  return join(isAbsolute(base) ? base : join(homedir(), ".cache"), "kops-triage", "source");
}
function fileNameOf(repository, commit) {
  return `v${INDEX_VERSION}-${createHash2("sha256").update(repository).digest("hex").slice(0, 16)}-${commit}.index`;
}
async function makeCacheDirectory(directory) {
  await mkdir(directory, { recursive: true, mode: 448 });
}
async function readIndex(path) {
  try {
    const index = decodeIndex(await readFile(path));
    await utimes(path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()).catch(() => void 0);
    return index;
  } catch {
    return null;
  }
}
async function writeIndex(path, index) {
  const temporary = `${path}.${randomUUID()}`;
  try {
    await writeFile(temporary, encodeIndex(index), { mode: 384 });
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}
async function trimCache(directory, maxBytes) {
  const files = [];
  for (const name of await readdir(directory)) {
    const path = join(directory, name);
    const stats = OWN_FILE.test(name) ? await stat(path).catch(() => null) : null;
    if (stats) files.push({ path, size: stats.size, usedAt: stats.mtimeMs });
  }
  let total = 0;
  for (const { path, size } of files.sort((a, b) => b.usedAt - a.usedAt)) {
    total += size;
    if (total > maxBytes) await rm(path, { force: true });
  }
}

// src/source/index/lock.ts
import { mkdir as mkdir2, rm as rm2, stat as stat2, utimes as utimes2 } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
var POLL_MILLISECONDS = 100;
var HEARTBEAT_MILLISECONDS = 2e3;
var STALE_MILLISECONDS = 1e4;
async function withLock(path, signal, work) {
  while (await isHeldByAnother(path)) await sleep(POLL_MILLISECONDS, void 0, { signal });
  const heartbeat = setInterval(() => void utimes2(path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()).catch(ignore), HEARTBEAT_MILLISECONDS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await rm2(path, { recursive: true }).catch(ignore);
  }
}
async function isHeldByAnother(path) {
  try {
    await mkdir2(path);
    return false;
  } catch (error) {
    if (!(typeof error === "object" && error !== null && "code" in error && error.code === "EEXIST")) return false;
    const lock = await stat2(path).catch(ignore);
    if (lock && Date.now() - lock.mtimeMs > STALE_MILLISECONDS) await rm2(path, { recursive: true }).catch(ignore);
    return true;
  }
}
function ignore() {
  return void 0;
}

// src/source/repository/remember.ts
var REMEMBERED_MILLISECONDS = 15 * 6e4;
var MAX_REPOSITORIES = 20;
var RecentAnswers = class {
  #byIdentity = /* @__PURE__ */ new Map();
  /** Takes a repository that is open already, so that nothing is learnt here of one that may not be read. */
  around(repository, now = Date.now()) {
    let known = this.#byIdentity.get(repository.identity);
    if (!known || now - known.since >= REMEMBERED_MILLISECONDS) known = { since: now, remembering: rememberAnswers() };
    this.#byIdentity.delete(repository.identity);
    this.#byIdentity.set(repository.identity, known);
    for (const unused of [...this.#byIdentity.keys()].slice(0, -MAX_REPOSITORIES)) this.#byIdentity.delete(unused);
    return known.remembering(repository);
  }
};
function rememberAnswers() {
  const tags = memo();
  const defaultBranch = memo();
  const releaseBranches = memo();
  const commits = memo();
  const containment = memo();
  return (repository) => ({
    ...repository,
    tags: () => tags("", () => repository.tags()),
    defaultBranch: () => defaultBranch("", () => repository.defaultBranch()),
    releaseBranches: () => releaseBranches("", () => repository.releaseBranches()),
    findCommit: (abbreviated) => commits(abbreviated, () => repository.findCommit(abbreviated)),
    contains: (branch, commit) => containment(`${commit} ${branch}`, () => repository.contains(branch, commit))
  });
}
function memo() {
  const answers = /* @__PURE__ */ new Map();
  return (key, ask) => {
    const answer = answers.get(key) ?? ask();
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  };
}

// src/source/store.ts
var MAX_UNSAVED = 4;
var SourceStore = class {
  limits;
  answers = new RecentAnswers();
  downloads;
  onFailure;
  #directory;
  #loading = /* @__PURE__ */ new Map();
  /** Indexes that the disk refused, so that a read-only container does not download the same one again and again. */
  #unsaved = /* @__PURE__ */ new Map();
  constructor({ cacheDirectory, limits, onFailure = () => void 0 } = {}) {
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    this.downloads = new DownloadBudget(this.limits);
    this.onFailure = onFailure;
    this.#directory = cacheDirectory;
  }
  /** The index of a commit, built once however many traces and processes ask for it at the same time. */
  async indexOf(repository, commit, signal) {
    const directory = this.#directory ?? defaultCacheDirectory();
    const path = join2(directory, fileNameOf(repository.identity, commit));
    const known = this.#unsaved.get(path) ?? this.#loading.get(path);
    if (known) return known;
    const build = () => buildIndex(repository.files(commit), this.limits, signal);
    const loading = this.#load(directory, path, build, signal).finally(() => this.#loading.delete(path));
    this.#loading.set(path, loading);
    return loading;
  }
  async #load(directory, path, build, signal) {
    const cached = await readIndex(path);
    if (cached) return cached;
    await makeCacheDirectory(directory).catch(() => void 0);
    return withLock(`${path}.lock`, signal, async () => {
      const builtMeanwhile = await readIndex(path);
      if (builtMeanwhile) return builtMeanwhile;
      const index = await build();
      if (index.complete) await this.#save(directory, path, index);
      else this.onFailure("the clone lacks some Go files, so their messages cannot be traced");
      return index;
    });
  }
  async #save(directory, path, index) {
    try {
      await writeIndex(path, index);
      await trimCache(directory, this.limits.cacheBytes);
    } catch (error) {
      this.onFailure(`the source index was not cached: ${messageOf(error)}`);
      this.#unsaved.set(path, index);
      for (const oldest of [...this.#unsaved.keys()].slice(0, -MAX_UNSAVED)) this.#unsaved.delete(oldest);
    }
  }
};

// src/source/attempt.ts
var MAX_FAILURES = 3;
function attempting(store, trace) {
  let failures = 0;
  return {
    async trace(diagnosis) {
      if (failures >= MAX_FAILURES || !diagnosis.findings.some(isFailure)) return diagnosis;
      try {
        return await within(store.limits.traceMilliseconds, (signal) => trace(diagnosis, signal));
      } catch (error) {
        failures++;
        store.onFailure(`the error was not traced to its source: ${messageOf(error)}`);
        return diagnosis;
      }
    }
  };
}
async function within(milliseconds, work) {
  const controller = new AbortController();
  let timer;
  const deadline = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`it took longer than the limit of ${milliseconds} ms`)), milliseconds);
  });
  try {
    return await Promise.race([work(controller.signal), deadline]);
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

// src/source/index/source-index.ts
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
function compileFor(record, wholeFormat) {
  const format = comparedPart(wholeFormat);
  const firstVerb = format.indexOf("%");
  if (!record.includes(firstVerb === -1 ? format : format.slice(0, firstVerb))) return null;
  const { literals, holes } = parseFormat(format);
  const words = literals.join(" ").match(WORDS)?.length ?? 0;
  if (words === 0 || !literals.every((literal) => !LETTER_OR_DIGIT.test(literal) || record.includes(literal))) {
    return null;
  }
  const runs = runsOf({ literals, holes });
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
function runsOf({ literals, holes }) {
  const runs = [];
  let source = "";
  for (const [position, literal] of literals.entries()) {
    const typed = literal === "" ? void 0 : TYPED_HOLES[holes[position] ?? "rest"];
    source += literal.replace(REGEX_SYNTAX, "\\$&") + (typed ?? "");
    if (typed) continue;
    runs.push({ source, mayWrap: BEFORE_WRAPPED_ERROR.test(literal) });
    source = "";
  }
  return runs;
}
function findFormat(format, record) {
  const matches = [];
  for (let from = 0, tries = 0; tries < MAX_OCCURRENCES; tries++) {
    const runs = findRuns(format, record, from);
    const [first, last] = [runs[0], runs.at(-1)];
    if (!first || !last) break;
    const names = namesIn(format, runs, record);
    const tight = names.every((name) => !name.trim().includes(" "));
    const swallows = names.slice(0, runs.length - 1).some((name) => name.includes(": "));
    if (!swallows) matches.push({ start: first.start, end: last.end, runs, open: format.endsWithHole, tight });
    from = first.end;
  }
  return matches;
}
function findRuns(format, record, from) {
  const spans = [];
  for (const [position, { source }] of format.runs.entries()) {
    const expression = new RegExp(source, "g");
    expression.lastIndex = spans.at(-1)?.end ?? from;
    while (spans.length === position) {
      const found = expression.exec(record);
      if (!found) return [];
      const span = { start: found.index, end: expression.lastIndex };
      if (keepsBoundaries(format, position, span, record)) spans.push(span);
      expression.lastIndex = found.index + 1;
    }
  }
  return spans;
}
function keepsBoundaries(format, position, { start, end }, record) {
  if (format.characters >= UNMISTAKABLE_CHARACTERS) return true;
  const starts = position === 0 && !format.startsWithHole;
  const ends = position === format.runs.length - 1 && !format.endsWithHole;
  if (starts && SENTENCE_BEFORE.test(record.slice(Math.max(0, start - LOOKAROUND), start))) return false;
  return !(ends && SENTENCE_AFTER.test(record.slice(end, end + LOOKAROUND)));
}
function namesIn(format, runs, record) {
  return runs.map(({ end }, position) => {
    const endOfHole = runs[position + 1]?.start ?? (format.endsWithHole ? record.length : end);
    return format.runs[position]?.mayWrap ? "" : record.slice(end, endOfHole);
  });
}

// src/source/message/chain.ts
var DISTINCTIVE = { words: 3, characters: 20 };
var PLAUSIBLE = { words: 2, characters: 12 };
var MAX_FORMATS_TRIED = 500;
var MAX_CHAIN_LENGTH = 12;
function chainOf(error, index, cloud) {
  const links = linksIn(error.text, index).sort(likeliestFirst(error));
  const chain = [];
  const next = () => links.find((link) => isBelievable(link, chain, error) && fitsInto(chain, link));
  for (let link = next(); link && chain.length < MAX_CHAIN_LENGTH; link = next()) chain.push(link);
  if (isFromAnotherProgram(chain, error, index)) return [];
  chain.sort((a, b) => a.start - b.start);
  const expected = cloud ?? chain.map(cloudOfLink).find(Boolean) ?? null;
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
function likeliestFirst(error) {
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
function cloudOfLink({ sites }) {
  const [cloud = null, ...others] = new Set(sites.map(({ path }) => cloudOfPath(path)));
  return others.length === 0 ? cloud : null;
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
  let call = null;
  for (const word of stackOf(evidence).split(/\s+/)) {
    if (word.length > MAX_WORD_LENGTH) continue;
    call = CALL.exec(word) ?? call;
    const [, printed2, line] = LOCATION.exec(word) ?? [];
    if (!printed2) continue;
    const path = ownPath(printed2, call?.[1] ?? "", index, name);
    if (path) return { path, line: Number(line), function: call?.[2]?.replace(/[()*]/g, "") ?? "" };
    if (isInModule(call?.[1] ?? "", index)) return null;
    call = null;
  }
  return null;
}
function stackOf({ text, excerpt = [] }) {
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
function printedErrorOf({ evidence, captures }) {
  const shown = evidence.text.replace(ELLIPSES, "");
  const whole = evidence.excerpt?.find((line) => line.length <= MAX_RECORD_LENGTH && line.includes(shown));
  const record = whole ?? evidence.text;
  return {
    text: singleSpaced(record).replace(ESCAPED_QUOTE, '"'),
    prefix: klogPrefixOf(record),
    captures: Object.values(captures).filter(Boolean)
  };
}
function singleSpaced(text) {
  return text.replace(/\s+/g, " ").trim();
}

// src/source/locate.ts
var MAX_ALTERNATIVES = 4;
function locate(finding, snapshot, cloud) {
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
  const error = printedErrorOf(finding);
  const chain = rankCandidates(chainOf(error, snapshot.index, cloud), { prefix: error.prefix, cloud });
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

// src/source/repository/choose-ref.ts
var import_coerce = __toESM(require_coerce(), 1);
var import_parse = __toESM(require_parse(), 1);
var ABBREVIATED_COMMIT = /^[\da-f]{7,64}$/;
var RELEASE_BRANCH = /^releases?[-/_]v?\d/;
var MAX_RELEASE_BRANCHES = 6;
function releasesOf(tags) {
  const releases = tags.flatMap((tag) => {
    const version = (0, import_parse.default)(tag.name);
    return version ? [{ ...tag, version }] : [];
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
  for (const branch of likeliestFirst2(await repository.releaseBranches(), version)) {
    if (await repository.contains(branch, commit)) return ref;
  }
  return null;
}
function likeliestFirst2(branches, version) {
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

// src/source/version-check.ts
var LEAST_PREFIXES = 10;
var GOOD_FIT = 0.7;
var CLEAR_LEAD = 0.2;
function programOf(prefix) {
  return prefix?.program ?? "kops";
}
function misfitsOf(all, index) {
  return [...new Set(all.map(programOf))].flatMap((program) => {
    const prefixes = comparable(all, program, index);
    const fitting = countFitting(prefixes, index);
    const fitsBadly = prefixes.length >= LEAST_PREFIXES && fitting < GOOD_FIT * prefixes.length;
    return fitsBadly && isBuiltFrom(prefixes, index) ? [{ program, prefixes, fitting }] : [];
  });
}
function countFitting(prefixes, index) {
  return prefixes.filter((prefix) => fits(prefix, index)).length;
}
function fits(prefix, index) {
  return index.sites.some((site) => isNamedBy(site, prefix) && couldPrint(site, prefix));
}
function fitsClearlyBetter(fitting, misfit) {
  const total = misfit.prefixes.length;
  return fitting >= GOOD_FIT * total && fitting - misfit.fitting >= CLEAR_LEAD * total;
}
function comparable(all, program, index) {
  const own = all.filter((prefix) => programOf(prefix) === program);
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
  const releases = namesBuild(diagnosis) ? releasesOf(await repository.tags()) : [];
  const chosen = await chooseRef(repository, releases, { version: kopsVersion, commit: diagnosis.clues.kopsCommit });
  if (!chosen && !context.orDefaultBranch) return diagnosis;
  const ref = chosen ?? { ...await repository.defaultBranch(), exact: false };
  const reported = await snapshotAt(ref.commit, context);
  const misfits = misfitsOf(diagnosis.clues.prefixes, reported.index);
  const others = recentMinors(releases, kopsVersion).filter(({ commit }) => commit !== ref.commit);
  const mismatches = await findMismatches(misfits, others, context);
  const snapshots = diagnosis.findings.map((finding) => snapshotThatPrinted(finding, reported, mismatches));
  const findings = diagnosis.findings.map((finding, at) => locate(finding, snapshots[at] ?? reported, cloud));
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
    index: await store.indexOf(repository, commit, signal),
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
  const { prefix } = printedErrorOf(finding);
  const likely = mismatches.find(({ misfit }) => misfit.program === programOf(prefix))?.snapshot;
  if (!likely) return reported;
  return prefix && fits(prefix, reported.index) && !fits(prefix, likely.index) ? reported : likely;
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

export {
  attempting,
  byteMeter,
  isForeignFolder,
  isListed,
  isRead,
  buildIndex,
  locate,
  require_parse,
  namesBuild,
  traceInRepository,
  SourceStore
};
