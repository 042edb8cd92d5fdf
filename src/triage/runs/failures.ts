import type { Catalog } from '../../catalog/catalog.js';
import {
  computeSignature,
  distinguishingValues,
  findTellingLead,
  formerSignatures,
  signatureOfUnread,
} from '../../diagnose/signature.js';
import { withAdditionFirst } from '../../history/particulars.js';
import type { JobAttribution } from '../../report/attribution.js';
import {
  type Basis,
  type Explanation,
  type Failure,
  groupFailures,
  isRendered,
  type Reading,
} from '../../report/failure.js';
import type { Diagnosis, Verdict } from '../../report/report.js';
import type { Tracer } from '../../source/tracer.js';

/** A failure whose log this triage has read, so that the clues to its source are still at hand. */
export interface DiagnosedFailure extends Failure {
  explanation: Explanation & { verdict: Diagnosis | null };
}

export function toFailure(reading: Reading, attribution: JobAttribution | null, catalog: Catalog): DiagnosedFailure {
  const { job, diagnosis, failedStep, timedOut, missingBecause, brokenBecause } = reading;
  const place = failedStep ?? job.name;
  return {
    signature: signReading(reading, place, catalog),
    values: diagnosis ? distinguishingValues(diagnosis, catalog) : [],
    formerSignatures: diagnosis ? formerSignatures(diagnosis, place) : [],
    basis: findBasis(reading),
    explanation: {
      verdict: diagnosis && withClassifications(withAdditionFirst(diagnosis, attribution?.whole), attribution),
      failedStep,
      timedOut,
      unreadBecause: missingBecause ?? brokenBecause ?? null,
      cutShort: brokenBecause !== undefined,
    },
    attribution,
    jobs: [job],
    otherJobIds: [],
  };
}

/** Groups the jobs by cause. Only the first of each group is traced to its source. */
export async function groupAndTrace(
  failures: readonly DiagnosedFailure[],
  tracer: Tracer | null,
): Promise<DiagnosedFailure[]> {
  const groups = groupFailures(failures);
  for (const group of groups) {
    const { verdict } = group.explanation;
    if (verdict && tracer) group.explanation = { ...group.explanation, verdict: await tracer.trace(verdict) };
  }
  return groups;
}

/** The same account of what went wrong, with a new answer to whose it is. */
export function withAttribution(failure: Failure, attribution: JobAttribution | null): Failure {
  const { explanation } = failure;
  if (isRendered(explanation) || !explanation.verdict) return { ...failure, attribution };
  const verdict = withClassifications(explanation.verdict, attribution);
  return { ...failure, attribution, explanation: { ...explanation, verdict } };
}

function withClassifications<Item extends Verdict>(verdict: Item, attribution: JobAttribution | null): Item {
  if (!attribution) return verdict;
  const { whole, tests } = attribution;
  const failedTests = verdict.failedTests?.map((test, place) => ({
    ...test,
    classification: (tests[place] ?? whole).classification,
  }));
  return { ...verdict, classification: whole.classification, ...(failedTests && { failedTests }) };
}

/** A log that broke off is never grouped with a whole one, which would hide that its end was not read. */
function signReading(reading: Reading, place: string, catalog: Catalog): string {
  const { diagnosis, missingBecause, brokenBecause } = reading;
  if (!diagnosis) return signatureOfUnread(missingBecause ?? '');
  const signature = computeSignature(diagnosis, place, catalog);
  if (findBasis(reading) === 'no-log') return signatureOfUnread(signature);
  return brokenBecause === undefined ? signature : signatureOfUnread(`${brokenBecause} ${signature}`);
}

function findBasis({ diagnosis, missingBecause, brokenBecause, timedOut }: Reading): Basis {
  if (!diagnosis) return 'no-log';
  if (brokenBecause !== undefined) return 'part-of-log';
  const lead = findTellingLead(diagnosis);
  if (missingBecause !== undefined && !lead && !timedOut) return 'no-log';
  if (!diagnosis.failedTests?.length && (!lead || lead.lastOutput)) return 'failed-step';
  if (missingBecause !== undefined) return 'annotations';
  return lead?.slug ? 'catalog-entry' : 'error';
}
