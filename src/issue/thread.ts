/** An issue with its comments, wherever it was read from. */
export interface Thread {
  title: string;
  /** A login; null where the source does not name one, as in a Markdown file. */
  author: string | null;
  /** As GitHub spells it: `MEMBER`, `COLLABORATOR`, `NONE`, ... */
  authorAssociation: string | null;
  body: string;
  labels: string[];
  /** Oldest first. */
  comments: ThreadComment[];
}

export interface ThreadComment {
  /** Null for a deleted account. */
  author: string | null;
  authorAssociation: string | null;
  isBot: boolean;
  body: string;
}

const MAINTAINER_ASSOCIATIONS = ['OWNER', 'MEMBER', 'COLLABORATOR'];

export function isByMaintainer({ authorAssociation }: Pick<Thread, 'authorAssociation'>): boolean {
  return MAINTAINER_ASSOCIATIONS.includes(authorAssociation?.toUpperCase() ?? '');
}

/** For the post of someone with write access: GitHub shows no badge where their membership is private. */
export function asMaintainer<Post extends Pick<Thread, 'authorAssociation'>>(post: Post): Post {
  return { ...post, authorAssociation: 'MEMBER' };
}

/** Such as `dependabot[bot]`, and the plain accounts that Prow runs under: `k8s-ci-robot`, `fejta-bot`. */
const BOT_LOGIN = /\[bot\]$|-(?:ro)?bot$/i;

export function isBotLogin(login: string | null): boolean {
  return login !== null && BOT_LOGIN.test(login);
}

/** The body, then the reporter's own comments, as they were written. The title is not among them. */
export function reporterTexts(thread: Thread): string[] {
  return [thread.body, ...thread.comments.filter((comment) => isByReporter(comment, thread)).map(({ body }) => body)];
}

/** Deleted accounts all appear as `ghost` or as nobody, so a comment from one cannot be told from a bystander's. */
export function isByReporter({ author, isBot }: ThreadComment, thread: Thread): boolean {
  const login = author?.toLowerCase();
  return !isBot && login !== undefined && login !== 'ghost' && login === thread.author?.toLowerCase();
}
