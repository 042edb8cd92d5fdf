/** A mistake in what the user supplied. Its message is one line, fit to show without a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The message of anything thrown. Errors from Node's own modules are not always `instanceof Error`. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
