import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseManifests
} from "./chunk-IUSS6ADL.js";
import {
  isByMaintainer,
  isByReporter,
  reporterTexts
} from "./chunk-ZXN7GWLI.js";
import {
  asPrinted,
  isLogRecord,
  isProse,
  isSourceCode,
  isYamlField,
  mayShowError,
  quotationsIn,
  readsAsOutput
} from "./chunk-VYBA6FNV.js";
import {
  classifyLine,
  clausesIn,
  cloudCalled,
  clusterVersions,
  declaredCloud,
  findClusterName,
  findKopsCommit,
  firstNamedCloud,
  identifyPrinter,
  impliedKopsVersions,
  impliedKubernetesVersions,
  inScope,
  installerSigns,
  isQuestion,
  isToldAsFact,
  likeliestCloud,
  placeAgainstFix,
  printedKopsVersions,
  sentenceAt,
  settlesCause,
  showsTerraform,
  splitFlattened,
  toFinding
} from "./chunk-JF6W3Y5L.js";
import {
  isElision
} from "./chunk-CVQLU2OB.js";
import {
  VERSION,
  canonicalVersion,
  minorOf,
  versionsMatching
} from "./chunk-RL4GPGT5.js";
import {
  asciiAlpha,
  asciiAlphanumeric,
  asciiAtext,
  asciiControl,
  asciiDigit,
  asciiHexDigit,
  asciiPunctuation,
  classifyCharacter,
  decodeNamedCharacterReference,
  decodeNumericCharacterReference,
  decodeString,
  htmlBlockNames,
  htmlRawNames,
  markdownLineEnding,
  markdownLineEndingOrSpace,
  markdownSpace,
  ok,
  toString
} from "./chunk-XKYKV3G5.js";
import {
  fillIn
} from "./chunk-QZGRQ5JO.js";
import {
  DETAILS,
  groupByTopic,
  isOlder
} from "./chunk-RD743SFB.js";
import {
  isObject
} from "./chunk-BVVHQLHM.js";
import {
  normalizeText
} from "./chunk-5WVLQGVI.js";
import {
  isFailure,
  leadOf,
  messageOfRecord,
  parseKlogPrefix,
  partsOfRecord
} from "./chunk-PV6UBUGC.js";
import {
  compileFormat
} from "./chunk-R5NR2QAC.js";
import {
  credentialKinds,
  redact,
  redactAll
} from "./chunk-IQOGXMDR.js";
import {
  __commonJS,
  __export,
  __toESM
} from "./chunk-V4RWK56N.js";

// node_modules/extend/index.js
var require_extend = __commonJS({
  "node_modules/extend/index.js"(exports, module) {
    "use strict";
    var hasOwn = Object.prototype.hasOwnProperty;
    var toStr = Object.prototype.toString;
    var defineProperty = Object.defineProperty;
    var gOPD = Object.getOwnPropertyDescriptor;
    var isArray = function isArray2(arr) {
      if (typeof Array.isArray === "function") {
        return Array.isArray(arr);
      }
      return toStr.call(arr) === "[object Array]";
    };
    var isPlainObject2 = function isPlainObject3(obj) {
      if (!obj || toStr.call(obj) !== "[object Object]") {
        return false;
      }
      var hasOwnConstructor = hasOwn.call(obj, "constructor");
      var hasIsPrototypeOf = obj.constructor && obj.constructor.prototype && hasOwn.call(obj.constructor.prototype, "isPrototypeOf");
      if (obj.constructor && !hasOwnConstructor && !hasIsPrototypeOf) {
        return false;
      }
      var key;
      for (key in obj) {
      }
      return typeof key === "undefined" || hasOwn.call(obj, key);
    };
    var setProperty = function setProperty2(target, options) {
      if (defineProperty && options.name === "__proto__") {
        defineProperty(target, options.name, {
          enumerable: true,
          configurable: true,
          value: options.newValue,
          writable: true
        });
      } else {
        target[options.name] = options.newValue;
      }
    };
    var getProperty = function getProperty2(obj, name) {
      if (name === "__proto__") {
        if (!hasOwn.call(obj, name)) {
          return void 0;
        } else if (gOPD) {
          return gOPD(obj, name).value;
        }
      }
      return obj[name];
    };
    module.exports = function extend2() {
      var options, name, src, copy, copyIsArray, clone;
      var target = arguments[0];
      var i = 1;
      var length = arguments.length;
      var deep = false;
      if (typeof target === "boolean") {
        deep = target;
        target = arguments[1] || {};
        i = 2;
      }
      if (target == null || typeof target !== "object" && typeof target !== "function") {
        target = {};
      }
      for (; i < length; ++i) {
        options = arguments[i];
        if (options != null) {
          for (name in options) {
            src = getProperty(target, name);
            copy = getProperty(options, name);
            if (target !== copy) {
              if (deep && copy && (isPlainObject2(copy) || (copyIsArray = isArray(copy)))) {
                if (copyIsArray) {
                  copyIsArray = false;
                  clone = src && isArray(src) ? src : [];
                } else {
                  clone = src && isPlainObject2(src) ? src : {};
                }
                setProperty(target, { name, newValue: extend2(deep, clone, copy) });
              } else if (typeof copy !== "undefined") {
                setProperty(target, { name, newValue: copy });
              }
            }
          }
        }
      }
      return target;
    };
  }
});

// src/issue/template.ts
var WORDINGS = [
  [
    "kops-version",
    "What kops version are you running",
    "The command kops version, will display this information.",
    "Use kops version"
  ],
  [
    "kubernetes-version",
    "What Kubernetes version are you running",
    "kubectl version will print the version if a cluster is running or provide the Kubernetes version specified as a kops flag.",
    "Use kubectl version"
  ],
  ["cloud", "What cloud provider are you using"],
  ["commands", "What commands did you run", "What is the simplest way to reproduce this issue?"],
  ["commands", "What is the simplest way to reproduce", "this issue?"],
  ["commands", "How can we to reproduce it", "(as minimally and precisely as possible)"],
  [
    "happened",
    "What commands did you execute",
    "and what happened after the commands executed?",
    "(Please provide cluster manifest kops get --name my.example.com, if available) and what happened after commands executed?",
    "(Please provide screenshot, if available) and what happened after commands executed?"
  ],
  ["happened", "What happened after the commands", "executed?"],
  ["expected", "What did you expect to happen"],
  ["expected", "What you expected to happen"],
  [
    "manifest",
    "Please provide your cluster manifest",
    "Execute kops get --name my.example.com -o yaml to display your cluster manifest. You may want to remove your cluster name and other sensitive information."
  ],
  ["manifest", "Can you provide cluster manifest", "kops get --name my.example.com -oyaml"],
  [
    "logs",
    "Please run the commands with most verbose logging",
    "by adding the -v 10 flag. Paste the logs into this report, or in a gist and provide the gist link here."
  ],
  ["logs", "Can you run the kops command with the -v 10 flag", "and provide logs?"],
  ["other", "Anything else do we need to know"],
  [
    "other",
    "What keywords did you search in Kubernetes issues",
    "before filing this one? (If you have found any duplicates, you should instead reply there.)"
  ],
  ["other", "Is this a BUG REPORT or FEATURE REQUEST", "fill out appropriate section below"],
  ["other", "What Environment are you running on"],
  [
    "feature",
    "Describe IN DETAIL the feature",
    "/behavior/change you would like to see.",
    "/behavior/change you'd like to see."
  ],
  ["design", "Feel free to provide a design", "supporting your feature request."],
  ["design", "Feel free to submit an issue documentating a design", "supporting your feature request."],
  [
    "design",
    "Feel free to submit design documentation",
    "supporting your feature request; submit a link which is publically avaliable."
  ],
  [null, "Thanks for submitting an issue", "Please fill in as much of the template below as you can."],
  [
    null,
    "Fill in as much of the template below",
    "as you can. If you leave out information, we can't help you as well."
  ],
  [null, "Please answer these questions"],
  [
    null,
    "In both cases, be ready for followup questions",
    "and please respond in a timely manner. If we can't reproduce a bug or think a feature already exists, we might close your issue. If we're wrong, PLEASE feel free to reopen it and explain why."
  ]
];
var DECORATION = /^[\s#*_+-]{0,20}(?:(?:\d{1,2}|[IV]{1,3}|[AB])[.)][\s*_]{0,8})?/;
var BANNER = /^[\s*#]{0,8}-{3,40} ?(?:BUG REPORT|FEATURE REQUEST|ANY REQUEST)[A-Z ]{0,30}-{3}/;
var OPENING_REACH = 120;
var WORD = /[a-z\d]+/gi;
var CLOSING = /^(?:`(?=[\s.?*]|$))?[.?!:)]{0,3}[*_]{0,3}:?\s*/;
var QUESTIONS = WORDINGS.flatMap(
  ([section, opening, ...endings]) => (endings.length > 0 ? endings : [""]).map((ending) => ({
    section,
    opening: lettersOnly(opening),
    letters: lettersOnly(opening + ending)
  }))
);
var OPENING_WORD = new RegExp(`^(?:${WORDINGS.map(([, opening]) => opening.split(" ")[0]).join("|")})\\b`, "i");
function questionIn(line) {
  if (BANNER.test(line)) return { section: null, answer: "", unread: "" };
  const text3 = line.replace(DECORATION, "");
  if (!OPENING_WORD.test(text3)) return null;
  const start = lettersOnly(text3.slice(0, OPENING_REACH));
  const [best] = QUESTIONS.filter(({ opening }) => start.startsWith(opening)).map((question) => ({ question, ...read(text3, question.letters) })).filter(({ question, length }) => length >= question.opening.length).sort((a, b) => b.length - a.length);
  return best ? { section: best.question.section, answer: best.answer, unread: best.unread } : null;
}
function continuationIn(line, unread) {
  if (unread === "") return null;
  const rest = read(line, unread);
  return rest.length > 0 && (rest.answer === "" || rest.unread === "") ? rest : null;
}
function lettersOnly(text3) {
  return text3.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
function read(text3, letters) {
  let length = 0;
  let end = 0;
  for (const { 0: word, index: index2 } of text3.matchAll(WORD)) {
    if (!letters.startsWith(word.toLowerCase(), length)) break;
    length += word.length;
    end = index2 + word.length;
  }
  return { length, answer: text3.slice(end).replace(CLOSING, ""), unread: letters.slice(length) };
}

// src/issue/fences.ts
var BACKTICKS = /`{3,}/;
var TILDES = /^\s{0,8}~{3,}[\w-]{0,20}\s*$/;
var LANGUAGE = /^ ?[a-z][\w+-]{0,15}\s*$/i;
function markFences(lines) {
  let open = null;
  return lines.map((line) => {
    if (open && questionIn(line.text)) open = null;
    if (open !== "`" && TILDES.test(line.text)) {
      open = open ? null : "~";
      return { ...line, text: "", code: true };
    }
    const pieces = open === "~" ? [line.text] : line.text.split(BACKTICKS);
    if (pieces.length === 1) return open ? { ...line, code: true } : line;
    const wasOpen = open !== null;
    const [before = "", after = ""] = pieces;
    if (pieces.length % 2 === 1) {
      const isWhollyCode = wasOpen || (before + (pieces.at(-1) ?? "")).trim() === "";
      return isWhollyCode ? { ...line, text: pieces.join(""), code: true } : { ...line, text: pieces.join("`") };
    }
    const namesLanguage = pieces.length === 2 && LANGUAGE.test(after) && (!wasOpen || before.trim() === "");
    open = wasOpen && !namesLanguage ? null : "`";
    const text3 = namesLanguage ? before : pieces.join(" ").trim();
    const isOnlyProse = !wasOpen && before.trim() !== "" && (namesLanguage || after.trim() === "");
    return { ...line, text: text3, code: !isOnlyProse };
  });
}

// src/issue/html.ts
var [COMMENT_START, COMMENT_END] = ["<!--", "-->"];
var LAYOUT_TAG = /<\/?(?:details|summary|pre|code|p|br|b|strong)(?: open)? ?\/?>/gi;
function withoutHtml(lines) {
  const lastEnd = lines.findLastIndex(({ text: text3 }) => text3.includes(COMMENT_END));
  let inComment = false;
  return lines.map((line, index2) => {
    if (!inComment && (line.code || !line.text.includes("<"))) return line;
    let visible = "";
    let from = 0;
    for (; ; ) {
      const mark = inComment ? COMMENT_END : COMMENT_START;
      const at = index2 <= lastEnd ? line.text.indexOf(mark, from) : -1;
      if (!inComment) visible += line.text.slice(from, at < 0 ? void 0 : at);
      if (at < 0) break;
      from = at + mark.length;
      inComment = !inComment;
    }
    if (index2 >= lastEnd) inComment = false;
    return { ...line, text: visible.replace(LAYOUT_TAG, "") };
  });
}

// src/issue/line.ts
function isBlank({ text: text3 }) {
  return text3.trim() === "";
}
function joinLines(lines) {
  return lines.map(({ text: text3 }) => text3).join("\n");
}
var FEW_WORDS = 15;
function hasFewWords(lines) {
  const body = joinLines(lines.filter(({ section, text: text3 }) => section !== "title" && !text3.startsWith("/")));
  return body.split(/\s+/, FEW_WORDS).length < FEW_WORDS;
}

// node_modules/micromark-util-chunked/index.js
function splice(list2, start, remove, items) {
  const end = list2.length;
  let chunkStart = 0;
  let parameters;
  if (start < 0) {
    start = -start > end ? 0 : end + start;
  } else {
    start = start > end ? end : start;
  }
  remove = remove > 0 ? remove : 0;
  if (items.length < 1e4) {
    parameters = Array.from(items);
    parameters.unshift(start, remove);
    list2.splice(...parameters);
  } else {
    if (remove) list2.splice(start, remove);
    while (chunkStart < items.length) {
      parameters = items.slice(chunkStart, chunkStart + 1e4);
      parameters.unshift(start, 0);
      list2.splice(...parameters);
      chunkStart += 1e4;
      start += 1e4;
    }
  }
}
function push(list2, items) {
  if (list2.length > 0) {
    splice(list2, list2.length, 0, items);
    return list2;
  }
  return items;
}

// node_modules/micromark-util-combine-extensions/index.js
var hasOwnProperty = {}.hasOwnProperty;
function combineExtensions(extensions) {
  const all = {};
  let index2 = -1;
  while (++index2 < extensions.length) {
    syntaxExtension(all, extensions[index2]);
  }
  return all;
}
function syntaxExtension(all, extension2) {
  let hook;
  for (hook in extension2) {
    const maybe = hasOwnProperty.call(all, hook) ? all[hook] : void 0;
    const left = maybe || (all[hook] = {});
    const right = extension2[hook];
    let code;
    if (right) {
      for (code in right) {
        if (!hasOwnProperty.call(left, code)) left[code] = [];
        const value = right[code];
        constructs(
          // @ts-expect-error Looks like a list.
          left[code],
          Array.isArray(value) ? value : value ? [value] : []
        );
      }
    }
  }
}
function constructs(existing, list2) {
  let index2 = -1;
  const before = [];
  while (++index2 < list2.length) {
    ;
    (list2[index2].add === "after" ? existing : before).push(list2[index2]);
  }
  splice(existing, 0, 0, before);
}

// node_modules/micromark-util-normalize-identifier/index.js
function normalizeIdentifier(value) {
  return value.replace(/[\t\n\r ]+/g, " ").replace(/^ | $/g, "").toLowerCase().toUpperCase();
}

// node_modules/micromark-factory-space/index.js
function factorySpace(effects, ok2, type, max) {
  const limit = max ? max - 1 : Infinity;
  let size = 0;
  return start;
  function start(code) {
    if (markdownSpace(code)) {
      effects.enter(type);
      return prefix(code);
    }
    return ok2(code);
  }
  function prefix(code) {
    if (markdownSpace(code) && size++ < limit) {
      effects.consume(code);
      return prefix;
    }
    effects.exit(type);
    return ok2(code);
  }
}
function factorySpaceMinMax(effects, ok2, nok, type, min, max) {
  let size = 0;
  return start;
  function start(code) {
    if (max > 0 && markdownSpace(code)) {
      effects.enter(type);
      return prefix(code);
    }
    return after(code);
  }
  function prefix(code) {
    if (markdownSpace(code) && size < max) {
      effects.consume(code);
      size++;
      return prefix;
    }
    effects.exit(type);
    return after(code);
  }
  function after(code) {
    return size >= min ? ok2(code) : nok(code);
  }
}

// node_modules/micromark/lib/initialize/content.js
var content = {
  tokenize: initializeContent
};
function initializeContent(effects) {
  const contentStart = effects.attempt(this.parser.constructs.contentInitial, afterContentStartConstruct, paragraphInitial);
  let previous2;
  return contentStart;
  function afterContentStartConstruct(code) {
    if (code === null) {
      effects.consume(code);
      return;
    }
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return factorySpace(effects, contentStart, "linePrefix");
  }
  function paragraphInitial(code) {
    effects.enter("paragraph");
    return lineStart(code);
  }
  function lineStart(code) {
    const token = effects.enter("chunkText", {
      contentType: "text",
      previous: previous2
    });
    if (previous2) {
      previous2.next = token;
    }
    previous2 = token;
    return data(code);
  }
  function data(code) {
    if (code === null) {
      effects.exit("chunkText");
      effects.exit("paragraph");
      effects.consume(code);
      return;
    }
    if (markdownLineEnding(code)) {
      effects.consume(code);
      effects.exit("chunkText");
      return lineStart;
    }
    effects.consume(code);
    return data;
  }
}

// node_modules/micromark-util-edit-map/index.js
var EditMap = class {
  /**
   * Create a new edit map.
   *
   * @returns
   *   New instance.
   */
  constructor() {
    this.index = /* @__PURE__ */ new Map();
    this.map = [];
  }
  /**
   * Create an edit: a remove and/or add at a certain place.
   *
   * @param {number} index
   *   Index at which to apply the edit.
   * @param {number} remove
   *   Count of items to remove at the index.
   * @param {Array<Event>} add
   *   Items to add at the index.
   * @returns {undefined}
   *   Nothing.
   */
  add(index2, remove, add) {
    addImplementation(this, index2, remove, add, false);
  }
  /**
   * Create an edit: but insert `add` before existing additions, instead of
   * after them.
   *
   * @param {number} index
   *   Index at which to apply the edit.
   * @param {number} remove
   *   Count of items to remove at the index.
   * @param {Array<Event>} add
   *   Items to add at the index.
   * @returns {undefined}
   *   Nothing.
   */
  addBefore(index2, remove, add) {
    addImplementation(this, index2, remove, add, true);
  }
  /**
   * Done, change the events.
   *
   * @param {Array<Event>} events
   *   List of events to apply the edits to.
   * @returns {undefined}
   *   Nothing.
   */
  consume(events) {
    this.map.sort(function(a, b) {
      return a[0] - b[0];
    });
    if (this.map.length === 0) {
      return;
    }
    let index2 = this.map.length;
    const vecs = [];
    while (index2 > 0) {
      index2 -= 1;
      vecs.push(events.slice(this.map[index2][0] + this.map[index2][1]), this.map[index2][2]);
      events.length = this.map[index2][0];
    }
    vecs.push(events.slice());
    events.length = 0;
    let slice = vecs.pop();
    while (slice) {
      for (const element of slice) {
        events.push(element);
      }
      slice = vecs.pop();
    }
    this.map.length = 0;
    this.index.clear();
  }
};
function addImplementation(editMap, at, remove, add, before) {
  if (remove === 0 && add.length === 0) {
    return;
  }
  const existing = editMap.index.get(at);
  if (existing) {
    existing[1] += remove;
    if (before) {
      add.push(...existing[2]);
      existing[2] = add;
    } else {
      existing[2].push(...add);
    }
    return;
  }
  const change = [at, remove, add];
  editMap.map.push(change);
  editMap.index.set(at, change);
}

// node_modules/micromark/lib/initialize/document.js
var document = {
  tokenize: initializeDocument
};
var containerConstruct = {
  tokenize: tokenizeContainer
};
function initializeDocument(effects) {
  const self = this;
  const stack = [];
  let continued = 0;
  let childFlow;
  let childToken;
  let lineStartOffset;
  return start;
  function start(code) {
    if (continued < stack.length) {
      const item = stack[continued];
      self.containerState = item[1];
      return effects.attempt(item[0].continuation, documentContinue, checkNewContainers)(code);
    }
    return checkNewContainers(code);
  }
  function documentContinue(code) {
    continued++;
    if (self.containerState._closeFlow) {
      self.containerState._closeFlow = void 0;
      if (childFlow) {
        closeFlow();
      }
      const indexBeforeExits = self.events.length;
      let indexBeforeFlow = indexBeforeExits;
      let point3;
      while (indexBeforeFlow--) {
        if (self.events[indexBeforeFlow][0] === "exit" && self.events[indexBeforeFlow][1].type === "chunkFlow") {
          point3 = self.events[indexBeforeFlow][1].end;
          break;
        }
      }
      exitContainers(continued);
      let index2 = indexBeforeExits;
      while (index2 < self.events.length) {
        self.events[index2][1].end = {
          ...point3
        };
        index2++;
      }
      const editMap = new EditMap();
      editMap.add(indexBeforeFlow + 1, 0, self.events.slice(indexBeforeExits));
      editMap.add(indexBeforeExits, index2 - indexBeforeExits, []);
      editMap.consume(self.events);
      return checkNewContainers(code);
    }
    return start(code);
  }
  function checkNewContainers(code) {
    if (continued === stack.length) {
      if (!childFlow) {
        return documentContinued(code);
      }
      if (childFlow.currentConstruct && childFlow.currentConstruct.concrete) {
        return flowStart(code);
      }
      self.interrupt = Boolean(childFlow.currentConstruct && !childFlow._gfmTableDynamicInterruptHack);
    }
    self.containerState = {};
    return effects.check(containerConstruct, thereIsANewContainer, thereIsNoNewContainer)(code);
  }
  function thereIsANewContainer(code) {
    if (childFlow) {
      closeFlow();
    }
    exitContainers(continued);
    return documentContinued(code);
  }
  function thereIsNoNewContainer(code) {
    self.parser.lazy[self.now().line] = continued !== stack.length;
    lineStartOffset = self.now().offset;
    return flowStart(code);
  }
  function documentContinued(code) {
    self.containerState = {};
    return effects.attempt(containerConstruct, containerContinue, flowStart)(code);
  }
  function containerContinue(code) {
    continued++;
    stack.push([self.currentConstruct, self.containerState]);
    return documentContinued(code);
  }
  function flowStart(code) {
    if (code === null) {
      if (childFlow) {
        closeFlow();
      }
      exitContainers(0);
      effects.consume(code);
      return;
    }
    childFlow = childFlow || self.parser.flow(self.now());
    effects.enter("chunkFlow", {
      _tokenizer: childFlow,
      contentType: "flow",
      previous: childToken
    });
    return flowContinue(code);
  }
  function flowContinue(code) {
    if (code === null) {
      writeToChild(effects.exit("chunkFlow"), true);
      exitContainers(0);
      effects.consume(code);
      return;
    }
    if (markdownLineEnding(code)) {
      effects.consume(code);
      writeToChild(effects.exit("chunkFlow"));
      continued = 0;
      self.interrupt = void 0;
      return start;
    }
    effects.consume(code);
    return flowContinue;
  }
  function writeToChild(token, endOfFile) {
    const stream = self.sliceStream(token);
    if (endOfFile) {
      stream.push(null);
    }
    token.previous = childToken;
    if (childToken) {
      childToken.next = token;
    }
    childToken = token;
    childFlow.defineSkip(token.start);
    childFlow.write(stream);
    if (self.parser.lazy[token.start.line]) {
      let index2 = childFlow.events.length;
      while (index2--) {
        if (
          // The token starts before the line ending…
          childFlow.events[index2][1].start.offset < lineStartOffset && // …and either is not ended yet…
          (!childFlow.events[index2][1].end || // …or ends after it.
          childFlow.events[index2][1].end.offset > lineStartOffset)
        ) {
          return;
        }
      }
      const indexBeforeExits = self.events.length;
      let indexBeforeFlow = indexBeforeExits;
      let seen;
      let point3;
      while (indexBeforeFlow--) {
        if (self.events[indexBeforeFlow][0] === "exit" && self.events[indexBeforeFlow][1].type === "chunkFlow") {
          if (seen) {
            point3 = self.events[indexBeforeFlow][1].end;
            break;
          }
          seen = true;
        }
      }
      exitContainers(continued);
      index2 = indexBeforeExits;
      while (index2 < self.events.length) {
        self.events[index2][1].end = {
          ...point3
        };
        index2++;
      }
      const editMap = new EditMap();
      editMap.add(indexBeforeFlow + 1, 0, self.events.slice(indexBeforeExits));
      editMap.add(indexBeforeExits, index2 - indexBeforeExits, []);
      editMap.consume(self.events);
    }
  }
  function exitContainers(size) {
    let index2 = stack.length;
    while (index2-- > size) {
      const entry = stack[index2];
      self.containerState = entry[1];
      entry[0].exit.call(self, effects);
    }
    stack.length = size;
  }
  function closeFlow() {
    childFlow.write([null]);
    childToken = void 0;
    childFlow = void 0;
    self.containerState._closeFlow = void 0;
  }
}
function tokenizeContainer(effects, ok2, nok) {
  return factorySpace(effects, effects.attempt(this.parser.constructs.document, ok2, nok), "linePrefix", this.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4);
}

// node_modules/micromark-util-resolve-all/index.js
function resolveAll(constructs2, events, context) {
  const called = [];
  let index2 = -1;
  while (++index2 < constructs2.length) {
    const resolve = constructs2[index2].resolveAll;
    if (resolve && !called.includes(resolve)) {
      events = resolve(events, context);
      called.push(resolve);
    }
  }
  return events;
}

// node_modules/micromark-core-commonmark/lib/attention.js
var attention = {
  name: "attention",
  resolveAll: resolveAllAttention,
  tokenize: tokenizeAttention
};
function resolveAllAttention(events, context) {
  let index2 = -1;
  let nextEvents;
  while (++index2 < events.length) {
    if (events[index2][0] === "enter" && events[index2][1].type === "attentionSequence" && events[index2][1]._close) {
      let open = index2;
      while (open--) {
        if (events[open][0] === "exit" && events[open][1].type === "attentionSequence" && events[open][1]._open && // If the markers are the same:
        context.sliceSerialize(events[open][1]).charCodeAt(0) === context.sliceSerialize(events[index2][1]).charCodeAt(0)) {
          if ((events[open][1]._close || events[index2][1]._open) && (events[index2][1].end.offset - events[index2][1].start.offset) % 3 && !((events[open][1].end.offset - events[open][1].start.offset + events[index2][1].end.offset - events[index2][1].start.offset) % 3)) {
            continue;
          }
          const use = events[open][1].end.offset - events[open][1].start.offset > 1 && events[index2][1].end.offset - events[index2][1].start.offset > 1 ? 2 : 1;
          const start = {
            ...events[open][1].end
          };
          const end = {
            ...events[index2][1].start
          };
          movePoint(start, -use);
          movePoint(end, use);
          const openingSequence = {
            type: use > 1 ? "strongSequence" : "emphasisSequence",
            start,
            end: {
              ...events[open][1].end
            }
          };
          const closingSequence = {
            type: use > 1 ? "strongSequence" : "emphasisSequence",
            start: {
              ...events[index2][1].start
            },
            end
          };
          const text3 = {
            type: use > 1 ? "strongText" : "emphasisText",
            start: {
              ...events[open][1].end
            },
            end: {
              ...events[index2][1].start
            }
          };
          const group = {
            type: use > 1 ? "strong" : "emphasis",
            start: {
              ...openingSequence.start
            },
            end: {
              ...closingSequence.end
            }
          };
          events[open][1].end = {
            ...openingSequence.start
          };
          events[index2][1].start = {
            ...closingSequence.end
          };
          nextEvents = [];
          if (events[open][1].end.offset - events[open][1].start.offset) {
            nextEvents = push(nextEvents, [["enter", events[open][1], context], ["exit", events[open][1], context]]);
          }
          nextEvents = push(nextEvents, [["enter", group, context], ["enter", openingSequence, context], ["exit", openingSequence, context], ["enter", text3, context]]);
          nextEvents = push(nextEvents, resolveAll(context.parser.constructs.insideSpan.null, events.slice(open + 1, index2), context));
          nextEvents = push(nextEvents, [["exit", text3, context], ["enter", closingSequence, context], ["exit", closingSequence, context], ["exit", group, context]]);
          let offset = 0;
          if (events[index2][1].end.offset - events[index2][1].start.offset) {
            offset = 2;
            nextEvents = push(nextEvents, [["enter", events[index2][1], context], ["exit", events[index2][1], context]]);
          }
          splice(events, open - 1, index2 - open + 3, nextEvents);
          index2 = open + nextEvents.length - offset - 2;
          break;
        }
      }
    }
  }
  index2 = -1;
  while (++index2 < events.length) {
    if (events[index2][1].type === "attentionSequence") {
      events[index2][1].type = "data";
    }
  }
  return events;
}
function tokenizeAttention(effects, ok2) {
  const attentionMarkers2 = this.parser.constructs.attentionMarkers.null;
  const previous2 = this.previous;
  const before = classifyCharacter(previous2);
  let marker;
  return start;
  function start(code) {
    marker = code;
    effects.enter("attentionSequence");
    return inside(code);
  }
  function inside(code) {
    if (code === marker) {
      effects.consume(code);
      return inside;
    }
    const token = effects.exit("attentionSequence");
    const after = classifyCharacter(code);
    const open = !after || after === 2 && before || attentionMarkers2.includes(code) && code !== 42 && code !== 95;
    const close = !before || before === 2 && after || attentionMarkers2.includes(previous2) && previous2 !== 42 && previous2 !== 95;
    token._open = Boolean(marker === 42 ? open : open && (before || !close));
    token._close = Boolean(marker === 42 ? close : close && (after || !open));
    return ok2(code);
  }
}
function movePoint(point3, offset) {
  point3.column += offset;
  point3.offset += offset;
  point3._bufferIndex += offset;
}

// node_modules/micromark-core-commonmark/lib/autolink.js
var autolink = {
  name: "autolink",
  tokenize: tokenizeAutolink
};
function tokenizeAutolink(effects, ok2, nok) {
  let size = 0;
  return start;
  function start(code) {
    effects.enter("autolink");
    effects.enter("autolinkMarker");
    effects.consume(code);
    effects.exit("autolinkMarker");
    effects.enter("autolinkProtocol");
    return open;
  }
  function open(code) {
    if (asciiAlpha(code)) {
      effects.consume(code);
      return schemeOrEmailAtext;
    }
    if (code === 64) {
      return nok(code);
    }
    return emailAtext(code);
  }
  function schemeOrEmailAtext(code) {
    if (code === 43 || code === 45 || code === 46 || asciiAlphanumeric(code)) {
      size = 1;
      return schemeInsideOrEmailAtext(code);
    }
    return emailAtext(code);
  }
  function schemeInsideOrEmailAtext(code) {
    if (code === 58) {
      effects.consume(code);
      size = 0;
      return urlInside;
    }
    if ((code === 43 || code === 45 || code === 46 || asciiAlphanumeric(code)) && size++ < 32) {
      effects.consume(code);
      return schemeInsideOrEmailAtext;
    }
    size = 0;
    return emailAtext(code);
  }
  function urlInside(code) {
    if (code === 62) {
      effects.exit("autolinkProtocol");
      effects.enter("autolinkMarker");
      effects.consume(code);
      effects.exit("autolinkMarker");
      effects.exit("autolink");
      return ok2;
    }
    if (code === null || code === 32 || code === 60 || asciiControl(code)) {
      return nok(code);
    }
    effects.consume(code);
    return urlInside;
  }
  function emailAtext(code) {
    if (code === 64) {
      effects.consume(code);
      return emailAtSignOrDot;
    }
    if (asciiAtext(code)) {
      effects.consume(code);
      return emailAtext;
    }
    return nok(code);
  }
  function emailAtSignOrDot(code) {
    return asciiAlphanumeric(code) ? emailLabel(code) : nok(code);
  }
  function emailLabel(code) {
    if (code === 46) {
      effects.consume(code);
      size = 0;
      return emailAtSignOrDot;
    }
    if (code === 62) {
      effects.exit("autolinkProtocol").type = "autolinkEmail";
      effects.enter("autolinkMarker");
      effects.consume(code);
      effects.exit("autolinkMarker");
      effects.exit("autolink");
      return ok2;
    }
    return emailValue(code);
  }
  function emailValue(code) {
    if ((code === 45 || asciiAlphanumeric(code)) && size++ < 63) {
      const next = code === 45 ? emailValue : emailLabel;
      effects.consume(code);
      return next;
    }
    return nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/blank-line.js
var blankLine = {
  partial: true,
  tokenize: tokenizeBlankLine
};
function tokenizeBlankLine(effects, ok2, nok) {
  return start;
  function start(code) {
    return markdownSpace(code) ? factorySpace(effects, after, "linePrefix")(code) : after(code);
  }
  function after(code) {
    return code === null || markdownLineEnding(code) ? ok2(code) : nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/block-quote.js
var blockQuote = {
  continuation: {
    tokenize: tokenizeBlockQuoteContinuation
  },
  exit,
  name: "blockQuote",
  tokenize: tokenizeBlockQuoteStart
};
function tokenizeBlockQuoteStart(effects, ok2, nok) {
  const self = this;
  return start;
  function start(code) {
    if (code === 62) {
      const state = self.containerState;
      if (!state.open) {
        effects.enter("blockQuote", {
          _container: true
        });
        state.open = true;
      }
      effects.enter("blockQuotePrefix");
      effects.enter("blockQuoteMarker");
      effects.consume(code);
      effects.exit("blockQuoteMarker");
      return after;
    }
    return nok(code);
  }
  function after(code) {
    if (markdownSpace(code)) {
      effects.enter("blockQuotePrefixWhitespace");
      effects.consume(code);
      effects.exit("blockQuotePrefixWhitespace");
      effects.exit("blockQuotePrefix");
      return ok2;
    }
    effects.exit("blockQuotePrefix");
    return ok2(code);
  }
}
function tokenizeBlockQuoteContinuation(effects, ok2, nok) {
  const self = this;
  return contStart;
  function contStart(code) {
    if (markdownSpace(code)) {
      return factorySpace(effects, contBefore, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code);
    }
    return contBefore(code);
  }
  function contBefore(code) {
    return effects.attempt(blockQuote, ok2, nok)(code);
  }
}
function exit(effects) {
  effects.exit("blockQuote");
}

// node_modules/micromark-core-commonmark/lib/character-escape.js
var characterEscape = {
  name: "characterEscape",
  tokenize: tokenizeCharacterEscape
};
function tokenizeCharacterEscape(effects, ok2, nok) {
  return start;
  function start(code) {
    effects.enter("characterEscape");
    effects.enter("escapeMarker");
    effects.consume(code);
    effects.exit("escapeMarker");
    return inside;
  }
  function inside(code) {
    if (asciiPunctuation(code)) {
      effects.enter("characterEscapeValue");
      effects.consume(code);
      effects.exit("characterEscapeValue");
      effects.exit("characterEscape");
      return ok2;
    }
    return nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/character-reference.js
var characterReference = {
  name: "characterReference",
  tokenize: tokenizeCharacterReference
};
function tokenizeCharacterReference(effects, ok2, nok) {
  const self = this;
  let size = 0;
  let max;
  let test;
  return start;
  function start(code) {
    effects.enter("characterReference");
    effects.enter("characterReferenceMarker");
    effects.consume(code);
    effects.exit("characterReferenceMarker");
    return open;
  }
  function open(code) {
    if (code === 35) {
      effects.enter("characterReferenceMarkerNumeric");
      effects.consume(code);
      effects.exit("characterReferenceMarkerNumeric");
      return numeric;
    }
    effects.enter("characterReferenceValue");
    max = 31;
    test = asciiAlphanumeric;
    return value(code);
  }
  function numeric(code) {
    if (code === 88 || code === 120) {
      effects.enter("characterReferenceMarkerHexadecimal");
      effects.consume(code);
      effects.exit("characterReferenceMarkerHexadecimal");
      effects.enter("characterReferenceValue");
      max = 6;
      test = asciiHexDigit;
      return value;
    }
    effects.enter("characterReferenceValue");
    max = 7;
    test = asciiDigit;
    return value(code);
  }
  function value(code) {
    if (code === 59 && size) {
      const token = effects.exit("characterReferenceValue");
      if (test === asciiAlphanumeric && !decodeNamedCharacterReference(self.sliceSerialize(token))) {
        return nok(code);
      }
      effects.enter("characterReferenceMarker");
      effects.consume(code);
      effects.exit("characterReferenceMarker");
      effects.exit("characterReference");
      return ok2;
    }
    if (test(code) && size++ < max) {
      effects.consume(code);
      return value;
    }
    return nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/partial-non-lazy-continuation.js
var nonLazyContinuation = {
  partial: true,
  tokenize: tokenizeNonLazyContinuation
};
function tokenizeNonLazyContinuation(effects, ok2, nok) {
  const self = this;
  return start;
  function start(code) {
    if (code === null) {
      return nok(code);
    }
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return after;
  }
  function after(code) {
    return self.parser.lazy[self.now().line] ? nok(code) : ok2(code);
  }
}

// node_modules/micromark-core-commonmark/lib/code-fenced.js
var codeFenced = {
  concrete: true,
  name: "codeFenced",
  tokenize: tokenizeCodeFenced
};
function tokenizeCodeFenced(effects, ok2, nok) {
  const self = this;
  const closeStart = {
    partial: true,
    tokenize: tokenizeCloseStart
  };
  let initialPrefix = 0;
  let sizeOpen = 0;
  let marker;
  return start;
  function start(code) {
    return beforeSequenceOpen(code);
  }
  function beforeSequenceOpen(code) {
    const tail = self.events[self.events.length - 1];
    initialPrefix = tail && tail[1].type === "linePrefix" ? tail[2].sliceSerialize(tail[1], true).length : 0;
    marker = code;
    effects.enter("codeFenced");
    effects.enter("codeFencedFence");
    effects.enter("codeFencedFenceSequence");
    return sequenceOpen(code);
  }
  function sequenceOpen(code) {
    if (code === marker) {
      sizeOpen++;
      effects.consume(code);
      return sequenceOpen;
    }
    if (sizeOpen < 3) {
      return nok(code);
    }
    effects.exit("codeFencedFenceSequence");
    return markdownSpace(code) ? factorySpace(effects, infoBefore, "whitespace")(code) : infoBefore(code);
  }
  function infoBefore(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("codeFencedFence");
      return self.interrupt ? ok2(code) : effects.check(nonLazyContinuation, atNonLazyBreak, after)(code);
    }
    effects.enter("codeFencedFenceInfo");
    effects.enter("chunkString", {
      contentType: "string"
    });
    return info(code);
  }
  function info(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("chunkString");
      effects.exit("codeFencedFenceInfo");
      return infoBefore(code);
    }
    if (markdownSpace(code)) {
      effects.exit("chunkString");
      effects.exit("codeFencedFenceInfo");
      return factorySpace(effects, metaBefore, "whitespace")(code);
    }
    if (code === 96 && code === marker) {
      return nok(code);
    }
    effects.consume(code);
    return info;
  }
  function metaBefore(code) {
    if (code === null || markdownLineEnding(code)) {
      return infoBefore(code);
    }
    effects.enter("codeFencedFenceMeta");
    effects.enter("chunkString", {
      contentType: "string"
    });
    return meta(code);
  }
  function meta(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("chunkString");
      effects.exit("codeFencedFenceMeta");
      return infoBefore(code);
    }
    if (code === 96 && code === marker) {
      return nok(code);
    }
    effects.consume(code);
    return meta;
  }
  function atNonLazyBreak(code) {
    return effects.attempt(closeStart, after, contentBefore)(code);
  }
  function contentBefore(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return contentStart;
  }
  function contentStart(code) {
    return initialPrefix > 0 && markdownSpace(code) ? factorySpace(effects, beforeContentChunk, "linePrefix", initialPrefix + 1)(code) : beforeContentChunk(code);
  }
  function beforeContentChunk(code) {
    if (code === null || markdownLineEnding(code)) {
      return effects.check(nonLazyContinuation, atNonLazyBreak, after)(code);
    }
    effects.enter("codeFlowValue");
    return contentChunk(code);
  }
  function contentChunk(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("codeFlowValue");
      return beforeContentChunk(code);
    }
    effects.consume(code);
    return contentChunk;
  }
  function after(code) {
    effects.exit("codeFenced");
    return ok2(code);
  }
  function tokenizeCloseStart(effects2, ok3, nok2) {
    let size = 0;
    return startBefore;
    function startBefore(code) {
      effects2.enter("lineEnding");
      effects2.consume(code);
      effects2.exit("lineEnding");
      return start2;
    }
    function start2(code) {
      effects2.enter("codeFencedFence");
      return markdownSpace(code) ? factorySpace(effects2, beforeSequenceClose, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code) : beforeSequenceClose(code);
    }
    function beforeSequenceClose(code) {
      if (code === marker) {
        effects2.enter("codeFencedFenceSequence");
        return sequenceClose(code);
      }
      return nok2(code);
    }
    function sequenceClose(code) {
      if (code === marker) {
        size++;
        effects2.consume(code);
        return sequenceClose;
      }
      if (size >= sizeOpen) {
        effects2.exit("codeFencedFenceSequence");
        return markdownSpace(code) ? factorySpace(effects2, sequenceCloseAfter, "whitespace")(code) : sequenceCloseAfter(code);
      }
      return nok2(code);
    }
    function sequenceCloseAfter(code) {
      if (code === null || markdownLineEnding(code)) {
        effects2.exit("codeFencedFence");
        return ok3(code);
      }
      return nok2(code);
    }
  }
}

// node_modules/micromark-core-commonmark/lib/code-indented.js
var codeIndented = {
  name: "codeIndented",
  tokenize: tokenizeCodeIndented
};
var furtherStart = {
  partial: true,
  tokenize: tokenizeFurtherStart
};
function tokenizeCodeIndented(effects, ok2, nok) {
  return start;
  function start(code) {
    effects.enter("codeIndented");
    return factorySpaceMinMax(effects, atBreak, nok, "linePrefix", 4, 4)(code);
  }
  function atBreak(code) {
    if (code === null) {
      return after(code);
    }
    if (markdownLineEnding(code)) {
      return effects.attempt(furtherStart, atBreak, after)(code);
    }
    effects.enter("codeFlowValue");
    return inside(code);
  }
  function inside(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("codeFlowValue");
      return atBreak(code);
    }
    effects.consume(code);
    return inside;
  }
  function after(code) {
    effects.exit("codeIndented");
    return ok2(code);
  }
}
function tokenizeFurtherStart(effects, ok2, nok) {
  const self = this;
  return furtherStart2;
  function furtherStart2(code) {
    if (self.parser.lazy[self.now().line]) {
      return nok(code);
    }
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return furtherStart2;
    }
    return factorySpaceMinMax(effects, ok2, onNotEnoughPrefix, "linePrefix", 4, 4)(code);
  }
  function onNotEnoughPrefix(code) {
    return markdownLineEnding(code) ? furtherStart2(code) : nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/code-text.js
var codeText = {
  name: "codeText",
  previous,
  resolve: resolveCodeText,
  tokenize: tokenizeCodeText
};
function resolveCodeText(events) {
  let tailExitIndex = events.length - 4;
  let headEnterIndex = 3;
  let index2;
  let enter;
  if ((events[headEnterIndex][1].type === "lineEnding" || events[headEnterIndex][1].type === "space") && (events[tailExitIndex][1].type === "lineEnding" || events[tailExitIndex][1].type === "space")) {
    index2 = headEnterIndex;
    while (++index2 < tailExitIndex) {
      if (events[index2][1].type === "codeTextData") {
        events[headEnterIndex][1].type = "codeTextPadding";
        events[tailExitIndex][1].type = "codeTextPadding";
        headEnterIndex += 2;
        tailExitIndex -= 2;
        break;
      }
    }
  }
  index2 = headEnterIndex - 1;
  tailExitIndex++;
  while (++index2 <= tailExitIndex) {
    if (enter === void 0) {
      if (index2 !== tailExitIndex && events[index2][1].type !== "lineEnding") {
        enter = index2;
      }
    } else if (index2 === tailExitIndex || events[index2][1].type === "lineEnding") {
      events[enter][1].type = "codeTextData";
      if (index2 !== enter + 2) {
        events[enter][1].end = events[index2 - 1][1].end;
        events.splice(enter + 2, index2 - enter - 2);
        tailExitIndex -= index2 - enter - 2;
        index2 = enter + 2;
      }
      enter = void 0;
    }
  }
  return events;
}
function previous(code) {
  return code !== 96 || this.events[this.events.length - 1][1].type === "characterEscape";
}
function tokenizeCodeText(effects, ok2, nok) {
  const self = this;
  let sizeOpen = 0;
  let size;
  let token;
  return start;
  function start(code) {
    effects.enter("codeText");
    effects.enter("codeTextSequence");
    return sequenceOpen(code);
  }
  function sequenceOpen(code) {
    if (code === 96) {
      effects.consume(code);
      sizeOpen++;
      return sequenceOpen;
    }
    effects.exit("codeTextSequence");
    return between(code);
  }
  function between(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 32) {
      effects.enter("space");
      effects.consume(code);
      effects.exit("space");
      return between;
    }
    if (code === 96) {
      token = effects.enter("codeTextSequence");
      size = 0;
      return sequenceClose(code);
    }
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return between;
    }
    effects.enter("codeTextData");
    return data(code);
  }
  function data(code) {
    if (code === null || code === 32 || code === 96 || markdownLineEnding(code)) {
      effects.exit("codeTextData");
      return between(code);
    }
    effects.consume(code);
    return data;
  }
  function sequenceClose(code) {
    if (code === 96) {
      effects.consume(code);
      size++;
      return sequenceClose;
    }
    if (size === sizeOpen) {
      effects.exit("codeTextSequence");
      effects.exit("codeText");
      return ok2(code);
    }
    token.type = "codeTextData";
    return data(code);
  }
}

// node_modules/micromark-util-subtokenize/lib/splice-buffer.js
var SpliceBuffer = class {
  /**
   * @param {ReadonlyArray<T> | null | undefined} [initial]
   *   Initial items (optional).
   * @returns
   *   Splice buffer.
   */
  constructor(initial) {
    this.left = initial ? [...initial] : [];
    this.right = [];
  }
  /**
   * Array access;
   * does not move the cursor.
   *
   * @param {number} index
   *   Index.
   * @return {T}
   *   Item.
   */
  get(index2) {
    if (index2 < 0 || index2 >= this.left.length + this.right.length) {
      throw new RangeError("Cannot access index `" + index2 + "` in a splice buffer of size `" + (this.left.length + this.right.length) + "`");
    }
    if (index2 < this.left.length) return this.left[index2];
    return this.right[this.right.length - index2 + this.left.length - 1];
  }
  /**
   * The length of the splice buffer, one greater than the largest index in the
   * array.
   */
  get length() {
    return this.left.length + this.right.length;
  }
  /**
   * Remove and return `list[0]`;
   * moves the cursor to `0`.
   *
   * @returns {T | undefined}
   *   Item, optional.
   */
  shift() {
    this.setCursor(0);
    return this.right.pop();
  }
  /**
   * Slice the buffer to get an array;
   * does not move the cursor.
   *
   * @param {number} start
   *   Start.
   * @param {number | null | undefined} [end]
   *   End (optional).
   * @returns {Array<T>}
   *   Array of items.
   */
  slice(start, end) {
    const stop = end === null || end === void 0 ? Number.POSITIVE_INFINITY : end;
    if (stop < this.left.length) {
      return this.left.slice(start, stop);
    }
    if (start > this.left.length) {
      return this.right.slice(this.right.length - stop + this.left.length, this.right.length - start + this.left.length).reverse();
    }
    return this.left.slice(start).concat(this.right.slice(this.right.length - stop + this.left.length).reverse());
  }
  /**
   * Mimics the behavior of Array.prototype.splice() except for the change of
   * interface necessary to avoid segfaults when patching in very large arrays.
   *
   * This operation moves cursor is moved to `start` and results in the cursor
   * placed after any inserted items.
   *
   * @param {number} start
   *   Start;
   *   zero-based index at which to start changing the array;
   *   negative numbers count backwards from the end of the array and values
   *   that are out-of bounds are clamped to the appropriate end of the array.
   * @param {number | null | undefined} [deleteCount=0]
   *   Delete count (default: `0`);
   *   maximum number of elements to delete, starting from start.
   * @param {Array<T> | null | undefined} [items=[]]
   *   Items to include in place of the deleted items (default: `[]`).
   * @return {Array<T>}
   *   Any removed items.
   */
  splice(start, deleteCount, items) {
    const count = deleteCount || 0;
    this.setCursor(Math.trunc(start));
    const removed = this.right.splice(this.right.length - count, Number.POSITIVE_INFINITY);
    if (items) chunkedPush(this.left, items);
    return removed.reverse();
  }
  /**
   * Remove and return the highest-numbered item in the array, so
   * `list[list.length - 1]`;
   * Moves the cursor to `length`.
   *
   * @returns {T | undefined}
   *   Item, optional.
   */
  pop() {
    this.setCursor(Number.POSITIVE_INFINITY);
    return this.left.pop();
  }
  /**
   * Inserts a single item to the high-numbered side of the array;
   * moves the cursor to `length`.
   *
   * @param {T} item
   *   Item.
   * @returns {undefined}
   *   Nothing.
   */
  push(item) {
    this.setCursor(Number.POSITIVE_INFINITY);
    this.left.push(item);
  }
  /**
   * Inserts many items to the high-numbered side of the array.
   * Moves the cursor to `length`.
   *
   * @param {Array<T>} items
   *   Items.
   * @returns {undefined}
   *   Nothing.
   */
  pushMany(items) {
    this.setCursor(Number.POSITIVE_INFINITY);
    chunkedPush(this.left, items);
  }
  /**
   * Inserts a single item to the low-numbered side of the array;
   * Moves the cursor to `0`.
   *
   * @param {T} item
   *   Item.
   * @returns {undefined}
   *   Nothing.
   */
  unshift(item) {
    this.setCursor(0);
    this.right.push(item);
  }
  /**
   * Inserts many items to the low-numbered side of the array;
   * moves the cursor to `0`.
   *
   * @param {Array<T>} items
   *   Items.
   * @returns {undefined}
   *   Nothing.
   */
  unshiftMany(items) {
    this.setCursor(0);
    chunkedPush(this.right, items.reverse());
  }
  /**
   * Move the cursor to a specific position in the array. Requires
   * time proportional to the distance moved.
   *
   * If `n < 0`, the cursor will end up at the beginning.
   * If `n > length`, the cursor will end up at the end.
   *
   * @param {number} n
   *   Position.
   * @return {undefined}
   *   Nothing.
   */
  setCursor(n) {
    if (n === this.left.length || n > this.left.length && this.right.length === 0 || n < 0 && this.left.length === 0) return;
    if (n < this.left.length) {
      const removed = this.left.splice(n, Number.POSITIVE_INFINITY);
      chunkedPush(this.right, removed.reverse());
    } else {
      const removed = this.right.splice(this.left.length + this.right.length - n, Number.POSITIVE_INFINITY);
      chunkedPush(this.left, removed.reverse());
    }
  }
};
function chunkedPush(list2, right) {
  let chunkStart = 0;
  if (right.length < 1e4) {
    list2.push(...right);
  } else {
    while (chunkStart < right.length) {
      list2.push(...right.slice(chunkStart, chunkStart + 1e4));
      chunkStart += 1e4;
    }
  }
}

// node_modules/micromark-util-subtokenize/index.js
function subtokenize(eventsArray) {
  const jumps = {};
  let index2 = -1;
  let event;
  let lineIndex;
  let otherIndex;
  let otherEvent;
  let parameters;
  let subevents;
  let more;
  const events = new SpliceBuffer(eventsArray);
  while (++index2 < events.length) {
    while (index2 in jumps) {
      index2 = jumps[index2];
    }
    event = events.get(index2);
    if (index2 && event[1].type === "chunkFlow" && events.get(index2 - 1)[1].type === "listItemPrefix") {
      subevents = event[1]._tokenizer.events;
      otherIndex = 0;
      if (otherIndex < subevents.length && subevents[otherIndex][1].type === "lineEndingBlank") {
        otherIndex += 2;
      }
      if (otherIndex < subevents.length && subevents[otherIndex][1].type === "content") {
        while (++otherIndex < subevents.length) {
          if (subevents[otherIndex][1].type === "content") {
            break;
          }
          if (subevents[otherIndex][1].type === "chunkText") {
            subevents[otherIndex][1]._isInFirstContentOfListItem = true;
            otherIndex++;
          }
        }
      }
    }
    if (event[0] === "enter") {
      if (event[1].contentType) {
        Object.assign(jumps, subcontent(events, index2));
        index2 = jumps[index2];
        more = true;
      }
    } else if (event[1]._container) {
      otherIndex = index2;
      lineIndex = void 0;
      while (otherIndex--) {
        otherEvent = events.get(otherIndex);
        if (otherEvent[1].type === "lineEnding" || otherEvent[1].type === "lineEndingBlank") {
          if (otherEvent[0] === "enter") {
            if (lineIndex) {
              events.get(lineIndex)[1].type = "lineEndingBlank";
            }
            otherEvent[1].type = "lineEnding";
            lineIndex = otherIndex;
          }
        } else if (otherEvent[1].type === "linePrefix" || otherEvent[1].type === "listItemIndent") {
        } else {
          break;
        }
      }
      if (lineIndex) {
        event[1].end = {
          ...events.get(lineIndex)[1].start
        };
        parameters = events.slice(lineIndex, index2);
        parameters.unshift(event);
        events.splice(lineIndex, index2 - lineIndex + 1, parameters);
      }
    }
  }
  splice(eventsArray, 0, Number.POSITIVE_INFINITY, events.slice(0));
  return !more;
}
function subcontent(events, eventIndex) {
  const token = events.get(eventIndex)[1];
  const context = events.get(eventIndex)[2];
  let startPosition = eventIndex - 1;
  const startPositions = [];
  let tokenizer = token._tokenizer;
  if (!tokenizer) {
    tokenizer = context.parser[token.contentType](token.start);
    if (token._contentTypeTextTrailing) {
      tokenizer._contentTypeTextTrailing = true;
    }
  }
  const childEvents = tokenizer.events;
  const jumps = [];
  const gaps = {};
  let stream;
  let previous2;
  let index2 = -1;
  let current = token;
  let adjust = 0;
  let start = 0;
  const breaks = [start];
  while (current) {
    while (events.get(++startPosition)[1] !== current) {
    }
    startPositions.push(startPosition);
    if (!current._tokenizer) {
      stream = context.sliceStream(current);
      if (!current.next) {
        stream.push(null);
      }
      if (previous2) {
        tokenizer.defineSkip(current.start);
      }
      if (current._isInFirstContentOfListItem) {
        tokenizer._gfmTasklistFirstContentOfListItem = true;
      }
      tokenizer.write(stream);
      if (current._isInFirstContentOfListItem) {
        tokenizer._gfmTasklistFirstContentOfListItem = void 0;
      }
    }
    previous2 = current;
    current = current.next;
  }
  current = token;
  while (++index2 < childEvents.length) {
    if (
      // Find a void token that includes a break.
      childEvents[index2][0] === "exit" && childEvents[index2 - 1][0] === "enter" && childEvents[index2][1].type === childEvents[index2 - 1][1].type && childEvents[index2][1].start.line !== childEvents[index2][1].end.line
    ) {
      start = index2 + 1;
      breaks.push(start);
      current._tokenizer = void 0;
      current.previous = void 0;
      current = current.next;
    }
  }
  tokenizer.events = [];
  if (current) {
    current._tokenizer = void 0;
    current.previous = void 0;
  } else {
    breaks.pop();
  }
  index2 = breaks.length;
  while (index2--) {
    const slice = childEvents.slice(breaks[index2], breaks[index2 + 1]);
    const start2 = startPositions.pop();
    jumps.push([start2, start2 + slice.length - 1]);
    events.splice(start2, 2, slice);
  }
  jumps.reverse();
  index2 = -1;
  while (++index2 < jumps.length) {
    gaps[adjust + jumps[index2][0]] = adjust + jumps[index2][1];
    adjust += jumps[index2][1] - jumps[index2][0] - 1;
  }
  return gaps;
}

// node_modules/micromark-core-commonmark/lib/content.js
var content2 = {
  resolve: resolveContent,
  tokenize: tokenizeContent
};
var continuationConstruct = {
  partial: true,
  tokenize: tokenizeContinuation
};
function resolveContent(events) {
  subtokenize(events);
  return events;
}
function tokenizeContent(effects, ok2) {
  let previous2;
  return chunkStart;
  function chunkStart(code) {
    effects.enter("content");
    previous2 = effects.enter("chunkContent", {
      contentType: "content"
    });
    return chunkInside(code);
  }
  function chunkInside(code) {
    if (code === null) {
      return contentEnd(code);
    }
    if (markdownLineEnding(code)) {
      return effects.check(continuationConstruct, contentContinue, contentEnd)(code);
    }
    effects.consume(code);
    return chunkInside;
  }
  function contentEnd(code) {
    effects.exit("chunkContent");
    effects.exit("content");
    return ok2(code);
  }
  function contentContinue(code) {
    effects.consume(code);
    effects.exit("chunkContent");
    previous2.next = effects.enter("chunkContent", {
      contentType: "content",
      previous: previous2
    });
    previous2 = previous2.next;
    return chunkInside;
  }
}
function tokenizeContinuation(effects, ok2, nok) {
  const self = this;
  return startLookahead;
  function startLookahead(code) {
    effects.exit("chunkContent");
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return factorySpace(effects, prefixed, "linePrefix");
  }
  function prefixed(code) {
    if (code === null || markdownLineEnding(code)) {
      return nok(code);
    }
    const tail = self.events[self.events.length - 1];
    if (!self.parser.constructs.disable.null.includes("codeIndented") && tail && tail[1].type === "linePrefix" && tail[2].sliceSerialize(tail[1], true).length >= 4) {
      return ok2(code);
    }
    return effects.interrupt(self.parser.constructs.flow, nok, ok2)(code);
  }
}

// node_modules/micromark-factory-destination/index.js
function factoryDestination(effects, ok2, nok, type, literalType, literalMarkerType, rawType, stringType, max) {
  const limit = max || Number.POSITIVE_INFINITY;
  let balance = 0;
  return start;
  function start(code) {
    if (code === 60) {
      effects.enter(type);
      effects.enter(literalType);
      effects.enter(literalMarkerType);
      effects.consume(code);
      effects.exit(literalMarkerType);
      return enclosedBefore;
    }
    if (code === null || code === 32 || code === 41 || asciiControl(code)) {
      return nok(code);
    }
    effects.enter(type);
    effects.enter(rawType);
    effects.enter(stringType);
    effects.enter("chunkString", {
      contentType: "string"
    });
    return raw(code);
  }
  function enclosedBefore(code) {
    if (code === 62) {
      effects.enter(literalMarkerType);
      effects.consume(code);
      effects.exit(literalMarkerType);
      effects.exit(literalType);
      effects.exit(type);
      return ok2;
    }
    effects.enter(stringType);
    effects.enter("chunkString", {
      contentType: "string"
    });
    return enclosed(code);
  }
  function enclosed(code) {
    if (code === 62) {
      effects.exit("chunkString");
      effects.exit(stringType);
      return enclosedBefore(code);
    }
    if (code === null || code === 60 || markdownLineEnding(code)) {
      return nok(code);
    }
    effects.consume(code);
    return code === 92 ? enclosedEscape : enclosed;
  }
  function enclosedEscape(code) {
    if (code === 60 || code === 62 || code === 92) {
      effects.consume(code);
      return enclosed;
    }
    return enclosed(code);
  }
  function raw(code) {
    if (!balance && (code === null || code === 41 || markdownLineEndingOrSpace(code))) {
      effects.exit("chunkString");
      effects.exit(stringType);
      effects.exit(rawType);
      effects.exit(type);
      return ok2(code);
    }
    if (balance < limit && code === 40) {
      effects.consume(code);
      balance++;
      return raw;
    }
    if (code === 41) {
      effects.consume(code);
      balance--;
      return raw;
    }
    if (code === null || code === 32 || code === 40 || asciiControl(code)) {
      return nok(code);
    }
    effects.consume(code);
    return code === 92 ? rawEscape : raw;
  }
  function rawEscape(code) {
    if (code === 40 || code === 41 || code === 92) {
      effects.consume(code);
      return raw;
    }
    return raw(code);
  }
}

// node_modules/micromark-factory-label/index.js
function factoryLabel(effects, ok2, nok, type, markerType, stringType) {
  const self = this;
  let size = 0;
  let seen;
  return start;
  function start(code) {
    effects.enter(type);
    effects.enter(markerType);
    effects.consume(code);
    effects.exit(markerType);
    effects.enter(stringType);
    return atBreak;
  }
  function atBreak(code) {
    if (size > 999 || code === null || code === 91 || code === 93 && !seen || // To do: remove in the future once we’ve switched from
    // `micromark-extension-footnote` to `micromark-extension-gfm-footnote`,
    // which doesn’t need this.
    // Hidden footnotes hook.
    /* c8 ignore next 3 */
    code === 94 && !size && "_hiddenFootnoteSupport" in self.parser.constructs) {
      return nok(code);
    }
    if (code === 93) {
      effects.exit(stringType);
      effects.enter(markerType);
      effects.consume(code);
      effects.exit(markerType);
      effects.exit(type);
      return ok2;
    }
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return atBreak;
    }
    effects.enter("chunkString", {
      contentType: "string"
    });
    return labelInside(code);
  }
  function labelInside(code) {
    if (code === null || code === 91 || code === 93 || markdownLineEnding(code) || size++ > 999) {
      effects.exit("chunkString");
      return atBreak(code);
    }
    effects.consume(code);
    if (!seen) seen = !markdownSpace(code);
    return code === 92 ? labelEscape : labelInside;
  }
  function labelEscape(code) {
    if (code === 91 || code === 92 || code === 93) {
      effects.consume(code);
      size++;
      return labelInside;
    }
    return labelInside(code);
  }
}

// node_modules/micromark-factory-title/index.js
function factoryTitle(effects, ok2, nok, type, markerType, stringType) {
  let marker;
  return start;
  function start(code) {
    if (code === 34 || code === 39 || code === 40) {
      effects.enter(type);
      effects.enter(markerType);
      effects.consume(code);
      effects.exit(markerType);
      marker = code === 40 ? 41 : code;
      return begin;
    }
    return nok(code);
  }
  function begin(code) {
    if (code === marker) {
      effects.enter(markerType);
      effects.consume(code);
      effects.exit(markerType);
      effects.exit(type);
      return ok2;
    }
    effects.enter(stringType);
    return atBreak(code);
  }
  function atBreak(code) {
    if (code === marker) {
      effects.exit(stringType);
      return begin(marker);
    }
    if (code === null) {
      return nok(code);
    }
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return factorySpace(effects, atBreak, "linePrefix");
    }
    effects.enter("chunkString", {
      contentType: "string"
    });
    return inside(code);
  }
  function inside(code) {
    if (code === marker || code === null || markdownLineEnding(code)) {
      effects.exit("chunkString");
      return atBreak(code);
    }
    effects.consume(code);
    return code === 92 ? escape : inside;
  }
  function escape(code) {
    if (code === marker || code === 92) {
      effects.consume(code);
      return inside;
    }
    return inside(code);
  }
}

// node_modules/micromark-factory-whitespace/index.js
function factoryWhitespace(effects, ok2) {
  let seen;
  return start;
  function start(code) {
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      seen = true;
      return start;
    }
    if (markdownSpace(code)) {
      return factorySpace(effects, start, seen ? "linePrefix" : "lineSuffix")(code);
    }
    return ok2(code);
  }
}

// node_modules/micromark-core-commonmark/lib/definition.js
var definition = {
  name: "definition",
  tokenize: tokenizeDefinition
};
var titleBefore = {
  partial: true,
  tokenize: tokenizeTitleBefore
};
function tokenizeDefinition(effects, ok2, nok) {
  const self = this;
  let identifier;
  return start;
  function start(code) {
    effects.enter("definition");
    return before(code);
  }
  function before(code) {
    return factoryLabel.call(
      self,
      effects,
      labelAfter,
      // Note: we don’t need to reset the way `markdown-rs` does.
      nok,
      "definitionLabel",
      "definitionLabelMarker",
      "definitionLabelString"
    )(code);
  }
  function labelAfter(code) {
    identifier = normalizeIdentifier(self.sliceSerialize(self.events[self.events.length - 1][1]).slice(1, -1));
    if (code === 58) {
      effects.enter("definitionMarker");
      effects.consume(code);
      effects.exit("definitionMarker");
      return markerAfter;
    }
    return nok(code);
  }
  function markerAfter(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, destinationBefore)(code) : destinationBefore(code);
  }
  function destinationBefore(code) {
    return factoryDestination(
      effects,
      destinationAfter,
      // Note: we don’t need to reset the way `markdown-rs` does.
      nok,
      "definitionDestination",
      "definitionDestinationLiteral",
      "definitionDestinationLiteralMarker",
      "definitionDestinationRaw",
      "definitionDestinationString"
    )(code);
  }
  function destinationAfter(code) {
    return effects.attempt(titleBefore, after, after)(code);
  }
  function after(code) {
    return markdownSpace(code) ? factorySpace(effects, afterWhitespace, "whitespace")(code) : afterWhitespace(code);
  }
  function afterWhitespace(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("definition");
      self.parser.defined.push(identifier);
      return ok2(code);
    }
    return nok(code);
  }
}
function tokenizeTitleBefore(effects, ok2, nok) {
  return titleBefore2;
  function titleBefore2(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, beforeMarker)(code) : nok(code);
  }
  function beforeMarker(code) {
    return factoryTitle(effects, titleAfter, nok, "definitionTitle", "definitionTitleMarker", "definitionTitleString")(code);
  }
  function titleAfter(code) {
    return markdownSpace(code) ? factorySpace(effects, titleAfterOptionalWhitespace, "whitespace")(code) : titleAfterOptionalWhitespace(code);
  }
  function titleAfterOptionalWhitespace(code) {
    return code === null || markdownLineEnding(code) ? ok2(code) : nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/hard-break-escape.js
var hardBreakEscape = {
  name: "hardBreakEscape",
  tokenize: tokenizeHardBreakEscape
};
function tokenizeHardBreakEscape(effects, ok2, nok) {
  return start;
  function start(code) {
    effects.enter("hardBreakEscape");
    effects.consume(code);
    return after;
  }
  function after(code) {
    if (markdownLineEnding(code)) {
      effects.exit("hardBreakEscape");
      return ok2(code);
    }
    return nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/heading-atx.js
var headingAtx = {
  name: "headingAtx",
  resolve: resolveHeadingAtx,
  tokenize: tokenizeHeadingAtx
};
function resolveHeadingAtx(events, context) {
  let contentEnd = events.length - 2;
  let contentStart = 3;
  if (events[contentStart][1].type === "whitespace") {
    contentStart += 2;
  }
  if (contentEnd - 2 > contentStart && events[contentEnd][1].type === "whitespace") {
    contentEnd -= 2;
  }
  if (events[contentEnd][1].type === "atxHeadingSequence" && (contentStart === contentEnd - 1 || contentEnd - 4 > contentStart && events[contentEnd - 2][1].type === "whitespace")) {
    contentEnd -= contentStart + 1 === contentEnd ? 2 : 4;
  }
  if (contentEnd > contentStart) {
    const content3 = {
      type: "atxHeadingText",
      start: events[contentStart][1].start,
      end: events[contentEnd][1].end
    };
    const text3 = {
      type: "chunkText",
      start: events[contentStart][1].start,
      end: events[contentEnd][1].end,
      contentType: "text"
    };
    splice(events, contentStart, contentEnd - contentStart + 1, [["enter", content3, context], ["enter", text3, context], ["exit", text3, context], ["exit", content3, context]]);
  }
  return events;
}
function tokenizeHeadingAtx(effects, ok2, nok) {
  let size = 0;
  return start;
  function start(code) {
    effects.enter("atxHeading");
    return before(code);
  }
  function before(code) {
    effects.enter("atxHeadingSequence");
    return sequenceOpen(code);
  }
  function sequenceOpen(code) {
    if (code === 35 && size++ < 6) {
      effects.consume(code);
      return sequenceOpen;
    }
    if (code === null || markdownLineEndingOrSpace(code)) {
      effects.exit("atxHeadingSequence");
      return atBreak(code);
    }
    return nok(code);
  }
  function atBreak(code) {
    if (code === 35) {
      effects.enter("atxHeadingSequence");
      return sequenceFurther(code);
    }
    if (code === null || markdownLineEnding(code)) {
      effects.exit("atxHeading");
      return ok2(code);
    }
    if (markdownSpace(code)) {
      return factorySpace(effects, atBreak, "whitespace")(code);
    }
    effects.enter("atxHeadingText");
    return data(code);
  }
  function sequenceFurther(code) {
    if (code === 35) {
      effects.consume(code);
      return sequenceFurther;
    }
    effects.exit("atxHeadingSequence");
    return atBreak(code);
  }
  function data(code) {
    if (code === null || code === 35 || markdownLineEndingOrSpace(code)) {
      effects.exit("atxHeadingText");
      return atBreak(code);
    }
    effects.consume(code);
    return data;
  }
}

// node_modules/micromark-core-commonmark/lib/html-flow.js
var htmlFlow = {
  concrete: true,
  name: "htmlFlow",
  resolveTo: resolveToHtmlFlow,
  tokenize: tokenizeHtmlFlow
};
var blankLineBefore = {
  partial: true,
  tokenize: tokenizeBlankLineBefore
};
function resolveToHtmlFlow(events) {
  let index2 = events.length;
  while (index2--) {
    if (events[index2][0] === "enter" && events[index2][1].type === "htmlFlow") {
      break;
    }
  }
  if (index2 > 1 && events[index2 - 2][1].type === "linePrefix") {
    events[index2][1].start = events[index2 - 2][1].start;
    events[index2 + 1][1].start = events[index2 - 2][1].start;
    events.splice(index2 - 2, 2);
  }
  return events;
}
function tokenizeHtmlFlow(effects, ok2, nok) {
  const self = this;
  let marker;
  let closingTag;
  let buffer;
  let index2;
  let markerB;
  return start;
  function start(code) {
    return before(code);
  }
  function before(code) {
    effects.enter("htmlFlow");
    effects.enter("htmlFlowData");
    effects.consume(code);
    return open;
  }
  function open(code) {
    if (code === 33) {
      effects.consume(code);
      return declarationOpen;
    }
    if (code === 47) {
      effects.consume(code);
      closingTag = true;
      return tagCloseStart;
    }
    if (code === 63) {
      effects.consume(code);
      marker = 3;
      return self.interrupt ? ok2 : continuationDeclarationInside;
    }
    if (asciiAlpha(code)) {
      effects.consume(code);
      buffer = String.fromCharCode(code);
      return tagName;
    }
    return nok(code);
  }
  function declarationOpen(code) {
    if (code === 45) {
      effects.consume(code);
      marker = 2;
      return commentOpenInside;
    }
    if (code === 91) {
      effects.consume(code);
      marker = 5;
      index2 = 0;
      return cdataOpenInside;
    }
    if (asciiAlpha(code)) {
      effects.consume(code);
      marker = 4;
      return self.interrupt ? ok2 : continuationDeclarationInside;
    }
    return nok(code);
  }
  function commentOpenInside(code) {
    if (code === 45) {
      effects.consume(code);
      return self.interrupt ? ok2 : continuationDeclarationInside;
    }
    return nok(code);
  }
  function cdataOpenInside(code) {
    const value = "CDATA[";
    if (code === value.charCodeAt(index2++)) {
      effects.consume(code);
      if (index2 === value.length) {
        return self.interrupt ? ok2 : continuation;
      }
      return cdataOpenInside;
    }
    return nok(code);
  }
  function tagCloseStart(code) {
    if (asciiAlpha(code)) {
      effects.consume(code);
      buffer = String.fromCharCode(code);
      return tagName;
    }
    return nok(code);
  }
  function tagName(code) {
    if (code === null || code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      const slash = code === 47;
      const name = buffer.toLowerCase();
      if (!slash && !closingTag && htmlRawNames.includes(name)) {
        marker = 1;
        return self.interrupt ? ok2(code) : continuation(code);
      }
      if (htmlBlockNames.includes(buffer.toLowerCase())) {
        marker = 6;
        if (slash) {
          effects.consume(code);
          return basicSelfClosing;
        }
        return self.interrupt ? ok2(code) : continuation(code);
      }
      marker = 7;
      return self.interrupt && !self.parser.lazy[self.now().line] ? nok(code) : closingTag ? completeClosingTagAfter(code) : completeAttributeNameBefore(code);
    }
    if (code === 45 || asciiAlphanumeric(code)) {
      effects.consume(code);
      buffer += String.fromCharCode(code);
      return tagName;
    }
    return nok(code);
  }
  function basicSelfClosing(code) {
    if (code === 62) {
      effects.consume(code);
      return self.interrupt ? ok2 : continuation;
    }
    return nok(code);
  }
  function completeClosingTagAfter(code) {
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeClosingTagAfter;
    }
    return completeEnd(code);
  }
  function completeAttributeNameBefore(code) {
    if (code === 47) {
      effects.consume(code);
      return completeEnd;
    }
    if (code === 58 || code === 95 || asciiAlpha(code)) {
      effects.consume(code);
      return completeAttributeName;
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAttributeNameBefore;
    }
    return completeEnd(code);
  }
  function completeAttributeName(code) {
    if (code === 45 || code === 46 || code === 58 || code === 95 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return completeAttributeName;
    }
    return completeAttributeNameAfter(code);
  }
  function completeAttributeNameAfter(code) {
    if (code === 61) {
      effects.consume(code);
      return completeAttributeValueBefore;
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAttributeNameAfter;
    }
    return completeAttributeNameBefore(code);
  }
  function completeAttributeValueBefore(code) {
    if (code === null || code === 60 || code === 61 || code === 62 || code === 96) {
      return nok(code);
    }
    if (code === 34 || code === 39) {
      effects.consume(code);
      markerB = code;
      return completeAttributeValueQuoted;
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAttributeValueBefore;
    }
    return completeAttributeValueUnquoted(code);
  }
  function completeAttributeValueQuoted(code) {
    if (code === markerB) {
      effects.consume(code);
      markerB = null;
      return completeAttributeValueQuotedAfter;
    }
    if (code === null || markdownLineEnding(code)) {
      return nok(code);
    }
    effects.consume(code);
    return completeAttributeValueQuoted;
  }
  function completeAttributeValueUnquoted(code) {
    if (code === null || code === 34 || code === 39 || code === 47 || code === 60 || code === 61 || code === 62 || code === 96 || markdownLineEndingOrSpace(code)) {
      return completeAttributeNameAfter(code);
    }
    effects.consume(code);
    return completeAttributeValueUnquoted;
  }
  function completeAttributeValueQuotedAfter(code) {
    if (code === 47 || code === 62 || markdownSpace(code)) {
      return completeAttributeNameBefore(code);
    }
    return nok(code);
  }
  function completeEnd(code) {
    if (code === 62) {
      effects.consume(code);
      return completeAfter;
    }
    return nok(code);
  }
  function completeAfter(code) {
    if (code === null || markdownLineEnding(code)) {
      return continuation(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAfter;
    }
    return nok(code);
  }
  function continuation(code) {
    if (code === 45 && marker === 2) {
      effects.consume(code);
      return continuationCommentInside;
    }
    if (code === 60 && marker === 1) {
      effects.consume(code);
      return continuationRawTagOpen;
    }
    if (code === 62 && marker === 4) {
      effects.consume(code);
      return continuationClose;
    }
    if (code === 63 && marker === 3) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    if (code === 93 && marker === 5) {
      effects.consume(code);
      return continuationCdataInside;
    }
    if (markdownLineEnding(code) && (marker === 6 || marker === 7)) {
      effects.exit("htmlFlowData");
      return effects.check(blankLineBefore, continuationAfter, continuationStart)(code);
    }
    if (code === null || markdownLineEnding(code)) {
      effects.exit("htmlFlowData");
      return continuationStart(code);
    }
    effects.consume(code);
    return continuation;
  }
  function continuationStart(code) {
    return effects.check(nonLazyContinuation, continuationStartNonLazy, continuationAfter)(code);
  }
  function continuationStartNonLazy(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return continuationBefore;
  }
  function continuationBefore(code) {
    if (code === null || markdownLineEnding(code)) {
      return continuationStart(code);
    }
    effects.enter("htmlFlowData");
    return continuation(code);
  }
  function continuationCommentInside(code) {
    if (code === 45) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    return continuation(code);
  }
  function continuationRawTagOpen(code) {
    if (code === 47) {
      effects.consume(code);
      buffer = "";
      return continuationRawEndTag;
    }
    return continuation(code);
  }
  function continuationRawEndTag(code) {
    if (code === 62) {
      const name = buffer.toLowerCase();
      if (htmlRawNames.includes(name)) {
        effects.consume(code);
        return continuationClose;
      }
      return continuation(code);
    }
    if (asciiAlpha(code) && buffer.length < 8) {
      effects.consume(code);
      buffer += String.fromCharCode(code);
      return continuationRawEndTag;
    }
    return continuation(code);
  }
  function continuationCdataInside(code) {
    if (code === 93) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    return continuation(code);
  }
  function continuationDeclarationInside(code) {
    if (code === 62) {
      effects.consume(code);
      return continuationClose;
    }
    if (code === 45 && marker === 2) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    return continuation(code);
  }
  function continuationClose(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("htmlFlowData");
      return continuationAfter(code);
    }
    effects.consume(code);
    return continuationClose;
  }
  function continuationAfter(code) {
    effects.exit("htmlFlow");
    return ok2(code);
  }
}
function tokenizeBlankLineBefore(effects, ok2, nok) {
  return start;
  function start(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return effects.attempt(blankLine, ok2, nok);
  }
}

// node_modules/micromark-core-commonmark/lib/html-text.js
var htmlText = {
  name: "htmlText",
  tokenize: tokenizeHtmlText
};
function tokenizeHtmlText(effects, ok2, nok) {
  const self = this;
  let marker;
  let index2;
  let returnState;
  return start;
  function start(code) {
    effects.enter("htmlText");
    effects.enter("htmlTextData");
    effects.consume(code);
    return open;
  }
  function open(code) {
    if (code === 33) {
      effects.consume(code);
      return declarationOpen;
    }
    if (code === 47) {
      effects.consume(code);
      return tagCloseStart;
    }
    if (code === 63) {
      effects.consume(code);
      return instruction;
    }
    if (asciiAlpha(code)) {
      effects.consume(code);
      return tagOpen;
    }
    return nok(code);
  }
  function declarationOpen(code) {
    if (code === 45) {
      effects.consume(code);
      return commentOpenInside;
    }
    if (code === 91) {
      effects.consume(code);
      index2 = 0;
      return cdataOpenInside;
    }
    if (asciiAlpha(code)) {
      effects.consume(code);
      return declaration;
    }
    return nok(code);
  }
  function commentOpenInside(code) {
    if (code === 45) {
      effects.consume(code);
      return commentEnd;
    }
    return nok(code);
  }
  function comment(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 45) {
      effects.consume(code);
      return commentClose;
    }
    if (markdownLineEnding(code)) {
      returnState = comment;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return comment;
  }
  function commentClose(code) {
    if (code === 45) {
      effects.consume(code);
      return commentEnd;
    }
    return comment(code);
  }
  function commentEnd(code) {
    return code === 62 ? end(code) : code === 45 ? commentClose(code) : comment(code);
  }
  function cdataOpenInside(code) {
    const value = "CDATA[";
    if (code === value.charCodeAt(index2++)) {
      effects.consume(code);
      return index2 === value.length ? cdata : cdataOpenInside;
    }
    return nok(code);
  }
  function cdata(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 93) {
      effects.consume(code);
      return cdataClose;
    }
    if (markdownLineEnding(code)) {
      returnState = cdata;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return cdata;
  }
  function cdataClose(code) {
    if (code === 93) {
      effects.consume(code);
      return cdataEnd;
    }
    return cdata(code);
  }
  function cdataEnd(code) {
    if (code === 62) {
      return end(code);
    }
    if (code === 93) {
      effects.consume(code);
      return cdataEnd;
    }
    return cdata(code);
  }
  function declaration(code) {
    if (code === null || code === 62) {
      return end(code);
    }
    if (markdownLineEnding(code)) {
      returnState = declaration;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return declaration;
  }
  function instruction(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 63) {
      effects.consume(code);
      return instructionClose;
    }
    if (markdownLineEnding(code)) {
      returnState = instruction;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return instruction;
  }
  function instructionClose(code) {
    return code === 62 ? end(code) : instruction(code);
  }
  function tagCloseStart(code) {
    if (asciiAlpha(code)) {
      effects.consume(code);
      return tagClose;
    }
    return nok(code);
  }
  function tagClose(code) {
    if (code === 45 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return tagClose;
    }
    return tagCloseBetween(code);
  }
  function tagCloseBetween(code) {
    if (markdownLineEnding(code)) {
      returnState = tagCloseBetween;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagCloseBetween;
    }
    return end(code);
  }
  function tagOpen(code) {
    if (code === 45 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return tagOpen;
    }
    if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      return tagOpenBetween(code);
    }
    return nok(code);
  }
  function tagOpenBetween(code) {
    if (code === 47) {
      effects.consume(code);
      return end;
    }
    if (code === 58 || code === 95 || asciiAlpha(code)) {
      effects.consume(code);
      return tagOpenAttributeName;
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenBetween;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagOpenBetween;
    }
    return end(code);
  }
  function tagOpenAttributeName(code) {
    if (code === 45 || code === 46 || code === 58 || code === 95 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return tagOpenAttributeName;
    }
    return tagOpenAttributeNameAfter(code);
  }
  function tagOpenAttributeNameAfter(code) {
    if (code === 61) {
      effects.consume(code);
      return tagOpenAttributeValueBefore;
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenAttributeNameAfter;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagOpenAttributeNameAfter;
    }
    return tagOpenBetween(code);
  }
  function tagOpenAttributeValueBefore(code) {
    if (code === null || code === 60 || code === 61 || code === 62 || code === 96) {
      return nok(code);
    }
    if (code === 34 || code === 39) {
      effects.consume(code);
      marker = code;
      return tagOpenAttributeValueQuoted;
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenAttributeValueBefore;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagOpenAttributeValueBefore;
    }
    effects.consume(code);
    return tagOpenAttributeValueUnquoted;
  }
  function tagOpenAttributeValueQuoted(code) {
    if (code === marker) {
      effects.consume(code);
      marker = void 0;
      return tagOpenAttributeValueQuotedAfter;
    }
    if (code === null) {
      return nok(code);
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenAttributeValueQuoted;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return tagOpenAttributeValueQuoted;
  }
  function tagOpenAttributeValueUnquoted(code) {
    if (code === null || code === 34 || code === 39 || code === 60 || code === 61 || code === 96) {
      return nok(code);
    }
    if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      return tagOpenBetween(code);
    }
    effects.consume(code);
    return tagOpenAttributeValueUnquoted;
  }
  function tagOpenAttributeValueQuotedAfter(code) {
    if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      return tagOpenBetween(code);
    }
    return nok(code);
  }
  function end(code) {
    if (code === 62) {
      effects.consume(code);
      effects.exit("htmlTextData");
      effects.exit("htmlText");
      return ok2;
    }
    return nok(code);
  }
  function lineEndingBefore(code) {
    effects.exit("htmlTextData");
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return lineEndingAfter;
  }
  function lineEndingAfter(code) {
    return markdownSpace(code) ? factorySpace(effects, lineEndingAfterPrefix, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code) : lineEndingAfterPrefix(code);
  }
  function lineEndingAfterPrefix(code) {
    effects.enter("htmlTextData");
    return returnState(code);
  }
}

// node_modules/micromark-core-commonmark/lib/label-end.js
var labelEnd = {
  name: "labelEnd",
  resolveAll: resolveAllLabelEnd,
  resolveTo: resolveToLabelEnd,
  tokenize: tokenizeLabelEnd
};
var resourceConstruct = {
  tokenize: tokenizeResource
};
var referenceFullConstruct = {
  tokenize: tokenizeReferenceFull
};
var referenceCollapsedConstruct = {
  tokenize: tokenizeReferenceCollapsed
};
function resolveAllLabelEnd(events) {
  let index2 = -1;
  const newEvents = [];
  while (++index2 < events.length) {
    const token = events[index2][1];
    newEvents.push(events[index2]);
    if (token.type === "labelImage" || token.type === "labelLink" || token.type === "labelEnd") {
      const offset = token.type === "labelImage" ? 4 : 2;
      token.type = "data";
      index2 += offset;
    }
  }
  if (events.length !== newEvents.length) {
    splice(events, 0, events.length, newEvents);
  }
  return events;
}
function resolveToLabelEnd(events, context) {
  let index2 = events.length;
  let offset = 0;
  let open;
  let close;
  let media;
  while (index2--) {
    const token = events[index2][1];
    if (open) {
      if (token.type === "link" || token.type === "labelLink" && token._inactive) {
        break;
      }
      if (events[index2][0] === "enter" && token.type === "labelLink") {
        token._inactive = true;
      }
    } else if (close) {
      if (events[index2][0] === "enter" && (token.type === "labelImage" || token.type === "labelLink") && !token._balanced) {
        open = index2;
        if (token.type !== "labelLink") {
          offset = 2;
          break;
        }
      }
    } else if (token.type === "labelEnd") {
      close = index2;
    }
  }
  const group = {
    type: events[open][1].type === "labelLink" ? "link" : "image",
    start: {
      ...events[open][1].start
    },
    end: {
      ...events[events.length - 1][1].end
    }
  };
  const label = {
    type: "label",
    start: {
      ...events[open][1].start
    },
    end: {
      ...events[close][1].end
    }
  };
  const text3 = {
    type: "labelText",
    start: {
      ...events[open + offset + 2][1].end
    },
    end: {
      ...events[close - 2][1].start
    }
  };
  media = [["enter", group, context], ["enter", label, context]];
  media = push(media, events.slice(open + 1, open + offset + 3));
  media = push(media, [["enter", text3, context]]);
  media = push(media, resolveAll(context.parser.constructs.insideSpan.null, events.slice(open + offset + 4, close - 3), context));
  media = push(media, [["exit", text3, context], events[close - 2], events[close - 1], ["exit", label, context]]);
  media = push(media, events.slice(close + 1));
  media = push(media, [["exit", group, context]]);
  splice(events, open, events.length, media);
  return events;
}
function tokenizeLabelEnd(effects, ok2, nok) {
  const self = this;
  const labelStarts = self._labelStarts;
  let labelStart;
  let defined;
  if (labelStarts) {
    while (labelStarts.length > 0 && labelStarts[labelStarts.length - 1]._balanced) {
      labelStarts.pop();
    }
    labelStart = labelStarts[labelStarts.length - 1];
  }
  return start;
  function start(code) {
    if (!labelStart) {
      return nok(code);
    }
    if (labelStart._inactive) {
      return labelEndNok(code);
    }
    defined = self.parser.defined.includes(normalizeIdentifier(self.sliceSerialize({
      start: labelStart.end,
      end: self.now()
    })));
    effects.enter("labelEnd");
    effects.enter("labelMarker");
    effects.consume(code);
    effects.exit("labelMarker");
    effects.exit("labelEnd");
    return after;
  }
  function after(code) {
    if (code === 40) {
      return effects.attempt(resourceConstruct, labelEndOk, defined ? labelEndOk : labelEndNok)(code);
    }
    if (code === 91) {
      return effects.attempt(referenceFullConstruct, labelEndOk, defined ? referenceNotFull : labelEndNok)(code);
    }
    return defined ? labelEndOk(code) : labelEndNok(code);
  }
  function referenceNotFull(code) {
    return effects.attempt(referenceCollapsedConstruct, labelEndOk, labelEndNok)(code);
  }
  function labelEndOk(code) {
    labelStarts.pop();
    return ok2(code);
  }
  function labelEndNok(code) {
    labelStart._balanced = true;
    return nok(code);
  }
}
function tokenizeResource(effects, ok2, nok) {
  return resourceStart;
  function resourceStart(code) {
    effects.enter("resource");
    effects.enter("resourceMarker");
    effects.consume(code);
    effects.exit("resourceMarker");
    return resourceBefore;
  }
  function resourceBefore(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceOpen)(code) : resourceOpen(code);
  }
  function resourceOpen(code) {
    if (code === 41) {
      return resourceEnd(code);
    }
    return factoryDestination(effects, resourceDestinationAfter, resourceDestinationMissing, "resourceDestination", "resourceDestinationLiteral", "resourceDestinationLiteralMarker", "resourceDestinationRaw", "resourceDestinationString", 32)(code);
  }
  function resourceDestinationAfter(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceBetween)(code) : resourceEnd(code);
  }
  function resourceDestinationMissing(code) {
    return nok(code);
  }
  function resourceBetween(code) {
    if (code === 34 || code === 39 || code === 40) {
      return factoryTitle(effects, resourceTitleAfter, nok, "resourceTitle", "resourceTitleMarker", "resourceTitleString")(code);
    }
    return resourceEnd(code);
  }
  function resourceTitleAfter(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceEnd)(code) : resourceEnd(code);
  }
  function resourceEnd(code) {
    if (code === 41) {
      effects.enter("resourceMarker");
      effects.consume(code);
      effects.exit("resourceMarker");
      effects.exit("resource");
      return ok2;
    }
    return nok(code);
  }
}
function tokenizeReferenceFull(effects, ok2, nok) {
  const self = this;
  return referenceFull;
  function referenceFull(code) {
    return factoryLabel.call(self, effects, referenceFullAfter, referenceFullMissing, "reference", "referenceMarker", "referenceString")(code);
  }
  function referenceFullAfter(code) {
    return self.parser.defined.includes(normalizeIdentifier(self.sliceSerialize(self.events[self.events.length - 1][1]).slice(1, -1))) ? ok2(code) : nok(code);
  }
  function referenceFullMissing(code) {
    return nok(code);
  }
}
function tokenizeReferenceCollapsed(effects, ok2, nok) {
  return referenceCollapsedStart;
  function referenceCollapsedStart(code) {
    effects.enter("reference");
    effects.enter("referenceMarker");
    effects.consume(code);
    effects.exit("referenceMarker");
    return referenceCollapsedOpen;
  }
  function referenceCollapsedOpen(code) {
    if (code === 93) {
      effects.enter("referenceMarker");
      effects.consume(code);
      effects.exit("referenceMarker");
      effects.exit("reference");
      return ok2;
    }
    return nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/label-start-image.js
var labelStartImage = {
  name: "labelStartImage",
  resolveAll: labelEnd.resolveAll,
  tokenize: tokenizeLabelStartImage
};
function tokenizeLabelStartImage(effects, ok2, nok) {
  const self = this;
  let labelImage;
  return start;
  function start(code) {
    effects.enter("labelImage");
    effects.enter("labelImageMarker");
    effects.consume(code);
    effects.exit("labelImageMarker");
    return open;
  }
  function open(code) {
    if (code === 91) {
      effects.enter("labelMarker");
      effects.consume(code);
      effects.exit("labelMarker");
      labelImage = effects.exit("labelImage");
      return after;
    }
    return nok(code);
  }
  function after(code) {
    if (code === 94 && "_hiddenFootnoteSupport" in self.parser.constructs) {
      return nok(code);
    }
    self._labelStarts = self._labelStarts || [];
    self._labelStarts.push(labelImage);
    return ok2(code);
  }
}

// node_modules/micromark-core-commonmark/lib/label-start-link.js
var labelStartLink = {
  name: "labelStartLink",
  resolveAll: labelEnd.resolveAll,
  tokenize: tokenizeLabelStartLink
};
function tokenizeLabelStartLink(effects, ok2, nok) {
  const self = this;
  let labelLink;
  return start;
  function start(code) {
    effects.enter("labelLink");
    effects.enter("labelMarker");
    effects.consume(code);
    effects.exit("labelMarker");
    labelLink = effects.exit("labelLink");
    return after;
  }
  function after(code) {
    if (code === 94 && "_hiddenFootnoteSupport" in self.parser.constructs) {
      return nok(code);
    }
    self._labelStarts = self._labelStarts || [];
    self._labelStarts.push(labelLink);
    return ok2(code);
  }
}

// node_modules/micromark-core-commonmark/lib/line-ending.js
var lineEnding = {
  name: "lineEnding",
  tokenize: tokenizeLineEnding
};
function tokenizeLineEnding(effects, ok2) {
  return start;
  function start(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return factorySpace(effects, ok2, "linePrefix");
  }
}

// node_modules/micromark-core-commonmark/lib/thematic-break.js
var thematicBreak = {
  name: "thematicBreak",
  tokenize: tokenizeThematicBreak
};
function tokenizeThematicBreak(effects, ok2, nok) {
  let size = 0;
  let marker;
  return start;
  function start(code) {
    effects.enter("thematicBreak");
    return before(code);
  }
  function before(code) {
    marker = code;
    return atBreak(code);
  }
  function atBreak(code) {
    if (code === marker) {
      effects.enter("thematicBreakSequence");
      return sequence(code);
    }
    if (size >= 3 && (code === null || markdownLineEnding(code))) {
      effects.exit("thematicBreak");
      return ok2(code);
    }
    return nok(code);
  }
  function sequence(code) {
    if (code === marker) {
      effects.consume(code);
      size++;
      return sequence;
    }
    effects.exit("thematicBreakSequence");
    return markdownSpace(code) ? factorySpace(effects, atBreak, "whitespace")(code) : atBreak(code);
  }
}

// node_modules/micromark-core-commonmark/lib/list.js
var list = {
  continuation: {
    tokenize: tokenizeListContinuation
  },
  exit: tokenizeListEnd,
  name: "list",
  tokenize: tokenizeListStart
};
var listItemPrefixWhitespaceConstruct = {
  partial: true,
  tokenize: tokenizeListItemPrefixWhitespace
};
var indentConstruct = {
  partial: true,
  tokenize: tokenizeIndent
};
function tokenizeListStart(effects, ok2, nok) {
  const self = this;
  const tail = self.events[self.events.length - 1];
  let initialSize = tail && tail[1].type === "linePrefix" ? tail[2].sliceSerialize(tail[1], true).length : 0;
  let size = 0;
  return start;
  function start(code) {
    const kind = self.containerState.type || (code === 42 || code === 43 || code === 45 ? "listUnordered" : "listOrdered");
    if (kind === "listUnordered" ? !self.containerState.marker || code === self.containerState.marker : asciiDigit(code)) {
      if (!self.containerState.type) {
        self.containerState.type = kind;
        effects.enter(kind, {
          _container: true
        });
      }
      if (kind === "listUnordered") {
        effects.enter("listItemPrefix");
        return code === 42 || code === 45 ? effects.check(thematicBreak, nok, atMarker)(code) : atMarker(code);
      }
      if (!self.interrupt || code === 49) {
        effects.enter("listItemPrefix");
        effects.enter("listItemValue");
        return inside(code);
      }
    }
    return nok(code);
  }
  function inside(code) {
    if (asciiDigit(code) && ++size < 10) {
      effects.consume(code);
      return inside;
    }
    if ((!self.interrupt || size < 2) && (self.containerState.marker ? code === self.containerState.marker : code === 41 || code === 46)) {
      effects.exit("listItemValue");
      return atMarker(code);
    }
    return nok(code);
  }
  function atMarker(code) {
    effects.enter("listItemMarker");
    effects.consume(code);
    effects.exit("listItemMarker");
    self.containerState.marker = self.containerState.marker || code;
    return effects.check(
      blankLine,
      // Can’t be empty when interrupting.
      self.interrupt ? nok : onBlank,
      effects.attempt(listItemPrefixWhitespaceConstruct, endOfPrefix, otherPrefix)
    );
  }
  function onBlank(code) {
    self.containerState.initialBlankLine = true;
    initialSize++;
    return endOfPrefix(code);
  }
  function otherPrefix(code) {
    if (markdownSpace(code)) {
      effects.enter("listItemPrefixWhitespace");
      effects.consume(code);
      effects.exit("listItemPrefixWhitespace");
      return endOfPrefix;
    }
    return nok(code);
  }
  function endOfPrefix(code) {
    self.containerState.size = initialSize + self.sliceSerialize(effects.exit("listItemPrefix"), true).length;
    return ok2(code);
  }
}
function tokenizeListContinuation(effects, ok2, nok) {
  const self = this;
  self.containerState._closeFlow = void 0;
  return effects.check(blankLine, onBlank, notBlank);
  function onBlank(code) {
    self.containerState.furtherBlankLines = self.containerState.furtherBlankLines || self.containerState.initialBlankLine;
    return factorySpace(effects, ok2, "listItemIndent", self.containerState.size + 1)(code);
  }
  function notBlank(code) {
    if (self.containerState.furtherBlankLines || !markdownSpace(code)) {
      self.containerState.furtherBlankLines = void 0;
      self.containerState.initialBlankLine = void 0;
      return notInCurrentItem(code);
    }
    self.containerState.furtherBlankLines = void 0;
    self.containerState.initialBlankLine = void 0;
    return effects.attempt(indentConstruct, ok2, notInCurrentItem)(code);
  }
  function notInCurrentItem(code) {
    self.containerState._closeFlow = true;
    self.interrupt = void 0;
    return factorySpace(effects, effects.attempt(list, ok2, nok), "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code);
  }
}
function tokenizeIndent(effects, ok2, nok) {
  const self = this;
  return factorySpace(effects, afterPrefix, "listItemIndent", self.containerState.size + 1);
  function afterPrefix(code) {
    const tail = self.events[self.events.length - 1];
    return tail && tail[1].type === "listItemIndent" && tail[2].sliceSerialize(tail[1], true).length === self.containerState.size ? ok2(code) : nok(code);
  }
}
function tokenizeListEnd(effects) {
  effects.exit(this.containerState.type);
}
function tokenizeListItemPrefixWhitespace(effects, ok2, nok) {
  const self = this;
  return factorySpace(effects, afterPrefix, "listItemPrefixWhitespace", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4 + 1);
  function afterPrefix(code) {
    const tail = self.events[self.events.length - 1];
    return !markdownSpace(code) && tail && tail[1].type === "listItemPrefixWhitespace" ? ok2(code) : nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/setext-underline.js
var setextUnderline = {
  name: "setextUnderline",
  resolveTo: resolveToSetextUnderline,
  tokenize: tokenizeSetextUnderline
};
function resolveToSetextUnderline(events, context) {
  const editMap = new EditMap();
  let index2 = events.length;
  let content3;
  let text3;
  let definition2;
  while (index2--) {
    if (events[index2][0] === "enter") {
      if (events[index2][1].type === "content") {
        content3 = index2;
        break;
      }
      if (events[index2][1].type === "paragraph") {
        text3 = index2;
      }
    } else {
      if (events[index2][1].type === "content") {
        editMap.add(index2, 1, []);
      }
      if (!definition2 && events[index2][1].type === "definition") {
        definition2 = index2;
      }
    }
  }
  const heading = {
    type: "setextHeading",
    start: {
      ...events[content3][1].start
    },
    end: {
      ...events[events.length - 1][1].end
    }
  };
  events[text3][1].type = "setextHeadingText";
  if (definition2) {
    editMap.add(text3, 0, [["enter", heading, context]]);
    editMap.add(definition2 + 1, 0, [["exit", events[content3][1], context]]);
    events[content3][1].end = {
      ...events[definition2][1].end
    };
  } else {
    events[content3][1] = heading;
  }
  editMap.add(events.length, 0, [["exit", heading, context]]);
  editMap.consume(events);
  return events;
}
function tokenizeSetextUnderline(effects, ok2, nok) {
  const self = this;
  let marker;
  return start;
  function start(code) {
    let index2 = self.events.length;
    let paragraph;
    while (index2--) {
      if (self.events[index2][1].type !== "lineEnding" && self.events[index2][1].type !== "linePrefix" && self.events[index2][1].type !== "content") {
        paragraph = self.events[index2][1].type === "paragraph";
        break;
      }
    }
    if (!self.parser.lazy[self.now().line] && (self.interrupt || paragraph)) {
      effects.enter("setextHeadingLine");
      marker = code;
      return before(code);
    }
    return nok(code);
  }
  function before(code) {
    effects.enter("setextHeadingLineSequence");
    return inside(code);
  }
  function inside(code) {
    if (code === marker) {
      effects.consume(code);
      return inside;
    }
    effects.exit("setextHeadingLineSequence");
    return markdownSpace(code) ? factorySpace(effects, after, "lineSuffix")(code) : after(code);
  }
  function after(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("setextHeadingLine");
      return ok2(code);
    }
    return nok(code);
  }
}

// node_modules/micromark/lib/initialize/flow.js
var flow = {
  tokenize: initializeFlow
};
function initializeFlow(effects) {
  const self = this;
  const initial = effects.attempt(
    // Try to parse a blank line.
    blankLine,
    atBlankEnding,
    // Try to parse initial flow (essentially, only code).
    effects.attempt(this.parser.constructs.flowInitial, afterConstruct, factorySpace(effects, effects.attempt(this.parser.constructs.flow, afterConstruct, effects.attempt(content2, afterConstruct)), "linePrefix"))
  );
  return initial;
  function atBlankEnding(code) {
    if (code === null) {
      effects.consume(code);
      return;
    }
    effects.enter("lineEndingBlank");
    effects.consume(code);
    effects.exit("lineEndingBlank");
    self.currentConstruct = void 0;
    return initial;
  }
  function afterConstruct(code) {
    if (code === null) {
      effects.consume(code);
      return;
    }
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    self.currentConstruct = void 0;
    return initial;
  }
}

// node_modules/micromark/lib/initialize/text.js
var resolver = {
  resolveAll: createResolver()
};
var string = initializeFactory("string");
var text = initializeFactory("text");
function initializeFactory(field) {
  return {
    resolveAll: createResolver(field === "text" ? resolveAllLineSuffixes : void 0),
    tokenize: initializeText
  };
  function initializeText(effects) {
    const self = this;
    const constructs2 = this.parser.constructs[field];
    const text3 = effects.attempt(constructs2, start, notText);
    return start;
    function start(code) {
      return atBreak(code) ? text3(code) : notText(code);
    }
    function notText(code) {
      if (code === null) {
        effects.consume(code);
        return;
      }
      effects.enter("data");
      effects.consume(code);
      return data;
    }
    function data(code) {
      if (atBreak(code)) {
        effects.exit("data");
        return text3(code);
      }
      effects.consume(code);
      return data;
    }
    function atBreak(code) {
      if (code === null) {
        return true;
      }
      const list2 = constructs2[code];
      let index2 = -1;
      if (list2) {
        while (++index2 < list2.length) {
          const item = list2[index2];
          if (!item.previous || item.previous.call(self, self.previous)) {
            return true;
          }
        }
      }
      return false;
    }
  }
}
function createResolver(extraResolver) {
  return resolveAllText;
  function resolveAllText(events, context) {
    let index2 = -1;
    let enter;
    while (++index2 <= events.length) {
      if (enter === void 0) {
        if (events[index2] && events[index2][1].type === "data") {
          enter = index2;
          index2++;
        }
      } else if (!events[index2] || events[index2][1].type !== "data") {
        if (index2 !== enter + 2) {
          events[enter][1].end = events[index2 - 1][1].end;
          events.splice(enter + 2, index2 - enter - 2);
          index2 = enter + 2;
        }
        enter = void 0;
      }
    }
    return extraResolver ? extraResolver(events, context) : events;
  }
}
function resolveAllLineSuffixes(events, context) {
  const editMap = new EditMap();
  let eventIndex = 0;
  while (++eventIndex <= events.length) {
    if ((eventIndex === events.length || events[eventIndex][1].type === "lineEnding") && events[eventIndex - 1][1].type === "data") {
      const data = events[eventIndex - 1][1];
      const chunks = context.sliceStream(data);
      let index2 = chunks.length;
      let bufferIndex = -1;
      let size = 0;
      let tabs;
      while (index2--) {
        const chunk = chunks[index2];
        if (typeof chunk === "string") {
          bufferIndex = chunk.length;
          while (chunk.charCodeAt(bufferIndex - 1) === 32) {
            size++;
            bufferIndex--;
          }
          if (bufferIndex) {
            break;
          }
          bufferIndex = -1;
        } else if (chunk === -2) {
          tabs = true;
          size++;
        } else if (chunk === -1) {
        } else {
          index2++;
          break;
        }
      }
      if (context._contentTypeTextTrailing && eventIndex === events.length) {
        size = 0;
      }
      if (size) {
        const token = {
          type: eventIndex === events.length || tabs || size < 2 ? "lineSuffix" : "hardBreakTrailing",
          start: {
            _bufferIndex: index2 ? bufferIndex : data.start._bufferIndex + bufferIndex,
            _index: data.start._index + index2,
            line: data.end.line,
            column: data.end.column - size,
            offset: data.end.offset - size
          },
          end: {
            ...data.end
          }
        };
        data.end = {
          ...token.start
        };
        if (data.start.offset === data.end.offset) {
          Object.assign(data, token);
        } else {
          editMap.add(eventIndex, 0, [["enter", token, context], ["exit", token, context]]);
        }
      }
      eventIndex++;
    }
  }
  editMap.consume(events);
  return events;
}

// node_modules/micromark/lib/constructs.js
var constructs_exports = {};
__export(constructs_exports, {
  attentionMarkers: () => attentionMarkers,
  contentInitial: () => contentInitial,
  disable: () => disable,
  document: () => document2,
  flow: () => flow2,
  flowInitial: () => flowInitial,
  insideSpan: () => insideSpan,
  string: () => string2,
  text: () => text2
});
var document2 = {
  [42]: list,
  [43]: list,
  [45]: list,
  [48]: list,
  [49]: list,
  [50]: list,
  [51]: list,
  [52]: list,
  [53]: list,
  [54]: list,
  [55]: list,
  [56]: list,
  [57]: list,
  [62]: blockQuote
};
var contentInitial = {
  [91]: definition
};
var flowInitial = {
  [-2]: codeIndented,
  [-1]: codeIndented,
  [32]: codeIndented
};
var flow2 = {
  [35]: headingAtx,
  [42]: thematicBreak,
  [45]: [setextUnderline, thematicBreak],
  [60]: htmlFlow,
  [61]: setextUnderline,
  [95]: thematicBreak,
  [96]: codeFenced,
  [126]: codeFenced
};
var string2 = {
  [38]: characterReference,
  [92]: characterEscape
};
var text2 = {
  [-5]: lineEnding,
  [-4]: lineEnding,
  [-3]: lineEnding,
  [33]: labelStartImage,
  [38]: characterReference,
  [42]: attention,
  [60]: [autolink, htmlText],
  [91]: labelStartLink,
  [92]: [hardBreakEscape, characterEscape],
  [93]: labelEnd,
  [95]: attention,
  [96]: codeText
};
var insideSpan = {
  null: [attention, resolver]
};
var attentionMarkers = {
  null: [42, 95]
};
var disable = {
  null: []
};

// node_modules/micromark/lib/create-tokenizer.js
function createTokenizer(parser, initialize, from) {
  let point3 = {
    _bufferIndex: -1,
    _index: 0,
    line: from && from.line || 1,
    column: from && from.column || 1,
    offset: from && from.offset || 0
  };
  const columnStart = {};
  const resolveAllConstructs = [];
  let chunks = [];
  let stack = [];
  let consumed = true;
  const effects = {
    attempt: constructFactory(onsuccessfulconstruct),
    check: constructFactory(onsuccessfulcheck),
    consume,
    enter,
    exit: exit2,
    interrupt: constructFactory(onsuccessfulcheck, {
      interrupt: true
    })
  };
  const context = {
    code: null,
    containerState: {},
    defineSkip,
    events: [],
    now,
    parser,
    previous: null,
    sliceSerialize,
    sliceStream,
    write
  };
  let state = initialize.tokenize.call(context, effects);
  let expectedCode;
  if (initialize.resolveAll) {
    resolveAllConstructs.push(initialize);
  }
  return context;
  function write(slice) {
    chunks = push(chunks, slice);
    main();
    if (chunks[chunks.length - 1] !== null) {
      return [];
    }
    addResult(initialize, 0);
    context.events = resolveAll(resolveAllConstructs, context.events, context);
    return context.events;
  }
  function sliceSerialize(token, expandTabs) {
    return serializeChunks(sliceStream(token), expandTabs);
  }
  function sliceStream(token) {
    return sliceChunks(chunks, token);
  }
  function now() {
    const {
      _bufferIndex,
      _index,
      line,
      column,
      offset
    } = point3;
    return {
      _bufferIndex,
      _index,
      line,
      column,
      offset
    };
  }
  function defineSkip(value) {
    columnStart[value.line] = value.column;
    accountForPotentialSkip();
  }
  function main() {
    while (point3._index < chunks.length) {
      const chunk = chunks[point3._index];
      if (typeof chunk === "string") {
        const chunkIndex = point3._index;
        if (point3._bufferIndex < 0) {
          point3._bufferIndex = 0;
        }
        while (point3._index === chunkIndex && point3._bufferIndex < chunk.length) {
          go(chunk.charCodeAt(point3._bufferIndex));
        }
      } else {
        go(chunk);
      }
    }
  }
  function go(code) {
    consumed = void 0;
    expectedCode = code;
    state = state(code);
  }
  function consume(code) {
    if (markdownLineEnding(code)) {
      point3.line++;
      point3.column = 1;
      point3.offset += code === -3 ? 2 : 1;
      accountForPotentialSkip();
    } else if (code !== -1) {
      point3.column++;
      point3.offset++;
    }
    if (point3._bufferIndex < 0) {
      point3._index++;
    } else {
      point3._bufferIndex++;
      if (point3._bufferIndex === // Points w/ non-negative `_bufferIndex` reference
      // strings.
      /** @type {string} */
      chunks[point3._index].length) {
        point3._bufferIndex = -1;
        point3._index++;
      }
    }
    context.previous = code;
    consumed = true;
  }
  function enter(type, fields) {
    const token = fields || {};
    token.type = type;
    token.start = now();
    context.events.push(["enter", token, context]);
    stack.push(token);
    return token;
  }
  function exit2(type) {
    const token = stack.pop();
    token.end = now();
    context.events.push(["exit", token, context]);
    return token;
  }
  function onsuccessfulconstruct(construct, info) {
    addResult(construct, info.from);
  }
  function onsuccessfulcheck(_, info) {
    info.restore();
  }
  function constructFactory(onreturn, fields) {
    return hook;
    function hook(constructs2, returnState, bogusState) {
      let listOfConstructs;
      let constructIndex;
      let currentConstruct;
      let info;
      return Array.isArray(constructs2) ? (
        /* c8 ignore next 1 */
        handleListOfConstructs(constructs2)
      ) : "tokenize" in constructs2 ? (
        // Looks like a construct.
        handleListOfConstructs([
          /** @type {Construct} */
          constructs2
        ])
      ) : handleMapOfConstructs(constructs2);
      function handleMapOfConstructs(map) {
        return start;
        function start(code) {
          const left = code !== null && map[code];
          const all = code !== null && map.null;
          const list2 = [
            // To do: add more extension tests.
            /* c8 ignore next 2 */
            ...Array.isArray(left) ? left : left ? [left] : [],
            ...Array.isArray(all) ? all : all ? [all] : []
          ];
          return handleListOfConstructs(list2)(code);
        }
      }
      function handleListOfConstructs(list2) {
        listOfConstructs = list2;
        constructIndex = 0;
        if (list2.length === 0) {
          return bogusState;
        }
        return handleConstruct(list2[constructIndex]);
      }
      function handleConstruct(construct) {
        return start;
        function start(code) {
          info = store();
          currentConstruct = construct;
          if (!construct.partial) {
            context.currentConstruct = construct;
          }
          if (construct.name && context.parser.constructs.disable.null.includes(construct.name)) {
            return nok(code);
          }
          return construct.tokenize.call(
            // If we do have fields, create an object w/ `context` as its
            // prototype.
            // This allows a “live binding”, which is needed for `interrupt`.
            fields ? Object.assign(Object.create(context), fields) : context,
            effects,
            ok2,
            nok
          )(code);
        }
      }
      function ok2(code) {
        consumed = true;
        onreturn(currentConstruct, info);
        return returnState;
      }
      function nok(code) {
        consumed = true;
        info.restore();
        if (++constructIndex < listOfConstructs.length) {
          return handleConstruct(listOfConstructs[constructIndex]);
        }
        return bogusState;
      }
    }
  }
  function addResult(construct, from2) {
    if (construct.resolveAll && !resolveAllConstructs.includes(construct)) {
      resolveAllConstructs.push(construct);
    }
    if (construct.resolve) {
      splice(context.events, from2, context.events.length - from2, construct.resolve(context.events.slice(from2), context));
    }
    if (construct.resolveTo) {
      context.events = construct.resolveTo(context.events, context);
    }
  }
  function store() {
    const startPoint = now();
    const startPrevious = context.previous;
    const startCurrentConstruct = context.currentConstruct;
    const startEventsIndex = context.events.length;
    const startStack = Array.from(stack);
    return {
      from: startEventsIndex,
      restore
    };
    function restore() {
      point3 = startPoint;
      context.previous = startPrevious;
      context.currentConstruct = startCurrentConstruct;
      context.events.length = startEventsIndex;
      stack = startStack;
      accountForPotentialSkip();
    }
  }
  function accountForPotentialSkip() {
    if (point3.line in columnStart && point3.column < 2) {
      point3.column = columnStart[point3.line];
      point3.offset += columnStart[point3.line] - 1;
    }
  }
}
function sliceChunks(chunks, token) {
  const startIndex = token.start._index;
  const startBufferIndex = token.start._bufferIndex;
  const endIndex = token.end._index;
  const endBufferIndex = token.end._bufferIndex;
  let view;
  if (startIndex === endIndex) {
    view = [chunks[startIndex].slice(startBufferIndex, endBufferIndex)];
  } else {
    view = chunks.slice(startIndex, endIndex);
    if (startBufferIndex > -1) {
      const head = view[0];
      if (typeof head === "string") {
        view[0] = head.slice(startBufferIndex);
      } else {
        view.shift();
      }
    }
    if (endBufferIndex > 0) {
      view.push(chunks[endIndex].slice(0, endBufferIndex));
    }
  }
  return view;
}
function serializeChunks(chunks, expandTabs) {
  let index2 = -1;
  const result = [];
  let atTab;
  while (++index2 < chunks.length) {
    const chunk = chunks[index2];
    let value;
    if (typeof chunk === "string") {
      value = chunk;
    } else {
      switch (chunk) {
        case -5: {
          value = "\r";
          break;
        }
        case -4: {
          value = "\n";
          break;
        }
        case -3: {
          value = "\r\n";
          break;
        }
        case -2: {
          value = expandTabs ? " " : "	";
          break;
        }
        case -1: {
          if (!expandTabs && atTab) {
            continue;
          }
          value = " ";
          break;
        }
        default: {
          value = String.fromCharCode(chunk);
        }
      }
    }
    atTab = chunk === -2;
    result.push(value);
  }
  return result.join("");
}

// node_modules/micromark/lib/parse.js
function parse(options) {
  const settings = options || {};
  const constructs2 = (
    /** @type {FullNormalizedExtension} */
    combineExtensions([constructs_exports, ...settings.extensions || []])
  );
  const parser = {
    constructs: constructs2,
    content: create(content),
    defined: [],
    document: create(document),
    flow: create(flow),
    lazy: {},
    string: create(string),
    text: create(text)
  };
  return parser;
  function create(initial) {
    return creator;
    function creator(from) {
      return createTokenizer(parser, initial, from);
    }
  }
}

// node_modules/micromark/lib/postprocess.js
function postprocess(events) {
  while (!subtokenize(events)) {
  }
  return events;
}

// node_modules/micromark/lib/preprocess.js
var search = /[\0\t\n\r]/g;
function preprocess() {
  let column = 1;
  let buffer = "";
  let start = true;
  let atCarriageReturn;
  return preprocessor;
  function preprocessor(value, encoding, end) {
    value = buffer + (typeof value === "string" ? value.toString() : new TextDecoder(encoding || void 0).decode(value));
    const chunks = [];
    let startPosition = 0;
    buffer = "";
    if (start) {
      if (value.charCodeAt(0) === 65279) {
        startPosition++;
      }
      start = void 0;
    }
    while (startPosition < value.length) {
      search.lastIndex = startPosition;
      const match = search.exec(value);
      const endPosition = match && match.index !== void 0 ? match.index : value.length;
      const code = value.charCodeAt(endPosition);
      if (!match) {
        buffer = value.slice(startPosition);
        break;
      }
      if (code === 10 && startPosition === endPosition && atCarriageReturn) {
        chunks.push(-3);
        atCarriageReturn = void 0;
      } else {
        if (atCarriageReturn) {
          chunks.push(-5);
          atCarriageReturn = void 0;
        }
        if (startPosition < endPosition) {
          chunks.push(value.slice(startPosition, endPosition));
          column += endPosition - startPosition;
        }
        switch (code) {
          case 0: {
            chunks.push(65533);
            column++;
            break;
          }
          case 9: {
            const next = Math.ceil(column / 4) * 4;
            chunks.push(-2);
            while (column++ < next) {
              chunks.push(-1);
            }
            break;
          }
          case 10: {
            chunks.push(-4);
            column = 1;
            break;
          }
          default: {
            atCarriageReturn = true;
            column = 1;
          }
        }
      }
      startPosition = endPosition + 1;
    }
    if (end) {
      if (atCarriageReturn) {
        chunks.push(-5);
      }
      if (buffer) {
        chunks.push(buffer);
      }
      chunks.push(null);
    }
    return chunks;
  }
}

// node_modules/unist-util-stringify-position/lib/index.js
function stringifyPosition(value) {
  if (!value || typeof value !== "object") {
    return "";
  }
  if ("position" in value || "type" in value) {
    return position(value.position);
  }
  if ("start" in value || "end" in value) {
    return position(value);
  }
  if ("line" in value || "column" in value) {
    return point(value);
  }
  return "";
}
function point(point3) {
  return index(point3 && point3.line) + ":" + index(point3 && point3.column);
}
function position(pos) {
  return point(pos && pos.start) + "-" + point(pos && pos.end);
}
function index(value) {
  return value && typeof value === "number" ? value : 1;
}

// node_modules/mdast-util-from-markdown/lib/index.js
var own = {}.hasOwnProperty;
function fromMarkdown(value, encoding, options) {
  if (encoding && typeof encoding === "object") {
    options = encoding;
    encoding = void 0;
  }
  return compiler(options)(postprocess(parse(options).document().write(preprocess()(value, encoding, true))));
}
function compiler(options) {
  const config = {
    afterExit: [],
    beforeEnter: [],
    transforms: [],
    canContainEols: ["emphasis", "fragment", "heading", "paragraph", "strong"],
    enter: {
      autolink: opener(link),
      autolinkProtocol: onenterdata,
      autolinkEmail: onenterdata,
      atxHeading: opener(heading),
      blockQuote: opener(blockQuote2),
      characterEscape: onenterdata,
      characterReference: onenterdata,
      codeFenced: opener(codeFlow),
      codeFencedFenceInfo: buffer,
      codeFencedFenceMeta: buffer,
      codeIndented: opener(codeFlow, buffer),
      codeText: opener(codeText2, buffer),
      codeTextData: onenterdata,
      data: onenterdata,
      codeFlowValue: onenterdata,
      definition: opener(definition2),
      definitionDestinationString: buffer,
      definitionLabelString: buffer,
      definitionTitleString: buffer,
      emphasis: opener(emphasis),
      hardBreakEscape: opener(hardBreak),
      hardBreakTrailing: opener(hardBreak),
      htmlFlow: opener(html, buffer),
      htmlFlowData: onenterdata,
      htmlText: opener(html, buffer),
      htmlTextData: onenterdata,
      image: opener(image),
      label: buffer,
      link: opener(link),
      listItem: opener(listItem),
      listItemValue: onenterlistitemvalue,
      listOrdered: opener(list2, onenterlistordered),
      listUnordered: opener(list2),
      paragraph: opener(paragraph),
      reference: onenterreference,
      referenceString: buffer,
      resourceDestinationString: buffer,
      resourceTitleString: buffer,
      setextHeading: opener(heading),
      strong: opener(strong),
      thematicBreak: opener(thematicBreak2)
    },
    exit: {
      atxHeading: closer(),
      atxHeadingSequence: onexitatxheadingsequence,
      autolink: closer(),
      autolinkEmail: onexitautolinkemail,
      autolinkProtocol: onexitautolinkprotocol,
      blockQuote: closer(),
      characterEscapeValue: onexitdata,
      characterReferenceMarkerHexadecimal: onexitcharacterreferencemarker,
      characterReferenceMarkerNumeric: onexitcharacterreferencemarker,
      characterReferenceValue: onexitcharacterreferencevalue,
      characterReference: onexitcharacterreference,
      codeFenced: closer(onexitcodefenced),
      codeFencedFence: onexitcodefencedfence,
      codeFencedFenceInfo: onexitcodefencedfenceinfo,
      codeFencedFenceMeta: onexitcodefencedfencemeta,
      codeFlowValue: onexitdata,
      codeIndented: closer(onexitcodeindented),
      codeText: closer(onexitcodetext),
      codeTextData: onexitdata,
      data: onexitdata,
      definition: closer(),
      definitionDestinationString: onexitdefinitiondestinationstring,
      definitionLabelString: onexitdefinitionlabelstring,
      definitionTitleString: onexitdefinitiontitlestring,
      emphasis: closer(),
      hardBreakEscape: closer(onexithardbreak),
      hardBreakTrailing: closer(onexithardbreak),
      htmlFlow: closer(onexithtmlflow),
      htmlFlowData: onexitdata,
      htmlText: closer(onexithtmltext),
      htmlTextData: onexitdata,
      image: closer(onexitimage),
      label: onexitlabel,
      labelText: onexitlabeltext,
      lineEnding: onexitlineending,
      link: closer(onexitlink),
      listItem: closer(),
      listOrdered: closer(),
      listUnordered: closer(),
      paragraph: closer(),
      referenceString: onexitreferencestring,
      resourceDestinationString: onexitresourcedestinationstring,
      resourceTitleString: onexitresourcetitlestring,
      resource: onexitresource,
      setextHeading: closer(onexitsetextheading),
      setextHeadingLineSequence: onexitsetextheadinglinesequence,
      setextHeadingText: onexitsetextheadingtext,
      strong: closer(),
      thematicBreak: closer()
    }
  };
  configure(config, (options || {}).mdastExtensions || []);
  const data = {};
  return compile;
  function compile(events) {
    let tree = {
      type: "root",
      children: [],
      position: void 0
    };
    const context = {
      stack: [tree],
      tokenStack: [],
      config,
      enter,
      exit: exit2,
      buffer,
      resume,
      data
    };
    const listStack = [];
    const prepared = [];
    let index2 = -1;
    while (++index2 < events.length) {
      prepared.push(events[index2]);
      if (events[index2][1].type === "listOrdered" || events[index2][1].type === "listUnordered") {
        if (events[index2][0] === "enter") {
          listStack.push(prepared.length - 1);
        } else {
          const tail = listStack.pop();
          prepareList(prepared, tail);
        }
      }
    }
    events = prepared;
    index2 = -1;
    while (++index2 < events.length) {
      const handler = config[events[index2][0]];
      if (events[index2][0] === "enter" && config.beforeEnter.length > 0) {
        callListeners(config.beforeEnter, {
          ...context,
          sliceSerialize: events[index2][2].sliceSerialize
        }, events[index2][1]);
      }
      if (own.call(handler, events[index2][1].type)) {
        handler[events[index2][1].type].call({
          ...context,
          sliceSerialize: events[index2][2].sliceSerialize
        }, events[index2][1]);
      }
      if (events[index2][0] === "exit" && config.afterExit.length > 0) {
        callListeners(config.afterExit, {
          ...context,
          sliceSerialize: events[index2][2].sliceSerialize
        }, events[index2][1]);
      }
    }
    if (context.tokenStack.length > 0) {
      const tail = context.tokenStack[context.tokenStack.length - 1];
      const handler = tail[1] || defaultOnError;
      handler.call(context, void 0, tail[0]);
    }
    tree.position = {
      start: point2(events.length > 0 ? events[0][1].start : {
        line: 1,
        column: 1,
        offset: 0
      }),
      end: point2(events.length > 0 ? events[events.length - 2][1].end : {
        line: 1,
        column: 1,
        offset: 0
      })
    };
    index2 = -1;
    while (++index2 < config.transforms.length) {
      tree = config.transforms[index2](tree) || tree;
    }
    return tree;
  }
  function callListeners(listeners, context, token) {
    let index2 = -1;
    while (++index2 < listeners.length) {
      listeners[index2].call(context, token);
    }
  }
  function prepareList(events, start) {
    const end = events.length - 1;
    let index2 = start - 1;
    let containerBalance = -1;
    let listSpread = false;
    let listItem2;
    let lineIndex;
    let firstBlankLineIndex;
    let atMarker;
    const insertions = [];
    while (++index2 <= end) {
      const event = events[index2];
      switch (event[1].type) {
        case "listUnordered":
        case "listOrdered":
        case "blockQuote": {
          if (event[0] === "enter") {
            containerBalance++;
          } else {
            containerBalance--;
          }
          atMarker = void 0;
          break;
        }
        case "lineEndingBlank": {
          if (event[0] === "enter") {
            if (listItem2 && !atMarker && !containerBalance && !firstBlankLineIndex) {
              firstBlankLineIndex = index2;
            }
            atMarker = void 0;
          }
          break;
        }
        case "linePrefix":
        case "listItemValue":
        case "listItemMarker":
        case "listItemPrefix":
        case "listItemPrefixWhitespace": {
          break;
        }
        default: {
          atMarker = void 0;
        }
      }
      if (!containerBalance && event[0] === "enter" && event[1].type === "listItemPrefix" || containerBalance === -1 && event[0] === "exit" && (event[1].type === "listUnordered" || event[1].type === "listOrdered")) {
        if (listItem2) {
          let tailIndex = index2;
          lineIndex = void 0;
          while (tailIndex--) {
            const tailEvent = events[tailIndex];
            if (tailEvent[1].type === "lineEnding" || tailEvent[1].type === "lineEndingBlank") {
              if (tailEvent[0] === "exit") continue;
              if (lineIndex) {
                events[lineIndex][1].type = "lineEndingBlank";
                listSpread = true;
              }
              tailEvent[1].type = "lineEnding";
              lineIndex = tailIndex;
            } else if (tailEvent[1].type === "linePrefix" || tailEvent[1].type === "blockQuotePrefix" || tailEvent[1].type === "blockQuotePrefixWhitespace" || tailEvent[1].type === "blockQuoteMarker" || tailEvent[1].type === "listItemIndent") {
            } else {
              break;
            }
          }
          if (firstBlankLineIndex && (!lineIndex || firstBlankLineIndex < lineIndex)) {
            listItem2._spread = true;
          }
          listItem2.end = Object.assign({}, lineIndex ? events[lineIndex][1].start : event[1].end);
          insertions.push({
            at: lineIndex || index2,
            event: ["exit", listItem2, event[2]]
          });
        }
        if (event[1].type === "listItemPrefix") {
          const item = {
            type: "listItem",
            _spread: false,
            start: Object.assign({}, event[1].start),
            // @ts-expect-error: we’ll add `end` in a second.
            end: void 0
          };
          listItem2 = item;
          insertions.push({
            at: index2,
            event: ["enter", item, event[2]]
          });
          firstBlankLineIndex = void 0;
          atMarker = true;
        }
      }
    }
    const listEvents = events.splice(start);
    let insertion = 0;
    index2 = -1;
    while (++index2 < listEvents.length) {
      while (insertion < insertions.length && insertions[insertion].at === start + index2) {
        events.push(insertions[insertion++].event);
      }
      events.push(listEvents[index2]);
    }
    events[start][1]._spread = listSpread;
  }
  function opener(create, and) {
    return open;
    function open(token) {
      enter.call(this, create(token), token);
      if (and) and.call(this, token);
    }
  }
  function buffer() {
    this.stack.push({
      type: "fragment",
      children: []
    });
  }
  function enter(node, token, errorHandler) {
    const parent = this.stack[this.stack.length - 1];
    const siblings = parent.children;
    siblings.push(node);
    this.stack.push(node);
    this.tokenStack.push([token, errorHandler || void 0]);
    node.position = {
      start: point2(token.start),
      // @ts-expect-error: `end` will be patched later.
      end: void 0
    };
  }
  function closer(and) {
    return close;
    function close(token) {
      if (and) and.call(this, token);
      exit2.call(this, token);
    }
  }
  function exit2(token, onExitError) {
    const node = this.stack.pop();
    const open = this.tokenStack.pop();
    if (!open) {
      throw new Error("Cannot close `" + token.type + "` (" + stringifyPosition({
        start: token.start,
        end: token.end
      }) + "): it\u2019s not open");
    }
    if (open[0].type !== token.type) {
      if (onExitError) {
        onExitError.call(this, token, open[0]);
      } else {
        const handler = open[1] || defaultOnError;
        handler.call(this, token, open[0]);
      }
    }
    node.position.end = point2(token.end);
  }
  function resume() {
    return toString(this.stack.pop());
  }
  function onenterlistordered() {
    this.data.expectingFirstListItemValue = true;
  }
  function onenterlistitemvalue(token) {
    if (this.data.expectingFirstListItemValue) {
      const ancestor = this.stack[this.stack.length - 2];
      ancestor.start = Number.parseInt(this.sliceSerialize(token), 10);
      this.data.expectingFirstListItemValue = void 0;
    }
  }
  function onexitcodefencedfenceinfo() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.lang = data2;
  }
  function onexitcodefencedfencemeta() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.meta = data2;
  }
  function onexitcodefencedfence() {
    if (this.data.flowCodeInside) return;
    this.buffer();
    this.data.flowCodeInside = true;
  }
  function onexitcodefenced() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.value = data2.replace(/^(\r?\n|\r)|(\r?\n|\r)$/g, "");
    this.data.flowCodeInside = void 0;
  }
  function onexitcodeindented() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.value = data2.replace(/(\r?\n|\r)$/g, "");
  }
  function onexitdefinitionlabelstring(token) {
    const label = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.label = label;
    node.identifier = normalizeIdentifier(this.sliceSerialize(token)).toLowerCase();
  }
  function onexitdefinitiontitlestring() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.title = data2;
  }
  function onexitdefinitiondestinationstring() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.url = data2;
  }
  function onexitatxheadingsequence(token) {
    const node = this.stack[this.stack.length - 1];
    if (!node.depth) {
      const depth = this.sliceSerialize(token).length;
      node.depth = depth;
    }
  }
  function onexitsetextheadingtext() {
    this.data.setextHeadingSlurpLineEnding = true;
  }
  function onexitsetextheadinglinesequence(token) {
    const node = this.stack[this.stack.length - 1];
    node.depth = this.sliceSerialize(token).codePointAt(0) === 61 ? 1 : 2;
  }
  function onexitsetextheading() {
    this.data.setextHeadingSlurpLineEnding = void 0;
  }
  function onenterdata(token) {
    const node = this.stack[this.stack.length - 1];
    const siblings = node.children;
    let tail = siblings[siblings.length - 1];
    if (!tail || tail.type !== "text") {
      tail = text3();
      tail.position = {
        start: point2(token.start),
        // @ts-expect-error: we’ll add `end` later.
        end: void 0
      };
      siblings.push(tail);
    }
    this.stack.push(tail);
  }
  function onexitdata(token) {
    const tail = this.stack.pop();
    tail.value += this.sliceSerialize(token);
    tail.position.end = point2(token.end);
  }
  function onexitlineending(token) {
    const context = this.stack[this.stack.length - 1];
    if (this.data.atHardBreak) {
      const tail = context.children[context.children.length - 1];
      tail.position.end = point2(token.end);
      this.data.atHardBreak = void 0;
      return;
    }
    if (!this.data.setextHeadingSlurpLineEnding && config.canContainEols.includes(context.type)) {
      onenterdata.call(this, token);
      onexitdata.call(this, token);
    }
  }
  function onexithardbreak() {
    this.data.atHardBreak = true;
  }
  function onexithtmlflow() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.value = data2;
  }
  function onexithtmltext() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.value = data2;
  }
  function onexitcodetext() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.value = data2;
  }
  function onexitlink() {
    const node = this.stack[this.stack.length - 1];
    if (this.data.inReference) {
      const referenceType = this.data.referenceType || "shortcut";
      node.type += "Reference";
      node.referenceType = referenceType;
      delete node.url;
      delete node.title;
    } else {
      delete node.identifier;
      delete node.label;
    }
    this.data.referenceType = void 0;
  }
  function onexitimage() {
    const node = this.stack[this.stack.length - 1];
    if (this.data.inReference) {
      const referenceType = this.data.referenceType || "shortcut";
      node.type += "Reference";
      node.referenceType = referenceType;
      delete node.url;
      delete node.title;
    } else {
      delete node.identifier;
      delete node.label;
    }
    this.data.referenceType = void 0;
  }
  function onexitlabeltext(token) {
    const string3 = this.sliceSerialize(token);
    const ancestor = this.stack[this.stack.length - 2];
    ancestor.label = decodeString(string3);
    ancestor.identifier = normalizeIdentifier(string3).toLowerCase();
  }
  function onexitlabel() {
    const fragment = this.stack[this.stack.length - 1];
    const value = this.resume();
    const node = this.stack[this.stack.length - 1];
    this.data.inReference = true;
    if (node.type === "link") {
      const children = fragment.children;
      node.children = children;
    } else {
      node.alt = value;
    }
  }
  function onexitresourcedestinationstring() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.url = data2;
  }
  function onexitresourcetitlestring() {
    const data2 = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.title = data2;
  }
  function onexitresource() {
    this.data.inReference = void 0;
  }
  function onenterreference() {
    this.data.referenceType = "collapsed";
  }
  function onexitreferencestring(token) {
    const label = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.label = label;
    node.identifier = normalizeIdentifier(this.sliceSerialize(token)).toLowerCase();
    this.data.referenceType = "full";
  }
  function onexitcharacterreferencemarker(token) {
    this.data.characterReferenceType = token.type;
  }
  function onexitcharacterreferencevalue(token) {
    const data2 = this.sliceSerialize(token);
    const type = this.data.characterReferenceType;
    let value;
    if (type) {
      value = decodeNumericCharacterReference(data2, type === "characterReferenceMarkerNumeric" ? 10 : 16);
      this.data.characterReferenceType = void 0;
    } else {
      const result = decodeNamedCharacterReference(data2);
      value = result;
    }
    const tail = this.stack[this.stack.length - 1];
    tail.value += value;
  }
  function onexitcharacterreference(token) {
    const tail = this.stack.pop();
    tail.position.end = point2(token.end);
  }
  function onexitautolinkprotocol(token) {
    onexitdata.call(this, token);
    const node = this.stack[this.stack.length - 1];
    node.url = this.sliceSerialize(token);
  }
  function onexitautolinkemail(token) {
    onexitdata.call(this, token);
    const node = this.stack[this.stack.length - 1];
    node.url = "mailto:" + this.sliceSerialize(token);
  }
  function blockQuote2() {
    return {
      type: "blockquote",
      children: [],
      position: void 0
    };
  }
  function codeFlow() {
    return {
      type: "code",
      lang: null,
      meta: null,
      value: "",
      position: void 0
    };
  }
  function codeText2() {
    return {
      type: "inlineCode",
      value: "",
      position: void 0
    };
  }
  function definition2() {
    return {
      type: "definition",
      identifier: "",
      label: null,
      title: null,
      url: "",
      position: void 0
    };
  }
  function emphasis() {
    return {
      type: "emphasis",
      children: [],
      position: void 0
    };
  }
  function heading() {
    return {
      type: "heading",
      // @ts-expect-error `depth` will be set later.
      depth: 0,
      children: [],
      position: void 0
    };
  }
  function hardBreak() {
    return {
      type: "break",
      position: void 0
    };
  }
  function html() {
    return {
      type: "html",
      value: "",
      position: void 0
    };
  }
  function image() {
    return {
      type: "image",
      title: null,
      url: "",
      alt: null,
      position: void 0
    };
  }
  function link() {
    return {
      type: "link",
      title: null,
      url: "",
      children: [],
      position: void 0
    };
  }
  function list2(token) {
    return {
      type: "list",
      ordered: token.type === "listOrdered",
      start: null,
      spread: token._spread,
      children: [],
      position: void 0
    };
  }
  function listItem(token) {
    return {
      type: "listItem",
      spread: token._spread,
      checked: null,
      children: [],
      position: void 0
    };
  }
  function paragraph() {
    return {
      type: "paragraph",
      children: [],
      position: void 0
    };
  }
  function strong() {
    return {
      type: "strong",
      children: [],
      position: void 0
    };
  }
  function text3() {
    return {
      type: "text",
      value: "",
      position: void 0
    };
  }
  function thematicBreak2() {
    return {
      type: "thematicBreak",
      position: void 0
    };
  }
}
function point2(d) {
  return {
    line: d.line,
    column: d.column,
    offset: d.offset
  };
}
function configure(combined, extensions) {
  let index2 = -1;
  while (++index2 < extensions.length) {
    const value = extensions[index2];
    if (Array.isArray(value)) {
      configure(combined, value);
    } else {
      extension(combined, value);
    }
  }
}
function extension(combined, extension2) {
  let key;
  for (key in extension2) {
    if (own.call(extension2, key)) {
      switch (key) {
        case "canContainEols": {
          const right = extension2[key];
          if (right) {
            combined[key].push(...right);
          }
          break;
        }
        case "transforms": {
          const right = extension2[key];
          if (right) {
            combined[key].push(...right);
          }
          break;
        }
        case "afterExit":
        case "beforeEnter": {
          const right = extension2[key];
          if (right) {
            combined[key].push(right);
          }
          break;
        }
        case "enter":
        case "exit": {
          const right = extension2[key];
          if (right) {
            Object.assign(combined[key], right);
          }
          break;
        }
      }
    }
  }
}
function defaultOnError(left, right) {
  if (left) {
    throw new Error("Cannot close `" + left.type + "` (" + stringifyPosition({
      start: left.start,
      end: left.end
    }) + "): a different token (`" + right.type + "`, " + stringifyPosition({
      start: right.start,
      end: right.end
    }) + ") is open");
  }
  throw new Error("Cannot close document, a token (`" + right.type + "`, " + stringifyPosition({
    start: right.start,
    end: right.end
  }) + ") is still open");
}

// node_modules/remark-parse/lib/index.js
function remarkParse(options) {
  const self = this;
  self.parser = parser;
  function parser(doc) {
    return fromMarkdown(doc, {
      ...self.data("settings"),
      ...options,
      // Note: these options are not in the readme.
      // The goal is for them to be set by plugins on `data` instead of being
      // passed by users.
      extensions: self.data("micromarkExtensions") || [],
      mdastExtensions: self.data("fromMarkdownExtensions") || []
    });
  }
}

// node_modules/bail/index.js
function bail(error) {
  if (error) {
    throw error;
  }
}

// node_modules/unified/lib/index.js
var import_extend = __toESM(require_extend(), 1);

// node_modules/is-plain-obj/index.js
function isPlainObject(value) {
  if (typeof value !== "object" || value === null) {
    return false;
  }
  const prototype = Object.getPrototypeOf(value);
  return (prototype === null || prototype === Object.prototype || Object.getPrototypeOf(prototype) === null) && !(Symbol.toStringTag in value) && !(Symbol.iterator in value);
}

// node_modules/trough/lib/index.js
function trough() {
  const fns = [];
  const pipeline = { run, use };
  return pipeline;
  function run(...values) {
    let middlewareIndex = -1;
    const callback = values.pop();
    if (typeof callback !== "function") {
      throw new TypeError("Expected function as last argument, not " + callback);
    }
    next(null, ...values);
    function next(error, ...output) {
      const fn = fns[++middlewareIndex];
      let index2 = -1;
      if (error) {
        callback(error);
        return;
      }
      while (++index2 < values.length) {
        if (output[index2] === null || output[index2] === void 0) {
          output[index2] = values[index2];
        }
      }
      values = output;
      if (fn) {
        wrap(fn, next)(...output);
      } else {
        callback(null, ...output);
      }
    }
  }
  function use(middelware) {
    if (typeof middelware !== "function") {
      throw new TypeError(
        "Expected `middelware` to be a function, not " + middelware
      );
    }
    fns.push(middelware);
    return pipeline;
  }
}
function wrap(middleware, callback) {
  let called;
  return wrapped;
  function wrapped(...parameters) {
    const fnExpectsCallback = middleware.length > parameters.length;
    let result;
    if (fnExpectsCallback) {
      parameters.push(done);
    }
    try {
      result = middleware.apply(this, parameters);
    } catch (error) {
      const exception = (
        /** @type {Error} */
        error
      );
      if (fnExpectsCallback && called) {
        throw exception;
      }
      return done(exception);
    }
    if (!fnExpectsCallback) {
      if (result && result.then && typeof result.then === "function") {
        result.then(then, done);
      } else if (result instanceof Error) {
        done(result);
      } else {
        then(result);
      }
    }
  }
  function done(error, ...output) {
    if (!called) {
      called = true;
      callback(error, ...output);
    }
  }
  function then(value) {
    done(null, value);
  }
}

// node_modules/vfile-message/lib/index.js
var VFileMessage = class extends Error {
  /**
   * Create a message for `reason`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {Options | null | undefined} [options]
   *   Configuration (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | null | undefined} parent
   *   Node or node-like, used for `ancestors` and `place`.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {Point | Position | null | undefined} place
   *   Place of message.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {Error | VFileMessage} cause
   *   Original error cause of the message.
   * @param {Node | NodeLike | null | undefined} parent
   *   Node or node-like, used for `ancestors` and `place`.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {Error | VFileMessage} cause
   *   Original error cause of the message.
   * @param {Point | Position | null | undefined} place
   *   Place of message.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {Error | VFileMessage} cause
   *   Original error cause of the message.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | Options | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns
   *   Instance of `VFileMessage`.
   */
  // eslint-disable-next-line complexity
  constructor(causeOrReason, optionsOrParentOrPlace, origin) {
    super();
    if (typeof optionsOrParentOrPlace === "string") {
      origin = optionsOrParentOrPlace;
      optionsOrParentOrPlace = void 0;
    }
    let reason = "";
    let options = {};
    let legacyCause = false;
    if (optionsOrParentOrPlace) {
      if ("line" in optionsOrParentOrPlace && "column" in optionsOrParentOrPlace) {
        options = { place: optionsOrParentOrPlace };
      } else if ("start" in optionsOrParentOrPlace && "end" in optionsOrParentOrPlace) {
        options = { place: optionsOrParentOrPlace };
      } else if ("type" in optionsOrParentOrPlace) {
        options = {
          ancestors: [optionsOrParentOrPlace],
          place: optionsOrParentOrPlace.position
        };
      } else {
        options = { ...optionsOrParentOrPlace };
      }
    }
    if (typeof causeOrReason === "string") {
      reason = causeOrReason;
    } else if (!options.cause && causeOrReason) {
      legacyCause = true;
      reason = causeOrReason.message;
      options.cause = causeOrReason;
    }
    if (!options.ruleId && !options.source && typeof origin === "string") {
      const index2 = origin.indexOf(":");
      if (index2 === -1) {
        options.ruleId = origin;
      } else {
        options.source = origin.slice(0, index2);
        options.ruleId = origin.slice(index2 + 1);
      }
    }
    if (!options.place && options.ancestors) {
      const parent = options.ancestors[options.ancestors.length - 1];
      if (parent) {
        options.place = parent.position;
      }
    }
    const start = options.place && "start" in options.place ? options.place.start : options.place;
    this.ancestors = options.ancestors || void 0;
    this.cause = options.cause || void 0;
    this.column = start ? start.column : void 0;
    this.fatal = void 0;
    this.file = "";
    this.message = reason;
    this.line = start ? start.line : void 0;
    this.name = stringifyPosition(options.place) || "1:1";
    this.place = options.place || void 0;
    this.reason = this.message;
    this.ruleId = options.ruleId || void 0;
    this.source = options.source || void 0;
    this.stack = legacyCause && options.cause && typeof options.cause.stack === "string" ? options.cause.stack : "";
    this.actual = void 0;
    this.expected = void 0;
    this.note = void 0;
    this.url = void 0;
  }
};
Object.defineProperties(VFileMessage.prototype, {
  file: { configurable: true, enumerable: true, value: "", writable: true },
  name: { configurable: true, enumerable: true, value: "", writable: true },
  reason: { configurable: true, enumerable: true, value: "", writable: true },
  message: { configurable: true, enumerable: true, value: "", writable: true },
  stack: { configurable: true, enumerable: true, value: "", writable: true },
  column: { configurable: true, enumerable: true, writable: true },
  line: { configurable: true, enumerable: true, writable: true },
  ancestors: { configurable: true, enumerable: true, writable: true },
  cause: { configurable: true, enumerable: true, writable: true },
  fatal: { configurable: true, enumerable: true, writable: true },
  place: { configurable: true, enumerable: true, writable: true },
  ruleId: { configurable: true, enumerable: true, writable: true },
  source: { configurable: true, enumerable: true, writable: true }
});

// node_modules/vfile/lib/minpath.js
import { default as default2 } from "node:path";

// node_modules/vfile/lib/minproc.js
import { default as default3 } from "node:process";

// node_modules/vfile/lib/minurl.js
import { fileURLToPath } from "node:url";

// node_modules/vfile/lib/minurl.shared.js
function isUrl(fileUrlOrPath) {
  return Boolean(
    fileUrlOrPath !== null && typeof fileUrlOrPath === "object" && "href" in fileUrlOrPath && fileUrlOrPath.href && "protocol" in fileUrlOrPath && fileUrlOrPath.protocol && // @ts-expect-error: indexing is fine.
    fileUrlOrPath.auth === void 0
  );
}

// node_modules/vfile/lib/index.js
var order = (
  /** @type {const} */
  [
    "history",
    "path",
    "basename",
    "stem",
    "extname",
    "dirname"
  ]
);
var VFile = class {
  /**
   * Create a new virtual file.
   *
   * `options` is treated as:
   *
   * *   `string` or `Uint8Array` — `{value: options}`
   * *   `URL` — `{path: options}`
   * *   `VFile` — shallow copies its data over to the new file
   * *   `object` — all fields are shallow copied over to the new file
   *
   * Path related fields are set in the following order (least specific to
   * most specific): `history`, `path`, `basename`, `stem`, `extname`,
   * `dirname`.
   *
   * You cannot set `dirname` or `extname` without setting either `history`,
   * `path`, `basename`, or `stem` too.
   *
   * @param {Compatible | null | undefined} [value]
   *   File value.
   * @returns
   *   New instance.
   */
  constructor(value) {
    let options;
    if (!value) {
      options = {};
    } else if (isUrl(value)) {
      options = { path: value };
    } else if (typeof value === "string" || isUint8Array(value)) {
      options = { value };
    } else {
      options = value;
    }
    this.cwd = "cwd" in options ? "" : default3.cwd();
    this.data = {};
    this.history = [];
    this.messages = [];
    this.value;
    this.map;
    this.result;
    this.stored;
    let index2 = -1;
    while (++index2 < order.length) {
      const field2 = order[index2];
      if (field2 in options && options[field2] !== void 0 && options[field2] !== null) {
        this[field2] = field2 === "history" ? [...options[field2]] : options[field2];
      }
    }
    let field;
    for (field in options) {
      if (!order.includes(field)) {
        this[field] = options[field];
      }
    }
  }
  /**
   * Get the basename (including extname) (example: `'index.min.js'`).
   *
   * @returns {string | undefined}
   *   Basename.
   */
  get basename() {
    return typeof this.path === "string" ? default2.basename(this.path) : void 0;
  }
  /**
   * Set basename (including extname) (`'index.min.js'`).
   *
   * Cannot contain path separators (`'/'` on unix, macOS, and browsers, `'\'`
   * on windows).
   * Cannot be nullified (use `file.path = file.dirname` instead).
   *
   * @param {string} basename
   *   Basename.
   * @returns {undefined}
   *   Nothing.
   */
  set basename(basename) {
    assertNonEmpty(basename, "basename");
    assertPart(basename, "basename");
    this.path = default2.join(this.dirname || "", basename);
  }
  /**
   * Get the parent path (example: `'~'`).
   *
   * @returns {string | undefined}
   *   Dirname.
   */
  get dirname() {
    return typeof this.path === "string" ? default2.dirname(this.path) : void 0;
  }
  /**
   * Set the parent path (example: `'~'`).
   *
   * Cannot be set if there’s no `path` yet.
   *
   * @param {string | undefined} dirname
   *   Dirname.
   * @returns {undefined}
   *   Nothing.
   */
  set dirname(dirname) {
    assertPath(this.basename, "dirname");
    this.path = default2.join(dirname || "", this.basename);
  }
  /**
   * Get the extname (including dot) (example: `'.js'`).
   *
   * @returns {string | undefined}
   *   Extname.
   */
  get extname() {
    return typeof this.path === "string" ? default2.extname(this.path) : void 0;
  }
  /**
   * Set the extname (including dot) (example: `'.js'`).
   *
   * Cannot contain path separators (`'/'` on unix, macOS, and browsers, `'\'`
   * on windows).
   * Cannot be set if there’s no `path` yet.
   *
   * @param {string | undefined} extname
   *   Extname.
   * @returns {undefined}
   *   Nothing.
   */
  set extname(extname) {
    assertPart(extname, "extname");
    assertPath(this.dirname, "extname");
    if (extname) {
      if (extname.codePointAt(0) !== 46) {
        throw new Error("`extname` must start with `.`");
      }
      if (extname.includes(".", 1)) {
        throw new Error("`extname` cannot contain multiple dots");
      }
    }
    this.path = default2.join(this.dirname, this.stem + (extname || ""));
  }
  /**
   * Get the full path (example: `'~/index.min.js'`).
   *
   * @returns {string}
   *   Path.
   */
  get path() {
    return this.history[this.history.length - 1];
  }
  /**
   * Set the full path (example: `'~/index.min.js'`).
   *
   * Cannot be nullified.
   * You can set a file URL (a `URL` object with a `file:` protocol) which will
   * be turned into a path with `url.fileURLToPath`.
   *
   * @param {URL | string} path
   *   Path.
   * @returns {undefined}
   *   Nothing.
   */
  set path(path) {
    if (isUrl(path)) {
      path = fileURLToPath(path);
    }
    assertNonEmpty(path, "path");
    if (this.path !== path) {
      this.history.push(path);
    }
  }
  /**
   * Get the stem (basename w/o extname) (example: `'index.min'`).
   *
   * @returns {string | undefined}
   *   Stem.
   */
  get stem() {
    return typeof this.path === "string" ? default2.basename(this.path, this.extname) : void 0;
  }
  /**
   * Set the stem (basename w/o extname) (example: `'index.min'`).
   *
   * Cannot contain path separators (`'/'` on unix, macOS, and browsers, `'\'`
   * on windows).
   * Cannot be nullified (use `file.path = file.dirname` instead).
   *
   * @param {string} stem
   *   Stem.
   * @returns {undefined}
   *   Nothing.
   */
  set stem(stem) {
    assertNonEmpty(stem, "stem");
    assertPart(stem, "stem");
    this.path = default2.join(this.dirname || "", stem + (this.extname || ""));
  }
  // Normal prototypal methods.
  /**
   * Create a fatal message for `reason` associated with the file.
   *
   * The `fatal` field of the message is set to `true` (error; file not usable)
   * and the `file` field is set to the current file path.
   * The message is added to the `messages` field on `file`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   * @param {MessageOptions | null | undefined} [options]
   * @returns {never}
   *
   * @overload
   * @param {string} reason
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {string} reason
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {string} reason
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | MessageOptions | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns {never}
   *   Never.
   * @throws {VFileMessage}
   *   Message.
   */
  fail(causeOrReason, optionsOrParentOrPlace, origin) {
    const message = this.message(causeOrReason, optionsOrParentOrPlace, origin);
    message.fatal = true;
    throw message;
  }
  /**
   * Create an info message for `reason` associated with the file.
   *
   * The `fatal` field of the message is set to `undefined` (info; change
   * likely not needed) and the `file` field is set to the current file path.
   * The message is added to the `messages` field on `file`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   * @param {MessageOptions | null | undefined} [options]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | MessageOptions | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns {VFileMessage}
   *   Message.
   */
  info(causeOrReason, optionsOrParentOrPlace, origin) {
    const message = this.message(causeOrReason, optionsOrParentOrPlace, origin);
    message.fatal = void 0;
    return message;
  }
  /**
   * Create a message for `reason` associated with the file.
   *
   * The `fatal` field of the message is set to `false` (warning; change may be
   * needed) and the `file` field is set to the current file path.
   * The message is added to the `messages` field on `file`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   * @param {MessageOptions | null | undefined} [options]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | MessageOptions | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns {VFileMessage}
   *   Message.
   */
  message(causeOrReason, optionsOrParentOrPlace, origin) {
    const message = new VFileMessage(
      // @ts-expect-error: the overloads are fine.
      causeOrReason,
      optionsOrParentOrPlace,
      origin
    );
    if (this.path) {
      message.name = this.path + ":" + message.name;
      message.file = this.path;
    }
    message.fatal = false;
    this.messages.push(message);
    return message;
  }
  /**
   * Serialize the file.
   *
   * > **Note**: which encodings are supported depends on the engine.
   * > For info on Node.js, see:
   * > <https://nodejs.org/api/util.html#whatwg-supported-encodings>.
   *
   * @param {string | null | undefined} [encoding='utf8']
   *   Character encoding to understand `value` as when it’s a `Uint8Array`
   *   (default: `'utf-8'`).
   * @returns {string}
   *   Serialized file.
   */
  toString(encoding) {
    if (this.value === void 0) {
      return "";
    }
    if (typeof this.value === "string") {
      return this.value;
    }
    const decoder = new TextDecoder(encoding || void 0);
    return decoder.decode(this.value);
  }
};
function assertPart(part, name) {
  if (part && part.includes(default2.sep)) {
    throw new Error(
      "`" + name + "` cannot be a path: did not expect `" + default2.sep + "`"
    );
  }
}
function assertNonEmpty(part, name) {
  if (!part) {
    throw new Error("`" + name + "` cannot be empty");
  }
}
function assertPath(path, name) {
  if (!path) {
    throw new Error("Setting `" + name + "` requires `path` to be set too");
  }
}
function isUint8Array(value) {
  return Boolean(
    value && typeof value === "object" && "byteLength" in value && "byteOffset" in value
  );
}

// node_modules/unified/lib/callable-instance.js
var CallableInstance = (
  /**
   * @type {new <Parameters extends Array<unknown>, Result>(property: string | symbol) => (...parameters: Parameters) => Result}
   */
  /** @type {unknown} */
  /**
   * @this {Function}
   * @param {string | symbol} property
   * @returns {(...parameters: Array<unknown>) => unknown}
   */
  (function(property) {
    const self = this;
    const constr = self.constructor;
    const proto = (
      /** @type {Record<string | symbol, Function>} */
      // Prototypes do exist.
      // type-coverage:ignore-next-line
      constr.prototype
    );
    const value = proto[property];
    const apply = function() {
      return value.apply(apply, arguments);
    };
    Object.setPrototypeOf(apply, proto);
    return apply;
  })
);

// node_modules/unified/lib/index.js
var own2 = {}.hasOwnProperty;
var Processor = class _Processor extends CallableInstance {
  /**
   * Create a processor.
   */
  constructor() {
    super("copy");
    this.Compiler = void 0;
    this.Parser = void 0;
    this.attachers = [];
    this.compiler = void 0;
    this.freezeIndex = -1;
    this.frozen = void 0;
    this.namespace = {};
    this.parser = void 0;
    this.transformers = trough();
  }
  /**
   * Copy a processor.
   *
   * @deprecated
   *   This is a private internal method and should not be used.
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *   New *unfrozen* processor ({@linkcode Processor}) that is
   *   configured to work the same as its ancestor.
   *   When the descendant processor is configured in the future it does not
   *   affect the ancestral processor.
   */
  copy() {
    const destination = (
      /** @type {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>} */
      new _Processor()
    );
    let index2 = -1;
    while (++index2 < this.attachers.length) {
      const attacher = this.attachers[index2];
      destination.use(...attacher);
    }
    destination.data((0, import_extend.default)(true, {}, this.namespace));
    return destination;
  }
  /**
   * Configure the processor with info available to all plugins.
   * Information is stored in an object.
   *
   * Typically, options can be given to a specific plugin, but sometimes it
   * makes sense to have information shared with several plugins.
   * For example, a list of HTML elements that are self-closing, which is
   * needed during all phases.
   *
   * > **Note**: setting information cannot occur on *frozen* processors.
   * > Call the processor first to create a new unfrozen processor.
   *
   * > **Note**: to register custom data in TypeScript, augment the
   * > {@linkcode Data} interface.
   *
   * @example
   *   This example show how to get and set info:
   *
   *   ```js
   *   import {unified} from 'unified'
   *
   *   const processor = unified().data('alpha', 'bravo')
   *
   *   processor.data('alpha') // => 'bravo'
   *
   *   processor.data() // => {alpha: 'bravo'}
   *
   *   processor.data({charlie: 'delta'})
   *
   *   processor.data() // => {charlie: 'delta'}
   *   ```
   *
   * @template {keyof Data} Key
   *
   * @overload
   * @returns {Data}
   *
   * @overload
   * @param {Data} dataset
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @overload
   * @param {Key} key
   * @returns {Data[Key]}
   *
   * @overload
   * @param {Key} key
   * @param {Data[Key]} value
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @param {Data | Key} [key]
   *   Key to get or set, or entire dataset to set, or nothing to get the
   *   entire dataset (optional).
   * @param {Data[Key]} [value]
   *   Value to set (optional).
   * @returns {unknown}
   *   The current processor when setting, the value at `key` when getting, or
   *   the entire dataset when getting without key.
   */
  data(key, value) {
    if (typeof key === "string") {
      if (arguments.length === 2) {
        assertUnfrozen("data", this.frozen);
        this.namespace[key] = value;
        return this;
      }
      return own2.call(this.namespace, key) && this.namespace[key] || void 0;
    }
    if (key) {
      assertUnfrozen("data", this.frozen);
      this.namespace = key;
      return this;
    }
    return this.namespace;
  }
  /**
   * Freeze a processor.
   *
   * Frozen processors are meant to be extended and not to be configured
   * directly.
   *
   * When a processor is frozen it cannot be unfrozen.
   * New processors working the same way can be created by calling the
   * processor.
   *
   * It’s possible to freeze processors explicitly by calling `.freeze()`.
   * Processors freeze automatically when `.parse()`, `.run()`, `.runSync()`,
   * `.stringify()`, `.process()`, or `.processSync()` are called.
   *
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *   The current processor.
   */
  freeze() {
    if (this.frozen) {
      return this;
    }
    const self = (
      /** @type {Processor} */
      /** @type {unknown} */
      this
    );
    while (++this.freezeIndex < this.attachers.length) {
      const [attacher, ...options] = this.attachers[this.freezeIndex];
      if (options[0] === false) {
        continue;
      }
      if (options[0] === true) {
        options[0] = void 0;
      }
      const transformer = attacher.call(self, ...options);
      if (typeof transformer === "function") {
        this.transformers.use(transformer);
      }
    }
    this.frozen = true;
    this.freezeIndex = Number.POSITIVE_INFINITY;
    return this;
  }
  /**
   * Parse text to a syntax tree.
   *
   * > **Note**: `parse` freezes the processor if not already *frozen*.
   *
   * > **Note**: `parse` performs the parse phase, not the run phase or other
   * > phases.
   *
   * @param {Compatible | undefined} [file]
   *   file to parse (optional); typically `string` or `VFile`; any value
   *   accepted as `x` in `new VFile(x)`.
   * @returns {ParseTree extends undefined ? Node : ParseTree}
   *   Syntax tree representing `file`.
   */
  parse(file) {
    this.freeze();
    const realFile = vfile(file);
    const parser = this.parser || this.Parser;
    assertParser("parse", parser);
    return parser(String(realFile), realFile);
  }
  /**
   * Process the given file as configured on the processor.
   *
   * > **Note**: `process` freezes the processor if not already *frozen*.
   *
   * > **Note**: `process` performs the parse, run, and stringify phases.
   *
   * @overload
   * @param {Compatible | undefined} file
   * @param {ProcessCallback<VFileWithOutput<CompileResult>>} done
   * @returns {undefined}
   *
   * @overload
   * @param {Compatible | undefined} [file]
   * @returns {Promise<VFileWithOutput<CompileResult>>}
   *
   * @param {Compatible | undefined} [file]
   *   File (optional); typically `string` or `VFile`]; any value accepted as
   *   `x` in `new VFile(x)`.
   * @param {ProcessCallback<VFileWithOutput<CompileResult>> | undefined} [done]
   *   Callback (optional).
   * @returns {Promise<VFile> | undefined}
   *   Nothing if `done` is given.
   *   Otherwise a promise, rejected with a fatal error or resolved with the
   *   processed file.
   *
   *   The parsed, transformed, and compiled value is available at
   *   `file.value` (see note).
   *
   *   > **Note**: unified typically compiles by serializing: most
   *   > compilers return `string` (or `Uint8Array`).
   *   > Some compilers, such as the one configured with
   *   > [`rehype-react`][rehype-react], return other values (in this case, a
   *   > React tree).
   *   > If you’re using a compiler that doesn’t serialize, expect different
   *   > result values.
   *   >
   *   > To register custom results in TypeScript, add them to
   *   > {@linkcode CompileResultMap}.
   *
   *   [rehype-react]: https://github.com/rehypejs/rehype-react
   */
  process(file, done) {
    const self = this;
    this.freeze();
    assertParser("process", this.parser || this.Parser);
    assertCompiler("process", this.compiler || this.Compiler);
    return done ? executor(void 0, done) : new Promise(executor);
    function executor(resolve, reject) {
      const realFile = vfile(file);
      const parseTree = (
        /** @type {HeadTree extends undefined ? Node : HeadTree} */
        /** @type {unknown} */
        self.parse(realFile)
      );
      self.run(parseTree, realFile, function(error, tree, file2) {
        if (error || !tree || !file2) {
          return realDone(error);
        }
        const compileTree = (
          /** @type {CompileTree extends undefined ? Node : CompileTree} */
          /** @type {unknown} */
          tree
        );
        const compileResult = self.stringify(compileTree, file2);
        if (looksLikeAValue(compileResult)) {
          file2.value = compileResult;
        } else {
          file2.result = compileResult;
        }
        realDone(
          error,
          /** @type {VFileWithOutput<CompileResult>} */
          file2
        );
      });
      function realDone(error, file2) {
        if (error || !file2) {
          reject(error);
        } else if (resolve) {
          resolve(file2);
        } else {
          ok(done, "`done` is defined if `resolve` is not");
          done(void 0, file2);
        }
      }
    }
  }
  /**
   * Process the given file as configured on the processor.
   *
   * An error is thrown if asynchronous transforms are configured.
   *
   * > **Note**: `processSync` freezes the processor if not already *frozen*.
   *
   * > **Note**: `processSync` performs the parse, run, and stringify phases.
   *
   * @param {Compatible | undefined} [file]
   *   File (optional); typically `string` or `VFile`; any value accepted as
   *   `x` in `new VFile(x)`.
   * @returns {VFileWithOutput<CompileResult>}
   *   The processed file.
   *
   *   The parsed, transformed, and compiled value is available at
   *   `file.value` (see note).
   *
   *   > **Note**: unified typically compiles by serializing: most
   *   > compilers return `string` (or `Uint8Array`).
   *   > Some compilers, such as the one configured with
   *   > [`rehype-react`][rehype-react], return other values (in this case, a
   *   > React tree).
   *   > If you’re using a compiler that doesn’t serialize, expect different
   *   > result values.
   *   >
   *   > To register custom results in TypeScript, add them to
   *   > {@linkcode CompileResultMap}.
   *
   *   [rehype-react]: https://github.com/rehypejs/rehype-react
   */
  processSync(file) {
    let complete = false;
    let result;
    this.freeze();
    assertParser("processSync", this.parser || this.Parser);
    assertCompiler("processSync", this.compiler || this.Compiler);
    this.process(file, realDone);
    assertDone("processSync", "process", complete);
    ok(result, "we either bailed on an error or have a tree");
    return result;
    function realDone(error, file2) {
      complete = true;
      bail(error);
      result = file2;
    }
  }
  /**
   * Run *transformers* on a syntax tree.
   *
   * > **Note**: `run` freezes the processor if not already *frozen*.
   *
   * > **Note**: `run` performs the run phase, not other phases.
   *
   * @overload
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   * @param {RunCallback<TailTree extends undefined ? Node : TailTree>} done
   * @returns {undefined}
   *
   * @overload
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   * @param {Compatible | undefined} file
   * @param {RunCallback<TailTree extends undefined ? Node : TailTree>} done
   * @returns {undefined}
   *
   * @overload
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   * @param {Compatible | undefined} [file]
   * @returns {Promise<TailTree extends undefined ? Node : TailTree>}
   *
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   *   Tree to transform and inspect.
   * @param {(
   *   RunCallback<TailTree extends undefined ? Node : TailTree> |
   *   Compatible
   * )} [file]
   *   File associated with `node` (optional); any value accepted as `x` in
   *   `new VFile(x)`.
   * @param {RunCallback<TailTree extends undefined ? Node : TailTree>} [done]
   *   Callback (optional).
   * @returns {Promise<TailTree extends undefined ? Node : TailTree> | undefined}
   *   Nothing if `done` is given.
   *   Otherwise, a promise rejected with a fatal error or resolved with the
   *   transformed tree.
   */
  run(tree, file, done) {
    assertNode(tree);
    this.freeze();
    const transformers = this.transformers;
    if (!done && typeof file === "function") {
      done = file;
      file = void 0;
    }
    return done ? executor(void 0, done) : new Promise(executor);
    function executor(resolve, reject) {
      ok(
        typeof file !== "function",
        "`file` can\u2019t be a `done` anymore, we checked"
      );
      const realFile = vfile(file);
      transformers.run(tree, realFile, realDone);
      function realDone(error, outputTree, file2) {
        const resultingTree = (
          /** @type {TailTree extends undefined ? Node : TailTree} */
          outputTree || tree
        );
        if (error) {
          reject(error);
        } else if (resolve) {
          resolve(resultingTree);
        } else {
          ok(done, "`done` is defined if `resolve` is not");
          done(void 0, resultingTree, file2);
        }
      }
    }
  }
  /**
   * Run *transformers* on a syntax tree.
   *
   * An error is thrown if asynchronous transforms are configured.
   *
   * > **Note**: `runSync` freezes the processor if not already *frozen*.
   *
   * > **Note**: `runSync` performs the run phase, not other phases.
   *
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   *   Tree to transform and inspect.
   * @param {Compatible | undefined} [file]
   *   File associated with `node` (optional); any value accepted as `x` in
   *   `new VFile(x)`.
   * @returns {TailTree extends undefined ? Node : TailTree}
   *   Transformed tree.
   */
  runSync(tree, file) {
    let complete = false;
    let result;
    this.run(tree, file, realDone);
    assertDone("runSync", "run", complete);
    ok(result, "we either bailed on an error or have a tree");
    return result;
    function realDone(error, tree2) {
      bail(error);
      result = tree2;
      complete = true;
    }
  }
  /**
   * Compile a syntax tree.
   *
   * > **Note**: `stringify` freezes the processor if not already *frozen*.
   *
   * > **Note**: `stringify` performs the stringify phase, not the run phase
   * > or other phases.
   *
   * @param {CompileTree extends undefined ? Node : CompileTree} tree
   *   Tree to compile.
   * @param {Compatible | undefined} [file]
   *   File associated with `node` (optional); any value accepted as `x` in
   *   `new VFile(x)`.
   * @returns {CompileResult extends undefined ? Value : CompileResult}
   *   Textual representation of the tree (see note).
   *
   *   > **Note**: unified typically compiles by serializing: most compilers
   *   > return `string` (or `Uint8Array`).
   *   > Some compilers, such as the one configured with
   *   > [`rehype-react`][rehype-react], return other values (in this case, a
   *   > React tree).
   *   > If you’re using a compiler that doesn’t serialize, expect different
   *   > result values.
   *   >
   *   > To register custom results in TypeScript, add them to
   *   > {@linkcode CompileResultMap}.
   *
   *   [rehype-react]: https://github.com/rehypejs/rehype-react
   */
  stringify(tree, file) {
    this.freeze();
    const realFile = vfile(file);
    const compiler2 = this.compiler || this.Compiler;
    assertCompiler("stringify", compiler2);
    assertNode(tree);
    return compiler2(tree, realFile);
  }
  /**
   * Configure the processor to use a plugin, a list of usable values, or a
   * preset.
   *
   * If the processor is already using a plugin, the previous plugin
   * configuration is changed based on the options that are passed in.
   * In other words, the plugin is not added a second time.
   *
   * > **Note**: `use` cannot be called on *frozen* processors.
   * > Call the processor first to create a new unfrozen processor.
   *
   * @example
   *   There are many ways to pass plugins to `.use()`.
   *   This example gives an overview:
   *
   *   ```js
   *   import {unified} from 'unified'
   *
   *   unified()
   *     // Plugin with options:
   *     .use(pluginA, {x: true, y: true})
   *     // Passing the same plugin again merges configuration (to `{x: true, y: false, z: true}`):
   *     .use(pluginA, {y: false, z: true})
   *     // Plugins:
   *     .use([pluginB, pluginC])
   *     // Two plugins, the second with options:
   *     .use([pluginD, [pluginE, {}]])
   *     // Preset with plugins and settings:
   *     .use({plugins: [pluginF, [pluginG, {}]], settings: {position: false}})
   *     // Settings only:
   *     .use({settings: {position: false}})
   *   ```
   *
   * @template {Array<unknown>} [Parameters=[]]
   * @template {Node | string | undefined} [Input=undefined]
   * @template [Output=Input]
   *
   * @overload
   * @param {Preset | null | undefined} [preset]
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @overload
   * @param {PluggableList} list
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @overload
   * @param {Plugin<Parameters, Input, Output>} plugin
   * @param {...(Parameters | [boolean])} parameters
   * @returns {UsePlugin<ParseTree, HeadTree, TailTree, CompileTree, CompileResult, Input, Output>}
   *
   * @param {PluggableList | Plugin | Preset | null | undefined} value
   *   Usable value.
   * @param {...unknown} parameters
   *   Parameters, when a plugin is given as a usable value.
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *   Current processor.
   */
  use(value, ...parameters) {
    const attachers = this.attachers;
    const namespace = this.namespace;
    assertUnfrozen("use", this.frozen);
    if (value === null || value === void 0) {
    } else if (typeof value === "function") {
      addPlugin(value, parameters);
    } else if (typeof value === "object") {
      if (Array.isArray(value)) {
        addList(value);
      } else {
        addPreset(value);
      }
    } else {
      throw new TypeError("Expected usable value, not `" + value + "`");
    }
    return this;
    function add(value2) {
      if (typeof value2 === "function") {
        addPlugin(value2, []);
      } else if (typeof value2 === "object") {
        if (Array.isArray(value2)) {
          const [plugin, ...parameters2] = (
            /** @type {PluginTuple<Array<unknown>>} */
            value2
          );
          addPlugin(plugin, parameters2);
        } else {
          addPreset(value2);
        }
      } else {
        throw new TypeError("Expected usable value, not `" + value2 + "`");
      }
    }
    function addPreset(result) {
      if (!("plugins" in result) && !("settings" in result)) {
        throw new Error(
          "Expected usable value but received an empty preset, which is probably a mistake: presets typically come with `plugins` and sometimes with `settings`, but this has neither"
        );
      }
      addList(result.plugins);
      if (result.settings) {
        namespace.settings = (0, import_extend.default)(true, namespace.settings, result.settings);
      }
    }
    function addList(plugins) {
      let index2 = -1;
      if (plugins === null || plugins === void 0) {
      } else if (Array.isArray(plugins)) {
        while (++index2 < plugins.length) {
          const thing = plugins[index2];
          add(thing);
        }
      } else {
        throw new TypeError("Expected a list of plugins, not `" + plugins + "`");
      }
    }
    function addPlugin(plugin, parameters2) {
      let index2 = -1;
      let entryIndex = -1;
      while (++index2 < attachers.length) {
        if (attachers[index2][0] === plugin) {
          entryIndex = index2;
          break;
        }
      }
      if (entryIndex === -1) {
        attachers.push([plugin, ...parameters2]);
      } else if (parameters2.length > 0) {
        let [primary, ...rest] = parameters2;
        const currentPrimary = attachers[entryIndex][1];
        if (isPlainObject(currentPrimary) && isPlainObject(primary)) {
          primary = (0, import_extend.default)(true, currentPrimary, primary);
        }
        attachers[entryIndex] = [plugin, primary, ...rest];
      }
    }
  }
};
var unified = new Processor().freeze();
function assertParser(name, value) {
  if (typeof value !== "function") {
    throw new TypeError("Cannot `" + name + "` without `parser`");
  }
}
function assertCompiler(name, value) {
  if (typeof value !== "function") {
    throw new TypeError("Cannot `" + name + "` without `compiler`");
  }
}
function assertUnfrozen(name, frozen) {
  if (frozen) {
    throw new Error(
      "Cannot call `" + name + "` on a frozen processor.\nCreate a new processor first, by calling it: use `processor()` instead of `processor`."
    );
  }
}
function assertNode(node) {
  if (!isPlainObject(node) || typeof node.type !== "string") {
    throw new TypeError("Expected node, got `" + node + "`");
  }
}
function assertDone(name, asyncName, complete) {
  if (!complete) {
    throw new Error(
      "`" + name + "` finished async. Use `" + asyncName + "` instead"
    );
  }
}
function vfile(value) {
  return looksLikeAVFile(value) ? value : new VFile(value);
}
function looksLikeAVFile(value) {
  return Boolean(
    value && typeof value === "object" && "message" in value && "messages" in value
  );
}
function looksLikeAValue(value) {
  return typeof value === "string" || isUint8Array2(value);
}
function isUint8Array2(value) {
  return Boolean(
    value && typeof value === "object" && "byteLength" in value && "byteOffset" in value
  );
}

// src/issue/markdown.ts
var MAX_MARKDOWN_LENGTH = 65536;
var SETUP_COST = 100;
var MAX_PARAGRAPH_LINES = 200;
var UNUSED_CONSTRUCTS = [
  "attention",
  "autolink",
  "blockQuote",
  "characterEscape",
  "characterReference",
  "codeFenced",
  "definition",
  "hardBreakEscape",
  "htmlFlow",
  "htmlText",
  "labelEnd",
  "labelStartImage",
  "labelStartLink",
  "list",
  "setextUnderline"
];
var processor = unified().use(remarkParse).data("micromarkExtensions", [{ disable: { null: UNUSED_CONSTRUCTS } }]);
function markStructure(lines, budget) {
  const marked = lines.map((line) => ({ ...line }));
  budget.remaining -= SETUP_COST;
  const parsed = linesToParse(marked, budget);
  if (parsed.length === 0) return marked;
  for (const node of topLevelNodes(processor.parse(joinLines(parsed)))) {
    if (!node.position) continue;
    const { start, end } = node.position;
    for (const [offset, line] of parsed.slice(start.line - 1, end.line).entries()) {
      if (node.type === "heading") line.heading = true;
      if (node.type === "code") line.code = true;
      if (node.type !== "inlineCode") continue;
      const startsInside = offset > 0 || start.column <= line.text.search(/\S/) + 1;
      const endsInside = start.line + offset < end.line || end.column > line.text.trimEnd().length;
      if (startsInside && endsInside) line.code = true;
    }
  }
  return marked;
}
function linesToParse(lines, budget) {
  const chosen = [];
  let paragraphLines = 0;
  for (const line of lines) {
    const isGap = line.code || isBlank(line);
    if (isGap && (chosen.at(-1)?.text ?? "") === "") continue;
    const next = isGap ? { ...line, text: "" } : line;
    if (next.text.length >= budget.remaining) break;
    budget.remaining -= next.text.length + 1;
    chosen.push(next);
    paragraphLines = isGap ? 0 : (paragraphLines + 1) % MAX_PARAGRAPH_LINES;
    if (!isGap && paragraphLines === 0) chosen.push({ ...line, text: "" });
  }
  return chosen;
}
function topLevelNodes(root) {
  return root.children.flatMap((block) => block.type === "paragraph" ? block.children : [block]);
}

// src/issue/posts.ts
var MAX_CHARACTERS = 1048576;
var MAX_LINES = 5e4;
function reporterPosts(thread) {
  const [reporter, others] = [new Ration(), new Ration()];
  const posts = [{ rows: reporter.take(thread.body), prompt: "", peoplesPrompt: "" }];
  let [prompt, peoplesPrompt] = ["", ""];
  for (const comment of thread.comments) {
    if (reporter.exceeded) break;
    if (isByReporter(comment, thread)) {
      posts.push({ rows: reporter.take(comment.body), prompt, peoplesPrompt });
      [prompt, peoplesPrompt] = ["", ""];
    } else if (!others.exceeded) {
      const text3 = `${others.take(comment.body).join("\n")}
`;
      prompt += text3;
      if (!comment.isBot) peoplesPrompt += text3;
    }
  }
  return { posts, cut: reporter.exceeded };
}
function othersWithErrors(thread) {
  return thread.comments.filter((post) => !post.isBot && !isByReporter(post, thread) && mayShowError(post.body));
}
var Ration = class {
  characters = MAX_CHARACTERS;
  lines = MAX_LINES;
  get exceeded() {
    return this.characters < 0 || this.lines < 0;
  }
  take(text3) {
    const rows = normalizeText(text3.slice(0, this.characters)).split("\n", this.lines + 1);
    const kept = rows.slice(0, this.lines);
    this.characters -= text3.length;
    this.lines -= rows.length;
    return kept;
  }
};

// src/issue/quotes.ts
var QUOTE_MARKS = /^ {0,3}(?:> ?){1,16}/;
var ATTRIBUTION = /(?:\bwrote|@[\w-]{1,39} (?:said|says|suggested|mentioned|asked)):?\s*$/;
var WORD2 = /[\p{L}\p{N}]+/gu;
var PHRASE_WORDS = 3;
function unquoted(text3, number) {
  const marks = QUOTE_MARKS.exec(text3)?.[0] ?? "";
  return { text: text3.slice(marks.length), number, quoted: marks !== "", code: false, heading: false };
}
var OthersWords = class {
  phrases = /* @__PURE__ */ new Set();
  add(post) {
    for (const line of post.split("\n")) {
      if (QUOTE_MARKS.test(line)) continue;
      for (const phrase of splitPhrases(line)) this.phrases.add(phrase);
    }
  }
  /** Blanks the quoted lines that are someone else's. */
  removeFrom(lines) {
    let attributed = false;
    return lines.map((line) => {
      if (!line.quoted && line.text.trim() !== "") attributed = ATTRIBUTION.test(line.text.slice(-80));
      return line.quoted && (attributed || this.has(line.text)) ? { ...line, text: "" } : line;
    });
  }
  has(text3) {
    const phrases = this.phrases.size > 0 ? splitPhrases(text3) : [];
    return phrases.length > 0 && phrases.every((phrase) => this.phrases.has(phrase));
  }
};
function splitPhrases(line) {
  const words = line.toLowerCase().match(WORD2) ?? [];
  const count = words.length === 0 ? 0 : Math.max(words.length - PHRASE_WORDS + 1, 1);
  return Array.from({ length: count }, (_, start) => words.slice(start, start + PHRASE_WORDS).join(" "));
}

// src/issue/form-label.ts
var NAMES = [
  [
    "kops-version",
    /^(?:(?:my|current|what|which) )?(?:kops(?: client| cli)?(?: versions?)?|version of kops)(?: are you \w+| used)?$/
  ],
  [
    "kubernetes-version",
    /^(?:(?:my|current|what|which) )?(?:(?:kubernetes|k8s)(?: cluster| server)?(?: versions?)?|(?:kube|cluster|eks) version|version of (?:kubernetes|k8s))(?: are you \w+| used)?$/
  ],
  [
    "cloud",
    /^(?:(?:what|which) )?(?:cloud|provider|cloud (?:provider|platform))(?: or hardware configuration| are you \w+| used)?$/
  ],
  [
    "commands",
    /^(?:commands?(?: run| used| executed)?|(?:steps |how (?:can we )?)?to reproduce.*|(?:repro|reproduction)(?: steps)?|steps)$/
  ],
  [
    "happened",
    /^(?:what happen(?:ed|s).{0,30}|(?:actual|observed|current) (?:behaviou?r|results?|output)|actual|(?:the )?(?:problem|issue|errors?|error message|result|symptoms?)|description|summary|describe the (?:bug|problem|issue))$/
  ],
  [
    "expected",
    /^(?:what (?:did )?(?:you|i) expect.{0,20}|what should happen|expect(?:ed|ations?)(?: behaviou?r| results?| output| outcome)?|desired behaviou?r)$/
  ],
  ["manifest", /^(?:(?:cluster|kops) (?:manifest|spec|config|configuration|yaml)|manifests?)$/],
  ["logs", /^(?:(?:attach|relevant|verbose|debug|error) )?(?:logs?|log output)$/],
  ["other", /^(?:anything else.*|additional (?:context|info|information)|environment|notes?|workarounds?|background)$/],
  [
    "feature",
    /^(?:what would you like to be added|feature(?: request| description)?|describe the (?:feature|solution you.{1,6}like)|is your feature request related.*)$/
  ],
  ["design", /^(?:why is this needed|design|describe alternatives.*)$/]
];
var SHORT_SECTIONS = ["kops-version", "kubernetes-version", "cloud"];
var MAX_LABEL_LENGTH = 160;
var PROMINENT = /^\s{0,8}(?:[-*+] )?(?:\*\*|__|\d{1,2}[.)])/;
var HINT = / ?\((?:use|e\.g\.|as minimally|from|output of)[^()]{0,80}\)/i;
var SEPARATOR = /(?:\*\*|__)? ?(?:[:?]|-{1,4}>|=>?|-(?= ))(?:\*\*|__)?|\*\*|__/;
var BOLD_HEADING = /^\s{0,3}\*\*(?:\d{1,2}[.)][^*]{1,120}|[^*]{1,40}[^*.])\*\*:?\s*$/;
function formLabelIn({ text: text3, heading }, headings) {
  const prominent = heading || PROMINENT.test(text3);
  const plain = text3.replace(DECORATION, "").replace(HINT, "");
  const separator = SEPARATOR.exec(plain.slice(0, MAX_LABEL_LENGTH));
  const name = plain.slice(0, separator?.index ?? MAX_LABEL_LENGTH);
  const answer = separator ? plain.slice(separator.index + separator[0].length).trim() : "";
  const configured = configuredLabel(plain, name, answer, headings);
  if (configured) return configured;
  if (!separator && !prominent) return null;
  const words = name.toLowerCase().replace(/[`*_]|\.$/g, "").replace(/\s+/g, " ").trim();
  const section = NAMES.find(([, pattern]) => pattern.test(words))?.[0];
  if (section === void 0) return null;
  const readsAsText = !prominent && answer !== "" && section !== "expected" && !SHORT_SECTIONS.includes(section);
  return readsAsText ? null : { section, answer, prominent };
}
function isOtherHeading({ text: text3, heading }) {
  return heading || BOLD_HEADING.test(text3);
}
function configuredLabel(line, name, answer, headings) {
  for (const [section, titles = []] of configuredHeadings(headings)) {
    const wanted = titles.map((title) => lettersOnly(title.replace(DECORATION, ""))).filter((title) => title !== "");
    if (wanted.includes(lettersOnly(line.slice(0, MAX_LABEL_LENGTH * 2))))
      return { section, answer: "", prominent: true };
    if (wanted.includes(lettersOnly(name))) return { section, answer, prominent: true };
  }
  return null;
}
function configuredHeadings(headings) {
  return NAMES.filter(([section]) => section in headings).map(([section]) => [section, headings[section]]);
}

// src/issue/numbered-answers.ts
var NUMBERED = [
  "kops-version",
  "kubernetes-version",
  "cloud",
  "commands",
  "happened",
  "expected",
  "manifest",
  "logs",
  "other"
];
var NUMBER = /^[\s*]{0,4}([1-9])[.)](?!\d)[\s*]{0,4}/;
var HOLDS_VERSION = new RegExp(VERSION);
function numberedAnswers(lines) {
  const answers = /* @__PURE__ */ new Map();
  let last = 0;
  for (const line of lines) {
    const [mark, digit] = (line.code ? null : NUMBER.exec(line.text)) ?? [];
    if (mark === void 0) continue;
    const section = NUMBERED[Number(digit) - 1];
    if (section === void 0 || Number(digit) <= last || questionIn(line.text)) break;
    last = Number(digit);
    answers.set(line, { section, answer: line.text.slice(mark.length) });
  }
  const answerTo = (wanted) => [...answers.values()].find(({ section }) => section === wanted)?.answer ?? "";
  const fitsTemplate = HOLDS_VERSION.test(answerTo("kops-version")) && firstNamedCloud(answerTo("cloud")) !== null;
  return fitsTemplate ? answers : /* @__PURE__ */ new Map();
}

// src/issue/sections.ts
var NO_RESPONSE = /^\s*_No response_\s*$/;
var ALWAYS_ANSWERED = [...SHORT_SECTIONS, "commands", "happened"];
var OUTPUT_FOLLOWS = /\b(?:logs?|output|errors?|trace)\b[^.]{0,40}:\s*$/i;
var WISHED_FOR = /\b(?:expect\w{0,3}|should|would|like|such as|instead of|no|without|clear\w{0,2}|better|helpful)\b/i;
function splitSections(lines, headings) {
  const reader = new SectionReader(headings, numberedAnswers(lines));
  return { lines: lines.map((line) => reader.read(line)), usesKopsTemplate: reader.sawQuestion };
}
function introducesOutput({ text: text3 }) {
  return OUTPUT_FOLLOWS.test(text3) && !WISHED_FOR.test(text3);
}
var SectionReader = class {
  constructor(headings, numbered) {
    this.headings = headings;
    this.numbered = numbered;
  }
  headings;
  numbered;
  sawQuestion = false;
  section = null;
  /** The rest of a question that may go on in the next line. */
  unread = "";
  /** True from a question of the template until the first words below it. */
  awaitsAnswer = false;
  /** A label that holds for one paragraph, after which the section around it resumes. */
  inset = null;
  read(line) {
    if (isBlank(line) || NO_RESPONSE.test(line.text)) {
      if (this.inset?.answered && !line.code) this.inset = null;
      return this.answer(line, "");
    }
    return this.readTemplateText(line) ?? (line.code ? null : this.readHeading(line)) ?? this.answer(line, line.text);
  }
  readTemplateText(line) {
    const continuation = continuationIn(line.text, this.unread);
    const question = continuation ? null : questionIn(line.text);
    const text3 = continuation ?? question;
    this.unread = text3?.unread ?? "";
    if (question) {
      this.open(question.section);
      this.awaitsAnswer = ALWAYS_ANSWERED.includes(question.section);
      this.sawQuestion ||= question.section === "kops-version" || question.section === "feature";
    }
    return text3 && this.answer({ ...line, code: false }, text3.answer);
  }
  readHeading(line) {
    const numbered = this.numbered.get(line);
    if (numbered) {
      this.open(numbered.section);
      return this.answer(line, numbered.answer);
    }
    const label = formLabelIn(line, this.headings);
    if (!label) {
      const isBoldAnswer = this.awaitsAnswer && !line.heading;
      if (isOtherHeading(line) && !isBoldAnswer || this.section === "expected" && introducesOutput(line))
        this.open("other");
      return null;
    }
    const { section, answer, prominent } = label;
    const isShort = SHORT_SECTIONS.includes(section);
    if (prominent) this.open(isShort ? "other" : section);
    if (isShort && answer !== "") {
      this.inset = null;
      return { ...line, text: answer, section };
    }
    if (isShort || !prominent) this.inset = { section, answered: false };
    return this.answer(line, answer);
  }
  open(section) {
    this.section = section;
    this.awaitsAnswer = false;
    this.inset = null;
  }
  answer(line, text3) {
    if (text3.trim() !== "") this.awaitsAnswer = false;
    if (this.inset && text3 !== "") this.inset.answered = true;
    return { ...line, text: text3, section: this.inset?.section ?? this.section };
  }
};

// src/issue/account.ts
var MAX_TITLE_LENGTH = 1024;
function readAccount(thread, headings) {
  const title = normalizeText(thread.title.slice(0, MAX_TITLE_LENGTH));
  const lines = [[{ text: title, number: 1, post: 0, section: "title", pasted: false }]];
  const others = new OthersWords();
  const markdownBudget = { remaining: MAX_MARKDOWN_LENGTH };
  const { posts, cut } = reporterPosts(thread);
  let usesKopsTemplate = false;
  for (const [post, { rows, prompt }] of posts.entries()) {
    others.add(prompt);
    const written = rows.map((text3, index2) => unquoted(text3, index2 + 1));
    const visible = withoutHtml(markFences(others.removeFrom(written)));
    const sectioned = splitSections(markStructure(visible, markdownBudget), headings);
    usesKopsTemplate ||= sectioned.usesKopsTemplate;
    lines.push(sectioned.lines.filter((line) => !isBlank(line)).flatMap((line) => splitRecords(line, post)));
  }
  return {
    lines: lines.flat(),
    prompts: posts.map(({ prompt }) => prompt),
    peoplesPrompts: posts.map(({ peoplesPrompt }) => peoplesPrompt),
    usesKopsTemplate,
    cut
  };
}
function linesIn({ lines }, ...sections) {
  return lines.filter(({ section }) => section !== null && sections.includes(section));
}
function splitRecords({ text: text3, number, section, code }, post) {
  return splitFlattened(text3).map((record) => ({
    text: record,
    number,
    post,
    section,
    pasted: code || isLogRecord(record)
  }));
}

// src/issue/answers.ts
var WORD3 = /[\p{L}\d]\W?[\p{L}\d]/u;
var EVASIONS = [
  // "I'll add it at home", "coming soon", "can share it if needed", but not "the API will hang a minute later"
  /(?:^\W{0,4}|\b(?:I|we) ?)(?:will|'ll)\b|^\W{0,4}(?:\w{1,10} ){0,2}(?:later|soon|tomorrow|tbd|todo)\W*$/i,
  /\b(?:if (?:needed|necessary|required|you (?:need|want))|on request|have to ask|working on it|can (?:provide|share|send|attach|paste))\b/i,
  // "no idea how", "too long to paste", or "see attached" where the upload failed
  /\b(?:no idea|not sure|(?:not|n'?t) know) (?:how|which|where|what)\b|\btoo (?:big|long|large) to\b|^\W{0,4}(?:\w{1,10} )?attached\W*$/i,
  // Every reporter means another release by it.
  /^\W{0,4}(?:the )?(?:latest|newest)\W{0,4}$/i
];
var PLACEHOLDER = /^\s{0,8}(?:<[^<>]{1,80}>|#.{0,40})\s*$/;
var NOT_APPLICABLE = /^\W{0,4}(?:n\/?a|none|not (?:relevant|applicable)|-)\W{0,4}$/i;
var LINK = /https?:\/\/\S/;
var IMAGE = /!\[[^\]\n]{0,200}\]\(|<img\s|user-images\.githubusercontent\.com|github\.com\/user-attachments\/assets\//;
function hasAnswerTo(account, section) {
  const isReply = ({ text: text3, pasted }) => !pasted && WORD3.test(text3) && !EVASIONS.some((evasion) => evasion.test(text3));
  return linesIn(account, section).some((line) => isMaterial(line) || isReply(line));
}
function isMaterial({ text: text3, pasted }) {
  return pasted ? !PLACEHOLDER.test(text3) : LINK.test(text3) && !IMAGE.test(text3);
}
function isNotApplicable({ text: text3 }) {
  return NOT_APPLICABLE.test(text3);
}
function hasImage({ lines }) {
  return lines.some(({ text: text3, pasted }) => !pasted && IMAGE.test(text3));
}

// src/issue/trouble.ts
var FAILURE = /\b(?:(?<!never )fail\w{0,4}|(?<!\b(?:no|without) )errors?|crash\w{0,7}|panic\w{0,4}|(?<!nothing is )broken?|breaks|hang(?:s|ing)?|stuck|stalls?|(?:just|only) (?:waits|sits)|(?:waits|sits|waiting|sitting) (?:there|forever|for \w{1,6} hours)|tim(?:e|es|ed|ing)[ -]?outs?|unable|can(?:not|'t)(?! tell)|unreachable|unhealthy|out ?of ?service|not ?ready|not found|container ?creating|regression|dies|reject(?:s|ed)|refuse[sd]|non-zero|retrying|no \w{1,12} ever|\w{0,6}(?:not|n't|never|no longer|stopped) (?:\w{1,10} )?(?:work|pass|ready|becom|start|join|validat|boot|show|appear|com(?:e|ing) up|runn|creat|updat|resolv|regist|respond|finish|complet)\w{0,5})\b/i;
var CLUSTER_IS_DOWN = /\b(?<!\b(?:shut|scal|tak|took|bring|brought|tear)\w{0,3} (?:\w{1,10} ){0,2})(?:cluster|masters?|nodes?|plane|api|server|prod(?:uction)?)(?: (?:is|are|went|goes|go|now|all|\w{2,10}ly)){0,3} (?:down|dead)\b|\bnone of (?:\w{1,10} ){1,4}(?:join|come|start|boot|run)|\b(?:not ?ready|crash ?loop|ContainerCreating|(?:not|never|fail\w{0,3} to|unable to) (?:\w{1,10} )?(?:join|validat|boot|com(?:e|es|ing) up|regist)|validat\w{1,3}(?: cluster)?`? (?:fail|never))|n'?t (?:join|validate|boot|come up)/i;
var PART_OF_A_CLUSTER = /\b(?:nodes?|workers?|machines|servers|masters|master nodes?|control[- ]?planes?|pods?|instance ?groups?|igs?|instances|bastions?|load ?balancers?|[ne]lbs?|asgs?|subnets?|security ?groups?|volumes?|(?:cluster ?)?spec|add-?ons?|kubelet|containerd|etcd|(?:kube-)?api ?server|kube-proxy|(?:core|kube-)dns|cni|cilium|calico|karpenter|(?:auto)?scaler|[a-z]{2,20}-controller|rolling[- ]update)\b/i;
var ODDITY = /\b(?:bug(?:fix)?|ignor(?:ed|es)|no effect|missing|wrong|incorrect\w{0,2}|intermittent\w{0,2}|flak[yi]\w{0,4}|random\w{0,2}|slow|leak\w{0,3}|pending|restart(?:s|ing)|disappear\w{0,3}|lost|lose|unexpected\w{0,2}|no longer|never|(?:is|are|does|do|was|were|get) ?(?:not|n't) (?!sure|know|want|see any|find|possible))/i;
var RUNS_BADLY = /\b(?:(?:high|\d{2,3}%) (?:cpu|memory|load)|(?:cpu|memory|disk) (?:usage|leak|spikes?)|\d ?[gm]i?b of (?:ram|memory)|(?:service|process|daemon) (?:is |was |has )?(?:stopped|died)|keeps? (?:restarting|dying))\b/i;
var NEVER_SETTLES = /\b(?:always|(?:every|each) (?:time|run|update)|keeps|perpetual|permanent)\b[^.]{0,40}\b(?:changes?|modif\w{1,5}|diff|drift)\b/i;
var MESSAGE = /\b(?:stack ?trace|panic(?:s|ked)?|(?<!\b(?:no|any) )error messages?|(?<!(?:not|n't|never) )(?:gives?|gave|get|got|throws?|prints?|with) (?:an?|some) error|(?:it|kops|and) complains)\b|(?:\b(?:says|said|prints|with)|[,.]) something (?:about|like)\b/i;
var SILENCE = /\b(?:no|without(?: an| any)?) (?:errors?|warnings?|output)\b|\bnothing (?:\w{1,12} ){0,2}in the logs?\b|\bsilently\b|\bnothing (?:is|was|gets) (?:printed|logged)\b|\b(?:prints|logs) nothing\b/i;
var UPGRADE = /\bupgrad/i;
var PROGRAM_ITSELF = /--help|\b(?:install(?:ing|ed)? kops|(?:home)?brew|chocolatey|download\w{0,3}|mirror\w{0,3}|binar(?:y|ies)|checksums?|completion|flags?|prints?|table|prompt|exit code|makefile|compil\w{1,5}|go (?:get|build|install|mod)|state store|kops version\W{0,2} (?:fails|crashes|hangs|prints))\b/i;
var REGRESSION = /\b(?:regression|used to work|(?:stopped|no longer) work|worked (?:\w{1,6} )?(?:before|until|(?:on|in|with) the (?:previous|last|old)))/i;
var OWN = /\b(?:my|our|now)\b/i;
var PUZZLEMENT = /\b(?:any (?:ideas?|clues?)|anyone else(?=[^.]{0,40}\?)|(?:am I|I am|I'm|did I) (?:doing|do|missing|miss)\b|is (?:this|that|it) (?:known|a (?:known )?(?:bug|issue|problem))|did (?:some|any)thing change|no idea|can(?:not|'t) (?:figure|work) out)\b/i;
var OCCASION = / (?:after|before|if|in case|when)\b.*/i;
var FLAG = /(?<!\w)--[\w-]{1,60}/g;
function tellsOfTrouble(text3) {
  return FAILURE.test(text3) || CLUSTER_IS_DOWN.test(text3);
}
function reportsIncident({ lines }) {
  const told = lines.filter((line) => line.post === 0 && !line.pasted && isTold(line));
  const isOwn = (text3) => OWN.test(text3) || OWN.test(lines[0]?.text ?? "");
  return told.some(({ text: text3 }) => REGRESSION.test(text3) || CLUSTER_IS_DOWN.test(text3) && isOwn(text3));
}
function isPuzzled(text3) {
  return PUZZLEMENT.test(text3);
}
function titleTellsOfFailure(account) {
  return tellsOfTrouble(joinLines(linesIn(account, "title")).replace(OCCASION, ""));
}
function isClusterDown({ lines }) {
  return lines.some((line) => isTold(line) && CLUSTER_IS_DOWN.test(line.text));
}
function misbehaves(account) {
  const odd = account.lines.filter((line) => isTold(line) && !line.pasted && ODDITY.test(line.text));
  return odd[0]?.section === "title" || odd.length > 0 && namesPartOfCluster(account);
}
function leavesTrace(account) {
  return says(account, RUNS_BADLY) || says(account, NEVER_SETTLES);
}
function tellsOfMessage(account) {
  return says(account, MESSAGE);
}
function tellsOfSilence(account) {
  return says(account, SILENCE);
}
function tellsOfUpgrade(account) {
  return says(account, UPGRADE);
}
function concernsCluster(account) {
  const told = account.lines.filter((line) => isTold(line) && !line.pasted && line.section !== "kops-version");
  const title = joinLines(linesIn(account, "title"));
  if (PROGRAM_ITSELF.test(title) && !PART_OF_A_CLUSTER.test(title)) return isClusterDown(account);
  return namesPartOfCluster(account) || !told.some(({ text: text3 }) => PROGRAM_ITSELF.test(text3));
}
function namesPartOfCluster(account) {
  const isAbout = (line) => isTold(line) && !line.pasted && PART_OF_A_CLUSTER.test(line.text.replace(FLAG, ""));
  return isClusterDown(account) || account.lines.some(isAbout);
}
function says({ lines }, words) {
  return lines.some((line) => isTold(line) && !line.pasted && words.test(line.text));
}
function isTold({ section }) {
  return section !== "expected" && section !== "manifest";
}

// src/issue/wish.ts
var TITLE_SUBJECT = /^(?:\[[^\]]{1,30}\]|[\w ./-]{1,24}(?::| -)) ?/;
var CHANGE = String.raw`(?:accept|add|adopt|allow|automat\w{1,7}|avoid|change|consider|default to|detect|disable|document|don't|drop|(?:re-?)?enable|ensure|explain|expose|extend|handle|implement|improve(?:d|ments?)?|include|increase|integrate|introduce|investigate|let|make|migrate to|move|offer|permit|prevent|provide|publish|put|reduce|refresh|remove|rename|restrict|retry|revisit|rework|simplify|skip|speed up|split|stop|support|switch|use|validate(?! cluster)|warn)\b`;
var ORDER = new RegExp(`^(?:please )?${CHANGE}`, "i");
var WANTED_THING = /^(?:better|clearer|need an?|(?:we|kops) (?:could|needs? (?:to|an?))|(?:need )?(?:an? |no )?(?:option|flag|way|ability|possibility) (?:to|for))\b|\bsupport for\b|\bsupport$/i;
var SHOULD = /\w\W{0,2} (?:should|ought to|(?:has|needs) to be)\b(?! not| never|n't| I\b| we\b)/i;
var WISH = /(?<!\bwhat )\b(?:would|'d|will) (?:\w{1,12} ){0,2}?be (?:\w{1,12} )?(?:nicer?|great|good|useful|helpful|handy|cool|awesome|welcome|better|easier|convenient)\b|\b(?:I|we)(?: would|'d) (?:\w{1,12} )?(?:love|like (?:an?|the|kops|to (?:see|have|be able|propose|request|suggest)))\b|\bplease (?:add|support|consider)\b|\b(?:could|can) (?:we|you|kops) (?:please )?(?:add|support|have|expose)\b|\b(?:feature request|new feature|track (?:the|this) feature)\b|\b(?:I|we) (?:propose|suggest|request|wish)\b|\bnice to have\b|\bany plans? to (?:add|support)\b/i;
var REMEDIES = [
  // "kops should wait", "we could add a provider", but not "we could not connect" or "I wonder if we should move"
  /(?<!\b(?:if|whether) )\b(?:kops|we)(?: \w{2,8}ly| also| just)? (?:should|ought to|could|(?<=we )might)(?! not| have| be\b)\b/i,
  // "it should probably warn", but not "it should work"
  new RegExp(String.raw`\b(?:should|ought to)(?: \w{2,8}ly| also| just)? ${CHANGE}`, "i"),
  // "most likely we need a tag", "shouldn't kops map it?"
  /\b(?:probably|likely|maybe|perhaps|think|guess),? we (?:need|want|can)\b|\bwe(?:'ll| will| probably| might| may) (?:need|want)\b|\bshould(?:n't)? (?:we|kops)\b|\blet's\b/i,
  // "I think this error ought to be clearer", "ideally", "there is no way to"
  /\b(?:I (?:think|believe|feel)|in my (?:view|opinion)|imh?o)\b[^.?]{0,60}\b(?:should|ought to|needs? to|has to)\b|\bideally\b|\bthere is (?:currently )?no way to\b/i,
  // "The fix is to", "Proposed solution", "one option would be"
  /\b(?:fix|solution|option|approach|idea)s? (?:I see )?(?:is|are|(?:would|could|might) be) (?:to|for|\w{2,12}ing|`)|\b(?:suggested|proposed|possible|potential) (?:fix|solution|change)/i,
  /^\W{0,4}proposal\W{0,2}:/im,
  // "glad to send a PR"
  /\b(?:happy|glad|willing|can|could|will|'ll)(?: to)? (?:\w{1,10} )?(?:send|submit|open|raise|make|contribute|put together|work on) an? (?:PR|pull request|patch|fix)\b/i
];
function topicOfTitle(account) {
  return joinLines(linesIn(account, "title")).replace(TITLE_SUBJECT, "");
}
function titleAsksForChange(account) {
  const title = joinLines(linesIn(account, "title"));
  return [title, topicOfTitle(account)].some((text3) => ORDER.test(text3) || WANTED_THING.test(text3));
}
function titleSaysShould(account) {
  return SHOULD.test(joinLines(linesIn(account, "title")));
}
function statesWish(account) {
  return WISH.test(openingProse(account));
}
function suggestsRemedy(account) {
  const prose = openingProse(account);
  return REMEDIES.some((remedy) => remedy.test(prose));
}
function openingProse({ lines }) {
  const isOwn = ({ post, section }) => post === 0 && section !== "title" && section !== "expected";
  return joinLines(lines.filter((line) => isOwn(line) && isProse(line) && !line.text.startsWith("/")));
}

// src/issue/kind.ts
var KIND_COMMAND = /^\/?kind[ /](bug|feature|support)\s*$/gim;
var PLAIN_LABELS = /* @__PURE__ */ new Map([
  ["bug", "bug"],
  ["enhancement", "feature"],
  ["question", "support"]
]);
var FEATURE_TAG = /^\W{0,2}(?:feat(?:ure)?|enhancement|proposal|rfe|rfc|request|idea|suggestion)\s?[\]):-]|\bfeature request\b/i;
var QUESTION_TAG = /^\W{0,2}(?:question|support|help wanted|q)\s?[\]):-]/i;
var QUESTION = /^\W{0,2}(?:how (?:to|do|does|can|should|would|is|are)|(?:can|could|should|do) (?:I|we|kops|`)|does kops|is (?:it|there)|are there|which|where|what(?:'s| is| are| does)|best (?:way|practice))/i;
var GOAL = /\b(?:I|we)(?: also| just| now)? (?:want|need|would like)\b|\bhow (?:to|do I|can I|do we|can we)\b/i;
var HOW_TO = /(?:^|[.?!,] )(?:how (?:can|do|does|should|would)|can (?:it|this|that) be|is there (?:a|any|some) ?way)\b(?![^.?]{0,30}\b(?:fix|solve|resolve|debug|recover|avoid|prevent|around|happen))[^.?]{1,200}\?|\btrying to (?:work|figure|find) out how\b/im;
var WAY_BACK = /\bhow (?:to|(?:do|can) (?:I|we)) (?:roll ?back|undo|recover)\b/i;
var CALL_FOR_HELP = /\b(?:any|some) ?(?:one|body)\b|\b(?:help|guide|advise) (?:me|us)\b|\bplease (?:help|advise|guide|suggest)\b|\?/i;
var ANNOUNCED_QUESTION = /^(?:I|we) have (?:an?|some|a few) (?:\w{1,10} )?questions?\b/i;
var GREETING = /^(?:hi|hello|hey|dear)\b[^,.!]{0,20}[,.!]? ?/i;
var DENIAL = /\b(?:not|never|no longer)\b|n't\b/i;
var ABOUT_A_MESSAGE = /^\w{1,12} (?:the |an? )?(?:(?:error|warning|log) messages?|wording)\b/i;
var FEATURE_THRESHOLD = 2;
function classifyIssue(account, context) {
  const firstPost = account.lines.filter(({ post }) => post === 0);
  const title = joinLines(linesIn(account, "title"));
  const declared = declaredKinds(firstPost, context.labels);
  const isFiledAsBug = isAnswered(account, "happened");
  if (declared.has("support") || QUESTION_TAG.test(title)) return "support";
  const isIncident = reportsIncident(account);
  if (declared.has("feature") || FEATURE_TAG.test(title) && !isIncident) return "feature";
  if (isAnswered(account, "feature") && !isFiledAsBug) return "feature";
  const prose = openingProse(account);
  const topic = topicOfTitle(account);
  const isAboutWording = ABOUT_A_MESSAGE.test(title);
  const complains = context.showsError || describesFailure(account, "bug") || firstPost.some(({ pasted }) => pasted);
  const weights = [
    [titleAsksForChange(account), 2],
    [statesWish(account), 2],
    [suggestsRemedy(account), 1],
    [titleSaysShould(account), 2],
    [suggestsRemedy(account) && !isBugForm(account) && !complains, 1],
    [context.showsError && !isAboutWording, -3],
    [isIncident, -2],
    [isFiledAsBug, -2],
    [titleTellsOfFailure(account) && !isAboutWording, -1],
    [declared.has("bug"), -1]
  ];
  if (weights.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0) >= FEATURE_THRESHOLD) return "feature";
  const isOnlyQuestion = title.endsWith("?") && !isFiledAsBug && !tellsOfTrouble(title) && !isIncident;
  const asksInTitle = QUESTION.test(title) || QUESTION.test(topic) || isOnlyQuestion;
  if (asksInTitle && !(isFiledAsBug && context.showsError)) return "support";
  if (isFiledAsBug || declared.has("bug") || isAnswered(account, "commands")) return "bug";
  if (!context.showsError && asksHowTo(account)) return "support";
  const opening = prose.replace(GREETING, "").trimStart();
  const hintsAtFault = complains || misbehaves(account) || isPuzzled(prose) || DENIAL.test(title);
  const onlyAsks = prose.includes("?") && !hintsAtFault;
  const opensWithQuestion = QUESTION.test(opening) || ANNOUNCED_QUESTION.test(opening) && !context.showsError;
  return opensWithQuestion || onlyAsks ? "support" : "bug";
}
function describesFailure(account, kind) {
  if (kind !== "bug") return !asksHowTo(account) && (titleTellsOfFailure(account) || reportsIncident(account));
  const told = account.lines.filter((line) => line.section !== "expected" && !line.pasted);
  return told.some(({ text: text3 }) => tellsOfTrouble(text3)) || tellsOfMessage(account);
}
function isBugForm(account) {
  return account.usesKopsTemplate || isAnswered(account, "happened") || declaredKinds(account.lines, []).has("bug");
}
function asksHowTo(account) {
  const { lines } = account;
  const body = lines.filter(({ section }) => section !== "title");
  const text3 = joinLines(body);
  if (WAY_BACK.test(text3)) return false;
  if (HOW_TO.test(text3) && !tellsOfTrouble(lines[0]?.text ?? "") && !isClusterDown(account)) return true;
  return body.every(isProse) && GOAL.test(text3) && CALL_FOR_HELP.test(text3) && !tellsOfTrouble(text3);
}
function isAnswered(account, section) {
  return linesIn(account, section).some((line) => line.post === 0 && !isNotApplicable(line));
}
function declaredKinds(lines, labels) {
  const commands = joinLines(lines.filter(({ pasted, text: text3 }) => !pasted && text3.startsWith("/")));
  const named = Array.from(
    [commands, ...labels].join("\n").matchAll(KIND_COMMAND),
    ([, kind = ""]) => kind.toLowerCase()
  );
  return /* @__PURE__ */ new Set([...named, ...labels.flatMap((label) => PLAIN_LABELS.get(label.toLowerCase()) ?? [])]);
}

// src/issue/chore.ts
var DOCS_LABEL = /^(?:\/?(?:kind|area)[ /])?(?:documentation|docs)\s*$/im;
var DOCS_TAG = /^\W{0,2}(?:docs?|documentation|website|readme)(?: \w{1,12}(?=[\]:]| -))?\s?[\]):/(-]/i;
var SLIP = /^(?:explain|clarify)\b|\b(?:typos?|mis-?spel\w{1,5}|spelling|grammar)\b|\b(?:broken|dead|bad|wrong|non-?exist\w{3})\b.{0,30}\blinks?\b|\blinks?\b.{0,60}\b(?:broken|dead|404)/i;
var PAGE = /\b(?:docs?|documentation|readme|guide|tutorial|instructions|examples?|release notes|web ?site|help text|page)\b|\.md\b/i;
var FAULT_OF_A_PAGE = /\b(?:out-?dated|out of date|obsolete|stale|wrong|incorrect|inaccurate|(?:un)?clear|confusing|misleading|missing|incomplete|lacks?|404|not there|points? to|mentions?|refers?|references?|says?|explain|describes?|lists?|shows?|recommends?|uses)\b|^(?:update|fix|improve|clarify|correct|add)\b/i;
var WANTS_A_PAGE = /\b(?:should|ought to|needs? to) be (?:better )?documented\b|\bplease document\b|\b(?:could|can|should) (?:\w{1,10} ){1,3}in the (?:docs|documentation|readme)\b/i;
var QUOTES_A_PAGE = /^\W?(?:\S{1,200}\.md|https:\/\/kops\.sigs\.k8s\.io\/\S{0,200})\W? (?:says|has|lists|shows|mentions)\b/;
var FOLLOWED = /\b(?:follow\w{0,3}|according to|as per|as (?:described )?in)\b/i;
var CHECKLIST_TITLE = /\b(?:tracking issue|umbrella|check-?list|roadmap|release (?:plan|tracker))\b|^\W?(?:tracking|epic|todo|meta)\b\W|\btracking$/i;
var TASK = /^\s{0,8}[-*+] \[[ x]\] (?!I\b|I'|Yes\b)/i;
var MIN_TASKS = 2;
var UPKEEP_LABEL = /^\/?kind[ /](?:cleanup|flake|failing-test|deprecation)\s*$/im;
var UPKEEP_TITLE = /\bCVE-\d|\b(?:[Ee]2[Ee]|[Pp]resubmit|[Pp]eriodic|[Pp]row) (?:(?:test|job)s?|broken|fail\w{0,4})\b|\b[Vv]ulnerabilit|^\W{0,2}(?:[Bb]ump|[Rr]efactor|[Cc]lean ?up|[Cc]hore|[Dd]eprecat\w{1,3}|(?:[Uu]nit|[Ii]ntegration) tests? for)\b|\b(?:Test[A-Z]\w{1,80}|[Tt]ests?)\b.{0,40}\bflak|\b[Ff]laky (?:\w{1,12} )?[Tt]est/;
var BUMP_TITLE = /^up(?:date|grade) (?!cluster|kops|kubernetes|k8s|from)[\w./-]{2,40} to v?\d[\w.-]{0,20}$/i;
function identifyChore(account, labels, showsError) {
  const title = joinLines(linesIn(account, "title"));
  const prose = account.lines.filter(({ post, pasted }) => post === 0 && !pasted);
  const commands = prose.filter(({ text: text3 }) => text3.startsWith("/")).map(({ text: text3 }) => text3);
  const declared = [...labels, ...commands].join("\n");
  if (DOCS_TAG.test(title) || DOCS_LABEL.test(declared)) return "docs";
  if (UPKEEP_LABEL.test(declared) || UPKEEP_TITLE.test(title) || BUMP_TITLE.test(title)) return "upkeep";
  if (showsError) return void 0;
  if (CHECKLIST_TITLE.test(title)) return "checklist";
  if (isClusterDown(account)) return void 0;
  if (SLIP.test(title) || PAGE.test(title) && FAULT_OF_A_PAGE.test(title) && !FOLLOWED.test(title)) return "docs";
  if (!isBugForm(account) && prose.some(({ text: text3 }) => WANTS_A_PAGE.test(text3))) return "docs";
  if (!describesFailure(account, "bug") && prose.some(({ text: text3 }) => QUOTES_A_PAGE.test(text3))) return "docs";
  const tasks = prose.filter(({ text: text3 }) => TASK.test(text3)).length;
  return tasks >= MIN_TASKS && tasks * 3 >= prose.length && !account.usesKopsTemplate ? "checklist" : void 0;
}

// src/facts/stated-version.ts
var REACH = 80;
var ANY_VERSION = new RegExp(VERSION, "gi");
var WORD4 = /[a-z][a-z\d]*/g;
var SENTENCE_END = /[.!;] /;
var CLAUSE_END = /[,(]|\b(?:but|however|whereas|now)\b/;
var LINKS = new Set(
  "version versions ver v x is was of from to latest current currently the my our and or at now running using both stable release binary cli exe installed linux darwin windows amd64 arm64 for used also runs still stays remains on are built compiled via brew homebrew alpha beta rc".split(
    " "
  )
);
var KUBERNETES = /^(?:kuber[a-z]{3,5}s|k8s?|kube|clusters?|server|apiserver|kubelet|eks|aks|gke)$/;
var OTHER_PROGRAM = /^(?:kubectl|client|gitversion|kustomize|go|golang|terraform|tf|docker|containerd|runc|calico|cilium|weave|flannel|cni|coredns|dns|etcd|helm|istio|kubeadm|minikube|eksctl|karpenter|nginx|protokube|nodeup|controller|manager|autoscaler|awscli|provider)$/;
var OWNER_AFTER = /^[`*]{0,2} \(?(?:version |release )?(?:of |for )?([a-z\d]{3,10})\b(?! ?(?:version|(?:stays|remains) (?:at|on))?[ :v]{0,4}1\.)/;
var NAME_GOES_ON = /^(?:-(?!eks|gke|git)[a-z]{4}|\.[a-z]{3,4}\b|\/[a-z]|%| ?(?:[gm]i?b|ms|seconds|hours)\b)/;
var AFTER_KOPS_COMMAND = /\bkops [a-z-]{3,14} clusters?(?:`? \(|` on )(?:version )?v?$/;
var KUBECTL_PACKAGE = /\b(?:kubernetes[ -]cli|kubectl --version\W{1,4}kubernetes)\W{1,3}v?$/;
var INSIDE_PATH = /[a-z]\/\S*$/;
var MOVED_TO = "(?:upgraded|updated|moved|went|switched) (?:it )?to";
var UPGRADE_ARROW = new RegExp(
  String.raw`^[\`*]{0,2},? ?(?:to|-{1,2}>|=>|→|(?:(?:and|then|but|we|i|have|just) ){1,3}${MOVED_TO}) ?(?:kops |k8s |kubernetes |version )?[\`*]{0,2}v?1\.\d`
);
var WORKS = /\b(?:works|worked|working (?:fine|well)|(?:is|was|were) (?:fine|ok)(?! until)(?<!cluster is \w+))\b/;
var NEGATION = /\b(?:not|never|no longer|nothing|neither|stopped)\b|n't\b/;
var ELSEWHERE = /\b(?:previous(?:ly)?|fixed in|until|before|prior to|requires?|recommend\w*|updated by|last applied|(?:introduced|added|removed|deprecated|move[sd] to \S{1,40}) in|away from|unlike)\b/;
var WAY_OUT = /\b(?:downgrad\w{1,3}|revert\w{0,3}|back) to\b.*\b(?:(?:re)?solve[sd]|fixe[sd]|help(?:s|ed))\b/;
var BUILT = /\b(?:created|built|set up|provisioned)\b[^,.]{0,40}\b(?:with|on|using|by) (?:\w{1,10} ){0,2}v?$/;
var LONG_AGO = /\b(?:was|were|originally|initially|ago|today|now|later|since)\b/;
var UPGRADED_SINCE = /\bupgraded (?:it )?to\b/;
var BOTH_OWNERS = /\b(?:kops ?\/ ?(?:kubernetes|k8s)|(?:kubernetes|k8s) ?\/ ?kops|both kops and (?:kubernetes|k8s)|kops and (?:kubernetes|k8s)(?: versions?)? (?:are|both))(?: (?:versions?|are|both|at|on|to)){0,3}:? v?$/;
var DEPLOYED_BY_KOPS = /\bkops\b.{0,20} to (?:deploy|create|install|build|run) (?:an? )?v?$/;
var FIELD_IN_A_SENTENCE = /\bkubernetesversion`? (?:to |is |of )?`?v?$/;
var NAME_LEFT_OUT = new RegExp(String.raw`\b(?:with|using|on|in|now|${MOVED_TO}) (?:version )?[\`*]{0,2}v?$`);
var OPENS_SENTENCE = /^\W{0,4}(?:(?:the |my |our )?version(?: is|:)?|(?:(?:seen|tested|happens) )?(?:with|on|in)|since|tried|using) `?v?$/;
var QUALIFIES_COMMAND = /`kops [^`]{1,80}` (?:\(|(?:on|with) )v?$/;
var WHOLE_RELEASE = /1\.\d+\.\d/;
function statedVersions(line) {
  let superseded = null;
  return [...line.matchAll(ANY_VERSION)].flatMap(({ 0: written, index: index2 }) => {
    const end = index2 + written.length;
    const before = line.slice(Math.max(index2 - REACH, 0), index2).toLowerCase().split(SENTENCE_END).at(-1) ?? "";
    const after = line.slice(end, end + REACH).toLowerCase().split(SENTENCE_END)[0] ?? "";
    if (INSIDE_PATH.test(before) || NAME_GOES_ON.test(after)) return [];
    const owner = namedOwner(before, after) ?? (NAME_LEFT_OUT.test(before) ? superseded : null);
    const affected = isAffected(before, after);
    const original = BUILT.test(before) && LONG_AGO.test(`${before} ${after}`) || UPGRADED_SINCE.test(after);
    superseded = original || !affected ? owner : null;
    const opens = owner === null && (OPENS_SENTENCE.test(before) || QUALIFIES_COMMAND.test(before)) && WHOLE_RELEASE.test(written);
    const bare = opens && !namesProgram(line.slice(Math.max(index2 - REACH, 0), index2)) && !/^ (?:of|as) /.test(after);
    const owners = BOTH_OWNERS.test(before) ? ["kops", "kubernetes"] : [owner];
    return owners.map((each) => ({ version: canonicalVersion(written), owner: each, affected, original, bare }));
  });
}
function namedOwner(before, after) {
  const ownerAfter = ownerCalled(OWNER_AFTER.exec(after)?.[1]);
  const isNamedAfter = after.startsWith(" (") || before.endsWith(", ");
  return isNamedAfter ? ownerAfter ?? ownerBefore(before) : ownerBefore(before) ?? ownerAfter;
}
function ownerBefore(before) {
  if (AFTER_KOPS_COMMAND.test(before)) return "kops";
  if (DEPLOYED_BY_KOPS.test(before) || FIELD_IN_A_SENTENCE.test(before)) return "kubernetes";
  const [word, previous2] = (before.match(WORD4) ?? []).filter((each) => !LINKS.has(each) && !/^v\d/.test(each)).reverse();
  if (KUBECTL_PACKAGE.test(before)) return "other";
  return word === "client" && previous2 === "kops" ? "kops" : ownerCalled(word);
}
function ownerCalled(word = "") {
  if (word === "kops") return "kops";
  if (KUBERNETES.test(word)) return "kubernetes";
  return OTHER_PROGRAM.test(word) ? "other" : null;
}
function namesProgram(text3) {
  const words = (text3.toLowerCase().match(WORD4) ?? []).filter((word) => !word.startsWith("cluster"));
  return words.map((word) => ownerCalled(word)).some((owner) => owner !== null && owner !== "kops");
}
function isAffected(before, after) {
  const lead = before.split(CLAUSE_END).at(-1) ?? "";
  const clause = `${lead} ${after.split(CLAUSE_END)[0]?.split(ANY_VERSION)[0] ?? ""}`;
  const works = (WORKS.test(clause) || WAY_OUT.test(clause)) && !NEGATION.test(clause);
  const wasLeft = UPGRADE_ARROW.test(after) || /\b(?:was|were) on\b/.test(lead) && /^,? now (?:on )?v?1\./.test(after);
  return !works && !ELSEWHERE.test(lead) && !wasLeft;
}

// src/issue/reservation.ts
var LIMITS = [
  /\b(?:temporar\w{1,3}|briefly|sometimes|until|later|for now|for (?:\w{1,6} ){1,3}(?:while|bit|(?:minute|hour|day)s?))\b/i,
  /\b(?:only|part(?:ial)?ly|mostly|others?|the rest|(?:one|some|most|half|\d{1,3}) (?:of|nodes?|machines?))\b/i,
  // A remedy that must be repeated is none.
  /\b(?:every|each|by hand|manually|(?:if|when) (?:I|we))\b/i,
  /\b(?:staging|(?:test|dev) cluster|locally|upstream|mine|last (?:year|time)|in #\d{1,6})\b/i,
  /\b(?:maybe|apparently|supposedly|(?<!you )(?:says?|said)|(?:some(?:one|body)|they|s?he) (?:on|in|\w{2,8}ed))\b/i
];
var CONTRAST = /\b(?:but(?! I (?:do not|don't) know why)|(?:al)?though|however|unfortunately|sadly|except|yet|still|duplicate|g[ai]v(?:e|ing) up)\b/i;
var AMISS = /\b(?:down|dead|missing|pending|offline|returned|(?:happen|drop)\w{0,4})\b|^no (?!longer|more|problem)\w/i;
var MERE_NOUN = /\b(?:errors?|failures?|timeouts?)\b/gi;
var PAST = /\b(?:was|were|had|did|didn't|\w{2,12}ed)\b/i;
var PRESENT = /\b(?:is|are|do|does|can)(?:n?'t|not)?\b/i;
var AGAIN = /(?<!\b(?:it|ran|run|try|tried|up|works?|working|thanks) )\bagain\b|\breturned$/i;
function hasReservation(text3) {
  const goesOn = (clause) => isRelapse(clause) || namesTrouble(clause.replace(MERE_NOUN, "")) && (PRESENT.test(clause) || !PAST.test(clause));
  return isLimited(text3) || CONTRAST.test(text3) || clausesIn(text3).some((clause) => goesOn(clause.text));
}
function isLimited(text3) {
  return LIMITS.some((limit) => limit.test(text3));
}
function isRelapse(clause) {
  return AGAIN.test(clause) && namesTrouble(clause);
}
function namesTrouble(text3) {
  return FAILURE.test(text3) || AMISS.test(text3);
}

// src/issue/closing.ts
var IT = `(?:it(?: all)?|this|that|everything|things|(?:(?:the|this|my|our) )?(?:original )?(?:problem|issue|error|bug)s?)`;
var CLUSTER = `(?:all )?(?:the |my |our )?(?:cluster|nodes|machines|validation)`;
var IS = `(?:'s)?(?: (?:is|are|ha(?:s|ve)|been|seems|looks|appears|to be|now|finally|all)){0,4}`;
var SOLVED = `(?:(?:re)?solved|fixed|sorted(?! by)(?: out)?)`;
var WELL = `(?:work(?:s|ed|ing)|fine|good|ok|healthy|ready|(?:came )?up(?: and running)?|validates|passes|join(?:ed|ing))`;
var TAIL = String.raw`(?: (?:now|again|fine|great|perfectly|successfully|like a charm|as expected|for (?:me|us)|myself|thanks)){0,4}(?:\W{0,20}$| (?:by|after|since|via|using|because|with (?:the )?(?:new|latest)|(?<=an issue )(?:with|in|on) (?:kops )?v?1(?=\.\d)|(?<=solved |fixed |fixed it )with)\b)`;
var CLOSE_IT = `(?:^(?:I'm |I am )?closing|^close|\\b(?:can|will|I'll|please|let's(?: just)?|(?:free|going|ok) to) (?:be closed|close))(?: (?:this|it|the|issue|bug|one)){0,2}(?: as .*)?(?! after)`;
var CLOSINGS = [
  `^(?:(?:${IT}|all)(?: was| got)?${IS} |(?:I|we) )?(?:${SOLVED}|back to normal)|^(?:we're|we are|it's|it is) back up(?: and running)?`,
  // "a new image solved it", but not "a reboot solves it", which tells of a habit
  `\\b(?:${SOLVED}|(?:that|this) (?:fixes|solves)|(?:able|managed) to (?:fix|(?:re)?solve)) ${IT}(?: out)?`,
  `\\b(?:did the (?:trick|job)|that did it|got it (?:working|to work)|figured it out|found (?:the|a) (?:solution|fix))`,
  `^(?:now |with the new \\w{1,20} )?(?:${IT}|all|${CLUSTER}|(?:the|your) (?:fix|workaround|suggestion))${IS} ${WELL}|^work(?:s|ing(?! with))`,
  `^${IT}${IS} (?:gone|went away|disappeared|no longer (?:happens|occurs|an issue))|\\bno longer (?:reproduce|get|see) ${IT}|^no more (?:errors|problems)`,
  `^(?:never ?mind|nvm|please ignore(?: this)?|false alarm|nothing to do with kops|user error|(?:it was )?(?:my|our) (?:bad|mistake|fault))`,
  `^(?:that|this) was (?:it|the (?:problem|issue|cause))|^sorry for the noise`,
  CLOSE_IT
];
var CLOSING2 = new RegExp(`(?:${CLOSINGS.join("|")})(?=${TAIL})`, "i");
var CALL_TO_CLOSE = new RegExp(`${CLOSE_IT}(?=${TAIL})`, "i");
var MERE_REMARK = new RegExp(`^(?!th(?:at|is) worked)(?:.{0,30}\\b${WELL}\\b(?! to)|my \\w+$|sorry)`, "i");
var SINCE_A_CHANGE = /\b(?:now|again|since|(?<!worked )after|finally|new|latest|got it|fix|workaround|suggestion)\b/i;
var REMEDY = /\b(?:thanks?|yes|yep|confirm|(?:chang|add|remov|upgrad|updat|switch|replac|open|recreat|appli)ed)\b/i;
var CAUSE = /\b(?:(?:cause|culprit|problem|issue|error) was|it was (?:an?|the|my|our)|turn(?:ed|s) out|because|due to|(?:I|we) had)\b/i;
var AFTERWORD = /^(?:@\S+$|(?:many )?thank(?!s to)|thx|cheers|great|sorry|hope (?:this|it) helps|for (?:anyone|those|the record)|here is|(?:I |we )?(?:also )?(?:(?:chang|add|remov|upgrad|updat|switch|replac|open|recreat|fix|need)ed|forgot|found)\b)|\b(?:know why|had (?:no|been)|w(?:as|ere) (?:missing|wrong|blocking))\b/i;
var ABOUT_THE_REPORT = /\b(?:(?:re)?format\w{0,4}|code block|title|(?:link|gist) (?:is|was|seems|gives|does))\b/i;
var ABOUT_THE_EVIDENCE = /\b(?:ssh|log ?in|logs?|journal|output|pasted?|gist|screenshot|attached|comment|version above)\b/i;
var UNMISTAKABLE = /solved|\bclos(?:e|ed|ing)\b|\b(?:problem|issue)\b|\bfixed (?:it |this )?by\b|ing\b.{0,60} fixed it/i;
function closingsIn(line) {
  return clausesIn(line).flatMap(({ text: text3, index: index2 }) => CLOSING2.test(text3) ? [{ index: index2 + text3.search(CLOSING2) }] : []).filter(({ index: index2 }) => !isQuestion(sentenceAt(line, index2)));
}
function callsToClose(clause) {
  return CALL_TO_CLOSE.test(clause);
}
function closesMatter(post, prompt) {
  const isAmbiguous = ABOUT_THE_REPORT.test(prompt) || ABOUT_THE_REPORT.test(post) || ABOUT_THE_EVIDENCE.test(post);
  const [namesCause, namesRemedy] = [CAUSE.test(post), REMEDY.test(post)];
  const isNews = (clause) => !MERE_REMARK.test(clause) || SINCE_A_CHANGE.test(clause) || namesCause || namesRemedy && /work|join/i.test(clause);
  const closes = (clause) => CLOSING2.test(clause) && (UNMISTAKABLE.test(clause) || !isAmbiguous && isNews(clause));
  const mayFollow = (clause) => [CLOSING2, CAUSE, AFTERWORD].some((words) => words.test(clause));
  const clauses = clausesIn(post).map(({ text: text3 }) => text3);
  const last = clauses.findLastIndex(closes);
  return last >= 0 && clauses.slice(last + 1).every(mayFollow) && !hasReservation(post);
}

// src/issue/progress.ts
var anyOf = (...phrases) => new RegExp(phrases.map(({ source }) => source).join("|"), "gi");
var WORDINGS2 = {
  fixed: anyOf(
    // "The token error is fixed", but not "the name is resolved to" or "containerd is fixed at 1.5"
    /(?:\b(?:is|was|are|been|got|seems|looks|now|problem|issue|error) |'s )(?:(?:re)?solved|fixed|sorted|gone)\b(?! (?:at|to|as|into|in (?:kops )?v?\d))/,
    // "I fixed the zone", "I was able to resolve the first"
    /\b(?:(?:re)?solved|fixed|fixes|solves|sorted) (?:it|this|that|the|my|our)\b|\b(?:able|managed) to (?:fix|(?:re)?solve|work around)\b/,
    // "DNS works now", "etcd is healthy again"
    /\b(?:work(?:s|ing)|fine|ready|healthy|good|up|running)(?: \w{1,10})? (?:now(?! and (?:then|again))|again)\b|\bnow works\b/,
    /\bwent away\b|\bdisappeared\b|\bno longer (?:get|see|appear|happen|occur)/
  ),
  past: /\b(?:got|gets?|getting) (?:\w{1,4} )?(?:past|further)\b|\b(?:that|it|this|which) helped\b/gi,
  new: anyOf(
    /\b(?:another|different|new|next|second) (?:error|problem|issue|failure)\b/,
    /\b(?:now|then),? (?:I|it|we|kops)?(?: am|'m| is)? ?(?:gets?|got|getting|fails|failing|hangs|stops|see|seeing)\b/
  ),
  same: anyOf(
    /\bsame (?:error|problem|issue|result|thing|outcome)\b|\bno (?:luck|change|difference|effect)\b|\bnothing (?:has )?changed\b|\bspoke too soon\b|\bpersists\b/,
    /(?:\bnot|n'?t) (?:been |yet |really )?(?:(?:re)?solved?|fix(?:ed)?|help)\b/,
    /\bstill (?:not|no|get|see|fail|the same|happen|broken|stuck|ha[sv]|there|occur|\w{2,6}n'?t)/,
    /\b(?:is|it's|came|comes) back\b(?! (?:up|online|to normal))|^\/reopen\b/
  )
};
var NOT_SO = /(?:\b(?:(?:can)?not|never|nothing|none|neither|if|once|when|until|hop\w{1,6}|whether|thought|how|wish|would|should|could|might|partly|partially)|n'?t)\b[^.,;!]*$/i;
var CONTRAST2 = /\b(?:but|however|although|though|except|unfortunately|yet|now)\b([^.!]{0,200})/gi;
var LACK = /\b(?:no|never|not(?! sure| know| understand)|(?:does|do|is|are|wo)n't(?! know| understand))\b(?! idea| longer| more| problems?| errors?| issues?)/i;
var STILL = /\bstill\b/gi;
var CLAUSE_END2 = /[.!?;](?: |$)|,? (?:but|however|and now)\b/g;
var AFTERTHOUGHT = /^\W{0,4}(?:edit|update|upd|solved|resolved|solution)\b\W{0,3}[:\])-]/i;
var SOLVED_TAG = /^\s*[[(](?:re)?solved[\])]|[[(](?:re)?solved[\])]\s*$/i;
var NEGATION_REACH = 120;
var MAX_SENTENCE = 2e3;
function findUpdates(lines) {
  return lines.flatMap((line, position2) => {
    if (line.section === "expected" || line.text.length > MAX_SENTENCE || !isProse(line)) return [];
    return updatesIn(line.text).map((update) => ({ ...update, position: position2, post: line.post }));
  });
}
function updatesIn(text3) {
  const ends = Array.from(text3.matchAll(CLAUSE_END2), ({ 0: mark, index: index2 }) => index2 + mark.trimEnd().length);
  const clauseAt = (column) => text3.slice(
    ends.findLast((end) => end <= column) ?? 0,
    ends.find((end) => end > column)
  ).trim();
  const toUpdates = (says2, matches) => matches.map(({ index: index2 }) => ({ says: says2, column: index2, clause: clauseAt(index2) }));
  const find = (says2, pattern, holds = () => true) => toUpdates(says2, [...text3.matchAll(pattern)].filter(holds));
  const isMeant = ({ index: index2 }) => !NOT_SO.test(text3.slice(Math.max(index2 - NEGATION_REACH, 0), index2 + 1)) && !clauseAt(index2).endsWith("?");
  const relapses = clausesIn(text3).filter((clause) => isRelapse(clause.text));
  return [
    ...toUpdates("solved", closingsIn(text3).filter(isMeant)),
    ...find("past", WORDINGS2.past, isMeant),
    ...find("fixed", WORDINGS2.fixed, isMeant),
    ...find("new", WORDINGS2.new),
    ...find("new", CONTRAST2, ([, rest = ""]) => FAILURE.test(rest) || LACK.test(rest)),
    ...find("same", WORDINGS2.same),
    ...toUpdates("same", relapses),
    ...find("same", STILL, ({ index: index2 }) => FAILURE.test(clauseAt(index2)))
  ].sort((a, b) => a.column - b.column);
}
function isSetback({ says: says2 }) {
  return says2 === "new" || says2 === "same";
}
function findSolution({ lines, prompts }) {
  const title = lines[0]?.text ?? "";
  if (SOLVED_TAG.test(title))
    return { says: "solved", position: lines.length - 1, column: 0, post: lines.at(-1)?.post ?? 0, clause: title };
  const isFollowUp = lines.map(({ post, text: text3 }) => post > 0 || AFTERTHOUGHT.test(text3));
  const updates = findUpdates(lines).filter(({ position: position2 }) => isFollowUp[position2]);
  const last = updates.findLast((update) => update.says === "solved" || isSetback(update));
  if (last?.says !== "solved") return void 0;
  const lastPost = lines.filter((line, at) => line.post === last.post && isFollowUp[at] && isProse(line));
  const since = joinLines(lines.filter((line) => line.post > last.post && !line.pasted));
  const isReopened = namesTrouble(since) || hasReservation(since);
  return closesMatter(joinLines(lastPost), prompts[last.post] ?? "") && !isReopened ? last : void 0;
}
function isWithdrawn({ lines }) {
  const lastReply = lines.filter(({ post }) => post > 0 && post === lines.at(-1)?.post);
  const closings = findUpdates(lastReply).filter(({ says: says2 }) => says2 === "solved");
  return closings.some(({ clause }) => clausesIn(clause).some(({ text: text3 }) => callsToClose(text3)));
}

// src/issue/later-version.ts
var MAX_SENTENCE2 = 2e3;
var IN_USE = new RegExp(
  String.raw`\b(?:(?:upgrad|updat|mov|switch|bump)(?:ed|ing)(?: \w{1,10})?(?: from \S{1,20})? to|tried|tested|installed|with|on|us(?:e|ing)|run(?:ning)?|meant|it(?:'s| is)|(?:version|kops|kubernetes|k8s) is(?: now| actually)?|(?:happens|present|persists) in)(?: (?:the|latest|kops|kubernetes|k8s|version)){0,4} \W?v?(${VERSION})`,
  "gi"
);
var CORRECTION = /\b(?:correction|wrong (?:\w{1,10} )?version|I meant|my (?:bad|mistake)|typo|(?:am|'m|are|is|I|we) actually)\b|^\W{0,4}actually\b/im;
var DISOWNED = new RegExp(String.raw`\d\W{0,3} (?:and )?not v?(${VERSION})`);
var LIKEWISE = /\bsame (?:with|on|in|here|after|behaviou?r)\b|\balso (?:seen|happens|fails|occurs)\b|\b(?:fails|happens|broken)\b.{0,40}\b(?:too|as well)\b/i;
var WORKS2 = /(?<!(?:not|n't|never|longer|nothing|neither) )\b(?:works|worked|is fine)\b/i;
var UPGRADED = /\b(?:upgraded|updated) (?:kops|to the (?:latest|newest) (?:kops|release|version))(?=[,.]| and\b| but\b|$)|\bupgraded(?=[,.]| and\b| but\b| as\b)/i;
var BY_THE_REPORTER = /(?:^\W{0,4}|\b(?:I|we)(?:'ve| have)? (?:just |now )?)$/i;
var BARE_ANSWER = new RegExp(String.raw`^\W{0,4}(?:kops )?v?(${VERSION})\W{0,4}$`, "gim");
var NAMES_THE_CLUSTER = /\b(?:kubernetes|k8s|kubectl|kubelet)\b/i;
function correctedVersion({ lines }, owner, reported) {
  const corrections = repliesIn(lines).flatMap((reply) => {
    const text3 = joinLines(reply.filter(isProse));
    const disowned = DISOWNED.exec(text3)?.[1];
    const isDisowned = disowned !== void 0 && canonicalVersion(disowned) === reported;
    if (!isDisowned && (!CORRECTION.test(text3) || WORKS2.test(text3))) return [];
    return usesIn(reply).filter((use) => use.affected && (use.owner === owner || use.owner === null && isDisowned));
  });
  return corrections.findLast(({ version }) => version !== reported)?.version;
}
function latestFailingKops({ lines }, reported, kubernetes) {
  const replies2 = repliesIn(lines);
  const updates = findUpdates(replies2.flat());
  const postsThat = (holds) => new Set(updates.filter(holds).map(({ post }) => post));
  const solvedIn = postsThat(({ says: says2 }) => says2 === "solved");
  const movedOnIn = postsThat(({ says: says2, clause }) => says2 === "new" && /\bnow\b/i.test(clause));
  const showsTrouble = (line) => (isProse(line) ? LIKEWISE : FAILURE).test(line.text);
  const troubleUntil = Math.max(updates.findLast(isSetback)?.post ?? 0, lines.findLast(showsTrouble)?.post ?? 0);
  let [newest, isKnown] = [reported, true];
  for (const reply of replies2) {
    const post = reply[0]?.post ?? 0;
    const prose = reply.filter(isProse);
    const text3 = joinLines(prose);
    const works = WORKS2.test(text3) || solvedIn.has(post);
    const failedSince = movedOnIn.has(post) || post < troubleUntil && /\bupgraded\b/i.test(text3);
    if (post > troubleUntil && isKnown || works && !failedSince) continue;
    const mayBeKops = !NAMES_THE_CLUSTER.test(text3);
    const versions = usesIn(reply).filter(({ affected }) => affected || failedSince).filter(({ owner, version }) => owner === "kops" || owner === null && mayBeKops && version !== kubernetes).map(({ version }) => version);
    const named = isKnown ? versions : [...versions, ...versionsMatching(BARE_ANSWER, joinLines(reply))];
    newest = named.reduce((a, b) => isOlder(a, b) ? b : a, newest);
    if (named.length > 0) isKnown = true;
    else if (mayBeKops && prose.some(saysUpgraded)) isKnown = false;
  }
  return isKnown ? newest : null;
}
function repliesIn(lines) {
  const replies2 = [];
  for (const line of lines)
    if (line.post > 0 && line.text.length <= MAX_SENTENCE2) (replies2[line.post] ??= []).push(line);
  return Object.values(replies2);
}
function usesIn(reply) {
  const printed = printedKopsVersions(joinLines(reply)).map((version) => ({
    version,
    owner: "kops",
    affected: true,
    original: false,
    bare: false
  }));
  return [...printed, ...reply.filter(isProse).flatMap(usesTold)];
}
function usesTold({ text: text3 }) {
  const told = [...text3.matchAll(IN_USE)].filter(({ index: index2 }) => isToldAsFact(sentenceAt(text3, index2)));
  const versions = new Set(told.map(([, written = ""]) => canonicalVersion(written)));
  if (versions.size === 0) return [];
  return statedVersions(text3).filter(({ version, original }) => versions.has(version) && !original);
}
function saysUpgraded({ text: text3 }) {
  const index2 = text3.search(UPGRADED);
  if (index2 < 0) return false;
  const sentence = sentenceAt(text3, index2);
  return isToldAsFact(sentence) && BY_THE_REPORTER.test(sentence.before);
}

// src/issue/version-reply.ts
var ASKS_FOR = {
  kops: /kops\W{0,3}version|version of\W{1,3}kops|wh(?:at|ich) (?:version|release|kops)\b(?! of| command)|^\W{0,4}versions?\?/im,
  kubernetes: /(?:kubernetes|k8s|kubectl)\W{0,3}version|(?:version|release) of (?:kubernetes|k8s)/i
};
var OPENS_WITH_VERSION = /^\W{0,4}(?:(?:sorry|it|is|s|I|m|am|we|re|are|on|run|both|version)\W{1,3}){0,4}v?1\.\d/i;
var MAX_REPLY_LENGTH = 80;
function versionReplies({ lines, peoplesPrompts }, owner) {
  return lines.filter((line) => {
    if (line.post === 0 || line.text.length > MAX_REPLY_LENGTH) return false;
    const prompt = peoplesPrompts[line.post] ?? "";
    const opensWithVersion = OPENS_WITH_VERSION.test(line.text);
    if (!prompt.includes("?") && !ASKS_FOR[owner].test(prompt)) return owner === "kops" && opensWithVersion;
    const isAsked = ASKS_FOR[owner].test(prompt) && (owner === "kops" || !ASKS_FOR.kops.test(prompt));
    return isAsked && (opensWithVersion || isProse(line) || /^\W{0,4}version\b/i.test(line.text));
  });
}

// src/issue/versions.ts
var COMMIT = String.raw`(?=[a-f]{0,39}\d)[\da-f]{7,40}\b`;
var UNNUMBERED_ANSWER = new RegExp(
  String.raw`\b(?:master|main|head|trunk|(?:from|built) source|${COMMIT})\b|^\W{0,4}(?:any|all)\b`,
  "im"
);
var UNNUMBERED_STATEMENT = new RegExp(
  String.raw`\bgit-${COMMIT}|\b(?:(?:at|on|with|from|using) commit|kops(?: version| commit| at|@)?)[ :\`(]{1,3}${COMMIT}|\b(?:(?:built|build|compiled|building)(?: kops)? (?:from|off)(?: the)?(?: latest| current)?|kops(?: version:?| from)|(?:using|running|is|on|with|tried) kops|(?:latest|current)(?: kops)?|tip of) \`?(?:master|HEAD)\b(?! (?:node|instance|ami|image|ig|is))|\bmaster branch\b`,
  "i"
);
var BARE_OUTPUT = new RegExp(String.raw`^\W{0,4}Version:? v?(${VERSION})\W{0,4}$`, "gm");
var SHORT_OUTPUT = new RegExp(String.raw`\bkops version(?: --short)?\W{0,4}\n\W{0,4}v?(${VERSION})\W{0,4}$`, "gm");
var LABEL_ABOVE = /(:|--client|--version)[*` ]{0,4}\n(?=[`\s]{0,8}(?:Kubernetes )?v?1\.\d)/g;
var LATEST_KOPS = /(?:^|, )(?:latest|newest) kops(?![ :v(]{1,3}1\.)/i;
var WORKS3 = /\b(?:it|that|which|this) work(?:s|ed)\b/i;
var OPENING_SENTENCES = /^[^:]{1,400}\. /;
var MAX_ANSWER_LENGTH = 80;
function findVersions(account) {
  const corrected = (owner, answer) => ({
    ...answer,
    version: answer.version && (correctedVersion(account, owner, answer.version) ?? answer.version)
  });
  const kops = corrected("kops", firstPostFirst(account, findKopsVersion));
  const stated = corrected("kubernetes", firstPostFirst(account, findKubernetesVersion));
  const kubernetes = { ...stated, answered: stated.answered || repliesWithAnother(account, kops.version) };
  if (kops.version === null) return { kops, kubernetes };
  const version = latestFailingKops(account, kops.version, kubernetes.version);
  return { kops: { version, answered: version !== null }, kubernetes };
}
function firstPostFirst(account, read2) {
  const whole = read2(account);
  if (account.prompts.length === 1) return whole;
  const { version } = read2({ ...account, lines: account.lines.filter(({ post }) => post === 0) });
  return version === null ? whole : { version: mostExact(version, [whole.version ?? ""]), answered: true };
}
function findKopsVersion(account) {
  const answer = linesIn(account, "kops-version");
  const others = account.lines.filter((line) => line.section !== "kubernetes-version" || isKopsBuild(line));
  const elsewhere = joinLines(others);
  const given = printedKopsVersions(joinLines(answer))[0] ?? answeredVersion(answer, "kops");
  const printed = printedKopsVersions(joinLines(others.filter((line) => !saysItWorks(line))));
  if (given !== void 0) return { version: mostExact(given, printed), answered: true };
  if (printed[0] !== void 0) return { version: printed[0], answered: true };
  const replies2 = versionReplies(account, "kops");
  const isUnnumbered = (lines) => lines.some((line) => isAnswer(line) && UNNUMBERED_ANSWER.test(line.text));
  if (isUnnumbered(answer)) return { version: null, answered: true };
  const numbered = replies2.filter(({ text: text3 }) => !LATEST_KOPS.test(text3));
  const candidates = [
    ...versionsOwnedBy("kops", account),
    ...versionsMatching(BARE_OUTPUT, elsewhere),
    ...versionsMatching(SHORT_OUTPUT, elsewhere),
    ...[answeredVersion(numbered, "kops") ?? []].flat(),
    ...impliedKopsVersions(elsewhere)
  ];
  if (candidates[0] !== void 0) return { version: mostExact(candidates[0], candidates), answered: true };
  const answered = isUnnumbered(replies2) || UNNUMBERED_STATEMENT.test(elsewhere) || namesBareRelease(account);
  return { version: null, answered };
}
function findKubernetesVersion(account) {
  const answer = linesIn(account, "kubernetes-version").filter((line) => !isKopsBuild(line));
  const text3 = joinLines(account.lines);
  const candidates = [
    ...clusterVersions(joinLines(answer)),
    ...clusterVersions(text3),
    ...[answeredVersion(answer, "kubernetes") ?? []].flat(),
    ...versionsOwnedBy("kubernetes", account),
    ...impliedKubernetesVersions(text3),
    ...[answeredVersion(versionReplies(account, "kubernetes"), "kubernetes") ?? []].flat()
  ];
  const [first] = candidates;
  if (first !== void 0) return { version: mostExact(first, candidates), answered: true };
  return { version: null, answered: hasAnswerTo(account, "kubernetes-version") };
}
function answeredVersion(answer, owner) {
  const stated = statedIn(answer).filter((each) => each.owner === owner || each.owner === null);
  return (stated.find(({ affected }) => affected) ?? stated[0])?.version;
}
function versionsOwnedBy(owner, account) {
  const lines = account.lines.filter(({ section }) => section !== "expected").map(
    (line) => line.pasted || isAnswer(line) ? line : { ...line, text: OPENING_SENTENCES.exec(line.text)?.[0] ?? "" }
  ).filter(isAnswer);
  return statedIn(lines).filter((stated) => stated.owner === owner && stated.affected).sort((a, b) => Number(a.original) - Number(b.original)).map(({ version }) => version);
}
function namesBareRelease(account) {
  const told = account.lines.filter((line) => line.section !== "expected" && isProse(line));
  const release = statedIn(told).find(({ bare, affected }) => bare && affected);
  const title = joinLines(linesIn(account, "title"));
  return release !== void 0 && !namesProgram(title) && release.version !== findKubernetesVersion(account).version;
}
function repliesWithAnother(account, kopsVersion) {
  const replies2 = versionReplies(account, "kops");
  const isAnother = ({ owner, version }) => owner === null && version !== kopsVersion;
  return statedIn(replies2).some(isAnother) || replies2.some(({ text: text3 }) => /\bboth\b/i.test(text3));
}
function isKopsBuild({ text: text3 }) {
  return text3.includes("(git-") && clusterVersions(text3).length === 0;
}
function saysItWorks(line) {
  return line.text.includes("git-") && isProse(line) && WORKS3.test(line.text);
}
function statedIn(lines) {
  return joinLines(lines.filter(({ text: text3 }) => !isLogRecord(text3))).replace(LABEL_ABOVE, "$1 ").split("\n").flatMap(statedVersions);
}
function isAnswer(line) {
  return isProse(line) || line.text.length <= MAX_ANSWER_LENGTH && !/error|fail/i.test(line.text);
}
function mostExact(version, others) {
  return others.find((other) => other.startsWith(`${version}.`)) ?? version;
}

// src/issue/facts.ts
var COMMIT_ANSWER = /\b(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}\b/;
var ALL_BUT_THE_NAME = /\(.*|\W/g;
var NO_CLOUD = /\b(?:on[- ]prem\w{0,4}|bare[- ]metal|no cloud provider)\b/i;
var URL = /https?:\/\/\S+/g;
function factsOfIssue(account) {
  const { kops, kubernetes } = findVersions(account);
  const cloud = findCloud(account);
  const answers = [
    ["kops-version", kops.answered],
    ["kubernetes-version", kubernetes.answered],
    [
      "cloud",
      cloud !== null || hasAnswerTo(account, "cloud") || replies(account).some(({ text: text3 }) => NO_CLOUD.test(text3))
    ]
  ];
  return {
    facts: { kopsVersion: kops.version, kubernetesVersion: kubernetes.version, cloud },
    kopsCommit: findCommit(account, kops.version),
    clusterName: findClusterName(joinLines(account.lines)),
    answered: answers.filter(([, answered]) => answered).map(([detail]) => detail)
  };
}
function findCloud(account) {
  const answer = linesIn(account, "cloud");
  const text3 = joinLines(account.lines);
  const prose = joinLines(account.lines.filter(isProse)).replace(URL, "");
  return firstNamedCloud(joinLines(answer)) ?? cloudCalled(answer[0]?.text.replace(ALL_BUT_THE_NAME, "") ?? "") ?? declaredCloud(text3) ?? likeliestCloud(text3, prose) ?? listedInReply(account);
}
function listedInReply(account) {
  const items = replies(account).flatMap(({ text: text3 }) => text3.split(","));
  return items.map((item) => cloudCalled(item.trim())).find((cloud) => cloud !== null) ?? null;
}
function replies({ lines }) {
  return lines.filter((line) => line.post > 0 && isProse(line));
}
function findCommit(account, version) {
  const lines = account.lines.map(({ text: text3 }) => text3);
  const answered = version === null ? COMMIT_ANSWER.exec(joinLines(linesIn(account, "kops-version")))?.[0] : void 0;
  return answered ?? findKopsCommit(lines, version);
}

// src/issue/product.ts
var KOPS_IN_USE = /\bkops (?:create|update|validate|delete|edit|upgrade|replace|rolling-update|reconcile|export|toolbox)\b|\bapiVersion: kops\b|\bnodeup\b|\bprotokube\b/i;
var OTHER_INSTALLER = /\b(?:k3s|rke2?|kubespray|kube-aws|minikube|microk8s|openshift|talos|gke|aks)\b/gi;
var COMPARISON = /\b(?:like|as in|as on|similar to|unlike|from|such as|the way|compared (?:to|with)|instead of) (?:in |on )?(?:eks|gke|aks|kubeadm|kubespray|kube-aws)\b/gi;
var DISOWNS_KOPS = /\b(?:not|don't) (?:us(?:e|ing)|running|on|an?) kops(?: here| cluster| at all|[,.;])/i;
var EKS_COMPONENT = /\b(?:amazon-vpc-cni-k8s|ipamd|aws-node(?!-)|karpenter|bottlerocket)\b/i;
function identifyProduct(account, kopsVersion) {
  const text3 = joinLines(account.lines);
  if (kopsVersion !== null || KOPS_IN_USE.test(text3)) return { product: "kops", installer: "kops" };
  const named = text3.replace(COMPARISON, "").replace(DISOWNS_KOPS, "");
  const signs = installerSigns(named);
  const kops = signs.kops + Number(account.usesKopsTemplate);
  const others = named.match(OTHER_INSTALLER)?.length ?? 0;
  if (Math.max(signs.eks, signs.kubeadm) > kops) {
    return { product: "other", installer: signs.kubeadm >= signs.eks ? "kubeadm" : "eks" };
  }
  const isOther = others > kops || kops === 0 && EKS_COMPONENT.test(text3);
  return { product: isOther ? "other" : "kops", installer: isOther || kops === 0 ? null : "kops" };
}

// src/diagnose/issue/excerpt.ts
var MAX_PANIC_LINES = 24;
var MAX_DETAIL_LINES = 6;
var CAUSED_BY = /^\s{0,16}caused by: /;
var PANIC = /(?:^|[\]:] )\s{0,8}(?:panic|fatal error): /;
var STACK_LINE = /^(?:\[signal |goroutine \d|created by |panic[(:]|\S{1,300}\(.*\)$|\S{1,400}\.(?:go|s):\d+(?![\d\]:]))/;
var DETAIL = /^(?:caused by: |status code: |For verbose messaging|RequestId:|on \S{1,200} line \d|\d{1,6}: |- missing required)/;
function continuesRecord(line, previous2) {
  return CAUSED_BY.test(line.text) && !CAUSED_BY.test(previous2.text) && previous2.post === line.post && previous2.section === line.section;
}
function isPanic(text3) {
  return PANIC.test(text3);
}
function isDetailLine({ text: text3 }) {
  const message = bareMessage(text3);
  return DETAIL.test(message) || STACK_LINE.test(message) && !PANIC.test(message);
}
function gatherExcerpt({ line, position: position2, form, linked }, lines) {
  if (linked || form !== "output") return linked?.excerpt;
  const hasStack = isPanic(line.text);
  const belongs = hasStack ? ({ text: text3 }) => STACK_LINE.test(bareMessage(text3)) : (next) => elaborates(next, line);
  const following = lines.slice(position2 + 1, position2 + 1 + (hasStack ? MAX_PANIC_LINES : MAX_DETAIL_LINES));
  const end = following.findIndex((next) => next.post !== line.post || !belongs(next));
  const details = end < 0 ? following : following.slice(0, end);
  return details.length > 0 ? [line, ...details].map(({ text: text3 }) => text3.trimEnd()) : void 0;
}
function elaborates(next, error) {
  if (DETAIL.test(bareMessage(next.text))) return true;
  return !isLogRecord(next.text) && next.number === error.number + 1 && error.text.trimEnd().endsWith(":");
}
function bareMessage(text3) {
  return messageOfRecord(text3).trim();
}

// src/diagnose/issue/findings.ts
var MAX_FINDINGS = 10;
var MAX_LINES_ABOVE = 50;
function toFindings(ranked, lines, audience) {
  return ranked.filter(({ sighting, role }, rank) => sighting.match !== null || rank === 0 && role === "cause").slice(0, MAX_FINDINGS).map(({ sighting, role, quoted, count }) => {
    const { match, text: text3, line, position: position2, linked } = sighting;
    const occurrence = {
      match,
      text: text3,
      line: line.number,
      count: Math.max(count, 1),
      excerpt: gatherExcerpt(sighting, lines)
    };
    const printer = identifyPrinter(text3, linked ? [] : readIntroduction(position2, lines));
    const finding = { ...toFinding(occurrence, role, { ...audience, printer }), ...quoted && { quoted } };
    if (!linked) return finding;
    const { url, file } = linked;
    return { ...finding, evidence: { ...finding.evidence, url, ...file && { file } } };
  });
}
function readIntroduction(position2, lines) {
  const { post, section } = lines[position2] ?? {};
  const above = lines.slice(Math.max(0, position2 - MAX_LINES_ABOVE), position2).filter((line) => line.post === post && line.section === section);
  return above.slice(
    Math.max(
      0,
      above.findLastIndex(({ pasted }) => !pasted)
    )
  ).map(({ text: text3 }) => text3);
}

// src/diagnose/issue/sighting.ts
var STRENGTH = { none: 0, weak: 1, error: 2, decisive: 3 };
var VARIABLE_PART = /\b[a-z]{0,40}\d\w*/gi;
function errorKey({ match, text: text3 }) {
  return match?.entry.slug ?? text3.replace(VARIABLE_PART, "#");
}
function isHarmless({ match }) {
  return match?.entry.role === "harmless";
}
function isSureError(sighting) {
  const { match, form, strength } = sighting;
  return form !== "mention" && (match ? !isHarmless(sighting) : strength > STRENGTH.weak);
}
function isErrorOutput(sighting) {
  return isSureError(sighting) && sighting.form === "output" && sighting.line.post === 0;
}
function cloudShownBy(sightings) {
  const clouds = sightings.filter(isSureError).map(({ match }) => match?.entry.clouds);
  return clouds.find((each) => each?.length === 1)?.[0] ?? null;
}
var FROM_A_MACHINE = /(?<!\S)[\w-]{1,40}\[[1-9]\d*\]: |\b(?:nodeup|protokube|etcd-manager|kubelet)\b/;
function isFromMachine({ text: text3 }) {
  return FROM_A_MACHINE.test(text3);
}

// src/diagnose/issue/linked.ts
var MAX_PREFIXES_PER_PROGRAM = 100;
var MAX_PROGRAMS = 10;
function linkedSightings(logs, catalog, account) {
  return logs.flatMap(({ url, diagnosis }, index2) => {
    const lead = diagnosis.findings.find(isFailure);
    if (!lead) return [];
    const { text: text3, line, count, excerpt, file } = lead.evidence;
    const post = account.lines.find((each) => each.text.includes(url))?.post ?? 0;
    return {
      match: matchAgain(lead, catalog),
      strength: STRENGTH.error,
      text: text3,
      form: "output",
      line: { text: text3, number: line, post, section: "logs", pasted: true },
      position: account.lines.length + index2,
      linked: { url, file, count, excerpt }
    };
  });
}
function withLinkedFacts(known2, logs) {
  return logs.reduce(
    (merged, { diagnosis: { facts, clues } }) => ({
      facts: {
        kopsVersion: merged.facts.kopsVersion ?? facts.kopsVersion,
        kubernetesVersion: merged.facts.kubernetesVersion ?? facts.kubernetesVersion,
        cloud: merged.facts.cloud ?? facts.cloud
      },
      answered: merged.answered,
      kopsCommit: merged.kopsCommit ?? (merged.facts.kopsVersion === null ? clues.kopsCommit : null),
      clusterName: merged.clusterName ?? clues.clusterName
    }),
    known2
  );
}
function matchAgain({ slug, captures, otherCaptures, evidence }, catalog) {
  const entry = slug === null ? void 0 : catalog.get(slug);
  return entry ? { entry, captures, otherCaptures, start: 0, end: evidence.text.length } : null;
}
function samplePrefixes(lines, logs) {
  const linked = logs.flatMap(({ diagnosis }) => diagnosis.clues.prefixes);
  const byProgram = /* @__PURE__ */ new Map();
  for (const prefix of [...lines.flatMap(({ text: text3 }) => parseKlogPrefix(text3) ?? []), ...linked]) {
    if (!byProgram.has(prefix.program) && byProgram.size < MAX_PROGRAMS) byProgram.set(prefix.program, /* @__PURE__ */ new Map());
    const sample = byProgram.get(prefix.program);
    const location = `${prefix.file}:${prefix.line}`;
    if (sample && sample.size < MAX_PREFIXES_PER_PROGRAM && !sample.has(location)) sample.set(location, prefix);
  }
  return [...byProgram.values()].flatMap((sample) => [...sample.values()]);
}

// src/diagnose/issue/weight.ts
var KNOWN = { cause: 60, symptom: 30, harmless: 0 };
var MENTIONED = { cause: 22, symptom: 18, harmless: 0 };
var UNKNOWN = [0, 5, 24, 44];
var MAX_WRAPPINGS = 3;
var PLACE = {
  happened: 10,
  commands: 8,
  cloud: 8,
  feature: 8,
  logs: 6,
  other: 5,
  design: 5,
  manifest: 3,
  title: 0,
  expected: -10,
  // The output of `kops version` or `kubectl version` matters only where there is nothing else.
  "kops-version": -25,
  "kubernetes-version": -45
};
var UNDER_NO_HEADING = 8;
var NAMED_IN_TITLE = 12;
var CRASH = 20;
var IN_A_SENTENCE = -3;
var GENERIC = -6;
var TRANSIENT_CAUSE = -12;
function weigher(sightings, title) {
  const isInTitle = titleEcho(sightings, title);
  return (sighting) => {
    const { match, form, text: text3, line } = sighting;
    const adjustments = [
      [isInTitle(sighting), NAMED_IN_TITLE],
      [form === "output" && isPanic(text3), CRASH],
      [form === "quotation", IN_A_SENTENCE],
      [match?.entry.generic === true, GENERIC],
      [match?.entry.transient === true && match.entry.role === "cause", TRANSIENT_CAUSE]
    ];
    const start = baseWeight(sighting) + (line.section === null ? UNDER_NO_HEADING : PLACE[line.section]);
    return adjustments.reduce((sum, [holds, weight]) => holds ? sum + weight : sum, start);
  };
}
function baseWeight({ match, form, strength, text: text3 }) {
  if (!match) return (UNKNOWN[strength] ?? 0) + countWrappings(text3);
  return (form === "mention" ? MENTIONED : KNOWN)[match.entry.role];
}
function countWrappings(text3) {
  return messageOfRecord(text3).split(": ", MAX_WRAPPINGS + 1).length - 1;
}
function titleEcho(sightings, title) {
  const keys = new Set(sightings.filter(({ line }) => line.section === "title").map(errorKey));
  const phrases = new Set(splitPhrases(title));
  const sharesPhrase = (text3) => splitPhrases(messageOfRecord(text3)).some((each) => phrases.has(each));
  return (sighting) => sighting.line.section !== "title" && (keys.has(errorKey(sighting)) || sighting.form === "output" && sharesPhrase(sighting.text));
}

// src/diagnose/issue/moved-on.ts
var MAX_CLAIMS = 20;
var BY_ITS_TURN = /\b(?:first|previous|earlier|original|that|this) (?:error|problem|issue|one|part)\b|\b(?:fixed|solved) (?:it|this|that) and\b/i;
var UNCHANGED = /\b(?:same|back|again|returned|too soon)\b/i;
var OTHER_TROUBLE = /\b(?:now|another|different|new|next|second)\b/i;
var WORD5 = /[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])/g;
var NAMES_NOTHING = new Set(
  `and are been cannot cluster error errors failed first fixed for from gone got has have issue kops not now one problem
  resolved solved that the this was were which with you your`.split(/\s+/)
);
function standingSolution(sightings, account) {
  const solution = findSolution(account);
  if (!solution) return void 0;
  const errors = sightings.filter(isSureError);
  const known2 = new Set(errors.filter(({ position: position2 }) => position2 <= solution.position).map(errorKey));
  const goesOn = (error) => error.line.post > solution.post || solution.post > 0 && !known2.has(errorKey(error));
  return errors.some(goesOn) ? void 0 : solution;
}
function leftBehind(failures, lines) {
  const updates = findUpdates(lines);
  const movedOnIn = lastPostWithNewError(failures, updates);
  const fixed = new Set(calledFixed(failures, updates, lines));
  return failures.filter((sighting) => sighting.line.post < movedOnIn || fixed.has(errorKey(sighting)));
}
function lastPostWithNewError(failures, updates) {
  const firstPosts = new Map(
    failures.filter(isSureError).map((each) => [errorKey(each), each.line.post]).reverse()
  );
  const withNewError = new Set(firstPosts.values());
  const unchanged = new Set(updates.filter(({ says: says2 }) => says2 === "same").map(({ post }) => post));
  return updates.findLast(({ post }) => withNewError.has(post) && !unchanged.has(post))?.post ?? 0;
}
function calledFixed(failures, updates, lines) {
  const claims = updates.filter((update) => !isSetback(update)).slice(-MAX_CLAIMS);
  const isInTitle = titleEcho(failures, lines[0]?.text ?? "");
  return claims.flatMap((claim) => {
    const rest = updates.filter((update) => isSetback(update) && update.post === claim.post && follows(update, claim));
    const end = rest[0]?.position === claim.position ? rest[0] : { position: claim.position, column: Infinity };
    const isEarlier = (sighting) => !follows(locateInThread(sighting), end);
    const [earlier, later] = [failures.filter(isEarlier), failures.filter((each) => !isEarlier(each))];
    const shownAgain = new Set(later.map(errorKey));
    const open = earlier.filter((sighting) => !shownAgain.has(errorKey(sighting)));
    if (claim.post === 0) {
      const last = open.filter(({ line }) => line.section !== "title").slice(-1);
      return later.some(isSureError) ? last.filter((sighting) => !isInTitle(sighting)).map(errorKey) : [];
    }
    const goesOn = updates.some((update) => isSetback(update) && update.post === claim.post);
    const cameBack = updates.some(({ says: says2, post }) => says2 === "same" && post > claim.post);
    const lasting = rest.filter(({ says: says2 }) => says2 === "same");
    if (!goesOn || cameBack || lasting.some(({ clause }) => UNCHANGED.test(clause))) return [];
    const named = open.filter((sighting) => isNamedIn(claim.clause, sighting));
    if (named.length > 0 || claim.says === "fixed" && !BY_ITS_TURN.test(claim.clause)) return named.map(errorKey);
    if (lines.some((line) => line.post === claim.post && isProse(line) && isLimited(line.text))) return [];
    const isOther = lasting.length === 0 && rest.some(({ position: position2, column }) => OTHER_TROUBLE.test(lines[position2]?.text.slice(column) ?? ""));
    return open.filter(({ match }) => isOther || match?.entry.role !== "symptom").map(errorKey);
  });
}
function follows(a, b) {
  return (a.position - b.position || a.column - b.column) > 0;
}
function locateInThread({ position: position2, line, text: text3, match }) {
  return { position: position2, column: Math.max(line.text.indexOf(text3), 0) + (match?.start ?? 0) };
}
function isNamedIn(clause, { text: text3, match }) {
  const words = new Set(tellingWords(`${text3} ${match?.entry.title ?? ""}`));
  return tellingWords(clause).some((word) => words.has(word));
}
function tellingWords(text3) {
  const words = (text3.match(WORD5) ?? []).map((word) => word.toLowerCase());
  return words.filter((word) => !NAMES_NOTHING.has(word)).map((word) => word.replace(/s$/, ""));
}

// src/diagnose/issue/notes.ts
function versionSkewNotes(account, { kopsVersion, kubernetesVersion }) {
  if (kopsVersion === null || kubernetesVersion === null) return [];
  const isNewer = minorOf(kubernetesVersion) > minorOf(kopsVersion);
  const isTheClusters = isNewer && clusterVersions(joinLines(account.lines)).includes(kubernetesVersion);
  return isTheClusters ? [{ type: "kubernetes-newer-than-kops", kubernetesVersion, kopsVersion }] : [];
}
function limitNotes({ cut }, logs) {
  const linked = logs.flatMap(({ diagnosis }) => diagnosis.notes.filter(({ type }) => type === "partial"));
  if (!cut) return linked;
  const limits = `${MAX_CHARACTERS.toLocaleString("en-US")} characters or ${MAX_LINES.toLocaleString("en-US")} lines`;
  return [{ type: "partial", reason: `the reporter's posts are longer than ${limits}` }, ...linked];
}

// src/diagnose/issue/kops-in-use.ts
var LAST_APPLIED = new RegExp(String.raw`\bLast applied server version: v?(${VERSION})`, "gi");
var APPLIED_SINCE = /\b(?:updated|upgraded|reconciled|applied|rolled)\b|--yes\b/i;
var SEVERAL_FAIL = /\b(?:both|also|too|same|tried|tested|neither|as well)\b|\d(?:, | and | ?[&/] ?)v?1\.\d/i;
var SOME_WORK = /(?<!(?:not|n't|neither|none) )\b(?:work(?:s|ed)|fine|ok|fixe[sd]|succe\w{2,8})\b/i;
var SENTENCES = /(?<=[.!?;]) /;
var MAX_LINE_LENGTH = 1e3;
var MAX_VERSIONS = 20;
function findAppliedKops(lines) {
  const shown = lines.findLast(({ text: text3 }) => versionsMatching(LAST_APPLIED, text3).length > 0);
  if (!shown || lines.some(({ post, text: text3 }) => post > shown.post && APPLIED_SINCE.test(text3))) return null;
  return versionsMatching(LAST_APPLIED, shown.text).at(-1) ?? null;
}
function findFailingKops(lines) {
  const told = lines.filter(
    (line) => line.post === 0 && line.section !== "expected" && line.text.length <= MAX_LINE_LENGTH && isProse(line)
  );
  const versions = told.flatMap(
    ({ text: text3, section }) => text3.split(SENTENCES).filter((sentence) => SEVERAL_FAIL.test(sentence) && !SOME_WORK.test(sentence)).flatMap((sentence) => failingIn(sentence, section === "kops-version"))
  );
  return [...new Set(versions)].slice(0, MAX_VERSIONS);
}
function failingIn(sentence, answersForKops) {
  return statedVersions(sentence).filter(
    ({ owner, affected, original }) => affected && !original && (owner === "kops" || answersForKops && !owner)
  ).map(({ version }) => version).filter((version) => sentence.includes(version) && isToldAsFact(sentenceAt(sentence, sentence.indexOf(version))));
}

// src/manifest/pasted.ts
var OPENING = /^(\s*)`?(?:(?:apiVersion|kind): +\S+|(?:metadata|spec):)\s*(?:#.*)?$/;
var KEY = /^([a-z]\w*):(?: +\S+)?\s*(?:#.*)?$/;
var PARENT = /^\s*(?:- )?[\w.-]+: *[|>]?[+-]?$/;
var MAX_MANIFESTS = 200;
function pastedManifests(lines) {
  return blocksIn(lines).slice(0, MAX_MANIFESTS).flatMap((rows) => {
    const parsed = parseManifests(rows);
    return Array.isArray(parsed) ? parsed.map((manifest) => ({ ...manifest, post: rows[0]?.post ?? 0, rows })) : [];
  });
}
function nameOf({ document: document3 }) {
  return document3.getIn(["metadata", "name"]);
}
function blocksIn(lines) {
  const blocks = [];
  let block = null;
  for (const [index2, line] of lines.entries()) {
    if (block && !continues(block, line)) block = null;
    if (!block) {
      const indent = OPENING.exec(line.text)?.[1]?.length;
      if (indent === void 0 || isNestedIn(lines[index2 - 1], line)) continue;
      block = { indent, keys: /* @__PURE__ */ new Set(), rows: [] };
      blocks.push(block.rows);
    }
    const text3 = line.text.slice(Math.min(block.indent, indentOf(line))).replace(/^`|`$/g, "");
    block.keys.add(KEY.exec(text3)?.[1] ?? "");
    block.rows.push({ ...line, text: text3 });
  }
  return blocks;
}
function continues({ indent, keys, rows }, line) {
  if (line.post !== rows[0]?.post) return false;
  const text3 = line.text.trim();
  if (indentOf(line) > indent || text3.startsWith("#") || isElision(text3)) return true;
  const key = KEY.exec(text3)?.[1];
  const opensNext = keys.has("spec") && (key === "apiVersion" || key === "kind" && !keys.has("apiVersion"));
  return indentOf(line) === indent && key !== void 0 && !keys.has(key) && !opensNext;
}
function isNestedIn(previous2, line) {
  return previous2?.number === line.number - 1 && indentOf(previous2) < indentOf(line) && PARENT.test(previous2.text);
}
function indentOf({ text: text3 }) {
  return text3.length - text3.trimStart().length;
}

// src/diagnose/issue/present-specs.ts
var NOT_THE_FAILING_ONE = /\b(?:before|old|previous(?:ly)?|original(?:ly)?|used to|(?<!(?:not|n't|never|longer|stopped) )work(?:s|ed|ing)|fine|healthy)\b/i;
var MAX_LABEL_LENGTH2 = 120;
function presentSpecs(lines) {
  const pasted = pastedManifests(lines);
  const contrasts = new Set(pasted.filter((manifest) => isContrast(manifest, pasted, lines)));
  const failing = pasted.filter((manifest) => !contrasts.has(manifest));
  const standing = failing.filter((manifest, at) => !failing.slice(at + 1).some((later) => replaces(later, manifest)));
  const certain = standing.filter(({ conditions }) => conditions.length === 0);
  const groups = certain.filter(isGroup).map((group) => ({ fields: fieldsOf(group), unabridged: [] }));
  const parts = certain.filter((manifest) => !isGroup(manifest));
  const isOneCluster = parts.filter(({ kind }) => kind === "Cluster").length <= 1;
  const voided = new Set(
    pasted.flatMap(
      (manifest) => manifest.rows.filter(({ text: text3 }) => !standing.includes(manifest) || text3.trimStart().startsWith("#")).map(({ number }) => `${manifest.post}:${number}`)
    )
  );
  return {
    specs: isOneCluster ? [parts.reduce(overlay, { fields: {}, unabridged: [] }), ...groups] : groups,
    isVoid: ({ post, number, section }) => section !== "title" && voided.has(`${post}:${number}`)
  };
}
function isContrast(manifest, all, lines) {
  const { post, rows } = manifest;
  if (!all.some((other) => other !== manifest && other.post === post && isGroup(other) === isGroup(manifest)))
    return false;
  const label = lines.findLast((line) => line.post === post && line.number < (rows[0]?.number ?? 0));
  return label?.pasted === false && label.text.length <= MAX_LABEL_LENGTH2 && NOT_THE_FAILING_ONE.test(label.text);
}
function replaces(later, earlier) {
  if (isGroup(later) !== isGroup(earlier)) return false;
  const isNamesake = nameOf(later) === nameOf(earlier);
  if (isGroup(later)) return isNamesake;
  if (later.kind === "Cluster") return isNamesake || later.post > earlier.post;
  const fields = fieldsOf(later);
  return earlier.kind === null && Object.keys(fieldsOf(earlier)).every((field) => Object.hasOwn(fields, field));
}
function overlay(spec, part) {
  const fields = fieldsOf(part);
  const kept = spec.unabridged.filter((field) => !Object.hasOwn(fields, field));
  const isUnabridged = part.kind === "Cluster" && part.gaps.length === 0;
  return { fields: { ...spec.fields, ...fields }, unabridged: isUnabridged ? [...kept, ...Object.keys(fields)] : kept };
}
function isGroup({ kind }) {
  return kind === "InstanceGroup";
}
function fieldsOf({ value: { spec } }) {
  return isObject(spec) ? spec : {};
}

// src/diagnose/issue/upgrade.ts
var TWO_VERSIONS = new RegExp(
  String.raw`(${VERSION})[\`,]{0,2} ?(?:(?:\w{1,10} ){0,2}to|now|[-=]{1,2}>|→) ?\`?v?(${VERSION})`,
  "gi"
);
var TARGET_ALONE = /\bupgrad(?:ed?|ing) (?:to (?:kubernetes|k8s)|(?:kubernetes|k8s) to) v?1\.(\d\d)(?!\.?\d| from)/gi;
var LAST_PROGRAM = /.*\b(kops|kubernetes|k8s|kubectl|cilium|calico|containerd|terraform|go|istio)\b/i;
var UPGRADING = /upgrad|updat|migrat|bump|going|moving|moved|\bwas\b|[-=]>|→/i;
var CARRIED_OUT = /\b(?:(?:upgrad|updat|migrat|bump|mov|chang)(?:ed|ing)|went|going|took|did|ran|was|tried|started|after|during|since)\b/i;
var ANOTHER_OCCASION = /\b(?:last (?:year|month|time|spring|summer|autumn|fall|winter)|(?:weeks|months?|years?|while|long|time) ago|in 20\d\d|back in|previous(?:ly)?|originally|in the past|(?:an)?other clusters?|(?:went|was|worked|works|ran|been) (?:\w{1,10} )?(?:fine|well|ok|smooth\w{0,2})|(?:without|with no) (?:any |an? )?(?:trouble|problem|issue|error)s?)\b/i;
var STEPWISE = /\bat a time\b|\b(?:step|one) by (?:step|one)\b|\b(?:via|through) v?1\.\d|\bincremental/i;
var TERSE_SECTIONS = ["title", "kubernetes-version", "commands"];
function findUpgrade(lines, facts) {
  const told = lines.filter(({ pasted, section }) => !pasted && section !== "expected");
  const upgrades = told.flatMap((line) => upgradesIn(line, facts));
  if (upgrades.length === 0) upgrades.push(...told.flatMap(arrivalsIn));
  const to = upgrades.map((upgrade) => upgrade.to).toSorted((a, b) => minorOf(b) - minorOf(a))[0];
  if (to === void 0 || !fitsReport(minorOf(to), lines, facts)) return null;
  const previous2 = `1.${minorOf(to) - 1}`;
  const text3 = joinLines(lines.filter(({ pasted }) => !pasted));
  const from = upgrades.find((upgrade) => upgrade.to === to)?.from ?? previous2;
  const passedThrough = minorOf(from) < minorOf(previous2) && (STEPWISE.test(text3) || text3.includes(previous2));
  return { from: passedThrough ? previous2 : from, to };
}
function upgradesIn(line, { kopsVersion, kubernetesVersion }) {
  const { text: text3, section } = line;
  if (!UPGRADING.test(text3)) return [];
  return Array.from(text3.matchAll(TWO_VERSIONS)).flatMap(({ 1: from = "", 2: to = "", index: index2 }) => {
    const program = LAST_PROGRAM.exec(text3.slice(Math.max(0, index2 - 80), index2))?.[1]?.toLowerCase();
    const upgrade = { from: canonicalVersion(from), to: canonicalVersion(to) };
    const isNotKops = kopsVersion !== null && !kopsVersion.startsWith(upgrade.to);
    const isTheClusters = program ? ["kubernetes", "k8s"].includes(program) : section === "kubernetes-version" || upgrade.to === kubernetesVersion && isNotKops;
    if (!isTheClusters || minorOf(upgrade.to) <= minorOf(upgrade.from)) return [];
    return wasCarriedOut(line, index2) ? [upgrade] : [];
  });
}
function arrivalsIn(line) {
  return Array.from(line.text.matchAll(TARGET_ALONE)).filter(({ 0: words, index: index2 }) => wasCarriedOut(line, index2 + words.lastIndexOf(" "))).map(([, minor]) => ({ from: `1.${Number(minor) - 1}`, to: `1.${minor}` }));
}
function wasCarriedOut({ text: text3, section }, index2) {
  const sentence = sentenceAt(text3, index2);
  const isDone = isToldAsFact(sentence) && (TERSE_SECTIONS.includes(section) || CARRIED_OUT.test(sentence.before));
  return isDone && !ANOTHER_OCCASION.test(sentence.before + sentence.after);
}
function fitsReport(target, lines, facts) {
  const { kopsVersion, kubernetesVersion } = facts;
  if (kopsVersion !== null && minorOf(kopsVersion) < target) return false;
  if (kubernetesVersion === null || minorOf(kubernetesVersion) === target) return true;
  const stated = lines.flatMap(
    (line) => line.section === "kubernetes-version" ? upgradesIn(line, facts).map(({ to }) => to) : clusterVersions(line.text)
  );
  return minorOf(kubernetesVersion) < target && stated.some((version) => minorOf(version) === target);
}

// src/diagnose/issue/observations.ts
function observe({ lines }, facts) {
  const { specs, isVoid } = presentSpecs(lines.filter(({ section }) => section !== "expected"));
  const standing = lines.filter((line) => !isVoid(line)).map((line) => ({ ...line, text: line.text.toLowerCase() }));
  return {
    text: joinLines(standing),
    statements: standing.filter(({ section }) => section !== "expected"),
    specs,
    upgrade: findUpgrade(lines, facts),
    failingKops: findFailingKops(lines),
    appliedKops: findAppliedKops(lines)
  };
}

// src/diagnose/issue/recovery.ts
var RETRIED_TASK = /error running task "|Retryable error/;
var ALL_TASKS_DONE = /\bTasks: (\d{1,6}) done \/ \1 total/;
function recoveredSightings(sightings, account) {
  const { lines } = account;
  const failures = sightings.filter((sighting) => !isHarmless(sighting));
  const over = /* @__PURE__ */ new Set([...leftBehind(failures, lines), ...solvedSightings(failures, account)]);
  const current = failures.filter((sighting) => !over.has(sighting));
  const passed = current.filter(passedInOutput(lines));
  return /* @__PURE__ */ new Set([...over, ...passed.length < current.length ? passed : []]);
}
function solvedSightings(failures, account) {
  const end = standingSolution(failures, account)?.position ?? -1;
  const solved = new Set(failures.filter(({ position: position2 }) => position2 <= end).map(errorKey));
  return failures.filter((sighting) => solved.has(errorKey(sighting)));
}
function passedInOutput(lines) {
  const lastOutputThat = (says2) => lines.findLastIndex(({ text: text3, pasted }) => pasted && says2(text3));
  const tasksDone = lastOutputThat((text3) => ALL_TASKS_DONE.test(text3));
  const recoveries = /* @__PURE__ */ new Map();
  const findRecovery = (entry) => {
    const patterns = recoveries.has(entry) ? [] : entry.recoveredBy.map((message) => compileFormat(message));
    if (patterns.length > 0)
      recoveries.set(
        entry,
        lastOutputThat((text3) => patterns.some((each) => each.find(text3, 0)))
      );
    return recoveries.get(entry) ?? -1;
  };
  return ({ match, text: text3, form, line, position: position2 }) => {
    const ends = [match ? findRecovery(match.entry) : -1, RETRIED_TASK.test(text3) ? tasksDone : -1];
    return form === "output" && ends.some((end) => end > position2 && lines[end]?.post === line.post);
  };
}

// src/diagnose/issue/rank.ts
var ROLE_ORDER = { cause: 0, symptom: 0, recovered: 1, harmless: 2 };
var RAN_INTO = /\b(?:(?:I|we)(?: \w{1,10})? (?:get|got|see|hit)|getting|fail(?:s|ed|ing| to)|(?<!\b(?:should|would|could) (?:\w{1,10} ){1,2})errors?|cannot (?:start|join|boot)|rejects?|refuses?)\b/i;
function rankSightings(sightings, account) {
  const recovered = recoveredSightings(sightings, account);
  const weightOf = weigher(sightings, joinLines(linesIn(account, "title")));
  const byError = /* @__PURE__ */ new Map();
  for (const sighting of sightings) {
    const key = errorKey(sighting);
    const earlier = byError.get(key);
    const role = recovered.has(sighting) ? "recovered" : sighting.match?.entry.role ?? "cause";
    const candidate = {
      sighting,
      role,
      weight: weightOf(sighting),
      count: (earlier?.count ?? 0) + countRepeats(sighting)
    };
    byError.set(key, earlier && byRank(earlier, candidate) <= 0 ? { ...earlier, count: candidate.count } : candidate);
  }
  return explanationFirst([...byError.values()].sort(byRank));
}
function rankInFeatureRequest(sightings, account) {
  const known2 = sightings.filter((sighting) => sighting.match !== null && isSureError(sighting));
  const complains = account.lines.some((line) => line.section !== "title" && isProse(line) && RAN_INTO.test(line.text));
  return rankSightings(known2, account).map(
    (candidate) => complains || candidate.sighting.line.post > 0 || !isFailure(candidate) ? candidate : { ...candidate, role: "harmless", quoted: true }
  );
}
function countRepeats({ linked, form, line }) {
  return linked?.count ?? Number(form === "output" && line.section !== "title");
}
function byRank(a, b) {
  return ROLE_ORDER[a.role] - ROLE_ORDER[b.role] || b.weight - a.weight || a.sighting.position - b.sighting.position;
}
function explanationFirst(ranked) {
  const chain = ranked.slice(0, 1);
  for (; ; ) {
    const slugs = chain[0]?.sighting.match?.entry.symptomOf ?? [];
    const next = ranked.find(
      (other) => isFailure(other) && !chain.includes(other) && slugs.includes(other.sighting.match?.entry.slug ?? "")
    );
    if (!next) return [...chain, ...ranked.filter((candidate) => !chain.includes(candidate))];
    chain.unshift(next);
  }
}

// src/diagnose/issue/unknown-error.ts
var BLOCKING_ERROR = /\b(?:error running task "|got error running nodeup|Example error: |panic: )/;
var LAST_WORDS = /^(?:error|failed to|unable to|cannot|could not) [^:]{3,300}: \S/i;
var COMPLAINT = /\b(?:invalid|not (?:found|supported|defined|allowed|(?:a )?valid|set|implemented|recognized)|denied|refused|timed out|exceeded|i\/o timeout|unknown \w|unsupported|unexpected|cannot \S|unable to|must (?:be|not)|does not exist|no such|forbidden|unauthorized|already exists|is required|not match|n't match|mismatch|corrupt)/i;
var NOT_A_MESSAGE = /^(?!error|panic|fatal)(?:"[\w./-]{1,80}": |[\w./-]{1,80}: ?\S{0,200}$|[+#$]|\/\/|--?\w|(?:if|func|for) .*\{$|(?:sudo|kops|kubectl|export) [^:]*$)/i;
var ERROR_AS_TITLE = /^(?:Error: |error|panic: |failed to |unable to |cannot )/;
var API_REPLY = /\bAn error occurred \(\w+\)|\b[Ss]tatus ?[Cc]ode: [45]\d\d\b|\b(?:rpc error|googleapi): /;
var ANNOUNCEMENT = /\b(?:errors?(?: message)?|fail(?:s|ed|ing) with|complains|(?:I|we) (?:hit|r[au]n into))(?: \w{1,12}){0,2}\W{0,6}$/i;
var BEFORE_QUOTED_ERROR = /\b(?:(?:get|got|getting)(?: (?:the|this|a) message)?)\W{0,4}$/i;
var AFTER_QUOTED_ERROR = /^\W{1,3}errors?\b/i;
var LEAD_IN = /(?:\b(?:says?|shows?|logs?|gives?|prints?|this)|:)\s*$/i;
var COUNTS_ERRORS = /\d error(?:s|\(s\))? occurred:$/;
var ANNOUNCEMENT_REACH = 80;
var MIN_WORDS = 3;
var SHORT_PASTE_LINES = 6;
var WRAPPER_REACH = 12;
function rateStrength(text3, above) {
  const { level, message: padded } = partsOfRecord(text3);
  const message = padded.trim();
  if (BLOCKING_ERROR.test(message) || LAST_WORDS.test(text3)) return STRENGTH.decisive;
  if (NOT_A_MESSAGE.test(message)) return STRENGTH.none;
  const strength = classifyLine(text3)?.strength;
  if (strength !== void 0 && strength !== STRENGTH.weak) return strength;
  const complains = strength === STRENGTH.weak || (COMPLAINT.test(message) || announcesError(above)) && level !== "I";
  return complains && message.split(/\s+/, MIN_WORDS).length === MIN_WORDS ? STRENGTH.weak : STRENGTH.none;
}
function rateQuotation(quotation, sentence) {
  const start = sentence.indexOf(quotation);
  const before = sentence.slice(Math.max(start - ANNOUNCEMENT_REACH, 0), start);
  const isCalledError = ANNOUNCEMENT.test(before) || BEFORE_QUOTED_ERROR.test(before) || AFTER_QUOTED_ERROR.test(sentence.slice(start + quotation.length));
  return Math.max(rateStrength(quotation), isCalledError && !NOT_A_MESSAGE.test(quotation) ? STRENGTH.error : 0);
}
function weighInContext(sightings, lines) {
  let lastKnown;
  return sightings.flatMap((sighting, index2) => {
    if (sighting.match) {
      if (!isHarmless(sighting)) lastKnown = sighting;
      return sighting;
    }
    if (introduces(sighting, sightings[index2 + 1])) return [];
    const strength = strengthInContext(sighting, lastKnown, lines);
    return strength === STRENGTH.none ? [] : { ...sighting, strength };
  });
}
function strengthInContext(sighting, lastKnown, lines) {
  const { text: text3, form, line, position: position2, strength } = sighting;
  if (line.section === "title") {
    const isError = strength > STRENGTH.weak && (form === "quotation" || ERROR_AS_TITLE.test(text3));
    return isError || API_REPLY.test(text3) ? STRENGTH.error : STRENGTH.none;
  }
  if (form !== "output") return strength > STRENGTH.weak || line.section === "happened" ? strength : STRENGTH.none;
  if (BLOCKING_ERROR.test(text3)) return strength;
  if (lastKnown && endsTheSameOutput(sighting, lastKnown, lines)) return Math.min(strength, STRENGTH.error);
  if (strength === STRENGTH.weak && announcesError(lines[position2 - 1])) return STRENGTH.error;
  if (isInShortPaste(position2, lines)) return strength === STRENGTH.error ? STRENGTH.decisive : strength;
  return strength === STRENGTH.weak ? STRENGTH.none : strength;
}
function introduces({ text: text3, position: position2 }, next) {
  if (!text3.endsWith(":") || next?.position !== position2 + 1) return false;
  return next.match ? !isHarmless(next) : COUNTS_ERRORS.test(text3);
}
function endsTheSameOutput({ position: position2, line }, known2, lines) {
  if (known2.form !== "output" || known2.line.post !== line.post || known2.line.section !== line.section) return false;
  if (position2 - known2.position > WRAPPER_REACH) return false;
  const between = lines.slice(known2.position + 1, position2);
  return !between.some((each) => isProse(each) && (line.pasted || LEAD_IN.test(each.text.slice(-ANNOUNCEMENT_REACH))));
}
function isInShortPaste(position2, lines) {
  const reach = (step) => {
    let length = 0;
    while (length < SHORT_PASTE_LINES && isSamePaste(lines[position2], lines[position2 + step * (length + 1)])) length++;
    return length;
  };
  return reach(-1) + reach(1) < SHORT_PASTE_LINES;
}
function isSamePaste(line, other) {
  return other?.pasted === true && other.post === line?.post && other.section === line.section;
}
function announcesError(line) {
  return line !== void 0 && isProse(line) && ANNOUNCEMENT.test(line.text.slice(-ANNOUNCEMENT_REACH));
}

// src/diagnose/issue/sightings.ts
var DOUBT = /\b(?:not (?:the|an?|about|due to|related to|seeing)|no longer|isn't|rather than|unlike|instead of|ruled out|(?:looks?|seems?|sounds?) like|maybe|perhaps|might be|similar to)\b[^.,;]*$/;
var DOUBT_REACH = 40;
var COSTLY_PATTERN_ALLOWANCE = 262144;
var NO_KUBECONFIG = /(?:localhost|127\.0\.0\.1|\[::1\]):8080/;
var PHRASE = /\S \S.* \S/;
function findSightings(lines, catalog, holds) {
  const allowance = { characters: COSTLY_PATTERN_ALLOWANCE };
  const matches = (text3) => {
    const fitting = catalog.match(text3, { allowance }).filter(({ entry }) => holds(entry));
    return fitting.find(({ entry }) => entry.when) ?? fitting[0];
  };
  const mentionsIn = mentionFinder(catalog.entries.filter(holds));
  const seenIn = (line, text3, above) => {
    const match = matches(text3);
    if (readsAsOutput(line)) {
      if (match) return [known(match, text3, "output")];
      return isDetailLine(line) ? [] : [unknown(text3, "output", rateStrength(text3, above))];
    }
    const quoted = match ? [knownInSentence(match, text3, matches)] : unknownQuotations(text3);
    return [...quoted, ...mentionsIn(text3).map((mention) => known(mention, text3, "mention"))];
  };
  const sightings = lines.flatMap((line, position2) => {
    if (isBesideThePoint(line) || isJoinedToPrevious(lines, position2)) return [];
    return seenIn(line, recordAt(lines, position2), lines[position2 - 1]).filter(({ match, strength }) => match !== null || strength > STRENGTH.none).map((seen) => ({ ...seen, line, position: position2 }));
  });
  return weighInContext(sightings, lines);
}
function known(match, text3, form) {
  return { match, strength: STRENGTH.none, text: text3, form };
}
function unknown(text3, form, strength) {
  return { match: null, strength, text: text3, form };
}
function isBesideThePoint({ text: text3, section }) {
  if (section === "expected") return !isLogRecord(text3);
  return section === "kubernetes-version" && NO_KUBECONFIG.test(text3) || isSourceCode(text3);
}
function isJoinedToPrevious(lines, position2) {
  const [previous2, line] = [lines[position2 - 1], lines[position2]];
  return previous2 !== void 0 && line !== void 0 && continuesRecord(line, previous2);
}
function recordAt(lines, position2) {
  const end = position2 + (isJoinedToPrevious(lines, position2 + 1) ? 2 : 1);
  return lines.slice(position2, end).map(({ text: text3 }) => asPrinted(text3)).join(" ");
}
function fillsLine({ start, end }, text3) {
  return (end - start) * 2 > text3.length;
}
function knownInSentence(match, sentence, matches) {
  for (const quotation of quotationsIn(sentence)) {
    const inner = matches(quotation);
    if (inner?.entry === match.entry) return known(inner, quotation, "quotation");
  }
  return known(match, sentence, fillsLine(match, sentence) ? "output" : "quotation");
}
function unknownQuotations(sentence) {
  return quotationsIn(sentence).filter((quotation) => PHRASE.test(quotation)).map((quotation) => unknown(quotation, "quotation", rateQuotation(quotation, sentence)));
}
function mentionFinder(entries) {
  const phrases = entries.flatMap((entry) => entry.mentions.map((phrase) => ({ entry, phrase: phrase.toLowerCase() })));
  return (sentence) => {
    const text3 = sentence.toLowerCase();
    return phrases.flatMap(({ entry, phrase }) => {
      const start = text3.indexOf(phrase);
      if (start < 0 || DOUBT.test(text3.slice(Math.max(start - DOUBT_REACH, 0), start))) return [];
      return { entry, captures: {}, otherCaptures: {}, start, end: start + phrase.length };
    });
  };
}

// src/diagnose/issue/offered.ts
var MAX_POSTS = 20;
var MAX_POST_LENGTH = 16384;
var BOOT_AREAS = ["nodeup", "kops-controller"];
var DENIAL2 = new RegExp(
  [
    // "I do not have that 404", "I am not seeing this", but not "I do not have the logs"
    String.raw`(?:\bnot|n'?t|\bnever|\bcannot) (?:\w{1,10} )?(?:see|find|get|got|ha[vsd]|show|contain|hit)\w{0,4} (?:that|this|it|those|these|any|such|your|a \d|the (?:same|error|\d))`,
    // "That is not my error", "not the case here", "it does not appear in my log"
    String.raw`(?:\bnot|n'?t) (?:my|mine|ours?|the (?:same|case|cause|error|problem|issue)|related|appl(?:y|icable)|appear|in (?:my|our)|what (?:I|we)|it)\b`,
    String.raw`\bno (?:such|sign of|trace of|\d{3})|\bnothing like\b|\bunrelated\b|\b(?:is|looks|seems) different\b|\b(?:different|separate|another) (?:error|problem|issue|cause)\b`
  ].join("|"),
  "i"
);
function offeredCause(symptom, thread, own3, catalog, audience) {
  const entry = catalog.get(symptom.slug ?? "");
  if (symptom.role !== "symptom" || !entry || symptom.advice?.shownCauses) return null;
  const explanations = collectExplanations(entry, catalog);
  const bootAreas = BOOT_AREAS.filter((area) => [...explanations].some((each) => each.area === area));
  const explains = (cause) => explanations.has(cause) || bootAreas.some((area) => area === cause.area);
  for (const { author, body } of othersWithErrors(sinceLastDenial(thread, own3)).slice(0, MAX_POSTS)) {
    const post = { title: "", author, authorAssociation: null, body: redact(body).slice(0, MAX_POST_LENGTH) };
    const account = readAccount(redactAll({ ...post, labels: [], comments: [] }), {});
    const sightings = findSightings(account.lines, catalog, (each) => inScope(each, audience)).filter(
      ({ match, form }) => form === "output" && match?.entry.role === "cause" && explains(match.entry) && mayHave(match.entry, audience)
    );
    const [cause] = toFindings(rankSightings(sightings, account), account.lines, audience);
    if (cause?.role !== "cause") continue;
    const evidence = { ...cause.evidence, author: author ?? "ghost" };
    return { ...cause, evidence, explains: { slug: symptom.slug, title: symptom.title } };
  }
  return null;
}
function sinceLastDenial(thread, { lines }) {
  const post = lines.findLast((line) => isProse(line) && DENIAL2.test(line.text))?.post ?? 0;
  const replies2 = thread.comments.flatMap((comment, at) => isByReporter(comment, thread) ? [at] : []);
  return { ...thread, comments: thread.comments.slice(replies2[post - 1] ?? 0) };
}
function mayHave({ bug }, { facts }) {
  return !bug || (placeAgainstFix(bug, facts.kopsVersion)?.status ?? "has") !== "has";
}
function collectExplanations(symptom, catalog) {
  const entries = /* @__PURE__ */ new Set([symptom]);
  for (const { symptomOf } of entries) {
    for (const entry of symptomOf.flatMap((slug) => catalog.get(slug) ?? [])) entries.add(entry);
  }
  return entries;
}

// src/issue/commands.ts
var COMMANDS = [
  // kops update cluster, kops -v 10 create -f, kops-v1.20.0 get, kops.exe get
  /\bkops(?:[-_.]?(?:v?\d|exe|linux|darwin|windows)[\w.-]{0,20})?`?(?: {1,4}-{1,2}[\w=:/.$-]{1,80}(?: \d{1,2})?){0,4}\s{1,4}`?(?:create|update|validate|delete|edit|upgrade|replace|reconcile|export|toolbox|get|set|promote|rotate|distrust|import)\b/i,
  // The same without its first word: `update`, create cluster --yes
  /`(?:create|update|validate|delete|edit|replace)\b|\b(?:create|update|validate|delete|edit|upgrade) (?:cluster|ig) -|\brolling[- ]update\b/i,
  /\b(?:terraform (?:plan|apply|init|destroy)|(?:kubeadm|eksctl) (?:init|join|create|upgrade)|kubectl (?:get|apply|create|describe|logs|exec|-n)|ssh -\w)\b/
];
var KOPS_VERB = /\bkops (create|update|validate|delete|edit|upgrade|replace|reconcile|rolling-update|export|toolbox|get)\b/g;
var CREATES_CLUSTER = /\bkops create cluster\b(?: [\w-]{1,63}\.\w|.{0,100}\s(?:--\w|\\$))/m;
var APPLIES_FILE = /\bkops (?:create|replace)(?: --\S{1,200}){0,4} (?:-f|--filename)[ =]|\berror parsing file "/;
var NO_COMMAND = /(?:\bnot|n't|\bnever) (?:run|ran|execute\w?) any|\bno commands?\b/i;
var IN_A_SCRIPT = /\b(?:r[au]n|(?:is|'s) in|via|through) (?:\w{1,15} ){1,3}(?:script|pipeline|jenkins)\b/i;
function isCommand(text3) {
  return COMMANDS.some((command) => command.test(text3));
}
function showsCommand({ lines }) {
  return isCommand(joinLines(lines.filter(({ text: text3 }) => !isLogRecord(text3))));
}
function onlyRan({ lines }, ...allowed) {
  const verbs = Array.from(joinLines(lines).matchAll(KOPS_VERB), ([, verb = ""]) => verb);
  return verbs.length > 0 && verbs.every((verb) => allowed.includes(verb));
}
function onlyCreated(account) {
  return CREATES_CLUSTER.test(joinLines(account.lines)) && onlyRan(account, "create");
}
function givesCommands(account) {
  const isHidden = linesIn(account, "commands").some(({ text: text3 }) => IN_A_SCRIPT.test(text3));
  const ranNothing = account.lines.some(({ text: text3, pasted }) => !pasted && NO_COMMAND.test(text3));
  return showsCommand(account) || ranNothing || hasAnswerTo(account, "commands") && !isHidden;
}
function appliesFile({ lines }) {
  return lines.some(({ text: text3 }) => APPLIES_FILE.test(text3));
}

// src/issue/provided.ts
var MANIFEST_FIELD = /^[\s`-]{0,40}"?(?:kind"?: "?(?:Cluster|InstanceGroup)\b|apiVersion"?: "?kops\b|(?:configBase|etcdClusters|nonMasqueradeCIDR|kubernetesApiAccess)"?:)/m;
var FLATTENED_MANIFEST = /\bkind: (?:Cluster|InstanceGroup) {1,8}metadata:/;
var ANNOUNCES_MANIFEST = /\b(?:manifests?|(?:cluster ?)?spec|yaml|definitions?|defined)\b[^.]{0,30}$/i;
var LOG_LINK = /https?:\/\/(?:gist\.github|pastebin\.com|prow\.k8s\.io|\S{1,300}\.(?:log|txt)\b|github\.com\/\S{1,100}\/files\/\d)/;
var VERSION_OUTPUT = /\bversion\b|^\W{0,4}v?1\.\d/i;
var NOTHING_TO_ADD = /\b(?:nothing|none|n\/a|irrelevant|above|no (?:errors?|logs|output)|not (?:relevant|needed|an?)|(?:rather not|not going to) run)\b/i;
var INTRODUCTION_REACH = 80;
function providedMaterial(account) {
  const text3 = joinLines(account.lines);
  const material = [
    ["commands", givesCommands(account)],
    [
      "manifest",
      MANIFEST_FIELD.test(text3) || FLATTENED_MANIFEST.test(text3) || linksToManifest(account) || hasAnswerTo(account, "manifest")
    ],
    [
      "logs",
      LOG_LINK.test(text3) || answersLogsQuestion(account) || hasLogRecords(account) || showsOutcome(account) || repliesWithOutput(account)
    ]
  ];
  return material.filter(([, given]) => given).map(([detail]) => detail);
}
function linksToManifest({ lines }) {
  return lines.some(({ text: text3 }, position2) => {
    const start = LOG_LINK.exec(text3)?.index;
    if (start === void 0) return false;
    const introduction = text3.slice(0, start).trim() || (lines[position2 - 1]?.text ?? "");
    return ANNOUNCES_MANIFEST.test(introduction.slice(-INTRODUCTION_REACH));
  });
}
function answersLogsQuestion(account) {
  const answer = linesIn(account, "logs");
  if (answer.some(isMaterial)) return true;
  const waives = answer.some((line) => isNotApplicable(line) || NOTHING_TO_ADD.test(line.text));
  return waives && !tellsOfMessage(account);
}
function hasLogRecords({ lines }) {
  return lines.some(({ text: text3, section }) => section !== "kops-version" && isLogRecord(text3));
}
function showsOutcome(account) {
  return linesIn(account, "happened").some((line) => line.pasted && !isOtherDetail(line));
}
function repliesWithOutput({ lines }) {
  const pasted = lines.filter((line) => line.post > 0 && line.pasted);
  const withOthers = new Set(
    pasted.filter((line) => isOtherDetail(line) || VERSION_OUTPUT.test(line.text)).map(({ post }) => post)
  );
  return pasted.some(({ post }) => !withOthers.has(post));
}
function isOtherDetail(line) {
  return isYamlField(line) || isCommand(line.text);
}

// src/issue/insight.ts
var NAMES_THE_SPEC = /\b(?:(?:cluster ?)?spec|manifest|(?:cluster|kops) (?:yaml|definition)|config(?:uration)?|instance ?group|kops edit)\b/i;
var SPEC_FIELD = /^\s{0,40}([a-z]{2,30}(?:[A-Z]\w{1,40}|(?=:\s*$))):/;
var SPEC_KEY = /^\s{0,8}spec:\s*$/;
var OTHER_OBJECT = /^\s{0,8}kind: (?!Cluster\b|InstanceGroup\b)[A-Z]/m;
var VALUE = /`(?!kops |kubectl )[^`]{0,80}(?:\w: |=|\w[./]\w)[^`]{0,200}`/;
var SETTING = /`(?:[a-z]{2,40}[.A-Z][\w.]{1,80}: [^`]{1,200}|spec\.[\w.]{1,80})`/;
var LINE_OF_KOPS = /github\.com\/kubernetes\/kops\/blob\/\S{1,300}\.(?:go|template)#L\d|\w\.go\b(?![:\]]|\.\w| line)/;
var OWN_DIAGNOSIS = /\b(?:(?<!what )the (?:root )?cause (?:is|was)(?! not| unknown| unclear)|(?:I|we) (?:traced|tracked) (?:it|this) (?:down )?to|(?:I|we) (?:(?:recovered|fixed|(?:re)?solved|(?:work(?:ed)?|g[eo]t) around) (?:it|this|that)|got it back) (?:by|with)|I have (?:a|the) (?:\w{1,10} )?(?:fix|patch)|(?:will|'ll) (?:open|send|submit|raise) a (?:PR|pull request)|I(?:'m| am) (?:preparing|working on) (?:an? )?(?:PR|fix|patch))\b|^\/assign\s*$/i;
var BLAMED_CHANGE = /\b(?:since|(?:introduced|caused|broken?|regress\w{2,3}) (?:in|by|from|with)) (?:PR |commit )?(?:#\d{3}|\S{0,20}github\.com\/kubernetes\/kops\/(?:pull|commit)\/)/i;
function pointsAtValue({ lines }) {
  const told = lines.filter(({ section }) => section !== "kops-version" && section !== "kubernetes-version");
  return told.some((line) => isProse(line) ? VALUE.test(line.text) : !isCommand(line.text));
}
function namesSetting({ lines }) {
  return lines.some((line) => isProse(line) && SETTING.test(line.text));
}
function showsSettings({ lines }) {
  const titleWords = new Set(lines[0]?.text.match(/\w+/g));
  const setsNamedKey = (line) => line.section !== "title" && isYamlField(line) && titleWords.has(SPEC_FIELD.exec(line.text)?.[1] ?? "");
  const opensFragment = (line, at) => opensSpec(line) && lines.slice(at + 1, at + 2).some(isYamlField);
  const hasFragment = lines.some(setsNamedKey) || lines.some(opensFragment);
  return hasFragment && !OTHER_OBJECT.test(joinLines(lines));
}
function opensSpec(line) {
  if (SPEC_KEY.test(line.text)) return true;
  return line.pasted ? (line.section === "commands" || line.post > 0) && isYamlField(line) : NAMES_THE_SPEC.test(line.text);
}
function hasTracedFault({ lines }) {
  const signs = [LINE_OF_KOPS, BLAMED_CHANGE, OWN_DIAGNOSIS];
  return lines.some((line) => !line.pasted && signs.some((sign) => sign.test(line.text)));
}

// src/issue/purpose.ts
var LINK_TO_CI = /https?:\/\/(?:prow\.k8s\.io|testgrid\.k8s\.io|k8s-testgrid\.|(?:k8s-)?gubernator\.)/;
var CALL_FOR_HELP2 = /\b(?:any (?:help|hints?|pointers?|advice|suggestions?)|(?:please|need|appreciate\w?(?: \w{1,6})?) (?:help|advise)|help (?:me|us)|how (?:do|can) (?:I|we))\b/i;
var FIRST_HAND = /\b(?:my|our|me|us(?!-))\b(?! (?:view|opinion|guess|assumption|understanding))|\b(?:I|we)\b(?!(?:'d| (?:think|believe|doubt|guess|suspect|assume|suggest|propose|should|could|need|might|may|would))\b)|^\W{0,2}(?:hi|hello|hey)\b/im;
var GENERAL_ACCOUNT = /(?:^|\. )(?:if|when|whenever) (?:you|an?|I (?!\w{1,20}ed\b|ran|run|try|do\b))|\b(?:the reason (?:is|being)|turns out)\b/im;
function identifyPurpose(account) {
  const prose = openingProse(account);
  if (LINK_TO_CI.test(prose)) return "project";
  const told = `${joinLines(linesIn(account, "title"))}
${prose}`;
  if (reportsIncident(account) || isPuzzled(told) || CALL_FOR_HELP2.test(told)) return "case";
  const titleProposes = (titleAsksForChange(account) || titleSaysShould(account)) && !titleTellsOfFailure(account);
  if (titleProposes || statesWish(account) || suggestsRemedy(account)) return "proposal";
  if (account.usesKopsTemplate || linesIn(account, "expected").length > 0) return "case";
  if (titleTellsOfFailure(account) && (hasFewWords(account.lines) || !pointsAtValue(account))) return "case";
  return FIRST_HAND.test(told) && !GENERAL_ACCOUNT.test(prose) ? "case" : "note";
}

// src/issue/withheld.ts
var REFUSAL = /\b(?:can ?not|can'?t|won'?t|unable to|\w{0,4}(?:not|n't) (?:able|allowed|permitted|possible|comfortable)(?: to)?|(?:rather|prefer) not(?: to)?|\w{0,4}(?:not|n't) (?:allow|let|permit) (?:me|us)(?: to)?) (?:\w{1,10} ){0,2}?(?:shar(?:e|ed|ing)|post|paste|provide|disclose|publish|attach|send|give you|make \w{1,10}(?: \w{1,10})? public)\b|\b(?:is|are|it's|they're|too) (?:\w{1,10} )?(?:confidential|sensitive|proprietary)\b|\b(?:company|security|corporate) policy\b(?= (?:forbids|prohibits|prevents)|\W*$)|\b(?:I|we) (?:can(?:not|'t)|(?:am|are) not (?:allowed|permitted) to) (?:export|copy)\b|\bunder NDA\b|\b(?:shar|post|past)ing \w.{0,40}(?:not|n't) (?:an option|possible|allowed|permitted)|\b(?:no longer|don'?t|do not) have\b/i;
var FORBIDDEN = /(?:(?:not|n't) (?:allow|permit|approve|want)|\b(?:forbid|prohibit|prevent|forbade)\w{0,3}|\bagainst \w.{0,30}policy|\bno (?:permission|approval|way))(?: \w{1,10}){0,3}? (?:shar|post|past|publish|disclos)(?:e|ing)?\b/i;
var PRIVATE = /(?<!\b(?:in|of) \w{1,4} (?:cluster )?)\b(?:manifests?|spec|yaml|config(?:uration)?|logs?) (?:(?:is|are)(?: \w{1,10})? (?:private|internal|secret|restricted|classified|off limits)|(?:is|are)(?: not|n't) (?:public|shareable))(?= ?(?:[^\w\s]|$|so\b|and\b|sorry))|\b(?:contains?|holds?|ha(?:s|ve)|full of)(?: \w{1,10}){0,2} (?:sensitive|confidential|proprietary|(?:private|internal|customer) (?:data|info\w{0,7}|details))\b/i;
var TOO_LATE = /\bbefore (?:I|we) (?:can|could)\b[^.]{0,40}\b(?:logs|journal)\b/i;
var NO_LOGS = /\b(?:can ?not|can'?t|could(?: not|n't)|unable to|(?:no way|not able|impossible) to) (?:get|collect|retrieve|fetch|grab|pull|access|obtain|capture)(?: \w{1,10}){0,3} (?:logs|journal)\b|\b(?:(?:I|we) have|there (?:is|are)) no (?:logs|output)\b|\blogs (?:are|were|got|have been) (?:\w{1,8} )?(?:gone|lost|deleted|rotated)\b/i;
var GIVEN_ANYWAY = /\b(?:redacted|removed|masked|sanitized|at first)\b/i;
var PLAIN_REFUSAL = /\b(?:shar(?:e|ed|ing)|disclose|confidential|sensitive|public|policy|NDA|(?:post|paste|provide|posting|pasting) (?:it|that|them|those|these|this))\b/i;
var THE_CLUSTER = String.raw`(?:the|that|this|my|our) (?:test )?(?:cluster|environment)(?= ?(?:[^\w\s-]|$)| (?:any ?more|already|since|meanwhile|now|yesterday|last|down|and|so|because)\b)`;
var CLUSTER_GONE = new RegExp(
  [
    String.raw`\b(?:already|since|have|'ve|I|we) (?:deleted|destroyed|(?:torn|tore)(?: down)?) ${THE_CLUSTER}`,
    String.raw`(?:n't|\bnot|\bno longer|\blost) (?:have|(?:have )?access to) ${THE_CLUSTER}`,
    String.raw`\bcluster (?:(?:is|has been|was) (?:already |since |long )?(?:gone|torn down|deleted|destroyed)|(?:no longer|does not|doesn't) exists?)\b`
  ].join("|"),
  "i"
);
var MADE_ANEW = /\b(?:re-?(?:creat|buil|deploy)\w{1,3}|created|again|from scratch|(?:new|fresh) (?:one|cluster))\b/i;
var EMPTY_JOURNAL = /-- No entries --|\b(?:journal(?:ctl)?|kops-configuration)\b.{0,60}\b(?:is empty|(?:shows|prints|returns|gives|has) (?:nothing|no (?:entries|output)))(?= ?(?:[^\w\s]|$)| (?:at all|on|for)\b)/i;
var LATER_UNIT = /\b(?:kubelet|containerd|docker|protokube)\b/i;
var NODEUP_UNIT = /\b(?:kops-configuration|nodeup)\b/i;
var NO_LOGIN = /\b(?:can ?not|can'?t|unable to|no way to|not able to) (?:even )?(?:ssh|log ?in(?:to| to))\b|(?:\bno|n't have|\bnot have) ssh\b|\bbefore (?:I|we) (?:can|could) (?:even )?(?:ssh|log ?in)|\bssh(?: access)? is (?:disabled|blocked|not allowed)\b/i;
var OBJECTS = [
  ["manifest", /\b(?:manifests?|spec|yaml|config(?:uration)?)\b/i],
  ["logs", /\b(?:logs?|output|journal)\b/i]
];
var CLAUSE_END3 = /[.!?;] |\b(?:but|however|though|here (?:is|are))\b/i;
function withheldDetails({ lines }) {
  const refused = lines.filter((line) => line.section !== "title" && isProse(line)).flatMap(withheldIn);
  return [...new Set(hasEmptyJournal(lines) ? [...refused, "logs"] : refused)];
}
function hasEmptyJournal(lines) {
  const last = lines.findLast(({ text: text3 }) => EMPTY_JOURNAL.test(text3));
  if (!last) return false;
  const told = joinLines(lines.filter(({ post, section }) => post === last.post && section === last.section));
  return NODEUP_UNIT.test(told) || last.post > 0 && !LATER_UNIT.test(told);
}
function cannotLogIn({ lines }) {
  return lines.some(({ text: text3, pasted }) => !pasted && NO_LOGIN.test(text3));
}
function withheldIn({ text: text3, section, post }) {
  const everything = OBJECTS.map(([detail]) => detail);
  const isAnAnswer = post > 0 || section === "manifest" || section === "logs";
  if (isAnAnswer && CLUSTER_GONE.test(text3) && !MADE_ANEW.test(text3)) return everything;
  const clauses = text3.split(CLAUSE_END3);
  const isLost = (clause) => TOO_LATE.test(clause) || isAnAnswer && NO_LOGS.test(clause);
  const refusals = clauses.filter(
    (clause) => REFUSAL.test(clause) || FORBIDDEN.test(clause) || (PRIVATE.test(clause) || isLost(clause)) && !GIVEN_ANYWAY.test(clause)
  );
  const named = OBJECTS.filter(([, object]) => refusals.some((clause) => object.test(clause))).map(
    ([detail]) => detail
  );
  if (named.length > 0 || refusals.length === 0) return named;
  if (section === "manifest" || section === "logs") return [section];
  return post > 0 && refusals.some((clause) => PLAIN_REFUSAL.test(clause)) ? everything : [];
}

// src/diagnose/issue/dispensable.ts
var CONFIGURATION = ["cloud", "manifest"];
var MATERIAL = [...CONFIGURATION, "commands", "logs"];
var KOPS_CANNOT_RUN = /\bkops: (?:line \d|cannot execute|exec format|command not found|permission denied)/i;
function dispensableDetails(lead, purpose, { account, facts }) {
  if (lead && KOPS_CANNOT_RUN.test(lead.text)) return DETAILS;
  const isUnexplained = lead?.match?.entry.role !== "cause";
  if (isUnexplained && isClusterDown(account)) return [];
  if (purpose === "proposal") return MATERIAL;
  if (lead && showsTrigger(lead, account)) return CONFIGURATION;
  if (isUnexplained && lead && (lead.match || isFromMachine(lead))) return [];
  const hidesMessage = !lead && tellsOfMessage(account);
  const showsFailure = lead !== void 0 || facts.kopsVersion !== null && describesFailure(account, "bug");
  if (!hidesMessage && (hasTracedFault(account) || purpose === "note" && !showsFailure)) return MATERIAL;
  const isSpecKnown = showsSettings(account) || !account.usesKopsTemplate && onlyCreated(account);
  if (isSpecKnown || onlyRan(account, "export", "get")) return CONFIGURATION;
  return onlyRan(account, "delete", "export", "get") ? ["manifest"] : [];
}
function showsTrigger({ form, match }, account) {
  const isShown = namesSetting(account) || showsSettings(account) || onlyCreated(account);
  return isShown && form !== "mention" && match?.entry.role !== "symptom";
}

// src/diagnose/issue/follow-ups.ts
var ON_A_MACHINE = /journalctl|\/var\/log|\bsudo /;
function openFollowUps({ entry, captures }, record, { account, linkedLogs, clusterName }) {
  const text3 = [joinLines(account.lines), ...linkedLogs.flatMap(keptText)].join("\n").toLowerCase();
  const clean = redact(record);
  const values = Object.fromEntries(Object.entries(captures).filter(([, value]) => clean.includes(value)));
  return entry.ask.filter(({ unlessPresent }) => !unlessPresent.some((sign) => text3.includes(sign.toLowerCase()))).map((question) => fillIn(question.text, { cluster: clusterName, ...values })).filter((question) => !(ON_A_MACHINE.test(question) && cannotLogIn(account)));
}
function keptText({ diagnosis: { findings, clues } }) {
  const records = clues.prefixes.map(
    ({ program, file, line, message }) => `${program ?? ""}[]: ${file}:${line}] ${message}`
  );
  return [...findings.map(({ evidence }) => evidence.text), ...records];
}

// src/diagnose/issue/needed.ts
var FAILED_TASK = /\berror running task/;
function neededDetails(lead, basis) {
  const { account, lacksError, lacks } = basis;
  const material = lead ? neededForError(lead, basis) : neededWithoutError(basis);
  const isOpen = material.includes("manifest");
  const isUnplaced = !lead && lacks("kops-version") && lacks("cloud");
  const more = holding([
    ["kubernetes-version", isOpen && lacks("manifest") && (isUnplaced || tellsOfUpgrade(account))],
    ["cloud", isOpen],
    ["logs", lead !== void 0 && lacksError]
  ]);
  return ["kops-version", ...material, ...more];
}
function neededForError(lead, { account, audience }) {
  const onMachine = isFromMachine(lead);
  const entry = lead.match?.entry;
  if (entry && settlesCause(entry, audience)) return [];
  const leavesCauseOpen = entry ? (entry.role === "symptom" || entry.generic) && (onMachine || isClusterDown(account)) : onMachine || FAILED_TASK.test(lead.text) || namesPartOfCluster(account);
  const needed = [...leavesCauseOpen ? ["manifest"] : [], ...entry?.needs ?? []];
  if (onMachine) return needed.filter((detail) => detail !== "commands");
  return hasFewWords(account.lines.filter(isProse)) && !needed.includes("manifest") ? [...needed, "commands"] : needed;
}
function neededWithoutError({ account, somethingFailed, lacks }) {
  const isBlank2 = hasFewWords(account.lines) && !namesPartOfCluster(account) && !hasImage(account);
  const manifest = (hasImage(account) ? namesPartOfCluster : concernsCluster)(account);
  if (isBlank2) return DETAILS.filter((detail) => detail !== "manifest" || manifest);
  const showsNothing = manifest && lacks("manifest") && !pointsAtValue(account) && !tellsOfSilence(account);
  const logs = somethingFailed || showsNothing || leavesTrace(account);
  return holding([
    ["commands", logs && lacks("logs")],
    ["logs", logs],
    ["manifest", manifest]
  ]);
}
function holding(needs) {
  return needs.filter(([, isNeeded]) => isNeeded).map(([detail]) => detail);
}

// src/diagnose/issue/questions.ts
var NO_QUESTIONS = { missing: [], followUps: [], notes: [] };
var MAX_REQUESTS = 3;
function questionsFor(situation) {
  const { account, kind, facts, answered, ranked, audience } = situation;
  const failures = ranked.filter(isFailure).map(({ sighting }) => sighting);
  const [lead] = failures;
  const purpose = identifyPurpose(account);
  if (isWithdrawn(account) || !owesDetails(purpose, failures, account)) return NO_QUESTIONS;
  const withheld = withheldDetails(account);
  const given = /* @__PURE__ */ new Set([
    ...answered,
    ...detailsIn(facts),
    ...providedMaterial(account),
    ...withheld,
    ...dispensableDetails(lead, purpose, situation)
  ]);
  const lacksError = !given.has("logs") && failures.every(isOnlyHearsay);
  const screenshot = lacksError && kind === "bug" && hasImage(account);
  const somethingFailed = lead !== void 0 || screenshot || describesFailure(account, kind);
  if (!somethingFailed && !(kind === "bug" && readsAsReport(account, purpose))) return NO_QUESTIONS;
  const lacks = (detail) => !given.has(detail);
  const needed = neededDetails(lead, { account, audience, somethingFailed, lacksError, lacks });
  const open = needed.filter(lacks);
  const own3 = lead?.match && !withheld.includes("logs") ? openFollowUps(lead.match, lead.text, situation) : [];
  const followUps = own3.slice(0, MAX_REQUESTS - groupByTopic(open).length);
  const awaitsLog = lead !== void 0 && followUps.length > 0 && onlyPointsAtLog(lead, account);
  const missing = groupByTopic(awaitsLog ? [...open, "logs"] : open).flat();
  const notes = screenshot ? [{ type: "screenshot" }] : [];
  if (missing.includes("manifest") && appliesFile(account)) notes.push({ type: "manifest-file" });
  return { missing, followUps, notes };
}
function onlyPointsAtLog({ match, form }, { lines }) {
  return (match?.entry.area === "validation" || form !== "output") && lines.every(({ post }) => post === 0);
}
function readsAsReport(account, purpose) {
  const isStory = purpose === "case" && !hasFewWords(account.lines);
  return isStory || isBugForm(account) || misbehaves(account) || showsCommand(account);
}
function owesDetails(purpose, failures, account) {
  if (purpose !== "proposal") return purpose !== "project";
  return account.usesKopsTemplate || isClusterDown(account) || failures.some(({ form }) => form !== "mention");
}
function isOnlyHearsay({ form, match, line }) {
  const isNamed = form === "mention" || form === "quotation" && line.section === "title";
  return isNamed && match?.entry.role !== "cause";
}
function detailsIn({ kopsVersion, kubernetesVersion, cloud }) {
  const values = [
    ["kops-version", kopsVersion],
    ["kubernetes-version", kubernetesVersion],
    ["cloud", cloud]
  ];
  return values.filter(([, value]) => value !== null).map(([detail]) => detail);
}

// src/diagnose/issue.ts
function diagnoseIssue(thread, catalog, config, linkedLogs = []) {
  const account = readAccount(redactAll(thread), config.issues.headings);
  const { facts: stated, kopsCommit, clusterName, answered } = withLinkedFacts(factsOfIssue(account), linkedLogs);
  const { product, installer } = identifyProduct(account, stated.kopsVersion);
  const observations = observe(account, stated);
  const audience = {
    subject: "issue",
    facts: stated,
    installer,
    clusterName,
    terraform: showsTerraform(observations.text),
    observations,
    sharedSituations: catalog.sharedSituations
  };
  const written = findSightings(account.lines, catalog, (entry) => inScope(entry, audience));
  const facts = { ...stated, cloud: stated.cloud ?? cloudShownBy(written) };
  const showsError = written.some(isErrorOutput);
  const kind = classifyIssue(account, { labels: thread.labels, showsError });
  const chore = identifyChore(account, thread.labels, showsError);
  const sightings = [...written, ...linkedSightings(linkedLogs, catalog, account)];
  const solved = standingSolution(sightings, account) !== void 0;
  const ranked = kind === "feature" ? rankInFeatureRequest(written, account) : rankSightings(sightings, account);
  const findings = toFindings(ranked, account.lines, { ...audience, facts });
  const lead = leadOf({ findings });
  const offered = lead && !solved && offeredCause(lead, thread, account, catalog, { ...audience, facts });
  const isOpenReport = kind !== "feature" && product === "kops" && !chore && !solved;
  const { missing, followUps, notes } = isOpenReport && !isByMaintainer(thread) ? questionsFor({ account, kind, facts, clusterName, answered, ranked, linkedLogs, audience }) : NO_QUESTIONS;
  const undumped = linkedLogs.flatMap(({ diagnosis }) => diagnosis.undumped ?? []);
  return {
    subject: "issue",
    findings: offered ? [offered, ...findings] : findings,
    facts,
    kind,
    ...chore && { chore },
    ...solved && { solved },
    product,
    missing,
    followUps,
    notes: [
      ...credentialNotes(thread),
      ...limitNotes(account, linkedLogs),
      ...kind === "feature" ? [] : versionSkewNotes(account, facts),
      ...notes
    ],
    ...undumped.length > 0 && { undumped },
    related: [],
    clues: { kopsCommit, clusterName, prefixes: samplePrefixes(account.lines, linkedLogs) }
  };
}
function credentialNotes(thread) {
  const kinds = new Set([thread.title, ...reporterTexts(thread)].flatMap(credentialKinds));
  return kinds.size > 0 ? [{ type: "credential-pasted", kinds: [...kinds] }] : [];
}

export {
  othersWithErrors,
  readAccount,
  NOT_SO,
  AFTERTHOUGHT,
  pastedManifests,
  nameOf,
  diagnoseIssue
};
