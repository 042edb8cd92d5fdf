import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';

/** `export interface Finding`, `type Row` or `class Budget`, at the top level of a file */
const TYPE = /^(?:export )?(?:abstract )?(?:interface|type|class) (\w+)/gm;
/** `export function redact` or `export async function* jobLog` */
const EXPORTED_FUNCTION = /^export (?:async )?function\*? (\w+)/gm;

/** The library's entry gives its users a narrower `Catalog` under the same name. */
const FILES = ['src', 'app']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith('.ts') && file !== join('src', 'index.ts'));

test.each([
  ['type', TYPE],
  ['exported function', EXPORTED_FUNCTION],
])('each %s has a name that no other file declares', (_, declaration) => {
  const homes = new Map();
  for (const file of FILES) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(declaration)) {
      homes.set(name, new Set(homes.get(name)).add(file));
    }
  }
  expect(homes.size).toBeGreaterThan(100);
  expect([...homes].filter(([, files]) => files.size > 1)).toEqual([]);
});
