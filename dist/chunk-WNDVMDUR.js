import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  checkManifest,
  isCheckable
} from "./chunk-RDS26FMS.js";
import {
  API_VERSION
} from "./chunk-GPEOPEA5.js";
import {
  parseManifests
} from "./chunk-IPLXKTFH.js";
import {
  fileProblemBlocks
} from "./chunk-B73IBKYJ.js";
import {
  toMarkdown
} from "./chunk-QYKQVBTB.js";
import {
  withQuotesAsTyped,
  withStraightQuotes
} from "./chunk-BVVHQLHM.js";
import {
  redactAll
} from "./chunk-4IA3RCE7.js";
import {
  displayName,
  readTextFile
} from "./chunk-YGBG635F.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";

// src/manifest/files.ts
var MAX_CHARACTERS = 2 ** 20;
var SEPARATOR = /^---\s*(?:#.*)?$/;
var NAMES_OTHER_API = /^apiVersion: +["']?(?!kops)\w/;
function parseManifestFile(text, name) {
  if (text.length > MAX_CHARACTERS) throw new InputError(`${name}: larger than the limit of 1 MiB for YAML`);
  if (text.trim() === "") throw new InputError(`${name}: the file is empty`);
  const file = parseDocuments(withStraightQuotes(text), name);
  return file.unparsable.length === 0 ? file : parseDocuments(withQuotesAsTyped(text), name);
}
function parseDocuments(text, name) {
  const parsed = documentsIn(text).filter((rows) => !rows.some((row) => NAMES_OTHER_API.test(row.text))).flatMap((rows) => [parseManifests(rows)].flat());
  return {
    name,
    manifests: parsed.filter((each) => "root" in each),
    unparsable: parsed.filter((each) => "reason" in each)
  };
}
function documentsIn(text) {
  const documents = [[]];
  for (const [index, row] of text.split("\n").entries()) {
    if (SEPARATOR.test(row)) documents.push([]);
    else documents.at(-1)?.push({ text: row, number: index + 1 });
  }
  return documents;
}
async function checkFiles(files, release) {
  const result = { checked: 0, problems: [], skipped: [] };
  for (const { name, manifests, unparsable } of files) {
    if (manifests.length + unparsable.length === 0)
      result.skipped.push(`${name}: not checked: it holds no kOps Cluster or InstanceGroup`);
    for (const { line, reason, hasPlaceholders } of unparsable) {
      result.skipped.push(
        `${name}:${line}: not checked: not valid YAML${hasPlaceholders ? " until its placeholders are filled in" : ""}`
      );
      if (!hasPlaceholders) result.problems.push({ path: "", line, message: `not valid YAML: ${reason}`, file: name });
    }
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
        result.problems.push(...problems.map((problem) => ({ ...problem, file: name })));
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
  for (const path of paths) files.push(parseManifestFile(await readTextFile(path), displayName(path)));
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
