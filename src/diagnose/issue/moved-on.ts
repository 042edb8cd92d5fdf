import type { Account } from '../../issue/account.js';
import type { Line } from '../../issue/line.js';
import { isProse } from '../../issue/output.js';
import { findSolution, findUpdates, isSetback, type Update } from '../../issue/progress.js';
import { isLimited } from '../../issue/reservation.js';
import { errorKey, isSureError, type Sighting } from './sighting.js';
import { titleEcho } from './weight.js';

/** A reporter says so a few times at most, and each time costs a pass over the errors. */
const MAX_CLAIMS = 20;
/** "The first error is fixed" names an error without any of its words. */
const BY_ITS_TURN =
  /\b(?:first|previous|earlier|original|that|this) (?:error|problem|issue|one|part)\b|\b(?:fixed|solved) (?:it|this|that) and\b/i;
/** "The same error", "it came back", "NotReady again" */
const UNCHANGED = /\b(?:same|back|again|returned|too soon)\b/i;
/** "Now the pods crash", as opposed to the old trouble in other words. */
const OTHER_TROUBLE = /\b(?:now|another|different|new|next|second)\b/i;
const WORD = /[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])/g;
/** Words of "the error is fixed now" that name no error. */
const NAMES_NOTHING = new Set(
  `and are been cannot cluster error errors failed first fixed for from gone got has have issue kops not now one problem
  resolved solved that the this was were which with you your`.split(/\s+/),
);

/** Where the reporter says that it is solved, unless they go on to show a new error, or any in a later post. */
export function standingSolution(sightings: readonly Sighting[], account: Account): Update | undefined {
  const solution = findSolution(account);
  if (!solution) return undefined;
  const errors = sightings.filter(isSureError);
  const known = new Set(errors.filter(({ position }) => position <= solution.position).map(errorKey));
  // An afterthought may stand above the report that it closes.
  const goesOn = (error: Sighting): boolean =>
    error.line.post > solution.post || (solution.post > 0 && !known.has(errorKey(error)));
  return errors.some(goesOn) ? undefined : solution;
}

/** The errors that the reporter has left behind for some other trouble. */
export function leftBehind(failures: readonly Sighting[], lines: readonly Line[]): Sighting[] {
  const updates = findUpdates(lines);
  const movedOnIn = lastPostWithNewError(failures, updates);
  const fixed = new Set(calledFixed(failures, updates, lines));
  return failures.filter((sighting) => sighting.line.post < movedOnIn || fixed.has(errorKey(sighting)));
}

/** The last comment in which the reporter says that they got further, and shows an error that they had not shown; or 0. */
function lastPostWithNewError(failures: readonly Sighting[], updates: readonly Update[]): number {
  const firstPosts = new Map(
    failures
      .filter(isSureError)
      .map((each) => [errorKey(each), each.line.post] as const)
      .reverse(),
  );
  const withNewError = new Set(firstPosts.values());
  const unchanged = new Set(updates.filter(({ says }) => says === 'same').map(({ post }) => post));
  return updates.findLast(({ post }) => withNewError.has(post) && !unchanged.has(post))?.post ?? 0;
}

/** The keys of the errors that the reporter calls fixed while something else goes on, and does not show again. */
function calledFixed(failures: readonly Sighting[], updates: readonly Update[], lines: readonly Line[]): string[] {
  const claims = updates.filter((update) => !isSetback(update)).slice(-MAX_CLAIMS);
  const isInTitle = titleEcho(failures, lines[0]?.text ?? '');
  return claims.flatMap((claim) => {
    const rest = updates.filter((update) => isSetback(update) && update.post === claim.post && follows(update, claim));
    const end = rest[0]?.position === claim.position ? rest[0] : { position: claim.position, column: Infinity };
    const isEarlier = (sighting: Sighting): boolean => !follows(locateInThread(sighting), end);
    const [earlier, later] = [failures.filter(isEarlier), failures.filter((each) => !isEarlier(each))];
    const shownAgain = new Set(later.map(errorKey));
    const open = earlier.filter((sighting) => !shownAgain.has(errorKey(sighting)));
    // A first post that mends the error of its title by hand still reports that error.
    if (claim.post === 0) {
      const last = open.filter(({ line }) => line.section !== 'title').slice(-1);
      return later.some(isSureError) ? last.filter((sighting) => !isInTitle(sighting)).map(errorKey) : [];
    }
    const goesOn = updates.some((update) => isSetback(update) && update.post === claim.post);
    const cameBack = updates.some(({ says, post }) => says === 'same' && post > claim.post);
    const lasting = rest.filter(({ says }) => says === 'same');
    if (!goesOn || cameBack || lasting.some(({ clause }) => UNCHANGED.test(clause))) return [];
    const named = open.filter((sighting) => isNamedIn(claim.clause, sighting));
    // "I fixed the typo" and "SSH works now" say nothing of an error that they do not name.
    if (named.length > 0 || (claim.says === 'fixed' && !BY_ITS_TURN.test(claim.clause))) return named.map(errorKey);
    if (lines.some((line) => line.post === claim.post && isProse(line) && isLimited(line.text))) return [];
    // "That is fixed, but the nodes do not join" leaves the symptom standing.
    const isOther =
      lasting.length === 0 &&
      rest.some(({ position, column }) => OTHER_TROUBLE.test(lines[position]?.text.slice(column) ?? ''));
    return open.filter(({ match }) => isOther || match?.entry.role !== 'symptom').map(errorKey);
  });
}

type ThreadPosition = Pick<Update, 'position' | 'column'>;

function follows(a: ThreadPosition, b: ThreadPosition): boolean {
  return (a.position - b.position || a.column - b.column) > 0;
}

function locateInThread({ position, line, text, match }: Sighting): ThreadPosition {
  return { position, column: Math.max(line.text.indexOf(text), 0) + (match?.start ?? 0) };
}

/** "The credentials error" names `NoCredentialProviders`. */
function isNamedIn(clause: string, { text, match }: Sighting): boolean {
  const words = new Set(tellingWords(`${text} ${match?.entry.title ?? ''}`));
  return tellingWords(clause).some((word) => words.has(word));
}

function tellingWords(text: string): string[] {
  const words = (text.match(WORD) ?? []).map((word) => word.toLowerCase());
  return words.filter((word) => !NAMES_NOTHING.has(word)).map((word) => word.replace(/s$/, ''));
}
