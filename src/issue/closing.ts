import { isQuestion, sentenceAt } from './sentence.js';
import { FAILURE } from './trouble.js';

/** Where a statement begins, so that the next word is its subject. */
const START = String.raw`(?<=^\W{0,4}|[.,;:!(\]–—-] {1,2}|\b(?:and|so|then|now|think|seems|like|ok|yes|thanks|confirm(?:ed| that)?) )`;
/** What may follow without narrowing the statement, as "on staging" or "for a minute" would. */
const END = String.raw`(?= {0,2}(?:[^\w\s'"\x60]|$)| (?:now|by|after|when|since|with|via|using|through|thanks?|for (?:me|us)|myself|perfectly|in the end)\b)`;
const PROBLEM = String.raw`(?:the|this|that|my|our) (?:original |whole |same )?(?:problem|issue|error|bug)s?`;
/** The matter of the issue, as opposed to "the formatting" or "SSH". */
const IT = String.raw`(?:it(?: all)?|this|that|(?:this|that) one|everything|things|${PROBLEM})`;
const CLUSTER = String.raw`(?:(?:the |my |our )?cluster|(?:all(?: the)?|the|my|our) (?:nodes|machines)|validation)`;
const IS = String.raw`(?:(?:'?s(?: been)?| (?:is|are|(?:was|got)(?= (?:re)?solved| fixed)|has been|(?:seems|looks|appears)(?: to be)?))(?: now| finally| all)?)`;
const SOLVED = String.raw`(?:(?:re)?solved|fixed|sorted(?! by)(?: out)?)`;
const WELL = String.raw`(?:works?|working|fine|good|ok|healthy|ready|up(?: and running)?|validates|passes|joined)(?: fine| well| correctly)?`;
const SUBJECT = String.raw`(?:\b(?:it|everything)|${START}(?:${IT}|${CLUSTER}|all))`;

/** All that counts as "the matter is over". Whatever else is fixed or works may be only a part of it. */
const CLOSING = new RegExp(
  [
    // "Solved!", "Fixed by a new route", "the problem is fixed", but not "containerd is fixed at 1.5"
    String.raw`(?:${START}(?:(?:problem|issue)${IS}? |all |confirmed )?|\b${IT}${IS} )${SOLVED}${END}`,
    // "Fixed it by adding a route", "a new image solved the problem", "I was able to resolve this"
    String.raw`\b(?:${SOLVED}|fixes|(?:re)?solves|(?:able|managed) to (?:fix|(?:re)?solve|work around)) ${IT}(?: out)?${END}`,
    String.raw`\b(?:re)?solved ${PROBLEM}\b|\bconfirm(?:ed)?(?: that)?(?: ${IT}${IS})? ${SOLVED}\b`,
    String.raw`\b(?:I|we) ${SOLVED} by\b|\bdid the (?:trick|job)\b|\bthat did it\b|\bgot ${IT} (?:working|to work|${SOLVED})${END}`,
    // "It works now", "Works after a restart", "all nodes are Ready since", "now everything is fine"
    String.raw`(?:${SUBJECT}${IS}? |${START}(?=works|working (?!on|with|in)))${WELL} (?:now|again|since|as expected)(?:${END}|(?= (?:and(?! then| again)|that)\b))`,
    String.raw`(?:${SUBJECT}${IS}? |${START}(?=works|working (?!on|with|in)))${WELL} (?:after|(?:with|on|in) (?:the )?(?:latest|new))\b`,
    String.raw`(?:\bnow (?:${IT}|${CLUSTER})${IS}?|${SUBJECT}(?:'s| is| are)? (?:now|finally)) ${WELL}${END}|\bcluster came up (?:fine|now|successfully)\b`,
    // "That worked, thanks", but not "it worked last week"
    String.raw`(?:${START}(?:that|this|which|it)|\b(?:workaround|fix|suggestion)) work(?:ed|s)(?= ?(?:[.,!:)]|$|thank|perfectly|great|like a charm|for (?:me|us)))`,
    // "The error went away", "I can no longer reproduce this"
    String.raw`(?:\b${PROBLEM}|${START}(?:problem|issue|error))(?:${IS}| has)? (?:gone|went away|disappeared)\b|\bit went away${END}|\bnot an? (?:issue|problem) any ?more\b`,
    String.raw`\bno longer (?:an issue|reproduc|(?:get|see) ${PROBLEM})|\b${IT} no longer (?:appear|happen|occur)`,
    // "I figured it out", "that was the problem"
    String.raw`\bfigured (?:it|this) out${END}|\bfound (?:the|a) (?:solution|fix)${END}|\b(?:that|this) was (?:it|the (?:problem|issue|cause|culprit))${END}`,
    // "My bad, I had the wrong subnet", "it was our mistake"
    String.raw`\bmy (?:bad|mistake|fault)\W{1,3}(?=(?:I|we) (?:had|forgot|misconfigured)\b|it was\b)|\bwas (?:my|our) (?:own )?(?:mistake|fault)\b|\buser error\b|(?<=\bwas\b.{0,80})\bsorry for the noise\b`,
    // "Never mind.", but not "never mind my last comment"
    String.raw`\b(?:never ?mind|nvm|please (?:ignore|disregard))(?: this(?: issue)?)?${END}|(?<=^\W{0,4}|[.!] |thanks, )all(?: is)? good${END}|${START}(?:all(?: is)? good now|false alarm|(?:(?:${IT}|all)${IS} )?back to normal)${END}`,
    // "Closing.", "this can be closed", but not "closing the port"
    String.raw`${START}(?:I(?:'m| am) )?closing(?: (?:this|it|the|issue|one|out)){0,3}(?:${END}|(?= (?:as|because)\b))|^/close\b`,
    String.raw`\b(?:can|may|(?:I|we) will|^will|I'll|let'?s|please|(?:free|going|ok|happy) to)(?: just| now)? (?:be closed|close (?:this|it|the (?:issue|bug|ticket)))\b(?!.{0,10} (?:if|when|once|after)\b)`,
  ].join('|'),
  'gi',
);
/** Before a closing, these make it hearsay, a guess or a respite: "someone solved it", "that only fixes it". */
const DOUBT =
  /\b(?:some(?:one|body)|any(?:one|body)|they|he|she|(?<!you )(?:says?|said)|supposedly|apparently|maybe|temporarily|briefly|sometimes|only|dig|nslookup)\b[^.,;!]*$/i;
/** "for a few minutes", "for a while" */
const RESPITE = /\bfor (?:\w{1,6} ){1,3}(?:while|bit|seconds?|minutes?|hours?)\b/i;
/** "the nodes were stuck", "it should fail sooner": trouble that is named, but is not said to go on. */
const BYGONE = /\b(?:was|were|had|did|by|because|since|no|without|if|when|would|should|\w{2,8}ed)\b/i;
const MERE_NOUN = /\b(?:errors?|failures?|timeouts?)\b/gi;
/** "I ran curl and it works" is a test. It takes a change, or thanks, to make it a closing. */
const AFTER_A_TEST = /(?<!\bnow )\bit work(?:s|ed)\b(?!(?: \w{1,10}){0,2} (?:now|again|after|latest|new)\b)/i;
const REMEDY =
  /^\W{0,4}(?:yes|yep|ok)?\W{0,2}it work|\b(?:thank|confirm|suggest|(?:chang|add|remov|upgrad|updat|switch|replac|open|recreat|delet|follow|appli|restart)ed\b)/i;
/** Then "it" may be the post or the way to the evidence: "the formatting was off", "here are the logs". */
const ABOUT_THE_REPORT =
  /\b(?:formatt(?:ing|ed)|markdown|title|description|gist|screenshot|attach\w{0,5}|pasted?|(?:broken|wrong|dead) link|link (?:is|was)|(?:last|previous|earlier) (?:comment|message|post)|(?:comment|post|version|logs?) above|forgot to (?:say|mention|post|include)|wrong (?:logs?|output|version)|(?:can|could|to) (?:now )?(?:ssh|log ?in))\b|\b(?:here (?:is|are)|here's|will|I'll|found|got|get)\b[^.]{0,30}\b(?:logs?|journal|output|manifest)\b|\bto follow\b/i;
/** "Could you fix the formatting?", to which "Fixed." is no closing. */
const ASKS_TO_MEND_THE_REPORT = /\b(?:formatting|reformat|code block|title|(?:link|gist) (?:is|seems|gives|does))\b/i;
/** These mean the issue whatever else the post is about. */
const UNMISTAKABLE = /solved|\bclos(?:e|ed|ing)\b|\b(?:problem|issue)\b|\bfixed (?:it |this )?by\b/i;

/** The places in a line of prose that say that the whole matter is over. */
export function closingsIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(CLOSING)].filter(({ index }) => {
    const sentence = sentenceAt(text, index);
    return !isQuestion(sentence) && !DOUBT.test(sentence.before) && !RESPITE.test(sentence.after);
  });
}

/** Whether a closing may mean something else, given the prose of its post and what that answers. */
export function isAmbiguous(clause: string, post: string, prompt: string): boolean {
  if (UNMISTAKABLE.test(clause)) return false;
  const isATest = AFTER_A_TEST.test(clause) && !REMEDY.test(post);
  return isATest || ABOUT_THE_REPORT.test(post) || ASKS_TO_MEND_THE_REPORT.test(prompt);
}

/** Whether the words after a closing take it back: "The cluster is up now, the workers do not join." */
export function takesBack(text: string): boolean {
  return text
    .split(/[.!\n]/)
    .some((sentence) => FAILURE.test(sentence.replace(MERE_NOUN, '')) && !BYGONE.test(sentence));
}
