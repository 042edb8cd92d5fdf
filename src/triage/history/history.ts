import { GENERIC_FAULT, listFaults } from '../../history/fault.js';
import type { Base } from '../../history/timeline.js';
import { parseProwAddress } from '../../incident/prow-job.js';
import type { JobAttribution } from '../../report/attribution.js';
import { isInArtifact } from '../../report/failure.js';
import { leadOf } from '../../report/finding.js';
import type { Clues, Verdict } from '../../report/report.js';
import { type AnyRun, isProw } from '../../report/run.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { Archive, type Sought } from './archive.js';
import { Inquiry, type JobPast, NO_PAST } from './inquiry.js';
import { ProwPast } from './prow-past.js';
import { WorkflowPast } from './workflow-past.js';

interface FailedJob {
  /** As GitHub lists it, without its workflow's. */
  name: string;
  /** Null where its log could not be read. */
  verdict: (Verdict & { clues?: Clues }) | null;
}

/** Says whose failures a pull request's are. One serves a whole triage, since it holds the triage's budget of calls. */
export class History {
  private readonly archive: Archive;

  constructor(
    services: Services,
    private readonly settings: Settings,
  ) {
    this.archive = new Archive(services, settings);
  }

  /**
   * One attribution for each job, in their order. It never rejects: what cannot be read is `unknown`. Without a `base`,
   * only entries can excuse.
   */
  async attribute(run: AnyRun, base: Base | null, jobs: readonly FailedJob[]): Promise<JobAttribution[]> {
    // GitHub's `base.sha` can lag behind the commit that it merged the pull request into.
    const mergedInto = jobs.map(({ verdict }) => verdict?.clues?.mergedInto).find(Boolean);
    const tested = base && mergedInto ? { ...base, sha: mergedInto, isCertain: true } : base;
    const listed = jobs.map((job) => ({
      ...job,
      faults: job.verdict ? listFaults(job.verdict, this.settings.catalog) : [GENERIC_FAULT],
    }));
    const inquiries = listed.map(({ name, verdict, faults }, place) => {
      const leadIsInArtifact = verdict !== null && isInArtifact(leadOf(verdict)?.evidence);
      const past = tested ? this.findPast(run, name, tested, { faults, leadIsInArtifact }) : NO_PAST;
      const others = listed.toSpliced(place, 1).map((other) => other.faults);
      return new Inquiry(faults, past, others);
    });
    // The cheap steps come first for all jobs, so that one job's search for flakes cannot starve the others.
    for (const inquiry of inquiries) await inquiry.readFlakeIssues((issue) => this.archive.flakeIssue(issue));
    for (const inquiry of inquiries) await inquiry.readBase();
    for (const inquiry of inquiries) {
      await inquiry.readRetries();
      if (base) await inquiry.readChangedFiles(() => this.archive.changedFiles(base.pull));
    }
    return inquiries.map(({ attribution }) => attribution);
  }

  private findPast(run: AnyRun, name: string, base: Base, sought: Sought): JobPast {
    if (!isProw(run)) return new WorkflowPast(this.archive, run, name, base, sought);
    const address = parseProwAddress(run.url);
    return address ? new ProwPast(this.archive, run, address, base, sought) : NO_PAST;
  }
}
