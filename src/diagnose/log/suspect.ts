import type { Entry } from '../../catalog/entry.js';
import type { Digest, Phase, Sighting } from '../../logs/digest.js';
import { type Audience, inScope } from '../advice.js';

/** A sighting, with what the rest of the log says of it. */
export interface Suspect extends Sighting {
  phase: Phase;
  /** Null also where the entry is for another cloud, product or version. */
  entry: Entry | null;
  recovered: boolean;
}

/** `(will retry after 5s)`, `(9m58s remaining to succeed)`, `Retrying in 3 seconds` */
const PROMISES_RETRY = /will retry|remaining to succeed|retrying/i;
/** An error of the last round is followed by the line that ends that round, so one round later proves nothing. */
const ROUNDS_TO_RECOVER = 2;

export function suspectsOf(digest: Digest, audience: Audience): Suspect[] {
  return digest.phases.flatMap((phase) => {
    const sightings = [...phase.sightings.values()].sort((a, b) => a.last - b.last);
    // Another suite's success does not undo a test that its own runner called failed.
    const succeeded = phase.succeeded && !sightings.some(({ kind }) => kind === 'test');
    return sightings.map((sighting) => {
      const entry = sighting.match && inScope(sighting.match.entry, audience) ? sighting.match.entry : null;
      const declared = entry !== null && (digest.recoveries.get(entry.slug) ?? 0) > sighting.last;
      const recovered = succeeded || declared || wasIgnored(sighting) || loopMovedOn(sighting, entry, phase);
      const strength = sighting.match && !entry ? Math.max(sighting.strength, 2) : sighting.strength;
      return { ...sighting, match: entry && sighting.match, strength, phase, entry, recovered };
    });
  });
}

export function isRetried({ record }: Sighting, entry: Entry | null): boolean {
  return entry?.transient === true || PROMISES_RETRY.test(record.text);
}

/** It could be the failure: neither over nor known to be harmless. */
export function isLive({ recovered, entry }: Suspect): boolean {
  return !recovered && entry?.role !== 'harmless';
}

/** It says what went wrong, and not only that something did. */
export function isTelling({ entry, strength }: Suspect): boolean {
  return entry !== null || strength >= 2;
}

export function isSymptom({ entry, kind, strength }: Suspect): boolean {
  return entry ? entry.role === 'symptom' : kind === 'timeout' || strength < 2;
}

/** `set -x` shows `command || true` as the command's output followed by `+ true`. */
function wasIgnored({ context }: Sighting): boolean {
  return /^\++ (?:true|:)$/.test(context.after[0]?.text ?? '');
}

function loopMovedOn(sighting: Sighting, entry: Entry | null, phase: Phase): boolean {
  const retried = isRetried(sighting, entry) || entry?.role === 'symptom';
  return retried && phase.lastRound - sighting.round >= ROUNDS_TO_RECOVER;
}
