import type { Area, Cloud } from '../report/vocabulary.js';

/** What kOps calls each cloud in the names of its packages and files. */
const CLOUD_OF_WORD = new Map<string, Cloud>([
  ['aws', 'aws'],
  ['route53', 'aws'],
  ['spotinst', 'aws'],
  ['gce', 'gce'],
  ['gcp', 'gce'],
  ['google', 'gce'],
  ['azure', 'azure'],
  ['openstack', 'openstack'],
  ['do', 'digitalocean'],
  ['digitalocean', 'digitalocean'],
  ['hetzner', 'hetzner'],
  ['scaleway', 'scaleway'],
  ['linode', 'linode'],
  ['metal', 'metal'],
]);

/** The `tasks` of `awstasks`. */
const PACKAGE_SUFFIX = /(?:tasks|model|up|bootstrap)$/;

/** A state store's driver says nothing of where the cluster runs: OpenStack clusters keep their state in S3. */
const STATE_STORE_FOLDER = 'util/pkg/vfs/';

/** Pieces of paths. The first row that fits wins, so the narrow ones come first. */
const AREA_OF_PATH: readonly (readonly [Area, readonly string[]])[] = [
  ['e2e', ['/tests/e2e/']],
  ['spec', ['/pkg/apis/', '/pkg/kopscodecs/']],
  ['state-store', [`/${STATE_STORE_FOLDER}`, '/vfsclientset/', '/pkg/acls/']],
  ['rolling-update', ['/pkg/instancegroups/', '/cmd/kops/rolling']],
  ['validation', ['/pkg/validation/', '/cmd/kops/validate']],
  ['nodeup', ['/nodeup/']],
  ['kops-controller', ['/kops-controller/', '/pkg/bootstrap/', '/pkg/nodeidentity/', 'verifier.go']],
  ['etcd', ['/etcdmanager/', '/pkg/etcd/']],
  ['dns', ['/dns-controller/', '/dnsprovider/', '/pkg/dns/', '/gossip/', '/cloudup/dns.go']],
  ['terraform', ['/cloudup/terraform']],
  ['addons', ['/channels/', '/addonmanifests/', '/bootstrapchannelbuilder']],
  ['deletion', ['/pkg/resources/', '/cmd/kops/delete_cluster']],
  ['api-access', ['/pkg/kubeconfig/']],
  ['cli', ['/cmd/kops/']],
];

/** The cloud that a source file serves: `upup/pkg/fi/cloudup/awstasks/vpc.go` serves AWS. */
export function cloudOfPath(path: string): Cloud | null {
  if (path.startsWith(STATE_STORE_FOLDER)) return null;
  for (const word of path.split(/[/_.]/)) {
    const cloud = CLOUD_OF_WORD.get(word.replace(PACKAGE_SUFFIX, ''));
    if (cloud) return cloud;
  }
  return null;
}

/** Null unless all the sites serve the same. */
export function sharedCloud(sites: readonly { path: string }[]): Cloud | null {
  const [cloud = null, ...others] = new Set(sites.map(({ path }) => cloudOfPath(path)));
  return others.length === 0 ? cloud : null;
}

/** Null for code that every part of kOps shares. */
export function areaOfPath(path: string): Area | null {
  const rooted = `/${path}`;
  const row = AREA_OF_PATH.find(([, pieces]) => pieces.some((piece) => rooted.includes(piece)));
  return row?.[0] ?? (cloudOfPath(path) ? 'cloud' : null);
}
