import type { Change } from '../change.js';
import { ourComments, planComment } from '../comment.js';
import { sameName } from '../github-state.js';
import { commentBody } from './comment-body.js';
import type { Memo } from './memo.js';
import { maintainerHasReplied, slotOf, type Situation } from './situation.js';
import type { Status } from './status.js';

/** What makes our comment say `text`, or go where that is null, as far as we may speak at all. */
export function planReply(
  situation: Situation,
  text: string | null,
  memo: Memo,
  { noFirstComment }: { noFirstComment: boolean },
): { status: Status; changes: Change[] } {
  const slot = slotOf(situation);
  const [existing] = ourComments(slot);
  const changes = planComment(slot, text === null ? null : commentBody(text, memo, situation, existing));
  if (existing && !sameName(existing.author, situation.self)) return { status: 'other-writer', changes };
  if (existing) return { status: text === null ? 'withdrawn' : 'edited', changes };
  if (text === null) return { status: 'silent', changes };
  if (noFirstComment) return { status: 'backlog', changes: [] };
  if (maintainerHasReplied(situation)) return { status: 'maintainer-replied', changes: [] };
  return { status: 'commented', changes };
}
