import { type Account, linesIn } from './account.js';
import { joinLines, type Line } from './line.js';
import { isProse } from './output.js';

/** A title may start with its subject: `[OpenStack] `, `Rolling-update: `, `Kops - `. */
const TITLE_SUBJECT = /^(?:\[[^\]]{1,30}\]|[\w ./-]{1,24}(?::| -)) ?/;
/** What kOps can be asked to do. Verbs that are also its commands, such as "update" and "create", are not here. */
const CHANGE = String.raw`(?:accept|add|adopt|allow|automat\w{1,7}|avoid|change|consider|default to|detect|disable|document|don't|drop|(?:re-?)?enable|ensure|explain|expose|extend|handle|implement|improve(?:d|ments?)?|include|increase|integrate|introduce|investigate|let|make|migrate to|move|offer|permit|prevent|provide|publish|put|reduce|refresh|remove|rename|restrict|retry|revisit|rework|simplify|skip|speed up|split|stop|support|switch|use|validate(?! cluster)|warn)\b`;
/** A title that gives an order. */
const ORDER = new RegExp(`^(?:please )?${CHANGE}`, 'i');
/** A title that names a thing to add: "Option to skip a node", "No way to tag subnets", "ARM support". */
const WANTED_THING =
  /^(?:better|clearer|need an?|(?:we|kops) (?:could|needs? (?:to|an?))|(?:need )?(?:an? |no )?(?:option|flag|way|ability|possibility) (?:to|for))\b|\bsupport for\b|\bsupport$/i;
/** "Rolling-update should say why it waits", but neither "should not delete my VPC" nor "Should I ...?" */
const SHOULD = /\w\W{0,2} (?:should|ought to|(?:has|needs) to be)\b(?! not| never|n't| I\b| we\b)/i;
const WISH =
  /(?<!\bwhat )\b(?:would|'d|will) (?:\w{1,12} ){0,2}?be (?:\w{1,12} )?(?:nicer?|great|good|useful|helpful|handy|cool|awesome|welcome|better|easier|convenient)\b|\b(?:I|we)(?: would|'d) (?:\w{1,12} )?(?:love|like (?:an?|the|kops|to (?:see|have|be able|propose|request|suggest)))\b|\bplease (?:add|support|consider)\b|\b(?:could|can) (?:we|you|kops) (?:please )?(?:add|support|have|expose)\b|\b(?:feature request|new feature|track (?:the|this) feature)\b|\b(?:I|we) (?:propose|suggest|request|wish)\b|\bnice to have\b|\bany plans? to (?:add|support)\b/i;
/** How people say what kOps should do instead, whether they call that a feature or a fix. */
const REMEDIES = [
  // "kops should wait", "we could add a provider", but not "we could not connect" or "I wonder if we should move"
  /(?<!\b(?:if|whether) )\b(?:kops|we)(?: \w{2,8}ly| also| just)? (?:should|ought to|could|(?<=we )might)(?! not| have| be\b)\b/i,
  // "it should probably warn", but not "it should work"
  new RegExp(String.raw`\b(?:should|ought to)(?: \w{2,8}ly| also| just)? ${CHANGE}`, 'i'),
  // "most likely we need a tag", "shouldn't kops map it?"
  /\b(?:probably|likely|maybe|perhaps|think|guess),? we (?:need|want|can)\b|\bwe(?:'ll| will| probably| might| may) (?:need|want)\b|\bshould(?:n't)? (?:we|kops)\b|\blet's\b/i,
  // "I think this error ought to be clearer", "ideally", "there is no way to"
  /\b(?:I (?:think|believe|feel)|in my (?:view|opinion)|imh?o)\b[^.?]{0,60}\b(?:should|ought to|needs? to|has to)\b|\bideally\b|\bthere is (?:currently )?no way to\b/i,
  // "The fix is to", "Proposed solution", "one option would be"
  /\b(?:fix|solution|option|approach|idea)s? (?:I see )?(?:is|are|(?:would|could|might) be) (?:to|for|\w{2,12}ing|`)|\b(?:suggested|proposed|possible|potential) (?:fix|solution|change)/i,
  /^\W{0,4}proposal\W{0,2}:/im,
  // "glad to send a PR"
  /\b(?:happy|glad|willing|can|could|will|'ll)(?: to)? (?:\w{1,10} )?(?:send|submit|open|raise|make|contribute|put together|work on) an? (?:PR|pull request|patch|fix)\b/i,
];

/** The title without the subject that it may start with. */
export function topicOfTitle(account: Account): string {
  return joinLines(linesIn(account, 'title')).replace(TITLE_SUBJECT, '');
}

export function titleAsksForChange(account: Account): boolean {
  const title = joinLines(linesIn(account, 'title'));
  return [title, topicOfTitle(account)].some((text) => ORDER.test(text) || WANTED_THING.test(text));
}

export function titleSaysShould(account: Account): boolean {
  return SHOULD.test(joinLines(linesIn(account, 'title')));
}

export function statesWish(account: Account): boolean {
  return WISH.test(openingProse(account));
}

export function suggestsRemedy(account: Account): boolean {
  const prose = openingProse(account);
  return REMEDIES.some((remedy) => remedy.test(prose));
}

/** The first post's sentences. What a bug report expected is no wish. */
export function openingProse({ lines }: Account): string {
  const isOwn = ({ post, section }: Line) => post === 0 && section !== 'title' && section !== 'expected';
  return joinLines(lines.filter((line) => isOwn(line) && isProse(line) && !line.text.startsWith('/')));
}
