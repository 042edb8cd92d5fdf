import type { Thread, ThreadComment } from './thread.js';

/** The body, then the reporter's own comments, as they were written. The title is not among them. */
export function reporterTexts(thread: Thread): string[] {
  return [thread.body, ...thread.comments.filter((comment) => isByReporter(comment, thread)).map(({ body }) => body)];
}

/** Deleted accounts all appear as `ghost` or as nobody, so a comment from one cannot be told from a bystander's. */
export function isByReporter({ author, isBot }: ThreadComment, thread: Thread): boolean {
  const login = author?.toLowerCase();
  return !isBot && login !== undefined && login !== 'ghost' && login === thread.author?.toLowerCase();
}
