import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  clientFor,
  token
} from "./chunk-MZLEIKER.js";
import {
  readConfig,
  readTracer
} from "./chunk-N7Y5N3YZ.js";
import {
  printProblem
} from "./chunk-22QW7DC7.js";
import {
  loadEntries
} from "./chunk-6IQDNANC.js";
import {
  compileSettings,
  connect,
  loadSettings
} from "./chunk-7OX57665.js";
import {
  SourceStore,
  githubTracer,
  statusOf
} from "./chunk-YGBTZ52K.js";
import {
  parseLogHosts
} from "./chunk-P7YDR4YT.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";

// src/cli/preview-address.ts
var NAME = String.raw`^/([\w-]+)/([\w.-]+?)`;
var REPOSITORY_PATH = new RegExp(String.raw`${NAME}(?:\.git|/issues)?/?$`);
var ISSUE_PATH = new RegExp(String.raw`${NAME}/issues/(\d+)/?$`);
var RUN_PATH = new RegExp(String.raw`${NAME}/actions/runs/(\d+)(?:/attempts/(\d+))?(?:/job/(\d+))?/?$`);
function repositoryAddress(text) {
  return parse(text, REPOSITORY_PATH, "a repository, such as kubernetes/kops").address;
}
function issueAddress(text) {
  const { address, numbers } = parse(text, ISSUE_PATH, "an issue, such as https://github.com/OWNER/REPO/issues/1");
  return { ...address, number: Number(numbers[0]) };
}
function runAddress(text) {
  const example = "a workflow run, such as https://github.com/OWNER/REPO/actions/runs/1";
  const { address, numbers } = parse(text, RUN_PATH, example);
  return { ...address, runId: Number(numbers[0]), attempt: numbers[1], jobId: numbers[2] };
}
function parse(text, path, what) {
  const url = URL.canParse(text) ? new URL(text) : null;
  const [, owner, repo, ...digits] = path.exec(url?.pathname ?? `/${text}`) ?? [];
  if (owner === void 0 || repo === void 0) throw new InputError(`${text}: not the address of ${what}`);
  return {
    address: { host: url?.host ?? null, repository: { owner, repo } },
    numbers: digits.map((number) => number === void 0 ? void 0 : Number(number))
  };
}

// src/cli/preview-session.ts
var NO_TOKEN = "GITHUB_TOKEN is not set; private repositories, job logs and more than 60 calls an hour need it";
async function inSession(address, options, work) {
  try {
    return await work(await open(address, options));
  } catch (error) {
    const status = statusOf(error);
    if (status === null) throw error;
    const { owner, repo } = address.repository;
    throw new InputError(
      `cannot read ${owner}/${repo}: ${messageOf(error).split(" - http")[0] ?? ""}${hintFor(status)}`
    );
  }
}
function notFound(url) {
  return new InputError(`${url}: not found${hintFor(404)}`);
}
async function open({ host, repository }, options) {
  const config = await readConfig(options);
  const entries = loadEntries(options.catalog ?? []);
  const octokit = clientFor(host);
  const logHosts = parseLogHosts(process.env.LINKED_LOG_HOSTS, "LINKED_LOG_HOSTS");
  const services = connect(octokit, repository, { dryRun: true, logHosts });
  const own = config ? { config, entries: [], problems: [] } : await loadSettings(services);
  const enabled = options.source !== void 0 || own.config.source.enabled;
  const settings = compileSettings({ ...own.config, source: { ...own.config.source, enabled } }, [
    ...own.entries,
    ...entries
  ]);
  (/* @__PURE__ */ new Set([...own.problems, ...settings.problems])).forEach((problem) => printProblem(problem));
  const store = new SourceStore({ onFailure: printProblem });
  const tracer = await readTracer(options, own.config) ?? githubTracer(octokit, { store, repository: own.config.source.repository, triaged: services.repository });
  return { services: { ...services, tracerFor: () => tracer }, settings };
}
function hintFor(status) {
  const mayNeedToken = [401, 403, 404, 429].includes(status) && !token();
  return mayNeedToken ? ` (${NO_TOKEN})` : "";
}

export {
  repositoryAddress,
  issueAddress,
  runAddress,
  inSession,
  notFound
};
