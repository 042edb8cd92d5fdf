import type { Catalog } from '../catalog/catalog.js';
import { diagnoseIncident } from '../diagnose/incident.js';
import type { LogOptions } from '../diagnose/log.js';
import { LimitError } from '../incident/budget.js';
import { gapAt, type RunSource } from '../incident/source.js';
import { type Artifact, artifactsOfJob, Uploads } from '../incident/uploads.js';
import { hasFailed, type Job } from '../report/run.js';

/** Each can cost many megabytes, and a run in which more jobs fail is seldom told apart by its machines' logs. */
const MAX_JOBS = 20;

export interface ArtifactGateway {
  /** Of all attempts. None where the server or the token cannot give any. */
  list(runId: number): Promise<Artifact[]>;
  /** An artifact that is expired, cut or corrupt is listed as a gap. */
  files(artifact: Artifact): RunSource;
}

/** The artifacts of one run. They are listed once, and only when a failed job's log has been read. */
export class RunArtifacts {
  private listed: Promise<Artifact[]> | undefined;

  constructor(
    private readonly gateway: ArtifactGateway,
    private readonly runId: number,
    /** All jobs of the attempt, failed or not. */
    private readonly jobs: readonly Job[],
  ) {}

  /** As `diagnoseLog`, with the artifacts that the job uploaded. It throws only what reading `log` throws. */
  diagnose(
    job: Job,
    log: AsyncIterable<Uint8Array>,
    catalog: Catalog,
    options: LogOptions,
  ): ReturnType<typeof diagnoseIncident> {
    const uploads = new Uploads();
    const { gateway } = this;
    const own = async () => artifactsOfJob(await (this.listed ??= gateway.list(this.runId)), job, this.jobs, uploads);
    const isPastLimit = this.jobs.filter(hasFailed).findIndex(({ id }) => id === job.id) >= MAX_JOBS;
    const source: RunSource = {
      async *list(budget) {
        try {
          for (const artifact of await own()) {
            if (isPastLimit) yield gapAt(artifact.name, new LimitError(`over ${MAX_JOBS} jobs failed`));
            else yield* gateway.files(artifact).list(budget);
          }
        } catch (error) {
          yield gapAt('artifacts', error);
        }
      },
    };
    return diagnoseIncident(source, catalog, { ...options, jobLog: uploads.watch(log) });
  }
}
