import type { Catalog, EntryMatch } from '../../catalog/catalog.js';
import type { Entry } from '../../catalog/entry.js';
import type { Line } from '../../issue/line.js';
import { isLogRecord, isSourceCode, quotationsIn, readsAsOutput, asPrinted } from '../../issue/output.js';
import { continuesRecord, isDetailLine } from './excerpt.js';
import { type Sighting, STRENGTH } from './sighting.js';
import { rateQuotation, rateStrength, weighInContext } from './unknown-error.js';

/** The clause before a mention denies it or only guesses at it: "it is not the ...", "looks like the ...". */
const DOUBT =
  /\b(?:not (?:the|an?|about|due to|related to|seeing)|no longer|isn't|rather than|unlike|instead of|ruled out|(?:looks?|seems?|sounds?) like|maybe|perhaps|might be|similar to)\b[^.,;]*$/;
const DOUBT_REACH = 40;

type Seen = Omit<Sighting, 'line' | 'position'>;
type Matches = (text: string) => EntryMatch | undefined;

/** How much text the entries that are true regular expressions may read in one issue. */
const COSTLY_PATTERN_ALLOWANCE = 262_144;
/** What `kubectl version` prints where there is no kubeconfig. It says nothing about the issue. */
const NO_KUBECONFIG = /(?:localhost|127\.0\.0\.1|\[::1\]):8080/;
/** A sentence also quotes commands and names; an error has some words to it. */
const PHRASE = /\S \S.* \S/;

/** Every error in the reporter's words, in their order. `holds` says which entries fit this report. */
export function findSightings(lines: readonly Line[], catalog: Catalog, holds: (entry: Entry) => boolean): Sighting[] {
  const allowance = { characters: COSTLY_PATTERN_ALLOWANCE };
  const matches: Matches = (text) => {
    const fitting = catalog.match(text, { allowance }).filter(({ entry }) => holds(entry));
    // An entry whose conditions hold knows more of this report than one that has only its message.
    return fitting.find(({ entry }) => entry.when) ?? fitting[0];
  };
  const mentionsIn = mentionFinder(catalog.entries.filter(holds));

  const seenIn = (line: Line, text: string, above: Line | undefined): Seen[] => {
    const match = matches(text);
    if (readsAsOutput(line)) {
      if (match) return [known(match, text, 'output')];
      return isDetailLine(line) ? [] : [unknown(text, 'output', rateStrength(text, above))];
    }
    const quoted = match ? [knownInSentence(match, text, matches)] : unknownQuotations(text);
    return [...quoted, ...mentionsIn(text).map((mention) => known(mention, text, 'mention'))];
  };
  const sightings = lines.flatMap((line, position) => {
    if (isBesideThePoint(line) || isJoinedToPrevious(lines, position)) return [];
    return seenIn(line, recordAt(lines, position), lines[position - 1])
      .filter(({ match, strength }) => match !== null || strength > STRENGTH.none)
      .map((seen) => ({ ...seen, line, position }));
  });
  return weighInContext(sightings, lines);
}

function known(match: EntryMatch, text: string, form: Seen['form']): Seen {
  return { match, strength: STRENGTH.none, text, form };
}

function unknown(text: string, form: Seen['form'], strength: number): Seen {
  return { match: null, strength, text, form };
}

function isBesideThePoint({ text, section }: Line): boolean {
  if (section === 'expected') return !isLogRecord(text);
  return (section === 'kubernetes-version' && NO_KUBECONFIG.test(text)) || isSourceCode(text);
}

/** The AWS SDK breaks one error over two lines. */
function isJoinedToPrevious(lines: readonly Line[], position: number): boolean {
  const [previous, line] = [lines[position - 1], lines[position]];
  return previous !== undefined && line !== undefined && continuesRecord(line, previous);
}

function recordAt(lines: readonly Line[], position: number): string {
  const end = position + (isJoinedToPrevious(lines, position + 1) ? 2 : 1);
  return lines
    .slice(position, end)
    .map(({ text }) => asPrinted(text))
    .join(' ');
}

/** A line that is mostly a known message was pasted, even with no fence and no error word. */
function fillsLine({ start, end }: EntryMatch, text: string): boolean {
  return (end - start) * 2 > text.length;
}

/** The evidence is what the program said, not the sentence around it. */
function knownInSentence(match: EntryMatch, sentence: string, matches: Matches): Seen {
  for (const quotation of quotationsIn(sentence)) {
    const inner = matches(quotation);
    if (inner?.entry === match.entry) return known(inner, quotation, 'quotation');
  }
  return known(match, sentence, fillsLine(match, sentence) ? 'output' : 'quotation');
}

function unknownQuotations(sentence: string): Seen[] {
  return quotationsIn(sentence)
    .filter((quotation) => PHRASE.test(quotation))
    .map((quotation) => unknown(quotation, 'quotation', rateQuotation(quotation, sentence)));
}

/** Finds the phrases by which reporters name an entry's failure in their own words. */
function mentionFinder(entries: readonly Entry[]): (sentence: string) => EntryMatch[] {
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
