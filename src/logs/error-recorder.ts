import type { Catalog, EntryMatch } from '../catalog/catalog.js';
import type { Allowance } from '../match/matcher.js';
import { type WaitingLine, WaitingLines } from './waiting-lines.js';
import { NO_CONTEXT, REACH, type Reach } from './context.js';
import { classifyLine } from './error-line.js';
import type { Group, BlockHead } from './heads.js';
import type { Moment, PhaseList } from './phases.js';
import type { ContextReader } from './reader.js';
import type { LogRecord } from './record.js';
import type { ShapeKind } from './shapes/shape.js';
import type { Topics } from './triggers.js';

/** Regular expressions read far more slowly than formats, so each log allows them this much text. */
const REGEX_ALLOWANCE = 2_000_000;
/** Runners name a failed test up to three times. */
const MAX_TEST_HEADS = 1500;
const NUMBERS = /\d+/g;
/** `FAIL<tab>k8s.io/kops/pkg/apis/v1alpha2`, whose numbers are part of its name */
const FAILED_PACKAGE = /^FAIL\t\S+/;
const KEY_LENGTH = 300;

/** What makes two lines the same error. */
interface Identity {
  key: string;
  group: Group;
  matches: EntryMatch[];
}

/** Notes the error lines of a log as the heads of its phases' blocks. They wait until it is known which phases are kept. */
export class ErrorRecorder {
  private readonly allowance: Allowance = { characters: REGEX_ALLOWANCE };
  private readonly waiting: WaitingLines;
  /** An error may come a thousand times, so its context is copied only for the last. */
  private readonly unsettled = new Map<BlockHead, [ContextReader, Reach]>();
  private testHeads = 0;

  constructor(
    private readonly catalog: Catalog,
    private readonly phases: PhaseList,
    private readonly now: Readonly<Moment>,
  ) {
    this.waiting = new WaitingLines(phases);
  }

  /** Whether a line that holds no trigger could still match an entry. */
  get needsEveryLine(): boolean {
    return this.catalog.needsEveryLine && this.allowance.characters >= 0;
  }

  /** Each completes "because ...". */
  get limitsMet(): string[] {
    const patterns = `the catalog's patterns met their limit of ${REGEX_ALLOWANCE / 1e6} million characters`;
    const tests = `only the first ${MAX_TEST_HEADS} lines that name a failed test are read`;
    return [...(this.allowance.characters < 0 ? [patterns] : []), ...(this.testHeads > MAX_TEST_HEADS ? [tests] : [])];
  }

  record(record: LogRecord, context: ContextReader, topics: Topics): void {
    const { position, round } = this.now;
    const line = {
      record,
      context,
      topics,
      phase: this.phases.current,
      count: 1,
      first: position,
      last: position,
      round,
      print: 0,
    };
    if (this.needsEveryLine) this.read(line);
    else this.waiting.add(line);
  }

  settle(): void {
    for (const line of this.waiting.take()) this.read(line);
    for (const [head, [context, reach]] of this.unsettled) head.context = context(reach);
    this.unsettled.clear();
    this.phases.trim();
  }

  private read(line: WaitingLine): void {
    const { record, topics } = line;
    const matches = this.catalog.match(record.text, { anchorIds: topics.entry ?? [], allowance: this.allowance });
    const [winner] = matches;
    const kind = topics.error ? classifyLine(record.text)?.kind : undefined;
    if (kind === 'test' && ++this.testHeads <= MAX_TEST_HEADS) {
      // Tests of two packages may share a name, so none is taken for a repeat.
      this.note({ key: ` ${line.last}`, group: 'test', matches }, line);
    } else if (winner) {
      this.note(known(winner, matches), line);
      for (const match of matches) if (standsApart(match, winner)) this.note(known(match, [match]), line);
    } else if (kind) {
      this.note(unknown(record.text, kind), line);
    }
  }

  private note(
    { key, group, matches }: Identity,
    { record, context, phase, count, first, last, round }: WaitingLine,
  ): void {
    const head = phase.heads.recall(key) ?? { record, matches, context: NO_CONTEXT, count: 0, first, last, round };
    if (head.count === 0) {
      const dropped = phase.heads.add(key, head, group);
      if (dropped) this.unsettled.delete(dropped);
    }
    Object.assign(head, { record, matches, count: head.count + count, last, round });
    this.unsettled.set(head, [context, group === 'test' ? REACH.test : REACH.error]);
  }
}

function known({ entry, captures }: EntryMatch, matches: EntryMatch[]): Identity {
  const values = entry.distinguishedBy.map((name) => captures[name]);
  return { key: [entry.slug, ...values].join(' '), group: 'specific', matches };
}

/** Repeats of an error differ in times and counters. In a compiler's diagnostic, though, the numbers are its place. */
function unknown(text: string, kind: ShapeKind): Identity {
  const start = text.slice(0, KEY_LENGTH);
  const [name = ''] = FAILED_PACKAGE.exec(start) ?? [];
  return {
    // No slug starts with a space.
    key: ` ${kind === 'diagnostic' ? start : name + start.replace(NUMBERS, '')}`,
    group: kind === 'diagnostic' ? 'specific' : 'other',
    matches: [],
  };
}

/** Validation lists several symptoms on one line. Each of those counts, unlike the wrappers around one error. */
function standsApart(match: EntryMatch, winner: EntryMatch): boolean {
  const separate = match.end <= winner.start || winner.end <= match.start;
  return separate && match.entry.role === 'symptom' && winner.entry.role === 'symptom';
}
