import { expect, test } from '@jest/globals';
import { withMarker } from '../../../src/plan/marker.js';
import { healthBlocks } from '../../../src/render/health.js';
import { toMarkdown } from '../../../src/render/markdown.js';
import { readHealth } from '../../../src/triage/history/health.js';
import { loadSettings } from '../../../src/triage/settings.js';
import { ACTIONS_BOT } from '../../../stand-in/index.js';
import { AWS_KEY_ID } from '../../redact/secrets.js';
import { NOT_JOINED_TITLE, notJoined, podNotReady } from '../runs/logs.js';
import { servicesWith, triage } from '../runs/scene.js';
import { failing, github, goTests, later, onBase, onPull, PASS, repository } from './scene.js';

const SPROCKET = failing('Error: the sprocket refused to turn');

async function health(options = {}, request = {}) {
  const services = servicesWith(options);
  return readHealth(services, await loadSettings(services), request);
}

test('ranks failures by their minutes, and lists the frequent ones that lack an entry', async () => {
  onBase({ ...SPROCKET, seconds: 60 }, { ...SPROCKET, seconds: 60 });
  onBase({ ...SPROCKET, seconds: 60 });
  onBase({ log: notJoined(), seconds: 2400 });
  onBase(failing('Error: the flywheel came off'));
  onBase(PASS);
  const { runs, failures, errorsWithoutEntry } = await health();
  expect(runs).toEqual({ read: 5, failed: 4 });
  expect(failures).toMatchObject([
    { title: NOT_JOINED_TITLE, slug: 'nodes-not-joined', runs: 1, minutes: 40 },
    { title: expect.stringContaining('sprocket'), slug: null, runs: 2, minutes: 3 },
    { runs: 1, minutes: 0 },
  ]);
  expect(errorsWithoutEntry).toEqual([failures[1]]);
});

test('two failures of one entry have titles that tell them apart', async () => {
  for (const pod of ['coredns-x7k2p', 'cilium-9zq4w']) onBase({ log: podNotReady(pod) });
  const titles = (await health()).failures.map(({ title }) => title);
  expect(titles).toEqual([expect.stringMatching(/\(coredns\)$/), expect.stringMatching(/\(cilium\)$/)]);
});

test("a flaky test's rate leaves out its other failures, and a test that a commit mended is not flaky", async () => {
  const slow = failing(...goTests({ TestWatch: 'context deadline exceeded' }));
  onBase(slow, PASS);
  onPull(slow);
  onPull(failing(...goTests({ TestWatch: 'keyset is nil', TestApply: 'no keyset' })));
  onPull(PASS);
  expect((await health()).flakyTests).toMatchObject([{ name: 'TestWatch', failures: 2, tries: 5, rate: 0.4 }]);
});

test('shows pass rates from old to new, without cancelled runs or jobs that a re-run only lists again', async () => {
  const lint = { ...PASS, name: 'lint' };
  repository.addRun({ jobs: [SPROCKET, lint], createdAt: later() }).rerun({ jobs: [PASS, lint] });
  for (const job of [{ conclusion: 'cancelled' }, SPROCKET, PASS]) onBase(job);
  const result = await health();
  expect(result.jobs).toEqual([
    { name: 'e2e / e2e', passes: 2, tries: 4, passRate: 0.5, trend: [0.5, 0, 1] },
    { name: 'e2e / lint', passes: 1, tries: 1, passRate: 1, trend: [1, null, null] },
  ]);
  const page = toMarkdown(healthBlocks(result, { type: 'page' }));
  expect(page).toContain('▄▁█');
  expect(page).toMatch(/```mermaid\nxychart-beta\n[^`]*line \[67, 0, 100\]\n```/);
});

test('counts the thumbs on our comments by entry, and not on a copy of one', async () => {
  await triage(onPull({ log: notJoined() }));
  const [pull] = repository.pulls;
  pull.botComments[0].thumbs = { up: 2, down: 1 };
  pull.comment('stranger', pull.botComments[0].body).thumbs = { up: 0, down: 9 };
  const inputs = { issue: '', replies: '', kind: '', settings: '', recheck: '' };
  const memo = { inputs, lead: { slug: 'dns-placeholder', title: 'Placeholder' }, labels: [] };
  repository.addIssue().comment(ACTIONS_BOT, withMarker('issue', memo, 'Text')).thumbs = { up: 0, down: 3 };
  expect((await health()).reactions).toEqual([
    { slug: 'dns-placeholder', comments: 1, up: 0, down: 3 },
    { slug: 'nodes-not-joined', comments: 1, up: 2, down: 1 },
  ]);
});

test('stops short of the rate limit, keeps the newest runs, and says what it left out', async () => {
  for (let run = 0; run < 80; run++) onBase(run < 79 ? PASS : SPROCKET);
  github.rateLimits.limits.requestsPerHour.actions = 60;
  const { runs, leftOut } = await health();
  expect(github.requests.filter(({ status }) => status === 403)).toEqual([]);
  expect(runs.failed).toBe(1);
  expect(leftOut).toEqual([`${80 - runs.read} runs, because GitHub's rate limit was nearly spent.`]);
});

test('goes on without expired logs and without comments that it may not read', async () => {
  onBase({ logFault: 'expired' });
  const token = github.actionsToken(repository, { actions: 'read', contents: 'read' });
  expect(await health({ token })).toMatchObject({
    runs: { read: 1, failed: 1 },
    leftOut: [
      'The reactions, because the token lacks "issues: read".',
      'The log of 1 failed job, because it has expired.',
    ],
  });
});

test("keeps secrets out, and a job's name inert", async () => {
  onBase({ ...failing(`Error: the key ${AWS_KEY_ID} of @ana | <img> broke`), name: `@team | ${AWS_KEY_ID}` });
  const result = await health();
  const page = toMarkdown(healthBlocks(result, { type: 'page' }));
  expect(JSON.stringify(result) + page).not.toContain(AWS_KEY_ID);
  expect(page.replace(/`[^`]*`/g, '')).not.toMatch(/@|<img/);
});
