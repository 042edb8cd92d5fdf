import { MIN_LITERAL_BYTES } from './gram-index.js';
import type { Pattern, Span } from './matcher.js';

/** `%s`, `%q`, `%-10d`, `%+v`, `%.2f`, `%[1]s` or `%%` */
const VERB = /%[-+#0]*(?:\[\d+\])?\d*(?:\.\d+)?([a-zA-Z%])/g;
/** A verb, or the place before a quotation mark where a backslash may be put. */
const ANCHOR_BREAK = new RegExp(`${VERB.source.replace('([', '(?:[')}|(?=")`);
const REGEX_SYNTAX = /[\\^$.*+?()[\]{}|-]/g;
/** The quotes and punctuation that a sentence puts around a value: `"i-0abc",` */
const [OPENING_MARKS, CLOSING_MARKS] = [/^[\\"'`(]{1,8}/, /[\\"'`),.;:]{1,8}$/];
const ENCLOSING_QUOTES = /^\\{0,3}["']|\\{0,3}["']$/g;
const MAX_VALUE_LENGTH = 512;

export type Hole = 'quoted' | 'number' | 'word' | 'rest';

/** A format is `literals[0] holes[0] literals[1] ... literals[n]`; any literal may be empty. */
export interface FormatParts {
  literals: string[];
  holes: Hole[];
}

/**
 * Compiles a Go format string. It is cut at the holes that match anything, into runs that can match in only one way
 * from a given position. The runs are then searched for one after the other, so nothing is ever tried twice.
 */
export function compileFormat(format: string): Pattern {
  const anchor = chooseAnchor(format);
  // Most formats of a catalog never meet their anchor.
  let runs: FormatRun[] | undefined;
  return {
    anchors: anchor === null ? null : [anchor],
    specificity: format.replace(VERB, '').length,
    costly: false,
    find: (record, from) => findRuns((runs ??= compileRuns(parseFormat(format))), record, from),
  };
}

export function countHoles(format: string): number {
  return parseFormat(format).holes.length;
}

/** A line that the format could have printed. */
export function sampleLine(format: string): string {
  const { literals, holes } = parseFormat(format);
  const samples = { quoted: '"x"', number: '1', word: 'x', rest: 'x' };
  return literals.map((literal, index) => literal + (holes[index] ? samples[holes[index]] : '')).join('');
}

export function parseFormat(format: string): FormatParts {
  const parts: FormatParts = { literals: [], holes: [] };
  let literal = '';
  format.split(VERB).forEach((piece, index) => {
    if (index % 2 === 0 || piece === '%') {
      literal += piece;
      return;
    }
    parts.literals.push(literal);
    parts.holes.push(piece === 'q' ? 'quoted' : piece === 'd' ? 'number' : piece === 's' ? 'word' : 'rest');
    literal = '';
  });
  parts.literals.push(literal);
  return parts;
}

/** The longest stretch that stays the same when the line is escaped for a structured log; null if too short. */
export function chooseAnchor(format: string): string | null {
  const longest = format
    .split(ANCHOR_BREAK)
    .reduce((best, stretch) => (stretch.length > best.length ? stretch : best), '');
  return Buffer.byteLength(longest) >= MIN_LITERAL_BYTES ? longest : null;
}

/** Literals and typed holes, then the free hole that follows them. An empty run has no expression. */
interface FormatRun {
  expression: RegExp | null;
  then: Hole | null;
}

function compileRuns({ literals, holes }: FormatParts): FormatRun[] {
  const runs: FormatRun[] = [];
  let source = '';
  literals.forEach((literal, index) => {
    source += literal.replace(REGEX_SYNTAX, '\\$&').replaceAll('"', String.raw`\\{0,3}"`);
    const hole = holes[index] ?? null;
    const typed = typedHoleSource(hole, literal, literals[index + 1] ?? '');
    if (typed) {
      source += typed;
      return;
    }
    runs.push({ expression: source ? new RegExp(source, 'gi') : null, then: hole });
    source = '';
  });
  return runs;
}

/** A bare word stops at the first character of what follows it, so that the expression never backtracks. */
function typedHoleSource(hole: Hole | null, before: string, after: string): string | null {
  if (hole === 'number') return String.raw`(-?\d{1,20})(?!\d)`;
  if (hole !== 'quoted' || before === '') return null;
  const stop = after.slice(0, 1).replace(REGEX_SYNTAX, '\\$&');
  const inside = `{0,${MAX_VALUE_LENGTH}}`;
  const quoted = String.raw`"(?:[^"\\]|\\.)${inside}"|\\{1,3}"[^"]${inside}"|'[^']${inside}'`;
  return String.raw`(${quoted}|(?!["'\\])[^\s${stop}]${inside})`;
}

function findRuns(runs: FormatRun[], record: string, from: number): Span | null {
  const values: string[] = [];
  let start: number | null = null;
  let end = from;
  let open: Hole | null = null;
  for (const { expression, then } of runs) {
    if (expression) {
      expression.lastIndex = end;
      const found = expression.exec(record);
      if (!found) return null;
      const gap = record.slice(end, found.index);
      if (open) values.push(start === null ? lastWord(gap) : gap.trim());
      for (const value of found.slice(1)) values.push(value.replace(ENCLOSING_QUOTES, ''));
      start ??= found.index;
      end = expression.lastIndex;
    } else if (open) {
      values.push(then ? '' : open === 'rest' ? record.slice(end).trim() : firstWord(record.slice(end)));
    }
    open = then;
  }
  return { start: start ?? from, end, values };
}

function firstWord(text: string): string {
  return bare(text.slice(0, MAX_VALUE_LENGTH).trimStart().split(/\s/, 1)[0]);
}

function lastWord(text: string): string {
  return bare(text.slice(-MAX_VALUE_LENGTH).trimEnd().split(/\s/).at(-1));
}

function bare(word = ''): string {
  return word.replace(OPENING_MARKS, '').replace(CLOSING_MARKS, '');
}
