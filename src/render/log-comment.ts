import type { RootContent } from 'mdast';
import { type Finding, isFailure, leadOf } from '../report/finding.js';
import type { Verdict } from '../report/report.js';
import { adviceBlocks, evidenceBlock, othersSentence, quotationOf, sourcesSentence, titleOf } from './finding.js';
import { code, details, type Inline, link, list, paragraph, strong } from './markdown.js';
import { noteBlocks } from './notes.js';
import { counted, shortened } from './words.js';

const MAX_FOLDED = 8;
const MAX_STEP_TITLE = 60;

export interface LogCommentOptions {
  /** The address of a finding's line in the log. */
  evidenceUrl?: (finding: Finding) => string | null | undefined;
}

/** What to say of one log: the lead and its advice, with the other errors folded away. */
export function logBlocks(verdict: Verdict, { evidenceUrl }: LogCommentOptions = {}): RootContent[] {
  const lead = leadOf(verdict);
  const others = verdict.findings.filter((finding) => finding !== lead && isWorthListing(finding, lead));
  const place = (finding: Finding): Inline => link(`line ${finding.evidence.line}`, evidenceUrl?.(finding) ?? '');
  const folded = (summary: string, findings: Finding[]): RootContent[] => {
    const items = findings
      .slice(0, MAX_FOLDED)
      .map((finding) => [titleOf(finding), ' (', place(finding), remarks(finding), ')']);
    return items.length > 0 ? details(summary, [list(items)]) : [];
  };
  return [
    ...(lead ? leadBlocks(lead, place(lead)) : [paragraph(strong(noLeadHeadline(verdict)))]),
    ...noteBlocks(verdict),
    ...folded('Other errors around the failure', others.filter(isFailure)),
    ...folded(
      'Errors that did not fail the job',
      others.filter((finding) => !isFailure(finding)),
    ),
  ];
}

function leadBlocks(lead: Finding, place: Inline): RootContent[] {
  const { step, count, excerpt } = lead.evidence;
  const titleSaysAll = !excerpt && lead.title === quotationOf(lead).replace(/\s+/g, ' ');
  return [
    paragraph(strong(titleOf(lead))),
    ...(titleSaysAll ? [] : [evidenceBlock(lead)]),
    paragraph(
      othersSentence(lead),
      count > 1 ? `Seen ${count} times, last on ` : 'On ',
      place,
      step ? [', in the step ', code(shortened(step.title, MAX_STEP_TITLE))] : [],
      '. ',
      sourcesSentence(lead),
    ),
    ...(lead.advice ? adviceBlocks(lead, lead.advice) : []),
  ];
}

/** A reader may wonder about an error above the failure, but not about the teardown's, nor about "Validation Failed". */
function isWorthListing(finding: Finding, lead: Finding | undefined): boolean {
  const inTeardown = lead !== undefined && finding.evidence.line > lead.evidence.line && !isFailure(finding);
  return finding.role === 'cause' || !(inTeardown || finding.advice?.generic);
}

function noLeadHeadline({ notes }: Verdict): string {
  const partial = notes.some(({ type }) => type === 'partial' || type === 'skipped-lines');
  return partial ? 'The part of the log that could be read shows no failure' : 'The log shows no failure';
}

function remarks({ role, evidence }: Finding): string {
  const repeats = evidence.count > 1 ? `, ${counted(evidence.count, 'time')}` : '';
  return role === 'cause' ? repeats : `${repeats}, ${role === 'symptom' ? 'a symptom' : role}`;
}
