import type { Base } from '../../history/timeline.js';
import { redactAll, type Redacted } from '../../redact/redact.js';
import { failureTitle } from '../../render/runs/failure.js';
import type { Report } from '../../report/report.js';
import { hasFailed, type Run } from '../../report/run.js';
import { Examiner } from '../runs/examine.js';
import { reportFailures } from '../runs/report.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { Survey, type ProgressMeter } from './survey.js';

/** What the bot would have said of one failed run. */
export interface RunTrial {
  id: number;
  workflow: string;
  branch: string | null;
  url: string;
  /** The first line of the answer. */
  title: string;
  report: Report;
}

/** Tries the latest `limit` failed runs, newest first. What cannot be read is named in `leftOut`, and never thrown. */
export async function tryFailedRuns(
  services: Services,
  settings: Settings,
  limit: number,
  progress: ProgressMeter,
): Promise<Redacted<{ runs: RunTrial[]; leftOut: string[] }>> {
  const survey = new Survey(services);
  const list = () => survey.take(limit, survey.services.history.runs('failure'), 'older runs', hasFailed);
  const failed = (await survey.attempt('all runs', list)) ?? [];
  const advance = progress(failed.length);
  const runs: RunTrial[] = [];
  for (const [index, run] of failed.entries()) {
    const trial = await survey.attempt('run', () => tryRun(survey.services, settings, run));
    if (trial) runs.push(trial);
    advance(index + 1);
  }
  return redactAll({ runs, leftOut: survey.leftOut });
}

async function tryRun(services: Services, settings: Settings, run: Run): Promise<RunTrial> {
  const failures = await new Examiner(services, settings).examine(run, await findBase(services, run));
  const [first] = redactAll(failures);
  const { id, workflow, headBranch: branch, url } = run;
  const title = first ? failureTitle(first) : 'No job has failed';
  return { id, workflow, branch, url, title, report: reportFailures(failures, settings.config) };
}

/** The pull request's base has moved on since, so the run's time alone says which commit it tested. */
async function findBase({ history }: Services, { event, headRepository, headBranch }: Run): Promise<Base | null> {
  if (!event.startsWith('pull_request') || headRepository === null || headBranch === null) return null;
  const pull = await history.latestPullRequest({ repository: headRepository, branch: headBranch });
  return pull?.baseBranch ? { pull: pull.number, branch: pull.baseBranch, sha: null } : null;
}
