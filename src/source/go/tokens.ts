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
const NEWLINE = 0x0a;
const SPACE = 0x20;
const OPENING = '([{';
const CLOSING = ')]}';

/**
 * Splits Go source into words, strings and marks, drops comments, and pairs brackets.
 * It accepts any text: what is left open ends with its line or with the file.
 */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const open: Token[] = [];
  let line = 1;
  let at = 0;
  while (at < source.length && tokens.length < MAX_TOKENS) {
    const code = source.charCodeAt(at);
    if (code <= SPACE) {
      if (code === NEWLINE) line++;
      at++;
    } else if (isWordCode(code)) {
      const start = at;
      while (isWordCode(source.charCodeAt(at))) at++;
      tokens.push({ kind: 'word', text: source.slice(start, at), line, last: tokens.length });
    } else {
      const text = source.slice(at, endOfNonWord(source, at));
      const token: Token = { kind: isString(text) ? 'string' : 'mark', text, line, last: tokens.length };
      at += text.length;
      if (text.length > 1) line += countNewlines(text);
      else if (OPENING.includes(text)) open.push(token);
      else if (CLOSING.includes(text)) (open.pop() ?? token).last = token.last;
      if (!isComment(text)) tokens.push(token);
    }
  }
  return tokens;
}

/** Letters, digits and the underscore. Outside strings and comments, Go allows other scripts only in names. */
function isWordCode(code: number): boolean {
  const lower = code | 0x20;
  return (lower >= 0x61 && lower <= 0x7a) || (code >= 0x30 && code <= 0x39) || code === 0x5f || code >= 0x80;
}

function isString(text: string): boolean {
  return text.startsWith('"') || text.startsWith('`');
}

function isComment(text: string): boolean {
  return text.length > 1 && text.startsWith('/');
}

function endOfNonWord(source: string, start: number): number {
  const first = source[start];
  if (first === '"' || first === "'") return endOfQuoted(source, start);
  if (first === '`') return findEnd(source, '`', start + 1);
  if (first === '/' && source[start + 1] === '/') return findEnd(source, '\n', start + 2);
  if (first === '/' && source[start + 1] === '*') return findEnd(source, '*/', start + 2);
  return start + 1;
}

function findEnd(source: string, terminator: string, from: number): number {
  const found = source.indexOf(terminator, from);
  return found === -1 ? source.length : found + terminator.length;
}

function endOfQuoted(source: string, start: number): number {
  for (let at = start + 1; at < source.length; at++) {
    const character = source[at];
    if (character === '\\') at++;
    else if (character === source[start] || character === '\n') return at + 1;
  }
  return source.length;
}

function countNewlines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
