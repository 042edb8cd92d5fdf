import { expect, test } from '@jest/globals';
import { FLUX, NEEDS_INFORMATION, reportOf, useScene, VAGUE, WARP } from './scene.js';

const scene = useScene();

test('kind, provider and area get their Kubernetes names, and are created with a description', async () => {
  const issue = await scene.triaged(reportOf(FLUX, { cloud: 'gce' }));
  expect(issue.labels.toSorted()).toEqual(['area/nodeup', 'area/provider/gcp', 'kind/bug']);
  expect(scene.repository.findLabel('area/provider/gcp')?.description).toEqual(expect.any(String));
});

test('a label of ours goes when the report no longer calls for it', async () => {
  const issue = await scene.triaged(reportOf(FLUX));
  issue.edit({ body: reportOf(WARP) });
  await scene.triage(issue);
  expect(issue.labels.toSorted()).toEqual(['area/addons', 'area/provider/aws', 'kind/bug']);
});

test('a renamed label replaces the one that we gave before, and an existing one is used in its own case', async () => {
  const issue = await scene.triaged(reportOf(FLUX));
  scene.repository.ensureLabel('Bug');
  scene.configure('labels: { rename: { kind/bug: bug } }');
  await scene.triage(issue);
  expect(issue.labels.toSorted()).toEqual(['Bug', 'area/nodeup', 'area/provider/aws']);
  expect((await scene.triage(issue)).changes).toEqual([]);
});

test('with creation off, only the labels that the repository has are added', async () => {
  scene.configure('labels: { create: false }');
  scene.repository.ensureLabel('kind/bug');
  expect((await scene.triaged(reportOf(FLUX))).labels).toEqual(['kind/bug']);
  expect(scene.repository.labels).toHaveLength(1);
});

test('with labels off, there is only the comment', async () => {
  scene.configure('labels: { enabled: false }');
  const issue = await scene.triaged(reportOf(FLUX));
  expect(issue.labels).toEqual([]);
  expect(issue.botComments).toHaveLength(1);
});

test.each(['maintainer', 'k8s-ci-robot', 'labeler[bot]'])('a label that %s added is never removed', async (actor) => {
  const issue = scene.open(reportOf(FLUX));
  issue.label(NEEDS_INFORMATION, actor);
  await scene.triage(issue);
  expect(issue.labels).toContain(NEEDS_INFORMATION);
});

test("another workflow's label is not ours, though it has our login", async () => {
  const issue = scene.open(reportOf(FLUX));
  issue.label('lifecycle/stale', 'github-actions[bot]');
  await scene.triage(issue);
  expect(issue.labels).toContain('lifecycle/stale');
});

test('a label that a person removed is never added again, however many events come between', async () => {
  const issue = await scene.triaged(VAGUE);
  for (let n = 0; n < 60; n++) {
    issue.label('wip', 'maintainer');
    issue.unlabel('wip', 'maintainer');
  }
  issue.unlabel(NEEDS_INFORMATION, 'maintainer');
  issue.edit({ body: `${VAGUE} Still.` });
  expect((await scene.triage(issue)).report?.labels).toContain(NEEDS_INFORMATION);
  expect(issue.labels).not.toContain(NEEDS_INFORMATION);
});

test('a label that we removed comes back when it is due again', async () => {
  const issue = await scene.triaged(VAGUE);
  issue.edit({ body: reportOf(FLUX) });
  await scene.triage(issue);
  issue.edit({ body: VAGUE });
  await scene.triage(issue);
  expect(issue.labels).toContain(NEEDS_INFORMATION);
});

test("our kind gives way to another's, whether that came before or after", async () => {
  const before = await scene.triaged(reportOf(FLUX), { labels: ['kind/flake'] });
  const after = await scene.triaged(reportOf(FLUX));
  after.label('kind/flake', 'k8s-ci-robot');
  await scene.triage(after);
  for (const { labels } of [before, after])
    expect(labels.filter((name) => name.startsWith('kind/'))).toEqual(['kind/flake']);
});

test('a feature label from a person withdraws the request, and its removal brings it back', async () => {
  const issue = await scene.triaged(`${VAGUE}\n\n${FLUX}`);
  expect(issue.labels).toContain(NEEDS_INFORMATION);
  issue.label('kind/feature', 'maintainer');
  await scene.triage(issue, { noFirstComment: true });
  expect(issue.labels).toEqual(['area/nodeup', 'kind/feature']);
  expect(issue.botComments[0].body).not.toContain('Please add');

  issue.unlabel('kind/feature', 'maintainer');
  await scene.triage(issue);
  expect(issue.labels).toContain(NEEDS_INFORMATION);
});

test("another's label that says nothing new costs no write", async () => {
  const issue = await scene.triaged(reportOf(FLUX));
  issue.unlabel('kind/bug', 'k8s-ci-robot');
  for (const label of ['kind/bug', 'priority/backlog']) issue.label(label, 'k8s-ci-robot');
  expect((await scene.triage(issue)).changes).toEqual([]);
});

test('our own kind label does not keep a first guess alive', async () => {
  const issue = await scene.triaged('/kind feature\n\nPlease add warm pools.', {
    title: 'Feature request: warm pools',
  });
  issue.edit({ title: 'Cluster update fails', body: reportOf(FLUX) });
  await scene.triage(issue);
  expect(issue.labels.filter((name) => name.startsWith('kind/'))).toEqual(['kind/bug']);
});

test('an issue is not pushed past 100 labels', async () => {
  const labels = Array.from({ length: 99 }, (_, n) => `tag-${n}`);
  expect((await scene.triaged(reportOf(FLUX), { labels })).labels).toHaveLength(100);
});
