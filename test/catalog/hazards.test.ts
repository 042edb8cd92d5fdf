import { expect, test } from '@jest/globals';
import { checkSafety } from '../../src/catalog/check.js';
import { HAZARDS } from '../../src/catalog/hazards.js';
import { builtinCatalog, entriesOf } from '../support/logs.js';

const problemsWith = (fields) => checkSafety(entriesOf({ slug: 'a', errorMessage: 'no free widget', ...fields }));

test.each(HAZARDS.map(({ example }) => example))('`%s` needs a warning on its step', (command) => {
  const text = `Run \`${command}\`.`;
  expect(problemsWith({ solutions: [text] })).toEqual([expect.stringContaining('has no warning')]);
  expect(problemsWith({ solutions: [{ text, warning: 'This destroys it.' }] })).toEqual([]);
});

test.each([
  { documentation: 'Run `kubeadm reset`.' },
  { commonSituations: [{ text: 'Shown.', when: { shows: 'x' }, solutions: ['Run `kubeadm reset`.'] }] },
  { solutions: ['Run `kubeadm reset`.', { text: 'Join again.', warning: 'A warning after it is too late.' }] },
])('a destructive command is found wherever it stands (%#)', (fields) => {
  expect(problemsWith(fields)).toHaveLength(1);
});

test.each(['kops delete cluster --name a', 'kubectl run a --rm -it', 'aws ec2 describe-vpcs', 'terraform plan'])(
  '`%s` needs no warning',
  (command) => {
    expect(problemsWith({ solutions: [`Run \`${command}\`.`] })).toEqual([]);
  },
);

test('an update with no preview is refused, even with a warning', () => {
  const solutions = [{ text: 'Run `kops update cluster --yes`.', warning: 'Careful.' }];
  expect(problemsWith({ solutions })).toEqual([expect.stringContaining('applies: update')]);
});

test('no built-in entry has an unguarded command', () => {
  expect(checkSafety(builtinCatalog().entries)).toEqual([]);
});
