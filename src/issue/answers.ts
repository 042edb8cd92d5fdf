import { type Account, linesIn } from './account.js';
import type { Line, Section } from './line.js';

/** "I'll add it at home", "coming soon", "can share it if needed", but not "the API will hang" */
const PROMISE =
  /(?:\bwill|'ll) (?:\w{1,8} ){0,2}(?:add|attach|paste|post|share|send|provide|upload|follow)|\b(?:later|soon|tbd|todo)\W*$|\b(?:if (?:needed|necessary|required)|on request|have to ask)\b/i;
/** More than a dash, an x or a row of dots. */
const WORD = /[\p{L}\d]\W?[\p{L}\d]/u;
/** "no idea which logs", "I do not know how to get it": the request says which, and how. */
const NEEDS_DIRECTIONS = /\b(?:no idea|not sure|(?:not|n'?t) know) (?:how|which|where|what)\b/i;
const NOT_APPLICABLE = /^\W{0,4}(?:n\/?a|none|not (?:relevant|applicable)|-)\W{0,4}$/i;

/** Whatever the reporter put under a question is their answer, unless it only fills the space or puts the answer off. */
export function hasAnswerTo(account: Account, section: Section): boolean {
  return linesIn(account, section).some(isAnswer);
}

export function isNotApplicable({ text }: Line): boolean {
  return NOT_APPLICABLE.test(text);
}

function isAnswer({ text, pasted }: Line): boolean {
  return pasted || (WORD.test(text) && !PROMISE.test(text) && !NEEDS_DIRECTIONS.test(text));
}
