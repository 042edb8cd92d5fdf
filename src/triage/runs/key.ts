import type { Run } from '../../report/run.js';

/**
 * Runs with the same key write to the same comment or tracking issues, so they are triaged one at a time. Of several
 * that wait, the last is enough: its triage takes in the others.
 */
export function runKey({ headRepository, headBranch }: Pick<Run, 'headRepository' | 'headBranch'>): string {
  return `${headRepository?.toLowerCase() ?? ''}:${headBranch ?? ''}`;
}
