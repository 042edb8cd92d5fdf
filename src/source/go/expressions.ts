import type { Token } from './tokens.js';

export interface GoFile {
  tokens: readonly Token[];
  /** The values of the file's string constants. */
  constants: ReadonlyMap<string, string>;
}

/** Positions of tokens; `end` is just past the last. */
export interface Range {
  start: number;
  end: number;
}

/** Stands for whatever is known only at run time. */
export const UNKNOWN = '%v';

/** No message is built from more; the bound keeps the work linear in the size of the file. */
const MAX_EXPRESSION_TOKENS = 200;
const MAX_NESTING = 4;
const MAX_FORMAT_LENGTH = 4096;

/** `\n`, `\"`, `\x41`, `\u00e9`, `\033`. */
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|([0-7]{3})|(.))/g;
const CONTROL_CHARACTERS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

export function collectConstants(tokens: readonly Token[]): Map<string, string> {
  const constants = new Map<string, string>();
  for (let at = 0; at < tokens.length; at++) {
    const first = tokens[at + 1];
    if (tokens[at]?.text !== 'const' || !first) continue;
    const last = first.text === '(' ? first.last : at + 1;
    while (at < last) {
      const [name, equals, value, next] = tokens.slice(++at, at + 4);
      if (name && equals?.text === '=' && value?.kind === 'string' && next?.text !== '+') {
        constants.set(name.text, unquote(value.text));
      }
    }
  }
  return constants;
}

/** The arguments of the call whose parenthesis opens at `open`. */
export function splitArguments({ tokens }: GoFile, open: number): Range[] {
  return split(tokens, { start: open + 1, end: tokens[open]?.last ?? open }, ',');
}

/** The expression that begins at `start`: up to a comma, a closing bracket, or a line's end that follows no `+`. */
export function expressionAt({ tokens }: GoFile, start: number): Range {
  let end = start;
  for (let token = tokens[end]; token && end - start < MAX_EXPRESSION_TOKENS; token = tokens[end]) {
    const previous = tokens[end - 1];
    const onNewLine = end > start && previous?.text !== '+' && token.line !== previous?.line;
    if (onNewLine || (token.kind === 'mark' && ',;)]}'.includes(token.text))) break;
    end = token.last + 1;
  }
  return { start, end };
}

/** The format string that would print the value of an expression: `"no zone " + zone` gives `no zone %v`. */
export function formatOfValue(file: GoFile, range: Range): string {
  return concatenate(file, range, escapePercent, 0);
}

/** The same for an expression whose value is itself used as a format string. */
export function formatOfFormat(file: GoFile, range: Range): string {
  return concatenate(file, range, String, 0);
}

function concatenate(file: GoFile, range: Range, literal: (text: string) => string, depth: number): string {
  if (depth > MAX_NESTING) return UNKNOWN;
  let format = '';
  for (const operand of split(file.tokens, range, '+')) {
    const text = evaluateText(file, operand);
    const inner = text === undefined ? formatArgumentOfSprintf(file, operand) : undefined;
    if (inner) format += concatenate(file, inner, String, depth + 1);
    else format += text === undefined ? UNKNOWN : literal(text.slice(0, MAX_FORMAT_LENGTH));
    if (format.length >= MAX_FORMAT_LENGTH) return format + UNKNOWN;
  }
  return format;
}

function evaluateText({ tokens, constants }: GoFile, { start, end }: Range): string | undefined {
  const token = tokens[start];
  if (!token || end !== start + 1) return undefined;
  return token.kind === 'string' ? unquote(token.text) : constants.get(token.text);
}

function formatArgumentOfSprintf(file: GoFile, { start }: Range): Range | undefined {
  const isSprintf = file.tokens[start]?.text === 'fmt' && file.tokens[start + 2]?.text === 'Sprintf';
  return isSprintf ? splitArguments(file, start + 3)[0] : undefined;
}

function split(tokens: readonly Token[], range: Range, separator: string): Range[] {
  const parts: Range[] = [];
  let start = range.start;
  for (let at = start; at < range.end; at = (tokens[at]?.last ?? at) + 1) {
    if (tokens[at]?.text !== separator) continue;
    parts.push({ start, end: at });
    start = at + 1;
  }
  return start < range.end ? [...parts, { start, end: range.end }] : parts;
}

function escapePercent(text: string): string {
  return text.replaceAll('%', '%%');
}

function unquote(literal: string): string {
  const body = literal.slice(1, -1);
  if (literal.startsWith('`') || !body.includes('\\')) return body;
  return body.replace(ESCAPE, (_, byte?: string, unit?: string, octal?: string, character: string = '') => {
    const code = octal ? parseInt(octal, 8) : parseInt(byte ?? unit ?? '', 16);
    return Number.isNaN(code) ? (CONTROL_CHARACTERS[character] ?? character) : String.fromCharCode(code);
  });
}
