import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  gapAt
} from "./chunk-UAW2Z6V3.js";
import {
  parseProwAddress,
  parseProwBuild,
  parseProwResult
} from "./chunk-IKRXFIRY.js";
import {
  CLASSIFICATIONS
} from "./chunk-RD743SFB.js";
import {
  jsonOrNull
} from "./chunk-BVVHQLHM.js";
import {
  readText
} from "./chunk-CUDIN4AZ.js";
import {
  coerce_exports
} from "./chunk-K42OERFW.js";
import {
  array,
  object,
  string
} from "./chunk-BFUT3UHR.js";
import {
  hold
} from "./chunk-F2OZ4THU.js";

// src/report/failure.ts
var BASES = ["catalog-entry", "error", "annotations", "part-of-log", "failed-step", "no-log"];
var JOB_LOG = { workflow: "job.log", prow: "build-log.txt" };
function isSettled({ basis }) {
  return basis !== "part-of-log" && basis !== "no-log";
}
function isInArtifact({ file } = {}) {
  return file !== void 0 && !Object.values(JOB_LOG).includes(file);
}
function isRendered(explanation) {
  return "markdown" in explanation;
}
function verdictOf({
  explanation
}) {
  return "verdict" in explanation ? explanation.verdict : null;
}
function classificationOf(failure) {
  return failure.attribution?.whole.classification ?? verdictOf(failure)?.classification ?? "unknown";
}
function jobIdsOf({ jobs, otherJobIds }) {
  return [...jobs.map(({ id }) => id), ...otherJobIds];
}
function testNamesOf(failure) {
  return (verdictOf(failure)?.failedTests ?? []).map(({ name }) => name);
}
function groupFailures(failures) {
  const blame = (failure) => CLASSIFICATIONS.indexOf(failure.attribution?.whole.classification ?? "unknown");
  const ordered = failures.toSorted((a, b) => blame(a) - blame(b) || BASES.indexOf(a.basis) - BASES.indexOf(b.basis));
  const groups = /* @__PURE__ */ new Map();
  for (const failure of ordered) {
    const key = JSON.stringify([failure.signature, testNamesOf(failure).sort()]);
    const group = groups.get(key) ?? { ...failure, jobs: [], otherJobIds: [] };
    group.jobs.push(...failure.jobs);
    group.otherJobIds.push(...failure.otherJobIds);
    groups.set(key, group);
  }
  return [...groups.values()];
}

// src/triage/runs/gateway.ts
var UnreadableLog = class extends Error {
  name = "UnreadableLog";
};
var RefusedRerun = class extends Error {
  constructor(runId, lacksPermission, reason) {
    super(`The failed jobs of run ${runId} were not re-run. ${reason}`);
    this.runId = runId;
    this.lacksPermission = lacksPermission;
  }
  runId;
  lacksPermission;
  name = "RefusedRerun";
};

// src/download/remote-file.ts
var SILENCE_MS = 3e4;
var READ_AHEAD = 2 ** 12;
var EXTENTS_KEPT = 16;
var CONTENT_RANGE = /^bytes (\d+)-\d+\/(\d+)$/;
async function download(url, headers = {}, budget) {
  const request = new AbortController();
  const cancel = () => {
    request.abort();
  };
  async function patiently(step, failure) {
    const silence = setTimeout(cancel, SILENCE_MS);
    try {
      return await step;
    } catch (cause) {
      budget?.checkTime();
      throw new UnreadableLog(request.signal.aborted ? "the download stalled" : failure, { cause });
    } finally {
      clearTimeout(silence);
    }
  }
  const signal = budget ? AbortSignal.any([request.signal, budget.signal]) : request.signal;
  const response = await patiently(fetch(url, { headers, signal }), "the connection failed");
  async function* body() {
    const reader = response.body?.getReader();
    try {
      while (reader) {
        const { done, value } = await patiently(reader.read(), "the download was cut short");
        if (done) return;
        yield value;
      }
    } finally {
      cancel();
    }
  }
  return { status: response.status, headers: response.headers, body: body(), cancel };
}
async function remoteRanges(get, budget) {
  const first = await get(rangeHeader(0, READ_AHEAD));
  if (first.status !== 206) return holdWhole(first, budget);
  const size = Number(CONTENT_RANGE.exec(first.headers.get("content-range") ?? "")?.[2]);
  const extents = [{ start: 0, bytes: await exactBytes(first, 0, Math.min(size, READ_AHEAD)) }];
  return {
    size,
    async read(offset, length) {
      const end = Math.min(offset + length, size);
      if (end <= offset) return new Uint8Array();
      let extent = extents.find(({ start, bytes }) => start <= offset && end <= start + bytes.length);
      if (!extent) {
        const until = Math.min(end + READ_AHEAD, size);
        extent = { start: offset, bytes: await exactBytes(await get(rangeHeader(offset, until)), offset, until) };
        extents.unshift(extent);
        extents.splice(EXTENTS_KEPT);
      }
      return extent.bytes.slice(offset - extent.start, end - extent.start);
    }
  };
}
function rangeHeader(start, end) {
  return { range: `bytes=${start}-${end - 1}` };
}
async function holdWhole(answer, budget) {
  try {
    return await hold(answer.body, Number(answer.headers.get("content-length")) || null, budget);
  } finally {
    answer.cancel();
  }
}
async function exactBytes(answer, start, end) {
  if (CONTENT_RANGE.exec(answer.headers.get("content-range") ?? "")?.[1] !== String(start)) {
    answer.cancel();
    throw new UnreadableLog("the server sent another part than was asked for");
  }
  const bytes = new Uint8Array(end - start);
  let length = 0;
  for await (const chunk of answer.body) {
    bytes.set(chunk.subarray(0, bytes.length - length), length);
    length += chunk.length;
    if (length > bytes.length) break;
  }
  if (length < bytes.length) throw new UnreadableLog("the download was cut short");
  return bytes;
}

// src/download/cloud-storage.ts
var PUBLIC_ORIGIN = "https://storage.googleapis.com";
var API_PATH = /(?:\/storage\/v1)?\/*$/;
var pageSchema = object({
  items: array(object({ name: string(), size: coerce_exports.number().optional() })).default([]),
  prefixes: array(string()).default([]),
  nextPageToken: string().nullish()
});
var MissingObject = class extends UnreadableLog {
};
var Bucket = class {
  constructor(name, spend, budget) {
    this.spend = spend;
    this.budget = budget;
    const host = process.env.STORAGE_EMULATOR_HOST?.trim().replace(API_PATH, "") || PUBLIC_ORIGIN;
    this.objects = `${host.includes("://") ? host : `http://${host}`}/storage/v1/b/${encodeURIComponent(name)}/o`;
  }
  spend;
  budget;
  objects;
  /** With a delimiter of `/`, a page has the folders directly below the prefix instead of what is in them. */
  async *pages(query) {
    let next = {};
    while (next) {
      const url = `${this.objects}?${new URLSearchParams({ ...query, ...next }).toString()}`;
      const page = pageSchema.safeParse(
        jsonOrNull(await readText((await this.request(url, {})).body, "the listing"))
      ).data;
      if (!page) throw new UnreadableLog("Cloud Storage's listing was malformed");
      yield page;
      next = page.nextPageToken ? { pageToken: page.nextPageToken } : null;
    }
  }
  get(name, headers = {}) {
    return this.request(`${this.objects}/${encodeURIComponent(name)}?alt=media`, headers);
  }
  async *stream(name) {
    yield* (await this.get(name)).body;
  }
  /** Null where there is no such object. */
  async text(name) {
    try {
      return await readText(this.stream(name), name);
    } catch (error) {
      if (error instanceof MissingObject) return null;
      throw error;
    }
  }
  /** Null where there is no such object, or it is not JSON. */
  async json(name) {
    return jsonOrNull(await this.text(name) ?? "");
  }
  async request(url, headers) {
    this.spend?.(1);
    const answer = await download(url, headers, this.budget);
    if (answer.status < 300) return answer;
    answer.cancel();
    if (answer.status === 404) throw new MissingObject("it is missing from Cloud Storage");
    const isPrivate = answer.status === 401 || answer.status === 403;
    throw new UnreadableLog(isPrivate ? "its bucket is not public" : `Cloud Storage answered ${answer.status}`);
  }
};

// src/download/prow.ts
var RECORDS = ["started", "finished", "prowjob"];
var MAX_HISTORY_PAGES = 50;
var BUILD_ID = /\/(\d+)(?:\/|\.txt)$/;
function prowGateway(spend) {
  const openBucket = ({ bucket }, budget) => new Bucket(bucket, spend, budget);
  const record = (address, name) => openBucket(address).json(`${address.prefix}/${name}.json`);
  const buildSource = (address, named) => ({
    list: (budget) => filesOfBuild(openBucket(address, budget), address.prefix, named, budget)
  });
  async function buildsIn(bucket, folder) {
    const ids = await buildIds(openBucket({ bucket }), folder);
    return ids.flatMap((id) => parseProwAddress(`gs://${bucket}/${folder}${id}`) ?? []);
  }
  return {
    async build(address) {
      const [started, finished, prowJob] = await Promise.all(RECORDS.map((name) => record(address, name)));
      return parseProwBuild(address, { started, finished, prowJob });
    },
    result: async (address) => parseProwResult(await record(address, "finished")),
    async checkout(address) {
      const records = { started: await record(address, "started"), finished: null, prowJob: null };
      const build = parseProwBuild(address, records);
      return build.baseSha === null ? parseProwBuild(address, { ...records, prowJob: await record(address, "prowjob") }) : build;
    },
    // The log and the result are asked for by name, so that no trouble with the listing can cost them.
    files: (address) => buildSource(address, [JOB_LOG.prow, "finished.json"]),
    artifacts: (address) => buildSource(address, []),
    log: (address) => openBucket(address).stream(`${address.prefix}/${JOB_LOG.prow}`),
    latestBuilds: async ({ bucket, job }, count) => (await buildsIn(bucket, `logs/${job}/`)).slice(0, count),
    async presubmits({ bucket, job }) {
      const [storage, folder] = [openBucket({ bucket }), `pr-logs/directory/${job}/`];
      const ids = await buildIds(storage, folder);
      return ids.map((id) => async () => parseProwAddress(await storage.text(`${folder}${id}.txt`) ?? ""));
    },
    siblings: ({ bucket, prefix, build }) => buildsIn(bucket, prefix.slice(0, -build.length))
  };
}
async function* filesOfBuild(bucket, prefix, named, budget) {
  const fileAt = (name, size) => ({
    path: name.slice(prefix.length + 1),
    size,
    remote: true,
    open: () => bucket.stream(name),
    ranges: () => remoteRanges((headers) => bucket.get(name, headers), budget)
  });
  yield* named.map((name) => fileAt(`${prefix}/${name}`, null));
  try {
    for await (const { items } of bucket.pages({ prefix: `${prefix}/artifacts/` })) {
      yield* items.map(({ name, size }) => fileAt(name, size ?? null));
    }
  } catch (error) {
    yield gapAt("artifacts", error);
  }
}
async function buildIds(bucket, folder) {
  const ids = [];
  let pages = 0;
  for await (const { items, prefixes } of bucket.pages({ prefix: folder, delimiter: "/" })) {
    ids.push(...[...prefixes, ...items.map(({ name }) => name)].flatMap((name) => BUILD_ID.exec(name)?.[1] ?? []));
    if (++pages === MAX_HISTORY_PAGES) break;
  }
  return [...new Set(ids)].sort((a, b) => b.length - a.length || b.localeCompare(a));
}

export {
  BASES,
  JOB_LOG,
  isSettled,
  isInArtifact,
  isRendered,
  verdictOf,
  classificationOf,
  jobIdsOf,
  testNamesOf,
  groupFailures,
  UnreadableLog,
  RefusedRerun,
  download,
  remoteRanges,
  prowGateway
};
