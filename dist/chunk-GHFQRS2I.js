import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  gapAt,
  joinedSources
} from "./chunk-UAW2Z6V3.js";
import {
  detectFormat
} from "./chunk-RL4GPGT5.js";
import {
  HEAD_BYTES,
  displayName,
  fileProblem,
  peek,
  readChunks
} from "./chunk-CUDIN4AZ.js";
import {
  rangesInMemory,
  streamRange
} from "./chunk-F2OZ4THU.js";

// src/incident/local.ts
import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join, posix, sep } from "node:path";
var SKIPPED_FOLDERS = [".git", "node_modules"];
function pathsSource(paths) {
  const distinct = [...new Set(paths)];
  return joinedSources(distinct.map((path) => pathSource(path, distinct.length === 1)));
}
function bytesSource(bytes, name) {
  return rangesSource(rangesInMemory(bytes), { path: name, alone: true });
}
function streamSource(stream, name, alone = true) {
  return {
    async *list() {
      const { head, chunks } = await peek(stream);
      yield { path: name, size: null, open: () => chunks, format: detectFormat(head, name), named: true, alone };
    }
  };
}
function pathSource(path, alone) {
  const stats = path === "-" ? null : statOrRefuse(path);
  const label = posix.normalize(displayName(path).replaceAll(sep, "/"));
  if (stats?.isDirectory()) return { list: () => filesBelow(path, alone ? "" : label) };
  if (!stats?.isFile() || stats.size === 0) return streamSource(readChunks(path), label, alone);
  return rangesSource(rangesOnDisk(path, stats.size), { path: label, alone, open: () => readChunks(path) });
}
function rangesSource(ranges, file) {
  return {
    async *list() {
      const format = detectFormat(await ranges.read(0, HEAD_BYTES), file.path);
      const access = { open: () => streamRange(ranges), ranges: () => Promise.resolve(ranges) };
      yield { size: ranges.size, ...access, format, named: true, ...file };
    }
  };
}
async function* filesBelow(folder, label) {
  let entries;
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
function statOrRefuse(path) {
  try {
    return statSync(path);
  } catch (error) {
    throw fileProblem(path, error);
  }
}
function rangesOnDisk(path, size) {
  const readNow = (offset, length) => {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
    let file;
    try {
      file = openSync(path, "r");
      return bytes.subarray(0, readSync(file, bytes, { position: offset }));
    } catch (error) {
      throw fileProblem(path, error);
    } finally {
      if (file !== void 0) closeSync(file);
    }
  };
  return { size, read: (offset, length) => new Promise((resolve) => resolve(readNow(offset, length))) };
}

export {
  pathsSource,
  bytesSource,
  streamSource
};
