import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';

const NICER_BY = 15;

/**
 * Lowers the priority of every thread but the one that answers webhooks: this one, and those in which V8 compiles and
 * collects garbage for it. Only on Linux is a priority a thread's own.
 */
export function giveWayToWebhooks(): void {
  if (process.platform !== 'linux') return;
  try {
    const priority = Math.min(getPriority(process.pid) + NICER_BY, constants.priority.PRIORITY_LOW);
    const threads = readdirSync('/proc/self/task').map(Number);
    for (const thread of threads) if (thread !== process.pid) setPriority(thread, priority);
  } catch {
    // A sandbox may forbid it, at the cost of a few milliseconds where cores are few.
  }
}
