import { sameName, type Comment, type Issue } from '../../plan/github-state.js';
import { verbsIn, type Command } from '../../plan/issues/commands.js';
import type { IssueGateway } from '../services.js';

/** Each costs a call, and anyone can write a command. The latest are the ones that matter. */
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

/** The only badge on a comment that implies write access: a member or a collaborator may have less. */
function isShownAsOwner(login: string, comments: Comment[]): boolean {
  return comments.some(({ author, authorAssociation }) => author === login && authorAssociation === 'OWNER');
}
