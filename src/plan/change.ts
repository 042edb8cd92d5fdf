import type { Conversation } from './github-state.js';
import type { MarkerKind } from './marker.js';

/** One write to GitHub. A plan is a list of them, in the order in which they must be made. */
export type Change =
  | { type: 'create-comment'; on: Conversation; kind: MarkerKind; body: string }
  | { type: 'edit-comment'; on: Conversation; id: number; body: string }
  | { type: 'delete-comment'; on: Conversation; id: number }
  | { type: 'create-label'; name: string; color: string; description: string }
  | { type: 'add-labels'; number: number; labels: string[] }
  | { type: 'remove-label'; number: number; label: string }
  | { type: 'rerun-failed-jobs'; runId: number }
  | { type: 'create-issue'; title: string; body: string; labels: string[] }
  | ({ type: 'edit-issue'; number: number } & IssueEdit);

export interface IssueEdit {
  body?: string;
  state?: 'open' | 'closed';
  stateReason?: 'completed' | 'not_planned';
}

/** One line that completes "would ...". It may hold users' text, so make it safe for where it is shown. */
export function describeChange(change: Change): string {
  switch (change.type) {
    case 'create-comment':
      return `comment on #${change.on.number}`;
    case 'edit-comment':
      return `edit comment ${change.id} on #${change.on.number}`;
    case 'delete-comment':
      return `delete comment ${change.id} on #${change.on.number}`;
    case 'create-label':
      return `create the label ${change.name}`;
    case 'add-labels':
      return `add ${change.labels.join(', ')} to #${change.number}`;
    case 'remove-label':
      return `remove ${change.label} from #${change.number}`;
    case 'rerun-failed-jobs':
      return `re-run the failed jobs of run ${change.runId}`;
    case 'create-issue':
      return `open the issue "${change.title}"`;
    case 'edit-issue':
      return `${change.state ? { open: 'reopen', closed: 'close' }[change.state] : 'edit'} #${change.number}`;
  }
}
