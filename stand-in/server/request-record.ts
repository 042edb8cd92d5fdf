import type { Fault } from './faults.js';

export interface RequestRecord {
  method: string;
  /** Without `/api/v3` and the query, and with the repository by name. */
  path: string;
  query: Record<string, string>;
  body: unknown;
  /** Such as `installation 1003`, `actions 1001` or `anonymous`; null for bad credentials. */
  quota: string | null;
  /** When it arrived, in milliseconds since 1970. */
  at: number;
  /** Null until it is answered, and where the connection was dropped. */
  status: number | null;
  /** Whether it succeeded on the server, whatever the caller was told. */
  landed: boolean;
  fault: Fault | null;
}
