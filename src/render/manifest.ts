import type { RootContent } from 'mdast';
import type { ManifestProblem } from '../report/report.js';
import { type Inline, list, paragraph, prose, strong } from './markdown.js';
import { counted } from './words.js';

const MAX_SHOWN = 5;
const MAX_IN_SUMMARY = 200;
/** Where "kOps ignores `spec.x`" ends and its mend begins */
const BEFORE_MEND = /(?<=`)(?=: )/;

/** The problems of a pasted manifest. Where they `lead`, the first is the comment's headline. */
export function pastedProblemBlocks(
  problems: readonly ManifestProblem[],
  { leads }: { leads: boolean },
): RootContent[] {
  const [first, ...others] = problems;
  if (!first) return [];
  const sentence = prose(first.message.replace(BEFORE_MEND, ` in your ${manifestOf(first)} (line ${lineOf(first)})`));
  const opening = leads
    ? paragraph(strong(sentence))
    : paragraph('Also, ', sentence, first.message.endsWith('?') ? '' : '.');
  const isInOne = others.every((other) => manifestOf(other) === manifestOf(first));
  const place = (problem: ManifestProblem): Inline =>
    prose(`${isInOne ? 'Line' : `Your ${manifestOf(problem)}, line`} ${lineOf(problem)}`);
  return [opening, ...listed(others, MAX_SHOWN - 1, place)];
}

function manifestOf({ inManifest }: ManifestProblem): string {
  const { kind = 'manifest', name } = inManifest ?? {};
  return name === undefined ? kind : `${kind} \`${name}\``;
}

function lineOf({ inManifest, line }: ManifestProblem): number {
  return inManifest?.line ?? line;
}

/** The outcome of checking files against the CRDs of `origin`. */
export function fileProblemBlocks(
  problems: readonly ManifestProblem[],
  checked: number,
  origin: string,
): RootContent[] {
  const place = ({ file = '', line }: ManifestProblem): Inline => prose(`\`${file}:${line}\``);
  return [paragraph(strong(outcomeSentence(problems, checked, origin))), ...listed(problems, MAX_IN_SUMMARY, place)];
}

export function outcomeSentence(problems: readonly ManifestProblem[], checked: number, origin: string): string {
  if (checked + problems.length === 0) return 'No manifest was checked.';
  const found = problems.length === 0 ? 'No problems' : counted(problems.length, 'problem');
  return `${found} in ${counted(checked, 'manifest')}, checked against the CRDs of ${origin}.`;
}

function listed(
  problems: readonly ManifestProblem[],
  limit: number,
  place: (problem: ManifestProblem) => Inline,
): RootContent[] {
  if (problems.length === 0) return [];
  const items = problems.slice(0, limit).map((problem): Inline => [place(problem), ': ', prose(problem.message)]);
  return [list(problems.length > limit ? [...items, `and ${problems.length - limit} more`] : items)];
}
