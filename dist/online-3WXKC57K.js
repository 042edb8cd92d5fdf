import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  STATUSES
} from "./chunk-HQCHONQT.js";
import {
  connect,
  examineIssue,
  examineRun,
  exemptionOf,
  failuresOf,
  loadSettings,
  maintainerHasReplied,
  readJobLog,
  settingsOf,
  tracerOf
} from "./chunk-XEX4J74E.js";
import "./chunk-JPMW4QVS.js";
import "./chunk-SDXJWKRC.js";
import {
  screen
} from "./chunk-V3ZBW4JH.js";
import "./chunk-ATNUXM5S.js";
import "./chunk-BCRKRLDX.js";
import "./chunk-56DBQVG2.js";
import {
  parseLogHosts
} from "./chunk-I2VRSGUH.js";
import "./chunk-PCZ4NVQK.js";
import "./chunk-R4WYSUOB.js";
import {
  Octokit,
  githubTracer,
  statusOf
} from "./chunk-AWVL75JM.js";
import "./chunk-SQJ4767P.js";
import {
  tracerFor
} from "./chunk-AHBGOY6P.js";
import {
  SourceStore
} from "./chunk-N2UF6IYU.js";
import {
  InputError,
  code,
  jsonOf,
  leadOf,
  link,
  loadEntries,
  messageOf,
  paragraph,
  plain,
  print,
  printProblem,
  printReport,
  readConfig,
  redact,
  safeForTerminal,
  strong,
  terminal,
  toMarkdown,
  toReport
} from "./chunk-4KZOTLKT.js";

// src/cli/backtest-progress.ts
var WIDTH = 20;
function progressBar(total, stream = process.stderr) {
  const fifthsOf = (done) => Math.floor(5 * done / total);
  return (done) => {
    const bar = `[${"#".repeat(Math.floor(WIDTH * done / total)).padEnd(WIDTH, "-")}] ${done}/${total}`;
    if (stream.isTTY) stream.write(`\r${bar}${done === total ? "\n" : ""}`);
    else if (fifthsOf(done) > fifthsOf(done - 1)) stream.write(`${bar}
`);
  };
}

// src/cli/backtest-render.ts
var TOP_ENTRIES = 5;
function asText(backtest2, colours) {
  const trials = backtest2.issues.map((trial) => {
    const heading = colours.bold(safeForTerminal(`#${trial.number} ${trial.title}`));
    return [heading, ...verdictLines(trial).map((line) => safeForTerminal(`  ${line}`))].join("\n");
  });
  return [...trials, summaryLines(backtest2).join("\n")].join("\n\n");
}
function asMarkdown(backtest2) {
  const summary = toMarkdown(summaryLines(backtest2).map((line) => paragraph(plain(line))));
  const trials = backtest2.issues.map(({ number, title, url, report }) => {
    const heading = toMarkdown([paragraph(strong(link(`Issue ${number}`, url)), plain(" "), code(title))]);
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
function summaryLines({ repository, summary }) {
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

// src/cli/backtest-summary.ts
function summaryOf(trials) {
  const reports = trials.map(({ report }) => report);
  const leads = reports.flatMap((report) => leadOf(report) ?? []);
  const slugs = leads.flatMap(({ slug }) => slug ?? []);
  const counts = /* @__PURE__ */ new Map();
  for (const slug of slugs) counts.set(slug, (counts.get(slug) ?? 0) + 1);
  return {
    issues: reports.length,
    commented: reports.filter(({ comment }) => comment !== null).length,
    knownError: slugs.length,
    unknownError: leads.length - slugs.length,
    askedForDetails: reports.filter(({ missing }) => missing.length > 0).length,
    entries: Object.fromEntries([...counts].sort(([, a], [, b]) => b - a))
  };
}

// src/cli/preview-address.ts
var NAME = String.raw`^/([\w-]+)/([\w.-]+?)`;
var REPOSITORY_PATH = new RegExp(String.raw`${NAME}(?:\.git|/issues)?/?$`);
var ISSUE_PATH = new RegExp(String.raw`${NAME}/issues/(\d+)/?$`);
var RUN_PATH = new RegExp(String.raw`${NAME}/actions/runs/(\d+)(?:/attempts/(\d+))?(?:/job/(\d+))?/?$`);
function repositoryAddress(text) {
  return parse(text, REPOSITORY_PATH, "a repository, such as kubernetes/kops").address;
}
function issueAddress(text) {
  const { address, numbers } = parse(text, ISSUE_PATH, "an issue, such as https://github.com/OWNER/REPO/issues/1");
  return { ...address, number: Number(numbers[0]) };
}
function runAddress(text) {
  const example = "a workflow run, such as https://github.com/OWNER/REPO/actions/runs/1";
  const { address, numbers } = parse(text, RUN_PATH, example);
  return { ...address, runId: Number(numbers[0]), attempt: numbers[1], jobId: numbers[2] };
}
function parse(text, path, what) {
  const url = URL.canParse(text) ? new URL(text) : null;
  const [, owner, repo, ...digits] = path.exec(url?.pathname ?? `/${text}`) ?? [];
  if (owner === void 0 || repo === void 0) throw new InputError(`${text}: not the address of ${what}`);
  return {
    address: { host: url?.host ?? null, repository: { owner, repo } },
    numbers: digits.map((number) => number === void 0 ? void 0 : Number(number))
  };
}

// src/cli/preview-session.ts
var PUBLIC_HOSTS = [null, "github.com", "www.github.com"];
async function inSession(address, options, work) {
  try {
    return await work(await open(address, options));
  } catch (error) {
    const status = statusOf(error);
    if (status === null) throw error;
    const { owner, repo } = address.repository;
    throw new InputError(
      `cannot read ${owner}/${repo}: ${messageOf(error).split(" - http")[0] ?? ""}${hintFor(status)}`
    );
  }
}
function notFound(url) {
  return new InputError(`${url}: not found${hintFor(404)}`);
}
async function open({ host, repository }, { config, entries = [], source }) {
  const octokit = clientFor(host);
  const logHosts = parseLogHosts(process.env.LINKED_LOG_HOSTS, "LINKED_LOG_HOSTS");
  const services = connect(octokit, repository, { dryRun: true, logHosts });
  const own = config ? { config, entries: [], problems: [] } : await loadSettings(services);
  const enabled = source !== void 0 || own.config.source.enabled;
  const settings = settingsOf({ ...own.config, source: { ...own.config.source, enabled } }, [
    ...own.entries,
    ...entries
  ]);
  (/* @__PURE__ */ new Set([...own.problems, ...settings.problems])).forEach((problem) => printProblem(problem));
  const store = new SourceStore({ onFailure: printProblem });
  const tracer = source === void 0 ? githubTracer(octokit, { store, repository: own.config.source.repository, triaged: services.repository }) : await tracerFor(source, own.config);
  return { services: { ...services, tracerFor: () => tracer }, settings };
}
function clientFor(host) {
  const { GITHUB_API_URL: baseUrl } = process.env;
  if (!baseUrl && !PUBLIC_HOSTS.includes(host)) {
    throw new InputError(`${String(host)} is not github.com; if it is a GitHub server, set GITHUB_API_URL to its API`);
  }
  if (baseUrl && !URL.canParse(baseUrl)) throw new InputError(`GITHUB_API_URL: "${baseUrl}" is not a URL`);
  return new Octokit({ auth: token(), ...baseUrl && { baseUrl: baseUrl.replace(/\/$/, "") } });
}
function token() {
  return [process.env.GITHUB_TOKEN, process.env.GH_TOKEN].find(Boolean);
}
function hintFor(status) {
  if (![401, 403, 404, 429].includes(status)) return "";
  return token() ? "" : " (GITHUB_TOKEN is not set; private repositories, job logs and more than 60 calls an hour need it)";
}

// src/cli/backtest.ts
var DEFAULT_LIMIT = 30;
async function backtest(repository, options) {
  const result = await inSession(repositoryAddress(repository), options, (session) => tryIssues(session, options));
  if (options.format === "text") return asText(result, (await terminal()).colours);
  return options.format === "json" ? jsonOf(result) : asMarkdown(result);
}
async function tryIssues(session, { limit = DEFAULT_LIMIT, source }) {
  const services = source === void 0 ? { ...session.services, tracerFor: null } : session.services;
  const issues = (await services.issues.latest(limit)).filter((issue) => exemptionOf(issue) !== "bot");
  const trials = [];
  const allWarnings = /* @__PURE__ */ new Set();
  const progress = progressBar(issues.length);
  for (const issue of issues) {
    const asOpened = { ...issue, labels: [], comments: [] };
    const { report, warnings } = await examineIssue(services, session.settings, issue.number, asOpened);
    trials.push({ number: issue.number, title: redact(screen(issue.title).text), url: issue.url, report });
    for (const warning of warnings) allWarnings.add(warning);
    progress(trials.length);
  }
  allWarnings.forEach(printProblem);
  return { schemaVersion: 1, repository: services.repository, issues: trials, summary: summaryOf(trials) };
}

// src/cli/preview.ts
var NOTHING_FAILED = {
  subject: "log",
  findings: [],
  facts: { kopsVersion: null, kubernetesVersion: null, cloud: null },
  missing: [],
  followUps: [],
  notes: [],
  related: [],
  clues: { kopsCommit: null, clusterName: null, prefixes: [] }
};
async function previewIssue(url, options = {}) {
  const { number, ...address } = issueAddress(url);
  return inSession(address, options, async ({ services, settings }) => {
    const issue = await services.issues.get(number);
    if (!issue) throw notFound(url);
    const comments = await services.comments.list({ type: "issue", number });
    const { report, warnings } = await examineIssue(services, settings, number, { ...issue, comments });
    warnings.forEach(printProblem);
    const replied = maintainerHasReplied({ issue, comments, commands: [] });
    const reason = exemptionOf(issue) ?? (replied ? "maintainer-replied" : null);
    if (reason) printProblem(`The bot would start no comment here. ${STATUSES[reason]}`);
    return report;
  });
}
async function previewRun(url, options = {}) {
  const { runId, attempt, jobId, ...address } = runAddress(url);
  return inSession(address, options, async (session) => {
    const { services, settings } = session;
    const run = await services.runs.run(runId, attempt);
    if (!run) throw notFound(url);
    const failures = jobId === void 0 ? (await examineRun(services, settings, run)).failures : await ofJob(session, run, jobId, url);
    const [first, ...others] = failures;
    if (first && !first.reading.diagnosis) throw new InputError(`${url}: ${first.title}`);
    if (!first) printProblem("No job has failed.");
    for (const { title, jobs } of others) printProblem(`Also in ${jobs.map(({ name }) => name).join(", ")}: ${title}`);
    return toReport(first?.reading.diagnosis ?? NOTHING_FAILED, settings.config);
  });
}
async function ofJob({ services, settings }, run, id, url) {
  for (let attempt = run.attempt; attempt > 0; attempt--) {
    const job = (await services.runs.jobs(run.id, attempt)).find((candidate) => candidate.id === id);
    if (!job) continue;
    if (job.conclusion === null) throw new InputError(`${url}: the job is still running, so it has no log yet`);
    if (job.conclusion === "success" || job.conclusion === "skipped") return [];
    return failuresOf([await readJobLog(services, settings, run, job)], tracerOf(services, settings));
  }
  throw notFound(url);
}

// src/cli/online.ts
async function previewCommand(subject, url, options) {
  const preview = subject === "log" ? previewRun : previewIssue;
  await printReport(await preview(url, await previewOptionsOf(options)), options.format);
}
async function backtestCommand(repository, options) {
  const { limit, format } = options;
  print(await backtest(repository, { ...await previewOptionsOf(options), limit, format }));
}
async function previewOptionsOf({ configPath, catalogPaths, source }) {
  const config = configPath === void 0 ? void 0 : await readConfig(configPath);
  return { config, entries: await loadEntries(catalogPaths), source };
}
export {
  backtestCommand,
  previewCommand
};
