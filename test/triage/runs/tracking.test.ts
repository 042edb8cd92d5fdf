import { beforeEach, describe, expect, test } from '@jest/globals';
import * as z from 'zod';
import { readMarker, withMarker } from '../../../src/plan/marker.js';
import { until } from '../../../stand-in/index.js';
import { actionDenied, brokenWidget, failedLog, failedTests, NOT_JOINED_TITLE, notJoined } from './logs.js';
import { github, logsRead, PASSING, repository, triage } from './scene.js';

const DAY = 86_400_000;
let night = 0;

beforeEach(() => repository.setFile('.github/kops-triage.yml', 'runs:\n  trackingIssues: true\n'));

function nightly(seed: Parameters<typeof repository.addRun>[0]) {
  return repository.addRun({ event: 'schedule', createdAt: new Date(Date.UTC(2026, 0) + night++ * DAY), ...seed });
}
const failing = (seed = {}) => nightly({ jobs: [{ log: notJoined(`i-0abc${night}`) }], ...seed });
const fail = (seed = {}) => triage(failing(seed));
async function pass(times: number, seed = {}) {
  for (let n = 0; n < times; n++) await triage(nightly({ jobs: PASSING, ...seed }));
}
const issue = () => repository.issues[0];
const states = () => repository.issues.map(({ state }) => state);

describe('an issue is opened', () => {
  test.each(['schedule', 'push'])('for a %s, with its label, and a second triage writes nothing', async (event) => {
    const run = failing({ event });
    await triage(run);
    expect(repository.issues).toMatchObject([
      { title: `Failing on main: ${NOT_JOINED_TITLE}`, labels: ['kops-triage/tracking'] },
    ]);
    expect(repository.findLabel('kops-triage/tracking')?.description).toBeTruthy();

    await triage(run);
    expect([github.writes, logsRead()]).toEqual([[], 0]);
  });

  test('for each signature, however many jobs share it', async () => {
    await fail({ jobs: [{ log: notJoined('i-01') }, { log: notJoined('i-02') }, { log: brokenWidget() }] });
    expect(repository.issues.map(({ body }) => body)).toEqual(Array(2).fill(expect.stringContaining('Seen in 1 run ')));
  });

  test("for a log that came whole, though an entry's regular expression met its limit in it", async () => {
    const entry = 'slug: numbered\nmessagePattern: "^[0-9]{9}[xy]+$"\ndocumentation: A number.';
    repository.setFile('.github/kops-triage/numbered.yaml', entry);
    await fail({ jobs: [{ log: `${'Waiting '.repeat(100)}\n`.repeat(3000) + notJoined() }] });
    expect(issue()).toMatchObject({
      title: expect.stringContaining(NOT_JOINED_TITLE),
      body: expect.stringContaining('met their limit'),
    });
  });

  test('for at most five signatures of one run, though its jobs are read again', async () => {
    const run = failing({ jobs: [...'abcdefg'].map((letter) => ({ log: brokenWidget(letter) })) });
    await triage(run);
    run.rerun({ jobs: run.attempt.jobs });
    await triage(run);
    expect(repository.issues).toHaveLength(5);
  });

  test('for a run that ended at about the same time and whose triage was dropped, but not for the backlog', async () => {
    failing({ workflow: 'old', jobs: [{ log: brokenWidget() }] });
    const { createdAt } = failing({ event: 'push' });
    await triage(nightly({ workflow: 'lint', jobs: PASSING, createdAt }));
    expect(repository.issues.map(({ title }) => title)).toEqual([expect.stringContaining(NOT_JOINED_TITLE)]);
  });

  test("though a person's issue carries the label and a copy of the marker", async () => {
    const { changes } = await triage(failing(), {}, { dryRun: true });
    const { body } = changes.find((change) => change.type === 'create-issue')!;
    expect(github.writes).toEqual([]);
    repository.addIssue({ body, labels: ['kops-triage/tracking'] });
    await fail();
    expect(repository.issues.map(({ author }) => author.type)).toEqual(['User', 'Bot']);
  });

  test('for each denied action', async () => {
    for (const action of ['iam:CreateRole', 'ec2:CreateVpc', 'iam:CreateRole'])
      await fail({ jobs: [{ log: actionDenied(action) }] });
    expect(repository.issues.map(({ title }) => title.split('(')[1])).toEqual(['iam:CreateRole)', 'ec2:CreateVpc)']);
  });

  test.each([
    'The job was not started because recent account payments have failed or your spending limit needs to be increased.',
    'The gearbox is closed for the winter.',
  ])('for a job with no log, by its annotation "%s"', async (annotation) => {
    await fail({ jobs: [{ logFault: 'missing', annotations: [annotation] }] });
    expect(repository.issues).toMatchObject([{ body: expect.stringContaining(annotation.slice(0, 30)) }]);
  });

  test('for a job with no log whose annotation is only an exit code, by its step', async () => {
    const job = (name: string) => ({
      logFault: 'expired' as const,
      annotations: ['Process completed with exit code 1.'],
      steps: [{ name, conclusion: 'failure' as const }],
    });
    for (const step of ['Build', 'Test', 'Build']) await fail({ jobs: [job(step)] });
    expect(repository.issues).toMatchObject([
      {
        title: expect.stringMatching(/"Build" failed, and its log could not/),
        body: expect.stringContaining('2 runs'),
      },
      { title: expect.stringContaining('"Test" failed') },
    ]);
  });

  test('for a log that was cut, once it comes whole, though its sibling was tracked meanwhile', async () => {
    const run = failing({ jobs: [{ log: notJoined() }, { log: brokenWidget(), logFault: 'cut' }] });
    await triage(run);
    run.attempt.jobs[1].logFault = null;
    await triage(run);
    expect(repository.issues.map(({ body }) => body)).toEqual(Array(2).fill(expect.stringContaining('Seen in 1 run ')));
    await triage(run);
    expect([github.writes, logsRead()]).toEqual([[], 0]);
  });

  test("for a run's second failure, though the first try stopped after its first", async () => {
    const run = failing({ jobs: [{ log: notJoined() }, { log: brokenWidget() }] });
    github.faults.inject(/^POST .*\/issues$/, '502-after');
    await expect(triage(run)).rejects.toMatchObject({ status: 502 });
    await triage(run);
    expect(states()).toEqual(['open', 'open']);
  });

  test('once, in effect, by two triages that start together', async () => {
    const run = failing();
    let creating = 0;
    const hold = github.faults.hold(
      ({ method, path }) => method === 'POST' && path.endsWith('/issues') && ++creating > 0,
    );
    const both = Promise.all([triage(run), triage(run)]);
    await until(() => creating === 2);
    hold.release();
    await both;
    expect(states()).toEqual(['open', 'closed']);
  });

  test('once, though the answer to its creation was lost', async () => {
    const run = failing();
    github.faults.inject(/^POST .*\/issues$/, '502-after');
    await expect(triage(run)).rejects.toMatchObject({ status: 502 });
    await triage(run);
    expect(states()).toEqual(['open']);
  });
});

describe('no issue is opened', () => {
  test.each([
    ["for a fork's branch of the same name", { event: 'push', headRepository: 'someone/clusters' }],
    ["for a pull request from a fork's main", { event: 'pull_request', headRepository: 'someone/clusters' }],
    ['for another branch', { event: 'push', headBranch: 'release-1.30' }],
    ['for a run that a person started', { event: 'workflow_dispatch' }],
    ['from part of a log', { jobs: [{ log: notJoined().repeat(9), logFault: 'cut' }] }],
  ])('%s', async (_, seed) => {
    await fail(seed);
    expect(github.writes).toEqual([]);
  });

  test('unless the repository has opted in', async () => {
    repository.setFile('.github/kops-triage.yml', '');
    await fail();
    expect(github.writes).toEqual([]);
  });

  test('for a run from before the catch-up window', async () => {
    const run = failing();
    await triage(run, { since: new Date(run.createdAt.getTime() + 1000) });
    expect(github.writes).toEqual([]);
  });

  test('on late news of a failure that three passes have followed', async () => {
    const old = failing();
    await pass(3);
    await triage(old);
    expect(github.writes).toEqual([]);
  });
});

describe('the count', () => {
  test('rises with each run, whatever its ids, and the latest ten are listed, newest first', async () => {
    const runs = Array.from({ length: 12 }, () => failing());
    for (const run of runs) await triage(run);
    const listed = [...issue().body!.matchAll(/^- \d{4}-.*\/runs\/(\d+)/gm)].map(([, id]) => Number(id));
    expect(issue().body).toContain('Seen in 12 runs');
    expect(listed).toEqual(
      runs
        .map(({ id }) => id)
        .reverse()
        .slice(0, 10),
    );

    await triage(runs[0]);
    expect(github.writes).toEqual([]);
  });

  test('misses no run where a slow triage edits the issue after a later one', async () => {
    await fail();
    let held = 0;
    const hold = github.faults.hold(({ method }) => method === 'PATCH' && held++ === 0);
    const first = failing();
    const slow = triage(first);
    await hold.reached;
    await fail({ workflow: 'upgrade', createdAt: first.createdAt });
    hold.release();
    await slow;
    expect(issue().body).toContain('Seen in 3 runs');
  });

  test("rises in a test's issue where another test fails beside it and names the failure", async () => {
    await fail({ jobs: [{ log: failedTests('TestB') }] });
    const run = failing({ jobs: [{ log: failedTests('TestA', 'TestB', 'TestC') }] });
    await triage(run);
    expect(repository.issues).toMatchObject([
      { body: expect.stringMatching(/\n\*\*`TestB` fails[^]*Seen in 2 runs/) },
      { title: expect.stringContaining('TestA') },
    ]);
    await triage(run);
    expect([github.writes, logsRead()]).toEqual([[], 0]);
  });

  test('does not rise with another attempt of one run', async () => {
    const run = failing();
    await triage(run);
    run.rerun({ jobs: [{ log: notJoined() }] });
    await triage(run);
    expect(issue().body).toContain('Seen in 1 run ');
  });
});

describe('the issue', () => {
  beforeEach(() => fail());

  test('is closed by the third pass in a row, and reopened when the failure returns', async () => {
    await pass(2);
    expect(states()).toEqual(['open']);
    await pass(1);
    expect(issue()).toMatchObject({ state: 'closed', stateReason: 'completed' });
    await pass(1);
    expect(github.writes).toEqual([]);

    await fail();
    expect([states(), issue().body]).toEqual([['open'], expect.stringContaining('Seen in 2 runs')]);
  });

  test('stays open where another failure breaks the row, but a cancelled run does not', async () => {
    await pass(2);
    await fail({ jobs: [{ logFault: 'expired' }] });
    await pass(2);
    await triage(nightly({ jobs: [{ conclusion: 'cancelled' }] }));
    expect(states()).toEqual(['open']);
    await pass(1);
    expect(states()).toEqual(['closed']);
  });

  const SKIPPING = { jobs: [{ name: 'changes', conclusion: 'success' }, { conclusion: 'skipped' }] };

  test('is closed by three passes of its job, however many runs skip it in between', async () => {
    for (let n = 0; n < 3; n++) {
      for (let skips = 0; skips < 10; skips++) nightly(SKIPPING);
      await pass(1, SKIPPING);
      expect(states()).toEqual(['open']);
      expect(github.requests.filter(({ path }) => path.endsWith('/jobs')).length).toBeLessThanOrEqual(6);
      await pass(1);
    }
    expect(states()).toEqual(['closed']);
  });

  test('is not closed by re-runs that list only the other job', async () => {
    for (let n = 0; n < 3; n++) {
      const run = nightly({ jobs: [{ name: 'lint' }, { conclusion: 'skipped' }] });
      run.rerun({ jobs: [{ name: 'lint', conclusion: 'success' }] });
      await triage(run);
    }
    expect(states()).toEqual(['open']);
  });

  test('is closed by three passes without its job, which was removed or renamed', async () => {
    await pass(3, {
      jobs: [
        { name: 'cluster', conclusion: 'success' },
        { name: 'deploy', conclusion: 'skipped' },
      ],
    });
    expect(states()).toEqual(['closed']);
  });

  test("is not closed by another workflow's passes, nor by a fork's", async () => {
    await pass(3, { workflow: 'lint' });
    await pass(3, { event: 'pull_request', headRepository: 'someone/clusters' });
    await pass(1);
    expect(states()).toEqual(['open']);
  });

  test('waits for every workflow that has the failure', async () => {
    await fail({ workflow: 'upgrade' });
    await pass(3);
    expect(states()).toEqual(['open']);
    await pass(3, { workflow: 'upgrade' });
    expect(states()).toEqual(['closed']);
  });

  test('is left alone once a person has closed it as not planned', async () => {
    issue().close('maintainer', 'not_planned');
    await fail();
    expect(github.writes).toEqual([]);
  });

  test('that a person closed as completed is reopened by a new failure, but not by late news of an old one', async () => {
    const late = failing();
    await fail();
    issue().close('maintainer');
    await triage(late);
    expect([states(), issue().body]).toEqual([['closed'], expect.stringContaining('Seen in 3 runs')]);
    await fail();
    expect(states()).toEqual(['open']);
  });

  test('that a person reopened is not closed again by further passes', async () => {
    await pass(3);
    issue().reopen('maintainer');
    await pass(1);
    expect(states()).toEqual(['open']);
  });

  test('keeps the title that a person gave it', async () => {
    issue().edit({ title: 'Nodes lack a route' });
    await fail();
    expect(repository.issues.map(({ title }) => title)).toEqual(['Nodes lack a route']);
  });

  test('is found by its label, with no search', async () => {
    await fail();
    expect(github.requests.filter(({ path }) => path.includes('search'))).toEqual([]);
    expect(states()).toEqual(['open']);
  });
});

describe('the issue of jobs that fail alike', () => {
  const aws = { name: 'aws', conclusion: 'success' };

  test.each([
    ['is skipped', { conclusion: 'skipped' }],
    ['fails in a run that may pass without it', { log: notJoined() }],
  ])('stays open while the second %s, and closes once that has passed too', async (_, gce) => {
    await fail({ jobs: ['aws', 'gce'].map((name) => ({ name, log: notJoined() })) });
    await pass(3, { jobs: [aws, { name: 'gce', ...gce }], conclusion: 'success' });
    expect(states()).toEqual(['open']);
    await pass(3, { jobs: [aws, { name: 'gce', conclusion: 'success' }] });
    expect(states()).toEqual(['closed']);
  });

  test('waits for a job that fails one more test than the first', async () => {
    const gce = { name: 'gce', log: failedTests('TestA', 'TestB') };
    await fail({ jobs: [{ name: 'aws', log: failedTests('TestA') }, gce] });
    await pass(3, { jobs: [aws, { name: 'gce', conclusion: 'skipped' }] });
    expect(issue()).toMatchObject({ title: expect.stringContaining('TestA'), state: 'open' });
  });

  test('stays within the size limit, and steady, however many they are', async () => {
    const jobs = Array.from({ length: 80 }, (_, n) => ({ name: `${n}${'界'.repeat(200)}`, log: notJoined() }));
    await fail({ jobs: jobs.slice(40) });
    const run = failing({ jobs });
    await triage(run);
    expect([issue().body!.length < 65_536, github.writes.length]).toEqual([true, 1]);
    await triage(run);
    expect(github.writes).toEqual([]);
  }, 60_000);
});

describe('a test that begins to fail beside a tracked one', () => {
  const failTests = (...names: string[]) => fail({ jobs: [{ log: failedTests(...names) }] });
  const many = (count: number, prefix: string) =>
    Array.from({ length: count }, (_, n) => prefix + String(n).replace(/\d/g, (digit) => 'abcdefghij'[digit]));
  const titles = () => repository.issues.map(({ title }) => title.replace('Failing on main: ', ''));

  test('gets an issue that shows it alone, and that goes on counting once the other is mended', async () => {
    await failTests('TestA');
    const run = failing({ jobs: [{ log: failedTests('TestA', 'TestZ') }] });
    await triage(run);
    expect(titles()).toEqual(['TestA fails', 'TestZ fails']);
    expect(repository.issues[1].body).toMatch(/-->\n\*\*`TestZ` fails: `TestZ lost a tooth`/);
    expect(repository.issues[1].body).not.toContain('TestA');
    await triage(run);
    expect([github.writes, logsRead()]).toEqual([[], 0]);

    await failTests('TestA', 'TestZ');
    await failTests('TestZ');
    expect(repository.issues.map(({ body }) => /Seen in \d/.exec(body!)![0])).toEqual(['Seen in 3', 'Seen in 3']);
  });

  test('gets one though that one was dismissed, and none once its own is', async () => {
    await failTests('TestA');
    issue().close('maintainer', 'not_planned');
    await failTests('TestA', 'TestY', 'TestZ');
    repository.issues[1].close('maintainer', 'not_planned');
    await failTests('TestA', 'TestY', 'TestZ');
    expect([titles(), github.writes]).toEqual([['TestA fails', 'TestY and 1 more fail'], []]);
  });

  test('gets one though the first try to open it failed', async () => {
    await failTests('TestA');
    const run = failing({ jobs: [{ log: failedTests('TestA', 'TestZ') }] });
    github.faults.inject(/^POST .*\/issues$/, '502');
    await expect(triage(run)).rejects.toMatchObject({ status: 502 });
    await triage(run);
    expect(titles()).toEqual(['TestA fails', 'TestZ fails']);
  });

  test('shares it with all that begin in that run, in whichever job', async () => {
    const old = many(40, 'TestOld');
    await failTests(...old);
    const jobs = many(8, 'TestWheel').map((name) => ({ name, log: failedTests(...old, name) }));
    for (let n = 0; n < 3; n++) await fail({ jobs });
    expect(titles()).toEqual(['TestOlda and 39 more fail', 'TestWheela and 7 more fail']);
  }, 30_000);

  test('gets none where it fails for the same reason', async () => {
    const report = (name: string) => [`--- FAIL: ${name} (0.01s)`, '    a_test.go:9: the gearbox could not be opened'];
    for (const count of [1, 20, 40])
      await fail({ jobs: [{ log: failedLog(...many(count, 'TestGear').flatMap(report)) }] });
    expect(titles()).toHaveLength(1);
  });

  test('is not one of more than the issue has room for', async () => {
    for (let n = 0; n < 3; n++) await failTests(...many(400, `Test${'Long'.repeat(20)}`));
    expect(titles()).toHaveLength(1);
  }, 30_000);
});

test.each([
  ['computed', 'open', '"${{ fromJSON(needs.plan.outputs.clouds) }}"'],
  ['fixed', 'closed', '[gce]'],
])('passes of a %s matrix without the failed job leave its issue %s', async (_, state, clouds) => {
  await fail({ jobs: [{ name: 'test (aws)', log: notJoined() }] });
  const headSha = 'a'.repeat(40);
  const workflow = `jobs: { test: { strategy: { matrix: { cloud: ${clouds} } } } }`;
  repository.setFile('.github/workflows/e2e.yml', workflow, headSha);
  await pass(3, { headSha, jobs: [{ name: 'test (gce)', conclusion: 'success' }] });
  expect(states()).toEqual([state]);
  expect(github.requests.filter(({ path }) => path.endsWith('e2e.yml'))).toHaveLength(1);
});

test('passes close the issue of a job that runs only after a failure', async () => {
  await fail({ jobs: [{ log: notJoined() }, { name: 'tell', log: brokenWidget() }] });
  const headSha = 'a'.repeat(40);
  repository.setFile('.github/workflows/e2e.yml', 'jobs: { tell: { if: failure() } }', headSha);
  await pass(3, { headSha, jobs: [...PASSING, { name: 'tell', conclusion: 'skipped' }] });
  expect(states()).toEqual(['closed', 'closed']);
});

describe('by configuration', () => {
  const configure = (setting: string) =>
    repository.setFile('.github/kops-triage.yml', `runs:\n  trackingIssues: true\n  ${setting}`);

  test('another branch has issues of its own, which only its own passes close', async () => {
    configure('trackedBranches: [release-*]');
    for (const headBranch of ['main', 'release-1.30', 'prerelease-1']) await fail({ event: 'push', headBranch });
    expect(repository.issues.map(({ title }) => title.split(':')[0])).toEqual([
      'Failing on main',
      'Failing on release-1.30',
    ]);
    await pass(3, { event: 'push', headBranch: 'release-1.30' });
    expect(states()).toEqual(['open', 'closed']);
  });

  test('releases share their issues, whatever their tags', async () => {
    configure('trackedEvents: [release]');
    for (const headBranch of ['v1.0.0', 'v1.0.1']) await fail({ event: 'release', headBranch });
    await fail();
    expect(repository.issues).toMatchObject([{ body: expect.stringContaining('Seen in 2 runs') }]);
    await pass(3, { event: 'release', headBranch: 'v1.0.2' });
    expect(states()).toEqual(['closed']);
  });
});

describe('an issue that a later release wrote', () => {
  test('is neither changed nor opened again where its marker is of a newer version', async () => {
    await fail();
    issue().edit({ body: issue().body!.replace(':v2 ', ':v3 ') });
    await fail();
    expect(github.writes).toEqual([]);
  });

  test('keeps the fields that were added to its marker', async () => {
    await fail();
    const stored = () => readMarker('tracking', issue().body!, z.looseObject({}));
    issue().edit({ body: withMarker('tracking', { ...stored(), firstSeen: 'Monday' }, '') });
    await fail();
    expect(stored()).toMatchObject({ count: 2, firstSeen: 'Monday' });
  });
});

test('a duplicate that a person reopened is not closed again', async () => {
  await fail();
  const { body, labels, author } = issue();
  const duplicate = repository.addIssue({ body, labels, author });
  await fail();
  expect(duplicate.state).toBe('closed');
  duplicate.reopen('maintainer');
  await fail();
  expect(duplicate.state).toBe('open');
});
