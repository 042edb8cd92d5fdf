import { redact } from '../../redact/redact.js';
import type { NeighbouringError } from '../../report/report.js';
import { abridge } from '../finding.js';
import { type Candidate, isLive, isRetried, isTelling } from './candidates.js';
import { listParticulars } from './particulars.js';

/** Errors further above the lead are mostly ones that the script went past. */
const LINES_BEFORE = 10;
/** A tool that gives up prints a few lines of help. More show that the work went on. */
const LINES_OF_HELP = 10;
const SUCCEEDS = /\b(?:succeeded|successfully|Downloaded newer image)\b/i;
const MAX_NEIGHBOURS = 5;
const MAX_REPORTS = 50;
const REASONS = new Set<Candidate['kind']>(['stated', 'exception', 'diagnostic']);
/** `registry.example.com/pause:3.10`, `https://example.com/a.zip`: two errors that share one are about one thing. */
const LONG_NAME = /[\w@.:/-]{15,}\w/g;

/** What else may have failed the job, which an excuse for the lead must not cover. */
export function listNeighbouringErrors(candidates: Candidate[], lead: Candidate | undefined): NeighbouringError[] {
  if (!lead) return [];
  const live = candidates.filter(isLive).sort((a, b) => a.last - b.last);
  const describe = (candidate: Candidate, place: NeighbouringError['place']) => {
    const { key, tests } = candidate;
    const text = [...tests.filter((name) => !key.text.includes(name)), key.text.trim()].join(': ');
    return { text: abridge(redact(text)), place, particulars: listParticulars(candidate) };
  };
  return [
    ...[...reasonsBeside(lead, live), ...outputPastOutage(lead, live)].map((other) => describe(other, 'beside-lead')),
    ...reportsOfLaterSteps(live).map((other) => describe(other, 'later-step')),
  ];
}

function reasonsBeside(lead: Candidate, candidates: Candidate[]): Candidate[] {
  const names: string[] = lead.key.text.match(LONG_NAME) ?? [];
  const restatesLead = ({ identity, key }: Candidate) =>
    identity === lead.identity || names.some((name) => key.text.includes(name));
  return candidates
    .filter((other) => other.phase === lead.phase && other.inFailedStep && other.last >= lead.last - LINES_BEFORE)
    .filter((other) => isUnknownReason(other, lead) && !restatesLead(other))
    .slice(-MAX_NEIGHBOURS);
}

/** Work that went on after an outage has failed for a reason of its own, which is most likely its last line. */
function outputPastOutage(lead: Candidate, candidates: Candidate[]): Candidate[] {
  if (!lead.entry?.infrastructure) return [];
  const output = candidates.filter(
    ({ phase, kind, words, head, inFailedStep }) =>
      phase === lead.phase && inFailedStep && kind === 'output' && words > 0 && head.line > lead.lastLine,
  );
  const wentOn = output.length > LINES_OF_HELP || output.slice(0, -1).some(({ key }) => SUCCEEDS.test(key.text));
  return wentOn ? output.slice(-1) : [];
}

/** A step with `if: always()` can fail too. Only tests and linters count, since a dump fails whenever the cluster did. */
function reportsOfLaterSteps(candidates: Candidate[]): Candidate[] {
  const failed = candidates.filter(({ inFailedStep }) => inFailedStep);
  const end = failed.at(-1);
  const told = new Set(failed.flatMap(({ tests }) => tests));
  const isNews = ({ kind, tests }: Candidate) =>
    kind === 'diagnostic' || (kind === 'test' && tests.some((name) => !told.has(name)));
  return candidates
    .filter(({ file, phase: { step } }) => file === end?.file && step.line > end.phase.step.line && step.failure?.final)
    .filter(isNews)
    .slice(0, MAX_REPORTS);
}

/** Those with an entry are findings. No earlier run vouches for an outage, so beside one a logged error counts too. */
function isUnknownReason(candidate: Candidate, lead: Candidate): boolean {
  const isReason = REASONS.has(candidate.kind) || (candidate.kind === 'logged' && lead.entry?.infrastructure === true);
  return isReason && !candidate.entry && isTelling(candidate) && !isRetried(candidate);
}
