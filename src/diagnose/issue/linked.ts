import type { Catalog } from '../../catalog/catalog.js';
import type { Account } from '../../issue/account.js';
import type { IssueFacts } from '../../issue/facts.js';
import { type Finding, isFailure } from '../../report/finding.js';
import type { Diagnosis } from '../../report/report.js';
import { type Sighting, STRENGTH } from './sighting.js';

/** A log that the reporter linked to, already diagnosed. */
export interface LinkedLog {
  url: string;
  diagnosis: Diagnosis;
}

/** Each log's leading failure, matched again so that its advice is fitted to the issue and not to a CI job. */
export function linkedSightings(logs: readonly LinkedLog[], catalog: Catalog, account: Account): Sighting[] {
  return logs.flatMap(({ url, diagnosis }, index) => {
    const lead = diagnosis.findings.find(isFailure);
    if (!lead) return [];
    const { text, line, count, excerpt } = lead.evidence;
    const post = account.lines.find((each) => each.text.includes(url))?.post ?? 0;
    return {
      match: matchOf(lead, catalog),
      strength: STRENGTH.error,
      text,
      form: 'output',
      line: { text, number: line, post, section: 'logs', pasted: true },
      position: account.lines.length + index,
      linked: { url, count, excerpt },
    };
  });
}

/** What the issue leaves open is taken from its logs. */
export function withLinkedFacts(known: IssueFacts, logs: readonly LinkedLog[]): IssueFacts {
  return logs.reduce(
    (merged, { diagnosis: { facts, clues } }) => ({
      facts: {
        kopsVersion: merged.facts.kopsVersion ?? facts.kopsVersion,
        kubernetesVersion: merged.facts.kubernetesVersion ?? facts.kubernetesVersion,
        cloud: merged.facts.cloud ?? facts.cloud,
      },
      answered: merged.answered,
      kopsCommit: merged.kopsCommit ?? (merged.facts.kopsVersion === null ? clues.kopsCommit : null),
      clusterName: merged.clusterName ?? clues.clusterName,
    }),
    known,
  );
}

function matchOf({ slug, captures, otherCaptures, evidence }: Finding, catalog: Catalog): Sighting['match'] {
  const entry = slug === null ? undefined : catalog.get(slug);
  return entry ? { entry, captures, otherCaptures, start: 0, end: evidence.text.length } : null;
}
