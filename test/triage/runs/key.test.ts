import { expect, test } from '@jest/globals';
import { runKey } from '../../../src/triage/runs/key.js';

test('runs share a key only where both the repository and the branch are the same', () => {
  const key = (headRepository: string, headBranch: string) => runKey({ headRepository, headBranch });
  expect(key('Example/clusters', 'main')).toBe(key('example/clusters', 'main'));
  expect(key('someone/clusters', 'main')).not.toBe(key('example/clusters', 'main'));
  expect(key('example/clusters', 'Main')).not.toBe(key('example/clusters', 'main'));
});
