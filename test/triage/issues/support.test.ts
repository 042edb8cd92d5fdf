import { expect, test } from '@jest/globals';
import { supportNote } from '../../../src/triage/issues/support.js';

test.each([
  ['1.28.5', ['v1.30.1', 'v1.30.10', 'nightly'], '1.30.10'],
  ['1.28', ['1.30.1'], '1.30.1'],
  ['1.28.0-beta.1', ['v1.30.1'], '1.30.1'],
  ['1.29.0', ['v2.0.0', 'v1.30.1'], '2.0.0'],
  ['1.30.0', ['v2.0.0', 'v1.30.1'], undefined],
  ['1.29.0', ['v1.30.1', 'v1.31.0-alpha.1'], undefined],
  ['1.31.0', ['v1.30.1'], undefined],
  ['master', ['v1.30.1'], undefined],
  ['1.12.0', [], undefined],
])('%s, given the tags %j, is told to move to %s', (version, tags, latest) => {
  expect(supportNote(version, tags)?.latestVersion).toBe(latest);
});
