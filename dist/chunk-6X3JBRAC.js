import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  FOLD,
  LONG,
  SHORT,
  bitAt,
  compileFormat,
  hash,
  hashAt,
  indexGrams
} from "./chunk-R5NR2QAC.js";

// src/catalog/builtin.ts
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
var entries;
var BUILTIN_FOLDER = fileURLToPath(new URL("../catalog", import.meta.url));
var builtinEntries = () => entries ??= JSON.parse(readFileSync(new URL("catalog.json", import.meta.url)));

// src/match/literal-finder.ts
var LOWER_CASE = new Uint8Array(256).map((_, byte) => byte >= 65 && byte <= 90 ? byte + 32 : byte);
var LiteralFinder = class {
  index;
  scratch = Buffer.allocUnsafeSlow(1024);
  scratchView = toDataView(this.scratch);
  constructor(literals) {
    this.index = indexGrams(literals);
  }
  /** The position of a byte in the next literal between `from` and `to`, or -1. */
  next(view, from, to) {
    return this.scan({ view, from, to, ids: null });
  }
  /** The positions, in the constructor's list, of the literals in this text. */
  idsIn(text) {
    if (text.length * 3 > this.scratch.length) {
      this.scratch = Buffer.allocUnsafeSlow(text.length * 3);
      this.scratchView = toDataView(this.scratch);
    }
    const ids = [];
    this.scan({ view: this.scratchView, from: 0, to: this.scratch.write(text), ids });
    return ids;
  }
  scan(search) {
    const { view, from, to } = search;
    const { filter, shift } = this.index;
    let at = from;
    for (const last = to - LONG.width; at <= last; at += LONG.stride) {
      at = skipClean(view, at, last, filter, shift);
      if (at > last) break;
      if (this.probe(search, at, LONG) || this.probe(search, at, SHORT)) return at;
      if (this.probe(search, at + SHORT.stride, SHORT)) return at + SHORT.stride;
    }
    for (; at <= to - SHORT.width; at += SHORT.stride) if (this.probe(search, at, SHORT)) return at;
    return -1;
  }
  probe(search, at, kind) {
    const slot = hashAt(search.view, at, kind) >>> this.index.shift;
    return bitAt(this.index.filter, slot) !== 0 && this.verify(search, at, slot);
  }
  verify({ view, from, to, ids }, at, slot) {
    const { first, next, literal, offset, head } = this.index;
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
    let index = 0;
    while (index + 4 <= length && view.getInt32(position + index, true) === bytes.getInt32(start + index, true))
      index += 4;
    for (; index < length; index++) {
      if (LOWER_CASE[view.getUint8(position + index)] !== LOWER_CASE[bytes.getUint8(start + index)]) return false;
    }
    return true;
  }
};
function toDataView(bytes) {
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

// src/match/matcher.ts
var MAX_SPANS = 20;
var MAX_FREE_CANDIDATES = 200;
var Matcher = class {
  /** A record that holds none of these can match only a pattern with no anchor. */
  anchors = [];
  unanchored = [];
  /** The rule of each anchor, by its position in `anchors`. */
  owners = [];
  finder;
  constructor(rules) {
    for (const rule of rules) {
      if (!rule.pattern.anchors) this.unanchored.push(rule);
      for (const anchor of rule.pattern.anchors ?? []) {
        this.owners.push(rule);
        this.anchors.push(anchor);
      }
    }
  }
  match(record, { anchorIds, allowance } = {}) {
    const ids = anchorIds ?? (this.finder ??= new LiteralFinder(this.anchors)).idsIn(record);
    const candidates = [...this.unanchored];
    for (const id of ids.length > 1 ? ids.toSorted((a, b) => a - b) : ids) {
      const owner = this.owners[id];
      if (owner && owner !== candidates.at(-1)) candidates.push(owner);
    }
    const hits = [];
    for (const [position, rule] of candidates.entries()) {
      if (allowance && (rule.pattern.costly || position >= MAX_FREE_CANDIDATES)) {
        allowance.characters -= record.length;
        if (allowance.characters < 0) continue;
      }
      const first = rule.pattern.find(record, 0);
      if (first) hits.push({ rule, spans: rule.pattern.costly ? [first] : spansFrom(first, rule.pattern, record) });
    }
    return hits;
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

// src/catalog/precedence.ts
var overlap = (a, b) => a.start < b.end && b.start < a.end;
var unconditional = (a, b) => !a.entry.when && b.entry.when !== void 0;
var usersOwnEntry = (a, b) => a.custom && !b.custom;
var harmlessWrapper = (a, b) => a.entry.role === "harmless" && a.start <= b.start && !covers(b, a);
var failureOverNoise = (a, b) => a.entry.role !== "harmless" && b.entry.role === "harmless";
var explains = (a, b) => b.entry.symptomOf.includes(a.entry.slug);
var causeOverSymptom = (a, b) => a.entry.role === "cause" && b.entry.role === "symptom";
var particularOverGeneric = (a, b) => !a.entry.generic && b.entry.generic;
var saysMoreOfTheSameText = (a, b) => overlap(a, b) && a.specificity > b.specificity;
var innermost = (a, b) => a.start > b.start;
var REASONS = [
  unconditional,
  usersOwnEntry,
  harmlessWrapper,
  failureOverNoise,
  explains,
  causeOverSymptom,
  particularOverGeneric,
  saysMoreOfTheSameText,
  innermost
];
function byPrecedence(a, b) {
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
  entries;
  /** The situations that also explain other entries than their own. */
  sharedSituations;
  bySlug;
  matcher;
  /** A custom entry replaces the standard one with its slug, and wins where both match the same text. */
  constructor(standard, custom = []) {
    this.bySlug = new Map([...standard, ...custom].map((entry) => [entry.slug, entry]));
    this.entries = [...this.bySlug.values()];
    this.sharedSituations = this.entries.flatMap(
      ({ commonSituations }) => commonSituations.filter(({ alsoExplains }) => alsoExplains)
    );
    const customs = new Set(custom);
    this.matcher = new Matcher(this.entries.flatMap((entry) => compileRules(entry, customs.has(entry))));
  }
  /** A line that holds none of these texts matches no entry, unless `needsEveryLine`. */
  get anchors() {
    return this.matcher.anchors;
  }
  get needsEveryLine() {
    return this.matcher.unanchored.length > 0;
  }
  get(slug) {
    return this.bySlug.get(slug);
  }
  /** The entries that match one record, the winner first. */
  match(record, options) {
    const hits = this.matcher.match(record, options).filter(({ rule }) => !isExcluded(rule.entry, record));
    if (hits.length <= 1) return hits.map(toMatch);
    const matches = /* @__PURE__ */ new Map();
    for (const match of hits.sort((a, b) => byPrecedence(toContender(a), toContender(b))).map(toMatch)) {
      const first = matches.get(match.entry);
      if (first) keepDistinctions(first, match);
      else matches.set(match.entry, match);
    }
    return [...matches.values()];
  }
};
function compileCatalog(extra = [], disable = [], site) {
  const enabled = ({ slug }) => !disable.includes(slug);
  const builtin = builtinEntries().filter(enabled);
  return new Catalog(site ? builtin.map((entry) => withPageLink(entry, site)) : builtin, extra.filter(enabled));
}
function withPageLink(entry, site) {
  const url = new URL(`errors/${entry.slug}/`, site.endsWith("/") ? site : `${site}/`).href;
  return { ...entry, links: [{ title: "the page on this error", url }, ...entry.links] };
}
function compileRules(entry, custom) {
  return entry.messages.map((message) => {
    const pattern = message.regex ?? compileFormat(message.text);
    return { entry, message, pattern, custom };
  });
}
function isExcluded({ unless }, record) {
  if (unless.length === 0) return false;
  const lowerCase = record.toLowerCase();
  return unless.some((text) => lowerCase.includes(text));
}
function toContender({ rule, spans: [{ start, end }] }) {
  return { entry: rule.entry, custom: rule.custom, specificity: rule.pattern.specificity, start, end };
}
function toMatch({ rule, spans }) {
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
function keepDistinctions(winner, { entry, captures }) {
  for (const name of entry.distinguishedBy) {
    if (captures[name] !== void 0) winner.captures[name] ??= captures[name];
  }
}

export {
  LiteralFinder,
  toDataView,
  Matcher,
  BUILTIN_FOLDER,
  builtinEntries,
  Catalog,
  compileCatalog
};
