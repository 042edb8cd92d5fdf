import { type Account, linesIn } from './account.js';
import type { Line, Section } from './line.js';

/** More than a dash, an x or a row of dots. */
const WORD = /[\p{L}\d]\W?[\p{L}\d]/u;
/** Words that stand under a question without answering it. */
const EVASIONS = [
  // "I'll add it at home", "coming soon", "can share it if needed", but not "the API will hang a minute later"
  /(?:^\W{0,4}|\b(?:I|we) ?)(?:will|'ll)\b|^\W{0,4}(?:\w{1,10} ){0,2}(?:later|soon|tomorrow|tbd|todo)\W*$/i,
  /\b(?:if (?:needed|necessary|required|you (?:need|want))|on request|have to ask|working on it|can (?:provide|share|send|attach|paste))\b/i,
  // "no idea how", "too long to paste", or "see attached" where the upload failed
  /\b(?:no idea|not sure|(?:not|n'?t) know) (?:how|which|where|what)\b|\btoo (?:big|long|large) to\b|^\W{0,4}(?:\w{1,10} )?attached\W*$/i,
  // Every reporter means another release by it.
  /^\W{0,4}(?:the )?(?:latest|newest)\W{0,4}$/i,
];
/** `<my cluster yaml>` or `# TODO` */
const PLACEHOLDER = /^\s{0,8}(?:<[^<>]{1,80}>|#.{0,40})\s*$/;
const NOT_APPLICABLE = /^\W{0,4}(?:n\/?a|none|not (?:relevant|applicable)|-)\W{0,4}$/i;
const LINK = /https?:\/\/\S/;
const IMAGE =
  /!\[[^\]\n]{0,200}\]\(|<img\s|user-images\.githubusercontent\.com|github\.com\/user-attachments\/assets\//;

/** Whatever the reporter put under a question is their answer, unless it only fills the space or puts the answer off. */
export function hasAnswerTo(account: Account, section: Section): boolean {
  const isReply = ({ text, pasted }: Line): boolean =>
    !pasted && WORD.test(text) && !EVASIONS.some((evasion) => evasion.test(text));
  return linesIn(account, section).some((line) => isMaterial(line) || isReply(line));
}

/** Text that is pasted or linked, as opposed to words about it. */
export function isMaterial({ text, pasted }: Line): boolean {
  return pasted ? !PLACEHOLDER.test(text) : LINK.test(text) && !IMAGE.test(text);
}

export function isNotApplicable({ text }: Line): boolean {
  return NOT_APPLICABLE.test(text);
}

export function hasImage({ lines }: Account): boolean {
  return lines.some(({ text, pasted }) => !pasted && IMAGE.test(text));
}
