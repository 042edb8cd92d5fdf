import { type Account, linesIn } from '../../issue/account.js';
import { type Line, textOf } from '../../issue/line.js';
import { phrasesOf } from '../../issue/quotes.js';
import { messageOfRecord } from '../../logs/record.js';
import type { Role } from '../../report/vocabulary.js';
import { errorKeyOf, isHarmless, type Sighting } from './sighting.js';

/** One error, by its most telling sighting. */
export interface Candidate {
  sighting: Sighting;
  role: Role;
  /** How often it appears in output. */
  count: number;
  weight: number;
}

/**
 * What an error is sets its weight, and where it stands adjusts that. The gaps are such that a known cause in a
 * background log outranks a symptom in the title, while place decides between errors of one sort.
 */
const WHAT = { cause: 60, symptom: 30, unknown: [0, 5, 27, 42], generic: -6 };
const FORM: Record<Sighting['form'], number> = { output: 0, quotation: -3, mention: -25 };
const WHERE: Partial<Record<NonNullable<Line['section']>, number>> = {
  happened: 10,
  commands: 8,
  logs: 6,
  other: 5,
  manifest: 3,
  title: 0,
  expected: -10,
  // The output of `kops version` or `kubectl version`, which matters only where there is nothing else.
  'kops-version': -25,
  'kubernetes-version': -45,
};
const UNDER_NO_HEADING = 8;
const NAMED_IN_TITLE = 12;
const ROLE_ORDER: Record<Role, number> = { cause: 0, symptom: 0, recovered: 1, harmless: 2 };

/** The errors, the one that matters first. Of equals, the reporter showed the important one first. */
export function rankSightings(
  sightings: readonly Sighting[],
  recovered: ReadonlySet<Sighting>,
  account: Account,
): Candidate[] {
  const isInTitle = titleEcho(sightings, textOf(linesIn(account, 'title')));
  const byError = new Map<string, Candidate>();
  for (const sighting of sightings) {
    const key = errorKeyOf(sighting);
    const known = byError.get(key);
    const candidate: Candidate = {
      sighting,
      role: recovered.has(sighting) ? 'recovered' : (sighting.match?.entry.role ?? 'cause'),
      count: 0,
      weight: weightOf(sighting) + (isInTitle(sighting) ? NAMED_IN_TITLE : 0),
    };
    const best = known && byRank(known, candidate) <= 0 ? known : candidate;
    best.count =
      (known?.count ?? 0) + (sighting.linked?.count ?? Number(sighting.form === 'output' && sighting.position > 0));
    byError.set(key, best);
  }
  return explanationFirst([...byError.values()].sort(byRank));
}

export function isFailing({ role }: Candidate): boolean {
  return role === 'cause' || role === 'symptom';
}

function weightOf({ match, strength, form, line }: Sighting): number {
  const entry = match?.entry;
  const what = entry ? (entry.role === 'cause' ? WHAT.cause : WHAT.symptom) : (WHAT.unknown[strength] ?? 0);
  const where = line.section === null ? UNDER_NO_HEADING : (WHERE[line.section] ?? UNDER_NO_HEADING);
  return what + (entry?.generic ? WHAT.generic : 0) + FORM[form] + where;
}

/** An error is in the title where its entry matches there too, or where the two share three words in a row. */
function titleEcho(sightings: readonly Sighting[], title: string): (sighting: Sighting) => boolean {
  const keys = new Set(sightings.filter(({ line }) => line.section === 'title').map(errorKeyOf));
  const phrases = new Set(phrasesOf(title));
  return (sighting) =>
    sighting.line.section !== 'title' &&
    !isHarmless(sighting) &&
    (keys.has(errorKeyOf(sighting)) ||
      (sighting.form === 'output' && phrasesOf(messageOfRecord(sighting.text)).some((phrase) => phrases.has(phrase))));
}

function byRank(a: Candidate, b: Candidate): number {
  return ROLE_ORDER[a.role] - ROLE_ORDER[b.role] || b.weight - a.weight || a.sighting.position - b.sighting.position;
}

/** Follows `symptomOf` from the leader for as long as the report holds an error that explains it. */
function explanationFirst(ranked: Candidate[]): Candidate[] {
  const chain = ranked.slice(0, 1);
  for (;;) {
    const explanations = chain[0]?.sighting.match?.entry.symptomOf ?? [];
    const next = ranked.find(
      (other) => isFailing(other) && !chain.includes(other) && explanations.includes(errorKeyOf(other.sighting)),
    );
    if (!next) return [...chain, ...ranked.filter((candidate) => !chain.includes(candidate))];
    chain.unshift(next);
  }
}
