import { normalizeText } from './normalize.js';
import { withoutQuoting } from './quoting.js';

const SMART_QUOTES = /([\u2018\u2019\u201c\u201d\u201e])/;

/**
 * Parses YAML or JSON as people save it. A smart quote may stand for a delimiter, or be a character inside a properly
 * quoted string, so the text is tried with straight quotes first and then with the quotes as they were typed.
 */
export function parseAsTyped<T>(text: string, parse: (text: string) => T): T {
  try {
    return parse(withoutQuoting(normalizeText(text)));
  } catch (error) {
    if (!SMART_QUOTES.test(text)) throw error;
    const parts = text.split(SMART_QUOTES).map((part, index) => (index % 2 === 0 ? normalizeText(part) : part));
    return parse(withoutQuoting(parts.join('')));
  }
}
