import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  pastedProblemBlocks
} from "./chunk-QM4KJLLD.js";
import {
  SUPPORTED_MINORS,
  adviceBlocks,
  answersIn,
  earlierFixBlocks,
  evidenceBlock,
  labelsFor,
  logBlocks,
  minorOf,
  noteBlocks,
  othersSentence,
  quoteError,
  relatedBlocks,
  renamed,
  requestBlocks,
  sourcesSentence,
  titleOf
} from "./chunk-RL4GPGT5.js";
import {
  code,
  details,
  link,
  paragraph,
  prose,
  strong,
  toMarkdown
} from "./chunk-XKYKV3G5.js";
import {
  NEWEST_RELEASED_BRANCH
} from "./chunk-RD743SFB.js";
import {
  leadOf,
  solvedFinding
} from "./chunk-PV6UBUGC.js";
import {
  shortened
} from "./chunk-NR5RSQ4D.js";
import {
  redact,
  redactAll
} from "./chunk-IQOGXMDR.js";

// src/render/issue-comment.ts
var MAX_QUOTATION = 160;
var RELEASES_PAGE = "https://kops.sigs.k8s.io/welcome/releases/";
var FINDINGS_IN_THEMSELVES = ["version-mismatch", "kubernetes-newer-than-kops"];
var ASIDES = /* @__PURE__ */ new Set(["out-of-support", "inexact-source", "skipped-lines", "timeout"]);
function issueBlocks(verdict, clusterName) {
  const lead = leadOf(verdict) ?? verdict.findings.find(({ quoted }) => quoted);
  const notesWhere = (test) => noteBlocks(verdict, test);
  const urgent = notesWhere((type) => type === "credential-pasted");
  if (verdict.solved && !lead) return solvedBlocks(verdict, urgent);
  const weighty = FINDINGS_IN_THEMSELVES.flatMap((wanted) => notesWhere((type) => type === wanted));
  const unread = notesWhere((type) => type === "unread-link" || type === "partial");
  const problems = verdict.manifestProblems ?? [];
  const leads = problems[0]?.isAnswer === true || !lead;
  const manifest = pastedProblemBlocks(problems, { leads });
  if (problems[0]?.isRefused) return [...urgent, ...manifest, ...weighty, ...notesWhere((type) => ASIDES.has(type))];
  const fix = earlierFixBlocks(verdict.related);
  const fixLeads = !lead?.advice || verdict.related[0]?.fix?.status === "lacks";
  const first = [...leads ? manifest : [], ...fixLeads ? fix : []];
  const last = [...leads ? [] : manifest, ...fixLeads ? [] : fix];
  const entry = lead?.advice && documented(verdict, lead, lead.advice, weighty, clusterName, { leads: !problems[0]?.isAnswer });
  const body = entry ? [...first, ...entry, ...last] : undocumented(verdict, lead, [...first, ...weighty], clusterName);
  if (!entry) body.push(...body.length > 0 ? last : pastedProblemBlocks(problems, { leads: true }));
  const blocks = [...urgent, ...body, ...unread];
  return blocks.length > 0 ? [...blocks, ...notesWhere((type) => ASIDES.has(type))] : null;
}
function solvedBlocks(verdict, urgent) {
  const finding = solvedFinding(verdict);
  if (!finding?.advice) return urgent.length > 0 ? urgent : null;
  const advice = [
    paragraph(strong(titleOf(finding))),
    evidenceBlock(finding),
    ...adviceBlocks(finding, finding.advice)
  ];
  return [
    ...urgent,
    paragraph(strong("The reporter says that this is solved.")),
    ...details("If you have the same error", advice)
  ];
}
function documented(verdict, lead, advice, weighty, clusterName, { leads }) {
  const origin = paragraph(placeInArchive(lead), othersSentence(lead), sourcesSentence(lead));
  const answers = answersIn(advice);
  const { author } = lead.evidence;
  const answer = author === void 0 ? answers.shift() : void 0;
  const title = leads && !answer ? paragraph(strong(titleOf(lead))) : paragraph(titleOf(lead), ":");
  const own = answer ? [paragraph(strong(answer)), title] : [title];
  const guidance = adviceBlocks(lead, advice, answers);
  const isFolded = !leads && (lead.role === "symptom" || advice.generic) && answersIn(advice).length === 0;
  return [
    ...author === void 0 ? own : offerBlocks(lead, author),
    evidenceBlock(lead),
    ...origin.children.length > 0 ? [origin] : [],
    ...weighty,
    ...isFolded ? details("If that does not mend it", guidance) : guidance,
    ...requestBlocks(verdict, clusterName, { leads: false }),
    ...relatedBlocks(verdict.related, "Earlier issues with the same error:")
  ];
}
function offerBlocks(lead, author) {
  const symptom = prose(lead.explains?.title ?? "");
  return [
    paragraph(strong("Possibly the cause, from another person's comment: ", titleOf(lead))),
    paragraph(
      "You show a symptom (",
      symptom,
      "). ",
      code(author),
      " posted an error that would explain it, so check whether you have it too:"
    )
  ];
}
function placeInArchive({ evidence: { file, line } }) {
  return file === void 0 ? [] : ["From ", code(shortened(file, MAX_QUOTATION)), `, line ${line}. `];
}
function undocumented(verdict, lead, weighty, clusterName) {
  const blocks = [...weighty, ...requestBlocks(verdict, clusterName, { leads: weighty.length === 0 })];
  if (!lead) return blocks;
  if (lead.evidence.file !== void 0) {
    const origin = paragraph(placeInArchive(lead), sourcesSentence(lead));
    return [
      paragraph(strong("This error stands out in the attached archive.")),
      evidenceBlock(lead),
      origin,
      ...blocks
    ];
  }
  const traced = lead.sources.length > 0;
  const noNotes = noNotesBlocks(lead);
  const related = "Earlier issues hold the same error:";
  if (verdict.related[0]?.fix)
    return [...blocks, paragraph(sourcesSentence(lead)), ...relatedBlocks(verdict.related, related)];
  if (blocks.length > 0) return [...blocks, ...noNotes, ...relatedBlocks(verdict.related, related)];
  if (verdict.related.length > 0) return [...relatedBlocks(verdict.related, strong(related)), ...noNotes];
  const retry = retryBlocks(verdict);
  if (!traced) return retry.length > 0 ? [...retry, ...noNotes] : [];
  return [paragraph(strong("Here is where this error comes from."), " ", sourcesSentence(lead)), evidenceBlock(lead)];
}
function retryBlocks({ facts: { kopsVersion }, kind, product, chore }) {
  if (kind === "feature" || product !== "kops" || chore || kopsVersion === null) return [];
  if (minorOf(NEWEST_RELEASED_BRANCH) - minorOf(kopsVersion) < SUPPORTED_MINORS) return [];
  return [
    paragraph(
      strong(`Try a current kOps: ${kopsVersion} gets no more fixes.`),
      " If this is a bug, a later release may have fixed it. On a running cluster, read the ",
      link("release notes", RELEASES_PAGE),
      " first, and upgrade one minor version at a time."
    )
  ];
}
function noNotesBlocks(lead) {
  const error = quoteError(lead);
  return error.length > MAX_QUOTATION ? [paragraph("There are no notes yet for this error. ", sourcesSentence(lead)), evidenceBlock(lead)] : [paragraph("There are no notes yet for ", code(error), ". ", sourcesSentence(lead))];
}

// src/render/report.ts
function toReport(diagnosis, config) {
  const safe = redactAll(diagnosis);
  const { clues: _, ...verdict } = safe;
  const labels = config.labels.enabled ? labelsFor(verdict).map((label) => redact(renamed(label, config))) : [];
  const blocks = commentBlocks(safe);
  return { schemaVersion: 1, ...verdict, labels: [...new Set(labels)], comment: blocks && toMarkdown(blocks) };
}
function commentBlocks(diagnosis) {
  if (diagnosis.subject === "issue") return issueBlocks(diagnosis, diagnosis.clues.clusterName);
  const cutShort = diagnosis.notes.some(({ type }) => type === "partial");
  return leadOf(diagnosis) || cutShort ? logBlocks(diagnosis) : null;
}

export {
  issueBlocks,
  toReport
};
