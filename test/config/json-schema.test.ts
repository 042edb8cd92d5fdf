import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parseConfig } from '../../src/config/parse.js';
import { configJsonSchema, optionPaths } from '../../src/config/schema.js';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

const DOCS = read('docs/configuration.md');
const PATHS = optionPaths();
const OPTIONS = PATHS.filter((path) => !PATHS.some((other) => other.startsWith(`${path}.`)));

test('the committed JSON Schema is current; `npm run schema` rewrites it', () => {
  expect(JSON.parse(read('kops-triage.schema.json'))).toEqual(configJsonSchema());
});

test('the JSON Schema requires no key', () => {
  expect(JSON.stringify(configJsonSchema())).not.toContain('"required"');
});

test('the manual has a row for every option, and for nothing else', () => {
  const rows = [...DOCS.matchAll(/^\| `([a-z][\w.-]+)` /gm)].map(([, option]) => option);
  expect(rows.toSorted()).toEqual(OPTIONS.toSorted());
});

test("the manual's example is a valid configuration", () => {
  const [, example] = /```yaml\n([^]*?)```/.exec(DOCS)!;
  expect(parseConfig(example, 'docs').runs.trackingIssues).toBe(true);
});
