import pLimit from 'p-limit';
import { utf8Stream } from '../text/decode.js';
import type { ReadingBudget } from './budget.js';
import { gapAt, type Gap, type RunFile } from './source.js';

/** Downloads spend most of their time waiting. Other files gain nothing by company, and cost memory. */
const DOWNLOADS_AT_ONCE = 6;

export interface Progress {
  /** The files read so far, out of all logs and test reports. While there is no total, those found so far. */
  files: number;
  totalFiles: number | null;
  bytes: number;
}

/** Opens a run's files as text, within the budget. What goes wrong with one file is a gap, and costs no other. */
export class FileReader {
  readonly gaps: Gap[] = [];
  /** The files that were read to their end. */
  readonly whole = new Set<RunFile>();
  private readonly position: Map<RunFile, number>;
  private readonly progress: Progress;

  constructor(
    listed: readonly RunFile[],
    totalFiles: number,
    private readonly budget: ReadingBudget,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.position = new Map(listed.map((file, index) => [file, index]));
    this.progress = { files: 0, totalFiles, bytes: 0 };
  }

  /**
   * Opens the files in their source's order, which a tarball needs, and gives the results in the order of their paths,
   * so that no answer depends on how a run was packed. Files that are `exempt` are read whatever is left of the budget.
   */
  async readEach<Result>(
    files: readonly RunFile[],
    read: (text: AsyncIterable<Uint8Array>, file: RunFile) => Promise<Result>,
    { exempt = false } = {},
  ): Promise<Result[]> {
    const ordered = files.toSorted((a, b) => (this.position.get(a) ?? 0) - (this.position.get(b) ?? 0));
    const results = await pLimit(files.some(({ remote }) => remote) ? DOWNLOADS_AT_ONCE : 1).map(
      ordered,
      async (file) => {
        let gap: Gap | undefined;
        const noteBreak = (error: unknown) => (gap ??= gapAt(file.path, error));
        try {
          if (!exempt) this.budget.spendBytes(0);
          return [{ path: file.path, result: await read(this.openText(file, exempt, noteBreak), file) }];
        } catch (error) {
          noteBreak(error);
          return [];
        } finally {
          if (gap) this.gaps.push(gap);
          else this.whole.add(file);
          this.progress.files++;
          this.onProgress?.(this.progress);
        }
      },
    );
    const byPath = results.flat().sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
    return byPath.map(({ result }) => result);
  }

  /** After some text, a break only ends it, so that what came before still counts. */
  private async *openText(
    file: RunFile,
    exempt: boolean,
    noteBreak: (error: unknown) => void,
  ): AsyncGenerator<Uint8Array> {
    let started = false;
    try {
      for await (const chunk of utf8Stream(file.open(), file.path)) {
        this.progress.bytes += chunk.length;
        this.onProgress?.(this.progress);
        started = true;
        yield chunk;
        if (!exempt) this.budget.spendBytes(chunk.length);
      }
    } catch (error) {
      if (!started) throw error;
      noteBreak(error);
    }
  }
}
