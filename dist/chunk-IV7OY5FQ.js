import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  checkManifest,
  isCheckable,
  isRealKey
} from "./chunk-VARBXDLM.js";
import {
  API_VERSION,
  formatPath
} from "./chunk-GPEOPEA5.js";
import {
  parseManifests
} from "./chunk-IUSS6ADL.js";
import {
  require_dist
} from "./chunk-L3UC3SYL.js";
import {
  isElision
} from "./chunk-CVQLU2OB.js";
import {
  fileProblemBlocks
} from "./chunk-QM4KJLLD.js";
import {
  toMarkdown
} from "./chunk-XKYKV3G5.js";
import {
  withQuotesAsTyped,
  withStraightQuotes
} from "./chunk-BVVHQLHM.js";
import {
  redactAll
} from "./chunk-IQOGXMDR.js";
import {
  displayName,
  readTextFile
} from "./chunk-CUDIN4AZ.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/manifest/documents.ts
var SEPARATOR = /^---\s*(?:#.*)?$/;
var TOP_KEY = /^(apiVersion|kind|spec):(?: |$)/;
var CONTENT = /^\s*[^\s#]/;
var NO_SEPARATOR = "kOps reads the manifest above and this one as one, and loses the first: put `---` between them";
var LOOSE_SEPARATOR = "kOps ignores the manifest below: `---` must have nothing after it, not even a space";
function splitDocuments(text) {
  const documents = [{ rows: [], badStart: null }];
  const keys = /* @__PURE__ */ new Set();
  const start = (line, message) => {
    const isSure = keys.size > 0 && !documents.at(-1)?.rows.some((row) => isElision(row.text));
    documents.push({ rows: [], badStart: message !== null && isSure ? { line, message } : null });
    keys.clear();
  };
  for (const [index, row] of text.split("\n").entries()) {
    const number = index + 1;
    if (SEPARATOR.test(row)) {
      start(number, row === "---" ? null : LOOSE_SEPARATOR);
      continue;
    }
    const key = TOP_KEY.exec(row)?.[1];
    if (key && key !== "spec" && keys.has(key) && keys.has("spec")) start(number, NO_SEPARATOR);
    if (key) keys.add(key);
    documents.at(-1)?.rows.push({ text: row, number });
  }
  return documents.filter(({ rows }) => rows.some((row) => CONTENT.test(row.text)));
}

// src/manifest/repeats.ts
var import_yaml = __toESM(require_dist(), 1);
import { isDeepStrictEqual } from "node:util";
var MAX_REPEATS = 100;
function findRepeats({ document, root, gaps, conditions, lineOf }) {
  const dataOf = (node) => (0, import_yaml.isNode)(node) ? node.toJS(document) : node;
  function search(node, parent) {
    if ((0, import_yaml.isSeq)(node)) return node.items.flatMap((item, index) => search(item, [...parent, index]));
    if (!(0, import_yaml.isMap)(node)) return [];
    const entries = node.items.flatMap(
      ({ key, value }) => (0, import_yaml.isScalar)(key) && isRealKey(key.source ?? "") ? { name: String(key.value), line: lineOf(key), value } : []
    );
    const lastOfName = new Map(entries.map((entry) => [entry.name, entry]));
    return entries.flatMap((entry) => {
      const { name, line, value } = entry;
      const last = lastOfName.get(name) ?? entry;
      if (last === entry) return search(value, [...parent, name]);
      const isParted = [gaps, conditions].some((lines) => lines.some((gap) => gap > line && gap < last.line));
      if (isParted || isDeepStrictEqual(dataOf(value), dataOf(last.value))) return [];
      const path = formatPath([...parent, name]);
      const message = `kOps ignores \`${path}\`: it is given again on line ${last.line}, and only the last counts`;
      return { path, line, message };
    });
  }
  return (0, import_yaml.isCollection)(root) && root.flow ? [] : search(root, []).slice(0, MAX_REPEATS);
}

// src/manifest/files.ts
var MAX_CHARACTERS = 2 ** 20;
var NAMES_OTHER_API = /^apiVersion: +["']?(?!kops)\w/;
function parseManifestFile(text, name) {
  if (text.length > MAX_CHARACTERS) throw new InputError(`${name}: larger than the limit of 1 MiB for YAML`);
  const file = parseDocuments(withStraightQuotes(text), name);
  return file.unparsable.length === 0 ? file : parseDocuments(withQuotesAsTyped(text), name);
}
function parseDocuments(text, name) {
  const file = { name, manifests: [], unparsable: [], badStarts: [] };
  let followsManifest = false;
  for (const { rows, badStart } of splitDocuments(text)) {
    const parsed = rows.some((row) => NAMES_OTHER_API.test(row.text)) ? [] : parseManifests(rows);
    if (Array.isArray(parsed)) file.manifests.push(...parsed);
    else file.unparsable.push(parsed);
    const isManifest = Array.isArray(parsed) && parsed.some(({ apiVersion }) => apiVersion !== null);
    if (badStart && (isManifest || followsManifest)) file.badStarts.push(badStart);
    followsManifest = isManifest;
  }
  return file;
}
async function checkFiles(files, release) {
  const result = { checked: 0, problems: [], skipped: [] };
  for (const { name, manifests, unparsable, badStarts, unreadable } of files) {
    if (unreadable) result.problems.push({ path: "", line: 1, message: `not checked: ${unreadable}`, file: name });
    else if (manifests.length + unparsable.length === 0)
      result.skipped.push(`${name}: not checked: it holds no kOps Cluster or InstanceGroup`);
    for (const { line, reason, hasPlaceholders } of unparsable) {
      result.skipped.push(
        `${name}:${line}: not checked: not valid YAML${hasPlaceholders ? " until its placeholders are filled in" : ""}`
      );
      if (!hasPlaceholders) result.problems.push({ path: "", line, message: `not valid YAML: ${reason}`, file: name });
    }
    for (const badStart of badStarts) result.problems.push({ path: "", ...badStart, file: name });
    for (const manifest of manifests) {
      if (manifest.kind === null && manifest.apiVersion !== null) {
        const message = "kOps cannot read `kind`: it must be `Cluster` or `InstanceGroup`";
        result.problems.push({ path: "kind", line: manifest.lineOf(manifest.root), message, file: name });
        continue;
      }
      const isVersionless = manifest.apiVersion === null && manifest.kind !== null && "metadata" in manifest.value;
      const problems = isCheckable(manifest) && !isVersionless ? await checkManifest(manifest, release) : null;
      if (problems) {
        result.checked++;
        const all = [...problems, ...findRepeats(manifest)].sort((a, b) => a.line - b.line);
        result.problems.push(...all.map((problem) => ({ ...problem, file: name })));
      } else {
        const reason = isCheckable(manifest) ? "it has no apiVersion of kOps" : `kOps has a schema only of ${API_VERSION}`;
        result.skipped.push(`${name}:${manifest.lineOf(manifest.root)}: not checked: ${reason}`);
      }
    }
  }
  return result;
}

// src/triage/manifests.ts
var KOPS_VERSION = /^v?(\d+\.\d+(?:\.\d+(?:-[\w.]+)?)?)$/;
function parseKopsVersion(written, name) {
  if (!written) return null;
  const version = KOPS_VERSION.exec(written.trim())?.[1];
  if (version === void 0) throw new InputError(`${name} takes a version such as 1.30.2, not "${written}"`);
  return version;
}
async function checkManifestFiles(paths, version, source, sourceName) {
  const files = [];
  for (const path of paths) files.push(await readManifestFile(path, { isAlone: paths.length === 1 }));
  const release = await requireSchemas(source, version, sourceName);
  const { checked, problems, skipped, origin } = redactAll({
    ...await checkFiles(files, release),
    origin: release.origin
  });
  return {
    schemaVersion: 1,
    subject: "manifest",
    checkedAgainst: origin,
    checked,
    manifestProblems: problems,
    skipped,
    comment: toMarkdown(fileProblemBlocks(problems, checked, origin))
  };
}
async function readManifestFile(path, { isAlone }) {
  const name = displayName(path);
  try {
    const text = await readTextFile(path);
    if (isAlone && text.trim() === "") throw new InputError(`${name}: the file is empty`);
    return parseManifestFile(text, name);
  } catch (error) {
    if (isAlone || !(error instanceof InputError)) throw error;
    return { name, manifests: [], unparsable: [], badStarts: [], unreadable: error.message.replace(`${name}: `, "") };
  }
}
async function requireSchemas(source, version, name) {
  const release = await source.findSchemas({ version, commit: null }).catch((error) => {
    throw new Error(`nothing was checked: the CRDs in ${name} could not be read: ${messageOf(error)}`, {
      cause: error
    });
  });
  if (release) return release;
  const wanted = version === null ? "kOps CRDs" : `CRDs of kOps ${version}`;
  throw new InputError(`nothing was checked: ${name} has no ${wanted} (k8s/crds, in releases from 1.15 on)`);
}

export {
  parseKopsVersion,
  checkManifestFiles
};
