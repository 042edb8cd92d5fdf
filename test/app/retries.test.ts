import { describe, expect, test } from '@jest/globals';
import { MAX_ATTEMPTS } from '../../app/queue/scheduler.js';
import { READ_ONLY, until } from '../../stand-in/index.js';
import { useScene } from './scene.js';

const CREATE_COMMENT = /^POST .*\/comments$/;
const dropped = (server) => server.logs.filter(({ msg }) => msg === 'job dropped');

describe('with short waits', () => {
  const scene = useScene();

  test('a comment whose answer was lost after it landed is not posted again', async () => {
    const server = await scene.startWithoutCatchUp();
    for (const fault of ['502-after', 'drop-after'] as const) {
      scene.github.faults.inject(CREATE_COMMENT, fault);
      const { issue } = await scene.open();
      await server.idle();
      expect(issue.labels).toContain('area/provider/aws');
    }
    const posts = scene.github.requests.filter(({ method, path }) => CREATE_COMMENT.test(`${method} ${path}`));
    expect(posts.map(({ fault }) => fault)).toEqual(['502-after', 'drop-after']);
  });

  test('no call is made before retry-after has passed', async () => {
    const { github } = scene;
    const server = await scene.startWithoutCatchUp();
    github.faults.inject(CREATE_COMMENT, '429');
    const { issue } = await scene.open();
    await server.idle();
    const refused = github.requests.findIndex(({ status }) => status === 429);
    // A lower bound, which load can only make easier to meet.
    expect(github.requests[refused + 1].at - github.requests[refused].at).toBeGreaterThanOrEqual(
      60_000 * github.timeScale,
    );
    expect(issue.comments).toHaveLength(1);
  });

  test('a job that always fails is logged and dropped, and others are served', async () => {
    const server = await scene.startWithoutCatchUp();
    scene.github.faults.inject(/\/issues\/1$/, '502', Infinity);
    const [doomed, next] = [await scene.open(), await scene.open()];
    await until(() => dropped(server).length > 0);
    await server.idle();
    expect(dropped(server)).toMatchObject([
      { delivery: doomed.event.id, attempt: MAX_ATTEMPTS, error: { status: 502 } },
    ]);
    expect(next.issue.comments).toHaveLength(1);
  });

  test('a missing permission and an invalid configuration are named, and not tried again', async () => {
    const server = await scene.startWithoutCatchUp();
    await scene.open({}, scene.installElsewhere('other/clusters', { permissions: READ_ONLY }));
    await server.idle();
    scene.repository.setFile('.github/kops-triage.yml', 'lables: {}');
    await scene.open();
    expect(await until(() => dropped(server).length === 2 && dropped(server))).toMatchObject([
      { attempt: 1, error: { message: expect.stringContaining('issues: write') } },
      { attempt: 1, error: { message: expect.stringContaining('.github/kops-triage.yml') } },
    ]);
  });

  test('a token that was revoked is replaced', async () => {
    const server = await scene.startWithoutCatchUp();
    await scene.open();
    await server.idle();
    scene.github.grants.clear();
    const { issue } = await scene.open();
    await server.idle();
    expect(issue.comments).toHaveLength(1);
  });
});

describe("with GitHub's own waits", () => {
  const scene = useScene({ timeScale: 1 });

  test('an installation that has spent its quota waits for the reset, and holds up no other', async () => {
    const { github } = scene;
    const server = await scene.startWithoutCatchUp({ CONCURRENCY: '1' });
    github.rateLimits.limits.requestsPerHour.installation = 0;
    await scene.open();
    const retry = await until(() => server.logs.find(({ msg }) => msg === 'job will be retried'));
    expect(Math.round(Number(retry.delayMs) / 3_600_000)).toBe(1);

    github.rateLimits.limits.requestsPerHour.installation = 5000;
    github.clearRequests();
    for (let index = 0; index < 5; index++) await scene.open();
    const { issue } = await scene.open({}, scene.installElsewhere());
    await until(() => issue.comments.length === 1);
    expect(github.requests.filter(({ path }) => path.includes('example/clusters'))).toEqual([]);
    expect(await server.metric('kops_triage_queue_jobs', 'delayed')).toBe(6);
    expect(await server.metric('kops_triage_queue_age_seconds')).toBeGreaterThan(0);
  });
});
