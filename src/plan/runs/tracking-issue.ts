import * as z from 'zod';
import { trackingText } from '../../render/runs/tracking-issue.js';
import { sameName, type Issue } from '../github-state.js';
import { readMarker, readMarkerOfAnyVersion, withMarker } from '../marker.js';

export const TRACKING_LABEL = {
  name: 'kops-triage/tracking',
  color: 'b60205',
  description: 'A failure on the default branch. kops-triage finds its issues by this label.',
};

export interface LabelledIssue extends Issue {
  stateReason: string | null;
}

/** Loose, so that a field which a later release adds survives our edits. */
const recordSchema = z.looseObject({
  signature: z.string(),
  /** Of runs, however many of their jobs or attempts failed. */
  count: z.number(),
  /** The latest, newest first. */
  runs: z.array(
    z.looseObject({
      id: z.number(),
      attempt: z.number(),
      workflowId: z.number(),
      job: z.string(),
      url: z.string(),
      sha: z.string(),
      createdAt: z.string(),
    }),
  ),
  /** The diagnosis of the newest run. */
  markdown: z.string(),
  /** Whether the passes that close the issue have come. An issue that is open all the same was reopened by a person. */
  healed: z.boolean(),
});

const signedSchema = recordSchema.pick({ signature: true });

/** What a tracking issue's marker holds. */
export type TrackingRecord = z.infer<typeof recordSchema>;

export interface TrackingIssue extends LabelledIssue {
  record: TrackingRecord;
}

/** Oldest first. */
export function trackingIssuesAmong(issues: readonly LabelledIssue[], self: string): TrackingIssue[] {
  return issues
    .filter((issue) => mayBeOurs(issue, self))
    .flatMap((issue) => {
      const record = readMarker('tracking', issue.body, recordSchema);
      return record ? [{ ...issue, record }] : [];
    })
    .sort((a, b) => a.number - b.number);
}

/** Of the issues that a later release keeps. Their counts cannot be worked out anew, so they are left as they are. */
export function signaturesKeptByLaterRelease(issues: readonly LabelledIssue[], self: string): string[] {
  return issues
    .filter((issue) => mayBeOurs(issue, self) && !readMarker('tracking', issue.body, signedSchema))
    .flatMap(({ body }) => readMarkerOfAnyVersion('tracking', body, signedSchema)?.signature ?? []);
}

/** An issue template can give anyone's issue the label, so the author counts too. */
function mayBeOurs({ isBot, author, isPullRequest }: LabelledIssue, self: string): boolean {
  return (isBot || sameName(author, self)) && !isPullRequest;
}

export function trackingBody(record: TrackingRecord, branch: string): string {
  return withMarker('tracking', record, trackingText(record, branch));
}
