import * as z from 'zod';
import { trackingText } from '../../render/runs/tracking-issue.js';
import { sameName, type Issue } from '../github-state.js';
import { readMarker, withMarker } from '../marker.js';

export const TRACKING_LABEL = {
  name: 'kops-triage/tracking',
  color: 'b60205',
  description: 'A failure on the default branch. kops-triage finds its issues by this label.',
};

export interface LabelledIssue extends Issue {
  stateReason: string | null;
}

const recordSchema = z.object({
  signature: z.string(),
  /** Of runs, however many of their jobs or attempts failed. */
  count: z.number(),
  /** The latest, newest first. */
  runs: z.array(
    z.object({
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

/** What a tracking issue's marker holds. */
export type TrackingRecord = z.infer<typeof recordSchema>;

export interface TrackingIssue extends LabelledIssue {
  record: TrackingRecord;
}

/** Oldest first. An issue template can give anyone's issue the label, so the author and the marker count too. */
export function trackingIssuesAmong(issues: readonly LabelledIssue[], self: string): TrackingIssue[] {
  return issues
    .filter(({ isBot, author, isPullRequest }) => (isBot || sameName(author, self)) && !isPullRequest)
    .flatMap((issue) => {
      const record = readMarker('tracking', issue.body, recordSchema);
      return record ? [{ ...issue, record }] : [];
    })
    .sort((a, b) => a.number - b.number);
}

export function trackingBody(record: TrackingRecord, branch: string): string {
  return withMarker('tracking', record, trackingText(record, branch));
}
