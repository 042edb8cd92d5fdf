import type { RunLog } from '../../incident/incident.js';
import { isOutput } from '../../logs/close-phase.js';
import { redact } from '../../redact/redact.js';
import type { Finding } from '../../report/finding.js';
import type { Role } from '../../report/vocabulary.js';
import type { Audience } from '../advice.js';
import { abridge, toFinding } from '../finding.js';
import { identifyPrinter } from '../printer.js';
import { type Candidate, isLive, isSymptom, isTelling } from './candidates.js';
import { listDeadPackages } from './go-packages.js';
import { rank, type Ranked } from './rank.js';
import { findStatedFix } from './stated-fix.js';

const MAX_FINDINGS = 25;
const MAX_STEP_TITLE = 300;
const ROLE_ORDER: Role[] = ['cause', 'symptom', 'recovered', 'harmless'];
const LAST_OUTPUT = { before: 3, after: 8 };
/** A second error that scores within this of the lead is about as likely to be the cause. */
const CLOSE_SCORES = 1;

interface Standings {
  candidates: Candidate[];
  ranked: Ranked[];
  lead: Ranked | undefined;
  /** Those that the failed step ends on. */
  symptoms: Candidate[];
  /** The logs that show that their job failed. */
  failedJobs: RunLog[];
}

/** The lead, a close second, other jobs' leads, and then the catalog's other errors, one for each entry and role. */
export function listFindings(
  { candidates, ranked, lead, symptoms, failedJobs }: Standings,
  audience: Audience,
): Finding[] {
  const explained =
    lead && !lead.candidate.inFailedStep
      ? rank(ranked.filter(({ candidate }) => symptoms.includes(candidate)))[0]?.candidate
      : undefined;
  const rival = lead && ranked.find((other) => isRival(other, lead))?.candidate;
  const failure = explained ?? lead?.candidate;
  const otherJobs = failedJobs.length > 1 ? failedJobs.filter((file) => file !== failure?.file) : [];
  const otherLeads = otherJobs.flatMap(
    (file) => ranked.find(({ candidate }) => candidate.file === file && isLive(candidate))?.candidate ?? [],
  );
  const groups = new Map<string, { role: Role; candidate: Candidate }>();
  // An artifact's other errors are legion, and say nothing of the job.
  for (const candidate of candidates.filter(({ file }) => file.origin === 'job').sort((a, b) => a.last - b.last)) {
    if (!candidate.entry || candidate.entry === lead?.candidate.entry || otherJobs.includes(candidate.file)) continue;
    const role = roleBeside(failure, candidate);
    const key = `${role} ${candidate.entry.slug}`;
    groups.set(key, {
      role,
      candidate: { ...candidate, count: candidate.count + (groups.get(key)?.candidate.count ?? 0) },
    });
  }
  const dead = listDeadPackages(candidates).filter((each) => !each.entry && each !== lead?.candidate && each !== rival);
  const others = [...groups.values()].sort((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role));
  return [
    ...(lead ? [describeLead(lead.candidate, candidates, explained, audience)] : []),
    ...(rival ? [describe(rival, 'cause', audience)] : []),
    ...otherLeads.map((each) => ({ ...describe(each, roleAsLead(each), audience), otherJob: true })),
    ...dead.map((each) => describe(each, 'cause', audience, each.excerpt)),
    ...others.map(({ role, candidate }) => describe(withOtherCaptures(candidate, candidates), role, audience)),
  ].slice(0, MAX_FINDINGS);
}

/** For an error of the lead's kind that is about another value. Only history can tell which of them is the news. */
export function describeAlternative(
  candidate: Candidate,
  lead: Candidate | undefined,
  candidates: Candidate[],
  audience: Audience,
): Finding | undefined {
  const hasValues = ({ entry, inFailedStep }: Candidate) => inFailedStep && Boolean(entry?.distinguishedBy.length);
  const isAkin = lead && candidate !== lead && candidate.entry?.area === lead.entry?.area;
  return isAkin && hasValues(lead) && hasValues(candidate)
    ? describeLead(candidate, candidates, undefined, audience)
    : undefined;
}

function isRival({ candidate: other, score }: Ranked, { candidate: lead, score: best }: Ranked): boolean {
  const isElsewhere = other.kind !== lead.kind && (other.head.line < lead.head.line || other.head.line > lead.lastLine);
  const isNews =
    other.reason !== null &&
    lead.reason !== null &&
    !other.key.text.includes(lead.reason) &&
    !lead.key.text.includes(other.reason);
  return (
    !lead.entry &&
    !other.entry &&
    other.inFailedStep &&
    other.file === lead.file &&
    best - score < CLOSE_SCORES &&
    isElsewhere &&
    isNews &&
    isLive(other) &&
    isTelling(other)
  );
}

function describeLead(
  lead: Candidate,
  candidates: Candidate[],
  explained: Candidate | undefined,
  audience: Audience,
): Finding {
  const isWeak = !isTelling(lead);
  const finding = describe(
    withOtherCaptures(lead, candidates),
    roleAsLead(lead),
    audience,
    isWeak ? outputAround(lead) : lead.excerpt,
  );
  const alsoIn = filesThatFailAlike(lead, candidates);
  const statedFix = findStatedFix(lead);
  const symptom = explained && describe(explained, 'symptom', audience);
  return {
    ...finding,
    evidence: { ...finding.evidence, ...(alsoIn.length > 0 && { alsoIn }) },
    ...(isWeak && { lastOutput: true }),
    ...((lead.kind === 'diagnostic' || lead.entry?.deterministic) &&
      !lead.entry?.infrastructure && { deterministic: true }),
    ...(statedFix !== undefined && { statedFix: abridge(redact(statedFix)) }),
    ...(symptom && { explains: { slug: symptom.slug, title: symptom.title } }),
  };
}

function roleAsLead(candidate: Candidate): Role {
  return isTelling(candidate) && !isSymptom(candidate) ? 'cause' : 'symptom';
}

/** The last round of validation names each pod or machine on a line of its own. */
function withOtherCaptures(candidate: Candidate, candidates: Candidate[]): Candidate {
  const { match, entry, phase, round } = candidate;
  if (!match) return candidate;
  const alike = candidates.filter(
    (other) =>
      other.entry === entry &&
      other.phase === phase &&
      other.round === round &&
      other.recovered === candidate.recovered,
  );
  const others = Object.entries(match.captures).map(([name, own]) => {
    const values = alike.flatMap((other) => [
      other.match?.captures[name] ?? own,
      ...(other.match?.otherCaptures[name] ?? []),
    ]);
    return [name, [...new Set(values)].filter((value) => value !== own)] as const;
  });
  return { ...candidate, match: { ...match, otherCaptures: Object.fromEntries(others) } };
}

/** A line that is no error by itself needs its neighbours. */
function outputAround({ head, phase, excerpt }: Candidate): string[] {
  const output = (phase.tail ?? []).filter(isOutput);
  const before = output.filter(({ line }) => line < head.line).slice(-LAST_OUTPUT.before);
  // Under `set -x`, the command that failed without a word is among these.
  const after = (phase.tail ?? [])
    .filter((record) => record.line > head.line && (isOutput(record) || record.text.startsWith('+')))
    .slice(0, LAST_OUTPUT.after);
  return output.length > 0 ? [...before, head, ...after].map(({ text }) => text) : excerpt;
}

/** One file for each other machine or pod that prints the lead. */
function filesThatFailAlike(lead: Candidate, candidates: Candidate[]): string[] {
  const owner = ({ file }: Candidate): string | null =>
    file.machine ?? file.path?.replace(/(?:\.previous)?\.log$/, '') ?? null;
  const alike = candidates.filter(
    (other) =>
      other.identity === lead.identity &&
      other.file.origin === lead.file.origin &&
      owner(other) !== owner(lead) &&
      isLive(other),
  );
  return lead.file.origin === 'job'
    ? []
    : [...new Map(alike.toReversed().map((other) => [owner(other), other.file.path ?? ''])).values()].sort();
}

/** An error before the failure has been survived, and one after it, as in a teardown, changed nothing. */
function roleBeside(failure: Candidate | undefined, candidate: Candidate): Role {
  if (candidate.entry?.role === 'harmless') return 'harmless';
  // What tests log on the way did not fail them.
  const isByProduct = failure?.kind === 'test' && candidate.kind !== 'test';
  if (isLive(candidate) && candidate.phase === failure?.phase && !isByProduct)
    return isSymptom(candidate) ? 'symptom' : 'cause';
  return candidate.recovered || !failure || candidate.last < failure.last ? 'recovered' : 'harmless';
}

function describe(candidate: Candidate, role: Role, audience: Audience, excerpt?: string[]): Finding {
  const { key, match, count, phase, file } = candidate;
  const printer = file.origin === 'machine' || file.origin === 'pod' ? file.origin : identifyPrinter(key.text);
  const finding = toFinding({ match, text: key.text, line: key.line, count, excerpt }, role, { ...audience, printer });
  const { kind, title, line } = phase.step;
  const step = kind === 'plain' ? undefined : { title: redact(title).slice(0, MAX_STEP_TITLE), line };
  return {
    ...finding,
    evidence: {
      ...finding.evidence,
      ...(key.time && { time: key.time }),
      ...(step && { step }),
      ...(file.path !== null && { file: file.path }),
    },
  };
}
