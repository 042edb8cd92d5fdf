import type { Flake } from '../catalog/entry.js';
import { isExcused, leastExcusable, type Attribution, type JobAttribution } from '../report/attribution.js';
import { findAlike, isAmong, isTestedBy, mayBeAmong, type Fault } from './fault.js';
import { findLacking } from './particulars.js';

/** A flake of 30% fails all of so many tries once in 37 times; a regression in a flaky test always does. */
export const TRIES_THAT_END_A_FLAKE = 3;

/** How the job went on the base commit that was tested, or on the last one before it that ran. */
export type BaseResult =
  | { state: 'passed'; branch: string; url: string; runs: number }
  | { state: 'failed'; branch: string; url: string; faults: Fault[]; mendedUrl?: string }
  | { state: 'lacks-job'; branch: string }
  | { state: 'passed-under-other-pull'; url: string }
  | { state: 'no-history' | 'unreadable' };

/** The job failed, and then passed on the same code. */
export interface Recovery {
  /** Null on a pull request. */
  branch: string | null;
  url: string;
  passedUrl: string;
  failedAt: string;
  faults: Fault[];
}

export interface FlakeIssue {
  number: number;
  url: string;
  isOpen: boolean;
  closedAt: string | null;
}

/** Tries that failed in a row, newest first. Null for one whose log could not be read. */
export type EarlierFailures = (Fault[] | null)[];

/** What has been read so far about one job's past. */
export interface Precedents {
  base: BaseResult;
  recoveries: Recovery[];
  /** True where a run or a log that might have shown a recovery could not be read. */
  hasGaps: boolean;
  /** The faults of each other job that failed in this run. */
  otherJobs: readonly (readonly Fault[])[];
  /** The attempts just before this one. */
  earlierOnPull: EarlierFailures;
  /** The tries just before the one that `base` tells of. */
  earlierOnBase: EarlierFailures;
  /** Lacks those that could not be read. */
  flakeIssues: Map<Flake['issue'], FlakeIssue>;
  /** By the pull request. */
  changedFiles: string[];
}

export function noPrecedents(otherJobs: Precedents['otherJobs'] = []): Precedents {
  return {
    otherJobs,
    base: { state: 'no-history' },
    recoveries: [],
    hasGaps: false,
    earlierOnPull: [],
    earlierOnBase: [],
    flakeIssues: new Map(),
    changedFiles: [],
  };
}

/** `faults` are as `listFaults` gives them. */
export function classifyJob(faults: readonly Fault[], precedents: Precedents): JobAttribution {
  const all = faults.map((fault) => classify(fault, precedents));
  const whole = leastExcusable(all) ?? { classification: 'unknown', grounds: 'nothing-to-compare' };
  const { quotation } = faults[all.indexOf(whole)] ?? {};
  return {
    whole,
    tests: all.slice(0, faults.filter(({ test }) => test !== null).length),
    ...(quotation !== undefined && !isExcused(whole) && all.some(isExcused) && { unexcusedError: quotation }),
  };
}

/** Every excuse needs evidence of its own, so whatever is missing from the precedents can only withhold one. */
export function classify(fault: Fault, precedents: Precedents): Attribution {
  const { base } = precedents;
  if (fault.infrastructure) return { classification: 'infrastructure', grounds: 'entry' };
  const flaky = fault.deterministic ? null : (asKnownFlake(fault, precedents) ?? asRecovered(fault, precedents));
  const attempts = timesInARow(fault, precedents.earlierOnPull);
  const jobs = flaky ? countJobsFailing(fault, precedents) : 1;
  const tries = attempts + jobs - 1;
  if (base.state === 'failed' && isAmong(fault, base.faults)) {
    // A flake strikes the base as often as a pull request, and does not make it broken until it stays.
    const stays = Math.max(tries, timesInARow(fault, precedents.earlierOnBase)) >= TRIES_THAT_END_A_FLAKE;
    const { state: _, faults, ...evidence } = base;
    if (!flaky || stays) return { classification: 'broken-on-base', grounds: 'base-fails-alike', ...evidence };
  }
  if (!flaky) return unexcused(fault, precedents);
  if (tries >= TRIES_THAT_END_A_FLAKE)
    return { classification: 'new', grounds: 'keeps-failing', attempts, ...(jobs > 1 && { jobs }) };
  // No log tells a flake from a change that makes it permanent.
  const path = precedents.changedFiles.find((file) => isTestedBy(file, fault));
  return path && flaky.grounds === 'passed-on-rerun'
    ? { classification: 'unknown', grounds: 'changes-flaky-test', path, url: flaky.url }
    : flaky;
}

/** Whether a recovery could excuse the fault. */
export function mayRecover({ deterministic, fingerprint }: Fault): boolean {
  return !deterministic && fingerprint !== null;
}

function asKnownFlake({ knownFlake }: Fault, { flakeIssues }: Precedents): Attribution | null {
  const issue = knownFlake && flakeIssues.get(knownFlake.issue);
  if (!issue?.isOpen) return null;
  const owner = knownFlake?.owner === undefined ? {} : { owner: knownFlake.owner };
  return { classification: 'flaky', grounds: 'known-flake', url: issue.url, issue: issue.number, ...owner };
}

/** Closing a flake's issue says that it is mended, so what happened before no longer excuses it. */
function asRecovered(fault: Fault, { recoveries, flakeIssues }: Precedents): Attribution | null {
  const issue = fault.knownFlake && flakeIssues.get(fault.knownFlake.issue);
  const stillCounts = ({ failedAt }: Recovery) => !issue || Date.parse(failedAt) > Date.parse(issue.closedAt ?? '');
  const recovery = recoveries.find((candidate) => isAmong(fault, candidate.faults) && stillCounts(candidate));
  if (!recovery) return null;
  const { branch, url, passedUrl } = recovery;
  return { classification: 'flaky', grounds: 'passed-on-rerun', branch, url, passedUrl };
}

/** Each job tries a test for itself. Other errors may come of one outage, which all jobs meet at once. */
export function countJobsFailing(fault: Fault, { otherJobs }: Precedents): number {
  return 1 + (fault.test === null ? 0 : otherJobs.filter((faults) => isAmong(fault, faults)).length);
}

function timesInARow(fault: Fault, earlier: EarlierFailures): number {
  const other = earlier.findIndex((faults) => faults !== null && !isAmong(fault, faults));
  return 1 + (other < 0 ? earlier.length : other);
}

function unexcused(fault: Fault, { base, hasGaps, flakeIssues }: Precedents): Attribution {
  const lacksIssue = fault.knownFlake !== null && !flakeIssues.has(fault.knownFlake.issue);
  const mayBeFlaky = mayRecover(fault) && (hasGaps || lacksIssue);
  if (base.state === 'unreadable' || mayBeFlaky) return { classification: 'unknown', grounds: 'unreadable-history' };
  switch (base.state) {
    case 'passed':
      return { classification: 'new', grounds: 'base-passes', branch: base.branch, url: base.url, runs: base.runs };
    case 'passed-under-other-pull':
      return { classification: 'new', grounds: 'other-pull-passes', url: base.url };
    case 'lacks-job':
      return { classification: 'new', grounds: 'base-lacks-job', branch: base.branch };
    case 'failed':
      return mayBeAmong(fault, base.faults)
        ? { classification: 'unknown', grounds: 'nothing-to-compare' }
        : {
            classification: 'new',
            grounds: 'base-fails-otherwise',
            branch: base.branch,
            url: base.url,
            ...quoteAddition(fault, base.faults),
          };
    default:
      return { classification: 'unknown', grounds: 'no-history' };
  }
}

/** A comment opens with what the two failures share, so it must say what they do not. */
function quoteAddition(fault: Fault, others: readonly Fault[]): { addition?: string } {
  const shared = findAlike(fault, others).flatMap(({ particulars }) => particulars);
  const addition = shared.length > 0 ? findLacking(fault.particulars, shared)?.quotation : undefined;
  return addition === undefined ? {} : { addition };
}
