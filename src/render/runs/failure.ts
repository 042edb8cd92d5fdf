import type { RootContent } from 'mdast';
import { tellingLeadOf, wasStopped } from '../../diagnose/signature.js';
import { leadOf } from '../../report/finding.js';
import type { Verdict } from '../../report/report.js';
import type { Reading } from '../../report/run.js';
import { evidenceBlock } from '../finding.js';
import { logBlocks, type LogCommentOptions } from '../log-comment.js';
import { paragraph, strong, toMarkdown } from '../markdown.js';
import { noteBlocks } from '../notes.js';
import { shortened } from '../words.js';

/** A tracking issue holds it twice, once encoded. */
const MAX_BYTES = 10_000;
const MAX_TITLE = 150;

/** Plain text, which may be a user's. */
export function failureTitle(reading: Reading): string {
  return shortened(headline(reading), MAX_TITLE);
}

/** The job is known to have failed, so this never says that nothing is wrong, whatever its log shows. */
export function failureMarkdown(reading: Reading, options: LogCommentOptions): string {
  const opening = paragraph(strong(failureTitle(reading)));
  const { diagnosis, brokenBecause } = reading;
  if (!diagnosis) return toMarkdown([opening]);
  const notes = diagnosis.notes.filter((note) => note.type !== 'partial' || note.reason !== brokenBecause);
  const verdict = { ...diagnosis, notes };
  if (!tellingLeadOf(verdict)) return fitted([opening, ...blocksBesideLead(verdict)]);
  const blocks = logBlocks(verdict, options);
  return fitted(
    brokenBecause ? [opening, paragraph('In the part that was read, this stands out:'), ...blocks] : blocks,
  );
}

/** Where the lead says nothing itself, the output just before it may. */
function blocksBesideLead(verdict: Verdict): RootContent[] {
  const lead = leadOf(verdict);
  return [...(lead?.evidence.excerpt ? [evidenceBlock(lead)] : []), ...noteBlocks(verdict)];
}

function headline(reading: Reading): string {
  const { diagnosis, failedStep, brokenBecause } = reading;
  if (!diagnosis) return `The log could not be read, because ${reading.reason}`;
  if (brokenBecause) return `The log was read only in part, because ${brokenBecause}`;
  const lead = tellingLeadOf(diagnosis);
  if (lead) return lead.title;
  const subject = failedStep === null ? 'The job' : `The step "${shortened(failedStep, MAX_TITLE / 2)}"`;
  if (!wasStopped(diagnosis)) return `${subject} failed, but no error stands out in its log`;
  return `${subject} ${reading.shownBy?.conclusion === 'timed_out' ? 'ran out of time' : 'was stopped before it finished'}`;
}

/** Drops whole blocks from the end, and a folded section as one. */
function fitted(blocks: RootContent[]): string {
  const markdown = toMarkdown(blocks);
  if (Buffer.byteLength(markdown) <= MAX_BYTES) return markdown;
  const lastFold = blocks.findLastIndex((block) => block.type === 'html' && block.value.startsWith('<details>'));
  return fitted(blocks.slice(0, lastFold));
}
