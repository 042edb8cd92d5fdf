import { isByReporter } from '../../issue/reporter-text.js';
import type { Thread } from '../../issue/thread.js';
import { screen } from '../../redact/screen.js';
import type { Note } from '../../report/note.js';

/** The thread, safe to analyse and quote, and the note that tells its reporter what to rotate. */
export function screenThread(thread: Thread): { thread: Thread; notes: Note[] } {
  const kinds = new Set<string>();
  const screened = (post: string): string => {
    const found = screen(post);
    for (const kind of found.kinds) kinds.add(kind);
    return found.text;
  };
  const title = screened(thread.title);
  const body = screened(thread.body);
  const comments = thread.comments.map((comment) =>
    isByReporter(comment, thread) ? { ...comment, body: screened(comment.body) } : comment,
  );
  const notes: Note[] = kinds.size > 0 ? [{ type: 'credential-pasted', kinds: [...kinds] }] : [];
  return { thread: { ...thread, title, body, comments }, notes };
}
