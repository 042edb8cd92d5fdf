import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  _enum,
  array,
  boolean,
  literal,
  preprocess,
  record,
  strictObject,
  string,
  toJSONSchema,
  url
} from "./chunk-BFUT3UHR.js";

// src/config/schema.ts
var REPOSITORY_NAME = /^[A-Za-z\d][\w-]*\/(?!\.\.?$)[\w.-]+$/;
var TRACKABLE_EVENTS = [
  "push",
  "schedule",
  "workflow_dispatch",
  "repository_dispatch",
  "workflow_run",
  "release",
  "deployment",
  "deployment_status"
];
var SWITCH_WORDS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));
function asBoolean(value) {
  return typeof value === "string" ? SWITCH_WORDS.get(value.toLowerCase()) ?? value : value;
}
var flag = (byDefault, description) => preprocess(asBoolean, boolean()).prefault(byDefault).describe(description);
var orEmpty = (empty, schema) => preprocess((value) => value ?? empty, schema).prefault(empty);
var section = (description, shape) => orEmpty({}, strictObject(shape)).describe(description);
var headingList = (which) => array(string().trim().min(1).max(200)).max(20).optional().describe(`Headings of the section ${which}.`);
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
    relatedIssues: flag(
      true,
      "List up to three earlier issues that hold the same error, and the release that fixed one."
    ),
    replyWithCause: flag(true, "Post one short reply when the reporter's comment reveals the cause."),
    linkedLogs: flag(true, "Read the logs that the reporter links, from the hosts that the operator allows."),
    headings: section("The headings of this repository's issue templates, beside those of the kOps templates.", {
      "kops-version": headingList("that gives the kOps version"),
      "kubernetes-version": headingList("that gives the Kubernetes version"),
      cloud: headingList("that names the cloud"),
      commands: headingList("with the commands that were run"),
      happened: headingList("that says what happened"),
      expected: headingList("that says what was expected"),
      manifest: headingList("with the cluster manifest"),
      logs: headingList("with the logs"),
      other: headingList("for anything else"),
      feature: headingList("that describes a requested feature"),
      design: headingList("with a requested feature's design")
    })
  }),
  runs: section("The triage of failed workflow runs.", {
    enabled: flag(true, "Triage workflow runs."),
    pullRequestComment: flag(true, "Keep one comment on a pull request whose workflows fail."),
    trackingIssues: flag(false, "Keep one issue for each way in which the default branch fails."),
    trackedBranches: orEmpty([], array(string().min(1).max(255)).max(50)).describe(
      "Further branches that get tracking issues. `*` stands for any text."
    ),
    trackedEvents: orEmpty(["push", "schedule"], array(_enum(TRACKABLE_EVENTS))).describe(
      "The events whose runs get tracking issues."
    ),
    artifacts: flag(true, "Look for the cause in a failed job's artifacts."),
    rerun: flag(false, "Re-run a pull request's failed jobs once, where all are flaky or infrastructure.")
  }),
  source: section("Links from an error to the source code that printed it.", {
    enabled: flag(true, "Trace errors to the source code."),
    repository: string().regex(REPOSITORY_NAME, "must be owner/name, such as kubernetes/kops").default("kubernetes/kops").describe("The repository with the source code and the releases: a public one, or the one being triaged.")
  }),
  site: url({ protocol: /^https?$/, error: "must be an address such as https://example.github.io/kops-triage" }).regex(/^[^?#]*$/, "must have no query and no fragment").nullish().describe("The address of the published site. Comments then link to a built-in entry's page."),
  catalog: section("The catalog of known errors.", {
    disable: orEmpty([], array(string().min(1))).describe("The slugs of entries to leave out.")
  })
});
function configJsonSchema() {
  return { title: "kops-triage configuration", ...toJSONSchema(configSchema, { io: "input", target: "draft-7" }) };
}
function optionPaths(schema = configJsonSchema()) {
  return Object.entries(schema.properties ?? {}).flatMap(([key, child]) => [
    key,
    ...typeof child === "object" ? optionPaths(child).map((path) => `${key}.${path}`) : []
  ]);
}
var DEFAULT_CONFIG = configSchema.parse({});

export {
  configSchema,
  optionPaths,
  DEFAULT_CONFIG
};
