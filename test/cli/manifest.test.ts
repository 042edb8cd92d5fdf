import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { crdFiles, manifest } from '../manifest/crds.js';
import { writeTree } from '../source/support.js';
import { bundlePath } from '../support/bundles.js';

const source = writeTree(crdFiles());
const cwd = writeTree({
  'good.yaml': manifest('kubelet: {}'),
  'bad.yaml': manifest('kubelt: {}'),
  'empty.yaml': '',
  'binary.yaml': '\0'.repeat(100),
  'huge.yaml': '#'.repeat(2 ** 21),
  'issue.md': `# My kubelet settings do nothing\n\n\`\`\`\n${manifest('kubelt: {}')}\`\`\`\n`,
});
const run = (...args) => spawnSync(process.execPath, [bundlePath('cli.js'), ...args], { cwd, encoding: 'utf8' });

test('a problem is printed with its file and line, and the exit code is 2', () => {
  const { status, stdout } = run('manifest', 'good.yaml', 'bad.yaml', '--source', source);
  expect([status, stdout.split('\n')[0]]).toEqual([
    2,
    'bad.yaml:6: kOps ignores `spec.kubelt`: did you mean `kubelet`?',
  ]);
});

test('an empty file is passed over among others, and is bad input alone', () => {
  expect(run('manifest', 'empty.yaml', 'good.yaml', '--source', source)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('empty.yaml: not checked'),
  });
  expect(run('manifest', 'empty.yaml', '--source', source)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('empty.yaml: the file is empty'),
  });
});

test.each([
  ['missing.yaml', 'no such file'],
  ['binary.yaml', 'this is a binary file'],
  ['huge.yaml', 'larger than the limit'],
])('%s is a problem of its own, and the other files are still checked', (name, reason) => {
  expect(run('manifest', name, 'bad.yaml', '--source', source).stdout.split('\n').slice(0, 2)).toEqual([
    expect.stringContaining(`${name}:1: not checked: ${reason}`),
    expect.stringContaining('bad.yaml:6: kOps ignores'),
  ]);
});

test('a clean file passes, and --json says what was checked', () => {
  const { status, stdout } = run('manifest', 'good.yaml', '--source', source, '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { checked: 1, manifestProblems: [] }]);
});

test.each([
  [['--source', cwd], 'nothing was checked'],
  [['--source', source, '--kops-version', 'newest'], 'takes a version such as'],
])('with %j no file passes', (flags, problem) => {
  expect(run('manifest', 'good.yaml', ...flags)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(problem),
  });
});

test('a saved issue has its manifest checked where --source is given', () => {
  expect(run('issue', 'issue.md', '--source', source, '--markdown').stdout).toMatch(/^\*\*kOps ignores `spec.kubelt`/);
});
