import { redact } from '../../redact/redact.js';
import type { NeighbouringError } from '../../report/report.js';
import { abridge } from '../finding.js';
import { type Candidate, isLive, isRetried, isTelling } from './candidates.js';

/** Errors further above the lead are mostly ones that the script went past. */
const LINES_BEFORE = 10;
const MAX_NEIGHBOURS = 5;
/** `registry.example.com/pause:3.10`, `https://example.com/a.zip`: two errors that share one are about one thing. */
const LONG_NAME = /[\w@.:/-]{15,}\w/g;

/**
 * What the failed step also gave as a reason to stop, just before its leading error or after it. An excuse for the lead
 * must not cover these. Test runners and compilers list their own failures, and print much else on the way.
 */
export function listNeighbouringErrors(candidates: Candidate[], lead: Candidate | undefined): NeighbouringError[] {
  if (!lead?.inFailedStep || lead.kind === 'test' || lead.kind === 'diagnostic') return [];
  const names: string[] = lead.key.text.match(LONG_NAME) ?? [];
  const restatesLead = ({ identity, key }: Candidate) =>
    identity === lead.identity || names.some((name) => key.text.includes(name));
  return candidates
    .filter((other) => other.phase === lead.phase && other.inFailedStep && other.last >= lead.last - LINES_BEFORE)
    .filter((other) => isUnknownReason(other) && !restatesLead(other))
    .sort((a, b) => a.last - b.last)
    .slice(-MAX_NEIGHBOURS)
    .map(({ key, last }) => ({ text: abridge(redact(key.text)), followsLead: last > lead.last }));
}

/** Those with an entry are findings. */
function isUnknownReason(candidate: Candidate): boolean {
  const isReason = candidate.kind === 'stated' || candidate.kind === 'exception';
  return isReason && !candidate.entry && isLive(candidate) && isTelling(candidate) && !isRetried(candidate);
}
