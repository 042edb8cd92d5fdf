import { countHoles, sampleLine } from '../match/format.js';
import { normalizeText } from '../text/normalize.js';
import type { Catalog } from './catalog.js';
import type { Entry } from './entry.js';
import { unguardedCommands } from './hazards.js';
import { PLACEHOLDER } from './placeholders.js';
import { branchOf, isOlder } from './versions.js';

/** The placeholders that are filled from the report, not from a message. */
const REPORT_VALUES = ['cluster', 'upgradeFrom', 'upgradeTo'];

/** What is wrong with these entries as part of this catalog, one line a problem. */
export function checkEntries(entries: readonly Entry[], catalog: Catalog): string[] {
  const slugs = firstHolders(entries, ({ slug }) => [slug]);
  const messages = firstHolders(entries, messageKeys);
  return entries.flatMap((entry) => {
    const duplicates = [
      ...repeats(entry, 'slug', [entry.slug], slugs),
      ...repeats(entry, 'message', messageKeys(entry), messages),
    ];
    const problems =
      duplicates.length > 0 || catalog.get(entry.slug) !== entry
        ? duplicates
        : [
            ...shadows(entry, catalog),
            ...failedExamples(entry, catalog),
            ...danglingNames(entry, catalog),
            ...contradictions(entry),
          ];
    return problems.map((problem) => `${entry.origin}: ${entry.slug}: ${problem}`);
  });
}

/** The advice that could do harm unannounced, one line a problem. */
export function checkSafety(entries: readonly Entry[]): string[] {
  return entries.flatMap((entry) =>
    unguardedCommands(entry).map((problem) => `${entry.origin}: ${entry.slug}: ${problem}`),
  );
}

/** Entries with different conditions may share a message. */
function messageKeys({ messages, when }: Entry): string[] {
  return messages.map(({ text }) => text.toLowerCase() + (when ? ` when ${JSON.stringify(when)}` : ''));
}

function firstHolders(entries: readonly Entry[], keysOf: (entry: Entry) => string[]): Map<string, Entry> {
  return new Map(entries.flatMap((entry) => keysOf(entry).map((key) => [key, entry] as const)).reverse());
}

function repeats(entry: Entry, what: string, keys: string[], holders: Map<string, Entry>): string[] {
  return keys.flatMap((key) => {
    const holder = holders.get(key);
    return holder && holder !== entry ? [`the ${what} ${JSON.stringify(key)} is also in ${holder.origin}`] : [];
  });
}

/** Where an entry's conditions hold, it wins whatever it matches. */
function findWinner(line: string, candidate: Entry, catalog: Catalog): Entry | undefined {
  const entries = catalog.match(normalizeText(line)).map(({ entry }) => entry);
  return candidate.when && entries.includes(candidate) ? candidate : entries[0];
}

function shadows(entry: Entry, catalog: Catalog): string[] {
  return entry.messages.flatMap(({ text, regex }) => {
    const winner = regex ? entry : findWinner(sampleLine(text), entry, catalog);
    if (winner === entry) return [];
    return [`${JSON.stringify(text)} is ${winner ? `shadowed by ${winner.slug}` : 'ruled out by its own `unless`'}`];
  });
}

function failedExamples(entry: Entry, catalog: Catalog): string[] {
  const missed = entry.examples.match.flatMap((example) => {
    const winner = findWinner(example, entry, catalog);
    const outcome = winner ? `is won by ${winner.slug}` : 'does not match';
    return winner === entry ? [] : [`the example ${JSON.stringify(example)} ${outcome}`];
  });
  const wronglyWon = entry.examples.noMatch.filter((example) => findWinner(example, entry, catalog) === entry);
  return [...missed, ...wronglyWon.map((example) => `the noMatch example ${JSON.stringify(example)} matches`)];
}

function danglingNames(entry: Entry, catalog: Catalog): string[] {
  const captured = entry.messages.flatMap(({ text, regex, captures }) =>
    regex ? captures : captures.slice(0, countHoles(text)),
  );
  const situations = entry.commonSituations.flatMap((situation) => [situation, ...(situation.solutions ?? [])]);
  const advice = [...situations, ...entry.solutions, ...entry.ask].map(({ text }) => text);
  const used = [...[entry.documentation, entry.bug?.otherCause, ...advice].join('\n').matchAll(PLACEHOLDER)].map(
    ([, name = '']) => name,
  );
  const uncaptured = [...new Set(used)].filter((name) => !REPORT_VALUES.includes(name) && !captured.includes(name));
  const unknown = (field: string, slugs: string[]) =>
    slugs.filter((slug) => !catalog.get(slug)).map((slug) => `${field} names ${slug}, which does not exist`);
  const alsoExplained = entry.commonSituations.flatMap(({ alsoExplains = [] }) => alsoExplains);
  return [
    ...unknown('symptomOf', entry.symptomOf),
    ...unknown('alsoExplains', alsoExplained),
    ...uncaptured.map((name) => `{${name}} is not captured by any message`),
    ...entry.distinguishedBy
      .filter((name) => !captured.includes(name))
      .map((name) => `distinguishedBy names ${name}, which no message captures`),
  ];
}

function contradictions({ deterministic, infrastructure, flake, bug, fixedIn }: Entry): string[] {
  const fixes = bug?.fixedIn ?? [];
  const branches = fixes.map(branchOf);
  const checks: [boolean, string][] = [
    [
      deterministic && (infrastructure || flake !== undefined),
      'a deterministic error is neither infrastructure nor a flake',
    ],
    [bug !== undefined && fixedIn !== undefined, 'give either fixedIn or bug'],
    [new Set(branches).size < branches.length, 'bug.fixedIn names two releases of one branch'],
    [fixes.some((fix) => isOlder(fix, bug?.introducedIn ?? fix)), 'bug.fixedIn names a release before introducedIn'],
  ];
  return checks.filter(([fails]) => fails).map(([, problem]) => problem);
}
