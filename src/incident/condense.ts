import type { Digest, RepeatedBlock } from '../logs/digest.js';
import { wordsWithoutIds } from '../logs/wording.js';
import type { Soundness } from './machines.js';

/** Up to this many logs, a run's digests are kept as they are. */
const SMALL_RUN = 60;
/** The logs that are read first are the suspects. Only they keep what tells versions. */
const LOGS_IN_DETAIL = 10;
/** An error on two healthy machines is routine as seen from any machine, those two included. */
const ENOUGH_WITNESSES = 2;
/** Once this many errors are kept, a further log keeps only its last few. */
const MAX_BLOCKS = 8000;
const LAST_BLOCKS = 4;

/** Each digest is bounded, but a large dump has thousands, and they mostly say the same. This keeps what differs. */
export class Condenser {
  private logs = 0;
  private blocks = 0;
  /** By error, the first healthy machines that print it. */
  private readonly witnesses = new Map<string, Set<string | undefined>>();

  constructor(private readonly totalLogs: number) {}

  condense(digest: Digest, { machine, health }: { machine?: string; health?: Soundness }): Digest {
    if (this.totalLogs <= SMALL_RUN) return digest;
    const isRoutine = (error: string): boolean => (this.witnesses.get(error)?.size ?? 0) >= ENOUGH_WITNESSES;
    const phases = digest.phases.map((phase) => {
      const telling = [...mergeAlike(phase.blocks)].filter(([error]) => !isRoutine(error));
      const kept = this.blocks < MAX_BLOCKS ? telling : telling.slice(-LAST_BLOCKS);
      this.blocks += kept.length;
      for (const [error] of health === 'healthy' ? kept : []) {
        this.witnesses.set(error, (this.witnesses.get(error) ?? new Set<string | undefined>()).add(machine));
      }
      return { ...phase, blocks: kept.map(([, block]) => block), tail: phase.tail && [] };
    });
    return { ...digest, phases, ...(++this.logs > LOGS_IN_DETAIL && { factLines: [], prefixes: [] }) };
  }
}

/** The last block of each error stands for the earlier ones, and they stay in the order of their last repeats. */
function mergeAlike(blocks: readonly RepeatedBlock[]): Map<string, RepeatedBlock> {
  const merged = new Map<string, RepeatedBlock>();
  for (const block of blocks) {
    const error = `${block.matches[0]?.entry.slug ?? ''} ${wordsWithoutIds(block.key.text)}`;
    const { count = 0, first = block.first } = merged.get(error) ?? {};
    merged.delete(error);
    merged.set(error, { ...block, count: count + block.count, first: Math.min(first, block.first) });
  }
  return merged;
}
