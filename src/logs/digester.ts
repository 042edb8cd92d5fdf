import type { Catalog, EntryMatch } from '../catalog/catalog.js';
import type { Allowance } from '../match/matcher.js';
import { ClueSample, HEAD_LINES } from './clues.js';
import type { Digest, Phase, Sighting, Step } from './digest.js';
import { classifyLine } from './error-line.js';
import { type Landmark, landmarkOf } from './landmarks.js';
import { PhaseList } from './phases.js';
import type { ContextReader, RecordVisitor } from './reader.js';
import type { LogRecord } from './record.js';
import { endingOf, endsHeader, failsStep, plainStep, skippedLinesOf, stepStartedBy } from './steps.js';
import { Topic, type Triggers } from './triggers.js';

/** Regular expressions read about a hundred times slower than formats, so each log allows them this much text. */
const REGEX_ALLOWANCE = 2_000_000;
const MAX_HEADER_LINES = 2000;
/** `+ kops validate cluster`, from `set -x` */
const SHELL_TRACE = /^\++ /;
const NUMBERS = /\d+/g;
const KEY_LENGTH = 300;
const NO_CONTEXT = { before: [], after: [] };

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
  private line = 0;
  private position = 0;
  private round = 0;

  constructor(
    private readonly catalog: Catalog,
    private readonly triggers: Triggers,
  ) {}

  wants(line: number): boolean {
    return this.inHeader || line <= HEAD_LINES || (this.catalog.needsEveryLine && this.allowance.characters > 0);
  }

  visit(record: LogRecord, context: ContextReader): void {
    this.position += Math.max(1, record.line - this.line);
    this.line = record.line;
    if (record.line <= HEAD_LINES) this.clues.addHeadLine(record.text);
    if (this.inHeader && this.readHeader(record)) return;

    const { text } = record;
    const topics = this.triggers.topicsIn(text) | (this.catalog.needsEveryLine ? Topic.entry : 0);
    if (topics & Topic.fact) this.clues.addFactLine(text);
    if (topics & Topic.structure && this.readStructure(record, context)) return;
    if (topics & Topic.landmark) this.pass(landmarkOf(text));
    if (SHELL_TRACE.test(text)) return;
    if (topics & Topic.recovery) this.noteRecoveries(text);
    if (topics & (Topic.entry | Topic.error)) this.readError(record, context, topics);
  }

  settle(): void {
    for (const [sighting, context] of this.unsettled) sighting.context = context();
    this.unsettled.clear();
  }

  finish(lines: number): Digest {
    this.list.end(this.position + lines - this.line, this.round);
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
      const landmark = landmarkOf(text);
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

  private pass(landmark: Landmark | null): void {
    const phase = this.list.current;
    if (landmark === 'round') {
      this.round++;
    } else if (landmark === 'success') {
      phase.succeeded = true;
      this.begin(phase.step, phase.activity);
    } else if (landmark !== null && landmark !== phase.activity) {
      this.begin(phase.step, landmark);
    }
  }

  private begin(step: Step, activity: Phase['activity']): void {
    this.list.begin(step, activity, this.position, this.round);
  }

  private noteRecoveries(text: string): void {
    for (const { rule } of this.triggers.recoveries.match(text)) {
      for (const slug of rule.slugs) this.recoveries.set(slug, this.position);
    }
  }

  private readError(record: LogRecord, context: ContextReader, topics: number): void {
    const { text } = record;
    const shape = classifyLine(text);
    const [winner = null, ...others] = topics & Topic.entry ? this.catalog.match(text, this.allowance) : [];
    if (!winner && !shape) return;

    const seen = { record, kind: shape?.kind ?? null, strength: shape?.strength ?? 0 };
    const sighting = this.sight(seen, winner, context);
    for (const match of others) if (winner && standsApart(match, winner)) this.sight(seen, match, context);
    const { step } = this.list.current;
    if (topics & Topic.structure && failsStep(text, step)) step.failure ??= sighting;
  }

  private sight(
    seen: Pick<Sighting, 'record' | 'kind' | 'strength'>,
    match: EntryMatch | null,
    context: ContextReader,
  ): Sighting {
    const { position, round } = this;
    const key = keyOf(seen, match);
    let sighting = this.list.recall(key);
    if (sighting) {
      Object.assign(sighting, seen, { match, count: sighting.count + 1, last: position, round });
    } else {
      sighting = { ...seen, match, context: NO_CONTEXT, count: 1, first: position, last: position, round };
      const dropped = this.list.add(key, sighting);
      if (dropped) this.unsettled.delete(dropped);
    }
    this.unsettled.set(sighting, context);
    return sighting;
  }
}

/** Validation lists several symptoms on one line. Each of those counts, unlike the wrappers around one error. */
function standsApart(match: EntryMatch, winner: EntryMatch): boolean {
  const separate = match.end <= winner.start || winner.end <= match.start;
  return separate && match.entry.role === 'symptom' && winner.entry.role === 'symptom';
}

/** Repeats of an unknown error differ in times and counters. In a compiler's diagnostic, the numbers are its place. */
function keyOf({ record, kind }: Pick<Sighting, 'record' | 'kind'>, match: EntryMatch | null): string {
  if (match) return `\n${match.entry.slug}`;
  const start = record.text.slice(0, KEY_LENGTH);
  return kind === 'diagnostic' ? start : start.replace(NUMBERS, '');
}
