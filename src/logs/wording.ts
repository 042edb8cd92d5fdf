import { messageOfRecord, withoutMargin } from './record.js';

/** The words in which any script can say that something, somewhere, failed. */
const STOCK_WORDS = new Set(
  `a abnormally abort aborted aborting above action actions after again all an and are as at attempt attempts bad badly bailing
be because been before below broke broken build builds but by can cannot check checked checks child ci code command commands
complete completed console continue could critical deploy deployment detail detailed details detected did didn't do does
done due during e2e earlier early encountered end ended ending err error errored errors errs execute executing execution
exit exited exiting fail failed failing fails failure failures fatal finish finished fix following for found from further
gave giving go got had halted halting has have here in info information integration is issue issues it its job jobs last
least level line log logs look main message messages more msg multiple no non non-zero nonzero not occurred of on one oops or other out output
overall pass passed phase pipeline please previous prior problem problems proceed process program programs subtest subtests spec specs case cases example examples warning warnings properly reason refer report
reported required result results retry return returned review run runner running runs script scripts see several should
some something sorry stage stages status step steps stop stopped stopping succeed succeeded success successful
successfully suite summary target task tasks terminated terminating test testing tests that the there this to tool total
try unable unexpected unexpectedly unfortunately unit unknown unsuccessful unsuccessfully up verification was we went were
while why will with work workflow wrong you your zero`.split(/\s+/),
);
/** A word in any script, or an HTTP status. */
const WORD = /[\p{L}_][\p{L}\d_'-]+|\b[45]\d\d\b/gu;
/** `time="2026-01-15T10:00:00Z"`, as a structured log starts its lines */
const TIME_FIELD = /^(?:time|ts)=\S+/;
/** `i-0a1`, `10.0.0.1:443`, `pod="web-7"` */
const VARIABLE_PART = /\S*\d\S*/g;
const MAX_EXAMINED = 300;

/** `no such host`, `must be set`, `Missing 1 call`, `want 3`: a complaint, with or without the word "error". Not `--no-cache`. */
const COMPLAINT =
  /(?<![\w-]|\w\.)(?:not|no|never|cannot|must|should|missing|invalid|illegal|forbidden|denied|refused|rejected|unexpected|unknown|unsupported|unrecognized|undefined|unused|unresolved|incorrect|wrong|bad|broken|mismatch\w*|differs?|conflict\w*|duplicate\w*|expect\w*|want\w*|requires?|required|needs?|needed|exceed\w*|too \w+|out of|outdated|time[d ]*out|violations?|vulnerab\w+|dirty|please|errors?|fail\w*|abort\w*|killed|corrupt\w*)(?![\w-])|n't\b/i;

/** `0 errors`, `no failures`, `failed=0` */
const NONE_FAILED =
  /\b(?:0|no) (?:errors?|fail\w*|violations?|vulnerabilit\w+|issues|problems)\b|\b(?:errors?|fail\w*)[:=] ?0\b/gi;

/** `ERROR: `, `[FATAL] `, `ci-wrapper: error: `, `❌ `: the level, and the name of the program */
const OPENING = /^(?:[^\p{L}\d]*(?:[\w.-]{1,30}: |\[\w{1,12}\] )){0,2}/u;
/** `the deploy stopped early`, `gates were not met`, `giving up`: that it ended badly, but not `failed to` do what. */
const BARE_VERDICT =
  /\b(?:fail(?:s|ed|ure|ures|ing)?(?! to (?!complete|finish|succeed|pass))|stopp\w+|abort\w*|halt\w*|terminated|(?:giving|gave) up|bail\w*|unsuccessful\w*|went wrong|(?:errors?|problems?) (?:occurred|detected|found|reported)|(?:with|encountered) (?:an |one or more |some )?errors?|(?:not|n't|cannot|unable to) (?:be )?(?:continue|proceed|met|succe\w+|pass\w*|complete\w*|finish\w*|green))\b/i;
/** A path, a quoted value, an identifier, a number of two digits, a further clause, or a reason in plain words. */
const PARTICULAR =
  /[\w)][:=/_.]\s?[\w"'/.]|["'`]\S.*["'`]|[a-z][A-Z]|\d\d|\b(?:[Aa]uth\w+|[Aa]ssert\w*|because|due to|denied|missing|invalid|not found|no such|timed? ?out|refused)\b/;
/** `. See the log above.` */
const POINTER_TO_LOG =
  /[.,;!]? +[-(]? ?(?:please )?(?:see|check|review|refer to) .{0,40}\b(?:above|logs?|output|details)\b.*/i;

/** How many words a line has beyond those that say only that something failed. */
export function countTellingWords(text: string): number {
  const own = ownWords(text);
  const clause = own.replace(OPENING, '').replace(POINTER_TO_LOG, '');
  if (BARE_VERDICT.test(clause) && !PARTICULAR.test(clause)) return 0;
  const words = own.replace(TIME_FIELD, '').toLowerCase().match(WORD) ?? [];
  return words.filter((word) => !STOCK_WORDS.has(word)).length;
}

/** The same for one error on several machines. */
export function wordsWithoutIds(text: string): string {
  return ownWords(text).replace(VARIABLE_PART, '');
}

export function complains(text: string): boolean {
  return COMPLAINT.test(ownWords(text).replace(NONE_FAILED, ''));
}

/** What the program itself wrote: no prefix of the journal, klog or a build tool. */
export function ownWords(text: string): string {
  return withoutMargin(messageOfRecord(text.slice(0, 2 * MAX_EXAMINED)))
    .trim()
    .slice(0, MAX_EXAMINED);
}
