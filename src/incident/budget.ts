const MIB = 2 ** 20;

export interface RunLimits {
  /** Files listed, logs or not. */
  members: number;
  /** Logs, test reports and archives among them. */
  logs: number;
  /** Text read from all files but the job's own log. */
  bytes: number;
  /** Archives within one another. */
  nesting: number;
  seconds: number;
  /** Archives kept in memory, because they are piped, nested, or served without ranges. */
  heldBytes: number;
  /** How many times its packed size the content of an archive may be, once `spareBytes` are used up. */
  expansion: number;
  spareBytes: number;
  /** The same spare, for what is only passed over in a tarball. */
  skippedBytes: number;
}

/** A dump of 100 nodes has some 5,000 files, half of them logs, and 1 GiB of text, which packs about 15 to 1. */
export const RUN_LIMITS: RunLimits = {
  members: 100_000,
  logs: 10_000,
  bytes: 4096 * MIB,
  nesting: 3,
  seconds: 600,
  heldBytes: 128 * MIB,
  expansion: 200,
  spareBytes: 64 * MIB,
  skippedBytes: 1024 * MIB,
};

/** The message completes "because ...". */
export class LimitError extends Error {
  override readonly name = 'LimitError';
}

/** What is left of the limits while one run is read. Each `spend` throws a LimitError past its limit. */
export class ReadingBudget {
  /** Ends the downloads when time is up. */
  readonly signal: AbortSignal;
  private readonly deadline: number;
  private members = 0;
  private logs = 0;
  private bytes = 0;
  private heldBytes = 0;
  private spareBytes = 0;

  constructor(readonly limits: RunLimits = RUN_LIMITS) {
    this.signal = AbortSignal.timeout(limits.seconds * 1000);
    this.deadline = performance.now() + limits.seconds * 1000;
  }

  /** Reading from a disk or from memory gives no timer its turn, so the clock is asked too. */
  checkTime(): void {
    if (!this.signal.aborted && performance.now() < this.deadline) return;
    throw new LimitError(`the run took longer to read than the limit of ${this.limits.seconds} seconds`);
  }

  spendMember(): void {
    this.checkTime();
    if (++this.members <= this.limits.members) return;
    throw new LimitError(
      `the run has more files than the limit of ${this.limits.members.toLocaleString('en')}, so no later one was listed`,
    );
  }

  spendLog(): void {
    if (++this.logs <= this.limits.logs) return;
    throw new LimitError(`the run has more logs than the limit of ${this.limits.logs.toLocaleString('en')}`);
  }

  spendBytes(count: number): void {
    this.checkTime();
    this.bytes += count;
    if (this.bytes <= this.limits.bytes) return;
    throw new LimitError(`the run's logs are larger than the limit of ${inMebibytes(this.limits.bytes)}`);
  }

  get roomInMemory(): number {
    return this.limits.heldBytes - this.heldBytes;
  }

  spendMemory(count: number): void {
    if (count > this.roomInMemory) {
      const limit = inMebibytes(this.limits.heldBytes);
      throw new LimitError(`archives that must be kept in memory are larger than the limit of ${limit}`);
    }
    this.heldBytes += count;
  }

  /** The spare bytes are the whole run's, so that many small bombs get no further than one large one. */
  spendExpansion(packed: number, unpacked: number): void {
    const excess = this.measureExcess(packed, unpacked);
    if (this.spareBytes + excess > this.limits.spareBytes) throw this.bomb();
    this.spareBytes += excess;
  }

  /** A tarball's later members lie behind a bomb, and inflating without reading is cheap, so that may go further. */
  checkSkipping(packed: number, unpacked: number): void {
    this.checkTime();
    if (this.measureExcess(packed, unpacked) > this.limits.skippedBytes) throw this.bomb();
  }

  private measureExcess(packed: number, unpacked: number): number {
    return Math.max(0, unpacked - packed * this.limits.expansion);
  }

  private bomb(): LimitError {
    return new LimitError(`it expands to more than the limit of ${this.limits.expansion} times its packed size`);
  }
}

function inMebibytes(bytes: number): string {
  return `${(bytes / MIB).toLocaleString('en')} MiB`;
}
