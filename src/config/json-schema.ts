import * as z from 'zod';
import { configSchema } from './schema.js';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** What editors need to complete and check the configuration file. */
export function configJsonSchema(): JsonSchema {
  return { title: 'kops-triage configuration', ...z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' }) };
}

/** Every section and option, such as `labels` and `labels.create`. */
export function optionPaths(schema: JsonSchema = configJsonSchema()): string[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, child]) => [
    key,
    ...(typeof child === 'object' ? optionPaths(child).map((path) => `${key}.${path}`) : []),
  ]);
}
