/** Headers tell a queue when to try again. The shape is that of Octokit's errors. */
export interface FailedResponse {
  headers: Record<string, string | number | undefined>;
}

/** GitHub refused a call because the token lacks a permission. Trying again will not help. */
export class MissingPermissionError extends Error {
  override readonly name = 'MissingPermissionError';
  readonly status = 403;

  constructor(
    /** As a workflow spells it, such as `issues: write`. */
    readonly permission: string,
    readonly response: FailedResponse,
  ) {
    super(`The token lacks the permission "${permission}".`);
  }
}

/** The HTTP status of a failed call; null for any other error. */
export function statusOf(error: unknown): number | null {
  const hasStatus = typeof error === 'object' && error !== null && 'status' in error;
  return hasStatus && typeof error.status === 'number' ? error.status : null;
}
