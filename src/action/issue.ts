import { STATUSES } from '../plan/issues/status.js';
import { issueRequestOf } from '../triage/issue-event.js';
import { triageIssue } from '../triage/issue.js';
import type { Inputs } from './inputs.js';
import type { Result } from './result.js';
import { event, servicesFor } from './workflow.js';

export function isIssueEvent(): boolean {
  return ['issues', 'issue_comment'].includes(event().name);
}

export async function actOnIssue(inputs: Inputs, result: Result): Promise<void> {
  const { name, payload } = event();
  const request = issueRequestOf(name, payload);
  if (!request) {
    result.notes.push('This event changes nothing about the triage of an issue.');
    return;
  }
  const outcome = await result.attempt('The triage of the issue was not finished.', () =>
    triageIssue(servicesFor(inputs), { ...request, alwaysReport: true }),
  );
  if (!outcome) return;
  result.report = outcome.report;
  result.changes = outcome.changes;
  result.notes.push(STATUSES[outcome.status]);
  result.warnings.push(...outcome.warnings);
}
