import { describe, expect, test } from '@jest/globals';
import { commentEvent, historyOf, READ_ONLY, runEvent } from '../../stand-in/index.js';
import { brokenWidget, failedLog, NOT_JOINED_TITLE, notJoined } from '../triage/runs/logs.js';
import { commandsIn } from './commands.js';
import { act, afterRun, commentOn, github, logsRead, PASSING, repository } from './scene.js';

const TRIAGE_JOB = { name: 'triage', conclusion: null };

function failedPull(job = {}) {
  const pull = repository.addPull({ headRepository: 'someone/clusters' });
  return { pull, run: repository.addRun({ pull, jobs: [{ log: notJoined(), ...job }] }) };
}

describe('on workflow_run', () => {
  test('it writes the summary, an annotation, the outputs and one comment, and a second run writes nothing', async () => {
    const { pull, run } = failedPull();
    const { exitCode, summary, log, outputs, report } = await afterRun(run);
    expect([exitCode, logsRead()]).toEqual([0, 1]);
    expect(summary).toMatch(new RegExp(`^\\*\\*${NOT_JOINED_TITLE}`));
    expect(log).toContain(`::error title=${NOT_JOINED_TITLE}::`);
    expect(outputs.cause).toBe('nodes-not-joined');
    expect(report).toMatchObject({ schemaVersion: 1, findings: [{ captures: { machine: 'i-0a52c9e17f4b3d806' } }] });
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);

    expect((await afterRun(run)).outputs.cause).toBe('nodes-not-joined');
    expect(github.writes).toEqual([]);
  });

  test("it diagnoses the event's attempt, and leaves the comment to the later one", async () => {
    const { pull, run } = failedPull();
    const event = runEvent(repository, run);
    run.rerun({ jobs: [{ log: brokenWidget() }] });
    expect((await act({ event })).outputs.cause).toBe('nodes-not-joined');
    expect(commentOn(pull)).toContain('sprocket');
  });

  test('it traces the error to its source at the version that ran', async () => {
    const source =
      'package main\n\nfunc turn() error {\n\treturn fmt.Errorf("the sprocket refused to turn at all")\n}\n';
    historyOf(github.addRepository('kubernetes/kops')).commit(
      { 'pkg/turn.go': source },
      { branch: 'main', tag: 'v1.30.0' },
    );
    const log = failedLog(
      '+ kops version',
      'Client version: 1.30.0 (git-v1.30.0)',
      'Error: the sprocket refused to turn at all',
    );
    const { pull, run } = failedPull({ log });
    expect((await afterRun(run)).report.findings[0].sources).toMatchObject([{ path: 'pkg/turn.go', line: 4 }]);
    expect(commentOn(pull)).toContain('pkg/turn.go#L4');
  });

  test('a dry run shows the plan with its text, and writes nothing', async () => {
    const { summary, log } = await afterRun(failedPull().run, { 'dry-run': 'true' });
    expect(summary).toMatch(/Dry run[^]*comment on `#1`[^]*<details>[^]*never joined/);
    expect(log).toMatch(/Dry run[^]*comment on #1[^]*never joined/);
    expect(github.writes).toEqual([]);
  });

  test("with an App's token and its login, it edits its own comment", async () => {
    const { pull, run } = failedPull();
    const app = github.addApp();
    const inputs = { 'github-token': github.installationToken(app.install([repository])), 'bot-login': app.bot.login };
    await afterRun(run, inputs);
    await afterRun(repository.addRun({ pull, jobs: PASSING }), inputs);
    expect(commentOn(pull)).toContain('Resolved');
  });
});

describe('from a later job of the same run', () => {
  test('it comments, and marks the comment resolved before the passing run has ended', async () => {
    const pull = repository.addPull();
    await act({ within: repository.addRun({ pull, jobs: [{ log: notJoined() }, TRIAGE_JOB] }) });
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);

    const { outputs, log } = await act({ within: repository.addRun({ pull, jobs: [...PASSING, TRIAGE_JOB] }) });
    expect([outputs.cause, commandsIn(log)]).toEqual(['', []]);
    expect(commentOn(pull)).toContain('Resolved');
  });

  test('it resolves nothing where the jobs before it were skipped', async () => {
    const { pull, run } = failedPull();
    await afterRun(run);
    await act({ within: repository.addRun({ pull, jobs: [{ conclusion: 'skipped' }, TRIAGE_JOB] }) });
    expect(github.writes).toEqual([]);
  });

  test('it opens a tracking issue where the input asks for one, and counts its own run as the third pass', async () => {
    const inputs = { 'tracking-issues': 'true' };
    const failed = repository.addRun({ event: 'schedule', jobs: [{ log: notJoined() }, TRIAGE_JOB] });
    await act({ within: failed, inputs });
    expect(repository.issues).toMatchObject([{ state: 'open' }]);

    for (let night = 0; night < 2; night++) repository.addRun({ event: 'schedule', jobs: PASSING });
    await act({ within: repository.addRun({ event: 'schedule', jobs: [...PASSING, TRIAGE_JOB] }), inputs });
    expect(repository.issues).toMatchObject([{ state: 'closed' }]);
  });
});

test('in the failed job itself, it explains that a job cannot read its own log, and resolves nothing', async () => {
  const { pull, run } = failedPull();
  await afterRun(run);
  const within = repository.addRun({ pull, jobs: [...PASSING, { conclusion: null }] });
  const { exitCode, summary, report } = await act({ within, inputs: { 'job-status': 'failure' } });
  expect([exitCode, github.writes]).toEqual([0, []]);
  expect(summary).toMatch(/cannot read its own log.*`log-files`/);
  expect(report.notes).toMatchObject([{ type: 'partial' }]);
});

test('run-id names the run, whatever the event', async () => {
  const { run } = failedPull();
  const { outputs } = await act({ event: { name: 'issue_comment', payload: {} }, inputs: { 'run-id': ` ${run.id} ` } });
  expect(outputs.cause).toBe('nodes-not-joined');
});

test('a comment on a pull request costs no call', async () => {
  const pull = repository.addPull();
  const { exitCode } = await act({ event: commentEvent(repository, pull, pull.comment('contributor', 'Ready')) });
  expect([exitCode, github.requests]).toEqual([0, []]);
});

test('config names a file on the default branch, and one invalid entry there disables no other', async () => {
  repository.setFile('ci/triage.yml', 'runs:\n  pullRequestComment: false\n');
  repository.setFile('.github/kops-triage/bad.yaml', 'slug: bad');
  repository.setFile(
    '.github/kops-triage/good.yaml',
    'slug: stuck\nerrorMessage: refused to turn\ndocumentation: Oil.',
  );
  const event = runEvent(repository, failedPull({ log: brokenWidget() }).run);
  const files = { 'ci/triage.yml': 'runs:\n  pullRequestComment: true\n' };
  const { exitCode, outputs, log } = await act({ event, files, inputs: { config: './ci/triage.yml' } });
  expect([exitCode, outputs.cause, github.writes]).toEqual([0, 'stuck', []]);
  expect(log).toMatch(/^::warning .*bad\.yaml/m);
});

describe('trouble with GitHub does not fail the build', () => {
  test('a read-only token leaves the diagnosis in the summary, and the permission is named', async () => {
    const token = github.actionsToken(repository, READ_ONLY);
    const { exitCode, summary, log } = await afterRun(failedPull().run, { 'github-token': token });
    expect(exitCode).toBe(0);
    expect(summary).toMatch(/never joined[^]*pull-requests: write/);
    expect(log).toMatch(/^::warning .*pull-requests: write/m);
  });

  test('an expired log is reported in the comment, the summary and the report', async () => {
    const { pull, run } = failedPull({ logFault: 'expired' });
    const { exitCode, summary, report } = await afterRun(run);
    expect([exitCode, summary, commentOn(pull)]).toEqual([0, ...Array(2).fill(expect.stringContaining('has expired'))]);
    expect(report.notes).toEqual([{ type: 'partial', reason: 'it has expired' }]);
  });

  test('a write that fails after it has landed is tried again, and leaves one comment', async () => {
    const { pull, run } = failedPull();
    github.faults.inject(/^POST .*comments$/, '502-after');
    const { log } = await afterRun(run);
    expect([commandsIn(log), commentOn(pull)]).toEqual([['error'], expect.stringContaining(NOT_JOINED_TITLE)]);
    expect(log).not.toContain('Nothing was changed');
  });

  test('an outage is a warning, and the report does not pass for one with no errors', async () => {
    const { run } = failedPull();
    github.faults.inject(/./, '502', Infinity);
    const { exitCode, summary, report } = await afterRun(run);
    expect([exitCode, summary]).toEqual([0, expect.stringMatching(/nothing was diagnosed.*502/)]);
    expect(report.notes).toMatchObject([{ type: 'partial' }]);
  });
});
