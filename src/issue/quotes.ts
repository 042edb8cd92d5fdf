import type { PostLine } from './line.js';

const QUOTE_MARKS = /^ {0,3}(?:> ?){1,16}/;
/** `On Mon, 3 Jun, Ann <ann@example.com> wrote:` or `@ann said:` */
const ATTRIBUTION = /(?:\bwrote|@[\w-]{1,39} (?:said|says|suggested|mentioned|asked)):?\s*$/;
const WORD = /[\p{L}\p{N}]+/gu;
const PHRASE_WORDS = 3;

export function unquoted(text: string, number: number): PostLine {
  const marks = QUOTE_MARKS.exec(text)?.[0] ?? '';
  return { text: text.slice(marks.length), number, quoted: marks !== '', code: false, heading: false };
}

/** What others have said so far. It tells a quoted reply from a log that the reporter set off with `>`. */
export class OthersWords {
  private readonly phrases = new Set<string>();

  add(post: string): void {
    for (const line of post.split('\n')) {
      // When others quote the reporter, the words do not become theirs.
      if (QUOTE_MARKS.test(line)) continue;
      for (const phrase of splitPhrases(line)) this.phrases.add(phrase);
    }
  }

  /** Blanks the quoted lines that are someone else's. */
  removeFrom(lines: readonly PostLine[]): PostLine[] {
    let attributed = false;
    return lines.map((line) => {
      if (!line.quoted && line.text.trim() !== '') attributed = ATTRIBUTION.test(line.text.slice(-80));
      return line.quoted && (attributed || this.has(line.text)) ? { ...line, text: '' } : line;
    });
  }

  private has(text: string): boolean {
    const phrases = this.phrases.size > 0 ? splitPhrases(text) : [];
    return phrases.length > 0 && phrases.every((phrase) => this.phrases.has(phrase));
  }
}

/** Overlapping runs of words, so that a quotation of part of a line is known too. A short line is one phrase. */
export function splitPhrases(line: string): string[] {
  const words = line.toLowerCase().match(WORD) ?? [];
  const count = words.length === 0 ? 0 : Math.max(words.length - PHRASE_WORDS + 1, 1);
  return Array.from({ length: count }, (_, start) => words.slice(start, start + PHRASE_WORDS).join(' '));
}
