import type { Flake } from '../../catalog/entry.js';
import type { FlakeIssue } from '../../history/classify.js';
import { listFaults, type Fault } from '../../history/fault.js';
import type { Job, Reading, Run } from '../../report/run.js';
import { readJobLog } from '../runs/reading.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { Budget } from './budget.js';

/** `https://github.com/kubernetes/kops/issues/123` */
const ISSUE_ADDRESS = /^https?:\/\/[^/]+\/([\w-]+\/[\w.-]+)\/issues\/(\d+)(?:[/?#]|$)/;

/**
 * What one triage can look up about earlier runs. Each thing is read once and within the budget, and what can no longer
 * change is kept for later triages. Every method gives null for what cannot be read.
 */
export class Archive {
  readonly budget = new Budget();
  readonly repository: string;
  private readonly services: Services;
  private readonly read = new Map<string, Promise<unknown>>();

  constructor(
    services: Services,
    private readonly settings: Settings,
  ) {
    this.repository = services.repository;
    this.services = services.metered((calls) => this.budget.spend(calls));
  }

  /** Newest first. */
  runs(filter: { branch: string; workflowId?: number }): Promise<Run[] | null> {
    return this.once(`runs ${filter.branch} ${filter.workflowId ?? ''}`, async () => {
      const runs = await this.services.runs.latestRuns(filter);
      return runs.sort((a, b) => b.createdAt.localeCompare(a.createdAt) || b.id - a.id);
    });
  }

  jobs(run: Run, attempt: number): Promise<Job[] | null> {
    const key = `${this.repository} attempt ${run.id} ${attempt}`;
    const list = () => this.services.runs.jobs(run.id, attempt);
    const hasEnded = attempt < run.attempt || run.conclusion !== null;
    return this.once(key, () => (hasEnded ? this.services.caches.pastJobs.get(key, list) : list()));
  }

  faults(run: Run, job: Job): Promise<Fault[] | null> {
    const key = `${this.repository} job ${job.id} ${this.settings.hash}`;
    const diagnose = async () => this.faultsIn(await readJobLog(this.services, this.settings, run, job));
    return this.once(key, () => this.services.caches.pastFaults.get(key, diagnose));
  }

  flakeIssue(issue: Flake['issue']): Promise<FlakeIssue | null> {
    const [, repository, number] =
      typeof issue === 'number' ? ['', this.repository, issue] : (ISSUE_ADDRESS.exec(issue) ?? []);
    if (repository === undefined) return Promise.resolve(null);
    return this.once(`issue ${issue}`, () => this.services.history.flakeIssue(repository, Number(number)));
  }

  /** A log that broke off may blame an error that recovered, and may come whole next time. */
  private faultsIn({ diagnosis, brokenBecause }: Reading): Fault[] | null {
    if (brokenBecause !== undefined) throw new Error(brokenBecause);
    return diagnosis && listFaults(diagnosis, this.settings.catalog);
  }

  private once<Data>(key: string, read: () => Promise<Data>): Promise<Data | null> {
    if (!this.read.has(key)) this.read.set(key, this.budget.attempt(read));
    return this.read.get(key) as Promise<Data | null>;
  }
}
