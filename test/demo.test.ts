import { execFile } from 'node:child_process';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { bundlePath } from './support/bundles.js';

test('the demo shows what the Action and the App each posted', async () => {
  const args = ['--import', 'tsx', 'scripts/demo.ts', dirname(bundlePath('action.js'))];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: { NO_COLOR: '1' } });
  const [, action, app] = stdout.split(/^The (?:Action|App) /m);
  expect(action).toMatch(/never joined[^]*#step:7:[^]*second time: 0/);
  expect(action).toMatch(/kops-configuration\.log[^]*"cause": asset-not-found\n.*"classification": new/);
  expect(app).toMatch(/never joined[^]*`kops version`[^]*triage\/needs-information/);
});
