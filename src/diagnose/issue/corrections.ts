import type { Line } from '../../issue/line.js';
import { isProse } from '../../issue/output.js';
import { AFTERTHOUGHT, NOT_SO } from '../../issue/progress.js';

/** What was done to a mistake: "corrected", "renamed" */
const MENDED = /\b(?:corrected|fixed|fixing|correcting|renamed|renaming|moved|(?:un|re-?)?indented|(?:un)?quoted)\b/i;
/** What may be done to any setting, for any reason: "changed", "removed" */
const EDITED =
  /\b(?:chang(?:ed|ing)|updated|edited|replaced|remov(?:ed|ing)|deleted|dropped|switched|made|applied|tried)\b/i;
/** "the key" or "your suggestion", but not "the SSH key" */
const THE_MISTAKE =
  /\b(?:the|that|this|those|these|my|both|your) (?:keys?|fields?|spelling|cas(?:e|ing)|capitali[sz]ation|indent\w*|nesting|quotes|mistakes?|suggest\w+|correction)\b|\bas (?:you |the bot )?(?:suggested|said)\b/i;
/** What follows "corrected" in "I corrected it" or "I fixed the manifest", but not in "I fixed that IAM role" */
const WHOLE_MANIFEST =
  /^ (?:(?:it|them)\b|(?:that|this|those)(?! (?!and\b|now\b|too\b|in\b|already\b)\w)|(?:the|my|our) (?:cluster )?(?:manifest|spec|yaml|file|config)\b)/i;
/** "just a typo", "a copy-paste error", "the real file has" */
const DISOWNED =
  /\btypos?\b|\b(?:copy|past(?:e|ing))(?:[-/ ]paste)? (?:error|mistake|slip)\b|\bmis-?(?:typed|copied)\b|\b(?:real|actual) (?:file|manifest|spec|config|yaml) (?:has|says|uses|is)\b/i;
/** "I will fix the typo" */
const ONLY_PLANNED = /\b(?:will|going to|let me|need to|try)\b|'ll\b/i;
/** "but" and full stops, except those within `spec.kubelet` */
const CLAUSE_END = /(?<=[.!?;]) | (?=but\b|however\b)/i;
const MAX_CLAUSE = 400;

/** The clauses that the reporter has added since a post: in later ones, or as an afterthought in it. */
export function clausesSince(post: number, lines: readonly Line[]): string[] {
  return lines
    .filter((line) => (line.post > post || (line.post === post && AFTERTHOUGHT.test(line.text))) && isProse(line))
    .flatMap(({ text }) => text.replaceAll('’', "'").split(CLAUSE_END))
    .filter((clause) => clause.length <= MAX_CLAUSE && !clause.endsWith('?') && !ONLY_PLANNED.test(clause));
}

/**
 * The problems that the reporter has neither corrected since nor put down to the paste. After a correction that names
 * none of them, it is not known which remain, so none is claimed.
 */
export function uncorrected<T>(
  problems: readonly T[],
  clauses: readonly string[],
  isNamedIn: (problem: T, clause: string) => boolean,
): T[] {
  const corrected = new Set(
    clauses.flatMap((clause) => {
      const [disowned, mended, edited] = [DISOWNED, MENDED, EDITED].map((wording) => restAfter(wording, clause));
      if ((disowned ?? mended ?? edited) === undefined) return [];
      const named = problems.filter((problem) => isNamedIn(problem, clause));
      if (named.length > 0) return named;
      return disowned !== undefined || THE_MISTAKE.test(clause) || WHOLE_MANIFEST.test(mended ?? '') ? problems : [];
    }),
  );
  return problems.filter((problem) => !corrected.has(problem));
}

/** Undefined where the clause lacks the wording, or denies it. */
function restAfter(wording: RegExp, clause: string): string | undefined {
  const match = wording.exec(clause);
  return match && !NOT_SO.test(clause.slice(0, match.index)) ? clause.slice(match.index + match[0].length) : undefined;
}
