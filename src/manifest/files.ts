import { InputError } from '../report/input-error.js';
import type { ManifestProblem } from '../report/report.js';
import { parseAsTyped } from '../text/typed-data.js';
import { checkManifest, isCheckable } from './check.js';
import { type Manifest, parseManifests, type Row } from './manifest.js';
import { API_VERSION, type ReleaseSchemas } from './schema.js';

export interface ManifestFile {
  name: string;
  manifests: Manifest[];
  /** Why a part of it cannot be checked, each with the file's name. */
  skipped: string[];
}

export interface FilesCheck {
  /** How many Clusters and InstanceGroups were checked. */
  checked: number;
  problems: ManifestProblem[];
  skipped: string[];
}

const MAX_CHARACTERS = 2 ** 20;
/** `---`, maybe with a comment */
const SEPARATOR = /^---\s*(?:#.*)?$/;
/** A file may hold other objects too, and their mistakes are not ours to judge. */
const NAMES_OTHER_API = /^apiVersion: +["']?(?!kops)\w/;

/** Throws where the YAML is broken, unless a template or a redaction may be why. */
export function parseManifestFile(text: string, name: string): ManifestFile {
  if (text.length > MAX_CHARACTERS) throw new InputError(`${name}: larger than the limit of 1 MiB for YAML`);
  return parseAsTyped(text, (clean) => {
    const file: ManifestFile = { name, manifests: [], skipped: [] };
    for (const rows of documentsIn(clean)) {
      const parsed = rows.some((row) => NAMES_OTHER_API.test(row.text)) ? [] : parseManifests(rows);
      if (Array.isArray(parsed)) file.manifests.push(...parsed);
      else if (parsed.hasPlaceholders)
        file.skipped.push(`${name}:${parsed.line}: not checked: it is not YAML until its placeholders are filled in`);
      else throw new InputError(`${name}:${parsed.line}: not valid YAML: ${parsed.reason}`);
    }
    return file;
  });
}

function documentsIn(text: string): Row[][] {
  const documents: Row[][] = [[]];
  for (const [index, row] of text.split('\n').entries()) {
    if (SEPARATOR.test(row)) documents.push([]);
    else documents.at(-1)?.push({ text: row, number: index + 1 });
  }
  return documents;
}

export async function checkFiles(files: readonly ManifestFile[], release: ReleaseSchemas): Promise<FilesCheck> {
  const result: FilesCheck = { checked: 0, problems: [], skipped: [] };
  for (const { name, manifests, skipped } of files) {
    result.skipped.push(...skipped);
    if (manifests.length + skipped.length === 0)
      result.skipped.push(`${name}: not checked: it holds no kOps Cluster or InstanceGroup`);
    for (const manifest of manifests) {
      // A whole manifest with no apiVersion is of the form before v1alpha1.
      const isVersionless = manifest.apiVersion === null && manifest.kind !== null && 'metadata' in manifest.value;
      const problems = isCheckable(manifest) && !isVersionless ? await checkManifest(manifest, release) : null;
      if (problems) {
        result.checked++;
        result.problems.push(...problems.map((problem) => ({ ...problem, file: name })));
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
