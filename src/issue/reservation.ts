import { clausesIn } from './sentence.js';
import { FAILURE } from './trouble.js';

const LIMITS = [
  /\b(?:temporar\w{1,3}|briefly|sometimes|until|later|for now|for (?:\w{1,6} ){1,3}(?:while|bit|(?:minute|hour|day)s?))\b/i,
  /\b(?:only|part(?:ial)?ly|mostly|others?|the rest|(?:one|some|most|half|\d{1,3}) (?:of|nodes?|machines?))\b/i,
  // A remedy that must be repeated is none.
  /\b(?:every|each|by hand|manually|(?:if|when) (?:I|we))\b/i,
  /\b(?:staging|(?:test|dev) cluster|locally|upstream|mine|last (?:year|time)|in #\d{1,6})\b/i,
  /\b(?:maybe|apparently|supposedly|(?<!you )(?:says?|said)|(?:some(?:one|body)|they|s?he) (?:on|in|\w{2,8}ed))\b/i,
];
const CONTRAST =
  /\b(?:but(?! I (?:do not|don't) know why)|(?:al)?though|however|unfortunately|sadly|except|yet|still|duplicate|g[ai]v(?:e|ing) up)\b/i;
const AMISS =
  /\b(?:down|dead|missing|pending|offline|returned|(?:happen|drop)\w{0,4})\b|^no (?!longer|more|problem)\w/i;
const MERE_NOUN = /\b(?:errors?|failures?|timeouts?)\b/gi;
const PAST = /\b(?:was|were|had|did|didn't|\w{2,12}ed)\b/i;
const PRESENT = /\b(?:is|are|do|does|can)(?:n?'t|not)?\b/i;
/** "NotReady again", but not "it works again" or "I ran it again" */
const AGAIN = /(?<!\b(?:it|ran|run|try|tried|up|works?|working|thanks) )\bagain\b|\breturned$/i;

/** Whether the text limits or contradicts good news, or tells of trouble that is not over. */
export function hasReservation(text: string): boolean {
  const goesOn = (clause: string): boolean =>
    isRelapse(clause) || (namesTrouble(clause.replace(MERE_NOUN, '')) && (PRESENT.test(clause) || !PAST.test(clause)));
  return isLimited(text) || CONTRAST.test(text) || clausesIn(text).some((clause) => goesOn(clause.text));
}

/** Whether what the text tells holds only for a while, in part, somewhere else, or on someone else's word. */
export function isLimited(text: string): boolean {
  return LIMITS.some((limit) => limit.test(text));
}

export function isRelapse(clause: string): boolean {
  return AGAIN.test(clause) && namesTrouble(clause);
}

export function namesTrouble(text: string): boolean {
  return FAILURE.test(text) || AMISS.test(text);
}
