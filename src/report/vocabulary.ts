export const CLOUDS = [
  'aws',
  'gce',
  'azure',
  'openstack',
  'digitalocean',
  'hetzner',
  'scaleway',
  'linode',
  'metal',
] as const;
export type Cloud = (typeof CLOUDS)[number];

/** What a reporter can be asked for. */
export const DETAILS = ['kops-version', 'kubernetes-version', 'cloud', 'commands', 'manifest', 'logs'] as const;
export type Detail = (typeof DETAILS)[number];

/** Details that are asked for in one line: where it runs, what happened, and how it is configured. */
const TOPICS: Detail[][] = [['kops-version', 'kubernetes-version', 'cloud'], ['commands', 'logs'], ['manifest']];

export function groupByTopic(details: readonly Detail[]): Detail[][] {
  return TOPICS.map((topic) => topic.filter((detail) => details.includes(detail))).filter(({ length }) => length > 0);
}

/** Where a Report says that a failure belongs. Programs switch over these, so the list cannot grow. */
export const AREAS = [
  'addons',
  'api-access',
  'cli',
  'cloud',
  'credentials',
  'deletion',
  'dns',
  'e2e',
  'eks',
  'etcd',
  'kops-controller',
  'kubeadm',
  'networking',
  'nodeup',
  'panic',
  'quota',
  'rolling-update',
  'runner',
  'spec',
  'state-store',
  'terraform',
  'validation',
] as const;
export type Area = (typeof AREAS)[number];

/** The tool that built the cluster. */
export const INSTALLERS = ['kops', 'eks', 'kubeadm'] as const;
export type Installer = (typeof INSTALLERS)[number];

/** Whose failure it is, the least excusable first. */
export const CLASSIFICATIONS = ['new', 'unknown', 'broken-on-base', 'flaky', 'infrastructure'] as const;
export type Classification = (typeof CLASSIFICATIONS)[number];

export type Role = 'cause' | 'symptom' | 'recovered' | 'harmless';
export type Kind = 'bug' | 'feature' | 'support';
/** An issue that is work on the project, and no report of a failure. */
export type Chore = 'docs' | 'checklist' | 'upkeep';
export type Product = 'kops' | 'other';

export const CLOUD_NAMES: Record<Cloud, string> = {
  aws: 'AWS',
  gce: 'GCE',
  azure: 'Azure',
  openstack: 'OpenStack',
  digitalocean: 'DigitalOcean',
  hetzner: 'Hetzner',
  scaleway: 'Scaleway',
  linode: 'Linode',
  metal: 'Bare metal',
};
