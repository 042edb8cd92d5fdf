import { setFlagsFromString } from 'node:v8';

/**
 * Under steady load V8 keeps doubling a thread's young generation, and lets garbage pile up in the old one. These flags
 * curb both, in the whole process. The start of a thread resets the first, so a thread that has started sets them.
 */
export function keepHeapsSteady(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}
