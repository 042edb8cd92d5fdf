import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  BASES,
  MUTED_LABEL,
  TRACKED_EVENTS,
  apply,
  endedWell,
  examineRun,
  grouped,
  hasFailed,
  including,
  isOn,
  isSettled,
  isTracked,
  labelNames,
  latestOfEachWorkflow,
  loadSettings,
  mayTestPullRequest,
  ourComments,
  planComment,
  planDuplicateRemoval
} from "./chunk-XEX4J74E.js";
import {
  readMarker,
  readMarkerOfAnyVersion,
  sameName,
  withMarker
} from "./chunk-JPMW4QVS.js";
import {
  MissingPermissionError
} from "./chunk-AWVL75JM.js";
import {
  _enum,
  array,
  boolean,
  looseObject,
  number,
  object,
  string
} from "./chunk-SQJ4767P.js";
import {
  __toESM,
  code,
  counted,
  details,
  leadOf,
  link,
  list,
  paragraph,
  require_node_util,
  series,
  shortened,
  strong,
  toMarkdown,
  withoutControls
} from "./chunk-4KZOTLKT.js";

// src/triage/runs/examiner.ts
var Examiner = class {
  constructor(services, settings, given) {
    this.services = services;
    this.settings = settings;
    this.given = given;
  }
  services;
  settings;
  given;
  /** The slugs of the entries that lead in the logs read so far. */
  causes = [];
  /** A `stored` diagnosis wins over a new one, so that a trace which fails today does not change what was said. */
  async failuresOf(run, stored = []) {
    const given = this.given?.run.id === run.id && this.given.run.attempt === run.attempt ? this.given.failures : [];
    const known = [...stored, ...withoutJobsOf(stored, given)];
    const { failures } = await examineRun(this.services, this.settings, run, known);
    this.causes.push(...failures.flatMap(({ reading: { diagnosis } }) => (diagnosis && leadOf(diagnosis)?.slug) ?? []));
    return grouped([...known, ...failures]);
  }
};
function withoutJobsOf(stored, failures) {
  const storedJobs = new Set(stored.flatMap(({ jobs }) => jobs.map(({ id }) => id)));
  return failures.map((failure) => ({ ...failure, jobs: failure.jobs.filter(({ id }) => !storedJobs.has(id)) })).filter(({ jobs }) => jobs.length > 0);
}

// src/render/runs/failures.ts
function failureBlocks(failures, room, tracked = /* @__PURE__ */ new Map()) {
  const blocks = [];
  let [shown, characters] = [0, 0];
  for (const failure of failures.slice(0, room.failures)) {
    const body = [rendered(failure.markdown), whereabouts(failure.jobs, room.jobsEach, tracked.get(failure.signature))];
    const section = shown === 0 ? body : details(`Also failed: ${failure.title}`, body);
    characters += toMarkdown(section).length;
    if (characters > room.characters) break;
    blocks.push(...section);
    shown++;
  }
  const left = failures.length - shown;
  return left === 0 ? blocks : [...blocks, paragraph(`${counted(left, "more failure is", "more failures are")} not shown.`)];
}
function rendered(markdown) {
  return { type: "html", value: markdown.trimEnd() };
}
function jobLink({ name, url }) {
  return link(code(name), url ?? "");
}
function commit(sha) {
  return code(sha.slice(0, 7));
}
function whereabouts(jobs, limit, trackingIssue) {
  const more = jobs.length > limit ? [counted(jobs.length - limit, "more job")] : [];
  return paragraph(
    "Failed in ",
    series([...jobs.slice(0, limit).map(jobLink), ...more]),
    ".",
    trackingIssue === void 0 ? [] : [" The default branch ", link("fails the same way", trackingIssue), "."]
  );
}

// src/render/runs/pull-request-comment.ts
var ROOM = { failures: 10, jobsEach: 10, characters: 3e4 };
function failuresText(failures, sha, tracked) {
  return toMarkdown([...failureBlocks(failures, ROOM, tracked), paragraph("As of ", commit(sha), ".")]);
}
function resolvedText(sha) {
  return toMarkdown([paragraph(strong("Resolved: what failed earlier no longer fails as of ", commit(sha)))]);
}

// src/plan/runs/pull-request.ts
var MAX_STORED_BYTES = 24e3;
var failureSchema = object({
  signature: string(),
  title: string(),
  markdown: string(),
  basis: _enum(BASES),
  jobs: array(object({ id: number(), name: string(), url: string().nullable() }))
});
var resultSchema = object({
  runId: number(),
  attempt: number(),
  /** False where the run was still going, so that more of its jobs may have failed since. */
  finished: boolean(),
  failures: array(failureSchema)
});
var markerSchema = object({
  /** The workflows that failed and have not passed since, by id. None once the comment is resolved. */
  failing: array(number()),
  results: array(resultSchema)
});
function storedResult(slot, { id, attempt }) {
  return markerOf(slot)?.results.find((result) => result.runId === id && result.attempt === attempt);
}
function planRunsComment(slot, head) {
  const failed = head.runs.filter(({ result }) => result.failures.length > 0);
  const earlier = markerOf(slot)?.failing;
  const awaited = (earlier ?? []).filter((workflowId) => !hasPassed(workflowId, head));
  if (failed.length > 0) {
    const failing = [.../* @__PURE__ */ new Set([...awaited, ...failed.map(({ run }) => run.workflowId)])].sort((a, b) => a - b);
    const results = fitting(failed.map(({ result }) => resultSchema.parse(result)));
    const failures = grouped(failed.flatMap(({ result }) => result.failures));
    return planComment(slot, withMarker("runs", { failing, results }, failuresText(failures, head.sha, head.tracked)));
  }
  const showsFailure = ourComments(slot).length > 0 && earlier?.length !== 0;
  if (!showsFailure || awaited.length > 0 || head.runs.length === 0) return [];
  return planComment(slot, withMarker("runs", { failing: [], results: [] }, resolvedText(head.sha)));
}
function markerOf(slot) {
  return readMarker("runs", ourComments(slot)[0]?.body ?? "", markerSchema);
}
function hasPassed(workflowId, head) {
  const runs = head.runs.map(({ run }) => run);
  const own = runs.filter((run) => run.workflowId === workflowId);
  return (own.length > 0 ? own : runs).every(endedWell);
}
function fitting(results) {
  let room = MAX_STORED_BYTES;
  return results.filter((result) => {
    const size = Buffer.byteLength(JSON.stringify(result));
    if (size > room) return false;
    room -= size;
    return true;
  });
}

// src/triage/runs/request.ts
function isRecent({ request }, { createdAt }) {
  return request.since === void 0 || new Date(createdAt) >= request.since;
}
function isRequested({ run }, { id, attempt }) {
  return id === run.id && attempt === run.attempt;
}
function withForeseenConclusion(triage, run) {
  const willPass = triage.request.passes === true && isRequested(triage, run) && run.conclusion === null;
  return willPass ? { ...run, conclusion: "success" } : run;
}

// src/render/runs/tracking-issue.ts
var MAX_TITLE = 128;
var REFERENCE_SIGN = /(?:@|#|GH-)(?=\w)/gi;
function trackingTitle(title, branch) {
  const line = withoutControls(`Failing on ${branch}: ${title}`).replace(/\s+/g, " ");
  return shortened(line.replace(REFERENCE_SIGN, "$& ").trim(), MAX_TITLE);
}
function trackingText({ markdown, count, runs, healed }, branch) {
  const items = runs.map(({ job, url, sha, createdAt }) => [
    `${createdAt.slice(0, 10)}: `,
    jobLink({ name: job, url }),
    " at ",
    commit(sha)
  ]);
  return toMarkdown([
    rendered(markdown),
    paragraph(`Seen in ${counted(count, "run")} on `, code(branch), count > runs.length ? ". The latest:" : ":"),
    list(items),
    paragraph(
      healed ? "Three runs in a row have passed since. " : "This issue closes after three passes in a row. ",
      "It reopens if the failure returns, unless you close it as not planned."
    )
  ]);
}

// src/plan/runs/tracking-issue.ts
var TRACKING_LABEL = {
  name: "kops-triage/tracking",
  color: "b60205",
  description: "A failure on the default branch. kops-triage finds its issues by this label."
};
var recordSchema = looseObject({
  signature: string(),
  /** Of runs, however many of their jobs or attempts failed. */
  count: number(),
  /** The latest, newest first. */
  runs: array(
    looseObject({
      id: number(),
      attempt: number(),
      workflowId: number(),
      job: string(),
      url: string(),
      sha: string(),
      createdAt: string()
    })
  ),
  /** The diagnosis of the newest run. */
  markdown: string(),
  /** Whether the passes that close the issue have come. An issue that is open all the same was reopened by a person. */
  healed: boolean()
});
var signedSchema = recordSchema.pick({ signature: true });
function trackingIssuesAmong(issues, self) {
  return issues.filter((issue) => mayBeOurs(issue, self)).flatMap((issue) => {
    const record = readMarker("tracking", issue.body, recordSchema);
    return record ? [{ ...issue, record }] : [];
  }).sort((a, b) => a.number - b.number);
}
function signaturesKeptByLaterRelease(issues, self) {
  return issues.filter((issue) => mayBeOurs(issue, self) && !readMarker("tracking", issue.body, signedSchema)).flatMap(({ body }) => readMarkerOfAnyVersion("tracking", body, signedSchema)?.signature ?? []);
}
function mayBeOurs({ isBot, author, isPullRequest }, self) {
  return (isBot || sameName(author, self)) && !isPullRequest;
}
function trackingBody(record, branch) {
  return withMarker("tracking", record, trackingText(record, branch));
}

// src/plan/runs/tracking.ts
var import_node_util = __toESM(require_node_util(), 1);
var PASSES_TO_CLOSE = 3;
var RUNS_KEPT = 10;
var MAX_NEW_ISSUES_A_RUN = 5;
function workflowsConcerned({ issues, sightings }) {
  const seen = new Set(sightings.map(({ failure }) => failure.signature));
  const live = issues.filter(({ state, record }) => state === "open" || seen.has(record.signature));
  const runs = [...live.flatMap(({ record }) => record.runs), ...sightings.map(({ run }) => run)];
  return [...new Set(runs.map(({ workflowId }) => workflowId))];
}
function planTracking(branch) {
  const issues = branch.issues.filter((issue) => isFirstOfItsKind(issue, branch.issues));
  const known = new Set(issues.map(({ record }) => record.signature));
  const failures = new Map(leadingOfEachRun(branch.sightings).map(({ failure }) => [failure.signature, failure]));
  const unknown = [...failures.values()].filter(({ signature }) => !known.has(signature));
  return [
    ...planDuplicateClosing(branch.issues),
    ...issues.flatMap((issue) => planUpdate(issue, branch)),
    ...unknown.flatMap((failure) => planNewIssue(failure, branch))
  ];
}
function planDuplicateClosing(issues) {
  return issues.filter((issue) => issue.state === "open" && issue.stateReason !== "reopened" && !isFirstOfItsKind(issue, issues)).map(({ number: number2 }) => ({ type: "edit-issue", number: number2, state: "closed", stateReason: "not_planned" }));
}
function leadingOfEachRun(sightings) {
  const runs = [...new Set(sightings.map(({ run }) => run))];
  return runs.flatMap((run) => sightings.filter((sighting) => sighting.run === run).slice(0, MAX_NEW_ISSUES_A_RUN));
}
function isFirstOfItsKind(issue, issues) {
  return issues.find(({ record }) => record.signature === issue.record.signature) === issue;
}
function planNewIssue({ signature, title }, branch) {
  const record = withSightings({ signature, count: 0, runs: [], markdown: "", healed: false }, branch);
  if (hasHealed(record, branch.history)) return [];
  const body = trackingBody(record, branch.name);
  return [{ type: "create-issue", title: trackingTitle(title, branch.name), body, labels: [TRACKING_LABEL.name] }];
}
function planUpdate(issue, branch) {
  if (wasDismissed(issue)) return [];
  const before = issue.record;
  const counted2 = withSightings(before, branch);
  const returned = hasReturned(before, counted2);
  const isLive = returned || issue.state === "open" && !before.healed;
  const record = isLive ? { ...counted2, healed: hasHealed(counted2, branch.history) } : counted2;
  if ((0, import_node_util.isDeepStrictEqual)(record, before)) return [];
  const edit = { type: "edit-issue", number: issue.number, body: trackingBody(record, branch.name) };
  if (!isLive || issue.state === (record.healed ? "closed" : "open")) return [edit];
  return [record.healed ? { ...edit, state: "closed", stateReason: "completed" } : { ...edit, state: "open" }];
}
function wasDismissed({ state, stateReason }) {
  return state === "closed" && (stateReason === "not_planned" || stateReason === "duplicate");
}
function withSightings(record, { sightings }) {
  return sightings.filter(({ failure }) => failure.signature === record.signature).sort((a, b) => a.run.id - b.run.id).reduce(withSighting, record);
}
function withSighting(record, { run, failure }) {
  const earlier = record.runs.find(({ id: id2 }) => id2 === run.id);
  if (earlier && earlier.attempt >= run.attempt) return record;
  const { id, attempt, workflowId, headSha: sha, createdAt } = run;
  const [job] = failure.jobs;
  const added = { id, attempt, workflowId, job: job?.name ?? run.workflow, url: job?.url ?? run.url, sha, createdAt };
  const runs = [added, ...record.runs.filter((other) => other !== earlier)].sort((a, b) => b.id - a.id);
  if (runs.indexOf(added) >= RUNS_KEPT) return record;
  return {
    ...record,
    count: record.count + (earlier ? 0 : 1),
    runs: runs.slice(0, RUNS_KEPT),
    markdown: runs[0] === added ? failure.markdown : record.markdown
  };
}
function hasReturned(before, after) {
  return after.runs.some(({ id, workflowId }) => id > lastFailure(before, workflowId));
}
function lastFailure({ runs }, workflowId) {
  return runs.find((run) => run.workflowId === workflowId)?.id ?? 0;
}
function hasHealed(record, history) {
  return record.runs.every(({ workflowId }) => {
    const since = history.filter((run) => run.workflowId === workflowId && run.id > lastFailure(record, workflowId));
    return longestStreakOfPasses(since) >= PASSES_TO_CLOSE;
  });
}
function longestStreakOfPasses(runs) {
  let [streak, longest] = [0, 0];
  for (const run of runs.toSorted((a, b) => a.id - b.id)) {
    if (hasFailed(run)) streak = 0;
    if (run.conclusion === "success") longest = Math.max(longest, ++streak);
  }
  return longest;
}

// src/triage/runs/tracking.ts
var NEIGHBOURS = { withinMs: 36e5, count: 10 };
async function updateTrackingIssues(triage, branch) {
  const { services } = triage;
  const labelled = await services.runs.issuesLabelled(TRACKING_LABEL.name);
  const self = await services.self();
  const issues = trackingIssuesAmong(labelled, self);
  const taken = signaturesKeptByLaterRelease(labelled, self);
  const sightings = (await sightingsOn(triage, branch, issues)).filter(
    ({ failure }) => !taken.includes(failure.signature)
  );
  const history = await historyOf(triage, branch, workflowsConcerned({ issues, sightings }));
  const planned = planTracking({ name: branch.branch, issues, sightings, history });
  const opensIssue = planned.some(({ type }) => type === "create-issue");
  const changes = opensIssue ? [...await planLabel(services), ...planned] : planned;
  await apply(services, changes);
  if (!opensIssue || services.dryRun) return changes;
  const duplicates = planDuplicateClosing(await trackingIssues(services));
  await apply(services, duplicates);
  return [...changes, ...duplicates];
}
async function trackingIssues(services) {
  return trackingIssuesAmong(await services.runs.issuesLabelled(TRACKING_LABEL.name), await services.self());
}
async function planLabel(services) {
  const exists = (await labelNames(services)).some((name) => sameName(name, TRACKING_LABEL.name));
  return exists ? [] : [{ type: "create-label", ...TRACKING_LABEL }];
}
async function sightingsOn(triage, branch, issues) {
  const counted2 = issues.flatMap(({ record }) => record.runs);
  const isCounted = (run) => counted2.some(({ id, attempt }) => id === run.id && attempt >= run.attempt);
  const isTrackedAlready = (signature) => issues.some(({ record }) => record.signature === signature);
  const sightings = [];
  for (const run of [triage.run, ...await neighboursOf(triage, branch)]) {
    const mayAddJobs = triage.request.examined !== void 0 && isRequested(triage, run);
    if (endedWell(run) || isCounted(run) && !mayAddJobs) continue;
    const failures = (await triage.examiner.failuresOf(run)).filter(isSettled).filter(({ signature }) => isRecent(triage, run) || isTrackedAlready(signature));
    sightings.push(...failures.map((failure) => ({ run, failure })));
  }
  return sightings;
}
async function neighboursOf({ services, run: own }, home) {
  const listed = [];
  for (const event of TRACKED_EVENTS) listed.push(...await services.runs.latestRuns({ branch: home.branch, event }));
  const distance = (run) => Math.abs(Date.parse(run.updatedAt) - Date.parse(own.updatedAt));
  return listed.filter((run) => run.id !== own.id && isTracked(run, home) && run.conclusion !== null && !endedWell(run)).filter((run) => distance(run) <= NEIGHBOURS.withinMs).sort((a, b) => distance(a) - distance(b) || b.id - a.id).slice(0, NEIGHBOURS.count);
}
async function historyOf(triage, home, workflowIds) {
  const listed = [];
  for (const workflowId of workflowIds) {
    listed.push(...await triage.services.runs.latestRuns({ branch: home.branch, workflowId }));
  }
  return including(triage.run, listed).filter((run) => isTracked(run, home)).map((run) => withForeseenConclusion(triage, run));
}

// src/triage/runs/pull-requests.ts
async function updatePullRequests(triage, branch) {
  const made = [];
  for (const pull of (await triage.services.runs.openPullRequests(branch)).filter(takesComments)) {
    const changes = await planFor(triage, branch, pull);
    if (changes.length === 0 || await hasMoved(triage, branch, pull)) continue;
    await apply(triage.services, changes);
    made.push(...changes);
  }
  return made;
}
function takesComments({ locked, labels }) {
  return !locked && !labels.some((label) => sameName(label, MUTED_LABEL.name));
}
async function hasMoved({ services }, branch, { number: number2, headSha }) {
  const now = await services.runs.openPullRequests(branch);
  return !now.some((pull) => pull.number === number2 && pull.headSha === headSha);
}
async function planFor(triage, branch, { number: number2, headSha }) {
  const { services } = triage;
  const on = { type: "pull-request", number: number2 };
  const slot = { on, kind: "runs", comments: await services.comments.list(on), self: await services.self() };
  const [comment] = ourComments(slot);
  if (comment && !sameName(comment.author, slot.self)) return planDuplicateRemoval(slot);
  const atHead = including(triage.run, await services.runs.runsAtCommit(headSha)).filter(
    (run) => run.headSha === headSha && isOn(run, branch) && mayTestPullRequest(run)
  );
  const latest = latestOfEachWorkflow(atHead);
  if (!comment && !latest.some((run) => !endedWell(run) && isRecent(triage, run))) return [];
  const runs = [];
  for (const run of latest) {
    runs.push({ run: withForeseenConclusion(triage, run), result: await resultOf(triage, slot, run) });
  }
  const anyFailed = runs.some(({ result }) => result.failures.length > 0);
  return planRunsComment(slot, { sha: headSha, runs, tracked: anyFailed ? await trackedFailures(triage) : /* @__PURE__ */ new Map() });
}
async function resultOf(triage, slot, run) {
  const finished = run.conclusion !== null;
  const empty = { runId: run.id, attempt: run.attempt, finished, failures: [] };
  if (endedWell(run)) return empty;
  const stored = storedResult(slot, run) ?? { ...empty, finished: false };
  if (stored.finished && stored.failures.every(isSettled)) return stored;
  if (!finished && !isRequested(triage, run)) return stored;
  const reusable = stored.failures.filter((failure) => isSettled(failure) && failure.jobs.every(({ id }) => id !== 0));
  return { ...empty, failures: await triage.examiner.failuresOf(run, reusable) };
}
async function trackedFailures({ services, wanted }) {
  try {
    const issues = wanted.trackingIssues ? await trackingIssues(services) : [];
    return new Map(issues.filter(({ state }) => state === "open").map(({ record, url }) => [record.signature, url]));
  } catch (error) {
    if (error instanceof MissingPermissionError) return /* @__PURE__ */ new Map();
    throw error;
  }
}

// src/triage/runs/run.ts
async function triageRun(services, request) {
  const settings = await loadSettings(services);
  const examiner = new Examiner(services, settings, request.examined);
  const { enabled, pullRequestComment, trackingIssues: trackingIssues2 } = settings.config.runs;
  const wanted = { pullRequestComment, trackingIssues: request.trackingIssues ?? trackingIssues2 };
  const run = enabled ? request.examined?.run ?? await services.runs.run(request.runId, request.attempt) : null;
  const changes = run ? await updateBranch({ services, request, run, examiner, wanted }) : [];
  return { causes: examiner.causes, changes, warnings: settings.problems };
}
async function updateBranch(triage) {
  const { services, run, wanted } = triage;
  const { headRepository: repository, headBranch: branch } = run;
  if (repository === null || branch === null) return [];
  if (await isOnDefaultBranch(services, run)) {
    return wanted.trackingIssues ? updateTrackingIssues(triage, { repository, branch }) : [];
  }
  return wanted.pullRequestComment && mayTestPullRequest(run) ? updatePullRequests(triage, { repository, branch }) : [];
}
async function isOnDefaultBranch({ repository, runs }, run) {
  return TRACKED_EVENTS.includes(run.event) && isTracked(run, { repository, branch: await runs.defaultBranch() });
}

export {
  failureBlocks,
  rendered,
  triageRun
};
