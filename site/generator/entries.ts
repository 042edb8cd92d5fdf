import type { CatalogArea, Entry, Step } from '../../src/catalog/entry.js';
import { fillIn } from '../../src/catalog/placeholders.js';
import { listCauses, listSteps, scopeWords } from '../../src/render/entry.js';
import { CLOUD_NAMES, type Installer } from '../../src/report/vocabulary.js';

const AREA_NAMES: Record<CatalogArea, string> = {
  addons: 'Add-ons',
  'api-access': 'API access',
  checks: 'Checks in CI',
  cli: 'Command line',
  cloud: 'Cloud resources',
  'control-plane': 'Control plane',
  credentials: 'Credentials',
  deletion: 'Deletion',
  dependencies: 'Dependencies',
  dns: 'DNS',
  e2e: 'End-to-end tests',
  eks: 'EKS',
  etcd: 'etcd',
  'kops-controller': 'kops-controller',
  kubeadm: 'kubeadm',
  networking: 'Networking',
  node: 'Nodes',
  nodeup: 'nodeup',
  panic: 'Panics',
  quota: 'Quotas',
  'rolling-update': 'Rolling updates',
  runner: 'CI runners',
  spec: 'Cluster spec',
  'state-store': 'State store',
  terraform: 'Terraform',
  validation: 'Validation',
};
const INSTALLER_NAMES: Record<Installer, string> = { kops: 'kOps', eks: 'EKS', kubeadm: 'kubeadm' };
const PLACE_NAMES = { ci: 'In CI', issue: 'On a live cluster' };
const PRINTER_NAMES = { shell: 'Seen in a shell', machine: 'Seen on a machine', pod: 'Seen in a pod' };
/** `%q`, `%+v` or `%.2f`, and `%%` for a percent sign */
const FORMAT_VERB = /(%%|%[-+#\d.]*[a-zA-Z])/;

interface Fragment {
  text: string;
  isMarked: boolean;
}

export interface AreaGroup {
  id: string;
  name: string;
  entries: Entry[];
}

export function groupByArea(entries: readonly Entry[]): AreaGroup[] {
  const byTitle = entries.toSorted((a, b) => a.title.localeCompare(b.title, 'en'));
  return Object.entries(AREA_NAMES)
    .map(([id, name]) => ({ id, name, entries: byTitle.filter(({ area }) => area === id) }))
    .filter((group) => group.entries.length > 0)
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** What templates/entry.njk shows. */
export function describeEntry(entry: Entry, entries: readonly Entry[]): object {
  const message = splitAtHoles(entry.messages[0]?.text ?? '').map(({ text }) => text);
  const withConditions = (step: Step) => ({
    ...step,
    tags: listTags(step),
    conditions: scopeWords({ when: step.when, except: step.except }),
  });
  return {
    title: entry.title.replaceAll('`', ''),
    // People search for the error's own words, so those lead the snippet.
    description: `${message.join('')} — ${entry.documentation.replaceAll('`', '')}`,
    entry,
    areaName: entry.area && AREA_NAMES[entry.area],
    file: entry.origin.replace(/:\d+$/, ''),
    clouds: entry.clouds?.map((cloud) => CLOUD_NAMES[cloud]).join(', '),
    installers: entry.products?.map((installer) => INSTALLER_NAMES[installer]).join(', '),
    situations: listCauses(entry).map(withConditions),
    steps: listSteps(entry).map(withConditions),
    causes: entries.filter(({ slug }) => entry.symptomOf.includes(slug)),
    symptoms: entries.filter(({ symptomOf }) => symptomOf.includes(entry.slug)),
  };
}

function listTags({ where, printedBy = [], clouds = [], products = [], versions }: Step): string[] {
  return [
    ...(where ? [PLACE_NAMES[where]] : []),
    ...printedBy.map((printer) => PRINTER_NAMES[printer]),
    ...clouds.map((cloud) => CLOUD_NAMES[cloud]),
    // The versions say "kOps" themselves.
    ...products.filter((installer) => installer !== 'kops' || !versions).map((installer) => INSTALLER_NAMES[installer]),
    ...(versions ? [`kOps ${versions}`] : []),
  ];
}

/** Advice, with what stands between backticks marked, and `<machine>` for `{machine}`. */
export function splitProse(advice: string): Fragment[] {
  return fillIn(advice, {})
    .split('`')
    .map((text, index) => ({ text, isMarked: index % 2 === 1 }));
}

/** A message's format, with an ellipsis marked for each part that varies. */
export function splitAtHoles(format: string): Fragment[] {
  return format.split(FORMAT_VERB).map((text, index) => {
    if (text === '%%') return { text: '%', isMarked: false };
    return index % 2 === 1 ? { text: '…', isMarked: true } : { text, isMarked: false };
  });
}
