import type { Catalog } from '../catalog/catalog.js';
import { ClueSample, HEAD_LINES } from './clues.js';
import { closePhase, withFewTails } from './close-phase.js';
import { type Context, NO_CONTEXT, REACH } from './context.js';
import type { Digest, LogStep, Stretch } from './digest.js';
import { ErrorRecorder } from './error-recorder.js';
import { type Landmark, findLandmark } from './landmarks.js';
import { type Moment, type OpenPhase, PhaseList } from './phases.js';
import type { ContextReader, RecordVisitor } from './reader.js';
import type { LogRecord } from './record.js';
import {
  countSkippedLines,
  endsHeader,
  measureHunk,
  plainStep,
  readEnding,
  readFailureLine,
  stepStartedBy,
} from './steps.js';
import type { Topics, Triggers } from './triggers.js';

const MAX_HEADER_LINES = 2000;
/** `+ kops validate cluster`, from `set -x` */
const SHELL_TRACE = /^\++ /;
const LINE_OF_HUNK = /^[-+ @]/;

/** Builds a log's digest: follows its steps and landmarks, and hands the errors on to be recorded. */
export class Digester implements RecordVisitor {
  private readonly list = new PhaseList(plainStep());
  private readonly clues = new ClueSample();
  private readonly recoveries = new Map<string, number>();
  private ending: Digest['ending'] = null;
  private inHeader = false;
  private skippedLines = 0;
  private endOfHunk = 0;
  private readonly now: Moment = { position: 0, line: 0, round: 0 };
  private readonly errors: ErrorRecorder;
  private readonly unsettledTails = new Map<OpenPhase, ContextReader>();

  constructor(
    private readonly catalog: Catalog,
    private readonly triggers: Triggers,
  ) {
    this.errors = new ErrorRecorder(catalog, this.list, this.now);
  }

  wants(line: number): boolean {
    return line <= HEAD_LINES || this.errors.needsEveryLine;
  }

  visit(record: LogRecord, context: ContextReader): void {
    this.advanceTo(record.line);
    if (record.line <= HEAD_LINES) this.clues.addHeadLine(record.text);

    const { text } = record;
    const topics = this.triggers.topicsIn(text);
    if (this.inHeader && this.readHeader(record, topics)) return;
    if (topics.fact) this.clues.addFactLine(text);
    if (topics.structure && this.readStructure(record, context)) return;
    if (topics.landmark) this.pass(findLandmark(text, topics.landmark), context);
    if (this.quotesFile(record) || SHELL_TRACE.test(text)) return;
    if (topics.recovery) this.noteRecoveries(text, topics.recovery);
    if (topics.entry || topics.error || this.catalog.needsEveryLine) this.errors.record(record, context, topics);
  }

  settle(): void {
    this.errors.settle();
    for (const phase of this.list.phases) {
      const context = this.unsettledTails.get(phase);
      if (context && phase.tail) phase.tail.context = context(REACH.tail);
    }
    this.unsettledTails.clear();
  }

  finish(tail: Context): Digest {
    this.advanceTo(tail.before(1)[0]?.line ?? this.now.line);
    this.list.end(this.now);
    const { position, line } = this.now;
    this.list.current.tail ??= { context: tail, position: position + 1, line: line + 1 };
    return {
      phases: withFewTails(this.list.phases).map((phase) => closePhase(phase, this.triggers)),
      ending: this.ending,
      recoveries: this.recoveries,
      factLines: this.clues.lines,
      prefixes: this.clues.prefixes,
      skippedLines: this.skippedLines,
      partial: this.errors.limitsMet,
    };
  }

  private advanceTo(line: number): void {
    this.now.position += Math.max(1, line - this.now.line);
    this.now.line = line;
  }

  /** A header echoes the script and its environment. That says what the step is for, but nothing in it has happened. */
  private readHeader({ text, line }: LogRecord, topics: Topics): boolean {
    const phase = this.list.current;
    if (text.startsWith('##[') || line >= phase.step.outputLine) {
      this.inHeader = false;
      phase.step.outputLine = Math.min(phase.step.outputLine, endsHeader(text) ? line + 1 : line);
      return false;
    }
    if (text.startsWith('  ')) {
      if (topics.fact && text.includes('KOPS_')) this.clues.addFactLine(text);
    } else if (topics.landmark && phase.activity !== 'work') {
      const landmark = findLandmark(text, topics.landmark);
      if (landmark === 'work' || landmark === 'clean-up') phase.activity = landmark;
    }
    return true;
  }

  /** A diff shows source code, with the text of errors that nothing has printed. */
  private quotesFile({ text, line }: LogRecord): boolean {
    if (line <= this.endOfHunk && !LINE_OF_HUNK.test(text)) this.endOfHunk = 0;
    return line <= this.endOfHunk;
  }

  private readStructure(record: LogRecord, context: ContextReader): boolean {
    const hunkLines = measureHunk(record.text);
    if (hunkLines !== undefined) this.endOfHunk = record.line + hunkLines;
    this.skippedLines += countSkippedLines(record.text);
    const ending = readEnding(record.text);
    if (ending && (ending !== 'complete' || this.ending === null)) this.ending = ending;
    const step = stepStartedBy(record, context);
    if (!step) {
      this.noteFailure(record, context);
      return false;
    }
    this.begin(step, 'other');
    this.inHeader = step.kind === 'script' || step.kind === 'action';
    if (this.inHeader) step.outputLine += MAX_HEADER_LINES;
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
      if (!phase.step.failure?.final) this.keepTail(context);
      this.begin(phase.step, 'clean-up');
    }
  }

  private begin(step: LogStep, activity: Stretch['activity']): void {
    this.list.begin(step, activity, this.now);
  }

  private noteRecoveries(text: string, anchorIds: number[]): void {
    for (const { rule } of this.triggers.recoveries.match(text, { anchorIds })) {
      for (const slug of rule.slugs) this.recoveries.set(slug, this.now.position);
    }
  }

  private noteFailure(record: LogRecord, context: ContextReader): void {
    const { step } = this.list.current;
    const failure = step.failure?.final ? null : readFailureLine(record.text);
    if (!failure) return;
    step.failure = { record, position: this.now.position, final: failure.final };
    this.keepTail(context);
  }

  private keepTail(context: ContextReader): void {
    const { position, line } = this.now;
    this.list.current.tail = { context: NO_CONTEXT, position, line };
    this.unsettledTails.set(this.list.current, context);
  }
}
