import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  hasMarker,
  verbsIn,
  withoutMarker
} from "./chunk-V3OX2ZQB.js";
import {
  isBotAccount,
  sameName
} from "./chunk-GF7TD7TH.js";
import {
  mayShowError
} from "./chunk-VYBA6FNV.js";
import {
  number,
  object,
  string,
  unknown
} from "./chunk-BFUT3UHR.js";

// src/triage/issue-event.ts
var JUST_OPENED_MS = 10 * 6e4;
var user = object({ login: string(), type: string().optional() }).nullish();
var eventSchema = object({
  action: string(),
  sender: user,
  issue: object({
    number: number(),
    user,
    pull_request: unknown().optional(),
    created_at: string().default(""),
    updated_at: string().default("")
  }),
  comment: object({ user, body: string().nullish() }).optional()
});
function toIssueRequest(eventName, payload) {
  const event = eventSchema.safeParse(payload).data;
  if (!event || event.issue.pull_request || isBotAccount(event.sender)) return null;
  if (eventName === "issues") return afterIssueEvent(event);
  return eventName === "issue_comment" ? afterCommentEvent(event) : null;
}
function afterIssueEvent({ action, issue }) {
  const { number: number2 } = issue;
  if (["opened", "edited", "reopened"].includes(action)) return { number: number2 };
  if (action !== "labeled" && action !== "unlabeled") return null;
  const justOpened = Date.parse(issue.updated_at) - Date.parse(issue.created_at) < JUST_OPENED_MS;
  return justOpened ? { number: number2 } : { number: number2, noFirstComment: true };
}
function afterCommentEvent({ action, issue, comment }) {
  const { number: number2 } = issue;
  const body = comment?.body ?? "";
  if (isBotAccount(comment?.user)) {
    return action === "deleted" && hasMarker("issue", body) ? { number: number2, commentDeleted: true } : null;
  }
  const mayBeByReporter = issue.user === void 0 || sameName(comment?.user?.login ?? null, issue.user?.login ?? null);
  if (mayBeByReporter) return { number: number2 };
  const isCommand = action === "created" && verbsIn(body).length > 0;
  return isCommand || mayShowError(withoutMarker(body)) ? { number: number2, noFirstComment: true } : null;
}
function mergeIssueRequests(a, b) {
  return {
    number: a.number,
    noFirstComment: Boolean(a.noFirstComment && b.noFirstComment),
    commentDeleted: a.commentDeleted === true || b.commentDeleted === true,
    alwaysReport: a.alwaysReport === true || b.alwaysReport === true
  };
}

export {
  toIssueRequest,
  mergeIssueRequests
};
