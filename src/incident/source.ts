import { InputError, messageOf } from '../report/input-error.js';
import { type ReadingBudget, LimitError } from './budget.js';

/** The files of a run, wherever they are kept: a folder, an archive, GitHub's artifacts or a Prow job. */
export interface RunSource {
  /** Throws only where nothing can be had. What spoils a part of the run is listed as a gap. */
  list(budget: ReadingBudget): AsyncIterable<RunFile | Gap>;
}

export interface RunFile {
  /** Within the run, with `/` between folders. It is only ever a label. */
  path: string;
  /** Null where it shows only at the end. */
  size: number | null;
  /** Throws, at once or in mid-stream, an error whose message completes "because ...". */
  open(): AsyncIterable<Uint8Array>;
  /** Where the file can also be read piecemeal. */
  ranges?(): Promise<Ranges>;
  /** Where its first bytes were seen. Otherwise its name decides. */
  format?: Format;
  /** True where the user asked for this very file, which is then a log whatever it is called. */
  named?: boolean;
  /** True where it is the whole run, so that its members' paths do without its name. */
  alone?: boolean;
  /** True where each byte must be downloaded. */
  remote?: boolean;
}

export type Format = 'zip' | 'tar' | 'junit' | 'text';

export interface Ranges {
  size: number;
  /** Gives fewer bytes only at the end of the file. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

/** A part of the run that was not read, or not to its end. */
export interface Gap {
  path: string;
  /** Completes "because ...". */
  reason: string;
  /** False where the input is sound, and only past a limit. */
  damaged: boolean;
}

/** An InputError starts with the file's name, which a gap has apart. */
export function gapAt(path: string, error: unknown): Gap {
  const message = messageOf(error);
  const isNamed = error instanceof InputError && message.startsWith(`${path}: `);
  return { path, reason: isNamed ? message.slice(path.length + 2) : message, damaged: !(error instanceof LimitError) };
}

export function isGap(listed: RunFile | Gap): listed is Gap {
  return 'reason' in listed;
}

export function joinedSources(sources: readonly RunSource[]): RunSource {
  return {
    async *list(budget) {
      for (const source of sources) yield* source.list(budget);
    },
  };
}
