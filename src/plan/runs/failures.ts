import { BASES, type Failure } from '../../report/run.js';

/** False where another try at the log may say more. */
export function isSettled({ basis }: Failure): boolean {
  return basis !== 'part-of-log' && basis !== 'no-log';
}

/** One failure for each signature, with the jobs of all. The most telling comes first; equals keep their order. */
export function grouped<Item extends Pick<Failure, 'signature' | 'basis' | 'jobs'>>(items: readonly Item[]): Item[] {
  const groups = new Map<string, Item>();
  for (const item of items.toSorted((a, b) => BASES.indexOf(a.basis) - BASES.indexOf(b.basis))) {
    const first = groups.get(item.signature);
    groups.set(item.signature, first ? { ...first, jobs: [...first.jobs, ...item.jobs] } : item);
  }
  return [...groups.values()];
}
