import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  CallBudget,
  GENERIC_FAULT,
  RUNS_READ,
  TRIES_THAT_END_A_FLAKE,
  blankReading,
  causesTold,
  changedInput,
  classify,
  classifyJob,
  commentSlot,
  commit,
  computeSignature,
  countJobsFailing,
  diagnoseLog,
  distinguishingValues,
  failureList,
  findTellingLead,
  formerSignatures,
  fromTestedCommit,
  hasRun,
  hashInputs,
  isAmong,
  isExcused,
  isLately,
  isReply,
  jobAttributionSchema,
  jobLink,
  leastExcusable,
  listFaults,
  loadSettings,
  maintainerHasReplied,
  mayRecover,
  memoIn,
  noPrecedents,
  parseJobDefinitions,
  readJobLog,
  readProwBuild,
  reporterReplies,
  signatureOfUnread,
  skips,
  toMemo,
  wasAskedFor,
  withAdditionFirst,
  withHistory
} from "./chunk-7OX57665.js";
import {
  TRACKED_EVENTS,
  endedWell,
  hasFailed,
  isOn,
  isProw,
  mayTestPullRequest,
  passedOrFailed
} from "./chunk-SLJYQ4GD.js";
import {
  hasMarker,
  prowStatusSchema,
  readMarker,
  verbsIn,
  withMarker
} from "./chunk-V3OX2ZQB.js";
import {
  sameName
} from "./chunk-GF7TD7TH.js";
import {
  MissingPermissionError,
  bisect,
  namesBuild,
  statusOf
} from "./chunk-YGBTZ52K.js";
import {
  BASES,
  groupFailures,
  isInArtifact,
  isRendered,
  isSettled,
  jobIdsOf,
  testNamesOf,
  verdictOf
} from "./chunk-D4LTHJ5K.js";
import {
  withManifestCheck
} from "./chunk-QQYKS5CQ.js";
import {
  streamSource
} from "./chunk-GHFQRS2I.js";
import {
  diagnoseIncident,
  gapAt,
  pLimit,
  watchLines
} from "./chunk-UAW2Z6V3.js";
import {
  parseProwAddress
} from "./chunk-IKRXFIRY.js";
import {
  LimitError
} from "./chunk-GSFXRQP5.js";
import {
  diagnoseIssue,
  othersWithErrors
} from "./chunk-T2YV2W5O.js";
import {
  asMaintainer,
  isBotLogin,
  isByMaintainer,
  reporterTexts
} from "./chunk-ZXN7GWLI.js";
import {
  placeAgainstFix
} from "./chunk-JF6W3Y5L.js";
import {
  toReport
} from "./chunk-773TRMBG.js";
import {
  KNOWN_LABELS,
  SUPPORTED_MINORS,
  archiveFormatOfName,
  credentialWarning,
  describeLabel,
  groupBy,
  renamed
} from "./chunk-RL4GPGT5.js";
import {
  code,
  link,
  paragraph,
  prose,
  series,
  strong,
  toMarkdown
} from "./chunk-XKYKV3G5.js";
import {
  AREAS,
  CLASSIFICATIONS,
  CLOUDS,
  branchOf,
  isOlder
} from "./chunk-RD743SFB.js";
import {
  normalizeText
} from "./chunk-5WVLQGVI.js";
import {
  isFailure,
  leadOf,
  messageOfRecord
} from "./chunk-PV6UBUGC.js";
import {
  require_parse,
  require_semver
} from "./chunk-R5NR2QAC.js";
import {
  shortened
} from "./chunk-NR5RSQ4D.js";
import {
  joinParagraphs,
  redact
} from "./chunk-IQOGXMDR.js";
import {
  _enum,
  array,
  boolean,
  custom,
  literal,
  looseObject,
  never,
  number,
  object,
  record,
  string,
  union
} from "./chunk-BFUT3UHR.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";
import {
  __commonJS,
  __toESM
} from "./chunk-V4RWK56N.js";

// node_modules/semver/functions/compare-build.js
var require_compare_build = __commonJS({
  "node_modules/semver/functions/compare-build.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var compareBuild = (a, b, loose) => {
      const versionA = new SemVer(a, loose);
      const versionB = new SemVer(b, loose);
      return versionA.compare(versionB) || versionA.compareBuild(versionB);
    };
    module.exports = compareBuild;
  }
});

// node_modules/semver/functions/sort.js
var require_sort = __commonJS({
  "node_modules/semver/functions/sort.js"(exports, module) {
    "use strict";
    var compareBuild = require_compare_build();
    var sort2 = (list, loose) => list.sort((a, b) => compareBuild(a, b, loose));
    module.exports = sort2;
  }
});

// node_modules/semver/functions/valid.js
var require_valid = __commonJS({
  "node_modules/semver/functions/valid.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var valid2 = (version, options) => {
      const v = parse2(version, options);
      return v ? v.version : null;
    };
    module.exports = valid2;
  }
});

// src/plan/comment.ts
function ourComments({ kind, comments, self }) {
  return comments.filter(({ isBot, author, body }) => (isBot || sameName(author, self)) && hasMarker(kind, body)).sort((a, b) => a.id - b.id);
}
function planComment(slot, body) {
  const { on, kind, self } = slot;
  const [kept] = ourComments(slot);
  if (!kept) return body === null ? [] : [{ type: "create-comment", on, kind, body }];
  const changes = planDuplicateRemoval(slot);
  if (!sameName(kept.author, self) || body !== null && readsTheSame(kept.body, body)) return changes;
  const { id } = kept;
  return [...changes, body === null ? { type: "delete-comment", on, id } : { type: "edit-comment", on, id, body }];
}
function readsTheSame(stored, body) {
  return stored.replaceAll("\r\n", "\n").trim() === body.trim();
}
function planDuplicateRemoval(slot) {
  return ourComments(slot).slice(1).filter(({ author }) => sameName(author, slot.self)).map(({ id }) => ({ type: "delete-comment", on: slot.on, id }));
}

// src/plan/issues/comment-body.ts
var FOOTER = "<sub>kops-triage keeps this comment up to date. If it does not help, comment `/kops-triage mute`.</sub>";
var REVISION_OPENING = "Updated after ";
var QUOTED_VERDICT = / The earlier verdict was: `.*`$/;
function commentBody(text, memo, situation, previous) {
  const revision = previous && revisionLine(previous, memo, situation);
  return withMarker("issue", memo, joinParagraphs([text, revision, redact(FOOTER)]));
}
function revisionLine(previous, memo, situation) {
  const before = memoIn(previous);
  if (!before || before.onlyWarns) return void 0;
  if (verdictKey(before) === verdictKey(memo)) {
    const aboveFooter = previous.body.split("\n").at(-3);
    return aboveFooter?.startsWith(REVISION_OPENING) ? redact(aboveFooter.replace(QUOTED_VERDICT, "")) : void 0;
  }
  const was = before.lead?.slug ? [". The earlier verdict was: ", prose(before.lead.title)] : ".";
  return toMarkdown([paragraph(REVISION_OPENING, describeCause(before, memo, situation), was)]);
}
function verdictKey({ lead }) {
  return lead?.slug ?? lead?.title;
}
function describeCause(before, now, situation) {
  switch (changedInput(before.inputs, now.inputs)) {
    case "issue":
      return "an edit to the issue";
    case "replies": {
      const latest = reporterReplies(situation).at(-1);
      return ["a change to the reporter's ", latest ? link("comments", latest.url) : "comments"];
    }
    case "kind":
      return "a change to the labels";
    case "settings":
      return "a change to the configuration";
    case "offered":
      return "a change to another person's comments";
    default:
      return "a recheck";
  }
}

// src/plan/issues/pointer.ts
function pointerSlot(situation) {
  return { ...commentSlot(situation), kind: "pointer" };
}
function hasPointed(situation) {
  const [main] = ourComments(commentSlot(situation));
  return ourComments(pointerSlot(situation)).length > 0 || memoIn(main)?.pointed === true;
}
function planPointer(situation, now) {
  const slot = pointerSlot(situation);
  if (hasPointed(situation)) return planDuplicateRemoval(slot);
  const [main] = ourComments(commentSlot(situation));
  const before = memoIn(main);
  if (!main || !before || !sameName(main.author, situation.self)) return [];
  const hasReplied = before.inputs.replies !== now.inputs.replies && reporterReplies(situation).some(({ id }) => id > main.id);
  if (!hasReplied || !isNewAnswer(before, now)) return [];
  const text = paragraph("Your reply shows a likely cause. The ", link("comment above", main.url), " now has it.");
  return planComment(slot, withMarker("pointer", {}, joinParagraphs([toMarkdown([text])])));
}
function isNewAnswer(before, now) {
  return now.hasCause === true && !causesTold(before).includes(now.lead?.slug ?? null);
}

// src/plan/issues/reply.ts
var STATUSES = {
  commented: "There is something to say, and no comment yet.",
  edited: "The comment needs an update.",
  withdrawn: "There is nothing left to say.",
  unchanged: "The comment is up to date.",
  silent: "There is nothing useful to say.",
  "other-writer": "Another installation of kops-triage keeps the comment.",
  "maintainer-replied": "A maintainer has replied already.",
  backlog: "The issue is not new, and nobody asked for a triage.",
  muted: "The issue is muted.",
  disabled: "The configuration switches the triage of issues off.",
  gone: "There is no such issue.",
  "pull-request": "It is a pull request.",
  bot: "A bot opened the issue.",
  closed: "The issue is closed.",
  locked: "The issue is locked."
};
function hasAnswered(situation) {
  const [existing] = ourComments(commentSlot(situation));
  return existing !== void 0 && memoIn(existing)?.onlyWarns !== true;
}
function planReply(situation, report, fullMemo, { noFirstComment, mayPoint }) {
  const slot = commentSlot(situation);
  const [existing] = ourComments(slot);
  const onlyWarns = !hasAnswered(situation) && maintainerHasReplied(situation);
  const text = onlyWarns ? credentialWarning(report) : report.comment;
  const pointing = mayPoint && !onlyWarns && text !== null ? planPointer(situation, fullMemo) : [];
  const pointed = pointing.length > 0 || hasPointed(situation) || void 0;
  const memo = onlyWarns ? { ...fullMemo, lead: null, onlyWarns } : { ...withHistory(fullMemo, memoIn(existing)), pointed };
  const body = text === null ? null : commentBody(text, memo, situation, existing);
  const changes = [...pointing, ...planComment(slot, body)];
  if (existing && !sameName(existing.author, situation.self)) return { status: "other-writer", changes };
  if (existing) return { status: text === null ? "withdrawn" : "edited", changes };
  if (report.comment === null) return { status: "silent", changes };
  if (noFirstComment) return { status: "backlog", changes: [] };
  return { status: text === null ? "maintainer-replied" : "commented", changes };
}

// src/triage/issues/fix.ts
var import_sort = __toESM(require_sort(), 1);
var import_valid = __toESM(require_valid(), 1);
var MAX_BACKPORTS = 6;
var MAX_REVERTS = 6;
var BACKPORT = /\b(?:cherry[- ]?pick|backport)/i;
var REVERT = /^\W{0,3}revert\b/i;
var ONLY_DOCUMENTS = /^(?:\[?docs?[\]:(]|document\b)|\b(?:typos?|readme)\b/i;
var RELEASE_BRANCH = /^release-v?(\d+\.\d+)$/;
async function traceFix(github, issue, kopsVersion, listTags) {
  const fix = await github.closer(issue);
  if (!fix || ONLY_DOCUMENTS.test(fix.title)) return null;
  const tags = (0, import_sort.default)((await listTags()).filter((tag) => (0, import_valid.default)(tag)));
  if (tags.length === 0) return null;
  const mentions = fix.number === null ? [] : await github.mentions(fix.number);
  const reverted = await findRevertedMinors(github, fix, mentions);
  if (reverted === "all") return null;
  const released = /* @__PURE__ */ new Map();
  for (const merge of [...await findBackports(github, fix, mentions, kopsVersion), fix]) {
    const tag = await findFirstTag(github, merge, tags);
    if (tag === null || reverted.includes(branchOf(tag))) continue;
    released.set(versionOfTag(tag), merge);
    if (kopsVersion !== null) break;
  }
  const isTagged = (release) => tags.some((tag) => versionOfTag(tag) === release);
  const placed = placeAgainstFix({ fixedIn: [...released.keys()], pullRequests: [] }, kopsVersion, isTagged);
  if (!placed || released.size === 0 || isOnAnotherBranch(fix, released, kopsVersion)) return null;
  const merges = [.../* @__PURE__ */ new Set([fix, ...released.values()])];
  return {
    status: placed.status,
    releases: placed.releases,
    version: placed.version,
    changes: merges.map(({ number: number2, commit: commit2, url }) => ({ name: number2 ? `#${number2}` : commit2.slice(0, 7), url }))
  };
}
async function findRevertedMinors(github, fix, mentions) {
  const reverts = mentions.filter((pull) => isRevert(pull, fix));
  if (reverts.length > MAX_REVERTS) return "all";
  const minors = [];
  for (const { number: number2 } of reverts) {
    const merge = await github.merge(number2);
    if (!merge) continue;
    const minor = minorPatchedBy(merge);
    if (minor === void 0) return "all";
    minors.push(minor);
  }
  return minors;
}
function isRevert({ title, body }, fix) {
  const revertsFix = new RegExp(String.raw`\brevert(?:s|ing)?\b.{0,80}(?:#|/pull/)${fix.number ?? ""}\b`, "i");
  return REVERT.test(title) || revertsFix.test(`${title}
${body}`) || title.includes(`Revert "${fix.title}"`);
}
async function findBackports(github, fix, mentions, kopsVersion) {
  const candidates = mentions.filter((pull) => isBackport(pull, fix) && !isRevert(pull, fix));
  const backports = [];
  for (const { number: number2 } of candidates.slice(0, MAX_BACKPORTS)) {
    const merge = await github.merge(number2);
    const minor = merge && minorPatchedBy(merge);
    if (minor && !(kopsVersion !== null && isOlder(minor, branchOf(kopsVersion)))) backports.push({ ...merge, minor });
  }
  return backports.sort((a, b) => isOlder(a.minor, b.minor) ? -1 : 1);
}
function isBackport({ title, body }, fix) {
  const namesFix = new RegExp(String.raw`(?:#|/pull/)${fix.number ?? ""}\b`);
  const saysSo = [title, ...body.split("\n")].some((line) => BACKPORT.test(line) && namesFix.test(line));
  return saysSo || fix.title !== "" && title.includes(fix.title);
}
function minorPatchedBy({ branch }) {
  return RELEASE_BRANCH.exec(branch ?? "")?.[1];
}
function isOnAnotherBranch(fix, released, kopsVersion) {
  if (kopsVersion === null || minorPatchedBy(fix) === void 0) return false;
  return [...released.keys()].every((release) => isOlder(branchOf(release), branchOf(kopsVersion)));
}
function findFirstTag(github, merge, allTags) {
  const minor = minorPatchedBy(merge);
  const tags = allTags.filter((tag) => minor === void 0 || branchOf(tag) === minor);
  return bisect(tags, (tag) => github.holds(tag, merge.commit));
}
function versionOfTag(tag) {
  return tag.replace(/^v/, "");
}

// src/triage/issues/linked-logs.ts
var MAX_LINKS = 3;
var LIMITS = { seconds: 60 };
async function readLinkedLogs(gateway, texts2, catalog) {
  const links = [...new Set(texts2.flatMap((text) => gateway.linksIn(text)))];
  const passedOver = links.slice(-2 * MAX_LINKS, -MAX_LINKS);
  const reason = `only the last ${MAX_LINKS} links are read`;
  const result = {
    logs: [],
    unread: passedOver.map((link2) => ({ type: "unread-link", url: redact(link2), reason }))
  };
  for (const link2 of links.slice(-MAX_LINKS)) {
    const url = redact(link2);
    const name = new URL(link2).pathname.split("/").at(-1) ?? "";
    try {
      const source = streamSource(gateway.open(link2), name);
      result.logs.push({ url, diagnosis: await diagnoseIncident(source, catalog, { name, limits: LIMITS }) });
    } catch (error) {
      const isBinary = error instanceof InputError && archiveFormatOfName(name) === null;
      const reason2 = isBinary ? "it is not a text file" : gapAt(name, error).reason;
      result.unread.push({ type: "unread-link", url, reason: reason2 });
    }
  }
  return result;
}

// src/triage/issues/error-phrases.ts
var QUOTED_VALUE = /"[^"]{0,200}"|\[[^\]]{0,200}\]/g;
var PLAIN_WORD = /^[("']*([A-Za-z][A-Za-z_]*(?:'[a-z]+)?)[)"'.,:;!?]*$/;
var VALUE = "0";
var STOCK_WORDS = new Set(
  `a access an and at been by can cannot canceled code command condition connect connection context could deadline denied
  dial did directory does eof err error errors exceeded exist exit exited failed failure fatal file for found from get got
  has host in internal invalid is no not of on or out peer permission please post process refused request reset retry
  running server status such tcp the timed timeout to unable unexpected unknown waiting was when while will with`.split(
    /\s+/
  )
);
var MIN_TELLING_WORDS = 3;
var MAX_PHRASES = 3;
var MAX_PHRASE_LENGTH = 80;
function plainPhrases(message) {
  const words = message.replaceAll(QUOTED_VALUE, ` ${VALUE} `).match(/\S+/g) ?? [];
  const marked = words.map((word) => PLAIN_WORD.exec(word)?.[1]?.toLowerCase() ?? "|");
  return marked.join(" ").split("|").map((phrase) => phrase.trim()).filter(Boolean);
}
function areSpecific(phrases) {
  const telling = phrases.flatMap((phrase) => phrase.split(" ")).filter((word) => !STOCK_WORDS.has(word));
  return new Set(telling).size >= MIN_TELLING_WORDS;
}
function searchTerms(phrases) {
  return phrases.toSorted((a, b) => b.length - a.length).slice(0, MAX_PHRASES).map((phrase) => phrase.slice(0, Math.max(0, `${phrase} `.lastIndexOf(" ", MAX_PHRASE_LENGTH)))).filter(Boolean);
}

// src/triage/issues/related.ts
var MAX_RELATED = 3;
var STALE_LABEL = /(?:^|\/)(?:stale|rotten)$/i;
var STANDINGS = ["completed", "open", "duplicate", "stale", "not planned"];
async function relatedIssues(earlier, number2, lead) {
  const error = lead.slug === null ? unknownError(lead) : knownError(lead, earlier.catalog);
  if (!error || error.terms.length === 0) return [];
  const ranked = (await earlier.issues.search(error.terms)).filter((issue) => issue.number < number2 && !issue.isPullRequest && splitLines(issue).some(error.isIn)).sort((a, b) => STANDINGS.indexOf(judgeStanding(a)) - STANDINGS.indexOf(judgeStanding(b))).slice(0, MAX_RELATED);
  const isWorthTracing = lead.role === "cause" && lead.evidence.author === void 0 && !lead.advice?.bugFix && !lead.advice?.shownCauses;
  for (const issue of isWorthTracing ? ranked.filter(mayBeFixed).sort((a, b) => b.number - a.number) : []) {
    const its = earlier.leadIn(issue);
    const fix = !its || error.isIn(its.evidence.text) ? await earlier.findFix(issue) : null;
    if (fix) return [{ ...toRelated(issue), fix }, ...ranked.filter((other) => other !== issue).map(toRelated)];
  }
  return ranked.map(toRelated);
}
function judgeStanding({ state, stateReason, labels }) {
  if (state === "open") return "open";
  if (stateReason === "duplicate") return "duplicate";
  if (stateReason === "not_planned") return "not planned";
  return labels.some((label) => STALE_LABEL.test(label)) ? "stale" : "completed";
}
function mayBeFixed(issue) {
  return ["completed", "stale"].includes(judgeStanding(issue));
}
function toRelated(issue) {
  const { number: number2, title, url, state } = issue;
  const standing = judgeStanding(issue);
  const isTelling = standing !== "open" && standing !== "completed";
  return { number: number2, title: redact(title), url, state, ...isTelling && { closedAs: standing } };
}
function knownError(lead, catalog) {
  const { slug, role, advice, evidence } = lead;
  const matchIn = (line) => catalog.match(line).find(({ entry }) => entry.slug === slug);
  const match = matchIn(evidence.text);
  if (!match) return null;
  if (advice?.generic)
    return role === "cause" && areSpecific(plainPhrases(evidence.text.slice(match.end))) ? unknownError(lead) : null;
  const message = Object.values(match.captures).filter((value) => value.length > 2).reduce((text, value) => text.replace(value, VALUE), evidence.text.slice(match.start, match.end));
  const isIn = (line) => {
    const captures = matchIn(line)?.captures;
    return captures !== void 0 && match.entry.distinguishedBy.every((name) => captures[name] === match.captures[name]);
  };
  return { terms: searchTerms(plainPhrases(message)), isIn };
}
function unknownError({ evidence }) {
  const phrases = plainPhrases(messageOfRecord(evidence.text));
  if (!areSpecific(phrases)) return null;
  const isIn = (line) => {
    const words = plainPhrases(line).join(" | ");
    return phrases.every((phrase) => words.includes(phrase));
  };
  return { terms: searchTerms(phrases), isIn };
}
function splitLines({ title, body }) {
  return normalizeText(`${title}
${body}`).split("\n");
}

// src/triage/issues/support.ts
var import_parse = __toESM(require_parse(), 1);
function supportNote(kopsVersion, releaseTags) {
  const reported = (0, import_parse.default)(kopsVersion) ?? (0, import_parse.default)(`${kopsVersion}.0`);
  if (!reported) return null;
  const newer = releaseTags.flatMap((tag) => (0, import_parse.default)(tag) ?? []).filter(({ prerelease }) => prerelease.length === 0).filter(({ major, minor }) => (major - reported.major || minor - reported.minor) > 0).sort((a, b) => b.compare(a));
  const [latest] = newer;
  if (!latest) return null;
  const minorsBehind = latest.major === reported.major ? latest.minor - reported.minor : new Set(newer.map(({ major, minor }) => `${major}.${minor}`)).size;
  if (minorsBehind < SUPPORTED_MINORS) return null;
  return { type: "out-of-support", kopsVersion, latestVersion: latest.version };
}

// src/triage/issues/examine.ts
async function examineIssue(services, settings, number2, thread) {
  const warnings = [];
  const doWithout = (extra) => (error) => {
    const status = statusOf(error);
    warnings.push(redact(`${extra} could not be read: ${status ? `GitHub answered ${status}` : messageOf(error)}`));
    return [];
  };
  const { source } = settings.config;
  const tracer = source.enabled ? services.tracerFor?.(source.repository) : void 0;
  const untraced = await diagnoseThread(services, settings, thread);
  const found = await tracer?.trace(untraced) ?? untraced;
  const checking = tracer && namesBuild(found) ? withManifestCheck(found, thread, settings.config, tracer) : void 0;
  const checked = await checking?.catch((error) => void doWithout("The CRDs")(error)) ?? found;
  const related = await findRelated(services, settings, number2, checked, doWithout("An earlier issue's fix")).catch(
    doWithout("Related issues")
  );
  const diagnosis = withRelated(checked, related);
  const report = toReport(diagnosis, settings.config);
  const notes = report.comment ? await supportNotes(services, settings, diagnosis).catch(doWithout("Releases")) : [];
  if (notes.length === 0) return { report, warnings };
  return { report: toReport(withNotes(diagnosis, notes), settings.config), warnings };
}
function findOffered(thread, { catalog, config }) {
  if (othersWithErrors(thread).length === 0) return void 0;
  return diagnoseIssue(thread, catalog, config).findings.find(({ evidence }) => evidence.author !== void 0);
}
async function diagnoseThread({ issues, linkedLogs }, { config, catalog }, thread) {
  const texts2 = config.issues.linkedLogs ? reporterTexts(thread) : [];
  const { logs, unread } = await readLinkedLogs(linkedLogs, texts2, catalog);
  let found = diagnoseIssue(thread, catalog, config, logs);
  const asks = found.missing.length > 0 || found.followUps.length > 0;
  if (asks && thread.author !== null && await issues.canWrite(thread.author)) {
    found = diagnoseIssue(asMaintainer(thread), catalog, config, logs);
  }
  return withNotes(found, found.kind === "feature" ? [] : unread);
}
async function findRelated(services, { config, catalog }, number2, diagnosis, doWithoutFix) {
  const lead = leadOf(diagnosis);
  if (!lead || !config.issues.relatedIssues) return [];
  const { kopsVersion } = diagnosis.facts;
  const listTags = () => kopsTags(services, config.source.repository, kopsVersion);
  const earlier = {
    issues: services.issues,
    catalog,
    leadIn: (issue) => leadOf(diagnoseIssue({ ...issue, comments: [] }, catalog, config)),
    async findFix(issue) {
      try {
        return diagnosis.product === "other" ? null : await traceFix(services.fixes, issue.number, kopsVersion, listTags);
      } catch (error) {
        doWithoutFix(error);
        return null;
      }
    }
  };
  return relatedIssues(earlier, number2, lead);
}
async function kopsTags({ caches, fixes, repository }, sourceRepository, kopsVersion) {
  const tags = await caches.tags.get(repository, () => fixes.tags());
  const isKops = sameName(repository, sourceRepository) || repository.endsWith("/kops");
  return isKops || kopsVersion !== null && tags.map(branchOf).includes(branchOf(kopsVersion)) ? tags : [];
}
function withRelated(diagnosis, related) {
  const isSettled2 = related.some(({ fix }) => fix && fix.status !== "has");
  const missing = diagnosis.missing.filter((detail) => detail === "kops-version");
  return { ...diagnosis, related, ...isSettled2 && { missing, followUps: [] } };
}
async function supportNotes({ caches, contents, repository: triaged }, { config }, diagnosis) {
  const { kopsVersion } = diagnosis.facts;
  if (kopsVersion === null || diagnosis.product === "other") return [];
  const { repository } = config.source;
  const note = supportNote(
    kopsVersion,
    await caches.releaseTags.get(`${triaged}:${repository}`, () => contents.releaseTags(repository))
  );
  return note ? [note] : [];
}
function withNotes(diagnosis, notes) {
  return { ...diagnosis, notes: [...diagnosis.notes, ...notes] };
}

// src/plan/issues/labels.ts
var MAX_LABELS_ON_ISSUE = 100;
function planLabels(situation, wanted, repositoryLabels, config) {
  const { number: number2, labels: present } = situation.issue;
  const kindIsSettled = present.some((label) => isKind(label, config) && !isOurs(label, situation, config));
  const due = wanted.filter((label) => !(kindIsSettled && isKind(label, config)));
  const stale = present.filter((label) => isOurs(label, situation, config) && !includes(due, label));
  const added = due.filter((label) => !includes(present, label) && !wasRemovedByPerson(label, situation)).filter((label) => originalName(label, config) && (config.labels.create || includes(repositoryLabels, label))).slice(0, MAX_LABELS_ON_ISSUE - present.length + stale.length);
  const changes = [
    ...stale.map((label) => ({ type: "remove-label", number: number2, label })),
    ...added.filter((label) => !includes(repositoryLabels, label)).map((label) => planCreation(label, config))
  ];
  return added.length > 0 ? [...changes, { type: "add-labels", number: number2, labels: added }] : changes;
}
function labelsByOthers(situation, config) {
  const labels = situation.issue.labels.filter((label) => !isOurs(label, situation, config));
  return labels.map((label) => originalName(label, config) ?? label);
}
function hasLabelledBefore({ events, self }, config) {
  return events.some(({ actor, label }) => sameName(actor, self) && originalName(label, config));
}
function isOurs(label, situation, config) {
  const event = findLastEvent(label, situation);
  return event?.added === true && sameName(event.actor, situation.self) && originalName(label, config) !== void 0;
}
function wasRemovedByPerson(label, situation) {
  const event = findLastEvent(label, situation);
  return event?.added === false && !sameName(event.actor, situation.self);
}
function findLastEvent(label, { events }) {
  return events.findLast((event) => sameName(event.label, label));
}
function isKind(label, config) {
  return (originalName(label, config) ?? label).toLowerCase().startsWith("kind/");
}
function originalName(label, config) {
  return KNOWN_LABELS.find((known) => sameName(renamed(known, config), label) || sameName(known, label));
}
function planCreation(name, config) {
  return { type: "create-label", name, ...describeLabel(originalName(name, config) ?? name) };
}
function includes(labels, label) {
  return labels.some((other) => sameName(other, label));
}

// src/plan/issues/mute.ts
var MUTED_LABEL = {
  name: "kops-triage/muted",
  color: "ededed",
  description: "kops-triage leaves this issue alone."
};
function isMuted(situation, { commentDeleted = false }) {
  if (commentDeleted && !wasBroughtBack(situation)) return true;
  const command = pendingCommand(situation);
  return command ? command.verb === "mute" : hasMutedLabel(situation);
}
function planMutedLabel(situation, muted, repositoryLabels) {
  const { number: number2 } = situation.issue;
  const { name } = MUTED_LABEL;
  if (muted === hasMutedLabel(situation)) return [];
  if (!muted) return [{ type: "remove-label", number: number2, label: name }];
  const exists = repositoryLabels.some((label) => sameName(label, name));
  const creation = exists ? [] : [{ type: "create-label", ...MUTED_LABEL }];
  return [...creation, { type: "add-labels", number: number2, labels: [name] }];
}
function wasBroughtBack(situation) {
  return lastMove(situation)?.added === false && ourComments(commentSlot(situation)).length > 0;
}
function lastMove({ events }) {
  return events.findLast(({ label }) => sameName(label, MUTED_LABEL.name));
}
function hasMutedLabel({ issue }) {
  return issue.labels.some((label) => sameName(label, MUTED_LABEL.name));
}
function pendingCommand(situation) {
  const { commands, self } = situation;
  const command = commands.findLast(({ verb }) => verb !== "recheck");
  const move = lastMove(situation);
  if (!command || !move) return command;
  const isLater = command.createdAt === move.createdAt ? sameName(move.actor, self) : command.createdAt > move.createdAt;
  return isLater ? command : void 0;
}

// src/triage/apply.ts
async function apply(services, changes) {
  if (services.dryRun) return;
  for (const change of changes) await make(services, change);
}
function labelNames({ caches, repository, labels }) {
  return caches.labelNames.get(repository, () => labels.list());
}
async function make(services, change) {
  const { comments, labels, runs } = services;
  switch (change.type) {
    case "create-comment":
      return createOnlyComment(services, change);
    case "edit-comment":
      return comments.edit(change.on, change.id, change.body);
    case "delete-comment":
      return comments.delete(change.on, change.id);
    case "create-label":
      await labels.create({ name: change.name, color: change.color, description: change.description });
      services.caches.labelNames.forget(services.repository);
      return;
    case "add-labels":
      return labels.add(change.number, change.labels);
    case "remove-label":
      return labels.remove(change.number, change.label);
    case "rerun-failed-jobs":
      return runs.rerunFailedJobs(change.runId);
    case "create-issue":
      return runs.createIssue({ title: change.title, body: change.body, labels: change.labels });
    case "edit-issue":
      return runs.editIssue(change.number, { body: change.body, state: change.state, stateReason: change.stateReason });
  }
}
async function createOnlyComment(services, change) {
  const { on, kind, body } = change;
  const created = await services.comments.create(on, body);
  const others = (await services.comments.list(on)).filter(({ id }) => id !== created.id);
  const self = created.author ?? await services.self();
  await apply(services, planDuplicateRemoval({ on, kind, comments: [...others, created], self }));
}

// src/triage/issues/write-access.ts
var MAX_PEOPLE_CHECKED = 10;
async function authorizedCommands(issues, issue, comments) {
  const given = comments.flatMap(
    ({ id, author, isBot, body, createdAt }) => isBot || author === null ? [] : verbsIn(body).map((verb) => ({
      verb,
      author,
      commentId: id,
      createdAt,
      byReporter: sameName(author, issue.author)
    }))
  );
  const others = new Set(given.toReversed().flatMap(({ author, byReporter }) => byReporter ? [] : author));
  const writers = /* @__PURE__ */ new Set();
  for (const login of [...others].slice(0, MAX_PEOPLE_CHECKED)) {
    if (await issues.canWrite(login) ?? isShownAsOwner(login, comments)) writers.add(login);
  }
  return given.filter(({ author, byReporter }) => byReporter || writers.has(author));
}
async function withHiddenMaintainer(issues, issue, comments) {
  const unbadged = comments.filter((comment) => isReply(comment, issue) && !isByMaintainer(comment));
  const logins = new Set(unbadged.toReversed().flatMap(({ author }) => author ?? []));
  for (const login of [...logins].slice(0, MAX_PEOPLE_CHECKED)) {
    if (await issues.canWrite(login))
      return comments.map((each) => each.author === login ? asMaintainer(each) : each);
  }
  return comments;
}
function isShownAsOwner(login, comments) {
  return comments.some(({ author, authorAssociation }) => author === login && authorAssociation === "OWNER");
}

// src/triage/issue.ts
async function triageIssue(services, request) {
  const outcome = await planIssueTriage(services, request);
  await apply(services, outcome.changes);
  return outcome;
}
async function planIssueTriage(services, request) {
  const settings = await loadSettings(services);
  const outcome = await outcomeUnder(settings, services, request);
  return { ...outcome, warnings: [...settings.problems.map(redact), ...outcome.warnings] };
}
function findExemption({ isPullRequest, isBot, author, body, state, locked }) {
  if (isPullRequest) return "pull-request";
  if (isBot || isBotLogin(author) || hasMarker("tracking", body)) return "bot";
  if (state === "closed") return "closed";
  return locked ? "locked" : null;
}
async function outcomeUnder(settings, services, request) {
  const { config } = settings;
  if (!config.issues.enabled) return leftAlone("disabled");
  const issue = await services.issues.get(request.number);
  if (!issue) return leftAlone("gone");
  const exemption = findExemption(issue);
  if (exemption) return leftAlone(exemption);
  const situation = await readSituation(services, issue);
  const muted = isMuted(situation, request);
  const muting = planMutedLabel(situation, muted, muted ? await labelNames(services) : []);
  if (muted) return { ...leftAlone("muted"), changes: muting };
  const noFirstComment = request.noFirstComment === true && !wasAskedFor(situation);
  const haveBegun = ourComments(commentSlot(situation)).length > 0 || hasLabelledBefore(situation, config);
  if (noFirstComment && !haveBegun) return leftAlone("backlog");
  const { labels, ...outcome } = await conclude(services, settings, situation, { ...request, noFirstComment });
  const labelling = config.labels.enabled ? planLabels(situation, labels, await labelNames(services), config) : [];
  return { ...outcome, changes: [...muting, ...outcome.changes, ...labelling] };
}
async function readSituation(services, issue) {
  const comments = await services.comments.list({ type: "issue", number: issue.number });
  const events = await services.labels.events(issue.number);
  const commands = await authorizedCommands(services.issues, issue, comments);
  return { issue, comments, events, commands, self: await services.self() };
}
async function conclude(services, settings, situation, { noFirstComment = false, alwaysReport = false }) {
  const { issue, comments } = situation;
  const slot = commentSlot(situation);
  const ours = ourComments(slot);
  const posts = comments.map((post) => ours.some(({ id }) => id === post.id) ? { ...post, isBot: true } : post);
  const thread = { ...issue, comments: posts, labels: labelsByOthers(situation, settings.config) };
  const examine = () => examineIssue(services, settings, issue.number, thread);
  const inputs = hashInputs(situation, settings.hash, thread.labels, findOffered(thread, settings));
  const stored = memoIn(ours[0]);
  if (stored && !changedInput(stored.inputs, inputs)) {
    const examination2 = alwaysReport ? await examine() : { report: null, warnings: [] };
    const changes = [slot, pointerSlot(situation)].flatMap(planDuplicateRemoval);
    return { status: "unchanged", changes, ...examination2, cause: stored.lead?.slug ?? null, labels: stored.labels };
  }
  const examination = await examine();
  const memo = toMemo(inputs, examination.report);
  const wouldBegin = examination.report.comment !== null && !hasAnswered(situation);
  const badged = wouldBegin ? await withHiddenMaintainer(services.issues, issue, comments) : comments;
  const reply = planReply({ ...situation, comments: badged }, examination.report, memo, {
    noFirstComment,
    mayPoint: settings.config.issues.replyWithCause
  });
  return { ...reply, ...examination, cause: memo.lead?.slug ?? null, labels: memo.labels };
}
function leftAlone(status) {
  return { status, cause: null, report: null, changes: [], warnings: [] };
}

// src/render/runs/pull-request-comment.ts
var SHOWN = { failures: 10, jobsEach: 10, characters: 2e4 };
var MAX_RERUNS_NAMED = 5;
var MAX_NAME = 80;
var RERUN_SENTENCES = {
  started: (runs) => ["The failed jobs of ", runs, " are being re-run, once."],
  "not-permitted": (runs) => ["To re-run the failed jobs of ", runs, ", the token needs ", code("actions: write"), "."],
  suggested: (runs) => ["To try ", runs, " again, comment ", code("/retest"), "."]
};
function failuresText({ sha, failures, unshown, reruns }) {
  return toMarkdown([
    ...failureList(failures, SHOWN, { unshown, omitRecovered: true }),
    ...rerunBlocks(reruns),
    paragraph("As of ", commit(sha), ".")
  ]);
}
function resolvedText(sha) {
  return toMarkdown([paragraph(strong("Resolved: what failed earlier no longer fails as of ", commit(sha)))]);
}
function notRunText(sha) {
  return toMarkdown([
    paragraph(strong("Nothing has failed at ", commit(sha)), ", but a job that failed earlier has not run there.")
  ]);
}
function rerunBlocks(reruns) {
  return Object.entries(RERUN_SENTENCES).flatMap(([state, sentence]) => {
    const runs = reruns.filter((notice) => notice.state === state).map(({ workflow, url }) => jobLink({ name: shortened(workflow, MAX_NAME), url }));
    const named = runs.length > MAX_RERUNS_NAMED ? [...runs.slice(0, MAX_RERUNS_NAMED), "others"] : runs;
    return runs.length > 0 ? [paragraph(sentence(series(named)))] : [];
  });
}

// src/plan/runs/stored-explanation.ts
var OTHER_FINDINGS = 8;
var texts = array(string());
var optionalText = string().nullable();
var findingSchema = looseObject({
  role: _enum(["cause", "symptom", "recovered", "harmless"]),
  slug: optionalText,
  title: string(),
  area: _enum(AREAS).nullable(),
  captures: record(string(), string()),
  otherCaptures: record(string(), texts),
  evidence: looseObject({ text: string(), line: number(), count: number(), excerpt: texts.optional() }),
  advice: looseObject({
    documentation: string(),
    commonSituations: texts,
    solutions: array(looseObject({ text: string() })),
    links: array(object({ title: string(), url: string() })),
    fixedIn: optionalText,
    sourceUrl: optionalText,
    generic: boolean()
  }).nullable(),
  sources: array(looseObject({ path: string(), line: number(), url: string() }))
});
var testSchema = looseObject({
  name: string(),
  message: optionalText,
  file: optionalText,
  line: number().nullable(),
  classification: _enum(CLASSIFICATIONS)
});
var verdictSchema = looseObject({
  subject: literal("log"),
  findings: array(findingSchema),
  facts: object({ kopsVersion: optionalText, kubernetesVersion: optionalText, cloud: _enum(CLOUDS).nullable() }),
  missing: array(never()),
  followUps: texts,
  notes: array(custom((note) => object({ type: string() }).safeParse(note).success)),
  related: array(never()),
  failedTests: array(testSchema).optional()
});
var explanationSchema = union([
  object({
    verdict: verdictSchema.nullable(),
    failedStep: optionalText,
    timedOut: boolean(),
    unreadBecause: optionalText,
    cutShort: boolean()
  }),
  object({ title: string(), markdown: string() })
]);
function condense(explanation) {
  if (isRendered(explanation) || !explanation.verdict) return explanation;
  const { clues: _, ...verdict } = { clues: null, ...explanation.verdict };
  const lead = leadOf(verdict);
  const others = verdict.findings.filter((finding) => finding !== lead);
  const kept = [others.filter(isFailure), others.filter((finding) => !isFailure(finding))];
  const findings = [...lead ? [lead] : [], ...kept.flatMap((kind) => kind.slice(0, OTHER_FINDINGS).map(toMention))];
  return explanationSchema.parse({ ...explanation, verdict: { ...verdict, findings, missing: [], related: [] } });
}
function shrink(explanation, bytes) {
  if (isRendered(explanation) || !explanation.verdict || storedSize(explanation) <= bytes) return explanation;
  const { failedTests = [], diagnostics = [], findings } = explanation.verdict;
  const half = (items) => items.slice(0, Math.floor(items.length / 2));
  if (failedTests.length + diagnostics.length === 0) {
    return { ...explanation, verdict: { ...explanation.verdict, findings: findings.slice(0, 1).map(toMention) } };
  }
  const verdict = { ...explanation.verdict, failedTests: half(failedTests), diagnostics: half(diagnostics) };
  return shrink({ ...explanation, verdict }, bytes);
}
function storedSize(data) {
  return Buffer.byteLength(JSON.stringify(data));
}
function toMention({ evidence: { excerpt: _, ...evidence }, advice, ...finding }) {
  const unsaid = { documentation: "", commonSituations: [], solutions: [], links: [] };
  return { ...finding, evidence, advice: advice && { ...advice, ...unsaid }, otherCaptures: {}, sources: [] };
}

// src/plan/runs/runs-marker.ts
var MAX_STORED_BYTES = 32e3;
var idSchema = union([number().int(), string().regex(/^\d+$/)]);
var workflowIdSchema = union([number(), string()]);
var jobsSchema = array(object({ id: number(), name: string(), url: string().nullable() }));
var failureSchema = object({
  signature: string(),
  values: array(string()),
  formerSignatures: array(string()),
  basis: _enum(BASES),
  explanation: explanationSchema,
  attribution: jobAttributionSchema.nullable(),
  jobs: jobsSchema,
  otherJobIds: array(number())
});
var resultSchema = object({
  runId: idSchema,
  attempt: number(),
  /** False where more jobs may have failed than these: the run was still going, or the marker had no room. */
  complete: boolean(),
  failures: array(failureSchema),
  /** The failures past those that a comment shows, and their jobs. */
  unshown: object({ count: number(), jobIds: array(number()) }),
  rerun: _enum(["started", "not-permitted"]).nullable()
});
var failingJobSchema = object({ workflowId: number(), label: string() });
var markerSchema = object({
  /** The workflows and Prow jobs that failed and have not passed since. None once the comment is resolved. */
  failing: array(workflowIdSchema),
  /** The jobs that failed in those workflows, which can pass with these skipped. */
  failingJobs: array(failingJobSchema).optional(),
  results: array(resultSchema),
  /** The latest of each Prow job that has failed here, since not every token may list them. */
  statuses: array(prowStatusSchema)
});
var NONE_UNSHOWN = { count: 0, jobIds: [] };
var firstFailureSchema = object({ signature: string(), title: string(), markdown: string(), basis: _enum(BASES), jobs: jobsSchema }).transform(({ title, markdown, ...failure }) => {
  const unknown = { values: [], formerSignatures: [], attribution: null, otherJobIds: [] };
  return { ...failure, ...unknown, explanation: { title, markdown } };
});
var firstResultSchema = object({ runId: number(), attempt: number(), finished: boolean(), failures: array(firstFailureSchema) }).transform(({ finished, ...result }) => ({
  ...result,
  complete: finished,
  unshown: NONE_UNSHOWN,
  rerun: null
}));
var firstMarkerSchema = object({ failing: array(number()), results: array(firstResultSchema) }).transform((marker) => ({ ...marker, statuses: [] }));
function readRunsMarker(slot) {
  const body = ourComments(slot)[0]?.body ?? "";
  return readMarker("runs", body, markerSchema) ?? readMarker("runs", body, firstMarkerSchema, 1);
}
function failingJobsIn({ failing, failingJobs, results }) {
  return failingJobs ?? failing.flatMap((workflowId) => results.flatMap((result) => listFailingJobs(workflowId, result)));
}
function listFailingJobs(workflowId, { failures }) {
  if (typeof workflowId === "string") return [];
  return failures.flatMap(({ jobs }) => jobs.map(({ name }) => ({ workflowId, label: name })));
}
function condenseResult(result) {
  const past = result.failures.slice(SHOWN.failures).filter(isSettled);
  const failures = result.failures.filter((failure) => !past.includes(failure)).map((failure) => ({
    ...failure,
    explanation: condense(failure.explanation),
    jobs: failure.jobs.slice(0, SHOWN.jobsEach),
    otherJobIds: jobIdsOf(failure).slice(Math.min(failure.jobs.length, SHOWN.jobsEach))
  }));
  const { count, jobIds } = result.unshown;
  const unshown = { count: count + past.length, jobIds: [...jobIds, ...past.flatMap(jobIdsOf)] };
  return resultSchema.parse({ ...result, failures, unshown });
}
function fitMarker({ results, ...marker }) {
  let room = MAX_STORED_BYTES - storedSize(marker);
  const fits = (data) => {
    const size = storedSize(data);
    if (size > room) return false;
    room -= size;
    return true;
  };
  const fitted = results.filter((result) => fits({ ...result, failures: [] })).map((result) => {
    const failures = result.failures.filter(fits);
    return { ...result, failures, complete: result.complete && failures.length === result.failures.length };
  });
  return { ...marker, results: fitted };
}

// src/incident/uploads.ts
var UPLOADED_NAME = /Artifact (.{1,255}?) has been successfully uploaded/;
var UPLOADED_ID = /Artifact ID (?:is )?(\d+)/;
var BETWEEN_WORDS = /[^a-z\d]+/;
var MAX_UPLOADS = 500;
var SLACK_MS = 2e3;
var Uploads = class {
  ids = /* @__PURE__ */ new Set();
  names = /* @__PURE__ */ new Set();
  watch(log) {
    return watchLines(log, ["Artifact "], (line) => {
      if (this.ids.size + this.names.size > 2 * MAX_UPLOADS) return;
      const [id, name] = [UPLOADED_ID.exec(line)?.[1], UPLOADED_NAME.exec(line)?.[1]];
      if (id) this.ids.add(Number(id));
      if (name) this.names.add(name);
    });
  }
};
function artifactsOfJob(all, job, jobs, uploads) {
  const byId = all.filter(({ id }) => uploads.ids.has(id));
  if (byId.length > 0) return byId;
  const latest = [...new Map(all.toSorted((a, b) => a.id - b.id).map((each) => [each.name, each])).values()];
  const byName = latest.filter(({ name }) => uploads.names.has(name));
  const others = jobs.filter(({ id, conclusion }) => id !== job.id && conclusion !== "skipped" && conclusion !== null);
  return byName.length > 0 ? byName : latest.filter((artifact) => fitsBest(artifact, job, others));
}
function fitsBest(artifact, job, others) {
  const own = fit(artifact, job);
  return others.every((other) => {
    const lead = own - fit(artifact, other);
    return lead > 0 || lead === 0 && other.conclusion === "success";
  });
}
function fit({ name, createdAt }, job) {
  const artifactWords = splitWords(name);
  const jobWords = splitWords(job.name);
  const shared = jobWords.filter((word) => artifactWords.includes(word)).length;
  const likeness = shared / (artifactWords.length + jobWords.length + 1);
  return likeness + Number(wasRunning(job, Date.parse(createdAt ?? "")));
}
function wasRunning({ steps }, time) {
  const times = steps.flatMap(({ startedAt, completedAt }) => [startedAt, completedAt]).map((at) => Date.parse(at ?? ""));
  return times.some((at) => at <= time + SLACK_MS) && times.some((at) => at >= time - SLACK_MS);
}
function splitWords(name) {
  return name.toLowerCase().split(BETWEEN_WORDS).filter(Boolean);
}

// src/triage/artifacts.ts
var MAX_JOBS = 20;
var RunArtifacts = class {
  constructor(gateway, runId, jobs) {
    this.gateway = gateway;
    this.runId = runId;
    this.jobs = jobs;
  }
  gateway;
  runId;
  jobs;
  listed;
  /** As `diagnoseLog`, with the artifacts that the job uploaded. It throws only what reading `log` throws. */
  diagnose(job, log, catalog, options) {
    const uploads = new Uploads();
    const { gateway } = this;
    const own = async () => artifactsOfJob(await (this.listed ??= gateway.list(this.runId)), job, this.jobs, uploads);
    const isPastLimit = this.jobs.filter(hasFailed).findIndex(({ id }) => id === job.id) >= MAX_JOBS;
    const source = {
      async *list(budget) {
        try {
          for (const artifact of await own()) {
            if (isPastLimit) yield gapAt(artifact.name, new LimitError(`over ${MAX_JOBS} jobs failed`));
            else yield* gateway.files(artifact).list(budget);
          }
        } catch (error) {
          yield gapAt("artifacts", error);
        }
      }
    };
    return diagnoseIncident(source, catalog, { ...options, jobLog: uploads.watch(log) });
  }
};

// src/triage/runs/run-jobs.ts
function listJobs({ repository, runs, caches }, run, attempt) {
  const list = () => runs.jobs(run.id, attempt);
  const hasEnded = attempt < run.attempt || run.conclusion !== null;
  return hasEnded ? caches.pastJobs.get(`${repository} attempt ${run.id} ${attempt}`, list) : list();
}
async function listLatestJobs(services, run) {
  const latest = [];
  for (let attempt = run.attempt; attempt > 0; attempt--) {
    const superseded = new Set(latest.map(({ name }) => name));
    latest.push(...(await listJobs(services, run, attempt)).filter(({ name }) => !superseded.has(name)));
  }
  return latest;
}
async function readListing(services, run, labels, definedBy = run) {
  const listing = { workflow: run.workflow, jobs: await listLatestJobs(services, run), definitions: null };
  if (labels.every((label) => hasRun(label, listing))) return listing;
  return { ...listing, definitions: await readDefinitions(services, definedBy) };
}
async function readDefinitions({ repository, contents, caches }, { path, headSha }) {
  if (path === void 0) return null;
  return caches.jobDefinitions.get(`${repository} ${headSha} ${path}`, async () => {
    try {
      const file = await contents.read(path, headSha);
      return file && parseJobDefinitions(Buffer.from(file).toString(), path);
    } catch (error) {
      if (error instanceof InputError || error instanceof MissingPermissionError) return null;
      throw error;
    }
  });
}

// src/triage/history/archive.ts
var ISSUE_ADDRESS = /^https?:\/\/[^/]+\/([\w-]+\/[\w.-]+)\/issues\/(\d+)(?:[/?#]|$)/;
var Archive = class {
  constructor(services, settings) {
    this.settings = settings;
    this.repository = services.repository;
    this.services = services.metered((calls) => this.budget.spend(calls));
  }
  settings;
  budget = new CallBudget();
  repository;
  services;
  read = /* @__PURE__ */ new Map();
  /** Newest first. */
  runs(filter) {
    return this.once(runsKey(filter), async () => {
      const runs = await this.services.runs.latestRuns(filter);
      return runs.sort((a, b) => b.createdAt.localeCompare(a.createdAt) || b.id - a.id);
    });
  }
  /** Newest first. Once calls run short, one list of the branch serves all workflows, though it reaches less far back. */
  async runsOfWorkflow(filter) {
    if (this.affords(runsKey(filter))) return this.runs(filter);
    const runs = (await this.runs({ branch: filter.branch }))?.filter((run) => run.workflowId === filter.workflowId);
    return runs?.length ? runs : null;
  }
  jobs(run, attempt) {
    return this.once(jobsKey(run, attempt), () => listJobs(this.services, run, attempt));
  }
  affordsJobs(run) {
    return this.affords(jobsKey(run, run.attempt));
  }
  jobFaults(run, attempt, job, sought) {
    const { services, settings } = this;
    return this.faults(`${this.repository} job ${job.id}`, sought, async (withArtifacts) => {
      const siblings = withArtifacts ? await this.jobs(run, attempt) : null;
      const artifacts = siblings ? new RunArtifacts(services.artifacts, run.id, siblings) : void 0;
      const { diagnosis, missingBecause } = await readJobLog(services, settings, run, job, artifacts);
      return missingBecause === void 0 ? diagnosis : null;
    });
  }
  /** Newest first. Each may cost a call to locate. */
  prowBuilds(own, line) {
    const { prow } = this.services;
    return this.once(`builds ${line} ${own.prefix}`, async () => {
      if (line === "others") return (await prow.presubmits(own)).map((locate) => () => this.budget.attempt(locate));
      const builds = await (line === "own" ? prow.siblings(own) : prow.latestBuilds(own, RUNS_READ));
      return builds.map((address) => () => Promise.resolve(address));
    });
  }
  /** The `result` is null while the build runs. */
  prowResult(address) {
    const { prow, caches } = this.services;
    const key = `${address.bucket}/${address.prefix}`;
    return this.once(`result ${key}`, async () => {
      const result = await caches.prowResults.get(key, () => prow.result(address));
      if (result === null) caches.prowResults.forget(key);
      return { result };
    });
  }
  checkout(address) {
    const { prow, caches } = this.services;
    const key = `${address.bucket}/${address.prefix}`;
    return this.once(`checkout ${key}`, () => caches.prowCheckouts.get(key, () => prow.checkout(address)));
  }
  prowFaults(address, sought) {
    const { prow } = this.services;
    const { catalog } = this.settings;
    return this.faults(
      `${address.bucket}/${address.prefix}`,
      sought,
      (withArtifacts) => withArtifacts ? diagnoseIncident(prow.files(address), catalog, { failed: true }) : diagnoseLog(prow.log(address), catalog, { failed: true })
    );
  }
  flakeIssue(issue) {
    const [, repository, number2] = typeof issue === "number" ? ["", this.repository, issue] : ISSUE_ADDRESS.exec(issue) ?? [];
    if (repository === void 0) return Promise.resolve(null);
    return this.once(`issue ${issue}`, () => this.services.history.flakeIssue(repository, Number(number2)));
  }
  changedFiles(pull) {
    return this.once(`files ${pull}`, () => this.services.history.changedFiles(pull));
  }
  /** Artifacts cost many calls, so they are read only where the log alone cannot show the sought failure. */
  async faults(name, sought, diagnose) {
    const { catalog, hash, config } = this.settings;
    const read = (withArtifacts) => {
      const key = `${name} ${hash} ${withArtifacts ? "with artifacts" : "log"}`;
      const load = async () => listFaults(whole(await diagnose(withArtifacts)), catalog);
      return this.once(key, () => this.services.caches.pastFaults.get(key, load));
    };
    if (sought.leadIsInArtifact) return read(true);
    const logged = await read(false);
    return logged && config.runs.artifacts && reportMayTellMore(sought, logged) ? await read(true) ?? logged : logged;
  }
  affords(key) {
    return this.read.has(key) || this.budget.allowsDetail;
  }
  once(key, read) {
    if (!this.read.has(key)) this.read.set(key, this.budget.attempt(read));
    return this.read.get(key);
  }
};
function runsKey({ branch, workflowId }) {
  return `runs ${branch} ${workflowId ?? ""}`;
}
function jobsKey({ id }, attempt) {
  return `jobs ${id} ${attempt}`;
}
function whole(verdict) {
  if (!verdict || verdict.notes.some(({ type }) => type === "partial")) throw new Error("It was not read whole.");
  return verdict;
}
function reportMayTellMore({ faults }, logged) {
  const namesNone = logged.every(({ test }) => test === null);
  return faults.some(
    (fault) => fault.test !== null && !isAmong(fault, logged) && (namesNone || logged.some(({ test }) => test === fault.test))
  );
}

// src/triage/history/inquiry.ts
var NO_PAST = {
  base: () => Promise.resolve({ state: "no-history" }),
  retries: () => [],
  failuresOnPull: () => Promise.resolve([]),
  failuresOnBase: () => Promise.resolve([])
};
var Inquiry = class {
  constructor(faults, past, otherJobs) {
    this.faults = faults;
    this.past = past;
    this.precedents = noPrecedents(otherJobs);
  }
  faults;
  past;
  precedents;
  async readFlakeIssues(read) {
    for (const { knownFlake, deterministic } of this.faults) {
      const issue = knownFlake && !deterministic && await read(knownFlake.issue);
      if (issue) this.precedents.flakeIssues.set(knownFlake.issue, issue);
    }
  }
  async readBase() {
    if (this.classifiedAs("unknown", "new").length > 0) this.precedents.base = await this.past.base();
  }
  async readRetries() {
    const { precedents, past } = this;
    if (this.mayYetBeFlaky.length > 0) {
      for await (const retry of past.retries()) {
        await this.weigh(retry);
        if (this.mayYetBeFlaky.length === 0) break;
      }
    }
    const { base } = precedents;
    const flaky = this.classifiedAs("flaky");
    if (flaky.length === 0) return;
    const jobs = Math.min(...flaky.map((fault) => countJobsFailing(fault, precedents)));
    precedents.earlierOnPull = await past.failuresOnPull(TRIES_THAT_END_A_FLAKE - jobs);
    if (base.state === "failed" && flaky.some((fault) => isAmong(fault, base.faults))) {
      precedents.earlierOnBase = await past.failuresOnBase(TRIES_THAT_END_A_FLAKE - 1);
    }
  }
  /** Only where a test is about to be excused by an earlier pass. */
  async readChangedFiles(read) {
    const matters = (fault) => fault.test !== null && classify(fault, this.precedents).grounds === "passed-on-rerun";
    if (this.faults.some(matters)) this.precedents.changedFiles = await read() ?? [];
  }
  get attribution() {
    return classifyJob(this.faults, this.precedents);
  }
  classifiedAs(...classes) {
    return this.faults.filter((fault) => classes.includes(classify(fault, this.precedents).classification));
  }
  get mayYetBeFlaky() {
    const isDecided = (fault) => classify(fault, this.precedents).grounds === "keeps-failing";
    return this.classifiedAs("new", "unknown", "broken-on-base").filter(
      (fault) => mayRecover(fault) && !isDecided(fault)
    );
  }
  async weigh(retry) {
    const faults = await retry?.faults();
    if (!retry || !faults) {
      this.precedents.hasGaps = true;
      return;
    }
    const passedUrl = this.mayYetBeFlaky.some((fault) => isAmong(fault, faults)) ? await retry.laterPass() : null;
    if (passedUrl === null) return;
    const { branch, url, failedAt } = retry;
    this.precedents.recoveries.push({ branch, url, failedAt, faults, passedUrl });
  }
};

// src/triage/history/prow-past.ts
var BUILDS_COMPARED = 5;
var CALLS_OF_A_RETRY = 3;
var ProwPast = class {
  constructor(archive, run, address, target, sought) {
    this.archive = archive;
    this.run = run;
    this.address = address;
    this.target = target;
    this.sought = sought;
  }
  archive;
  run;
  address;
  target;
  sought;
  lines = /* @__PURE__ */ new Map();
  async base() {
    const { branch } = this.target;
    this.archive.budget.widen("greenBaseOnProw");
    const builds = await this.builds("base");
    if (!builds) return { state: "unreadable" };
    if (builds.length === 0) return this.baseByOtherPulls();
    const start = builds.every(({ passed }) => passed) ? 0 : await this.findTested(builds);
    const tested = builds[start];
    if (!tested) return { state: "unreadable" };
    const url = this.linkTo(tested);
    const failure = builds.findIndex(({ passed }, index) => index >= start && !passed);
    if (tested.passed) return { state: "passed", branch, url, runs: (failure < 0 ? builds.length : failure) - start };
    const faults = await this.faults(tested);
    const [latest] = builds;
    const mending = latest?.passed ? { mendedUrl: this.linkTo(latest) } : {};
    return faults ? { state: "failed", branch, url, faults, ...mending } : { state: "unreadable" };
  }
  async *retries() {
    const onBase = await this.builds("base") ?? [];
    yield* this.retriesAmong(onBase, this.target.branch);
    const own = await this.builds("own");
    if (!own) yield null;
    yield* this.retriesAmong(own ?? [], null);
    if (onBase.length === 0) yield* this.retriesAmong(await this.builds("others") ?? [], null);
  }
  async failuresOnPull(count) {
    const earlier = (await this.builds("own") ?? []).filter(({ address }) => BigInt(address.build) < BigInt(this.address.build)).slice(0, count);
    if (earlier.length < count || earlier.some(({ passed }) => passed)) return [];
    for (const { address } of earlier) {
      if ((await this.archive.checkout(address))?.headSha !== this.run.headSha) return [];
    }
    return Promise.all(earlier.map((build) => this.faults(build)));
  }
  async failuresOnBase(count) {
    const builds = await this.builds("base") ?? [];
    const earlier = builds.slice(await this.findTested(builds) + 1).slice(0, count);
    if (earlier.length < count || earlier.some(({ passed }) => passed)) return [];
    return Promise.all(earlier.map((build) => this.faults(build)));
  }
  /** -1 where it cannot be told. Prow names the very commit, so only where that never ran does the time decide. */
  async findTested(builds) {
    const own = await this.archive.checkout(this.address);
    const sha = this.target.sha ?? own?.baseSha;
    const testedAt = Date.parse(own?.startedAt ?? this.run.createdAt);
    let lastBefore = -1;
    for (const [index, { address }] of builds.entries()) {
      const checkout = await this.archive.checkout(address);
      if (!checkout) break;
      if (sha && checkout.baseSha === sha) return index;
      const isOnBranch = (checkout.baseBranch ?? this.target.branch) === this.target.branch;
      if (lastBefore < 0 && isOnBranch && Date.parse(checkout.startedAt ?? "") <= testedAt) lastBefore = index;
      if (lastBefore >= 0 && index >= lastBefore + BUILDS_COMPARED) break;
    }
    return lastBefore;
  }
  /** Another pull request's failure may be its own, or one that it shares with this one. Its pass clears the base. */
  async baseByOtherPulls() {
    this.archive.budget.widen("atWorst");
    const builds = await this.builds("others");
    if (!builds) return { state: "unreadable" };
    for (const build of builds.filter(({ passed }) => passed).slice(0, BUILDS_COMPARED)) {
      const vouches = build === builds[0] || (await this.archive.checkout(build.address))?.baseSha === this.target.sha;
      if (vouches) return { state: "passed-under-other-pull", url: this.linkTo(build) };
    }
    return { state: "no-history" };
  }
  async *retriesAmong(builds, branch) {
    for (const [index, build] of builds.entries()) {
      const later = builds.slice(0, index).filter(({ address }) => address.pull === build.address.pull);
      const passes = later.slice(-BUILDS_COMPARED).filter(({ passed }) => passed);
      const pass = passes.at(-1);
      if (build.passed || !pass) continue;
      if (!this.archive.budget.has(CALLS_OF_A_RETRY)) return;
      const [failedOn, passedOn2] = [
        await this.archive.checkout(build.address),
        await this.archive.checkout(pass.address)
      ];
      if (!failedOn || !passedOn2) yield null;
      const failedAt = failedOn?.startedAt ?? "";
      if (!failedOn || !passedOn2 || !isSameCode(failedOn, passedOn2, build.address) || !isLately(failedAt, this.run.createdAt))
        continue;
      const laterPass = () => Promise.resolve(this.linkTo(pass));
      yield { branch, url: this.linkTo(build), failedAt, faults: () => this.faults(build), laterPass };
    }
  }
  /** Newest first. */
  builds(line) {
    const builds = this.lines.get(line) ?? this.readBuilds(line);
    this.lines.set(line, builds);
    return builds;
  }
  /** Each result costs a call, so a line that shows no failure is read only as far as a green base's budget goes. */
  async readBuilds(line) {
    const { archive } = this;
    const listed = await archive.prowBuilds(this.address, line);
    if (!listed) return null;
    const mayHaveFlakedHere = line !== "own" && (await this.builds("own"))?.some(({ passed }) => !passed);
    const spared = line === "own" ? 0 : CALLS_OF_A_RETRY * (mayHaveFlakedHere ? 2 : 1);
    const builds = [];
    for (const locate of listed.slice(0, line === "own" ? BUILDS_COMPARED : RUNS_READ)) {
      if (builds.length > 0 && !archive.budget.has(spared + 1)) break;
      const address = await locate();
      const isElsewhere = line === "others" && address?.pull === this.address.pull;
      if (address && (isElsewhere || address.build === this.address.build)) continue;
      const ending = address && await archive.prowResult(address);
      if (!address || !ending) return builds.length > 0 ? builds : null;
      if (ending.result === "failure" && line === "base") archive.budget.widen("atWorst");
      if (ending.result === "failure" || ending.result === "success") {
        builds.push({ address, passed: ending.result === "success" });
      }
    }
    return builds;
  }
  faults({ address }) {
    return this.archive.prowFaults(address, this.sought);
  }
  /** On the same viewer as the pull request's own build. */
  linkTo({ address }) {
    const [viewer = ""] = this.run.url.split(`${this.address.bucket}/${this.address.prefix}`);
    return `${viewer}${address.bucket}/${address.prefix}`;
  }
};
function isSameCode(a, b, { pull }) {
  return a.baseSha === b.baseSha && a.headSha === b.headSha && (pull === null ? a.baseSha : a.headSha) !== null;
}

// src/triage/history/workflow-past.ts
var GREEN_RUNS_READ = 5;
var WorkflowPast = class {
  constructor(archive, run, name, target, sought) {
    this.archive = archive;
    this.run = run;
    this.name = name;
    this.target = target;
    this.sought = sought;
  }
  archive;
  run;
  name;
  target;
  sought;
  async base() {
    const { branch, sha } = this.target;
    const runs = await this.baseRuns();
    if (!runs) return { state: "unreadable" };
    const candidates = fromTestedCommit(runs, sha, this.run.createdAt);
    const worthReading = withinReach(candidates);
    let wasSkipped = false;
    const byRunsAlone = passedAsWhole(branch, runs);
    for (const run of worthReading) {
      if (byRunsAlone && !this.archive.affordsJobs(run)) return byRunsAlone;
      const outcome = await this.lastOutcome(run);
      if (outcome.state === "unreadable") return outcome;
      if (outcome.state === "passed") return passedOn(branch, outcome.url);
      if (outcome.state === "failed") return this.brokenBase(runs, run, outcome);
      wasSkipped ||= outcome.wasSkipped;
    }
    const lacksJob = !wasSkipped && worthReading.some(passedOrFailed);
    return lacksJob ? { state: "lacks-job", branch } : { state: "no-history" };
  }
  async *retries() {
    for (const runs of groupBy(this.recent(await this.baseRuns() ?? []), ({ headSha }) => headSha).values()) {
      yield* this.retriesAmong(runs.toReversed().flatMap(listAttempts), this.target.branch);
    }
    if (!this.archive.budget.allowsSearch) return;
    const own = await this.ownRuns();
    if (!own) yield null;
    for (const run of this.recent(own ?? [])) yield* this.retriesAmong(listAttempts(run), null);
  }
  failuresOnPull(count) {
    return this.failuresInARow(listAttempts(this.run).slice(0, -1).reverse(), count);
  }
  async failuresOnBase(count) {
    const runs = fromTestedCommit(await this.baseRuns() ?? [], this.target.sha, this.run.createdAt);
    const attempts = runs.flatMap((run) => listAttempts(run).reverse());
    return (await this.failuresInARow(attempts, count + 1)).slice(1);
  }
  /** Of the first `count` attempts that ran the job. No log is read unless they all failed. */
  async failuresInARow(attempts, count) {
    const failed = [];
    for (const attempt of attempts.length < count ? [] : attempts) {
      const outcome = await this.outcome(attempt);
      if (outcome.state === "did-not-run") continue;
      if (outcome.state !== "failed") break;
      if (failed.push([attempt.run, outcome]) === count) return Promise.all(failed.map((each) => this.faults(...each)));
    }
    return [];
  }
  /** `attempts` tested the same code, and come oldest first. */
  async *retriesAmong(attempts, branch) {
    const endedInPass = attempts.at(-1)?.run.conclusion === "success";
    for (const [index, attempt] of attempts.slice(0, -1).entries()) {
      const { run, number: number2 } = attempt;
      if (number2 === run.attempt && !hasFailed(run)) continue;
      if (!this.archive.budget.allowsSearch) return;
      const outcome = await this.outcome(attempt);
      if (outcome.state === "unreadable") yield null;
      if (outcome.state !== "failed") continue;
      const laterPass = () => this.firstPass(attempts.slice(index + 1));
      if (!endedInPass && await laterPass() === null) return;
      yield { branch, url: outcome.url, failedAt: run.createdAt, faults: () => this.faults(run, outcome), laterPass };
    }
  }
  async baseRuns() {
    const { archive, run: own, target } = this;
    const listed = await archive.runsOfWorkflow({ branch: target.branch, workflowId: own.workflowId });
    if (!listed) return null;
    const home = { repository: archive.repository, branch: target.branch };
    const runs = listed.filter(
      (run) => run.workflowId === own.workflowId && TRACKED_EVENTS.includes(run.event) && isOn(run, home)
    );
    if (runs.slice(0, RUNS_READ).some((run) => hasFailed(run) || run.attempt > 1)) archive.budget.widen("atWorst");
    return runs.filter(({ conclusion }) => conclusion !== "skipped");
  }
  async ownRuns() {
    const { headBranch: branch, headRepository: repository, workflowId } = this.run;
    if (branch === null || repository === null) return [];
    const isOwn = (run) => run.workflowId === workflowId && isOn(run, { repository, branch });
    return (await this.archive.runs({ branch }))?.filter((run) => isOwn(run) && mayTestPullRequest(run)) ?? null;
  }
  recent(runs) {
    return runs.slice(0, RUNS_READ).filter(({ createdAt }) => isLately(createdAt, this.run.createdAt));
  }
  async brokenBase(runs, broken, outcome) {
    const { branch, isCertain } = this.target;
    const later = runs.slice(0, runs.indexOf(broken));
    const mayBeTested = isCertain ? [] : later.filter((run) => run.createdAt <= this.run.createdAt);
    const passUrl = await this.passAtTip(mayBeTested);
    if (passUrl) return passedOn(branch, passUrl);
    const faults = await this.faults(broken, outcome);
    const shown = faults ? { url: outcome.url, faults } : await this.failedAlikeBefore(broken, outcome.attempt);
    if (!shown) return { state: "unreadable" };
    const mendedUrl = await this.passAtTip(later);
    return { state: "failed", branch, ...shown, ...mendedUrl && { mendedUrl } };
  }
  /**
   * For an attempt whose log is lost: an earlier one tested the same commit, which has not passed since. One that failed
   * otherwise proves nothing, and neither does another commit.
   */
  async failedAlikeBefore(run, attempt) {
    for (let number2 = attempt - 1; number2 > 0; number2--) {
      const outcome = await this.outcome({ run, number: number2 });
      if (outcome.state === "did-not-run") continue;
      if (outcome.state !== "failed") break;
      const faults = await this.faults(run, outcome);
      if (faults)
        return this.sought.faults.some((fault) => isAmong(fault, faults)) ? { url: outcome.url, faults } : null;
    }
    return null;
  }
  /** The job's address in the latest of `runs` that ran it, if it passed there. */
  async passAtTip(runs) {
    for (const run of runs.filter(passedOrFailed)) {
      const outcome = await this.lastOutcome(run);
      if (outcome.state !== "did-not-run") return outcome.state === "passed" ? outcome.url : null;
    }
    return null;
  }
  async firstPass(attempts) {
    for (const attempt of attempts) {
      const outcome = await this.outcome(attempt);
      if (outcome.state === "passed") return outcome.url;
    }
    return null;
  }
  /** When only some jobs are run again, the attempt may or may not list the others. */
  async lastOutcome(run) {
    let wasSkipped = false;
    for (const attempt of listAttempts(run).reverse()) {
      const outcome = await this.outcome(attempt);
      if (outcome.state !== "did-not-run") return outcome;
      wasSkipped ||= outcome.wasSkipped;
    }
    return { state: "did-not-run", wasSkipped };
  }
  async outcome({ run, number: number2 }) {
    const listed = await this.archive.jobs(run, number2);
    if (!listed) return { state: "unreadable" };
    const named = listed.filter(({ name }) => name === this.name);
    const jobs = named.filter(hasFailed);
    const url = (jobs[0] ?? named[0])?.url ?? `${run.url}/attempts/${number2}`;
    if (jobs.length > 0) return { state: "failed", url, jobs, attempt: number2 };
    const hasPassed = named.length > 0 && named.every(({ conclusion }) => conclusion === "success");
    if (hasPassed) return { state: "passed", url };
    return { state: "did-not-run", wasSkipped: listed.some((job) => skips(job, this.name)) };
  }
  async faults(run, { jobs, attempt }) {
    const all = [];
    for (const job of jobs) {
      const faults = await this.archive.jobFaults(run, attempt, job, this.sought);
      if (!faults) return null;
      all.push(...faults);
    }
    return all;
  }
};
function listAttempts(run) {
  return Array.from({ length: run.attempt }, (_, index) => ({ run, number: index + 1 }));
}
function withinReach(runs) {
  const tooFar = runs.filter(({ conclusion }) => conclusion === "success")[GREEN_RUNS_READ];
  return tooFar ? runs.slice(0, Math.max(runs.indexOf(tooFar), runs.findLastIndex(hasFailed) + 1)) : runs;
}
function passedAsWhole(branch, runs) {
  const ended = runs.slice(0, RUNS_READ).filter(passedOrFailed);
  const [latest] = ended;
  return latest && !ended.some(hasFailed) ? { state: "passed", branch, url: latest.url, runs: ended.length } : null;
}
function passedOn(branch, url) {
  return { state: "passed", branch, url, runs: 0 };
}

// src/triage/history/history.ts
var History = class {
  constructor(services, settings) {
    this.settings = settings;
    this.archive = new Archive(services, settings);
  }
  settings;
  archive;
  /**
   * One attribution for each job, in their order. It never rejects: what cannot be read is `unknown`. Without a `base`,
   * only entries can excuse.
   */
  async attribute(run, base, jobs) {
    const mergedInto = jobs.map(({ verdict }) => verdict?.clues?.mergedInto).find(Boolean);
    const tested = base && mergedInto ? { ...base, sha: mergedInto, isCertain: true } : base;
    const listed = jobs.map((job) => ({
      ...job,
      faults: job.verdict ? listFaults(job.verdict, this.settings.catalog) : [GENERIC_FAULT]
    }));
    const inquiries = listed.map(({ name, verdict, faults }, place) => {
      const leadIsInArtifact = verdict !== null && isInArtifact(leadOf(verdict)?.evidence);
      const past = tested ? this.findPast(run, name, tested, { faults, leadIsInArtifact }) : NO_PAST;
      const others = listed.toSpliced(place, 1).map((other) => other.faults);
      return new Inquiry(faults, past, others);
    });
    for (const inquiry of inquiries) await inquiry.readFlakeIssues((issue) => this.archive.flakeIssue(issue));
    for (const inquiry of inquiries) await inquiry.readBase();
    for (const inquiry of inquiries) {
      await inquiry.readRetries();
      if (base) await inquiry.readChangedFiles(() => this.archive.changedFiles(base.pull));
    }
    return inquiries.map(({ attribution }) => attribution);
  }
  findPast(run, name, base, sought) {
    if (!isProw(run)) return new WorkflowPast(this.archive, run, name, base, sought);
    const address = parseProwAddress(run.url);
    return address ? new ProwPast(this.archive, run, address, base, sought) : NO_PAST;
  }
};

// src/triage/runs/failed-jobs.ts
var CANCELLED_JOBS_CHECKED = 10;
var OUT_OF_TIME = /exceeded the maximum execution time/;
async function failedJobs(gateway, run, jobs) {
  if (endedWell(run)) return [];
  const concluded = await withTimeouts(gateway, jobs).catch((error) => {
    if (run.conclusion !== "cancelled" && jobs.some(hasFailed)) return jobs;
    throw error;
  });
  if (run.conclusion === "cancelled" && !concluded.some(({ conclusion }) => conclusion === "timed_out")) return [];
  return concluded.filter(hasFailed);
}
async function withTimeouts(gateway, jobs) {
  const cancelled = jobs.filter(({ conclusion }) => conclusion === "cancelled").sort((a, b) => b.seconds - a.seconds);
  const timedOut = /* @__PURE__ */ new Set();
  for (const job of cancelled.slice(0, CANCELLED_JOBS_CHECKED)) {
    if ((await gateway.annotations(job)).some((message) => OUT_OF_TIME.test(message))) timedOut.add(job);
  }
  return jobs.map((job) => timedOut.has(job) ? { ...job, conclusion: "timed_out" } : job);
}
async function otherwiseToBlame(gateway, run, jobs) {
  const earlier = await failedEarlier(gateway, run, jobs);
  return earlier.length > 0 || !hasFailed(run) ? earlier : jobs.filter(({ conclusion }) => conclusion === "cancelled");
}
async function failedEarlier(gateway, run, jobs) {
  if (run.conclusion !== null && !hasFailed(run)) return [];
  const superseded = new Set(jobs.map(({ name }) => name));
  for (let attempt = run.attempt - 1; attempt > 0; attempt--) {
    const untouched = (await gateway.jobs(run.id, attempt)).filter(({ name }) => !superseded.has(name));
    if (untouched.some(hasFailed)) return untouched.filter(hasFailed);
    for (const { name } of untouched) superseded.add(name);
  }
  return [];
}

// src/triage/runs/failures.ts
function toFailure(reading, attribution, catalog) {
  const { job, diagnosis, failedStep, timedOut, missingBecause, brokenBecause } = reading;
  const place = failedStep ?? job.name;
  return {
    signature: signReading(reading, place, catalog),
    values: diagnosis ? distinguishingValues(diagnosis, catalog) : [],
    formerSignatures: diagnosis ? formerSignatures(diagnosis, place) : [],
    basis: findBasis(reading),
    explanation: {
      verdict: diagnosis && withClassifications(withAdditionFirst(diagnosis, attribution?.whole), attribution),
      failedStep,
      timedOut,
      unreadBecause: missingBecause ?? brokenBecause ?? null,
      cutShort: brokenBecause !== void 0
    },
    attribution,
    jobs: [job],
    otherJobIds: []
  };
}
async function groupAndTrace(failures, tracer) {
  const groups = groupFailures(failures);
  for (const group of groups) {
    const { verdict } = group.explanation;
    if (verdict && tracer) group.explanation = { ...group.explanation, verdict: await tracer.trace(verdict) };
  }
  return groups;
}
function withAttribution(failure, attribution) {
  const { explanation } = failure;
  if (isRendered(explanation) || !explanation.verdict) return { ...failure, attribution };
  const verdict = withClassifications(explanation.verdict, attribution);
  return { ...failure, attribution, explanation: { ...explanation, verdict } };
}
function withClassifications(verdict, attribution) {
  if (!attribution) return verdict;
  const { whole: whole2, tests } = attribution;
  const failedTests = verdict.failedTests?.map((test, place) => ({
    ...test,
    classification: (tests[place] ?? whole2).classification
  }));
  return { ...verdict, classification: whole2.classification, ...failedTests && { failedTests } };
}
function signReading(reading, place, catalog) {
  const { diagnosis, missingBecause, brokenBecause } = reading;
  if (!diagnosis) return signatureOfUnread(missingBecause ?? "");
  const signature = computeSignature(diagnosis, place, catalog);
  if (findBasis(reading) === "no-log") return signatureOfUnread(signature);
  return brokenBecause === void 0 ? signature : signatureOfUnread(`${brokenBecause} ${signature}`);
}
function findBasis({ diagnosis, missingBecause, brokenBecause, timedOut }) {
  if (!diagnosis) return "no-log";
  if (brokenBecause !== void 0) return "part-of-log";
  const lead = findTellingLead(diagnosis);
  if (missingBecause !== void 0 && !lead && !timedOut) return "no-log";
  if (!diagnosis.failedTests?.length && (!lead || lead.lastOutput)) return "failed-step";
  if (missingBecause !== void 0) return "annotations";
  return lead?.slug ? "catalog-entry" : "error";
}

// src/triage/runs/examine.ts
var MAX_LOGS = 256;
var LOGS_AT_ONCE = 4;
var Examiner = class {
  constructor(services, settings) {
    this.services = services;
    this.settings = settings;
    this.history = new History(services, settings);
  }
  services;
  settings;
  /** The slugs of the entries that lead in the logs read so far. */
  causes = [];
  /** Rises whenever time has gone into logs, during which GitHub's state may have changed. */
  batchesRead = 0;
  history;
  listed = /* @__PURE__ */ new Map();
  diagnosed = /* @__PURE__ */ new Map();
  readAlone = /* @__PURE__ */ new Map();
  readToEnd = /* @__PURE__ */ new Set();
  async jobs(run) {
    const jobs = this.listed.get(keyOf(run)) ?? await this.services.runs.jobs(run.id, run.attempt);
    this.listed.set(keyOf(run), jobs);
    return jobs;
  }
  /** Reads one job, whatever its conclusion. */
  async readJob(run, job) {
    const artifacts = this.openArtifacts(run, await this.jobs(run));
    const reading = this.readAlone.get(job.id) ?? await readJobLog(this.services, this.settings, run, job, artifacts);
    this.readAlone.set(job.id, reading);
    return reading;
  }
  hasRead(run) {
    return this.diagnosed.has(keyOf(run));
  }
  /** Diagnoses the jobs that have failed so far, but for the `known` ones. `base` is that of the run's pull request. */
  async examine(run, base, known = []) {
    const earlier = this.diagnosed.get(keyOf(run)) ?? [];
    if (endedWell(run) || this.readToEnd.has(keyOf(run))) return earlier;
    const skipped = /* @__PURE__ */ new Set([...known, ...earlier.flatMap(jobIdsOf)]);
    const readings = isProw(run) ? await this.readBuild(run, skipped) : await this.readJobs(run, skipped);
    const failures = await this.accept(run, base, readings);
    if (known.length === 0) this.readToEnd.add(keyOf(run));
    return failures;
  }
  /** Takes in jobs of the run that were read elsewhere, as from files. Gives all its failures so far. */
  async accept(run, base, readings) {
    const earlier = this.diagnosed.get(keyOf(run)) ?? [];
    if (readings.length === 0) return earlier;
    const jobs = readings.map(({ jobName, diagnosis }) => ({ name: jobName, verdict: diagnosis }));
    const attributions = (await this.history.attribute(run, base, jobs)).map(
      (one) => base || isExcused(one.whole) ? one : null
    );
    const each = readings.map(
      (reading, place) => toFailure(reading, attributions[place] ?? null, this.settings.catalog)
    );
    const failures = await groupAndTrace(each, chooseTracer(this.services, this.settings));
    this.causes.push(...failures.flatMap(({ explanation: { verdict } }) => (verdict && leadOf(verdict)?.slug) ?? []));
    this.batchesRead++;
    const all = groupFailures([...earlier, ...failures]);
    this.diagnosed.set(keyOf(run), all);
    return all;
  }
  /** Completes what a marker holds of a run. What this triage has read replaces it, unless the log has gone since. */
  async complete(run, base, stored) {
    const fresh = new Set((this.diagnosed.get(keyOf(run)) ?? []).filter(isSettled).flatMap(jobIdsOf));
    const unshown = stored?.unshown.jobIds.every((id) => !fresh.has(id)) ? stored.unshown : NONE_UNSHOWN;
    const kept = [];
    for (const failure of withoutJobs(stored?.failures ?? [], fresh)) {
      const isReusable = isSettled(failure) && (isProw(run) || !jobIdsOf(failure).includes(0));
      if (isReusable) kept.push(await this.reconsider(run, base, failure));
    }
    const known = [...kept.flatMap(jobIdsOf), ...unshown.jobIds];
    const isWhole = stored?.complete && known.length === stored.failures.flatMap(jobIdsOf).length + stored.unshown.jobIds.length;
    const read = isWhole ? [] : withoutJobs(await this.examine(run, base, known), new Set(known));
    return { failures: groupFailures([...kept, ...read.map((failure) => asToldBefore(failure, stored))]), unshown };
  }
  /** A known flake's issue may have been closed since. What is stored is too little to excuse more than it did. */
  async reconsider(run, base, failure) {
    const { attribution } = failure;
    if (!attribution || ![attribution.whole, ...attribution.tests].some(({ grounds }) => grounds === "known-flake"))
      return failure;
    const ids = jobIdsOf(failure);
    const jobs = isProw(run) ? [{ name: run.workflowId }] : (await this.jobs(run)).filter(({ id }) => ids.includes(id));
    const verdict = verdictOf(failure);
    const attributions = await this.history.attribute(
      run,
      base,
      jobs.map(({ name }) => ({ name, verdict }))
    );
    const candidates = [...attributions, attribution];
    const worst = leastExcusable(candidates.map(({ whole: whole2 }) => whole2));
    return withAttribution(failure, candidates.find(({ whole: whole2 }) => whole2 === worst) ?? attribution);
  }
  openArtifacts(run, jobs) {
    return this.settings.config.runs.artifacts ? new RunArtifacts(this.services.artifacts, run.id, jobs) : void 0;
  }
  async readBuild(run, skipped) {
    if (!hasFailed(run) || skipped.size > 0) return [];
    const reading = await readProwBuild(this.services, this.settings, run, this.settings.config.runs);
    return reading ? [reading] : [];
  }
  async readJobs(run, skipped) {
    const { services, settings } = this;
    const jobs = await this.jobs(run);
    const failed = await failedJobs(services.runs, run, jobs);
    if (failed.length === 0 && skipped.size === 0) failed.push(...await otherwiseToBlame(services.runs, run, jobs));
    if (failed.length === 0 && skipped.size === 0) return hasFailed(run) ? [failedWithoutJob(run)] : [];
    const artifacts = this.openArtifacts(run, jobs);
    const read = (job) => failed.indexOf(job) < MAX_LOGS ? readJobLog(services, settings, run, job, artifacts) : { ...blankReading(run, job), missingBecause: `over ${MAX_LOGS} jobs failed` };
    const limit = pLimit(LOGS_AT_ONCE);
    const readings = await limit.map(
      failed.filter(({ id }) => !skipped.has(id)),
      read
    ).finally(() => limit.clearQueue());
    const gates = readings.filter(({ diagnosis }) => diagnosis?.clues.isGate);
    return gates.length < failed.length ? readings.filter((reading) => !gates.includes(reading)) : readings;
  }
};
function chooseTracer({ tracerFor }, { config: { source } }) {
  return source.enabled && tracerFor ? tracerFor(source.repository) : null;
}
function keyOf({ workflowId, id, attempt, conclusion }) {
  return [workflowId, id, attempt, conclusion].join(" ");
}
function failedWithoutJob({ workflow, url }) {
  const job = { id: 0, name: workflow, url };
  const missingBecause = "the run failed outside its jobs";
  return { job, jobName: workflow, failedStep: null, timedOut: false, diagnosis: null, missingBecause };
}
function asToldBefore(failure, stored) {
  const identify = (one) => JSON.stringify([one.signature, one.basis, jobIdsOf(one), testNamesOf(one)]);
  const told = stored?.failures.find((one) => verdictOf(one) !== null && identify(one) === identify(failure));
  return told ? withAttribution(told, failure.attribution) : failure;
}
function withoutJobs(failures, ids) {
  return failures.map((failure) => ({
    ...failure,
    jobs: failure.jobs.filter(({ id }) => !ids.has(id)),
    otherJobIds: failure.otherJobIds.filter((id) => !ids.has(id))
  })).filter(({ jobs }) => jobs.length > 0);
}

export {
  ourComments,
  planComment,
  planDuplicateRemoval,
  STATUSES,
  MUTED_LABEL,
  apply,
  labelNames,
  examineIssue,
  triageIssue,
  planIssueTriage,
  findExemption,
  failuresText,
  resolvedText,
  notRunText,
  explanationSchema,
  condense,
  shrink,
  storedSize,
  idSchema,
  workflowIdSchema,
  NONE_UNSHOWN,
  readRunsMarker,
  failingJobsIn,
  listFailingJobs,
  condenseResult,
  fitMarker,
  listLatestJobs,
  readListing,
  toFailure,
  groupAndTrace,
  Examiner,
  chooseTracer,
  withoutJobs
};
