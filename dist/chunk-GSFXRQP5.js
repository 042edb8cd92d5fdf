import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/incident/budget.ts
var MIB = 2 ** 20;
var RUN_LIMITS = {
  members: 1e5,
  logs: 1e4,
  bytes: 4096 * MIB,
  nesting: 3,
  seconds: 600,
  heldBytes: 128 * MIB,
  expansion: 200,
  spareBytes: 64 * MIB,
  skippedBytes: 1024 * MIB
};
var LimitError = class extends Error {
  name = "LimitError";
};
var ReadingBudget = class {
  constructor(limits = RUN_LIMITS) {
    this.limits = limits;
    this.signal = AbortSignal.timeout(limits.seconds * 1e3);
    this.deadline = performance.now() + limits.seconds * 1e3;
  }
  limits;
  /** Ends the downloads when time is up. */
  signal;
  deadline;
  members = 0;
  logs = 0;
  bytes = 0;
  heldBytes = 0;
  spareBytes = 0;
  /** Reading from a disk or from memory gives no timer its turn, so the clock is asked too. */
  checkTime() {
    if (!this.signal.aborted && performance.now() < this.deadline) return;
    throw new LimitError(`the run took longer to read than the limit of ${this.limits.seconds} seconds`);
  }
  spendMember() {
    this.checkTime();
    if (++this.members <= this.limits.members) return;
    throw new LimitError(
      `the run has more files than the limit of ${this.limits.members.toLocaleString("en")}, so no later one was listed`
    );
  }
  spendLog() {
    if (++this.logs <= this.limits.logs) return;
    throw new LimitError(`the run has more logs than the limit of ${this.limits.logs.toLocaleString("en")}`);
  }
  spendBytes(count) {
    this.checkTime();
    this.bytes += count;
    if (this.bytes <= this.limits.bytes) return;
    throw new LimitError(`the run's logs are larger than the limit of ${inMebibytes(this.limits.bytes)}`);
  }
  get roomInMemory() {
    return this.limits.heldBytes - this.heldBytes;
  }
  spendMemory(count) {
    if (count > this.roomInMemory) {
      const limit = inMebibytes(this.limits.heldBytes);
      throw new LimitError(`archives that must be kept in memory are larger than the limit of ${limit}`);
    }
    this.heldBytes += count;
  }
  /** The spare bytes are the whole run's, so that many small bombs get no further than one large one. */
  spendExpansion(packed, unpacked) {
    const excess = this.measureExcess(packed, unpacked);
    if (this.spareBytes + excess > this.limits.spareBytes) throw this.bomb();
    this.spareBytes += excess;
  }
  /** A tarball's later members lie behind a bomb, and inflating without reading is cheap, so that may go further. */
  checkSkipping(packed, unpacked) {
    this.checkTime();
    if (this.measureExcess(packed, unpacked) > this.limits.skippedBytes) throw this.bomb();
  }
  measureExcess(packed, unpacked) {
    return Math.max(0, unpacked - packed * this.limits.expansion);
  }
  bomb() {
    return new LimitError(`it expands to more than the limit of ${this.limits.expansion} times its packed size`);
  }
};
function inMebibytes(bytes) {
  return `${(bytes / MIB).toLocaleString("en")} MiB`;
}

export {
  RUN_LIMITS,
  LimitError,
  ReadingBudget
};
