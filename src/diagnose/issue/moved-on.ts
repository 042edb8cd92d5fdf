import type { Line } from '../../issue/line.js';
import { isProse } from '../../issue/output.js';
import { errorKey, isSureError, type Sighting } from './sighting.js';

/** "That one is solved", "it went away", "I got past it", "now it works". */
const GOT_FURTHER =
  /\b(?:(?:re)?solved|fixed|went away|is gone|(?:got|gets?|getting) (?:\w{1,4} )?(?:past|further)|(?:that|it|this) (?:worked|helped|did (?:it|the trick))|works now|now (?:it |that )?works|managed to|no longer)\b/gi;
/** "I get a different error", "now it fails with". */
const SOMETHING_NEW =
  /\b(?:(?:another|different|new|next) (?:error|problem|issue|failure)|now,? (?:I|it|we|kops)?(?: am|'m| is)? ?(?:gets?|getting|fails|failing|hangs|stops|see|seeing))\b/gi;
/** Before such words, these take them back: "not solved", "once it is fixed". */
const NOT_SO = /(?:\b(?:not|never|nothing|if|once|when|hop\w{1,3}|be|whether)|n't)\b[^.,;!]*$/i;
const STILL_THE_SAME = /\b(?:same (?:error|problem|issue|result|thing)|still (?:get|see|fail|the same|happen))/i;
const NEGATION_REACH = 30;

/** The last comment in which the reporter says that they got further, and shows an error that they had not shown; or 0. */
export function lastPostWithNewError(sightings: readonly Sighting[], lines: readonly Line[]): number {
  const firstPosts = new Map(
    sightings
      .filter(isSureError)
      .map((each) => [errorKey(each), each.line.post] as const)
      .reverse(),
  );
  const withNewError = new Set(firstPosts.values());
  const sentences = lines.filter((line) => line.post > 0 && withNewError.has(line.post) && isProse(line));
  const unchanged = new Set(sentences.filter(({ text }) => STILL_THE_SAME.test(text)).map(({ post }) => post));
  return sentences.findLast(({ post, text }) => !unchanged.has(post) && saysMovedOn(text))?.post ?? 0;
}

function saysMovedOn(sentence: string): boolean {
  return [...sentence.matchAll(GOT_FURTHER), ...sentence.matchAll(SOMETHING_NEW)].some(
    ({ index }) => !NOT_SO.test(sentence.slice(Math.max(index - NEGATION_REACH, 0), index)),
  );
}
