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
