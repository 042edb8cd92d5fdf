import { isBotLogin } from '../issue/thread.js';
import type { Change } from '../plan/change.js';
import { ourComments, planDuplicateRemoval } from '../plan/comment.js';
import type { Issue } from '../plan/github-state.js';
import { hasLabelledBefore, labelsByOthers, planLabels } from '../plan/issues/labels.js';
import { changedInput, hashInputs, memoIn, toMemo } from '../plan/issues/memo.js';
import { isMuted, planMutedLabel } from '../plan/issues/mute.js';
import { pointerSlot } from '../plan/issues/pointer.js';
import { hasAnswered, planReply, type Status } from '../plan/issues/reply.js';
import { commentSlot, type Situation, wasAskedFor } from '../plan/issues/situation.js';
import { hasMarker } from '../plan/marker.js';
import { redact, type Redacted, type SafeText } from '../redact/redact.js';
import type { Report } from '../report/report.js';
import { apply, labelNames } from './apply.js';
import type { IssueRequest } from './issue-event.js';
import { examineIssue, findOffered } from './issues/examine.js';
import { authorizedCommands, withHiddenMaintainer } from './issues/write-access.js';
import type { Services } from './services.js';
import { loadSettings, type Settings } from './settings.js';

interface IssueOutcome {
  status: Status;
  /** The slug of the entry that leads; null where none does. */
  cause: string | null;
  /** Null where the issue was not analysed. */
  report: Redacted<Report> | null;
  /** What was written; in a dry run, what would have been. */
  changes: Change[];
  /** Invalid custom entries, and extras that could not be had. They hold no text of the issue. */
  warnings: SafeText[];
}

/**
 * Makes an issue's comment and labels match what it says now. Running it twice, late or again after a failure does no
 * harm. It rejects with an InputError for an invalid configuration, and with GitHub's own error when a call fails.
 */
export async function triageIssue(services: Services, request: IssueRequest): Promise<IssueOutcome> {
  const outcome = await planIssueTriage(services, request);
  await apply(services, outcome.changes);
  return outcome;
}

/** The reading half of `triageIssue`, for a caller that has a use for the diagnosis even if the writes are refused. */
export async function planIssueTriage(services: Services, request: IssueRequest): Promise<IssueOutcome> {
  const settings = await loadSettings(services);
  const outcome = await outcomeUnder(settings, services, request);
  return { ...outcome, warnings: [...settings.problems.map(redact), ...outcome.warnings] };
}

/** Why such an issue is never touched; null for any other. */
export function findExemption({ isPullRequest, isBot, author, body, state, locked }: Issue): Status | null {
  if (isPullRequest) return 'pull-request';
  if (isBot || isBotLogin(author) || hasMarker('tracking', body)) return 'bot';
  if (state === 'closed') return 'closed';
  return locked ? 'locked' : null;
}

async function outcomeUnder(settings: Settings, services: Services, request: IssueRequest): Promise<IssueOutcome> {
  const { config } = settings;
  if (!config.issues.enabled) return leftAlone('disabled');
  const issue = await services.issues.get(request.number);
  if (!issue) return leftAlone('gone');
  const exemption = findExemption(issue);
  if (exemption) return leftAlone(exemption);

  const situation = await readSituation(services, issue);
  const muted = isMuted(situation, request);
  const muting = planMutedLabel(situation, muted, muted ? await labelNames(services) : []);
  if (muted) return { ...leftAlone('muted'), changes: muting };

  const noFirstComment = request.noFirstComment === true && !wasAskedFor(situation);
  const haveBegun = ourComments(commentSlot(situation)).length > 0 || hasLabelledBefore(situation, config);
  if (noFirstComment && !haveBegun) return leftAlone('backlog');
  const { labels, ...outcome } = await conclude(services, settings, situation, { ...request, noFirstComment });
  const labelling = config.labels.enabled ? planLabels(situation, labels, await labelNames(services), config) : [];
  return { ...outcome, changes: [...muting, ...outcome.changes, ...labelling] };
}

async function readSituation(services: Services, issue: Issue): Promise<Situation> {
  const comments = await services.comments.list({ type: 'issue', number: issue.number });
  const events = await services.labels.events(issue.number);
  const commands = await authorizedCommands(services.issues, issue, comments);
  return { issue, comments, events, commands, self: await services.self() };
}

/** While our comment is current its marker stands for the analysis, so a failed search cannot make anything flap. */
async function conclude(
  services: Services,
  settings: Settings,
  situation: Situation,
  { noFirstComment = false, alwaysReport = false }: IssueRequest,
): Promise<IssueOutcome & { labels: string[] }> {
  const { issue, comments } = situation;
  const slot = commentSlot(situation);
  const ours = ourComments(slot);
  // With a person's token, our comment has a person's name.
  const posts = comments.map((post) => (ours.some(({ id }) => id === post.id) ? { ...post, isBot: true } : post));
  const thread = { ...issue, comments: posts, labels: labelsByOthers(situation, settings.config) };
  const examine = () => examineIssue(services, settings, issue.number, thread);
  const inputs = hashInputs(situation, settings.hash, thread.labels, findOffered(thread, settings));
  const stored = memoIn(ours[0]);
  if (stored && !changedInput(stored.inputs, inputs)) {
    const examination = alwaysReport ? await examine() : { report: null, warnings: [] };
    const changes = [slot, pointerSlot(situation)].flatMap(planDuplicateRemoval);
    return { status: 'unchanged', changes, ...examination, cause: stored.lead?.slug ?? null, labels: stored.labels };
  }
  const examination = await examine();
  const memo = toMemo(inputs, examination.report);
  const wouldBegin = examination.report.comment !== null && !hasAnswered(situation);
  const badged = wouldBegin ? await withHiddenMaintainer(services.issues, issue, comments) : comments;
  const reply = planReply({ ...situation, comments: badged }, examination.report, memo, {
    noFirstComment,
    mayPoint: settings.config.issues.replyWithCause,
  });
  return { ...reply, ...examination, cause: memo.lead?.slug ?? null, labels: memo.labels };
}

function leftAlone(status: Status): IssueOutcome {
  return { status, cause: null, report: null, changes: [], warnings: [] };
}
