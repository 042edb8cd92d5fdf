import { beforeEach, describe, expect, test } from '@jest/globals';
import { webhookEvent, packZip, type Pull } from '../../stand-in/index.js';
import { DUMP, NOT_JOINED_TITLE, notJoined } from '../triage/runs/logs.js';
import { prowEvent } from '../triage/runs/scene.js';
import { commandsIn } from './commands.js';
import { act, afterRun, commentOn, github, repository } from './scene.js';

let pull: Pull;
beforeEach(() => {
  pull = repository.addPull({ headRepository: 'someone/clusters' });
});

describe("a failed job's artifacts", () => {
  const runWith = async (artifact = {}) => {
    const artifacts = [{ name: 'dump', content: await packZip(DUMP), ...artifact }];
    return repository.addRun({ pull, jobs: [{ log: notJoined(), artifacts }] });
  };

  test('give the cause, with its file', async () => {
    const { outputs, report } = await afterRun(await runWith());
    expect([outputs.cause, report.findings[0].evidence.file]).toEqual([
      'kubelet-unknown-flag',
      expect.stringMatching(/kubelet\.log$/),
    ]);
    expect(commentOn(pull)).toContain('172.20.41.7/kubelet.log');
  });

  test('are not asked for where the configuration says so', async () => {
    repository.setFile('.github/kops-triage.yml', 'runs: { artifacts: false }');
    expect((await afterRun(await runWith())).outputs.cause).toBe('nodes-not-joined');
    expect(github.requests.filter(({ path }) => path.includes('artifacts'))).toEqual([]);
  });

  test.each([{ expired: true }, { fault: 'cut' }, { content: Buffer.from('PK\x03\x04 and no more') }])(
    "never cost the log's own verdict: %j",
    async (fault) => {
      const { exitCode, log } = await afterRun(await runWith(fault));
      expect([exitCode, commandsIn(log)]).toEqual([0, ['error']]);
      expect(commentOn(pull)).toMatch(new RegExp(`^\\*\\*${NOT_JOINED_TITLE}`));
    },
  );
});

describe('on a status event', () => {
  test("a Prow job's cause is found among its artifacts with no token, and a retest resolves it", async () => {
    const { outputs } = await act({ event: prowEvent(pull, { log: notJoined(), artifacts: DUMP }) });
    expect([outputs.cause, outputs.classification]).toEqual(['kubelet-unknown-flag', 'unknown']);
    expect(commentOn(pull)).toMatch(/kubelet\.log[^]*\[`pull-e2e`\]\(https:\/\/prow\.invalid\//);
    expect(github.storage.requests.filter(({ authorization }) => authorization)).toEqual([]);

    await act({ event: prowEvent(pull, { result: 'success' }) });
    expect(commentOn(pull)).toMatch(/^\*\*Resolved/);
  });

  test("a build that is pending or aborted, and another service's status, cost no call", async () => {
    const other = { sha: pull.pull.headSha, state: 'failure', context: 'cla', target_url: null };
    const events = [
      prowEvent(pull, { result: null }),
      prowEvent(pull, { result: 'aborted' }),
      webhookEvent('status', repository, 'cla', other),
    ];
    for (const event of events) expect([(await act({ event })).exitCode, github.requests]).toEqual([0, []]);
  });

  test('a bucket that cannot be read is said to be so', async () => {
    github.storage.failure = { pattern: /./, status: 403 };
    const { exitCode } = await act({ event: prowEvent(pull, { log: notJoined() }) });
    expect([exitCode, commentOn(pull)]).toEqual([0, expect.stringMatching(/^\*\*The log could not be read/)]);
  });
});
