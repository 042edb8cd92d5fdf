import { HOUR, MINUTE, SECOND } from '../environment.js';

/** As in "You have exceeded a secondary rate limit". A 403 with other words is about permissions. */
export const RATE_LIMIT_MESSAGE = /rate limit|abuse detection/i;
/** No window of GitHub's is longer, so a longer wait can only come from a wrong clock or header. */
const LONGEST_WAIT_MS = HOUR + MINUTE;

/**
 * For how many milliseconds GitHub wants to be left alone after this answer; null where it asks for no wait.
 * `strikes` counts the limits that were met in a row before it.
 */
export async function waitAskedBy(response: Response, strikes: number): Promise<number | null> {
  if (response.status < 400) return null;
  const waitMs = retryAfterMs(response.headers) ?? (await impliedWaitMs(response, strikes));
  return waitMs === null ? null : Math.min(Math.max(waitMs, SECOND), LONGEST_WAIT_MS);
}

async function impliedWaitMs(response: Response, strikes: number): Promise<number | null> {
  const { status, headers } = response;
  if (status !== 403 && status !== 429) return null;
  const resetAt = Number(headers.get('x-ratelimit-reset')) * SECOND;
  if (headers.get('x-ratelimit-remaining') === '0' && resetAt > 0) return resetAt - readServerTime(headers) + SECOND;
  const isLimit = status === 429 || RATE_LIMIT_MESSAGE.test(await response.clone().text());
  return isLimit ? MINUTE * 2 ** Math.min(strikes, 4) : null;
}

/** The header holds seconds or a date. */
function retryAfterMs(headers: Headers): number | null {
  const value = headers.get('retry-after');
  if (!value) return null;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - readServerTime(headers) : Number(value) * SECOND;
  return Number.isNaN(ms) ? null : ms;
}

/** GitHub's own clock, so that a wrong one here cannot shorten a wait. */
function readServerTime(headers: Headers): number {
  return Date.parse(headers.get('date') ?? '') || Date.now();
}
