import PQueue from 'p-queue';

/** The gap between the returns of one installation's postponed tasks. */
const RETURN_GAP_MS = 200;

/** Shares this process's workers among installations, so that a slow or busy one cannot take them all. */
export class FairShare {
  readonly #workers = new Map<number | null, PQueue>();
  readonly #lastReturnAt = new Map<number | null, number>();

  constructor(
    private readonly concurrency: number,
    private readonly timeScale: number,
  ) {}

  /** Null where the installation has its share already. */
  runIfFree<Value>(installation: number | null, work: () => Promise<Value>): Promise<Value> | null {
    const workers = this.#workers.get(installation) ?? new PQueue({ concurrency: this.concurrency });
    this.#workers.set(installation, workers);
    return workers.pending < workers.concurrency ? workers.add(work) : null;
  }

  /** The wait for a task that cannot run now. Each comes back after the one before, so a backlog never does at once. */
  nextDelayMs(installation: number | null, notBefore: number): number {
    const after = Math.max(this.#lastReturnAt.get(installation) ?? 0, notBefore, Date.now());
    const returnAt = after + RETURN_GAP_MS * this.timeScale;
    this.#lastReturnAt.set(installation, returnAt);
    return returnAt - Date.now();
  }
}
