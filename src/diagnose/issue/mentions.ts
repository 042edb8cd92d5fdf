import type { EntryMatch } from '../../catalog/catalog.js';
import type { Entry } from '../../catalog/entry.js';

/** The clause before a mention denies it or only guesses at it: "it is not the ...", "looks like the ...". */
const DOUBT =
  /\b(?:not (?:the|an?|about|due to|related to|seeing)|no longer|isn't|rather than|unlike|instead of|ruled out|(?:looks?|seems?|sounds?) like|maybe|perhaps|might be|similar to)\b[^.,;]*$/;
const DOUBT_REACH = 40;

/** Finds the phrases by which reporters name an entry's failure in their own words. */
export function mentionFinder(entries: readonly Entry[]): (sentence: string) => EntryMatch[] {
  const phrases = entries.flatMap((entry) => entry.mentions.map((phrase) => ({ entry, phrase: phrase.toLowerCase() })));
  return (sentence) => {
    const text = sentence.toLowerCase();
    return phrases.flatMap(({ entry, phrase }) => {
      const start = text.indexOf(phrase);
      if (start < 0 || DOUBT.test(text.slice(Math.max(start - DOUBT_REACH, 0), start))) return [];
      return { entry, captures: {}, otherCaptures: {}, start, end: start + phrase.length };
    });
  };
}
