import type { Phase } from '../../logs/digest.js';
import { classifyLine } from '../../logs/error-line.js';
import type { LogRecord } from '../../logs/record.js';
import type { Suspect } from './suspect.js';
import { sightingInTail, tailOf } from './tail.js';

const LAST_LINES = 12;

/** What a failing check points at: `docs/usage.rst:54: WARNING: ...`, `[warn] src/a.ts`, a diff, or `1) name`. */
const POINTS_AT_SOMETHING = /^(?:\S{1,300}\.\w{1,8}:\d+: |\[warn\] \S+\.\w+$|diff --git |\s*1\) \S)/;
const SOUNDS_WRONG =
  /\b(?:not|no|must|missing|invalid|forbidden|unexpected|unknown|unsupported|mismatch|expected|required|out of date|violations?|vulnerabilit\w+)\b/i;
const HAS_WORDS = /[a-z\u00c0-\u1fff\u3040-\ud7ff]{2}/i;

/** Where a phase failed without printing anything shaped like an error, its last words are the best there is. */
export function lastWordsOf(phase: Phase): Suspect | undefined {
  const tail = tailOf(phase);
  const saysSomething = ({ text }: LogRecord): boolean =>
    HAS_WORDS.test(text) && (classifyLine(text)?.strength ?? 2) > 1;
  const soundsWrong = (record: LogRecord, index: number): boolean =>
    tail.length - index <= LAST_LINES && saysSomething(record) && SOUNDS_WRONG.test(record.text);
  const index = [
    tail.findIndex(({ text }) => POINTS_AT_SOMETHING.test(text)),
    tail.findLastIndex(soundsWrong),
    tail.findLastIndex(({ text }, at) => tail.length - at <= LAST_LINES && classifyLine(text)?.kind === 'summary'),
    tail.findLastIndex(saysSomething),
  ].find((found) => found >= 0);
  if (index === undefined) return undefined;
  return { ...sightingInTail(phase, tail, index), phase, entry: null, kind: null, strength: 1, recovered: false };
}
