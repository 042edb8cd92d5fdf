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
