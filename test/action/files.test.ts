import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { below, RUN } from '../incident/runs.js';
import { NOT_JOINED_TITLE, notJoined } from '../triage/runs/logs.js';
import { act, afterRun, commentOn, github, logsRead, repository } from './scene.js';

const FAILING = 'Validating the cluster\nError: machine "i-0a52c9e17f4b3d806" has not yet joined cluster\n';
const PASSING = 'Your cluster test.example.com is ready\n';

test('plain and gzip files are read by glob where the token can read nothing', async () => {
  const files = {
    'logs/aws/e2e.log': FAILING,
    'logs/gce/e2e.log.gz': gzipSync(FAILING),
    'logs/quiet.log': PASSING,
    'logs/skipped.log': 'Error: the sprocket refused to turn\n',
    'logs/kops.log.bin': Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
  };
  const inputs = {
    'log-files': 'logs/**/*.log*\r\n!logs/skipped.log\r\n',
    'github-token': github.actionsToken(repository, {}),
  };
  const { exitCode, outputs, summary } = await act({ files, inputs, within: repository.addRun({ conclusion: null }) });
  expect([exitCode, outputs.cause]).toEqual([0, 'nodes-not-joined']);
  expect(summary).toContain('Failed in `logs/aws/e2e.log:2` and `logs/gce/e2e.log.gz:2`.');
  expect(summary).toMatch(/contents: read[^]*kops\.log\.bin/);
  expect(summary).not.toContain('sprocket');
});

test("a folder with a dump is one run, whose cause is a machine's and whose other files are not quoted", async () => {
  const files = { ...below('out', RUN), 'out/artifacts/cluster.yaml': 'Error: the sprocket refused to turn\n' };
  const { summary } = await act({ files, inputs: { 'log-files': 'out', 'github-token': '' } });
  expect(summary).toContain('out/artifacts/198.51.100.2/kops-configuration.log');
  expect(summary).not.toContain('sprocket');
});

test('with no token, GitHub is not called', async () => {
  const { outputs } = await act({
    files: { 'e2e.log': FAILING },
    inputs: { 'log-files': 'e2e.log', 'github-token': '' },
  });
  expect([outputs.cause, github.requests]).toEqual(['nodes-not-joined', []]);
});

test('the failing job comments from its file, and the triage of the finished run adds nothing twice', async () => {
  const pull = repository.addPull();
  const run = repository.addRun({ pull, jobs: [{ name: 'aws', conclusion: null, log: notJoined() }] });
  const step = {
    within: run,
    files: { 'e2e.log': FAILING },
    inputs: { 'log-files': 'e2e.log', 'job-status': 'failure' },
  };
  await act(step);
  const comment = commentOn(pull);
  expect([comment, logsRead()]).toEqual([expect.stringContaining(NOT_JOINED_TITLE), 0]);
  await act(step);
  expect(github.writes).toEqual([]);

  run.attempt.conclusion = run.attempt.jobs[0].conclusion = 'failure';
  await afterRun(run);
  expect(commentOn(pull)).toBe(comment);
});

test('a file with no error resolves the comment only where the job has not failed', async () => {
  const pull = repository.addPull();
  await afterRun(repository.addRun({ pull, jobs: [{ log: notJoined() }] }));
  const within = repository.addRun({ pull, jobs: [{ conclusion: null }] });
  const withStatus = (status: string) =>
    act({ within, files: { 'e2e.log': PASSING }, inputs: { 'log-files': 'e2e.log', 'job-status': status } });

  const { summary, outputs } = await withStatus('failure');
  expect([summary, outputs.cause, github.writes]).toEqual([expect.stringContaining('No error'), '', []]);
  await withStatus('success');
  expect(commentOn(pull)).toContain('Resolved');
});
