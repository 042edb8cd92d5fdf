import type { EntryMatch } from '../catalog/catalog.js';
import type { KlogPrefix } from '../report/report.js';
import type { Context } from './context.js';
import type { LogRecord } from './record.js';

/** What one pass keeps of a log, bounded in size. Ranking and tracing read nothing else. */
export interface Digest {
  /** In the order of the log. */
  phases: Phase[];
  /** What the log itself says of how the job ended. */
  ending: 'passed' | 'failed' | 'complete' | null;
  /** By slug, the last position of a line that the entry's `recoveredBy` names. */
  recoveries: Map<string, number>;
  /** The lines that may show versions and the cloud. */
  factLines: string[];
  prefixes: KlogPrefix[];
  /** How many lines the page that showed this log left out. */
  skippedLines: number;
  /** Why the log was not read in full. */
  partial: string[];
}

/** A step of a GitHub job. Any other log is one step of kind `plain`. */
export interface Step {
  kind: 'plain' | 'script' | 'action' | 'post';
  title: string;
  line: number;
  time: string | undefined;
  /** The first line after the echoed script and its environment. */
  outputLine: number;
  /** The line on which the runner says that the step failed. */
  failure: Sighting | null;
}

/** A stretch of one step between two landmarks. */
export interface Phase {
  step: Step;
  activity: 'work' | 'clean-up' | 'other';
  /** True where a line of success ended it. */
  succeeded: boolean;
  /** The position and the line at which it starts. */
  start: number;
  firstLine: number;
  /** The position of its last record, and the number of retry rounds by then. */
  end: number;
  lastRound: number;
  sightings: Map<string, Sighting>;
  /** The lines before its end, where a failure, a clean-up or the end of the log ended it. */
  tail: Context | null;
}

/** One error in one phase, however often it was printed. The record is its last occurrence. */
export interface Sighting {
  record: LogRecord;
  context: Context;
  match: EntryMatch | null;
  count: number;
  /** Positions count records, so that they also order the pieces of a flattened line. */
  first: number;
  last: number;
  round: number;
}
