import type { Base } from '../../src/history/timeline.js';
import { shaOf, type JobSeed, type Pull, type Repository, type Run } from '../../stand-in/index.js';
import {
  Dice,
  folderOfTest,
  JOBS,
  outage,
  printLog,
  someDefect,
  someFlakes,
  type Defect,
  type JobName,
} from './defects.js';
import { REGRESSIONS } from './regressions.js';

/** Chances, for each repository, each push to the base, each step of time, each run or each pull request. */
const CHANCES = {
  repositoryIsCalm: 0.2,
  pushBeforePull: 0.7,
  baseBreaks: 0.06,
  baseIsMended: 0.3,
  baseRunIsCancelled: 0.05,
  outageStarts: 0.02,
  outageEnds: 0.5,
  outageHitsJob: 0.7,
  rerun: 0.6,
  logExpires: 0.03,
  regression: 0.4,
  secondCommit: 0.3,
  /** A guess: the other regressions break their test from another package. */
  changesTestItBreaks: 0.5,
  /** For each flaky test. Twice the mean for a tested package of kOps, which 286 merges changed 1.5% of the time. */
  changesFlakyTest: 0.03,
};
/** A calm repository has only the rarest flakes, and this share of the breaks and outages. Its base is often green. */
const CALM_SHARE = 0.2;
const FLAKE_RATES = { least: 0.01, most: 0.3 };
const MAX_ATTEMPTS = 3;
const RUNS_IN_HISTORY = 20;
const STEP_MS = 20 * 60_000;
const MINUTES: Record<JobName, number> = { lint: 3, unit: 9, e2e: 41 };

export type Truth = 'regression' | 'broken base' | 'flake' | 'outage';

/** A failed job of a pull request, and what only the simulation knows of it. */
export interface SimulatedCase {
  job: JobName;
  truth: Truth;
  /** The kind of regression. */
  kind: string | null;
  /** Whether logs that can still be read prove the excuse: the base's failure, or a fail-then-pass for each flake. */
  isProvable: boolean;
}

export interface FailedAttempt {
  run: Run;
  base: Base;
  /** Whether the base's last runs all passed at their first attempt. */
  isBaseGreen: boolean;
  cases: SimulatedCase[];
}

/** What each job printed at each attempt of a run; nothing where it passed. */
interface Played {
  run: Run;
  attempts: Map<JobName, Defect[]>[];
}

/** One repository's life, played into the stand-in step by step. */
export class Project {
  private readonly flakes: Map<Defect, number>;
  private readonly unrest: number;
  private readonly baseRuns: Played[] = [];
  private broken: Defect | null = null;
  private mended: Defect | null = null;
  private outages: Defect[] = [];
  private baseSha = '';
  private now = Date.UTC(2026, 2, 1);

  constructor(
    private readonly repository: Repository,
    private readonly dice: Dice,
    /** Draws the files that pull requests change, so that those assumptions can vary while the histories stay. */
    private readonly filesDice: Dice,
  ) {
    const { least } = FLAKE_RATES;
    const isCalm = dice.chance(CHANCES.repositoryIsCalm);
    const most = isCalm ? least : FLAKE_RATES.most;
    this.unrest = isCalm ? CALM_SHARE : 1;
    this.flakes = new Map(someFlakes(dice).map((flake) => [flake, least * (most / least) ** dice.roll()]));
    for (let push = 0; push < RUNS_IN_HISTORY; push++) this.pushToBase();
  }

  /** Yields at each failed attempt, when GitHub would start a triage. */
  *openPullRequest(): Generator<FailedAttempt> {
    const { dice } = this;
    if (dice.chance(CHANCES.pushBeforePull)) this.pushToBase();
    const pull = this.repository.addPull({ headRepository: dice.chance(0.5) ? 'someone/fork' : undefined });
    const own: Played[] = [];
    const regresses = dice.chance(CHANCES.regression);
    if (dice.chance(CHANCES.secondCommit)) yield* this.testCommit(pull, own, false);
    yield* this.testCommit(pull, own, regresses);
  }

  private *testCommit(pull: Pull, own: Played[], regresses: boolean): Generator<FailedAttempt> {
    const { baseSha, broken } = this;
    const [kind, regression] = regresses ? this.chooseRegression() : [null, null];
    Object.assign(pull.pull, {
      headSha: shaOf(`${pull.id} ${own.length}`),
      baseSha,
      files: this.chooseFiles(regression),
    });
    const base = { pull: pull.number, branch: 'main', sha: baseSha };
    for (const played of this.play([regression, broken], { pull })) {
      if (!own.includes(played)) own.push(played);
      const recent = this.baseRuns.slice(-RUNS_IN_HISTORY);
      const cases = [...(played.attempts.at(-1) ?? [])]
        .filter(([, shown]) => shown.length > 0)
        .map(([job, shown]): SimulatedCase => {
          const truth = this.blame(shown, regression, broken);
          const isProven = (defect: Defect) =>
            defect === broken ? showsOnTip(recent, defect) : [...recent, ...own].some((one) => recovers(one, defect));
          return { job, truth, kind: truth === 'regression' ? kind : null, isProvable: shown.every(isProven) };
        });
      const isBaseGreen = recent.every(({ run }) => run.attempts[0]?.conclusion !== 'failure');
      if (cases.length > 0) yield { run: played.run, base, isBaseGreen, cases };
    }
  }

  private chooseFiles(regression: Defect | null): string[] {
    const changed = [
      ...[...this.flakes.keys()].filter(() => this.filesDice.chance(CHANCES.changesFlakyTest)),
      ...(regression && this.filesDice.chance(CHANCES.changesTestItBreaks) ? [regression] : []),
    ];
    return changed.flatMap(({ test }) => (test === undefined ? [] : `${folderOfTest(test)}/code.go`));
  }

  private chooseRegression(): [string, Defect] {
    const { dice, broken, mended } = this;
    const [kind, make] = dice.pick(Object.entries(REGRESSIONS));
    const defect = make({ dice, broken, mended, flakes: [...this.flakes.keys()] });
    // Breaking again what is broken already is no regression.
    return defect && !(broken && printsAlike(defect, broken)) ? [kind, defect] : this.chooseRegression();
  }

  private blame(shown: readonly Defect[], regression: Defect | null, broken: Defect | null): Truth {
    if (regression && shown.includes(regression)) return 'regression';
    if (broken && shown.includes(broken)) return 'broken base';
    return shown.some((defect) => this.flakes.has(defect)) ? 'flake' : 'outage';
  }

  private pushToBase(): void {
    const { dice } = this;
    if (this.broken && dice.chance(CHANCES.baseIsMended)) [this.broken, this.mended] = [null, this.broken];
    else if (dice.chance(CHANCES.baseBreaks * this.unrest)) this.broken ??= someDefect(dice);
    const headSha = (this.baseSha = shaOf(`${this.repository.id} ${this.baseRuns.length}`));
    if (dice.chance(CHANCES.baseRunIsCancelled)) {
      const jobs = JOBS.map((name) => ({ name, conclusion: 'cancelled' as const }));
      const run = this.repository.addRun({ workflow: 'CI', headSha, jobs, createdAt: this.passTime() });
      this.baseRuns.push({ run, attempts: [] });
    } else this.baseRuns.push(...new Set(this.play([this.broken], { headSha })));
  }

  /** Yields after each attempt. A re-run takes only the failed jobs, and logs expire only after their own triage. */
  private *play(lasting: (Defect | null)[], origin: { pull: Pull } | { headSha: string }): Generator<Played> {
    let played: Played | undefined;
    let due: readonly JobName[] = JOBS;
    do {
      const createdAt = this.passTime();
      const shown = new Map(due.map((job) => [job, this.runJob(job, lasting)]));
      const seed = { createdAt, jobs: [...shown].map(([job, defects]) => this.seedJob(job, defects, createdAt)) };
      played?.run.rerun(seed);
      played ??= { run: this.repository.addRun({ workflow: 'CI', ...origin, ...seed }), attempts: [] };
      played.attempts.push(shown);
      yield played;
      for (const job of played.run.attempt.jobs) if (this.dice.chance(CHANCES.logExpires)) job.logFault = 'expired';
      due = due.filter((job) => shown.get(job)?.length);
    } while (due.length > 0 && played.attempts.length < MAX_ATTEMPTS && this.dice.chance(CHANCES.rerun));
  }

  private runJob(job: JobName, lasting: (Defect | null)[]): Defect[] {
    const { dice } = this;
    const struck = [
      ...this.outages.filter(() => dice.chance(CHANCES.outageHitsJob)),
      ...lasting.filter((defect) => defect !== null),
      ...[...this.flakes].filter(([, rate]) => dice.chance(rate)).map(([flake]) => flake),
    ].filter((defect) => defect.job === job);
    const fatal = struck.find(({ isFatal }) => isFatal);
    if (fatal) return [fatal];
    // A test fails once, and packages end in any order.
    const distinct = struck.filter((defect) => struck.find(({ test }) => test === defect.test) === defect);
    return dice.chance(0.5) ? distinct : distinct.reverse();
  }

  private seedJob(name: JobName, defects: readonly Defect[], start: Date): JobSeed {
    const seconds = MINUTES[name] * 60;
    if (defects.length === 0) return { name, seconds, conclusion: 'success' };
    return { name, seconds, log: printLog(defects, this.dice, start) };
  }

  private passTime(): Date {
    const { dice } = this;
    if (this.outages.length > 0 && dice.chance(CHANCES.outageEnds)) this.outages = [];
    else if (dice.chance(CHANCES.outageStarts * this.unrest)) this.outages = JOBS.map((job) => outage(job, dice));
    return new Date((this.now += STEP_MS));
  }
}

function printsAlike(a: Defect, b: Defect): boolean {
  const print = (defect: Defect) => defect.print(new Dice(() => 0)).join('\n');
  return print(a) === print(b);
}

function isReadable({ run }: Played, attempt: number, { job }: Defect): boolean {
  return run.attempts[attempt]?.jobs.find(({ name }) => name === job)?.logFault === null;
}

function showsOnTip(baseRuns: readonly Played[], defect: Defect): boolean {
  const tip = baseRuns.findLast(({ attempts }) => attempts.length > 0);
  const last = tip?.attempts.findLastIndex((shown) => shown.has(defect.job)) ?? -1;
  return tip?.attempts[last]?.get(defect.job)?.includes(defect) === true && isReadable(tip, last, defect);
}

function recovers(played: Played, defect: Defect): boolean {
  const results = played.attempts.map((shown) => shown.get(defect.job));
  const hasPassed = results.some((shown) => shown?.length === 0);
  return hasPassed && results.some((shown, attempt) => shown?.includes(defect) && isReadable(played, attempt, defect));
}
