import type { Limits } from './limits.js';

const HOUR_MILLISECONDS = 3_600_000;

/** The downloads of the last hour. A failed one counts too, or a tarball that always fails would be fetched for ever. */
export class DownloadBudget {
  readonly #limits: Limits;
  #recent: { repository: string; at: number }[] = [];

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Counts one download for the repository being triaged, or throws if none is left. */
  spend(repository: string, now = Date.now()): void {
    const { downloadsPerHour, downloadsPerHourPerRepository } = this.#limits;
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
