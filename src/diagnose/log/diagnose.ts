import { factsOfLog } from '../../facts/log-facts.js';
import type { Digest } from '../../logs/digest.js';
import { redact } from '../../redact/redact.js';
import type { Finding } from '../../report/finding.js';
import type { Note } from '../../report/note.js';
import type { Diagnosis } from '../../report/report.js';
import type { Role } from '../../report/vocabulary.js';
import type { Audience } from '../advice.js';
import { toFinding } from '../finding.js';
import { excerptOf } from './excerpt.js';
import { failedStepOf, type JobState } from './failed-step.js';
import { type Lead, leadIn } from './lead.js';
import { isStopped, timeoutNote } from './stopped.js';
import { isLive, isSymptom, type Suspect, suspectsOf } from './suspect.js';

const MAX_FINDINGS = 25;
const MAX_STEP_TITLE = 300;
const ROLE_ORDER: Role[] = ['cause', 'symptom', 'recovered', 'harmless'];

export function diagnoseDigest(digest: Digest, job: JobState): Diagnosis {
  const known = digest.phases.flatMap(({ sightings }) => [...sightings.values()].filter(({ match }) => match));
  const { facts, kopsCommit, clusterName, installer } = factsOfLog([
    ...digest.factLines,
    ...known.map(({ record }) => record.text),
  ]);
  const audience: Audience = { subject: 'log', facts, installer, clusterName };
  const suspects = suspectsOf(digest, audience);
  const failed = failedStepOf(digest, job);
  const lead = failed && leadIn(suspects, digest.phases, failed);
  const stop = suspects.find((suspect) => suspect.phase.step === failed?.step && isStopped(suspect));

  const findings = [
    ...(lead ? [leadFinding(lead.lead, suspects, audience)] : []),
    ...otherFindings(suspects, lead, audience),
  ];
  const notes: Note[] = [
    ...(stop ? [timeoutNote(stop, stop.phase.step)] : []),
    ...(digest.skippedLines > 0 ? [{ type: 'skipped-lines', count: digest.skippedLines } as const] : []),
    ...digest.partial.map((reason) => ({ type: 'partial', reason }) as const),
  ];
  return {
    subject: 'log',
    findings: findings.slice(0, MAX_FINDINGS),
    facts,
    missing: [],
    followUps: [],
    notes,
    related: [],
    clues: { kopsCommit, clusterName, prefixes: digest.prefixes },
  };
}

function leadFinding(lead: Suspect, suspects: Suspect[], audience: Audience): Finding {
  const symptom = lead.entry ? isSymptom(lead) : lead.kind === 'timeout' || lead.kind === 'exit';
  return findingOf(lead, symptom ? 'symptom' : 'cause', audience, excerptOf(lead, suspects));
}

/** The catalog's other errors, one finding for each entry and role. Unknown errors are listed only when they lead. */
function otherFindings(suspects: Suspect[], lead: Lead | null, audience: Audience): Finding[] {
  const groups = new Map<string, { role: Role; suspect: Suspect }>();
  for (const suspect of suspects) {
    if (!suspect.entry || suspect.entry === lead?.lead.entry) continue;
    const role = roleOf(suspect, lead);
    const key = `${role} ${suspect.entry.slug}`;
    groups.set(key, { role, suspect: { ...suspect, count: suspect.count + (groups.get(key)?.suspect.count ?? 0) } });
  }
  return [...groups.values()]
    .sort((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role))
    .map(({ role, suspect }) => findingOf(suspect, role, audience));
}

/** An error before the failure has been survived, and one after it, as in a teardown, changed nothing. */
function roleOf(suspect: Suspect, lead: Lead | null): Role {
  if (suspect.entry?.role === 'harmless') return 'harmless';
  const failure = lead?.through ?? lead?.lead;
  if (failure && isLive(suspect) && suspect.phase === failure.phase) return isSymptom(suspect) ? 'symptom' : 'cause';
  return suspect.recovered || !failure || suspect.last < failure.last ? 'recovered' : 'harmless';
}

function findingOf(suspect: Suspect, role: Role, audience: Audience, excerpt?: string[]): Finding {
  const { record, match, count, phase } = suspect;
  const finding = toFinding({ match, text: record.text, line: record.line, count, excerpt }, role, audience);
  const { kind, title, line } = phase.step;
  const step = kind === 'plain' ? undefined : { title: redact(title).slice(0, MAX_STEP_TITLE), line };
  return {
    ...finding,
    evidence: { ...finding.evidence, ...(record.time && { time: record.time }), ...(step && { step }) },
  };
}
