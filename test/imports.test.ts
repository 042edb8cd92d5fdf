import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';

/** `from './caches.js'`, whether it imports values or only types. */
const RELATIVE_IMPORT = / from '(\.[^']*)\.js'/g;

test('no file of the source imports itself through others', () => {
  const cycles = [];
  const visited = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const [, target] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
      visit(join(dirname(file), `${target}.ts`), [...trail, file]);
    }
  }
  for (const name of readdirSync('src', { recursive: true })) if (name.endsWith('.ts')) visit(join('src', name), []);
  expect(visited.size).toBeGreaterThan(100);
  expect(cycles).toEqual([]);
});
