import type { CatalogArea } from '../../../catalog/entry.js';
import { identifyPrinter } from '../../printer.js';
import { type Candidate, promisesRetry } from '../candidates.js';
import { isInPassing, mayExplain, type Scene } from '../scene.js';
import { blamesPeer } from './content.js';

/** What a diagnostics step can reveal about a broken cluster. Errors of other areas there are its own trouble. */
// prettier-ignore
const AREAS_THAT_BREAK_CLUSTERS = new Set<CatalogArea | null>([
  'addons', 'cloud', 'control-plane', 'dns', 'etcd', 'kops-controller', 'networking', 'node', 'nodeup', 'quota',
]);
const [SURELY, PERHAPS] = [1, 0.5];
/** A shorter capture is a role or a count. */
const MIN_NAME = 8;

/** A known error means more where a cluster is built, or where the program stops on it. */
export function knownCause(candidate: Candidate, scene: Scene): number {
  const { entry, kind, inFailedStep } = candidate;
  if (entry?.role !== 'cause' || kind === 'test' || !(inFailedStep || explainsSymptom(candidate, scene))) return 0;
  if (scene.isAboutCluster) return SURELY;
  return isInPassing(candidate, scene) ? 0 : PERHAPS;
}

export function knownSymptom({ entry, file }: Candidate): boolean {
  return file.origin === 'job' && entry?.role === 'symptom';
}

/** It says only that the wait was in vain, and not what the loop was still seeing. */
export function vagueSymptom(candidate: Candidate): boolean {
  return knownSymptom(candidate) && (candidate.entry?.generic === true || !candidate.entry?.transient);
}

/** The job ends on a symptom, and this is something wrong with its cluster. */
export function explainsSymptom(candidate: Candidate, scene: Scene): number {
  if (!mayExplain(candidate, scene) || candidate.phase.activity === 'clean-up' || blamesPeer(candidate)) return 0;
  return candidate.file.origin === 'job'
    ? explainsFromJobLog(candidate, scene)
    : explainsFromArtifact(candidate, scene);
}

function explainsFromJobLog(candidate: Candidate, { symptoms, isAboutCluster }: Scene): number {
  const { entry, kind, key, first, inFailedStep } = candidate;
  if (entry) {
    const isNamed = symptoms.some((symptom) => symptom.entry?.symptomOf.includes(entry.slug));
    if (entry.role !== 'cause' || !(isNamed || AREAS_THAT_BREAK_CLUSTERS.has(entry.area))) return 0;
    return entry.transient ? PERHAPS : SURELY;
  }
  if (inFailedStep && promisesRetry(candidate)) return SURELY;
  // What is printed after the symptoms was gathered from the cluster, unless it is the gathering's own trouble.
  if (symptoms.some(({ last }) => last >= first)) return 0;
  if (symptoms.length === 0 && !isAboutCluster) return 0;
  return kind === 'logged' ? PERHAPS : Number(identifyPrinter(key.text) !== 'shell');
}

function explainsFromArtifact(candidate: Candidate, { symptoms }: Scene): number {
  const { entry, kind, file, key } = candidate;
  if (entry?.role === 'cause') return entry.transient ? PERHAPS : SURELY;
  if (kind === 'stated' || kind === 'exception' || promisesRetry(candidate)) return SURELY;
  const culprits = symptoms.flatMap(({ match }) => Object.values(match?.captures ?? {}));
  const namesCulprit = culprits.some((name) => name.length >= MIN_NAME && key.text.includes(name));
  return file.health === 'broken' || namesCulprit ? PERHAPS : 0;
}
