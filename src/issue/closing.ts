import { hasReservation } from './reservation.js';
import { clausesIn, isQuestion, sentenceAt } from './sentence.js';

/** The matter of the issue, as opposed to "SSH", "the formatting" or "that issue". */
const IT = `(?:it(?: all)?|this|that|everything|things|(?:(?:the|this|my|our) )?(?:original )?(?:problem|issue|error|bug)s?)`;
const CLUSTER = `(?:all )?(?:the |my |our )?(?:cluster|nodes|machines|validation)`;
const IS = `(?:'s)?(?: (?:is|are|ha(?:s|ve)|been|seems|looks|appears|to be|now|finally|all)){0,4}`;
const SOLVED = `(?:(?:re)?solved|fixed|sorted(?! by)(?: out)?)`;
const WELL = `(?:work(?:s|ed|ing)|fine|good|ok|healthy|ready|(?:came )?up(?: and running)?|validates|passes|join(?:ed|ing))`;
/** What may end the clause without narrowing it, as "on staging" or "for a minute" would. */
const TAIL = String.raw`(?: (?:now|again|fine|great|perfectly|successfully|like a charm|as expected|for (?:me|us)|myself|thanks)){0,4}(?:\W{0,20}$| (?:by|after|since|via|using|because|with (?:the )?(?:new|latest)|(?<=an issue )(?:with|in|on) (?:kops )?v?1(?=\.\d)|(?<=solved |fixed |fixed it )with)\b)`;
const CLOSE_IT = `(?:^(?:I'm |I am )?closing|^close|\\b(?:can|will|I'll|please|let's(?: just)?|(?:free|going|ok) to) (?:be closed|close))(?: (?:this|it|the|issue|bug|one)){0,2}(?: as .*)?(?! after)`;

/** Any clause that is one of these and a tail. Whatever else is fixed or works may be only a part of the matter. */
const CLOSINGS = [
  `^(?:(?:${IT}|all)(?: was| got)?${IS} |(?:I|we) )?(?:${SOLVED}|back to normal)|^(?:we're|we are|it's|it is) back up(?: and running)?`,
  // "a new image solved it", but not "a reboot solves it", which tells of a habit
  `\\b(?:${SOLVED}|(?:that|this) (?:fixes|solves)|(?:able|managed) to (?:fix|(?:re)?solve)) ${IT}(?: out)?`,
  `\\b(?:did the (?:trick|job)|that did it|got it (?:working|to work)|figured it out|found (?:the|a) (?:solution|fix))`,
  `^(?:now |with the new \\w{1,20} )?(?:${IT}|all|${CLUSTER}|(?:the|your) (?:fix|workaround|suggestion))${IS} ${WELL}|^work(?:s|ing(?! with))`,
  `^${IT}${IS} (?:gone|went away|disappeared|no longer (?:happens|occurs|an issue))|\\bno longer (?:reproduce|get|see) ${IT}|^no more (?:errors|problems)`,
  `^(?:never ?mind|nvm|please ignore(?: this)?|false alarm|nothing to do with kops|user error|(?:it was )?(?:my|our) (?:bad|mistake|fault))`,
  `^(?:that|this) was (?:it|the (?:problem|issue|cause))|^sorry for the noise`,
  CLOSE_IT,
];
const CLOSING = new RegExp(`(?:${CLOSINGS.join('|')})(?=${TAIL})`, 'i');
const CALL_TO_CLOSE = new RegExp(`${CLOSE_IT}(?=${TAIL})`, 'i');

/** "It works" may be the result of a test, and "all nodes are Ready" or "my bad" an answer to a question. */
const MERE_REMARK = new RegExp(`^(?!th(?:at|is) worked)(?:.{0,30}\\b${WELL}\\b(?! to)|my \\w+$|sorry)`, 'i');
const SINCE_A_CHANGE = /\b(?:now|again|since|(?<!worked )after|finally|new|latest|got it|fix|workaround|suggestion)\b/i;
const REMEDY = /\b(?:thanks?|yes|yep|confirm|(?:chang|add|remov|upgrad|updat|switch|replac|open|recreat|appli)ed)\b/i;
const CAUSE =
  /\b(?:(?:cause|culprit|problem|issue|error) was|it was (?:an?|the|my|our)|turn(?:ed|s) out|because|due to|(?:I|we) had)\b/i;
/** Besides the cause, all that may follow a closing: courtesy, and what was done or had been amiss. */
const AFTERWORD =
  /^(?:@\S+$|(?:many )?thank(?!s to)|thx|cheers|great|sorry|hope (?:this|it) helps|for (?:anyone|those|the record)|here is|(?:I |we )?(?:also )?(?:(?:chang|add|remov|upgrad|updat|switch|replac|open|recreat|fix|need)ed|forgot|found)\b)|\b(?:know why|had (?:no|been)|w(?:as|ere) (?:missing|wrong|blocking))\b/i;

/** Then "it" may be the post or the way to the evidence: "the formatting was off", "here are the logs". */
const ABOUT_THE_REPORT = /\b(?:(?:re)?format\w{0,4}|code block|title|(?:link|gist) (?:is|was|seems|gives|does))\b/i;
const ABOUT_THE_EVIDENCE =
  /\b(?:ssh|log ?in|logs?|journal|output|pasted?|gist|screenshot|attached|comment|version above)\b/i;
const UNMISTAKABLE =
  /solved|\bclos(?:e|ed|ing)\b|\b(?:problem|issue)\b|\bfixed (?:it |this )?by\b|ing\b.{0,60} fixed it/i;

/** The places in a line of prose that, taken by themselves, say that the matter is over. */
export function closingsIn(line: string): { index: number }[] {
  return clausesIn(line)
    .flatMap(({ text, index }) => (CLOSING.test(text) ? [{ index: index + text.search(CLOSING) }] : []))
    .filter(({ index }) => !isQuestion(sentenceAt(line, index)));
}

/** True for a clause that wants the issue closed, whether it is solved, a duplicate or given up. */
export function callsToClose(clause: string): boolean {
  return CALL_TO_CLOSE.test(clause);
}

/**
 * Whether a post closes the matter and leaves it at that, given what it answers. Trouble has too many names to list, so
 * what may follow a closing is listed instead.
 */
export function closesMatter(post: string, prompt: string): boolean {
  const isAmbiguous = ABOUT_THE_REPORT.test(prompt) || ABOUT_THE_REPORT.test(post) || ABOUT_THE_EVIDENCE.test(post);
  const [namesCause, namesRemedy] = [CAUSE.test(post), REMEDY.test(post)];
  const isNews = (clause: string): boolean =>
    !MERE_REMARK.test(clause) ||
    SINCE_A_CHANGE.test(clause) ||
    namesCause ||
    (namesRemedy && /work|join/i.test(clause));
  const closes = (clause: string): boolean =>
    CLOSING.test(clause) && (UNMISTAKABLE.test(clause) || (!isAmbiguous && isNews(clause)));
  const mayFollow = (clause: string): boolean => [CLOSING, CAUSE, AFTERWORD].some((words) => words.test(clause));

  const clauses = clausesIn(post).map(({ text }) => text);
  const last = clauses.findLastIndex(closes);
  return last >= 0 && clauses.slice(last + 1).every(mayFollow) && !hasReservation(post);
}
