import { RE2JS } from 're2js';
import { MIN_LITERAL_BYTES } from './gram-index.js';
import type { Pattern } from './matcher.js';

/** The engine's time for each character grows with the size of the compiled expression. */
const MAX_PROGRAM_SIZE = 500;

/** One token of a regular expression: an escape, a character class, a counted repeat or a single character. */
const TOKEN = /\\[pPx]\{[^}]*\}|\\x\w\w|\\[pP]\w|\\\d+|\\Q.*|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\{[\d,]+\}|./gs;
/** `a`, ` ` or `\.`, but not `.`, `\d` or `[ab]` */
const LITERAL_TOKEN = /^(?:[^\\^$.*+?()[{|\u0080-\uffff]|\\[^\w])$/;
const WILDCARD_GROUP = /\(\.[+*]\??\)/;

/** Compiles a regular expression for a linear-time engine. Throws where the engine cannot run it. */
export function compileRegex(source: string): Pattern {
  const expression = RE2JS.compile(source);
  if (expression.programSize() > MAX_PROGRAM_SIZE) {
    throw new RangeError(`it compiles to more than the limit of ${MAX_PROGRAM_SIZE} instructions`);
  }
  const required = requiredLiterals(source);
  return {
    anchors: required.every((literal) => literal.length >= MIN_LITERAL_BYTES) ? required : null,
    specificity: Math.min(...required.map((literal) => literal.length)),
    costly: true,
    find(record, from) {
      const found = expression.matcher(record);
      if (!found.find(from)) return null;
      const values = Array.from({ length: found.groupCount() }, (_, index) => found.group(index + 1) ?? '');
      return { start: found.start(), end: found.end(), values };
    },
  };
}

/** The format that a pattern such as `no such key: (.+?)` stands for; null for a true regular expression. */
export function formatOfRegex(source: string): string | null {
  const literals = source.split(WILDCARD_GROUP).map((piece) => piece.match(TOKEN) ?? []);
  if (!literals.flat().every((token) => LITERAL_TOKEN.test(token))) return null;
  return literals.map((tokens) => tokens.map(unescapeToken).join('').replaceAll('%', '%%')).join('%s');
}

/** For each top-level alternative, the longest text that it must match literally. */
function requiredLiterals(source: string): string[] {
  const longest = [''];
  let [run, depth] = ['', 0];
  const tokens = source.match(TOKEN) ?? [];
  tokens.forEach((token, index) => {
    const repeated = /^[*?{]/.test(tokens[index + 1] ?? '');
    run = depth === 0 && !repeated && LITERAL_TOKEN.test(token) ? run + unescapeToken(token) : '';
    if (run.length > (longest.at(-1) ?? '').length) longest[longest.length - 1] = run;
    if (token === '(') depth++;
    else if (token === ')') depth--;
    else if (token === '|' && depth === 0) longest.push('');
  });
  return longest;
}

function unescapeToken(token: string): string {
  return token.slice(-1);
}
