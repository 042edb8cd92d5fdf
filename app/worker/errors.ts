import * as z from 'zod';
import { redact } from '../../src/redact/redact.js';
import { InputError, messageOf } from '../../src/report/input-error.js';
import { MissingPermissionError, statusOf } from '../../src/triage/errors.js';
import type { Failed } from './messages.js';
import { RATE_LIMIT_MESSAGE } from './rate-limit.js';

const MAX_MESSAGE_LENGTH = 300;
const MAX_FRAMES = 5;
/** `    at triageIssue (file:///app/dist/app-worker.js:10:5)` */
const STACK_FRAME = /^ {4}at .*(?:file:\/\/|node:)/;

/** A stale token, a timeout, a conflict and a rate limit pass. GitHub's other 4xx answers would only be repeated. */
const PASSING_STATUSES = [401, 408, 409, 429];

const requestErrorSchema = z.object({
  request: z.object({ method: z.string(), url: z.string() }),
  response: z
    .object({ data: z.object({ message: z.string() }) })
    .optional()
    .catch(undefined),
});

/** A token may have been revoked, or may predate a permission that was granted since. */
export function blamesToken(error: unknown): boolean {
  return statusOf(error) === 401 || error instanceof MissingPermissionError;
}

export function classifyError(error: unknown): Failed {
  return { status: 'failed', error: describe(error), permanent: isPermanent(error) };
}

function isPermanent(error: unknown): boolean {
  if (error instanceof InputError || error instanceof MissingPermissionError) return true;
  const status = statusOf(error) ?? 0;
  const isRefusal = status >= 400 && status < 500 && !PASSING_STATUSES.includes(status);
  return isRefusal && !RATE_LIMIT_MESSAGE.test(messageOf(error));
}

/** Octokit's errors hold the request's body and query, and so what users wrote. Only these fields leave the thread. */
function describe(error: unknown): Failed['error'] {
  const name = error instanceof Error ? error.name : 'Error';
  const { request, response } = requestErrorSchema.safeParse(error).data ?? {};
  const message = redact(response?.data.message ?? messageOf(error)).slice(0, MAX_MESSAGE_LENGTH);
  if (!request) return { name, message, ...(!isPermanent(error) && { frames: topFrames(error) }) };
  const path = request.url.split('?', 1)[0] ?? '';
  return { name, message, status: statusOf(error) ?? undefined, request: `${request.method} ${path}` };
}

function topFrames(error: unknown): string[] {
  const lines = error instanceof Error ? (error.stack?.split('\n') ?? []) : [];
  return lines
    .filter((line) => STACK_FRAME.test(line))
    .slice(0, MAX_FRAMES)
    .map((line) => line.trim());
}
