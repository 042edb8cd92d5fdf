import type { Kind } from '../report/vocabulary.js';
import { type Account, linesIn } from './account.js';
import { isNotApplicable } from './answers.js';
import { type Line, joinLines } from './line.js';
import { isProse } from './output.js';
import {
  isClusterDown,
  isPuzzled,
  misbehaves,
  reportsIncident,
  tellsOfMessage,
  tellsOfTrouble,
  titleTellsOfFailure,
} from './trouble.js';
import { openingProse, statesWish, suggestsRemedy, titleAsksForChange, titleSaysShould, topicOfTitle } from './wish.js';

/** What is known of the issue beside its words. */
export interface KindContext {
  labels: readonly string[];
  /** The first post has error output, as opposed to a sentence that names an error. */
  showsError: boolean;
}

/** `/kind feature`, as Prow reads it, or the label that it leaves. */
const KIND_COMMAND = /^\/?kind[ /](bug|feature|support)\s*$/gim;
const PLAIN_LABELS = new Map<string, Kind>([
  ['bug', 'bug'],
  ['enhancement', 'feature'],
  ['question', 'support'],
]);

/** `[Feature request] ...`, `Proposal: ...` or `RFE - ...`. */
const FEATURE_TAG =
  /^\W{0,2}(?:feat(?:ure)?|enhancement|proposal|rfe|rfc|request|idea|suggestion)\s?[\]):-]|\bfeature request\b/i;
const QUESTION_TAG = /^\W{0,2}(?:question|support|help wanted|q)\s?[\]):-]/i;
/** A question about what is possible, not a call for help with a failure. */
const QUESTION =
  /^\W{0,2}(?:how (?:to|do|does|can|should|would|is|are)|(?:can|could|should|do) (?:I|we|kops|`)|does kops|is (?:it|there)|are there|which|where|what(?:'s| is| are| does)|best (?:way|practice))/i;
/** "I want autoscaling, can anyone help": a goal, whatever the title calls it. */
const GOAL = /\b(?:I|we)(?: also| just| now)? (?:want|need|would like)\b|\bhow (?:to|do I|can I|do we|can we)\b/i;
/** "How can that be changed?", "is there a way to", but not "how can I fix this?" */
const HOW_TO =
  /(?:^|[.?!,] )(?:how (?:can|do|does|should|would)|can (?:it|this|that) be|is there (?:a|any|some) ?way)\b(?![^.?]{0,30}\b(?:fix|solve|resolve|debug|recover|avoid|prevent|around|happen))[^.?]{1,200}\?|\btrying to (?:work|figure|find) out how\b/im;
/** Only someone in trouble asks for the way back. */
const WAY_BACK = /\bhow (?:to|(?:do|can) (?:I|we)) (?:roll ?back|undo|recover)\b/i;
const CALL_FOR_HELP =
  /\b(?:any|some) ?(?:one|body)\b|\b(?:help|guide|advise) (?:me|us)\b|\bplease (?:help|advise|guide|suggest)\b|\?/i;
const ANNOUNCED_QUESTION = /^(?:I|we) have (?:an?|some|a few) (?:\w{1,10} )?questions?\b/i;
const GREETING = /^(?:hi|hello|hey|dear)\b[^,.!]{0,20}[,.!]? ?/i;
/** "The record doesn't change": a title that says what does not happen reports a fault. */
const DENIAL = /\b(?:not|never|no longer)\b|n't\b/i;
/** "Improve the error message for ...": then an error in the body is the specimen, and no failure. */
const ABOUT_A_MESSAGE = /^\w{1,12} (?:the |an? )?(?:(?:error|warning|log) messages?|wording)\b/i;

const FEATURE_THRESHOLD = 2;

export function classifyIssue(account: Account, context: KindContext): Kind {
  const firstPost = account.lines.filter(({ post }) => post === 0);
  const title = joinLines(linesIn(account, 'title'));
  const declared = declaredKinds(firstPost, context.labels);
  const isFiledAsBug = isAnswered(account, 'happened');
  if (declared.has('support') || QUESTION_TAG.test(title)) return 'support';
  const isIncident = reportsIncident(account);
  if (declared.has('feature') || (FEATURE_TAG.test(title) && !isIncident)) return 'feature';
  if (isAnswered(account, 'feature') && !isFiledAsBug) return 'feature';

  const prose = openingProse(account);
  const topic = topicOfTitle(account);
  const isAboutWording = ABOUT_A_MESSAGE.test(title);
  const complains = context.showsError || describesFailure(account, 'bug') || firstPost.some(({ pasted }) => pasted);
  // The bug template comes with `/kind bug` filled in, so that weighs least.
  const weights: [boolean, number][] = [
    [titleAsksForChange(account), 2],
    [statesWish(account), 2],
    [suggestsRemedy(account), 1],
    [titleSaysShould(account), 2],
    [suggestsRemedy(account) && !isBugForm(account) && !complains, 1],
    [context.showsError && !isAboutWording, -3],
    [isIncident, -2],
    [isFiledAsBug, -2],
    [titleTellsOfFailure(account) && !isAboutWording, -1],
    [declared.has('bug'), -1],
  ];
  if (weights.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0) >= FEATURE_THRESHOLD) return 'feature';

  const isOnlyQuestion = title.endsWith('?') && !isFiledAsBug && !tellsOfTrouble(title) && !isIncident;
  const asksInTitle = QUESTION.test(title) || QUESTION.test(topic) || isOnlyQuestion;
  if (asksInTitle && !(isFiledAsBug && context.showsError)) return 'support';
  if (isFiledAsBug || declared.has('bug') || isAnswered(account, 'commands')) return 'bug';
  if (!context.showsError && asksHowTo(account)) return 'support';
  const opening = prose.replace(GREETING, '').trimStart();
  const hintsAtFault = complains || misbehaves(account) || isPuzzled(prose) || DENIAL.test(title);
  const onlyAsks = prose.includes('?') && !hintsAtFault;
  const opensWithQuestion = QUESTION.test(opening) || (ANNOUNCED_QUESTION.test(opening) && !context.showsError);
  return opensWithQuestion || onlyAsks ? 'support' : 'bug';
}

/** True where the reporter says that something failed. A question may speak of failure in passing, so there only the title or an incident counts. */
export function describesFailure(account: Account, kind: Kind): boolean {
  if (kind !== 'bug') return !asksHowTo(account) && (titleTellsOfFailure(account) || reportsIncident(account));
  const told = account.lines.filter((line) => line.section !== 'expected' && !line.pasted);
  return told.some(({ text }) => tellsOfTrouble(text)) || tellsOfMessage(account);
}

/** True for an issue that was opened as a bug report, even if it says nothing. */
export function isBugForm(account: Account): boolean {
  return account.usesKopsTemplate || isAnswered(account, 'happened') || declaredKinds(account.lines, []).has('bug');
}

function asksHowTo(account: Account): boolean {
  const { lines } = account;
  const body = lines.filter(({ section }) => section !== 'title');
  const text = joinLines(body);
  if (WAY_BACK.test(text)) return false;
  if (HOW_TO.test(text) && !tellsOfTrouble(lines[0]?.text ?? '') && !isClusterDown(account)) return true;
  return body.every(isProse) && GOAL.test(text) && CALL_FOR_HELP.test(text) && !tellsOfTrouble(text);
}

function isAnswered(account: Account, section: 'commands' | 'happened' | 'feature'): boolean {
  return linesIn(account, section).some((line) => line.post === 0 && !isNotApplicable(line));
}

function declaredKinds(lines: readonly Line[], labels: readonly string[]): Set<string> {
  const commands = joinLines(lines.filter(({ pasted, text }) => !pasted && text.startsWith('/')));
  const named = Array.from([commands, ...labels].join('\n').matchAll(KIND_COMMAND), ([, kind = '']) =>
    kind.toLowerCase(),
  );
  return new Set([...named, ...labels.flatMap((label) => PLAIN_LABELS.get(label.toLowerCase()) ?? [])]);
}
