import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  Survey
} from "./chunk-U6COAP5M.js";
import {
  withValues
} from "./chunk-CIQXHTRN.js";
import {
  computeSignature,
  distinguishingValues,
  findTellingLead,
  listFaults,
  mayRecover,
  memoIn,
  readJobLog
} from "./chunk-7OX57665.js";
import {
  hasFailed,
  passedOrFailed
} from "./chunk-SLJYQ4GD.js";
import {
  hasMarker,
  withoutMarker
} from "./chunk-V3OX2ZQB.js";
import {
  sameName
} from "./chunk-GF7TD7TH.js";
import {
  pLimit
} from "./chunk-UAW2Z6V3.js";
import {
  groupBy
} from "./chunk-RL4GPGT5.js";
import {
  code,
  codeBlock,
  link,
  list,
  paragraph,
  strong,
  table
} from "./chunk-XKYKV3G5.js";
import {
  counted,
  shortened
} from "./chunk-NR5RSQ4D.js";
import {
  redactAll
} from "./chunk-IQOGXMDR.js";

// src/render/health.ts
var MAX_ROWS = 10;
var MAX_JOB_ROWS = 30;
var BARS = "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588";
var NO_BAR = "\xB7";
var OTHER_COLUMNS = 34;
function healthBlocks(health, medium) {
  const { repository, runs, periods, leftOut } = health;
  const omissions = leftOut.length > 0 ? [paragraph(strong("Left out")), list(leftOut)] : [];
  const since = periods[0]?.start ? ` since ${periods[0].start.slice(0, 10)}` : "";
  const headline = runs.read === 0 ? "no finished run was read" : `a job failed in ${runs.failed} of ${counted(runs.read, "run")}${since}`;
  return [
    paragraph(strong(code(repository), `: ${headline}`)),
    ...tables(health, medium),
    ...medium.type === "page" && periods.length > 1 ? [passRateChart(periods)] : [],
    ...omissions
  ];
}
function tables(health, medium) {
  const room = Math.max(20, Math.min(medium.type === "page" ? Infinity : medium.width - OTHER_COLUMNS, 100));
  const linked = (label, url) => medium.type === "page" ? link(label, url) : label;
  const text = (words, url) => linked(shortened(words, room), url);
  const name = (words, share = 1) => code(shortened(words, Math.floor(room * share)));
  return [
    ...section(
      "What to mend first",
      ["Runs", "Minutes", "Failure"],
      health.failures.map(({ runs, minutes, title, url }) => [String(runs), String(minutes), text(title, url)])
    ),
    ...section(
      "Flaky tests",
      ["Rate", "Failed", "Test", "Job"],
      health.flakyTests.map((test) => [
        percent(test.rate),
        `${test.failures} of ${test.tries}`,
        linked(name(test.name, 0.65), test.url),
        name(test.job, 0.45)
      ])
    ),
    ...section(
      "Frequent errors without an entry",
      ["Runs", "Error"],
      health.errorsWithoutEntry.map(({ runs, title, url }) => [String(runs), text(title, url)])
    ),
    ...section(
      "Reactions to our comments",
      ["Up", "Down", "Comments", "Entry"],
      health.reactions.map(({ up, down, comments, slug }) => [
        ...[up, down, comments].map(String),
        slug === null ? "none" : name(slug)
      ])
    ),
    ...section(
      "Pass rates",
      ["Rate", "Tries", "Old to new", "Job"],
      health.jobs.map((job) => [percent(job.passRate), String(job.tries), sparkline(job.trend), name(job.name)]),
      MAX_JOB_ROWS
    )
  ];
}
function section(title, header, rows, limit = MAX_ROWS) {
  if (rows.length === 0) return [];
  const share = rows.length > limit ? ` (the first ${limit} of ${rows.length})` : "";
  return [paragraph(strong(title), share), table(header, rows.slice(0, limit))];
}
function percent(rate) {
  return `${rate === 0 || rate === 1 ? rate * 100 : Math.min(99, Math.max(1, Math.round(rate * 100)))}%`;
}
function sparkline(rates) {
  return rates.map((rate) => rate === null ? NO_BAR : BARS.charAt(Math.floor(rate * (BARS.length - 1)))).join("");
}
function passRateChart(periods) {
  const lines = [
    "xychart-beta",
    '  title "Jobs that passed"',
    `  x-axis [${labelPeriods(periods).map((label) => `"${label}"`).join(", ")}]`,
    '  y-axis "Per cent" 0 --> 100',
    `  line [${periods.map(({ passRate: passRate2 }) => Math.round(passRate2 * 100)).join(", ")}]`
  ];
  return codeBlock(lines, "mermaid");
}
function labelPeriods(periods) {
  const label = (style) => periods.map(({ start }) => new Date(Date.parse(start) || 0).toLocaleString("en-US", { ...style, timeZone: "UTC" }));
  const choices = [
    label({ month: "short", day: "numeric" }),
    label({ weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" })
  ];
  const distinct = choices.find((labels) => new Set(labels).size === labels.length);
  return distinct ?? periods.map((_, index) => String(index + 1));
}

// src/history/health.ts
var MAX_PERIODS = 12;
function assessRuns(tries) {
  const periods = splitIntoPeriods(tries);
  const byJob = groupBy(tries, ({ job }) => job);
  const failed = tries.filter((each) => each.failure !== null);
  const withoutEntry = rankByCost(failed.filter(({ failure }) => failure.lacksEntry));
  return {
    runs: { read: countRuns(tries), failed: countRuns(tries.filter(({ passed }) => !passed)) },
    periods: periods.map((period) => ({ start: period[0]?.run.createdAt ?? "", passRate: passRate(period) ?? 0 })),
    failures: rankByCost(failed),
    flakyTests: [...byJob.values()].flatMap(findFlakyTests).sort((a, b) => b.rate - a.rate),
    jobs: [...byJob].map(([name, own]) => recordJob(name, own, periods)).sort((a, b) => a.passRate - b.passRate),
    errorsWithoutEntry: withoutEntry.filter(({ runs }) => runs > 1).sort((a, b) => b.runs - a.runs)
  };
}
function tallyReactions(comments) {
  return [...groupBy(comments, ({ slug }) => slug)].map(([slug, own]) => ({
    slug,
    comments: own.length,
    up: sum(own.map(({ up }) => up)),
    down: sum(own.map(({ down }) => down))
  })).filter(({ up, down }) => up + down > 0).sort((a, b) => b.down - a.down || b.up - a.up);
}
function splitIntoPeriods(tries) {
  const runs = [...groupBy(tries, ({ run }) => run.id).values()];
  const count = Math.min(MAX_PERIODS, runs.length);
  const boundary = (period) => Math.floor(period * runs.length / count);
  return Array.from({ length: count }, (_, period) => runs.slice(boundary(period), boundary(period + 1)).flat());
}
function rankByCost(failed) {
  return [...groupBy(failed, ({ failure }) => failure.signature).values()].flatMap(
    (alike) => alike.slice(-1).map(({ failure: { title, slug }, url }) => {
      const minutes = Math.round(sum(alike.map(({ seconds }) => seconds)) / 60);
      return { title, slug, runs: countRuns(alike), minutes, url };
    })
  ).sort((a, b) => b.minutes - a.minutes || b.runs - a.runs);
}
function findFlakyTests(tries) {
  const recovered = [...groupBy(tries, ({ run }) => codeTestedBy(run)).values()].flatMap((same) => {
    const lastPass = same.findLastIndex(({ passed }) => passed);
    return same.slice(0, Math.max(lastPass, 0));
  });
  const flakes = recovered.flatMap(
    ({ failure, url }) => (failure?.faults ?? []).filter(mayRecover).map((fault) => ({ ...fault, url }))
  );
  return [...groupBy(flakes, ({ test }) => test)].flatMap(([name, own]) => {
    const ways = new Set(own.map(({ fingerprint }) => fingerprint));
    const failures = tries.filter(({ failure }) => failure?.faults.some(({ fingerprint }) => ways.has(fingerprint)));
    const counts = { failures: failures.length, tries: tries.length, rate: failures.length / tries.length };
    return name === null ? [] : [{ name, job: tries[0]?.job ?? "", ...counts, url: own.at(-1)?.url ?? "" }];
  });
}
function codeTestedBy({ id, event, headSha }) {
  return event === "push" || event === "schedule" ? headSha : id;
}
function recordJob(name, tries, periods) {
  const passes = tries.filter(({ passed }) => passed).length;
  const trend = periods.map((period) => passRate(period.filter(({ job }) => job === name)));
  return { name, passes, tries: tries.length, passRate: passes / tries.length, trend };
}
function passRate(tries) {
  return tries.length === 0 ? null : tries.filter(({ passed }) => passed).length / tries.length;
}
function countRuns(tries) {
  return new Set(tries.map(({ run }) => run.id)).size;
}
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

// src/triage/history/health.ts
var DEFAULT_RUNS = 200;
var MAX_COMMENTS = 1e3;
var MAX_LOGS_OF_A_RUN = 20;
var RUNS_AT_ONCE = 4;
async function readHealth(services, settings, { limit = DEFAULT_RUNS, progress } = {}) {
  const survey = new Survey(services);
  const runs = await survey.take(limit, survey.services.history.runs(), "older runs", passedOrFailed);
  const reactions = await survey.attempt("reactions", () => readReactions(survey, settings.catalog));
  const advance = progress?.(runs.length);
  let done = 0;
  const tries = await pLimit(RUNS_AT_ONCE).map(runs, async (run) => {
    const own = await survey.attempt("run", () => readTries(survey, settings, run));
    advance?.(++done);
    return own ?? [];
  });
  return redactAll({
    schemaVersion: 1,
    repository: services.repository,
    ...assessRuns(tries.reverse().flat()),
    reactions: reactions ?? [],
    leftOut: survey.leftOut
  });
}
async function readTries(survey, settings, run) {
  const jobs = [];
  for (let attempt = 1; attempt <= run.attempt; attempt++) {
    const listed = await survey.services.runs.jobs(run.id, attempt);
    jobs.push(...listed.filter((job) => !jobs.some((earlier) => isCarriedOver(earlier, job))));
  }
  const tries = [];
  const failed = jobs.filter(hasFailed);
  for (const job of jobs.filter(passedOrFailed)) {
    const isRead = hasFailed(job) && failed.indexOf(job) < MAX_LOGS_OF_A_RUN;
    if (hasFailed(job) && !isRead) survey.omit("log", `over ${MAX_LOGS_OF_A_RUN} jobs of one run failed`);
    const failedAlone = failed.every((other) => other.name === job.name);
    const read = () => readFailure(survey.services, settings, run, job, failedAlone);
    const failure = isRead ? await survey.attempt("log", read) : null;
    const name = `${run.workflow} / ${job.name}`;
    tries.push({ run, job: name, url: job.url ?? run.url, passed: !hasFailed(job), seconds: job.seconds, failure });
  }
  return tries;
}
function isCarriedOver(earlier, job) {
  if (earlier.name !== job.name || earlier.conclusion !== job.conclusion) return false;
  const start = job.steps[0]?.startedAt;
  return earlier.id === job.id || (start ? start === earlier.steps[0]?.startedAt : !hasFailed(job));
}
async function readFailure(services, settings, run, job, failedAlone) {
  const reading = await readJobLog(services, settings, run, job);
  if (!reading.diagnosis) throw new Error(reading.missingBecause);
  if (reading.brokenBecause !== void 0) throw new Error(reading.brokenBecause);
  if (reading.diagnosis.clues.isGate && !failedAlone) return null;
  return describeFailure(reading.diagnosis, reading.failedStep ?? job.name, settings.catalog);
}
function describeFailure(verdict, step, catalog) {
  const faults = listFaults(verdict, catalog);
  const telling = findTellingLead(verdict);
  const lead = telling?.lastOutput ? void 0 : telling;
  const slug = lead?.slug ?? null;
  const [test] = faults.flatMap((fault) => fault.test ?? []).sort();
  const title = test !== void 0 && lead?.advice?.generic !== false ? `${test} failed` : lead && withValues(lead.title, distinguishingValues(verdict, catalog));
  const isNotable = faults.every((fault) => fault.test === null && fault.fingerprint !== null && !fault.deterministic);
  return {
    signature: computeSignature(verdict, step, catalog),
    title: title ?? `"${step}" failed, and no error stands out`,
    slug,
    lacksEntry: slug === null && isNotable,
    faults
  };
}
async function readReactions(survey, catalog) {
  const comments = await survey.take(MAX_COMMENTS, survey.services.history.comments(), "older comments");
  if (comments.length === MAX_COMMENTS) survey.omit("older comments", `only the latest ${MAX_COMMENTS} are read`);
  const marked = comments.filter(({ body }) => hasMarker("issue", body) || hasMarker("runs", body));
  const self = marked.every(({ isBot }) => isBot) ? null : await survey.services.self();
  const ours = marked.filter(({ isBot, author }) => isBot || sameName(author, self));
  return tallyReactions(ours.map((comment) => ({ ...comment, slug: findLeadingEntry(comment, catalog) })));
}
function findLeadingEntry(comment, catalog) {
  if (hasMarker("issue", comment.body)) return memoIn(comment)?.lead?.slug ?? null;
  const bare = (text) => text.replace(/[`\\*]/g, "");
  const headline = bare(withoutMarker(comment.body).split("\n", 1).join(""));
  const named = catalog.entries.filter(({ title }) => headline.includes(bare(title)));
  return named.sort((a, b) => b.title.length - a.title.length)[0]?.slug ?? null;
}

export {
  healthBlocks,
  readHealth
};
