import type { Repeats } from './digest.js';
import type { OpenPhase, PhaseList } from './phases.js';
import type { ContextReader } from './reader.js';
import type { LogRecord } from './record.js';
import type { Topics } from './triggers.js';

/** A line that holds an error word or an entry's anchor, and has yet to be matched and classified. */
export interface WaitingLine extends Repeats {
  record: LogRecord;
  context: ContextReader;
  topics: Topics;
  phase: OpenPhase;
  /** Its fingerprint, or 0 until a flood needs that. */
  print: number;
}

/** With this many lines waiting, those of dropped phases go. It is a flood where half of them remain. */
const FLOOD_LINES = 1500;
/** Of a flood, what is read: its first lines, and of each phase the last ones and the last distinct ones before those. */
const [FIRST_LINES, LAST_LINES, DISTINCT_LINES] = [40, 150, 150];
/** Of a flood, how many lines are read from its end before the phases that did not end a step are passed over. */
const [LINES_IN_ALL, REPORTS_IN_ALL] = [2500, 1500];
/** `--- FAIL`, `● name`, `___ test_a ___`, `  1) name`, `a.c:1:2: error`: what may start a test runner's or a compiler's report */
const MAY_START_REPORT = /FAIL|[Ff]lak[ey]|● |✖ |_ [Tt]est| stdout ----|^\s*\d+\) | error\b(?<=\d\)?:?(?: -)? error)/;
const PRINT_LENGTH = 60;
const [ZERO, NINE] = [0x30, 0x39];

/** The error lines that wait to be read. The digest would drop the middle of a flood anyway, so that is never classified. */
export class WaitingLines {
  private lines: WaitingLine[] = [];
  /** The first lines and the starts of reports, which are read whatever follows. */
  private readonly pinned = new Set<WaitingLine>();
  /** How many of the lines have outlasted a flood. */
  private survivors = 0;

  constructor(private readonly list: PhaseList) {}

  add(line: WaitingLine): void {
    if (this.lines.push(line) < this.survivors + FLOOD_LINES) return;
    this.dropWithPhases();
    if (this.lines.length >= this.survivors + FLOOD_LINES / 2) this.thinOut();
  }

  /** Empties itself, and gives the lines in order. */
  take(): WaitingLine[] {
    this.dropWithPhases();
    if (this.survivors > 0) this.thinOut();
    const { lines } = this;
    [this.lines, this.survivors] = [[], 0];
    this.pinned.clear();
    return lines;
  }

  private dropWithPhases(): void {
    const phases = new Set(this.list.phases);
    const isKept = ({ phase }: WaitingLine): boolean => phases.has(phase);
    this.survivors = this.lines.slice(0, this.survivors).filter(isKept).length;
    this.lines = this.lines.filter(isKept);
  }

  private thinOut(): void {
    for (const line of this.lines.slice(this.survivors)) {
      if (this.pinned.size >= FIRST_LINES + REPORTS_IN_ALL) break;
      if (this.pinned.size < FIRST_LINES || MAY_START_REPORT.test(line.record.text)) this.pinned.add(line);
    }
    this.lines = this.thinnedOut();
    this.survivors = this.lines.length;
  }

  private thinnedOut(): WaitingLine[] {
    const kept: WaitingLine[] = [];
    const knownErrors = new Set<number>();
    const laterLines = new Map<number, WaitingLine>();
    let [phase, fromEnd, distinct] = [this.lines.at(-1)?.phase, 0, 0];
    for (const line of this.lines.toReversed()) {
      if (line.phase !== phase) {
        [phase, fromEnd, distinct] = [line.phase, 0, 0];
        laterLines.clear();
      }
      fromEnd++;
      const anchors = line.topics.entry?.reduce((hash, id) => Math.imul(hash, 31) + id, 1) ?? 0;
      const mustStay = knownErrors.size < knownErrors.add(anchors).size || this.pinned.has(line);
      const hasRoom = kept.length < LINES_IN_ALL || endsFailedStep(line.phase);
      const print = (line.print ||= fingerprint(line.record.text, anchors));
      const later = laterLines.get(print);
      if (mustStay || (hasRoom && (fromEnd <= LAST_LINES || (!later && ++distinct <= DISTINCT_LINES)))) {
        kept.push(line);
        laterLines.set(print, line);
      } else if (later) {
        later.count += line.count;
        later.first = line.first;
      }
    }
    return kept.reverse();
  }
}

function endsFailedStep({ step, tail }: OpenPhase): boolean {
  return step.kind !== 'plain' && step.failure?.final === true && tail !== null;
}

/** The same for lines that end alike, but for their digits. A line starts with its time and place, and ends with its cause. */
function fingerprint(text: string, seed: number): number {
  let hash = seed;
  for (let at = text.length - 1, left = PRINT_LENGTH; at >= 0 && left > 0; at--) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) continue;
    hash = (Math.imul(hash, 31) + code) | 0;
    left--;
  }
  return hash;
}
