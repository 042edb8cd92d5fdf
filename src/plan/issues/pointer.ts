import { joinParagraphs } from '../../redact/redact.js';
import { link, paragraph, toMarkdown } from '../../render/markdown.js';
import type { Change } from '../change.js';
import { ourComments, planComment, planDuplicateRemoval, type CommentSlot } from '../comment.js';
import { sameName } from '../github-state.js';
import { withMarker } from '../marker.js';
import { causesTold, memoIn, type Memo } from './memo.js';
import { commentSlot, reporterReplies, type Situation } from './situation.js';

/** The pointer has a marker of its own, so it is never taken for the comment that it points to. */
export function pointerSlot(situation: Situation): CommentSlot {
  return { ...commentSlot(situation), kind: 'pointer' };
}

/** The marker remembers a pointer that someone has deleted since. */
export function hasPointed(situation: Situation): boolean {
  const [main] = ourComments(commentSlot(situation));
  return ourComments(pointerSlot(situation)).length > 0 || memoIn(main)?.pointed === true;
}

/** An edit notifies nobody. So the first time that the reporter's reply reveals the cause, a short reply points to it. */
export function planPointer(situation: Situation, now: Memo): Change[] {
  const slot = pointerSlot(situation);
  if (hasPointed(situation)) return planDuplicateRemoval(slot);
  const [main] = ourComments(commentSlot(situation));
  const before = memoIn(main);
  if (!main || !before || !sameName(main.author, situation.self)) return [];
  const hasReplied =
    before.inputs.replies !== now.inputs.replies && reporterReplies(situation).some(({ id }) => id > main.id);
  if (!hasReplied || !isNewAnswer(before, now)) return [];
  // It repeats nothing of the answer, which may change again while this stays.
  const text = paragraph('Your reply shows a likely cause. The ', link('comment above', main.url), ' now has it.');
  return planComment(slot, withMarker('pointer', {}, joinParagraphs([toMarkdown([text])])));
}

/** A cause that comes back after "solved" is no news. */
function isNewAnswer(before: Memo, now: Memo): boolean {
  return now.hasCause === true && !causesTold(before).includes(now.lead?.slug ?? null);
}
