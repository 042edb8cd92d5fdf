import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  checkManifest,
  isCheckable
} from "./chunk-KRVXSKRC.js";
import {
  foldKey
} from "./chunk-GPEOPEA5.js";
import {
  pastedManifests,
  readAccount
} from "./chunk-YRZNO6ER.js";
import {
  reporterTexts
} from "./chunk-ZXN7GWLI.js";
import {
  leadOf
} from "./chunk-HJCJK3MM.js";
import {
  redactAll
} from "./chunk-ZYIJ32CF.js";

// src/diagnose/issue/manifests.ts
var MAX_PROBLEMS = 20;
var NAMED_KEY = /(\w+)`/g;
var EVERYDAY_KEY = /^(?:.{0,4}|cluster|enabled|version|config|nodes|master|error|true|false)$/i;
var REFUSES_MANIFEST = /cannot unmarshal|error parsing (?:file|config)|fields that are not recognized/i;
async function withManifestCheck(diagnosis, thread, config, source) {
  if (diagnosis.kind === "feature" || !reporterTexts(thread).some((text) => text.includes("spec:"))) return diagnosis;
  const { lines } = readAccount(redactAll(thread), config.issues.headings);
  const pasted = pastedManifests(lines.filter(({ section }) => section !== "expected" && section !== "title"));
  const manifests = pasted.filter(
    (manifest) => isCheckable(manifest) && (manifest.apiVersion !== null || diagnosis.product !== "other") && !pasted.some((other) => supersedes(other, manifest))
  );
  if (manifests.length === 0) return diagnosis;
  const release = await source.findSchemas({
    version: diagnosis.facts.kopsVersion,
    commit: diagnosis.clues.kopsCommit
  });
  if (!release) return diagnosis;
  const checks = [];
  for (const manifest of manifests) checks.push(await checkManifest(manifest, release, { isPasted: true }));
  if (checks.every((problems) => problems === null)) return diagnosis;
  const isAnswer = answerTest(diagnosis, outside(pasted, lines));
  const manifestProblems = checks.flatMap((problems) => problems ?? []).map((problem) => ({ ...problem, isAnswer: isAnswer(problem) })).sort((a, b) => Number(b.isAnswer) - Number(a.isAnswer)).slice(0, MAX_PROBLEMS);
  return { ...diagnosis, manifestProblems, ...manifestProblems[0]?.isAnswer && { missing: [], followUps: [] } };
}
function supersedes(later, earlier) {
  if (later.post <= earlier.post) return false;
  if (earlier.apiVersion === null) return later.kind === earlier.kind || later.kind === "Cluster";
  return later.apiVersion !== null && later.kind === earlier.kind && nameOf(later) === nameOf(earlier);
}
function nameOf({ document }) {
  return document.getIn(["metadata", "name"]);
}
function outside(manifests, lines) {
  const inside = new Set(manifests.flatMap(({ post, rows }) => rows.map(({ number }) => `${post}:${number}`)));
  return lines.filter(({ post, number, section }) => section === "title" || !inside.has(`${post}:${number}`));
}
function answerTest(diagnosis, lines) {
  const lead = leadOf(diagnosis);
  const error = lead?.evidence.text ?? "";
  const hasKnownCause = lead?.role === "cause" && lead.advice !== null && !lead.advice.generic;
  const told = lines.filter(({ section, pasted }) => section === "title" || !hasKnownCause && !pasted);
  const words = foldKey([error, ...told.map(({ text }) => text)].join("\n"));
  return ({ message }) => {
    const keys = Array.from(message.matchAll(NAMED_KEY), ([, key = ""]) => key).filter(
      (key) => !EVERYDAY_KEY.test(key)
    );
    const isRefused = REFUSES_MANIFEST.test(error) && error.includes("not recognized") === message.startsWith("kOps ignores");
    return isRefused || keys.some((key) => words.includes(foldKey(key)));
  };
}

export {
  withManifestCheck
};
