import type { Entry } from '../../catalog/entry.js';
import type { Digest, Phase, Sighting } from '../../logs/digest.js';
import { classifyLine } from '../../logs/error-line.js';
import { ERROR_WORDS, type ErrorKind } from '../../logs/error-shapes.js';
import { type Audience, inScope } from '../advice.js';
import { sightingInTail, tailOf } from './tail.js';

/** A sighting, with what the rest of the log says of it. */
export interface Suspect extends Sighting {
  phase: Phase;
  /** Null also where the entry is for another cloud, product or version. */
  entry: Entry | null;
  /** What the line's shape says; null where only the catalog knows it as an error. */
  kind: ErrorKind | null;
  strength: number;
  recovered: boolean;
}

/** `(will retry after 5s)`, `(9m58s remaining to succeed)`, `Retrying in 3 seconds` */
const PROMISES_RETRY = /will retry|remaining to succeed|retrying/i;
/** An error of the last round is followed by the line that ends that round, so one round later proves nothing. */
const ROUNDS_TO_RECOVER = 2;

export function suspectsOf(digest: Digest, audience: Audience): Suspect[] {
  const lastWork = digest.phases.findLastIndex(({ activity }) => activity === 'work');
  return digest.phases.flatMap((phase, index) => {
    const sightings = [...phase.sightings.values(), ...unsightedInTail(phase)].sort((a, b) => a.last - b.last);
    const shapes = sightings.map(({ record }) => classifyLine(record.text));
    // Another suite's success does not undo a test that its own runner called failed.
    const succeeded = phase.succeeded && !shapes.some((shape) => shape?.kind === 'test');
    const over = succeeded || (phase.activity === 'clean-up' && index < lastWork && phase.step.failure === null);
    return sightings.map((sighting, at) => {
      const { kind = null, strength = 0 } = shapes[at] ?? {};
      const entry = sighting.match && inScope(sighting.match.entry, audience) ? sighting.match.entry : null;
      const declared = entry !== null && (digest.recoveries.get(entry.slug) ?? 0) > sighting.last;
      return {
        ...sighting,
        phase,
        entry,
        kind,
        match: entry && sighting.match,
        strength: sighting.match && !entry ? Math.max(strength, 2) : strength,
        recovered: over || declared || loopMovedOn(sighting, entry, phase) || wasIgnored(sighting),
      };
    });
  });
}

/** A linter's finding holds no error word, so the scan passes over it. Among a phase's last lines it is found here. */
function unsightedInTail(phase: Phase): Sighting[] {
  const tail = tailOf(phase);
  return tail.flatMap((record, index) => {
    const seen = holdsErrorWord(record.text) || !classifyLine(record.text);
    return seen ? [] : [sightingInTail(phase, tail, index)];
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

/** `set -x` shows `command || true` as the command's output followed by `+ true`; Ansible says `...ignoring`. */
function wasIgnored({ context }: Sighting): boolean {
  return /^(?:\++ (?:true|:)|\.\.\.ignoring)$/.test(context.after[0]?.text ?? '');
}

function loopMovedOn(sighting: Sighting, entry: Entry | null, phase: Phase): boolean {
  const retried = isRetried(sighting, entry) || entry?.role === 'symptom';
  return retried && phase.lastRound - sighting.round >= ROUNDS_TO_RECOVER;
}

function holdsErrorWord(text: string): boolean {
  const lowerCase = text.toLowerCase();
  return ERROR_WORDS.some((word) => lowerCase.includes(word));
}
