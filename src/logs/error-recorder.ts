import type { Catalog, EntryMatch } from '../catalog/catalog.js';
import type { Allowance } from '../match/matcher.js';
import { CONTEXT_LINES, NO_CONTEXT } from './context.js';
import type { Sighting } from './digest.js';
import { classifyLine } from './error-line.js';
import type { Group, Moment, PhaseList } from './phases.js';
import type { ContextReader } from './reader.js';
import type { LogRecord } from './record.js';
import type { Topics } from './triggers.js';

/** Regular expressions read far more slowly than formats, so each log allows them this much text. */
const REGEX_ALLOWANCE = 2_000_000;
const NUMBERS = /\d+/g;
const KEY_LENGTH = 300;

/** What makes two lines the same error. */
interface Identity {
  key: string;
  group: Group;
  match: EntryMatch | null;
}

/** Turns the error lines of a log into the sightings of its current phase. */
export class ErrorRecorder {
  private readonly allowance: Allowance = { characters: REGEX_ALLOWANCE };
  /** An error may come a thousand times in a block, so its context is copied only for the last. */
  private readonly unsettled = new Map<Sighting, ContextReader>();

  constructor(
    private readonly catalog: Catalog,
    private readonly phases: PhaseList,
    private readonly now: Readonly<Moment>,
  ) {}

  /** Each completes "because ...". */
  get limitsMet(): string[] {
    if (this.allowance.characters >= 0) return [];
    return [`the catalog's regular expressions met their limit of ${REGEX_ALLOWANCE / 1e6} million characters`];
  }

  /** Null where the record is no error. */
  record(record: LogRecord, context: ContextReader, topics: Topics): Sighting | null {
    const matches = this.catalog.match(record.text, { anchorIds: topics.entry ?? [], allowance: this.allowance });
    const [winner] = matches;
    const identity = winner ? known(winner) : topics.error && unknown(record.text);
    const sighting = identity && this.sight(identity, record, context);
    for (const match of matches) if (winner && standsApart(match, winner)) this.sight(known(match), record, context);
    return sighting;
  }

  settle(): void {
    for (const [sighting, context] of this.unsettled) sighting.context = context(CONTEXT_LINES);
    this.unsettled.clear();
  }

  private sight({ key, group, match }: Identity, record: LogRecord, context: ContextReader): Sighting {
    const { position, round } = this.now;
    let sighting = this.phases.recall(key);
    if (sighting) {
      sighting.record = record;
      sighting.match = match;
      sighting.count++;
      sighting.last = position;
      sighting.round = round;
    } else {
      sighting = { record, match, context: NO_CONTEXT, count: 1, first: position, last: position, round };
      const dropped = this.phases.add(key, sighting, group);
      if (dropped) this.unsettled.delete(dropped);
    }
    this.unsettled.set(sighting, context);
    return sighting;
  }
}

function known(match: EntryMatch): Identity {
  return { key: match.entry.slug, group: 'specific', match };
}

/** Repeats of an error differ in times and counters. In a compiler's diagnostic, though, the numbers are its place. */
function unknown(text: string): Identity | null {
  const kind = classifyLine(text)?.kind;
  if (kind === undefined) return null;
  const start = text.slice(0, KEY_LENGTH);
  return {
    // No slug starts with a space.
    key: ` ${kind === 'diagnostic' ? start : start.replace(NUMBERS, '')}`,
    group: kind === 'diagnostic' || kind === 'test' ? 'specific' : 'other',
    match: null,
  };
}

/** Validation lists several symptoms on one line. Each of those counts, unlike the wrappers around one error. */
function standsApart(match: EntryMatch, winner: EntryMatch): boolean {
  const separate = match.end <= winner.start || winner.end <= match.start;
  return separate && match.entry.role === 'symptom' && winner.entry.role === 'symptom';
}
