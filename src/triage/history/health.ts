import pLimit from 'p-limit';
import type { Catalog } from '../../catalog/catalog.js';
import { computeSignature, distinguishingValues, findTellingLead } from '../../diagnose/signature.js';
import { listFaults } from '../../history/fault.js';
import { assessRuns, type JobTry, tallyReactions, type TriedFailure } from '../../history/health.js';
import { sameName } from '../../plan/github-state.js';
import { memoIn } from '../../plan/issues/memo.js';
import { hasMarker, withoutMarker } from '../../plan/marker.js';
import { redactAll, type Redacted } from '../../redact/redact.js';
import { withValues } from '../../render/runs/tracking-issue.js';
import type { EntryRating, Health } from '../../report/health.js';
import type { Verdict } from '../../report/report.js';
import { hasFailed, type Job, passedOrFailed, type Run } from '../../report/run.js';
import { readJobLog } from '../runs/reading.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import type { RatedComment } from './gateway.js';
import { type ProgressMeter, Survey } from './survey.js';

/** With a log for every third, these take a third of the hourly calls of a workflow's token. */
const DEFAULT_RUNS = 200;
const MAX_COMMENTS = 1000;
/** One mistake can fail a whole matrix. */
const MAX_LOGS_OF_A_RUN = 20;
const RUNS_AT_ONCE = 4;

interface HealthRequest {
  /** How many finished runs to read. */
  limit?: number;
  progress?: ProgressMeter;
}

/** Rejects only where the runs cannot be listed at all. Whatever else cannot be read is named in `leftOut`. */
export async function readHealth(
  services: Services,
  settings: Settings,
  { limit = DEFAULT_RUNS, progress }: HealthRequest = {},
): Promise<Redacted<Health>> {
  const survey = new Survey(services);
  const runs = await survey.take(limit, survey.services.history.runs(), 'older runs', passedOrFailed);
  const reactions = await survey.attempt('reactions', () => readReactions(survey, settings.catalog));
  const advance = progress?.(runs.length);
  let done = 0;
  // Newest first, so that it is the oldest which the rate limit leaves out.
  const tries = await pLimit(RUNS_AT_ONCE).map(runs, async (run) => {
    const own = await survey.attempt('run', () => readTries(survey, settings, run));
    advance?.(++done);
    return own ?? [];
  });
  return redactAll<Health>({
    schemaVersion: 1,
    repository: services.repository,
    ...assessRuns(tries.reverse().flat()),
    reactions: reactions ?? [],
    leftOut: survey.leftOut,
  });
}

async function readTries(survey: Survey, settings: Settings, run: Run): Promise<JobTry[]> {
  const jobs: Job[] = [];
  for (let attempt = 1; attempt <= run.attempt; attempt++) {
    const listed = await survey.services.runs.jobs(run.id, attempt);
    jobs.push(...listed.filter((job) => !jobs.some((earlier) => isCarriedOver(earlier, job))));
  }
  const tries: JobTry[] = [];
  const failed = jobs.filter(hasFailed);
  for (const job of jobs.filter(passedOrFailed)) {
    const isRead = hasFailed(job) && failed.indexOf(job) < MAX_LOGS_OF_A_RUN;
    if (hasFailed(job) && !isRead) survey.omit('log', `over ${MAX_LOGS_OF_A_RUN} jobs of one run failed`);
    const failedAlone = failed.every((other) => other.name === job.name);
    const read = () => readFailure(survey.services, settings, run, job, failedAlone);
    const failure = isRead ? await survey.attempt('log', read) : null;
    const name = `${run.workflow} / ${job.name}`;
    tries.push({ run, job: name, url: job.url ?? run.url, passed: !hasFailed(job), seconds: job.seconds, failure });
  }
  return tries;
}

/** A re-run of some jobs may list the others again, under new ids. */
function isCarriedOver(earlier: Job, job: Job): boolean {
  if (earlier.name !== job.name || earlier.conclusion !== job.conclusion) return false;
  const start = job.steps[0]?.startedAt;
  return earlier.id === job.id || (start ? start === earlier.steps[0]?.startedAt : !hasFailed(job));
}

/** Null for a gate that only passed on another job's failure. */
async function readFailure(
  services: Services,
  settings: Settings,
  run: Run,
  job: Job,
  failedAlone: boolean,
): Promise<TriedFailure | null> {
  const reading = await readJobLog(services, settings, run, job);
  if (!reading.diagnosis) throw new Error(reading.missingBecause);
  if (reading.brokenBecause !== undefined) throw new Error(reading.brokenBecause);
  if (reading.diagnosis.clues.isGate && !failedAlone) return null;
  return describeFailure(reading.diagnosis, reading.failedStep ?? job.name, settings.catalog);
}

function describeFailure(verdict: Verdict, step: string, catalog: Catalog): TriedFailure {
  const faults = listFaults(verdict, catalog);
  const telling = findTellingLead(verdict);
  const lead = telling?.lastOutput ? undefined : telling;
  const slug = lead?.slug ?? null;
  const [test] = faults.flatMap((fault) => fault.test ?? []).sort();
  const title =
    test !== undefined && lead?.advice?.generic !== false
      ? `${test} failed`
      : lead && withValues(lead.title, distinguishingValues(verdict, catalog));
  const isNotable = faults.every((fault) => fault.test === null && fault.fingerprint !== null && !fault.deterministic);
  return {
    signature: computeSignature(verdict, step, catalog),
    title: title ?? `"${step}" failed, and no error stands out`,
    slug,
    lacksEntry: slug === null && isNotable,
    faults,
  };
}

async function readReactions(survey: Survey, catalog: Catalog): Promise<EntryRating[]> {
  const comments = await survey.take(MAX_COMMENTS, survey.services.history.comments(), 'older comments');
  if (comments.length === MAX_COMMENTS) survey.omit('older comments', `only the latest ${MAX_COMMENTS} are read`);
  const marked = comments.filter(({ body }) => hasMarker('issue', body) || hasMarker('runs', body));
  const self = marked.every(({ isBot }) => isBot) ? null : await survey.services.self();
  const ours = marked.filter(({ isBot, author }) => isBot || sameName(author, self));
  return tallyReactions(ours.map((comment) => ({ ...comment, slug: findLeadingEntry(comment, catalog) })));
}

/** A pull request's comment opens with the entry's title, whichever release wrote it. */
function findLeadingEntry(comment: RatedComment, catalog: Catalog): string | null {
  if (hasMarker('issue', comment.body)) return memoIn(comment)?.lead?.slug ?? null;
  const bare = (text: string) => text.replace(/[`\\*]/g, '');
  const headline = bare(withoutMarker(comment.body).split('\n', 1).join(''));
  const named = catalog.entries.filter(({ title }) => headline.includes(bare(title)));
  return named.sort((a, b) => b.title.length - a.title.length)[0]?.slug ?? null;
}
