import { classifyLine } from '../../logs/error-line.js';
import { leadOf, type Finding } from '../../report/finding.js';
import type { Verdict } from '../../report/report.js';

/** The lead, unless it only says that the job ended: "exit code 1", or the runner's line at a time limit. */
export function tellingLeadOf(verdict: Verdict): Finding | undefined {
  const lead = leadOf(verdict);
  if (!lead) return undefined;
  const isBareExit = lead.slug === null && classifyLine(lead.evidence.text)?.strength === 0;
  const isStopNotice = lead.area === 'runner' && lead.role === 'symptom' && wasStopped(verdict);
  return isBareExit || isStopNotice ? undefined : lead;
}

export function wasStopped({ notes }: Verdict): boolean {
  return notes.some(({ type }) => type === 'timeout');
}
