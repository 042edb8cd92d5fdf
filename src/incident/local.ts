import { closeSync, type Dirent, openSync, readdirSync, readSync, type Stats, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { HEAD_BYTES, peek } from '../text/peek.js';
import { displayName, fileProblem, readChunks } from '../text/read-file.js';
import { detectFormat } from './format.js';
import { rangesInMemory, streamRange } from './ranges.js';
import { type Gap, gapAt, joinedSources, type Ranges, type RunFile, type RunSource } from './source.js';

/** Large, and full of other projects' test data. */
const SKIPPED_FOLDERS = ['.git', 'node_modules'];

/** Files, folders and archives on this machine; `-` is standard input. Throws an InputError for a missing one. */
export function pathsSource(paths: readonly string[]): RunSource {
  const distinct = [...new Set(paths)];
  return joinedSources(distinct.map((path) => pathSource(path, distinct.length === 1)));
}

/** A log, a test report or an archive that is in memory already. */
export function bytesSource(bytes: Uint8Array, name: string): RunSource {
  return rangesSource(rangesInMemory(bytes), { path: name, alone: true });
}

/** A log, a test report or an archive that can be read only once. */
export function streamSource(stream: AsyncIterable<Uint8Array>, name: string, alone = true): RunSource {
  return {
    async *list() {
      const { head, chunks } = await peek(stream);
      yield { path: name, size: null, open: () => chunks, format: detectFormat(head, name), named: true, alone };
    },
  };
}

function pathSource(path: string, alone: boolean): RunSource {
  const stats = path === '-' ? null : statOrRefuse(path);
  const label = posix.normalize(displayName(path).replaceAll(sep, '/'));
  if (stats?.isDirectory()) return { list: () => filesBelow(path, alone ? '' : label) };
  if (!stats?.isFile() || stats.size === 0) return streamSource(readChunks(path), label, alone);
  return rangesSource(rangesOnDisk(path, stats.size), { path: label, alone, open: () => readChunks(path) });
}

function rangesSource(ranges: Ranges, file: Pick<RunFile, 'path'> & Partial<RunFile>): RunSource {
  return {
    async *list() {
      const format = detectFormat(await ranges.read(0, HEAD_BYTES), file.path);
      const access = { open: () => streamRange(ranges), ranges: () => Promise.resolve(ranges) };
      yield { size: ranges.size, ...access, format, named: true, ...file };
    },
  };
}

/** Links are not followed: one in an unpacked artifact could lead anywhere on this machine. */
async function* filesBelow(folder: string, label: string): AsyncGenerator<RunFile | Gap> {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    yield gapAt(label || folder, fileProblem(label || folder, error));
    return;
  }
  for (const entry of entries.filter((each) => each.isFile())) {
    const path = join(folder, entry.name);
    const ranges = rangesOnDisk(path, statSync(path, { throwIfNoEntry: false })?.size ?? 0);
    const access = { open: () => streamRange(ranges), ranges: () => Promise.resolve(ranges) };
    yield { path: posix.join(label, entry.name), size: ranges.size, ...access };
  }
  for (const { name } of entries.filter((each) => each.isDirectory() && !SKIPPED_FOLDERS.includes(each.name))) {
    yield* filesBelow(join(folder, name), posix.join(label, name));
  }
}

function statOrRefuse(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw fileProblem(path, error);
  }
}

/** The file is open only during a read, so nothing is left to close. */
function rangesOnDisk(path: string, size: number): Ranges {
  const readNow = (offset: number, length: number): Uint8Array => {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
    let file: number | undefined;
    try {
      file = openSync(path, 'r');
      return bytes.subarray(0, readSync(file, bytes, { position: offset }));
    } catch (error) {
      throw fileProblem(path, error);
    } finally {
      if (file !== undefined) closeSync(file);
    }
  };
  return { size, read: (offset, length) => new Promise((resolve) => resolve(readNow(offset, length))) };
}
