import type { Account } from './account.js';
import type { Line } from './line.js';
import { isProse } from './output.js';
import { FAILURE } from './trouble.js';

/** A place where the reporter says how things stand. */
export interface Update {
  /** `fixed`: something is over. `new`: something else is wrong. `same`: nothing has changed, or it is back. */
  says: 'fixed' | 'new' | 'same';
  /** The position of its line among the account's lines, and its own in that line. */
  position: number;
  column: number;
  post: number;
  /** The part of the sentence that says so. */
  clause: string;
}

const anyOf = (...phrases: RegExp[]): RegExp => new RegExp(phrases.map(({ source }) => source).join('|'), 'gi');

const WORDINGS: Record<Update['says'], RegExp> = {
  fixed: anyOf(
    // "Solved!", "that one is fixed", but not "the name is resolved to" or "containerd is fixed at 1.5"
    /(?:^\W{0,4}|\b(?:is|was|are|been|got|seems|looks|now|all|problem|issue|error|update:|edit:) |'s )(?:(?:re)?solved|fixed|sorted|gone)\b(?! (?:at|to|as|into|in (?:kops )?v?\d))/,
    // "I fixed it", "a new image solved the problem"
    /\b(?:(?:re)?solved|fixed|fixes|solves|sorted) (?:it|this|that|the|my|our|by)\b|\bdid (?:it|the trick|the job)\b/,
    // "I was able to resolve this", "confirmed fixed"
    /\b(?:able|managed) to (?:fix|(?:re)?solve|work around)\b|\bconfirm(?:ed)?(?: that)?(?: it| this)? (?:works|fixed)\b/,
    // "My bad, I had the wrong subnet", "it was a typo"
    /\bmy (?:bad|mistake|fault)\b(?!.{0,40}\b(?:past|post|attach|forgot to (?:say|mention)))|\b(?:user error|sorry for the noise)\b/,
    // "It is working after a restart", "works with the latest release", "the workaround works"
    /\bwork(?:s|ing)(?: fine)? (?:after|again|as expected|(?:with|on|in) (?:the )?(?:latest|new))\b|\b(?:workaround|fix|suggestion) work(?:s|ed)\b/,
    /\bcluster (?:came|comes|is) up (?:fine|now|successfully)\b|\bnot an? (?:issue|problem) any ?more\b/,
    // "That worked, thanks", but not "it worked last week"
    /\b(?:that|it|this|which) (?:worked|works|helped)(?=\s*(?:[.,!:)]|$|thank|perfectly|great|like a charm))/,
    /\b(?:work(?:s|ing)|fine|healthy|good|validates|joined|up and running)(?: \w{1,10})? now\b(?! and (?:then|again))|\bnow (?:it |that |everything )?works\b/,
    // "All nodes are Ready since", "that was the problem"
    /\b(?:is|are) (?:(?:now|finally) (?:ready|healthy|up|working|running)|(?:ready|healthy|up|working) (?:again|since|now))\b/,
    /\b(?:that|this) was (?:it|the (?:problem|issue|cause|culprit))\b/,
    /\bwent away\b|\b(?:problem|issue|error) (?:has |is )?disappeared\b|\b(?:got|gets?|getting) (?:\w{1,4} )?(?:past|further)\b|\bgot (?:it|this) (?:working|to work)\b/,
    /\bno longer (?:get|see|appear|happen|occur|reproduc|an issue)|\bfigured (?:it|this) out\b|\bfound (?:the|a) (?:solution|fix)\b/,
    /\bback to normal\b|\bplease (?:ignore|disregard)(?: this(?: issue)?)?(?=[.,!]|$)|\bfalse alarm\b|\ball (?:is )?good(?=[.,!]|$)/,
    /\bnever ?mind\b|\bnvm\b|\b(?:can|to|may|will|I'll|let'?s)(?: just)? (?:be closed|close (?:this|it|the (?:issue|bug|ticket)))\b(?!.{0,10} (?:if|when|once)\b)|(?:^|[.,!] )closing\b|^\/close\b/,
  ),
  new: anyOf(
    /\b(?:another|different|new|next|second) (?:error|problem|issue|failure)\b/,
    /\b(?:now|then),? (?:I|it|we|kops)?(?: am|'m| is)? ?(?:gets?|got|getting|fails|failing|hangs|stops|see|seeing)\b/,
  ),
  same: anyOf(
    /\bsame (?:error|problem|issue|result|thing|outcome)\b|\bno (?:luck|change|difference)\b|\bspoke too soon\b|\bpersists\b/,
    /(?:\bnot|n'?t) (?:been |yet |really )?(?:(?:re)?solved?|fix(?:ed)?|help)\b/,
    /\bstill (?:not|no|get|see|fail|the same|happen|broken|stuck|ha[sv]|there|occur|\w{2,6}n'?t)/,
    /\b(?:is|it's|came|comes) back\b(?! (?:up|online|to normal))|\b(?:happen|fail|brok)\w{0,3} again\b|^\/reopen\b/,
  ),
};
/** Before "solved", these take it back: "not solved", "once it is fixed", "I thought it was fixed". */
const NOT_SO =
  /(?:\b(?:(?:can)?not|never|nothing|none|neither|if|once|when|until|hop\w{1,6}|whether|thought|how|wish|would|should|could|might|partly|partially)|n'?t)\b[^.,;!]*$/i;
/** "That is fixed, but the nodes do not join." */
const CONTRAST = /\b(?:but|however|although|though|except|unfortunately|yet|now)\b([^.!]{0,200})/gi;
/** "no worker shows up", but not "I do not know why" */
const LACK =
  /\b(?:no|never|not(?! sure| know| understand)|(?:does|do|is|are|wo)n't(?! know| understand))\b(?! idea| longer| more| problems?| errors?| issues?)/i;
/** "That is fixed. The nodes are still NotReady." */
const STILL = /\bstill\b/gi;
/** The full stop or the "but" in "Solved. It works, but slowly" */
const CLAUSE_END = /[.!?;](?: |$)|,? (?:but|however|and now)\b/g;
/** `EDIT:` or `[solved]`, with which a first post is brought up to date. */
const AFTERTHOUGHT = /^\W{0,4}(?:edit|update|upd|solved|resolved|solution)\b\W{0,3}[:\])-]/i;
const NEGATION_REACH = 40;
const MAX_SENTENCE = 2000;

/** In the order in which they were written. */
export function findUpdates(lines: readonly Line[]): Update[] {
  return lines.flatMap((line, position) => {
    if (line.section === 'expected' || line.text.length > MAX_SENTENCE || !isProse(line)) return [];
    return updatesIn(line.text.replaceAll('’', "'")).map((update) => ({ ...update, position, post: line.post }));
  });
}

function updatesIn(text: string): Omit<Update, 'position' | 'post'>[] {
  const ends = Array.from(text.matchAll(CLAUSE_END), ({ 0: mark, index }) => index + mark.trimEnd().length);
  const clauseAt = (column: number): string =>
    text
      .slice(
        ends.findLast((end) => end <= column) ?? 0,
        ends.find((end) => end > column),
      )
      .trim();
  const find = (says: Update['says'], pattern: RegExp, holds?: (match: RegExpExecArray) => boolean) =>
    [...text.matchAll(pattern)]
      .filter((match) => holds?.(match) ?? true)
      .map(({ index }) => ({ says, column: index, clause: clauseAt(index) }));
  const isMeant = ({ index }: RegExpExecArray): boolean =>
    !NOT_SO.test(text.slice(Math.max(index - NEGATION_REACH, 0), index + 1)) && !clauseAt(index).endsWith('?');

  return [
    ...find('fixed', WORDINGS.fixed, isMeant),
    ...find('new', WORDINGS.new),
    ...find('new', CONTRAST, ([, rest = '']) => FAILURE.test(rest) || LACK.test(rest)),
    ...find('same', WORDINGS.same),
    ...find('same', STILL, ({ index }) => FAILURE.test(clauseAt(index))),
  ].sort((a, b) => a.column - b.column);
}

/** The reporter's last word on the matter, where that is that it is over. */
export function findSolution({ lines }: Account): Update | undefined {
  const afterthoughts = lines.map(({ post, text }) => post === 0 && AFTERTHOUGHT.test(text));
  const updates = findUpdates(lines).filter(({ post, position }) => post > 0 || afterthoughts[position]);
  const last = updates.at(-1);
  if (last?.says !== 'fixed') return undefined;
  // "Still no nodes, though the DNS part is fixed."
  const isPartly = updates.some(
    ({ says, post, clause }) => says === 'same' && post === last.post && clause.search(STILL) >= 0,
  );
  const complainsLater = lines.some((line) => line.post > last.post && !line.pasted && FAILURE.test(line.text));
  return isPartly || complainsLater ? undefined : last;
}
