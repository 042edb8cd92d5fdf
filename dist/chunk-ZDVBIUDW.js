import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseYaml
} from "./chunk-TRL7H3AA.js";
import {
  configSchema,
  optionPaths
} from "./chunk-SV4GLOHN.js";
import {
  InputError
} from "./chunk-HPHFF3FT.js";

// src/config/parse.ts
var EXPECTED = {
  boolean: "true or false",
  string: "text",
  array: "a list",
  object: "a mapping of keys to values",
  record: "a mapping of keys to values"
};
var MAX_PROBLEMS_SHOWN = 10;
function parseConfig(text, name) {
  const document = parseYaml(text, name);
  const result = configSchema.safeParse(document.value ?? {}, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap(explainIssue).map(({ path, message }) => ({ line: document.lineOf(path), message })).sort((a, b) => a.line - b.line).map(({ line, message }) => `${name}:${line}: ${message}`);
  const unshown = problems.splice(MAX_PROBLEMS_SHOWN).length;
  throw new InputError(problems.join("; ") + (unshown > 0 ? `; and ${unshown} more` : ""));
}
function explainIssue(issue) {
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(issue.path, key));
  const subject = issue.path.length > 0 ? describePath(issue.path) : "the file";
  return [{ path: issue.path, message: `${subject} ${describeRequirement(issue)}, not ${describe(issue.input)}` }];
}
function unknownKey(parent, key) {
  const prefix = parent.length > 0 ? `${describePath(parent)}.` : "";
  const siblings = optionPaths().filter((path) => path.startsWith(prefix) && !path.includes(".", prefix.length));
  const known = siblings.map((path) => path.slice(prefix.length)).join(", ");
  return { path: [...parent, key], message: `unknown key ${describe(prefix + key)} (known here: ${known})` };
}
function describeRequirement(issue) {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${EXPECTED[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be ${issue.values.map(String).join(" or ")}`;
    case "too_small":
      return "must hold some text";
    case "too_big":
      return `must have at most ${String(issue.maximum)} ${issue.origin === "string" ? "characters" : "items"}`;
    default:
      return issue.message;
  }
}
function describePath(path) {
  const keys = path.filter((key) => typeof key === "string").map((key) => JSON.stringify(key).slice(1, -1));
  return (typeof path.at(-1) === "number" ? "an item of " : "") + keys.join(".");
}
function describe(value) {
  if (value === null || value === void 0) return "blank";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a mapping";
  return JSON.stringify(typeof value === "string" && value.length > 60 ? `${value.slice(0, 60)}\u2026` : value);
}

export {
  parseConfig
};
