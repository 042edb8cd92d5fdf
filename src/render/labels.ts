import type { Config } from '../config/schema.js';
import { type Finding, leadOf, solvedFinding } from '../report/finding.js';
import type { Verdict } from '../report/report.js';
import { type Area, type Cloud, CLOUDS } from '../report/vocabulary.js';
import { sharedCloud } from '../source/path-hints.js';

export const NEEDS_INFORMATION = 'triage/needs-information';

/** Only the areas for which kubernetes/kops has a label. */
const AREA_LABELS: Partial<Record<Area, string>> = {
  addons: 'area/addons',
  networking: 'area/addons',
  spec: 'area/api',
  'kops-controller': 'area/kops-controller',
  nodeup: 'area/nodeup',
  'rolling-update': 'area/rolling-update',
};

/** By prefix; the first that fits. The colours are those of the Kubernetes repositories. */
const STYLES: [prefix: string, color: string, describe: (rest: string) => string][] = [
  ['kind/bug', 'e11d21', () => 'Something does not work as it should'],
  ['kind/feature', 'c7def8', () => 'A request for new behaviour'],
  ['kind/support', 'd455d0', () => 'A question about using the project'],
  ['kind/failing-test', 'e11d21', () => 'A job or test that fails'],
  [NEEDS_INFORMATION, 'd455d0', () => 'Waiting for details from the reporter'],
  ['area/provider/', '0052cc', (provider) => `Concerns the ${provider} provider`],
  ['area/', '0052cc', (area) => `Concerns ${area}`],
];

/** Every label that `labelsFor` can give. */
export const KNOWN_LABELS: readonly string[] = [
  ...['kind/bug', 'kind/feature', 'kind/support', 'kind/failing-test', NEEDS_INFORMATION],
  ...CLOUDS.map(providerLabel),
  ...new Set(Object.values(AREA_LABELS)),
];

/** The labels that a verdict calls for, by their Kubernetes names. */
export function labelsFor(verdict: Verdict): string[] {
  const own = verdict.findings.filter(({ evidence }) => evidence.author === undefined);
  const lead = leadOf({ findings: own }) ?? solvedFinding(verdict);
  if (verdict.subject === 'log' && !lead) return [];
  const cloud = verdict.facts.cloud ?? (lead && cloudOfSource(lead));
  return [
    kindLabel(verdict),
    cloud && providerLabel(cloud),
    verdict.product !== 'other' && lead?.area && AREA_LABELS[lead.area],
    verdict.missing.length > 0 && NEEDS_INFORMATION,
  ].filter((label) => typeof label === 'string');
}

export function renamed(label: string, { labels: { rename } }: Config): string {
  return (Object.hasOwn(rename, label) ? rename[label] : undefined) ?? label;
}

/** How a missing label is created. Takes the Kubernetes name. */
export function describeLabel(label: string): { color: string; description: string } {
  const [prefix = '', color = 'ededed', describe] = STYLES.find(([start]) => label.startsWith(start)) ?? [];
  return { color, description: describe?.(label.slice(prefix.length)) ?? 'Used by kops-triage' };
}

/** A fault in the docs or in other software is no bug of this project. */
function kindLabel({ subject, kind, chore, product }: Verdict): string | null {
  if (subject === 'log') return 'kind/failing-test';
  return kind === undefined || (kind === 'bug' && (chore || product === 'other')) ? null : `kind/${kind}`;
}

function providerLabel(cloud: Cloud): string {
  return `area/provider/${cloud === 'gce' ? 'gcp' : cloud}`;
}

/** The provider whose code printed the error, where all candidates for the innermost site agree. */
function cloudOfSource({ sources: [innermost] }: Finding): Cloud | null {
  return innermost ? sharedCloud([innermost, ...(innermost.alternatives ?? [])]) : null;
}
