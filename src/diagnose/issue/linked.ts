import type { Catalog } from '../../catalog/catalog.js';
import type { Account } from '../../issue/account.js';
import type { IssueFacts } from '../../issue/facts.js';
import type { Line } from '../../issue/line.js';
import { parseKlogPrefix } from '../../logs/record.js';
import { type Finding, isFailure } from '../../report/finding.js';
import type { Diagnosis, KlogPrefix } from '../../report/report.js';
import { type Sighting, STRENGTH } from './sighting.js';

const MAX_PREFIXES_PER_PROGRAM = 100;
const MAX_PROGRAMS = 10;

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
    const { text, line, count, excerpt, file } = lead.evidence;
    const post = account.lines.find((each) => each.text.includes(url))?.post ?? 0;
    return {
      match: matchAgain(lead, catalog),
      strength: STRENGTH.error,
      text,
      form: 'output',
      line: { text, number: line, post, section: 'logs', pasted: true },
      position: account.lines.length + index,
      linked: { url, file, count, excerpt },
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

function matchAgain({ slug, captures, otherCaptures, evidence }: Finding, catalog: Catalog): Sighting['match'] {
  const entry = slug === null ? undefined : catalog.get(slug);
  return entry ? { entry, captures, otherCaptures, start: 0, end: evidence.text.length } : null;
}

/** A sample of the distinct klog locations in the lines and the linked logs, for each program. */
export function samplePrefixes(lines: readonly Line[], logs: readonly LinkedLog[]): KlogPrefix[] {
  const linked = logs.flatMap(({ diagnosis }) => diagnosis.clues.prefixes);
  const byProgram = new Map<string | null, Map<string, KlogPrefix>>();
  for (const prefix of [...lines.flatMap(({ text }) => parseKlogPrefix(text) ?? []), ...linked]) {
    if (!byProgram.has(prefix.program) && byProgram.size < MAX_PROGRAMS) byProgram.set(prefix.program, new Map());
    const sample = byProgram.get(prefix.program);
    const location = `${prefix.file}:${prefix.line}`;
    if (sample && sample.size < MAX_PREFIXES_PER_PROGRAM && !sample.has(location)) sample.set(location, prefix);
  }
  return [...byProgram.values()].flatMap((sample) => [...sample.values()]);
}
