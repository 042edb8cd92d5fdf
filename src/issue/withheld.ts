import type { Detail } from '../report/vocabulary.js';
import type { Account } from './account.js';
import { joinLines, type Line } from './line.js';
import { isProse } from './output.js';

/** "cant share sorry", "I am not allowed to post it", "that is confidential", "we no longer have them" */
const REFUSAL =
  /\b(?:can ?not|can'?t|won'?t|unable to|\w{0,4}(?:not|n't) (?:able|allowed|permitted|possible|comfortable)(?: to)?|(?:rather|prefer) not(?: to)?|\w{0,4}(?:not|n't) (?:allow|let|permit) (?:me|us)(?: to)?) (?:\w{1,10} ){0,2}?(?:shar(?:e|ed|ing)|post|paste|provide|disclose|publish|attach|send|give you|make \w{1,10}(?: \w{1,10})? public)\b|\b(?:is|are|it's|they're|too) (?:\w{1,10} )?(?:confidential|sensitive|proprietary)\b|\b(?:company|security|corporate) policy\b(?= (?:forbids|prohibits|prevents)|\W*$)|\b(?:I|we) (?:can(?:not|'t)|(?:am|are) not (?:allowed|permitted) to) (?:export|copy)\b|\bunder NDA\b|\b(?:shar|post|past)ing \w.{0,40}(?:not|n't) (?:an option|possible|allowed|permitted)|\b(?:no longer|don'?t|do not) have\b/i;
/** "our security team does not allow sharing it", "policy forbids posting", "I have no permission to share" */
const FORBIDDEN =
  /(?:(?:not|n't) (?:allow|permit|approve|want)|\b(?:forbid|prohibit|prevent|forbade)\w{0,3}|\bagainst \w.{0,30}policy|\bno (?:permission|approval|way))(?: \w{1,10}){0,3}? (?:shar|post|past|publish|disclos)(?:e|ing)?\b/i;
/** "the manifest is private", but not "the topology in the manifest is private" or "my config is private DNS" */
const PRIVATE =
  /(?<!\b(?:in|of) \w{1,4} (?:cluster )?)\b(?:manifests?|spec|yaml|config(?:uration)?|logs?) (?:(?:is|are)(?: \w{1,10})? (?:private|internal|secret|restricted|classified|off limits)|(?:is|are)(?: not|n't) (?:public|shareable))(?= ?(?:[^\w\s]|$|so\b|and\b|sorry))|\b(?:contains?|holds?|ha(?:s|ve)|full of)(?: \w{1,10}){0,2} (?:sensitive|confidential|proprietary|(?:private|internal|customer) (?:data|info\w{0,7}|details))\b/i;
/** "terminated before I can get any logs" */
const TOO_LATE = /\bbefore (?:I|we) (?:can|could)\b[^.]{0,40}\b(?:logs|journal)\b/i;
/** "I cannot collect the logs", "the logs are gone". In a first post, that may be the bug itself. */
const NO_LOGS =
  /\b(?:can ?not|can'?t|could(?: not|n't)|unable to|(?:no way|not able|impossible) to) (?:get|collect|retrieve|fetch|grab|pull|access|obtain|capture)(?: \w{1,10}){0,3} (?:logs|journal)\b|\b(?:(?:I|we) have|there (?:is|are)) no (?:logs|output)\b|\blogs (?:are|were|got|have been) (?:\w{1,8} )?(?:gone|lost|deleted|rotated)\b/i;
/** "I have removed what is sensitive", "I could not get the logs at first, here they are" */
const GIVEN_ANYWAY = /\b(?:redacted|removed|masked|sanitized|at first)\b/i;
/** "I don't have" and "cannot provide" are said of much else, so they count only with their object or under its heading. */
const PLAIN_REFUSAL =
  /\b(?:shar(?:e|ed|ing)|disclose|confidential|sensitive|public|policy|NDA|(?:post|paste|provide|posting|pasting) (?:it|that|them|those|these|this))\b/i;
/** "the cluster", but not "the cluster spec" or "the cluster autoscaler" */
const THE_CLUSTER = String.raw`(?:the|that|this|my|our) (?:test )?(?:cluster|environment)(?= ?(?:[^\w\s-]|$)| (?:any ?more|already|since|meanwhile|now|yesterday|last|down|and|so|because)\b)`;
/** "I have deleted the cluster since", "I no longer have the cluster", "the cluster is gone" */
const CLUSTER_GONE = new RegExp(
  [
    String.raw`\b(?:already|since|have|'ve|I|we) (?:deleted|destroyed|(?:torn|tore)(?: down)?) ${THE_CLUSTER}`,
    String.raw`(?:n't|\bnot|\bno longer|\blost) (?:have|(?:have )?access to) ${THE_CLUSTER}`,
    String.raw`\bcluster (?:(?:is|has been|was) (?:already |since |long )?(?:gone|torn down|deleted|destroyed)|(?:no longer|does not|doesn't) exists?)\b`,
  ].join('|'),
  'i',
);
/** Then there is a cluster to ask about after all. */
const MADE_ANEW = /\b(?:re-?(?:creat|buil|deploy)\w{1,3}|created|again|from scratch|(?:new|fresh) (?:one|cluster))\b/i;
/** "-- No entries --", "the journal is empty", "journalctl shows nothing", but not "nothing useful" */
const EMPTY_JOURNAL =
  /-- No entries --|\b(?:journal(?:ctl)?|kops-configuration)\b.{0,60}\b(?:is empty|(?:shows|prints|returns|gives|has) (?:nothing|no (?:entries|output)))(?= ?(?:[^\w\s]|$)| (?:at all|on|for)\b)/i;
/** That one of these has logged nothing is the very reason to ask for nodeup's journal. */
const LATER_UNIT = /\b(?:kubelet|containerd|docker|protokube)\b/i;
const NODEUP_UNIT = /\b(?:kops-configuration|nodeup)\b/i;
/** "I can't ssh into the nodes", "we have no SSH access" */
const NO_LOGIN =
  /\b(?:can ?not|can'?t|unable to|no way to|not able to) (?:even )?(?:ssh|log ?in(?:to| to))\b|(?:\bno|n't have|\bnot have) ssh\b|\bbefore (?:I|we) (?:can|could) (?:even )?(?:ssh|log ?in)|\bssh(?: access)? is (?:disabled|blocked|not allowed)\b/i;
const OBJECTS: [Detail, RegExp][] = [
  ['manifest', /\b(?:manifests?|spec|yaml|config(?:uration)?)\b/i],
  ['logs', /\b(?:logs?|output|journal)\b/i],
];
const CLAUSE_END = /[.!?;] |\b(?:but|however|though|here (?:is|are))\b/i;

/** What the reporter has said that they cannot give. A refusal in a reply that names nothing covers all that is sensitive. */
export function withheldDetails({ lines }: Account): Detail[] {
  const refused = lines.filter((line) => line.section !== 'title' && isProse(line)).flatMap(withheldIn);
  return [...new Set<Detail>(hasEmptyJournal(lines) ? [...refused, 'logs'] : refused)];
}

function hasEmptyJournal(lines: readonly Line[]): boolean {
  const last = lines.findLast(({ text }) => EMPTY_JOURNAL.test(text));
  if (!last) return false;
  const told = joinLines(lines.filter(({ post, section }) => post === last.post && section === last.section));
  return NODEUP_UNIT.test(told) || (last.post > 0 && !LATER_UNIT.test(told));
}

export function cannotLogIn({ lines }: Account): boolean {
  return lines.some(({ text, pasted }) => !pasted && NO_LOGIN.test(text));
}

function withheldIn({ text, section, post }: Line): Detail[] {
  const everything = OBJECTS.map(([detail]) => detail);
  const isAnAnswer = post > 0 || section === 'manifest' || section === 'logs';
  if (isAnAnswer && CLUSTER_GONE.test(text) && !MADE_ANEW.test(text)) return everything;
  const clauses = text.split(CLAUSE_END);
  const isLost = (clause: string): boolean => TOO_LATE.test(clause) || (isAnAnswer && NO_LOGS.test(clause));
  const refusals = clauses.filter(
    (clause) =>
      REFUSAL.test(clause) ||
      FORBIDDEN.test(clause) ||
      ((PRIVATE.test(clause) || isLost(clause)) && !GIVEN_ANYWAY.test(clause)),
  );
  const named = OBJECTS.filter(([, object]) => refusals.some((clause) => object.test(clause))).map(
    ([detail]) => detail,
  );
  if (named.length > 0 || refusals.length === 0) return named;
  if (section === 'manifest' || section === 'logs') return [section];
  return post > 0 && refusals.some((clause) => PLAIN_REFUSAL.test(clause)) ? everything : [];
}
