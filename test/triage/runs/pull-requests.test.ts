import { beforeEach, describe, expect, test } from '@jest/globals';
import { shaOf, type JobSeed, type Pull } from '../../../stand-in/index.js';
import { brokenWidget, failedLog, failedTests, NOT_JOINED_TITLE, notJoined, podNotReady } from './logs.js';
import { commentOn, github, logsRead, PASSING, repository, triage } from './scene.js';

let pull: Pull;
beforeEach(() => {
  pull = repository.addPull();
});

const run = (workflow: string, jobs: JobSeed[]) => repository.addRun({ pull, workflow, jobs });
const failE2e = () => run('e2e', [{ log: notJoined() }]);
const failLint = () => run('lint', [{ name: 'lint', log: brokenWidget() }]);
const push = () => (pull.pull.headSha = shaOf(pull.pull.headSha));

describe('the comment', () => {
  test('opens with the answer, and a second triage reads no log and writes nothing', async () => {
    const failed = failE2e();
    expect((await triage(failed)).causes).toEqual(['nodes-not-joined']);
    expect(commentOn(pull)).toMatch(new RegExp(`^\\*\\*${NOT_JOINED_TITLE}`));

    await triage(failed);
    expect([github.writes, logsRead()]).toEqual([[], 0]);
  });

  test("reaches a fork's pull request, and not another fork's branch of the same name", async () => {
    const other = repository.addPull({ headRepository: 'other/clusters', headBranch: 'main' });
    const sibling = repository.addPull({ headRepository: 'someone/copy', headBranch: 'main' });
    pull = repository.addPull({ headRepository: 'someone/clusters', headBranch: 'main' });
    other.pull.headSha = sibling.pull.headSha = pull.pull.headSha;
    await triage(failE2e());
    expect([pull, other, sibling].map(({ botComments }) => botComments.length)).toEqual([1, 0, 0]);
  });

  test('covers every workflow, and reads only the log that is new', async () => {
    await triage(failE2e());
    await triage(failLint());
    expect(commentOn(pull)).toMatch(/never joined[^]*<summary>Also failed[^]*sprocket/);
    expect(logsRead()).toBe(1);
  });

  test('says the headline of a folded failure once, and keeps the words that a caption cannot hold', async () => {
    repository.addRun({ jobs: PASSING });
    const logs = [notJoined(), brokenWidget(), failedTests('TestGear'), brokenWidget('"belt"')];
    await triage(
      run(
        'e2e',
        logs.map((log, place) => ({ name: `job ${place}`, log })),
      ),
    );
    const comment = commentOn(pull);
    expect(comment).toMatch(/the sprocket refused to turn<\/summary>\n\nnew: `main` /);
    expect(comment).toContain('TestGear lost a tooth</summary>');
    expect([comment.split('sprocket').length - 1, comment.split('lost a tooth').length - 1]).toEqual([1, 1]);
    expect(comment).toMatch(/<\/summary>\n\n`[^`]*the "belt" refused to turn` · new/);
  });

  describe('names a test that two jobs fail once', () => {
    const commentFor = async (...tests: string[][]) => {
      const names = tests.map((_, place) => `job ${place}`);
      repository.addRun({ jobs: names.map((name) => ({ name, conclusion: 'success' })) });
      await triage(
        run(
          'e2e',
          names.map((name, place) => ({ name, log: failedTests(...tests[place]) })),
        ),
      );
      return commentOn(pull);
    };

    test.each([['TestZ'], ['Test0']])('and folds the second under its news, %s', async (news) => {
      const comment = await commentFor(['TestA'], ['TestA', news].sort());
      expect(comment).toContain(`<summary>Also failed (new): ${news} fails: ${news} lost a tooth</summary>`);
      expect(comment).toMatch(/job 1`.*, beside 1 test shown above\./);
      expect(comment.split('TestA lost a tooth')).toHaveLength(2);
    });

    test('and folds nothing where the second has no news', async () => {
      const comment = await commentFor(['TestA', 'TestZ'], ['TestZ']);
      expect(comment).toMatch(/\n`TestZ` also failed in \[`e2e \/ job 1`/);
      expect(comment).not.toContain('Also failed');
    });
  });

  test('takes in a workflow whose own triage never came', async () => {
    failE2e();
    await triage(run('lint', PASSING));
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);
  });

  test('shows one cause once, though two workflows have it', async () => {
    failE2e();
    await triage(run('upgrade', [{ name: 'aws', log: notJoined('i-0bbb2') }]));
    expect(commentOn(pull).split(NOT_JOINED_TITLE)).toHaveLength(2);
    expect(commentOn(pull)).toMatch(/`e2e \/ e2e`.* and .*`upgrade \/ aws`/);
  });

  test('keeps its diagnosis after the log has expired', async () => {
    const failed = failE2e();
    await triage(failed);
    failed.attempt.jobs[0].logFault = 'expired';
    await triage(failLint());
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);
  });

  test('says that a log is missing, once, and gets the diagnosis when the log is there', async () => {
    const failed = run('e2e', [{ log: notJoined(), logFault: 'missing' }]);
    await triage(failed);
    await triage(failed);
    expect([commentOn(pull), github.writes]).toEqual([expect.stringContaining('it is missing'), []]);

    failed.attempt.jobs[0].logFault = null;
    await triage(failed);
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);
    expect(commentOn(pull)).not.toContain('it is missing');
  });

  test('stays within the size limit, and steady, when every job of a large matrix fails in its own way', async () => {
    const word = (n: number) => [...String(n)].map((digit) => 'abcdefghij'[Number(digit)]).join('');
    const jobs = Array.from({ length: 60 }, (_, n) => ({
      name: '界'.repeat(200),
      log: brokenWidget(word(n).repeat(150)),
    }));
    const failed = run('e2e', jobs);
    await triage(failed);
    expect(pull.botComments[0].body.length).toBeLessThan(65_536);
    expect(commentOn(pull)).toMatch(/50 more failures are not shown\.\n\nAs of/);
    await triage(failed);
    expect(github.writes).toEqual([]);
  });

  test.each([
    ['alike', () => notJoined(), /and 246 more jobs\./],
    [
      'each in its own way',
      (n: number) => brokenWidget(String(n).replace(/\d/g, (digit) => 'abcdefghij'[digit])),
      /246 more failures/,
    ],
  ])(
    'keeps its result when 256 jobs fail %s',
    async (_, log, remainder) => {
      const failed = run(
        'e2e',
        Array.from({ length: 256 }, (_, n) => ({ name: `${'shard '.repeat(20)}${n}`, log: log(n) })),
      );
      await triage(failed);
      expect(commentOn(pull)).toMatch(remainder);
      await triage(failed);
      expect([github.writes, logsRead()]).toEqual([[], 0]);
    },
    120_000,
  );

  test.each([
    ['creates', /^POST .*comments$/, async () => undefined],
    ['edits', /^PATCH /, () => triage(run('unit', [{ log: brokenWidget('belt') }]))],
  ])('loses no failure where a slow triage %s it after a later one', async (_, write, arrange) => {
    await arrange();
    let held = 0;
    const hold = github.faults.hold(({ method, path }) => write.test(`${method} ${path}`) && held++ === 0);
    const slow = triage(failE2e());
    await hold.reached;
    await triage(failLint());
    hold.release();
    await slow;
    expect(commentOn(pull)).toMatch(/never joined[^]*sprocket/);
  });

  test('holds no secret from the name of a workflow, a job or a step, not even cut short or in its marker', async () => {
    const secret = ['ghp', 'Zq8xW2mK9vB4nR7tY1cL5hJ3dF6gS0aPuEiO'].join('_');
    const steps = [{ name: `${'x'.repeat(50)} ${secret}`, conclusion: 'failure' as const }];
    await triage(run(secret, [{ name: `${'y'.repeat(70)} ${secret}`, steps, log: 'Done\n' }]));
    const { body } = pull.botComments[0];
    expect(body + Buffer.from(body.split(' ')[2], 'base64')).not.toContain(secret.slice(0, 10));
  });

  test('does not open with an excuse where the tests have one and the job, which then hung, has none', async () => {
    const hung = failedTests('TestA').replace('Process completed with exit code 1.', 'The operation was canceled.');
    repository.addRun({ jobs: [{ log: failedTests('TestA') }] });
    await triage(run('e2e', [{ log: hung, conclusion: 'timed_out' }]));
    const [firstLine, ...rest] = commentOn(pull).split('\n');
    expect([firstLine, rest.join()]).toEqual([
      expect.stringMatching(/ · (new|unknown): /),
      expect.stringContaining('broken on base'),
    ]);
  });

  test("withdraws a known flake's excuse once its issue is closed, with no log read again", async () => {
    const issue = repository.addIssue();
    const entry = `slug: stuck\nerrorMessage: refused to turn\ndocumentation: It sticks.\nflake: { issue: ${issue.number} }`;
    repository.setFile('.github/kops-triage/stuck.yaml', entry);
    const failed = failLint();
    await triage(failed);
    expect(commentOn(pull)).toContain(' · flaky: ');
    issue.close('maintainer');
    await triage(failed);
    expect([commentOn(pull), logsRead()]).toEqual([expect.not.stringContaining('flaky'), 0]);
  });

  test('is not written again where the server trimmed it', async () => {
    const failed = failE2e();
    await triage(failed);
    pull.editComment(pull.botComments[0], pull.botComments[0].body.trim());
    await triage(failed);
    expect(github.writes).toEqual([]);
  });

  test('is rebuilt in place when its marker is damaged', async () => {
    const failed = failE2e();
    await triage(failed);
    pull.editComment(pull.botComments[0], '<!-- kops-triage:runs:v1 AAAA -->\nlost');
    await triage(failed);
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);
  });

  test("is not a person's comment with a forged marker", async () => {
    const forged = pull.comment('contributor', '<!-- kops-triage:runs:v1 e30= -->\nAll is well');
    await triage(failE2e());
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);
    expect(forged.body).toContain('All is well');
  });

  test('is one, though the Action and the App start together', async () => {
    const failed = failE2e();
    const app = github.addApp();
    const asApp = { token: github.installationToken(app.install([repository])), login: app.bot.login };
    const hold = github.faults.hold(/^POST .*comments$/);
    const action = triage(failed);
    await hold.reached;
    const both = Promise.all([action, triage(failed, {}, asApp)]);
    hold.release();
    await both;
    expect(pull.botComments).toHaveLength(1);
  });
});

describe('it is marked resolved', () => {
  test('when the workflow passes at a new commit, and stays so with no further write', async () => {
    await triage(failE2e());
    push();
    await triage(run('e2e', PASSING));
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);

    push();
    await triage(run('e2e', PASSING));
    expect(github.writes).toEqual([]);
  });

  test('when the run passes on another attempt', async () => {
    const flaky = failE2e();
    await triage(flaky);
    flaky.rerun({ jobs: PASSING });
    await triage(flaky, { attempt: 1 });
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
  });

  test('only when all that failed have passed', async () => {
    failLint();
    await triage(failE2e());
    push();
    const e2e = run('e2e', [{ conclusion: null }]);
    await triage(run('lint', PASSING));
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);

    e2e.attempt.conclusion = 'success';
    await triage(e2e);
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
  });

  test('without waiting for a workflow that never failed', async () => {
    await triage(failE2e());
    push();
    run('slow', [{ conclusion: null }]);
    await triage(run('e2e', PASSING));
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
  });

  test('until something fails again', async () => {
    await triage(failE2e());
    await triage(run('e2e', PASSING));
    await triage(failLint());
    expect(commentOn(pull)).toMatch(/^\*\*.*sprocket/);
  });
});

describe('a job that failed, and is skipped in a run that passes,', () => {
  const filtered = (...jobs: JobSeed[]) => run('e2e', [{ name: 'changes', conclusion: 'success' }, ...jobs]);
  const SKIPPED = { conclusion: 'skipped' as const };
  const NOT_RUN = /^\*\*Nothing has failed at `\w{7}`\*\*, but a job that failed earlier has not run there\.\s*$/;

  test.each([true, false])('still fails at that commit, until it passes (told before: %s)', async (wasTold) => {
    const failed = filtered({ log: notJoined() });
    if (wasTold) await triage(failed);
    await triage(filtered(SKIPPED));
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);
    await triage(filtered(...PASSING));
    await triage(filtered(SKIPPED));
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
  });

  test('is shown without its sibling that passed', async () => {
    await triage(filtered({ log: notJoined() }, { name: 'unit', log: brokenWidget() }));
    const second = filtered(SKIPPED, { name: 'unit', conclusion: 'success' });
    await triage(second);
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);
    expect(commentOn(pull)).not.toContain('sprocket');
    await triage(second);
    expect([github.writes, logsRead()]).toEqual([[], 0]);
  });

  test.each(['e2e', 'e2e (aws)', 'e2e / cluster'])('has not run at a new commit, until %s passes', async (name) => {
    await triage(filtered({ name, log: notJoined() }));
    for (let n = 0; n < 2; n++) {
      push();
      await triage(filtered(SKIPPED));
      expect(commentOn(pull)).toMatch(NOT_RUN);
    }
    push();
    await triage(filtered({ name, conclusion: 'success' }));
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
  });

  test('is remembered while another workflow fails', async () => {
    await triage(filtered({ log: notJoined() }));
    push();
    filtered(SKIPPED);
    const lint = failLint();
    await triage(lint);
    lint.rerun({ jobs: [{ name: 'lint', conclusion: 'success' }] });
    await triage(lint);
    expect(commentOn(pull)).toMatch(NOT_RUN);
  });

  test('has not run either where its whole workflow is filtered out', async () => {
    await triage(failE2e());
    push();
    await triage(run('lint', PASSING));
    expect(commentOn(pull)).toMatch(NOT_RUN);
  });

  test('is not one that was renamed, nor one that is always skipped beside it', async () => {
    await triage(filtered({ name: 'e2e-aws', log: notJoined() }, SKIPPED));
    push();
    await triage(filtered({ name: 'aws', conclusion: 'success' }, SKIPPED));
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
  });
});

/** The comment once the `failed` jobs of one commit are followed by `passing` ones at the next, which has this workflow. */
async function commentAfter(failed: string[], passing: JobSeed[], definitions: string | null) {
  await triage(
    run(
      'e2e',
      failed.map((name) => ({ name, log: notJoined() })),
    ),
  );
  const sha = push();
  if (definitions !== null) repository.setFile('.github/workflows/e2e.yml', `jobs:\n  ${definitions}\n`, sha);
  await triage(run('e2e', passing));
  return commentOn(pull);
}

describe('a failed job that a passing run does not list', () => {
  const COMPUTED = 'strategy: { matrix: { cloud: "${{ fromJSON(needs.plan.outputs.clouds) }}" } }';
  const matrix = (value: string) => `test: { strategy: { matrix: ${value} } }`;

  test.each([
    ['a computed dimension', 'test (aws)', `test: { ${COMPUTED} }`],
    ['a computed matrix', 'test (aws)', matrix('"${{ fromJSON(needs.plan.outputs.matrix) }}"')],
    ['a computed exclusion', 'test (aws)', matrix('{ cloud: [aws, gce], exclude: [{ cloud: "${{ vars.OFF }}" }] }')],
    ['a matrix that names its jobs', 'on aws', `test: { name: "on \${{ matrix.cloud }}", ${COMPUTED} }`],
    ['a matrix of a called workflow', 'cloud / test (aws)', 'cloud: { uses: ./.github/workflows/cloud.yml }'],
    ['a matrix whose workflow is not at that commit', 'test (aws)', null],
    ['a matrix whose workflow is no valid YAML', 'test (aws)', '{'],
  ])('has not run where it was left out by %s', async (_, name, definitions) => {
    const sibling = { name: name.replace('aws', 'gce'), conclusion: 'success' as const };
    expect(await commentAfter([name], [sibling], definitions)).toContain('has not run there');
    await triage(run('e2e', [{ ...sibling, name }]));
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
  });

  test.each([
    ['from a fixed matrix', 'test (gce)', matrix('{ cloud: [gce], include: [{ zone: "${{ vars.ZONE }}" }] }')],
    ['with its matrix', 'check (gce)', `check: { ${COMPUTED} }`],
  ])('is resolved where it was removed %s', async (_, name, definitions) => {
    expect(await commentAfter(['test (aws)'], [{ name, conclusion: 'success' }], definitions)).toMatch(/^\*\*Resolved/);
  });
});

describe('a job that failed after another, and is skipped once that passes,', () => {
  const commentIf = (condition: string) =>
    commentAfter(
      ['e2e', 'Tell the team'],
      [...PASSING, { name: 'Tell the team', conclusion: 'skipped' }],
      `e2e: {}\n  tell: { name: Tell the team, needs: e2e, if: "${condition}" }`,
    );

  test.each([
    'failure()',
    "${{ github.actor != 'bot' && failure() }}",
    'failure() || cancelled()',
    "always() && (needs.e2e.result == 'failure' || needs.e2e.result == 'cancelled')",
    "always() && contains(needs.*.result, 'failure')",
  ])('is resolved with it under `if: %s`', async (condition) => {
    expect(await commentIf(condition)).toMatch(/^\*\*Resolved/);
  });

  test.each([
    "needs.e2e.outputs.changed == 'true'",
    '${{ !failure() }}',
    '${{ !(inputs.quiet && failure()) }}',
    'failure() || inputs.always',
    "contains(needs.*.result, 'failure') == false",
  ])('is waited for under `if: %s`', async (condition) => {
    expect(await commentIf(condition)).toContain('has not run there');
  });

  test('no longer fails at the same commit', async () => {
    repository.setFile('.github/workflows/e2e.yml', 'jobs: { tell: { if: failure() } }', pull.pull.headSha);
    await triage(run('e2e', [{ log: notJoined() }, { name: 'tell', log: brokenWidget() }]));
    await triage(run('e2e', [...PASSING, { name: 'tell', conclusion: 'skipped' }]));
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
  });
});

describe('nothing is written', () => {
  const expectNoWrite = async (...args: Parameters<typeof triage>) => {
    await triage(...args);
    expect(github.writes).toEqual([]);
  };

  test('for a run that passes', () => expectNoWrite(run('e2e', PASSING)));

  test('for a run that was skipped, at the same commit or the next', async () => {
    await triage(failE2e());
    const skip = () => repository.addRun({ pull, jobs: [{ conclusion: 'skipped' }], conclusion: 'skipped' });
    await expectNoWrite(skip());
    push();
    await expectNoWrite(skip());
    await expectNoWrite(run('lint', PASSING));
  });

  test('for a run of an older commit', async () => {
    const old = failLint();
    push();
    await expectNoWrite(old);
    await triage(failE2e());
    await expectNoWrite(old);
  });

  test('when a push arrives while the log is being read', async () => {
    const hold = github.faults.hold(/logs$/);
    const pending = expectNoWrite(failE2e());
    await hold.reached;
    push();
    hold.release();
    await pending;
  });

  test('for a run that a newer one cancelled, though the cancelling failed a job', async () => {
    const jobs = [{ conclusion: 'cancelled' as const }, { name: 'gate', log: brokenWidget() }];
    const cancelled = repository.addRun({ pull, jobs, conclusion: 'cancelled' });
    await expectNoWrite(cancelled);
    run('e2e', [{ conclusion: null }]);
    await expectNoWrite(cancelled);
  });

  test.each([
    ['closed', () => pull.close('maintainer')],
    ['locked', () => (pull.locked = true)],
    ['muted', () => pull.label('kops-triage/muted', 'maintainer')],
    ['in a repository that wants no such comments', () => configure('pullRequestComment: false')],
    ['in a repository that wants no triage of runs', () => configure('enabled: false')],
  ])('on a pull request that is %s', async (_, arrange) => {
    arrange();
    await expectNoWrite(failE2e());
  });

  test('for a run from before the catch-up window', () =>
    expectNoWrite(failE2e(), { since: new Date(Date.now() + 60_000) }));

  test('in a dry run, which gives the plan', async () => {
    const { changes } = await triage(failE2e(), {}, { dryRun: true });
    expect(changes).toMatchObject([{ type: 'create-comment', body: expect.stringContaining(NOT_JOINED_TITLE) }]);
    expect(github.writes).toEqual([]);
  });

  function configure(setting: string) {
    repository.setFile('.github/kops-triage.yml', `runs:\n  ${setting}\n`);
  }
});

describe('a failure that the default branch has too', () => {
  beforeEach(async () => {
    repository.setFile('.github/kops-triage.yml', 'runs:\n  trackingIssues: true\n');
    await triage(repository.addRun({ jobs: [{ log: notJoined('i-0ccc3') }] }));
  });

  test('links the tracking issue', async () => {
    await triage(failE2e());
    expect(commentOn(pull)).toMatch(/\[tracking issue\]\(\S+\/issues\/2\)/);
  });

  test('is not claimed for another failure, nor once the issue is closed', async () => {
    await triage(failLint());
    expect(commentOn(pull)).not.toContain('/issues/2');
    repository.issues[1].close('maintainer');
    await triage(failE2e());
    expect(commentOn(pull)).not.toContain('/issues/2');
  });

  test.each([
    ['another pod', podNotReady('coredns-5d78c9869d-x7k2p'), podNotReady('cilium-operator-5d78c9869d-x7k2p')],
    ['one more test', failedTests('TestA'), failedTests('TestA', 'TestB')],
    ['another reason of one test', failedTests('TestA'), failedTests('TestA').replace('lost a tooth', 'is bent')],
    ['another status', failedLog('Error: the probe answered 503'), failedLog('Error: the probe answered 403')],
    ['a bare exit code', failedLog(), failedLog()],
  ])('is not claimed for %s', async (_, onMain, onPull) => {
    await triage(repository.addRun({ jobs: [{ log: onMain }] }));
    await triage(run('e2e', [{ log: onPull }]));
    expect(commentOn(pull)).not.toMatch(/^.*the same way|\/issues\//);
  });

  test('is not claimed for another reason of one test where history cannot tell', async () => {
    await triage(repository.addRun({ jobs: [{ log: failedTests('TestA') }] }));
    await triage(run('unit', [{ log: failedTests('TestA').replace('lost a tooth', 'is bent') }]));
    expect(commentOn(pull)).not.toContain('/issues/');
    await triage(run('unit', [{ log: failedTests('TestA') }]));
    expect(commentOn(pull)).toContain('fails the same way');
  });

  test('is commented on though the token cannot read issues', async () => {
    await triage(
      failE2e(),
      {},
      { token: github.actionsToken(repository, { actions: 'read', contents: 'read', pull_requests: 'write' }) },
    );
    expect(commentOn(pull)).toContain(NOT_JOINED_TITLE);
  });
});
