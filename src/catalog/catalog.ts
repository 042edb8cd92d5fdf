import { compileFormat } from '../match/format.js';
import { type Deferred, type Hit, Matcher, type MatchOptions } from '../match/matcher.js';
import type { Pattern } from '../match/pattern.js';
import { builtinListings } from './builtin.js';
import type { Entry, Message } from './entry.js';
import { anchorOfFormat, type Listing, listingOf } from './listing.js';
import { type Contender, winnerFirst } from './precedence.js';

const MAX_CAPTURE_LENGTH = 200;

export interface EntryMatch {
  entry: Entry;
  captures: Record<string, string>;
  /** The values from further matches in the same record. */
  otherCaptures: Record<string, string[]>;
  start: number;
  end: number;
}

interface Rule {
  entry: Entry;
  message: Message;
  pattern: Pattern;
  custom: boolean;
}

/** A set of entries, compiled for matching. */
export class Catalog {
  readonly listings: readonly Listing[];
  private readonly bySlug: Map<string, Listing>;
  private readonly matcher: Matcher<Rule>;
  private opened: Entry[] | undefined;

  /** A custom entry replaces the standard one with its slug, and wins where both match the same text. */
  constructor(standard: readonly Listing[], custom: readonly Listing[] = []) {
    this.bySlug = new Map([...standard, ...custom].map((listing) => [listing.slug, listing]));
    this.listings = [...this.bySlug.values()];
    const customs = new Set(custom);
    this.matcher = new Matcher<Rule>(this.listings.flatMap((listing) => rulesOf(listing, customs.has(listing))));
  }

  /** Opens every entry, which scanning a log never needs. */
  get entries(): readonly Entry[] {
    return (this.opened ??= this.listings.map((listing) => listing.open()));
  }

  /** A line that holds none of these texts matches no entry, unless `needsEveryLine`. */
  get anchors(): readonly string[] {
    return this.matcher.anchors;
  }

  get needsEveryLine(): boolean {
    return this.matcher.unanchored.length > 0;
  }

  get(slug: string): Entry | undefined {
    return this.bySlug.get(slug)?.open();
  }

  /** The entries that match one record, the winner first. */
  match(record: string, options?: MatchOptions): EntryMatch[] {
    const hits = this.matcher.match(record, options).filter(({ rule }) => !isExcluded(rule.entry, record));
    if (hits.length <= 1) return hits.map(matchOf);
    const ranked = winnerFirst(hits, contenderOf);
    return ranked.filter((hit) => ranked.find(({ rule }) => rule.entry === hit.rule.entry) === hit).map(matchOf);
  }
}

/** The built-in entries and the extra ones, without those whose slugs are disabled. */
export function catalogOf(extra: readonly Entry[] = [], disable: readonly string[] = []): Catalog {
  const enabled = ({ slug }: Listing): boolean => !disable.includes(slug);
  return new Catalog(builtinListings().filter(enabled), extra.map(listingOf).filter(enabled));
}

function rulesOf(listing: Listing, custom: boolean): (Rule | Deferred<Rule>)[] {
  const make = (): Rule[] => {
    const entry = listing.open();
    return entry.messages.map((message) => {
      const pattern = message.regex ?? compileFormat(message.text, anchorOfFormat(message));
      return { entry, message, pattern, custom };
    });
  };
  return listing.anchors ? [{ anchors: listing.anchors, make }] : make();
}

function isExcluded({ unless }: Entry, record: string): boolean {
  if (unless.length === 0) return false;
  const lowerCase = record.toLowerCase();
  return unless.some((text) => lowerCase.includes(text));
}

function contenderOf({ rule, spans: [{ start, end }] }: Hit<Rule>): Contender {
  return { entry: rule.entry, custom: rule.custom, specificity: rule.pattern.specificity, start, end };
}

function matchOf({ rule, spans }: Hit<Rule>): EntryMatch {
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
