import { setTimeout as sleep } from 'node:timers/promises';

type Falsy = false | 0 | '' | null | undefined;

/** Polls until `probe` gives something truthy, and returns that. The time limit only ends a wait that has failed. */
export async function until<T>(probe: () => T | Falsy | Promise<T | Falsy>, limitMs = 50_000): Promise<T> {
  const deadline = Date.now() + limitMs;
  // Ever less often, so that a long wait does not load what it is waiting for.
  for (let pauseMs = 10; ; pauseMs = Math.min(pauseMs * 1.25, 200)) {
    const result = await probe();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${probe.toString()}`);
    await sleep(pauseMs);
  }
}
