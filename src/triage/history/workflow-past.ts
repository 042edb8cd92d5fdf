import { groupBy } from '../../group-by.js';
import type { BaseResult, EarlierFailures } from '../../history/classify.js';
import { type Fault, isAmong } from '../../history/fault.js';
import { type Base, fromTestedCommit, isLately, RUNS_READ } from '../../history/timeline.js';
import { isOn, mayTestPullRequest, TRACKED_EVENTS } from '../../plan/runs/selection.js';
import { skips } from '../../plan/runs/skipped-jobs.js';
import { hasFailed, type Job, passedOrFailed, type Run } from '../../report/run.js';
import type { Archive, Sought } from './archive.js';
import type { JobPast, Retry } from './inquiry.js';

/** Each costs a call, of the few that a green base allows. */
const GREEN_RUNS_READ = 5;

interface Attempt {
  run: Run;
  number: number;
}

/** How the job went in one attempt. A matrix can give several jobs one name. */
type AttemptOutcome =
  | { state: 'passed'; url: string }
  | FailedOutcome
  | { state: 'did-not-run'; wasSkipped: boolean }
  | { state: 'unreadable' };
type FailedOutcome = { state: 'failed'; url: string; jobs: Job[]; attempt: number };

/** The past of the job called `name` in a pull request's workflow run. */
export class WorkflowPast implements JobPast {
  constructor(
    private readonly archive: Archive,
    private readonly run: Run,
    private readonly name: string,
    private readonly target: Base,
    private readonly sought: Sought,
  ) {}

  async base(): Promise<BaseResult> {
    const { branch, sha } = this.target;
    const runs = await this.baseRuns();
    if (!runs) return { state: 'unreadable' };
    const candidates = fromTestedCommit(runs, sha, this.run.createdAt);
    const worthReading = withinReach(candidates);
    let wasSkipped = false;
    const byRunsAlone = passedAsWhole(branch, runs);
    for (const run of worthReading) {
      if (byRunsAlone && !this.archive.affordsJobs(run)) return byRunsAlone;
      const outcome = await this.lastOutcome(run);
      if (outcome.state === 'unreadable') return outcome;
      if (outcome.state === 'passed') return passedOn(branch, outcome.url);
      if (outcome.state === 'failed') return this.brokenBase(runs, run, outcome);
      wasSkipped ||= outcome.wasSkipped;
    }
    const lacksJob = !wasSkipped && worthReading.some(passedOrFailed);
    return lacksJob ? { state: 'lacks-job', branch } : { state: 'no-history' };
  }

  async *retries(): AsyncGenerator<Retry | null> {
    for (const runs of groupBy(this.recent((await this.baseRuns()) ?? []), ({ headSha }) => headSha).values()) {
      yield* this.retriesAmong(runs.toReversed().flatMap(listAttempts), this.target.branch);
    }
    if (!this.archive.budget.allowsSearch) return;
    const own = await this.ownRuns();
    if (!own) yield null;
    // Two runs of one commit may have been merged with different bases, so only a run's own attempts test the same code.
    for (const run of this.recent(own ?? [])) yield* this.retriesAmong(listAttempts(run), null);
  }

  failuresOnPull(count: number): Promise<EarlierFailures> {
    return this.failuresInARow(listAttempts(this.run).slice(0, -1).reverse(), count);
  }

  async failuresOnBase(count: number): Promise<EarlierFailures> {
    const runs = fromTestedCommit((await this.baseRuns()) ?? [], this.target.sha, this.run.createdAt);
    const attempts = runs.flatMap((run) => listAttempts(run).reverse());
    return (await this.failuresInARow(attempts, count + 1)).slice(1);
  }

  /** Of the first `count` attempts that ran the job. No log is read unless they all failed. */
  private async failuresInARow(attempts: readonly Attempt[], count: number): Promise<EarlierFailures> {
    const failed: [Run, FailedOutcome][] = [];
    for (const attempt of attempts.length < count ? [] : attempts) {
      const outcome = await this.outcome(attempt);
      if (outcome.state === 'did-not-run') continue;
      if (outcome.state !== 'failed') break;
      if (failed.push([attempt.run, outcome]) === count) return Promise.all(failed.map((each) => this.faults(...each)));
    }
    return [];
  }

  /** `attempts` tested the same code, and come oldest first. */
  private async *retriesAmong(attempts: Attempt[], branch: string | null): AsyncGenerator<Retry | null> {
    const endedInPass = attempts.at(-1)?.run.conclusion === 'success';
    for (const [index, attempt] of attempts.slice(0, -1).entries()) {
      const { run, number } = attempt;
      if (number === run.attempt && !hasFailed(run)) continue;
      if (!this.archive.budget.allowsSearch) return;
      const outcome = await this.outcome(attempt);
      if (outcome.state === 'unreadable') yield null;
      if (outcome.state !== 'failed') continue;
      const laterPass = () => this.firstPass(attempts.slice(index + 1));
      // A pass that is all but certain is looked up only once the log has shown that it matters.
      if (!endedInPass && (await laterPass()) === null) return;
      yield { branch, url: outcome.url, failedAt: run.createdAt, faults: () => this.faults(run, outcome), laterPass };
    }
  }

  private async baseRuns(): Promise<Run[] | null> {
    const { archive, run: own, target } = this;
    const listed = await archive.runsOfWorkflow({ branch: target.branch, workflowId: own.workflowId });
    if (!listed) return null;
    const home = { repository: archive.repository, branch: target.branch };
    const runs = listed.filter(
      (run) => run.workflowId === own.workflowId && TRACKED_EVENTS.includes(run.event) && isOn(run, home),
    );
    if (runs.slice(0, RUNS_READ).some((run) => hasFailed(run) || run.attempt > 1)) archive.budget.widen('atWorst');
    return runs.filter(({ conclusion }) => conclusion !== 'skipped');
  }

  private async ownRuns(): Promise<Run[] | null> {
    const { headBranch: branch, headRepository: repository, workflowId } = this.run;
    if (branch === null || repository === null) return [];
    const isOwn = (run: Run) => run.workflowId === workflowId && isOn(run, { repository, branch });
    return (await this.archive.runs({ branch }))?.filter((run) => isOwn(run) && mayTestPullRequest(run)) ?? null;
  }

  private recent(runs: readonly Run[]): Run[] {
    return runs.slice(0, RUNS_READ).filter(({ createdAt }) => isLately(createdAt, this.run.createdAt));
  }

  private async brokenBase(runs: readonly Run[], broken: Run, outcome: FailedOutcome): Promise<BaseResult> {
    const { branch, isCertain } = this.target;
    const later = runs.slice(0, runs.indexOf(broken));
    // GitHub merges a pull request into the branch as it then is, whatever commit it names.
    const mayBeTested = isCertain ? [] : later.filter((run) => run.createdAt <= this.run.createdAt);
    const passUrl = await this.passAtTip(mayBeTested);
    if (passUrl) return passedOn(branch, passUrl);
    const faults = await this.faults(broken, outcome);
    const shown = faults ? { url: outcome.url, faults } : await this.failedAlikeBefore(broken, outcome.attempt);
    if (!shown) return { state: 'unreadable' };
    const mendedUrl = await this.passAtTip(later);
    return { state: 'failed', branch, ...shown, ...(mendedUrl && { mendedUrl }) };
  }

  /**
   * For an attempt whose log is lost: an earlier one tested the same commit, which has not passed since. One that failed
   * otherwise proves nothing, and neither does another commit.
   */
  private async failedAlikeBefore(run: Run, attempt: number): Promise<{ url: string; faults: Fault[] } | null> {
    for (let number = attempt - 1; number > 0; number--) {
      const outcome = await this.outcome({ run, number });
      if (outcome.state === 'did-not-run') continue;
      if (outcome.state !== 'failed') break;
      const faults = await this.faults(run, outcome);
      if (faults)
        return this.sought.faults.some((fault) => isAmong(fault, faults)) ? { url: outcome.url, faults } : null;
    }
    return null;
  }

  /** The job's address in the latest of `runs` that ran it, if it passed there. */
  private async passAtTip(runs: readonly Run[]): Promise<string | null> {
    for (const run of runs.filter(passedOrFailed)) {
      const outcome = await this.lastOutcome(run);
      if (outcome.state !== 'did-not-run') return outcome.state === 'passed' ? outcome.url : null;
    }
    return null;
  }

  private async firstPass(attempts: readonly Attempt[]): Promise<string | null> {
    for (const attempt of attempts) {
      const outcome = await this.outcome(attempt);
      if (outcome.state === 'passed') return outcome.url;
    }
    return null;
  }

  /** When only some jobs are run again, the attempt may or may not list the others. */
  private async lastOutcome(run: Run): Promise<AttemptOutcome> {
    let wasSkipped = false;
    for (const attempt of listAttempts(run).reverse()) {
      const outcome = await this.outcome(attempt);
      if (outcome.state !== 'did-not-run') return outcome;
      wasSkipped ||= outcome.wasSkipped;
    }
    return { state: 'did-not-run', wasSkipped };
  }

  private async outcome({ run, number }: Attempt): Promise<AttemptOutcome> {
    const listed = await this.archive.jobs(run, number);
    if (!listed) return { state: 'unreadable' };
    const named = listed.filter(({ name }) => name === this.name);
    const jobs = named.filter(hasFailed);
    const url = (jobs[0] ?? named[0])?.url ?? `${run.url}/attempts/${number}`;
    if (jobs.length > 0) return { state: 'failed', url, jobs, attempt: number };
    const hasPassed = named.length > 0 && named.every(({ conclusion }) => conclusion === 'success');
    if (hasPassed) return { state: 'passed', url };
    return { state: 'did-not-run', wasSkipped: listed.some((job) => skips(job, this.name)) };
  }

  private async faults(run: Run, { jobs, attempt }: FailedOutcome): Promise<Fault[] | null> {
    const all: Fault[] = [];
    for (const job of jobs) {
      const faults = await this.archive.jobFaults(run, attempt, job, this.sought);
      if (!faults) return null;
      all.push(...faults);
    }
    return all;
  }
}

/** Oldest first. */
function listAttempts(run: Run): Attempt[] {
  return Array.from({ length: run.attempt }, (_, index) => ({ run, number: index + 1 }));
}

/** `runs` come newest first. Far back among them, a pass is not worth its calls, but a failure is. */
function withinReach(runs: readonly Run[]): readonly Run[] {
  const tooFar = runs.filter(({ conclusion }) => conclusion === 'success')[GREEN_RUNS_READ];
  return tooFar ? runs.slice(0, Math.max(runs.indexOf(tooFar), runs.findLastIndex(hasFailed) + 1)) : runs;
}

/** Where there is no call left for their jobs, runs that all passed still hold nothing that could excuse one. */
function passedAsWhole(branch: string, runs: readonly Run[]): BaseResult | null {
  const ended = runs.slice(0, RUNS_READ).filter(passedOrFailed);
  const [latest] = ended;
  return latest && !ended.some(hasFailed) ? { state: 'passed', branch, url: latest.url, runs: ended.length } : null;
}

/** A run can pass with the job skipped, so nothing is claimed of the runs whose jobs were not listed. */
function passedOn(branch: string, url: string): BaseResult {
  return { state: 'passed', branch, url, runs: 0 };
}
