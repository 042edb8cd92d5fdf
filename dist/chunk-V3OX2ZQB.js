import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseProwAddress
} from "./chunk-IKRXFIRY.js";
import {
  jsonOrNull
} from "./chunk-BVVHQLHM.js";
import {
  redactAll
} from "./chunk-IQOGXMDR.js";
import {
  _enum,
  array,
  object,
  string
} from "./chunk-BFUT3UHR.js";

// src/plan/marker.ts
var VERSIONS = { issue: 1, pointer: 1, runs: 2, tracking: 2 };
var MARKER = /^<!-- kops-triage:([a-z]+):v(\d+) ([A-Za-z\d+/=]*) -->(?:\r?\n|$)/;
var MAX_BODY_LENGTH = 65535;
var CUT_NOTICE = "\n\n(Cut to fit.)";
function withMarker(kind, data, text) {
  const payload = Buffer.from(JSON.stringify(redactAll(data))).toString("base64");
  const body = `<!-- kops-triage:${kind}:v${VERSIONS[kind]} ${payload} -->
${text}`;
  if (body.length <= MAX_BODY_LENGTH) return body;
  return body.slice(0, body.lastIndexOf("\n", MAX_BODY_LENGTH - CUT_NOTICE.length)) + CUT_NOTICE;
}
function hasMarker(kind, body) {
  return MARKER.exec(body)?.[1] === kind;
}
function readMarker(kind, body, schema, version = VERSIONS[kind]) {
  return Number(MARKER.exec(body)?.[2]) === version ? readMarkerOfAnyVersion(kind, body, schema) : null;
}
function readMarkerOfAnyVersion(kind, body, schema) {
  const [, foundKind, , payload = ""] = MARKER.exec(body) ?? [];
  if (foundKind !== kind) return null;
  return schema.safeParse(jsonOrNull(Buffer.from(payload, "base64").toString())).data ?? null;
}
function withoutMarker(body) {
  return body.replace(MARKER, "");
}

// src/plan/issues/prose.ts
var OPENING_FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
var BARE_FENCE = /^ {0,3}(`{3,}|~{3,})\s*$/;
var QUOTE = /^ {0,3}>/;
var OPENING_HTML = /(?<!`)<(!--|(?:pre|code|blockquote)\b)/i;
var CODE_SPAN = /`[^`]+`/g;
function proseLines(text) {
  const prose = [];
  let endsBlock = null;
  for (const line of text.split(/\r\n?|\n/)) {
    if (endsBlock) {
      if (endsBlock(line)) endsBlock = endsBlock === isQuoteEnd ? fenceOpenedBy(line) : null;
      continue;
    }
    endsBlock = fenceOpenedBy(line) ?? htmlOpenedBy(line) ?? (QUOTE.test(line) ? isQuoteEnd : null);
    if (!endsBlock) prose.push(line);
  }
  return prose.join("\n").split(/\n[ \t]*\n/).flatMap(linesOfParagraph);
}
function linesOfParagraph(paragraph) {
  return paragraph.replaceAll(CODE_SPAN, (span) => span.replaceAll("\n", " ")).split("\n");
}
function isQuoteEnd(line) {
  return line.trim() === "" || OPENING_FENCE.test(line);
}
function fenceOpenedBy(line) {
  const fence = OPENING_FENCE.exec(line)?.[1];
  return fence ? (later) => BARE_FENCE.exec(later)?.[1]?.startsWith(fence) === true : null;
}
function htmlOpenedBy(line) {
  const tag = OPENING_HTML.exec(line)?.[1]?.toLowerCase();
  if (!tag) return null;
  const closes = (later) => later.toLowerCase().includes(tag === "!--" ? "-->" : `</${tag}>`);
  return closes(line) ? null : closes;
}

// src/plan/issues/commands.ts
var VERBS = ["recheck", "mute", "unmute"];
var COMMAND = /^\/kops-triage\s+([a-z]+)\s*$/i;
var ANY_COMMAND = /^\/[a-z][a-z-]*(?:\s|$)/i;
function verbsIn(body) {
  return proseLines(body).flatMap((line) => {
    const word = COMMAND.exec(line)?.[1]?.toLowerCase();
    return VERBS.filter((verb) => verb === word);
  });
}
function holdsOnlyCommands(body) {
  return body.split(/[\r\n]+/).every((line) => line.trim() === "" || ANY_COMMAND.test(line));
}

// src/plan/runs/prow-status.ts
var ABORTED = /^\s*(?:job )?aborted/i;
var BASE_SHA = /BaseSHA:([\da-f]{7,64})/;
var POD_TROUBLE = /^(?:Job pod|Pod)(?: [a-z]{1,15}){1,8}\b\.?/;
var CONCLUSIONS = { success: "success", failure: "failure", error: "failure", pending: null };
var prowStatusSchema = object({
  sha: string(),
  /** The name under which GitHub shows the job. */
  context: string(),
  url: string(),
  /** In a workflow's words: an aborted build is `cancelled`, and a pending one has none. */
  conclusion: string().nullable(),
  /** The base branch's commit that was tested, where the description gives it. */
  baseSha: string().nullable(),
  /** Prow's word on a job that its pod failed, which may have no log: `Pod scheduling timeout.` */
  podTrouble: string().optional(),
  /** From an event only: the branch, where only one holds the commit. */
  branch: string().optional(),
  createdAt: string()
});
var statusSchema = object({
  sha: string(),
  state: _enum(["success", "failure", "error", "pending"]),
  target_url: string(),
  context: string().nullish(),
  description: string().nullish(),
  created_at: string().nullish(),
  branches: array(object({ name: string() })).catch([])
});
function parseProwStatus(data) {
  const status = statusSchema.safeParse(data).data;
  const address = status && parseProwAddress(status.target_url);
  if (!status || !address) return null;
  const description = status.description ?? "";
  const [branch, another] = status.branches;
  return {
    ...branch && !another && { branch: branch.name },
    sha: status.sha,
    context: status.context ?? address.job,
    url: status.target_url,
    conclusion: ABORTED.test(description) ? "cancelled" : CONCLUSIONS[status.state],
    baseSha: BASE_SHA.exec(description)?.[1] ?? null,
    podTrouble: POD_TROUBLE.exec(description)?.[0],
    createdAt: status.created_at ?? ""
  };
}
function isNews({ conclusion }) {
  return conclusion !== null && conclusion !== "cancelled";
}
function toProwRun(status, head) {
  const address = parseProwAddress(status.url);
  if (!address) return null;
  const { bucket, prefix, job, build, pull } = address;
  const { sha, context, url, conclusion, baseSha, createdAt } = status;
  return {
    id: build,
    attempt: 1,
    workflowId: job,
    workflow: context,
    url,
    event: pull === null ? "push" : "pull_request",
    conclusion,
    headSha: sha,
    headBranch: head.headBranch,
    headRepository: head.headRepository,
    createdAt,
    updatedAt: createdAt,
    bucket,
    prefix,
    pull,
    baseSha,
    podTrouble: status.podTrouble
  };
}

export {
  withMarker,
  hasMarker,
  readMarker,
  readMarkerOfAnyVersion,
  withoutMarker,
  proseLines,
  verbsIn,
  holdsOnlyCommands,
  prowStatusSchema,
  parseProwStatus,
  isNews,
  toProwRun
};
