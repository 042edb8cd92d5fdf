import type { Change } from '../../plan/change.js';
import type { Status } from '../../plan/issues/status.js';
import type { Report } from '../../report/report.js';

export interface Outcome {
  status: Status;
  /** The slug of the entry that leads; null where none does. */
  cause: string | null;
  /** Null where the issue was not analysed. */
  report: Report | null;
  /** What was written; in a dry run, what would have been. */
  changes: Change[];
  /** Invalid custom entries, and extras that could not be had. They hold no text of the issue. */
  warnings: string[];
}
