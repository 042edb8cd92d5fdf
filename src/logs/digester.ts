import type { Catalog, EntryMatch } from '../catalog/catalog.js';
import type { Allowance } from '../match/matcher.js';
import { ClueSample, HEAD_LINES } from './clues.js';
import { type Context, CONTEXT_LINES, NO_CONTEXT, TAIL_LINES } from './context.js';
import type { Digest, Phase, Sighting, Step } from './digest.js';
import { classifyLine } from './error-line.js';
import { type Landmark, landmarkOf } from './landmarks.js';
import { type Group, type Moment, PhaseList } from './phases.js';
import type { ContextReader, RecordVisitor } from './reader.js';
import type { LogRecord } from './record.js';
import { endingOf, endsHeader, failsStep, plainStep, skippedLinesOf, stepStartedBy } from './steps.js';
import type { Topics, Triggers } from './triggers.js';

/** Regular expressions read about a hundred times slower than formats, so each log allows them this much text. */
const REGEX_ALLOWANCE = 2_000_000;
const MAX_HEADER_LINES = 2000;
/** `+ kops validate cluster`, from `set -x` */
const SHELL_TRACE = /^\++ /;
const NUMBERS = /\d+/g;
const KEY_LENGTH = 300;

/** Builds a log's digest from its records. */
export class Digester implements RecordVisitor {
  private readonly list = new PhaseList(plainStep());
  private readonly clues = new ClueSample();
  private readonly recoveries = new Map<string, number>();
  private readonly allowance: Allowance = { characters: REGEX_ALLOWANCE };
  private readonly unsettled = new Map<Sighting, ContextReader>();
  private ending: Digest['ending'] = null;
  private hasSteps = false;
  private inHeader = false;
  private skippedLines = 0;
  private readonly now: Moment = { position: 0, line: 0, round: 0 };

  constructor(
    private readonly catalog: Catalog,
    private readonly triggers: Triggers,
  ) {}

  wants(line: number): boolean {
    return this.inHeader || line <= HEAD_LINES || (this.catalog.needsEveryLine && this.allowance.characters > 0);
  }

  visit(record: LogRecord, context: ContextReader): void {
    this.advanceTo(record.line);
    if (record.line <= HEAD_LINES) this.clues.addHeadLine(record.text);
    if (this.inHeader && this.readHeader(record)) return;

    const { text } = record;
    const topics = this.triggers.topicsIn(text);
    if (topics.fact) this.clues.addFactLine(text);
    if (topics.structure && this.readStructure(record, context)) return;
    if (topics.landmark) this.pass(landmarkOf(text, topics.landmark), context);
    if (SHELL_TRACE.test(text)) return;
    if (topics.recovery) this.noteRecoveries(text, topics.recovery);
    if (topics.entry || topics.error || this.catalog.needsEveryLine) this.readError(record, context, topics);
  }

  settle(): void {
    for (const [sighting, context] of this.unsettled) sighting.context = context(CONTEXT_LINES);
    this.unsettled.clear();
  }

  finish(tail: Context): Digest {
    this.advanceTo(tail.before.at(-1)?.line ?? this.now.line);
    this.list.end(this.now);
    this.list.current.tail ??= tail;
    const { ending, hasSteps, recoveries, skippedLines } = this;
    const limit = `the catalog's regular expressions met their limit of ${REGEX_ALLOWANCE / 1e6} million characters`;
    return {
      ...{ ending, hasSteps, recoveries, skippedLines },
      phases: this.list.phases,
      factLines: this.clues.lines,
      prefixes: this.clues.prefixes,
      partial: this.allowance.characters < 0 ? [limit] : [],
    };
  }

  private advanceTo(line: number): void {
    this.now.position += Math.max(1, line - this.now.line);
    this.now.line = line;
  }

  /** A header echoes the script and its environment. That says what the step is for, but nothing in it has happened. */
  private readHeader({ text, line }: LogRecord): boolean {
    const phase = this.list.current;
    const overrun = text.startsWith('##[') || line - phase.step.line > MAX_HEADER_LINES;
    this.inHeader = !overrun;
    if (overrun && !endsHeader(text)) return false;
    phase.step.outputLine = line + 1;
    if (text.startsWith('  ')) {
      if (line > HEAD_LINES && text.includes('KOPS_')) this.clues.addFactLine(text);
    } else if (phase.activity !== 'work') {
      const landmark = landmarkOf(text, this.triggers.topicsIn(text).landmark ?? []);
      if (landmark === 'work' || landmark === 'clean-up') phase.activity = landmark;
    }
    return true;
  }

  private readStructure(record: LogRecord, context: ContextReader): boolean {
    this.skippedLines += skippedLinesOf(record.text);
    const ending = endingOf(record.text);
    if (ending && (ending !== 'complete' || this.ending === null)) this.ending = ending;
    const step = stepStartedBy(record, context);
    if (!step) return false;
    this.begin(step, 'other');
    this.hasSteps = true;
    this.inHeader = step.kind !== 'post';
    return true;
  }

  private pass(landmark: Landmark | null, context: ContextReader): void {
    const phase = this.list.current;
    if (landmark === 'round') {
      this.now.round++;
    } else if (landmark === 'success' || (landmark === 'cleaned' && phase.activity === 'clean-up')) {
      phase.succeeded = true;
      this.begin(phase.step, phase.activity);
    } else if (landmark === 'work' && phase.activity !== 'work') {
      this.begin(phase.step, 'work');
    } else if (landmark !== null && landmark !== 'work' && phase.activity !== 'clean-up') {
      this.keepTail(context);
      this.begin(phase.step, 'clean-up');
    }
  }

  private begin(step: Step, activity: Phase['activity']): void {
    this.list.begin(step, activity, this.now);
  }

  private noteRecoveries(text: string, anchorIds: number[]): void {
    for (const { rule } of this.triggers.recoveries.match(text, { anchorIds })) {
      for (const slug of rule.slugs) this.recoveries.set(slug, this.now.position);
    }
  }

  private readError(record: LogRecord, context: ContextReader, topics: Topics): void {
    const matches = this.catalog.match(record.text, { anchorIds: topics.entry ?? [], allowance: this.allowance });
    const [winner] = matches;
    const sighting = winner
      ? this.sightKnown(record, winner, context)
      : topics.error && this.sightUnknown(record, context);
    for (const match of matches) if (winner && standsApart(match, winner)) this.sightKnown(record, match, context);

    const { step } = this.list.current;
    if (topics.structure && step.failure === null && failsStep(record.text, step)) {
      step.failure = sighting;
      this.keepTail(context);
    }
  }

  private sightKnown(record: LogRecord, match: EntryMatch, context: ContextReader): Sighting {
    return this.sight(match.entry.slug, 'specific', record, match, context);
  }

  /** Repeats of an error differ in times and counters. In a compiler's diagnostic, though, the numbers are its place. */
  private sightUnknown(record: LogRecord, context: ContextReader): Sighting | null {
    const kind = classifyLine(record.text)?.kind;
    if (kind === undefined) return null;
    const start = record.text.slice(0, KEY_LENGTH);
    const key = ` ${kind === 'diagnostic' ? start : start.replace(NUMBERS, '')}`;
    return this.sight(key, kind === 'diagnostic' || kind === 'test' ? 'specific' : 'other', record, null, context);
  }

  private sight(
    key: string,
    group: Group,
    record: LogRecord,
    match: EntryMatch | null,
    context: ContextReader,
  ): Sighting {
    const { position, round } = this.now;
    let sighting = this.list.recall(key);
    if (sighting) {
      sighting.record = record;
      sighting.match = match;
      sighting.count++;
      sighting.last = position;
      sighting.round = round;
    } else {
      sighting = { record, match, context: NO_CONTEXT, count: 1, first: position, last: position, round };
      const dropped = this.list.add(key, sighting, group);
      if (dropped) this.unsettled.delete(dropped);
    }
    this.unsettled.set(sighting, context);
    return sighting;
  }

  private keepTail(context: ContextReader): void {
    this.list.current.tail ??= context(TAIL_LINES);
  }
}

/** Validation lists several symptoms on one line. Each of those counts, unlike the wrappers around one error. */
function standsApart(match: EntryMatch, winner: EntryMatch): boolean {
  const separate = match.end <= winner.start || winner.end <= match.start;
  return separate && match.entry.role === 'symptom' && winner.entry.role === 'symptom';
}
