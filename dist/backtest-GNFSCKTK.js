import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  inSession,
  repositoryAddress
} from "./chunk-TFWFN3H7.js";
import "./chunk-MZLEIKER.js";
import "./chunk-N7Y5N3YZ.js";
import {
  soleOperand
} from "./chunk-E7ANBAXM.js";
import {
  print,
  printJson,
  printProblem,
  progressBar,
  terminal
} from "./chunk-22QW7DC7.js";
import {
  Survey
} from "./chunk-U6COAP5M.js";
import {
  reportFailures
} from "./chunk-UGKDL53T.js";
import {
  safeForTerminal
} from "./chunk-F2ACJWH7.js";
import "./chunk-6IQDNANC.js";
import {
  Examiner,
  examineIssue,
  findExemption
} from "./chunk-JZJYKJY5.js";
import {
  CLASSIFICATION_NAMES,
  failureTitle
} from "./chunk-7OX57665.js";
import {
  hasFailed
} from "./chunk-SLJYQ4GD.js";
import "./chunk-V3OX2ZQB.js";
import "./chunk-GF7TD7TH.js";
import "./chunk-ZDVBIUDW.js";
import "./chunk-YGBTZ52K.js";
import "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-D4LTHJ5K.js";
import "./chunk-QQYKS5CQ.js";
import "./chunk-VARBXDLM.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-DXAZIEK7.js";
import "./chunk-TRL7H3AA.js";
import "./chunk-GHFQRS2I.js";
import "./chunk-UAW2Z6V3.js";
import "./chunk-IKRXFIRY.js";
import "./chunk-GSFXRQP5.js";
import "./chunk-T2YV2W5O.js";
import "./chunk-IUSS6ADL.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-VYBA6FNV.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-JF6W3Y5L.js";
import "./chunk-CVQLU2OB.js";
import "./chunk-773TRMBG.js";
import "./chunk-QM4KJLLD.js";
import {
  groupBy
} from "./chunk-RL4GPGT5.js";
import {
  code,
  link,
  paragraph,
  plain,
  strong,
  toMarkdown
} from "./chunk-XKYKV3G5.js";
import "./chunk-QZGRQ5JO.js";
import "./chunk-6X3JBRAC.js";
import {
  CLASSIFICATIONS
} from "./chunk-RD743SFB.js";
import "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import {
  leadOf
} from "./chunk-PV6UBUGC.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import {
  counted
} from "./chunk-NR5RSQ4D.js";
import {
  joinParagraphs,
  redact,
  redactAll
} from "./chunk-IQOGXMDR.js";
import "./chunk-P7YDR4YT.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-F2OZ4THU.js";
import "./chunk-V4RWK56N.js";

// src/triage/history/backtest.ts
async function tryFailedRuns(services, settings, limit, progress) {
  const survey = new Survey(services);
  const list = () => survey.take(limit, survey.services.history.runs("failure"), "older runs", hasFailed);
  const failed = await survey.attempt("all runs", list) ?? [];
  const advance = progress(failed.length);
  const runs = [];
  for (const [index, run] of failed.entries()) {
    const trial = await survey.attempt("run", () => tryRun(survey.services, settings, run));
    if (trial) runs.push(trial);
    advance(index + 1);
  }
  return redactAll({ runs, leftOut: survey.leftOut });
}
async function tryRun(services, settings, run) {
  const failures = await new Examiner(services, settings).examine(run, await findBase(services, run));
  const [first] = redactAll(failures);
  const { id, workflow, headBranch: branch, url } = run;
  const title = first ? failureTitle(first) : "No job has failed";
  return { id, workflow, branch, url, title, report: reportFailures(failures, settings.config) };
}
async function findBase({ history }, { event, headRepository, headBranch }) {
  if (!event.startsWith("pull_request") || headRepository === null || headBranch === null) return null;
  const pull = await history.latestPullRequest({ repository: headRepository, branch: headBranch });
  return pull?.baseBranch ? { pull: pull.number, branch: pull.baseBranch, sha: null } : null;
}

// src/cli/backtest-render.ts
var TOP_ENTRIES = 5;
function asText(backtest, colours) {
  const section = (heading, lines) => [colours.bold(safeForTerminal(heading)), ...lines.map((line) => safeForTerminal(`  ${line}`))].join("\n");
  const trials = backtest.issues.map((trial) => section(`#${trial.number} ${trial.title}`, verdictLines(trial)));
  const runs = backtest.runs.map(({ id, workflow, branch, title, report: { classification } }) => {
    const whose = classification ? [`whose:   ${CLASSIFICATION_NAMES[classification]}`] : [];
    return section(`Run ${id} of ${workflow} on ${branch ?? "no branch"}`, [`error:   ${title}`, ...whose]);
  });
  return joinParagraphs([...trials, ...runs, summaryLines(backtest).join("\n")].map((text) => redact(text)));
}
function asMarkdown(backtest) {
  const summary = toMarkdown(summaryLines(backtest).map((line) => paragraph(plain(line))));
  const trials = [
    ...backtest.issues.map((trial) => ({ ...trial, name: `Issue ${trial.number}` })),
    ...backtest.runs.map((trial) => ({ ...trial, name: `Run ${trial.id}`, title: trial.workflow }))
  ].map(({ name, title, url, report }) => {
    const heading = toMarkdown([paragraph(strong(link(name, url)), plain(" "), code(title))]);
    return `${heading.trim()}

${report.comment?.trim() ?? "No comment."}`;
  });
  return safeForTerminal([summary.trim(), ...trials].join("\n\n---\n\n"));
}
function verdictLines({ report }) {
  const lead = leadOf(report);
  const related = report.related.map(({ number }) => `#${number}`);
  return [
    ...report.comment === null ? ["no comment"] : [],
    ...lead ? [`error:   ${lead.title} (${lead.slug ?? "not in the catalog"})`] : [],
    ...report.missing.length > 0 ? [`asks:    ${report.missing.join(", ")}`] : [],
    ...related.length > 0 ? [`related: ${related.join(", ")}`] : [],
    ...report.labels.length > 0 ? [`labels:  ${report.labels.join(", ")}`] : []
  ];
}
function summaryLines(backtest) {
  return [...issueLines(backtest), ...runLines(backtest), ...backtest.leftOut.map((line) => `Left out: ${line}`)];
}
function runLines({ runs }) {
  const known = runs.filter(({ report }) => leadOf(report)?.slug).length;
  const shares = CLASSIFICATIONS.flatMap((name) => {
    const count = runs.filter(({ report }) => report.classification === name).length;
    return count > 0 ? `${count} ${CLASSIFICATION_NAMES[name]}` : [];
  });
  if (runs.length === 0) return [];
  return [
    `Of ${counted(runs.length, "failed run")}, the catalog knows the error of ${known}. Whose: ${shares.join(", ")}`
  ];
}
function issueLines({ repository, summary }) {
  if (summary.issues === 0) return [`${repository} has no issues.`];
  const top = Object.entries(summary.entries).slice(0, TOP_ENTRIES);
  return [
    `Summary: the bot would comment on ${summary.commented} of ${summary.issues} issues in ${repository}.`,
    `With an error that the catalog knows: ${summary.knownError}`,
    `With another error: ${summary.unknownError}`,
    `Asked for details: ${summary.askedForDetails}`,
    ...top.length > 0 ? [`Most matched: ${top.map(([slug, count]) => `${slug} (${count})`).join(", ")}`] : []
  ];
}
function summarize(trials) {
  const reports = trials.map(({ report }) => report);
  const leads = reports.flatMap((report) => leadOf(report) ?? []);
  const slugs = leads.flatMap(({ slug }) => slug ?? []);
  const counts = [...groupBy(slugs, String)].map(([slug, { length }]) => [slug, length]);
  return {
    issues: reports.length,
    commented: reports.filter(({ comment }) => comment !== null).length,
    knownError: slugs.length,
    unknownError: leads.length - slugs.length,
    askedForDetails: reports.filter(({ missing }) => missing.length > 0).length,
    entries: Object.fromEntries(counts.sort(([, a], [, b]) => b - a))
  };
}

// src/cli/backtest.ts
var DEFAULT_LIMIT = 30;
async function backtestCommand(options) {
  const address = repositoryAddress(soleOperand(options, "OWNER/REPO"));
  const result = await inSession(address, options, (session) => tryAll(session, options));
  if (options.format === "json") printJson(result);
  else print(options.format === "text" ? asText(result, terminal().colours) : asMarkdown(result));
}
async function tryAll(session, { limit = DEFAULT_LIMIT, source }) {
  const services = source === void 0 ? { ...session.services, tracerFor: null } : session.services;
  const issues = (await services.issues.latest(limit)).filter((issue) => findExemption(issue) !== "bot");
  const trials = [];
  const allWarnings = /* @__PURE__ */ new Set();
  const progress = progressBar(issues.length);
  for (const issue of issues) {
    const asOpened = { ...issue, labels: [], comments: [] };
    const { report, warnings } = await examineIssue(services, session.settings, issue.number, asOpened);
    trials.push({ number: issue.number, title: redact(issue.title), url: issue.url, report });
    for (const warning of warnings) allWarnings.add(warning);
    progress(trials.length);
  }
  allWarnings.forEach(printProblem);
  const runs = await tryFailedRuns(services, session.settings, limit, progressBar);
  return { schemaVersion: 1, repository: services.repository, issues: trials, summary: summarize(trials), ...runs };
}
export {
  backtestCommand
};
