import type { Task } from '../task.js';

/** What a task did, in terms that are safe to log. */
export interface Done {
  status: 'done';
  /** What became of an issue's comment, such as `commented` or `muted`. */
  verdict?: string;
  /** The types of the writes that were made. */
  changes: string[];
  /** The slugs of the entries that lead in what was analysed; `custom` for a repository's own. */
  entries: string[];
  /** Invalid entries of the repository's own, and extras that could not be had. */
  warnings: string[];
  /** The tasks that a scan leads to. */
  found: Task[];
}

export interface Failed {
  status: 'failed';
  error: { name: string; message: string; status?: number; request?: string; frames?: string[] };
  /** Trying again cannot help. */
  permanent: boolean;
}

export type TaskResult = (Done | Failed) & {
  /** When GitHub will take this installation's calls again. A time in the past where it does now. */
  pausedUntil: number;
};

export interface ApiCall {
  installation: number | null;
  method: string;
  /** Null where no answer came. */
  status: number | null;
  quota: { resource: string; left: number } | null;
}

/** Signing in asks GitHub who the App is, which proves its credentials. */
export type Assignment = Task | { kind: 'sign-in' };

/** What the thread tells unasked. */
export type Notice = { type: 'api-call'; call: ApiCall } | { type: 'trace-failure'; reason: string };
