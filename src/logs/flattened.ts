/** Longer records are cut, so that no expression ever runs on more than this. */
export const MAX_RECORD_LENGTH = 8192;
/** A message up to this long survives a cut, in one piece or the other. */
export const CUT_OVERLAP = 512;
const SHORTEST_FLATTENED_LINE = 120;

const KLOG_HEADER = String.raw`[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} `;
const RUNNER_TIMESTAMP = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z `;
const JOURNAL_HEADER = String.raw`[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d \S{1,253} [\w.@-]{1,64}(?:\[\d+\])?: `;
const SKIPPED_LINES = String.raw`\.\.\. skipping \d+ lines \.\.\.`;

/** The space before a header. After a colon, the header belongs to a journal's prefix or is quoted by an error. */
const HEADER_GAP = new RegExp(
  ` (?<![:Z] )(?=${KLOG_HEADER}|${JOURNAL_HEADER}|${SKIPPED_LINES})| (?=${RUNNER_TIMESTAMP})`,
);
/** Where lines with no header usually start: ` Error: `, ` + command`, ` 2023/01/24 16:13:22 `, or after Prow's gap. */
const LINE_GAP =
  / (?:(?<![:,Z\]] )(?=Error: |panic: |error when evicting |\+{1,3} [\w[./]|\d{4}\/\d\d\/\d\d \d\d:\d\d:\d\d )|(?<= lines \.\.\. ))/;
/** Each header ends its time with `:NN.NN` or `:NN `; this finds the end of a second one quickly. */
const LATER_CLOCK = /:\d\d:\d\d[. ]|\.\.\. skipping /g;
const FIRST_HEADER_LENGTH = 60;

/** The records in one line of text: several where the line breaks were lost or the line is very long. */
export function splitFlattened(line: string): string[] {
  if (line.length < SHORTEST_FLATTENED_LINE) return [line];
  LATER_CLOCK.lastIndex = FIRST_HEADER_LENGTH;
  const headed = LATER_CLOCK.test(line) ? line.split(HEADER_GAP) : [line];
  const pieces = headed.length > 1 ? headed.flatMap((piece) => piece.split(LINE_GAP)) : headed;
  return line.length > MAX_RECORD_LENGTH ? pieces.flatMap(cutWithOverlap) : pieces;
}

/** Cuts at spaces where there are any, so that no piece starts or ends with half of a secret. */
function cutWithOverlap(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > MAX_RECORD_LENGTH) {
    const end = spaceBefore(text, start + MAX_RECORD_LENGTH);
    pieces.push(text.slice(start, end));
    start = spaceBefore(text, end - CUT_OVERLAP);
  }
  return [...pieces, text.slice(start)];
}

function spaceBefore(text: string, position: number): number {
  const from = position - 4 * CUT_OVERLAP;
  const space = text.slice(from, position).lastIndexOf(' ');
  return space < 0 ? position : from + space;
}
