import type { Step } from '../../logs/digest.js';
import { explanationOf } from './explanation.js';
import type { FailedStep } from './failed-step.js';
import { lastOutputOf } from './output.js';
import { isStopped, persistedUntil } from './stopped.js';
import { isLive, isRetried, isTelling, type Suspect } from './suspect.js';

/** How far before a step's last error a more specific one may stand and still be part of the same failure. */
const FINAL_LINES = 40;

export interface Lead {
  lead: Suspect;
  /** The symptom that the lead explains, where it was found through one. */
  through?: Suspect;
}

/** The error that failed the step. */
export function leadIn(suspects: Suspect[], { step, certain }: FailedStep): Lead | null {
  const own = suspects.filter(
    (suspect) => suspect.phase.step === step && isLive(suspect) && precedesFailure(suspect, step),
  );
  const candidates = withoutCleanUp(own);
  const stop = own.find(isStopped);
  const found = stop
    ? (persistedUntil(stop, candidates) ?? stop)
    : ((isGate(step, own) ? errorBehindGate(suspects, step) : undefined) ?? failureAmong(candidates));
  if (found) {
    const explanation = explanationOf(found, suspects);
    return explanation ? { lead: explanation, through: found } : { lead: found };
  }
  const last = certain
    ? (lastOutputOf(own, step) ?? candidates.findLast(({ strength }) => strength > 0) ?? own.at(-1))
    : undefined;
  return last ? { lead: last } : null;
}

function precedesFailure({ first }: Suspect, { kind, failure }: Step): boolean {
  return kind !== 'script' || failure === null || first <= failure.last;
}

/**
 * A script cleans up before it starts and again after it fails, and both print errors of their own. They count only
 * where the work itself shows none.
 */
function withoutCleanUp(suspects: Suspect[]): Suspect[] {
  const telling = suspects.filter(isTelling);
  const last = telling.findLast(({ phase }) => phase.activity === 'work')?.phase;
  const lastOther = telling.findLast(({ phase }) => phase.activity === 'other')?.phase;
  if (last) return suspects.filter(({ phase }) => phase.activity !== 'clean-up' && phase.end <= last.end);
  const stated = telling.some((suspect) => suspect.phase === lastOther && specificity(suspect) >= 3);
  return stated ? suspects.filter(({ phase }) => phase.activity !== 'clean-up') : suspects;
}

function failureAmong(candidates: Suspect[]): Suspect | undefined {
  const telling = candidates.filter(isTelling);
  const end = telling.at(-1)?.last ?? 0;
  const final = telling.filter(({ last }) => end - last <= FINAL_LINES);
  return brokenRunner(final) ?? final.findLast(isKopsFailure) ?? toolVerdict(telling) ?? finalError(final);
}

/** A full disk or exhausted memory fails whatever happened to be running. */
function brokenRunner(final: Suspect[]): Suspect | undefined {
  return final.find(({ entry }) => entry?.area === 'runner' && entry.role === 'cause');
}

/**
 * A test runner, compiler or build tool names what failed, and then may print thousands of lines more. The errors that
 * tests log on the way mean nothing beside that. Of several, the first usually causes the rest.
 */
function toolVerdict(telling: Suspect[]): Suspect | undefined {
  const ofKind = (kind: Suspect['kind']): Suspect[] => telling.filter((suspect) => suspect.kind === kind);
  const [tests, diagnostics] = [ofKind('test'), ofKind('diagnostic')];
  // Tests of a compiler print diagnostics, and a failed compilation is also reported as a failed package or suite.
  const verdicts = tests.length > 0 ? tests : diagnostics.length > 0 ? diagnostics : ofKind('task');
  return verdicts.reduce<Suspect | undefined>(
    (first, next) => (first && first.first < next.first ? first : next),
    undefined,
  );
}

/** kOps's own last word, `Error: ...`, on a failure that the catalog knows. What follows is the script reacting. */
function isKopsFailure({ entry, record, phase }: Suspect): boolean {
  return entry?.products?.includes('kops') === true && phase.activity === 'work' && record.text.startsWith('Error: ');
}

/** The last of the most specific errors. An exception that is caught and raised again is best known by the first. */
function finalError(final: Suspect[]): Suspect | undefined {
  const best = Math.max(...final.map(specificity));
  const peers = final.filter((suspect) => specificity(suspect) === best);
  const last = peers.at(-1);
  if (!last || last.entry) return last;
  const related = peers.filter((peer) => peer.kind === last.kind && peer.phase === last.phase);
  return last.kind === 'exception' ? related[0] : (startOfMessage(last, related) ?? last);
}

/** npm, apt and Docker print one failure as several lines in a row, of which the first says most. */
function startOfMessage(last: Suspect, peers: Suspect[]): Suspect | undefined {
  const NEARBY = 3;
  let start = last;
  for (const peer of peers.toReversed()) if (start.last - peer.last <= NEARBY && sameOpening(peer, last)) start = peer;
  return start;
}

function sameOpening(a: Suspect, b: Suspect): boolean {
  const opening = ({ record }: Suspect): string | undefined =>
    /^\s*(?:npm (?:error|ERR!)|E:|ERROR:)/.exec(record.text)?.[0];
  return opening(a) !== undefined && opening(a) === opening(b);
}

/** A known error counts as specific, unless it is one that gets retried and no program has stopped on it. */
function specificity(suspect: Suspect): number {
  const { entry, strength, kind } = suspect;
  if (kind === 'timeout') return 3;
  return entry && !isRetried(suspect, entry) ? 3 : Math.max(strength, 2);
}

/** `if [ "failure" != "success" ]; then exit 1; fi`: the outcome of an earlier step, already expanded. */
const TESTS_OUTCOME = /["' ]failure["' ]/;

/** A step that prints nothing itself and only turns an earlier step's outcome into the job's. */
function isGate({ title, kind, failure, outputLine }: Step, own: Suspect[]): boolean {
  const output = failure?.context.before.filter(({ line, text }) => line >= outputLine && text.trim() !== '') ?? [];
  const silent = output.length <= 1 && !own.some(({ entry }) => entry);
  return kind === 'script' && silent && (TESTS_OUTCOME.test(title) || /^(?:exit 1|echo .*fail)/i.test(title));
}

function errorBehindGate(suspects: Suspect[], gate: Step): Suspect | undefined {
  const earlier = suspects.filter(
    (suspect) => suspect.phase.step.line < gate.line && suspect.phase.activity !== 'clean-up' && isLive(suspect),
  );
  const step = earlier.findLast((suspect) => specificity(suspect) >= 3 && isTelling(suspect))?.phase.step;
  return failureAmong(earlier.filter(({ phase }) => phase.step === step));
}
