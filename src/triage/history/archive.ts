import type { Flake } from '../../catalog/entry.js';
import { diagnoseIncident } from '../../diagnose/incident.js';
import { diagnoseLog } from '../../diagnose/log.js';
import type { FlakeIssue } from '../../history/classify.js';
import { type Fault, isAmong, listFaults } from '../../history/fault.js';
import { RUNS_READ } from '../../history/timeline.js';
import type { ProwAddress, ProwResult } from '../../incident/prow-job.js';
import type { Verdict } from '../../report/report.js';
import type { Job, Run } from '../../report/run.js';
import { RunArtifacts } from '../artifacts.js';
import type { Checkout } from '../prow-gateway.js';
import { readJobLog } from '../runs/reading.js';
import { listJobs } from '../runs/run-jobs.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { CallBudget } from './budget.js';

/** `https://github.com/kubernetes/kops/issues/123` */
const ISSUE_ADDRESS = /^https?:\/\/[^/]+\/([\w-]+\/[\w.-]+)\/issues\/(\d+)(?:[/?#]|$)/;

/** The failure that earlier ones are compared with, which says how deep they must be read. */
export interface Sought {
  faults: readonly Fault[];
  leadIsInArtifact: boolean;
}

interface RunFilter {
  branch: string;
  workflowId?: number;
}

/** A Prow job's builds on the base branch, on one pull request, or on all of them. */
export type ProwLine = 'base' | 'own' | 'others';

/**
 * What one triage can look up about earlier runs. Each thing is read once and within the budget, and what can no longer
 * change is kept for later triages. Every method gives null for what cannot be read.
 */
export class Archive {
  readonly budget = new CallBudget();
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
  runs(filter: RunFilter): Promise<Run[] | null> {
    return this.once(runsKey(filter), async () => {
      const runs = await this.services.runs.latestRuns(filter);
      return runs.sort((a, b) => b.createdAt.localeCompare(a.createdAt) || b.id - a.id);
    });
  }

  /** Newest first. Once calls run short, one list of the branch serves all workflows, though it reaches less far back. */
  async runsOfWorkflow(filter: Required<RunFilter>): Promise<Run[] | null> {
    if (this.affords(runsKey(filter))) return this.runs(filter);
    const runs = (await this.runs({ branch: filter.branch }))?.filter((run) => run.workflowId === filter.workflowId);
    return runs?.length ? runs : null;
  }

  jobs(run: Run, attempt: number): Promise<Job[] | null> {
    return this.once(jobsKey(run, attempt), () => listJobs(this.services, run, attempt));
  }

  affordsJobs(run: Run): boolean {
    return this.affords(jobsKey(run, run.attempt));
  }

  jobFaults(run: Run, attempt: number, job: Job, sought: Sought): Promise<Fault[] | null> {
    const { services, settings } = this;
    return this.faults(`${this.repository} job ${job.id}`, sought, async (withArtifacts) => {
      const siblings = withArtifacts ? await this.jobs(run, attempt) : null;
      const artifacts = siblings ? new RunArtifacts(services.artifacts, run.id, siblings) : undefined;
      const { diagnosis, missingBecause } = await readJobLog(services, settings, run, job, artifacts);
      // Without its log a job is diagnosed from its annotations, which show only some of its failures.
      return missingBecause === undefined ? diagnosis : null;
    });
  }

  /** Newest first. Each may cost a call to locate. */
  prowBuilds(own: ProwAddress, line: ProwLine): Promise<(() => Promise<ProwAddress | null>)[] | null> {
    const { prow } = this.services;
    return this.once(`builds ${line} ${own.prefix}`, async () => {
      if (line === 'others') return (await prow.presubmits(own)).map((locate) => () => this.budget.attempt(locate));
      const builds = await (line === 'own' ? prow.siblings(own) : prow.latestBuilds(own, RUNS_READ));
      return builds.map((address) => () => Promise.resolve(address));
    });
  }

  /** The `result` is null while the build runs. */
  prowResult(address: ProwAddress): Promise<{ result: ProwResult | null } | null> {
    const { prow, caches } = this.services;
    const key = `${address.bucket}/${address.prefix}`;
    return this.once(`result ${key}`, async () => {
      const result = await caches.prowResults.get(key, () => prow.result(address));
      if (result === null) caches.prowResults.forget(key);
      return { result };
    });
  }

  checkout(address: ProwAddress): Promise<Checkout | null> {
    const { prow, caches } = this.services;
    const key = `${address.bucket}/${address.prefix}`;
    return this.once(`checkout ${key}`, () => caches.prowCheckouts.get(key, () => prow.checkout(address)));
  }

  prowFaults(address: ProwAddress, sought: Sought): Promise<Fault[] | null> {
    const { prow } = this.services;
    const { catalog } = this.settings;
    return this.faults(`${address.bucket}/${address.prefix}`, sought, (withArtifacts) =>
      withArtifacts
        ? diagnoseIncident(prow.files(address), catalog, { failed: true })
        : diagnoseLog(prow.log(address), catalog, { failed: true }),
    );
  }

  flakeIssue(issue: Flake['issue']): Promise<FlakeIssue | null> {
    const [, repository, number] =
      typeof issue === 'number' ? ['', this.repository, issue] : (ISSUE_ADDRESS.exec(issue) ?? []);
    if (repository === undefined) return Promise.resolve(null);
    return this.once(`issue ${issue}`, () => this.services.history.flakeIssue(repository, Number(number)));
  }

  changedFiles(pull: number): Promise<string[] | null> {
    return this.once(`files ${pull}`, () => this.services.history.changedFiles(pull));
  }

  /** Artifacts cost many calls, so they are read only where the log alone cannot show the sought failure. */
  private async faults(
    name: string,
    sought: Sought,
    diagnose: (withArtifacts: boolean) => Promise<Verdict | null>,
  ): Promise<Fault[] | null> {
    const { catalog, hash, config } = this.settings;
    const read = (withArtifacts: boolean) => {
      const key = `${name} ${hash} ${withArtifacts ? 'with artifacts' : 'log'}`;
      const load = async () => listFaults(whole(await diagnose(withArtifacts)), catalog);
      return this.once(key, () => this.services.caches.pastFaults.get(key, load));
    };
    if (sought.leadIsInArtifact) return read(true);
    const logged = await read(false);
    return logged && config.runs.artifacts && reportMayTellMore(sought, logged)
      ? ((await read(true)) ?? logged)
      : logged;
  }

  private affords(key: string): boolean {
    return this.read.has(key) || this.budget.allowsDetail;
  }

  private once<Data>(key: string, read: () => Promise<Data>): Promise<Data | null> {
    if (!this.read.has(key)) this.read.set(key, this.budget.attempt(read));
    return this.read.get(key) as Promise<Data | null>;
  }
}

function runsKey({ branch, workflowId }: RunFilter): string {
  return `runs ${branch} ${workflowId ?? ''}`;
}

function jobsKey({ id }: Run, attempt: number): string {
  return `jobs ${id} ${attempt}`;
}

/** What was read in part may blame an error that recovered, and may come whole next time, so it is not kept. */
function whole(verdict: Verdict | null): Verdict {
  if (!verdict || verdict.notes.some(({ type }) => type === 'partial')) throw new Error('It was not read whole.');
  return verdict;
}

/** A test report can name tests that the log does not, and word their failures otherwise. */
function reportMayTellMore({ faults }: Sought, logged: readonly Fault[]): boolean {
  const namesNone = logged.every(({ test }) => test === null);
  return faults.some(
    (fault) =>
      fault.test !== null && !isAmong(fault, logged) && (namesNone || logged.some(({ test }) => test === fault.test)),
  );
}
