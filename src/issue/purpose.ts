import { type Account, linesIn } from './account.js';
import { pointsAtValue } from './insight.js';
import { hasFewWords, joinLines } from './line.js';
import { isPuzzled, reportsIncident, titleTellsOfFailure } from './trouble.js';
import { openingProse, statesWish, suggestsRemedy, titleAsksForChange, titleSaysShould } from './wish.js';

/**
 * Why the author writes, which decides what a maintainer would ask them.
 * - `case`: it happened to them, and the cause is open.
 * - `note`: they tell how kOps behaves for anyone, so their own cluster would show nothing more.
 * - `proposal`: they know what is wrong, and say what kOps should do instead.
 * - `project`: it happened in the project's own CI, whose jobs keep their versions, manifests and logs.
 */
export type Purpose = 'case' | 'note' | 'proposal' | 'project';

const LINK_TO_CI = /https?:\/\/(?:prow\.k8s\.io|testgrid\.k8s\.io|k8s-testgrid\.|(?:k8s-)?gubernator\.)/;
/** "please help", "how do I" */
const CALL_FOR_HELP =
  /\b(?:any (?:help|hints?|pointers?|advice|suggestions?)|(?:please|need|appreciate\w?(?: \w{1,6})?) (?:help|advise)|help (?:me|us)|how (?:do|can) (?:I|we))\b/i;
/** The author in the story, as opposed to "I think" or "we should". */
const FIRST_HAND =
  /\b(?:my|our|me|us(?!-))\b(?! (?:view|opinion|guess|assumption|understanding))|\b(?:I|we)\b(?!(?:'d| (?:think|believe|doubt|guess|suspect|assume|suggest|propose|should|could|need|might|may|would))\b)|^\W{0,2}(?:hi|hello|hey)\b/im;

/** "When you edit a group, ...", "the reason is" */
const GENERAL_ACCOUNT =
  /(?:^|\. )(?:if|when|whenever) (?:you|an?|I (?!\w{1,20}ed\b|ran|run|try|do\b))|\b(?:the reason (?:is|being)|turns out)\b/im;

export function identifyPurpose(account: Account): Purpose {
  const prose = openingProse(account);
  if (LINK_TO_CI.test(prose)) return 'project';
  const told = `${joinLines(linesIn(account, 'title'))}\n${prose}`;
  if (reportsIncident(account) || isPuzzled(told) || CALL_FOR_HELP.test(told)) return 'case';
  const titleProposes = (titleAsksForChange(account) || titleSaysShould(account)) && !titleTellsOfFailure(account);
  if (titleProposes || statesWish(account) || suggestsRemedy(account)) return 'proposal';
  if (account.usesKopsTemplate || linesIn(account, 'expected').length > 0) return 'case';
  // A few words on a failure explain nothing, whoever they are said of.
  if (titleTellsOfFailure(account) && (hasFewWords(account.lines) || !pointsAtValue(account))) return 'case';
  return FIRST_HAND.test(told) && !GENERAL_ACCOUNT.test(prose) ? 'case' : 'note';
}
