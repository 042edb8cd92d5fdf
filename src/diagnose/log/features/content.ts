import { complains } from '../../../logs/wording.js';
import { type Candidate, isEmpty } from '../candidates.js';

const MANY_WORDS = 6;
const ENOUGH_WORDS = 3;
/** What a test counts for where its runner gives no reason. */
const NAME_ALONE = 0.7;
const MAY_SAY_LITTLE = new Set<Candidate['kind']>(['stated', 'logged', 'task']);
/** `dial tcp 10.0.0.1:443: connect: connection refused` */
const PEER_IS_DOWN =
  /connection refused|i\/o timeout|deadline exceeded|no route to host|connection reset|\bEOF\b|Client\.Timeout|no such host|handshake/i;

export function shapedAs(...kinds: Candidate['kind'][]): (candidate: Candidate) => number {
  return (candidate) => {
    if (!kinds.includes(candidate.kind) || isEmpty(candidate)) return 0;
    return candidate.reason === null ? NAME_ALONE : fullness(candidate);
  };
}

/** How much of an error a line is, where a wrapper may take its shape too. */
export function fullness({ kind, words, entry }: Candidate): number {
  return !entry && MAY_SAY_LITTLE.has(kind) ? Math.min(words, ENOUGH_WORDS) / ENOUGH_WORDS : 1;
}

export function substance({ words }: Candidate): number {
  return Math.min(words, MANY_WORDS) / MANY_WORDS;
}

/** A line that is shaped like no error, and reads like one. */
export function complaint({ kind, key, words, entry }: Candidate): boolean {
  return !entry && (kind === 'output' || kind === 'summary') && words > 0 && complains(key.text);
}

/** In a cluster, the fault is then at the other end. */
export function blamesPeer({ file, key, entry }: Candidate): boolean {
  return file.origin !== 'job' && entry?.role !== 'cause' && PEER_IS_DOWN.test(key.text);
}
