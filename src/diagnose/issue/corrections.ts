import type { Line } from '../../issue/line.js';
import { isProse } from '../../issue/output.js';
import { AFTERTHOUGHT, NOT_SO } from '../../issue/progress.js';
import type { ManifestProblem } from '../../report/report.js';

/** What was done to a mistake: "corrected", "renamed" */
const MENDED = /\b(?:corrected|fixed|fixing|correcting|renamed|renaming|moved|(?:un|re-?)?indented|(?:un)?quoted)\b/i;
const REMOVED = /\b(?:remov(?:ed|ing)|deleted|dropped)\b/i;
/** What may be done to any setting, for any reason */
const EDITED = /\b(?:chang(?:ed|ing)|updated|edited|replaced|switched|made|applied|tried|used)\b/i;
/** "the key" or "your suggestion", but not "the SSH key" */
const THE_MISTAKE =
  /\b(?:the|that|this|those|these|my|both|your) (?:keys?|fields?|spelling|cas(?:e|ing)|capitali[sz]ation|indent\w*|nesting|quotes|mistakes?|suggest\w+|correction)\b|\bas (?:you |the bot )?(?:suggested|said)\b/i;
/** What follows "corrected" in "I corrected it" or "I fixed the manifest", but not in "I fixed that IAM role" */
const WHOLE_MANIFEST =
  /^ (?:(?:it|them)\b|(?:that|this|those)(?! (?!and\b|now\b|too\b|in\b|already\b)\w)|(?:the|my|our) (?:cluster )?(?:manifest|spec|yaml|file|config)\b)/i;
/** "just a typo", "a copy-paste error", "the real file has", but not "a typo in the title" */
const DISOWNED =
  /\btypos?\b(?!:| in (?:the|my) (?!manifest|spec|yaml|key|paste|issue|post|file|config))|\b(?:copy|past(?:e|ing))(?:[-/ ]paste)? (?:error|mistake|slip)\b|\bmis-?(?:typed|copied)\b|\b(?:real|actual) (?:file|manifest|spec|config|yaml) (?:has|says|uses|is)\b/i;
/** "I will fix the typo" */
const ONLY_PLANNED = /\b(?:will|going to|let me|need to|try)\b|'ll\b/i;
/** "but" and full stops, except those within `spec.kubelet` */
const CLAUSE_END = /(?<=[.!?;]) | (?=but\b|however\b)/i;
/** `clusterAutoscaler` in `spec.clusterAutoscaler`: the last key of each path that a message names */
const NAMED_KEY = /(\w+)`/g;
/** Words that any report may use without meaning the key of that name */
const EVERYDAY_KEY = /^(?:.{0,4}|cluster|enabled|version|config|nodes|master|error|true|false)$/i;
const MAX_CLAUSE = 400;
/** A reporter says so a few times at most, and each time costs a pass over the problems. */
const MAX_CLAIMS = 20;

/**
 * The problems of a post that the reporter has neither corrected since nor put down to the paste. After a correction
 * that names none of them, it is not known which remain, so none is claimed.
 */
export function uncorrected(
  problems: readonly ManifestProblem[],
  post: number,
  lines: readonly Line[],
): ManifestProblem[] {
  const corrected = new Set(claimsSince(post, lines).flatMap((clause) => correctedIn(clause, problems)));
  return problems.filter((problem) => !corrected.has(problem));
}

/** The keys that a problem's message names: the one that was written, and those of its mend. */
export function keysIn({ message }: ManifestProblem): string[] {
  return Array.from(message.matchAll(NAMED_KEY), ([, key = '']) => key).filter((key) => !EVERYDAY_KEY.test(key));
}

/** What the reporter says that they did, in later posts or as an afterthought in this one. */
function claimsSince(post: number, lines: readonly Line[]): string[] {
  return lines
    .filter((line) => (line.post > post || (line.post === post && AFTERTHOUGHT.test(line.text))) && isProse(line))
    .flatMap(({ text }) => text.split(CLAUSE_END))
    .filter((clause) => clause.length <= MAX_CLAUSE && !clause.endsWith('?') && !ONLY_PLANNED.test(clause))
    .filter((clause) => [DISOWNED, MENDED, REMOVED, EDITED].some((wording) => restAfter(wording, clause) !== undefined))
    .slice(-MAX_CLAIMS);
}

function correctedIn(clause: string, problems: readonly ManifestProblem[]): readonly ManifestProblem[] {
  const [disowned, mended, removed] = [DISOWNED, MENDED, REMOVED].map((wording) => restAfter(wording, clause));
  const words = new Set(clause.match(/\w+/g));
  // "I changed `volumeSize` to 300" keeps the wrong key, so a mere edit must name the right one.
  const isMereEdit = (disowned ?? mended ?? removed) === undefined;
  const named = problems.filter((problem) =>
    keysIn(problem).some((key) => words.has(key) && !(isMereEdit && problem.path.split('.').includes(key))),
  );
  if (named.length > 0) return named;
  return disowned !== undefined || THE_MISTAKE.test(clause) || WHOLE_MANIFEST.test(mended ?? '') ? problems : [];
}

/** Undefined where the clause lacks the wording, or denies it. */
function restAfter(wording: RegExp, clause: string): string | undefined {
  const match = wording.exec(clause);
  return match && !NOT_SO.test(clause.slice(0, match.index)) ? clause.slice(match.index + match[0].length) : undefined;
}
