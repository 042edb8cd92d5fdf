import * as z from 'zod';
import { namesValue } from '../../diagnose/signature.js';
import { steadyErrorWording, steadyWording } from '../../history/wording.js';
import { redactAll } from '../../redact/redact.js';
import { trackingText } from '../../render/runs/tracking-issue.js';
import { type Basis, type Failure, isRendered, testNamesOf, verdictOf } from '../../report/failure.js';
import { leadOf } from '../../report/finding.js';
import { type Issue, sameName } from '../github-state.js';
import { readMarker, readMarkerOfAnyVersion, withMarker } from '../marker.js';
import { idSchema, workflowIdSchema } from './runs-marker.js';
import { explanationSchema } from './stored-explanation.js';

export const TRACKING_LABEL = {
  name: 'kops-triage/tracking',
  color: 'b60205',
  description: 'A failure on the default branch. kops-triage finds its issues by this label.',
};

/** For the explanation and the other jobs. Encoded, and with the text beside it, this stays within an issue's size. */
export const MAX_STORED_BYTES = 24_000;

/** An exit code or a step's name is never "the same". */
const COMPARABLE: readonly Basis[] = ['catalog-entry', 'error', 'annotations'];

/** In Markdown of format 1: the fenced error, and the paragraph after it, which names further values. */
const QUOTATION = /^(`{3,})text\n[^]*?\n\1\n*.*/m;

/** Loose, so that a field which a later release adds survives our edits. */
const recordSchema = z.looseObject({
  /** It never changes, because it is all that another release can read. */
  signature: z.string(),
  /** Where the issue was opened under a former signature: the present one. */
  adoptedAs: z.string().optional(),
  /** The branch or the event that it follows. None for the default branch. */
  track: z.string().optional(),
  /** Of runs, however many of their jobs or attempts failed. */
  count: z.number(),
  /** The latest, newest first. */
  runs: z.array(
    z.looseObject({
      id: idSchema,
      attempt: z.number(),
      workflowId: workflowIdSchema,
      job: z.string(),
      /** Those that failed like `job`, and that no newer run lists. */
      otherJobs: z.array(z.string()).optional(),
      url: z.string(),
      sha: z.string(),
      createdAt: z.string(),
      /** How many issues must list this run. Null where it was not read to its end. */
      issues: z.number().nullable().default(1),
    }),
  ),
  /** Of the newest run. */
  explanation: explanationSchema,
  /** Whether the passes that close the issue have come. An issue that is open all the same was reopened by a person. */
  healed: z.boolean(),
});

const firstRecordSchema = z
  .looseObject({ markdown: z.string() })
  .transform(({ markdown, ...record }): unknown => ({ ...record, explanation: { title: '', markdown } }))
  .pipe(recordSchema);

const signedSchema = recordSchema.pick({ signature: true });

/** What a tracking issue's marker holds. */
export type TrackingRecord = z.infer<typeof recordSchema>;

export interface TrackingIssue extends Issue {
  record: TrackingRecord;
}

/** Oldest first. */
export function trackingIssuesAmong(issues: readonly Issue[], self: string): TrackingIssue[] {
  return issues
    .filter((issue) => mayBeOurs(issue, self))
    .flatMap((issue) => {
      const { body } = issue;
      const record = readMarker('tracking', body, recordSchema) ?? readMarker('tracking', body, firstRecordSchema, 1);
      return record ? [{ ...issue, record }] : [];
    })
    .sort((a, b) => a.number - b.number);
}

/** Of the issues that a later release keeps. Their counts cannot be worked out anew, so they are left as they are. */
export function signaturesKeptByLaterRelease(issues: readonly Issue[], self: string): string[] {
  const isKnownFormat = (body: string) =>
    readMarker('tracking', body, signedSchema) ?? readMarker('tracking', body, signedSchema, 1);
  return issues
    .filter((issue) => mayBeOurs(issue, self) && !isKnownFormat(issue.body))
    .flatMap(({ body }) => readMarkerOfAnyVersion('tracking', body, signedSchema)?.signature ?? []);
}

/** An issue template can give anyone's issue the label, so the author counts too. */
function mayBeOurs({ isBot, author, isPullRequest }: Issue, self: string): boolean {
  return (isBot || sameName(author, self)) && !isPullRequest;
}

export function wasDismissed({ state, stateReason }: TrackingIssue): boolean {
  return state === 'closed' && (stateReason === 'not_planned' || stateReason === 'duplicate');
}

export function presentSignature({ signature, adoptedAs }: TrackingRecord): string {
  return adoptedAs ?? signature;
}

/** Whether it is still as format 1 left it. */
export function isAdoptable({ explanation, adoptedAs }: TrackingRecord): boolean {
  return isRendered(explanation) && adoptedAs === undefined;
}

/** Format 1 gave all failures of an entry one signature, so the error that the issue quotes must not be another's. */
export function mayAdopt(record: TrackingRecord, failure: Failure): boolean {
  if (!isAdoptable(record)) return false;
  const { formerSignatures, values } = failure;
  const quotation = quotationIn(record);
  if (record.signature === formerSignatures[0] && values.length > 0) {
    return quotation === '' || values.some((value) => namesValue(quotation, value));
  }
  const [test] = testNamesOf(failure).sort();
  return formerSignatures.includes(record.signature) || (test !== undefined && namesValue(quotation, test));
}

function quotationIn({ explanation }: TrackingRecord): string {
  return (isRendered(explanation) ? QUOTATION.exec(explanation.markdown)?.[0] : undefined) ?? '';
}

/** Whether a pull request may be told that the issue has its failure. Unlike adoption, this needs proof. */
export function tracksExactly(record: TrackingRecord, failure: Failure): boolean {
  if (!COMPARABLE.includes(failure.basis) || isRendered(failure.explanation)) return false;
  const { explanation } = record;
  const isSame = presentSignature(record) === failure.signature;
  if (!isRendered(explanation)) return isSame && wordsOf(failure).every((words) => wordsOf(record).includes(words));
  const quotation = quotationIn(record);
  return (
    (isSame || record.signature === failure.formerSignatures[0]) &&
    failure.values.every((value) => namesValue(quotation, value)) &&
    testNamesOf(failure).every((name) => namesValue(explanation.markdown, name))
  );
}

/** What a signature leaves out: why each test fails, or the numbers in an error that has no entry. */
function wordsOf(failure: Pick<Failure, 'explanation'>): string[] {
  const verdict = verdictOf(failure);
  const tests = verdict?.failedTests ?? [];
  if (tests.length > 0) return tests.map(({ name, message }) => `${name}: ${steadyWording(message ?? '')}`);
  const lead = verdict && leadOf(verdict);
  return lead?.slug === null ? [steadyErrorWording(lead.title)] : [];
}

export function trackingBody(record: TrackingRecord, track: string): string {
  const { explanation, count, runs, healed } = record;
  const listed = runs.map(({ job, url, sha, createdAt }) => ({ job, url, sha, createdAt }));
  return withMarker(
    'tracking',
    recordSchema.parse(record),
    trackingText(redactAll({ track, explanation, count, runs: listed, healed })),
  );
}
