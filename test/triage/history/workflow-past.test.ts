import { describe, expect, test } from '@jest/globals';
import { createCaches } from '../../../src/triage/caches.js';
import { Examiner } from '../../../src/triage/runs/examine.js';
import { loadSettings } from '../../../src/triage/settings.js';
import type { JobSeed } from '../../../stand-in/index.js';
import { commentOn, servicesWith, triage } from '../runs/scene.js';
import { attribute, failing, github, goTests, later, onBase, onPull, pageOf, PASS, repository } from './scene.js';

const SPROCKET = failing('Error: the sprocket refused to turn');
const FLYWHEEL = failing('Error: the flywheel came off');
const SKIP = { conclusion: 'skipped' as const };
const times = (count: number, add: (index: number) => unknown) =>
  Array.from({ length: count }, (_, index) => add(index));

describe('the base', () => {
  test('that is green makes a failure new, for three calls, and claims only the pass that was seen', async () => {
    times(25, () => onBase(PASS));
    const expected = { classification: 'new', url: pageOf(onBase(PASS)), runs: 0, calls: 3 };
    expect(await attribute(onPull(SPROCKET))).toMatchObject(expected);
  });

  test('that is green with the job skipped gives way to the last run that ran it', async () => {
    const ran = onBase(PASS);
    times(3, () => onBase(SKIP));
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ classification: 'new', url: pageOf(ran), runs: 0 });
  });

  test.each([
    ['e2e', 'e2e'],
    ['e2e', 'e2e (aws)'],
    ['e2e', 'e2e / cluster'],
    ['e2e on ${{ matrix.cloud }}', 'e2e on aws'],
  ])('that always skips %s leaves %s unknown, within the calls of a green base', async (skipped, name) => {
    times(25, () => onBase({ ...SKIP, name: skipped }));
    expect(await attribute(onPull({ ...SPROCKET, name }))).toMatchObject({ grounds: 'no-history', calls: 7 });
  });

  test('that is green without the job is not said to have passed it', async () => {
    times(25, () => onBase(PASS));
    expect(await attribute(onPull({ ...SPROCKET, name: 'added' }))).toMatchObject({ grounds: 'base-lacks-job' });
  });

  test('that was mended and has skipped the job since excuses nothing', async () => {
    const tested = onBase(SPROCKET);
    const mended = onBase(PASS);
    onBase(SKIP);
    expect(await attribute(onPull(SPROCKET), { tested })).toMatchObject({ classification: 'new', url: pageOf(mended) });
  });

  test('that failed and has long skipped the job since still excuses it', async () => {
    const broken = onBase(SPROCKET);
    times(15, () => onBase(SKIP));
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ classification: 'broken-on-base', url: pageOf(broken) });
  });

  test('is read to twenty runs from a server whose pages are short', async () => {
    times(40, () => onBase(PASS));
    const route = github.routes.find(({ name }) => name.endsWith('/workflows/{id}/runs'))!;
    const answer = (call) => route.answer((call.query.set('per_page', '8'), call));
    github.routes.unshift({ ...route, answer });
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ classification: 'new', calls: 5 });
  });

  test('that fails the same way excuses it, and no older log is read', async () => {
    times(5, () => onBase(SPROCKET));
    const tip = onBase(SPROCKET);
    const expected = { classification: 'broken-on-base', url: pageOf(tip), calls: 5 };
    expect(await attribute(onPull(SPROCKET))).toMatchObject(expected);
  });

  test.each([
    ['with another error', FLYWHEEL, SPROCKET],
    ['with another status', failing('Error: the probe answered 503'), failing('Error: the probe answered 403')],
    ['with only an exit code', failing(), SPROCKET],
  ])('that fails %s does not', async (_, base, own) => {
    onBase(base);
    expect(await attribute(onPull(own))).toMatchObject({ classification: 'new', grounds: 'base-fails-otherwise' });
  });

  test.each([[[]], [['Error: exit status 1']], [['make: *** [Makefile:4: e2e] Error 2']]])(
    'shares no failure through the generic lines %j',
    async (lines) => {
      onBase(failing(...lines), PASS);
      onBase(failing(...lines));
      expect(await attribute(onPull(failing(...lines)))).toMatchObject({ grounds: 'nothing-to-compare' });
    },
  );

  test('that was mended before it was tested does not excuse what it had', async () => {
    onBase(SPROCKET);
    onBase(PASS);
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ grounds: 'base-passes' });
  });

  test('that was mended after it was tested excuses, and shows the pass', async () => {
    const tested = onBase(SPROCKET);
    const own = onPull(SPROCKET);
    const mended = onBase(PASS);
    const expected = { classification: 'broken-on-base', mendedUrl: pageOf(mended) };
    expect(await attribute(own, { tested })).toMatchObject(expected);
  });

  test('that was mended before the run began does not, though GitHub still names the broken commit', async () => {
    const tested = onBase(SPROCKET);
    const mended = onBase(PASS);
    expect(await attribute(onPull(SPROCKET), { tested })).toMatchObject({ classification: 'new', url: pageOf(mended) });

    const checkout = `HEAD is now at e50af03 Merge ${'b'.repeat(40)} into ${tested.origin.headSha}`;
    const own = onPull(failing(checkout, 'Error: the sprocket refused to turn'));
    expect((await attribute(own, { tested })).classification).toBe('broken-on-base');
  });

  test('that broke after it was tested does not, even where GitHub now names the later commit', async () => {
    onBase(PASS);
    const own = onPull(SPROCKET);
    expect((await attribute(own, { tested: onBase(SPROCKET) })).classification).toBe('new');
  });

  test("is the commit that the job's checkout names, where GitHub names an older one", async () => {
    const tested = onBase(PASS);
    const { headSha } = onBase(SPROCKET).origin;
    const checkout = `HEAD is now at e50af03 Merge ${'b'.repeat(40)} into ${headSha}`;
    const own = onPull(failing(checkout, 'Error: the sprocket refused to turn'));
    expect((await attribute(own, { tested })).classification).toBe('broken-on-base');
  });

  test.each([['cancelled'], ['skipped'], [null]])(
    'whose job was %s gives way to the run before',
    async (conclusion) => {
      const broken = onBase(SPROCKET);
      const tested = onBase({ conclusion });
      expect(await attribute(onPull(SPROCKET), { tested })).toMatchObject({ url: pageOf(broken) });
    },
  );

  test("is not another job, another workflow, or a fork's branch of that name", async () => {
    onBase(PASS);
    repository.addRun({ jobs: [PASS, { ...SPROCKET, name: 'lint' }], createdAt: later() });
    repository.addRun({ workflow: 'other', jobs: [SPROCKET], createdAt: later() });
    repository.addRun({ headRepository: 'stranger/clusters', jobs: [SPROCKET], createdAt: later() });
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ classification: 'new', grounds: 'base-passes' });
  });

  test('that has no runs leaves it unknown', async () => {
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ classification: 'unknown', grounds: 'no-history' });
  });
});

describe('a flake', () => {
  test('failed and then passed on one commit of the base, and both are linked', async () => {
    const run = onBase(SPROCKET, PASS);
    times(19, () => onBase(PASS));
    const expected = { classification: 'flaky', branch: 'main', url: pageOf(run, 1), passedUrl: pageOf(run, 2) };
    expect(await attribute(onPull(SPROCKET))).toMatchObject(expected);
  });

  test('may have passed in a later run of that commit', async () => {
    const { headSha } = onBase(SPROCKET).origin;
    repository.addRun({ event: 'schedule', headSha, jobs: [PASS], createdAt: later() });
    expect((await attribute(onPull(SPROCKET))).classification).toBe('flaky');
  });

  test("may show in the pull request's own attempts, but not across its commits", async () => {
    onBase(PASS);
    onPull(SPROCKET);
    onPull(PASS);
    expect((await attribute(onPull(SPROCKET))).classification).toBe('new');
    onPull(SPROCKET, PASS);
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ classification: 'flaky', branch: null });
  });

  test('is forgotten after twenty runs', async () => {
    onBase(SPROCKET, PASS);
    times(20, () => onBase(PASS));
    expect((await attribute(onPull(SPROCKET))).classification).toBe('new');
  });

  test('is forgotten after thirty days', async () => {
    repository.addRun({ jobs: [SPROCKET], createdAt: new Date('2026-01-01') }).rerun({ jobs: [PASS] });
    expect((await attribute(onPull(SPROCKET))).classification).toBe('new');
  });

  test('that strikes the base too is a flake, until it has done so three times in a row', async () => {
    onBase(SPROCKET, PASS);
    onBase(SPROCKET, SPROCKET);
    expect((await attribute(onPull(SPROCKET))).classification).toBe('flaky');
    const tip = onBase(SPROCKET);
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ classification: 'broken-on-base', url: pageOf(tip) });
  });

  test('that fails three times in a row is one no longer', async () => {
    onBase(SPROCKET, PASS);
    expect((await attribute(onPull(SPROCKET, SPROCKET))).classification).toBe('flaky');
    expect((await attribute(onPull(FLYWHEEL, SPROCKET, SPROCKET))).classification).toBe('flaky');
    expect(await attribute(onPull(SPROCKET, SPROCKET, SPROCKET))).toMatchObject({ grounds: 'keeps-failing' });
  });
});

describe('a flaky test in a matrix', () => {
  const WATCH = failing(...goTests({ TestWatch: 'the watch timed out' }));
  const matrix = (...jobs: JobSeed[]) => jobs.map((job, place) => ({ ...job, name: `test (${place})` }));
  const onBaseMatrix = (job: JobSeed) => repository.addRun({ jobs: matrix(job, job, job), createdAt: later() });
  const flake = (job: JobSeed) => onBaseMatrix(job).rerun({ jobs: matrix(PASS, PASS, PASS), createdAt: later() });
  const onPullMatrix = (...jobs: JobSeed[]) =>
    repository.addRun({ pull: repository.addPull(), jobs: matrix(...jobs), createdAt: later() });

  test('is one no longer where it fails in three jobs, and the comment says so', async () => {
    flake(WATCH);
    await triage(onPullMatrix(WATCH, WATCH, WATCH));
    expect(commentOn(repository.pulls[0])).toContain(' · new: it has flaked before, but fails in 3 jobs of this run\n');
  });

  test('is still one in two jobs, until they fail again', async () => {
    flake(WATCH);
    const run = onPullMatrix(WATCH, WATCH, PASS);
    expect((await attribute(run)).classification).toBe('flaky');
    run.rerun({ jobs: matrix(WATCH, WATCH), createdAt: later() });
    await triage(run);
    expect(commentOn(repository.pulls[0])).toContain(
      'has now failed 2 times in a row, and fails in 2 jobs of this run',
    );
  });

  test('is broken on a base that fails it too, though it is a known flake', async () => {
    const entry = `slug: watch\nerrorMessage: the watch timed out\ndocumentation: It races.`;
    repository.setFile('.github/kops-triage/watch.yaml', `${entry}\nflake: { issue: ${repository.addIssue().number} }`);
    onBaseMatrix(WATCH);
    expect((await attribute(onPullMatrix(WATCH, WATCH, WATCH))).classification).toBe('broken-on-base');
  });

  test('is unlike an error, which one outage can bring to all jobs at once', async () => {
    flake(SPROCKET);
    expect((await attribute(onPullMatrix(SPROCKET, SPROCKET, SPROCKET))).classification).toBe('flaky');
  });
});

describe('history that cannot be read', () => {
  test.each(['expired', 'missing', 'cut'])('as with a log that is %s, leaves it unknown', async (logFault) => {
    onBase({ ...SPROCKET, logFault });
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ grounds: 'unreadable-history' });
  });

  test('gives way to an earlier attempt of that commit which failed the same way', async () => {
    const base = onBase(SPROCKET, { ...SPROCKET, logFault: 'missing' });
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ classification: 'broken-on-base', url: pageOf(base, 1) });
    expect(await attribute(onPull(FLYWHEEL))).toMatchObject({ grounds: 'unreadable-history' });
  });

  test('does not give way to an earlier commit', async () => {
    onBase(SPROCKET);
    onBase({ ...SPROCKET, logFault: 'missing' });
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ grounds: 'unreadable-history' });
  });

  test('leaves it unknown where only a possible flake is hidden', async () => {
    onBase({ ...SPROCKET, logFault: 'expired' }, PASS);
    expect(await attribute(onPull(SPROCKET))).toMatchObject({ grounds: 'unreadable-history' });
  });

  test.each([403, 404, 429, 501, 200])(
    'as when lists of runs are answered with %d, leaves it unknown',
    async (status) => {
      onBase(SPROCKET);
      github.routes.unshift({
        name: 'GET runs',
        pattern: /^GET .*\/runs$/,
        answer: () => ({ status, body: { no: 1 } }),
      });
      expect((await attribute(onPull(SPROCKET))).classification).toBe('unknown');
    },
  );
});

describe('twelve failed workflows in one triage', () => {
  const WORKFLOWS = [...'abcdefghijkl'];
  const onBaseOf = (workflow: string, job: JobSeed) => repository.addRun({ workflow, jobs: [job], createdAt: later() });

  async function attributeAll() {
    const pull = repository.addPull();
    const services = servicesWith();
    const settings = await loadSettings(services);
    const added = WORKFLOWS.map((workflow) =>
      repository.addRun({ pull, workflow, jobs: [SPROCKET], createdAt: later() }),
    );
    const runs = await Promise.all(added.map(({ id }) => services.runs.run(id)));
    async function examine(base) {
      const examiner = new Examiner(services, settings);
      const before = github.requests.length + github.blobs.requests.length;
      const all = [];
      for (const run of runs) all.push((await examiner.examine(run!, base))[0].attribution?.whole);
      return { all, calls: github.requests.length + github.blobs.requests.length - before };
    }
    const alone = await examine(null);
    const { all, calls } = await examine({ pull: pull.number, branch: 'main', sha: null });
    return { all, calls: calls - alone.calls };
  }

  test('are all new on a green base, within its calls, and a job that was not seen is not said to have passed', async () => {
    times(3, () => WORKFLOWS.forEach((workflow) => onBaseOf(workflow, PASS)));
    const { all, calls } = await attributeAll();
    expect(all.map((one) => one?.grounds)).toEqual(WORKFLOWS.map(() => 'base-passes'));
    expect([all[0], all.at(-1), calls]).toMatchObject([{ runs: 0 }, { runs: 3 }, 10]);
  });

  test('leave calls for the later ones, though the base skips the jobs of the first', async () => {
    times(6, () => WORKFLOWS.forEach((workflow) => onBaseOf(workflow, workflow < 'c' ? SKIP : PASS)));
    expect((await attributeAll()).all.at(-1)).toMatchObject({ classification: 'new' });
  });

  test('show that the last is broken on the base, and claim nothing of one that has no runs there', async () => {
    for (const workflow of WORKFLOWS.slice(0, -2)) onBaseOf(workflow, PASS);
    onBaseOf('l', SPROCKET);
    const { all } = await attributeAll();
    expect(all.slice(-2)).toMatchObject([{ classification: 'unknown' }, { classification: 'broken-on-base' }]);
  });
});

describe('the calls', () => {
  test('stay within 15 on a green base, however often the pull request has flaked', async () => {
    onBase(PASS);
    times(15, () => onPull(FLYWHEEL, PASS));
    const { classification, calls } = await attribute(onPull(SPROCKET));
    expect(classification).toBe('new');
    expect(calls).toBeLessThanOrEqual(15);
  });

  test('stay within 60 on any base, and are not made again where the caches are kept', async () => {
    times(8, () => onBase(FLYWHEEL, FLYWHEEL, FLYWHEEL, PASS));
    const [own, caches] = [onPull(SPROCKET), createCaches()];
    const { classification, calls } = await attribute(own, { caches });
    expect([classification, calls > 45, calls <= 60]).toEqual(['new', true, true]);
    await attribute(own, { caches });
    expect((await attribute(own, { caches })).calls).toBe(2);
  });

  test('are none for a failure of the infrastructure', async () => {
    onBase(PASS);
    const outage = failing('Error response from daemon: received unexpected HTTP status: 503 Service Unavailable');
    expect(await attribute(onPull(outage))).toMatchObject({ classification: 'infrastructure', calls: 0 });
  });
});
