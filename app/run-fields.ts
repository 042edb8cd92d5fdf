import * as z from 'zod';
import { runKey } from '../src/triage/runs/key.js';

/** What a job needs of a workflow run, whether it comes in a webhook or in a list. */
export const runSchema = z.object({
  id: z.number(),
  event: z.string().default(''),
  head_branch: z.string().nullish(),
  head_repository: z.object({ full_name: z.string() }).nullish(),
});

export function keyOfRun({ head_repository, head_branch }: z.output<typeof runSchema>): string {
  return runKey({ headRepository: head_repository?.full_name ?? null, headBranch: head_branch ?? null });
}
