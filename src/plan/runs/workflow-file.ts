import * as z from 'zod';
import { parseYaml } from '../../text/yaml.js';

/** What a workflow's file says of one job, and no list of a run's jobs shows. */
export interface JobDefinition {
  /** As written, with its expressions. */
  name: string;
  hasComputedMatrix: boolean;
  callsWorkflow: boolean;
  /** True where no run that passes can start it. */
  followsFailure: boolean;
}

export const EXPRESSION = '${{';
/** What may stand around a condition's terms: `${{ (`, `) }}` */
const WRAPPING = /\$\{\{|\}\}|[\s()]/g;
/** Without their wrapping: `failure()`, `needs.e2e.result == 'failure'`, `contains(needs.*.result, 'cancelled')` */
const TESTS_FOR_FAILURE =
  /^(?:failure|cancelled|(?:needs\.[\w-]+\.result==|containsneeds\.\*\.result,)'(?:failure|cancelled)')$/;
/** `!(a && failure())` */
const NEGATED_GROUP = /!\s*\(/;

const matrixSchema = z.union([z.string(), z.record(z.string(), z.unknown())]);
const jobSchema = z.object({
  name: z.coerce.string().optional(),
  if: z.coerce.string().optional(),
  uses: z.string().optional(),
  strategy: z.object({ matrix: matrixSchema.optional() }).optional(),
});
const workflowSchema = z.object({ jobs: z.record(z.string(), jobSchema) });

/** Null where the file is no workflow. Throws an InputError where it is no YAML. */
export function parseJobDefinitions(text: string, path: string): JobDefinition[] | null {
  const workflow = workflowSchema.safeParse(parseYaml(text, path).value).data;
  if (!workflow) return null;
  return Object.entries(workflow.jobs).map(([id, { name = id, if: condition = '', uses, strategy }]) => ({
    name,
    hasComputedMatrix: isComputed(strategy?.matrix),
    callsWorkflow: uses !== undefined,
    followsFailure: needsFailure(condition),
  }));
}

/** Text in place of the matrix or of one of its lists can only be an expression. */
function isComputed(matrix: z.output<typeof matrixSchema> = {}): boolean {
  return (
    typeof matrix === 'string' ||
    Object.values(matrix).some((list) => typeof list === 'string') ||
    JSON.stringify(matrix.exclude ?? []).includes(EXPRESSION)
  );
}

/** Each alternative must test for one. Parentheses are not followed, which can only overlook such a condition. */
function needsFailure(condition: string): boolean {
  const alternatives = condition.replace(WRAPPING, '').split('||');
  const testsForFailure = (terms: string) => terms.split('&&').some((term) => TESTS_FOR_FAILURE.test(term));
  return !NEGATED_GROUP.test(condition) && alternatives.every(testsForFailure);
}
