export interface Token {
  kind: 'word' | 'string' | 'mark';
  /** A string keeps its quotes and escapes. A mark is one character. */
  text: string;
  line: number;
  /** For an opening bracket, the position of the token that closes it; otherwise the token's own position. */
  last: number;
}

/** Bounds the memory for one file. Hand-written Go of 10,000 lines has fewer. */
const MAX_TOKENS = 100_000;
/** `// text` or a block between slashes and stars */
const COMMENT = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)/;
/** `"a\n"`, `'a'`, or a raw string in backticks */
const LITERAL = /"(?:[^"\\\n]|\\[^]?)*["\n]?|'(?:[^'\\\n]|\\[^]?)*['\n]?|`[^`]*`?/;
/** `Errorf` or `42`. Outside strings and comments, Go allows other scripts only in names. */
const WORD = /[\w\x80-\uffff]+/;
/** One of those, or else a mark or a line's end. */
const PIECE = new RegExp(`(${COMMENT.source}|\\n)|(${WORD.source})|${LITERAL.source}|[!-\\x7f]`, 'g');

/**
 * Splits Go source into words, strings and marks, drops comments, and pairs brackets.
 * It accepts any text: what is left open ends with its line or with the file.
 */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const open: Token[] = [];
  let line = 1;
  for (const [text, dropped, word] of source.matchAll(PIECE)) {
    if (tokens.length === MAX_TOKENS) break;
    if (!dropped) {
      const kind = word ? 'word' : text.startsWith('"') || text.startsWith('`') ? 'string' : 'mark';
      const token: Token = { kind, text, line, last: tokens.length };
      if ('([{'.includes(text)) open.push(token);
      else if (')]}'.includes(text)) (open.pop() ?? token).last = token.last;
      tokens.push(token);
    }
    if (text.includes('\n')) line += text.split('\n').length - 1;
  }
  return tokens;
}
