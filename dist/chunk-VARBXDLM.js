import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  ANY_ITEM,
  API_VERSION,
  childOf,
  foldKey,
  formatPath,
  schemaAt
} from "./chunk-GPEOPEA5.js";
import {
  MANIFEST_KINDS
} from "./chunk-IUSS6ADL.js";
import {
  require_dist
} from "./chunk-L3UC3SYL.js";
import {
  standsForValue
} from "./chunk-CVQLU2OB.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/manifest/faults.ts
var import_yaml = __toESM(require_dist(), 1);
var OLD_BOOLEAN = /^(?:[yYnN]|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$/;
var OLD_INTEGER = /^[-+]?(?:\d+(?:_\d+)+|0b[01]+)$/;
var IDENTIFIER = /^[A-Za-z][\w./ -]*$/;
var PLACEHOLDER_KEY = /PLACEHOLDER|^(?:x{2,}|redacted|removed|omitted|snip)$/i;
function findFaults(manifest, schema) {
  const { document, gaps, lineOf } = manifest;
  const resolved = (node) => (0, import_yaml.isAlias)(node) ? node.resolve(document) : node;
  const faults = [];
  function entriesOf(map, merging = /* @__PURE__ */ new Set([map])) {
    return map.items.flatMap(({ key, value }) => {
      if (!(0, import_yaml.isScalar)(key)) return [];
      if (key.source !== "<<") return { key, value: resolved(value) };
      const merged = ((0, import_yaml.isSeq)(value) ? value.items : [value]).map(resolved).filter(import_yaml.isMap);
      return merged.flatMap((other) => merging.has(other) ? [] : entriesOf(other, merging.add(other)));
    });
  }
  function visit(node, schema2, path, line) {
    const found = typeOf(node);
    if (schema2.type !== void 0 && !fitsType(found, schema2.type)) {
      const source = (0, import_yaml.isScalar)(node) ? node.source ?? null : null;
      faults.push({ type: "wrong-type", path, line, expected: schema2.type, found, source });
    } else if ((0, import_yaml.isSeq)(node)) {
      for (const [index, item] of node.items.entries()) {
        if ((0, import_yaml.isNode)(item) && schema2.items) visit(resolved(item), schema2.items, [...path, index], lineOf(item));
      }
    } else if ((0, import_yaml.isMap)(node)) {
      let keyAbove = null;
      for (const entry of entriesOf(node)) {
        visitEntry({ ...entry, keyAbove }, schema2, path, line);
        if (childOf(schema2, String(entry.key.value))) keyAbove = String(entry.key.value);
      }
    }
  }
  function visitEntry({ key, value, keyAbove }, parent, parentPath, parentLine) {
    const name = String(key.value);
    const [path, line, schema2] = [[...parentPath, name], lineOf(key), childOf(parent, name)];
    if (schema2) {
      visit(value, schema2, path, line);
      return;
    }
    if (!parent.properties || parent.additionalProperties === true) return;
    if (!isRealKey(name) || parentPath.length === 0 && isAside(name, value)) return;
    const children = (0, import_yaml.isMap)(value) ? entriesOf(value).map((entry) => String(entry.key.value)) : [];
    const followsGap = gaps.some((gap) => gap > parentLine && gap < line);
    faults.push({ type: "unknown-key", path, line, found: typeOf(value), children, keyAbove, followsGap });
  }
  visit(manifest.root, schema, [], 0);
  return faults.sort((a, b) => a.line - b.line);
}
function isRealKey(name) {
  return IDENTIFIER.test(name) && !PLACEHOLDER_KEY.test(name);
}
function isAside(name, value) {
  return ["apiVersion", "kind", "metadata", "status"].includes(name) || (0, import_yaml.isCollection)(value) && value.anchor !== void 0;
}
function fitsType(found, expected) {
  if (expected === void 0) return found !== "object" && found !== "array";
  return found === "unknown" || found === expected || found === "integer" && expected === "number";
}
function typeOf(node) {
  if ((0, import_yaml.isMap)(node)) return "object";
  if ((0, import_yaml.isSeq)(node)) return "array";
  if (!(0, import_yaml.isScalar)(node) || node.value === null || node.tag?.startsWith("!")) return "unknown";
  const { value, type } = node;
  if (typeof value === "boolean") return "boolean";
  if (typeof value === "number") return Number.isInteger(value) ? "integer" : "number";
  if (typeof value !== "string") return "string";
  if (type === "PLAIN" && OLD_BOOLEAN.test(value)) return "boolean";
  if (type === "PLAIN" && OLD_INTEGER.test(value)) return "integer";
  return !value.includes("\n") && standsForValue(value) ? "unknown" : "string";
}

// src/manifest/homes.ts
function findHomes(fault, root, near = fault.path.slice(0, -1)) {
  const homes = keyIndex(root).get(foldKey(String(fault.path.at(-1)))) ?? [];
  return homes.filter(({ schema }) => suits(fault, schema)).map(({ path: general, schema }) => {
    const parting = general.findIndex(
      (step, index) => step !== (typeof near[index] === "number" ? ANY_ITEM : near[index])
    );
    const path = parting < 0 ? near.slice(0, general.length) : [...near.slice(0, parting), ...general.slice(parting)];
    return { path, schema, distance: distance(near, path.slice(0, -1)) };
  }).sort((a, b) => a.distance - b.distance);
}
function nearestOf(homes) {
  return homes.filter(({ distance: distance2 }) => distance2 === homes[0]?.distance);
}
var keyIndexes = /* @__PURE__ */ new WeakMap();
function keyIndex(root) {
  const known = keyIndexes.get(root);
  if (known) return known;
  const index = /* @__PURE__ */ new Map();
  const add = ({ items, properties = {} }, parent) => {
    if (items) add(items, [...parent, ANY_ITEM]);
    for (const [key, schema] of Object.entries(properties)) {
      const path = [...parent, key];
      index.set(foldKey(key), [...index.get(foldKey(key)) ?? [], { path, schema }]);
      add(schema, path);
    }
  };
  add(root, []);
  keyIndexes.set(root, index);
  return index;
}
function suits({ found, children }, schema) {
  const isScalar2 = (type = "string") => type !== "object" && type !== "array";
  const known = children.filter((child) => !schema.properties || Object.hasOwn(schema.properties, child));
  return (fitsType(found, schema.type) || isScalar2(found) && isScalar2(schema.type)) && known.length * 2 >= children.length;
}
function distance(from, to) {
  const parting = from.findIndex((step, index) => step !== to[index]);
  const shared = parting < 0 ? from.length : parting;
  return [...from.slice(shared), ...to.slice(shared)].filter((step) => typeof step === "string").length;
}

// node_modules/leven/index.js
var array = [];
var characterCodeCache = [];
function leven(first, second, options) {
  if (first === second) {
    return 0;
  }
  const maxDistance = options?.maxDistance;
  const swap = first;
  if (first.length > second.length) {
    first = second;
    second = swap;
  }
  let firstLength = first.length;
  let secondLength = second.length;
  while (firstLength > 0 && first.charCodeAt(~-firstLength) === second.charCodeAt(~-secondLength)) {
    firstLength--;
    secondLength--;
  }
  let start = 0;
  while (start < firstLength && first.charCodeAt(start) === second.charCodeAt(start)) {
    start++;
  }
  firstLength -= start;
  secondLength -= start;
  if (maxDistance !== void 0 && secondLength - firstLength > maxDistance) {
    return maxDistance;
  }
  if (firstLength === 0) {
    return maxDistance !== void 0 && secondLength > maxDistance ? maxDistance : secondLength;
  }
  let bCharacterCode;
  let result;
  let temporary;
  let temporary2;
  let index = 0;
  let index2 = 0;
  while (index < firstLength) {
    characterCodeCache[index] = first.charCodeAt(start + index);
    array[index] = ++index;
  }
  while (index2 < secondLength) {
    bCharacterCode = second.charCodeAt(start + index2);
    temporary = index2++;
    result = index2;
    for (index = 0; index < firstLength; index++) {
      temporary2 = bCharacterCode === characterCodeCache[index] ? temporary : temporary + 1;
      temporary = array[index];
      result = array[index] = temporary > result ? temporary2 > result ? result + 1 : temporary2 : temporary2 > temporary ? temporary + 1 : temporary2;
    }
    if (maxDistance !== void 0) {
      let rowMinimum = result;
      for (index = 0; index < firstLength; index++) {
        if (array[index] < rowMinimum) {
          rowMinimum = array[index];
        }
      }
      if (rowMinimum > maxDistance) {
        return maxDistance;
      }
    }
  }
  array.length = firstLength;
  characterCodeCache.length = firstLength;
  return maxDistance !== void 0 && result > maxDistance ? maxDistance : result;
}
function closestMatch(target, candidates, options) {
  if (!Array.isArray(candidates) || candidates.length === 0) {
    return void 0;
  }
  const userMax = options?.maxDistance;
  const targetLength = target.length;
  for (const candidate of candidates) {
    if (candidate === target) {
      return candidate;
    }
  }
  if (userMax === 0) {
    return void 0;
  }
  let best;
  let bestDist = Number.POSITIVE_INFINITY;
  const seen = /* @__PURE__ */ new Set();
  for (const candidate of candidates) {
    if (seen.has(candidate)) {
      continue;
    }
    seen.add(candidate);
    const lengthDiff = Math.abs(candidate.length - targetLength);
    if (lengthDiff >= bestDist) {
      continue;
    }
    if (userMax !== void 0 && lengthDiff > userMax) {
      continue;
    }
    const cap = Number.isFinite(bestDist) ? userMax === void 0 ? bestDist : Math.min(bestDist, userMax) : userMax;
    const distance2 = cap === void 0 ? leven(target, candidate) : leven(target, candidate, { maxDistance: cap });
    if (userMax !== void 0 && distance2 > userMax) {
      continue;
    }
    let actualD = distance2;
    if (cap !== void 0 && distance2 === cap && cap === userMax) {
      actualD = leven(target, candidate);
    }
    if (actualD < bestDist) {
      bestDist = actualD;
      best = candidate;
      if (bestDist === 0) {
        break;
      }
    }
  }
  if (userMax !== void 0 && bestDist > userMax) {
    return void 0;
  }
  return best;
}

// src/manifest/likeness.ts
var WORD = /[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z\d]+/g;
var EMPTY_WORDS = /* @__PURE__ */ new Set(["name", "enabled", "config"]);
var MAX_ALIKE = 2;
var MAX_WORDS_PER_SHARED = 3;
function wordsOf(key) {
  return (key.match(WORD) ?? []).map((word) => word.toLowerCase().replace(/ies$/, "y").replace(/s$/, ""));
}
function fullerKeys(fault, parent) {
  const words = wordsOf(String(fault.path.at(-1)));
  if (words.every((word) => EMPTY_WORDS.has(word))) return [];
  const fuller = Object.entries(parent?.properties ?? {}).filter(
    ([key, schema]) => wordsOf(key).slice(-words.length).join() === words.join() && wordsOf(key).length <= words.length * MAX_WORDS_PER_SHARED && // A name of several words outweighs a slip in the value, such as one item in place of a list.
    (words.length > 1 ? suits(fault, schema) || fault.found === schema.items?.type : takes(fault, schema))
  );
  return fuller.length > MAX_ALIKE ? [] : fuller.map(([key]) => key);
}
function similarKeys(fault, parent) {
  const words = wordsOf(String(fault.path.at(-1)));
  const similar = Object.entries(parent?.properties ?? {}).flatMap(([key, schema]) => {
    const theirs = wordsOf(key);
    const shared = words.filter((word) => theirs.includes(word));
    const isHeld = shared.length === theirs.length || shared.length === words.length && words.length > 1;
    const isAlike = (isHeld || theirs.at(-1) === words.at(-1)) && shared.some((word) => !EMPTY_WORDS.has(word));
    const isEnough = shared.length * 2 >= words.length && shared.length * MAX_WORDS_PER_SHARED >= theirs.length;
    return isAlike && isEnough && takes(fault, schema) ? { key, shared: shared.length } : [];
  });
  const most = Math.max(...similar.map(({ shared }) => shared));
  const best = similar.filter(({ shared }) => shared === most);
  return best.length > MAX_ALIKE ? [] : best.map(({ key }) => key);
}
function takes(fault, schema) {
  const isUnquoted = fault.found === "number" && schema.type === "string";
  return suits(fault, schema) && (isUnquoted || fitsType(fault.found, schema.type));
}

// src/manifest/mends.ts
var V1ALPHA3_NAMES = /* @__PURE__ */ new Map([
  ["spec.api.publicName", "spec.masterPublicName"],
  ["spec.api.access", "spec.kubernetesApiAccess"],
  ["spec.api.additionalSANs", "spec.additionalSans"],
  ["spec.controlPlaneKubelet", "spec.masterKubelet"],
  ["spec.networking.isolateControlPlane", "spec.isolateMasters"],
  ["spec.networking.topology", "spec.topology"],
  ["spec.networking.subnets", "spec.subnets"],
  ["spec.networking.networkCIDR", "spec.networkCIDR"],
  ["spec.topology.controlPlane", "spec.topology.masters"],
  ["spec.authentication.oidc", "spec.kubeAPIServer.oidcIssuerURL"]
]);
var MAX_HOMES = 3;
var SHORT_KEY = 4;
var A_KIND = { Cluster: "the Cluster", InstanceGroup: "an InstanceGroup" };
var MENDERS = [
  recased,
  renamed,
  flattened,
  inOtherKind,
  unwrapped,
  (context) => provenByChildren(context, 1),
  underKeyAbove,
  oneLevelOff,
  respelled,
  (context) => likened(context, fullerKeys),
  (context) => provenByChildren(context, Infinity),
  elsewhere,
  elsewhereInOtherKind,
  (context) => likened(context, similarKeys)
];
function findMend(fault, kind, schemas) {
  const parent = fault.path.slice(0, -1);
  const siblings = keysOf(schemaAt(schemas[kind], parent));
  const context = { fault, kind, schemas, key: String(fault.path.at(-1)), parent, siblings };
  for (const mender of MENDERS) {
    const mend = mender(context);
    if (mend) return mend;
  }
  return null;
}
function recased({ key, siblings }) {
  const right = siblings.find((sibling) => foldKey(sibling) === foldKey(key));
  if (!right) return null;
  const lead = right.toLowerCase() === key.toLowerCase() ? "keys are case-sensitive, and this one" : "it";
  return { type: "case", text: `${lead} is spelt \`${right}\`` };
}
function renamed({ fault, kind, schemas }) {
  const right = V1ALPHA3_NAMES.get(formatPath(fault.path));
  if (!right || !schemaAt(schemas[kind], right.split("."))) return null;
  return { type: "renamed", text: `that is its name in v1alpha3; in this v1alpha2 manifest, use \`${right}\`` };
}
function flattened({ fault, key, parent, siblings }) {
  const rights = fault.children.flatMap(
    (child) => siblings.filter((sibling) => foldKey(sibling) === foldKey(key + child))
  );
  if (rights.length === 0) return null;
  return {
    type: "renamed",
    text: `in this v1alpha2 manifest, use ${listed(
      rights.map((right) => [...parent, right]),
      "and"
    )}`
  };
}
function inOtherKind({ fault, kind, schemas }) {
  const there = schemaAt(schemas[otherKind(kind)], fault.path);
  if (!there || !suits(fault, there)) return null;
  return { type: "other-kind", text: `it belongs in ${A_KIND[otherKind(kind)]}, not in ${A_KIND[kind]}` };
}
function unwrapped({ fault: { children }, key, parent, siblings }) {
  const [first] = children;
  const isMisspelt = closest(key, siblings) !== void 0;
  if (first === void 0 || isMisspelt || !children.every((child) => siblings.includes(child))) return null;
  const others = children.length > 1 ? ", and the keys beside it move up likewise" : "";
  return { type: "unwrapped", text: `\`${first}\` belongs at \`${formatPath([...parent, first])}\`${others}` };
}
function underKeyAbove({ fault, kind, schemas, key, parent }) {
  const home = findHomes(fault, schemas[kind]).find(
    ({ path, distance: distance2 }) => distance2 === 1 && path.length > fault.path.length && path[parent.length] === fault.keyAbove
  );
  return home ? belongsAt(key, [home]) : null;
}
function oneLevelOff({ fault, kind, schemas, key }) {
  const homes = findHomes(fault, schemas[kind]);
  const isNear = (home) => home.distance === 1 && isTellingName(key, home) && !isInStrangeList(fault, home);
  return homes.length > 0 && homes.length <= MAX_HOMES && homes.every(isNear) ? belongsAt(key, homes) : null;
}
function provenByChildren({ fault, kind, schemas, key }, reach) {
  if (fault.children.length === 0) return null;
  const homes = nearestOf(
    findHomes(fault, schemas[kind]).filter(({ schema, distance: distance2 }) => schema.properties && distance2 <= reach)
  );
  return homes.length > 0 && homes.length <= MAX_HOMES ? belongsAt(key, homes) : null;
}
function elsewhere({ fault, kind, schemas, key }) {
  const homes = findHomes(fault, schemas[kind]);
  const isJustAbove = ({ distance: distance2, path }) => distance2 === 1 && path.length < fault.path.length;
  const isOnly = (home2) => homes.length === 1 && (home2.distance === 1 || isTellingName(key, home2)) && !isInStrangeList(fault, home2);
  const home = homes.find(isJustAbove) ?? homes.find(isOnly);
  return home ? { type: "moved", text: `did you mean \`${formatPath(home.path)}\`?` } : null;
}
function respelled({ key, siblings }) {
  const right = closest(key, siblings);
  return right ? { type: "spelling", text: `did you mean \`${right}\`?` } : null;
}
function likened({ fault, kind, schemas, parent }, findKeys) {
  const keys = findKeys(fault, schemaAt(schemas[kind], parent)).map((key) => [key]);
  return keys.length > 0 ? { type: "likeness", text: `there is no such key; did you mean ${listed(keys, "or")}?` } : null;
}
function elsewhereInOtherKind({ fault, kind, schemas, key }) {
  if (findHomes(fault, schemas[kind]).length > 0) return null;
  const [home, ...others] = findHomes(fault, schemas[otherKind(kind)], []);
  if (!home || others.length > 0 || !isTellingName(key, home) || home.path.includes(ANY_ITEM)) return null;
  return { type: "other-kind", text: `did you mean \`${formatPath(home.path)}\`, in ${A_KIND[otherKind(kind)]}?` };
}
function belongsAt(key, homes) {
  const paths = homes.map(({ path }) => path);
  return { type: "moved", text: `\`${key}\` belongs at ${listed(paths, "or")}` };
}
function isTellingName(key, { schema }) {
  return wordsOf(key).length > 1 || schema.type === "object";
}
function isInStrangeList(fault, { path }) {
  return path.includes(ANY_ITEM) && path[1] !== fault.path[1];
}
function seemsMisplaced(fault, schema) {
  const nearest = nearestOf(findHomes(fault, schema));
  const reach = String(fault.path.at(-1)).length > SHORT_KEY ? Infinity : 1;
  return nearest.length <= MAX_HOMES && nearest.some(({ distance: distance2 }) => distance2 <= reach);
}
function closest(key, siblings) {
  const match = closestMatch(foldKey(key), siblings.map(foldKey), { maxDistance: key.length > SHORT_KEY ? 2 : 1 });
  const isSwap = (sibling) => key.length <= SHORT_KEY && sorted(sibling) === sorted(key) && Array.from(key).filter((letter, at) => letter !== sibling[at]).length === 2;
  return siblings.find((sibling) => match === void 0 ? isSwap(sibling) : foldKey(sibling) === match);
}
var sorted = (key) => Array.from(key).sort().join("");
var keysOf = (schema) => Object.keys(schema?.properties ?? {});
var otherKind = (kind) => kind === "Cluster" ? "InstanceGroup" : "Cluster";
var listed = (paths, conjunction) => paths.map((path) => `\`${formatPath(path)}\``).join(` ${conjunction} `);
var TYPE_NAMES = {
  object: "a map",
  array: "a list",
  string: "a string",
  boolean: "a boolean",
  integer: "a whole number",
  number: "a number"
};
var QUOTED_LITERAL = {
  integer: /^-?\d+$/,
  number: /^-?[\d.]+$/,
  boolean: /^(?:true|false)$/i
};
function typeMend({ path, expected, found, source }) {
  const mustBe = `it must be ${TYPE_NAMES[expected] ?? expected}`;
  if (source !== null && expected === "string") return `${mustBe}, so put it in quotes: \`"${source}"\``;
  if (source !== null && QUOTED_LITERAL[expected]?.test(source)) return `${mustBe}, so take away the quotes`;
  if (expected === "boolean") return "it must be `true` or `false`";
  if (expected === "integer" && source !== null) return `${mustBe}, in digits alone`;
  const instead = `${mustBe}, not ${TYPE_NAMES[found] ?? found}`;
  if (expected === "array") return `${instead}; start each item with a dash`;
  if (expected === "object" && found === "array") return `${instead}; take away the dashes`;
  return formatPath(path) === "spec.cloudProvider" ? `${instead}, such as \`aws\`; a map is v1alpha3's form` : instead;
}

// src/manifest/check.ts
var MAX_FAULTS = 100;
var GARBLED = 4;
var COMMON_KEYS = new Set(
  "addons api authentication authorization channel hooks iam image kubernetesVersion manager networking packages project role subnets taints target topology volumeMounts volumes zones".split(
    " "
  )
);
var MIN_TELLING_KEY = 9;
var MADE_UP_NUMBER = /^(?:0?12345|(\d)\1{3,}$)/;
function isCheckable({ apiVersion }) {
  return apiVersion === null || apiVersion === API_VERSION;
}
async function checkManifest(manifest, release, { isPasted = false } = {}) {
  const all = findSuspicions(manifest, release.schemas);
  if (!all) return null;
  const problems = [];
  for (const suspicion of isPasted ? beyondDoubt(all, manifest, release.schemas) : all) {
    const { path, line } = suspicion.fault;
    problems.push({ path: formatPath(path), line, message: await describe(suspicion, release) });
  }
  return problems;
}
function findSuspicions(manifest, schemas) {
  const guesses = (manifest.kind ? [manifest.kind] : MANIFEST_KINDS).map((kind) => ({
    kind,
    suspicions: findFaults(manifest, schemas[kind]).slice(0, MAX_FAULTS).filter(
      (fault) => !(fault.type === "unknown-key" && fault.followsGap && findHomes(fault, schemas[kind]).length > 0)
    ).map((fault) => ({ fault, kind, mend: fault.type === "unknown-key" ? findMend(fault, kind, schemas) : null }))
  }));
  const [best] = guesses.filter(({ kind, suspicions }) => manifest.apiVersion !== null || seemsKops(manifest, kind, suspicions, schemas)).sort((a, b) => a.suspicions.length - b.suspicions.length);
  return best?.suspicions.filter(({ mend }) => manifest.kind !== null || mend?.type !== "other-kind") ?? null;
}
function seemsKops({ value }, kind, suspicions, schemas) {
  const keys = typeof value.spec === "object" ? Object.keys(value.spec ?? {}) : [];
  const known = keys.filter((key) => schemaAt(schemas[kind], ["spec", key]));
  const unknown = suspicions.flatMap(
    ({ fault, mend }) => fault.type === "unknown-key" && fault.path.length === 2 ? { fault, mend } : []
  );
  const nearMisses = unknown.filter(({ fault, mend }) => mend && isTelling(fault, mend));
  const strangers = unknown.filter((each) => !nearMisses.includes(each) && each.mend?.type !== "other-kind");
  const telling = known.filter((key) => !COMMON_KEYS.has(key)).length + nearMisses.length;
  return telling > strangers.length || strangers.length === 0 && known.includes("networking") && hasKnownNetworking(value, schemas);
}
function isTelling({ path, children }, { type }) {
  const names = type === "unwrapped" ? children : ["case", "spelling", "renamed"].includes(type) ? [String(path.at(-1))] : [];
  return names.some((name) => name.length >= MIN_TELLING_KEY && !COMMON_KEYS.has(name));
}
function hasKnownNetworking({ spec }, { Cluster }) {
  const providers = Object.keys(schemaAt(Cluster, ["spec", "networking"])?.properties ?? {}).map(
    (key) => key.toLowerCase()
  );
  return Object.keys(spec.networking ?? {}).some(
    (key) => providers.includes(key.toLowerCase())
  );
}
function beyondDoubt(suspicions, { value }, schemas) {
  const misplaced = suspicions.filter(
    ({ fault, kind, mend }) => fault.type === "unknown-key" && (mend === null || mend.type === "moved" || mend.type === "likeness") && seemsMisplaced(fault, schemas[kind])
  );
  if (!value.spec || misplaced.length >= GARBLED) return [];
  return suspicions.filter(({ fault, mend }) => {
    if (fault.type === "unknown-key") return fault.path.length > 1 || mend?.type === "moved";
    const source = fault.source ?? "";
    return !source.includes(" ") && !(fault.expected === "string" && MADE_UP_NUMBER.test(source));
  });
}
async function describe({ fault, kind, mend }, release) {
  const path = `\`${formatPath(fault.path)}\``;
  if (fault.type === "wrong-type") return `kOps cannot read ${path}: ${typeMend(fault)}`;
  const later = mend?.type === "case" ? null : await release.firstLater((schemas) => schemaAt(schemas[kind], fault.path) !== void 0);
  if (later !== null) return `kOps ignores ${path}: it needs a newer kOps; ${later} has it`;
  return `kOps ignores ${path}: ${mend?.text ?? `${kind === "Cluster" ? "a" : "an"} ${kind} has no such key`}`;
}

export {
  isRealKey,
  isCheckable,
  checkManifest
};
