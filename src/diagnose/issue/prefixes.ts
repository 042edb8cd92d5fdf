import type { Line } from '../../issue/line.js';
import { klogPrefixOf } from '../../logs/record.js';
import type { KlogPrefix } from '../../report/report.js';
import type { LinkedLog } from './linked.js';

const MAX_PREFIXES_PER_PROGRAM = 100;
const MAX_PROGRAMS = 10;

/** A sample of the distinct klog locations in the lines and the linked logs, for each program. */
export function prefixesOf(lines: readonly Line[], logs: readonly LinkedLog[]): KlogPrefix[] {
  const linked = logs.flatMap(({ diagnosis }) => diagnosis.clues.prefixes);
  const byProgram = new Map<string | null, Map<string, KlogPrefix>>();
  for (const prefix of [...lines.flatMap(({ text }) => klogPrefixOf(text) ?? []), ...linked]) {
    if (!byProgram.has(prefix.program) && byProgram.size < MAX_PROGRAMS) byProgram.set(prefix.program, new Map());
    const sample = byProgram.get(prefix.program);
    const location = `${prefix.file}:${prefix.line}`;
    if (sample && sample.size < MAX_PREFIXES_PER_PROGRAM && !sample.has(location)) sample.set(location, prefix);
  }
  return [...byProgram.values()].flatMap((sample) => [...sample.values()]);
}
