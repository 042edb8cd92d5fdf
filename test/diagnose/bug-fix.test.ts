import { expect, test } from '@jest/globals';
import { placeAgainstFix } from '../../src/diagnose/bug-fix.js';

const bug = { introducedIn: '1.25.2', fixedIn: ['1.29.0-alpha.2', '1.26.6', '1.28.5'], pullRequests: [7] };

test.each([
  ['1.28.2', 'lacks', ['1.28.5']],
  ['1.25.2', 'lacks', ['1.26.6']],
  ['1.27.9', 'lacks', ['1.28.5']],
  ['1.27', 'lacks', ['1.28.5']],
  ['1.29.0-alpha.1', 'lacks', ['1.29.0-alpha.2']],
  ['1.26.6', 'has', ['1.26.6']],
  ['1.28.10', 'has', ['1.28.5']],
  ['1.29', 'has', ['1.29.0']],
  ['1.33.1', 'has', ['1.29.0']],
  ['1.28', 'unknown', ['1.28.5']],
  ['master', 'unknown', ['1.26.6', '1.28.5', '1.29.0']],
  [null, 'unknown', ['1.26.6', '1.28.5', '1.29.0']],
])('kOps %s stands as "%s" to the fix in %j', (version, status, releases) => {
  expect(placeAgainstFix(bug, version)).toMatchObject({ status, releases });
});

test.each(['1.25.1', '1.9.0'])('kOps %s predates the bug, so nothing is claimed', (version) => {
  expect(placeAgainstFix(bug, version)).toBeNull();
});

test.each(['1.36.2', null])('kOps %s is not sent to a release of which there is only an alpha', (version) => {
  const unreleased = { fixedIn: ['1.99.0-alpha.1'], pullRequests: [7] };
  expect(placeAgainstFix(unreleased, version)?.releases).toEqual(['1.99.0-alpha.1']);
});
