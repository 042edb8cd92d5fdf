import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  checkManifest,
  isCheckable
} from "./chunk-VARBXDLM.js";
import {
  foldKey
} from "./chunk-GPEOPEA5.js";
import {
  AFTERTHOUGHT,
  NOT_SO,
  nameOf,
  pastedManifests,
  readAccount
} from "./chunk-T2YV2W5O.js";
import {
  reporterTexts
} from "./chunk-ZXN7GWLI.js";
import {
  isProse
} from "./chunk-VYBA6FNV.js";
import {
  leadOf
} from "./chunk-PV6UBUGC.js";
import {
  redactAll
} from "./chunk-IQOGXMDR.js";

// src/diagnose/issue/corrections.ts
var MENDED = /\b(?:corrected|fixed|fixing|correcting|renamed|renaming|moved|(?:un|re-?)?indented|(?:un)?quoted)\b/i;
var REMOVED = /\b(?:remov(?:ed|ing)|deleted|dropped)\b/i;
var EDITED = /\b(?:chang(?:ed|ing)|updated|edited|replaced|switched|made|applied|tried|used)\b/i;
var THE_MISTAKE = /\b(?:the|that|this|those|these|my|both|your) (?:keys?|fields?|spelling|cas(?:e|ing)|capitali[sz]ation|indent\w*|nesting|quotes|mistakes?|suggest\w+|correction)\b|\bas (?:you |the bot )?(?:suggested|said)\b/i;
var WHOLE_MANIFEST = /^ (?:(?:it|them)\b|(?:that|this|those)(?! (?!and\b|now\b|too\b|in\b|already\b)\w)|(?:the|my|our) (?:cluster )?(?:manifest|spec|yaml|file|config)\b)/i;
var DISOWNED = /\btypos?\b(?!:| in (?:the|my) (?!manifest|spec|yaml|key|paste|issue|post|file|config))|\b(?:copy|past(?:e|ing))(?:[-/ ]paste)? (?:error|mistake|slip)\b|\bmis-?(?:typed|copied)\b|\b(?:real|actual) (?:file|manifest|spec|config|yaml) (?:has|says|uses|is)\b/i;
var ONLY_PLANNED = /\b(?:will|going to|let me|need to|try)\b|'ll\b/i;
var CLAUSE_END = /(?<=[.!?;]) | (?=but\b|however\b)/i;
var NAMED_KEY = /(\w+)`/g;
var EVERYDAY_KEY = /^(?:.{0,4}|cluster|enabled|version|config|nodes|master|error|true|false)$/i;
var MAX_CLAUSE = 400;
var MAX_CLAIMS = 20;
function uncorrected(problems, post, lines) {
  const corrected = new Set(claimsSince(post, lines).flatMap((clause) => correctedIn(clause, problems)));
  return problems.filter((problem) => !corrected.has(problem));
}
function keysIn({ message }) {
  return Array.from(message.matchAll(NAMED_KEY), ([, key = ""]) => key).filter((key) => !EVERYDAY_KEY.test(key));
}
function claimsSince(post, lines) {
  return lines.filter((line) => (line.post > post || line.post === post && AFTERTHOUGHT.test(line.text)) && isProse(line)).flatMap(({ text }) => text.split(CLAUSE_END)).filter((clause) => clause.length <= MAX_CLAUSE && !clause.endsWith("?") && !ONLY_PLANNED.test(clause)).filter((clause) => [DISOWNED, MENDED, REMOVED, EDITED].some((wording) => restAfter(wording, clause) !== void 0)).slice(-MAX_CLAIMS);
}
function correctedIn(clause, problems) {
  const [disowned, mended, removed] = [DISOWNED, MENDED, REMOVED].map((wording) => restAfter(wording, clause));
  const words = new Set(clause.match(/\w+/g));
  const isMereEdit = (disowned ?? mended ?? removed) === void 0;
  const named = problems.filter(
    (problem) => keysIn(problem).some((key) => words.has(key) && !(isMereEdit && problem.path.split(".").includes(key)))
  );
  if (named.length > 0) return named;
  return disowned !== void 0 || THE_MISTAKE.test(clause) || WHOLE_MANIFEST.test(mended ?? "") ? problems : [];
}
function restAfter(wording, clause) {
  const match = wording.exec(clause);
  return match && !NOT_SO.test(clause.slice(0, match.index)) ? clause.slice(match.index + match[0].length) : void 0;
}

// src/diagnose/issue/manifests.ts
var MAX_PROBLEMS = 20;
var PLAIN_NAME = /^[a-z\d][a-z\d.-]{0,62}$/;
var REFUSED_FIELD = /cannot unmarshal \w+(?: \S+)? into Go struct field \S{0,200}\.(\w+) of type/;
var REFUSES_UNKNOWN_KEYS = /fields that are not recognized/i;
var REFUSES_MANIFEST = /cannot unmarshal|error parsing (?:file|config)/i;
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
  const byPost = /* @__PURE__ */ new Map();
  for (const manifest of manifests) {
    const problems = await checkManifest(manifest, release, { isPasted: true });
    const located = problems?.map((problem) => locate(problem, manifest, pasted));
    if (located) byPost.set(manifest.post, [...byPost.get(manifest.post) ?? [], ...located]);
  }
  if (byPost.size === 0) return diagnosis;
  const told = outside(pasted, lines);
  const error = leadOf(diagnosis)?.evidence.text ?? "";
  const isAnswer = answerTest(diagnosis, told);
  const manifestProblems = [...byPost].flatMap(([post, problems]) => uncorrected(problems, post, told)).map(
    (problem) => isRefusedIn(error, problem) ? { ...problem, isAnswer: true, isRefused: true } : { ...problem, isAnswer: isAnswer(problem) }
  ).sort(
    (a, b) => Number(b.isRefused ?? false) - Number(a.isRefused ?? false) || Number(b.isAnswer) - Number(a.isAnswer)
  ).slice(0, MAX_PROBLEMS);
  return { ...diagnosis, manifestProblems, ...manifestProblems[0]?.isAnswer && { missing: [], followUps: [] } };
}
function locate(problem, manifest, all) {
  const { kind, rows } = manifest;
  const name = nameOf(manifest);
  const isNamed = typeof name === "string" && PLAIN_NAME.test(name) && all.some((other) => other !== manifest && other.kind === kind);
  const line = problem.line - (rows[0]?.number ?? 1) + 1;
  return { ...problem, inManifest: { line, ...all.length > 1 && kind && { kind, ...isNamed && { name } } } };
}
function supersedes(later, earlier) {
  if (later.post <= earlier.post) return false;
  if (earlier.apiVersion === null) return later.kind === earlier.kind || later.kind === "Cluster";
  return later.apiVersion !== null && later.kind === earlier.kind && nameOf(later) === nameOf(earlier);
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
  const refusesSomeValue = REFUSES_MANIFEST.test(error) && !REFUSED_FIELD.test(error);
  return (problem) => refusesSomeValue && !isIgnored(problem.message) || keysIn(problem).some((key) => words.includes(foldKey(key)));
}
function isRefusedIn(error, { path, message }) {
  if (isIgnored(message)) return REFUSES_UNKNOWN_KEYS.test(error);
  const field = REFUSED_FIELD.exec(error)?.[1];
  return field !== void 0 && path.split(/[.[]/).includes(field);
}
function isIgnored(message) {
  return message.startsWith("kOps ignores");
}

export {
  withManifestCheck
};
