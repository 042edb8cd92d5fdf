import type { Line } from '../../issue/line.js';
import { splitPhrases } from '../../issue/quotes.js';
import { messageOfRecord } from '../../logs/record.js';
import { isPanic } from './excerpt.js';
import { errorKey, type Sighting } from './sighting.js';

// What an error is sets its weight, and where it stands adjusts that. The gaps are such that a known cause in a
// background log outranks a symptom that the title names, while place decides between errors of one sort.
const KNOWN = { cause: 60, symptom: 30, harmless: 0 };
const MENTIONED = { cause: 22, symptom: 18, harmless: 0 };
/** By strength. A decisive error may explain a known symptom, so it weighs more than one. */
const UNKNOWN = [0, 5, 24, 44];
const MAX_WRAPPINGS = 3;

const PLACE: Record<NonNullable<Line['section']>, number> = {
  happened: 10,
  commands: 8,
  cloud: 8,
  feature: 8,
  logs: 6,
  other: 5,
  design: 5,
  manifest: 3,
  title: 0,
  expected: -10,
  // The output of `kops version` or `kubectl version` matters only where there is nothing else.
  'kops-version': -25,
  'kubernetes-version': -45,
};
const UNDER_NO_HEADING = 8;

const NAMED_IN_TITLE = 12;
/** Whatever else was logged, a crash is where the program stopped. */
const CRASH = 20;
const IN_A_SENTENCE = -3;
const GENERIC = -6;
/** A cause that is normal for a while, beside one that never is. */
const TRANSIENT_CAUSE = -12;

/** How much each sighting matters in the issue with this title. */
export function weigher(sightings: readonly Sighting[], title: string): (sighting: Sighting) => number {
  const isInTitle = titleEcho(sightings, title);
  return (sighting) => {
    const { match, form, text, line } = sighting;
    const adjustments: [boolean, number][] = [
      [isInTitle(sighting), NAMED_IN_TITLE],
      [form === 'output' && isPanic(text), CRASH],
      [form === 'quotation', IN_A_SENTENCE],
      [match?.entry.generic === true, GENERIC],
      [match?.entry.transient === true && match.entry.role === 'cause', TRANSIENT_CAUSE],
    ];
    const start = baseWeight(sighting) + (line.section === null ? UNDER_NO_HEADING : PLACE[line.section]);
    return adjustments.reduce((sum, [holds, weight]) => (holds ? sum + weight : sum), start);
  };
}

function baseWeight({ match, form, strength, text }: Sighting): number {
  if (!match) return (UNKNOWN[strength] ?? 0) + countWrappings(text);
  return (form === 'mention' ? MENTIONED : KNOWN)[match.entry.role];
}

/** Of two unknown errors, the one that carries more reasons, as in `a: b: c`, says more. */
function countWrappings(text: string): number {
  return messageOfRecord(text).split(': ', MAX_WRAPPINGS + 1).length - 1;
}

/** An error is in the title where its entry matches there too, or where the two share three words in a row. */
export function titleEcho(sightings: readonly Sighting[], title: string): (sighting: Sighting) => boolean {
  const keys = new Set(sightings.filter(({ line }) => line.section === 'title').map(errorKey));
  const phrases = new Set(splitPhrases(title));
  const sharesPhrase = (text: string): boolean => splitPhrases(messageOfRecord(text)).some((each) => phrases.has(each));
  return (sighting) =>
    sighting.line.section !== 'title' &&
    (keys.has(errorKey(sighting)) || (sighting.form === 'output' && sharesPhrase(sighting.text)));
}
