import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  array,
  boolean,
  number,
  object,
  record,
  string
} from "./chunk-BFUT3UHR.js";

// src/incident/prow-job.ts
var BUILD_ADDRESS = /(?:\/view\/(?:gs|gcs)\/|^gs:\/\/)([a-z\d][\w.-]{1,221})\/((?:[\w.-]+\/)*?(?:logs|pr-logs\/pull(?:\/[\w.-]+)??\/(\d+|batch))\/([\w.-]+)\/(\d+))(?:[/?#]|$)/;
var DOT_SEGMENT = /(?:^|\/)\.\.?\//;
var MAX_ADDRESS = 2e3;
function parseProwAddress(url) {
  const [, bucket, prefix, pull, job, build] = BUILD_ADDRESS.exec(url.trim().slice(0, MAX_ADDRESS)) ?? [];
  if (!bucket || !prefix || !job || !build || DOT_SEGMENT.test(prefix)) return null;
  return { bucket, prefix, job, build, pull: Number(pull) || null };
}
var optional = (schema) => schema.optional().catch(void 0);
var text = optional(string().min(1));
var seconds = optional(number().min(0).max(1e11));
var finishedSchema = object({ passed: optional(boolean()), result: text }).catch({});
var startedSchema = object({ timestamp: seconds, repos: optional(record(string(), string())) }).catch({});
var refsSchema = object({ base_ref: text, base_sha: text, pulls: optional(array(object({ sha: text }))) });
var prowJobSchema = object({
  spec: optional(object({ refs: optional(refsSchema) })),
  status: optional(object({ state: text, startTime: text }))
}).catch({});
var RESULTS = ["success", "failure", "aborted", "error"];
function parseProwResult(finished) {
  const { passed, result } = finishedSchema.parse(finished);
  return resultNamed(result) ?? (passed === void 0 ? null : passed ? "success" : "failure");
}
function parseProwBuild(address, records) {
  const started = startedSchema.parse(records.started);
  const { spec, status } = prowJobSchema.parse(records.prowJob);
  const refs = spec?.refs ?? refsOfCheckout(started.repos);
  const [pull] = refs.pulls ?? [];
  const state = resultNamed(status?.state);
  return {
    address,
    result: state === "aborted" ? state : parseProwResult(records.finished) ?? state,
    baseBranch: refs.base_ref ?? null,
    baseSha: refs.base_sha ?? null,
    headSha: pull?.sha ?? null,
    startedAt: isoTime(started.timestamp) ?? status?.startTime ?? null
  };
}
function refsOfCheckout(repos = {}) {
  const [checkout, another] = Object.values(repos);
  if (checkout === void 0 || another !== void 0) return {};
  const [[base_ref, base_sha] = [], ...pulls] = checkout.split(",").map((ref) => ref.split(":"));
  return { base_ref, base_sha, pulls: pulls.map(([, sha]) => ({ sha })) };
}
function resultNamed(name) {
  return RESULTS.find((result) => result === name?.toLowerCase()) ?? null;
}
function isoTime(timestamp) {
  return timestamp === void 0 ? void 0 : new Date(timestamp * 1e3).toISOString();
}

export {
  parseProwAddress,
  parseProwResult,
  parseProwBuild
};
