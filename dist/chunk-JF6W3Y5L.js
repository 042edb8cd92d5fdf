import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  standsForValue
} from "./chunk-CVQLU2OB.js";
import {
  VERSION,
  canonicalVersion,
  minorOf,
  stepsToApply,
  versionsMatching,
  withApplying
} from "./chunk-RL4GPGT5.js";
import {
  fillIn
} from "./chunk-QZGRQ5JO.js";
import {
  AREAS,
  CLOUDS,
  CLOUD_NAMES,
  NEWEST_RELEASED_BRANCH,
  NUMBERED,
  branchOf,
  isOlder,
  satisfies
} from "./chunk-RD743SFB.js";
import {
  isObject
} from "./chunk-BVVHQLHM.js";
import {
  messageOfRecord,
  ownText,
  partsOfRecord,
  withoutMargin
} from "./chunk-PV6UBUGC.js";
import {
  h
} from "./chunk-OVHFIKN3.js";
import {
  redact
} from "./chunk-IQOGXMDR.js";

// src/facts/installer.ts
var SIGNS = {
  kops: /\bkops(?![a-z])(?!-triage)|\b(?:nodeup|protokube|etcd-manager|dns-controller)\b|\.k8s\.local\b/gi,
  kubeadm: /\bkubeadm\b/gi,
  eks: /(?<![a-z])eks(?:ctl)?(?![a-z])|\baws-auth\b|\bNodeCreationFailure\b|\bmanaged ?node ?groups?\b/gi
};
function detectInstaller(text) {
  return ["kops", "kubeadm", "eks"].find((installer) => text.search(SIGNS[installer]) >= 0) ?? null;
}
function installerSigns(text) {
  const count = (installer) => text.match(SIGNS[installer])?.length ?? 0;
  return { kops: count("kops"), kubeadm: count("kubeadm"), eks: count("eks") };
}
var TERRAFORM_IN_USE = /--target[ =]["']?terraform|\bterraform (?:apply|plan|output is in|target|will perform|has been successfully)\b|\bkubernetes\.tf\b|(?<!(?:not|n't|never) )\b(?:us(?:e|es|ing)|with|via|through) terraform\b/i;
var TERRAFORM_TRIGGERS = [
  "=terraform",
  "target terraform",
  "terraform apply",
  "terraform plan",
  "Terraform output is in",
  "Terraform will perform",
  "kubernetes.tf"
];
function showsTerraform(text) {
  return TERRAFORM_IN_USE.test(text);
}

// src/diagnose/bug-fix.ts
function placeReport({ bug, solutions }, stated, observations) {
  if (!bug) return null;
  const { failingKops = [], appliedKops = null } = observations ?? {};
  const newer = failingKops.filter((version) => stated !== null && isOlder(stated, version));
  const placings = [stated, ...newer.toSorted(byAge)].map((version) => placeAgainstFix(bug, version));
  const placed = placings.findLast((each) => each?.status === "has") ?? placings.at(-1) ?? null;
  if (placed?.status !== "has") return placed;
  const isInTheCluster = solutions.some(({ lacksFix, applies }) => lacksFix && applies);
  if (isInTheCluster && appliedKops !== null && placeAgainstFix(bug, appliedKops)?.status === "lacks")
    return { ...placed, clusterVersion: appliedKops };
  return bug.otherCause === void 0 ? placed : { ...placed, hasOtherCause: true };
}
function placeAgainstFix({ introducedIn, fixedIn, pullRequests }, version, exists = (release) => !isOlder(NEWEST_RELEASED_BRANCH, release)) {
  const recommended = (release2) => {
    const final = release2.replace(/-.*/, "");
    return exists(final) && !version?.startsWith(`${final}-`) ? final : release2;
  };
  const releases = fixedIn.toSorted(byAge);
  if (version === null || !NUMBERED.test(version))
    return { status: "unknown", releases: releases.map(recommended), pullRequests };
  if (introducedIn !== void 0 && isOlder(version, introducedIn)) return null;
  const branch = branchOf(version);
  const release = releases.find((fix) => !isOlder(branchOf(fix), branch)) ?? releases.at(-1);
  if (release === void 0) return null;
  const dependsOnPatch = version === branchOf(release) && isOlder(`${branch}.0`, release);
  const status = dependsOnPatch ? "unknown" : isOlder(version, release) ? "lacks" : "has";
  return { status, releases: [recommended(release)], pullRequests, version };
}
function byAge(a, b) {
  return isOlder(a, b) ? -1 : 1;
}

// src/issue/sentence.ts
var REACH = 200;
var SENTENCE_END = /(?<=[.!?;]) /;
var CLAUSE_END = /[,:(]|\b(?:but|so|after|since|because)\b/i;
var QUESTION_OPENING = /^\W{0,4}(?:(?:hi|hello|so|and|but),? )?(?:(?:has|have|did|does|do|is|was|are|can|could|should|will|would) (?:any\w{0,4}|some\w{0,4}|you|I|we|there|this|that|it(?! by)|the|kops)|any(?:one|body)?|how)\b/i;
var UNREAL = /\b(?:plan\w{0,4}|want\w{0,3}|intend\w{0,3}|prepar\w{1,3}|consider\w{0,3}|thinking|hop(?:e|ing)|(?:need|have|has|like|about|going) to [a-z]{2,12}|will|would|should|could|can|cannot|may|might|must|if|whether|once|until|before|without|instead|says?|suggest\w{0,3}|recommend\w{0,3}|some(?:one|body)|colleague)\b|(?:\bnot|\bnever|n't)\b(?! (?:work|help|fix|join|validat))|'(?:ll|d)\b/i;
var YET_TO_COME = /\b(?:next (?:week|month|quarter|year|step)|tomorrow|soon|later (?:this|today)|upcoming|planned|scheduled|postponed|on hold|yet(?=\W*$)|is next|not an option)\b/i;
var CLAUSE = /(?<![\w'])(?!(?:and|so|but)\b)[\w@](?:(?![.,;:!?](?!\w)| (?:and(?! running)|so(?! much)|but|[-–—]) |[()[\]]).)*/gi;
var FILLER = /^(?:(?:yes|then|actually|I think|(?:seems|looks) like|(?:I )?(?:can )?confirm(?:ed)?(?: that)?) ){1,3}/i;
function clausesIn(prose) {
  return Array.from(prose.matchAll(CLAUSE), ({ 0: clause, index }) => {
    const start = FILLER.exec(clause)?.[0].length ?? 0;
    return { text: clause.slice(start).trimEnd(), index: index + start };
  });
}
function sentenceAt(line, index) {
  const part = (start, end) => line.slice(Math.max(start, 0), end).split(SENTENCE_END);
  return { before: part(index - REACH, index).at(-1) ?? "", after: part(index, index + REACH)[0] ?? "" };
}
function isQuestion({ before, after }) {
  return after.trimEnd().endsWith("?") || QUESTION_OPENING.test(before + after);
}
function isToldAsFact(sentence) {
  const { before, after } = sentence;
  const clause = before.split(CLAUSE_END).at(-1) ?? "";
  return !isQuestion(sentence) && !UNREAL.test(clause) && !YET_TO_COME.test(before + after);
}

// src/diagnose/settings.ts
var BULK = ["etcdClusters", "subnets"];
function sets(spec, setting) {
  const [path = "", wanted] = setting.split("=");
  return find(spec, path).some((value) => wanted === void 0 || isWritten(value, wanted));
}
function omits(spec, setting) {
  if (sets(spec, setting)) return false;
  const [path = ""] = setting.split("=");
  const values = find(spec, path);
  if (values.length > 0) return !values.some((value) => standsForValue(String(value)));
  const keys = path.split(".");
  const [, field = ""] = keys;
  if (!Object.hasOwn(spec.fields, field)) return BULK.every((key) => spec.unabridged.includes(key));
  const parents = find(spec, keys.slice(0, -1).join("."));
  return spec.unabridged.includes(field) && parents.length > 0 && parents.every(isObject);
}
function valuesOf(spec, path) {
  return find(spec, path).filter((value) => typeof value === "string");
}
function isWritten(value, wanted) {
  return String(value).toLowerCase() === wanted.toLowerCase();
}
function find({ fields }, path) {
  return path.split(".").reduce((parents, key) => parents.flatMap((parent) => childOf(parent, key)), [{ spec: fields }]).filter((value) => value !== null && value !== "");
}
function childOf(parent, key) {
  return isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : [];
}

// src/diagnose/conditions.ts
function holds(conditions, { kubernetesVersion, observations, captures = {} }) {
  const { manifestSets, manifestOmits, errorQuotes, shows, states, lacks, kubernetes, upgradeTo, skipsMinor } = conditions;
  const { text, statements = [], specs = [], upgrade = null } = observations ?? {};
  const isShown = (phrase) => text?.includes(phrase.toLowerCase()) ?? false;
  const isStated = (phrase) => statements.some((line) => affirms(line, phrase.toLowerCase()));
  const isQuoted = (value) => Object.values(captures).some((captured) => captured.includes(value));
  const skips = upgrade !== null && minorOf(upgrade.to) - minorOf(upgrade.from) > 1;
  return [
    manifestSets?.some((setting) => specs.some((spec) => sets(spec, setting))),
    manifestOmits?.some((setting) => specs.some((spec) => omits(spec, setting))),
    errorQuotes?.some((path) => specs.some((spec) => valuesOf(spec, path).some(isQuoted))),
    shows?.some(isShown),
    states?.some(isStated),
    lacks && text !== void 0 && !lacks.some(isShown),
    kubernetes && kubernetesVersion !== null && satisfies(kubernetesVersion, kubernetes),
    upgradeTo && upgrade !== null && satisfies(upgrade.to, upgradeTo),
    skipsMinor && skips
  ].every((result) => result !== false);
}
function affirms({ text, pasted }, phrase) {
  const index = text.indexOf(phrase);
  return index >= 0 && (pasted || isToldAsFact(sentenceAt(text, index)));
}

// src/diagnose/advice.ts
var NEWEST_VERSION = "999.0";
var RECONCILED_VERSIONS = ">=1.31";
var ALTERNATIVE = /^Or (.)/;
var CATCH_UP = {
  text: "Check that the cluster has been updated with your present kOps: until then, it lacks the fix.",
  where: "issue"
};
var BRING_THE_FIX = {
  text: "Your present kOps has the fix, and the cluster gets it when you update with that."
};
function inScope({ clouds, products, versions, when }, audience) {
  const { facts, installer } = audience;
  const allows = (list, value) => !list?.length || value === null || list.includes(value);
  return allows(clouds, facts.cloud) && allows(products, installer) && (versions === void 0 || facts.kopsVersion === null || satisfies(facts.kopsVersion, versions)) && (when === void 0 || isMet(when, audience));
}
function isMet(conditions, { facts, observations, captures }) {
  return holds(conditions, { kubernetesVersion: facts.kubernetesVersion, observations, captures });
}
function adviceFor(entry, captures, reader) {
  const audience = { ...reader, captures };
  const { from = null, to = null } = audience.observations?.upgrade ?? {};
  const values = { cluster: audience.clusterName, upgradeFrom: from, upgradeTo: to, ...captures };
  const word = (step) => ({
    text: describeClouds(step, entry, audience) + fillIn(step.text, values),
    ...step.warning !== void 0 && { warning: fillIn(step.warning, values) }
  });
  const sentence = (situation) => {
    const { warning, text } = word(situation);
    return warning === void 0 ? text : `${warning} ${text}`;
  };
  const shown = shownSituations(entry, audience);
  const guesses = shown.length > 0 ? [] : entry.commonSituations.filter((each) => appliesTo(each, entry, audience));
  const bugFix = shown.some(({ notTheBug }) => notTheBug) ? null : placeReport(entry, audience.facts.kopsVersion, audience.observations);
  const otherCause = !bugFix || bugFix.hasOtherCause ? entry.bug?.otherCause : void 0;
  const steps = [...shown.flatMap(({ solutions = [] }) => solutions), ...entry.solutions];
  return {
    documentation: fillIn(otherCause ?? entry.documentation, values),
    ...shown.length > 0 && { shownCauses: shown.map(sentence) },
    commonSituations: guesses.map(sentence),
    solutions: fitSteps(entry.bug ? fitToFix(steps, bugFix) : steps, entry, audience).map(word),
    links: entry.links,
    fixedIn: bugFix?.status === "lacks" ? bugFix.releases[0] ?? null : awaitedRelease(entry, audience.facts),
    ...bugFix && { bugFix },
    sourceUrl: entry.githubUrl ?? null,
    generic: entry.generic
  };
}
function settlesCause(entry, audience) {
  const bugFix = placeReport(entry, audience.facts.kopsVersion, audience.observations);
  const isTheBug = bugFix !== null && (bugFix.status !== "has" || bugFix.clusterVersion !== void 0);
  return isTheBug || shownSituations(entry, audience).length > 0;
}
function shownSituations(entry, audience) {
  const shared = audience.sharedSituations?.filter(({ alsoExplains }) => alsoExplains?.includes(entry.slug)) ?? [];
  return [...entry.commonSituations, ...shared].filter((each) => each.when && appliesTo(each, entry, audience));
}
function awaitedRelease({ fixedIn }, { kopsVersion }) {
  return fixedIn !== void 0 && kopsVersion !== null && isOlder(kopsVersion, fixedIn) ? fixedIn : null;
}
function fitToFix(steps, bugFix) {
  if (bugFix && bugFix.status !== "has") return steps;
  const applies = bugFix && steps.find((step) => step.lacksFix && step.applies)?.applies;
  if (applies && bugFix.clusterVersion)
    return steps.map((step) => step.lacksFix ? { ...BRING_THE_FIX, applies } : step);
  const rest = steps.flatMap((step, at) => {
    if (step.lacksFix) return [];
    const text = steps[at - 1]?.lacksFix ? step.text.replace(ALTERNATIVE, (_, first2) => first2.toUpperCase()) : step.text;
    return [{ ...step, text }];
  });
  return applies ? [{ ...CATCH_UP, applies }, ...rest] : rest;
}
function fitSteps(steps, entry, audience) {
  const fitting = steps.filter((step) => appliesTo(step, entry, audience)).filter((step, at, all) => all.findIndex(({ text }) => text === step.text) === at);
  return withApplying(fitting, (application) => {
    const added = stepsToApply(application, chooseWorkflow(fitting, audience));
    return audience.subject === "log" ? forAJob(added) : added;
  });
}
function chooseWorkflow(steps, { facts, observations, terraform = false }) {
  const upgrades = Boolean(observations?.upgrade) || steps.some(({ applies }) => applies === "upgrade");
  const versions = [facts.kopsVersion, observations?.upgrade?.to ?? facts.kubernetesVersion];
  const reconcile = upgrades && versions.every((version) => satisfies(version ?? NEWEST_VERSION, RECONCILED_VERSIONS));
  return { terraform, reconcile, upgrades };
}
function forAJob(added) {
  const condition = "If the cluster outlives the job, ";
  return added.map(({ text, ...step }) => ({
    ...step,
    text: condition + text.charAt(0).toLowerCase() + text.slice(1)
  }));
}
function appliesTo(step, entry, audience) {
  const [where, presumed] = audience.subject === "log" ? ["ci", entry.products?.[0]] : ["issue", "kops"];
  const installer = audience.installer ?? presumed ?? null;
  if (installer === null && step.products?.length) return false;
  if (step.printedBy && !step.printedBy.includes(audience.printer ?? "shell")) return false;
  if (step.except?.some((conditions) => isMet(conditions, audience))) return false;
  const facts = { ...audience.facts, kopsVersion: audience.facts.kopsVersion ?? NEWEST_VERSION };
  return (step.where ?? where) === where && inScope(step, { ...audience, facts, installer });
}
function describeClouds({ clouds = [], text }, entry, { facts }) {
  const names = clouds.map((cloud) => CLOUD_NAMES[cloud]);
  const evident = facts.cloud !== null || entry.clouds?.length === 1 || names.some((name) => text.includes(name));
  return names.length === 0 || evident ? "" : `${names.join(", ")}: `;
}

// src/diagnose/finding.ts
var MAX_EVIDENCE = 500;
var SHORT_TITLE = 150;
var MAX_TITLE = 240;
var MAX_OTHER_CAPTURES = 20;
var LEAD_IN = 150;
var MIN_CAUSE = 25;
var WRAPPED_ERROR = /^(?:error:? |failed to |\(will retry\): )/i;
var UP_TO_REQUEST_ID = /^.*\b(?:Request ?ID|HostID): \S+, (?:api error )?/i;
var LEADING_FOLDERS = /^(?:\[\w+\] )?\/?(?:[\w.@-]{1,80}\/){3,30}/;
function toFinding({ match, text, line, count, excerpt }, role, audience) {
  const clean = redact(text);
  const isNoSecret = (value) => clean.includes(value) || !text.includes(value) && redact(value) === value;
  const captures = Object.fromEntries(Object.entries(match?.captures ?? {}).filter(([, value]) => isNoSecret(value)));
  const otherCaptures = Object.entries(match?.otherCaptures ?? {}).map(([name, values]) => [name, values.filter(isNoSecret).slice(0, MAX_OTHER_CAPTURES)]).filter(([, values]) => values.length > 0);
  const matchStart = match ? redact(text.slice(0, match.start)).length : null;
  return {
    role,
    slug: match?.entry.slug ?? null,
    title: match?.entry.title ?? headline(clean),
    area: AREAS.find((area) => area === match?.entry.area) ?? null,
    captures,
    otherCaptures: Object.fromEntries(otherCaptures),
    evidence: {
      text: cutAround(clean, matchStart),
      line,
      count,
      ...excerpt && excerpt.length > 1 && { excerpt: cutExcerpt(excerpt) }
    },
    advice: match && adviceFor(match.entry, captures, audience),
    sources: []
  };
}
function abridge(text) {
  return cutAround(text, null);
}
function cutExcerpt(lines) {
  return redact(lines.join("\n")).split("\n").map((line) => line.length > MAX_EVIDENCE ? cutAround(line, null) : line.trimEnd());
}
function cutAround(text, matchStart) {
  const trimmed = text.trim();
  if (trimmed.length <= MAX_EVIDENCE) return trimmed;
  if (matchStart === null) return wellFormed(`${trimmed.slice(0, 249)}\u2026${trimmed.slice(-250)}`);
  const start = Math.max(0, Math.min(matchStart - LEAD_IN, text.length - MAX_EVIDENCE));
  const end = start + MAX_EVIDENCE;
  const [head, tail] = [start > 0 ? "\u2026" : "", end < text.length ? "\u2026" : ""];
  return wellFormed(head + text.slice(start + head.length, end - tail.length) + tail);
}
function headline(text) {
  const message = withoutMargin(messageOfRecord(text)).replace(/\s+/g, " ").trim();
  if (message.length <= SHORT_TITLE) return message;
  const start = WRAPPED_ERROR.test(message) ? startOfCause(message) : LEADING_FOLDERS.exec(message)?.[0].length ?? 0;
  const rest = message.slice(start);
  return wellFormed((start > 0 ? "\u2026" : "") + (rest.length > MAX_TITLE ? `${rest.slice(0, MAX_TITLE - 1)}\u2026` : rest));
}
function startOfCause(message) {
  const links = [...message.matchAll(/: /g)].map(({ index }) => index + 2).filter((start) => message.length - start >= MIN_CAUSE);
  const afterId = UP_TO_REQUEST_ID.exec(message)?.[0].length ?? 0;
  if (afterId > 0 && message.length - afterId >= MIN_CAUSE) return afterId;
  return links.find((start) => message.length - start <= SHORT_TITLE) ?? links.at(-1) ?? 0;
}
function wellFormed(text) {
  return Buffer.from(text).toString();
}

// src/logs/shapes/shape.ts
function isWrapper(kind) {
  return kind === "exit" || kind === "summary" || kind === "relayed";
}
var NEXT_LINE = /^/;
var ANY_LINE = /\S/;
function shapes(kind, rows) {
  return rows.map(([tool, { source }, example, layout]) => ({
    tool,
    kind,
    pattern: new RegExp(`^(?:${source})`),
    example,
    ...layout
  }));
}
function first(...patterns) {
  return (lines) => patterns.flatMap((pattern) => lines.find((line) => pattern.test(ownText(line))) ?? [])[0];
}
function last(pattern) {
  return (lines) => lines.findLast((line) => pattern.test(ownText(line)));
}

// src/logs/shapes/diagnostics.ts
var FILE_HEADING = /^(?:##\[group\])?(?<file>(?:[A-Z]:)?[\w@/.\\ ()[\]-]+\.\w{1,8})$/;
var DIAGNOSTIC_SHAPES = shapes("diagnostic", [
  ["gcc", /(?<file>\S{1,300}?)[:(](?<line>\d+)(?:[:,]\d+)?\)?:? (?:- )?(?<says>(?:[Ff]atal )?(?:[Ee]rror|Failure|FAILED)\b.*)/, 'src/a.cpp:25:5: error: expected ";"'],
  ["biome", /(?<file>\S{1,300}?)(?::(?<line>\d+):\d+)? (?:lint\/|assist\/|format|parse|organizeImports)\S* +(?:FIXABLE +)?━/, "src/a.ts:4:17 lint/style/useConst \u2501\u2501\u2501", { reason: first(/^\s*[×✖] /), continues: true, needsReason: true, quiet: true }],
  ["go", /(?:\[(?:error|ERROR)\] |ERROR: |e: |vet: |❌\ufe0f? +)?(?:file:\/\/)?(?<file>\S{1,300}(?:\.\w{1,8}|\/BUILD)):(?<line>\d+):\d+:? (?<says>\S.*)/, "pkg/node.go:212:19: undefined: mount"],
  ["maven", /\[(?:ERROR|error)\] (?<file>\S{1,300}?\.\w{1,8}):\[?(?<line>\d+)(?:,\d+\]|:|\]) (?<says>.*)/, "[ERROR] /src/A.java:[71,65] cannot find symbol"],
  ["kotlin", /e: (?<file>\S{1,300}): \((?<line>\d+), \d+\): (?<says>.*)/, "e: /src/A.kt: (3, 9): Unresolved reference: b", { quiet: true }],
  ["checkstyle", /\[ant:\w+\] \[ERROR\] (?<file>\S{1,300}?):(?<line>\d+)\S* (?<says>.*)/, "[ant:checkstyle] [ERROR] /src/A.java:3:1: Unused import"],
  ["rustc", /error\[E\d+\]/, "error[E0308]: mismatched types"],
  ["tsc", /error TS\d+|(?:\S{1,300} ?: )?(?:fatal )?error [A-Z]{2,7}\d+/, "error TS5023: Unknown compiler option"],
  ["eslint", /(?:Line (?=\d+:\d+: {2})|(?=\d+:\d+\s+(?:error|Error:|✖|\[[a-z-]+\])\s))(?<line>\d+):\d+:?\s+(?:(?:error|Error:|✖)\s+)?(?<says>.*)/, '3:10  error  "a" is never used  no-unused-vars', { heading: FILE_HEADING }],
  ["phpcs", /(?<line>\d+) \| ERROR +\| (?<says>.*)/, "12 | ERROR | [x] Missing a blank line", { heading: /^FILE: (?<file>\S+)/ }],
  ["phpstan", /Line {3}(?<file>\S+\.php)/, "Line   src/Cart.php", { until: /^$/, reason: first(/^\s*:?\d+ {2}/), continues: true, quiet: true }],
  ["dart", /error [•-] (?<says>.{1,300}?) • (?<file>\S+?):(?<line>\d+):\d+ /, "error \u2022 Undefined name 'a' \u2022 lib/a.dart:14:12 \u2022 undefined_identifier"],
  ["cmake", /CMake Error(?: at (?<file>\S+):(?<line>\d+))?/, "CMake Error at CMakeLists.txt:4 (find_package):"],
  ["webpack", /Type error: |Module not found: /, "Module not found: Can't resolve './a'", { heading: /^(?:ERROR in )?\.\/(?<file>[^\s:]+)[: ](?<line>\d+):\d/ }],
  ["ld", /.{1,300} (?:undefined reference to|multiple definition of) |Undefined symbols for |(?:\S*\/)?ld(?:\.\w+)?: (?:error: |cannot find |library (?:'\S+' )?not found)/, "a.c:(.text+0x1a4): undefined reference to `deflate'"],
  ["formatters", /Diff in \S+|[Ww]ould reformat:? |\[warn\] (?<file>\S+\.\w+)$|ERROR: \S+ Imports are incorrectly/, "would reformat app/a.py"],
  ["shellcheck", /\^-*\^? (?<says>SC\d+.*)/, "^-- SC2086 (info): Double quote to prevent globbing", { heading: /^In (?<file>\S+) line (?<line>\d+):$/, quiet: true }],
  ["ruff", /[A-Z]{1,5}\d{3,4} (?:\[\*\] )?[A-Z`][a-z]/, "F401 [*] `os` imported but unused", { quiet: true }],
  ["linters", /(?<file>\S{1,300}?):(?<line>\d+):? (?<says>[A-Z]{1,3}\d{3,4}\b.*|\S+ ==> .+)/, "docs/usage.md:31 MD040/fenced-code-language Fences need a language", { until: NEXT_LINE, quiet: true }]
]);

// src/logs/shapes/errors.ts
var GRADLE_TASK = /(?:\S{1,100}Exception: )?Execution failed for task |A problem occurred (?:evaluating|configuring) |Could not determine the dependencies of /;
var NPM_DETAIL = first(/ (?:Missing|Invalid): /, /: (?:fatal )?error:|\b\w+Error: /, / peer \S+@.* from /);
var TASK_SHAPES = shapes("task", [
  ["gradle", GRADLE_TASK, "Execution failed for task ':app:lint'.", { until: /^\* Try:|^$/, reason: last(/^\s*> /), continues: true }],
  ["maven", /\[ERROR\] Failed to execute goal /, "[ERROR] Failed to execute goal a:b:1:check (c) on project d: Signature errors found", { reason: first(/^\[ERROR\]\s+(?:Could not|Failed to) \w+ artifact /), continues: true }],
  ["ansible", /(?:fatal|failed): \[\S+\]:? (?:FAILED!|UNREACHABLE!|\(item)/, 'fatal: [web]: FAILED! => {"msg": "No package matching a"}'],
  ["jest", /FAIL +\S+\.[jt]sx?\b/, "FAIL src/a.test.ts (6.1 s)"],
  ["any", /[✕✘✗×✖] +(?!\[ERROR\])\S/, "\u2718  3 [chromium] \u203A a.spec.ts:4:1 \u203A signs in", { reason: last(/^\s*[╰├]─▶/), continues: true }],
  ["pytest", /\S+::\S.{0,300} FAILED\b|\[gw\d+\] \[[ \d]+%\] FAILED /, "tests/test_a.py::test_b FAILED [ 21%]"],
  ["bazel", /FAIL: \/\//, "FAIL: //pkg/dates:test (see test.log)"],
  ["pre-commit", /\S.{0,80}?\.{3}Failed$/, "black....................Failed", { until: /\.{3}(?:\(no files to check\))?(?:Passed|Failed|Skipped)$|^pre-commit hook/, reason: first(/^- files were modified/), continues: true }],
  ["diff", /diff (?:--git|-\w+) \S/, "diff --git a/go.sum b/go.sum", { until: /^(?![-+ @\\<>\d]|index |diff |\w+ file mode|$)/ }],
  ["automake", /FAIL: \S+$|.{0,200}\bTEST FAILURE: /, "FAIL: tests/dates.sh"]
]);
var TIMEOUT_SHAPES = shapes("timeout", [
  ["kubectl", /(?:[Ee]rror|ERROR): (?:[\w -]{1,40}: )?(?:[Tt]imed out|context deadline exceeded|timeout)[^:]{0,200}$/, "error: timed out waiting for the condition"],
  ["travis", /No output has been received in the last |The job exceeded the maximum /, "No output has been received in the last 10m0s"],
  ["timeout", /(?:Process completed with exit code |The command ".*" exited with )124\b/, "Process completed with exit code 124."],
  ["circleci", /Too long with no output|Build timed out \(after /, "Too long with no output (exceeded 10m0s)"],
  ["any", /(?:(?!: ).){0,200}?\b(?:(?:timed out|killed) after |(?:ran|took) (?:over |longer than |more than |> ?))\d[\d.]* ?[hms]|.{0,200}?\bexceeded (?:its|the) (?:\d\w* )?time ?(?:limit|out)/, "The suite took longer than 20 minutes", { quiet: true }]
]);
var EXCEPTION_SHAPES = shapes("exception", [
  ["python", /(?:E +|Caused by: |Uncaught |Unhandled exception\. |Exception in thread "[^"]{0,99}" |Liquid )?(?:[\w.$:\\]{1,200}Error|[\w.$:\\]{0,200}Exception)(?: \[\w+\])?(?:: (?!\S+\.ps1:\d+$)| at |:?$)/, 'ModuleNotFoundError: No module named "yaml"'],
  ["python", /(?:E +)?(?:[a-z_]\w{0,40}\.){1,9}[A-Z][a-z]+[A-Z]\w{0,60}: \S/, 'psycopg2.errors.UndefinedTable: relation "carts" does not exist'],
  ["powershell", /[\w.-]{1,60}: \S{1,300}\.psm?1:\d+$/, "Write-Error: D:\\a\\_temp\\1a2b.ps1:2", { until: /^(?!Line \||\s)/, reason: first(/^\s+\| \S/) }],
  ["go", /panic: |fatal error: |WARNING: DATA RACE/, "panic: assignment to entry in nil map"],
  ["rust", /thread '.{1,200} panicked at (?:(?<file>\S+):(?<line>\d+):\d+:$)?/, "thread 'main' panicked at src/main.rs:4:5:"],
  ["ruby", /\S{1,300}:\d+:in .{1,200}': .* \([\w:]+\)$|Failure\/Error: |Minitest::\w+: /, "a.rb:3:in `b': undefined method `c' (NoMethodError)"],
  ["elixir", /\*\* \([\w. ]+\) /, "** (RuntimeError) the list is empty"],
  ["php", /(?:PHP )?(?:Fatal|Parse) error: |Failed asserting /, 'PHP Fatal error:  Class "A" not found in a.php on line 3'],
  ["sanitizer", /.{0,20}(?:ERROR|WARNING): \w+Sanitizer: /, "==30799==ERROR: AddressSanitizer: heap-use-after-free"],
  ["libc", /.{0,300}(?:Fatal Python error: |Segmentation fault|Assertion .{1,300} failed\.|terminate called )/, "Segmentation fault (core dumped)"]
]);
var STATED_SHAPES = shapes("stated", [
  ["go", /\* .{0,300}?\b(?:error|failed|is invalid|not found)\b.{0,300}: \S/, '* error creating "a": the name is taken'],
  ["go", /go: (?!downloading|finding|found|extracting|added|upgraded|warning)\S|flag provided but not defined/, "go: updates to go.mod needed; to update it:", { quiet: true }],
  ["any", /(?:[Ee]rror|ERROR|[Ff]atal|FATAL|FAIL(?:ED|URE)?|[Ff]ail(?:ed|ure)?)(?: ?\[[^\]]{0,80}\]| from server(?: \(\w+\))?| response from daemon| in \S{1,80})? ?:\s+\S/, "fatal: not a git repository"],
  ["ginkgo", /\[(?:FAILED|PANICKED)\] (?!in \[)/, "[FAILED] Timed out after 1.001s.", { until: /^-{20}|^•|^\S/ }],
  ["npm", /npm (?:error|ERR!) \S/, 'npm error Missing script: "lint"', { oneMessage: true, reason: NPM_DETAIL, continues: true }],
  ["javascript", /\[?ERR_PNPM_|error [A-Z"]|error \S+@\S+: |✘ \[ERROR\]|ERROR in \S|error during build:|\[vite[\w:-]*\]:? .{0,40}(?:failed|[Cc]ould not)/, 'error Command "lint" not found.'],
  ["lock files", /.{0,40}(?:The lockfile would have been modified|[Ll]ock ?file .{0,40}needs to be updated|changed significantly since \S+ was|Your bundle only supports platforms|lockfile can't be updated)/, "The lockfile would have been modified by this install, which is explicitly forbidden.", { quiet: true }],
  ["composer", /Your (?:requirements could not be resolved|lock file does not contain)/, "Your requirements could not be resolved to an installable set of packages.", { reason: first(/^\s+- .* -> /, /^\s+- /), continues: true }],
  ["goreleaser", /⨯ \w+ failed after /, "\u2A2F release failed after 0s", { until: /^\s*•/, reason: first(/^(?!\s*error=$)/) }],
  ["gradle", /\* What went wrong:/, "* What went wrong:", { until: new RegExp(`^$|^(?:${GRADLE_TASK.source})`), reason: first(ANY_LINE), needsReason: true, quiet: true }],
  ["test runners", /No tests? (?:files )?found|=+ no tests ran /, "No tests found, exiting with code 1", { quiet: true }],
  ["pub", /.{0,300}, version solving failed/, "Because a requires SDK version ^3.5.0, version solving failed."],
  ["apt", /E: \S/, "E: Unable to locate package a", { oneMessage: true }],
  ["aws", /An error occurred \(\w+\)/, "An error occurred (NoSuchBucket) when calling the ListObjectsV2 operation"],
  ["shell", /\S{1,300}: (?:line )?\d+: .{0,300}(?:unbound variable|not found|No such file|[Pp]ermission denied|syntax error|Killed|cannot execute)/, "./run.sh: line 23: ZONES: unbound variable"],
  ["make", /(?:g?make(?:\[\d+\])?|\S{1,200}:\d+): \*\*\* /, "make: *** No rule to make target 'a'.  Stop."],
  ["curl", /curl: \(\d+\) |ERROR [45]\d\d: /, "curl: (22) The requested URL returned error: 404"],
  ["git", /remote: (?:Permission|error|fatal|Repository not found|Invalid username)|CONFLICT \(|! \[(?:remote )?rejected\]/, "remote: Permission to a/b.git denied to c.", { oneMessage: true }],
  ["git", /nothing (?:added )?to commit|no changes added to commit|Author identity unknown/, "nothing to commit, working tree clean", { quiet: true }],
  ["gh", /gh: To use GitHub CLI|GraphQL: \S|HTTP [45]\d\d: \S/, "HTTP 403: Resource not accessible by integration", { quiet: true }],
  ["windows", /.{0,80}(?:The term )?'[^']{1,200}' is not recognized as /, "'make' is not recognized as an internal or external command,", { quiet: true }],
  ["archives", /(?:gzip|xz|bzip2|unzip): .{0,200}(?:not in gzip format|unexpected end|not recognized)|\S{1,300}: FAILED$/, "gzip: stdin: not in gzip format", { quiet: true }],
  ["compose", /dependency failed to start: /, "dependency failed to start: container a-db-1 is unhealthy"],
  ["kubectl", /Unable to connect to the server: |The \w+ "[^"]{1,253}" is invalid: |(?:denied|unauthorized): /, "Unable to connect to the server: EOF"],
  ["rake", /(?:rake|cap|rails) aborted!/, "rake aborted!", { continues: true }],
  ["bundler", /Could not find (?:gem |a valid gem|\S+ in )|Bundler could not find |\[!\] \S/, "Could not find gem 'a' in any of the gem sources"],
  ["latex", /! (?:LaTeX Error|Package \w+ Error|Undefined control sequence)/, "! LaTeX Error: File `a.sty' not found."],
  ["script", /(?:❌|⛔|🚨)\ufe0f? +\S/, "\u274C The changelog has no entry"],
  ["unix", /[a-z./][\w./+@-]{1,80}: (?!Exiting ).{0,300}?(?:[Ee]rror\b|[Cc]annot |can't |denied|not found|No such file|[Uu]nable to|[Cc]ould not|\(HTTP [45]\d\d\))/, "wget: server returned error: HTTP/1.1 502"]
]);
var LOGGED_SHAPES = shapes("logged", [
  ["any", /(?:[Ee]rror|ERROR *|[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Cc]ouldn't|[Cc]annot|Can't) \S/, "Failed to disable the unit"],
  ["logger", /.*?(?:\[(?:ERROR|FATAL|error)\]|level"?[=:] ?"?(?:error|fatal|ERROR|FATAL)\b|\b(?:ERROR|FATAL):? \S|[ "]err(?:or)?=["\w])/, 'time="10:00" level=error msg="the volume is gone"'],
  ["any", /.*?\b(?:(?:[Ee]rror|[Ff]ailed to|[Uu]nable to) [a-z].{0,200}: \S|unexpected error\b.{0,80}: \S|(?:failed|failure|error): \S)/, "worker 3 failed to sync a: it is locked"]
]);

// src/logs/shapes/gates.ts
var verdictOn = (finding) => ({ above: finding, until: NEXT_LINE, continues: true });
var GATE_SHAPES = shapes("stated", [
  ["eslint", /ESLint found too many warnings/, "ESLint found too many warnings (maximum: 0).", { ...verdictOn(/\d:\d+ +warning /), quiet: true }],
  ["sphinx", /build finished with problems/, "build finished with problems, 1 warning (with warnings treated as errors).", verdictOn(/\b(?:WARNING|ERROR): /)],
  ["mkdocs", /Aborted with \d+ .{0,20}warnings? in /, "Aborted with 1 warnings in strict mode!", { ...verdictOn(/^WARNING +- /), quiet: true }],
  ["pre-commit", /pre-commit hook\(s\) made changes/, "pre-commit hook(s) made changes.", { ...verdictOn(/\.{3}Failed$/), until: /^##\[/, quiet: true }],
  ["maven", /\[ERROR\] Failed to execute goal .{0,300}(?:You have \d+ \w+ violation|warnings found and -Werror)/, "[ERROR] Failed to execute goal a:b:1:check (c) on project d: You have 1 PMD violation.", verdictOn(/^\[(?:WARN|WARNING|ERROR)\] +(?:\S+\.\w+:|PMD )/)],
  ["coverage", /Jest: .{1,300} threshold .{0,60}not met|(?:ERROR:? |FAIL )?(?:Required test coverage .{0,40}not reached|Coverage (?:failure: |for \w+ \())|Line coverage .{0,20}is below/, "FAIL Required test coverage of 90% not reached. Total coverage: 83.98%", { final: true }],
  ["size-limit", /Package size limit has exceeded/, "Package size limit has exceeded by 4.72 KB", { final: true, quiet: true }],
  ["npm", /Severity: (?:low|moderate|high|critical)$/, "Severity: high", { until: /^fix available|^No fix|^node_modules|^$/, continues: true, quiet: true }],
  ["pnpm", /(?:low|moderate|high|critical) +│ \S/, "\u2502 high \u2502 Prototype pollution in deep-merge \u2502", { quiet: true }],
  ["cargo-audit", /error: \d+ (?:vulnerabilit\w+|denied warnings?) found/, "error: 1 vulnerability found!", verdictOn(/^(?:Title|ID): /)],
  ["govulncheck", /Vulnerability #\d+: /, "Vulnerability #1: GO-2025-0001", { continues: true, quiet: true }],
  ["pip-audit", /Found \d+ known vulnerabilit/, "Found 1 known vulnerability in 1 package", { until: /^$/, reason: first(/ (?:GHSA|PYSEC|CVE)-/), continues: true, quiet: true }],
  ["trivy", /(?:\S+ +)?│ +(?:CVE|GHSA)-[\w-]+ +│ /, "\u2502 libexpat \u2502 CVE-2025-0001 \u2502 HIGH \u2502 fixed \u2502", { quiet: true }],
  ["bandit", />> Issue: \[/, ">> Issue: [B602:subprocess_popen_with_shell_equals_true] A call with shell=True", { quiet: true }],
  ["links", /(?:[*✗] )?\[(?:[45]\d\d|✖|TIMEOUT|ERR(?:OR)?)\] <?(?:https?|file):\/\/(?!cwiki\.apache)|(?:\d+\. )(?:\[L\d+\] +)?[345]\d\d https?:|\(.{1,200}line +\d+\) broken /, "[404] https://example.com/gone | Not Found"]
]);

// src/logs/wording.ts
var STOCK_WORDS = new Set(
  `a abnormally abort aborted aborting above action actions after again all an and are as at attempt attempts bad badly bailing
be because been before below broke broken build builds but by can cannot check checked checks child ci code command commands
complete completed console continue could critical deploy deployment detail detailed details detected did didn't do does
done due during e2e earlier early encountered end ended ending err error errored errors errs execute executing execution
exit exited exiting fail failed failing fails failure failures fatal finish finished fix following for found from further
gave giving go got had halted halting has have here in info information integration is issue issues it its job jobs last
least level line log logs look main message messages more msg multiple no non non-zero nonzero not occurred of on one oops or other out output
overall pass passed phase pipeline please previous prior problem problems proceed process program programs subtest subtests spec specs case cases example examples warning warnings properly reason refer report
reported required result results retry return returned review run runner running runs script scripts see several should
some something sorry stage stages status step steps stop stopped stopping succeed succeeded success successful
successfully suite summary target task tasks terminated terminating test testing tests that the there this to tool total
try unable unexpected unexpectedly unfortunately unit unknown unsuccessful unsuccessfully up verification was we went were
while why will with work workflow wrong you your zero`.split(/\s+/)
);
var WORD = /[\p{L}_][\p{L}\d_'-]+|\b[45]\d\d\b/gu;
var TIME_FIELD = /^(?:time|ts)=\S+/;
var VARIABLE_PART = /\S*\d\S*/g;
var MAX_EXAMINED = 300;
var COMPLAINT = /(?<![\w-]|\w\.)(?:not|no|never|cannot|must|should|missing|invalid|illegal|forbidden|denied|refused|rejected|unexpected|unknown|unsupported|unrecognized|undefined|unused|unresolved|incorrect|wrong|bad|broken|mismatch\w*|differs?|conflict\w*|duplicate\w*|expect\w*|want\w*|requires?|required|needs?|needed|exceed\w*|too \w+|out of|outdated|time[d ]*out|violations?|vulnerab\w+|dirty|please|errors?|fail\w*|abort\w*|killed|corrupt\w*)(?![\w-])|n't\b/i;
var NONE_FAILED = /\b(?:0|no) (?:errors?|fail\w*|violations?|vulnerabilit\w+|issues|problems)\b|\b(?:errors?|fail\w*)[:=] ?0\b/gi;
var OPENING = /^(?:[^\p{L}\d]*(?:[\w.-]{1,30}: |\[\w{1,12}\] )){0,2}/u;
var BARE_VERDICT = /\b(?:fail(?:s|ed|ure|ures|ing)?(?! to (?!complete|finish|succeed|pass))|stopp\w+|abort\w*|halt\w*|terminated|(?:giving|gave) up|bail\w*|unsuccessful\w*|went wrong|(?:errors?|problems?) (?:occurred|detected|found|reported)|(?:with|encountered) (?:an |one or more |some )?errors?|(?:not|n't|cannot|unable to) (?:be )?(?:continue|proceed|met|succe\w+|pass\w*|complete\w*|finish\w*|green))\b/i;
var PARTICULAR = /[\w)][:=/_.]\s?[\w"'/.]|["'`]\S.*["'`]|[a-z][A-Z]|\d\d|\b(?:[Aa]uth\w+|[Aa]ssert\w*|because|due to|denied|missing|invalid|not found|no such|timed? ?out|refused)\b/;
var POINTER_TO_LOG = /[.,;!]? +[-(]? ?(?:please )?(?:see|check|review|refer to) .{0,40}\b(?:above|logs?|output|details)\b.*/i;
function countTellingWords(text) {
  const own = ownWords(text);
  const clause = own.replace(OPENING, "").replace(POINTER_TO_LOG, "");
  if (BARE_VERDICT.test(clause) && !PARTICULAR.test(clause)) return 0;
  const words = own.replace(TIME_FIELD, "").toLowerCase().match(WORD) ?? [];
  return words.filter((word) => !STOCK_WORDS.has(word)).length;
}
function wordsWithoutIds(text) {
  return ownWords(text).replace(VARIABLE_PART, "");
}
function complains(text) {
  return COMPLAINT.test(ownWords(text).replace(NONE_FAILED, ""));
}
function ownWords(text) {
  return withoutMargin(messageOfRecord(text.slice(0, 2 * MAX_EXAMINED))).trim().slice(0, MAX_EXAMINED);
}

// src/logs/go-test.ts
var MAX_LINES = { searched: 400, panic: 30, race: 3 };
var TURN = /^=== (RUN|CONT|NAME) +(\S+)/;
var VERDICT = /^\s*--- (?:PASS|FAIL|SKIP): /;
var PACKAGE_ENDS = /^(?:FAIL|ok)(?:\s|$)/;
var MESSAGE = /^\s+[\w.-]+\.go:\d+:(?: |$)/;
var ASSERTION = /\b(?:expected|want(?:ed)?|got|unexpected|mismatch|not match|should|doesn't|didn't)\b/i;
var SURE_REASON = /^panic: |^\s+Error: +\t|^got:$/;
var OUTCOME = /^panic: |^got:$/;
var RACE = { report: "WARNING: DATA RACE", message: "race detected during execution of test" };
function gatherGoTest(test, under, context) {
  const after = context.after(MAX_LINES.searched);
  const before = context.before(MAX_LINES.searched);
  const isOfSubtest = ({ text }) => text.includes(`--- FAIL: ${test}/`);
  const own = upTo(VERDICT, under).filter((record) => record.test === void 0);
  const printed = own.length > 0 || [...before, ...after].some(isOfSubtest) ? own : printedBefore(test, before);
  const sequel = upTo(PACKAGE_ENDS, after.slice(0, MAX_LINES.panic)).filter(
    (record) => !isOfSubtest(record) && record.text !== ""
  );
  const hasRaced = printed.some(({ text }) => text.endsWith(RACE.message));
  return [...hasRaced ? racingAccess(before) : [], ...printed, ...OUTCOME.test(textOf(sequel[0])) ? sequel : []];
}
function printedBefore(test, before) {
  const isAllOwn = !before.some((record) => TURN.test(textOf(record)) || VERDICT.test(textOf(record)));
  let speaker = isAllOwn && before.slice(-MAX_LINES.panic).some(isMessage) ? test : void 0;
  let printed = [];
  for (const record of before) {
    const text = textOf(record);
    const [, turn, name] = TURN.exec(text) ?? [];
    if (turn === "RUN" && name === test) printed = [];
    if (turn !== void 0 || VERDICT.test(text)) speaker = name;
    else if ((record.test ?? speaker) === test && /^\s+\S/.test(text)) printed.push(record);
  }
  return printed;
}
function racingAccess(before) {
  const start = before.findLastIndex((record) => textOf(record) === RACE.report);
  return start < 0 ? [] : before.slice(start, start + 1 + MAX_LINES.race);
}
function findGoReason(output) {
  const messages = output.filter(isMessage);
  const telling = messages.filter(({ text }) => countTellingWords(text.replace(MESSAGE, "")) > 0);
  return output.find((record) => SURE_REASON.test(textOf(record))) ?? telling.findLast(({ text }) => ASSERTION.test(text)) ?? telling.findLast(({ text }) => complains(text)) ?? messages.at(-1) ?? output.find(({ text }) => complains(text));
}
function isMessage(record) {
  return MESSAGE.test(textOf(record));
}
function upTo(end, lines) {
  const length = lines.findIndex((record) => end.test(textOf(record)));
  return length < 0 ? lines : lines.slice(0, length);
}
function textOf(record) {
  return withoutMargin(record?.text ?? "");
}

// src/logs/shapes/tests.ts
var PYTHON_EXCEPTION = /^[\w.]{0,200}(?:Error|Exception|Warning|Exit|Failed|Timeout)(?::|$)/;
var PYTEST_REASON = first(/^E\s+(?!File ")\S/, PYTHON_EXCEPTION, /^(?:Expected(?::| nothing)|UNEXPECTED EXCEPTION)/);
var GINKGO_REASON = /^\s*\[(?:FAILED|PANICKED|TIMEDOUT)\] (?!in \[|\w+ failed on Ginkgo parallel)/;
var NEXT_SPEC = /^-{20}|^•|^Summarizing /;
var THROWN = /^\s*(?:Uncaught |\*\* \()?[\w.:/]{0,200}(?:Error|Exception|Assertion)\b|^\s*(?:Failed asserting|Expected|expected|Test timeout of|match \(=\)) /;
var NEXT_IN_LIST = /^\s*(?:\d+\)(?: |$)|[✓✔√] |\d+ (?:failed|flaky|runs|passing)\b)|^(?:FAILURES!|ERRORS!|Finished in |Failed examples|npm )/;
var RUST_REASON = first(/panicked at /, /did not panic|^\s*Error: /, /^\s*error(?:\[E\d+\])?: /);
var PLAYWRIGHT_LIST = { until: /^(?! {4}.* › )/, lists: /^ {4}(\S.*?)(?: ─*)?$/ };
var TEST_SHAPES = shapes("test", [
  ["go", /--- FAIL: (?<test>\S+)/, "--- FAIL: TestParse/empty (0.00s)", { gather: gatherGoTest, reason: findGoReason }],
  ["go", /(?<says>panic: test timed out after \S+)/, "panic: test timed out after 10m0s", { until: /^goroutine /, lists: /^\s+((?:Test|Example|Fuzz)\S*) \(\d/ }],
  ["gotestsum", /=== FAIL: \S+ (?<test>[A-Z]\S+)/, "=== FAIL: pkg/dates TestParse (0.00s)", { until: /^=== |^DONE /, reason: findGoReason }],
  ["gotestsum", /PASS \S*?\.(?<test>Test\S+) \(re-run \d/, "PASS pkg/dates.TestParse (re-run 1) (0.00s)", { until: NEXT_LINE, passedOnRetry: true }],
  ["ginkgo", /(?:•!?|\[\w+Suite\]) \[(?:FAILED|PANICKED|TIMEDOUT)\]/, "\u2022 [FAILED] [1.014 seconds]", { until: NEXT_SPEC, nameUntil: /^\s|^$|^\S+\.go:\d+/, reason: first(GINKGO_REASON) }],
  ["ginkgo", /•!? (?:Failure|Panic)\b/, "\u2022 Failure [8.879 seconds]", { until: NEXT_SPEC, nameUntil: /^\s*$/, reason: first(ANY_LINE), needsReason: true }],
  ["ginkgo", /\[(?:FAIL|Fail|PANICKED!|Panic!|TIMEDOUT)\] (?!in \[|A \w+ timeout)(?<test>\S.*)/, "[FAIL] Dates [It] reads a leap day", { until: /^(?!\s*\S+\.go:\d+$)/ }],
  ["pytest", /_+ (?:ERROR (?:at \w+ of|collecting) (?=\S)|\[doctest\] |(?=[\w.]{0,200}[Tt]est))(?<test>\S.*?) _+$/, "____ test_orders ____", { until: /^_+ [^\s_].* _+$|^-+ Captured |^=+ .* =+$/, reason: PYTEST_REASON, needsReason: true }],
  ["pytest", /(?:FAILED|ERROR) (?:\[[\d.]+s\] )?(?<test>(?:[^\s:]+(?=::)|\S+\.py\b)[^\s[]*(?:\[.*?\])?)(?: - (?<says>.+)| ?-?\.*)$/, "FAILED tests/test_a.py::test_b - assert 1 == 2", { until: NEXT_LINE }],
  ["unittest", /(?:FAIL|ERROR): (?<test>\w+ \([\w.]+\).*)/, "FAIL: test_leap (dates.DateTest.test_leap)", { until: /^={20}|^Ran \d+ test/, reason: first(PYTHON_EXCEPTION) }],
  ["jest", /● Test suite failed to run/, "\u25CF Test suite failed to run", { heading: /^\s*FAIL .*?(?<test>\S+\.[cm]?[jt]sx?)\b/, until: /^\s*(?:● |FAIL |PASS |Test Suites: |Summary of all)/, reason: first(/^\s*SyntaxError: /, ANY_LINE) }],
  ["jest", /● (?!Console$|Deprecation|Validation |Cannot log after|\S+\.(?:service|socket|mount)\b)(?<test>\S.*)/, "  \u25CF parser \u203A reads a date", { until: /^\s*(?:● |FAIL |PASS |Test Suites: |Summary of all)/, reason: first(ANY_LINE) }],
  ["vitest", /FAIL +(?:\|?[\w:@/()-]+\|? +){0,2}(?<test>\S+\.[cm]?[jt]sx?(?: > .+|(?= \[ )))/, "FAIL  test/a.test.ts > parser > reads a date", { until: /^⎯{5}|^\s*Test Files /, reason: first(THROWN) }],
  ["playwright", /\d+\) (?<test>\S.{0,300}? › .*?)(?: ─*)?$/, "  1) [chromium] \u203A a.spec.ts:4:1 \u203A signs in \u2500\u2500\u2500", { until: NEXT_IN_LIST, reason: first(/^\s*\w*Error: /, ANY_LINE) }],
  ["playwright", /\d+ flaky$/, "  1 flaky", { ...PLAYWRIGHT_LIST, passedOnRetry: true }],
  ["node", /✖ (?<test>\S.{0,300}?) \([\d.]+ms\)$/, "  \u2716 reads a date (1.8ms)", { needsReason: true }],
  ["bun", /\(fail\) (?<test>\S.*?)(?: \[[\d.]+ms\])?$/, "(fail) parser > reads a date [0.2ms]", { until: NEXT_LINE }],
  ["karma", /(?:Chrome|Firefox|Safari|Edge)[\w ]{0,20} [\d.]+ \([^)]{1,40}\) (?<test>\S.*) FAILED$/, "Chrome Headless 131.0.0.0 (Linux x86_64) Parser reads a date FAILED"],
  ["maven", /(?:\[ERROR\] )?(?!Tests run: |\[ERROR\])(?<test>\S.{0,300}?)(?: --)? +Time elapsed: .{0,40}<<< (?:FAILURE|ERROR)!/, "[ERROR] a.DateTest.readsLeap  Time elapsed: 0.003 s  <<< FAILURE!", { until: /^\[(?:INFO|ERROR|WARNING)\]|^Running |^Results|<<< (?:FAILURE|ERROR)!/, reason: first(ANY_LINE) }],
  ["maven", /\[ERROR\] +(?<test>[A-Z][\w$]*[.>][\w.$>]+)(?::\d+\S*| (?=»)) ?(?<says>.*)/, "[ERROR]   DateTest.readsLeap:84 expected: <true> but was: <false>", { until: NEXT_LINE }],
  ["maven", /\[WARNING\] Flakes:|Flaked tests:/, "[WARNING] Flakes:", { until: /Tests run: /, lists: /^(?:\[WARNING\] )?([\w$]+[.(]\S*)$/, passedOnRetry: true }],
  ["gradle", /(?!> Task)(?<test>\S.{0,300}? > .{1,300}) FAILED(?: \(.{1,20}\))?$/, "ParserTest > readsDate() FAILED", { until: /^(?!\s|$|FAILURE: )/, reason: first(/^\s+\S/) }],
  ["cargo", /---- (?<test>\S.*) stdout ----/, "---- dates::leap stdout ----", { until: /^\s*(?:---- |failures:|successes:)/, reason: RUST_REASON, needsReason: true }],
  ["cargo", /test (?<test>\S.{0,300}?)(?: - should panic)? \.\.\. FAILED/, "test dates::leap ... FAILED", { until: NEXT_LINE }],
  ["nextest", /(?:TRY \d+ )?(?:FAIL|TIMEOUT|SIG[A-Z]+) +\[[^\]]{0,20}\] (?:\([^)]{1,20}\) )?\S+ (?<test>\S+)$/, "FAIL [   9.875s] parser dates::leap", { until: /^\s*(?:TRY \d+ )?(?:FAIL|PASS|SKIP|Summary) +\[/, reason: RUST_REASON }],
  ["nextest", /FLAKY [\d/]+ +\[[^\]]{0,20}\] (?:\([^)]{1,20}\) )?\S+ (?<test>\S+)$/, "FLAKY 2/3 [   0.012s] parser dates::leap", { until: NEXT_LINE, passedOnRetry: true }],
  ["googletest", /\[ {2}FAILED {2}\] (?<test>[\w/]+\.[\w/]+).* \(\d+ ms\)$/, "[  FAILED  ] Dates.Leap (0 ms)", { until: NEXT_LINE, above: /^\S+: Failure$|^\S+\(\d+\): error: / }],
  ["googletest", /\[ {2}FAILED {2}\] (?<test>[\w/]+\.[\w/]+)/, "[  FAILED  ] Dates.Leap", { until: NEXT_LINE }],
  ["xctest", /(?<file>\S{1,300}):(?<line>\d+): error: (?:-\[)?(?<test>[\w.]+[ .]test\w*)\]? : (?<says>.*)/, "DateTests.swift:14: error: -[Shop.DateTests testLeap] : XCTAssertTrue failed", { until: NEXT_LINE }],
  ["swift-testing", /\S{1,2} Test (?<test>.{1,300}?) recorded an issue.{0,200}? at (?<file>\S+?):(?<line>\d+):\d+: (?<says>.*)/, "\u2718 Test leap() recorded an issue at DateTests.swift:14:3: Expectation failed: a == b", { until: NEXT_LINE }],
  ["phpunit", /\d+\) (?<test>[\w\\]+::\w+(?: with data set (?:#\d+|"[^"]*"))?)/, "1) Tests\\DateTest::testLeap", { until: NEXT_IN_LIST, reason: first(ANY_LINE), quiet: true }],
  ["pest", /FAILED +(?<test>Tests\\\S+ > .*?)(?: {2,}\w+)?$/, "FAILED  Tests\\DateTest > reads a leap day", { until: /^\s*(?:─{5}|Tests: )/, reason: first(ANY_LINE) }],
  ["minitest", /(?:\d+\) )?(?:Failure|Error):$/, "1) Failure:", { until: /^\s*(?:\d+\) )?(?:Failure|Error):$|^\d+ runs|^Finished in /, nameUntil: /^(?![\w:]+#test_)/, reason: first(/^\S/), needsReason: true }],
  ["mocha", /\d+\)(?: (?<test>\S.*?):?)?$/, "  1) parser reads a date:", { until: NEXT_IN_LIST, nameUntil: new RegExp(`${THROWN.source}|^\\s*(?:$|\\S+:\\d+$|Message:)`), reason: first(THROWN), needsReason: true }],
  ["rspec", /rspec '?(?<file>\S+?)(?::(?<line>\d+)|\[[\d:]+\]'?) # (?<test>.+)/, "rspec ./spec/date_spec.rb:4 # Date reads a leap day", { until: NEXT_LINE }],
  ["dotnet", /Failed (?<test>\S.{0,300}?) \[[\d<][^\]]{0,20}s\]$/, "Failed Dates.ReadsLeap [12 ms]", { until: /^\s*(?:Failed|Passed|Skipped)[ !]|^\[xUnit/, reason: first(/^(?!\s*Error Message:)/) }],
  ["dart", /[\d:]+ \+\d+(?: ~\d+)? -\d+: (?<test>.+) \[E\]$/, "00:03 +4 -1: reads a date [E]", { quiet: true }],
  ["testthat", /── (?:Failure|Error) \('?(?<file>[^:]+):(?<line>\d+)[^)]*\): (?<test>.*?)(?: ─*)?$/, "\u2500\u2500 Failure ('test-dates.R:3:3'): reads a date \u2500\u2500", { until: /^── |^\[ FAIL/, reason: first(ANY_LINE) }],
  ["julia", /(?<test>.{1,200}): (?:Test Failed|Error During Test) at (?<file>\S+):(?<line>\d+)/, "dates: Test Failed at test/runtests.jl:4"],
  ["tap", /not ok \d+ (?:- )?(?<test>(?!.*# TODO)\S.*)/, "not ok 3 - reads a date", { until: /^(?![\s#])|^\s*(?:not )?ok \d/, reason: first(/^\s*(?:error|message): /, /^# .* failed/) }],
  ["scalatest", /- (?<test>.{1,300}) \*\*\* FAILED/, "- reads a date *** FAILED ***"],
  ["ctest", /\d+\/\d+ Test +#\d+: (?<test>\S+) \.*\s*\*\*\*(?:Failed|Exception|Timeout)/, "3/9 Test  #3: dates ....***Failed  0.01 sec", { until: NEXT_LINE }],
  ["bazel", /(?<test>\/\/\S+) +(?:FAILED|TIMEOUT) in /, "//pkg/dates:test   FAILED in 0.4s", { until: NEXT_LINE }],
  ["bazel", /(?<test>\/\/\S+) +FLAKY, failed in /, "//pkg/dates:test   FLAKY, failed in 1 out of 2 in 0.4s", { until: NEXT_LINE, passedOnRetry: true }],
  ["common-test", /(?<test>\w+:\w+) failed(?: on line \d+)?$/, "dates_SUITE:leap failed on line 96", { until: /^\s*$/ }]
]);

// src/logs/shapes/wrappers.ts
var EXIT_SHAPES = shapes("exit", [
  ["shell", /(?:[Ee]rror:? |ERROR:? |\[?ELIFECYCLE\]? +)?(?:[Ee]xit (?:status|code)|\w{1,20} (?:completed|exited|failed|finished)(?: with)?(?: exit)?(?: code| status)?):? \d+\.?$/, "Error: exit status 1"],
  ["make", /g?make(?:\[\d+\])?: \*\*\* (?:\[.{0,300}\] Error \d+|Waiting)|\S{1,300}:\d+: recipe for target |ninja: build stopped/, "make: *** [Makefile:46: test] Error 2"],
  ["github", /The process '.{1,300}' failed with exit code/, "The process '/usr/bin/git' failed with exit code 128"],
  ["travis", /The command ".*" (?:failed and )?exited with [1-9]|Done\. Your build exited|Your build has been stopped/, 'The command "make" exited with 2.'],
  ["jenkins", /Build step '.{1,200}' marked build as failure|Finished: FAILURE|ERROR: (?:script returned exit code|Job failed)/, "Finished: FAILURE"],
  ["ld", /collect2: error: ld returned|clang\S*: error: linker command failed/, "collect2: error: ld returned 1 exit status"],
  ["npm", /npm (?:error|ERR!)\s*(?:$|code |errno |path |command |argv |node |workspace |location |Linux |Darwin |Windows_NT |gyp (?:info|http|verb) |Exit status|A complete log|Usage:|Options:|Run "|aliases: |This is (?:probably|most likely)|(?:If you do|Make sure you|not with npm|Tell the|You can get|Or if that|There is likely|Please include) |\[|-| {2}|npm )/, "npm error code E404"],
  ["maven", /\[ERROR\]\s*(?:$|\[|-| {2}mvn |Re-run |To see |For more |After correcting|Please refer to|(?:Failures|Errors|COMPILATION ERROR) ?: ?$)/, "[ERROR] Re-run Maven using the -X switch"],
  ["playwright", /\d+ failed$/, "  2 failed", PLAYWRIGHT_LIST],
  ["totals", /(?:\[(?:ERROR|error)\] )?(?:(?:Tests?(?: run| Suites| Files)?|Snapshots): +\d|Total time|(?:Found|✖ +found|✖) \d+ |✖ +\d+ of \d+ failed|(?:Failed|Passed)! +- |(?:\d+|one) (?:errors?|problems?|files?|examples?|tests?|failing|vulnerabilit\w+|issues?)\b|=* ?\d+ failed\b|test result: |FAIL! -- |FAILED \(\w+=)/, "Found 3 errors."],
  ["tar", /tar: (?:Child returned|Error is not recoverable|Exiting with failure)/, "tar: Error is not recoverable: exiting now"],
  ["pip", /ERROR: (?:ResolutionImpossible: for help|Ignored the following )/, "ERROR: Ignored the following yanked versions: 1.0"],
  ["tox", /\S{1,40}: (?:FAIL code|exit) -?\d+ \(|evaluation failed :\(/, "evaluation failed :( (9.31 seconds)"],
  ["help", /(?:info|note|hint|help|Hint|Note)[: ]|For more information|(?:> )?Run with |\((?:See full trace|Background on this error)|https?:\/\/\S+(?: -- |$)/, "note: run with RUST_BACKTRACE=1 to see where the error arose"]
]);
var RELAYED_SHAPES = shapes("relayed", [
  ["docker", /.*(?:" did not complete successfully|failed to solve: process ")|The command '.*' returned a non-zero code/, 'ERROR: process "/bin/sh -c make" did not complete successfully: exit code: 2'],
  ["node", /(?:Error: )?(?:Command failed|Process exited)|npm (?:error|ERR!) (?:Test failed|Failed at the|Lifecycle script|\S+@\S+ [\w:-]+: `)/, "Error: Command failed: git push"],
  ["python", /.{0,200}(?:CalledProcessError|InvocationError)\b/, "subprocess.CalledProcessError: Command 'make' returned non-zero exit status 2."],
  ["cargo", /error: failed to run custom build command|process didn't exit successfully/, "error: failed to run custom build command for `a v0.1.0`"],
  ["cargo", /error: linking with /, "error: linking with `cc` failed: exit status: 1", { reason: first(/\b(?:ld|lld|LINK) ?: (?!warning)|undefined (?:reference|symbol)/) }],
  ["go", /.*\S: signal: (?:killed|terminated|interrupt)$/, "cannot wait for the tests: signal: killed"],
  ["rsync", /rsync error: |rsync: connection unexpectedly closed/, "rsync error: unexplained error (code 255) at io.c(232)"],
  ["any", /.*(?:\w: exit status|(?:failed|exited|terminated|finished|returned)\b.{0,30}\b(?:exit|error|return|with|status) (?:code|status):?|" exited with|\bexited(?= \(\d+\)$)) \(?[1-9]\d*\b(?!: |\w)/, "failed to run ginkgo tester: exit status 1"]
]);
var SUMMARY_SHAPES = shapes("summary", [
  ["any", /FAIL(?!:| +\S+\.[jt]sx?\b)\b|FAILURES?(?:!|: Build)|FAILED: (?:\[code=\d+\] )?\S+ *$|BUILD FAIL|> Task \S+ FAILED|Test Suite Failed|\*\* [A-Z ]+ FAILED/, "BUILD FAILED in 15s"],
  ["kops", /Validation Failed$|VALIDATION ERRORS|.{0,80}\d+ errors? occurred:$/, "Validation Failed"],
  ["any", /(?:\w{0,20}[Ee]rror|ERROR|FATAL):? [^:]{0,100}(?<![Aa]ssertion |[Aa]uthentication |verification )(?:failed|FAILED|failure|unsuccessful(?:ly)?|aborted)[.!]*$|.{0,40}[Ff]ailed with errors/, "error: test run failed"],
  ["cargo", /error: (?:[Cc]ould not compile|aborting due to|test failed, to rerun)/, "error: could not compile `a` due to 2 previous errors"],
  ["pip", /error: subprocess-exited|(?:ERROR: )+(?:Failed building wheel|Failed to build)|× .{0,80}(?:did not run successfully|Encountered error)/, "ERROR: Failed building wheel for a"],
  ["monorepo", /\[?ERR_PNPM_RECURSIVE|ERROR +run failed|ERROR: Build did NOT complete/, "ERROR: Build did NOT complete successfully"],
  ["cargo", /failures:$/, "failures:", { until: /^(?! {4}\S)/, lists: /^ {4}(\S.*)/ }],
  ["node", /✖ failing tests:/, "\u2716 failing tests:", { until: /^npm /, lists: /^✖ (\S.*) \([\d.]+ms\)$/ }],
  ["ginkgo", /\[FAILED\] \w+ failed on Ginkgo parallel/, "[FAILED] SynchronizedBeforeSuite failed on Ginkgo parallel process #1"],
  ["git", /error: failed to push some refs|fatal: (?:clone of .* failed$|Could not read from remote repository)|Failed to clone '.*time, aborting/, "error: failed to push some refs to 'origin'"],
  ["nix", /error: \d+ dependencies of derivation/, "error: 1 dependencies of derivation '/nix/store/a.drv' failed to build"]
]);
var MENTION_SHAPES = shapes("summary", [
  ["any", /.*?(?<![\w/-]|\w\.)(?:[Ff]ailed|FAILED|FAILURE)\b(?<!\b0 .{6})(?![:=] ?(?:0|false)|[-/.]\w)/, "Some tests failed"]
]);

// src/logs/error-line.ts
var TABLES = [
  TEST_SHAPES,
  TIMEOUT_SHAPES,
  GATE_SHAPES,
  EXIT_SHAPES,
  DIAGNOSTIC_SHAPES,
  RELAYED_SHAPES,
  SUMMARY_SHAPES,
  TASK_SHAPES,
  EXCEPTION_SHAPES,
  STATED_SHAPES,
  LOGGED_SHAPES,
  MENTION_SHAPES
];
var SHAPES = TABLES.flat();
var ERROR_WORDS = [
  "error",
  "faile",
  "failu",
  "fail:",
  "fail ",
  "fail	",
  "fail!",
  "fail]",
  "fatal",
  "panic",
  "exception",
  " err! ",
  "denied",
  "not found",
  "no such file",
  "unbound variable",
  "unable to",
  "could not",
  "cannot ",
  "timed out",
  "undefined: ",
  "undefined reference",
  "undefined symbol",
  "and not used",
  "segmentation fault",
  "killed ",
  "not ok ",
  " \u25CF ",
  " \u2715 ",
  " \u2718 ",
  "\u2718  ",
  "\u274C t",
  "no rule to make",
  ".  stop.",
  "(http 4",
  "(http 5",
  "err_pnpm_",
  "e: file:///",
  "would reformat",
  "warning: data race",
  "____ test",
  "_ [doctest]",
  " stdout ----",
  "[timedout]",
  "rspec ./",
  "aborted!",
  "no output",
  "exceeded the maximum",
  "exit status",
  "diff --git",
  "exited with",
  "exit code",
  "curl: (",
  "  1) ",
  "  2) ",
  "  3) ",
  "  4) ",
  "  5) ",
  "  6) ",
  "  7) ",
  "  8) ",
  "  9) ",
  "flakes:",
  "flaked tests",
  " flaky",
  "flaky ",
  "(re-run ",
  " \u2716 ",
  "failing tests:",
  "(fail)",
  "rejected]",
  "provided but not defined"
];
var anyOf = (expressions) => new RegExp(
  `^(?:${expressions.map(({ source }) => source.replace(/^\^/, "").replace(/\(\?<\w+>/g, "(?:")).join("|")})`
);
var TABLE_PATTERNS = TABLES.map((table) => ({ table, pattern: anyOf(table.map(({ pattern }) => pattern)) }));
var NOT_AN_ERROR = anyOf([
  /(?:--- )?(?:PASS(?!.*\(re-run )|SKIP|XFAIL|XPASS)|ok\s|=== (?!FAIL)[A-Z]{3}|[✓✔√]|\[gw\d+\] \[[ \d]+%\] [PSXR]/,
  // a test that did not fail
  /(?:go: )?[Dd]ownload(?:ing|ed) |Compiling |[Cc]hecking |Collecting |Requirement already /,
  // a package named "errors"
  /debconf: |-- (?:Performing Test|Looking for|Could NOT find)|SLF4J: |Unable to find image '\S+' locally/,
  // probes and complaints that are routine
  /at \S|File "|\d+ +\|(?! ERROR )|raise |throw |return |if |assert |except |echo |\/\/ |# |[+-]\s{2}/,
  // frames, code and diffs
  /["']?\w+["']?: (?:true|false|null|0|\[\]),?$/,
  // a field in a dump of an object
  /##\[(?:warning|debug|notice|group|command)\]|\[command\]|::(?:warning|debug|notice)|\[(?:INFO|info|DEBUG|WARN(?:ING)?)\](?! Flakes)/,
  /(?:npm )?(?:[Ww]arn(?:ing)?|WARN(?:ING)?)\b(?!: (?:DATA RACE|\w+Sanitizer))|\S{1,300}:? (?:[Ww]arning|note)[: ]|\S{1,300}: \w{1,30}Warning: |\[WARN \]|w: /
]);
var STRENGTH = {
  diagnostic: 3,
  test: 3,
  task: 3,
  exception: 3,
  stated: 3,
  timeout: 2,
  relayed: 2,
  logged: 2,
  summary: 1,
  exit: 0
};
var MAX_EXAMINED2 = 1e3;
var recentKinds = new h({
  max: 500,
  memoMethod: (text) => findKind(text) ?? false
});
function classifyLine(text) {
  const kind = recentKinds.memo(examined(text));
  return kind ? { kind, strength: STRENGTH[kind] } : null;
}
function findKind(text) {
  const { level, message } = partsOfRecord(text);
  const own = withoutMargin(message).trim();
  if (level === null && NOT_AN_ERROR.test(own)) return null;
  const shaped = tableFor(own)?.[0]?.kind ?? null;
  return level === null ? annotatedKind(message, shaped) : klogKind(level, shaped);
}
function findShape(text) {
  const own = withoutMargin(partsOfRecord(examined(text)).message).trim();
  const shape = tableFor(own)?.find(({ pattern }) => pattern.test(own));
  return shape && { shape, groups: shape.pattern.exec(own)?.groups ?? {} };
}
function examined(text) {
  return text.length > MAX_EXAMINED2 ? `${text.slice(0, MAX_EXAMINED2 / 2)} ${text.slice(-MAX_EXAMINED2 / 2)}` : text;
}
function tableFor(message) {
  return TABLE_PATTERNS.find(({ pattern }) => pattern.test(message))?.table;
}
function annotatedKind(message, kind) {
  return message.startsWith("##[error]") && (kind === null || kind === "logged") ? "stated" : kind;
}
function klogKind(level, kind) {
  if (level === "F") return kind === "relayed" ? kind : "stated";
  if (kind === null) return level === "E" ? "logged" : null;
  return STRENGTH[kind] > STRENGTH.logged ? "logged" : kind;
}

// src/logs/flattened.ts
var MAX_RECORD_LENGTH = 8192;
var CUT_OVERLAP = 512;
var SHORTEST_FLATTENED_LINE = 120;
var KLOG_HEADER = String.raw`[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} `;
var RUNNER_TIMESTAMP = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z `;
var JOURNAL_HEADER = String.raw`[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d \S{1,253} [\w.@-]{1,64}(?:\[\d+\])?: `;
var SKIPPED_LINES = String.raw`\.\.\. skipping \d+ lines \.\.\.`;
var HEADER_GAP = new RegExp(
  ` (?<![:Z] )(?=${KLOG_HEADER}|${JOURNAL_HEADER}|${SKIPPED_LINES})| (?=${RUNNER_TIMESTAMP})`
);
var LINE_GAP = / (?:(?<![:,Z\]] )(?=Error: |panic: |error when evicting |\+{1,3} [\w[./]|\d{4}\/\d\d\/\d\d \d\d:\d\d:\d\d )|(?<= lines \.\.\. ))/;
var LATER_CLOCK = /:\d\d:\d\d[. ]|\.\.\. skipping /g;
var FIRST_HEADER_LENGTH = 60;
function splitFlattened(line) {
  if (line.length < SHORTEST_FLATTENED_LINE) return [line];
  LATER_CLOCK.lastIndex = FIRST_HEADER_LENGTH;
  const headed = LATER_CLOCK.test(line) ? line.split(HEADER_GAP) : [line];
  const pieces = headed.length > 1 ? headed.flatMap((piece) => piece.split(LINE_GAP)) : headed;
  return line.length > MAX_RECORD_LENGTH ? pieces.flatMap(cutWithOverlap) : pieces;
}
function cutWithOverlap(text) {
  const pieces = [];
  let start = 0;
  while (text.length - start > MAX_RECORD_LENGTH) {
    const end = spaceBefore(text, start + MAX_RECORD_LENGTH);
    pieces.push(text.slice(start, end));
    start = spaceBefore(text, end - CUT_OVERLAP);
  }
  return [...pieces, text.slice(start)];
}
function spaceBefore(text, position) {
  const from = position - 4 * CUT_OVERLAP;
  const space = text.slice(from, position).lastIndexOf(" ");
  return space < 0 ? position : from + space;
}

// src/facts/cloud.ts
var SIGNS2 = {
  aws: {
    name: /\b(?:aws|amazon(?! linux)|ec2|ecr|eks|eksctl|govcloud)\b/gi,
    services: /\b(?:[ena]lbs?|amis?|asgs?|ebs|sqs|igws?|route ?53|cloud(?:front|formation|watch)|auto ?scaling ?groups?|irsa|internet gateways?|elastic ips?|launch (?:templates?|configurations?)|instance profiles?|(?:us|eu|ap|sa|ca)-(?:north|south|east|west|central){1,2}-\d)\b/i,
    traces: [
      /\b(?:us|eu|ap|sa|ca|me|af|il|cn|mx)-(?:gov-)?(?:north|south|east|west|central){1,2}-\d[a-f]\b/,
      /\b(?:i|vpc|subnet|sg|ami|vol|igw|rtb|nat|eni|eipalloc|dopt)-(?:[\da-f]{8}|[\da-f]{17}|x{4,17})\b/,
      /\barn:aws[\w-]{0,8}:(?!s3)/,
      /\b(?:ec2|elb|autoscaling|route53|eks|elasticloadbalancing)\.(?:[\w-]{1,20}\.)?amazonaws\.com/,
      /\bip(?:-\d{1,3}){4}\b|\.(?:ec2|compute)\.internal\b/,
      /\bawstasks\b|running with AWS|\baws_(?:cloud|volume)\.go|\bAWS::\w|\baws_(?:launch|autoscaling|route|vpc|iam|eks|security|subnet|elb)/,
      /\b(?:LaunchConfiguration|LaunchTemplate|AutoscalingGroup|IAMRole\w{0,6}|IAMInstanceProfile\w{0,4}|NatGateway|EBSVolume)\//,
      /\b(?:UnauthorizedOperation|VpcLimitExceeded|Invalid(?:Subnet|Group|VpcID|AMIID)\w{0,2}\.\w|operation error (?:EC2|IAM))/,
      /\b(?:[tmcr][2-8][a-z]{0,4}|[pgi][2-6][a-z]{0,3})\.(?:nano|micro|small|medium|\d{0,2}x?large)\b(?<!m1\.\w{1,8})/,
      /\b(?:aws-node|ipamd|aws-cni|amazonvpc|amazon-vpc-routed-eni|aws-iam-authenticator|ebs-csi-\w|kope\.io\/k8s-)/
    ]
  },
  gce: {
    name: /\b(?:gce|gcp|gke|google (?:cloud|compute))\b/gi,
    services: /\bgcloud\b|\b(?:us|europe|asia)-(?:north|south|east|west|central){1,2}\d\b/,
    traces: [
      /\b(?:us|europe|asia|australia|northamerica|southamerica|me|africa)-[a-z]{4,9}\d{1,2}-[a-f]\b/,
      /googleapis\.com\/compute\/|compute\.googleapis\.com|\.iam\.gserviceaccount\.com/,
      /\bgcetasks\b|\bgce_cloud\.go|\bAlphaAllowGCE\b|\b(?:ForwardingRule|InstanceGroupManager|ProjectIAMBinding)\b/,
      /\b[nec][12]d?-(?:standard|highmem|highcpu)-\d/
    ]
  },
  azure: {
    name: /\b(?:azure|aks)\b/gi,
    services: /\bvmss\b/i,
    traces: [/\bmanagement\.azure\.com|\bMicrosoft\.(?:Compute|Network)\//, /\bazuretasks\b|\bVMScaleSet\/|--azure-\w/]
  },
  openstack: {
    name: /\bopen ?stack\b/gi,
    services: /\b(?:octavia|neutron|cinder|keystone|lbaas)\b/i,
    traces: [/\bopenstacktasks\b|\bgophercloud\b|\bNeutronError\b|\bcsi-cinder-/, /--os-(?:ext-net|octavia|network)\b/]
  },
  digitalocean: {
    name: /\bdigital[ -]?ocean\b/gi,
    services: /\bdroplets?\b/i,
    traces: [/\bapi\.digitalocean\.com|\bdotasks\b|\bDroplet\//, /\b[sc]-\d{1,2}vcpu-\d{1,3}gb\b/]
  },
  hetzner: {
    name: /\b(?:hetzner|hcloud)\b/gi,
    traces: [
      /\bapi\.hetzner\.cloud|\bhetznertasks\b|\bhcloud-c|\bHCLOUD_TOKEN\b/,
      /(?:zones[= ]|-)(?:fsn|nbg|hel)1\b(?!\.)/
    ]
  },
  scaleway: {
    name: /\b(?:scaleway|scw)\b/gi,
    traces: [/\bapi\.scaleway\.com|\bscalewaytasks\b|\bscaleway-sdk-go\b/, /\b(?:fr-par|nl-ams|pl-waw)-\d\b/]
  },
  linode: { name: /\b(?:linode|akamai)\b/gi, traces: [/\bapi\.linode\.com|\blinodetasks\b/] },
  metal: { name: /\bbare[ -]?metal\b/gi, traces: [/\bkops toolbox enroll\b/] }
};
var DECLARATION = /(?:--cloud(?:-provider)?[= ]|\bcloud[_ ]?provider(?: ID)?"?[:=]|^\/area provider\/)\s{0,8}["']?([a-z]{2,12})\b/gim;
var STORE_AFTER_NAME = /^[ -](?:s3|sdk|cli|storage|blob|spaces|object stor|bucket)/i;
var CONTRAST_BEFORE_NAME = /\b(?:not|(?:un)?like|as|than|similar to|work(?:s|ed)(?: \w{1,10})?|fine)(?: (?:on|in|for|with))? $/i;
var CONTRAST_AFTER_NAME = /^,? (?:(?:this|it|that) )?(?:works|is (?:fine|possible|supported|not affected|unaffected))\b/i;
var DEPARTURE = /\b(?:mov|migrat|switch|com)\w{1,3} (?:\w{1,10} ){0,2}from $/i;
var NAME_REACH = 40;
var SPELLINGS = { gcp: "gce", google: "gce", do: "digitalocean", microsoft: "azure" };
var WEIGHTS = { name: 3, contrast: 1, trace: 2, service: 1 };
var MAX_COUNTED_NAMES = 3;
function declaredCloud(text) {
  for (const [, word = ""] of text.matchAll(DECLARATION)) {
    const cloud = cloudCalled(word);
    if (cloud !== null) return cloud;
  }
  return null;
}
function cloudCalled(word) {
  const lower = word.toLowerCase();
  return CLOUDS.find((cloud) => cloud === lower) ?? (Object.hasOwn(SPELLINGS, lower) ? SPELLINGS[lower] ?? null : null);
}
function firstNamedCloud(prose) {
  const named = CLOUDS.flatMap((cloud) => findNamings(cloud, prose).map((naming) => ({ cloud, ...naming })));
  return named.sort((a, b) => Number(a.contrasts) - Number(b.contrasts) || a.index - b.index)[0]?.cloud ?? null;
}
function likeliestCloud(text, prose = "") {
  const [best, second] = CLOUDS.map((cloud) => ({ cloud, weight: weighSigns(cloud, text, prose) })).sort(
    (a, b) => b.weight - a.weight
  );
  if (best === void 0 || best.weight === 0) return null;
  return best.weight === second?.weight ? firstNamedCloud(prose) : best.cloud;
}
function weighSigns(cloud, text, prose) {
  const { services, traces } = SIGNS2[cloud];
  const namings = findNamings(cloud, prose);
  return WEIGHTS.name * Math.min(namings.filter(({ contrasts }) => !contrasts).length, MAX_COUNTED_NAMES) + WEIGHTS.contrast * Number(namings.some(({ contrasts }) => contrasts)) + WEIGHTS.trace * traces.filter((trace) => trace.test(text)).length + WEIGHTS.service * Number(services?.test(prose) ?? false);
}
function findNamings(cloud, prose) {
  return [...prose.matchAll(SIGNS2[cloud].name)].flatMap(({ index, 0: name }) => {
    const before = prose.slice(Math.max(index - NAME_REACH, 0), index);
    const after = prose.slice(index + name.length, index + name.length + NAME_REACH);
    const contrasts = CONTRAST_BEFORE_NAME.test(before) || DEPARTURE.test(before) || CONTRAST_AFTER_NAME.test(after);
    return STORE_AFTER_NAME.test(after) ? [] : { index, contrasts };
  });
}

// src/facts/cluster-name.ts
var NAME = String.raw`["']?([a-z\d][a-z\d-]{0,62}(?:\.[a-z\d-]{1,63}){1,8})(?![\w<{$*-]|\.[\w<{$*])`;
var NAMINGS = [
  String.raw`\b(?:Validating cluster|Using cluster from kubectl context:|kubectl context to) `,
  String.raw`\bkind: Cluster\s{1,20}metadata:(?:\s{1,20}(?:creationTimestamp|generation): \S{1,40}){0,2}\s{1,20}name: `,
  String.raw`\bkops\.k8s\.io/cluster: `,
  String.raw`\b(?:error reading cluster configuration|cannot get nodes for) `,
  String.raw`(?:--name|--cluster-name|CLUSTER_NAME)[=: ] ?`,
  String.raw`\bkops (?:create|update|validate|delete|edit|upgrade|rolling-update|reconcile) cluster `
].map((lead) => new RegExp(lead + NAME, "g"));
var TEMPLATE_EXAMPLE = "my.example.com";
function findClusterName(text) {
  for (const naming of NAMINGS) {
    for (const [, name] of text.matchAll(naming)) {
      if (name !== void 0 && name !== TEMPLATE_EXAMPLE) return name;
    }
  }
  return null;
}

// src/facts/kops-version.ts
var CLIENT_VERSION = new RegExp(String.raw`\bClient version: (${VERSION})`, "g");
var VERSION_WITH_BUILD = new RegExp(String.raw`(?<!nodeup version )(${VERSION})[\w+.-]{0,60} {1,4}\(?git-`, "gi");
var NODEUP_VERSION = new RegExp(String.raw`\bnodeup version (${VERSION})`, "g");
var VERSION_SETTING = new RegExp(
  String.raw`(?:\bKOPS_VERSION|--kops-version|\bfor kops version(?= ")|\bupdating by the older version)[=: "']{1,3}v?(${VERSION})`,
  "g"
);
var DOWNLOAD_URL = new RegExp(
  String.raw`/(?:kops/releases/(?:download/)?|kops-ci/bin/|kops/(?=[^/\s]{3,40}/(?:linux|darwin|images)/))v?(${VERSION})`,
  "g"
);
var BUILD_COMMIT = /(?:\bgit-|v1\.\d{1,2}\.\d{1,2}(?:-[a-z]{2,5}\.\d{1,2})?-\d{1,5}-g)([\da-f]{7,40})\b/;
var KOPS_BUILD_LINE = /kops|\(git-|\bversion git-|\d git-/i;
function printedKopsVersions(text) {
  const versions = versionsMatching(CLIENT_VERSION, text);
  return versions.length > 0 ? versions : versionsMatching(VERSION_WITH_BUILD, text);
}
function impliedKopsVersions(text) {
  for (const pattern of [NODEUP_VERSION, VERSION_SETTING, DOWNLOAD_URL]) {
    const versions = versionsMatching(pattern, text);
    if (versions.length > 0) return versions;
  }
  return [];
}
function findKopsCommit(lines, version) {
  for (const line of lines) {
    if (version !== null && !line.includes(version.replace(/(?:\.0)?-.*/, ""))) continue;
    const commit = KOPS_BUILD_LINE.test(line) ? BUILD_COMMIT.exec(line)?.[1] : void 0;
    if (commit !== void 0) return commit;
  }
  return null;
}

// src/facts/kubernetes-version.ts
var SERVER_VERSION = new RegExp(
  String.raw`\bServer ?Version"?:(?:\s{0,4}|[^}]{0,300}?GitVersion"?: ?"?)v(${VERSION})`,
  "gi"
);
var MANIFEST_FIELD = new RegExp(
  String.raw`\bkubernetesVersion"?[:=] {0,4}["']?(?:https?://\S{1,200}?/)?v?(${VERSION})`,
  "g"
);
var FLAG = new RegExp(
  String.raw`(?:--kubernetes-version|\b(?:KUBERNETES|K8S)_VERSION)[=: "']{1,4}(?:https?://\S{1,200}?/)?v?(${VERSION})`,
  "g"
);
var CHOSEN_VERSION = new RegExp(String.raw`\busing Kubernetes ?version[: "]{1,3}v?(${VERSION})`, "gi");
var NODE_VERSION = new RegExp(
  String.raw`(?:\b(?:Not)?Ready\S{0,20}[ \t]{1,40}(?:\S{1,40}[ \t]{1,40})?\d\w{1,8}|Kubelet Version:)[ \t]{1,40}v(${VERSION})`,
  "g"
);
var CHANNEL_KEY = /\b(?:range|recommendedVersion|requiredVersion):/;
var CHANNEL_KEY_REACH = 80;
function clusterVersions(text) {
  const served = versionsMatching(SERVER_VERSION, text);
  if (served.length > 0) return served;
  const declared = manifestVersions(text);
  return declared.length > 0 ? declared : versionsMatching(FLAG, text);
}
function impliedKubernetesVersions(text) {
  return [...versionsMatching(CHOSEN_VERSION, text), ...versionsMatching(NODE_VERSION, text)];
}
function manifestVersions(text) {
  return [...text.matchAll(MANIFEST_FIELD)].filter(
    ({ index }) => !CHANNEL_KEY.test(text.slice(Math.max(index - CHANNEL_KEY_REACH, 0), index + CHANNEL_KEY_REACH))
  ).map(([, written = ""]) => canonicalVersion(written));
}

// src/diagnose/printer.ts
var MACHINE_RECORD = /\b(?:nodeup|protokube|kubelet|containerd|cloud-init|kops-configuration)\[\d+\]: |\berror running nodeup\b| kubelet {2}/;
var POD_RECORD = /\b[IWEF]\d{4} [\d:.]{15} +\d{1,2} [\w-]+\.go:\d+\]|"(?:msg":"Reconciler error|controller":")| subsys=\w/;
var RELAYED_FROM_POD = /\brpc error: code = \w+ desc = .{0,80}\bvolume\b|^\s*Warning\s+[A-Z]\w+\s+\d+[smhd]/;
var WORKLOAD = String.raw`(?:the|an?|my|our|its|this|that|one) (?:[\w\`'-]{1,40} ){0,2}(?:pod|cronjob|daemonset|sidecar)s?\b`;
var TOLD_OF_A_POD = new RegExp(
  [
    String.raw`(?<!\b(?:get|read|fetch|see|view|tail)(?:t?ing)? (?:the )?)\b(?:logs?|output) (?:of|from) ${WORKLOAD}`,
    String.raw`(?<!\b(?:logs?|output) )\b(?:in|inside|within|from) ${WORKLOAD}`,
    String.raw`(?:^|[.,] |\b(?:and|but|then) )${WORKLOAD} (?:\w{1,10} )?(?:logs|prints|says|reports|gets|fails with|runs \W?kubectl)\b`
  ].join("|"),
  "i"
);
var INTRODUCTIONS = [
  ["shell", /\b(?<!(?:works|fine|but not) )(?:on|from) my (?:laptop|workstation)\b[^,.;]{0,40}$/i],
  ["pod", /\bkubectl\b[^`]{0,80}? (?:logs|exec)\b|\bcrictl logs\b|\b(?:pod|container)(?:s|'s|s')? logs?\b/i],
  ["pod", TOLD_OF_A_POD],
  ["machine", /\bjournalctl\b|\/var\/log\/|\bnodeup\b.{0,20}\blogs?\b|\b(?:on|from) the (?:node|master|worker)s?\b/i],
  ["shell", /\bkops (?:create|update|get|edit|delete|validate|rolling-update|reconcile|upgrade|export|replace)\b/]
];
function identifyPrinter(record, before = []) {
  if (MACHINE_RECORD.test(record)) return "machine";
  if (POD_RECORD.test(record) || RELAYED_FROM_POD.test(record)) return "pod";
  const told = [record, ...before.toReversed()].map((line) => INTRODUCTIONS.find(([, form]) => form.test(line))?.[0]);
  return told.find((printer) => printer !== void 0) ?? "shell";
}

export {
  isWrapper,
  countTellingWords,
  wordsWithoutIds,
  complains,
  ownWords,
  ERROR_WORDS,
  classifyLine,
  findShape,
  CUT_OVERLAP,
  splitFlattened,
  declaredCloud,
  cloudCalled,
  firstNamedCloud,
  likeliestCloud,
  findClusterName,
  detectInstaller,
  installerSigns,
  TERRAFORM_TRIGGERS,
  showsTerraform,
  printedKopsVersions,
  impliedKopsVersions,
  findKopsCommit,
  clusterVersions,
  impliedKubernetesVersions,
  placeAgainstFix,
  clausesIn,
  sentenceAt,
  isQuestion,
  isToldAsFact,
  inScope,
  settlesCause,
  toFinding,
  abridge,
  identifyPrinter
};
