import type { Account } from './account.js';
import { callsToClose, closesMatter, closingsIn } from './closing.js';
import { joinLines, type Line } from './line.js';
import { isProse } from './output.js';
import { hasReservation, isRelapse, namesTrouble } from './reservation.js';
import { clausesIn } from './sentence.js';
import { FAILURE } from './trouble.js';

/** A place where the reporter says how things stand. */
export interface Update {
  /**
   * `solved`: the matter is over. `past`: its last error is. `fixed`: the thing that the clause names is.
   * `new`: something else is wrong. `same`: nothing has changed, or it is back.
   */
  says: 'solved' | 'past' | 'fixed' | 'new' | 'same';
  /** The position of its line among the account's lines, and its own in that line. */
  position: number;
  column: number;
  post: number;
  /** The part of the sentence that says so. */
  clause: string;
}

const anyOf = (...phrases: RegExp[]): RegExp => new RegExp(phrases.map(({ source }) => source).join('|'), 'gi');

const WORDINGS = {
  fixed: anyOf(
    // "The token error is fixed", but not "the name is resolved to" or "containerd is fixed at 1.5"
    /(?:\b(?:is|was|are|been|got|seems|looks|now|problem|issue|error) |'s )(?:(?:re)?solved|fixed|sorted|gone)\b(?! (?:at|to|as|into|in (?:kops )?v?\d))/,
    // "I fixed the zone", "I was able to resolve the first"
    /\b(?:(?:re)?solved|fixed|fixes|solves|sorted) (?:it|this|that|the|my|our)\b|\b(?:able|managed) to (?:fix|(?:re)?solve|work around)\b/,
    // "DNS works now", "etcd is healthy again"
    /\b(?:work(?:s|ing)|fine|ready|healthy|good|up|running)(?: \w{1,10})? (?:now(?! and (?:then|again))|again)\b|\bnow works\b/,
    /\bwent away\b|\bdisappeared\b|\bno longer (?:get|see|appear|happen|occur)/,
  ),
  past: /\b(?:got|gets?|getting) (?:\w{1,4} )?(?:past|further)\b|\b(?:that|it|this|which) helped\b/gi,
  new: anyOf(
    /\b(?:another|different|new|next|second) (?:error|problem|issue|failure)\b/,
    /\b(?:now|then),? (?:I|it|we|kops)?(?: am|'m| is)? ?(?:gets?|got|getting|fails|failing|hangs|stops|see|seeing)\b/,
  ),
  same: anyOf(
    /\bsame (?:error|problem|issue|result|thing|outcome)\b|\bno (?:luck|change|difference|effect)\b|\bnothing (?:has )?changed\b|\bspoke too soon\b|\bpersists\b/,
    /(?:\bnot|n'?t) (?:been |yet |really )?(?:(?:re)?solved?|fix(?:ed)?|help)\b/,
    /\bstill (?:not|no|get|see|fail|the same|happen|broken|stuck|ha[sv]|there|occur|\w{2,6}n'?t)/,
    /\b(?:is|it's|came|comes) back\b(?! (?:up|online|to normal))|^\/reopen\b/,
  ),
};
/** Before "solved", these take it back: "not solved", "once it is fixed", "I thought it was fixed". */
export const NOT_SO =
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
export const AFTERTHOUGHT = /^\W{0,4}(?:edit|update|upd|solved|resolved|solution)\b\W{0,3}[:\])-]/i;
const SOLVED_TAG = /^\s*[[(](?:re)?solved[\])]|[[(](?:re)?solved[\])]\s*$/i;
const NEGATION_REACH = 120;
const MAX_SENTENCE = 2000;

/** In the order in which they were written. */
export function findUpdates(lines: readonly Line[]): Update[] {
  return lines.flatMap((line, position) => {
    if (line.section === 'expected' || line.text.length > MAX_SENTENCE || !isProse(line)) return [];
    return updatesIn(line.text).map((update) => ({ ...update, position, post: line.post }));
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
  const toUpdates = (says: Update['says'], matches: { index: number }[]) =>
    matches.map(({ index }) => ({ says, column: index, clause: clauseAt(index) }));
  const find = (says: Update['says'], pattern: RegExp, holds: (match: RegExpExecArray) => boolean = () => true) =>
    toUpdates(says, [...text.matchAll(pattern)].filter(holds));
  const isMeant = ({ index }: { index: number }): boolean =>
    !NOT_SO.test(text.slice(Math.max(index - NEGATION_REACH, 0), index + 1)) && !clauseAt(index).endsWith('?');
  const relapses = clausesIn(text).filter((clause) => isRelapse(clause.text));

  return [
    ...toUpdates('solved', closingsIn(text).filter(isMeant)),
    ...find('past', WORDINGS.past, isMeant),
    ...find('fixed', WORDINGS.fixed, isMeant),
    ...find('new', WORDINGS.new),
    ...find('new', CONTRAST, ([, rest = '']) => FAILURE.test(rest) || LACK.test(rest)),
    ...find('same', WORDINGS.same),
    ...toUpdates('same', relapses),
    ...find('same', STILL, ({ index }) => FAILURE.test(clauseAt(index))),
  ].sort((a, b) => a.column - b.column);
}

/** True for an update that says that something is wrong. */
export function isSetback({ says }: Update): boolean {
  return says === 'new' || says === 'same';
}

/** The reporter's last word on the matter, where that is that it is over. */
export function findSolution({ lines, prompts }: Account): Update | undefined {
  const title = lines[0]?.text ?? '';
  // The title is changed last, so it speaks for the whole thread.
  if (SOLVED_TAG.test(title))
    return { says: 'solved', position: lines.length - 1, column: 0, post: lines.at(-1)?.post ?? 0, clause: title };
  const isFollowUp = lines.map(({ post, text }) => post > 0 || AFTERTHOUGHT.test(text));
  const updates = findUpdates(lines).filter(({ position }) => isFollowUp[position]);
  const last = updates.findLast((update) => update.says === 'solved' || isSetback(update));
  if (last?.says !== 'solved') return undefined;
  const lastPost = lines.filter((line, at) => line.post === last.post && isFollowUp[at] && isProse(line));
  const since = joinLines(lines.filter((line) => line.post > last.post && !line.pasted));
  const isReopened = namesTrouble(since) || hasReservation(since);
  return closesMatter(joinLines(lastPost), prompts[last.post] ?? '') && !isReopened ? last : undefined;
}

/** True where the reporter's last reply wants the issue closed, so that an answer is of no more use to them. */
export function isWithdrawn({ lines }: Account): boolean {
  const lastReply = lines.filter(({ post }) => post > 0 && post === lines.at(-1)?.post);
  const closings = findUpdates(lastReply).filter(({ says }) => says === 'solved');
  return closings.some(({ clause }) => clausesIn(clause).some(({ text }) => callsToClose(text)));
}
