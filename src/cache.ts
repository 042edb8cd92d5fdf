import { LRUCache } from 'lru-cache';

/** Holds at most `capacity` values, each for `lifetimeMs` or for ever; the least recently used goes first. */
export class Cache<Value> {
  // Values are boxed, because the library cannot hold null.
  readonly #boxes: LRUCache<string, { value: Value }, () => Promise<Value>>;

  constructor({ capacity, lifetimeMs }: { capacity: number; lifetimeMs?: number }) {
    this.#boxes = new LRUCache({
      max: capacity,
      ttl: lifetimeMs,
      ttlResolution: 0,
      perf: { now: () => Date.now() },
      // A load that is evicted before it ends still answers those who wait for it.
      ignoreFetchAbort: true,
      fetchMethod: async (_key, _stale, { context: load }) => ({ value: await load() }),
    });
  }

  /** Callers who ask at the same time share one load. A load that fails is not kept. */
  async get(key: string, load: () => Promise<Value>): Promise<Value> {
    return (await this.#boxes.forceFetch(key, { context: load })).value;
  }

  forget(key: string): void {
    this.#boxes.delete(key);
  }
}
