import { expect, test } from '@jest/globals';
import { adviceFor } from '../../src/diagnose/advice.js';
import { entryBlocks } from '../../src/render/entry.js';
import { adviceBlocks } from '../../src/render/finding.js';
import { toMarkdown } from '../../src/render/markdown.js';
import { entriesOf } from '../support/logs.js';

const entryWith = (solutions) => entriesOf({ slug: 'a', errorMessage: 'no free widget', solutions })[0];
const shown = (solutions, { version = '1.33.0', ...rest } = {}) => {
  const facts = { kopsVersion: version, kubernetesVersion: version, cloud: 'aws' };
  const audience = { subject: 'issue', installer: 'kops', clusterName: 'a.k8s.local', facts, ...rest };
  const markdown = toMarkdown(adviceBlocks({ role: 'cause' }, adviceFor(entryWith(solutions), {}, audience)));
  return Array.from(markdown.matchAll(/^(?:\d\.|To try:) (.*)/gm), ([, text]) => text);
};
const step = (applies) => ({ text: 'Set it.', applies });

test('how to apply is said once, after the last step that needs it, with a preview first', () => {
  expect(shown([step('update'), { text: 'Set more.', applies: 'update' }, 'Look again.']).slice(2)).toEqual([
    'Update the cluster: preview with `kops update cluster --name a.k8s.local`, then add `--yes`.',
    'Look again.',
  ]);
});

test('a step that is left out brings no update', () => {
  expect(shown([{ ...step('update'), clouds: ['gce'] }, 'Look again.'])).toEqual(['Look again.']);
});

test.each([
  ['1.31.0', false, 'kops reconcile cluster', 'rolling-update'],
  ['1.30.0', false, 'kops rolling-update cluster', 'reconcile'],
  ['1.31.0', true, '`-target`', 'reconcile'],
])('an upgrade on %s, with Terraform %s, uses %s', (version, terraform, used, unused) => {
  const text = shown([step('upgrade')], { version, terraform }).join('\n');
  expect(text).toContain(used);
  expect(text).not.toContain(unused);
});

test('a job is not assumed to have its cluster still', () => {
  expect(shown([step('update')], { subject: 'log' })[1]).toMatch(/^If the cluster outlives the job, update/);
});

test('a warning comes before its step, and asks for a preview of --yes', () => {
  expect(shown([{ text: 'Run `kops delete cluster --yes`.', warning: 'This destroys it.' }])).toEqual([
    '**Warning: This destroys it. Preview it first, without `--yes`.** Run `kops delete cluster --yes`.',
  ]);
});

test('an entry in full shows both ways to apply a change', () => {
  const text = toMarkdown(entryBlocks(entryWith([step('rolling-update')]), {}));
  expect(text).toMatch(/Set it[^]*then add `--yes`[^]*`terraform plan`[^]*Warning: This replaces[^]*rolling-update/);
});
