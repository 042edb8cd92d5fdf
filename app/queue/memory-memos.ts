import type { Memos } from './queue.js';

const CAPACITY = 50_000;

/** When it is full, the memo that was written longest ago goes. */
export class MemoryMemos implements Memos {
  readonly #memos = new Map<string, { value: string; expiresAt: number }>();

  get(name: string): Promise<string | null> {
    const memo = this.#memos.get(name);
    return Promise.resolve(memo && memo.expiresAt > Date.now() ? memo.value : null);
  }

  set(name: string, value: string, lifetimeMs: number): Promise<void> {
    this.#memos.delete(name);
    this.#memos.set(name, { value, expiresAt: Date.now() + lifetimeMs });
    for (const [oldest, { expiresAt }] of this.#memos) {
      if (this.#memos.size <= CAPACITY && expiresAt > Date.now()) break;
      this.#memos.delete(oldest);
    }
    return Promise.resolve();
  }
}
