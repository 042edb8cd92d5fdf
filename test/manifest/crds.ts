import { stringify } from 'yaml';
import { CRD_PATHS, readSchemas } from '../../src/manifest/schema.js';

/** `'string'` is that type, `[x]` a list of x, `{'*': x}` a map of x, and any other object a struct. */
function schemaFrom(shape) {
  if (shape === 'quantity') return { anyOf: [{ type: 'integer' }, { type: 'string' }] };
  if (typeof shape === 'string') return { type: shape };
  if (Array.isArray(shape)) return { type: 'array', items: schemaFrom(shape[0]) };
  if ('*' in shape) return { type: 'object', additionalProperties: schemaFrom(shape['*']) };
  const properties = Object.fromEntries(Object.entries(shape).map(([key, child]) => [key, schemaFrom(child)]));
  return { type: 'object', required: Object.keys(shape), properties };
}

const kubelet = { maxPods: 'integer', anonymousAuth: 'boolean' };
const CLUSTER = {
  api: { loadBalancer: { type: 'string' } },
  cloudLabels: { '*': 'string' },
  cloudProvider: 'string',
  clusterAutoscaler: { enabled: 'boolean', cpuRequest: 'quantity', scaleDownUtilizationThreshold: 'string' },
  etcdClusters: [{ name: 'string', etcdMembers: [{ name: 'string', volumeSize: 'integer' }] }],
  kubeAPIServer: { oidcIssuerURL: 'string' },
  kubelet,
  kubernetesVersion: 'string',
  masterPublicName: 'string',
  networking: { cni: 'object', cilium: { enableNodePort: 'boolean' } },
  sshAccess: ['string'],
  subnets: [{ name: 'string', zone: 'string' }],
};
const GROUP = { kubelet, machineType: 'string', minSize: 'integer', rootVolumeSize: 'integer', subnets: ['string'] };

/** Small CRDs by path, laid out as in a release of that minor, with `more` keys in the Cluster's spec. */
export function crdFiles({ minor = 30, more = {}, moreInGroup = {} } = {}) {
  const crd = (spec) => {
    const schema = { openAPIV3Schema: schemaFrom({ apiVersion: 'string', kind: 'string', metadata: 'object', spec }) };
    const versions = [{ name: 'v1alpha2', ...(minor >= 18 && { schema }) }];
    return stringify(
      { spec: { versions, ...(minor < 18 && { validation: schema }) } },
      { aliasDuplicateObjects: false },
    );
  };
  const paths = CRD_PATHS[minor === 15 ? 1 : 0];
  return { [paths.Cluster]: crd({ ...CLUSTER, ...more }), [paths.InstanceGroup]: crd({ ...GROUP, ...moreInGroup }) };
}

export async function releaseSchemas(files = crdFiles()) {
  return {
    schemas: await readSchemas(async (path) => files[path] ?? null),
    origin: 'v1.30.0',
    firstLater: async () => null,
  };
}

/** A whole manifest, whose spec starts on line 6. */
export function manifest(spec, kind = 'Cluster') {
  return `apiVersion: kops.k8s.io/v1alpha2\nkind: ${kind}\nmetadata:\n  name: a\nspec:\n${spec.replaceAll(/^/gm, '  ')}\n`;
}
