import type { Job } from '../report/run.js';
import { watchLines } from './watch-lines.js';

export interface Artifact {
  id: number;
  name: string;
  expired: boolean;
  createdAt: string | null;
}

/** `Artifact e2e-logs has been successfully uploaded! Final size is 512 bytes. Artifact ID is 42` */
const UPLOADED_NAME = /Artifact (.{1,255}?) has been successfully uploaded/;
const UPLOADED_ID = /Artifact ID (?:is )?(\d+)/;
/** What is not part of a word in `e2e (aws, arm64)` */
const BETWEEN_WORDS = /[^a-z\d]+/;
const MAX_UPLOADS = 500;
/** The API gives whole seconds. */
const SLACK_MS = 2000;

/** What a job's log says that it uploaded. GitHub's API does not say which job an artifact is from. */
export class Uploads {
  readonly ids = new Set<number>();
  readonly names = new Set<string>();

  watch(log: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    return watchLines(log, ['Artifact '], (line) => {
      if (this.ids.size + this.names.size > 2 * MAX_UPLOADS) return;
      const [id, name] = [UPLOADED_ID.exec(line)?.[1], UPLOADED_NAME.exec(line)?.[1]];
      if (id) this.ids.add(Number(id));
      if (name) this.names.add(name);
    });
  }
}

/** By what its log says. Where it names none, as when it is cut or another tool uploads, by names and times. */
export function artifactsOfJob(all: readonly Artifact[], job: Job, jobs: readonly Job[], uploads: Uploads): Artifact[] {
  const byId = all.filter(({ id }) => uploads.ids.has(id));
  if (byId.length > 0) return byId;
  const latest = [...new Map(all.toSorted((a, b) => a.id - b.id).map((each) => [each.name, each])).values()];
  const byName = latest.filter(({ name }) => uploads.names.has(name));
  const others = jobs.filter(({ id, conclusion }) => id !== job.id && conclusion !== 'skipped' && conclusion !== null);
  return byName.length > 0 ? byName : latest.filter((artifact) => fitsBest(artifact, job, others));
}

/** Another job's artifact would give this job another's cause, so a tie counts only against jobs that passed. */
function fitsBest(artifact: Artifact, job: Job, others: readonly Job[]): boolean {
  const own = fit(artifact, job);
  return others.every((other) => {
    const lead = own - fit(artifact, other);
    return lead > 0 || (lead === 0 && other.conclusion === 'success');
  });
}

/** Having run when the artifact was made outweighs any likeness of names. */
function fit({ name, createdAt }: Artifact, job: Job): number {
  const artifactWords = splitWords(name);
  const jobWords = splitWords(job.name);
  const shared = jobWords.filter((word) => artifactWords.includes(word)).length;
  const likeness = shared / (artifactWords.length + jobWords.length + 1);
  return likeness + Number(wasRunning(job, Date.parse(createdAt ?? '')));
}

function wasRunning({ steps }: Job, time: number): boolean {
  const times = steps
    .flatMap(({ startedAt, completedAt }) => [startedAt, completedAt])
    .map((at) => Date.parse(at ?? ''));
  return times.some((at) => at <= time + SLACK_MS) && times.some((at) => at >= time - SLACK_MS);
}

function splitWords(name: string): string[] {
  return name.toLowerCase().split(BETWEEN_WORDS).filter(Boolean);
}
