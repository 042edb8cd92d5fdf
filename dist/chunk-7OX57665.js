import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  hasFailed,
  isOn,
  passedOrFailed
} from "./chunk-SLJYQ4GD.js";
import {
  holdsOnlyCommands,
  parseProwStatus,
  proseLines,
  readMarker
} from "./chunk-V3OX2ZQB.js";
import {
  isBotAccount,
  sameName
} from "./chunk-GF7TD7TH.js";
import {
  parseConfig
} from "./chunk-ZDVBIUDW.js";
import {
  Api,
  Cache,
  MAX_TAGS,
  MissingPermissionError,
  call,
  nullIfWithheld,
  nullOn,
  statusOf
} from "./chunk-YGBTZ52K.js";
import {
  JOB_LOG,
  RefusedRerun,
  UnreadableLog,
  classificationOf,
  download,
  isInArtifact,
  isRendered,
  prowGateway,
  remoteRanges,
  verdictOf
} from "./chunk-D4LTHJ5K.js";
import {
  joinParsed,
  parseEntries
} from "./chunk-DXAZIEK7.js";
import {
  parseYaml
} from "./chunk-TRL7H3AA.js";
import {
  UNREAD_REST,
  diagnoseFiles,
  diagnoseIncident,
  gapAt,
  scanLog
} from "./chunk-UAW2Z6V3.js";
import {
  parseProwAddress
} from "./chunk-IKRXFIRY.js";
import {
  isBotLogin,
  isByMaintainer,
  isByReporter
} from "./chunk-ZXN7GWLI.js";
import {
  classifyLine
} from "./chunk-JF6W3Y5L.js";
import {
  KNOWN_LABELS,
  adviceBlocks,
  describePlace,
  detectFormat,
  evidenceBlock,
  groupTests,
  logBlocks,
  nameGroup,
  noteBlocks,
  placeNamesakes,
  quotes,
  testHeadline,
  testTable,
  unnamedTests
} from "./chunk-RL4GPGT5.js";
import {
  code,
  details,
  fitsCaption,
  link,
  paragraph,
  series,
  strong,
  toMarkdown,
  toString
} from "./chunk-XKYKV3G5.js";
import {
  builtinEntries,
  compileCatalog
} from "./chunk-6X3JBRAC.js";
import {
  CLASSIFICATIONS
} from "./chunk-RD743SFB.js";
import {
  DEFAULT_CONFIG
} from "./chunk-SV4GLOHN.js";
import {
  isFailure,
  leadOf,
  messageOfRecord
} from "./chunk-PV6UBUGC.js";
import {
  counted,
  shortened
} from "./chunk-NR5RSQ4D.js";
import {
  redact
} from "./chunk-IQOGXMDR.js";
import {
  PUBLIC_LOG_HOSTS,
  isAllowed
} from "./chunk-P7YDR4YT.js";
import {
  decodeText
} from "./chunk-CUDIN4AZ.js";
import {
  coerce_exports
} from "./chunk-K42OERFW.js";
import {
  _enum,
  array,
  boolean,
  intersection,
  literal,
  looseObject,
  number,
  object,
  record,
  string,
  union,
  unknown
} from "./chunk-BFUT3UHR.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";
import {
  streamRange
} from "./chunk-F2OZ4THU.js";

// src/plan/issues/situation.ts
function commentSlot({ issue, comments, self }) {
  return { on: { type: "issue", number: issue.number }, kind: "issue", comments, self };
}
function reporterReplies({ issue, comments }) {
  const thread = { ...issue, comments };
  return comments.filter((comment) => isByReporter(comment, thread) && !holdsOnlyCommands(comment.body));
}
function maintainerHasReplied({ issue, comments, commands }) {
  const reply = comments.findLast((comment) => isReply(comment, issue) && isByMaintainer(comment));
  if (!reply) return false;
  return !commands.some(({ verb, byReporter, commentId }) => verb !== "mute" && !byReporter && commentId >= reply.id);
}
function wasAskedFor({ commands }) {
  return commands.some(({ verb }) => verb !== "mute");
}
function isReply({ author, isBot, body }, issue) {
  return !isBot && !isBotLogin(author) && !sameName(author, issue.author) && !holdsOnlyCommands(body);
}

// src/diagnose/signature.ts
import { createHash } from "node:crypto";
var WORDS_COMPARED = 24;
var MAX_FORMER_SIGNATURES = 16;
var WORD = /[^\s"'`,;=()[\]{}<>|]+/g;
var IDENTIFIER = /^[A-Z][a-z]{2}[A-Za-z\d_]*[:.]?$/;
var DATE_WORD = /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$/;
var GENERATED_NAME = /^[a-z]+-[a-z]+-[a-z]/;
var HOST_NAME = /\.[a-z-]{1,63}\.[a-z]/;
var TEMPORARY_PATH = /\/(?:tmp|_temp)\//;
var POD_CAPTURE = /^pod/i;
var NODE_SUFFIX = /-(?:i-[\da-f]+|ip-\d|(?:nodes|master|control-plane)-).*/;
var POD_SUFFIX = /-(?=[a-z]*\d)[a-z\d]{6,10}-[a-z\d]{5}$|(?:-[b-df-hj-np-tv-xz]{6,10})?-(?:[b-df-hj-np-tv-xz]{5}|(?=[a-z]*\d)[a-z\d]{5}|\d+)$/;
var CHANGING_PART = /\b(?=[a-f]*\d)[\da-f]{7,}\b|\b\d{1,3}(?:\.\d{1,3}){3}\b/g;
var TRAILING_PUNCTUATION = /[.:]$/;
function computeSignature(verdict, failedStep, catalog) {
  const lead = findTellingLead(verdict);
  const isSpecific = lead?.advice?.generic === false;
  const [test] = (verdict.failedTests ?? []).map(({ name }) => name).sort();
  if (test !== void 0 && !isSpecific) return hashData(`test ${test}`);
  if (!lead) return hashData(describeStep(verdict, failedStep));
  const values = distinguishingValues(verdict, catalog);
  return hashData(values.length > 0 ? `entry ${lead.slug ?? ""} with ${values.join(" ")}` : describeFinding(lead));
}
function signatureOfUnread(reason) {
  return hashData(`unread ${reason}`);
}
function distinguishingValues(verdict, catalog) {
  const lead = findTellingLead(verdict);
  const namesIn2 = ({ slug }) => catalog.get(slug ?? "")?.distinguishedBy ?? [];
  if (!lead) return [];
  const akin = verdict.findings.filter((finding) => isFailure(finding) && finding.area === lead.area);
  const values = namesIn2(lead).flatMap(
    (name) => akin.filter((finding) => namesIn2(finding).includes(name)).flatMap((finding) => listCaptured(finding, name, catalog)).map((value) => POD_CAPTURE.test(name) ? toWorkloadName(value) : withoutIds(value))
  );
  return [...new Set(values)].sort();
}
function listCaptured({ slug, captures, otherCaptures, evidence }, name, catalog) {
  const values = [captures[name] ?? [], otherCaptures[name] ?? []].flat();
  if (values.length > 0) return values;
  const matches = (evidence.excerpt ?? []).flatMap((line) => catalog.match(line));
  return matches.flatMap((match) => match.entry.slug === slug ? match.captures[name] ?? [] : []);
}
function namesValue(quotation, value) {
  if (value.includes(" ")) return withoutIds(quotation).includes(value);
  const words = (quotation.replaceAll("\\", "").match(WORD) ?? []).map(
    (word) => word.replace(TRAILING_PUNCTUATION, "")
  );
  return words.some((word) => [toWorkloadName(word), withoutIds(word)].includes(value));
}
function formerSignatures(verdict, failedStep) {
  const lead = findTellingLead(verdict);
  const explained = verdict.findings.filter((other) => isFailure(other) && other.slug === lead?.explains?.slug);
  const tests = (verdict.failedTests ?? []).slice(0, 2).flatMap(({ name }) => [name, name.split("/")[0] ?? name]);
  const identities = lead ? [
    describeFinding(lead),
    describeLine(lead.evidence.text),
    ...explained.map(describeFinding),
    ...lead.explains?.slug ? [`entry ${lead.explains.slug}`] : [],
    ...tests.map((name) => describeLine(`--- FAIL: ${name}`)),
    ...(lead.evidence.excerpt ?? []).filter((line) => classifyLine(line)?.strength).map(describeLine)
  ] : [describeStep(verdict, failedStep), ...verdict.findings.filter(isFailure).map(describeFinding)];
  return [...new Set(identities)].slice(0, MAX_FORMER_SIGNATURES).map(hashData);
}
function findTellingLead(verdict) {
  const lead = leadOf(verdict);
  if (!lead) return void 0;
  const isBareExit = lead.slug === null && classifyLine(lead.evidence.text)?.strength === 0;
  const isStopNotice = (lead.slug === null || lead.area === "runner") && !lead.lastOutput && lead.role === "symptom" && wasStopped(verdict);
  return isBareExit || isStopNotice ? void 0 : lead;
}
function wasStopped({ notes }) {
  return notes.some(({ type }) => type === "timeout");
}
function describeStep(verdict, failedStep) {
  return `${wasStopped(verdict) ? "timeout" : "step"} ${stableWords(failedStep ?? "")}`;
}
function describeFinding({ slug, advice, captures, evidence }) {
  if (slug === null) return describeLine(evidence.text);
  return advice?.generic ? `entry ${slug} ${stableWords(Object.values(captures).join(" "))}` : `entry ${slug}`;
}
function describeLine(line) {
  return `text ${stableWords(messageOfRecord(line))}`;
}
function stableWords(text2) {
  const words = text2.match(WORD) ?? [];
  return words.filter(staysTheSame).slice(0, WORDS_COMPARED).join(" ");
}
function staysTheSame(word) {
  if ([DATE_WORD, GENERATED_NAME, HOST_NAME, TEMPORARY_PATH].some((changing) => changing.test(word))) return false;
  return IDENTIFIER.test(word) || !/\d/.test(word);
}
function toWorkloadName(pod) {
  const [name = ""] = pod.slice(pod.lastIndexOf("/") + 1).split("_");
  return name.replace(NODE_SUFFIX.test(name) ? NODE_SUFFIX : POD_SUFFIX, "");
}
function withoutIds(value) {
  return value.replace(CHANGING_PART, "").replace(TRAILING_PUNCTUATION, "");
}
function hashData(data) {
  return createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 16);
}

// src/history/fault.ts
import { posix } from "node:path";

// src/history/mentions.ts
var NAME_CHARACTER = /\w/;
function quotesTest(finding, { name, message }) {
  const { text: text2, excerpt = [] } = finding.evidence;
  return [text2, ...excerpt].some((line) => mentions(line, name)) || message !== null && quotesMessage(finding, message);
}
function quotesMessage({ evidence: { text: text2 } }, message) {
  const [opening = ""] = message.split("\u2026");
  return opening !== "" && text2.includes(opening) || message.includes(text2);
}
function mentions(line, name) {
  const start = line.indexOf(name);
  return start >= 0 && endsWord(line, start + name.length);
}
function endsWord(line, end) {
  return !NAME_CHARACTER.test(line.charAt(end - 1)) || !NAME_CHARACTER.test(line.charAt(end));
}

// src/history/wording.ts
var VOLATILE = [
  /** `2026-04-23T04:09:30.115Z`, `2026/04/23`, `Thu Apr 23`, `04:09:30`, klog's `E0423` */
  /\b\d{4}[-/]\d\d[-/]\d\dT?|\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\d\d? \w{3}|\w{3} +\d\d?)|\d\d:\d\d:\d\d(?:[.,]\d+)?Z?|\b[IWEF]\d{4}\b/g,
  /** The `m=+0.001234` after Go's time, and Ginkgo's `@ 01/02/26` */
  /\bm=[-+][\d.]+|@ \d\d\/\d\d\/\d\d/g,
  /** `123e4567-e89b-12d3-a456-426614174000` */
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /** `/tmp/TestApply123/001/kubeconfig`, `/home/runner/work/_temp/fedcba.sh` */
  /\/(?:tmp|_temp|var\/folders)\/[^\s"':]*/g,
  /** `10.0.0.1:443` and `ip-10-0-0-1`, but not the network `10.0.0.0/16` */
  /\b\d{1,3}(?:[.-]\d{1,3}){3}(?!\/?\d)(?::\d+)?/g,
  /** The port in `localhost:41873` and `[::1]:41873` */
  /(?<=localhost|\]):\d+/g,
  /** `e2e-pr-cilium.test.k8s.local`: a cluster is named after its run */
  /\b[\w.-]{1,200}\.k8s\.(?:local|io)\b(?!\/)/g,
  /** The place in `apply_test.go:41:7`, which moves with any edit above it */
  /(?<=\.[a-z]{1,5}):\d+(?::\d+)?/g,
  /** `1m30.5s`, `250ms`, `3.2 seconds` */
  /\b(?:\d+h)?(?:\d+m)?\d+(?:\.\d+)?(?:[nµum]?s| ?(?:ms|secs?|seconds?))\b/g,
  /** The `-5d78c9869d-xkqpz` of a pod, in the alphabet that Kubernetes draws from */
  /(?:-[bcdfghj-np-tv-xz24-9]{5,10}){1,2}\b/g,
  /** `0xc000a1b2c0`, `i-0abc1234def`, `9f86d081`, `1713845370`, `goroutine 71`, `pid 812` */
  /\b0x[\da-f]+\b|\b(?=[a-f]*\d)[\da-f]{7,}\b|\b(?:goroutine|pid|port)[ =]\d+/gi
];
var GENERATED = [
  /** `api.e2e-17.example.com`, `/runs/20412345/logs`, `4096` */
  /\S*\be2e-\S*\.\S+|\d{4,}/g,
  /** `K3JD92LX`, `a1b2c`, but not `ec2`, `k8s` or `t3.medium` */
  /\b(?=\w{5})[a-z]*(?:\d+[a-z]+){2}\w*|\b(?=\w{5})[a-z]+\d+[a-z]+\d\w*/gi,
  /** The `-xkqp` of a machine in Google Cloud */
  /(?<=-[a-z\d]+)-(?:[b-df-hj-np-tv-z]{4}|(?=[a-z]*\d)[a-z\d]{4})\b(?![.-]\w)/g
];
var WORDS_AT_EACH_END = 12;
function steadyWording(message) {
  return VOLATILE.reduce((text2, pattern) => text2.replace(pattern, "\u2026"), message).replace(/\s+/g, " ").trim();
}
function steadyErrorWording(message) {
  const words = GENERATED.reduce((text2, pattern) => text2.replace(pattern, "\u2026"), steadyWording(message)).split(" ");
  const wasCut = message.includes("\u2026");
  return (wasCut ? [...words.slice(0, WORDS_AT_EACH_END), ...words.slice(-WORDS_AT_EACH_END)] : words).join(" ");
}

// src/history/particulars.ts
var MAX_QUOTATION = 200;
var OUTER_FOLDERS = /(?<![\w.:/-])(?:\/[\w.@-]+){1,30}(?=(?:\/[\w.@-]+){2}\.\w+\b)/g;
var LINE_NUMBER = /\bline \d+|^\d+(?=: | +\|)/g;
var DRAWN_BY_LOT = /executing task \S+|\b[a-z]{2,12}-(?:north|south|east|west|central){1,2}-?\d(?:-?[a-f])?\b|\be2e-[\w.-]+/g;
function particularsOfTest(lines = []) {
  return lines.map((line) => toParticular(line, steadyWording));
}
function particularsOfError(lines = []) {
  return lines.map((line) => toParticular(line, (text2) => steadyErrorWording(text2.replace(DRAWN_BY_LOT, "any"))));
}
function particularsOfFinding(finding, verdict, catalog) {
  const { slug, evidence } = finding;
  const reports = verdict.clues?.errorReports ?? [];
  const values = distinguishingValues({ ...verdict, findings: [finding, ...verdict.findings] }, catalog);
  const allCount = catalog.get(slug ?? "")?.deterministic === true;
  const own = reports.filter((report) => report.slug === slug && (allCount || report.line === evidence.line));
  return [
    ...values.map((value) => ({
      wording: `value ${value}`,
      quotation: shorten(reports.findLast(({ text: text2 }) => namesValue(text2, value))?.text ?? value)
    })),
    // A run in which no pod came up must not excuse each one.
    ...values.length > 0 ? [{ wording: `only ${values.join(" ")}` }] : [],
    ...particularsOfError(own.flatMap(({ particulars }) => particulars))
  ];
}
function findLacking(particulars, others) {
  const known = new Set(others.map(({ wording }) => wording));
  return particulars.find(({ wording }) => !known.has(wording));
}
function withAdditionFirst(diagnosis, whose) {
  const addition = whose?.grounds === "base-fails-otherwise" ? whose.addition : void 0;
  const lead = diagnosis.clues.errorReports?.findLast(({ text: text2 }) => shorten(text2) === addition)?.asLead;
  if (!lead) return diagnosis;
  const others = diagnosis.findings.filter((finding) => finding.slug !== lead.slug || !isFailure(finding));
  return { ...diagnosis, findings: [lead, ...others] };
}
function toParticular(line, steady) {
  return { wording: steady(line.replace(LINE_NUMBER, "")).replace(OUTER_FOLDERS, ""), quotation: shorten(line) };
}
function shorten(line) {
  const text2 = line.replace(/\s+/g, " ").trim();
  return text2.length > MAX_QUOTATION ? Buffer.from(`${text2.slice(0, MAX_QUOTATION - 1)}\u2026`).toString() : text2;
}

// src/history/fault.ts
var GENERIC_FAULT = {
  test: null,
  fingerprint: null,
  particulars: [],
  deterministic: false,
  infrastructure: false,
  knownFlake: null
};
var ASSERTION = /\b(?:want(?:ed)?|expect(?:ed)?|assert\w*)\b/i;
var GOLDEN_FILE = /\bgolden\b|toMatch\w{0,10}Snapshot|\bsnapshot (?:mismatch|assertion|does not match)/i;
var FILE_IN_NAME = /^[^:]+\.py(?=::)/;
var FILE_IN_STACK = /[\w-]{1,80}\.[a-z]{2,5}(?=:\d)/g;
var RUNTIME_ERROR = "runtime error: ";
function listFaults(verdict, catalog) {
  const { failedTests = [], diagnostics = [] } = verdict;
  const named = [
    ...failedTests.map((test, place) => testFault(test, verdict.clues?.testParticulars?.[place], verdict, catalog)),
    ...numberRepeats(diagnostics.map((diagnostic) => diagnosticFault(diagnostic, verdict, catalog)))
  ];
  const isNamed = (finding) => failedTests.some((test) => quotesTest(finding, test)) || diagnostics.some(({ message }) => quotesMessage(finding, message));
  const [lead, ...others] = verdict.findings.filter(isFailure);
  const leadCounts = lead !== void 0 && (named.length === 0 || !lead.lastOutput);
  const counts = (other) => failsByItself(other, catalog) || named.length === 0 && other.role === "cause";
  const errors = [...leadCounts ? [lead] : [], ...others.filter(counts)].filter((finding) => !isNamed(finding)).map((finding) => errorFault(finding, verdict, catalog));
  const mayHideMore = hasUnreadPart(verdict) || named.length === 0 && mayHaveUnreadCause(verdict) || named.length > 0 && wasStopped(verdict);
  const neighbours = neighbourFaults(verdict.clues, named.length === 0 && errors.length > 0);
  const known = [...named, ...errors, ...neighbours].map(incomparableIfCut);
  return mayHideMore || known.length === 0 ? [...known, GENERIC_FAULT] : known;
}
function incomparableIfCut(fault) {
  const isCut = fault.particulars.some(({ quotation }) => quotation === UNREAD_REST);
  return isCut ? { ...fault, fingerprint: null, opening: fault.fingerprint ?? void 0 } : fault;
}
function failsByItself({ slug, area }, catalog) {
  return slug === null || area === "panic" || catalog.get(slug)?.deterministic === true;
}
function isAmong(fault, others) {
  return findAlike(fault, others).some((other) => !findLacking(fault.particulars, other.particulars));
}
function mayBeAmong({ fingerprint, opening }, others) {
  if (opening === void 0) return fingerprint === null;
  return others.some((other) => (other.opening ?? other.fingerprint ?? opening) === opening);
}
function findAlike({ fingerprint, place }, others) {
  const isElsewhere = ({ place: other }) => place?.package && other?.package && place.package !== other.package;
  return others.filter((other) => fingerprint !== null && other.fingerprint === fingerprint && !isElsewhere(other));
}
function isTestedBy(path, { place }) {
  const endsIn = (whole, end) => `/${whole}`.endsWith(`/${end}`);
  const folder = posix.dirname(path);
  if (place?.package && folder !== ".") return endsIn(place.package, folder);
  const file = place?.file?.replaceAll("\\", "/");
  return file !== void 0 && (endsIn(file, path) || endsIn(path, file));
}
function hasUnreadPart({ notes }) {
  return notes.some((note) => note.type === "partial" && note.file === void 0 || note.type === "skipped-lines");
}
function mayHaveUnreadCause(verdict) {
  return leadOf(verdict)?.role === "symptom" && verdict.notes.some(({ type }) => type === "partial");
}
function testFault(test, lines, verdict, catalog) {
  const message = test.message ?? "";
  const entry = catalog.match(message)[0]?.entry;
  const deterministic = test.deterministic === true || entry?.deterministic === true || GOLDEN_FILE.test(message);
  return {
    test: test.name,
    place: { file: test.file ?? FILE_IN_NAME.exec(test.name)?.[0] ?? null, package: test.package },
    fingerprint: `test ${test.name}: ${steadyWording(message)}`,
    particulars: particularsOfTest(lines),
    deterministic,
    infrastructure: entry?.infrastructure === true && !deterministic && !ASSERTION.test(message),
    knownFlake: entriesAbout(test, verdict, catalog).find(({ flake }) => flake)?.flake ?? null
  };
}
function entriesAbout(test, { findings, failedTests = [] }, catalog) {
  const matched = [`--- FAIL: ${test.name} (`, test.message ?? ""].flatMap(
    (line) => catalog.match(line).filter(({ end }) => endsWord(line, end))
  );
  const isOnlyAbout = (finding) => failedTests.every((other) => quotesTest(finding, other) === (other === test));
  const found = findings.filter((finding) => isFailure(finding) && !mentions(finding.evidence.text, test.name));
  return [
    ...matched.map(({ entry }) => entry),
    ...found.filter(isOnlyAbout).flatMap(({ slug }) => catalog.get(slug ?? "") ?? [])
  ];
}
function diagnosticFault({ file, line, message }, verdict, catalog) {
  const lead = leadOf(verdict)?.evidence.text ?? "";
  const infrastructure = catalog.match(message)[0]?.entry.infrastructure === true;
  return {
    ...GENERIC_FAULT,
    ...!(lead.includes(file) && lead.includes(message)) && { quotation: `${file}:${line}: ${message}` },
    fingerprint: `in ${file}: ${steadyWording(message)}`,
    deterministic: true,
    infrastructure
  };
}
function numberRepeats(faults) {
  return faults.map((fault, index) => {
    const earlier = faults.slice(0, index).filter(({ fingerprint }) => fingerprint === fault.fingerprint);
    return { ...fault, fingerprint: `${earlier.length} ${fault.fingerprint ?? ""}` };
  });
}
function errorFault(finding, verdict, catalog) {
  const entry = catalog.get(finding.slug ?? "");
  const alone = { ...verdict, findings: [finding], failedTests: [] };
  const hasValues = distinguishingValues(alone, catalog).length > 0;
  const identity = entry && hasValues ? entry.slug : computeSignature(alone, null, catalog);
  const isGeneric = finding.lastOutput === true || !findTellingLead(alone);
  return {
    test: null,
    ...finding !== leadOf(verdict) && { quotation: finding.title },
    fingerprint: isGeneric ? null : identifyError(finding, entry, identity),
    particulars: particularsOfFinding(finding, verdict, catalog),
    deterministic: finding.deterministic === true || entry?.deterministic === true,
    infrastructure: entry?.infrastructure === true,
    knownFlake: entry?.flake ?? null
  };
}
function neighbourFaults(clues, besideLead) {
  return (clues?.neighbours ?? []).filter(({ place }) => besideLead || place === "later-step").map(({ text: text2, particulars }) => ({
    ...GENERIC_FAULT,
    quotation: ownMessage(text2),
    fingerprint: identifyUnknownError(text2),
    particulars: particularsOfError(particulars)
  }));
}
function identifyError({ area, advice, evidence }, entry, signature) {
  if (!entry) return identifyUnknownError(evidence.text);
  const lines = evidence.excerpt ?? [evidence.text];
  if (entry.area === "checks")
    return `entry ${signature} ${evidence.count} ${lines.map(identifyUnknownError).join(" ")}`;
  const stack = area === "panic" && evidence.excerpt?.join("\n").match(FILE_IN_STACK)?.join(" ");
  if (stack) return `entry ${signature} ${stack}`;
  return area === "runner" && advice?.generic || evidence.text.includes(RUNTIME_ERROR) ? null : `entry ${signature}`;
}
function identifyUnknownError(record2) {
  return `error ${steadyErrorWording(ownMessage(record2))}`;
}
function ownMessage(record2) {
  return messageOfRecord(record2).replace("##[error]", "");
}

// src/report/attribution.ts
var branch = string();
var url = string();
function kind(classification, ...grounds) {
  return object({ classification: literal(classification), grounds: literal(grounds) });
}
var attributionSchema = union([
  // `runs` is how many runs or builds passed in a row: 0 where only this job, in one run, is known to have passed.
  kind("new", "base-passes").extend({ branch, url, runs: number() }),
  // `addition` quotes what the base lacks, where its failure is otherwise the same.
  kind("new", "base-fails-otherwise").extend({ branch, url, addition: string().optional() }),
  kind("new", "base-lacks-job").extend({ branch }),
  // For a Prow job that runs only on pull requests, another's pass vouches for the base.
  kind("new", "other-pull-passes").extend({ url }),
  // It would count as a flake, had it not failed at each of these attempts, and in so many `jobs` of the last.
  kind("new", "keeps-failing").extend({ attempts: number(), jobs: number().optional() }),
  // It would count as a flake by the failure at `url`, did the pull request not change `path`, in the test's own code.
  kind("unknown", "changes-flaky-test").extend({ path: string(), url }),
  kind("unknown", "no-history", "unreadable-history", "nothing-to-compare"),
  // `mendedUrl` is a run of a later commit that passes.
  kind("broken-on-base", "base-fails-alike").extend({ branch, url, mendedUrl: url.optional() }),
  // `branch` is null where it was a pull request's run.
  kind("flaky", "passed-on-rerun").extend({ branch: branch.nullable(), url, passedUrl: url }),
  kind("flaky", "known-flake").extend({ url, issue: number(), owner: string().optional() }),
  kind("infrastructure", "entry")
]);
var jobAttributionSchema = object({
  /** That of its least excusable fault. */
  whole: attributionSchema,
  /** One for each of the diagnosis's `failedTests`, in their order. */
  tests: array(attributionSchema),
  /** The error that `whole` is about, where that is no test and stands among excused failures, which could hide it. */
  unexcusedError: string().optional()
});
function leastExcusable(items) {
  const rank = ({ classification }) => CLASSIFICATIONS.indexOf(classification);
  return items.toSorted((a, b) => rank(a) - rank(b))[0];
}
function isExcused({ classification }) {
  return classification !== "new" && classification !== "unknown";
}

// src/render/attribution.ts
var CLASSIFICATION_NAMES = {
  new: "new",
  unknown: "unknown",
  "broken-on-base": "broken on base",
  flaky: "flaky",
  infrastructure: "infrastructure"
};
function attributionWords(attribution) {
  return [`${CLASSIFICATION_NAMES[attribution.classification]}: `, groundsWords(attribution)];
}
function groundsWords(attribution) {
  switch (attribution.grounds) {
    case "base-passes": {
      const { branch: branch2, runs, url: url2 } = attribution;
      if (runs < 2) return [code(branch2), " ", link(runs === 0 ? "passed this job" : "passed", url2)];
      return [code(branch2), " passed its ", link(`last ${counted(runs, "run")}`, url2)];
    }
    case "base-fails-otherwise": {
      const { branch: branch2, url: url2, addition } = attribution;
      const what = addition === void 0 ? "this" : code(addition);
      return [code(branch2), " ", link("fails this job", url2), " too, but not with ", what];
    }
    case "base-lacks-job":
      return [code(attribution.branch), " has not run this job lately"];
    case "other-pull-passes":
      return ["this job ", link("passed on another pull request", attribution.url)];
    case "keeps-failing": {
      const { attempts, jobs } = attribution;
      const tries = [
        ...attempts > 1 ? [`has now failed ${attempts} times in a row`] : [],
        ...jobs === void 0 ? [] : [`fails in ${jobs} jobs of this run`]
      ];
      return `it has flaked before, but ${tries.join(", and ")}`;
    }
    case "changes-flaky-test":
      return [
        "it has ",
        link("flaked before", attribution.url),
        ", but this pull request changes ",
        code(attribution.path)
      ];
    case "no-history":
      return "the base branch has no runs to compare with";
    case "unreadable-history":
      return "earlier runs could not be read";
    case "nothing-to-compare":
      return "the base branch fails too, and this log shows too little to compare";
    case "base-fails-alike": {
      const { branch: branch2, url: url2, mendedUrl } = attribution;
      if (mendedUrl === void 0) return [code(branch2), " ", link("fails the same way", url2)];
      return [
        code(branch2),
        " ",
        link("failed the same way", url2),
        " and ",
        link("passes now", mendedUrl),
        ", so update this branch"
      ];
    }
    case "passed-on-rerun": {
      const { branch: branch2, url: url2, passedUrl } = attribution;
      const where = branch2 === null ? "a pull request" : code(branch2);
      return [link("failed", url2), " and then ", link("passed on a re-run", passedUrl), " of ", where];
    }
    case "known-flake": {
      const { issue, url: url2, owner } = attribution;
      return ["known in ", link(`issue ${issue}`, url2), owner === void 0 ? [] : [", owned by ", code(owner)]];
    }
    case "entry":
      return "not caused by this change";
  }
}

// src/render/runs/failure.ts
var MAX_CHARACTERS = 16e3;
var MAX_TITLE = 150;
function failureTitle({ explanation }) {
  return isRendered(explanation) ? explanation.title : shortened(headline(explanation), MAX_TITLE);
}
function failureBlocks(failure, { omitRecovered = false } = {}) {
  const { explanation, attribution } = failure;
  if (isRendered(explanation)) return [rendered(explanation.markdown)];
  const { failedStep, unreadBecause, cutShort } = explanation;
  const opening = paragraph(
    strong(failureTitle(failure)),
    attribution ? [" \xB7 ", attributionWords(attribution.whole)] : []
  );
  if (!explanation.verdict) return [opening];
  const notes = explanation.verdict.notes.filter(
    (note) => !cutShort || note.type !== "partial" || note.file !== void 0
  );
  const verdict = { ...explanation.verdict, notes, failedTests: placeNamesakes(explanation.verdict.failedTests ?? []) };
  if (!findTellingLead(verdict) && verdict.failedTests.length === 0)
    return fitted([opening, ...blocksBesideLead(verdict)]);
  if (!leadOf(verdict) && !cutShort) return testBlocks(failure, verdict);
  if (unreadBecause !== null && !cutShort) return fitted([opening, ...annotationBlocks(verdict, unreadBecause)]);
  const ofLead = attribution?.unexcusedError === void 0 ? attribution?.whole : attribution.tests[0];
  const classify2 = (test) => {
    const place = verdict.failedTests.findIndex((other) => other === test);
    const own = attribution?.tests[place] ?? ofLead;
    return own ? attributionWords(own) : [];
  };
  const blocks = logBlocks(verdict, {
    evidenceUrl: ({ evidence }) => evidence.url,
    stepName: failedStep ?? void 0,
    omitRecovered,
    ...ofLead && !cutShort && { classify: classify2 }
  });
  if (cutShort) return fitted([opening, paragraph("In the part that was read, this stands out:"), ...blocks]);
  return fitted([...caveatBlocks(attribution, verdict), ...blocks]);
}
function testBlocks({ attribution }, verdict) {
  const tests = placeNamesakes(verdict.failedTests ?? []);
  const groups = groupTests(tests);
  const [first, ...others] = groups;
  const classify2 = (test) => {
    const own = attribution?.tests[tests.findIndex((other) => other === test)];
    return own ? attributionWords(own) : [];
  };
  const opening = (group) => [
    paragraph(strong(testHeadline(group)), attribution ? [" \xB7 ", classify2(group[0])] : []),
    ...group[0].file === null ? [] : [paragraph("At ", describePlace(group[0]), ".")]
  ];
  return fitted([
    ...caveatBlocks(attribution, verdict),
    ...first ? opening(first) : [],
    ...testTable(others, attribution ? classify2 : void 0),
    ...noteBlocks(verdict),
    ...unnamedTests(groups, 1)
  ]);
}
function rendered(markdown) {
  return { type: "html", value: markdown.trimEnd() };
}
function blocksBesideLead(verdict) {
  const lead = leadOf(verdict);
  return [...lead?.evidence.excerpt ? [evidenceBlock(lead)] : [], ...noteBlocks(verdict)];
}
function annotationBlocks(verdict, unreadBecause) {
  const lead = leadOf(verdict);
  return [
    ...lead?.slug ? [evidenceBlock(lead)] : [],
    paragraph(`${unreadSentence(unreadBecause)}, so this is from the job's status.`),
    ...lead?.advice ? adviceBlocks(lead, lead.advice) : []
  ];
}
function caveatBlocks(attribution, verdict) {
  if (!attribution || isExcused(attribution.whole)) return [];
  const { whole, tests, unexcusedError } = attribution;
  const opening = (words) => [paragraph(strong(words), " \xB7 ", attributionWords(whole))];
  if (unexcusedError !== void 0) return opening(code(shortened(unexcusedError, MAX_TITLE)));
  const mayHideMore = tests.length > 0 && tests.every(isExcused) && (wasStopped(verdict) || hasUnreadPart(verdict));
  return mayHideMore ? opening("The failed tests have excuses, but more may have gone wrong") : [];
}
function unreadSentence(reason) {
  return `The log could not be read, because ${reason}`;
}
function headline(explanation) {
  const { verdict, failedStep, timedOut, unreadBecause, cutShort } = explanation;
  if (!verdict) return unreadSentence(unreadBecause ?? "there is none");
  if (cutShort) return `The log was read only in part, because ${unreadBecause ?? ""}`;
  const lead = findTellingLead(verdict);
  const [test, ...tests] = verdict.failedTests ?? [];
  if (test && !lead?.slug)
    return tests.length > 0 ? `${test.name} and ${tests.length} more fail` : `${test.name} fails`;
  if (lead) return lead.title;
  const subject = failedStep === null ? "The job" : `The step "${shortened(failedStep, MAX_TITLE / 2)}"`;
  if (unreadBecause !== null && !timedOut)
    return `${subject} failed, and its log could not be read, because ${unreadBecause}`;
  if (!wasStopped(verdict)) return `${subject} failed, but no error stands out in its log`;
  return `${subject} ${timedOut ? "ran out of time" : "was stopped before it finished"}`;
}
function fitted(blocks) {
  if (toMarkdown(blocks).length <= MAX_CHARACTERS) return blocks;
  const lastFold = blocks.findLastIndex((block) => block.type === "html" && block.value.startsWith("<details>"));
  return fitted(blocks.slice(0, lastFold));
}

// src/plan/issues/memo.ts
var OVERRULING_LABELS = ["kind/feature", "kind/support", "enhancement", "question"];
var MAX_TOLD = 10;
var memoSchema = object({
  /** Hashes of all that the comment follows from, kept apart so that a change can be put down to one of them. */
  inputs: object({
    issue: string(),
    replies: string(),
    kind: string(),
    settings: string(),
    recheck: string(),
    /** Only while someone else's error is offered. */
    offered: string().optional()
  }),
  lead: object({ slug: string().nullable(), title: string() }).nullable(),
  /** With these, a triage that stopped after the comment can be finished without a second analysis. */
  labels: array(string()),
  /** Set while the comment is only a warning to rotate, because a maintainer had replied before it. */
  onlyWarns: boolean().optional(),
  /** Whether the comment tells the reporter a cause that they do not know yet. */
  hasCause: boolean().optional(),
  /** The entries whose cause the comment has given at any time, with null for an answer that has no entry. */
  told: array(string().nullable()).optional(),
  /** Set once a reply has pointed to the comment. */
  pointed: boolean().optional()
});
function hashInputs(situation, settingsHash, labelsByOthers, offered) {
  const { issue, commands } = situation;
  return {
    issue: hashData([issue.title, issue.body]),
    replies: hashData(reporterReplies(situation).map(({ body }) => body)),
    kind: hashData(OVERRULING_LABELS.filter((name) => labelsByOthers.some((label) => sameName(label, name)))),
    settings: settingsHash,
    recheck: hashData(commands.findLast(({ verb }) => verb === "recheck")?.commentId ?? null),
    offered: offered && hashData([offered.slug, offered.evidence.author])
  };
}
function toMemo(inputs, report) {
  const lead = leadOf(report);
  return {
    inputs,
    lead: lead ? { slug: lead.slug, title: lead.title } : null,
    labels: report.labels,
    hasCause: hasCause(report),
    // The comment on a solved issue has no lead, but keeps its advice.
    ...report.solved && { told: report.findings.flatMap(({ slug }) => slug ?? []).slice(0, MAX_TOLD) }
  };
}
function causesTold({ told = [], hasCause: hasCause2, lead }) {
  return hasCause2 === false ? told : [...told, lead?.slug ?? null];
}
function withHistory(memo, before) {
  const told = [.../* @__PURE__ */ new Set([...before && !before.onlyWarns ? causesTold(before) : [], ...causesTold(memo)])];
  return { ...memo, told: told.slice(-MAX_TOLD) };
}
function hasCause(report) {
  const lead = leadOf(report);
  const isKnown = lead?.role === "cause" && lead.advice?.generic === false && lead.evidence.author === void 0;
  const isShown = lead?.advice?.shownCauses !== void 0 || report.manifestProblems?.[0]?.isAnswer === true;
  const isFixed = [lead?.advice?.bugFix, report.related[0]?.fix].some((fix) => fix?.status === "lacks");
  return !report.solved && (isKnown || isShown || isFixed);
}
function memoIn(comment) {
  return comment ? readMarker("issue", comment.body, memoSchema) : null;
}
function changedInput(before, now) {
  return memoSchema.shape.inputs.keyof().options.find((input) => before[input] !== now[input]);
}

// src/triage/settings.ts
var CONFIG_PATH = ".github/kops-triage.yml";
var OTHER_SPELLING = ".github/kops-triage.yaml";
var ENTRY_FOLDER = ".github/kops-triage";
var ENTRY_FILE = /\.(?:ya?ml|jsonl?)$/i;
var MAX_ENTRY_FILES = 50;
async function loadSettings(source) {
  const { caches, repository, configPath } = source;
  const key = `${repository}:${configPath ?? CONFIG_PATH}`;
  const files = await caches.settingsFiles.get(key, () => findFiles(source));
  const owner = files.entries.length > 0 ? repository : null;
  return caches.settings.get(hashData([owner, files]), () => readSettings(source, files));
}
function compileSettings(config, entries, problems = []) {
  const catalog = compileCatalog(entries, config.catalog.disable, config.site);
  return {
    config,
    entries,
    catalog,
    hash: hashData([config, entries]),
    problems: [...problems, ...idleSettings(config, entries)]
  };
}
function idleSettings({ labels, catalog }, entries) {
  const slugs = new Set([...builtinEntries(), ...entries].map(({ slug }) => slug));
  const unknownLabels = Object.keys(labels.rename).filter((label) => !KNOWN_LABELS.includes(label));
  const unknownSlugs = catalog.disable.filter((slug) => !slugs.has(slug));
  return [
    ...unknownLabels.map((label) => `labels.rename: kops-triage gives no label ${JSON.stringify(label)}`),
    ...unknownSlugs.map((slug) => `catalog.disable: there is no entry ${JSON.stringify(slug)}`)
  ];
}
async function findFiles({ contents, configPath, repository }) {
  let path = configPath ?? CONFIG_PATH;
  let bytes = await contents.read(path);
  if (!bytes && path !== CONFIG_PATH) throw new InputError(`${path}: no such file on ${repository}'s default branch`);
  if (!bytes) {
    path = OTHER_SPELLING;
    bytes = await contents.read(path);
  }
  const entries = (await contents.list(ENTRY_FOLDER)).filter(
    (file) => ENTRY_FILE.test(file.path) && file.path !== path
  );
  return { config: bytes ? parseConfig(decodeText(bytes, path), path) : DEFAULT_CONFIG, entries };
}
async function readSettings(source, files) {
  const parsed = [];
  for (const { path } of files.entries.slice(0, MAX_ENTRY_FILES)) parsed.push(await readEntries(source, path));
  const { entries, problems } = joinParsed(parsed);
  if (files.entries.length > MAX_ENTRY_FILES) {
    problems.push(`${ENTRY_FOLDER}: only the first ${MAX_ENTRY_FILES} of ${files.entries.length} files were read`);
  }
  return compileSettings(files.config, entries, problems);
}
async function readEntries({ contents }, path) {
  try {
    const bytes = await contents.read(path);
    return bytes ? parseEntries(decodeText(bytes, path), path) : { entries: [], problems: [] };
  } catch (error) {
    if (error instanceof InputError) return { entries: [], problems: [error.message] };
    throw error;
  }
}

// src/triage/runs/reading.ts
import { Readable } from "node:stream";

// src/diagnose/log.ts
async function diagnoseLog(bytes, catalog, { name = "the log", ...job } = {}) {
  return diagnoseFiles([{ path: null, origin: "job", digest: await scanLog(bytes, catalog, name) }], { job });
}

// src/plan/runs/evidence-url.ts
var STEP_CLOCK_MS = 1e3;
function findEndingStep({ steps }) {
  return steps.find(({ conclusion }) => conclusion === "failure" || conclusion === "timed_out") ?? steps.find(({ conclusion }) => conclusion === "cancelled");
}
function evidenceUrl(job, evidence) {
  const failed = findEndingStep(job);
  const shown = evidence?.time && failed?.startedAt !== null ? stepRunningAt(job, Date.parse(evidence.time)) : failed;
  if (job.url === null || !shown) return job.url;
  const line = evidence?.step ? evidence.line - evidence.step.line + 1 : 1;
  return `${job.url}#step:${shown.number}:${line}`;
}
function stepRunningAt(job, time) {
  const running = job.steps.filter(
    ({ conclusion, startedAt, completedAt }) => conclusion !== "skipped" && Date.parse(startedAt ?? "") <= time && time < Date.parse(completedAt ?? "") + STEP_CLOCK_MS
  );
  const failed = findEndingStep(job);
  return running.find((step) => step === failed) ?? running.at(-1);
}

// src/plan/runs/workflow-file.ts
var EXPRESSION = "${{";
var WRAPPING = /\$\{\{|\}\}|[\s()]/g;
var TESTS_FOR_FAILURE = /^(?:failure|cancelled|(?:needs\.[\w-]+\.result==|containsneeds\.\*\.result,)'(?:failure|cancelled)')$/;
var NEGATED_GROUP = /!\s*\(/;
var matrixSchema = union([string(), record(string(), unknown())]);
var jobSchema = object({
  name: coerce_exports.string().optional(),
  if: coerce_exports.string().optional(),
  uses: string().optional(),
  strategy: object({ matrix: matrixSchema.optional() }).optional()
});
var workflowSchema = object({ jobs: record(string(), jobSchema) });
function parseJobDefinitions(text2, path) {
  const workflow = workflowSchema.safeParse(parseYaml(text2, path).value).data;
  if (!workflow) return null;
  return Object.entries(workflow.jobs).map(([id, { name = id, if: condition = "", uses, strategy }]) => ({
    name,
    hasComputedMatrix: isComputed(strategy?.matrix),
    callsWorkflow: uses !== void 0,
    followsFailure: needsFailure(condition)
  }));
}
function isComputed(matrix = {}) {
  return typeof matrix === "string" || Object.values(matrix).some((list) => typeof list === "string") || JSON.stringify(matrix.exclude ?? []).includes(EXPRESSION);
}
function needsFailure(condition) {
  const alternatives = condition.replace(WRAPPING, "").split("||");
  const testsForFailure = (terms) => terms.split("&&").some((term) => TESTS_FOR_FAILURE.test(term));
  return !NEGATED_GROUP.test(condition) && alternatives.every(testsForFailure);
}

// src/plan/runs/skipped-jobs.ts
var MAX_NAME = 120;
var BEFORE_VALUES = /^.*? \(/;
var EXPANSION = /^(?:$| \(| \/ )/;
function labelJob(...names) {
  return shortened(names.map((name = "") => redact(name)).join(" / "), MAX_NAME);
}
function isAwaited(label, listing) {
  if (hasRun(label, listing) || followsFailure(label, listing)) return false;
  if (findJobs(label, listing).length > 0) return true;
  return namesIn(label).some((name) => listing.jobs.some((job) => skips(job, name)) || wasLeftOut(name, listing));
}
function hasRun(label, listing) {
  return findJobs(label, listing).some((job) => job.conclusion === null || passedOrFailed(job));
}
function failedIn(label, listing) {
  return findJobs(label, listing).some(hasFailed);
}
function skips(job, name) {
  return job.conclusion === "skipped" && expandsTo(job.name, name);
}
function findJobs(label, { workflow, jobs }) {
  if (label.startsWith(labelJob(workflow, ""))) return jobs.filter(({ name }) => labelJob(workflow, name) === label);
  return jobs.filter(({ name }) => namesIn(label).includes(name));
}
function namesIn(label) {
  const [, ...parts] = label.split(" / ");
  return parts.map((_, start) => parts.slice(start).join(" / "));
}
function followsFailure(label, { definitions }) {
  const own = definitions?.filter(({ name: written }) => namesIn(label).some((name) => expandsTo(written, name))) ?? [];
  return own.length > 0 && own.every((definition) => definition.followsFailure);
}
function wasLeftOut(name, { jobs, definitions }) {
  const own = definitions?.filter((definition) => expandsTo(definition.name, name));
  if (own?.some(({ hasComputedMatrix }) => hasComputedMatrix)) return true;
  const isUnseen = own?.some(({ callsWorkflow }) => callsWorkflow) ?? true;
  const matrix = BEFORE_VALUES.exec(name)?.[0];
  return isUnseen && matrix !== void 0 && jobs.some((job) => job.name.startsWith(matrix));
}
function expandsTo(written, name) {
  const [stem = "", ...values] = written.split(EXPRESSION);
  return name.startsWith(stem) && (values.length > 0 || EXPANSION.test(name.slice(stem.length)));
}

// src/triage/runs/reading.ts
async function readJobLog(services, { catalog }, run, job, artifacts) {
  const failedStep = findEndingStep(job);
  const options = {
    name: `the log of ${job.name}`,
    jobName: job.name,
    failed: true,
    timedOut: job.conclusion === "timed_out",
    failedStep
  };
  const download2 = await diagnoseDownload(
    services.runs.log(job.id),
    (log) => artifacts ? artifacts.diagnose(job, log, catalog, options) : diagnoseLog(log, catalog, options)
  );
  const messages = mayLackCause(download2, job) ? await services.runs.annotations(job).catch(() => []) : [];
  const annotated = await diagnoseAnnotations(messages, catalog, options, job.url);
  if (annotated && (!download2.diagnosis || findTellingLead(annotated)?.area === "runner")) {
    return { ...blankReading(run, job), diagnosis: annotated, missingBecause: download2.missingBecause };
  }
  const hasOtherFiles = download2.diagnosis?.findings.some(({ evidence: evidence2 }) => isInArtifact(evidence2));
  const place = (evidence2) => ({
    url: evidenceUrl(job, evidence2) ?? void 0,
    file: hasOtherFiles ? JOB_LOG.workflow : void 0
  });
  const diagnosis = download2.diagnosis && withPlaces(download2.diagnosis, place);
  const evidence = diagnosis?.findings.find(({ evidence: { url: url2 } }) => url2 !== void 0)?.evidence;
  return { ...blankReading(run, job), ...download2, diagnosis, job: linkTo(run, job, evidence) };
}
async function readProwBuild({ prow }, { catalog }, run, { artifacts }) {
  const address = parseProwAddress(run.url);
  if (!address || (await prow.build(address).catch(() => null))?.result === "aborted") return null;
  const options = { name: `the log of ${run.workflow}`, failed: true };
  const download2 = await diagnoseDownload(
    prow.log(address),
    (jobLog2) => artifacts ? diagnoseIncident(prow.artifacts(address), catalog, { ...options, jobLog: jobLog2 }) : diagnoseLog(jobLog2, catalog, options)
  );
  const job = { id: 0, name: labelJob(run.workflow), url: run.url };
  const diagnosis = download2.diagnosis ? withPlaces(download2.diagnosis, () => ({ file: JOB_LOG.prow })) : await diagnoseAnnotations(run.podTrouble ? [run.podTrouble] : [], catalog, options, run.url);
  return { job, jobName: run.workflowId, failedStep: null, timedOut: false, ...download2, diagnosis };
}
function blankReading(run, job) {
  const failedStep = findEndingStep(job)?.name ?? null;
  return {
    job: linkTo(run, job),
    jobName: job.name,
    failedStep,
    timedOut: job.conclusion === "timed_out",
    diagnosis: null
  };
}
function linkTo(run, job, evidence) {
  return { id: job.id, name: labelJob(run.workflow, job.name), url: evidenceUrl(job, evidence) };
}
async function diagnoseDownload(log, diagnose) {
  let brokenBecause;
  async function* watched() {
    try {
      yield* log;
    } catch (error) {
      brokenBecause = messageOf(error);
      throw error;
    }
  }
  try {
    const diagnosis = await diagnose(watched());
    return { diagnosis, brokenBecause };
  } catch (error) {
    if (!(error instanceof UnreadableLog || error instanceof InputError)) throw error;
    return { diagnosis: null, missingBecause: brokenBecause ?? "it is not text" };
  }
}
function mayLackCause({ diagnosis, brokenBecause }, job) {
  if (!diagnosis) return true;
  if (brokenBecause !== void 0 || job.conclusion === "timed_out") return false;
  const lead = findTellingLead(diagnosis);
  return !lead || lead.lastOutput === true || job.steps.length > 0 && !findEndingStep(job);
}
async function diagnoseAnnotations(messages, catalog, options, url2) {
  if (messages.length === 0) return null;
  const isExit = (message) => Number(message.startsWith("Process completed with exit code"));
  const lines = messages.toSorted((a, b) => isExit(a) - isExit(b)).map((message) => Buffer.from(`##[error]${message}
`));
  const diagnosis = await diagnoseLog(Readable.from(lines), catalog, { ...options, failedStep: void 0 }).catch(
    () => null
  );
  return diagnosis && withPlaces(diagnosis, () => ({ url: url2 ?? void 0 }));
}
function withPlaces(diagnosis, place) {
  const placed = ({ evidence, ...finding }) => ({
    ...finding,
    evidence: isInArtifact(evidence) ? evidence : { ...evidence, ...place(evidence) }
  });
  const { findings, clues } = diagnosis;
  const errorReports = clues.errorReports?.map((report) => ({
    ...report,
    asLead: report.asLead && placed(report.asLead)
  }));
  return { ...diagnosis, findings: findings.map(placed), clues: { ...clues, errorReports } };
}

// src/triage/caches.ts
var MINUTE = 6e4;
function createCaches() {
  return {
    settingsFiles: new Cache({ capacity: 500, lifetimeMs: 2 * MINUTE }),
    settings: new Cache({ capacity: 32 }),
    labelNames: new Cache({ capacity: 500, lifetimeMs: 10 * MINUTE }),
    releaseTags: new Cache({ capacity: 500, lifetimeMs: 360 * MINUTE }),
    tags: new Cache({ capacity: 500, lifetimeMs: 60 * MINUTE }),
    pastJobs: new Cache({ capacity: 500, lifetimeMs: 360 * MINUTE }),
    jobDefinitions: new Cache({ capacity: 500, lifetimeMs: 360 * MINUTE }),
    pastFaults: new Cache({ capacity: 2e3, lifetimeMs: 360 * MINUTE }),
    prowResults: new Cache({ capacity: 5e3, lifetimeMs: 360 * MINUTE }),
    prowCheckouts: new Cache({ capacity: 5e3, lifetimeMs: 360 * MINUTE })
  };
}

// src/download/log-links.ts
var ADDRESS = /https?:\/\/[^\s<>()[\]"'`\\]{1,2000}/g;
var TRAILING_PUNCTUATION2 = /[.,;:!?*_]{1,5}$/;
var QUOTED_LINE = /^ {0,3}>.*$/gm;
var GIST_PATH = /^(?:\/[\w-]+)?\/[\da-f]{20,32}(?:\/[\da-f]{40})?\/?$/;
var ATTACHMENT_PATH = /^\/(?:user-attachments|[\w-]+\/[\w.-]+)\/files\/\d+\/[^/]+$/;
var PROW_PATH = /^\/view\/(?:gs|gcs)\/(.+\/\d+)\/?$/;
var PASTE_PATH = /^\/(?:raw\/)?([A-Za-z\d]{8})$/;
var LOG_NAME = /(?:\.log|(?<![a-z])(?:log|output|journal)[^/]{0,40}\.txt)(?:\.gz)?$/i;
var TEXT_PATH = /\.txt(?:\.gz)?$|\/raw(?:\/|$)/i;
var NOT_A_LOG = /\.(?:png|jpe?g|gif|svg|mp4|mov|pdf|ya?ml|tf|patch|diff)$|\/blob\//i;
function logLinksIn(text2, hosts) {
  const inProse = new Set(addressesIn(proseLines(text2).join("\n")).map(String));
  const links = addressesIn(text2.replaceAll(QUOTED_LINE, "")).filter((url2) => !NOT_A_LOG.test(url2.pathname)).filter((url2) => isSharedLog(url2, hosts) || inProse.has(url2.href) && isNamedLikeLog(url2, hosts));
  return [...new Set(links.map(String))];
}
function toRawAddress(url2) {
  const prowRun = PROW_PATH.exec(url2.pathname)?.[1];
  if (prowRun) return new URL(`https://storage.googleapis.com/${prowRun}/build-log.txt`);
  if (GIST_PATH.test(url2.pathname)) return new URL(`${url2.origin}${url2.pathname.replace(/\/$/, "")}/raw`);
  const paste = findPasteId(url2);
  return paste ? new URL(`/raw/${paste}`, url2) : url2;
}
function addressesIn(text2) {
  const addresses = (text2.match(ADDRESS) ?? []).map((address) => address.replace(TRAILING_PUNCTUATION2, ""));
  const urls = addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address));
  for (const url2 of urls) {
    url2.hash = url2.username = url2.password = "";
    if (PUBLIC_LOG_HOSTS.includes(url2.host)) url2.protocol = "https:";
  }
  return urls;
}
function isSharedLog(url2, hosts) {
  const { hostname, pathname } = url2;
  if (hostname.startsWith("gist.")) return GIST_PATH.test(pathname) || TEXT_PATH.test(pathname);
  if (GIST_PATH.test(pathname)) return hostname !== "github.com" && isAllowed(url2, hosts);
  return ATTACHMENT_PATH.test(pathname) || PROW_PATH.test(pathname) || findPasteId(url2) !== void 0;
}
function isNamedLikeLog(url2, hosts) {
  const isLogHost = isAllowed(url2, hosts) && !PUBLIC_LOG_HOSTS.includes(url2.host);
  return LOG_NAME.test(url2.pathname) || isLogHost && TEXT_PATH.test(url2.pathname);
}
function findPasteId({ hostname, pathname }) {
  return hostname === "pastebin.com" ? PASTE_PATH.exec(pathname)?.[1] : void 0;
}

// src/download/linked-logs.ts
var LIMITS = { bytes: 32 * 2 ** 20, seconds: 20, redirects: 5 };
var REDIRECT_STATUSES = [301, 302, 303, 307, 308];
var OTHER_ARCHIVE = /\.(?:7z|rar|xz|bz2|zst)$/i;
var Refusal = class extends Error {
};
function linkedLogGateway(hosts, limits = LIMITS) {
  return {
    linksIn: (text2) => logLinksIn(text2, hosts),
    async *open(link2) {
      const url2 = toRawAddress(new URL(link2));
      if (OTHER_ARCHIVE.test(url2.pathname)) throw new Refusal("it is an archive other than a zip or a gzipped tar");
      const signal = AbortSignal.timeout(limits.seconds * 1e3);
      try {
        yield* upTo(limits.bytes, await acceptText(await follow(url2, hosts, limits.redirects, signal)));
      } catch (error) {
        if (error instanceof Refusal) throw error;
        const reason = signal.aborted ? `it took longer than ${limits.seconds} seconds` : "the connection failed";
        throw new Error(reason, { cause: error });
      }
    }
  };
}
async function follow(url2, hosts, redirects, signal) {
  if (!isAllowed(url2, hosts)) throw new Refusal(`logs are not read from ${url2.host || url2.protocol}`);
  const response = await fetch(url2, { redirect: "manual", signal, headers: { "user-agent": "kops-triage" } });
  const location = response.headers.get("location");
  if (!REDIRECT_STATUSES.includes(response.status) || location === null) return response;
  await response.body?.cancel();
  if (redirects === 0) throw new Refusal("it redirects too often");
  return follow(new URL(location, url2), hosts, redirects - 1, signal);
}
async function acceptText({ ok, status, headers, body }) {
  const isPage = headers.get("content-type")?.startsWith("text/html");
  if (ok && body && !isPage) return body;
  await body?.cancel();
  if ([401, 403, 404, 410].includes(status)) throw new Refusal("it is private or gone");
  throw new Refusal(ok && isPage ? "it is a web page, not plain text" : `the server answered ${status}`);
}
async function* upTo(limit, chunks) {
  let left = limit;
  for await (const chunk of chunks) {
    yield chunk.subarray(0, left);
    left -= chunk.length;
    if (left < 0) throw new Refusal(`it is larger than the limit of ${limit / 2 ** 20} MiB`);
  }
}

// src/github/artifacts.ts
var EXPIRED = "the artifact has expired";
var PASSING_TROUBLE = [429, 500, 502, 503, 504];
var FIRST_BYTES = 1024;
var EXTENSION = /\.[a-z]+$/i;
var artifactSchema = object({ id: number(), name: string(), expired: boolean().nullish(), created_at: string().nullish() }).transform(({ id, name, expired, created_at }) => ({ id, name, expired: !!expired, createdAt: created_at ?? null }));
var artifactsSchema = object({ artifacts: array(artifactSchema) }).transform((page) => page.artifacts);
function artifactGateway(api) {
  return {
    async list(runId) {
      try {
        return await api.all(call("GET", `/actions/runs/${runId}/artifacts`, "actions: read"), artifactsSchema);
      } catch (error) {
        if (!PASSING_TROUBLE.includes(statusOf(error) ?? 0)) return [];
        throw new UnreadableLog("GitHub failed to list them", { cause: error });
      }
    },
    files: (artifact) => ({
      async *list(budget) {
        yield await openArtifact(api, artifact, budget).catch((error) => gapAt(artifact.name, error));
      }
    })
  };
}
async function openArtifact(api, { id, name, expired }, budget) {
  if (expired) throw new UnreadableLog(EXPIRED);
  const ranges = await remoteRanges(renewingFetcher(api, id, budget), budget);
  const format = detectFormat(await ranges.read(0, FIRST_BYTES), name);
  const access = { open: () => streamRange(ranges), ranges: () => Promise.resolve(ranges) };
  const isLooseFile = format !== "text" || EXTENSION.test(name);
  return { path: name, size: ranges.size, remote: true, ...access, format: isLooseFile ? format : "zip" };
}
function renewingFetcher(api, id, budget) {
  let link2;
  return async function get(headers) {
    const isFresh = link2 === void 0;
    const used = link2 ??= linkTo2(api, id);
    const answer = await download(await used, headers, budget);
    if (answer.status < 300) return answer;
    answer.cancel();
    if (link2 === used) link2 = void 0;
    if (!isFresh) return get(headers);
    throw new UnreadableLog(answer.status === 416 ? "it is empty" : `its download was answered with ${answer.status}`);
  };
}
async function linkTo2(api, id) {
  try {
    const request = { redirect: "manual", parseSuccessResponseBody: false, signal: AbortSignal.timeout(6e4) };
    const { headers, url: url2 } = await api.send(call("GET", `/actions/artifacts/${id}/zip`, "actions: read", { request }));
    if (!headers.location) throw new UnreadableLog("GitHub gave no link to it");
    return new URL(headers.location, url2).href;
  } catch (error) {
    const status = statusOf(error);
    if (status === null) throw error;
    if (status === 410 || status === 404) throw new UnreadableLog(status === 410 ? EXPIRED : "the artifact is gone");
    throw new UnreadableLog(`GitHub answered ${status} when asked for it`, { cause: error });
  }
}

// src/github/posts.ts
var post = object({
  user: object({ login: string(), type: string().optional() }).nullish(),
  author_association: string().nullish(),
  body: string().nullish(),
  html_url: string().default(""),
  created_at: string().default("")
});
function toPost({ user, author_association, body, html_url, created_at }) {
  return {
    author: user?.login ?? null,
    authorAssociation: author_association ?? null,
    isBot: isBotAccount(user),
    body: body ?? "",
    url: html_url,
    createdAt: created_at
  };
}
var commentSchema = post.extend({ id: number() }).transform((comment) => ({ ...toPost(comment), id: comment.id }));
var issueSchema = post.extend({
  number: number(),
  title: string().default(""),
  state: _enum(["open", "closed"]).default("open"),
  state_reason: string().nullish(),
  locked: boolean().default(false),
  pull_request: unknown().optional(),
  labels: array(union([string(), object({ name: string() }).transform(({ name }) => name)])).default([])
}).transform((issue) => ({
  ...toPost(issue),
  number: issue.number,
  title: issue.title,
  state: issue.state,
  stateReason: issue.state_reason ?? null,
  locked: issue.locked,
  isPullRequest: Boolean(issue.pull_request),
  labels: issue.labels
}));
var namesSchema = array(object({ name: string() }).transform(({ name }) => name));

// src/github/comments.ts
function permissionFor({ type }, access) {
  return `${type === "issue" ? "issues" : "pull-requests"}: ${access}`;
}
function commentGateway(api) {
  return {
    list: (on) => api.all(call("GET", `/issues/${on.number}/comments`, permissionFor(on, "read")), array(commentSchema)),
    create: (on, body) => api.read(call("POST", `/issues/${on.number}/comments`, permissionFor(on, "write"), { body }), commentSchema),
    async edit(on, id, body) {
      await api.send(call("PATCH", `/issues/comments/${id}`, permissionFor(on, "write"), { body }));
    },
    async delete(on, id) {
      await nullOn([404], api.send(call("DELETE", `/issues/comments/${id}`, permissionFor(on, "write"))));
    }
  };
}

// src/github/contents.ts
var permission = "contents: read";
var folderSchema = array(
  object({ type: string().default("file"), path: string(), sha: string().default("") })
);
var fileSchema = object({ encoding: string().default("base64"), content: string().optional() });
var contentSchema = union([folderSchema, fileSchema]);
var releasesSchema = array(
  object({ tag_name: string(), draft: boolean().optional(), prerelease: boolean().optional() })
);
function contentGateway(api) {
  function contentAt(path, ref) {
    const segments = path.split("/").filter((segment) => segment !== "" && segment !== ".");
    if (segments.includes("..")) throw new InputError(`${path}: not a path within the repository`);
    const content = call("GET", `/contents/${segments.map(encodeURIComponent).join("/")}`, permission, { ref });
    return nullOn([404], api.read(content, contentSchema));
  }
  return {
    async read(path, ref) {
      const found = await contentAt(path, ref);
      if (found === null) return null;
      if (Array.isArray(found) || found.content === void 0) throw new InputError(`${path}: not a file`);
      if (found.encoding !== "base64") throw new InputError(`${path}: larger than the limit of 1 MB`);
      return Buffer.from(found.content, "base64");
    },
    async list(folder) {
      const found = await contentAt(folder);
      if (!Array.isArray(found)) return [];
      return found.filter(({ type }) => type === "file").map(({ path, sha }) => ({ path, sha }));
    },
    async releaseTags(repository) {
      const [owner, repo] = repository.split("/");
      const latest = call("GET", "/releases", permission, { owner, repo, per_page: 50 });
      const releases = await nullOn([404], api.read(latest, releasesSchema)) ?? [];
      return releases.filter(({ draft, prerelease }) => !draft && !prerelease).map(({ tag_name }) => tag_name);
    }
  };
}

// src/github/fixes.ts
var MAX_EVENTS = 500;
var REPOSITORY_IN_URL = /\/([^/]+\/[^/]+)\/(?:pull|issues|commit)\/\w+$/;
var PULL_FIELDS = "number title url merged baseRefName mergeCommit { oid }";
var CLOSER_QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) {
        nodes { ... on ClosedEvent { closer { __typename ... on PullRequest { ${PULL_FIELDS} } ... on Commit { oid url } } } }
      }
      closedByPullRequestsReferences(first: 5, includeClosedPrs: true) { nodes { ${PULL_FIELDS} } }
    }
  }
}`;
var MERGE_QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${PULL_FIELDS} } }
}`;
var text = string().nullish().transform((value) => value ?? "");
var nodes = (node) => object({ nodes: array(node.nullable()).nullish() }).nullish();
var changeSchema = object({
  number: number().optional(),
  title: text,
  url: text,
  merged: boolean().optional(),
  baseRefName: string().nullish(),
  mergeCommit: object({ oid: string() }).nullish(),
  oid: string().optional()
});
var closerSchema = object({
  repository: object({
    issue: object({
      timelineItems: nodes(object({ closer: changeSchema.nullish() })),
      closedByPullRequestsReferences: nodes(changeSchema)
    })
  })
});
var mergeSchema = object({ repository: object({ pullRequest: changeSchema }) });
var mentionSchema = object({
  number: number(),
  title: text,
  body: text,
  html_url: text,
  pull_request: unknown().optional()
});
var timelineSchema = array(
  object({
    event: text,
    commit_id: string().nullish(),
    source: object({ issue: mentionSchema.nullish() }).nullish()
  })
);
var searchSchema = object({ items: array(mentionSchema) });
var pullsSchema = array(object({ number: number(), merged_at: string().nullish() }));
var comparisonSchema = object({ status: string() });
function fixGateway(api) {
  const fullName = `${api.repository.owner}/${api.repository.repo}`;
  const isOwn = (url2) => sameName(REPOSITORY_IN_URL.exec(url2)?.[1] ?? fullName, fullName);
  function toMerge(change) {
    const commit2 = change?.mergeCommit?.oid ?? change?.oid;
    if (!change || commit2 === void 0 || change.merged === false || !isOwn(change.url)) return null;
    const { number: number2 = null, title, url: url2, baseRefName } = change;
    return { number: number2, title, url: url2, commit: commit2, branch: baseRefName ?? null };
  }
  function readTimeline(number2) {
    return api.all(call("GET", `/issues/${number2}/timeline`, "issues: read"), timelineSchema, MAX_EVENTS);
  }
  async function askForCloser(number2) {
    const { issue } = (await api.query(CLOSER_QUERY, { number: number2 }, closerSchema)).repository;
    const linked = issue.closedByPullRequestsReferences?.nodes ?? [];
    return [issue.timelineItems?.nodes?.at(-1)?.closer, ...linked].map(toMerge).find(Boolean) ?? null;
  }
  async function findClosingCommit(number2) {
    const commit2 = (await readTimeline(number2)).findLast(({ event }) => event === "closed")?.commit_id;
    return commit2 ? { number: null, title: "", url: "", commit: commit2, branch: null } : null;
  }
  async function merge(number2) {
    return toMerge((await api.query(MERGE_QUERY, { number: number2 }, mergeSchema)).repository.pullRequest);
  }
  async function findPullWith(commit2) {
    const pulls = await api.read(
      call("GET", "/commits/{commit}/pulls", "pull-requests: read", { commit: commit2 }),
      pullsSchema
    );
    const merged = pulls.find(({ merged_at }) => merged_at);
    return merged ? merge(merged.number) : null;
  }
  function toMentions(issues) {
    const pulls = issues.filter(({ pull_request, html_url }) => pull_request && isOwn(html_url));
    return [...new Map(pulls.map(({ number: number2, title, body }) => [number2, { number: number2, title, body }])).values()];
  }
  return {
    // GraphQL needs a token, and leaves out what the token may not read. REST still shows a closing commit then.
    async closer(number2) {
      const [asked] = await Promise.allSettled([askForCloser(number2)]);
      const closer = (asked.status === "fulfilled" ? asked.value : null) ?? await findClosingCommit(number2);
      if (!closer && asked.status === "rejected") throw asked.reason;
      return closer?.number === null ? await findPullWith(closer.commit).catch(() => null) ?? closer : closer;
    },
    // The search has a tight limit and knows only automated titles, so it comes second. One of the two must answer.
    async mentions(number2) {
      const events = await readTimeline(number2).catch(() => null);
      const mentions2 = toMentions(events?.flatMap(({ source }) => source?.issue ?? []) ?? []);
      if (mentions2.length > 0) return mentions2;
      const q = `repo:${fullName} is:pr in:title "cherry pick of #${number2}"`;
      const search = api.read(
        { route: "GET /search/issues", parameters: { q }, permission: "metadata: read" },
        searchSchema
      );
      return toMentions((await (events ? search.catch(() => ({ items: [] })) : search)).items);
    },
    merge,
    tags: () => api.all(call("GET", "/tags", "contents: read"), namesSchema, MAX_TAGS),
    async holds(tag, commit2) {
      const comparison = call("GET", "/compare/{basehead}", "contents: read", {
        basehead: `${commit2}...${tag}`,
        per_page: 1
      });
      return ["ahead", "identical"].includes((await api.read(comparison, comparisonSchema)).status);
    }
  };
}

// src/github/runs-schemas.ts
var optionalText = string().nullable().default(null);
var optionalRepository = object({ full_name: string() }).nullish();
var CHECK_RUN_ID = /\/check-runs\/(\d+)$/;
var REF_OF_PATH = /@.*/;
var runSchema = object({
  id: number(),
  run_attempt: number().default(1),
  workflow_id: number().default(0),
  name: optionalText,
  path: optionalText,
  html_url: string().default(""),
  event: string(),
  conclusion: optionalText,
  head_sha: string(),
  head_branch: optionalText,
  head_repository: optionalRepository,
  created_at: string().default(""),
  updated_at: optionalText
}).transform((run) => ({
  id: run.id,
  attempt: run.run_attempt,
  workflowId: run.workflow_id,
  workflow: run.name ?? "workflow",
  path: run.path?.replace(REF_OF_PATH, ""),
  url: run.html_url,
  event: run.event,
  conclusion: run.conclusion,
  headSha: run.head_sha,
  headBranch: run.head_branch,
  headRepository: run.head_repository?.full_name ?? null,
  createdAt: run.created_at,
  updatedAt: run.updated_at ?? run.created_at
}));
var runsSchema = object({ workflow_runs: array(runSchema) }).transform((page) => page.workflow_runs);
var timed = { conclusion: optionalText, started_at: optionalText, completed_at: optionalText };
var stepSchema = object({ number: number(), name: string(), ...timed }).transform(({ started_at, completed_at, ...step }) => ({
  ...step,
  startedAt: started_at,
  completedAt: completed_at
}));
var jobSchema2 = object({
  id: number(),
  name: string(),
  html_url: optionalText,
  runner_name: optionalText,
  check_run_url: optionalText,
  steps: array(stepSchema).nullish(),
  ...timed
}).transform((job) => ({
  id: job.id,
  name: job.name,
  url: job.html_url,
  conclusion: job.conclusion,
  runnerName: job.runner_name,
  checkRunId: Number(CHECK_RUN_ID.exec(job.check_run_url ?? "")?.[1] ?? job.id),
  seconds: (Date.parse(job.completed_at ?? "") - Date.parse(job.started_at ?? "")) / 1e3 || 0,
  steps: job.steps ?? []
}));
var pullRequestSchema = object({
  number: number(),
  locked: boolean().default(false),
  labels: array(object({ name: string() })).default([]),
  head: object({ sha: string(), ref: string(), repo: optionalRepository }),
  base: object({ sha: optionalText, ref: optionalText }).nullish()
}).transform(({ number: number2, locked, labels, head, base }) => ({
  number: number2,
  locked,
  labels: labels.map(({ name }) => name),
  headSha: head.sha,
  headBranch: head.ref,
  headRepository: head.repo?.full_name ?? null,
  baseBranch: base?.ref ?? null,
  baseSha: base?.sha ?? null
}));

// src/github/history.ts
var flakeIssueSchema = object({
  number: number(),
  state: string(),
  html_url: string().default(""),
  closed_at: string().nullable().default(null)
}).transform(({ number: number2, state, html_url, closed_at }) => ({
  number: number2,
  url: html_url,
  isOpen: state === "open",
  closedAt: closed_at
}));
var thumbs = number().default(0);
var ratedCommentSchema = intersection(
  commentSchema,
  object({ reactions: object({ "+1": thumbs, "-1": thumbs }).nullish() }).transform(({ reactions }) => ({ up: reactions?.["+1"] ?? 0, down: reactions?.["-1"] ?? 0 }))
);
var filesSchema = array(object({ filename: string() }).transform(({ filename }) => filename));
function historyGateway(api) {
  return {
    flakeIssue(repository, number2) {
      const [owner, repo] = repository.split("/");
      return api.read(call("GET", `/issues/${number2}`, "issues: read", { owner, repo }), flakeIssueSchema);
    },
    changedFiles: (pull) => api.read(call("GET", `/pulls/${pull}/files`, "pull-requests: read", { per_page: 100 }), filesSchema),
    runs: (status) => api.items(call("GET", "/actions/runs", "actions: read", { status }), runsSchema),
    async latestPullRequest(head) {
      const [owner = ""] = head.repository.split("/");
      const pulls = call("GET", "/pulls", "pull-requests: read", { state: "all", head: `${owner}:${head.branch}` });
      return (await api.read(pulls, array(pullRequestSchema))).find((pull) => isOn(pull, head)) ?? null;
    },
    comments() {
      const newest = call("GET", "/issues/comments", "issues: read", { sort: "created", direction: "desc" });
      return api.items(newest, array(ratedCommentSchema));
    },
    quota: () => api.quota
  };
}

// src/github/issues.ts
var permission2 = "issues: read";
var issuesSchema = array(issueSchema);
var searchSchema2 = object({ items: issuesSchema });
var accessSchema = object({ permission: string() });
function issueGateway(api) {
  const { owner, repo } = api.repository;
  return {
    async get(number2) {
      const issue = await nullOn([404, 410], api.read(call("GET", `/issues/${number2}`, permission2), issueSchema));
      return issue?.number === number2 ? issue : null;
    },
    async latest(count) {
      const newest = call("GET", "/issues", permission2, { state: "all", sort: "created", direction: "desc" });
      const withoutPulls = issuesSchema.transform((page) => page.filter(({ isPullRequest }) => !isPullRequest));
      return (await api.all(newest, withoutPulls, count)).slice(0, count);
    },
    async search(phrases) {
      const quoted = phrases.map((phrase) => `"${phrase.replaceAll(/["\\]/g, " ")}"`);
      const q = `repo:${owner}/${repo} is:issue in:title,body ${quoted.join(" ")}`;
      const search = { route: "GET /search/issues", parameters: { q, per_page: 30 }, permission: permission2 };
      return (await api.read(search, searchSchema2)).items;
    },
    async canWrite(username) {
      const asked = call("GET", "/collaborators/{username}/permission", "metadata: read", { username });
      const access = await nullIfWithheld(api.read(asked, accessSchema));
      return access && ["admin", "write"].includes(access.permission);
    }
  };
}

// src/github/labels.ts
var eventSchema = object({
  event: string(),
  actor: object({ login: string() }).nullish(),
  label: object({ name: string() }).nullish(),
  created_at: string().default("")
});
var labelEventsSchema = array(eventSchema).transform((events) => events.flatMap(toLabelEvent));
function toLabelEvent({ event, actor, label, created_at }) {
  if (!label || event !== "labeled" && event !== "unlabeled") return [];
  return [{ label: label.name, added: event === "labeled", actor: actor?.login ?? null, createdAt: created_at }];
}
function labelGateway(api) {
  return {
    async list() {
      return await nullOn([404], api.all(call("GET", "/labels", "issues: read"), namesSchema)) ?? [];
    },
    async create(label) {
      await nullOn([404, 422], api.send(call("POST", "/labels", "issues: write", label)));
    },
    async events(number2) {
      const events = api.all(call("GET", `/issues/${number2}/events`, "issues: read"), labelEventsSchema);
      return await nullOn([404], events) ?? [];
    },
    async add(number2, labels) {
      await api.send(call("POST", `/issues/${number2}/labels`, "issues: write", { labels }));
    },
    async remove(number2, name) {
      await nullOn([404], api.send(call("DELETE", `/issues/${number2}/labels/{name}`, "issues: write", { name })));
    }
  };
}

// src/github/runs-log.ts
import { setTimeout as sleep } from "node:timers/promises";
var LOG_PATIENCE = { silenceMs: 3e4, totalMs: 6e5, retryMs: [1e3, 3e3] };
async function* jobLog(api, jobId, patience) {
  const download2 = new AbortController();
  const giveUpAfter = (ms, reason) => setTimeout(() => download2.abort(new UnreadableLog(reason)), ms);
  const deadline = giveUpAfter(patience.totalMs, "the download took too long");
  const silence = giveUpAfter(patience.silenceMs, "the download stalled");
  try {
    let bytes = 0;
    for await (const chunk of unbroken(await open(api, jobId, patience.retryMs, download2.signal))) {
      bytes += chunk.length;
      yield chunk;
      silence.refresh();
    }
    if (bytes === 0) throw new UnreadableLog("it is empty");
  } catch (error) {
    download2.signal.throwIfAborted();
    throw error;
  } finally {
    clearTimeout(deadline);
    clearTimeout(silence);
  }
}
async function open(api, jobId, retryMs, signal) {
  try {
    const request = { parseSuccessResponseBody: false, signal };
    return (await api.send(call("GET", `/actions/jobs/${jobId}/logs`, "actions: read", { request }))).data;
  } catch (error) {
    const status = statusOf(error) ?? 0;
    if (status === 410) throw new UnreadableLog("it has expired");
    if (status !== 404 && status < 500) throw error;
    const [wait, ...later] = retryMs;
    if (wait === void 0) throw new UnreadableLog(status === 404 ? "it is missing" : "GitHub failed to serve it");
    await sleep(wait, void 0, { signal });
    return open(api, jobId, later, signal);
  }
}
async function* unbroken(body) {
  try {
    if (body instanceof ReadableStream) yield* body;
  } catch {
    throw new UnreadableLog("the download was cut short");
  }
}

// src/history/timeline.ts
var RUNS_READ = 20;
var LATELY_MS = 30 * 24 * 36e5;
function fromTestedCommit(runs, sha, testedAt) {
  const earlier = runs.filter(({ createdAt }) => Date.parse(createdAt) <= Date.parse(testedAt));
  const named = (earlier.length > 0 ? earlier : runs).find(({ headSha }) => headSha === sha);
  const tested = (named ?? earlier[0])?.headSha;
  const start = runs.findIndex(({ headSha }) => headSha === tested);
  return start < 0 ? [] : runs.slice(start, start + RUNS_READ);
}
function isLately(flakedAt, failedAt) {
  return !(Date.parse(failedAt) - Date.parse(flakedAt) > LATELY_MS);
}

// src/github/runs.ts
var RUNS = "/actions/runs";
var RUN = `${RUNS}/{run_id}`;
var JOBS_A_PAGE = 30;
var ALREADY_RUNNING = /already running/i;
var PASSING_TROUBLE2 = [403, 429, 502, 503, 504];
var attemptSchema = object({ run_attempt: number().optional() }).transform((job) => ({ attempt: job.run_attempt }));
var jobsSchema = object({ jobs: array(intersection(jobSchema2, attemptSchema)) }).transform((page) => page.jobs);
var annotationsSchema = array(object({ message: string().nullish(), annotation_level: string().nullish() }));
var statusesSchema = object({ statuses: array(looseObject({})) }).transform((page) => page.statuses);
var stateSchema = object({ state: string().default("open") });
var repositorySchema = object({ default_branch: string() });
function runGateway(api, patience = LOG_PATIENCE) {
  const actions = (path, parameters) => call("GET", path, "actions: read", parameters);
  const runAt = (path, run_id) => nullOn([404], api.read(actions(path, { run_id }), runSchema));
  const newestRuns = (path, filter) => nullOn([404], api.all(actions(path, filter), runsSchema, RUNS_READ));
  return {
    // The latest attempt is nearly always the one that is asked for.
    async run(id, attempt) {
      const latest = await runAt(RUN, id);
      return attempt === void 0 || attempt === latest?.attempt ? latest : runAt(`${RUN}/attempts/${attempt}`, id);
    },
    runsAtCommit: async (head_sha) => await nullOn([404], api.all(actions(RUNS, { head_sha }), runsSchema)) ?? [],
    async latestRuns({ workflowId, ...filter }) {
      if (workflowId === void 0) return await newestRuns(RUNS, filter) ?? [];
      const own = await newestRuns(`/actions/workflows/${workflowId}/runs`, filter);
      return own ?? (await newestRuns(RUNS, filter))?.filter((run) => run.workflowId === workflowId) ?? [];
    },
    async jobs(run_id, attempt) {
      const list = (path, filter = {}) => api.all(actions(path, { run_id, per_page: JOBS_A_PAGE, ...filter }), jobsSchema);
      const own = await nullOn([404], list(`${RUN}/attempts/${attempt}/jobs`));
      return own ?? (await list(`${RUN}/jobs`, { filter: "all" })).filter((job) => (job.attempt ?? attempt) === attempt);
    },
    async annotations({ checkRunId }) {
      const listing = call("GET", `/check-runs/${checkRunId}/annotations`, "checks: read");
      const annotations = await api.all(listing, annotationsSchema).catch(nullUnlessPassing);
      return (annotations ?? []).flatMap(
        ({ message, annotation_level: level }) => message && level !== "warning" && level !== "notice" ? message : []
      );
    },
    async prowStatuses(sha) {
      const combined = call("GET", "/commits/{sha}/status", "statuses: read", { sha });
      const statuses = await api.all(combined, statusesSchema).catch(() => null);
      return statuses?.flatMap((status) => parseProwStatus({ ...status, sha }) ?? []) ?? null;
    },
    async rerunFailedJobs(run_id) {
      try {
        await api.send(call("POST", `${RUN}/rerun-failed-jobs`, "actions: write", { run_id }));
      } catch (error) {
        if (ALREADY_RUNNING.test(messageOf(error))) return;
        throw new RefusedRerun(run_id, error instanceof MissingPermissionError, messageOf(error));
      }
    },
    log: (jobId) => jobLog(api, jobId, patience),
    // Neither a run's own list of pull requests nor a commit's holds those from forks.
    async openPullRequests(head) {
      const [owner = ""] = head.repository.split("/");
      const pulls = call("GET", "/pulls", "pull-requests: write", { state: "open", head: `${owner}:${head.branch}` });
      return (await api.all(pulls, array(pullRequestSchema))).filter((pull) => isOn(pull, head));
    },
    async openPullRequest(number2) {
      const asked = call("GET", `/pulls/${number2}`, "pull-requests: write");
      const pull = await nullOn([404], api.read(asked, intersection(pullRequestSchema, stateSchema)));
      return pull?.state === "open" ? pull : null;
    },
    async defaultBranch() {
      return (await api.read(call("GET", "", "metadata: read"), repositorySchema)).default_branch;
    },
    issuesLabelled(labels) {
      const parameters = { labels, state: "all", sort: "created", direction: "asc" };
      return api.all(call("GET", "/issues", "issues: write", parameters), array(issueSchema));
    },
    async createIssue(issue) {
      await api.send(call("POST", "/issues", "issues: write", issue));
    },
    async editIssue(number2, { stateReason, ...edit }) {
      await api.send(call("PATCH", `/issues/${number2}`, "issues: write", { ...edit, state_reason: stateReason }));
    }
  };
}
function nullUnlessPassing(error) {
  if (!(error instanceof MissingPermissionError) && PASSING_TROUBLE2.includes(statusOf(error) ?? 0)) throw error;
  return null;
}

// src/github/connect.ts
var WORKFLOW_LOGIN = "github-actions[bot]";
var PUBLIC_API = "https://api.github.com";
function connect(octokit, repository, options = {}) {
  const api = new Api(octokit, repository);
  const isPublicGitHub = octokit.request.endpoint.DEFAULTS.baseUrl === PUBLIC_API;
  let login = options.login;
  const services = {
    repository: `${repository.owner}/${repository.repo}`,
    self: async () => login ??= await loginOfToken(api),
    comments: commentGateway(api),
    issues: issueGateway(api),
    fixes: fixGateway(api),
    labels: labelGateway(api),
    contents: contentGateway(api),
    runs: runGateway(api),
    artifacts: artifactGateway(api),
    prow: prowGateway(),
    history: historyGateway(api),
    linkedLogs: linkedLogGateway(options.logHosts ?? (isPublicGitHub ? PUBLIC_LOG_HOSTS : [])),
    tracerFor: options.tracerFor ?? null,
    caches: options.caches ?? createCaches(),
    configPath: options.configPath ?? null,
    dryRun: options.dryRun ?? false,
    metered(spend) {
      const counted2 = new Api(octokit, repository, spend);
      const runs = runGateway(counted2, { ...LOG_PATIENCE, retryMs: [] });
      return {
        ...services,
        runs,
        prow: prowGateway(spend),
        artifacts: artifactGateway(counted2),
        history: historyGateway(counted2)
      };
    }
  };
  return services;
}
async function loginOfToken(api) {
  const asking = api.read({ route: "GET /user", permission: "profile: read" }, object({ login: string() }));
  return (await nullIfWithheld(asking))?.login ?? WORKFLOW_LOGIN;
}

// src/render/runs/repeats.ts
function findNews(failure, shown) {
  const { explanation, attribution } = failure;
  if (isRendered(explanation) || !explanation.verdict || explanation.unreadBecause !== null)
    return { failure, repeated: [] };
  const { verdict } = explanation;
  const above = shown.flatMap((other) => verdictOf(other) ?? []);
  const told = new Set(above.flatMap(({ failedTests = [] }) => failedTests.map(identify)));
  const tests = verdict.failedTests ?? [];
  const repeated = tests.filter((test) => told.has(identify(test)));
  const isNews = (_, place) => !repeated.some((test) => test === tests[place]);
  const isTold = (finding) => repeated.some((test) => quotes(finding, [test])) && (finding.slug === null || above.some((other) => leadOf(other)?.slug === finding.slug));
  const rest = { failedTests: tests.filter(isNews), findings: verdict.findings.filter((finding) => !isTold(finding)) };
  return {
    repeated,
    failure: {
      ...failure,
      explanation: { ...explanation, verdict: { ...verdict, ...rest } },
      attribution: attribution && { ...attribution, tests: attribution.tests.filter(isNews) }
    }
  };
}
function identify({ name, package: home, message, classification }) {
  return JSON.stringify([name, home, steadyWording(message ?? ""), classification]);
}

// src/render/runs/failures.ts
var SEPARATOR = /^ · /;
function failureList(failures, room, { unshown = 0, omitRecovered = false } = {}) {
  const blocks = [];
  let [shown, characters] = [0, 0];
  for (const failure of failures.slice(0, room.failures)) {
    const section = shown === 0 ? [...failureBlocks(failure, { omitRecovered }), whereabouts(failure, room.jobsEach)] : furtherSection(findNews(failure, failures.slice(0, shown)), room.jobsEach, omitRecovered);
    characters += toMarkdown(section).length;
    if (characters > room.characters) break;
    blocks.push(...section);
    shown++;
  }
  const left = failures.length - shown + unshown;
  return left === 0 ? blocks : [...blocks, paragraph(`${counted(left, "more failure is", "more failures are")} not shown.`)];
}
function jobLink({ name, url: url2 }) {
  return link(code(name), url2 ?? "");
}
function commit(sha) {
  return code(sha.slice(0, 7));
}
function furtherSection({ failure, repeated }, jobsEach, omitRecovered) {
  const [first, ...others] = repeated;
  const verdict = verdictOf(failure);
  const lead = verdict && findTellingLead(verdict);
  const place = whereabouts(failure, jobsEach, repeated.length);
  if (!first || !verdict || lead?.role === "cause" && !lead.lastOutput)
    return folded(failure, classificationOf(failure), [...failureBlocks(failure, { omitRecovered }), place]);
  const blocks = testBlocks(failure, verdict);
  if (blocks.length === 0)
    return [paragraph(nameGroup([first, ...others]), " also failed in ", jobSeries(failure, jobsEach), ".")];
  const isAllTests = verdict.notes.length === 0 && failure.attribution?.unexcusedError === void 0;
  const test = isAllTests ? leastExcusable(verdict.failedTests ?? []) : void 0;
  return folded(failure, test?.classification ?? classificationOf(failure), [...blocks, place]);
}
function folded(failure, classification, body) {
  const whose = classification === "unknown" ? "" : ` (${CLASSIFICATION_NAMES[classification]})`;
  const fold = (title, blocks) => details(`Also failed${whose}: ${title}`, blocks);
  const [opening, ...rest] = body;
  const [headline2, ...remark] = opening?.type === "paragraph" ? opening.children : [];
  if (headline2?.type !== "strong") return fold(failureTitle(failure), body);
  const words = toString(headline2);
  if (words.length > MAX_TITLE || !fitsCaption(words))
    return fold(failureTitle(failure), [paragraph(headline2.children, remark), ...rest]);
  const [first, ...others] = remark;
  return fold(words, [
    paragraph(first?.type === "text" ? first.value.replace(SEPARATOR, "") : first ?? [], others),
    ...rest
  ]);
}
function whereabouts(failure, limit, repeatedTests = 0) {
  const beside = repeatedTests > 0 ? `, beside ${counted(repeatedTests, "test")} shown above` : "";
  return paragraph("Failed in ", jobSeries(failure, limit), beside, ". ", trackingSentence(failure));
}
function jobSeries({ jobs, otherJobIds }, limit) {
  const named = jobs.slice(0, limit);
  const more = jobs.length + otherJobIds.length - named.length;
  return series([...named.map(jobLink), ...more > 0 ? [counted(more, "more job")] : []]);
}
function trackingSentence(failure) {
  const { trackingUrl } = failure;
  if (!trackingUrl || failure.attribution?.whole.grounds === "base-fails-otherwise") return [];
  if (classificationOf(failure) === "unknown")
    return ["The default branch ", link("fails the same way", trackingUrl), "."];
  return ["This error has a ", link("tracking issue", trackingUrl), "."];
}

// src/triage/history/budget.ts
var CALLS = { greenBase: 10, greenBaseOnProw: 15, atWorst: 55 };
var RESERVED_CALLS = 1;
var MAX_READING_MS = 18e4;
var RATE_LIMIT = /rate limit/i;
var CallBudget = class {
  allowed = CALLS.greenBase;
  spent = 0;
  readingMs = 0;
  /** Throws, and so prevents the calls, where they are not left. */
  spend(calls = 1) {
    if (!this.has(calls)) throw new Error("The calls allowed for reading history are spent.");
    this.spent += calls;
  }
  /** `atWorst` is for a base that turns out not to be green: it has failures, or no runs of its own. */
  widen(to) {
    if (this.allowed > 0) this.allowed = Math.max(this.allowed, CALLS[to]);
  }
  /** Whether one more call would leave the reserve. */
  get allowsDetail() {
    return this.has(RESERVED_CALLS + 1);
  }
  /** Whether a search for flakes may go on to list one attempt's jobs and fetch one log. */
  get allowsSearch() {
    return this.has(RESERVED_CALLS + 3);
  }
  /** Null where the reading fails in any way: history is an extra, and never costs a triage its verdict. */
  async attempt(read) {
    const start = performance.now();
    try {
      return await read();
    } catch (error) {
      if (isRateLimit(error)) this.allowed = 0;
      return null;
    } finally {
      this.readingMs += performance.now() - start;
    }
  }
  has(calls) {
    return this.spent + calls <= this.allowed && this.readingMs < MAX_READING_MS;
  }
};
function isRateLimit(error) {
  return statusOf(error) === 429 || statusOf(error) === 403 && RATE_LIMIT.test(messageOf(error));
}

// src/history/classify.ts
var TRIES_THAT_END_A_FLAKE = 3;
function noPrecedents(otherJobs = []) {
  return {
    otherJobs,
    base: { state: "no-history" },
    recoveries: [],
    hasGaps: false,
    earlierOnPull: [],
    earlierOnBase: [],
    flakeIssues: /* @__PURE__ */ new Map(),
    changedFiles: []
  };
}
function classifyJob(faults, precedents) {
  const all = faults.map((fault) => classify(fault, precedents));
  const whole = leastExcusable(all) ?? { classification: "unknown", grounds: "nothing-to-compare" };
  const { quotation } = faults[all.indexOf(whole)] ?? {};
  return {
    whole,
    tests: all.slice(0, faults.filter(({ test }) => test !== null).length),
    ...quotation !== void 0 && !isExcused(whole) && all.some(isExcused) && { unexcusedError: quotation }
  };
}
function classify(fault, precedents) {
  const { base } = precedents;
  if (fault.infrastructure) return { classification: "infrastructure", grounds: "entry" };
  const flaky = fault.deterministic ? null : asKnownFlake(fault, precedents) ?? asRecovered(fault, precedents);
  const attempts = timesInARow(fault, precedents.earlierOnPull);
  const jobs = flaky ? countJobsFailing(fault, precedents) : 1;
  const tries = attempts + jobs - 1;
  if (base.state === "failed" && isAmong(fault, base.faults)) {
    const stays = Math.max(tries, timesInARow(fault, precedents.earlierOnBase)) >= TRIES_THAT_END_A_FLAKE;
    const { state: _, faults, ...evidence } = base;
    if (!flaky || stays) return { classification: "broken-on-base", grounds: "base-fails-alike", ...evidence };
  }
  if (!flaky) return unexcused(fault, precedents);
  if (tries >= TRIES_THAT_END_A_FLAKE)
    return { classification: "new", grounds: "keeps-failing", attempts, ...jobs > 1 && { jobs } };
  const path = precedents.changedFiles.find((file) => isTestedBy(file, fault));
  return path && flaky.grounds === "passed-on-rerun" ? { classification: "unknown", grounds: "changes-flaky-test", path, url: flaky.url } : flaky;
}
function mayRecover({ deterministic, fingerprint }) {
  return !deterministic && fingerprint !== null;
}
function asKnownFlake({ knownFlake }, { flakeIssues }) {
  const issue = knownFlake && flakeIssues.get(knownFlake.issue);
  if (!issue?.isOpen) return null;
  const owner = knownFlake?.owner === void 0 ? {} : { owner: knownFlake.owner };
  return { classification: "flaky", grounds: "known-flake", url: issue.url, issue: issue.number, ...owner };
}
function asRecovered(fault, { recoveries, flakeIssues }) {
  const issue = fault.knownFlake && flakeIssues.get(fault.knownFlake.issue);
  const stillCounts = ({ failedAt }) => !issue || Date.parse(failedAt) > Date.parse(issue.closedAt ?? "");
  const recovery = recoveries.find((candidate) => isAmong(fault, candidate.faults) && stillCounts(candidate));
  if (!recovery) return null;
  const { branch: branch2, url: url2, passedUrl } = recovery;
  return { classification: "flaky", grounds: "passed-on-rerun", branch: branch2, url: url2, passedUrl };
}
function countJobsFailing(fault, { otherJobs }) {
  return 1 + (fault.test === null ? 0 : otherJobs.filter((faults) => isAmong(fault, faults)).length);
}
function timesInARow(fault, earlier) {
  const other = earlier.findIndex((faults) => faults !== null && !isAmong(fault, faults));
  return 1 + (other < 0 ? earlier.length : other);
}
function unexcused(fault, { base, hasGaps, flakeIssues }) {
  const lacksIssue = fault.knownFlake !== null && !flakeIssues.has(fault.knownFlake.issue);
  const mayBeFlaky = mayRecover(fault) && (hasGaps || lacksIssue);
  if (base.state === "unreadable" || mayBeFlaky) return { classification: "unknown", grounds: "unreadable-history" };
  switch (base.state) {
    case "passed":
      return { classification: "new", grounds: "base-passes", branch: base.branch, url: base.url, runs: base.runs };
    case "passed-under-other-pull":
      return { classification: "new", grounds: "other-pull-passes", url: base.url };
    case "lacks-job":
      return { classification: "new", grounds: "base-lacks-job", branch: base.branch };
    case "failed":
      return mayBeAmong(fault, base.faults) ? { classification: "unknown", grounds: "nothing-to-compare" } : {
        classification: "new",
        grounds: "base-fails-otherwise",
        branch: base.branch,
        url: base.url,
        ...quoteAddition(fault, base.faults)
      };
    default:
      return { classification: "unknown", grounds: "no-history" };
  }
}
function quoteAddition(fault, others) {
  const shared = findAlike(fault, others).flatMap(({ particulars }) => particulars);
  const addition = shared.length > 0 ? findLacking(fault.particulars, shared)?.quotation : void 0;
  return addition === void 0 ? {} : { addition };
}

export {
  computeSignature,
  signatureOfUnread,
  distinguishingValues,
  namesValue,
  formerSignatures,
  findTellingLead,
  hashData,
  commentSlot,
  reporterReplies,
  maintainerHasReplied,
  wasAskedFor,
  isReply,
  hashInputs,
  toMemo,
  causesTold,
  withHistory,
  memoIn,
  changedInput,
  steadyWording,
  steadyErrorWording,
  withAdditionFirst,
  GENERIC_FAULT,
  listFaults,
  isAmong,
  jobAttributionSchema,
  leastExcusable,
  isExcused,
  CLASSIFICATION_NAMES,
  failureTitle,
  failureBlocks,
  rendered,
  loadSettings,
  compileSettings,
  failureList,
  jobLink,
  commit,
  diagnoseLog,
  RUNS_READ,
  fromTestedCommit,
  isLately,
  parseJobDefinitions,
  labelJob,
  isAwaited,
  hasRun,
  failedIn,
  skips,
  readJobLog,
  readProwBuild,
  blankReading,
  CallBudget,
  isRateLimit,
  TRIES_THAT_END_A_FLAKE,
  noPrecedents,
  classifyJob,
  classify,
  mayRecover,
  countJobsFailing,
  createCaches,
  connect
};
