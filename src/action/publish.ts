import type { Examination } from '../triage/runs/examine.js';
import { triageRun } from '../triage/runs/run.js';
import type { Services } from '../triage/services.js';
import type { Inputs } from './inputs.js';
import type { Result } from './result.js';

export const NOT_POSTED = 'No comment or tracking issue was brought up to date; see the job summary instead.';

/** Carries what the Action has diagnosed to the pull request or the tracking issues. */
export async function publish(
  services: Services,
  { trackingIssues }: Inputs,
  { examined, passes }: { examined: Examination; passes: boolean },
  result: Result,
): Promise<void> {
  const request = { runId: examined.run.id, trackingIssues, examined, passes };
  const outcome = await result.attempt(NOT_POSTED, () => triageRun(services, request));
  result.changes = outcome?.changes ?? [];
}
