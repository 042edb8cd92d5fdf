import type { Catalog } from '../catalog/catalog.js';
import { FACT_TRIGGERS } from '../facts/log-facts.js';
import { compileFormat } from '../match/format.js';
import { LiteralFinder } from '../match/literal-finder.js';
import { Matcher } from '../match/matcher.js';
import type { Pattern } from '../match/pattern.js';
import { ERROR_WORDS } from './error-shapes.js';
import { LANDMARK_TRIGGERS } from './landmarks.js';
import { STRUCTURE_TRIGGERS } from './steps.js';

/** The reasons to decode a line, as bits. */
export const Topic = { structure: 1, landmark: 2, fact: 4, error: 8, entry: 16, recovery: 32 } as const;

/** The texts that make a line worth decoding, for one catalog. */
export class Triggers {
  private static readonly cache = new WeakMap<Catalog, Triggers>();

  readonly finder: LiteralFinder;
  /** The `recoveredBy` messages, each with the slugs of the entries that name it. */
  readonly recoveries: Matcher<{ pattern: Pattern; slugs: string[] }>;
  private readonly topics: number[];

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

    const groups: [number, readonly string[]][] = [
      [Topic.structure, STRUCTURE_TRIGGERS],
      [Topic.landmark, LANDMARK_TRIGGERS],
      [Topic.fact, FACT_TRIGGERS],
      [Topic.error, ERROR_WORDS],
      [Topic.entry, catalog.anchors],
      [Topic.recovery, this.recoveries.anchors],
    ];
    this.finder = new LiteralFinder(groups.flatMap(([, texts]) => texts));
    this.topics = groups.flatMap(([topic, texts]) => texts.map(() => topic));
  }

  topicsIn(text: string): number {
    return this.finder.idsIn(text).reduce((topics, id) => topics | (this.topics[id] ?? 0), 0);
  }
}
