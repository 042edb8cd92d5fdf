import * as z from 'zod';
import { mayShowError } from '../issue/output.js';
import { isBotAccount, sameName } from '../plan/github-state.js';
import { verbsIn } from '../plan/issues/commands.js';
import { hasMarker, withoutMarker } from '../plan/marker.js';

/** Labels from an issue's template arrive with it, and their events can overtake the one for its opening. */
const JUST_OPENED_MS = 10 * 60_000;

/** Plain data with no text of the issue, fit for a queue. */
export interface IssueRequest {
  number: number;
  /** For an issue that may be older than the installation: keep up what we began there, but begin nothing. */
  noFirstComment?: boolean;
  /** A person deleted our comment, which mutes. It is the one thing that cannot be read back from GitHub. */
  commentDeleted?: boolean;
  /** Give a Report even where the comment is current. It costs calls and changes no write. */
  alwaysReport?: boolean;
}

const user = z.object({ login: z.string(), type: z.string().optional() }).nullish();

const eventSchema = z.object({
  action: z.string(),
  sender: user,
  issue: z.object({
    number: z.number(),
    user,
    pull_request: z.unknown().optional(),
    created_at: z.string().default(''),
    updated_at: z.string().default(''),
  }),
  comment: z.object({ user, body: z.string().nullish() }).optional(),
});
type IssueEvent = z.output<typeof eventSchema>;

/** What a webhook or a workflow's event asks for; null where it can change nothing. It holds no text of the issue. */
export function toIssueRequest(eventName: string, payload: unknown): IssueRequest | null {
  const event = eventSchema.safeParse(payload).data;
  if (!event || event.issue.pull_request || isBotAccount(event.sender)) return null;
  if (eventName === 'issues') return afterIssueEvent(event);
  return eventName === 'issue_comment' ? afterCommentEvent(event) : null;
}

function afterIssueEvent({ action, issue }: IssueEvent): IssueRequest | null {
  const { number } = issue;
  if (['opened', 'edited', 'reopened'].includes(action)) return { number };
  if (action !== 'labeled' && action !== 'unlabeled') return null;
  const justOpened = Date.parse(issue.updated_at) - Date.parse(issue.created_at) < JUST_OPENED_MS;
  return justOpened ? { number } : { number, noFirstComment: true };
}

function afterCommentEvent({ action, issue, comment }: IssueEvent): IssueRequest | null {
  const { number } = issue;
  const body = comment?.body ?? '';
  if (isBotAccount(comment?.user)) {
    return action === 'deleted' && hasMarker('issue', body) ? { number, commentDeleted: true } : null;
  }
  const mayBeByReporter = issue.user === undefined || sameName(comment?.user?.login ?? null, issue.user?.login ?? null);
  if (mayBeByReporter) return { number };
  const isCommand = action === 'created' && verbsIn(body).length > 0;
  return isCommand || mayShowError(withoutMarker(body)) ? { number, noFirstComment: true } : null;
}

/** One request that does the work of two for the same issue. */
export function mergeIssueRequests(a: IssueRequest, b: IssueRequest): IssueRequest {
  return {
    number: a.number,
    noFirstComment: Boolean(a.noFirstComment && b.noFirstComment),
    commentDeleted: a.commentDeleted === true || b.commentDeleted === true,
    alwaysReport: a.alwaysReport === true || b.alwaysReport === true,
  };
}
