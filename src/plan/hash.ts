import { createHash } from 'node:crypto';

/** Tells whether plain data has changed. */
export function hashOf(data: unknown): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);
}
