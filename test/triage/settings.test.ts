import { expect, test } from '@jest/globals';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { InputError } from '../../src/report/input-error.js';
import { createCaches } from '../../src/triage/caches.js';
import { loadSettings } from '../../src/triage/settings.js';
import { ENTRIES, FLUX, reportOf, useScene } from './issues/scene.js';

const scene = useScene();
const load = (options = {}) => loadSettings(scene.services(options));

test('only the default branch counts', async () => {
  scene.repository.setFile('.github/kops-triage.yml', 'issues: { enabled: false }', 'some-branch');
  expect((await load()).config).toEqual(DEFAULT_CONFIG);
});

test('the encoding and the comments of the file change neither the settings nor their hash', async () => {
  scene.configure('labels:\n  create: false\n');
  const plain = await load();
  scene.configure(Buffer.from('\uFEFF# Ours\r\nlabels:\r\n  create: false\r\n', 'utf16le'));
  expect(await load()).toMatchObject({ config: { labels: { create: false } }, hash: plain.hash });
});

test('another path can be named, and must then exist', async () => {
  scene.repository.setFile('ci/our triage.yml', 'labels: { create: false }');
  expect((await load({ configPath: './ci/our triage.yml' })).config.labels.create).toBe(false);
  await expect(load({ configPath: 'ci/typo.yml' })).rejects.toThrow(/^ci\/typo.yml: no such file/);
  await expect(load({ configPath: 'ci' })).rejects.toThrow('ci: not a file');
  await expect(load({ configPath: '../../issues/1' })).rejects.toThrow('not a path within the repository');
});

test('an invalid configuration stops the triage before any write, naming its line', async () => {
  scene.configure('issues:\n  enable: false\n');
  const triage = scene.triage(scene.open(reportOf(FLUX)));
  await expect(triage).rejects.toThrow(InputError);
  await expect(triage).rejects.toThrow('.github/kops-triage.yml:2: unknown key "issues.enable"');
  expect(scene.github.writes).toEqual([]);
});

test('an invalid entry or file is named and left out, and the rest still work', async () => {
  scene.repository.setFile('.github/kops-triage/machines.yaml', `- slug: no-message\n${ENTRIES}`);
  scene.repository.setFile('.github/kops-triage/broken.json', '{ "slug": ');
  scene.repository.setFile('.github/kops-triage/README.md', 'Our own entries.');
  const { cause, warnings } = await scene.triage(scene.open(reportOf(FLUX)));
  expect(cause).toBe('flux-drained');
  expect(warnings.toSorted()).toEqual([
    expect.stringContaining('broken.json'),
    expect.stringContaining('machines.yaml:1'),
  ]);
});

test('a label or a slug that nothing knows is named, since the setting would do nothing', async () => {
  scene.configure('labels: { rename: { kind/bgu: bug } }\ncatalog: { disable: [flux-drained, flux-draned] }');
  expect((await load()).problems).toEqual([
    expect.stringContaining('"kind/bgu"'),
    expect.stringContaining('"flux-draned"'),
  ]);
});

test('a failure to read is neither taken for an absent file nor remembered', async () => {
  const caches = createCaches();
  scene.github.faults.inject(/machines.yaml/, '502');
  await expect(load({ caches })).rejects.toMatchObject({ status: 502 });
  expect((await load({ caches })).catalog.get('flux-drained')).toBeDefined();
});

test('repositories with no entries of their own share one catalog', async () => {
  const caches = createCaches();
  const catalogs = [];
  for (const name of ['example/one', 'example/two']) {
    scene.repository = scene.github.addRepository(name);
    catalogs.push((await load({ caches })).catalog);
  }
  expect(catalogs[0] === catalogs[1]).toBe(true);
});

test('the configuration may be spelled .yaml, and .yml wins where there are both', async () => {
  scene.repository.setFile('.github/kops-triage.yaml', 'labels: { creat: false }');
  await expect(load()).rejects.toThrow(/^.github\/kops-triage.yaml:1: unknown key/);
  scene.repository.setFile('.github/kops-triage.yaml', 'labels: { create: false }');
  expect((await load()).config.labels.create).toBe(false);
  scene.configure('');
  expect((await load()).config.labels.create).toBe(true);
});

test('of 1,000 entries that share one anchor, those past the limit are left out with the reason', async () => {
  const entry = (n) =>
    JSON.stringify({
      slug: `w${n}`,
      errorMessage: `the widget is broken %s no ${n}`,
      documentation: 'It broke.',
      solutions: ['Mend it.'],
    });
  for (const half of [0, 500]) {
    const lines = Array.from({ length: 500 }, (_, n) => entry(half + n));
    scene.repository.setFile(`.github/kops-triage/${half}.jsonl`, lines.join('\n'));
  }
  const { entries, problems } = await load();
  expect(entries.filter(({ slug }) => /^w\d/.test(slug))).toHaveLength(100);
  expect(problems[0]).toMatch(/0.jsonl.*limit of 100 messages share .* "the widget is broken "/);
});
