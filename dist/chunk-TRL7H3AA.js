import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  require_dist
} from "./chunk-L3UC3SYL.js";
import {
  parseAsTyped
} from "./chunk-BVVHQLHM.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/text/yaml.ts
var import_yaml = __toESM(require_dist(), 1);
var MAX_YAML_CHARACTERS = 2 ** 20;
var MAX_ALIASES = 100;
var MAX_NESTING = 64;
function parseYaml(text, name) {
  const [first, second] = parseYamlDocuments(text, name);
  if (second) throw new InputError(`${name}:${second.lineOf([])}: a second YAML document, where one is expected`);
  return first ?? { value: null, lineOf: () => 1 };
}
function parseYamlDocuments(text, name) {
  if (text.length > MAX_YAML_CHARACTERS) throw new InputError(`${name}: larger than the limit of 1 MiB for YAML`);
  if (nestsTooDeeply(text)) throw new InputError(`${name}: nested deeper than the limit of ${MAX_NESTING} levels`);
  return parseAsTyped(text, (clean) => {
    const lineCounter = new import_yaml.LineCounter();
    const lineAt = (offset) => lineCounter.linePos(offset).line;
    const documents = (0, import_yaml.parseAllDocuments)(clean, { lineCounter, prettyErrors: false, uniqueKeys: false, merge: true });
    return documents.map((document) => {
      const problem = firstProblem(document);
      if (problem) throw new InputError(`${name}:${lineAt(problem.offset)}: not valid YAML: ${problem.message}`);
      return {
        value: readValue(document, name),
        lineOf: (path) => lineAt(findOffset(document.contents, path))
      };
    }).filter(({ value }) => value !== null);
  });
}
var DEEP_BLOCK = new RegExp(`^(?: *[-?] ){${MAX_NESTING}}`, "m");
function nestsTooDeeply(text) {
  let depth = 0;
  for (const character of text) {
    if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth = Math.max(0, depth - 1);
    if (depth > MAX_NESTING) return true;
  }
  return DEEP_BLOCK.test(text);
}
function firstProblem(document) {
  const [error] = document.errors;
  let problem = error ? { offset: error.pos[0], message: error.message } : null;
  (0, import_yaml.visit)(document, {
    Map(_, { items }) {
      const seen = /* @__PURE__ */ new Set();
      for (const key of items.map((pair) => pair.key).filter(import_yaml.isScalar)) {
        if (seen.has(key.value))
          problem ??= { offset: startOf(key), message: `the key "${String(key.value)}" is given twice` };
        seen.add(key.value);
      }
    }
  });
  return problem;
}
function readValue(document, name) {
  try {
    return document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    const message = messageOf(error);
    const cause = message.startsWith("Excessive alias") ? `aliases expand past the limit of ${MAX_ALIASES}` : message;
    throw new InputError(`${name}: not valid YAML: ${cause}`);
  }
}
function findOffset(root, path) {
  let node = root;
  let offset = startOf(root);
  for (const step of path) {
    const pair = (0, import_yaml.isMap)(node) ? node.items.find(({ key }) => (0, import_yaml.isScalar)(key) && String(key.value) === step) : void 0;
    node = pair ? pair.value : (0, import_yaml.isSeq)(node) && typeof step === "number" ? node.items[step] : void 0;
    if (node === void 0) break;
    offset = startOf(pair ? pair.key : node);
  }
  return offset;
}
function startOf(node) {
  return (0, import_yaml.isNode)(node) ? node.range?.[0] ?? 0 : 0;
}

export {
  parseYaml,
  parseYamlDocuments
};
