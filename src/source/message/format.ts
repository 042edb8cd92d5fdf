import { parseFormat, type Hole, type FormatParts } from '../../match/format.js';

interface TextRange {
  start: number;
  end: number;
}

/** Where a format's own text stands in a record. */
export interface FormatMatch extends TextRange {
  /** Between two runs lies a hole that holds anything. */
  runs: TextRange[];
  /** True where a hole follows the last run, so that the message may go on to the end of the record. */
  open: boolean;
  /** True where each hole that is meant for a name holds a single word. */
  tight: boolean;
}

/** Literal text with its typed holes, up to the next hole that holds anything. */
interface LiteralRun {
  /** A regular expression that can match in only one way from a given position. */
  source: string;
  /** Whether that next hole may hold another error. */
  mayWrap: boolean;
}

/**
 * A Go format string, compiled for tracing. The catalog's matching forgives what users mangle, because somebody has
 * vouched for each entry. Here thousands of formats compete unchecked, so case, types and boundaries all have to hold.
 */
export interface StrictFormat {
  words: number;
  /** Literal characters, with the quotes that `%q` adds. */
  characters: number;
  runs: LiteralRun[];
  startsWithHole: boolean;
  endsWithHole: boolean;
}

/** Text this long identifies itself, whatever stands around it. */
export const UNMISTAKABLE_CHARACTERS = 40;
/** Evidence is cut at 500 characters, so only the start of a long message is looked for. */
const MAX_COMPARED_LENGTH = 200;
const MAX_OCCURRENCES = 8;
const LOOKAROUND = 40;

const WORDS = /\p{L}{2,}/gu;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;
const REGEX_SYNTAX = /[\\^$.*+?()[\]{}|]/g;
const TYPED_HOLES: Partial<Record<Hole, string>> = { quoted: '"[^"]*"', number: String.raw`-?\d+(?!\d)` };
/** Only after `: ` or an opening bracket does a hole in mid-sentence take another error: `failed (%v), retrying`. */
const BEFORE_WRAPPED_ERROR = /(?:: |[([]"?)$/;
/** The `TLS ` in `TLS certificate "a" not found`, but not the `i-0abc ` before a message in a table. */
const SENTENCE_BEFORE = /(?:[\p{L}\d_]|(?:^| )\p{L}+ )$/u;
/** The ` in cache` after `certificate "a" not found`, but not a `key=value` of a structured log. */
const SENTENCE_AFTER = /^(?:[\p{L}\d_]| \p{L}+(?![\p{L}\d_.-]*=))/u;

/** Null where the record lacks some of the format's text, which a cheap test shows for nearly every format. */
export function compileFor(record: string, wholeFormat: string): StrictFormat | null {
  const format = comparedPart(wholeFormat);
  const firstVerb = format.indexOf('%');
  if (!record.includes(firstVerb === -1 ? format : format.slice(0, firstVerb))) return null;
  const { literals, holes } = parseFormat(format);
  const words = literals.join(' ').match(WORDS)?.length ?? 0;
  if (words === 0 || !literals.every((literal) => !LETTER_OR_DIGIT.test(literal) || record.includes(literal))) {
    return null;
  }
  const runs = splitRuns({ literals, holes });
  // Mere punctuation after the last hole, as in `failed: %v.`, is often cut off and is found in any wrapped error.
  const endsWithHole = runs.length > 1 && !LETTER_OR_DIGIT.test(runs.at(-1)?.source ?? '');
  return {
    words,
    characters: literals.join('').length + 2 * holes.filter((hole) => hole === 'quoted').length,
    runs: (endsWithHole ? runs.slice(0, -1) : runs).filter(({ source }) => source !== ''),
    startsWithHole: literals[0] === '',
    endsWithHole,
  };
}

function comparedPart(format: string): string {
  if (format.length <= MAX_COMPARED_LENGTH) return format;
  return `${format.slice(0, format.lastIndexOf(' ', MAX_COMPARED_LENGTH) + 1)}%v`;
}

function splitRuns({ literals, holes }: FormatParts): LiteralRun[] {
  const runs: LiteralRun[] = [];
  let source = '';
  for (const [position, literal] of literals.entries()) {
    // A hole at the very start, or straight after another, has no edge of its own to be checked from.
    const typed = literal === '' ? undefined : TYPED_HOLES[holes[position] ?? 'rest'];
    source += literal.replace(REGEX_SYNTAX, '\\$&') + (typed ?? '');
    if (typed) continue;
    runs.push({ source, mayWrap: BEFORE_WRAPPED_ERROR.test(literal) });
    source = '';
  }
  return runs;
}

/** The first few places where the format could have printed part of the record. */
export function findFormat(format: StrictFormat, record: string): FormatMatch[] {
  const matches: FormatMatch[] = [];
  for (let from = 0, tries = 0; tries < MAX_OCCURRENCES; tries++) {
    const runs = findRuns(format, record, from);
    const [first, last] = [runs[0], runs.at(-1)];
    if (!first || !last) break;
    const names = namesIn(format, runs, record);
    const tight = names.every((name) => !name.trim().includes(' '));
    // A hole for a name must not swallow the border between two errors, unless nothing shows where it ends.
    const swallows = names.slice(0, runs.length - 1).some((name) => name.includes(': '));
    if (!swallows) matches.push({ start: first.start, end: last.end, runs, open: format.endsWithHole, tight });
    from = first.end;
  }
  return matches;
}

/** Each run as early as it can be, so nothing is tried twice. Empty unless all are there. */
function findRuns(format: StrictFormat, record: string, from: number): TextRange[] {
  const spans: TextRange[] = [];
  for (const [position, { source }] of format.runs.entries()) {
    const expression = new RegExp(source, 'g');
    expression.lastIndex = spans.at(-1)?.end ?? from;
    while (spans.length === position) {
      const found = expression.exec(record);
      if (!found) return [];
      const span = { start: found.index, end: expression.lastIndex };
      if (keepsBoundaries(format, position, span, record)) spans.push(span);
      expression.lastIndex = found.index + 1;
    }
  }
  return spans;
}

/** A message must not be the tail or the head of some longer sentence. */
function keepsBoundaries(format: StrictFormat, position: number, { start, end }: TextRange, record: string): boolean {
  if (format.characters >= UNMISTAKABLE_CHARACTERS) return true;
  const starts = position === 0 && !format.startsWithHole;
  const ends = position === format.runs.length - 1 && !format.endsWithHole;
  if (starts && SENTENCE_BEFORE.test(record.slice(Math.max(0, start - LOOKAROUND), start))) return false;
  return !(ends && SENTENCE_AFTER.test(record.slice(end, end + LOOKAROUND)));
}

/** What stands in the hole after each run; nothing for a hole that may hold another error. */
function namesIn(format: StrictFormat, runs: readonly TextRange[], record: string): string[] {
  return runs.map(({ end }, position) => {
    const endOfHole = runs[position + 1]?.start ?? (format.endsWithHole ? record.length : end);
    return format.runs[position]?.mayWrap ? '' : record.slice(end, endOfHole);
  });
}
