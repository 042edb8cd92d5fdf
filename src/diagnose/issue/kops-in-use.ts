import { statedVersions } from '../../facts/stated-version.js';
import { VERSION, versionsMatching } from '../../facts/version.js';
import type { Line } from '../../issue/line.js';
import { isProse } from '../../issue/output.js';
import { isToldAsFact, sentenceAt } from '../../issue/sentence.js';

/** What `kops version --server` prints */
const LAST_APPLIED = new RegExp(String.raw`\bLast applied server version: v?(${VERSION})`, 'gi');
const APPLIED_SINCE = /\b(?:updated|upgraded|reconciled|applied|rolled)\b|--yes\b/i;
/** "1.24.1 and 1.25.3", "also tried 1.25.3" or "same with 1.25.3", but not "the latest is 1.25.3" */
const SEVERAL_FAIL = /\b(?:both|also|too|same|tried|tested|neither|as well)\b|\d(?:, | and | ?[&/] ?)v?1\.\d/i;
/** Which of the versions works is then too easily mistaken. */
const SOME_WORK = /(?<!(?:not|n't|neither|none) )\b(?:work(?:s|ed)|fine|ok|fixe[sd]|succe\w{2,8})\b/i;
const SENTENCES = /(?<=[.!?;]) /;
const MAX_LINE_LENGTH = 1000;
const MAX_VERSIONS = 20;

/** The kOps that last updated the cluster, unless a later post may have changed that. */
export function findAppliedKops(lines: readonly Line[]): string | null {
  const shown = lines.findLast(({ text }) => versionsMatching(LAST_APPLIED, text).length > 0);
  if (!shown || lines.some(({ post, text }) => post > shown.post && APPLIED_SINCE.test(text))) return null;
  return versionsMatching(LAST_APPLIED, shown.text).at(-1) ?? null;
}

/** The releases that the first post names side by side as failing. `Facts` has room for one, and follows the replies. */
export function findFailingKops(lines: readonly Line[]): string[] {
  const told = lines.filter(
    (line) => line.post === 0 && line.section !== 'expected' && line.text.length <= MAX_LINE_LENGTH && isProse(line),
  );
  const versions = told.flatMap(({ text, section }) =>
    text
      .split(SENTENCES)
      .filter((sentence) => SEVERAL_FAIL.test(sentence) && !SOME_WORK.test(sentence))
      .flatMap((sentence) => failingIn(sentence, section === 'kops-version')),
  );
  return [...new Set(versions)].slice(0, MAX_VERSIONS);
}

function failingIn(sentence: string, answersForKops: boolean): string[] {
  return statedVersions(sentence)
    .filter(
      ({ owner, affected, original }) => affected && !original && (owner === 'kops' || (answersForKops && !owner)),
    )
    .map(({ version }) => version)
    .filter((version) => sentence.includes(version) && isToldAsFact(sentenceAt(sentence, sentence.indexOf(version))));
}
