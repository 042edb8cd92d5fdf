import { expect, test } from '@jest/globals';
import { historyOf } from '../../stand-in/index.js';
import { crdFiles, manifest } from '../manifest/crds.js';
import { act, github } from './scene.js';

function check(spec, inputs = {}) {
  const files = { 'clusters/a/cluster.yaml': manifest(spec), 'clusters/empty.yaml': '', 'clusters/notes.txt': 'a: [' };
  return act({ files, inputs: { manifests: 'clusters/**/*.yaml', ...inputs } });
}

function addKops() {
  const history = historyOf(github.addRepository('kubernetes/kops'));
  history.commit(crdFiles(), { branch: 'main', tag: 'v1.29.0' });
  history.commit(crdFiles({ more: { karpenter: 'object' } }), { branch: 'main', tag: 'v1.30.0' });
}

test('a key that this version would drop is annotated on its line, and fails the step', async () => {
  addKops();
  const { exitCode, log, summary, report } = await check('karpenter: {}', { 'kops-version': '1.29' });
  expect(exitCode).toBe(1);
  expect(log).toMatch(/::error .*file=clusters\/a\/cluster.yaml,line=6::kOps ignores `spec.karpenter`.*1\.30\.0/);
  expect(summary).toContain('1 problem in 1 manifest');
  expect(report.manifestProblems).toMatchObject([{ line: 6 }]);
  expect(github.writes).toEqual([]);
});

test('with no version, the newest source counts, and a clean manifest passes', async () => {
  addKops();
  expect(await check('karpenter: {}')).toMatchObject({ exitCode: 0, summary: expect.stringContaining('No problems') });
});

test('a source that cannot be read is a warning that nothing was checked', async () => {
  const { exitCode, log } = await check('kubelt: {}');
  expect([exitCode, log]).toEqual([0, expect.stringMatching(/::warning.*No manifest was checked/)]);
});

test.each([
  ['clusters/**/*.yaml\nigs/*.yaml', 'igs/*.yaml'],
  ['a.yaml\nclusters/a\nb/**', 'a.yaml, b/**'],
])('of the globs %j, those that match nothing are named, and fail the step', async (manifests, named) => {
  addKops();
  const { exitCode, log } = await check('karpenter: {}', { manifests });
  expect([exitCode, log]).toEqual([1, expect.stringContaining(`manifests: no file matches ${named}\n`)]);
});

test.each([
  'clusters/**/*.yaml\n!clusters/gone.yaml',
  '# production\nclusters/a/*.yaml',
  'clusters/**/*.yaml\nclusters/a/cluster.yaml',
  'clusters/a\nclusters/*.txt\n!**/*.txt',
])('the globs %j pass', async (manifests) => {
  addKops();
  expect((await check('karpenter: {}', { manifests })).exitCode).toBe(0);
});
