import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseYaml
} from "./chunk-BCRKRLDX.js";
import {
  array,
  boolean,
  literal,
  preprocess,
  record,
  strictObject,
  string,
  toJSONSchema
} from "./chunk-SQJ4767P.js";
import {
  InputError
} from "./chunk-4KZOTLKT.js";

// src/config/schema.ts
var REPOSITORY_NAME = /^[A-Za-z\d][\w-]*\/(?!\.\.?$)[\w.-]+$/;
var SWITCH_WORDS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));
function asBoolean(value) {
  return typeof value === "string" ? SWITCH_WORDS.get(value.toLowerCase()) ?? value : value;
}
var flag = (byDefault, description) => preprocess(asBoolean, boolean()).prefault(byDefault).describe(description);
var orEmpty = (empty, schema) => preprocess((value) => value ?? empty, schema).prefault(empty);
var section = (description, shape) => orEmpty({}, strictObject(shape)).describe(description);
var headingsOf = (which) => array(string().trim().min(1).max(200)).max(20).optional().describe(`Headings of the section ${which}.`);
var configSchema = strictObject({
  version: literal(1).default(1).describe("The version of this format."),
  labels: section("The labels on issues.", {
    enabled: flag(true, "Add and remove labels."),
    create: flag(true, "Create a label that the repository lacks. When off, such a label is left out."),
    rename: orEmpty({}, record(string(), string().trim().min(1).max(50))).describe(
      "This repository's name for each label, by the label's Kubernetes name."
    )
  }),
  issues: section("The triage of issues.", {
    enabled: flag(true, "Triage issues."),
    relatedIssues: flag(true, "List up to three earlier issues that hold the same error."),
    linkedLogs: flag(true, "Read the logs that the reporter links, from the hosts that the operator allows."),
    headings: section("The headings of this repository's issue templates, beside those of the kOps templates.", {
      "kops-version": headingsOf("that gives the kOps version"),
      "kubernetes-version": headingsOf("that gives the Kubernetes version"),
      cloud: headingsOf("that names the cloud"),
      commands: headingsOf("with the commands that were run"),
      happened: headingsOf("that says what happened"),
      expected: headingsOf("that says what was expected"),
      manifest: headingsOf("with the cluster manifest"),
      logs: headingsOf("with the logs"),
      other: headingsOf("for anything else"),
      feature: headingsOf("that describes a requested feature"),
      design: headingsOf("with a requested feature's design")
    })
  }),
  runs: section("The triage of failed workflow runs.", {
    enabled: flag(true, "Triage workflow runs."),
    pullRequestComment: flag(true, "Keep one comment on a pull request whose workflows fail."),
    trackingIssues: flag(false, "Keep one issue for each way in which the default branch fails.")
  }),
  source: section("Links from an error to the source code that printed it.", {
    enabled: flag(true, "Trace errors to the source code."),
    repository: string().regex(REPOSITORY_NAME, "must be owner/name, such as kubernetes/kops").default("kubernetes/kops").describe("The repository with the source code and the releases: a public one, or the one being triaged.")
  }),
  catalog: section("The catalog of known errors.", {
    disable: orEmpty([], array(string().min(1))).describe("The slugs of entries to leave out.")
  })
});

// src/config/json-schema.ts
function configJsonSchema() {
  return { title: "kops-triage configuration", ...toJSONSchema(configSchema, { io: "input", target: "draft-7" }) };
}
function optionPaths(schema = configJsonSchema()) {
  return Object.entries(schema.properties ?? {}).flatMap(([key, child]) => [
    key,
    ...typeof child === "object" ? optionPaths(child).map((path) => `${key}.${path}`) : []
  ]);
}

// src/config/problems.ts
var EXPECTED = {
  boolean: "true or false",
  string: "text",
  array: "a list",
  object: "a mapping of keys to values",
  record: "a mapping of keys to values"
};
function problemsOf(issue) {
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(issue.path, key));
  const subject = issue.path.length > 0 ? nameOf(issue.path) : "the file";
  return [{ path: issue.path, message: `${subject} ${requirementOf(issue)}, not ${describe(issue.input)}` }];
}
function unknownKey(parent, key) {
  const prefix = parent.length > 0 ? `${nameOf(parent)}.` : "";
  const siblings = optionPaths().filter((path) => path.startsWith(prefix) && !path.includes(".", prefix.length));
  const known = siblings.map((path) => path.slice(prefix.length)).join(", ");
  return { path: [...parent, key], message: `unknown key ${describe(prefix + key)} (known here: ${known})` };
}
function requirementOf(issue) {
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
function nameOf(path) {
  const keys = path.filter((key) => typeof key === "string").map((key) => JSON.stringify(key).slice(1, -1));
  return (typeof path.at(-1) === "number" ? "an item of " : "") + keys.join(".");
}
function describe(value) {
  if (value === null || value === void 0) return "blank";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a mapping";
  return JSON.stringify(typeof value === "string" && value.length > 60 ? `${value.slice(0, 60)}\u2026` : value);
}

// src/config/parse.ts
var MAX_PROBLEMS_SHOWN = 10;
function parseConfig(text, name) {
  const document = parseYaml(text, name);
  const result = configSchema.safeParse(document.value ?? {}, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap(problemsOf).map(({ path, message }) => ({ line: document.lineOf(path), message })).sort((a, b) => a.line - b.line).map(({ line, message }) => `${name}:${line}: ${message}`);
  const unshown = problems.splice(MAX_PROBLEMS_SHOWN).length;
  throw new InputError(problems.join("; ") + (unshown > 0 ? `; and ${unshown} more` : ""));
}

export {
  parseConfig
};
