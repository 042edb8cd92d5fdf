const HOUR_MILLISECONDS = 3_600_000;

const MIB = 2 ** 20;

/** Each is several times what a kOps release needs. */
export const DEFAULT_LIMITS = {
  /** For one trace, with every request and download in it. */
  traceMilliseconds: 90_000,
  tarballBytes: 200 * MIB,
  unpackedBytes: 1536 * MIB,
  /** A larger Go file is generated; it is passed over. */
  fileBytes: MIB,
  /** The Go text that is read for one index. */
  sourceBytes: 128 * MIB,
  indexBytes: 8 * MIB,
  cacheBytes: 64 * MIB,
  downloadsPerHour: 40,
  /** So that one repository's reports cannot use up everyone's downloads. */
  downloadsPerHourPerRepository: 16,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

/** Counts bytes, and throws once they pass a limit. */
export function byteMeter(what: string, limit: number): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total > limit) throw new Error(`${what} is larger than the limit of ${limit} bytes`);
  };
}

/** The downloads of the last hour. A failed one counts too, or a tarball that always fails would be fetched for ever. */
export class DownloadBudget {
  #recent: { repository: string; at: number }[] = [];

  constructor(private readonly limits: Limits) {}

  /** Counts one download for the repository being triaged, or throws if none is left. */
  spend(repository: string, now = Date.now()): void {
    const { downloadsPerHour, downloadsPerHourPerRepository } = this.limits;
    this.#recent = this.#recent.filter(({ at }) => now - at < HOUR_MILLISECONDS);
    if (this.#recent.length >= downloadsPerHour) {
      throw new Error(`the limit of ${downloadsPerHour} source downloads an hour is reached`);
    }
    if (this.#recent.filter((download) => download.repository === repository).length >= downloadsPerHourPerRepository) {
      throw new Error(
        `the limit of ${downloadsPerHourPerRepository} source downloads an hour for one repository is reached`,
      );
    }
    this.#recent.push({ repository, at: now });
  }
}
