import { checkFiles, type ManifestFile, parseManifestFile } from '../manifest/files.js';
import type { ReleaseSchemas } from '../manifest/schema.js';
import { redactAll, type Redacted } from '../redact/redact.js';
import { fileProblemBlocks } from '../render/manifest.js';
import { toMarkdown } from '../render/markdown.js';
import { InputError, messageOf } from '../report/input-error.js';
import type { ManifestProblem } from '../report/report.js';
import type { Tracer } from '../source/tracer.js';
import { displayName, readTextFile } from '../text/read-file.js';

/** What `manifest --json` prints. Fields may be added; none is ever renamed or removed. */
interface ManifestReport {
  schemaVersion: 1;
  subject: 'manifest';
  /** The tag, branch or directory whose CRDs were used. */
  checkedAgainst: string;
  /** How many Clusters and InstanceGroups were checked. */
  checked: number;
  manifestProblems: ManifestProblem[];
  /** What was not checked, each with its file and the reason. */
  skipped: string[];
  comment: string;
}

/** `1.30`, `v1.30.2` or `1.31.0-beta.1` */
const KOPS_VERSION = /^v?(\d+\.\d+(?:\.\d+(?:-[\w.]+)?)?)$/;

/** The version as its tag spells it, or null for none. `name` is the flag or the input that gave it. */
export function parseKopsVersion(written: string | undefined, name: string): string | null {
  if (!written) return null;
  const version = KOPS_VERSION.exec(written.trim())?.[1];
  if (version === undefined) throw new InputError(`${name} takes a version such as 1.30.2, not "${written}"`);
  return version;
}

/** Throws where no schema can be had, so that no file ever passes unchecked for that. */
export async function checkManifestFiles(
  paths: readonly string[],
  version: string | null,
  source: Pick<Tracer, 'findSchemas'>,
  sourceName: string,
): Promise<Redacted<ManifestReport>> {
  const files: ManifestFile[] = [];
  for (const path of paths) files.push(await readManifestFile(path, { isAlone: paths.length === 1 }));
  const release = await requireSchemas(source, version, sourceName);
  const { checked, problems, skipped, origin } = redactAll({
    ...(await checkFiles(files, release)),
    origin: release.origin,
  });
  return {
    schemaVersion: 1,
    subject: 'manifest',
    checkedAgainst: origin,
    checked,
    manifestProblems: problems,
    skipped,
    comment: toMarkdown(fileProblemBlocks(problems, checked, origin)),
  };
}

/** Among others, an unreadable file is one more problem, and an empty one is passed over. Alone, both are bad input. */
async function readManifestFile(path: string, { isAlone }: { isAlone: boolean }): Promise<ManifestFile> {
  const name = displayName(path);
  try {
    const text = await readTextFile(path);
    if (isAlone && text.trim() === '') throw new InputError(`${name}: the file is empty`);
    return parseManifestFile(text, name);
  } catch (error) {
    if (isAlone || !(error instanceof InputError)) throw error;
    return { name, manifests: [], unparsable: [], badStarts: [], unreadable: error.message.replace(`${name}: `, '') };
  }
}

async function requireSchemas(
  source: Pick<Tracer, 'findSchemas'>,
  version: string | null,
  name: string,
): Promise<ReleaseSchemas> {
  const release = await source.findSchemas({ version, commit: null }).catch((error: unknown) => {
    throw new Error(`nothing was checked: the CRDs in ${name} could not be read: ${messageOf(error)}`, {
      cause: error,
    });
  });
  if (release) return release;
  const wanted = version === null ? 'kOps CRDs' : `CRDs of kOps ${version}`;
  throw new InputError(`nothing was checked: ${name} has no ${wanted} (k8s/crds, in releases from 1.15 on)`);
}
