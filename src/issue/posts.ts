import { normalizeText } from '../text/normalize.js';
import { mayShowError } from './output.js';
import { isByReporter, type Thread, type ThreadComment } from './thread.js';

/** How much of the reporter's text is read, and likewise of everyone else's. Four times GitHub's longest body. */
export const MAX_CHARACTERS = 1_048_576;
export const MAX_LINES = 50_000;

export interface ReporterPost {
  rows: string[];
  /** What others wrote since the reporter's previous post. */
  prompt: string;
  /** The same without the bots. */
  peoplesPrompt: string;
}

/** The body and the reporter's comments, as far as the limits allow. */
export function reporterPosts(thread: Thread): { posts: ReporterPost[]; cut: boolean } {
  const [reporter, others] = [new Ration(), new Ration()];
  const posts = [{ rows: reporter.take(thread.body), prompt: '', peoplesPrompt: '' }];
  let [prompt, peoplesPrompt] = ['', ''];
  for (const comment of thread.comments) {
    if (reporter.exceeded) break;
    if (isByReporter(comment, thread)) {
      posts.push({ rows: reporter.take(comment.body), prompt, peoplesPrompt });
      [prompt, peoplesPrompt] = ['', ''];
    } else if (!others.exceeded) {
      const text = `${others.take(comment.body).join('\n')}\n`;
      prompt += text;
      if (!comment.isBot) peoplesPrompt += text;
    }
  }
  return { posts, cut: reporter.exceeded };
}

/** The comments of people other than the reporter that may hold an error. */
export function othersWithErrors(thread: Thread): ThreadComment[] {
  return thread.comments.filter((post) => !post.isBot && !isByReporter(post, thread) && mayShowError(post.body));
}

class Ration {
  private characters = MAX_CHARACTERS;
  private lines = MAX_LINES;

  get exceeded(): boolean {
    return this.characters < 0 || this.lines < 0;
  }

  take(text: string): string[] {
    const rows = normalizeText(text.slice(0, this.characters)).split('\n', this.lines + 1);
    const kept = rows.slice(0, this.lines);
    this.characters -= text.length;
    this.lines -= rows.length;
    return kept;
  }
}
