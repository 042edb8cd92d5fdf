import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import { bundlePath } from './bundles.js';

export function runCli(args, { input = '', env = {} } = {}) {
  const clean = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env };
  return spawnSync(process.execPath, [bundlePath('cli.js'), ...args], { input, env: clean, encoding: 'utf8' });
}

/** A function that saves a file in a folder which is removed after the test file, and gives its path. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'kops-triage-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name, content) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
}
