import { parseFormat } from '../go/verbs.js';

export interface Span {
  start: number;
  end: number;
}

/** Where a format's own text stands in a record. */
export interface FormatMatch extends Span {
  /** The literal text with its typed holes. Between two runs lies a hole that holds anything. */
  runs: Span[];
  /** True where a hole follows the last run, so that the message may go on to the end of the record. */
  open: boolean;
}

/** A Go format string, for matching that is exact in case and strict about types and about where a message starts. */
export interface StrictFormat {
  words: number;
  /** Literal characters, with the quotes that `%q` adds. */
  characters: number;
  /** Sources of regular expressions that can match in only one way from a given position. */
  runs: { source: string; mayWrap: boolean }[];
  startsWithHole: boolean;
  endsWithHole: boolean;
}

/** Text this long identifies itself, whatever stands around it. */
export const UNMISTAKABLE_CHARACTERS = 40;

const WORDS = /\p{L}{2,}/gu;
const REGEX_SYNTAX = /[\\^$.*+?()[\]{}|]/g;
const TYPED_HOLES: Partial<Record<string, string>> = { quoted: '"[^"]*"', number: String.raw`-?\d+(?!\d)` };
/** Only after `: ` or an opening bracket does a hole in mid-sentence take another error: `failed (%v), retrying`. */
const BEFORE_WRAPPED_ERROR = /(?:: |[([]"?)$/;
/** The `TLS ` in `TLS certificate "a" not found`, but not the `i-0abc ` before a message in a table. */
const SENTENCE_BEFORE = /(?:[\p{L}\d_]|(?:^| )\p{L}+ )$/u;
/** The ` in cache` after `certificate "a" not found`, but not a `key=value` of a structured log. */
const SENTENCE_AFTER = /^(?:[\p{L}\d_]| \p{L}+(?![\p{L}\d_.-]*=))/u;
const LOOKAROUND = 40;

export function strictFormat(format: string): StrictFormat {
  const { literals, holes } = parseFormat(format);
  const runs = [{ source: '', mayWrap: false }];
  for (const [position, literal] of literals.entries()) {
    const run = runs.at(-1);
    const hole = holes[position];
    // Two holes that touch cannot be told apart, and nothing anchors a typed hole at the start of a run.
    const typed = literal === '' ? undefined : TYPED_HOLES[hole ?? ''];
    if (run) run.source += literal.replace(REGEX_SYNTAX, '\\$&') + (typed ?? '');
    if (run && hole && !typed) {
      run.mayWrap = BEFORE_WRAPPED_ERROR.test(literal);
      runs.push({ source: '', mayWrap: false });
    }
  }
  // Mere punctuation after the last hole, as in `failed: %v.`, is often cut off and is found in any wrapped error.
  const endsWithHole = runs.length > 1 && !/[\p{L}\d]/u.test(runs.at(-1)?.source ?? '');
  return {
    words: literals.join(' ').match(WORDS)?.length ?? 0,
    characters: literals.join('').length + 2 * holes.filter((hole) => hole === 'quoted').length,
    runs: (endsWithHole ? runs.slice(0, -1) : runs).filter(({ source }) => source !== ''),
    startsWithHole: runs[0]?.source === '',
    endsWithHole,
  };
}

/** The first place where the format could have printed part of the record. */
export function findFormat(format: StrictFormat, record: string): FormatMatch | null {
  const runs: Span[] = [];
  for (const [position, { source }] of format.runs.entries()) {
    const from = runs.at(-1)?.end ?? 0;
    const run = findRun(source, record, from, (span) => {
      if (format.characters >= UNMISTAKABLE_CHARACTERS) return true;
      if (position === 0 && !format.startsWithHole && !startsMessage(record, span.start)) return false;
      return position < format.runs.length - 1 || format.endsWithHole || endsMessage(record, span.end);
    });
    if (!run) return null;
    const mayWrap = format.runs[position - 1]?.mayWrap ?? true;
    if (!mayWrap && record.slice(from, run.start).includes(': ')) return null;
    runs.push(run);
  }
  const [first, last] = [runs[0], runs.at(-1)];
  return first && last ? { start: first.start, end: last.end, runs, open: format.endsWithHole } : null;
}

function findRun(source: string, record: string, from: number, accepts: (span: Span) => boolean): Span | null {
  const expression = new RegExp(source, 'g');
  expression.lastIndex = from;
  for (let found = expression.exec(record); found; found = expression.exec(record)) {
    const span = { start: found.index, end: expression.lastIndex };
    if (accepts(span)) return span;
    expression.lastIndex = found.index + 1;
  }
  return null;
}

function startsMessage(record: string, start: number): boolean {
  return !SENTENCE_BEFORE.test(record.slice(Math.max(0, start - LOOKAROUND), start));
}

function endsMessage(record: string, end: number): boolean {
  return !SENTENCE_AFTER.test(record.slice(end, end + LOOKAROUND));
}
