import type { EntryMatch } from '../catalog/catalog.js';
import type { KlogPrefix } from '../report/report.js';
import type { Block } from './block.js';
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

/** A step of a GitHub job, or a `command` of a Travis job. Any other log is one step of kind `plain`. */
export interface LogStep {
  kind: 'plain' | 'script' | 'action' | 'post' | 'command';
  title: string;
  line: number;
  time: string | undefined;
  /** The first line after the echoed script and its environment. */
  outputLine: number;
  /** The line on which the runner ends the step as failed, which is `final`, or else the step's last `##[error]`. */
  failure: { record: LogRecord; position: number; final: boolean } | null;
}

/** A stretch of one step between two landmarks. */
export interface Stretch {
  step: LogStep;
  activity: 'work' | 'clean-up' | 'other';
  /** True where a line of success ended it. */
  succeeded: boolean;
  /** The position and the line at which it starts. Positions count records, so they also order the pieces of a line. */
  start: number;
  firstLine: number;
  /** The position of its last record, and the number of retry rounds by then. */
  end: number;
  lastRound: number;
}

export interface Phase extends Stretch {
  /** In the order of their last repeats. */
  blocks: RepeatedBlock[];
  /** The lines before its end, where a failure, a clean-up or the end of the log ended it. Otherwise null. */
  tail: LogRecord[] | null;
}

/** How often a phase prints one error, and at which positions and in which retry round it does so first and last. */
export interface Repeats {
  count: number;
  first: number;
  last: number;
  round: number;
}

/** The last of a phase's blocks that report the same error. */
export interface RepeatedBlock extends Block, Repeats {
  /** The entries that match the key, the winner first. */
  matches: EntryMatch[];
}
