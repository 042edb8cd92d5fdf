import { readBlock } from './block.js';
import { contextAmong } from './context.js';
import type { Phase, RepeatedBlock } from './digest.js';
import { classifyLine } from './error-line.js';
import { isFrame } from './key-line.js';
import type { OpenPhase } from './phases.js';
import { type LogRecord, withoutSecrets } from './record.js';
import type { Triggers } from './triggers.js';

const TAIL_LINES = 80;
/** At each end of the log. */
const STEPS_WITH_TAILS = 4;
/** The runner's own lines, the shell's trace, and lines without a word. */
const NOT_OUTPUT = /^(?:##\[(?!error|warning)|\[command\]|\++ |travis_(?:time|fold):|\P{L}*$)/u;

/** A tail is costly to read, and of a job's many failed steps it is one of the first or the last that counts. */
export function withFewTails(phases: OpenPhase[]): OpenPhase[] {
  const steps = [...new Set(phases.flatMap(({ step, tail }) => (tail ? step : [])))];
  const middle = new Set(steps.slice(STEPS_WITH_TAILS, -STEPS_WITH_TAILS));
  return phases.map((phase) => (middle.has(phase.step) ? { ...phase, tail: null } : phase));
}

/** Reads the blocks of a phase, and lets go of the bytes that were kept for that. */
export function closePhase({ heads, tail: kept, ...stretch }: OpenPhase, triggers: Triggers): Phase {
  const noted = [...heads.byKey.values()].map(({ record, context, matches, ...repeats }): RepeatedBlock => {
    const block = readBlock(record, context);
    const ofKey = block.key.text === record.text ? matches : triggers.match(block.key.text);
    // A match says where its message stands, so it must be quoted from the text that it was made on.
    return ofKey.length > 0 || matches.length === 0
      ? { ...block, ...repeats, matches: ofKey }
      : { ...block, ...repeats, matches, key: record };
  });
  if (!kept) return { ...stretch, blocks: inOrder(noted), tail: null };

  // What was printed before a cluster was ready is over. What was printed before a test summary is not.
  const from = Math.max(stretch.step.outputLine, stretch.activity === 'other' ? 0 : stretch.firstLine);
  const lines = withoutSecrets(kept.context.before(TAIL_LINES).filter(({ line }) => line >= from));
  const quiet = lines.flatMap((record, index): RepeatedBlock[] => {
    if (!isOutput(record) || isFrame(record) || wasNoted(record, triggers)) return [];
    const position = kept.position - Math.max(kept.line - record.line, lines.length - index);
    const repeats = { count: 1, first: position, last: position, round: stretch.lastRound };
    return [{ ...readBlock(record, contextAmong(lines, index)), ...repeats, matches: [] }];
  });
  return { ...stretch, blocks: inOrder([...noted, ...quiet]), tail: lines };
}

export function isOutput({ text }: LogRecord): boolean {
  return !NOT_OUTPUT.test(text);
}

/** Many a cause, such as a linter's finding, holds no error word, so the scan passes over it. */
function wasNoted({ text }: LogRecord, triggers: Triggers): boolean {
  const holdsErrorWord = triggers.topicsIn(text).error !== null;
  return (holdsErrorWord && classifyLine(text) !== null) || triggers.match(text).length > 0;
}

function inOrder(blocks: RepeatedBlock[]): RepeatedBlock[] {
  return blocks.sort((a, b) => a.last - b.last);
}
