import { type Candidate, isLive, isTelling } from './candidates.js';
import { FEATURE_NAMES, type FeatureValues, measure } from './features.js';
import { explainsSymptom } from './features/role.js';
import { opensGoTest } from './go-packages.js';
import { mayExplain, type Scene } from './scene.js';
import { WEIGHTS } from './weights.js';

export interface Measured {
  candidate: Candidate;
  features: FeatureValues;
}

export interface Ranked extends Measured {
  score: number;
}

export function measureAll(candidates: Candidate[], scene: Scene): Measured[] {
  return candidates
    .filter((candidate) => isInTheRunning(candidate, scene) && !isToldEarlier(candidate, scene))
    .map((candidate) => ({ candidate, features: measure(candidate, scene) }));
}

/** An artifact's error is, only where it explains the job's failure, or where there is no job log to say. */
function isInTheRunning(candidate: Candidate, scene: Scene): boolean {
  if (candidate.file.origin === 'job') return true;
  return scene.hasJobLog ? explainsSymptom(candidate, scene) > 0 : mayExplain(candidate, scene);
}

/** Of a compiler's or a test runner's reports, the first stands for the rest, and one with a reason for bare names. */
function isToldEarlier(candidate: Candidate, scene: Scene): boolean {
  const { kind, shape, reason, first, phase } = candidate;
  if (kind !== 'test' && kind !== 'diagnostic') return false;
  const isEarlier = (other: Candidate): boolean => other.shape === shape && other.first < first;
  const standsForIt = (other: Candidate): boolean =>
    other.reason === null ? reason === null && isEarlier(other) : reason === null || isEarlier(other);
  const others = scene.neighbours(candidate).filter((other) => other.phase === phase && isLive(other));
  const compilerError = others.find((other) => other.kind === 'diagnostic' && other.first < first);
  if (kind === 'test' && compilerError && opensGoTest(compilerError, others)) return true;
  return others.some(
    (other) =>
      other.kind === kind && !isMereParent(other, candidate) && (isMereParent(candidate, other) || standsForIt(other)),
  );
}

/** A Go test that fails only because its subtest does. */
function isMereParent({ tests: [name], reason }: Candidate, other: Candidate): boolean {
  return reason === null && name !== undefined && other.tests[0]?.startsWith(`${name}/`) === true;
}

export function weigh(features: FeatureValues, weights: FeatureValues): number {
  return FEATURE_NAMES.reduce((sum, name) => sum + weights[name] * features[name], 0);
}

/** The best first, and of equals the earlier. Whatever their scores, a cause goes before the symptom that it explains. */
export function rank(measured: Measured[], weights: FeatureValues = WEIGHTS): Ranked[] {
  const ranked = measured
    .map((each) => ({ ...each, score: weigh(each.features, weights) }))
    .sort((a, b) => b.score - a.score);
  const chain = ranked.slice(0, 1);
  for (let [symptom] = chain; symptom;) {
    const explained: Candidate = symptom.candidate;
    symptom = ranked.find((other) => explains(other, explained) && !chain.includes(other));
    if (symptom) chain.unshift(symptom);
  }
  return [...chain, ...ranked.filter((each) => !chain.includes(each))];
}

/** A job that passed has no cause. Where that is not known, it takes an error to say that it did not. */
export function chooseLead(ranked: Ranked[], { outcome }: Scene): Ranked | undefined {
  if (outcome === 'passed') return undefined;
  const showsFailure = ({ candidate }: Ranked): boolean =>
    (candidate.inFailedStep || candidate.file.origin !== 'job') &&
    isLive(candidate) &&
    (isTelling(candidate) || reportsStatus(candidate));
  return outcome === 'failed' || ranked.some(showsFailure)
    ? ranked.find(({ candidate }) => isLive(candidate))
    : undefined;
}

function reportsStatus({ kind, shape, phase }: Candidate): boolean {
  return kind === 'relayed' || (kind === 'exit' && shape?.tool === 'make' && phase.tail !== null);
}

/** Elsewhere than beside the symptom, only a cause counts: every boot prints symptoms of its own. */
function explains({ candidate, features }: Measured, symptom: Candidate): boolean {
  const { entry, phase } = candidate;
  if (!entry || !symptom.entry?.symptomOf.includes(entry.slug) || !isLive(candidate) || !isTelling(candidate))
    return false;
  return phase === symptom.phase || (entry.role === 'cause' && !entry.transient && features.explainsSymptom > 0);
}
