import type { Kind } from '../report/vocabulary.js';
import { type Account, linesIn } from './account.js';
import { type Line, joinLines } from './line.js';
import { isProse } from './output.js';
import { FAILURE, misbehaves } from './trouble.js';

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
/** A title may start with its subject: `[OpenStack] `, `Rolling-update: `, `Kops - `. */
const TITLE_SUBJECT = /^(?:\[[^\]]{1,30}\]|[\w ./-]{1,24}(?::| -)) ?/;
/** A title that gives an order. Verbs that are also kOps' commands, such as "update" and "create", are none. */
const ORDER =
  /^(?:please )?(?:add|allow|automat\w{1,7}|avoid|consider|detect|document|don't|drop|(?:re-?)?enable|expose|extend|implement|improve(?:d|ments?)?|integrate|introduce|let|make|migrate to|offer|permit|provide|publish|remove|rename|retry|simplify|skip|support|switch|use|validate(?! cluster)|warn)\b/i;
/** A title that names a thing to add: "Option to skip a node", "No way to tag subnets", "ARM support". */
const WANTED_THING =
  /^(?:better|clearer|(?:we|kops) (?:could|needs? (?:to|an?))|(?:need )?(?:an? |no )?(?:option|flag|way|ability|possibility) (?:to|for))\b|\bsupport for\b|\bsupport$/i;
/** "... when draining fails" is the occasion of a wish or a question, and no report. */
const OCCASION = / (?:after|before|if|in case|when)\b.*/i;
const WISH =
  /\b(?:would|'d|will) (?:\w{1,12} ){0,2}?be (?:\w{1,12} )?(?:nice|great|good|useful|helpful|handy|cool|awesome|welcome|better|convenient)\b|\b(?:I|we)(?: would|'d) (?:\w{1,12} )?(?:love|like (?:an?|the|kops|to (?:see|have|be able|propose|request|suggest)))\b|\bplease (?:add|support|consider)\b|\b(?:could|can) (?:we|you|kops) (?:please )?(?:add|support|have|expose)\b|\b(?:feature request|new feature)\b|\b(?:I|we) (?:propose|suggest|request|wish)\b|\bnice to have\b/i;
const MILD_WISH = /\b(?:(?:kops|we|it) (?:should|ought to|could)|ideally|there is (?:currently )?no way to)\b/i;
/** "Rolling-update should say why it waits", but neither "should not delete my VPC" nor "Should I ...?" */
const SHOULD = /\w\W{0,2} should\b(?! not| never|n't| I\b| we\b)/i;
/** A question about what is possible, not a call for help with a failure. */
const QUESTION =
  /^\W{0,2}(?:how (?:to|do|does|can|should|would|is|are)|(?:can|could|should|do) (?:I|we|kops|`)|does kops|is (?:it|there)|are there|which|where|what(?:'s| is| are| does)|best (?:way|practice))/i;
/** "I want autoscaling, can anyone help": a goal, whatever the title calls it. */
const GOAL = /\b(?:I|we)(?: also| just| now)? (?:want|need|would like)\b|\bhow (?:to|do I|can I|do we|can we)\b/i;
const CALL_FOR_HELP =
  /\b(?:any|some) ?(?:one|body)\b|\b(?:help|guide|advise) (?:me|us)\b|\bplease (?:help|advise|guide|suggest)\b|\?/i;
const ANNOUNCED_QUESTION = /^(?:I|we) have (?:an?|some|a few) (?:\w{1,10} )?questions?\b/i;
const GREETING = /^(?:hi|hello|hey|dear)\b[^,.!]{0,20}[,.!]? ?/i;
/** "The record doesn't change": a title that says what does not happen reports a fault. */
const DENIAL = /\b(?:not|never|no longer)\b|n't\b/i;
const NOT_APPLICABLE = /^\W{0,4}(?:n\/?a|none|not (?:relevant|applicable)|-)\W{0,4}$/i;

const FEATURE_THRESHOLD = 2;

export function classifyIssue(account: Account, context: KindContext): Kind {
  const firstPost = account.lines.filter(({ post }) => post === 0);
  const title = joinLines(linesIn(account, 'title'));
  const declared = declaredKinds(firstPost, context.labels);
  const isFiledAsBug = isAnswered(account, 'happened');
  if (declared.has('support') || QUESTION_TAG.test(title)) return 'support';
  if (declared.has('feature') || FEATURE_TAG.test(title)) return 'feature';
  if (isAnswered(account, 'feature') && !isFiledAsBug) return 'feature';

  const sentences = firstPost.filter((line) => line.section !== 'title' && isProse(line) && !line.text.startsWith('/'));
  const prose = joinLines(sentences.filter(({ section }) => section !== 'expected'));
  const topic = title.replace(TITLE_SUBJECT, '');
  // The bug template comes with `/kind bug` filled in, so that weighs least.
  const weights: [boolean, number][] = [
    [asksForChange(title), 2],
    [WISH.test(prose), 2],
    [MILD_WISH.test(prose), 1],
    [SHOULD.test(title), 2],
    [context.showsError, -3],
    [isFiledAsBug, -2],
    [tellsOfFailure(title), -1],
    [declared.has('bug'), -1],
  ];
  if (weights.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0) >= FEATURE_THRESHOLD) return 'feature';

  const asksInTitle = QUESTION.test(title) || QUESTION.test(topic) || (title.endsWith('?') && !FAILURE.test(title));
  if (asksInTitle && !(isFiledAsBug && context.showsError)) return 'support';
  if (isFiledAsBug || declared.has('bug') || isAnswered(account, 'commands')) return 'bug';
  if (!context.showsError && asksHowTo(account)) return 'support';
  const opening = prose.replace(GREETING, '').trimStart();
  const complains = context.showsError || describesFailure(account, 'bug') || firstPost.some(({ pasted }) => pasted);
  const onlyAsks = prose.includes('?') && !complains && !misbehaves(account) && !DENIAL.test(title);
  const opensWithQuestion = QUESTION.test(opening) || (ANNOUNCED_QUESTION.test(opening) && !context.showsError);
  return opensWithQuestion || onlyAsks ? 'support' : 'bug';
}

/** True where the reporter says that something failed. A question may speak of failure in passing, so there only the title counts. */
export function describesFailure(account: Account, kind: Kind): boolean {
  if (kind !== 'bug') return !asksHowTo(account) && tellsOfFailure(joinLines(linesIn(account, 'title')));
  return account.lines.some((line) => line.section !== 'expected' && !line.pasted && FAILURE.test(line.text));
}

/** True where the title asks for a change and tells of no failure, whichever form it was filed on. */
export function isOnlyWish(account: Account): boolean {
  const title = joinLines(linesIn(account, 'title'));
  return asksForChange(title) && !tellsOfFailure(title);
}

/** True for an issue that was opened as a bug report, even if it says nothing. */
export function isBugForm(account: Account): boolean {
  return account.usesKopsTemplate || isAnswered(account, 'happened') || declaredKinds(account.lines, []).has('bug');
}

export function isNotApplicable({ text }: Line): boolean {
  return NOT_APPLICABLE.test(text);
}

function asksForChange(title: string): boolean {
  return [title, title.replace(TITLE_SUBJECT, '')].some((text) => ORDER.test(text) || WANTED_THING.test(text));
}

function tellsOfFailure(title: string): boolean {
  return FAILURE.test(title.replace(OCCASION, ''));
}

function asksHowTo({ lines }: Account): boolean {
  const body = lines.filter(({ section }) => section !== 'title');
  const text = joinLines(body);
  return body.every(isProse) && GOAL.test(text) && CALL_FOR_HELP.test(text) && !FAILURE.test(text);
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
