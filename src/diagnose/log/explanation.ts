import type { Area } from '../../report/vocabulary.js';
import { isLive, isRetried, isSymptom, isTelling, type Suspect } from './suspect.js';

/** What a diagnostics step can reveal about a broken cluster. Errors of other areas there are its own trouble. */
const AREAS_THAT_BREAK_CLUSTERS = new Set<Area | null>([
  'addons',
  'cloud',
  'etcd',
  'kops-controller',
  'networking',
  'nodeup',
  'quota',
]);

/** The error behind this one, if the log shows it. */
export function explanationOf(found: Suspect, suspects: Suspect[]): Suspect | undefined {
  const live = suspects.filter(
    (suspect) => isLive(suspect) && isTelling(suspect) && suspect.phase.step.kind !== 'post',
  );
  const visited = new Set([found]);
  let current = found;
  for (;;) {
    const others = live.filter(
      (suspect) => !visited.has(suspect) && (!suspect.entry || suspect.entry !== current.entry),
    );
    const next = oneStepDeeper(current, others, found);
    if (!next) return current === found ? undefined : current;
    visited.add(next);
    current = next;
  }
}

function oneStepDeeper(current: Suspect, others: Suspect[], found: Suspect): Suspect | undefined {
  const named = (suspect: Suspect): boolean => current.entry?.symptomOf.includes(suspect.entry?.slug ?? '') === true;
  const nearby = others.filter(({ phase }) => phase === found.phase);
  if (!isSymptom(current)) return nearby.findLast(named);

  const elsewhere = others.filter((suspect) => suspect.phase !== found.phase && bearsOn(suspect, found));
  return (
    nearby.findLast((suspect) => suspect.entry?.role === 'cause' && (named(suspect) || persisted(suspect))) ??
    nearby.findLast(named) ??
    nearby.findLast((suspect) => !suspect.entry && isRetried(suspect, null) && isVague(current)) ??
    nearby.findLast((suspect) => saysMore(suspect, current)) ??
    elsewhere.find((suspect) => named(suspect) && suspect.entry?.role === 'cause') ??
    elsewhere.find(breaksClusters) ??
    elsewhere.find((suspect) => isVague(current) && showsBrokenCluster(suspect) && suspect.last > found.last)
  );
}

/** It kept coming, or is of a kind that does not go away. Scripts probe the state store, so one such error is nothing. */
function persisted({ entry, count }: Suspect): boolean {
  return count > 1 || (entry !== null && !entry.generic && !entry.transient && entry.area !== 'state-store');
}

/** It says only that the wait was in vain. */
function isVague({ entry }: Suspect): boolean {
  return entry === null || entry.generic || !entry.transient;
}

/** What the loop was still seeing when it gave up says more than that it gave up. */
function saysMore(suspect: Suspect, current: Suspect): boolean {
  const { entry } = suspect;
  if (!entry || entry.symptomOf.includes(current.entry?.slug ?? '')) return false;
  return isVague(current) && entry.transient && !entry.generic;
}

/** Later steps gather diagnostics. Of the earlier ones, only kOps's own work can have left the cluster broken. */
function bearsOn({ phase, kind }: Suspect, found: Suspect): boolean {
  if (found.phase.activity !== 'work' && !found.entry && found.kind !== 'timeout') return false;
  return phase.end > found.last || (phase.activity === 'work' && kind === 'stated');
}

function breaksClusters(suspect: Suspect): boolean {
  return showsBrokenCluster(suspect) && suspect.entry?.role === 'cause' && !suspect.entry.generic;
}

function showsBrokenCluster({ entry, phase }: Suspect): boolean {
  return entry !== null && phase.activity !== 'clean-up' && AREAS_THAT_BREAK_CLUSTERS.has(entry.area);
}
