import { isByReporter, isBotLogin, isByMaintainer } from '../../issue/thread.js';
import type { CommentSlot } from '../comment.js';
import { sameName, type Comment, type Issue, type LabelEvent } from '../github-state.js';
import { holdsOnlyCommands, type Command } from './commands.js';

/** An issue as it stands on GitHub, and who is looking at it. */
export interface Situation {
  issue: Issue;
  comments: Comment[];
  events: LabelEvent[];
  commands: Command[];
  self: string;
}

export function commentSlot({ issue, comments, self }: Situation): CommentSlot {
  return { on: { type: 'issue', number: issue.number }, kind: 'issue', comments, self };
}

/** The reporter's comments that add to the report. */
export function reporterReplies({ issue, comments }: Situation): Comment[] {
  const thread = { ...issue, comments };
  return comments.filter((comment) => isByReporter(comment, thread) && !holdsOnlyCommands(comment.body));
}

/** Whether a person has taken the issue up, and no one with write access has asked for us since. */
export function maintainerHasReplied({ issue, comments, commands }: Omit<Situation, 'events' | 'self'>): boolean {
  const reply = comments.findLast((comment) => isReply(comment, issue) && isByMaintainer(comment));
  if (!reply) return false;
  return !commands.some(({ verb, byReporter, commentId }) => verb !== 'mute' && !byReporter && commentId >= reply.id);
}

export function wasAskedFor({ commands }: Situation): boolean {
  return commands.some(({ verb }) => verb !== 'mute');
}

/** Words from a person other than the reporter. */
export function isReply({ author, isBot, body }: Comment, issue: Issue): boolean {
  return !isBot && !isBotLogin(author) && !sameName(author, issue.author) && !holdsOnlyCommands(body);
}
