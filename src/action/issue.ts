import { context } from '@actions/github';
import { STATUSES } from '../plan/issues/reply.js';
import { apply } from '../triage/apply.js';
import { toIssueRequest } from '../triage/issue-event.js';
import { planIssueTriage } from '../triage/issue.js';
import type { Inputs } from './inputs.js';
import type { ActionResult } from './result.js';
import { servicesFor } from './workflow.js';

export function isIssueEvent(): boolean {
  return ['issues', 'issue_comment'].includes(context.eventName);
}

export async function actOnIssue(inputs: Inputs, result: ActionResult): Promise<void> {
  const request = toIssueRequest(context.eventName, context.payload);
  if (!request) {
    result.notes.push('This event changes nothing about the triage of an issue.');
    return;
  }
  const services = servicesFor(inputs);
  const outcome = await result.attempt('The triage of the issue was not finished.', async () => {
    const planned = await planIssueTriage(services, { ...request, alwaysReport: true });
    result.report = planned.report;
    await apply(services, planned.changes);
    return planned;
  });
  if (!outcome) return;
  result.changes = outcome.changes;
  if (!outcome.changes.some(({ type }) => type.endsWith('-comment'))) result.notes.push(STATUSES[outcome.status]);
  result.warnings.push(...outcome.warnings);
}
