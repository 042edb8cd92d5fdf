import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  SourceStore,
  attempting,
  buildIndex,
  isForeignFolder,
  isListed,
  isRead,
  locate,
  traceInRepository
} from "./chunk-N2UF6IYU.js";
import {
  InputError,
  __toESM,
  printProblem,
  require_node_fs
} from "./chunk-4KZOTLKT.js";

// src/source/local.ts
import { realpath, stat as stat2 } from "node:fs/promises";
import { basename, join as join3 } from "node:path";
import { pathToFileURL } from "node:url";

// src/source/repository/clone.ts
var import_node_fs = __toESM(require_node_fs(), 1);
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
  #directory;
  #signal;
  constructor(directory, signal) {
    this.#directory = directory;
    this.#signal = signal;
  }
  bytes(args, input = "") {
    const inherited = Object.entries(process.env).filter(([name]) => !LOCATING_VARIABLE.test(name));
    const env = { ...Object.fromEntries(inherited), GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };
    const options = { env, signal: this.#signal, encoding: "buffer", maxBuffer: MAX_OUTPUT_BYTES };
    return new Promise((resolve, reject) => {
      const child = execFile("git", ["-C", this.#directory, ...args], options, (error, stdout, stderr) => {
        if (error) reject(new Error(`git failed: ${firstLineOf(stderr.toString()) || error.message}`));
        else resolve(stdout);
      });
      child.stdin?.on("error", () => void 0).end(input);
    });
  }
  async lines(args, input) {
    return (await this.bytes(args, input)).toString().split("\n").filter(Boolean);
  }
  /** For questions that git answers with its status: the output, or null for "no". */
  async ask(args) {
    const output = await this.bytes(args).catch(() => null);
    this.#signal.throwIfAborted();
    return output && output.toString().trim();
  }
};
function firstLineOf(text) {
  return text.trim().split("\n", 1).join("");
}

// src/source/repository/clone.ts
var BRANCH_NAMESPACES = ["refs/remotes/upstream/", "refs/remotes/origin/", "refs/heads/"];
function isClone(directory) {
  const has = (name) => (0, import_node_fs.existsSync)(join(directory, name));
  return has(".git") || has("HEAD") && has("objects");
}
function openClone(directory, webUrl, limits, signal) {
  const git = new Git(directory, signal);
  const commitOf = (revision) => git.ask(["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
  const placesOf = (branch) => BRANCH_NAMESPACES.map((namespace) => namespace + branch);
  return {
    identity: directory,
    webUrl,
    findCommit: commitOf,
    files: (commit) => filesOfCommit(git, commit, limits),
    async tags() {
      const format = "--format=%(refname:strip=2) %(objectname) %(*objectname)";
      return (await git.lines(["for-each-ref", format, "refs/tags"])).map(tagOf);
    },
    async defaultBranch() {
      for (const head of ["refs/remotes/upstream/HEAD", "refs/remotes/origin/HEAD", "HEAD"]) {
        const commit = await commitOf(head);
        if (commit) return { name: branchNameOf(await git.ask(["symbolic-ref", "--quiet", head]) ?? commit), commit };
      }
      await git.bytes(["rev-parse", "--git-dir"]);
      throw new Error(`${directory} has no commits`);
    },
    async releaseBranches() {
      const patterns = ["release*", "release*/*"].flatMap(placesOf);
      return [...new Set((await git.lines(["for-each-ref", "--format=%(refname)", ...patterns])).map(branchNameOf))];
    },
    async contains(branch, commit) {
      for (const place of placesOf(branch)) {
        if (await git.ask(["merge-base", "--is-ancestor", commit, place]) !== null) return true;
      }
      return false;
    }
  };
}
function tagOf(line) {
  const [name = "", ...objects] = line.trim().split(" ");
  return { name, commit: objects.at(-1) ?? "" };
}
function branchNameOf(ref) {
  return ref.slice(BRANCH_NAMESPACES.find((namespace) => ref.startsWith(namespace))?.length);
}

// src/source/repository/directory.ts
import { readdir, readFile, stat } from "node:fs/promises";
import { join as join2 } from "node:path";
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

// src/source/local.ts
async function localTracer(path, webUrl, store) {
  const stats = await stat2(path).catch(() => null);
  if (!stats?.isDirectory()) throw new InputError(`${path}: ${stats ? "not a directory" : "no such directory"}`);
  const directory = await realpath(path);
  return attempting(store, async (diagnosis, signal) => {
    if (isClone(directory)) {
      const repository = openClone(directory, webUrl, store.limits, signal);
      return traceInRepository(diagnosis, { repository, store, signal, orDefaultBranch: true });
    }
    const index = await buildIndex(filesOfDirectory(directory, store.limits), store.limits, signal);
    return traceInDirectory(diagnosis, directory, index, webUrl.slice(webUrl.lastIndexOf("/") + 1));
  });
}
function traceInDirectory(diagnosis, directory, index, project) {
  if (index.paths.length === 0) throw new Error(`${directory} holds no Go files`);
  const urlOf = (path, line) => `${pathToFileURL(join3(directory, path)).href}#L${line}`;
  const findings = diagnosis.findings.map((each) => locate(each, { project, index, urlOf }, diagnosis.facts.cloud));
  if (findings.every(({ sources }) => sources.length === 0)) return diagnosis;
  const note = { type: "inexact-source", ref: basename(directory), kopsVersion: diagnosis.facts.kopsVersion };
  return { ...diagnosis, findings, notes: [...diagnosis.notes, note] };
}

// src/cli/source.ts
async function tracerFor(flag, { source }) {
  const store = new SourceStore({ onFailure: printProblem });
  if (flag !== "github") return localTracer(flag, `https://github.com/${source.repository}`, store);
  return (await import("./github-source-LSAJM7SC.js")).tracerOnGitHub(source.repository, store);
}

export {
  tracerFor
};
