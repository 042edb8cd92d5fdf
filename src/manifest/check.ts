import type { ManifestProblem } from '../report/report.js';
import { type Mismatch, findFaults, type UnknownKey } from './faults.js';
import { findHomes } from './homes.js';
import { type Manifest, MANIFEST_KINDS, type ManifestKind } from './manifest.js';
import { findMend, type Mend, seemsMisplaced, typeMend } from './mends.js';
import { API_VERSION, formatPath, type ReleaseSchemas, schemaAt, type Schemas } from './schema.js';

/** A fault, read as one of a manifest of this kind. */
interface Suspicion {
  fault: Mismatch;
  kind: ManifestKind;
  mend: Mend | null;
}

/** Each unknown key costs a search of the schema. */
const MAX_FAULTS = 100;
/** A paste with this many keys out of place has lost its indentation. */
const GARBLED = 4;
/** Keys of kOps' specs that pods, operators and other installers have too */
const COMMON_KEYS = new Set(
  'addons api authentication authorization channel hooks iam image kubernetesVersion manager networking packages project role subnets taints target topology volumeMounts volumes zones'.split(
    ' ',
  ),
);
/** Shorter keys are too near to other projects' for a likeness to prove that a fragment is kOps'. */
const MIN_TELLING_KEY = 9;
/** `123456789012` or `0000`, typed over an id */
const MADE_UP_NUMBER = /^(?:0?12345|(\d)\1{3,}$)/;

/** Whether there is a schema of the manifest's API version. */
export function isCheckable({ apiVersion }: Manifest): boolean {
  return apiVersion === null || apiVersion === API_VERSION;
}

/**
 * The keys that kOps would drop and the values that it would refuse. Null for a fragment that does not seem to be
 * kOps'. What `isPasted` has been through an editor and a reporter's hands, so doubt is no alarm there.
 */
export async function checkManifest(
  manifest: Manifest,
  release: ReleaseSchemas,
  { isPasted = false } = {},
): Promise<ManifestProblem[] | null> {
  const all = findSuspicions(manifest, release.schemas);
  if (!all) return null;
  const problems: ManifestProblem[] = [];
  for (const suspicion of isPasted ? beyondDoubt(all, manifest, release.schemas) : all) {
    const { path, line } = suspicion.fault;
    problems.push({ path: formatPath(path), line, message: await describe(suspicion, release) });
  }
  return problems;
}

function findSuspicions(manifest: Manifest, schemas: Schemas): Suspicion[] | null {
  const guesses = (manifest.kind ? [manifest.kind] : MANIFEST_KINDS).map((kind) => ({
    kind,
    suspicions: findFaults(manifest, schemas[kind])
      .slice(0, MAX_FAULTS)
      .filter(
        (fault) => !(fault.type === 'unknown-key' && fault.followsGap && findHomes(fault, schemas[kind]).length > 0),
      )
      .map((fault) => ({ fault, kind, mend: fault.type === 'unknown-key' ? findMend(fault, kind, schemas) : null })),
  }));
  const [best] = guesses
    .filter(({ kind, suspicions }) => manifest.apiVersion !== null || seemsKops(manifest, kind, suspicions, schemas))
    .sort((a, b) => a.suspicions.length - b.suspicions.length);
  // One fragment may show parts of both kinds.
  return best?.suspicions.filter(({ mend }) => manifest.kind !== null || mend?.type !== 'other-kind') ?? null;
}

/** Whether a `spec` with no `apiVersion` has keys that only kOps has, and more of them than of keys that it lacks. */
function seemsKops({ value }: Manifest, kind: ManifestKind, suspicions: Suspicion[], schemas: Schemas): boolean {
  const keys = typeof value.spec === 'object' ? Object.keys(value.spec ?? {}) : [];
  const known = keys.filter((key) => schemaAt(schemas[kind], ['spec', key]));
  const unknown = suspicions.flatMap(({ fault, mend }) =>
    fault.type === 'unknown-key' && fault.path.length === 2 ? { fault, mend } : [],
  );
  const nearMisses = unknown.filter(({ fault, mend }) => mend && isTelling(fault, mend));
  const strangers = unknown.filter((each) => !nearMisses.includes(each) && each.mend?.type !== 'other-kind');
  const telling = known.filter((key) => !COMMON_KEYS.has(key)).length + nearMisses.length;
  return (
    telling > strangers.length ||
    (strangers.length === 0 && known.includes('networking') && hasKnownNetworking(value, schemas))
  );
}

function isTelling({ path, children }: UnknownKey, { type }: Mend): boolean {
  const names =
    type === 'unwrapped' ? children : ['case', 'spelling', 'renamed'].includes(type) ? [String(path.at(-1))] : [];
  return names.some((name) => name.length >= MIN_TELLING_KEY && !COMMON_KEYS.has(name));
}

/** `networking: {cilium: ...}` is kOps', where `networking: {podSubnet: ...}` is not. */
function hasKnownNetworking({ spec }: Manifest['value'], { Cluster }: Schemas): boolean {
  const providers = Object.keys(schemaAt(Cluster, ['spec', 'networking'])?.properties ?? {}).map((key) =>
    key.toLowerCase(),
  );
  return Object.keys((spec as { networking?: object | null }).networking ?? {}).some((key) =>
    providers.includes(key.toLowerCase()),
  );
}

function beyondDoubt(suspicions: Suspicion[], { value }: Manifest, schemas: Schemas): Suspicion[] {
  const misplaced = suspicions.filter(
    ({ fault, kind, mend }) =>
      fault.type === 'unknown-key' &&
      (mend === null || mend.type === 'moved' || mend.type === 'likeness') &&
      seemsMisplaced(fault, schemas[kind]),
  );
  if (!value.spec || misplaced.length >= GARBLED) return [];
  return suspicions.filter(({ fault, mend }) => {
    // The line after a paste may only look like YAML.
    if (fault.type === 'unknown-key') return fault.path.length > 1 || mend?.type === 'moved';
    const source = fault.source ?? '';
    return !source.includes(' ') && !(fault.expected === 'string' && MADE_UP_NUMBER.test(source));
  });
}

async function describe({ fault, kind, mend }: Suspicion, release: ReleaseSchemas): Promise<string> {
  const path = `\`${formatPath(fault.path)}\``;
  if (fault.type === 'wrong-type') return `kOps cannot read ${path}: ${typeMend(fault)}`;
  const later =
    mend?.type === 'case'
      ? null
      : await release.firstLater((schemas) => schemaAt(schemas[kind], fault.path) !== undefined);
  if (later !== null) return `kOps ignores ${path}: it needs a newer kOps; ${later} has it`;
  return `kOps ignores ${path}: ${mend?.text ?? `${kind === 'Cluster' ? 'a' : 'an'} ${kind} has no such key`}`;
}
