import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { runCli, scratchFiles } from '../support/cli.js';

const save = scratchFiles();
let repositories = 0;

function repositoryWith(workflows) {
  const name = `repository-${++repositories}`;
  for (const [file, text] of Object.entries(workflows)) save(`${name}/.github/workflows/${file}`, text);
  save(`${name}/cmd/main.go`, '');
  const root = dirname(save(`${name}/.git`, ''));
  const path = join(root, '.github/workflows/kops-triage.yml');
  return { root, path, written: () => parse(readFileSync(path, 'utf8')) };
}

const WORKFLOWS = {
  'a.yml': Buffer.from('\ufeffname: e2e\r\non: [pull_request]\r\n', 'utf16le'),
  'b.yaml': 'name: "C++ [arm]: \\"fast\\" # 1"\non: push',
  'c.yml': 'on:\n  pull_request_target:',
  'd.yml': 'name: Reusable\non:\n  workflow_call:',
  'e.yml': 'name: e2e\non: push',
  'f.yml': 'name: 2024\non: push',
  'notes.md': 'name: Notes',
};

test("init names the repository's own workflows as GitHub will match them, from any folder in it", () => {
  const { root, written } = repositoryWith(WORKFLOWS);
  expect(runCli(['init', join(root, 'cmd')])).toMatchObject({ status: 0, stdout: expect.stringContaining('OWNER') });
  expect(written().on.workflow_run.workflows).toEqual([
    'e2e',
    'C\\+\\+ \\[arm\\]: "fast" # 1',
    '.github/workflows/c.yml',
    '2024',
  ]);
});

test('the workflow uses the Action that is named, with the permissions of the example for pull requests', () => {
  const { root, written } = repositoryWith(WORKFLOWS);
  expect(runCli(['init', root, '--action', 'example/triage@v1']).stdout).not.toContain('OWNER');
  expect(written().jobs.triage.steps).toEqual([{ uses: 'example/triage@v1' }]);
  expect(written().permissions).toEqual(
    parse(readFileSync('examples/workflows/pull-requests.yml', 'utf8')).permissions,
  );
});

(spawnSync('actionlint', ['-version']).error ? test.skip : test)('the workflow passes actionlint', () => {
  const { root, path } = repositoryWith(WORKFLOWS);
  runCli(['init', root]);
  expect(spawnSync('actionlint', [path], { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});

test('a workflow that cannot be read is named, and the others are still listed', () => {
  const { root, written } = repositoryWith({ 'broken.yml': 'on: [push', 'ci.yml': 'name: CI\non: push' });
  expect(runCli(['init', root]).stderr).toMatch(/broken\.yml:1: not valid YAML.*left out/);
  expect(written().on.workflow_run.workflows).toEqual(['CI']);
});

const example = (name) => readFileSync(`examples/workflows/${name}.yml`, 'utf8');

test.each([
  ['on: issues', 'no runs of its own for pull requests'],
  ['on:\n  schedule:\n    - cron: "0 0 * * *"', 'no runs of its own for pull requests'],
  ['on:\n  push:\n    tags: [v*]', 'no runs of its own for pull requests'],
  [example('prow'), 'runs kops-triage itself'],
  [example('health'), 'runs kops-triage itself'],
])('a workflow that tests no pull request is named and left out (%#)', (text, reason) => {
  const { root, written } = repositoryWith({ 'other.yml': text, 'e2e.yml': example('same-job') });
  expect(runCli(['init', root]).stderr).toMatch(new RegExp(`other\\.yml: .*${reason}; it was left out`));
  expect(written().on.workflow_run.workflows).toEqual(['e2e']);
});

test.each([
  [
    'a triage under another name',
    { 'ci.yml': 'on: push', 'bot.yml': example('everything') },
    [],
    'bot.yml triages runs already',
  ],
  [
    'a triage by a renamed copy',
    { 'ci.yml': 'on: push', 'bot.yml': example('pull-requests').replace('OWNER/kops-triage', 'a/b') },
    ['--action', 'a/b@v2'],
    'bot.yml triages runs already',
  ],
  ['a file of that name', { 'ci.yml': 'on: push', 'kops-triage.yml': '# mine' }, [], 'exists already'],
  ['its other spelling', { 'ci.yml': 'on: push', 'kops-triage.yaml': '# mine' }, [], 'exists already'],
  ['no workflow that runs', { 'd.yml': WORKFLOWS['d.yml'] }, [], 'there is no workflow'],
  ['an Action that is no reference', { 'ci.yml': 'on: push' }, ['--action', 'a/b@v1\nx: y'], 'OWNER/REPO@REF'],
])('with %s, init says so and changes nothing', (_, workflows, flags, said) => {
  const { root, path } = repositoryWith(workflows);
  expect(runCli(['init', root, ...flags])).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
  const after = readdirSync(dirname(path)).map((file) => [file, readFileSync(join(dirname(path), file), 'utf8')]);
  expect(Object.fromEntries(after)).toEqual(workflows);
});
