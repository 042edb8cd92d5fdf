import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { notJoined } from '../triage/runs/logs.js';
import { github, repository, triage } from '../triage/runs/scene.js';

const read = (path: string) => parse(readFileSync(path, 'utf8'));
const isOurs = ({ uses }) => uses === 'OWNER/kops-triage@v1';

test.each(readdirSync('examples/workflows'))(
  "%s states its permissions, and has no group that would drop a run's event",
  (name) => {
    const workflow = read(`examples/workflows/${name}`);
    const jobs = Object.values(workflow.jobs).filter(({ steps }) => steps.some(isOurs));
    expect(jobs).not.toEqual([]);
    expect(workflow.permissions).toEqual(expect.any(Object));
    for (const job of jobs) {
      const triagesRuns =
        'actions' in (job.permissions ?? workflow.permissions) && !job.steps.find(isOurs).with?.health;
      if (triagesRuns) expect(job.concurrency ?? workflow.concurrency).toBeUndefined();
      const given = Object.keys(job.steps.find(isOurs).with ?? {});
      expect(Object.keys(read('action.yml').inputs)).toEqual(expect.arrayContaining(given));
    }
  },
);

test.each([
  ['pull-requests.yml', 'triage', ['pull_request']],
  ['nightly.yml', 'triage', ['schedule']],
  ['everything.yml', 'run', ['pull_request', 'schedule']],
])('the job of %s needs each of its permissions, and no other', async (name, job, events) => {
  const workflow = read(`examples/workflows/${name}`);
  const granted = Object.entries(workflow.jobs[job].permissions ?? workflow.permissions);
  const timedOut = { conclusion: 'cancelled', log: notJoined(), annotations: ['exceeded the maximum execution time'] };

  async function worksWith(permissions): Promise<boolean> {
    const scopes = Object.fromEntries(permissions.map(([scope, level]) => [scope.replace('-', '_'), level]));
    const options = { token: github.actionsToken(repository, scopes) };
    for (const event of events) {
      const run = repository.addRun({
        event,
        pull: event === 'schedule' ? undefined : repository.addPull(),
        jobs: [timedOut],
      });
      const outcome = await triage(run, { trackingIssues: true }, options).catch(() => null);
      if (!outcome?.changes.length) return false;
    }
    return true;
  }

  expect(await worksWith(granted)).toBe(true);
  for (const left of granted) {
    expect([left, await worksWith(granted.filter((other) => other !== left))]).toEqual([left, false]);
  }
});
