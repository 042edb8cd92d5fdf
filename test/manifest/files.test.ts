import { expect, test } from '@jest/globals';
import { checkFiles, parseManifestFile } from '../../src/manifest/files.js';
import { crdFiles, manifest, releaseSchemas } from './crds.js';

const release = await releaseSchemas();
const check = (text, schemas = release) => checkFiles([parseManifestFile(text, 'a.yaml')], schemas);

test.each([
  ['kubeApiServer: {}', 'spec.kubeApiServer', 6, 'spelt `kubeAPIServer`'],
  ['kubelet:\n  max-pods: 3', 'spec.kubelet.max-pods', 7, ': it is spelt `maxPods`'],
  ['SSHAccess: []', 'spec.SSHAccess', 6, 'keys are case-sensitive'],
  ['kubelet:\n  maxPods: 1.5', 'spec.kubelet.maxPods', 7, 'a whole number, in digits alone'],
  ['kubelet:\n  maxPod: 3', 'spec.kubelet.maxPod', 7, 'did you mean `maxPods`?'],
  ['subnets:\n- name: a\n- zoen: b', 'spec.subnets[1].zoen', 8, 'did you mean `zone`?'],
  ['cluster:\n  clusterAutoscaler: {}', 'spec.cluster', 6, '`clusterAutoscaler` belongs at `spec.clusterAutoscaler`'],
  ['cilium:\n  enableNodePort: true', 'spec.cilium', 6, 'belongs at `spec.networking.cilium`'],
  [
    'etcdClusters:\n- volumeSize: 1',
    'spec.etcdClusters[0].volumeSize',
    7,
    '`spec.etcdClusters[0].etcdMembers[].volumeSize`',
  ],
  [
    'api:\n  publicName: a',
    'spec.api.publicName',
    7,
    'v1alpha3; in this v1alpha2 manifest, use `spec.masterPublicName`',
  ],
  ['machineType: m5.large', 'spec.machineType', 6, 'belongs in an InstanceGroup'],
  ['constructor: 1', 'spec.constructor', 6, 'a Cluster has no such key'],
  ['kubernetesVersion: 1.30', 'spec.kubernetesVersion', 6, 'put it in quotes: `"1.30"`'],
  ['cloudLabels:\n  spot: yes', 'spec.cloudLabels.spot', 7, 'put it in quotes: `"yes"`'],
  ['kubelet:\n  maxPods: "30"', 'spec.kubelet.maxPods', 7, 'take away the quotes'],
  ['sshAccess: 10.0.0.0/8', 'spec.sshAccess', 6, 'it must be a list'],
  ['cloudProvider:\n  aws: {}', 'spec.cloudProvider', 6, "a map is v1alpha3's form"],
  ['sshAccess: ***\nkubelt: {}', 'spec.kubelt', 7, 'did you mean `kubelet`?'],
  ['{{ if .x }}\nkubelt: {}\n{{ end }}', 'spec.kubelt', 7, 'did you mean `kubelet`?'],
  ['{{- if .x }}\nsshaccess: []\n{{- end }}', 'spec.sshaccess', 7, 'spelt `sshAccess`'],
  ['{% if x %}\nsshAccess: []\n{% endif %}\ncilium: {}', 'spec.cilium', 9, 'belongs at `spec.networking.cilium`'],
  ['kubelet:\n  anonymousAuth: false\nkubelet:\n  maxPods: 5', 'spec.kubelet', 6, 'given again on line 8'],
  ['subnets:\n- name: a\n  zone: a\n  name: b', 'spec.subnets[0].name', 7, 'given again on line 9'],
  ['cloudLabels:\n  a.io/team: a\n  "a.io/team": b', 'spec.cloudLabels.a.io/team', 7, 'only the last counts'],
  ['{{ if .x }}\ncloudProvider: aws\ncloudProvider: gce\n{{ end }}', 'spec.cloudProvider', 7, 'given again'],
])('%j is a problem at %s on line %i: %s', async (spec, path, line, mend) => {
  const message = expect.stringContaining(mend);
  expect((await check(manifest(spec))).problems).toEqual([{ file: 'a.yaml', path, line, message }]);
});

test('each document is read as its own kind, and lines count from the top of the file', async () => {
  const other = 'apiVersion: v1\nkind: ConfigMap\ndata: [\n';
  const { checked, problems } = await check(
    [manifest('sshAccess: []'), other, manifest('rootVolume:\n  size: 9', 'InstanceGroup')].join('---\n'),
  );
  expect([checked, problems]).toMatchObject([
    2,
    [{ line: 17, message: expect.stringContaining('`spec.rootVolumeSize`') }],
  ]);
});

test.each([
  'kubelet:\n  anonymousAuth: no\n  maxPods: 1_000',
  'kubelet:\nsshAccess: null',
  'clusterAutoscaler:\n  cpuRequest: 0.5',
  'cloudLabels:\n  any/key: "{{SessionNameRaw}}"',
  'networking:\n  cni: {}',
  'subnets:\n- &first {name: a}\n- <<: *first\n  zone: b',
  ...[
    'xxx',
    '***',
    '...',
    '<redacted>',
    '[redacted]',
    '[...]',
    'REDACTED',
    'x.x.x.x/32',
    '${CIDRS}',
    '{{ .cidrs }}',
  ].map(
    (hidden) =>
      `sshAccess: ${hidden}\nmasterPublicName: ${hidden}\nsubnets:\n- ${hidden}\nkubelet:\n  maxPods: ${hidden}`,
  ),
  'cloudProvider: aws\ncloudProvider: "aws"',
  'subnets:\n- &first {name: a}\n- <<: *first\n  name: b',
  'cloudLabels:\n  {{ .a }}: a\n  {{ .b }}: b',
  '{{ if .a }}\ncloudProvider: aws\n{{ else }}\ncloudProvider: gce\n{{ end }}',
  '{{ if .a }}\ncloudProvider: aws\n{{ end }}\n{{ if .b }}\ncloudProvider: gce\n{{ end }}',
  'kubelet:\n{{ if .a }}\napi:\n{{ else }}\n  maxPods: 1\n{{ end }}',
  '{{ include "parent" . }}\ncilium: {}',
  '...\ncilium:\n  enableNodePort: true',
  'subnets:\n{{- range .zones }}\n- name: {{ . }}-a\n{{- end }}',
])('%j is checked and raises no alarm', async (spec) => {
  expect(await check(manifest(spec))).toEqual({ checked: 1, problems: [], skipped: [] });
});

const GROUP = manifest('minSize: 1', 'InstanceGroup');

test.each([
  ['two groups with no separator', GROUP + GROUP, 'put `---` between them'],
  ['two kinds with none', manifest('sshAccess: []') + GROUP, 'put `---` between them'],
  ['a key after a group with none', GROUP + manifest('publicKey: a', 'SSHCredential'), 'put `---` between them'],
  ['a separator with a comment', `${GROUP}--- # nodes\n${GROUP}`, 'must have nothing after it'],
  ['a separator with a space', `${GROUP}--- \n${GROUP}`, 'must have nothing after it'],
])('kOps loses a manifest to %s, which is one problem', async (_, text, said) => {
  expect((await check(text)).problems).toMatchObject([{ line: 7, message: expect.stringContaining(said) }]);
});

test.each([
  ['a comment on the first separator', `--- # nodes\n${GROUP}`],
  ['a comment on the last', `${GROUP}--- # end\n`],
  ['CRLF', `${GROUP}---\n${GROUP}`.replaceAll('\n', '\r\n')],
  ['one in each branch', `{{ if .a }}\n${manifest('sshAccess: []')}{{ else }}\n${GROUP}{{ end }}`],
])('no manifest is lost to %s', async (_, text) => {
  expect((await check(text)).problems).toEqual([]);
});

test.each([15, 17])('the CRDs of 1.%i are read, and their quantities may be numbers', async (minor) => {
  const old = await releaseSchemas(crdFiles({ minor, more: { kubeAPIQPS: 'string' } }));
  expect((await check(manifest('kubeAPIQPS: 3.14\nkubelt: {}'), old)).problems).toMatchObject([
    { path: 'spec.kubelt' },
  ]);
});

test.each([
  [manifest('a: 1').replace('v1alpha2', 'v1alpha3'), 'a schema only of v1alpha2'],
  [manifest('a: 1').replace('kops.k8s.io', 'cluster.x-k8s.io'), 'no kOps Cluster or InstanceGroup'],
  [manifest('{{ if .a }}\nsubnets: [\n{{ end }}'), 'until its placeholders are filled in'],
  ['spec:\n  replicas: 2\n', 'no apiVersion of kOps'],
])('what cannot be checked is said to be unchecked: %j', async (text, reason) => {
  expect(await check(text)).toEqual({ checked: 0, problems: [], skipped: [expect.stringContaining(reason)] });
});

test('a misspelt kind is a problem, and the other kinds of kOps are not', async () => {
  expect((await check(manifest('kubelet: {}', 'cluster'))).problems).toMatchObject([{ path: 'kind' }]);
  expect((await check(manifest('publicKey: a', 'SSHCredential'))).problems).toEqual([]);
});

test('broken YAML is a problem on its line', async () => {
  const { problems } = await check(manifest('kubelet:\n  maxPods: 1\n anonymousAuth: true'));
  expect(problems).toMatchObject([{ line: 8, message: expect.stringContaining('not valid YAML') }]);
});

test('a list in JSON, as kops get prints it, is checked', async () => {
  const group = { apiVersion: 'kops/v1alpha2', kind: 'InstanceGroup', spec: { minsize: 1 } };
  expect((await check(JSON.stringify([group], null, 2))).problems).toMatchObject([{ path: 'spec.minsize', line: 6 }]);
});
