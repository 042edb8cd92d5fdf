import { groupBy } from '../group-by.js';
import type { CostlyFailure, EntryRating, FlakyTest, Health, JobRecord } from '../report/health.js';
import type { Run } from '../report/run.js';
import { mayRecover } from './classify.js';
import type { Fault } from './fault.js';

const MAX_PERIODS = 12;

/** One time that a job passed or failed. */
export interface JobTry {
  run: Run;
  /** With its workflow's name. */
  job: string;
  url: string;
  passed: boolean;
  seconds: number;
  /** Null where it passed, or its log was not read. */
  failure: TriedFailure | null;
}

export interface TriedFailure {
  signature: string;
  title: string;
  slug: string | null;
  /** True for a specific error that is no test's or compiler's, and that the catalog lacks. */
  lacksEntry: boolean;
  faults: Fault[];
}

type FailedTry = JobTry & { failure: TriedFailure };
type RunsHealth = Omit<Health, 'schemaVersion' | 'repository' | 'reactions' | 'leftOut'>;

/** `tries` come oldest first. */
export function assessRuns(tries: readonly JobTry[]): RunsHealth {
  const periods = splitIntoPeriods(tries);
  const byJob = groupBy(tries, ({ job }) => job);
  const failed = tries.filter((each): each is FailedTry => each.failure !== null);
  const withoutEntry = rankByCost(failed.filter(({ failure }) => failure.lacksEntry));
  return {
    runs: { read: countRuns(tries), failed: countRuns(tries.filter(({ passed }) => !passed)) },
    periods: periods.map((period) => ({ start: period[0]?.run.createdAt ?? '', passRate: passRate(period) ?? 0 })),
    failures: rankByCost(failed),
    flakyTests: [...byJob.values()].flatMap(findFlakyTests).sort((a, b) => b.rate - a.rate),
    jobs: [...byJob].map(([name, own]) => recordJob(name, own, periods)).sort((a, b) => a.passRate - b.passRate),
    errorsWithoutEntry: withoutEntry.filter(({ runs }) => runs > 1).sort((a, b) => b.runs - a.runs),
  };
}

export function tallyReactions(comments: readonly Omit<EntryRating, 'comments'>[]): EntryRating[] {
  return [...groupBy(comments, ({ slug }) => slug)]
    .map(([slug, own]) => ({
      slug,
      comments: own.length,
      up: sum(own.map(({ up }) => up)),
      down: sum(own.map(({ down }) => down)),
    }))
    .filter(({ up, down }) => up + down > 0)
    .sort((a, b) => b.down - a.down || b.up - a.up);
}

/** By number of runs, not by time, so that a quiet weekend makes no gap and a single run no spike. */
function splitIntoPeriods(tries: readonly JobTry[]): JobTry[][] {
  const runs = [...groupBy(tries, ({ run }) => run.id).values()];
  const count = Math.min(MAX_PERIODS, runs.length);
  const boundary = (period: number) => Math.floor((period * runs.length) / count);
  return Array.from({ length: count }, (_, period) => runs.slice(boundary(period), boundary(period + 1)).flat());
}

function rankByCost(failed: readonly FailedTry[]): CostlyFailure[] {
  return [...groupBy(failed, ({ failure }) => failure.signature).values()]
    .flatMap((alike) =>
      alike.slice(-1).map(({ failure: { title, slug }, url }) => {
        const minutes = Math.round(sum(alike.map(({ seconds }) => seconds)) / 60);
        return { title, slug, runs: countRuns(alike), minutes, url };
      }),
    )
    .sort((a, b) => b.minutes - a.minutes || b.runs - a.runs);
}

/** `tries` are one job's. A failure with another message than the one that passed later is no flake, and is not counted. */
function findFlakyTests(tries: readonly JobTry[]): FlakyTest[] {
  const recovered = [...groupBy(tries, ({ run }) => codeTestedBy(run)).values()].flatMap((same) => {
    const lastPass = same.findLastIndex(({ passed }) => passed);
    return same.slice(0, Math.max(lastPass, 0));
  });
  const flakes = recovered.flatMap(({ failure, url }) =>
    (failure?.faults ?? []).filter(mayRecover).map((fault) => ({ ...fault, url })),
  );
  return [...groupBy(flakes, ({ test }) => test)].flatMap(([name, own]) => {
    const ways = new Set(own.map(({ fingerprint }) => fingerprint));
    const failures = tries.filter(({ failure }) => failure?.faults.some(({ fingerprint }) => ways.has(fingerprint)));
    const counts = { failures: failures.length, tries: tries.length, rate: failures.length / tries.length };
    return name === null ? [] : [{ name, job: tries[0]?.job ?? '', ...counts, url: own.at(-1)?.url ?? '' }];
  });
}

/** Two runs of a pull request's commit may have been merged with different bases, and other events have inputs. */
function codeTestedBy({ id, event, headSha }: Run): string | number {
  return event === 'push' || event === 'schedule' ? headSha : id;
}

function recordJob(name: string, tries: readonly JobTry[], periods: readonly JobTry[][]): JobRecord {
  const passes = tries.filter(({ passed }) => passed).length;
  const trend = periods.map((period) => passRate(period.filter(({ job }) => job === name)));
  return { name, passes, tries: tries.length, passRate: passes / tries.length, trend };
}

function passRate(tries: readonly JobTry[]): number | null {
  return tries.length === 0 ? null : tries.filter(({ passed }) => passed).length / tries.length;
}

function countRuns(tries: readonly JobTry[]): number {
  return new Set(tries.map(({ run }) => run.id)).size;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
