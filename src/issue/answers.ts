import { type Account, linesIn } from './account.js';
import type { Line, Section } from './line.js';

/** "I'll add it later", "can share it if needed" */
const PROMISE =
  /\b(?:later|soon|tbd|todo|if (?:needed|necessary|required)|on request|will|have to ask)\b|\b(?:I|we)'ll\b/i;
/** "no idea which logs", "I do not know how to get it": the request says which, and how. */
const NEEDS_DIRECTIONS = /\b(?:no idea|not sure|(?:not|n'?t) know) (?:how|which|where|what)\b/i;
const NOT_APPLICABLE = /^\W{0,4}(?:n\/?a|none|not (?:relevant|applicable)|-)\W{0,4}$/i;

/** Whatever the reporter put under a question is their answer, unless it only fills the space or puts the answer off. */
export function hasAnswered(account: Account, section: Section): boolean {
  return linesIn(account, section).some(isAnswer);
}

export function isNotApplicable({ text }: Line): boolean {
  return NOT_APPLICABLE.test(text);
}

function isAnswer({ text, pasted }: Line): boolean {
  return pasted || (/\w\W?\w/.test(text) && !PROMISE.test(text) && !NEEDS_DIRECTIONS.test(text));
}
