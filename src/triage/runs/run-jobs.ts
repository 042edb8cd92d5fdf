import { hasRun, type JobListing } from '../../plan/runs/skipped-jobs.js';
import { type JobDefinition, parseJobDefinitions } from '../../plan/runs/workflow-file.js';
import { InputError } from '../../report/input-error.js';
import type { Job, Run } from '../../report/run.js';
import { MissingPermissionError } from '../errors.js';
import type { Services } from '../services.js';

/** Those of an attempt that has ended are kept for later triages. */
export function listJobs({ repository, runs, caches }: Services, run: Run, attempt: number): Promise<Job[]> {
  const list = () => runs.jobs(run.id, attempt);
  const hasEnded = attempt < run.attempt || run.conclusion !== null;
  return hasEnded ? caches.pastJobs.get(`${repository} attempt ${run.id} ${attempt}`, list) : list();
}

/** Each job as it last went. When only some are run again, the attempt may or may not list the others. */
export async function listLatestJobs(services: Services, run: Run): Promise<Job[]> {
  const latest: Job[] = [];
  for (let attempt = run.attempt; attempt > 0; attempt--) {
    const superseded = new Set(latest.map(({ name }) => name));
    latest.push(...(await listJobs(services, run, attempt)).filter(({ name }) => !superseded.has(name)));
  }
  return latest;
}

/** The workflow's file is read only where one of the labelled jobs has not run, and at the commit of `definedBy`. */
export async function readListing(
  services: Services,
  run: Run,
  labels: readonly string[],
  definedBy = run,
): Promise<JobListing> {
  const listing = { workflow: run.workflow, jobs: await listLatestJobs(services, run), definitions: null };
  if (labels.every((label) => hasRun(label, listing))) return listing;
  return { ...listing, definitions: await readDefinitions(services, definedBy) };
}

async function readDefinitions(
  { repository, contents, caches }: Services,
  { path, headSha }: Run,
): Promise<JobDefinition[] | null> {
  if (path === undefined) return null;
  return caches.jobDefinitions.get(`${repository} ${headSha} ${path}`, async () => {
    try {
      const file = await contents.read(path, headSha);
      return file && parseJobDefinitions(Buffer.from(file).toString(), path);
    } catch (error) {
      if (error instanceof InputError || error instanceof MissingPermissionError) return null;
      throw error;
    }
  });
}
