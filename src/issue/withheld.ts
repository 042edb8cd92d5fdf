import type { Detail } from '../report/vocabulary.js';
import type { Account } from './account.js';
import type { Line } from './line.js';
import { isProse } from './output.js';

/** "cant share sorry", "I am not allowed to post it", "that is confidential", "we no longer have them" */
const REFUSAL =
  /\b(?:can ?not|can'?t|won'?t|unable to|\w{0,4}(?:not|n't) (?:able|allowed|permitted|possible|comfortable)(?: to)?|(?:rather|prefer) not(?: to)?|\w{0,4}(?:not|n't) (?:allow|let|permit) (?:me|us)(?: to)?) (?:\w{1,10} ){0,2}?(?:shar(?:e|ed|ing)|post|paste|provide|disclose|publish|attach|send|give you|make \w{1,10}(?: \w{1,10})? public)\b|\b(?:is|are|it's|they're|too) (?:\w{1,10} )?(?:confidential|sensitive|proprietary)\b|\b(?:company|security|corporate) policy\b(?= (?:forbids|prohibits|prevents)|\W*$)|\bunder NDA\b|\b(?:shar|post|past)ing \w.{0,40}(?:not|n't) (?:an option|possible|allowed|permitted)|\b(?:no longer|don'?t|do not) have\b/i;
/** "I don't have" and "cannot provide" are said of much else, so they count only with their object or under its heading. */
const PLAIN_REFUSAL =
  /\b(?:shar(?:e|ed|ing)|disclose|confidential|sensitive|public|policy|NDA|(?:post|paste|provide) (?:it|that|them|those|these|this))\b/i;
/** "I have deleted the cluster since", "the cluster is gone" */
const CLUSTER_GONE =
  /\b(?:already|since|have|'ve) (?:deleted|destroyed|torn down) (?:the|that|this) cluster\b|\bcluster (?:is|has been|was) (?:already |since |long )?(?:gone|torn down|deleted|destroyed)\b|\bcluster no longer exists\b|(?:n't|\bnot|\bno longer|\blost) (?:have )?access to (?:the|that|this) (?:cluster|environment)\b/i;
/** "I can't ssh into the nodes", "we have no SSH access" */
const NO_LOGIN =
  /\b(?:can ?not|can'?t|unable to|no way to|not able to) (?:even )?(?:ssh|log ?in(?:to| to))\b|\b(?:no|n't have|not have) ssh\b/i;
const OBJECTS: [Detail, RegExp][] = [
  ['manifest', /\b(?:manifests?|spec|yaml|config(?:uration)?)\b/i],
  ['logs', /\b(?:logs?|output|journal)\b/i],
];
const CLAUSE_END = /[.!?;] |\b(?:but|however|though|here (?:is|are))\b/i;

/** What the reporter has said that they cannot give. A refusal in a reply that names nothing covers all that is sensitive. */
export function withheldDetails({ lines }: Account): Detail[] {
  return [...new Set(lines.filter((line) => line.section !== 'title' && isProse(line)).flatMap(withheldIn))];
}

export function cannotLogIn({ lines }: Account): boolean {
  return lines.some(({ text, pasted }) => !pasted && NO_LOGIN.test(text.replaceAll('’', "'")));
}

function withheldIn({ text, section, post }: Line): Detail[] {
  const everything = OBJECTS.map(([detail]) => detail);
  const isAnAnswer = post > 0 || section === 'manifest' || section === 'logs';
  if (isAnAnswer && CLUSTER_GONE.test(text)) return everything;
  const refusals = text
    .replaceAll('’', "'")
    .split(CLAUSE_END)
    .filter((clause) => REFUSAL.test(clause));
  const named = OBJECTS.filter(([, object]) => refusals.some((clause) => object.test(clause))).map(
    ([detail]) => detail,
  );
  if (named.length > 0 || refusals.length === 0) return named;
  if (section === 'manifest' || section === 'logs') return [section];
  return post > 0 && refusals.some((clause) => PLAIN_REFUSAL.test(clause)) ? everything : [];
}
