import { describe, expect, test } from '@jest/globals';
import { packZip, type JobSeed } from '../../../stand-in/index.js';
import { brokenWidget, DUMP, failedLog, NOT_JOINED_TITLE, notJoined, stamped } from './logs.js';
import { failuresOf, github, logsRead, repository } from './scene.js';

const run = (...jobs: JobSeed[]) => repository.addRun({ jobs });
const namesIn = (failures) => failures.map(({ jobs }) => jobs.map(({ name }) => name));

describe('which jobs are read', () => {
  test('a failed job is found on any page of jobs', async () => {
    const passing = Array.from({ length: 230 }, (_, n) => ({ name: `unit ${n}`, conclusion: 'success' as const }));
    const failures = await failuresOf(run(...passing, { name: 'last', log: notJoined() }));
    expect(namesIn(failures)).toEqual([['e2e / last']]);
    expect(logsRead()).toBe(1);
  });

  test('the attempt that is asked for is read, though a later one exists', async () => {
    const rerun = run({ log: notJoined() });
    rerun.rerun({ jobs: [{ log: brokenWidget() }] });
    expect((await failuresOf(rerun, { attempt: 1 }))[0].title).toBe(NOT_JOINED_TITLE);
    expect((await failuresOf(rerun))[0].title).toContain('sprocket');
  });

  test('a failed job that was not run again counts where the new attempt leaves it out', async () => {
    const rerun = run({ name: 'aws', log: brokenWidget() }, { name: 'gce', log: notJoined() });
    rerun.rerun({ jobs: [{ name: 'aws', conclusion: 'success' }], conclusion: 'failure' });
    expect(namesIn(await failuresOf(rerun))).toEqual([['e2e / gce']]);
  });

  test('jobs that another failure cancelled are not blamed', async () => {
    const cancelled = { name: 'gce', conclusion: 'cancelled' as const, annotations: ['The operation was canceled.'] };
    expect(namesIn(await failuresOf(run({ name: 'aws', log: notJoined() }, cancelled)))).toEqual([['e2e / aws']]);
  });

  test('a job that may fail is not blamed in a run that passed', async () => {
    expect(await failuresOf(repository.addRun({ jobs: [{ log: notJoined() }], conclusion: 'success' }))).toEqual([]);
  });

  test('a cancelled job is read where the run failed and nothing else explains it', async () => {
    const run = repository.addRun({ conclusion: 'failure', jobs: [{ log: notJoined(), conclusion: 'cancelled' }] });
    expect(await failuresOf(run)).toMatchObject([{ title: NOT_JOINED_TITLE }]);
  });

  test('a run that failed without a job is a failure all the same', async () => {
    const [failure] = await failuresOf(repository.addRun({ conclusion: 'failure' }));
    expect(failure.title).toContain('the run failed outside its jobs');
  });
});

describe('a job that ran out of time', () => {
  const log = stamped(['##[group]Run make', '##[endgroup]', 'Fetching gears', '##[error]The operation was canceled.']);
  const listedAsCancelled: JobSeed = {
    log,
    conclusion: 'cancelled',
    annotations: ['The job has exceeded the maximum execution time of 1h0m0s'],
  };

  test.each([{ log, conclusion: 'timed_out' as const }, listedAsCancelled])(
    'is shown with its last output when GitHub calls it $conclusion',
    async (job) => {
      const [failure] = await failuresOf(run(job));
      expect(failure.markdown).toMatch(/^\*\*The job ran out of time[^]*Fetching gears/);
    },
  );

  test('passes for cancelled where the token cannot read checks', async () => {
    const token = github.actionsToken(repository, { actions: 'read', contents: 'read' });
    expect(await failuresOf(run(listedAsCancelled), { token })).toEqual([]);
  });
});

describe('what is said', () => {
  test('matrix jobs with one cause are grouped, and a known error leads a gate job', async () => {
    const failures = await failuresOf(
      run(
        { name: 'gate', log: failedLog() },
        { name: 'aws', log: notJoined('i-0aaa1') },
        { name: 'lint', log: brokenWidget() },
        { name: 'gce', log: notJoined('nodes-b-xkqp') },
      ),
    );
    expect(namesIn(failures)).toEqual([['e2e / aws', 'e2e / gce'], ['e2e / lint'], ['e2e / gate']]);
  });

  test('a finding links to its step and to its line within the step', async () => {
    const log = stamped([
      'Current runner version: 2.332.0',
      'Complete job name: e2e',
      '##[group]Run ./hack/e2e.sh',
      '##[endgroup]',
      'Error: machine "i-0aaa1" has not yet joined cluster',
      '##[error]Process completed with exit code 1.',
    ]);
    const steps = [
      { name: 'Set up', conclusion: 'success', startedAt: '2026-03-12T10:00:00Z', completedAt: '2026-03-12T10:00:01Z' },
      { name: 'Test', conclusion: 'failure', startedAt: '2026-03-12T10:00:02Z', completedAt: '2026-03-12T10:00:05Z' },
    ] as const;
    const failed = run({ log, steps: [...steps] });
    const [{ markdown, jobs }] = await failuresOf(failed);
    const address = `/actions/runs/${failed.id}/job/${failed.attempt.jobs[0].id}#step:2:3`;
    expect(markdown).toContain(`${address})`);
    expect(jobs[0].url).toContain(address);
  });

  test('a failed job with no error in its log is called failed, with its step', async () => {
    const [{ markdown }] = await failuresOf(
      run({ log: failedLog(), steps: [{ name: 'Gate', conclusion: 'failure' }] }),
    );
    expect(markdown).toBe('**The step "Gate" failed, but no error stands out in its log**\n');
  });

  test("an entry of the repository's own is used", async () => {
    const entry = 'slug: stuck\ntitle: A part is stuck\nerrorMessage: the %s refused to turn\ndocumentation: Oil it.';
    repository.setFile('.github/kops-triage/stuck.yaml', entry);
    expect((await failuresOf(run({ log: brokenWidget() })))[0].markdown).toMatch(/A part is stuck[^]*Oil it/);
  });
});

describe('a log that cannot be read', () => {
  const firstLine = async (job: JobSeed, patience = {}) =>
    (await failuresOf(run(job), { patience }))[0].markdown.split('\n')[0];
  const long = failedLog(
    ...Array(400).fill('Creating a subnet'),
    'Error: machine "i-0aaa1" has not yet joined cluster',
  );

  test.each([
    ['expired', { logFault: 'expired' }, 'could not be read, because it has expired'],
    ['missing', { logFault: 'missing' }, 'could not be read, because it is missing'],
    ['empty', { log: '' }, 'could not be read, because it is empty'],
    [
      'binary',
      { log: Buffer.alloc(4096).fill(Buffer.from([0, 0, 1, 0, 0])) },
      'could not be read, because it is not text',
    ],
    ['cut', { logFault: 'cut' }, 'was read only in part, because the download was cut short'],
  ] as const)('is reported as such when %s', async (_, fault, words) => {
    expect(await firstLine({ log: long, ...fault })).toBe(`**The log ${words}**`);
  });

  test('is reported as such when it stalls, and when it never ends', async () => {
    expect(await firstLine({ log: long, logFault: 'stalled' }, { silenceMs: 500 })).toContain('the download stalled');
    expect(await firstLine({ log: long, logFault: 'stalled' }, { totalMs: 500 })).toContain('took too long');
  });

  test('says so before it shows an error from the part that came', async () => {
    const log = failedLog('Error: machine "i-0aaa1" has not yet joined cluster', ...Array(400).fill('Waiting'));
    expect(await firstLine({ log, logFault: 'cut' })).toContain('only in part');
  });

  test('says so though its artifacts were read', async () => {
    const artifacts = [{ name: 'dump', content: await packZip(DUMP) }];
    const log = notJoined() + 'more output\n'.repeat(2000);
    expect(await firstLine({ log, logFault: 'cut', artifacts })).toContain('only in part');
  });

  test('is not hidden behind a whole log with the same error', async () => {
    const log = notJoined() + 'more output\n'.repeat(2000);
    const failures = await failuresOf(repository.addRun({ jobs: [{ log }, { log, logFault: 'cut' }] }));
    expect(failures.map(({ basis }) => basis)).toEqual(['catalog-entry', 'part-of-log']);
  });

  test('is asked for again when it is late, or GitHub fails', async () => {
    github.faults.inject(/logs$/, '502');
    expect(await firstLine({ log: notJoined(), logLag: 1 })).toContain(NOT_JOINED_TITLE);
  });

  test("gives way to GitHub's annotation where it just stops, as when the runner was lost", async () => {
    const annotations = ['The self-hosted runner: ci-1 lost communication with the server.'];
    const [failure] = await failuresOf(
      run({ log: stamped(['##[group]Run make', '##[endgroup]', 'Building']), annotations }),
    );
    expect(failure.explanation.verdict.findings[0].slug).toBe('runner-lost');
  });

  test('does not keep the other jobs from being read', async () => {
    const failures = await failuresOf(run({ logFault: 'expired' }, { log: notJoined() }));
    expect(failures.map(({ basis }) => basis)).toEqual(['catalog-entry', 'no-log']);
  });

  test('because of a rate limit fails the triage, so that a queue can retry it', async () => {
    github.faults.inject(/logs$/, '429');
    await expect(failuresOf(run({ log: notJoined() }))).rejects.toMatchObject({ status: 429 });
  });
});

test('the token is not sent to the host of the logs', async () => {
  await failuresOf(run({ log: notJoined() }));
  expect(github.blobs.requests).toEqual([{ path: expect.any(String), authorization: undefined }]);
});

test("trouble with a cancelled sibling's annotations does not cost a failed job its verdict", async () => {
  github.faults.inject(/annotations$/, '502');
  const failures = await failuresOf(run({ log: notJoined() }, { name: 'gce', conclusion: 'cancelled' }));
  expect(failures.map(({ title }) => title)).toEqual([NOT_JOINED_TITLE]);
});

test("a finding in the job's own log has a file where another is in an artifact", async () => {
  const artifacts = [{ name: 'dump', content: await packZip(DUMP) }];
  const [{ explanation }] = await failuresOf(run({ log: notJoined(), artifacts }));
  const files = explanation.verdict.findings.map(({ evidence }) => evidence.file);
  expect(files).toEqual(['dump/172.20.41.7/kubelet.log', 'job.log']);
});

test('past twenty failed jobs, a job is said to have artifacts that were not read', async () => {
  const content = await packZip(DUMP);
  const job = (n: number) => ({ name: `e2e ${n}`, log: notJoined(), artifacts: [{ name: `dump-${n}`, content }] });
  const [explained, unexplained] = await failuresOf(run(...Array.from({ length: 21 }, (_, n) => job(n))));
  expect([explained.jobs.length, unexplained.jobs.length]).toEqual([20, 1]);
  expect(unexplained.markdown).toMatch(/`dump-20` was left out, because over 20 jobs failed[^]*To try/);
});

test('a Go test has its package', async () => {
  const report = (name: string) => [`--- FAIL: Test${name} (0.01s)`, 'FAIL', `FAIL\texample.com/${name}\t0.1s`];
  const [{ explanation }] = await failuresOf(run({ log: failedLog(...report('A'), ...report('B')) }));
  expect(explanation.verdict.failedTests.map((each) => each.package)).toEqual(['example.com/A', 'example.com/B']);
});
