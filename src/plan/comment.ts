import type { Change } from './change.js';
import { sameName, type Comment, type Conversation } from './github-state.js';
import { hasMarker, type MarkerKind } from './marker.js';

/** The one comment that kops-triage keeps in a conversation, and who is asking. */
export interface CommentSlot {
  on: Conversation;
  kind: MarkerKind;
  /** Every comment in the conversation. */
  comments: readonly Comment[];
  /** The login that this process writes as. */
  self: string;
}

/**
 * Oldest first; the first is the one that stays. Any bot's counts, because the Action and the App write under different
 * logins. A person's counts only when we hold that person's token.
 */
export function ourComments({ kind, comments, self }: CommentSlot): Comment[] {
  return comments
    .filter(({ isBot, author, body }) => (isBot || sameName(author, self)) && hasMarker(kind, body))
    .sort((a, b) => a.id - b.id);
}

/** What makes our one comment read `body`, or go where that is null. Only a comment's author ever changes it. */
export function planComment(slot: CommentSlot, body: string | null): Change[] {
  const { on, kind, self } = slot;
  const [kept] = ourComments(slot);
  if (!kept) return body === null ? [] : [{ type: 'create-comment', on, kind, body }];
  const changes = planDuplicateRemoval(slot);
  if (!sameName(kept.author, self) || (body !== null && readsTheSame(kept.body, body))) return changes;
  const { id } = kept;
  return [...changes, body === null ? { type: 'delete-comment', on, id } : { type: 'edit-comment', on, id, body }];
}

/** A server may trim a body or change its line ends. */
function readsTheSame(stored: string, body: string): boolean {
  return stored.replaceAll('\r\n', '\n').trim() === body.trim();
}

/** Two writers that start together both comment. Each then removes its own comment unless it is the oldest. */
export function planDuplicateRemoval(slot: CommentSlot): Change[] {
  return ourComments(slot)
    .slice(1)
    .filter(({ author }) => sameName(author, slot.self))
    .map(({ id }) => ({ type: 'delete-comment', on: slot.on, id }));
}
