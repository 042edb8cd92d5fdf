import type { Flake } from '../../catalog/entry.js';
import {
  classify,
  classifyJob,
  countJobsFailing,
  mayRecover,
  noPrecedents,
  TRIES_THAT_END_A_FLAKE,
  type BaseResult,
  type EarlierFailures,
  type FlakeIssue,
  type Precedents,
  type Recovery,
} from '../../history/classify.js';
import { isAmong, type Fault } from '../../history/fault.js';
import type { JobAttribution } from '../../report/attribution.js';
import type { Classification } from '../../report/vocabulary.js';

/** A time when the job failed and was tried again on the same code. Nothing is fetched until it is asked for. */
export interface Retry extends Omit<Recovery, 'faults' | 'passedUrl'> {
  /** Null where the log cannot be read. */
  faults(): Promise<Fault[] | null>;
  /** The address of a later try that passed; null where none is known. */
  laterPass(): Promise<string | null>;
}

/** One job's past, in a workflow or on Prow. Nothing here rejects. */
export interface JobPast {
  base(): Promise<BaseResult>;
  /** The base branch's first, newest first, for as long as the budget lasts. Null for what cannot be read. */
  retries(): AsyncIterable<Retry | null> | Iterable<Retry | null>;
  /** The last `count` tries on the same code before this one, newest first. None unless they all failed. */
  failuresOnPull(count: number): Promise<EarlierFailures>;
  /** The same for the tries before the one that `base` gave, whatever their commits. */
  failuresOnBase(count: number): Promise<EarlierFailures>;
}

export const NO_PAST: JobPast = {
  base: () => Promise.resolve({ state: 'no-history' }),
  retries: () => [],
  failuresOnPull: () => Promise.resolve([]),
  failuresOnBase: () => Promise.resolve([]),
};

/** Reads one failed job's past, no further than its faults need. The steps are apart so that jobs can take turns. */
export class Inquiry {
  private readonly precedents: Precedents;

  constructor(
    private readonly faults: readonly Fault[],
    private readonly past: JobPast,
    otherJobs: readonly (readonly Fault[])[],
  ) {
    this.precedents = noPrecedents(otherJobs);
  }

  async readFlakeIssues(read: (issue: Flake['issue']) => Promise<FlakeIssue | null>): Promise<void> {
    for (const { knownFlake, deterministic } of this.faults) {
      const issue = knownFlake && !deterministic && (await read(knownFlake.issue));
      if (issue) this.precedents.flakeIssues.set(knownFlake.issue, issue);
    }
  }

  async readBase(): Promise<void> {
    if (this.classifiedAs('unknown', 'new').length > 0) this.precedents.base = await this.past.base();
  }

  async readRetries(): Promise<void> {
    const { precedents, past } = this;
    if (this.mayYetBeFlaky.length > 0) {
      for await (const retry of past.retries()) {
        await this.weigh(retry);
        if (this.mayYetBeFlaky.length === 0) break;
      }
    }
    const { base } = precedents;
    const flaky = this.classifiedAs('flaky');
    if (flaky.length === 0) return;
    const jobs = Math.min(...flaky.map((fault) => countJobsFailing(fault, precedents)));
    precedents.earlierOnPull = await past.failuresOnPull(TRIES_THAT_END_A_FLAKE - jobs);
    if (base.state === 'failed' && flaky.some((fault) => isAmong(fault, base.faults))) {
      precedents.earlierOnBase = await past.failuresOnBase(TRIES_THAT_END_A_FLAKE - 1);
    }
  }

  /** Only where a test is about to be excused by an earlier pass. */
  async readChangedFiles(read: () => Promise<string[] | null>): Promise<void> {
    const matters = (fault: Fault) =>
      fault.test !== null && classify(fault, this.precedents).grounds === 'passed-on-rerun';
    if (this.faults.some(matters)) this.precedents.changedFiles = (await read()) ?? [];
  }

  get attribution(): JobAttribution {
    return classifyJob(this.faults, this.precedents);
  }

  private classifiedAs(...classes: Classification[]): Fault[] {
    return this.faults.filter((fault) => classes.includes(classify(fault, this.precedents).classification));
  }

  private get mayYetBeFlaky(): Fault[] {
    const isDecided = (fault: Fault) => classify(fault, this.precedents).grounds === 'keeps-failing';
    return this.classifiedAs('new', 'unknown', 'broken-on-base').filter(
      (fault) => mayRecover(fault) && !isDecided(fault),
    );
  }

  private async weigh(retry: Retry | null): Promise<void> {
    const faults = await retry?.faults();
    if (!retry || !faults) {
      this.precedents.hasGaps = true;
      return;
    }
    const passedUrl = this.mayYetBeFlaky.some((fault) => isAmong(fault, faults)) ? await retry.laterPass() : null;
    if (passedUrl === null) return;
    const { branch, url, failedAt } = retry;
    this.precedents.recoveries.push({ branch, url, failedAt, faults, passedUrl });
  }
}
