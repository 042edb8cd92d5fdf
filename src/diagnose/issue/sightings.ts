import type { Catalog, EntryMatch } from '../../catalog/catalog.js';
import type { Entry } from '../../catalog/entry.js';
import type { Line } from '../../issue/line.js';
import { isLogRecord, isSourceCode, quotationsIn, readsAsOutput, withoutMargin } from '../../issue/output.js';
import { continuesRecord, isDetailLine } from './excerpt.js';
import { mentionFinder } from './mentions.js';
import type { Sighting } from './sighting.js';
import { strengthOf } from './unknown-error.js';

type Seen = Pick<Sighting, 'match' | 'strength' | 'text' | 'form'>;
type Matches = (text: string) => EntryMatch | undefined;

/** How much text the entries that are true regular expressions may read in one issue. */
const COSTLY_PATTERN_ALLOWANCE = 262_144;
/** What `kubectl version` prints where there is no kubeconfig. It says nothing about the issue. */
const NO_KUBECONFIG = /localhost:8080|127\.0\.0\.1:8080|\[::1\]:8080/;

/** Every error in the reporter's words, in their order. `holds` says which entries fit this report. */
export function findSightings(lines: readonly Line[], catalog: Catalog, holds: (entry: Entry) => boolean): Sighting[] {
  const allowance = { characters: COSTLY_PATTERN_ALLOWANCE };
  const matches: Matches = (text) => catalog.match(text, allowance).find(({ entry }) => holds(entry));
  const mentionsIn = mentionFinder(catalog.entries.filter(holds));

  return lines.flatMap((line, position): Sighting[] => {
    if (isBesideThePoint(line) || (position > 1 && continuesRecord(line))) return [];
    const text = recordAt(lines, position);
    if (readsAsOutput(line)) {
      const match = matches(text) ?? null;
      const strength = match || isDetailLine(line) ? 0 : strengthOf(text, lines[position - 1]);
      return match || strength > 0 ? [{ match, strength, text, form: 'output', line, position }] : [];
    }
    const mentions = mentionsIn(text).map((match): Seen => ({ match, strength: 0, text, form: 'mention' }));
    return [...inSentence(text, matches), ...mentions].map((seen) => ({ ...seen, line, position }));
  });
}

function isBesideThePoint({ text, section }: Line): boolean {
  if (section === 'expected') return !isLogRecord(text);
  return (section === 'kubernetes-version' && NO_KUBECONFIG.test(text)) || isSourceCode(text);
}

/** The AWS SDK breaks one error over two lines. */
function recordAt(lines: readonly Line[], position: number): string {
  const [line, next] = [lines[position], lines[position + 1]];
  const text = withoutMargin(line?.text ?? '');
  return next && position > 0 && continuesRecord(next) ? `${text} ${withoutMargin(next.text)}` : text;
}

/** A sentence counts only for a message that the catalog knows, or for an error that it sets off as a quotation. */
function inSentence(text: string, matches: Matches): Seen[] {
  const match = matches(text);
  const quotations = quotationsIn(text);
  if (match) {
    const message = text.slice(match.start, match.end).replace(/[`"].*/, '');
    const quotation = quotations.find((each) => each.includes(message));
    const inner = quotation === undefined ? undefined : matches(quotation);
    const narrowed = quotation !== undefined && inner?.entry === match.entry ? { match: inner, text: quotation } : null;
    return [{ match, text, ...narrowed, strength: 0, form: 'quotation' }];
  }
  return quotations
    .map((quotation): Seen => ({ match: null, strength: strengthOf(quotation), text: quotation, form: 'quotation' }))
    .filter(({ strength, text: quotation }) => strength >= 2 && quotation.split(' ').length >= 3);
}
