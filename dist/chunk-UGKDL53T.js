import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  failureBlocks,
  leastExcusable
} from "./chunk-7OX57665.js";
import {
  classificationOf
} from "./chunk-D4LTHJ5K.js";
import {
  toReport
} from "./chunk-773TRMBG.js";
import {
  toMarkdown
} from "./chunk-XKYKV3G5.js";
import {
  redactAll
} from "./chunk-IQOGXMDR.js";

// src/triage/runs/report.ts
function reportFailures(failures, config, unreadBecause) {
  const [first] = failures;
  if (!first) return emptyReport("log", unreadBecause);
  const { verdict, unreadBecause: missingBecause, cutShort } = first.explanation;
  const report = verdict ? toReport(verdict, config) : emptyReport("log", missingBecause ?? void 0);
  const isFromAnnotations = verdict !== null && missingBecause !== null && !cutShort;
  const isPlain = verdict !== null && first.attribution === null && !isFromAnnotations;
  return {
    ...report,
    notes: isFromAnnotations ? [...report.notes, { type: "partial", reason: `there was no log to read: ${missingBecause}` }] : report.notes,
    failedTests: mergeTests(failures.flatMap(({ explanation }) => explanation.verdict?.failedTests ?? [])),
    classification: leastExcusable(failures.map((one) => ({ classification: classificationOf(one) })))?.classification,
    comment: isPlain ? report.comment : toMarkdown(failureBlocks(redactAll(first)))
  };
}
function mergeTests(tests) {
  const byName = /* @__PURE__ */ new Map();
  for (const test of tests) byName.set(test.name, leastExcusable([byName.get(test.name) ?? test, test]) ?? test);
  return [...byName.values()];
}
function emptyReport(subject, unreadBecause) {
  return {
    schemaVersion: 1,
    subject,
    findings: [],
    facts: { kopsVersion: null, kubernetesVersion: null, cloud: null },
    missing: [],
    followUps: [],
    notes: unreadBecause === void 0 ? [] : [{ type: "partial", reason: unreadBecause }],
    related: [],
    ...subject === "log" && { failedTests: [], classification: null },
    labels: [],
    comment: null
  };
}

export {
  reportFailures,
  emptyReport
};
