import { ownWords } from '../../logs/wording.js';
import type { Candidate } from './candidates.js';

/** `Please run yarn prettier-all`, `run 'make crds'`, `Run Prettier with --write to fix`, `to update it: go mod tidy` */
const SAYS_WHAT_TO_RUN =
  /\b(?:[Pp]lease|[Tt]ry|[Tt]o (?:fix|update|regenerate|resolve|correct|apply)\b.{0,80}?|forg[eo]t to|should|must|need to) (?:re-?)?run(?:ning)?\b|\b[Rr]un:? ['"`][\w./][^'"`]{2,200}['"`]|(?:^|\. )[Rr]un \S.{0,100} to (?:fix|update|apply|format)|\bto (?:update|add) it: \S|`[^`]{3,100}` to (?:fix|update)/;
/** What tools print after any failure, and what only gives more output. */
const BOILERPLATE =
  /--(?:help|verbose|stacktrace|scan|trace|debug)\b|BACKTRACE|more (?:info|detail)|for (?:usage|details)|to see |npm (?:audit|fund|help)|--explain|-X switch|upgrade pip|run with/i;
const LINES_BEFORE = 10;

/** The line near the lead in which the failing output itself says what to run. */
export function findStatedFix({ key, excerpt, head, phase }: Candidate): string | undefined {
  const nearby = (phase.tail ?? []).filter(
    ({ line, text }) => line >= head.line - LINES_BEFORE && !text.startsWith('+'),
  );
  const lines = [key.text, ...excerpt, ...nearby.map(({ text }) => text)]
    .map((text) => ownWords(text).replace('##[warning]', ''))
    .filter(Boolean);
  return lines
    .map((line, index) =>
      line.endsWith(':') ? `${line} ${lines.slice(index + 1).find((next) => next !== line) ?? ''}`.trim() : line,
    )
    .find((line) => SAYS_WHAT_TO_RUN.test(line) && !BOILERPLATE.test(line));
}
