import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from '@jest/globals';

let action: string, app: string;

beforeAll(async () => {
  const args = ['--import', 'tsx', 'scripts/demo.ts'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: { NO_COLOR: '1' } });
  [, action, app] = stdout.split(/^The (?:Action|App) /m);
});

test('the demo shows what the Action and the App each posted', () => {
  expect(action).toMatch(/never joined[^]*#step:7:[^]*second time: 0/);
  expect(action).toMatch(/kops-configuration\.log[^]*"cause": asset-not-found\n.*"classification": new/);
  expect(app).toMatch(/never joined[^]*`kops version`[^]*triage\/needs-information/);
});

test("the README's comment on a pull request is the start of the demo's, without its links", () => {
  const [quoted] = /^(?:>.*\n)+/m.exec(readFileSync('README.md', 'utf8'));
  const posted = action
    .replace(/^ {2}│/gm, '>')
    .replace(/ $/gm, '')
    .replace(/\[(.*?)\]\(.*?\)/g, '$1');
  expect(posted).toContain(`:\n\n${quoted}`);
});
