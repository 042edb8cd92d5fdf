/** The gap between the returns of one installation's postponed tasks. */
const TURN_MS = 200;

interface Share {
  running: number;
  lastTurnAt: number;
}

/** Shares this process's workers among installations, so that a slow or busy one cannot take them all. */
export class FairShare {
  readonly #shares = new Map<number | null, Share>();

  constructor(
    private readonly maxRunning: number,
    private readonly timeScale: number,
  ) {}

  /** Returns the function that ends the turn, or null where the installation has its share already. */
  take(installation: number | null): (() => void) | null {
    const share = this.#shareOf(installation);
    if (share.running >= this.maxRunning) return null;
    share.running++;
    return () => {
      share.running--;
    };
  }

  /** The wait for a task that cannot run now. Each comes back after the one before, so a backlog never does at once. */
  nextDelayMs(installation: number | null, notBefore: number): number {
    const share = this.#shareOf(installation);
    share.lastTurnAt = Math.max(share.lastTurnAt, notBefore, Date.now()) + TURN_MS * this.timeScale;
    return share.lastTurnAt - Date.now();
  }

  #shareOf(installation: number | null): Share {
    const share = this.#shares.get(installation) ?? { running: 0, lastTurnAt: 0 };
    this.#shares.set(installation, share);
    return share;
  }
}
