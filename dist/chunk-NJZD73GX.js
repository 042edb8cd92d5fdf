import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  trackingText,
  trackingTitle
} from "./chunk-CIQXHTRN.js";
import {
  Examiner,
  MUTED_LABEL,
  NONE_UNSHOWN,
  apply,
  condense,
  condenseResult,
  explanationSchema,
  failingJobsIn,
  failuresText,
  fitMarker,
  idSchema,
  labelNames,
  listFailingJobs,
  listLatestJobs,
  notRunText,
  ourComments,
  planComment,
  planDuplicateRemoval,
  readListing,
  readRunsMarker,
  resolvedText,
  shrink,
  storedSize,
  toFailure,
  withoutJobs,
  workflowIdSchema
} from "./chunk-JZJYKJY5.js";
import {
  computeSignature,
  failedIn,
  isAwaited,
  labelJob,
  loadSettings,
  namesValue,
  steadyErrorWording,
  steadyWording
} from "./chunk-7OX57665.js";
import {
  byAge,
  endedWell,
  findTrack,
  hasFailed,
  havePassed,
  including,
  isOn,
  isOnTrack,
  isProw,
  latestOfEachProwJob,
  latestOfEachWorkflow,
  mayTestPullRequest,
  passedOrFailed
} from "./chunk-SLJYQ4GD.js";
import {
  readMarker,
  readMarkerOfAnyVersion,
  toProwRun,
  withMarker,
  withoutMarker
} from "./chunk-V3OX2ZQB.js";
import {
  sameName
} from "./chunk-GF7TD7TH.js";
import {
  MissingPermissionError
} from "./chunk-YGBTZ52K.js";
import {
  RefusedRerun,
  classificationOf,
  groupFailures,
  isRendered,
  isSettled,
  jobIdsOf,
  testNamesOf,
  verdictOf
} from "./chunk-D4LTHJ5K.js";
import {
  parseProwAddress
} from "./chunk-IKRXFIRY.js";
import {
  groupBy,
  reasonOf
} from "./chunk-RL4GPGT5.js";
import {
  leadOf
} from "./chunk-PV6UBUGC.js";
import {
  redact,
  redactAll
} from "./chunk-IQOGXMDR.js";
import {
  array,
  boolean,
  looseObject,
  number,
  string
} from "./chunk-BFUT3UHR.js";

// src/triage/runs/request.ts
function isRecent({ options }, { createdAt }) {
  return options.since === void 0 || new Date(createdAt) >= options.since;
}
function isRequested({ run }, { id, attempt }) {
  return id === run.id && attempt === run.attempt;
}
function withForeseenConclusion(triage, run) {
  const willPass = triage.options.passes === true && isRequested(triage, run) && run.conclusion === null;
  return willPass ? { ...run, conclusion: "success" } : run;
}

// src/plan/runs/tracking-issue.ts
var TRACKING_LABEL = {
  name: "kops-triage/tracking",
  color: "b60205",
  description: "A failure on the default branch. kops-triage finds its issues by this label."
};
var MAX_STORED_BYTES = 24e3;
var COMPARABLE = ["catalog-entry", "error", "annotations"];
var QUOTATION = /^(`{3,})text\n[^]*?\n\1\n*.*/m;
var recordSchema = looseObject({
  /** It never changes, because it is all that another release can read. */
  signature: string(),
  /** Where the issue was opened under a former signature: the present one. */
  adoptedAs: string().optional(),
  /** The branch or the event that it follows. None for the default branch. */
  track: string().optional(),
  /** Of runs, however many of their jobs or attempts failed. */
  count: number(),
  /** The latest, newest first. */
  runs: array(
    looseObject({
      id: idSchema,
      attempt: number(),
      workflowId: workflowIdSchema,
      job: string(),
      /** Those that failed like `job`, and that no newer run lists. */
      otherJobs: array(string()).optional(),
      url: string(),
      sha: string(),
      createdAt: string(),
      /** How many issues must list this run. Null where it was not read to its end. */
      issues: number().nullable().default(1)
    })
  ),
  /** Of the newest run. */
  explanation: explanationSchema,
  /** Whether the passes that close the issue have come. An issue that is open all the same was reopened by a person. */
  healed: boolean()
});
var firstRecordSchema = looseObject({ markdown: string() }).transform(({ markdown, ...record }) => ({ ...record, explanation: { title: "", markdown } })).pipe(recordSchema);
var signedSchema = recordSchema.pick({ signature: true });
function trackingIssuesAmong(issues, self) {
  return issues.filter((issue) => mayBeOurs(issue, self)).flatMap((issue) => {
    const { body } = issue;
    const record = readMarker("tracking", body, recordSchema) ?? readMarker("tracking", body, firstRecordSchema, 1);
    return record ? [{ ...issue, record }] : [];
  }).sort((a, b) => a.number - b.number);
}
function signaturesKeptByLaterRelease(issues, self) {
  const isKnownFormat = (body) => readMarker("tracking", body, signedSchema) ?? readMarker("tracking", body, signedSchema, 1);
  return issues.filter((issue) => mayBeOurs(issue, self) && !isKnownFormat(issue.body)).flatMap(({ body }) => readMarkerOfAnyVersion("tracking", body, signedSchema)?.signature ?? []);
}
function mayBeOurs({ isBot, author, isPullRequest }, self) {
  return (isBot || sameName(author, self)) && !isPullRequest;
}
function wasDismissed({ state, stateReason }) {
  return state === "closed" && (stateReason === "not_planned" || stateReason === "duplicate");
}
function presentSignature({ signature, adoptedAs }) {
  return adoptedAs ?? signature;
}
function isAdoptable({ explanation, adoptedAs }) {
  return isRendered(explanation) && adoptedAs === void 0;
}
function mayAdopt(record, failure) {
  if (!isAdoptable(record)) return false;
  const { formerSignatures, values } = failure;
  const quotation = quotationIn(record);
  if (record.signature === formerSignatures[0] && values.length > 0) {
    return quotation === "" || values.some((value) => namesValue(quotation, value));
  }
  const [test] = testNamesOf(failure).sort();
  return formerSignatures.includes(record.signature) || test !== void 0 && namesValue(quotation, test);
}
function quotationIn({ explanation }) {
  return (isRendered(explanation) ? QUOTATION.exec(explanation.markdown)?.[0] : void 0) ?? "";
}
function tracksExactly(record, failure) {
  if (!COMPARABLE.includes(failure.basis) || isRendered(failure.explanation)) return false;
  const { explanation } = record;
  const isSame = presentSignature(record) === failure.signature;
  if (!isRendered(explanation)) return isSame && wordsOf(failure).every((words) => wordsOf(record).includes(words));
  const quotation = quotationIn(record);
  return (isSame || record.signature === failure.formerSignatures[0]) && failure.values.every((value) => namesValue(quotation, value)) && testNamesOf(failure).every((name) => namesValue(explanation.markdown, name));
}
function wordsOf(failure) {
  const verdict = verdictOf(failure);
  const tests = verdict?.failedTests ?? [];
  if (tests.length > 0) return tests.map(({ name, message }) => `${name}: ${steadyWording(message ?? "")}`);
  const lead = verdict && leadOf(verdict);
  return lead?.slug === null ? [steadyErrorWording(lead.title)] : [];
}
function trackingBody(record, track) {
  const { explanation, count, runs, healed } = record;
  const listed = runs.map(({ job, url, sha, createdAt }) => ({ job, url, sha, createdAt }));
  return withMarker(
    "tracking",
    recordSchema.parse(record),
    trackingText(redactAll({ track, explanation, count, runs: listed, healed }))
  );
}

// src/plan/runs/tracked-tests.ts
function findTestFailures(failures, issues, catalog) {
  const tracked = failures.flatMap(
    (failure) => findIssuesOfTests(failure, issues, catalog).map((issue) => ({ failure, issue }))
  );
  const told = /* @__PURE__ */ new Set([
    ...failures.flatMap((failure) => listTestsTold(failure, issues)),
    ...tracked.flatMap(({ issue }) => testNamesOf(issue.record))
  ]);
  const counted = tracked.filter(({ issue }) => !wasDismissed(issue)).map(({ failure, issue: { record } }) => ({
    ...failure,
    signature: presentSignature(record),
    explanation: record.explanation,
    formerSignatures: []
  }));
  return [...counted, ...gatherUntold(failures, told, catalog)];
}
function findIssuesOfTests(failure, issues, catalog) {
  const verdict = verdictOf(failure);
  const signatures = new Set(
    verdict?.failedTests?.map((test) => computeSignature(only([test], verdict), null, catalog))
  );
  signatures.delete(failure.signature);
  return issues.filter(({ record }) => signatures.has(presentSignature(record)));
}
function listTestsTold(failure, issues) {
  const record = issues.find(({ record: record2 }) => presentSignature(record2) === failure.signature)?.record;
  const canTell = record && !isRendered(record.explanation) && storedSize(condense(failure.explanation)) <= MAX_STORED_BYTES;
  return testNamesOf(canTell ? record : failure);
}
function gatherUntold(failures, told, catalog) {
  const having = failures.filter((failure) => listUntold(failure, told).length > 0);
  const [first] = having;
  if (!first || isRendered(first.explanation) || !first.explanation.verdict) return [];
  const tests = new Map(having.flatMap((failure) => listUntold(failure, told)).map((test) => [test.name, test]));
  const verdict = only([...tests.values()], first.explanation.verdict);
  return [
    {
      ...first,
      signature: computeSignature(verdict, null, catalog),
      values: [],
      formerSignatures: [],
      explanation: { ...first.explanation, verdict },
      jobs: having.flatMap(({ jobs }) => jobs)
    }
  ];
}
function listUntold(failure, told) {
  const alike = groupBy(verdictOf(failure)?.failedTests ?? [], (test) => reasonOf(test) || test.name);
  return [...alike.values()].filter((tests) => !tests.some(({ name }) => told.has(name))).flat();
}
function only(failedTests, verdict) {
  return { ...verdict, findings: [], diagnostics: [], failedTests };
}

// src/plan/runs/tracking.ts
import { isDeepStrictEqual } from "node:util";
var PASSES_TO_CLOSE = 3;
var RUNS_KEPT = 10;
var MAX_NEW_ISSUES_A_RUN = 5;
var MAX_OTHER_JOBS = 40;
function listRunFailures(run, failures, isRecent2, findOthers) {
  const told = failures.filter((failure) => failure.basis !== "part-of-log" && verdictOf(failure) !== null);
  const leading = [...new Set(told.map(({ signature }) => signature))].slice(0, MAX_NEW_ISSUES_A_RUN);
  const others = findOthers(told);
  const signatures = /* @__PURE__ */ new Set([...leading, ...others.map(({ signature }) => signature)]);
  const issues = run.conclusion !== null && failures.every(isSettled) ? signatures.size : null;
  return [...told, ...others].map((failure) => ({
    run,
    failure,
    issues,
    mayOpen: isRecent2 && signatures.has(failure.signature)
  }));
}
function isCounted(run, issues) {
  const listings = issues.flatMap(({ record }) => record.runs).filter(({ id, attempt }) => id === run.id && attempt >= run.attempt);
  return listings.some((listing) => listing.issues !== null && listing.issues <= listings.length);
}
function jobsConcerned(state) {
  return recordsConcerned(state).flatMap(listAwaitedJobs);
}
function listAwaitedJobs({ runs }) {
  return runs.flatMap(
    ({ workflowId, url, job, otherJobs = [] }) => [job, ...otherJobs].map((label) => ({ workflowId, url, label }))
  );
}
function passesToCheck(state) {
  return recordsConcerned(state).flatMap((record) => findClosingPasses(record, state) ?? []).filter(isUnchecked);
}
function recordsConcerned(state) {
  const { issues, runFailures } = state;
  const isOf = (record, { failure }) => failure.signature === presentSignature(record) || mayAdopt(record, failure);
  const live = issues.filter(({ state: state2, record }) => state2 === "open" && !record.healed || runFailures.some((one) => isOf(record, one))).map(({ record }) => record);
  const fresh = runFailures.filter(
    ({ failure }) => !live.some((record) => presentSignature(record) === failure.signature)
  );
  return [...live, ...fresh.map(({ failure }) => blankRecord(failure))].map((record) => withRunFailures(record, state));
}
function blankRecord({ signature, explanation }) {
  return { signature, count: 0, runs: [], explanation, healed: false };
}
function planTracking(state) {
  const issues = state.issues.filter((issue) => isFirstOfItsKind(issue, state.issues));
  const records = new Map(issues.map((issue) => [issue, issue.record]));
  const opening = /* @__PURE__ */ new Map();
  for (const { failure, mayOpen } of state.runFailures) {
    if ([...records.values()].some((record2) => presentSignature(record2) === failure.signature)) continue;
    const [issue, record] = [...records].find(([, candidate]) => mayAdopt(candidate, failure)) ?? [];
    if (issue && record) records.set(issue, { ...record, adoptedAs: failure.signature });
    else if (mayOpen && !opening.has(failure.signature)) opening.set(failure.signature, failure);
  }
  const opened = [...opening.values()].flatMap((failure) => planNewIssue(failure, state));
  return [
    ...planDuplicateClosing(state.issues),
    ...opened.length > 0 && !state.hasLabel ? [{ type: "create-label", ...TRACKING_LABEL }] : [],
    ...opened,
    // These come last: a new test that an old issue lists is no news to a triage that is tried again.
    ...[...records].flatMap(([issue, record]) => planUpdate(issue, record, state))
  ];
}
function planDuplicateClosing(issues) {
  return issues.filter((issue) => issue.state === "open" && issue.stateReason !== "reopened" && !isFirstOfItsKind(issue, issues)).map(({ number: number2 }) => ({ type: "edit-issue", number: number2, state: "closed", stateReason: "not_planned" }));
}
function isFirstOfItsKind(issue, issues) {
  return issues.find(({ record }) => presentSignature(record) === presentSignature(issue.record)) === issue;
}
function planNewIssue(failure, state) {
  const { explanation, values } = failure;
  const { name, isDefault } = state.track;
  const record = withRunFailures({ ...blankRecord(failure), ...!isDefault && { track: name } }, state);
  if (hasHealed(record, state)) return [];
  const title = trackingTitle(redactAll({ track: name, explanation, values }));
  return [{ type: "create-issue", title, body: trackingBody(record, name), labels: [TRACKING_LABEL.name] }];
}
function planUpdate(issue, before, state) {
  if (wasDismissed(issue)) return [];
  const counted = withRunFailures(before, state);
  const isLive = hasReturned(before, counted) || issue.state === "open" && !before.healed;
  const record = isLive ? { ...counted, healed: hasHealed(counted, state) } : counted;
  if (isDeepStrictEqual(record, issue.record)) return [];
  const edit = { type: "edit-issue", number: issue.number, body: trackingBody(record, state.track.name) };
  if (!isLive || issue.state === (record.healed ? "closed" : "open")) return [edit];
  return [record.healed ? { ...edit, state: "closed", stateReason: "completed" } : { ...edit, state: "open" }];
}
function withRunFailures(record, { runFailures }) {
  return runFailures.filter(({ failure }) => failure.signature === presentSignature(record)).sort((a, b) => byAge(a.run, b.run)).reduce(withRunFailure, record);
}
function withRunFailure(record, { run, failure, issues }) {
  const earlier = record.runs.find(({ id: id2 }) => id2 === run.id);
  const labels = failure.jobs.map(({ name }) => name);
  if (earlier && earlier.attempt > run.attempt) return record;
  if (earlier?.attempt === run.attempt) {
    const otherJobs = [...earlier.otherJobs ?? [], ...labels];
    const completed = { ...earlier, issues: earlier.issues ?? issues, otherJobs };
    return withRuns(record, record.runs.with(record.runs.indexOf(earlier), completed));
  }
  const { id, attempt, workflowId, headSha: sha, createdAt } = run;
  const [job] = failure.jobs;
  const added = {
    id,
    attempt,
    workflowId,
    job: job?.name ?? run.workflow,
    otherJobs: labels,
    url: job?.url ?? run.url,
    sha,
    createdAt,
    issues
  };
  const runs = [added, ...record.runs.filter((other) => other !== earlier)].sort(newestFirst);
  if (runs.indexOf(added) >= RUNS_KEPT) return record;
  const explanation = runs[0] === added ? condense(failure.explanation) : record.explanation;
  return withRuns({ ...record, count: record.count + (earlier ? 0 : 1), explanation }, runs.slice(0, RUNS_KEPT));
}
function withRuns(record, listed) {
  const named = /* @__PURE__ */ new Set();
  let room = MAX_OTHER_JOBS;
  const runs = listed.map(({ otherJobs = [], ...run }) => {
    const identify = (label) => `${run.workflowId} ${label}`;
    named.add(identify(run.job));
    const kept = [...new Set(otherJobs)].filter((label) => !named.has(identify(label))).slice(0, room);
    for (const label of kept) named.add(identify(label));
    room -= kept.length;
    return kept.length > 0 ? { ...run, otherJobs: kept } : run;
  });
  const bytes = MAX_STORED_BYTES - storedSize(runs.flatMap(({ otherJobs = [] }) => otherJobs));
  return { ...record, runs, explanation: shrink(record.explanation, bytes) };
}
function newestFirst(a, b) {
  return typeof a.id === typeof b.id ? byAge(b, a) : b.createdAt.localeCompare(a.createdAt);
}
function hasReturned(before, after) {
  return after.runs.some((run) => followsLastFailure(run, before));
}
function followsLastFailure(run, { runs }) {
  return runs.every((failed) => failed.workflowId !== run.workflowId || byAge(run, failed) > 0);
}
function hasHealed(record, state) {
  return findClosingPasses(record, state)?.some(isUnchecked) === false;
}
function findClosingPasses(record, { latestRuns }) {
  const streaks = listAwaitedJobs(record).map(({ workflowId, label }) => {
    const since = latestRuns.filter((run) => run.workflowId === workflowId && followsLastFailure(run, record));
    return findStreak(since.map((run) => asForJob(label, run)));
  });
  return streaks.every((streak) => streak !== null) ? streaks.flat() : null;
}
function asForJob(label, run) {
  if (!("jobs" in run)) return run;
  if (failedIn(label, run)) return { ...run, conclusion: "failure" };
  return isAwaited(label, run) ? { ...run, conclusion: "skipped" } : run;
}
function findStreak(runs) {
  let streak = [];
  for (const run of runs.toSorted((a, b) => byAge(b, a))) {
    if (hasFailed(run)) streak = [];
    if (run.conclusion === "success" && streak.push(run) === PASSES_TO_CLOSE) return streak;
  }
  return null;
}
function isUnchecked(run) {
  return typeof run.id === "number" && !("jobs" in run);
}

// src/triage/runs/adoption.ts
var MAX_ISSUES_REREAD = 10;
var JOB_ADDRESS = /\/jobs?\/(\d+)(?:[?#]|$)/;
async function recogniseOldIssues(examiner, runFailures, issues) {
  const hasIssue = ({ failure }) => issues.some(({ record }) => presentSignature(record) === failure.signature || mayAdopt(record, failure));
  if (runFailures.every(hasIssue)) return runFailures;
  const old = issues.filter(({ record }) => isAdoptable(record));
  const openLast = old.toSorted((a, b) => Number(a.state === "open") - Number(b.state === "open"));
  const renamed = [];
  for (const issue of openLast.slice(-MAX_ISSUES_REREAD)) {
    renamed.push({ former: issue.record.signature, present: await signLastJob(examiner, issue).catch(() => null) });
  }
  return runFailures.map(({ failure, ...rest }) => {
    const found = renamed.filter(({ present }) => present === failure.signature).map(({ former }) => former);
    return { ...rest, failure: { ...failure, formerSignatures: [...failure.formerSignatures, ...found] } };
  });
}
async function signLastJob(examiner, { record }) {
  const [last] = record.runs;
  const jobId = Number(JOB_ADDRESS.exec(last?.url ?? "")?.[1]);
  const run = last && jobId ? await examiner.services.runs.run(Number(last.id), last.attempt) : null;
  const job = run && (await examiner.jobs(run)).find(({ id }) => id === jobId);
  return job ? toFailure(await examiner.readJob(run, job), null, examiner.settings.catalog).signature : null;
}

// src/triage/runs/passes.ts
var RUNS_CHECKED = { afterPass: 100, otherwise: 6 };
async function withCheckedPasses(triage, state) {
  if (passesToCheck(state).length === 0) return state;
  let checked = state;
  for (let left = RUNS_CHECKED[await mayBringPass(triage, state) ? "afterPass" : "otherwise"]; left > 0; left--) {
    const [run] = passesToCheck(checked);
    if (!run) break;
    const listing = await readJobs(triage, state, run);
    const latestRuns = checked.latestRuns.map((other) => other === run ? { ...run, ...listing } : other);
    checked = { ...checked, latestRuns };
  }
  return checked;
}
async function mayBringPass(triage, state) {
  const { options, run } = triage;
  if (options.standsForOthers) return true;
  if (isProw(run) || withForeseenConclusion(triage, run).conclusion !== "success") return false;
  const labels = listLabels(state, run);
  if (labels.length === 0) return false;
  const listing = await readJobs(triage, state, run);
  return labels.some((label) => !isAwaited(label, listing));
}
function readJobs({ services }, state, run) {
  const latest = passesToCheck(state).find(({ workflowId }) => workflowId === run.workflowId);
  return readListing(services, run, listLabels(state, run), latest);
}
function listLabels(state, run) {
  return jobsConcerned(state).flatMap(({ workflowId, label }) => workflowId === run.workflowId ? label : []);
}

// src/triage/runs/tracking.ts
var NEIGHBOURS = { withinMs: 36e5, count: 10 };
var PROW_BUILDS_READ = 8;
async function readTrack(triage, track) {
  const { services, examiner } = triage;
  const { issues: all, taken } = await listTrackingIssues(services);
  const issues = all.filter(({ record }) => record.track === (track.isDefault ? void 0 : redact(track.name)));
  const found = await recogniseOldIssues(examiner, await findRunFailures(triage, track, issues), issues);
  const runFailures = found.filter(
    ({ failure }) => ![failure.signature, failure.formerSignatures[0]].some((one) => taken.has(one))
  );
  const latestRuns = await listLatestRuns(triage, track, jobsConcerned({ issues, runFailures }));
  const isLabel = (name) => sameName(name, TRACKING_LABEL.name);
  const hasLabel = issues.length > 0 || runFailures.length === 0 || (await labelNames(services)).some(isLabel);
  return withCheckedPasses(triage, { track, issues, runFailures, latestRuns, hasLabel });
}
async function listTrackingIssues(services) {
  const labelled = await services.runs.issuesLabelled(TRACKING_LABEL.name);
  const self = await services.self();
  return { issues: trackingIssuesAmong(labelled, self), taken: new Set(signaturesKeptByLaterRelease(labelled, self)) };
}
async function findRunFailures(triage, track, issues) {
  const { examiner, run: own } = triage;
  const findOthers = (told) => findTestFailures(told, issues, examiner.settings.catalog);
  const runFailures = [];
  for (const run of [own, ...isProw(own) ? [] : await listNeighbours(triage.services, own, track)]) {
    if (endedWell(run) || isCounted(run, issues) && !examiner.hasRead(run)) continue;
    runFailures.push(...listRunFailures(run, await examiner.examine(run, null), isRecent(triage, run), findOthers));
  }
  return runFailures;
}
async function listNeighbours({ runs }, own, track) {
  const listed = [];
  for (const event of track.events)
    listed.push(...await runs.latestRuns({ branch: track.branch ?? void 0, event }));
  const distance = (run) => Math.abs(Date.parse(run.updatedAt) - Date.parse(own.updatedAt));
  return listed.filter((run) => run.id !== own.id && isOnTrack(run, track) && run.conclusion !== null && !endedWell(run)).filter((run) => distance(run) <= NEIGHBOURS.withinMs).sort((a, b) => distance(a) - distance(b) || b.id - a.id).slice(0, NEIGHBOURS.count);
}
async function listLatestRuns(triage, track, concerned) {
  const { services, run: own } = triage;
  const filter = track.branch === null ? { event: track.name } : { branch: track.branch };
  const workflowRuns = [];
  const builds = [];
  for (const [workflowId, url] of new Map(concerned.map((run) => [run.workflowId, run.url]))) {
    if (typeof workflowId === "string") builds.push(...await listBuilds(triage, track, url));
    else workflowRuns.push(...await services.runs.latestRuns({ ...filter, workflowId }));
  }
  const runs = (isProw(own) ? workflowRuns : including(own, workflowRuns)).filter((run) => isOnTrack(run, track));
  return [...runs.map((run) => withForeseenConclusion(triage, run)), ...builds, ...isProw(own) ? [own] : []];
}
async function listBuilds({ services: { prow }, run: own }, track, url) {
  const address = parseProwAddress(url);
  if (!address) return [];
  try {
    const latest = await prow.latestBuilds(address, PROW_BUILDS_READ);
    const builds = await Promise.all(latest.filter(({ build }) => build !== own.id).map((one) => prow.build(one)));
    return builds.filter(({ baseBranch }) => baseBranch === null || baseBranch === track.branch).map(({ address: { build, job }, result }) => ({
      id: build,
      workflowId: job,
      conclusion: result === "error" ? "failure" : result
    }));
  } catch {
    return [];
  }
}

// src/triage/runs/standing-runs.ts
async function listStandingRuns(triage, runs) {
  const latest = latestOfEachWorkflow(runs);
  const standing = latest.map((run) => ({ run }));
  for (const run of runs.filter((one) => hasFailed(one) && !latest.includes(one))) {
    const later = runs.filter(({ id, workflowId, event }) => id > run.id && workflowId === run.workflowId && event === run.event).filter((other) => passedOrFailed(withForeseenConclusion(triage, other)));
    const failed = later.length > 0 ? (await listLatestJobs(triage.services, run)).filter(hasFailed) : [];
    const replacedJobIds = /* @__PURE__ */ new Set();
    for (const job of failed) {
      if (!await isSkippedInAll(triage, labelJob(run.workflow, job.name), later)) replacedJobIds.add(job.id);
    }
    if (replacedJobIds.size < failed.length) standing.push({ run, replacedJobIds });
  }
  return standing.sort((a, b) => byAge(a.run, b.run));
}
async function findSkippedJobs(triage, jobs, runs) {
  const passed = runs.filter((run) => withForeseenConclusion(triage, run).conclusion === "success");
  const skipped = [];
  for (const job of jobs) {
    const own = passed.filter(({ workflowId }) => workflowId === job.workflowId);
    if (own.length > 0 && await isSkippedInAll(triage, job.label, own)) skipped.push(job);
  }
  return skipped;
}
async function isSkippedInAll({ services }, label, runs) {
  for (const run of runs) if (!isAwaited(label, await readListing(services, run, [label]))) return false;
  return true;
}

// src/triage/runs/pull-requests.ts
async function findPullRequests({ runs }, run) {
  if (isProw(run)) {
    const pull = run.pull === null ? null : await runs.openPullRequest(run.pull);
    return pull?.headSha === run.headSha ? [pull] : [];
  }
  const { headRepository: repository, headBranch: branch } = run;
  return repository === null || branch === null || !mayTestPullRequest(run) ? [] : runs.openPullRequests({ repository, branch });
}
function baseTested(run, { number: number2, baseBranch, baseSha }) {
  return baseBranch === null ? null : { pull: number2, branch: baseBranch, sha: (isProw(run) ? run.baseSha : null) ?? baseSha };
}
async function readPullRequests(triage) {
  const { services, run, config } = triage;
  const states = [];
  for (const pull of await findPullRequests(services, run)) {
    if (pull.locked || pull.labels.some((label) => sameName(label, MUTED_LABEL.name))) continue;
    const on = { type: "pull-request", number: pull.number };
    const comments = config.pullRequestComment ? await services.comments.list(on) : null;
    const slot = comments && { on, kind: "runs", comments, self: await services.self() };
    states.push(await readPullRequest(triage, pull, slot));
  }
  return states;
}
async function readPullRequest(triage, pull, slot) {
  const comment = slot && ourComments(slot)[0];
  if (comment && !sameName(comment.author, slot.self)) return { slot, head: null };
  const marker = slot && readRunsMarker(slot);
  const prow = await listProwRuns(triage, pull, marker);
  const workflowRuns = await listWorkflowRuns(triage, pull, marker);
  const standing = [...await listStandingRuns(triage, workflowRuns), ...prow.runs.map((run) => ({ run }))];
  if (!comment && !standing.some(({ run }) => !endedWell(run) && isRecent(triage, run))) return { slot, head: null };
  const runs = [];
  for (const one of standing) runs.push(...whatStands(await readHeadRun(triage, pull, one.run, marker), one));
  const skippedJobs = await findSkippedJobs(triage, marker ? failingJobsIn(marker) : [], workflowRuns);
  const anyFailed = runs.some(({ result }) => result.failures.length > 0);
  const trackingIssues = anyFailed && triage.config.trackingIssues ? await listOpenIssues(triage.services) : [];
  return { slot, head: { sha: pull.headSha, runs, skippedJobs, listsProw: prow.isListed, trackingIssues } };
}
async function listWorkflowRuns({ services, run: own }, pull, marker) {
  const { headSha, headRepository: repository, headBranch: branch } = pull;
  const isOptional = isProw(own) && !marker?.failing.some((workflowId) => typeof workflowId === "number");
  const listed = await services.runs.runsAtCommit(headSha).catch((error) => {
    if (isOptional && error instanceof MissingPermissionError) return [];
    throw error;
  });
  const isOwnBranch = (run) => repository !== null && branch !== null && isOn(run, { repository, branch });
  const all = isProw(own) ? listed : including(own, listed);
  return all.filter((run) => run.headSha === headSha && isOwnBranch(run) && mayTestPullRequest(run));
}
async function listProwRuns({ services, run: own }, pull, marker) {
  const stored = marker?.statuses ?? [];
  const usesProw = isProw(own) || stored.length > 0 || marker?.failing.some((workflowId) => typeof workflowId === "string");
  const listed = usesProw ? await services.runs.prowStatuses(pull.headSha) : null;
  const told = [...stored, ...listed ?? []].flatMap((status) => toProwRun(status, pull) ?? []);
  const all = [...told, ...isProw(own) ? [own] : []];
  const runs = latestOfEachProwJob(all.filter((run) => run.headSha === pull.headSha && run.pull === pull.number));
  return { runs, isListed: listed !== null };
}
async function readHeadRun(triage, pull, run, marker) {
  const { config, options, refusals } = triage;
  const refusal = refusals.find(({ runId }) => runId === run.id);
  const result = await readResult(
    triage,
    pull,
    run,
    marker?.results.find(({ runId }) => runId === run.id)
  );
  const isAsked = config.rerun && isRecent(triage, run) && (options.standsForOthers === true || isRequested(triage, run));
  return {
    run: withForeseenConclusion(triage, run),
    result: refusal?.lacksPermission ? { ...result, rerun: "not-permitted" } : result,
    mayRerun: isAsked && !refusal
  };
}
function whatStands(whole, { replacedJobIds }) {
  if (!replacedJobIds) return [whole];
  const failures = withoutJobs(whole.result.failures, replacedJobIds);
  return failures.length > 0 ? [{ ...whole, result: { ...whole.result, failures }, mayRerun: false }] : [];
}
async function readResult(triage, pull, run, earlier) {
  const complete = run.conclusion !== null;
  const empty = { runId: run.id, attempt: run.attempt, complete, failures: [], unshown: NONE_UNSHOWN, rerun: null };
  if (endedWell(run)) return empty;
  if (!complete && earlier?.rerun === "started" && !isRequested(triage, run)) return earlier;
  const stored = earlier?.attempt === run.attempt ? earlier : void 0;
  if (!complete && !isRequested(triage, run)) return stored ?? empty;
  const found = await triage.examiner.complete(run, baseTested(run, pull), stored);
  return { ...empty, ...found, rerun: stored?.rerun ?? null };
}
async function listOpenIssues(services) {
  try {
    const { issues } = await listTrackingIssues(services);
    return issues.filter(({ state, record }) => state === "open" && record.track === void 0);
  } catch (error) {
    if (error instanceof MissingPermissionError) return [];
    throw error;
  }
}

// src/plan/change.ts
function describeChange(change) {
  switch (change.type) {
    case "create-comment":
      return `comment on #${change.on.number}`;
    case "edit-comment":
      return `edit comment ${change.id} on #${change.on.number}`;
    case "delete-comment":
      return `delete comment ${change.id} on #${change.on.number}`;
    case "create-label":
      return `create the label ${change.name}`;
    case "add-labels":
      return `add ${change.labels.join(", ")} to #${change.number}`;
    case "remove-label":
      return `remove ${change.label} from #${change.number}`;
    case "rerun-failed-jobs":
      return `re-run the failed jobs of run ${change.runId}`;
    case "create-issue":
      return `open the issue "${change.title}"`;
    case "edit-issue":
      return `${change.state ? { open: "reopen", closed: "close" }[change.state] : "edit"} #${change.number}`;
  }
}

// src/plan/runs/pull-request.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var MAX_JOBS_RERUN = 5;
var MAX_JOBS_AWAITED = 20;
function planPullRequest({ slot, head }) {
  if (!head) return slot ? planDuplicateRemoval(slot) : [];
  const due = head.runs.filter(isDueForRerun);
  const runs = head.runs.map((one) => {
    const rerun = due.includes(one) ? "started" : one.result.rerun;
    return { ...one, result: condenseResult({ ...one.result, rerun }) };
  });
  return [
    ...due.map(({ run }) => ({ type: "rerun-failed-jobs", runId: Number(run.id) })),
    ...slot ? planRunsComment(slot, { ...head, runs }) : []
  ];
}
function isDueForRerun({ run, result, mayRerun }) {
  const jobIds = result.failures.flatMap(jobIdsOf);
  const isFirstAndOver = !isProw(run) && run.attempt === 1 && result.complete && result.rerun !== "started";
  return mayRerun && isFirstAndOver && mayPassNextTime(result) && jobIds.length <= MAX_JOBS_RERUN;
}
function mayPassNextTime({ failures, unshown }) {
  const classes = failures.map(classificationOf);
  return classes.length > 0 && unshown.count === 0 && classes.every((one) => one === "flaky" || one === "infrastructure");
}
function planRunsComment(slot, head) {
  const [comment] = ourComments(slot);
  const earlier = readRunsMarker(slot);
  const failed = head.runs.filter(({ result }) => result.failures.length > 0);
  const fates = new Map(earlier?.failing.map((workflowId) => [workflowId, findFate(workflowId, head)]));
  const awaited = [...fates].filter(([, fate]) => fate !== "passed").map(([workflowId]) => workflowId);
  const failing = [.../* @__PURE__ */ new Set([...awaited, ...failed.map(({ run }) => run.workflowId)])].sort();
  const failingJobs = jobsToKeep(failed, earlier ? failingJobsIn(earlier) : [], head);
  const statuses = statusesToKeep(head, [...failing, ...earlier?.failing ?? []], earlier?.statuses ?? []);
  const write = (results, text) => planComment(slot, withMarker("runs", fitMarker({ failing, failingJobs, results, statuses }), text));
  if (failed.length > 0)
    return write(
      failed.map(({ result }) => result),
      describe(failed, head)
    );
  if (!comment || earlier?.failing.length === 0) return [];
  if (![...fates.values()].includes("open") && head.runs.some(({ run }) => run.conclusion === "success")) {
    return write([], (awaited.length > 0 ? notRunText : resolvedText)(redactAll(head.sha)));
  }
  const hasLearned = earlier !== null && statuses.length > 0 && !isDeepStrictEqual2(statuses, earlier.statuses);
  return hasLearned ? write(earlier.results, redact(withoutMarker(comment.body))) : [];
}
function describe(failed, { sha, trackingIssues }) {
  const failures = groupFailures(failed.flatMap(({ result }) => result.failures)).map((failure) => ({
    ...failure,
    trackingUrl: trackingIssues.find(({ record }) => tracksExactly(record, failure))?.url ?? null
  }));
  const reruns = failed.flatMap(({ run, result }) => {
    const state = isProw(run) && mayPassNextTime(result) ? "suggested" : result.rerun;
    return state ? [{ workflow: run.workflow, url: run.url, state }] : [];
  });
  const unshown = failed.reduce((sum, { result }) => sum + result.unshown.count, 0);
  return failuresText(redactAll({ sha, failures, unshown, reruns }));
}
function findFate(workflowId, head) {
  const onProw = typeof workflowId === "string";
  const peers = head.runs.map(({ run }) => run).filter((run) => isProw(run) === onProw);
  const own = peers.filter((run) => run.workflowId === workflowId);
  if (own.length === 0) return (!onProw || head.listsProw) && havePassed(peers) ? "not-run" : "open";
  if (!havePassed(own)) return "open";
  return head.skippedJobs.some((job) => job.workflowId === workflowId) ? "not-run" : "passed";
}
function jobsToKeep(failed, earlier, head) {
  const hasEnded = ({ workflowId }) => havePassed(head.runs.map(({ run }) => run).filter((run) => run.workflowId === workflowId));
  const jobs = [
    ...failed.flatMap(({ run, result }) => listFailingJobs(run.workflowId, result)),
    ...earlier.filter((job) => !hasEnded(job)),
    ...head.skippedJobs
  ];
  return [...new Map(jobs.map((job) => [`${job.workflowId} ${job.label}`, job])).values()].slice(0, MAX_JOBS_AWAITED);
}
function statusesToKeep(head, workflowIds, kept) {
  return head.runs.map(({ run }) => run).filter(isProw).filter((run) => workflowIds.includes(run.workflowId) || kept.some(({ context }) => context === run.workflow)).map(({ workflow, url, conclusion, baseSha, createdAt }) => ({
    sha: head.sha,
    context: workflow,
    url,
    conclusion,
    baseSha,
    createdAt
  }));
}

// src/triage/runs/run.ts
var MAX_ROUNDS = 4;
var ONCE_ONLY = ["create-comment", "create-issue", "create-label", "rerun-failed-jobs"];
async function triageRun(services, request) {
  const settings = await loadSettings(services);
  const examiner = new Examiner(services, settings);
  const run = settings.config.runs.enabled ? await findRun(services, request) : null;
  const { changes = [], warnings = [] } = run ? await publishRun(examiner, run, request) : {};
  return { causes: examiner.causes, changes, warnings: [...settings.problems, ...warnings] };
}
function findRun(services, request) {
  return "status" in request ? findBuild(services, request.status) : services.runs.run(request.runId, request.attempt);
}
async function publishRun(examiner, run, options) {
  const { services, settings } = examiner;
  const { trackingIssues = settings.config.runs.trackingIssues, rerun = settings.config.runs.rerun } = options;
  const config = { ...settings.config.runs, trackingIssues, rerun };
  if (!config.enabled) return { changes: [], warnings: [] };
  const track = await chooseTrack(services, run, config);
  const triage = { services, examiner, run, track, options, config, changes: [], refusals: [] };
  for (let round = 0; round < MAX_ROUNDS + triage.refusals.length; round++) {
    if (await reconcile(triage) === "settled") break;
  }
  return { changes: triage.changes, warnings: triage.refusals.map(({ message }) => message) };
}
async function reconcile(triage) {
  const { services, changes, refusals } = triage;
  const plan = planRun(await readState(triage)).filter((change) => !isRepeat(change, changes));
  try {
    for (const change of plan) {
      await apply(services, [change]);
      changes.push(change);
    }
  } catch (error) {
    if (!(error instanceof RefusedRerun)) throw error;
    refusals.push(error);
  }
  return plan.length === 0 || services.dryRun ? "settled" : "unsettled";
}
async function readState(triage) {
  const { examiner, track, config } = triage;
  const readBefore = examiner.batchesRead;
  const wantsPulls = (config.pullRequestComment || config.rerun) && !track?.isDefault;
  const pulls = wantsPulls ? await readPullRequests(triage) : [];
  const tracked = track && config.trackingIssues ? await readTrack(triage, track) : null;
  return examiner.batchesRead === readBefore ? { pulls, tracked } : readState(triage);
}
function planRun({ pulls, tracked }) {
  return [...pulls.flatMap(planPullRequest), ...tracked ? planTracking(tracked) : []];
}
function isRepeat(change, made) {
  return ONCE_ONLY.includes(change.type) && made.some((other) => describeChange(other) === describeChange(change));
}
async function chooseTrack({ repository, runs }, run, config) {
  if (!config.trackedEvents.some((event) => event === run.event)) return null;
  return findTrack(run, { repository, branch: await runs.defaultBranch() }, config);
}
async function findBuild({ repository, runs, prow }, status) {
  const address = parseProwAddress(status.url);
  if (address?.pull !== null) return toProwRun(status, { headRepository: null, headBranch: null });
  const build = await prow.build(address).catch(() => null);
  const createdAt = build?.startedAt ?? status.createdAt;
  const headBranch = build?.baseBranch ?? status.branch ?? await runs.defaultBranch();
  return toProwRun({ ...status, createdAt }, { headRepository: repository, headBranch });
}

export {
  findPullRequests,
  baseTested,
  describeChange,
  triageRun,
  findRun,
  publishRun
};
