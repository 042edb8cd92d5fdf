import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  hasMarker,
  holdsOnlyCommands,
  isBotAccount,
  proseLines,
  readMarker,
  sameName,
  verbsIn,
  withMarker
} from "./chunk-JPMW4QVS.js";
import {
  parseConfig
} from "./chunk-SDXJWKRC.js";
import {
  diagnoseIssue,
  isBotLogin,
  isByMaintainer,
  isByReporter,
  reporterTexts,
  screen,
  screenThread
} from "./chunk-V3ZBW4JH.js";
import {
  parseEntries
} from "./chunk-ATNUXM5S.js";
import {
  PUBLIC_LOG_HOSTS,
  isAllowed
} from "./chunk-I2VRSGUH.js";
import {
  decodeText
} from "./chunk-R4WYSUOB.js";
import {
  Api,
  nullIfWithheld,
  nullOn,
  statusOf
} from "./chunk-AWVL75JM.js";
import {
  _enum,
  array,
  boolean,
  intersection,
  number,
  object,
  string,
  union,
  unknown
} from "./chunk-SQJ4767P.js";
import {
  require_parse
} from "./chunk-N2UF6IYU.js";
import {
  DEFAULT_CONFIG,
  InputError,
  KNOWN_LABELS,
  __toESM,
  builtinListings,
  catalogOf,
  classifyLine,
  code,
  describeLabel,
  diagnoseLog,
  evidenceBlock,
  leadOf,
  link,
  logBlocks,
  messageOf,
  messageOfRecord,
  normalizeText,
  noteBlocks,
  paragraph,
  prose,
  redact,
  renamed,
  shortened,
  strong,
  toMarkdown,
  toReport
} from "./chunk-4KZOTLKT.js";

// src/plan/issues/situation.ts
function slotOf({ issue, comments, self }) {
  return { on: { type: "issue", number: issue.number }, kind: "issue", comments, self };
}
function reporterReplies({ issue, comments }) {
  const thread = { ...issue, comments };
  return comments.filter((comment) => isByReporter(comment, thread) && !holdsOnlyCommands(comment.body));
}
function maintainerHasReplied({ issue, comments, commands }) {
  const reply = comments.findLast((comment) => isMaintainerReply(comment, issue));
  if (!reply) return false;
  return !commands.some(({ verb, byReporter, commentId }) => verb !== "mute" && !byReporter && commentId >= reply.id);
}
function wasAskedFor({ commands }) {
  return commands.some(({ verb }) => verb !== "mute");
}
function isMaintainerReply(comment, issue) {
  const { author, isBot, body } = comment;
  if (isBot || isBotLogin(author) || sameName(author, issue.author)) return false;
  return isByMaintainer(comment) && !holdsOnlyCommands(body);
}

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
    case "create-issue":
      await runs.createIssue({ title: change.title, body: change.body, labels: change.labels });
      return;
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

// src/triage/issues/linked-logs.ts
var MAX_LINKS = 3;
async function readLinkedLogs(gateway, texts, catalog) {
  const links = [...new Set(texts.flatMap((text) => gateway.linksIn(text)))];
  const passedOver = links.slice(-2 * MAX_LINKS, -MAX_LINKS);
  const reason = `only the last ${MAX_LINKS} links are read`;
  const result = {
    logs: [],
    unread: passedOver.map((link2) => ({ type: "unread-link", url: redact(link2), reason }))
  };
  for (const link2 of links.slice(-MAX_LINKS)) {
    const url = redact(link2);
    try {
      result.logs.push({ url, diagnosis: await diagnoseLog(gateway.open(link2), catalog, { name: url }) });
    } catch (error) {
      const reason2 = error instanceof InputError ? "it is not a text file" : messageOf(error);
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
function phrasesOf(message) {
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
async function relatedIssues(issues, number2, lead, catalog) {
  const error = lead.slug === null ? unknownError(lead) : knownError(lead, catalog);
  if (!error || error.terms.length === 0) return [];
  return (await issues.search(error.terms)).filter((issue) => issue.number < number2 && !issue.isPullRequest && linesOf(issue).some(error.isIn)).sort((a, b) => Number(b.state === "closed") - Number(a.state === "closed")).slice(0, MAX_RELATED).map(({ number: number3, title, url, state }) => ({ number: number3, title: redact(screen(title).text), url, state }));
}
function knownError({ slug, advice, evidence }, catalog) {
  const matchIn = (line) => catalog.match(line).find(({ entry }) => entry.slug === slug);
  const match = matchIn(evidence.text);
  if (!match || advice?.generic) return null;
  const message = Object.values(match.captures).filter((value) => value.length > 2).reduce((text, value) => text.replace(value, VALUE), evidence.text.slice(match.start, match.end));
  return { terms: searchTerms(phrasesOf(message)), isIn: (line) => matchIn(line) !== void 0 };
}
function unknownError({ evidence }) {
  const phrases = phrasesOf(messageOfRecord(evidence.text));
  if (!areSpecific(phrases)) return null;
  const isIn = (line) => {
    const words = phrasesOf(line).join(" | ");
    return phrases.every((phrase) => words.includes(phrase));
  };
  return { terms: searchTerms(phrases), isIn };
}
function linesOf({ title, body }) {
  return normalizeText(`${title}
${body}`).split("\n");
}

// src/triage/issues/support.ts
var import_parse = __toESM(require_parse(), 1);
var SUPPORTED_MINORS = 2;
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
    warnings.push(`${extra} could not be read: ${status ? `GitHub answered ${status}` : messageOf(error)}`);
    return [];
  };
  const diagnosis = await diagnoseThread(services, settings, thread);
  const related = await findRelated(services, settings, number2, diagnosis).catch(doWithout("Related issues"));
  const report = toReport({ ...diagnosis, related }, settings.config);
  const notes = report.comment ? await supportNotes(services, settings, diagnosis).catch(doWithout("Releases")) : [];
  if (notes.length === 0) return { report, warnings };
  return { report: toReport({ ...withNotes(diagnosis, notes), related }, settings.config), warnings };
}
async function diagnoseThread({ linkedLogs, tracerFor }, { config, catalog }, thread) {
  const texts = config.issues.linkedLogs ? reporterTexts(thread) : [];
  const { logs, unread: unread2 } = await readLinkedLogs(linkedLogs, texts, catalog);
  const screened = screenThread(thread);
  const found = diagnoseIssue(screened.thread, catalog, config, logs);
  const diagnosis = withNotes(found, [...screened.notes, ...found.kind === "feature" ? [] : unread2]);
  return config.source.enabled && tracerFor ? tracerFor(config.source.repository).trace(diagnosis) : diagnosis;
}
async function findRelated({ issues }, { config, catalog }, number2, diagnosis) {
  const lead = leadOf(diagnosis);
  return lead && config.issues.relatedIssues ? relatedIssues(issues, number2, lead, catalog) : [];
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
  const added = due.filter((label) => !includes(present, label) && !wasRemovedByPerson(label, situation)).filter((label) => originalOf(label, config) && (config.labels.create || includes(repositoryLabels, label))).slice(0, MAX_LABELS_ON_ISSUE - present.length + stale.length);
  const changes = [
    ...stale.map((label) => ({ type: "remove-label", number: number2, label })),
    ...added.filter((label) => !includes(repositoryLabels, label)).map((label) => creationOf(label, config))
  ];
  return added.length > 0 ? [...changes, { type: "add-labels", number: number2, labels: added }] : changes;
}
function labelsByOthers(situation, config) {
  const labels = situation.issue.labels.filter((label) => !isOurs(label, situation, config));
  return labels.map((label) => originalOf(label, config) ?? label);
}
function hasLabelledBefore({ events, self }, config) {
  return events.some(({ actor, label }) => sameName(actor, self) && originalOf(label, config));
}
function isOurs(label, situation, config) {
  const event = lastEventOf(label, situation);
  return event?.added === true && sameName(event.actor, situation.self) && originalOf(label, config) !== void 0;
}
function wasRemovedByPerson(label, situation) {
  const event = lastEventOf(label, situation);
  return event?.added === false && !sameName(event.actor, situation.self);
}
function lastEventOf(label, { events }) {
  return events.findLast((event) => sameName(event.label, label));
}
function isKind(label, config) {
  return (originalOf(label, config) ?? label).toLowerCase().startsWith("kind/");
}
function originalOf(label, config) {
  return KNOWN_LABELS.find((known) => sameName(renamed(known, config), label) || sameName(known, label));
}
function creationOf(name, config) {
  return { type: "create-label", name, ...describeLabel(originalOf(name, config) ?? name) };
}
function includes(labels, label) {
  return labels.some((other) => sameName(other, label));
}

// src/plan/hash.ts
import { createHash } from "node:crypto";
function hashOf(data) {
  return createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 16);
}

// src/plan/issues/memo.ts
var OVERRULING_LABELS = ["kind/feature", "kind/support", "enhancement", "question"];
var memoSchema = object({
  /** Hashes of all that the comment follows from, kept apart so that a change can be put down to one of them. */
  inputs: object({
    issue: string(),
    replies: string(),
    kind: string(),
    settings: string(),
    recheck: string()
  }),
  lead: object({ slug: string().nullable(), title: string() }).nullable(),
  /** With these, a triage that stopped after the comment can be finished without a second analysis. */
  labels: array(string())
});
function inputsOf(situation, settingsHash, labelsByOthers2) {
  const { issue, commands } = situation;
  return {
    issue: hashOf([issue.title, issue.body]),
    replies: hashOf(reporterReplies(situation).map(({ body }) => body)),
    kind: hashOf(OVERRULING_LABELS.filter((name) => labelsByOthers2.some((label) => sameName(label, name)))),
    settings: settingsHash,
    recheck: hashOf(commands.findLast(({ verb }) => verb === "recheck")?.commentId ?? null)
  };
}
function memoOf(inputs, report) {
  const lead = leadOf(report);
  return { inputs, lead: lead ? { slug: lead.slug, title: lead.title } : null, labels: report.labels };
}
function memoIn(comment) {
  return comment ? readMarker("issue", comment.body, memoSchema) : null;
}
function changedInput(before, now) {
  return memoSchema.shape.inputs.keyof().options.find((input) => before[input] !== now[input]);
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
  return lastMove(situation)?.added === false && ourComments(slotOf(situation)).length > 0;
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

// src/plan/issues/comment-body.ts
var FOOTER = "<sub>kops-triage keeps this comment up to date. If it does not help, comment `/kops-triage mute`.</sub>";
var REVISION_OPENING = "Updated after ";
function commentBody(text, memo, situation, previous) {
  const revision = previous && revisionLine(previous, memo, situation);
  return withMarker("issue", memo, [text.trim(), revision, FOOTER].filter(Boolean).join("\n\n"));
}
function revisionLine(previous, memo, situation) {
  const before = memoIn(previous);
  if (!before) return void 0;
  if (verdictOf(before) === verdictOf(memo)) {
    const aboveFooter = previous.body.split("\n").at(-3);
    return aboveFooter?.startsWith(REVISION_OPENING) ? aboveFooter : void 0;
  }
  const was = before.lead ? [". The earlier verdict was: ", titleOf(before.lead)] : ".";
  return toMarkdown([paragraph(REVISION_OPENING, causeOf(before, memo, situation), was)]).trim();
}
function verdictOf({ lead }) {
  return lead?.slug ?? lead?.title;
}
function titleOf({ slug, title }) {
  return slug === null ? code(title) : prose(title);
}
function causeOf(before, now, situation) {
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
    default:
      return "a recheck";
  }
}

// src/plan/issues/reply.ts
function planReply(situation, text, memo, { noFirstComment }) {
  const slot = slotOf(situation);
  const [existing] = ourComments(slot);
  const changes = planComment(slot, text === null ? null : commentBody(text, memo, situation, existing));
  if (existing && !sameName(existing.author, situation.self)) return { status: "other-writer", changes };
  if (existing) return { status: text === null ? "withdrawn" : "edited", changes };
  if (text === null) return { status: "silent", changes };
  if (noFirstComment) return { status: "backlog", changes: [] };
  if (maintainerHasReplied(situation)) return { status: "maintainer-replied", changes: [] };
  return { status: "commented", changes };
}

// src/triage/issues/authorized-commands.ts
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
function isShownAsOwner(login, comments) {
  return comments.some(({ author, authorAssociation }) => author === login && authorAssociation === "OWNER");
}

// src/triage/settings.ts
var CONFIG_PATH = ".github/kops-triage.yml";
var ENTRY_FOLDER = ".github/kops-triage";
var ENTRY_FILE = /\.(?:ya?ml|jsonl?)$/i;
var MAX_ENTRY_FILES = 50;
async function loadSettings(services) {
  const { caches, repository, configPath } = services;
  const key = `${repository}:${configPath ?? CONFIG_PATH}`;
  const files = await caches.settingsFiles.get(key, () => findFiles(services));
  const owner = files.entries.length > 0 ? repository : null;
  return caches.settings.get(hashOf([owner, files]), () => readSettings(services, files));
}
function settingsOf(config, entries, problems = []) {
  const catalog = catalogOf(entries, config.catalog.disable);
  return {
    config,
    entries,
    catalog,
    hash: hashOf([config, entries]),
    problems: [...problems, ...idleSettings(config, entries)]
  };
}
function idleSettings({ labels, catalog }, entries) {
  const slugs = new Set([...builtinListings(), ...entries].map(({ slug }) => slug));
  const unknownLabels = Object.keys(labels.rename).filter((label) => !KNOWN_LABELS.includes(label));
  const unknownSlugs = catalog.disable.filter((slug) => !slugs.has(slug));
  return [
    ...unknownLabels.map((label) => `labels.rename: kops-triage gives no label ${JSON.stringify(label)}`),
    ...unknownSlugs.map((slug) => `catalog.disable: there is no entry ${JSON.stringify(slug)}`)
  ];
}
async function findFiles({ contents, configPath, repository }) {
  const path = configPath ?? CONFIG_PATH;
  const bytes = await contents.read(path);
  if (!bytes && path !== CONFIG_PATH) throw new InputError(`${path}: no such file on ${repository}'s default branch`);
  const entries = (await contents.list(ENTRY_FOLDER)).filter(
    (file) => ENTRY_FILE.test(file.path) && file.path !== path
  );
  return { config: bytes ? parseConfig(decodeText(bytes, path), path) : DEFAULT_CONFIG, entries };
}
async function readSettings(services, files) {
  const parsed = [];
  for (const { path } of files.entries.slice(0, MAX_ENTRY_FILES)) parsed.push(await readEntries(services, path));
  const problems = parsed.flatMap((file) => file.problems);
  if (files.entries.length > MAX_ENTRY_FILES) {
    problems.push(`${ENTRY_FOLDER}: only the first ${MAX_ENTRY_FILES} of ${files.entries.length} files were read`);
  }
  return settingsOf(
    files.config,
    parsed.flatMap((file) => file.entries),
    problems
  );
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

// src/triage/issue.ts
async function triageIssue(services, request) {
  const outcome = await planIssueTriage(services, request);
  await apply(services, outcome.changes);
  return outcome;
}
async function planIssueTriage(services, request) {
  const settings = await loadSettings(services);
  const outcome = await outcomeUnder(settings, services, request);
  return { ...outcome, warnings: [...settings.problems, ...outcome.warnings] };
}
function exemptionOf({ isPullRequest, isBot, author, body, state, locked }) {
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
  const exemption = exemptionOf(issue);
  if (exemption) return leftAlone(exemption);
  const situation = await situationOf(services, issue);
  const muted = isMuted(situation, request);
  const muting = planMutedLabel(situation, muted, muted ? await labelNames(services) : []);
  if (muted) return { ...leftAlone("muted"), changes: muting };
  const noFirstComment = request.noFirstComment === true && !wasAskedFor(situation);
  const haveBegun = ourComments(slotOf(situation)).length > 0 || hasLabelledBefore(situation, config);
  if (noFirstComment && !haveBegun) return leftAlone("backlog");
  const { labels, ...outcome } = await conclude(services, settings, situation, { ...request, noFirstComment });
  const labelling = config.labels.enabled ? planLabels(situation, labels, await labelNames(services), config) : [];
  return { ...outcome, changes: [...muting, ...outcome.changes, ...labelling] };
}
async function situationOf(services, issue) {
  const comments = await services.comments.list({ type: "issue", number: issue.number });
  const events = await services.labels.events(issue.number);
  const commands = await authorizedCommands(services.issues, issue, comments);
  return { issue, comments, events, commands, self: await services.self() };
}
async function conclude(services, settings, situation, { noFirstComment = false, alwaysReport = false }) {
  const { issue, comments } = situation;
  const thread = { ...issue, comments, labels: labelsByOthers(situation, settings.config) };
  const examine = () => examineIssue(services, settings, issue.number, thread);
  const inputs = inputsOf(situation, settings.hash, thread.labels);
  const slot = slotOf(situation);
  const stored = memoIn(ourComments(slot)[0]);
  if (stored && !changedInput(stored.inputs, inputs)) {
    const examination2 = alwaysReport ? await examine() : { report: null, warnings: [] };
    const changes = planDuplicateRemoval(slot);
    return { status: "unchanged", changes, ...examination2, cause: stored.lead?.slug ?? null, labels: stored.labels };
  }
  const examination = await examine();
  const memo = memoOf(inputs, examination.report);
  const reply = planReply(situation, examination.report.comment, memo, { noFirstComment });
  return { ...reply, ...examination, cause: memo.lead?.slug ?? null, labels: memo.labels };
}
function leftAlone(status) {
  return { status, cause: null, report: null, changes: [], warnings: [] };
}

// src/triage/cache.ts
var Cache = class {
  constructor(limits) {
    this.limits = limits;
  }
  limits;
  #slots = /* @__PURE__ */ new Map();
  /** Callers who ask at the same time share one load. A load that fails is not kept. */
  get(key, load) {
    const found = this.#slots.get(key);
    const slot = found && found.expiresAt > Date.now() ? found : this.#load(key, load);
    this.#slots.delete(key);
    this.#slots.set(key, slot);
    for (const oldest of this.#slots.keys()) {
      if (this.#slots.size <= this.limits.capacity) break;
      this.#slots.delete(oldest);
    }
    return slot.value;
  }
  forget(key) {
    this.#slots.delete(key);
  }
  #load(key, load) {
    const slot = { value: load(), expiresAt: Date.now() + this.limits.lifetimeMs };
    slot.value.catch(() => {
      if (this.#slots.get(key) === slot) this.#slots.delete(key);
    });
    return slot;
  }
};

// src/triage/caches.ts
var MINUTE = 6e4;
function createCaches() {
  return {
    settingsFiles: new Cache({ capacity: 500, lifetimeMs: 2 * MINUTE }),
    settings: new Cache({ capacity: 32, lifetimeMs: Infinity }),
    labelNames: new Cache({ capacity: 500, lifetimeMs: 10 * MINUTE }),
    releaseTags: new Cache({ capacity: 500, lifetimeMs: 360 * MINUTE })
  };
}

// src/plan/runs/history.ts
var PULL_REQUEST_EVENTS = /* @__PURE__ */ new Set(["pull_request", "pull_request_target", "push", "workflow_dispatch"]);
var TRACKED_EVENTS = ["push", "schedule"];
var FAILED = /* @__PURE__ */ new Set(["failure", "timed_out", "startup_failure"]);
var HARMLESS = /* @__PURE__ */ new Set(["success", "skipped", "neutral"]);
function hasFailed({ conclusion }) {
  return FAILED.has(conclusion);
}
function endedWell({ conclusion }) {
  return HARMLESS.has(conclusion);
}
function isOn(head, { repository, branch }) {
  return head.headBranch === branch && sameName(head.headRepository, repository);
}
function mayTestPullRequest(run) {
  return PULL_REQUEST_EVENTS.has(run.event);
}
function isTracked(run, home) {
  return TRACKED_EVENTS.includes(run.event) && isOn(run, home);
}
function latestOfEachWorkflow(runs) {
  const replaces = (newer, run) => newer.workflowId === run.workflowId && newer.id > run.id && (newer.event === run.event || run.conclusion === "cancelled");
  return runs.filter((run) => !runs.some((other) => replaces(other, run))).sort((a, b) => a.id - b.id);
}
function including(run, listed) {
  const same = listed.find(({ id }) => id === run.id);
  const listIsAhead = same && (same.attempt > run.attempt || same.attempt === run.attempt && run.conclusion === null);
  return [...listed.filter(({ id }) => id !== run.id), listIsAhead ? same : run];
}
function passesButForTriage(jobs) {
  const unfinished = jobs.filter(({ conclusion }) => conclusion === null);
  return unfinished.length <= 1 && jobs.every((job) => job.conclusion === null ? !job.steps.some(hasFailed) : endedWell(job));
}

// src/download/log-links.ts
var ADDRESS = /https?:\/\/[^\s<>()[\]"'`\\]{1,2000}/g;
var TRAILING_PUNCTUATION = /[.,;:!?*_]{1,5}$/;
var QUOTED_LINE = /^ {0,3}>.*$/gm;
var GIST_PATH = /^(?:\/[\w-]+)?\/[\da-f]{20,32}(?:\/[\da-f]{40})?\/?$/;
var ATTACHMENT_PATH = /^\/(?:user-attachments|[\w-]+\/[\w.-]+)\/files\/\d+\/[^/]+$/;
var PROW_PATH = /^\/view\/(?:gs|gcs)\/(.+\/\d+)\/?$/;
var PASTE_PATH = /^\/(?:raw\/)?([A-Za-z\d]{8})$/;
var LOG_NAME = /(?:\.log|(?<![a-z])(?:log|output|journal)[^/]{0,40}\.txt)(?:\.gz)?$/i;
var TEXT_PATH = /\.txt(?:\.gz)?$|\/raw(?:\/|$)/i;
var NOT_A_LOG = /\.(?:png|jpe?g|gif|svg|mp4|mov|pdf|ya?ml|tf|patch|diff)$|\/blob\//i;
function logLinksIn(text, hosts) {
  const inProse = new Set(addressesIn(proseLines(text).join("\n")).map(String));
  const links = addressesIn(text.replaceAll(QUOTED_LINE, "")).filter((url) => !NOT_A_LOG.test(url.pathname)).filter((url) => isSharedLog(url, hosts) || inProse.has(url.href) && isNamedLikeLog(url, hosts));
  return [...new Set(links.map(String))];
}
function rawAddressOf(url) {
  const prowRun = PROW_PATH.exec(url.pathname)?.[1];
  if (prowRun) return new URL(`https://storage.googleapis.com/${prowRun}/build-log.txt`);
  if (GIST_PATH.test(url.pathname)) return new URL(`${url.origin}${url.pathname.replace(/\/$/, "")}/raw`);
  const paste = pasteIdOf(url);
  return paste ? new URL(`/raw/${paste}`, url) : url;
}
function addressesIn(text) {
  const addresses = (text.match(ADDRESS) ?? []).map((address) => address.replace(TRAILING_PUNCTUATION, ""));
  const urls = addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address));
  for (const url of urls) {
    url.hash = url.username = url.password = "";
    if (PUBLIC_LOG_HOSTS.includes(url.host)) url.protocol = "https:";
  }
  return urls;
}
function isSharedLog(url, hosts) {
  const { hostname, pathname } = url;
  if (hostname.startsWith("gist.")) return GIST_PATH.test(pathname) || TEXT_PATH.test(pathname);
  if (GIST_PATH.test(pathname)) return hostname !== "github.com" && isAllowed(url, hosts);
  return ATTACHMENT_PATH.test(pathname) || PROW_PATH.test(pathname) || pasteIdOf(url) !== void 0;
}
function isNamedLikeLog(url, hosts) {
  const isLogHost = isAllowed(url, hosts) && !PUBLIC_LOG_HOSTS.includes(url.host);
  return LOG_NAME.test(url.pathname) || isLogHost && TEXT_PATH.test(url.pathname);
}
function pasteIdOf({ hostname, pathname }) {
  return hostname === "pastebin.com" ? PASTE_PATH.exec(pathname)?.[1] : void 0;
}

// src/download/linked-logs.ts
var LIMITS = { bytes: 32 * 2 ** 20, seconds: 20, redirects: 5 };
var REDIRECT_STATUSES = [301, 302, 303, 307, 308];
var ARCHIVE_NAME = /\.(?:zip|tgz|tar(?:\.\w+)?|7z)$/i;
var Refusal = class extends Error {
};
function linkedLogGateway(hosts, limits = LIMITS) {
  return {
    linksIn: (text) => logLinksIn(text, hosts),
    async *open(link2) {
      const url = rawAddressOf(new URL(link2));
      if (ARCHIVE_NAME.test(url.pathname)) throw new Refusal("it is an archive; plain text and gzip can be read");
      const signal = AbortSignal.timeout(limits.seconds * 1e3);
      try {
        yield* upTo(limits.bytes, await textOf(await follow(url, hosts, limits.redirects, signal)));
      } catch (error) {
        if (error instanceof Refusal) throw error;
        const reason = signal.aborted ? `it took longer than ${limits.seconds} seconds` : "the connection failed";
        throw new Error(reason, { cause: error });
      }
    }
  };
}
async function follow(url, hosts, redirects, signal) {
  if (!isAllowed(url, hosts)) throw new Refusal(`logs are not read from ${url.host || url.protocol}`);
  const response = await fetch(url, { redirect: "manual", signal, headers: { "user-agent": "kops-triage" } });
  const location = response.headers.get("location");
  if (!REDIRECT_STATUSES.includes(response.status) || location === null) return response;
  await response.body?.cancel();
  if (redirects === 0) throw new Refusal("it redirects too often");
  return follow(new URL(location, url), hosts, redirects - 1, signal);
}
async function textOf({ ok, status, headers, body }) {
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
  locked: boolean().default(false),
  pull_request: unknown().optional(),
  labels: array(union([string(), object({ name: string() }).transform(({ name }) => name)])).default([])
}).transform((issue) => ({
  ...toPost(issue),
  number: issue.number,
  title: issue.title,
  state: issue.state,
  locked: issue.locked,
  isPullRequest: Boolean(issue.pull_request),
  labels: issue.labels
}));

// src/github/comments.ts
var OF_CONVERSATION = "/repos/{owner}/{repo}/issues/{issue_number}/comments";
var BY_ID = "/repos/{owner}/{repo}/issues/comments/{comment_id}";
var commentsSchema = array(commentSchema);
function permissionFor({ type }, access) {
  return `${type === "issue" ? "issues" : "pull-requests"}: ${access}`;
}
function commentGateway(api) {
  return {
    list(on) {
      const parameters = { issue_number: on.number };
      const permission3 = permissionFor(on, "read");
      return api.all({ route: `GET ${OF_CONVERSATION}`, parameters, permission: permission3 }, commentsSchema);
    },
    create(on, body) {
      const parameters = { issue_number: on.number, body };
      const permission3 = permissionFor(on, "write");
      return api.read({ route: `POST ${OF_CONVERSATION}`, parameters, permission: permission3 }, commentSchema);
    },
    async edit(on, id, body) {
      const permission3 = permissionFor(on, "write");
      await api.send({ route: `PATCH ${BY_ID}`, parameters: { comment_id: id, body }, permission: permission3 });
    },
    async delete(on, id) {
      const permission3 = permissionFor(on, "write");
      await nullOn([404], api.send({ route: `DELETE ${BY_ID}`, parameters: { comment_id: id }, permission: permission3 }));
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
  function contentAt(path) {
    const segments = path.split("/").filter((segment) => segment !== "" && segment !== ".");
    if (segments.includes("..")) throw new InputError(`${path}: not a path within the repository`);
    const route = `GET /repos/{owner}/{repo}/contents/${segments.map(encodeURIComponent).join("/")}`;
    return nullOn([404], api.read({ route, permission }, contentSchema));
  }
  return {
    async read(path) {
      const found = await contentAt(path);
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
      const call = {
        route: "GET /repos/{owner}/{repo}/releases",
        parameters: { owner, repo, per_page: 50 },
        permission
      };
      const releases = await nullOn([404], api.read(call, releasesSchema)) ?? [];
      return releases.filter(({ draft, prerelease }) => !draft && !prerelease).map(({ tag_name }) => tag_name);
    }
  };
}

// src/github/issues.ts
var permission2 = "issues: read";
var issuesSchema = array(issueSchema);
var searchSchema = object({ items: issuesSchema });
var accessSchema = object({ permission: string() });
function issueGateway(api) {
  const { owner, repo } = api.repository;
  return {
    async get(number2) {
      const route = "GET /repos/{owner}/{repo}/issues/{issue_number}";
      const call = { route, parameters: { issue_number: number2 }, permission: permission2 };
      const issue = await nullOn([404, 410], api.read(call, issueSchema));
      return issue?.number === number2 ? issue : null;
    },
    async latest(count) {
      const parameters = { state: "all", sort: "created", direction: "desc" };
      const call = { route: "GET /repos/{owner}/{repo}/issues", parameters, permission: permission2 };
      const issues = [];
      for await (const issue of api.items(call, issuesSchema)) {
        if (!issue.isPullRequest) issues.push(issue);
        if (issues.length >= count) break;
      }
      return issues;
    },
    async search(phrases) {
      const quoted = phrases.map((phrase) => `"${phrase.replaceAll(/["\\]/g, " ")}"`);
      const q = `repo:${owner}/${repo} is:issue in:title,body ${quoted.join(" ")}`;
      const call = { route: "GET /search/issues", parameters: { q, per_page: 30 }, permission: permission2 };
      return (await api.read(call, searchSchema)).items;
    },
    async canWrite(username) {
      const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
      const call = { route, parameters: { username }, permission: "metadata: read" };
      const access = await nullIfWithheld(api.read(call, accessSchema));
      return access && ["admin", "write"].includes(access.permission);
    }
  };
}

// src/github/labels.ts
var OF_REPOSITORY = "/repos/{owner}/{repo}/labels";
var ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}";
var namesSchema = array(object({ name: string() }).transform(({ name }) => name));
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
  const write = (route, parameters) => api.send({ route, parameters, permission: "issues: write" });
  return {
    async list() {
      const call = { route: `GET ${OF_REPOSITORY}`, permission: "issues: read" };
      return await nullOn([404], api.all(call, namesSchema)) ?? [];
    },
    async create(label) {
      await nullOn([404, 422], write(`POST ${OF_REPOSITORY}`, label));
    },
    async events(number2) {
      const call = { route: `GET ${ISSUE}/events`, parameters: { issue_number: number2 }, permission: "issues: read" };
      return await nullOn([404], api.all(call, labelEventsSchema)) ?? [];
    },
    async add(number2, labels) {
      await write(`POST ${ISSUE}/labels`, { issue_number: number2, labels });
    },
    async remove(number2, name) {
      await nullOn([404], write(`DELETE ${ISSUE}/labels/{name}`, { issue_number: number2, name }));
    }
  };
}

// src/github/runs-log.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/triage/runs/gateway.ts
var UnreadableLog = class extends Error {
  name = "UnreadableLog";
};

// src/github/runs-log.ts
var LOG_PATIENCE = { silenceMs: 3e4, totalMs: 6e5, retryMs: [1e3, 3e3] };
async function* jobLog(api, jobId, patience) {
  const download = new AbortController();
  const giveUpAfter = (ms, reason) => setTimeout(() => download.abort(new UnreadableLog(reason)), ms);
  const deadline = giveUpAfter(patience.totalMs, "the download took too long");
  const silence = giveUpAfter(patience.silenceMs, "the download stalled");
  try {
    let bytes = 0;
    for await (const chunk of unbroken(await open(api, jobId, patience.retryMs, download.signal))) {
      bytes += chunk.length;
      yield chunk;
      silence.refresh();
    }
    if (bytes === 0) throw new UnreadableLog("it is empty");
  } catch (error) {
    download.signal.throwIfAborted();
    throw error;
  } finally {
    clearTimeout(deadline);
    clearTimeout(silence);
  }
}
async function open(api, jobId, retryMs, signal) {
  try {
    const route = `GET /repos/{owner}/{repo}/actions/jobs/${jobId}/logs`;
    const request = { parseSuccessResponseBody: false, signal };
    return (await api.send({ route, parameters: { request }, permission: "actions: read" })).data;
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

// src/github/runs-schemas.ts
var optionalText = string().nullable().default(null);
var optionalRepository = object({ full_name: string() }).nullish();
var CHECK_RUN_ID = /\/check-runs\/(\d+)$/;
var runSchema = object({
  id: number(),
  run_attempt: number().default(1),
  workflow_id: number().default(0),
  name: optionalText,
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
  url: run.html_url,
  event: run.event,
  conclusion: run.conclusion,
  headSha: run.head_sha,
  headBranch: run.head_branch,
  headRepository: run.head_repository?.full_name ?? null,
  createdAt: run.created_at,
  updatedAt: run.updated_at ?? run.created_at
}));
var timed = { conclusion: optionalText, started_at: optionalText, completed_at: optionalText };
var stepSchema = object({ number: number(), name: string(), ...timed }).transform(({ started_at, completed_at, ...step }) => ({
  ...step,
  startedAt: started_at,
  completedAt: completed_at
}));
var jobSchema = object({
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
  head: object({ sha: string(), ref: string(), repo: optionalRepository })
}).transform(({ number: number2, locked, labels, head }) => ({
  number: number2,
  locked,
  labels: labels.map(({ name }) => name),
  headSha: head.sha,
  headBranch: head.ref,
  headRepository: head.repo?.full_name ?? null
}));
var labelledIssueSchema = intersection(
  issueSchema,
  object({ state_reason: optionalText }).transform(({ state_reason }) => ({ stateReason: state_reason }))
);

// src/github/runs.ts
var REPOSITORY = "/repos/{owner}/{repo}";
var RUNS = `${REPOSITORY}/actions/runs`;
var RUN = `${RUNS}/{run_id}`;
var OUT_OF_TIME = /exceeded the maximum execution time/;
var runsSchema = object({ workflow_runs: array(runSchema) }).transform((page) => page.workflow_runs);
var jobsSchema = object({ jobs: array(jobSchema) }).transform((page) => page.jobs);
var annotationsSchema = array(object({ message: string().nullish() }));
var repositorySchema = object({ default_branch: string() });
function runGateway(api, patience = LOG_PATIENCE) {
  const actions = (path, parameters) => ({
    route: `GET ${path}`,
    parameters,
    permission: "actions: read"
  });
  const runAt = (path, run_id) => nullOn([404], api.read(actions(path, { run_id }), runSchema));
  const pageOfRuns = (path, filter) => nullOn([404], api.read(actions(path, { ...filter, per_page: 100 }), runsSchema));
  return {
    // The latest attempt is nearly always the one that is asked for.
    async run(id, attempt) {
      const latest = await runAt(RUN, id);
      return attempt === void 0 || attempt === latest?.attempt ? latest : runAt(`${RUN}/attempts/${attempt}`, id);
    },
    runsAtCommit: async (head_sha) => await nullOn([404], api.all(actions(RUNS, { head_sha }), runsSchema)) ?? [],
    async latestRuns({ workflowId, ...filter }) {
      if (workflowId === void 0) return await pageOfRuns(RUNS, filter) ?? [];
      const own = await pageOfRuns(`${REPOSITORY}/actions/workflows/${workflowId}/runs`, filter);
      return own ?? (await pageOfRuns(RUNS, filter))?.filter((run) => run.workflowId === workflowId) ?? [];
    },
    jobs: (run_id, attempt) => api.all(actions(`${RUN}/attempts/${attempt}/jobs`, { run_id }), jobsSchema),
    async ranOutOfTime({ checkRunId }) {
      const call = { route: `GET ${REPOSITORY}/check-runs/${checkRunId}/annotations`, permission: "checks: read" };
      const annotations = await nullIfWithheld(api.all(call, annotationsSchema));
      return annotations?.some(({ message }) => OUT_OF_TIME.test(message ?? "")) ?? false;
    },
    log: (jobId) => jobLog(api, jobId, patience),
    // Neither a run's own list of pull requests nor a commit's holds those from forks.
    async openPullRequests(head) {
      const [owner = ""] = head.repository.split("/");
      const parameters = { state: "open", head: `${owner}:${head.branch}` };
      const call = { route: `GET ${REPOSITORY}/pulls`, parameters, permission: "pull-requests: write" };
      return (await api.all(call, array(pullRequestSchema))).filter((pull) => isOn(pull, head));
    },
    async defaultBranch() {
      const call = { route: `GET ${REPOSITORY}`, permission: "metadata: read" };
      return (await api.read(call, repositorySchema)).default_branch;
    },
    issuesLabelled(labels) {
      const parameters = { labels, state: "all", sort: "created", direction: "asc" };
      const call = { route: `GET ${REPOSITORY}/issues`, parameters, permission: "issues: write" };
      return api.all(call, array(labelledIssueSchema));
    },
    async createIssue(issue) {
      await api.send({ route: `POST ${REPOSITORY}/issues`, parameters: issue, permission: "issues: write" });
    },
    async editIssue(number2, { stateReason, ...edit }) {
      const parameters = { ...edit, state_reason: stateReason };
      await api.send({ route: `PATCH ${REPOSITORY}/issues/${number2}`, parameters, permission: "issues: write" });
    }
  };
}

// src/github/connect.ts
var WORKFLOW_LOGIN = "github-actions[bot]";
var PUBLIC_API = "https://api.github.com";
function connect(octokit, repository, options = {}) {
  const api = new Api(octokit, repository);
  const isPublicGitHub = octokit.request.endpoint.DEFAULTS.baseUrl === PUBLIC_API;
  let login = options.login;
  return {
    repository: `${repository.owner}/${repository.repo}`,
    self: async () => login ??= await loginOfToken(api),
    comments: commentGateway(api),
    issues: issueGateway(api),
    labels: labelGateway(api),
    contents: contentGateway(api),
    runs: runGateway(api),
    linkedLogs: linkedLogGateway(options.logHosts ?? (isPublicGitHub ? PUBLIC_LOG_HOSTS : [])),
    tracerFor: options.tracerFor ?? null,
    caches: options.caches ?? createCaches(),
    configPath: options.configPath ?? null,
    dryRun: options.dryRun ?? false
  };
}
async function loginOfToken(api) {
  const asking = api.read({ route: "GET /user", permission: "profile: read" }, object({ login: string() }));
  return (await nullIfWithheld(asking))?.login ?? WORKFLOW_LOGIN;
}

// src/plan/runs/evidence-url.ts
var STEP_CLOCK_MS = 1e3;
function failedStepOf({ steps }) {
  return steps.find(({ conclusion }) => conclusion === "failure" || conclusion === "timed_out") ?? steps.find(({ conclusion }) => conclusion === "cancelled");
}
function evidenceUrl(job, evidence) {
  const failed = failedStepOf(job);
  const shown = evidence?.time && failed?.startedAt !== null ? stepRunningAt(job, Date.parse(evidence.time)) : failed;
  if (job.url === null || !shown) return job.url;
  const line = evidence?.step ? evidence.line - evidence.step.line + 1 : 1;
  return `${job.url}#step:${shown.number}:${line}`;
}
function stepRunningAt(job, time) {
  const running = job.steps.filter(
    ({ conclusion, startedAt, completedAt }) => conclusion !== "skipped" && Date.parse(startedAt ?? "") <= time && time < Date.parse(completedAt ?? "") + STEP_CLOCK_MS
  );
  const failed = failedStepOf(job);
  return running.find((step) => step === failed) ?? running.at(-1);
}

// src/render/runs/telling.ts
function tellingLeadOf(verdict) {
  const lead = leadOf(verdict);
  if (!lead) return void 0;
  const isBareExit = lead.slug === null && classifyLine(lead.evidence.text)?.strength === 0;
  const isStopNotice = lead.area === "runner" && lead.role === "symptom" && wasStopped(verdict);
  return isBareExit || isStopNotice ? void 0 : lead;
}
function wasStopped({ notes }) {
  return notes.some(({ type }) => type === "timeout");
}

// src/report/run.ts
var BASES = ["catalog-entry", "error", "part-of-log", "failed-step", "no-log"];

// src/plan/runs/failures.ts
function isSettled({ basis }) {
  return basis !== "part-of-log" && basis !== "no-log";
}
function grouped(items) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items.toSorted((a, b) => BASES.indexOf(a.basis) - BASES.indexOf(b.basis))) {
    const first = groups.get(item.signature);
    groups.set(item.signature, first ? { ...first, jobs: [...first.jobs, ...item.jobs] } : item);
  }
  return [...groups.values()];
}

// src/plan/runs/signature.ts
var WORDS_COMPARED = 24;
var WORD = /[^\s"'`,;=()[\]{}<>|]+/g;
var IDENTIFIER = /^[A-Z][a-z]{2}[A-Za-z\d_]*[:.]?$/;
var DATE_WORD = /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$/;
var GENERATED_NAME = /^[a-z]+-[a-z]+-[a-z]/;
var HOST_NAME = /\.[a-z-]{1,63}\.[a-z]/;
var TEMPORARY_PATH = /\/(?:tmp|_temp)\//;
function signatureOf(verdict, failedStep) {
  const lead = tellingLeadOf(verdict);
  if (lead) return hashOf(identityOf(lead));
  return hashOf(`${wasStopped(verdict) ? "timeout" : "step"} ${stableWords(failedStep ?? "")}`);
}
function signatureOfUnread(reason) {
  return hashOf(`unread ${reason}`);
}
function identityOf({ slug, advice, captures, evidence }) {
  if (slug === null) return `text ${stableWords(messageOfRecord(evidence.text))}`;
  return advice?.generic ? `entry ${slug} ${stableWords(Object.values(captures).join(" "))}` : `entry ${slug}`;
}
function stableWords(text) {
  const words = text.match(WORD) ?? [];
  return words.filter(staysTheSame).slice(0, WORDS_COMPARED).join(" ");
}
function staysTheSame(word) {
  if ([DATE_WORD, GENERATED_NAME, HOST_NAME, TEMPORARY_PATH].some((changing) => changing.test(word))) return false;
  return IDENTIFIER.test(word) || !/\d/.test(word);
}

// src/render/runs/failure.ts
var MAX_BYTES = 1e4;
var MAX_TITLE = 150;
function failureTitle(reading) {
  return shortened(headlineOf(reading), MAX_TITLE);
}
function failureMarkdown(reading, options) {
  const headline = paragraph(strong(failureTitle(reading)));
  const { diagnosis, brokenBecause } = reading;
  if (!diagnosis) return toMarkdown([headline]);
  const notes = diagnosis.notes.filter((note) => note.type !== "partial" || note.reason !== brokenBecause);
  const verdict = { ...diagnosis, notes };
  if (!tellingLeadOf(verdict)) return fitted([headline, ...blocksBesideLead(verdict)]);
  const blocks = logBlocks(verdict, options);
  return fitted(
    brokenBecause ? [headline, paragraph("In the part that was read, this stands out:"), ...blocks] : blocks
  );
}
function blocksBesideLead(verdict) {
  const lead = leadOf(verdict);
  return [...lead?.evidence.excerpt ? [evidenceBlock(lead)] : [], ...noteBlocks(verdict)];
}
function headlineOf(reading) {
  const { diagnosis, failedStep, brokenBecause } = reading;
  if (!diagnosis) return `The log could not be read, because ${reading.reason}`;
  if (brokenBecause) return `The log was read only in part, because ${brokenBecause}`;
  const lead = tellingLeadOf(diagnosis);
  if (lead) return lead.title;
  const subject = failedStep === null ? "The job" : `The step "${shortened(failedStep, MAX_TITLE / 2)}"`;
  if (!wasStopped(diagnosis)) return `${subject} failed, but no error stands out in its log`;
  return `${subject} ${reading.shownBy?.conclusion === "timed_out" ? "ran out of time" : "was stopped before it finished"}`;
}
function fitted(blocks) {
  const markdown = toMarkdown(blocks);
  if (Buffer.byteLength(markdown) <= MAX_BYTES) return markdown;
  const lastFold = blocks.findLastIndex((block) => block.type === "html" && block.value.startsWith("<details>"));
  return fitted(blocks.slice(0, lastFold));
}

// src/triage/runs/reading.ts
var MAX_NAME = 120;
async function readJobLog(services, settings, run, job) {
  const step = failedStepOf(job);
  const options = {
    name: `the log of ${job.name}`,
    failed: true,
    timedOut: job.conclusion === "timed_out",
    failedStep: step
  };
  let brokenBecause;
  async function* download() {
    try {
      yield* services.runs.log(job.id);
    } catch (error) {
      brokenBecause = messageOf(error);
      throw error;
    }
  }
  try {
    const diagnosis = await diagnoseLog(download(), settings.catalog, options);
    return { job: linkTo(run, job, diagnosis), failedStep: step?.name ?? null, shownBy: job, brokenBecause, diagnosis };
  } catch (error) {
    if (!(error instanceof UnreadableLog || error instanceof InputError)) throw error;
    return unread(run, job, error instanceof UnreadableLog ? error.message : "it is not text");
  }
}
function unread(run, job, reason) {
  return { job: linkTo(run, job), failedStep: failedStepOf(job)?.name ?? null, diagnosis: null, reason };
}
function linkTo(run, job, diagnosis) {
  const evidence = diagnosis && leadOf(diagnosis)?.evidence;
  return { id: job.id, name: shortened(`${run.workflow} / ${job.name}`, MAX_NAME), url: evidenceUrl(job, evidence) };
}
function tracerOf({ tracerFor }, { config: { source } }) {
  return source.enabled && tracerFor ? tracerFor(source.repository) : null;
}
async function failuresOf(readings, tracer) {
  const failures = [];
  for (const { reading, ...group } of grouped(readings.map(groupOfOne))) {
    const traced = reading.diagnosis && tracer ? { ...reading, diagnosis: await tracer.trace(reading.diagnosis) } : reading;
    failures.push({ ...group, title: failureTitle(traced), markdown: markdownOf(traced), reading: traced });
  }
  return failures;
}
function markdownOf(reading) {
  const { shownBy } = reading;
  return failureMarkdown(reading, { evidenceUrl: ({ evidence }) => shownBy && evidenceUrl(shownBy, evidence) });
}
function groupOfOne(reading) {
  return { signature: signatureOfReading(reading), basis: basisOf(reading), jobs: [reading.job], reading };
}
function signatureOfReading(reading) {
  const { diagnosis, failedStep, job, brokenBecause } = reading;
  if (!diagnosis) return signatureOfUnread(reading.reason);
  const signature = signatureOf(diagnosis, failedStep ?? job.name);
  return brokenBecause === void 0 ? signature : signatureOfUnread(`${brokenBecause} ${signature}`);
}
function basisOf({ diagnosis, brokenBecause }) {
  if (!diagnosis) return "no-log";
  if (brokenBecause !== void 0) return "part-of-log";
  const lead = tellingLeadOf(diagnosis);
  if (!lead) return "failed-step";
  return lead.slug === null ? "error" : "catalog-entry";
}

// src/triage/runs/failed-jobs.ts
var CANCELLED_JOBS_CHECKED = 10;
async function failedJobs(gateway, run, jobs) {
  if (endedWell(run)) return [];
  const concluded = await withTimeouts(gateway, jobs);
  if (run.conclusion === "cancelled" && !concluded.some(({ conclusion }) => conclusion === "timed_out")) return [];
  return concluded.filter(hasFailed);
}
async function withTimeouts(gateway, jobs) {
  const cancelled = jobs.filter(({ conclusion }) => conclusion === "cancelled").sort((a, b) => b.seconds - a.seconds);
  const timedOut = /* @__PURE__ */ new Set();
  for (const job of cancelled.slice(0, CANCELLED_JOBS_CHECKED)) if (await gateway.ranOutOfTime(job)) timedOut.add(job);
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

// src/triage/runs/examine.ts
var MAX_LOGS = 256;
var LOGS_AT_ONCE = 4;
async function examineRun(services, settings, run, known = []) {
  const jobs = endedWell(run) ? [] : await services.runs.jobs(run.id, run.attempt);
  const knownJobs = new Set(known.flatMap((failure) => failure.jobs.map(({ id }) => id)));
  const failed = await failedJobs(services.runs, run, jobs);
  if (failed.length === 0 && known.length === 0) failed.push(...await otherwiseToBlame(services.runs, run, jobs));
  const unknown2 = failed.filter(({ id }) => !knownJobs.has(id));
  const readings = await mapWithLimit(unknown2.slice(0, MAX_LOGS), (job) => readJobLog(services, settings, run, job));
  readings.push(...unknown2.slice(MAX_LOGS).map((job) => unread(run, job, `over ${MAX_LOGS} jobs failed`)));
  if (hasFailed(run) && failed.length === 0 && known.length === 0) readings.push(failedWithoutJob(run));
  return { run, jobs, failures: await failuresOf(readings, tracerOf(services, settings)) };
}
function failedWithoutJob({ workflow, url }) {
  const reason = "the run failed outside its jobs";
  return { job: { id: 0, name: workflow, url }, failedStep: null, diagnosis: null, reason };
}
async function mapWithLimit(items, work) {
  const results = [];
  const queue = (function* () {
    yield* items.entries();
  })();
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: LOGS_AT_ONCE }, worker));
  return results;
}

export {
  ourComments,
  planComment,
  planDuplicateRemoval,
  hashOf,
  maintainerHasReplied,
  MUTED_LABEL,
  apply,
  labelNames,
  examineIssue,
  loadSettings,
  settingsOf,
  triageIssue,
  planIssueTriage,
  exemptionOf,
  createCaches,
  TRACKED_EVENTS,
  hasFailed,
  endedWell,
  isOn,
  mayTestPullRequest,
  isTracked,
  latestOfEachWorkflow,
  including,
  passesButForTriage,
  connect,
  failedStepOf,
  BASES,
  isSettled,
  grouped,
  tellingLeadOf,
  readJobLog,
  linkTo,
  tracerOf,
  failuresOf,
  examineRun
};
