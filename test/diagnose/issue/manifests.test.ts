import { expect, test } from '@jest/globals';
import { diagnoseIssue } from '../../../src/diagnose/issue.js';
import { withManifestCheck } from '../../../src/diagnose/issue/manifests.js';
import { toReport } from '../../../src/render/report.js';
import { readFileSync } from 'node:fs';
import { Catalog, compileCatalog } from '../../../src/catalog/catalog.js';
import { parseEntries } from '../../../src/catalog/parse.js';
import { DEFAULT_CONFIG } from '../../../src/config/schema.js';
import { manifest, releaseSchemas } from '../../manifest/crds.js';
import { catalog as smallCatalog, NOT_JOINED } from './diagnose.js';

const catalog = compileCatalog([], []);
const release = await releaseSchemas();
const fenced = (yaml) => `\`\`\`yaml\n${yaml}\n\`\`\`\n`;

async function reportOn(
  body,
  { title = 'It does not work', replies = [], schemas = release, labels = [], entries = catalog } = {},
) {
  const comments = replies.map((body) => ({ author: 'reporter', isBot: false, body }));
  const thread = { title, body: `kOps version: 1.30.0\n\n${body}`, author: 'reporter', labels, comments };
  const found = diagnoseIssue(thread, entries, DEFAULT_CONFIG);
  return toReport(
    await withManifestCheck(found, thread, DEFAULT_CONFIG, { findSchemas: async () => schemas }),
    DEFAULT_CONFIG,
  );
}

const MISPLACED = 'spec:\n  cluster:\n    clusterAutoscaler:\n      enabled: true';

test('a key that the report is about is the whole answer, with its line in the manifest', async () => {
  const { comment, missing } = await reportOn(fenced(MISPLACED), { title: 'The cluster autoscaler is not installed' });
  expect([comment, missing]).toEqual([
    '**kOps ignores `spec.cluster` in your manifest (line 2): `clusterAutoscaler` belongs at `spec.clusterAutoscaler`**\n',
    [],
  ]);
});

test('a stray key does not lead where the error is about something else', async () => {
  const error = 'Error: machine "i-0a52c9e17f4b3d806" has not yet joined cluster';
  const { comment } = await reportOn(fenced(error) + fenced(manifest('kubeApiServer: {}')));
  expect(comment.split('\n')[0]).not.toContain('kubeApiServer');
  expect(comment).toContain('Also, kOps ignores `spec.kubeApiServer`');
});

test.each([
  ['unfenced, with prose after it', `${manifest('kubelt: {}')}Note: that is all\nthanks: me`],
  ['indented', manifest('kubelt: {}').replaceAll(/^/gm, '    ')],
  ['after another with no separator', fenced(manifest('minSize: 1', 'InstanceGroup') + manifest('kubelt: {}'))],
  ['with a password in it', fenced(manifest('kubelt: {}\ncloudLabels:\n  password: hunter2!x'))],
])('a manifest is found %s', async (_, body) => {
  expect((await reportOn(body)).manifestProblems).toMatchObject([{ path: 'spec.kubelt' }]);
});

test.each([
  ["a pod's spec", 'spec:\n  containers:\n  - image: a\n  subnets: 1'],
  ["a template's spec", 'template:\n  spec:\n    kubelet:\n      other: 1'],
  ['a fragment that leaves out a level', 'spec:\n  cilium:\n    enableNodePort: true'],
  ['a fragment of both kinds', 'spec:\n  machineType: a\n  sshAccess: []'],
  ['a manifest that lost its indentation', manifest('kubelet:\n  maxPods: 1').replaceAll(/^ +/gm, '')],
  ['a key that is shown before and after a change', manifest('cloudProvider: aws\ncloudProvider: gce')],
  ['a paste that lost its separator', manifest('sshAccess: []') + manifest('minSize: 1', 'InstanceGroup')],
  ['a remark in place of a list', manifest('subnets: three private ones')],
  ["another project's Cluster", 'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\nspec:\n  kubelt: {}'],
])('%s raises no alarm', async (_, yaml) => {
  expect((await reportOn(fenced(yaml))).manifestProblems ?? []).toEqual([]);
});

test('a manifest that the reporter posts again counts as it stands last', async () => {
  const report = await reportOn(fenced(manifest('kubelt: {}')), { replies: [fenced(manifest('kubelet: {}'))] });
  expect(report.manifestProblems).toEqual([]);
});

test('nothing is said with no schema, or of the keys that a feature request proposes', async () => {
  const body = fenced(manifest('teleport: true'));
  expect(await reportOn(body, { schemas: null })).not.toHaveProperty('manifestProblems');
  expect(await reportOn(`/kind feature\n${body}`, { labels: ['kind/feature'] })).not.toHaveProperty('manifestProblems');
});

test('the Report counts lines in the post, and the comment in the manifest, blank ones too', async () => {
  const { comment, manifestProblems } = await reportOn(`Here:\n\n${fenced(manifest('sshAccess: []\n\nkubelt: {}'))}`);
  expect(manifestProblems).toMatchObject([{ line: 13, inManifest: { line: 8 } }]);
  expect(comment).toContain('in your manifest (line 8)');
});

test('among several manifests, the comment says which one a line is in', async () => {
  const group = (name, spec) => manifest(spec, 'InstanceGroup').replace('name: a', `name: ${name}`);
  const all = [manifest('kubelt: {}'), group('masters', 'minSize: 1'), group('nodes', 'minSize: 1\nminsize: 1')];
  const { comment } = await reportOn(fenced(all.join('---\n')));
  expect(comment).toContain('`spec.kubelt` in your Cluster (line 6)');
  expect(comment).toContain('- Your InstanceGroup `nodes`, line 7: ');
});

const MISCASED = fenced(manifest('clusterautoscaler:\n  enabled: true'));
const pathsAfter = async (body, ...replies) =>
  (await reportOn(body, { replies })).manifestProblems.map(({ path }) => path);

test.each([
  'I corrected the key and applied, but still no pod.',
  'That was just a typo when I copied it here, the real file has `clusterAutoscaler`. Still no pod.',
  'Changed it to clusterAutoscaler, no difference.',
  'Good catch, fixed that. The pod is still missing.',
  'Even after fixing the casing nothing is installed.',
  'Sorry, copy-paste error.',
  'I removed `clusterautoscaler` altogether.',
  'Tried clusterAutoscaler too, same result.',
  'I applied your suggestion and rolled the cluster.',
  'We renamed it yesterday. Any other idea?',
  'My actual manifest is spelt correctly.',
])('a mistake is dropped after %j', async (reply) => {
  expect(await pathsAfter(MISCASED, reply)).toEqual([]);
});

test.each([
  'Still no pod. Any news?',
  "I haven't corrected the key yet.",
  'Is that a typo?',
  'Sorry, typo: I run 1.30.5.',
  'There was a typo in the title.',
  'I changed clusterautoscaler to false and back.',
  'I deleted it and made a new cluster.',
  'It is not a typo, the docs spell it so.',
  "I'll fix the typo tomorrow.",
  'I fixed the IAM role, but still no pod.',
  'I fixed that IAM role too.',
  'I changed the SSH key and updated the manifest.',
  'I removed the cluster autoscaler that Helm had installed.',
  'Should I have renamed it to clusterAutoscaler?',
])('a mistake stands after %j', async (reply) => {
  expect(await pathsAfter(MISCASED, reply)).toEqual(['spec.clusterautoscaler']);
});

test('a correction counts for the key that it names, and only for what was pasted before it', async () => {
  const two = fenced(manifest('kubelt: {}\nsshaccess: []'));
  expect(await pathsAfter(two, 'I fixed `kubelt`.')).toEqual(['spec.sshaccess']);
  expect(await pathsAfter('No pod.', 'I fixed a typo.', MISCASED)).toHaveLength(1);
  expect(await pathsAfter(`I fixed a typo, and have this:\n${MISCASED}`)).toHaveLength(1);
  expect(await pathsAfter(`${MISCASED}\nEDIT: I corrected the spelling, to no avail.`)).toEqual([]);
});

const UNPARSABLE = 'catalog/spec/manifest-unparsable.yaml';
const entries = new Catalog(parseEntries(readFileSync(UNPARSABLE, 'utf8'), UNPARSABLE).entries);
const refusal = (type, field) =>
  `Error: error parsing file "c.yaml": json: cannot unmarshal ${type} into Go struct field ${field} of type x`;
const headlines = (comment) => comment.match(/^\*\*/gm).length;

test.each([
  [refusal('string', 'KubeletConfigSpec.spec.kubelet.maxPods'), 'kubelet:\n  maxPods: "2"'],
  [refusal('number 1.5', 'KubeletConfigSpec.maxPods'), 'kubelet:\n  maxPods: 1.5'],
  [refusal('bool', 'ClusterSpec.spec.cloudLabels'), 'cloudLabels:\n  spot: true'],
  ['Error: Found fields that are not recognized', 'kubelt: {}'],
])('the mistake that %j refuses is the whole comment', async (error, spec) => {
  const { comment } = await reportOn(fenced(error) + fenced(manifest(spec)), { entries });
  expect(comment).toMatch(/^\*\*kOps .*\*\*\n$/);
});

test.each([
  refusal('bool', 'ClusterSpec.spec.cloudLabels'),
  'Error: error parsing file "c.yaml": error converting YAML to JSON: yaml: line 12: did not find expected key',
])('the advice stays for %j, which is about another line', async (error) => {
  const { comment } = await reportOn(fenced(error) + fenced(manifest('kubelet:\n  maxPods: "2"')), { entries });
  expect([headlines(comment), comment]).toEqual([1, expect.stringContaining('Likely causes')]);
});

test("under the mistake that a report is about, a symptom's advice is folded", async () => {
  const options = { title: 'sshAccess has no effect', entries: smallCatalog };
  const { comment } = await reportOn(fenced(NOT_JOINED) + fenced(manifest('sshaccess: []')), options);
  expect([headlines(comment), comment]).toEqual([1, expect.stringMatching(/<details>[^]*What it means/)]);
});
