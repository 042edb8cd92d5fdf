import type { Entry } from '../../catalog/entry.js';
import type { Line } from '../../issue/line.js';
import { isProse } from '../../issue/output.js';
import { compileFormat } from '../../match/format.js';
import { errorKeyOf, isHarmless, type Sighting } from './sighting.js';

/** "That one is solved", "now it works", "I got past it", "I get a different error", "now it fails with". */
const MOVED_ON =
  /\b(?:(?:re)?solved|fixed|went away|is gone|(?:got|get|gets|getting) (?:\w{1,4} )?(?:past|further)|(?:that|it|this) (?:worked|helped|did (?:it|the trick))|(?:it )?works now|now (?:it |that )?works|managed to|no longer|(?:another|different|new|next) (?:error|problem|issue|failure)|now (?:I |it |we |kops )?(?:am |'m |is )?(?:get|gets|getting|fails|failing|hangs|see|seeing))\b/gi;
/** Before such words, these take them back: "not solved", "hoping it gets fixed", "once it is fixed". */
const NOT_SO = /(?:\b(?:not|never|nothing|if|once|when|hop\w{1,3}|be|been|whether)|n't)\b[^.,;!]*$/i;
const STILL_THE_SAME = /\b(?:same (?:error|problem|issue|result|thing)|still (?:get|see|fail|the same|happen))/i;
const NEGATION_REACH = 30;

/** The sightings that the reporter has left behind, or that later output shows to have passed. */
export function recoveredSightings(sightings: readonly Sighting[], lines: readonly Line[]): Set<Sighting> {
  const failures = sightings.filter((sighting) => !isHarmless(sighting));
  const movedOnIn = lastPostWithNewError(failures, lines);
  const recoveryOf = lastRecoveries(lines);
  return new Set(
    failures.filter(
      ({ line, position, match, form, linked }) =>
        line.post < movedOnIn ||
        (match !== null && form === 'output' && !linked && position < recoveryOf(match.entry, line.post)),
    ),
  );
}

/** The last comment in which the reporter says that they got further, and shows an error that they had not shown. */
function lastPostWithNewError(failures: readonly Sighting[], lines: readonly Line[]): number {
  const firstPostOf = new Map<string, number>();
  for (const sighting of failures) {
    const key = errorKeyOf(sighting);
    if (sighting.form !== 'mention' && sighting.strength !== 1 && !firstPostOf.has(key))
      firstPostOf.set(key, sighting.line.post);
  }
  const withNewError = new Set(firstPostOf.values());
  const sentences = lines.filter((line) => line.post > 0 && withNewError.has(line.post) && isProse(line));
  const unchanged = new Set(sentences.filter(({ text }) => STILL_THE_SAME.test(text)).map(({ post }) => post));
  return sentences.findLast(({ post, text }) => !unchanged.has(post) && saysMovedOn(text))?.post ?? 0;
}

function saysMovedOn(sentence: string): boolean {
  return [...sentence.matchAll(MOVED_ON)].some(
    ({ index }) => !NOT_SO.test(sentence.slice(Math.max(index - NEGATION_REACH, 0), index)),
  );
}

/** The position of the last pasted line that ends an entry's error, if it is in the given post; otherwise -1. */
function lastRecoveries(lines: readonly Line[]): (entry: Entry, post: number) => number {
  const positions = new Map<Entry, number>();
  const search = ({ recoveredBy }: Entry): number => {
    const patterns = recoveredBy.map((message) => compileFormat(message));
    if (patterns.length === 0) return -1;
    return lines.findLastIndex(({ text, pasted }) => pasted && patterns.some((pattern) => pattern.find(text, 0)));
  };
  return (entry, post) => {
    const position = positions.get(entry) ?? search(entry);
    positions.set(entry, position);
    return lines[position]?.post === post ? position : -1;
  };
}
