import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  code,
  codeBlock,
  details,
  link,
  list,
  paragraph,
  prose,
  series,
  strong,
  table,
  toMarkdown
} from "./chunk-XKYKV3G5.js";
import {
  fillIn
} from "./chunk-QZGRQ5JO.js";
import {
  CLASSIFICATIONS,
  CLOUDS,
  branchOf,
  groupByTopic
} from "./chunk-RD743SFB.js";
import {
  isFailure,
  leadOf,
  messageOfRecord,
  sharedCloud,
  solvedFinding,
  withoutMargin
} from "./chunk-PV6UBUGC.js";
import {
  counted,
  duration,
  shortened,
  shortenedInside
} from "./chunk-NR5RSQ4D.js";
import {
  redact
} from "./chunk-IQOGXMDR.js";
import {
  HEAD_BYTES
} from "./chunk-CUDIN4AZ.js";
import {
  isGzip
} from "./chunk-VU7EINGP.js";

// src/incident/format.ts
import { constants, gunzipSync } from "node:zlib";
var ZIP_NAME = /\.zip$/i;
var TAR_NAME = /\.(?:tgz|tar(?:\.gz)?)$/i;
var ZIP_STARTS = ["PK", "PK"];
var TAR_MARK = { text: "ustar", offset: 257 };
var JUNIT_START = /^[\s\x80-\xff]*(?:<[?!][^]*?)?<testsuites?[\s/>]/;
function archiveFormatOfName(path) {
  if (ZIP_NAME.test(path)) return "zip";
  return TAR_NAME.test(path) ? "tar" : null;
}
function detectFormat(head, path) {
  const start = Buffer.from(isGzip(head) ? inflatedStart(head) : head).toString("latin1", 0, HEAD_BYTES);
  if (ZIP_STARTS.some((mark) => start.startsWith(mark))) return "zip";
  if (start.startsWith(TAR_MARK.text, TAR_MARK.offset) && start.includes("\0")) return "tar";
  return archiveFormatOfName(path) ?? (JUNIT_START.test(start.replaceAll("\0", "")) ? "junit" : "text");
}
function inflatedStart(head) {
  try {
    return gunzipSync(head.subarray(0, HEAD_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return head;
  }
}

// src/catalog/applying.ts
var CONFIRMED_COMMAND = /`kops [^`]* --yes\b/;
var UPDATE = {
  text: "Update the cluster: preview with `kops update cluster --name {cluster}`, then add `--yes`."
};
var UPDATE_WITH_TERRAFORM = {
  text: "Update the cluster: run `kops update cluster --name {cluster} --target terraform --out <folder>`, read `terraform plan` there, then run `terraform apply`."
};
var ROLLING_UPDATE = {
  warning: "This replaces machines.",
  text: "Running machines keep their old settings: preview with `kops rolling-update cluster --name {cluster}`, then add `--yes`."
};
var RECONCILE = {
  warning: "This replaces machines, control plane first.",
  text: "Upgrade the cluster: preview with `kops reconcile cluster --name {cluster}`, then add `--yes`."
};
var RECONCILE_WITH_TERRAFORM = {
  warning: "This replaces machines.",
  text: "Run `kops update cluster --name {cluster} --target terraform --out <folder>` and read `terraform plan` there. Apply it with `-target` to the control-plane groups alone and roll those, then apply and roll the rest. `kops rolling-update cluster` previews until you add `--yes`."
};
var ONE_MINOR = "Go on only if `spec.kubernetesVersion` is at most one minor version ahead of the newest control-plane node.";
function stepsToApply(application, workflow) {
  return chooseSteps(application, workflow).map(
    (step, at) => workflow.upgrades && at === 0 ? { ...step, warning: `${ONE_MINOR} ${step.warning ?? ""}`.trim() } : step
  );
}
function chooseSteps(application, { terraform, reconcile }) {
  const update = terraform ? UPDATE_WITH_TERRAFORM : UPDATE;
  if (application === "update") return [update];
  if (reconcile) return [terraform ? RECONCILE_WITH_TERRAFORM : RECONCILE];
  return [update, ROLLING_UPDATE];
}
function withApplying(steps, howToApply) {
  const last = steps.findLastIndex(({ applies }) => applies !== void 0);
  const rolls = steps.some(({ applies }) => applies === "rolling-update" || applies === "upgrade");
  const added = last < 0 ? [] : howToApply(rolls ? "rolling-update" : "update");
  return steps.map(withPreview).toSpliced(last + 1, 0, ...added);
}
function withPreview(step) {
  if (step.warning === void 0 || !CONFIRMED_COMMAND.test(step.text)) return step;
  return { ...step, warning: `${step.warning} Preview it first, without \`--yes\`.` };
}

// src/group-by.ts
function groupBy(items, toKey) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = toKey(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

// src/render/finding.ts
var KOPS_PULLS = "https://github.com/kubernetes/kops/pull";
var MAX_EXCERPT_LINES = 10;
var MAX_EXCERPT_WIDTH = 200;
var [MIN_REPEATED, MIN_REMAINDER] = [8, 30];
var OVERLAP = 60;
var MAX_OTHERS = 5;
var MAX_SITES = 4;
var MAX_LIST_ITEMS = 8;
var MAX_ADVICE_LENGTH = 1500;
var GOMEGA_SCAFFOLD = /^(?:\[FAILED\] |<\*.*>: ?\{?$|\w+: "…",$|[{}],?$|occurred$)/;
var BEFORE_KLOG_HEADER = /^.{0,80}?: (?=[IWEF]\d{4} \d\d:\d\d:\d\d\.)/;
function titleOf({ title, slug }) {
  return slug === null ? code(title) : prose(shortened(title, MAX_EXCERPT_WIDTH));
}
function quoteError({ evidence }) {
  return withoutPrefixes(evidence.text).trim();
}
function evidenceBlock(finding) {
  const { excerpt, text } = finding.evidence;
  if (!excerpt) return codeBlock(quoteError(finding));
  const lines = excerpt.slice(0, MAX_EXCERPT_LINES).map((line) => {
    const message = withoutPrefixes(line);
    return line.trim() === text ? message : shortened(message, MAX_EXCERPT_WIDTH);
  });
  return codeBlock(withoutCommonIndent(lines));
}
function remainderBlocks(finding, headline) {
  const said = headline.replace(/^…|…$/g, "");
  const lines = (finding.evidence.excerpt ?? [finding.evidence.text]).slice(0, MAX_EXCERPT_LINES).flatMap((line) => {
    const message = withoutPrefixes(line);
    const words = message.replace(/\s+/g, " ").trim();
    if (words.length > MIN_REPEATED ? said.includes(words) : said === words) return [];
    const cutAt = headline.endsWith("\u2026") ? words.indexOf(said.slice(-OVERLAP)) : -1;
    if (cutAt >= 0) return shortened(`\u2026${words.slice(cutAt + OVERLAP)}`, MAX_EXCERPT_WIDTH);
    if (!words.includes(said)) return shortened(message, MAX_EXCERPT_WIDTH);
    const rest = words.replace(said, "\u2026");
    return rest.length > MIN_REMAINDER && rest.includes(" ") ? rest : [];
  });
  const addsNothing = (line) => said.includes(line.trim().replace(GOMEGA_SCAFFOLD, ""));
  return lines.every(addsNothing) ? [] : [codeBlock(withoutCommonIndent(lines))];
}
function othersSentence({ otherCaptures }) {
  const [values = []] = Object.entries(otherCaptures).flatMap(([name, others]) => /^\d/.test(name) ? [] : [others]);
  if (values.length === 0) return [];
  const shown = values.slice(0, MAX_OTHERS).map(code);
  return ["Also ", series(values.length > MAX_OTHERS ? [...shown, "more"] : shown), ". "];
}
function sourcesSentence({ sources, advice }) {
  const [innermost, ...wrappers] = sources.slice(0, MAX_SITES).map(siteLinks);
  if (!innermost) return advice?.sourceUrl ? ["Printed by ", link("this code", advice.sourceUrl), ". "] : [];
  return ["Printed by ", innermost, wrappers.length > 0 ? [", through ", series(wrappers)] : [], ". "];
}
function answersIn({ shownCauses = [], bugFix }) {
  const causes = shownCauses.map(adviceText);
  if (!bugFix || bugFix.hasOtherCause) return causes;
  return bugFix.status === "lacks" ? [describeFix(bugFix), ...causes] : [...causes, describeFix(bugFix)];
}
function adviceBlocks({ role }, advice, answers = answersIn(advice)) {
  const { documentation, fixedIn, bugFix, shownCauses, commonSituations, solutions, links } = advice;
  const causes = commonSituations.slice(0, MAX_LIST_ITEMS).map(adviceText);
  const steps = solutions.slice(0, MAX_LIST_ITEMS).map(solutionText);
  const fixes = (bugFix?.pullRequests ?? []).map((number) => link(`pull request ${number}`, `${KOPS_PULLS}/${number}`));
  const reading = links.slice(0, MAX_LIST_ITEMS).map(({ title, url }) => link(title, url));
  return [
    paragraph(
      role === "symptom" && !shownCauses ? "This is a symptom. " : "",
      adviceText(documentation),
      bugFix?.hasOtherCause ? [" Otherwise a bug that kOps ", series(bugFix.releases), " fixed may have returned."] : [],
      fixes.length > 0 ? [" The fix is in ", series(fixes), "."] : [],
      fixedIn === null || bugFix ? [] : [" ", strong(`Fixed in kOps ${fixedIn}.`)]
    ),
    ...answers.map((answer) => paragraph(strong(answer))),
    ...headedList("Likely cause", "Likely causes", causes, false),
    ...headedList("To try", "To try", steps, true),
    ...reading.length > 0 ? [paragraph("See ", series(reading), ".")] : []
  ];
}
function solutionText({ text, warning }) {
  return [warning === void 0 ? [] : [strong("Warning: ", adviceText(warning)), " "], adviceText(text)];
}
function describeFix({ status, releases, version, clusterVersion }) {
  const fixed = ["This was fixed in kOps ", series(releases)];
  if (version === void 0 || status === "unknown") return [fixed, ": check whether you run an earlier release"];
  if (status === "lacks") return [fixed, `, and you run ${version}`];
  if (clusterVersion !== void 0) return [fixed, `, but your cluster was last updated with ${clusterVersion}`];
  return [fixed, `, but you run ${version}: it may have returned, or have another cause`];
}
function withoutPrefixes(record) {
  return withoutMargin(messageOfRecord(record.replace(BEFORE_KLOG_HEADER, "")));
}
function adviceText(text) {
  return prose(shortened(text, MAX_ADVICE_LENGTH));
}
function headedList(singular, plural, items, ordered) {
  if (items.length === 0) return [];
  return items.length === 1 ? [paragraph(`${singular}: `, items)] : [paragraph(`${plural}:`), list(items, { ordered })];
}
function siteLinks(site) {
  const candidates = [site, ...site.alternatives ?? []].slice(0, MAX_SITES);
  const nameOf2 = ({ path }) => candidates.length > 1 ? path : path.split("/").at(-1) ?? path;
  return series(
    candidates.map((candidate) => link(code(`${nameOf2(candidate)}:${candidate.line}`), candidate.url)),
    "or"
  );
}
function withoutCommonIndent(lines) {
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((start) => start >= 0));
  return lines.map((line) => line.slice(indent));
}

// src/render/request.ts
var REQUESTS = {
  "kops-version": { question: "Which kOps version is this?", item: "the output of `kops version`", sensitive: false },
  "kubernetes-version": {
    question: "Which Kubernetes version does the cluster run?",
    item: "the cluster's Kubernetes version (`Server Version` in `kubectl version`)",
    sensitive: false
  },
  cloud: { question: "Which cloud is this on?", item: "the name of your cloud provider", sensitive: false },
  commands: { question: "Which commands did you run?", item: "the commands that you ran", sensitive: false },
  manifest: {
    question: "How is the cluster configured?",
    item: "your manifest: `kops get --name {cluster} -o yaml`",
    sensitive: true
  },
  logs: { question: "What does the output say?", item: "the output that shows the problem, as text", sensitive: true }
};
var REWORDINGS = {
  screenshot: {
    logs: {
      ...REQUESTS.logs,
      question: "Could you paste the error as text?",
      item: "the text that your screenshot shows"
    }
  },
  "manifest-file": {
    manifest: {
      ...REQUESTS.manifest,
      item: "your whole manifest, from the files that you pass to `-f`"
    }
  }
};
function isRewording(note) {
  return note.type in REWORDINGS;
}
function requestBlocks(verdict, clusterName, { leads }) {
  const lines = chooseRequests(verdict);
  const requests = lines.flat();
  const [first] = requests;
  if (!first) return [];
  const items = lines.map((line) => series(line.map(({ item }) => prose(fillIn(item, { cluster: clusterName })))));
  const care = requests.some(({ sensitive }) => sensitive) ? ", with secrets removed" : "";
  const question = requests.length === 1 ? first.question : "A few details are needed to look into this.";
  const opening = leads ? [strong(question), " "] : [];
  if (items.length === 1) return [paragraph(opening, "Please add ", items, `${care}.`)];
  return [paragraph(opening, `Please add${care}:`), list(items)];
}
function chooseRequests({ missing, followUps, notes }) {
  const wording = notes.filter(isRewording).reduce((all, { type }) => ({ ...all, ...REWORDINGS[type] }), REQUESTS);
  const needsGeneralLog = followUps.length === 0 || notes.some(({ type }) => type === "screenshot");
  const general = missing.filter((detail) => detail !== "logs" || needsGeneralLog);
  return [
    ...groupByTopic(general).map((topic) => topic.map((detail) => wording[detail])),
    ...followUps.map((item) => [{ ...REQUESTS.logs, item }])
  ];
}

// src/render/notes.ts
var MAX_QUOTED = 200;
var MAX_NOTES = 12;
var NOTABLE_SILENCE_SECONDS = 10;
function noteBlocks(verdict, wanted = () => true) {
  const showsSource = (leadOf(verdict)?.sources.length ?? 0) > 0;
  const undumped = verdict.undumped && wanted("partial") ? [paragraph(noDumpText(verdict.undumped))] : [];
  const told = verdict.notes.filter(({ type }) => wanted(type) && (type !== "inexact-source" || showsSource)).slice(0, MAX_NOTES).flatMap((note) => isRewording(note) ? [] : [paragraph(noteText(note))]);
  return [...told, ...undumped];
}
function credentialWarning(verdict) {
  const blocks = noteBlocks(verdict, (type) => type === "credential-pasted");
  return blocks.length > 0 ? toMarkdown(blocks) : null;
}
function relatedBlocks(related, heading) {
  const items = related.filter(({ fix }) => !fix).map(({ title, url, state, closedAs }) => [
    link(shortened(title, MAX_QUOTED), url),
    closedAs ? ` (closed as ${closedAs})` : ` (${state})`
  ]);
  return items.length > 0 ? [paragraph(heading), list(items)] : [];
}
function earlierFixBlocks(related) {
  const { fix, number, url = "" } = related.find((issue) => issue.fix) ?? {};
  if (!fix) return [];
  const [change = [], ...backports] = fix.changes.map((each) => link(each.name, each.url));
  const chain = ["The same error was reported in ", link(`#${number ?? ""}`, url), " and fixed by ", change];
  return [
    paragraph(strong(describeFix(fix))),
    paragraph(chain, backports.length > 0 ? [", backported in ", series(backports)] : [], ".")
  ];
}
function noteText(note) {
  switch (note.type) {
    case "skipped-lines":
      return `This log is partial: ${counted(note.count, "line was", "lines were")} skipped.`;
    case "partial":
      return partialText(note);
    case "timeout":
      return timeoutText(note);
    case "kubernetes-newer-than-kops":
      return [
        strong(`Kubernetes ${note.kubernetesVersion} is newer than kOps ${note.kopsVersion} supports.`),
        " A kOps release supports Kubernetes up to its own minor version, so upgrade kOps first."
      ];
    case "out-of-support":
      return `kOps ${note.kopsVersion} is out of support; the latest release is ${note.latestVersion}.`;
    case "credential-pasted":
      return [
        strong(
          "This issue seems to hold ",
          series(note.kinds),
          `. Rotate ${note.kinds.length > 1 ? "them" : "it"} now.`
        ),
        " Editing is not enough, since the edit history and e-mail notifications keep the text."
      ];
    case "unread-link":
      return [code(shortened(note.url, MAX_QUOTED)), ` was not read, because ${shortened(note.reason, MAX_QUOTED)}.`];
    case "inexact-source":
      return ["The source was read at ", code(note.ref), ", which may differ from the build that ran."];
    case "version-mismatch":
      return [
        strong(
          `The ${note.program} lines fit kOps ${branchOf(note.likely.version)} rather than ${note.reported.version}.`
        ),
        ` ${note.likely.fitting} of ${note.prefixes} log locations fit ${note.likely.version},`,
        ` and ${note.reported.fitting} fit ${note.reported.version}, so that ${note.program} seems to be another build.`,
        note.program === "nodeup" ? [" Machines take it from ", code("KOPS_BASE_URL"), ", where that is set."] : []
      ];
  }
}
function partialText({ reason, file, moreFiles = 0 }) {
  const because = `, because ${shortened(reason, 2 * MAX_QUOTED)}.`;
  if (file === void 0) return `This reading is partial${because}`;
  const others = moreFiles > 0 ? ` The same goes for ${counted(moreFiles, "more file", "more files")}.` : "";
  return [
    "This reading is partial: all or part of ",
    code(shortened(file, MAX_QUOTED)),
    ` was left out${because}${others}`
  ];
}
function noDumpText([first = "", ...more]) {
  const others = more.length > 0 ? ` and ${more.length} more` : "";
  return [
    "There is no dump of the machine ",
    code(shortened(first, MAX_QUOTED)),
    `${others}, so no logs of ${others ? "theirs" : "its own"} could be read. That happens where SSH does not reach a machine; its console output in the cloud may say why.`
  ];
}
function timeoutText({ step, lastOutput: lastOutput2, silentSeconds, command }) {
  const subject = step === null ? "The job" : ["The step ", code(shortened(step, MAX_QUOTED))];
  const silence = silentSeconds === null || silentSeconds < NOTABLE_SILENCE_SECONDS ? "" : ` after ${duration(silentSeconds)} of silence`;
  const output = lastOutput2 === null ? "It had printed nothing." : ["Its last output was ", code(shortened(lastOutput2, MAX_QUOTED)), "."];
  if (command !== void 0) return ["The command ", code(shortened(command, MAX_QUOTED)), " timed out. ", output];
  return [subject, ` was stopped${silence}. `, output];
}

// src/render/failed-tests.ts
var MAX_ROWS = 8;
var MAX_LISTED = 100;
var MAX_NAME = 160;
var MAX_MESSAGE = 200;
var VALUE = /"[^"]*"|\S*\d\S*/g;
var MIN_ALIKE = 25;
var OUTER_FOLDERS = /^(?:[A-Z]:)?[/\\].*([/\\])(?=(?:[^/\\]+[/\\]){2}[^/\\]+$)/;
function groupTests(tests) {
  const blame = ({ classification }) => CLASSIFICATIONS.indexOf(classification);
  const groups = groupBy(
    tests.toSorted((a, b) => blame(a) - blame(b)),
    (test) => `${test.classification} ${reasonOf(test)}`
  );
  return [...groups.values()];
}
function reasonOf({ message }) {
  const wording = message?.replace(VALUE, "") ?? "";
  return wording.length < MIN_ALIKE ? message ?? "" : wording;
}
function placeNamesakes(tests) {
  const byName = groupBy(tests, ({ name }) => name);
  return tests.map((test) => {
    const hasNamesake = byName.get(test.name)?.some((other) => other.package !== test.package);
    if (!hasNamesake || !test.package || test.file?.includes("/") !== false) return test;
    return { ...test, file: redact([...test.package.split("/").slice(-2), test.file].join("/")) };
  });
}
function nameGroup([first, ...others]) {
  return [code(shortenedInside(first.name, MAX_NAME)), others.length > 0 ? ` and ${others.length} more` : ""];
}
function describePlace({ file, line }) {
  return file === null ? [] : code(writePlace(file, line));
}
function writePlace(file, line) {
  return `${file.replace(OUTER_FOLDERS, "\u2026$1")}${line === null ? "" : `:${line}`}`;
}
function testTable(groups, classify) {
  if (groups.length === 0) return [];
  const rows = groups.slice(0, MAX_ROWS).map((group) => {
    const [first] = group;
    const says = first.message === null ? [] : code(shortened(first.message, MAX_MESSAGE));
    return [nameGroup(group), ...classify ? [classify(first)] : [], says, describePlace(first)];
  });
  return [table(["Test", ...classify ? ["Whose"] : [], "Says", "At"], rows)];
}
function unnamedTests(groups, inHeadline) {
  const tests = groups.flatMap((group, index) => group.slice(index < MAX_ROWS + inHeadline ? 1 : 0));
  if (tests.length === 0) return [];
  const items = tests.slice(0, MAX_LISTED).map((test) => [
    code(shortenedInside(test.name, MAX_NAME)),
    test.file === null ? [] : [" at ", describePlace(test)]
  ]);
  const rest = tests.length > MAX_LISTED ? [paragraph(`The Report has ${tests.length - MAX_LISTED} more.`)] : [];
  return details(counted(tests.length, "more failed test"), [list(items), ...rest]);
}

// src/render/complaints.ts
var MAX_SHOWN = 5;
var MAX_WIDTH = 200;
function placeComplaint({ diagnostics = [] }, lead) {
  const own = findOwn(diagnostics, lead);
  return own && !lead.evidence.text.includes(own.file) ? writeComplaint(own) : void 0;
}
function otherComplaints({ diagnostics = [] }, lead) {
  const { text, excerpt = [] } = lead.evidence;
  const own = findOwn(diagnostics, lead);
  const isShown = ({ file, line }) => [text, ...excerpt].some((each) => each.includes(`${file}:${line}:`));
  const others = diagnostics.filter((each) => each !== own && !isShown(each));
  if (!own || others.length === 0) return [];
  return [
    paragraph(others.length > MAX_SHOWN ? "Among its other complaints:" : "It also says:"),
    codeBlock(others.slice(0, MAX_SHOWN).map((each) => shortened(writeComplaint(each), MAX_WIDTH)))
  ];
}
function findOwn(complaints, { evidence }) {
  return complaints.find(({ message }) => evidence.text.includes(message));
}
function writeComplaint({ file, line, message }) {
  return `${writePlace(file, line)}: ${message.replace(/\s+/g, " ")}`;
}

// src/render/log-opening.ts
var MAX_HEADLINE = 240;
var PLACE_ALONE = /^\s*In \[\w+\] at: \S+(?: @ [\d/]+ [\d:.]+)?\s*$/;
function withQuotedFirst(groups, lead) {
  const quoted = groups.find(
    (group) => group[0].classification === groups[0]?.[0].classification && quotes(lead, group)
  );
  return quoted ? [quoted, ...groups.filter((group) => group !== quoted)] : groups;
}
function chooseOpener(lead, groups, { findings }) {
  const [first] = groups;
  const quoted = groups.find((group) => quotes(lead, group));
  if (!first || !quoted || quoted[0].classification === first[0].classification) return lead;
  return findings.find((other) => other.slug !== null && isFailure(other) && quotes(other, first)) ?? lead;
}
function openLog(lead, groups, verdict) {
  const [first] = groups;
  const quoted = groups.filter((group) => quotes(lead, group));
  const leadsWithExcused = quoted.length > 0 && quoted[0] !== first;
  if (lead.slug !== null && !leadsWithExcused) return knownError(lead, countAlike(groups, quoted));
  if (first && (quoted.length > 0 || lead.lastOutput)) return failedTest(lead, first);
  if (lead.lastOutput) return lastOutput(lead);
  if (lead.role === "symptom" && verdict.notes.some(({ type }) => type === "timeout"))
    return { headline: "The step ran out of time", evidence: [], groups: 0 };
  const placed = placeComplaint(verdict, lead);
  const headline = placed === void 0 ? titleOf(lead) : code(shortened(placed, MAX_HEADLINE));
  return { headline: [headline, consequence(lead)], evidence: remainderBlocks(lead, lead.title), groups: 0 };
}
function countAlike(groups, [quoted]) {
  return groups.flat().filter(({ classification }) => classification === quoted?.[0].classification).length;
}
function knownError(lead, failedTests) {
  const count = failedTests > 0 ? `${counted(failedTests, "test fails", "tests fail")}: ` : "";
  return {
    headline: [count, titleOf(lead), consequence(lead)],
    evidence: count ? [] : [evidenceBlock(lead)],
    groups: 0
  };
}
function testHeadline(group) {
  const [{ message }] = group;
  const reason = message === null ? [] : [": ", code(shortened(message, MAX_HEADLINE))];
  return [nameGroup(group), group.length > 1 ? " fail" : " fails", reason];
}
function failedTest(lead, group) {
  const [{ name, message }] = group;
  const excerpt = lead.evidence.excerpt?.slice(1).filter((line) => line.trim() !== name && !PLACE_ALONE.test(line));
  const evidence = excerpt && quotes(lead, group) ? remainderBlocks({ ...lead, evidence: { ...lead.evidence, excerpt } }, message ?? lead.title) : [];
  return { headline: testHeadline(group), evidence, groups: 1 };
}
function lastOutput(lead) {
  const { statedFix: statedFix2 } = lead;
  if (statedFix2 === void 0)
    return { headline: "No error stands out; this is the last output", evidence: [evidenceBlock(lead)], groups: 0 };
  return {
    headline: ["The step failed, and says: ", code(shortened(statedFix2, MAX_HEADLINE))],
    evidence: remainderBlocks(lead, statedFix2),
    groups: 0
  };
}
function quotes({ evidence }, group) {
  const text = evidence.text.replace(/\s+/g, " ");
  return group.some(({ name, message }) => text.includes(name) || text.includes(message ?? name));
}
function consequence({ explains }) {
  return explains?.slug ? [". As a result: ", prose(explains.title)] : [];
}

// src/incident/layout.ts
import { posix } from "node:path";
var RECORDS = {
  /** Prow's verdict */
  finished: /(?:^|\/)finished\.json$/,
  /** The cloud's machines */
  instances: /(?:^|\/)toolbox-dump\.(?:yaml|json)$/,
  /** The machines that joined */
  nodes: /(?:^|\/)cluster-info\/nodes\.(?:yaml|json)$/
};
var LOG_NAME = /(?:\.(?:log|out|err)|^(?:syslog|messages|dmesg|journal|stdout|stderr))(?:[.-]\d[\d.-]*)?(?:\.gz)?$/i;
var LOG_AS_TEXT = /(?<![a-z])(?:logs?|e2e|job|output|console|std(?:out|err)|errors?|journal\w*|dmesg|kubelet|nodeup|containerd|kops-configuration)(?![a-z]).*\.txt(?:\.gz)?$/i;
var IN_LOGS_FOLDER = /(?:^|\/)logs\/[^/]+\.(?:service|txt)$/;
var NUMBERED_LOG = /^-?\d+_(.+)\.txt$/;
var ONLY_CALLED_A_LOG = /^(?:ip6?tables|ip-(?:route|rule|link|addr|neigh)|nftables|netstat|bgp-)|^(?:kube-apiserver-)?audit[.-]/;
var CONFIGURATION = /\.(?:ya?ml|conf|cfg|toml|template|env|pem|key|crt|tf|tfstate|tfvars|xml)$|kubeconfig|^id_|^(?:started|prowjob|podinfo)\.json$/i;
var DUMP_FOLDER = /(?:^|\/)(?:cluster-info|otlp|networking)\//;
var XML_NAME = /\.xml(?:\.gz)?$/i;
var JOB_LOG_NAME = /^(?:build-log|build_log|job|job-log)\.(?:txt|log)(?:\.gz)?$/;
var MACHINE_LOG_NAME = /^(?:kops-configuration|nodeup|protokube|kubelet|containerd|journal|kern|cloud-init-output|etcd(?:-[a-z]+)?|kube-(?:apiserver|controller-manager|scheduler|proxy))\./;
var POD_LOG = /(?:^|\/)(?:(?:cluster-info\/[^/]+|kube-system)\/([^/]+)\/[^/]+|kube-system\/([^/]+?)(?:\.previous)?\.log)$/;
var LOGS_FOLDER = /\/(?:var\/)?logs?$/;
var NOT_LETTER_OR_DIGIT = /[^\p{L}\d]/gu;
var MAX_JOB_LOGS = 100;
function layOut(listed, hasJobLog) {
  const files = withoutRepeats(listed);
  const selectRecords = (kind) => files.filter(({ path }) => RECORDS[kind].test(path));
  const machineFolders = findMachineFolders(files);
  const layout = {
    jobLogs: [],
    machineLogs: /* @__PURE__ */ new Map(),
    podLogs: /* @__PURE__ */ new Map(),
    otherLogs: [],
    testReports: [],
    records: {
      finished: selectRecords("finished"),
      instances: selectRecords("instances"),
      nodes: selectRecords("nodes")
    }
  };
  for (const file of files) {
    const pod = podOf(file);
    const inMachine = MACHINE_LOG_NAME.test(nameOf(file)) || machineFolders.has(machineFolderOf(file));
    if (isTestReport(file)) layout.testReports.push(file);
    else if (!isLog(file, inMachine)) continue;
    else if (pod) addTo(layout.podLogs, pod, file);
    else if (inMachine) addTo(layout.machineLogs, posix.basename(machineFolderOf(file)), file);
    else layout.otherLogs.push(file);
  }
  const loose = withoutRepeatedSteps(layout.otherLogs);
  const jobLogs = new Set(hasJobLog ? [] : chooseJobLogs(loose, files));
  return { ...layout, jobLogs: [...jobLogs], otherLogs: loose.filter((file) => !jobLogs.has(file)) };
}
function mayBeRead(file) {
  return file.named === true || isRecord(file) || isTestReport(file) || isLog(file, false);
}
function isEssential(file) {
  return isRecord(file) || JOB_LOG_NAME.test(nameOf(file));
}
function holdsArtifacts(paths) {
  const telling = [XML_NAME, POD_LOG, ...Object.values(RECORDS)];
  return paths.some(
    (path) => archiveFormatOfName(path) !== null || MACHINE_LOG_NAME.test(posix.basename(path)) || telling.some((pattern) => pattern.test(path))
  );
}
function isPodLog(path) {
  return POD_LOG.test(path);
}
function withoutRepeats(files) {
  const byPath = /* @__PURE__ */ new Map();
  for (const file of files) if (!byPath.get(file.path)?.named) byPath.set(file.path, file);
  return [...byPath.values()];
}
function isRecord({ path }) {
  return Object.values(RECORDS).some((pattern) => pattern.test(path));
}
function isTestReport({ format, path }) {
  return format === void 0 ? XML_NAME.test(path) : format === "junit";
}
function isLog(file, inMachine) {
  const name = nameOf(file);
  if (ONLY_CALLED_A_LOG.test(name) && !podOf(file)) return false;
  if ([LOG_NAME, LOG_AS_TEXT, NUMBERED_LOG].some((pattern) => pattern.test(name))) return true;
  if (IN_LOGS_FOLDER.test(file.path)) return true;
  return file.named === true && !isRecord(file) && !inMachine && !CONFIGURATION.test(name) && !DUMP_FOLDER.test(file.path);
}
function findMachineFolders(files) {
  const own = files.filter((file) => MACHINE_LOG_NAME.test(nameOf(file)) && !podOf(file));
  const top = new Set(own.map(folderOf)).size > 1 ? 1 : leastDepth(files);
  const telling = own.filter((file) => depthOf(file) > top);
  const ofJobs = new Set(files.filter((file) => JOB_LOG_NAME.test(nameOf(file))).map(machineFolderOf));
  return new Set(telling.map(machineFolderOf).filter((folder) => !ofJobs.has(folder)));
}
function withoutRepeatedSteps(logs) {
  const keyOf = (folder, job) => `${folder}/${job.replace(NOT_LETTER_OR_DIGIT, "")}`;
  const wholeJobs = new Set(logs.map((file) => keyOf(folderOf(file), NUMBERED_LOG.exec(nameOf(file))?.[1] ?? "")));
  return logs.filter((file) => {
    const { dir, base } = posix.parse(folderOf(file));
    const isStep = base !== "." && NUMBERED_LOG.test(nameOf(file));
    return !isStep || !wholeJobs.has(keyOf(dir || ".", base));
  });
}
function chooseJobLogs(loose, files) {
  const called = loose.filter((file) => JOB_LOG_NAME.test(nameOf(file)));
  const numbered = loose.filter((file) => NUMBERED_LOG.test(nameOf(file)));
  const top = leastDepth(called);
  const known = [...called.filter((file) => depthOf(file) === top), ...numbered];
  if (known.length > 0) return known;
  const candidates = loose.filter(({ path }) => !path.endsWith(".service"));
  const named = candidates.filter((file) => file.named);
  const dumpDepth = leastDepth(files.filter((file) => MACHINE_LOG_NAME.test(nameOf(file)) || podOf(file)));
  const likely = named.length > 0 ? named : candidates.filter((file) => depthOf(file) <= Math.max(1, dumpDepth - 1));
  return likely.length <= MAX_JOB_LOGS ? likely : [];
}
function podOf({ path }) {
  const [, folder, file] = POD_LOG.exec(path) ?? [];
  return folder ?? file;
}
function machineFolderOf(file) {
  return folderOf(file).replace(LOGS_FOLDER, "");
}
function folderOf({ path }) {
  return posix.dirname(path);
}
function nameOf({ path }) {
  return posix.basename(path);
}
function depthOf({ path }) {
  return path.split("/").length;
}
function leastDepth(files) {
  return files.reduce((least, file) => Math.min(least, depthOf(file)), Infinity);
}
function addTo(groups, key, file) {
  const group = groups.get(key) ?? [];
  group.push(file);
  groups.set(key, group);
}

// src/render/log-comment.ts
var MAX_FOLDED = 8;
var MAX_STEP_TITLE = 60;
function logBlocks(verdict, options = {}) {
  const { evidenceUrl, omitRecovered = false, classify } = options;
  const ranked = leadOf(verdict);
  if (!ranked)
    return [paragraph(strong(noLeadHeadline(verdict))), ...noteBlocks(verdict)].concat(
      omitRecovered ? [] : survived(verdict.findings)
    );
  const groups = withQuotedFirst(groupTests(verdict.failedTests ?? []), ranked);
  const lead = chooseOpener(ranked, groups, verdict);
  const opening = openLog(lead, groups, verdict);
  const tabled = groups.slice(opening.groups);
  const isTabled = (finding) => finding.slug === null && groups.some((group) => quotes(finding, group));
  const untold = verdict.findings.filter((finding) => finding !== lead && !isTabled(finding));
  const others = untold.filter((finding) => !finding.otherJob && isWorthListing(finding, lead));
  const isAllInHeadline = groups.length === 1 && groups[0]?.[0].classification === verdict.classification;
  const rival = others.find(({ slug }) => slug === null);
  const whose = classify ? [" \xB7 ", classify((opening.groups > 0 ? groups[0]?.[0] : null) ?? null)] : [];
  return [
    paragraph(strong(opening.headline), whose),
    ...opening.evidence,
    paragraph(
      groups.length > 0 ? [] : othersSentence(lead),
      whereabouts(lead, opening.groups > 0 ? groups[0] : void 0, options)
    ),
    ...opening.groups > 0 && tabled.length > 0 ? [paragraph(`${counted(tabled.flat().length, "other test fails", "other tests fail")}:`)] : [],
    ...testTable(tabled, isAllInHeadline ? void 0 : classify),
    ...rival && groups.length === 0 ? [paragraph("If that is not it, see ", lineLink(rival, evidenceUrl), ": ", titleOf(rival))] : [],
    ...otherComplaints(verdict, lead),
    ...noteBlocks(verdict, (type) => type === "partial"),
    ...lead.advice ? adviceBlocks(lead, withoutFutileSteps(lead.advice, lead, verdict)) : statedFix(lead, opening),
    ...noteBlocks(verdict, (type) => type !== "partial"),
    ...otherJobs(untold.filter(({ otherJob }) => otherJob)),
    ...unnamedTests(groups, opening.groups),
    ...folded(
      "Other errors around the failure",
      others.filter((finding) => isFailure(finding) && finding !== rival),
      evidenceUrl
    ),
    ...omitRecovered ? [] : survived(others, evidenceUrl)
  ];
}
function whereabouts(lead, tests, { evidenceUrl, stepName }) {
  const { step, count, file, alsoIn = [] } = lead.evidence;
  const name = lead.explains ? step?.title : stepName ?? step?.title;
  return [
    tests?.[0].file ? ["At ", describePlace(tests[0]), ". "] : [],
    // A link to the line on the job's page says more than a name.
    file === void 0 || evidenceUrl?.(lead) ? count > 1 ? `Seen ${count} times, last on ` : "On " : ["From ", code(file), ", "],
    lineLink(lead, evidenceUrl),
    alsoIn.length > 0 ? `, and ${counted(alsoIn.length, alsoIn.some(isPodLog) ? "more pod" : "more machine")}` : "",
    name === void 0 ? [] : [", in the step ", code(shortened(name, MAX_STEP_TITLE))],
    ". ",
    lead.explains?.slug === null ? ["It explains ", code(lead.explains.title), ". "] : [],
    sourcesSentence(lead)
  ];
}
function otherJobs(leads) {
  const items = leads.map((each) => [code(each.evidence.file ?? ""), `, line ${each.evidence.line}: `, titleOf(each)]);
  return items.length > 0 ? [paragraph("Also failed:"), list(items)] : [];
}
function withoutFutileSteps(advice, { role }, { undumped }) {
  return role === "symptom" && undumped ? { ...advice, solutions: [] } : advice;
}
function statedFix(lead, { evidence }) {
  const { statedFix: fix } = lead;
  if (fix === void 0) return [];
  const isShown = lead.lastOutput === true || quoteError(lead).includes(fix) || evidence.some((block) => block.type === "code" && block.value.includes(fix));
  return isShown ? [] : [paragraph("The output says what to run: ", code(fix))];
}
function survived(findings, evidenceUrl) {
  return folded(
    "Errors that did not fail the job",
    findings.filter((finding) => !isFailure(finding) && !finding.advice?.generic),
    evidenceUrl
  );
}
function folded(summary, findings, evidenceUrl) {
  const items = findings.slice(0, MAX_FOLDED).map((finding) => [titleOf(finding), " (", lineLink(finding, evidenceUrl), remarks(finding), ")"]);
  return items.length > 0 ? details(summary, [list(items)]) : [];
}
function lineLink(finding, evidenceUrl) {
  return link(`line ${finding.evidence.line}`, evidenceUrl?.(finding) ?? "");
}
function isWorthListing(finding, lead) {
  const inTeardown = finding.evidence.file === lead.evidence.file && finding.evidence.line > lead.evidence.line && !isFailure(finding);
  return finding.slug !== lead.explains?.slug && (finding.role === "cause" || !(inTeardown || finding.advice?.generic));
}
function noLeadHeadline({ notes }) {
  const partial = notes.some(({ type }) => type === "partial" || type === "skipped-lines");
  return partial ? "The part of the log that could be read shows no failure" : "The log shows no failure";
}
function remarks({ role, evidence }) {
  const repeats = evidence.count > 1 ? `, ${counted(evidence.count, "time")}` : "";
  return role === "cause" ? repeats : `${repeats}, ${role === "symptom" ? "a symptom" : role}`;
}

// src/render/labels.ts
var NEEDS_INFORMATION = "triage/needs-information";
var AREA_LABELS = {
  addons: "area/addons",
  networking: "area/addons",
  spec: "area/api",
  "kops-controller": "area/kops-controller",
  nodeup: "area/nodeup",
  "rolling-update": "area/rolling-update"
};
var STYLES = [
  ["kind/bug", "e11d21", () => "Something does not work as it should"],
  ["kind/feature", "c7def8", () => "A request for new behaviour"],
  ["kind/support", "d455d0", () => "A question about using the project"],
  ["kind/failing-test", "e11d21", () => "A job or test that fails"],
  [NEEDS_INFORMATION, "d455d0", () => "Waiting for details from the reporter"],
  ["area/provider/", "0052cc", (provider) => `Concerns the ${provider} provider`],
  ["area/", "0052cc", (area) => `Concerns ${area}`]
];
var KNOWN_LABELS = [
  ...["kind/bug", "kind/feature", "kind/support", "kind/failing-test", NEEDS_INFORMATION],
  ...CLOUDS.map(providerLabel),
  ...new Set(Object.values(AREA_LABELS))
];
function labelsFor(verdict) {
  const own = verdict.findings.filter(({ evidence }) => evidence.author === void 0);
  const lead = leadOf({ findings: own }) ?? solvedFinding(verdict);
  if (verdict.subject === "log" && !lead) return [];
  const cloud = verdict.facts.cloud ?? (lead && cloudOfSource(lead));
  return [
    kindLabel(verdict),
    cloud && providerLabel(cloud),
    verdict.product !== "other" && lead?.area && AREA_LABELS[lead.area],
    verdict.missing.length > 0 && NEEDS_INFORMATION
  ].filter((label) => typeof label === "string");
}
function renamed(label, { labels: { rename } }) {
  return (Object.hasOwn(rename, label) ? rename[label] : void 0) ?? label;
}
function describeLabel(label) {
  const [prefix = "", color = "ededed", describe] = STYLES.find(([start]) => label.startsWith(start)) ?? [];
  return { color, description: describe?.(label.slice(prefix.length)) ?? "Used by kops-triage" };
}
function kindLabel({ subject, kind, chore, product }) {
  if (subject === "log") return "kind/failing-test";
  return kind === void 0 || kind === "bug" && (chore || product === "other") ? null : `kind/${kind}`;
}
function providerLabel(cloud) {
  return `area/provider/${cloud === "gce" ? "gcp" : cloud}`;
}
function cloudOfSource({ sources: [innermost] }) {
  return innermost ? sharedCloud([innermost, ...innermost.alternatives ?? []]) : null;
}

// src/facts/version.ts
var VERSION = String.raw`(?<!\d\.?)1\.\d{1,2}(?:\.(?:\d{1,2}|x\b))?(?!\.?\d|x\b)(?:(?:\.-|[-. ])?(?:alpha|beta|rc)(?:[-. ]?\d{1,2}\b)?)?`;
var SUPPORTED_MINORS = 2;
var PARTS = /^1\.(\d+)(?:\.(\d+))?(?:\.x)?(?:[-. ]{0,2}(alpha|beta|rc)[-. ]?(\d+)?)?/i;
var DOTLESS_RELEASE = "1.5.0";
function canonicalVersion(written) {
  const [, minor = "0", patch, stage, count] = PARTS.exec(written) ?? [];
  if (stage === void 0) return patch === void 0 ? `1.${minor}` : `1.${minor}.${patch}`;
  const release = `1.${minor}.${patch ?? "0"}`;
  const suffix = count === void 0 ? "" : `${release === DOTLESS_RELEASE ? "" : "."}${count}`;
  return `${release}-${stage.toLowerCase()}${suffix}`;
}
function minorOf(version) {
  return Number(version.split(".")[1]);
}
function versionsMatching(pattern, text) {
  return Array.from(text.matchAll(pattern), ([, written = ""]) => canonicalVersion(written));
}

export {
  VERSION,
  SUPPORTED_MINORS,
  canonicalVersion,
  minorOf,
  versionsMatching,
  archiveFormatOfName,
  detectFormat,
  layOut,
  mayBeRead,
  isEssential,
  holdsArtifacts,
  stepsToApply,
  withApplying,
  groupBy,
  titleOf,
  quoteError,
  evidenceBlock,
  othersSentence,
  sourcesSentence,
  answersIn,
  adviceBlocks,
  requestBlocks,
  noteBlocks,
  credentialWarning,
  relatedBlocks,
  earlierFixBlocks,
  groupTests,
  reasonOf,
  placeNamesakes,
  nameGroup,
  describePlace,
  testTable,
  unnamedTests,
  testHeadline,
  quotes,
  logBlocks,
  KNOWN_LABELS,
  labelsFor,
  renamed,
  describeLabel
};
