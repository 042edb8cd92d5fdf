import type { Redacted } from '../../redact/redact.js';
import { credentialWarning } from '../../render/notes.js';
import type { Report } from '../../report/report.js';
import type { Change } from '../change.js';
import { ourComments, planComment } from '../comment.js';
import { sameName } from '../github-state.js';
import { commentBody } from './comment-body.js';
import { memoIn, withHistory, type Memo } from './memo.js';
import { hasPointed, planPointer } from './pointer.js';
import { maintainerHasReplied, commentSlot, type Situation } from './situation.js';

/** What became of the comment, each with a sentence for people. Few and fixed, so fit for a metric's label. */
export const STATUSES = {
  commented: 'There is something to say, and no comment yet.',
  edited: 'The comment needs an update.',
  withdrawn: 'There is nothing left to say.',
  unchanged: 'The comment is up to date.',
  silent: 'There is nothing useful to say.',
  'other-writer': 'Another installation of kops-triage keeps the comment.',
  'maintainer-replied': 'A maintainer has replied already.',
  backlog: 'The issue is not new, and nobody asked for a triage.',
  muted: 'The issue is muted.',
  disabled: 'The configuration switches the triage of issues off.',
  gone: 'There is no such issue.',
  'pull-request': 'It is a pull request.',
  bot: 'A bot opened the issue.',
  closed: 'The issue is closed.',
  locked: 'The issue is locked.',
} as const;
export type Status = keyof typeof STATUSES;

/** Whether the whole triage has been posted. Then it is kept up to date, whoever replies. */
export function hasAnswered(situation: Situation): boolean {
  const [existing] = ourComments(commentSlot(situation));
  return existing !== undefined && memoIn(existing)?.onlyWarns !== true;
}

/** What makes our comment say what the report does, as far as we may speak at all. A pasted credential cannot wait. */
export function planReply(
  situation: Situation,
  report: Redacted<Report>,
  fullMemo: Memo,
  { noFirstComment, mayPoint }: { noFirstComment: boolean; mayPoint: boolean },
): { status: Status; changes: Change[] } {
  const slot = commentSlot(situation);
  const [existing] = ourComments(slot);
  const onlyWarns = !hasAnswered(situation) && maintainerHasReplied(situation);
  const text = onlyWarns ? credentialWarning(report) : report.comment;
  const pointing = mayPoint && !onlyWarns && text !== null ? planPointer(situation, fullMemo) : [];
  const pointed = pointing.length > 0 || hasPointed(situation) || undefined;
  const memo = onlyWarns
    ? { ...fullMemo, lead: null, onlyWarns }
    : { ...withHistory(fullMemo, memoIn(existing)), pointed };
  const body = text === null ? null : commentBody(text, memo, situation, existing);
  // The edit comes last: it marks the reporter's reply as dealt with, so a pointer that failed after it would be lost.
  const changes = [...pointing, ...planComment(slot, body)];
  if (existing && !sameName(existing.author, situation.self)) return { status: 'other-writer', changes };
  if (existing) return { status: text === null ? 'withdrawn' : 'edited', changes };
  if (report.comment === null) return { status: 'silent', changes };
  if (noFirstComment) return { status: 'backlog', changes: [] };
  return { status: text === null ? 'maintainer-replied' : 'commented', changes };
}
