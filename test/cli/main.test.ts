import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { runCli, scratchFiles } from '../support/cli.js';

const save = scratchFiles();
const LOG = 'examples/failed-job.log';
const ISSUE = 'examples/issue.md';
const RECORD = {
  slug: 'outside-record',
  errorMessage: 'cannot determine challenge endpoint for instance id: %s',
  messagePattern: 'cannot determine challenge endpoint for instance id: (.+?)',
  documentation: 'The machine has no address to call back.',
  solutions: ['Look at its interfaces.'],
  githubUrl: 'https://github.com/kubernetes/kops/blob/master/pkg/bootstrap/awsbootstrap/verifier.go',
  validationCode: 'if len(endpoints) == 0 { return err }',
};
const CHALLENGE = 'cannot determine challenge endpoint for instance id: i-0abc123def4567890';
const record = save('record.json', JSON.stringify({ record: RECORD }));
const reportOf = (args, options) => JSON.parse(runCli([...args, '--json'], options).stdout);

describe.each([
  ['log', LOG],
  ['issue', ISSUE],
])('%s', (command, file) => {
  test('prints the Report, its comment, or text', () => {
    const report = reportOf([command, file]);
    expect(report).toMatchObject({ schemaVersion: 1, subject: command });
    expect(runCli([command, file, '--markdown']).stdout).toBe(report.comment);
    expect(runCli([command, file]).stdout.split('\n')[0]).toBe(report.findings[0].title);
  });

  test('reads standard input', () => {
    expect(reportOf([command, '-'], { input: readFileSync(file) })).toEqual(reportOf([command, file]));
  });
});

test('text is coloured only where that is wanted', () => {
  const isColoured = (env) => runCli(['log', LOG], { env }).stdout.includes('\x1b[');
  expect([{ CI: 'true' }, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(isColoured)).toEqual([
    false,
    true,
    false,
  ]);
});

test('an outside record gives its documentation, steps and source, with the whole id, and keeps its code for explain', () => {
  const { findings, comment } = reportOf(['log', '-', '--catalog', record], { input: CHALLENGE });
  expect(findings[0]).toMatchObject({ slug: RECORD.slug, captures: { 1: 'i-0abc123def4567890' } });
  for (const text of [RECORD.documentation, RECORD.solutions[0], RECORD.githubUrl]) expect(comment).toContain(text);
  expect(comment).not.toContain(RECORD.validationCode);
  expect(runCli(['explain', CHALLENGE, '--catalog', record]).stdout).toContain(RECORD.validationCode);
});

test('the configuration applies', () => {
  const config = save('config.yml', 'labels:\n  rename:\n    kind/bug: defect\n');
  expect(reportOf(['issue', ISSUE, '--config', config]).labels).toContain('defect');
});

test('no output format passes on a command for the terminal or a runner', () => {
  const input = 'Error: ##[add-mask]a \x9b2J \x1b]0;title\x07\n  ::error::b\n';
  for (const flags of [[], ['--markdown'], ['--json']]) {
    const { stdout } = runCli(['log', '-', ...flags], { input });
    expect(stdout).toContain('add-mask');
    expect(stdout).not.toMatch(/##\[|^\s*::|(?![\n\t])\p{Cc}/mu);
  }
});

describe('explain', () => {
  test.each([
    ['nodes-not-joined', 'On `<machine>`, run'],
    ['machine "i-0abc" has not yet joined cluster', 'On `i-0abc`, run'],
    ['placeholder', 'dns-placeholder'],
    ['zebra crossing', 'No entry matches this.'],
  ])('answers %j', (query, text) => {
    expect(runCli(['explain', query])).toMatchObject({ status: 0, stdout: expect.stringContaining(text) });
  });
});

describe('catalog', () => {
  test("list includes a user's entries", () => {
    expect(runCli(['catalog', 'list', '--catalog', record]).stdout).toMatch(/^nodes-not-joined [^]*^outside-record /m);
  });

  test('check passes on the built-in entries', () => {
    expect(runCli(['catalog', 'check'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^\d{3} entries checked/),
    });
  });

  test("check names every problem in a user's folder", () => {
    save('own/a.yaml', 'slug: a\nerrorMessage: pump is dry\ndocumentation: D.\nexamples:\n  match: [pump is wet]\n');
    const { status, stderr } = runCli(['catalog', 'check', dirname(save('own/b.yml', 'slug: b\n'))]);
    expect(status).toBe(2);
    expect(stderr).toMatch(
      /b\.yml:1: documentation: this field is required\n.*a\.yaml:1: a: the example "pump is wet" does not match\n$/,
    );
  });
});

const binary = save('image.png', Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806000000', 'hex'));

test.each([
  [[], 'no command given'],
  [['frobnicate'], 'unknown command "frobnicate"'],
  [['log'], 'log needs a file'],
  [['issue', LOG, LOG], 'issue takes one operand'],
  [['log', LOG, '--jsno'], "Unknown option '--jsno'"],
  [['log', LOG, '--json', '--markdown'], 'exclude each other'],
  [['log', 'absent.log'], 'absent.log: no such file'],
  [['issue', 'absent.md'], 'absent.md: no such file'],
  [['issue', 'examples'], 'examples: this is a folder'],
  [['log', binary], 'image.png: this is a binary file'],
  [['issue', binary], 'image.png: this is a binary file'],
  [['issue', save('cut.json', '{"title": "a", "body": ')], 'cut.json: not valid JSON'],
  [['log', LOG, '--catalog', 'absent.yaml'], 'absent.yaml: no such file'],
  [['log', LOG, '--catalog', save('bad.yaml', 'slug: a\ntitel: b\n')], 'bad.yaml:2: titel: unknown field'],
  [['log', LOG, '--config', save('bad.yml', 'labels:\n  create: maybe\n')], /bad\.yml:2: .*create/],
])('bad usage or input gets one line and exit status 2 (%#)', (args, message) => {
  const { status, stdout, stderr } = runCli(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^kops-triage: .*\n$/);
  expect(stderr).toMatch(message);
});

test("a destructive command with no warning is only noted in a user's own entry", () => {
  const entry = 'slug: own\nerrorMessage: no free widget\ndocumentation: Notes.\nsolutions: Run `kubeadm reset`.\n';
  expect(runCli(['catalog', 'check', save('unwarned.yaml', entry)])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^note: .*has no warning/),
  });
});
