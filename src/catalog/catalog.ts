import { compileFormat } from '../match/format.js';
import { type Hit, Matcher, type MatchOptions, type Pattern } from '../match/matcher.js';
import { builtinEntries } from './builtin.js';
import type { Entry, LikelyCause, Message } from './entry.js';
import { byPrecedence, type Contender } from './precedence.js';

const MAX_CAPTURE_LENGTH = 200;

export interface EntryMatch {
  entry: Entry;
  captures: Record<string, string>;
  /** The values from further matches in the same record. */
  otherCaptures: Record<string, string[]>;
  start: number;
  end: number;
}

interface MessageRule {
  entry: Entry;
  message: Message;
  pattern: Pattern;
  custom: boolean;
}

/** A set of entries, compiled for matching. */
export class Catalog {
  readonly entries: readonly Entry[];
  /** The situations that also explain other entries than their own. */
  readonly sharedSituations: readonly LikelyCause[];
  private readonly bySlug: Map<string, Entry>;
  private readonly matcher: Matcher<MessageRule>;

  /** A custom entry replaces the standard one with its slug, and wins where both match the same text. */
  constructor(standard: readonly Entry[], custom: readonly Entry[] = []) {
    this.bySlug = new Map([...standard, ...custom].map((entry) => [entry.slug, entry]));
    this.entries = [...this.bySlug.values()];
    this.sharedSituations = this.entries.flatMap(({ commonSituations }) =>
      commonSituations.filter(({ alsoExplains }) => alsoExplains),
    );
    const customs = new Set(custom);
    this.matcher = new Matcher(this.entries.flatMap((entry) => compileRules(entry, customs.has(entry))));
  }

  /** A line that holds none of these texts matches no entry, unless `needsEveryLine`. */
  get anchors(): readonly string[] {
    return this.matcher.anchors;
  }

  get needsEveryLine(): boolean {
    return this.matcher.unanchored.length > 0;
  }

  get(slug: string): Entry | undefined {
    return this.bySlug.get(slug);
  }

  /** The entries that match one record, the winner first. */
  match(record: string, options?: MatchOptions): EntryMatch[] {
    const hits = this.matcher.match(record, options).filter(({ rule }) => !isExcluded(rule.entry, record));
    if (hits.length <= 1) return hits.map(toMatch);
    const matches = new Map<Entry, EntryMatch>();
    for (const match of hits.sort((a, b) => byPrecedence(toContender(a), toContender(b))).map(toMatch)) {
      const first = matches.get(match.entry);
      if (first) keepDistinctions(first, match);
      else matches.set(match.entry, match);
    }
    return [...matches.values()];
  }
}

/** The built-in entries and the extra ones, without those whose slugs are disabled. Only the former are on `site`. */
export function compileCatalog(
  extra: readonly Entry[] = [],
  disable: readonly string[] = [],
  site?: string | null,
): Catalog {
  const enabled = ({ slug }: Entry): boolean => !disable.includes(slug);
  const builtin = builtinEntries().filter(enabled);
  return new Catalog(site ? builtin.map((entry) => withPageLink(entry, site)) : builtin, extra.filter(enabled));
}

function withPageLink(entry: Entry, site: string): Entry {
  const url = new URL(`errors/${entry.slug}/`, site.endsWith('/') ? site : `${site}/`).href;
  return { ...entry, links: [{ title: 'the page on this error', url }, ...entry.links] };
}

function compileRules(entry: Entry, custom: boolean): MessageRule[] {
  return entry.messages.map((message) => {
    const pattern = message.regex ?? compileFormat(message.text);
    return { entry, message, pattern, custom };
  });
}

function isExcluded({ unless }: Entry, record: string): boolean {
  if (unless.length === 0) return false;
  const lowerCase = record.toLowerCase();
  return unless.some((text) => lowerCase.includes(text));
}

function toContender({ rule, spans: [{ start, end }] }: Hit<MessageRule>): Contender {
  return { entry: rule.entry, custom: rule.custom, specificity: rule.pattern.specificity, start, end };
}

function toMatch({ rule, spans }: Hit<MessageRule>): EntryMatch {
  const [{ start, end, values }] = spans;
  const match: EntryMatch = { entry: rule.entry, captures: {}, otherCaptures: {}, start, end };
  const names = rule.message.captures;
  values.forEach((value, hole) => {
    const name = names.length > 0 ? (names[hole] ?? '_') : String(hole + 1);
    if (name === '_' || value.length > MAX_CAPTURE_LENGTH) return;
    match.captures[name] = value;
    if (spans.length === 1) return;
    const others = new Set(spans.map((span) => span.values[hole] ?? ''));
    match.otherCaptures[name] = [...others].filter((other) => other !== value && other.length <= MAX_CAPTURE_LENGTH);
  });
  return match;
}

/** In `Failed to pull image "a": ErrImagePull` the inner message wins, but only the outer one names the image. */
function keepDistinctions(winner: EntryMatch, { entry, captures }: EntryMatch): void {
  for (const name of entry.distinguishedBy) {
    if (captures[name] !== undefined) winner.captures[name] ??= captures[name];
  }
}
