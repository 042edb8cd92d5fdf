import { asMaintainer, isByMaintainer } from '../../issue/thread.js';
import { sameName, type Comment, type Issue } from '../../plan/github-state.js';
import { verbsIn, type Command } from '../../plan/issues/commands.js';
import { isReply } from '../../plan/issues/situation.js';
import type { IssueGateway } from '../services.js';

/** Each costs a call, and anyone can comment. The latest are the ones that matter. */
const MAX_PEOPLE_CHECKED = 10;

/** The commands of the reporter and of people with write access, oldest first. */
export async function authorizedCommands(issues: IssueGateway, issue: Issue, comments: Comment[]): Promise<Command[]> {
  const given = comments.flatMap(({ id, author, isBot, body, createdAt }) =>
    isBot || author === null
      ? []
      : verbsIn(body).map((verb) => ({
          verb,
          author,
          commentId: id,
          createdAt,
          byReporter: sameName(author, issue.author),
        })),
  );
  const others = new Set(given.toReversed().flatMap(({ author, byReporter }) => (byReporter ? [] : author)));
  const writers = new Set<string>();
  for (const login of [...others].slice(0, MAX_PEOPLE_CHECKED)) {
    if ((await issues.canWrite(login)) ?? isShownAsOwner(login, comments)) writers.add(login);
  }
  return given.filter(({ author, byReporter }) => byReporter || writers.has(author));
}

/** The comments, with a maintainer's badge on the latest reply from someone who has write access but shows none. */
export async function withHiddenMaintainer(
  issues: IssueGateway,
  issue: Issue,
  comments: Comment[],
): Promise<Comment[]> {
  const unbadged = comments.filter((comment) => isReply(comment, issue) && !isByMaintainer(comment));
  const logins = new Set(unbadged.toReversed().flatMap(({ author }) => author ?? []));
  for (const login of [...logins].slice(0, MAX_PEOPLE_CHECKED)) {
    if (await issues.canWrite(login))
      return comments.map((each) => (each.author === login ? asMaintainer(each) : each));
  }
  return comments;
}

/** The only badge on a comment that implies write access: a member or a collaborator may have less. */
function isShownAsOwner(login: string, comments: Comment[]): boolean {
  return comments.some(({ author, authorAssociation }) => author === login && authorAssociation === 'OWNER');
}
