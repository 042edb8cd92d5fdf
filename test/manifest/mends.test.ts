import { expect, test } from '@jest/globals';
import { checkFiles, parseManifestFile } from '../../src/manifest/files.js';
import { crdFiles, manifest, releaseSchemas } from './crds.js';

const containerd = { version: 'string', runc: { version: 'string' }, nri: { enabled: 'boolean' } };
const moreInGroup = {
  additionalSecurityGroups: ['string'],
  cloudLabels: { '*': 'string' },
  containerd,
  iam: { profile: 'string' },
  maxPrice: 'string',
  maxSize: 'integer',
  nodeLabels: { '*': 'string' },
  rootVolumeEncryptionKey: 'string',
  volumes: [{ encrypted: 'boolean' }],
};
const release = await releaseSchemas(crdFiles({ moreInGroup }));

async function mendOf(spec, kind) {
  const { problems } = await checkFiles([parseManifestFile(manifest(spec, kind), 'a.yaml')], release);
  return problems.map(({ message }) => message).join('\n');
}

test.each([
  ['volumeSize: 200', 'did you mean `rootVolumeSize`?'],
  ['volumeSize: 200Gi', 'did you mean `rootVolumeSize`?'],
  ['rootDiskSize: 200', 'did you mean `rootVolumeSize`?'],
  ['instanceType: t3.large', 'did you mean `machineType`?'],
  ['labels: {a: b}', 'did you mean `cloudLabels` or `nodeLabels`?'],
  ['securityGroup: sg-1', 'did you mean `additionalSecurityGroups`?'],
  ['spotPrice: 0.1', 'did you mean `maxPrice`?'],
  ['subnetIDs: [a]', 'did you mean `subnets`?'],
  ['profile: a', 'did you mean `spec.iam.profile`?'],
  ['cilium: {}', 'did you mean `spec.networking.cilium`, in the Cluster?'],
  ['maxPods: 5', 'belongs at `spec.kubelet.maxPods`'],
  ['containerd:\nversion: a', 'belongs at `spec.containerd.version`'],
])('in a group, %j gets: %s', async (spec, mend) => {
  expect(await mendOf(spec, 'InstanceGroup')).toContain(mend);
});

test.each([
  ['version: a', 'InstanceGroup'],
  ['enabled: true', 'InstanceGroup'],
  ['encrypted: true', 'InstanceGroup'],
  ['key: a', 'InstanceGroup'],
  ['ami: a', 'InstanceGroup'],
  ['labels: true', 'InstanceGroup'],
  ['desiredSize: 2', 'InstanceGroup'],
  ['volumeSize: 200', 'Cluster'],
  ['clusterName: a', 'Cluster'],
  ['api:\n  anonymousAuthMode: a', 'Cluster'],
])('a name that %j shares by chance is no mend in a %s', async (spec, kind) => {
  expect(await mendOf(spec, kind)).toMatch(/has no such key$/);
});
