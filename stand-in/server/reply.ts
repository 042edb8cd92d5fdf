export interface Reply {
  status: number;
  /** Sent as JSON, unless it is a Buffer. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** Thrown by a route to answer with one of GitHub's errors. */
export class Refusal extends Error {
  readonly reply: Reply;

  constructor(status: number, message: string, extra: { headers?: Reply['headers']; errors?: object[] } = {}) {
    super(message);
    this.reply = { status, headers: extra.headers, body: { message, errors: extra.errors, status: String(status) } };
  }
}

export const ok = (body: unknown): Reply => ({ status: 200, body });
export const created = (body: unknown): Reply => ({ status: 201, body });
export const noContent = (): Reply => ({ status: 204 });
export const redirect = (location: string): Reply => ({ status: 302, headers: { location } });

export function found<T>(value: T | undefined | null): T {
  if (value === undefined || value === null) throw new Refusal(404, 'Not Found');
  return value;
}

export function invalid(field: string, message: string, code = 'invalid'): Refusal {
  return new Refusal(422, 'Validation Failed', { errors: [{ field, code, message }] });
}
