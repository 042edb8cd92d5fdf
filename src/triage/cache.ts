/** Holds at most `capacity` values, each for `lifetimeMs`; the least recently used goes first. */
export class Cache<Value> {
  readonly #slots = new Map<string, { value: Promise<Value>; expiresAt: number }>();

  constructor(private readonly limits: { capacity: number; lifetimeMs: number }) {}

  /** Callers who ask at the same time share one load. A load that fails is not kept. */
  get(key: string, load: () => Promise<Value>): Promise<Value> {
    const found = this.#slots.get(key);
    const slot = found && found.expiresAt > Date.now() ? found : this.#load(key, load);
    this.#slots.delete(key);
    this.#slots.set(key, slot);
    for (const oldest of this.#slots.keys()) {
      if (this.#slots.size <= this.limits.capacity) break;
      this.#slots.delete(oldest);
    }
    return slot.value;
  }

  forget(key: string): void {
    this.#slots.delete(key);
  }

  #load(key: string, load: () => Promise<Value>): { value: Promise<Value>; expiresAt: number } {
    const slot = { value: load(), expiresAt: Date.now() + this.limits.lifetimeMs };
    slot.value.catch(() => {
      if (this.#slots.get(key) === slot) this.#slots.delete(key);
    });
    return slot;
  }
}
