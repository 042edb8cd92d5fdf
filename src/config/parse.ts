import { InputError } from '../report/input-error.js';
import { parseYaml } from '../text/yaml.js';
import { problemsOf } from './problems.js';
import { configSchema, type Config } from './schema.js';

const MAX_PROBLEMS_SHOWN = 10;

/** The settings in a configuration file, with defaults for the rest. The InputError names each mistake's line. */
export function parseConfig(text: string, name: string): Config {
  const document = parseYaml(text, name);
  const result = configSchema.safeParse(document.value ?? {}, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues
    .flatMap(problemsOf)
    .map(({ path, message }) => ({ line: document.lineOf(path), message }))
    .sort((a, b) => a.line - b.line)
    .map(({ line, message }) => `${name}:${line}: ${message}`);
  const unshown = problems.splice(MAX_PROBLEMS_SHOWN).length;
  throw new InputError(problems.join('; ') + (unshown > 0 ? `; and ${unshown} more` : ''));
}
