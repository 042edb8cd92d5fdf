import type { RootContent } from 'mdast';
import type { Redacted, SafeText } from '../../redact/redact.js';
import type { Failure } from '../../report/failure.js';
import { details, list, paragraph, prose, strong, toMarkdown } from '../markdown.js';
import { shortened } from '../words.js';
import { rendered } from './failure.js';
import { failureList } from './failures.js';

/** GitHub drops a summary of over 1 MiB, and a character can take three bytes. These limits keep it below that. */
const ROOM = { failures: 50, jobsEach: 50, characters: 120_000 };
const MAX_PREVIEW_CHARACTERS = 100_000;
const MAX_LINES = 50;
const MAX_LINE_LENGTH = 500;

export interface ShownChange {
  description: string;
  /** The Markdown that a dry run would have posted. */
  text: string | null;
}

export interface Summary {
  failures: readonly Failure[];
  /** What there is to say about an issue. */
  comment: string | null;
  warnings: readonly string[];
  notes: readonly string[];
  plan: { heading: string | null; changes: readonly ShownChange[] };
}

export function summaryText({ failures, comment, warnings, notes, plan }: Redacted<Summary>): SafeText {
  const line = (text: string) => prose(shortened(text, MAX_LINE_LENGTH));
  const steps = plan.changes.slice(0, MAX_LINES).map(({ description }) => line(description));
  return toMarkdown([
    ...failureList(failures, ROOM),
    ...(comment === null ? [] : [rendered(comment)]),
    ...warnings.slice(0, MAX_LINES).map((warning) => paragraph(strong('Warning:'), ' ', line(warning))),
    ...notes.concat(plan.heading ?? []).map((note) => paragraph(line(note))),
    ...(steps.length > 0 ? [list(steps, { ordered: true })] : []),
    ...previews(plan.changes),
  ]);
}

function previews(changes: readonly ShownChange[]): RootContent[] {
  let characters = 0;
  return changes.flatMap(({ text }, index) => {
    characters += text?.length ?? 0;
    const isShown = text !== null && characters <= MAX_PREVIEW_CHARACTERS;
    return isShown ? details(`The text for step ${index + 1}`, [rendered(text)]) : [];
  });
}
