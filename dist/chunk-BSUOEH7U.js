import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  boolean,
  discriminatedUnion,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-SQJ4767P.js";

// src/triage/issues/request.ts
function mergeIssueRequests(a, b) {
  return {
    number: a.number,
    noFirstComment: Boolean(a.noFirstComment && b.noFirstComment),
    commentDeleted: a.commentDeleted === true || b.commentDeleted === true,
    alwaysReport: a.alwaysReport === true || b.alwaysReport === true
  };
}

// app/job.ts
var anyJob = object({
  /** GitHub's id of the webhook delivery, or the id of a catch-up pass. */
  delivery: string(),
  /** In milliseconds since 1970, as are all times here. */
  queuedAt: number()
});
var inInstallation = anyJob.extend({ installation: number() });
var inRepository = inInstallation.extend({ repository: string() });
var triage = inRepository.extend({
  /** Set where no webhook asked for the triage. The revision changes with the issue or the runs. */
  catchUp: object({ revision: string() }).optional()
});
var since = number();
var jobSchema = discriminatedUnion("kind", [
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
  anyJob.extend({ kind: literal("scan-app") }),
  inInstallation.extend({ kind: literal("scan-installation"), since }),
  inRepository.extend({ kind: literal("scan-repository"), since })
]);
function keyOf(job) {
  switch (job.kind) {
    case "issue":
      return `${job.repository}#${job.request.number}`;
    case "runs":
      return `${job.repository}@${job.runKey}`;
    case "scan-app":
      return "scan";
    case "scan-installation":
      return `scan ${job.installation}`;
    case "scan-repository":
      return `scan ${job.repository}`;
  }
}
function installationOf(job) {
  return job.kind === "scan-app" ? null : job.installation;
}
function isTriage(job) {
  return job.kind === "issue" || job.kind === "runs";
}
function isFromCatchUp(job) {
  return isTriage(job) && job.catchUp !== void 0;
}
function isFromWebhook(job) {
  return isTriage(job) && job.catchUp === void 0;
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
  return merged;
}
function newestByEvent(runs) {
  return Object.fromEntries(runs.toSorted(([, a], [, b]) => a - b));
}

// app/time.ts
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var HOUR = 60 * MINUTE;

export {
  jobSchema,
  keyOf,
  installationOf,
  isTriage,
  isFromCatchUp,
  isFromWebhook,
  merge,
  newestByEvent,
  SECOND,
  MINUTE,
  HOUR
};
