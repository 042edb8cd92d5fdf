import { setTimeout as sleep } from 'node:timers/promises';
import type { Change } from '../plan/change.js';
import { responseOf } from '../github/api.js';
import { redact } from '../redact/redact.js';
import { InputError, messageOf } from '../report/input-error.js';
import type { Report } from '../report/report.js';
import { MissingPermissionError, statusOf } from '../triage/errors.js';
import type { DiagnosedFailure } from '../triage/runs/failures.js';

/** The waits after a server's error or a dropped connection. */
const RETRY_MS = [500, 2000];
/** A longer rate limit is not waited out: the runner's minutes are paid for. */
const MAX_RETRY_AFTER_SECONDS = 10;

/** What the Action has found and done. Filled in step by step, so that trouble in one step loses nothing before it. */
export class ActionResult {
  failures: DiagnosedFailure[] = [];
  /** Null where nothing was diagnosed. */
  report: Report | null = null;
  changes: Change[] = [];
  /** Sentences for the summary and the step's log. */
  readonly notes: string[] = [];
  /** The same, but annotated too. */
  readonly warnings: string[] = [];
  /** Once a step has failed, there may have been changes that `changes` lacks. */
  hadTrouble = false;

  /**
   * Null where `step` fails, with a warning that begins with the `consequence`. Only the user's own mistakes go on to
   * fail the build. Any step can be run again whole, and is where the trouble may pass.
   */
  async attempt<Value>(
    consequence: string,
    step: () => Promise<Value>,
    [wait, ...later] = RETRY_MS,
  ): Promise<Value | null> {
    try {
      return await step();
    } catch (error) {
      if (error instanceof InputError) throw error;
      this.hadTrouble = true;
      const seconds = Number(responseOf(error).headers['retry-after']);
      const isBriefLimit = seconds <= MAX_RETRY_AFTER_SECONDS;
      if (wait !== undefined && (isBriefLimit || (statusOf(error) ?? 0) >= 500)) {
        await sleep(isBriefLimit ? seconds * 1000 : wait);
        return this.attempt(consequence, step, later);
      }
      this.warnings.push(`${consequence} ${explain(error)}`);
      return null;
    }
  }
}

function explain(error: unknown): string {
  if (error instanceof MissingPermissionError) return error.message;
  const status = statusOf(error);
  const [message = ''] = redact(messageOf(error)).split('\n');
  return `${status === null ? 'The error was' : `A call to GitHub failed with status ${status}`}: ${message.slice(0, 300)}`;
}
