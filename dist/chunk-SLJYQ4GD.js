import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  sameName
} from "./chunk-GF7TD7TH.js";

// src/report/run.ts
var FAILED = /* @__PURE__ */ new Set(["failure", "timed_out", "startup_failure"]);
var HARMLESS = /* @__PURE__ */ new Set(["success", "skipped", "neutral"]);
function hasFailed({ conclusion }) {
  return FAILED.has(conclusion);
}
function passedOrFailed(run) {
  return run.conclusion === "success" || hasFailed(run);
}
function endedWell({ conclusion }) {
  return HARMLESS.has(conclusion);
}
function havePassed(all) {
  return all.every(endedWell) && all.some(({ conclusion }) => conclusion === "success");
}
function isProw(run) {
  return typeof run.id === "string";
}
function byAge(a, b) {
  return Number(BigInt(a.id) - BigInt(b.id));
}

// src/plan/runs/selection.ts
var PULL_REQUEST_EVENTS = /* @__PURE__ */ new Set(["pull_request", "pull_request_target", "push", "workflow_dispatch"]);
var TRACKED_EVENTS = ["push", "schedule"];
var EVENTS_OF_ANY_REF = /* @__PURE__ */ new Set(["release", "deployment", "deployment_status"]);
var WILDCARD = /\*+/;
function isOn(head, { repository, branch }) {
  return head.headBranch === branch && sameName(head.headRepository, repository);
}
function mayTestPullRequest({ event }) {
  return PULL_REQUEST_EVENTS.has(event);
}
function findTrack(run, home, { trackedBranches, trackedEvents }) {
  const { event, headBranch: branch } = run;
  const { repository } = home;
  if (!trackedEvents.some((tracked) => tracked === event) || !sameName(run.headRepository, repository)) return null;
  if (EVENTS_OF_ANY_REF.has(event)) return { name: event, isDefault: false, repository, branch: null, events: [event] };
  const isDefault = branch === home.branch;
  if (branch === null || !(isDefault || trackedBranches.some((pattern) => fitsPattern(branch, pattern)))) return null;
  const events = trackedEvents.filter((other) => !EVENTS_OF_ANY_REF.has(other));
  return { name: branch, isDefault, repository, branch, events };
}
function fitsPattern(name, pattern) {
  const [first = "", ...parts] = pattern.split(WILDCARD);
  const last = parts.pop();
  if (last === void 0) return name === first;
  let end = name.startsWith(first) ? first.length : Infinity;
  for (const part of parts) end = name.includes(part, end) ? name.indexOf(part, end) + part.length : Infinity;
  return name.endsWith(last) && end <= name.length - last.length;
}
function isOnTrack(run, { repository, branch, events }) {
  const isOnBranch = branch === null || run.headBranch === branch;
  return events.includes(run.event) && isOnBranch && sameName(run.headRepository, repository);
}
function latestOfEachWorkflow(runs) {
  const replaces = (newer, run) => newer.workflowId === run.workflowId && newer.id > run.id && newer.conclusion !== "skipped" && (newer.event === run.event || run.conclusion === "cancelled");
  return runs.filter((run) => !runs.some((other) => replaces(other, run))).sort(byAge);
}
function latestOfEachProwJob(runs) {
  const hasResult = (run) => Number(hasFailed(run) || endedWell(run));
  const ranked = runs.toSorted(
    (a, b) => hasResult(b) - hasResult(a) || byAge(b, a) || Number(endedWell(b)) - Number(endedWell(a))
  );
  return ranked.filter((run) => ranked.find(({ workflowId }) => workflowId === run.workflowId) === run).sort((a, b) => a.workflowId.localeCompare(b.workflowId));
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

export {
  hasFailed,
  passedOrFailed,
  endedWell,
  havePassed,
  isProw,
  byAge,
  TRACKED_EVENTS,
  isOn,
  mayTestPullRequest,
  findTrack,
  isOnTrack,
  latestOfEachWorkflow,
  latestOfEachProwJob,
  including,
  passesButForTriage
};
