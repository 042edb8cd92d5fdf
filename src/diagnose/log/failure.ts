import { isRetried, isTelling, type Suspect } from './suspect.js';

/** How far before the last error a more specific one may stand and still be part of the same failure. */
const FINAL_LINES = 40;
/** How far apart the lines of one message may be. */
const MESSAGE_LINES = 3;
/** What npm, apt and pip put before each line of a message of several. */
const MESSAGE_OPENING = /^\s*(?:npm (?:error|ERR!)|E:|ERROR:)/;
/** `  --> src/main.rs:4:9`, under an error of rustc, Clippy or Ruff */
const POINTER_TO_SOURCE = /^\s*--> \S+:\d+/;
const PROGRAM_STOPS = /^[Ee]rror(?: from server)?\b/;

/** Of the errors that a failing script did not get over, the one that it failed on. */
export function failureAmong(candidates: Suspect[]): Suspect | undefined {
  const telling = candidates.filter(isTelling);
  const end = telling.at(-1)?.last ?? 0;
  const final = telling.filter(({ last }) => end - last <= FINAL_LINES);
  return brokenRunner(final) ?? lastWordOfKops(final) ?? toolVerdict(telling) ?? finalError(final);
}

/** A known error counts as specific, unless it is one that gets retried and no program has stopped on it. */
export function isSpecific(suspect: Suspect): boolean {
  const { entry, strength, kind } = suspect;
  return strength >= 3 || kind === 'timeout' || (entry !== null && !isRetried(suspect, entry));
}

/** A full disk or exhausted memory fails whatever happened to be running. */
function brokenRunner(final: Suspect[]): Suspect | undefined {
  return final.find(({ entry }) => entry?.area === 'runner' && entry.role === 'cause');
}

/** kOps ends with `Error: ...`. What the script prints after that is its reaction, unless another program stops too. */
function lastWordOfKops(final: Suspect[]): Suspect | undefined {
  const last = final.findLast((suspect) => PROGRAM_STOPS.test(suspect.record.text) && isSpecific(suspect));
  const isKops = last?.entry?.products?.includes('kops') === true && last.entry.area !== 'state-store';
  return isKops && last.phase.activity === 'work' ? last : undefined;
}

/**
 * A test runner, compiler or build tool names what failed, and then may print thousands of lines more. The errors that
 * tests log on the way mean nothing beside that. Of several, the first usually causes the rest.
 */
function toolVerdict(telling: Suspect[]): Suspect | undefined {
  // Tests of a compiler print diagnostics, and a failed compilation is also reported as a failed task.
  const verdicts = [
    telling.filter(({ kind }) => kind === 'test'),
    telling.filter(isDiagnostic),
    telling.filter(({ kind }) => kind === 'task'),
  ].find((group) => group.length > 0);
  return verdicts?.reduce((first, next) => (first.first <= next.first ? first : next));
}

function isDiagnostic({ kind, context }: Suspect): boolean {
  return kind === 'diagnostic' || (kind === 'stated' && POINTER_TO_SOURCE.test(context.after[0]?.text ?? ''));
}

/** The last of the specific errors. An exception that is caught and raised again is best known by the first. */
function finalError(final: Suspect[]): Suspect | undefined {
  const specific = final.filter(isSpecific);
  const informative = final.filter(({ kind, entry }) => entry !== null || kind !== 'relayed');
  const peers = [specific, informative, final].find((group) => group.length > 0) ?? [];
  const last = peers.at(-1);
  if (!last || last.entry) return last;
  const related = peers.filter((peer) => peer.kind === last.kind && peer.phase === last.phase);
  return last.kind === 'exception' ? related[0] : startOfMessage(last, related);
}

/** Of the lines of one message, the first says most. */
function startOfMessage(last: Suspect, peers: Suspect[]): Suspect {
  const openingOf = ({ record }: Suspect): string | undefined => MESSAGE_OPENING.exec(record.text)?.[0];
  const opening = openingOf(last);
  const continues = (start: Suspect, peer: Suspect): boolean =>
    opening !== undefined && openingOf(peer) === opening && start.last - peer.last <= MESSAGE_LINES;
  return peers.reduceRight((start, peer) => (continues(start, peer) ? peer : start), last);
}
