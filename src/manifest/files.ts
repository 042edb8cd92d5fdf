import { InputError } from '../report/input-error.js';
import type { ManifestProblem } from '../report/report.js';
import { withQuotesAsTyped, withStraightQuotes } from '../text/typed-data.js';
import { checkManifest, isCheckable } from './check.js';
import { type BadStart, splitDocuments } from './documents.js';
import { type Manifest, parseManifests, type Unparsable } from './manifest.js';
import { findRepeats } from './repeats.js';
import { API_VERSION, type ReleaseSchemas } from './schema.js';

export interface ManifestFile {
  name: string;
  manifests: Manifest[];
  unparsable: Unparsable[];
  badStarts: BadStart[];
  /** Why the file could not be read at all. */
  unreadable?: string;
}

interface FilesCheck {
  /** How many Clusters and InstanceGroups were checked. */
  checked: number;
  problems: ManifestProblem[];
  skipped: string[];
}

const MAX_CHARACTERS = 2 ** 20;
/** A file may hold other objects too, and their mistakes are not ours to judge. */
const NAMES_OTHER_API = /^apiVersion: +["']?(?!kops)\w/;

export function parseManifestFile(text: string, name: string): ManifestFile {
  if (text.length > MAX_CHARACTERS) throw new InputError(`${name}: larger than the limit of 1 MiB for YAML`);
  const file = parseDocuments(withStraightQuotes(text), name);
  // A smart quote may be a character inside a properly quoted string.
  return file.unparsable.length === 0 ? file : parseDocuments(withQuotesAsTyped(text), name);
}

function parseDocuments(text: string, name: string): ManifestFile {
  const file: ManifestFile = { name, manifests: [], unparsable: [], badStarts: [] };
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

export async function checkFiles(files: readonly ManifestFile[], release: ReleaseSchemas): Promise<FilesCheck> {
  const result: FilesCheck = { checked: 0, problems: [], skipped: [] };
  for (const { name, manifests, unparsable, badStarts, unreadable } of files) {
    if (unreadable) result.problems.push({ path: '', line: 1, message: `not checked: ${unreadable}`, file: name });
    else if (manifests.length + unparsable.length === 0)
      result.skipped.push(`${name}: not checked: it holds no kOps Cluster or InstanceGroup`);
    for (const { line, reason, hasPlaceholders } of unparsable) {
      result.skipped.push(
        `${name}:${line}: not checked: not valid YAML${hasPlaceholders ? ' until its placeholders are filled in' : ''}`,
      );
      if (!hasPlaceholders) result.problems.push({ path: '', line, message: `not valid YAML: ${reason}`, file: name });
    }
    for (const badStart of badStarts) result.problems.push({ path: '', ...badStart, file: name });
    for (const manifest of manifests) {
      if (manifest.kind === null && manifest.apiVersion !== null) {
        const message = 'kOps cannot read `kind`: it must be `Cluster` or `InstanceGroup`';
        result.problems.push({ path: 'kind', line: manifest.lineOf(manifest.root), message, file: name });
        continue;
      }
      // A whole manifest with no apiVersion is of the form before v1alpha1.
      const isVersionless = manifest.apiVersion === null && manifest.kind !== null && 'metadata' in manifest.value;
      const problems = isCheckable(manifest) && !isVersionless ? await checkManifest(manifest, release) : null;
      if (problems) {
        result.checked++;
        const all = [...problems, ...findRepeats(manifest)].sort((a, b) => a.line - b.line);
        result.problems.push(...all.map((problem) => ({ ...problem, file: name })));
      } else {
        const reason = isCheckable(manifest)
          ? 'it has no apiVersion of kOps'
          : `kOps has a schema only of ${API_VERSION}`;
        result.skipped.push(`${name}:${manifest.lineOf(manifest.root)}: not checked: ${reason}`);
      }
    }
  }
  return result;
}
