import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  printProblem
} from "./chunk-22QW7DC7.js";
import {
  SourceStore,
  attempting,
  buildIndex,
  githubTracer,
  isForeignFolder,
  isListed,
  isRead,
  schemasInDirectory,
  schemasInRepository,
  traceInRepository,
  withSourceSites
} from "./chunk-YGBTZ52K.js";
import {
  Octokit
} from "./chunk-WX7T47GB.js";
import {
  InputError
} from "./chunk-HPHFF3FT.js";

// src/source/local.ts
import { realpath, stat, readdir, readFile } from "node:fs/promises";
import { basename, join as join2 } from "node:path";
import { pathToFileURL } from "node:url";

// src/source/repository/clone.ts
import { existsSync } from "node:fs";
import { join } from "node:path";

// src/source/repository/git-files.ts
var TREE_ENTRY = /^100\d{3} blob ([\da-f]+)\t(.+)$/s;
var FILES_PER_BATCH = 1e3;
async function* filesOfCommit(git, commit, limits) {
  const absent = await absentObjects(git, commit);
  const wanted = [];
  for (const { id, path } of await listedBlobs(git, commit)) {
    if (!isRead(path)) yield { path, text: null };
    else if (absent.has(id)) yield { path, text: null, absent: true };
    else wanted.push({ id, path });
  }
  for (let first = 0; first < wanted.length; first += FILES_PER_BATCH) {
    yield* readBlobs(git, wanted.slice(first, first + FILES_PER_BATCH), limits);
  }
}
async function listedBlobs(git, commit) {
  const tree = await git.bytes(["ls-tree", "-r", "-z", "--full-tree", commit]);
  return tree.toString().split("\0").flatMap((entry) => {
    const [, id, path] = TREE_ENTRY.exec(entry) ?? [];
    return id && path && isListed(path) ? [{ id, path }] : [];
  });
}
async function absentObjects(git, commit) {
  const lines = await git.lines(["rev-list", "--objects", "--no-walk", "--quiet", "--missing=print", commit]);
  return new Set(lines.filter((line) => line.startsWith("?")).map((line) => line.slice(1)));
}
async function* readBlobs(git, blobs, limits) {
  const output = await git.bytes(["cat-file", "--batch=%(objectsize)"], blobs.map(({ id }) => `${id}
`).join(""));
  let at = 0;
  for (const { path } of blobs) {
    const start = output.indexOf("\n", at) + 1;
    const size = Number(output.toString("utf8", at, start));
    if (Number.isNaN(size)) throw new Error(`git could not read ${path}`);
    yield { path, text: size <= limits.fileBytes ? output.toString("utf8", start, start + size) : null };
    at = start + size + 1;
  }
}

// src/source/repository/git.ts
import { execFile } from "node:child_process";
var MAX_OUTPUT_BYTES = 256 * 2 ** 20;
var LOCATING_VARIABLE = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|OBJECT_DIRECTORY|INDEX_FILE|NAMESPACE)$/;
var Git = class {
  constructor(directory, signal) {
    this.directory = directory;
    this.signal = signal;
  }
  directory;
  signal;
  bytes(args, input = "") {
    const inherited = Object.entries(process.env).filter(([name]) => !LOCATING_VARIABLE.test(name));
    const env = { ...Object.fromEntries(inherited), GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };
    const options = { env, signal: this.signal, encoding: "buffer", maxBuffer: MAX_OUTPUT_BYTES };
    return new Promise((resolve, reject) => {
      const child = execFile("git", ["-C", this.directory, ...args], options, (error, stdout, stderr) => {
        if (error)
          reject(new Error(`git failed: ${stderr.toString().trim().split("\n", 1).join("") || error.message}`));
        else resolve(stdout);
      });
      child.stdin?.on("error", () => void 0).end(input);
    });
  }
  async lines(args) {
    return (await this.bytes(args)).toString().split("\n").filter(Boolean);
  }
  /** For questions that git answers with its status: the output, or null for "no". */
  async ask(args) {
    const output = await this.bytes(args).catch(() => null);
    this.signal.throwIfAborted();
    return output && output.toString().trim();
  }
};

// src/source/repository/clone.ts
var BRANCH_NAMESPACES = ["refs/remotes/upstream/", "refs/remotes/origin/", "refs/heads/"];
function isClone(directory) {
  const has = (name) => existsSync(join(directory, name));
  return has(".git") || has("HEAD") && has("objects");
}
function openClone(directory, webUrl, limits, signal) {
  const git = new Git(directory, signal);
  const resolveCommit = (revision) => git.ask(["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
  const possibleRefs = (branch) => BRANCH_NAMESPACES.map((namespace) => namespace + branch);
  return {
    identity: directory,
    webUrl,
    findCommit: resolveCommit,
    files: (commit) => filesOfCommit(git, commit, limits),
    async file(commit, path) {
      const isThere = (await git.lines(["ls-tree", commit, "--", path])).length > 0;
      return isThere ? (await git.bytes(["cat-file", "blob", `${commit}:${path}`])).toString() : null;
    },
    async tags() {
      const format = "--format=%(refname:strip=2) %(objectname) %(*objectname)";
      return (await git.lines(["for-each-ref", format, "refs/tags"])).map(parseTag);
    },
    async defaultBranch() {
      for (const head of ["refs/remotes/upstream/HEAD", "refs/remotes/origin/HEAD", "HEAD"]) {
        const commit = await resolveCommit(head);
        if (commit)
          return { name: shortBranchName(await git.ask(["symbolic-ref", "--quiet", head]) ?? commit), commit };
      }
      await git.bytes(["rev-parse", "--git-dir"]);
      throw new Error(`${directory} has no commits`);
    },
    async releaseBranches() {
      const patterns = ["release*", "release*/*"].flatMap(possibleRefs);
      return [...new Set((await git.lines(["for-each-ref", "--format=%(refname)", ...patterns])).map(shortBranchName))];
    },
    async contains(branch, commit) {
      for (const place of possibleRefs(branch)) {
        if (await git.ask(["merge-base", "--is-ancestor", commit, place]) !== null) return true;
      }
      return false;
    }
  };
}
function parseTag(line) {
  const [name = "", ...objects] = line.trim().split(" ");
  return { name, commit: objects.at(-1) ?? "" };
}
function shortBranchName(ref) {
  return ref.slice(BRANCH_NAMESPACES.find((namespace) => ref.startsWith(namespace))?.length);
}

// src/source/local.ts
async function localTracer(path, webUrl, store) {
  const stats = await stat(path).catch(() => null);
  if (!stats?.isDirectory()) throw new InputError(`${path}: ${stats ? "not a directory" : "no such directory"}`);
  const directory = await realpath(path);
  const tracing = attempting(store, async (diagnosis, signal) => {
    if (isClone(directory)) {
      const repository = openClone(directory, webUrl, store.limits, signal);
      return traceInRepository(diagnosis, { repository, store, signal, orDefaultBranch: true });
    }
    const index = await buildIndex(filesOfDirectory(directory, store.limits), store.limits, signal);
    return traceInDirectory(diagnosis, directory, index, webUrl.slice(webUrl.lastIndexOf("/") + 1));
  });
  return {
    ...tracing,
    findSchemas(build) {
      if (!isClone(directory)) return schemasInDirectory(path);
      const signal = AbortSignal.timeout(store.limits.traceMilliseconds);
      return schemasInRepository(build, openClone(directory, webUrl, store.limits, signal), store);
    }
  };
}
function traceInDirectory(diagnosis, directory, index, project) {
  if (index.paths.length === 0) throw new Error(`${directory} holds no Go files`);
  const urlOf = (path, line) => `${pathToFileURL(join2(directory, path)).href}#L${line}`;
  const findings = diagnosis.findings.map(
    (each) => withSourceSites(each, { project, index, urlOf }, diagnosis.facts.cloud)
  );
  if (findings.every(({ sources }) => sources.length === 0)) return diagnosis;
  const note = { type: "inexact-source", ref: basename(directory), kopsVersion: diagnosis.facts.kopsVersion };
  return { ...diagnosis, findings, notes: [...diagnosis.notes, note] };
}
async function* filesOfDirectory(root, limits) {
  const folders = [""];
  for (const folder of folders) {
    for (const entry of await readdir(join2(root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (entry.isDirectory() && !isForeignFolder(entry.name)) folders.push(`${path}/`);
      if (!entry.isFile() || !isListed(path)) continue;
      const wanted = isRead(path) && (await stat(join2(root, path))).size <= limits.fileBytes;
      yield { path, text: wanted ? await readFile(join2(root, path), "utf8") : null };
    }
  }
}

// src/cli/connect.ts
var PUBLIC_HOSTS = [null, "github.com", "www.github.com"];
function clientFor(host) {
  const { GITHUB_API_URL: baseUrl } = process.env;
  if (!baseUrl && !PUBLIC_HOSTS.includes(host)) {
    throw new InputError(`${String(host)} is not github.com; if it is a GitHub server, set GITHUB_API_URL to its API`);
  }
  if (baseUrl && !URL.canParse(baseUrl)) throw new InputError(`GITHUB_API_URL: "${baseUrl}" is not a URL`);
  return new Octokit({ auth: token(), ...baseUrl && { baseUrl: baseUrl.replace(/\/$/, "") } });
}
function token() {
  return [process.env.GITHUB_TOKEN, process.env.GH_TOKEN].find(Boolean);
}
async function tracerFor(flag, { source }) {
  const store = new SourceStore({ onFailure: printProblem });
  if (flag !== "github") return localTracer(flag, `https://github.com/${source.repository}`, store);
  return githubTracer(clientFor(null), { store, repository: source.repository, triaged: null, orDefaultBranch: true });
}

export {
  clientFor,
  token,
  tracerFor
};
