import type { Catalog } from '../catalog/catalog.js';
import { FACT_TRIGGERS } from '../facts/log-facts.js';
import { compileFormat } from '../match/format.js';
import { LiteralFinder } from '../match/literal-finder.js';
import { Matcher } from '../match/matcher.js';
import type { Pattern } from '../match/pattern.js';
import { ERROR_WORDS } from './error-shapes.js';
import { LANDMARK_TRIGGERS } from './landmarks.js';
import { STRUCTURE_TRIGGERS } from './steps.js';

/** The reasons to decode a line. */
type Topic = 'structure' | 'landmark' | 'fact' | 'error' | 'entry' | 'recovery';

/** For each topic, the positions in its own list of the triggers that a record holds; null for none. */
export type Topics = Record<Topic, number[] | null>;

interface Source {
  topic: Topic;
  id: number;
}

/** The texts that make a line worth decoding, for one catalog. */
export class Triggers {
  private static readonly cache = new WeakMap<Catalog, Triggers>();

  readonly finder: LiteralFinder;
  /** The `recoveredBy` messages, each with the slugs of the entries that name it. */
  readonly recoveries: Matcher<{ pattern: Pattern; slugs: string[] }>;
  private readonly sources: Source[];

  static for(catalog: Catalog): Triggers {
    const triggers = Triggers.cache.get(catalog) ?? new Triggers(catalog);
    Triggers.cache.set(catalog, triggers);
    return triggers;
  }

  private constructor(catalog: Catalog) {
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
    this.finder = new LiteralFinder(groups.flatMap(([, texts]) => texts));
    this.sources = groups.flatMap(([topic, texts]) => texts.map((_, id) => ({ topic, id })));
  }

  topicsIn(text: string): Topics {
    const topics: Topics = { structure: null, landmark: null, fact: null, error: null, entry: null, recovery: null };
    for (const found of this.finder.idsIn(text)) {
      const { topic, id } = this.sources[found] as Source;
      (topics[topic] ??= []).push(id);
    }
    return topics;
  }
}
