import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  mergeIssueRequests
} from "./chunk-ZPUYX7EF.js";
import {
  prowStatusSchema
} from "./chunk-V3OX2ZQB.js";
import {
  array,
  boolean,
  discriminatedUnion,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-BFUT3UHR.js";

// app/task.ts
var anyTask = object({
  /** GitHub's id of the webhook delivery, or the id of a catch-up pass. */
  delivery: string(),
  /** In milliseconds since 1970, as are all times here. */
  queuedAt: number()
});
var inInstallation = anyTask.extend({ installation: number() });
var inRepository = inInstallation.extend({ repository: string() });
var triage = inRepository.extend({
  /** Set where no webhook asked for the triage. The revision changes with the issue or the runs. */
  catchUp: object({ revision: string() }).optional()
});
var since = number();
var taskSchema = discriminatedUnion("kind", [
  triage.extend({
    kind: literal("issue"),
    request: object({
      number: number(),
      noFirstComment: boolean().optional(),
      commentDeleted: boolean().optional()
    })
  }),
  triage.extend({
    kind: literal("runs"),
    runKey: string(),
    /** The newest run for each kind of event, since a push and a pull request of one branch are reported apart. */
    runIds: record(string(), number()),
    since: since.optional()
  }),
  triage.extend({
    kind: literal("prow"),
    /** Null for postsubmits. */
    pull: number().nullable(),
    /** All that wait, since a token may not be allowed to list them. */
    statuses: array(prowStatusSchema)
  }),
  anyTask.extend({ kind: literal("scan-app") }),
  inInstallation.extend({ kind: literal("scan-installation"), since }),
  inRepository.extend({ kind: literal("scan-repository"), since })
]);
function taskKey(task) {
  switch (task.kind) {
    case "issue":
      return `${task.repository}#${task.request.number}`;
    case "runs":
      return `${task.repository}@${task.runKey}`;
    case "prow":
      return `${task.repository} prow ${task.pull ?? "postsubmits"}`;
    case "scan-app":
      return "scan";
    case "scan-installation":
      return `scan ${task.installation}`;
    case "scan-repository":
      return `scan ${task.repository}`;
  }
}
function installationOf(task) {
  return task.kind === "scan-app" ? null : task.installation;
}
function isTriage(task) {
  return task.kind === "issue" || task.kind === "runs" || task.kind === "prow";
}
function isFromCatchUp(task) {
  return isTriage(task) && task.catchUp !== void 0;
}
function isFromWebhook(task) {
  return isTriage(task) && task.catchUp === void 0;
}
function merge(one, other) {
  const [earlier, later] = one.queuedAt <= other.queuedAt ? [one, other] : [other, one];
  const [lesser, leading] = isFromWebhook(earlier) && !isFromWebhook(later) ? [later, earlier] : [earlier, later];
  const merged = { ...leading, queuedAt: earlier.queuedAt };
  if (merged.kind === "issue" && lesser.kind === "issue") {
    return { ...merged, request: mergeIssueRequests(merged.request, lesser.request) };
  }
  if (merged.kind === "runs" && lesser.kind === "runs") {
    return { ...merged, runIds: newestByEvent([merged, lesser].flatMap(({ runIds }) => Object.entries(runIds))) };
  }
  if (merged.kind === "prow" && lesser.kind === "prow") {
    const byBuild = new Map([...lesser.statuses, ...merged.statuses].map((status) => [status.url, status]));
    return { ...merged, statuses: [...byBuild.values()] };
  }
  return merged;
}
function newestByEvent(runs) {
  return Object.fromEntries(runs.toSorted(([, a], [, b]) => a - b));
}
var runSchema = object({
  id: number(),
  event: string().default(""),
  head_branch: string().nullish(),
  head_repository: object({ full_name: string() }).nullish()
});
function branchKey({ head_repository, head_branch }) {
  return `${head_repository?.full_name.toLowerCase() ?? ""}:${head_branch ?? ""}`;
}

export {
  taskSchema,
  taskKey,
  installationOf,
  isTriage,
  isFromCatchUp,
  isFromWebhook,
  merge,
  newestByEvent,
  runSchema,
  branchKey
};
