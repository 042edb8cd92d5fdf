import { expect, test } from '@jest/globals';
import { waitAskedBy } from '../../../app/worker/rate-limit.js';

const date = 'Thu, 01 Jan 2026 00:00:00 GMT';
const inTenMinutes = String(Date.parse(date) / 1000 + 600);
const spent = { date, 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inTenMinutes };
const secondary = 'You have exceeded a secondary rate limit.';

test.each([
  ['retry-after in seconds', 429, { 'retry-after': '42' }, '', 0, 42],
  ['retry-after as a date', 503, { date, 'retry-after': 'Thu, 01 Jan 2026 00:02:00 GMT' }, '', 0, 120],
  ['retry-after beside a reset', 403, { ...spent, 'retry-after': '5' }, '', 0, 5],
  ["a spent quota, by GitHub's clock", 403, spent, '', 0, 601],
  ['a secondary limit with no header', 403, {}, secondary, 0, 60],
  ['the third such limit in a row', 403, {}, secondary, 2, 240],
  ['a retry-after that makes no sense', 429, { 'retry-after': 'soon' }, '', 0, 60],
  ['a retry-after of a year', 429, { 'retry-after': '31536000' }, '', 0, 3660],
  ['a missing permission', 403, { 'x-ratelimit-remaining': '9' }, 'Resource not accessible by integration', 0, null],
  ['the last call that the quota allows', 200, spent, '', 0, null],
])('the wait is right for %s', async (_, status, headers, message, strikes, seconds) => {
  const response = new Response(JSON.stringify({ message }), { status, headers });
  expect(await waitAskedBy(response, strikes)).toBe(seconds === null ? null : seconds * 1000);
});
