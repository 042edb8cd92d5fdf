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
    /\b(?:(?:re)?solved|fixed|fixes|solves|sorted) (?:it|this|that|the|my|our|by)\b|\bdid (?:it|the trick)\b/,
    // "That worked, thanks", but not "it worked last week"
    /\b(?:that|it|this|which) (?:worked|works|helped)(?=\s*(?:[.,!:)]|$|thank|perfectly|great|like a charm))/,
    /\b(?:work(?:s|ing)|fine|healthy|good|validates|joined|up and running)(?: \w{1,10})? now\b(?! and (?:then|again))|\bnow (?:it |that |everything )?works\b/,
    /\bwent away\b|\b(?:got|gets?|getting) (?:\w{1,4} )?(?:past|further)\b|\bgot (?:it|this) (?:working|to work)\b/,
    /\bno longer (?:get|see|appear|happen|occur|an issue)|\bfigured (?:it|this) out\b|\bfound (?:the|a) (?:solution|fix)\b/,
    /\bnever ?mind\b|\bnvm\b|\b(?:can|to|may) (?:be closed|close (?:this|it|the issue))\b|(?:^|[.,!] )closing\b|^\/close\b/,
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
  /(?:\b(?:not|never|nothing|none|neither|if|once|when|until|hop\w{1,6}|whether|thought|how|wish|would|should|could|might|partly|partially)|n'?t)\b[^.,;!]*$/i;
/** "That is fixed, but the nodes do not join." */
const CONTRAST = /\b(?:but|however|although|though|except|unfortunately|yet|now)\b([^.!]{0,200})/gi;
/** "That is fixed. The nodes are still NotReady." */
const STILL = /\bstill\b/i;
const CLAUSE_END = /[.!?;](?: |$)|,? (?:but|however|and now)\b/g;
/** `EDIT:` or `[solved]`, with which a first post is brought up to date. */
const AFTERTHOUGHT = /^\W{0,4}(?:edit|update|upd|solved|resolved|solution)\b\W{0,3}[:\])-]/i;
const MAX_SENTENCE = 2000;

/** In the order in which they were written. */
export function findUpdates(lines: readonly Line[]): Update[] {
  return lines.flatMap((line, position) => {
    if (line.section === 'expected' || line.text.length > MAX_SENTENCE || !isProse(line)) return [];
    const text = line.text.replaceAll('’', "'");
    const at = (says: Update['says'], column: number): Update => ({
      says,
      position,
      column,
      post: line.post,
      clause: clauseAround(text, column),
    });
    const columnsOf = (pattern: RegExp): number[] => Array.from(text.matchAll(pattern), ({ index }) => index);
    const claims = columnsOf(WORDINGS.fixed).map((column) => at('fixed', column));
    const isMeant = ({ column, clause }: Update): boolean =>
      !NOT_SO.test(text.slice(Math.max(column - 40, 0), column + 1)) && !clause.endsWith('?');
    const contrasts = [...text.matchAll(CONTRAST)].filter(([, rest = '']) => FAILURE.test(rest));
    const lasting =
      STILL.test(text) && FAILURE.test(clauseAround(text, text.search(STILL))) ? [text.search(STILL)] : [];
    return [
      ...claims.filter(isMeant),
      ...[...columnsOf(WORDINGS.new), ...contrasts.map(({ index }) => index)].map((column) => at('new', column)),
      ...[...columnsOf(WORDINGS.same), ...lasting].map((column) => at('same', column)),
    ].sort((a, b) => a.column - b.column);
  });
}

/** True where the reporter's last word on the matter is that it is over. */
export function isSolved({ lines }: Account): boolean {
  const afterthoughts = lines.map(({ post, text }) => post === 0 && AFTERTHOUGHT.test(text));
  const updates = findUpdates(lines).filter(({ post, position }) => post > 0 || afterthoughts[position]);
  const last = updates.at(-1);
  if (last?.says !== 'fixed') return false;
  // "Still no nodes, though the DNS part is fixed."
  const isPartly = updates.some(
    ({ says, post, clause }) => says === 'same' && post === last.post && STILL.test(clause),
  );
  const complainsLater = lines.some((line) => line.post > last.post && !line.pasted && FAILURE.test(line.text));
  return !isPartly && !complainsLater;
}

function clauseAround(text: string, column: number): string {
  const ends = Array.from(text.matchAll(CLAUSE_END), ({ 0: mark, index }) => index + mark.trimEnd().length);
  return text
    .slice(
      ends.findLast((end) => end <= column) ?? 0,
      ends.find((end) => end > column),
    )
    .trim();
}
