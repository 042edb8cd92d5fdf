import { InputError, messageOf } from '../report/input-error.js';
import { normalizeText } from './normalize.js';

/** A whole file in a Markdown fence. */
const FENCED = /^(\s*)```\w*\n([^]*)```\s*$/;
const SMART_QUOTES = /([\u2018\u2019\u201c\u201d\u201e])/;

/**
 * Parses YAML or JSON as people save it. A smart quote may stand for a delimiter, or be a character inside a properly
 * quoted string, so the text is tried with straight quotes first and then with the quotes as they were typed.
 */
export function parseAsTyped<T>(text: string, parse: (text: string) => T): T {
  try {
    return parse(withStraightQuotes(text));
  } catch (error) {
    if (!SMART_QUOTES.test(text)) throw error;
    return parse(withQuotesAsTyped(text));
  }
}

export function parseJson(text: string, name: string): unknown {
  try {
    return parseAsTyped(text, (json): unknown => JSON.parse(json));
  } catch (error) {
    throw new InputError(`${name}: not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

/** For what a program wrote. Null for what is not JSON. */
export function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function withStraightQuotes(text: string): string {
  return unwrapped(normalizeText(text));
}

export function withQuotesAsTyped(text: string): string {
  const parts = text.split(SMART_QUOTES).map((part, index) => (index % 2 === 0 ? normalizeText(part) : part));
  return unwrapped(parts.join(''));
}

/** Without what comes along when text is copied from a comment. The lines keep their numbers. */
export function unwrapped(text: string): string {
  return withoutQuoting(text).replace(FENCED, '$1\n$2');
}

/** `> text`, or a bare `>` */
const QUOTE_MARK = /^> ?/gm;
/** A line that starts with neither a quote mark nor its own end. */
const UNQUOTED_LINE = /^[^>\n]/m;

/** True for text copied whole from a Markdown quotation or a mail reply. */
export function isQuoted(text: string): boolean {
  return text.includes('>') && !UNQUOTED_LINE.test(text);
}

export function withoutQuoting(text: string): string {
  return isQuoted(text) ? text.replace(QUOTE_MARK, '') : text;
}
