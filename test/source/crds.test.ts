import { expect, test } from '@jest/globals';
import { checkFiles, parseManifestFile } from '../../src/manifest/files.js';
import { localTracer } from '../../src/source/local.js';
import { crdFiles, manifest } from '../manifest/crds.js';
import { commit, git, newClone, newStore, writeTree } from './support.js';

const clone = newClone();
for (const [tag, files] of [
  ['1.14.0', { 'README.md': 'No CRDs yet.' }],
  ['1.15.0', crdFiles({ minor: 15 })],
  ['v1.16.0', crdFiles({ minor: 16, more: { a16: 'integer' } })],
  ['v1.28.0', crdFiles()],
  ['v1.28.1', crdFiles({ more: { patched: 'integer' } })],
  ['v1.29.0', crdFiles({ more: { patched: 'integer', karpenter: 'integer' } })],
  ['v1.30.0', crdFiles({ more: { patched: 'integer', karpenter: 'integer', other: 'integer' } })],
]) {
  commit(clone, files);
  git(clone, 'tag', tag);
}
commit(clone, crdFiles({ more: { patched: 'integer', karpenter: 'integer', unreleased: 'integer' } }));

async function messages(directory, version, key) {
  const release = await (await localTracer(directory, '', newStore().store)).findSchemas({ version, commit: null });
  const result = release && (await checkFiles([parseManifestFile(manifest(`${key}: 1`), 'a.yaml')], release));
  return result && result.problems.map(({ message }) => message);
}

test.each([
  ['1.28.0', 'karpenter', '1.29.0'],
  ['1.28.0', 'patched', '1.28.1'],
  ['1.30.0', 'unreleased', 'the branch `main`'],
])('to %s, `%s` needs a newer kOps: %s', async (version, key, later) => {
  expect(await messages(clone, version, key)).toEqual([
    `kOps ignores \`spec.${key}\`: it needs a newer kOps; ${later} has it`,
  ]);
});

test.each([
  ['a minor alone, by its last release', '1.28', 'patched'],
  ['no version, by the default branch', null, 'unreleased'],
  ["1.15, whose own CRDs are incomplete, by 1.16's", '1.15.0', 'a16'],
])('a manifest is checked for %s', async (_, version, key) => {
  expect(await messages(clone, version, key)).toEqual([]);
});

test.each(['1.14.0', '1.22.0', '1.40.0'])("%s has no schema here, and gets no other minor's", async (version) => {
  expect(await messages(clone, version, 'kubelt')).toBeNull();
});

test('a plain directory is read as it is, if it has CRDs', async () => {
  expect(await messages(writeTree(crdFiles()), '1.22.0', 'kubelt')).toHaveLength(1);
  expect(await messages(writeTree({ 'a.go': '' }), '1.22.0', 'kubelt')).toBeNull();
});
