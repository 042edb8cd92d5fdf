import { type Account, linesIn } from '../../issue/account.js';
import { joinLines } from '../../issue/line.js';
import { isProse } from '../../issue/output.js';
import { isFailure } from '../../report/finding.js';
import type { Role } from '../../report/vocabulary.js';
import { recoveredSightings } from './recovery.js';
import { errorKey, isSureError, type Sighting } from './sighting.js';
import { weigher } from './weight.js';

/** One error, by its most telling sighting. */
export interface WeighedError {
  sighting: Sighting;
  role: Role;
  quoted?: boolean;
  weight: number;
  /** How often it appears in output. */
  count: number;
}

const ROLE_ORDER: Record<Role, number> = { cause: 0, symptom: 0, recovered: 1, harmless: 2 };

/** "I get", "it fails with", "this error", but not "it should return an error" */
const RAN_INTO =
  /\b(?:(?:I|we)(?: \w{1,10})? (?:get|got|see|hit)|getting|fail(?:s|ed|ing| to)|(?<!\b(?:should|would|could) (?:\w{1,10} ){1,2})errors?|cannot (?:start|join|boot)|rejects?|refuses?)\b/i;

/** The errors, the one that matters first. Of two equals, the reporter showed the important one first. */
export function rankSightings(sightings: readonly Sighting[], account: Account): WeighedError[] {
  const recovered = recoveredSightings(sightings, account);
  const weightOf = weigher(sightings, joinLines(linesIn(account, 'title')));
  const byError = new Map<string, WeighedError>();
  for (const sighting of sightings) {
    const key = errorKey(sighting);
    const earlier = byError.get(key);
    const role = recovered.has(sighting) ? 'recovered' : (sighting.match?.entry.role ?? 'cause');
    const candidate: WeighedError = {
      sighting,
      role,
      weight: weightOf(sighting),
      count: (earlier?.count ?? 0) + countRepeats(sighting),
    };
    byError.set(key, earlier && byRank(earlier, candidate) <= 0 ? { ...earlier, count: candidate.count } : candidate);
  }
  return explanationFirst([...byError.values()].sort(byRank));
}

/**
 * A feature request gets the entries of the known errors in it. One that its author ran into is a failure like any
 * other; one that only illustrates the wish is quoted.
 */
export function rankInFeatureRequest(sightings: readonly Sighting[], account: Account): WeighedError[] {
  const known = sightings.filter((sighting) => sighting.match !== null && isSureError(sighting));
  const complains = account.lines.some((line) => line.section !== 'title' && isProse(line) && RAN_INTO.test(line.text));
  return rankSightings(known, account).map((candidate) =>
    complains || candidate.sighting.line.post > 0 || !isFailure(candidate)
      ? candidate
      : { ...candidate, role: 'harmless', quoted: true },
  );
}

function countRepeats({ linked, form, line }: Sighting): number {
  return linked?.count ?? Number(form === 'output' && line.section !== 'title');
}

function byRank(a: WeighedError, b: WeighedError): number {
  return ROLE_ORDER[a.role] - ROLE_ORDER[b.role] || b.weight - a.weight || a.sighting.position - b.sighting.position;
}

/** Follows `symptomOf` from the leader for as long as the report holds an error that explains it. */
function explanationFirst(ranked: WeighedError[]): WeighedError[] {
  const chain = ranked.slice(0, 1);
  for (;;) {
    const slugs = chain[0]?.sighting.match?.entry.symptomOf ?? [];
    const next = ranked.find(
      (other) => isFailure(other) && !chain.includes(other) && slugs.includes(other.sighting.match?.entry.slug ?? ''),
    );
    if (!next) return [...chain, ...ranked.filter((candidate) => !chain.includes(candidate))];
    chain.unshift(next);
  }
}
