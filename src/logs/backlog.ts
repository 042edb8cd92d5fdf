import type { Repeats } from './digest.js';
import type { OpenPhase } from './phases.js';
import type { ContextReader } from './reader.js';
import type { LogRecord } from './record.js';
import type { Topics } from './triggers.js';

/** A line that holds an error word or an entry's anchor, and has yet to be matched and classified. */
export interface WaitingLine extends Repeats {
  record: LogRecord;
  context: ContextReader;
  topics: Topics;
  phase: OpenPhase;
}

/** Up to this many lines are all read. */
const FLOOD_LINES = 2000;
/** Of a flood, what is read: its first lines, and of each phase the last ones and the last distinct ones before those. */
const [FIRST_LINES, LAST_LINES, DISTINCT_LINES] = [40, 150, 150];
/** Of a flood, how many lines are read from its end before the phases that did not end a step are passed over. */
const [LINES_IN_ALL, REPORTS_IN_ALL] = [2500, 1500];
/** `--- FAIL`, `● name`, `___ test_a ___`, `  1) name`, `a.c:1:2: error`: what may start a test runner's or a compiler's report */
const MAY_START_REPORT = /FAIL|[Ff]lak[ey]|● |✖ |_ [Tt]est| stdout ----|^\s*\d+\) |\d\)?:? (?:- )?error\b/;
const [ZERO, NINE] = [0x30, 0x39];

/** The lines worth reading, in order. The digest would drop the middle of a flood anyway, so that is never classified. */
export function thinOut(lines: WaitingLine[]): WaitingLine[] {
  if (lines.length <= FLOOD_LINES) return lines;
  const kept = new Set(openings(lines));
  const knownErrors = new Set<number>();
  let [phase, fromEnd, distinct, spent] = [lines[0]?.phase, 0, 0, 0];
  let laterLines = new Map<number, WaitingLine>();
  for (const line of lines.toReversed()) {
    if (line.phase !== phase)
      [phase, fromEnd, distinct, laterLines] = [line.phase, 0, 0, new Map<number, WaitingLine>()];
    const anchors = line.topics.entry?.reduce((hash, id) => Math.imul(hash, 31) + id, 1) ?? 0;
    const isNewlyKnown = knownErrors.size < knownErrors.add(anchors).size;
    if (spent > LINES_IN_ALL && !isNewlyKnown && !endsFailedStep(line.phase)) continue;

    const print = fingerprint(line.record.text, anchors);
    const later = laterLines.get(print);
    if (++fromEnd <= LAST_LINES || kept.has(line) || (!later && (isNewlyKnown || ++distinct <= DISTINCT_LINES))) {
      kept.add(line);
      laterLines.set(print, line);
      spent++;
    } else if (later) {
      later.count++;
      later.first = line.first;
    }
  }
  return lines.filter((line) => kept.has(line));
}

function openings(lines: WaitingLine[]): WaitingLine[] {
  const reports = lines.filter(({ record }) => MAY_START_REPORT.test(record.text)).slice(0, REPORTS_IN_ALL);
  return [...lines.slice(0, FIRST_LINES), ...reports];
}

function endsFailedStep({ step, tail }: OpenPhase): boolean {
  return step.kind !== 'plain' && step.failure?.final === true && tail !== null;
}

/** The same for lines that differ only in their digits. */
function fingerprint(text: string, seed: number): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < ZERO || code > NINE) hash = (Math.imul(hash, 31) + code) | 0;
  }
  return hash;
}
