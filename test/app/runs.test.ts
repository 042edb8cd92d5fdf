import { expect, test } from '@jest/globals';
import { deliver, READ_WRITE, runEvent, packZip } from '../../stand-in/index.js';
import { brokenWidget, DUMP, notJoined, RUNNER_LOST } from '../triage/runs/logs.js';
import { prowEvent } from '../triage/runs/prow-event.js';
import { useScene } from './scene.js';

const scene = useScene();

async function deliverAll(server, ...events) {
  await Promise.all(events.map((event) => deliver(scene.app, event)));
  await server.idle();
}

test('a workflow and two Prow jobs that end together share one comment, until all have passed', async () => {
  const server = await scene.startWithoutCatchUp();
  const { repository } = scene;
  const pull = repository.addPull({ headRepository: 'someone/clusters' });
  const run = repository.addRun({
    pull,
    jobs: [{ log: notJoined(), artifacts: [{ name: 'dump', content: await packZip(DUMP) }] }],
  });
  const prow = (job: string, seed) => prowEvent(scene, pull, { job, ...seed });

  await deliverAll(
    server,
    runEvent(repository, run),
    prow('pull-a', { log: brokenWidget() }),
    prow('pull-b', { log: brokenWidget('belt') }),
  );
  expect(pull.botComments).toMatchObject([{ body: expect.stringMatching(/kubelet\.log[^]*sprocket[^]*belt/) }]);

  run.rerun({ jobs: [{ conclusion: 'success' }] });
  await deliverAll(
    server,
    runEvent(repository, run),
    prow('pull-a', { result: 'success' }),
    prow('pull-b', { result: 'success' }),
  );
  expect(pull.botComments).toMatchObject([{ body: expect.stringContaining('**Resolved') }]);
});

test('an installation that may write to Actions re-runs a lost job once, though the event comes twice', async () => {
  const repository = scene.installElsewhere('other/clusters', { permissions: { ...READ_WRITE, actions: 'write' } });
  repository.setFile('.github/kops-triage.yml', 'runs: { rerun: true }');
  const server = await scene.startWithoutCatchUp();
  const pull = repository.addPull();
  const run = repository.addRun({ pull, jobs: [{ log: RUNNER_LOST }] });
  for (const event of [runEvent(repository, run), runEvent(repository, run)]) await deliverAll(server, event);
  expect(run.attempts).toHaveLength(2);
  expect(pull.botComments).toMatchObject([{ body: expect.stringMatching(/infrastructure[^]*being re-run/) }]);
});
