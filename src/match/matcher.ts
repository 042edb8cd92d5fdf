import { LiteralFinder } from './literal-finder.js';

/** How often one pattern is looked for in one record, such as a list of machines. */
const MAX_SPANS = 20;
/** Past this many patterns in one record, even the fast ones are charged to the allowance. */
const MAX_FREE_CANDIDATES = 200;

export interface Hit<Rule> {
  rule: Rule;
  spans: [Span, ...Span[]];
}

/** How many more characters the costly patterns may read. Once it is spent, they are skipped. */
export interface Allowance {
  characters: number;
}

export interface MatchOptions {
  /** The positions in `anchors` of those that the record holds, where the caller has already searched for them. */
  anchorIds?: readonly number[];
  allowance?: Allowance;
}

/** Matches a record against many patterns, running only those whose anchor it holds. */
export class Matcher<Rule extends { pattern: Pattern }> {
  /** A record that holds none of these can match only a pattern with no anchor. */
  readonly anchors: string[] = [];
  readonly unanchored: Rule[] = [];
  /** The rule of each anchor, by its position in `anchors`. */
  private readonly owners: Rule[] = [];
  private finder: LiteralFinder | undefined;

  constructor(rules: readonly Rule[]) {
    for (const rule of rules) {
      if (!rule.pattern.anchors) this.unanchored.push(rule);
      for (const anchor of rule.pattern.anchors ?? []) {
        this.owners.push(rule);
        this.anchors.push(anchor);
      }
    }
  }

  match(record: string, { anchorIds, allowance }: MatchOptions = {}): Hit<Rule>[] {
    const ids = anchorIds ?? (this.finder ??= new LiteralFinder(this.anchors)).idsIn(record);
    const candidates = [...this.unanchored];
    for (const id of ids.length > 1 ? ids.toSorted((a, b) => a - b) : ids) {
      const owner = this.owners[id];
      if (owner && owner !== candidates.at(-1)) candidates.push(owner);
    }

    const hits: Hit<Rule>[] = [];
    for (const [position, rule] of candidates.entries()) {
      if (allowance && (rule.pattern.costly || position >= MAX_FREE_CANDIDATES)) {
        allowance.characters -= record.length;
        if (allowance.characters < 0) continue;
      }
      const first = rule.pattern.find(record, 0);
      if (first) hits.push({ rule, spans: rule.pattern.costly ? [first] : spansFrom(first, rule.pattern, record) });
    }
    return hits;
  }
}

function spansFrom(first: Span, pattern: Pattern, record: string): [Span, ...Span[]] {
  const spans: [Span, ...Span[]] = [first];
  let span = first.values.length > 0 ? pattern.find(record, first.end) : null;
  while (span && spans.length < MAX_SPANS) {
    spans.push(span);
    span = pattern.find(record, span.end);
  }
  return spans;
}

/** Where a pattern matched in a record, and the text in each of its holes. */
export interface Span {
  start: number;
  end: number;
  values: string[];
}

/** A message that can be searched for in time linear in the record. */
export interface Pattern {
  /** Every match holds one of these texts, in some letter case. Null where no such text is known. */
  anchors: string[] | null;
  /** The number of literal characters. Of two patterns that match the same text, the longer says more. */
  specificity: number;
  /** True where a search is slow enough to be charged to an allowance. */
  costly: boolean;
  find(record: string, from: number): Span | null;
}
