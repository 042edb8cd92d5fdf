import type { Catalog, EntryMatch } from '../catalog/catalog.js';
import { FACT_TRIGGERS } from '../facts/log-facts.js';
import { compileFormat } from '../match/format.js';
import { LiteralFinder } from '../match/literal-finder.js';
import { Matcher, type Pattern } from '../match/matcher.js';
import { ERROR_WORDS } from './error-line.js';
import { LANDMARK_TRIGGERS } from './landmarks.js';
import { STRUCTURE_TRIGGERS } from './steps.js';

/** The reasons to decode a line. */
type Topic = 'structure' | 'landmark' | 'fact' | 'error' | 'entry' | 'recovery';

/** For each topic, the positions in its own list of the triggers that a record holds; null for none. */
export type Topics = Record<Topic, number[] | null>;

/** The texts that make a line worth decoding, for one catalog. */
export class Triggers {
  private static readonly cache = new WeakMap<Catalog, Triggers>();

  readonly finder: LiteralFinder;
  /** The `recoveredBy` messages, each with the slugs of the entries that name it. */
  readonly recoveries: Matcher<{ pattern: Pattern; slugs: string[] }>;
  /** Where each topic's triggers start in the finder's list, the last topic first. */
  private readonly ranges: { topic: Topic; start: number }[] = [];

  static for(catalog: Catalog): Triggers {
    const triggers = Triggers.cache.get(catalog) ?? new Triggers(catalog);
    Triggers.cache.set(catalog, triggers);
    return triggers;
  }

  private constructor(private readonly catalog: Catalog) {
    const slugsByFormat = new Map<string, string[]>();
    for (const { slug, recoveredBy } of catalog.entries) {
      for (const format of recoveredBy) slugsByFormat.set(format, [...(slugsByFormat.get(format) ?? []), slug]);
    }
    this.recoveries = new Matcher(
      [...slugsByFormat].map(([format, slugs]) => ({ pattern: compileFormat(format), slugs })),
    );

    const groups: [Topic, readonly string[]][] = [
      ['structure', STRUCTURE_TRIGGERS],
      ['landmark', LANDMARK_TRIGGERS],
      ['fact', FACT_TRIGGERS],
      ['error', ERROR_WORDS],
      ['entry', catalog.anchors],
      ['recovery', this.recoveries.anchors],
    ];
    let all: string[] = [];
    for (const [topic, texts] of groups) {
      this.ranges.unshift({ topic, start: all.length });
      all = all.concat(texts);
    }
    this.finder = new LiteralFinder(all);
  }

  topicsIn(text: string): Topics {
    const topics: Topics = { structure: null, landmark: null, fact: null, error: null, entry: null, recovery: null };
    for (const id of this.finder.idsIn(text)) {
      const range = this.ranges.find(({ start }) => start <= id);
      if (range) (topics[range.topic] ??= []).push(id - range.start);
    }
    return topics;
  }

  /** The entries that match a text, the winner first. */
  match(text: string): EntryMatch[] {
    return this.catalog.match(text, { anchorIds: this.topicsIn(text).entry ?? [] });
  }
}
