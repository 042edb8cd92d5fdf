import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { readInputs } from '../../src/action/inputs.js';
import { act, afterRun, github, PASSING, repository } from './scene.js';

const metadata = parse(readFileSync('action.yml', 'utf8'));

describe('a mistake fails the step with one line that names it', () => {
  const expectFailure = ({ exitCode, log }, message: RegExp) => {
    const shown = log
      .trimEnd()
      .split('\n')
      .filter((line) => !line.startsWith('::debug::'));
    expect([exitCode, shown, github.writes]).toEqual([1, [expect.stringMatching(message)], []]);
  };

  test.each([
    [{ 'run-id': '12abc' }, /^::error .*run-id must be the number/],
    [{ 'run-id': '404' }, /run-id: example\/clusters has no run 404/],
    [{ 'dry-run': 'yes' }, /dry-run must be true or false, not "yes"/],
    [{ 'log-hosts': 'ftp://logs' }, /log-hosts: "ftp:\/\/logs" is not a host/],
    [{ 'github-token': '' }, /github-token is empty/],
    [{ 'log-files': 'e2e.log', 'run-id': '1' }, /only one of them/],
    [{ 'log-files': '*.log' }, /log-files: no file matches \*\.log/],
    [{ 'log-files': 'kops' }, /log-files: kops: .*binary/],
    [{ config: 'absent.yml' }, /absent\.yml: no such file/],
  ])('%j', async (inputs, message) => {
    const files = { kops: Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]) };
    expectFailure(await act({ inputs, files, within: repository.addRun({ jobs: PASSING }) }), message);
  });

  test('an invalid configuration', async () => {
    repository.setFile('.github/kops-triage.yml', 'runs:\n  trackingIsues: true\n');
    expectFailure(await afterRun(repository.addRun({ jobs: PASSING })), /kops-triage\.yml.*2.*trackingIsues/);
  });
});

describe('action.yml', () => {
  function documentedUnder(heading: string): string[] {
    const section = readFileSync('docs/action.md', 'utf8').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
    return [...section.matchAll(/^\| `([\w-]+)`/gm)].map(([, name]) => name).sort();
  }

  test('declares the inputs and outputs that docs/action.md describes', () => {
    expect(documentedUnder('Inputs')).toEqual(Object.keys(metadata.inputs).sort());
    expect(documentedUnder('Outputs')).toEqual(Object.keys(metadata.outputs).sort());
  });

  test('declares the inputs that the Action reads', () => {
    const [real, read] = [process.env, new Set<string>()];
    const noting = (env, name) => (read.add(name.replace('INPUT_', '').toLowerCase()), env[name]);
    process.env = new Proxy({ 'INPUT_GITHUB-TOKEN': 'token' }, { get: noting });
    try {
      readInputs();
    } finally {
      process.env = real;
    }
    expect([...read].sort()).toEqual(Object.keys(metadata.inputs).sort());
  });

  test('declares the outputs that the Action sets, even for a run that passed', async () => {
    const { outputs } = await afterRun(repository.addRun({ jobs: PASSING }));
    expect(Object.keys(outputs).sort()).toEqual(Object.keys(metadata.outputs).sort());
  });
});
