import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { InputError } from '../../src/report/input-error.js';
import { localTracer } from '../../src/source/local.js';
import {
  commit,
  diagnosisOf,
  git,
  goFile,
  newClone,
  newStore,
  placesOf,
  PROJECT,
  scratch,
  WRAPPED_ERROR,
  writeTree,
} from './support.js';

const HOME = 'https://github.com/example/orchard';
const ladderAt = (line) => ({
  'pkg/agent/ladder.go': goFile('fmt.Errorf("ladder %q does not reach the tree", a)', line),
});

async function trace(directory, build = {}) {
  const { store, failures, cacheDirectory } = newStore();
  const traced = await (await localTracer(directory, HOME, store)).trace(diagnosisOf(WRAPPED_ERROR, build));
  return { sources: traced.findings[0].sources, notes: traced.notes, failures, cached: readdirSync(cacheDirectory) };
}

describe.each([
  ['a work tree', (origin) => origin],
  ['a bare clone', (origin) => cloneOf(origin, '--mirror')],
  ['a clone whose branches are remote', (origin) => cloneOf(origin)],
])('%s', (_, prepare) => {
  const commits = {};
  let directory;
  beforeAll(() => {
    const origin = newClone();
    commits.release = commit(origin, { ...PROJECT, ...ladderAt(10) });
    git(origin, 'tag', '-a', '-m', 'Release', 'v1.2.0');
    git(origin, 'switch', '-c', 'release-1.2');
    commits.backport = commit(origin, ladderAt(20));
    git(origin, 'switch', '-c', 'proposal');
    commits.proposal = commit(origin, ladderAt(30));
    git(origin, 'switch', 'main');
    commits.head = commit(origin, ladderAt(40));
    writeTree(ladderAt(50), origin);
    directory = prepare(origin);
  });

  it('is read at the tag, and linked by commit', async () => {
    const { sources, notes } = await trace(directory, { version: '1.2.0' });
    expect(sources[0].url).toBe(`${HOME}/blob/${commits.release}/pkg/agent/ladder.go#L10`);
    expect(notes).toEqual([]);
  });

  it("is read at the build's commit on a release branch, but not on another", async () => {
    const at = async (name) =>
      (await trace(directory, { version: '1.2.0', commit: commits[name].slice(0, 9) })).sources[0].line;
    expect([await at('backport'), await at('proposal')]).toEqual([20, 10]);
  });

  it('is read on the default branch where there is no version, and says so', async () => {
    const { sources, notes } = await trace(directory);
    expect(sources[0].line).toBe(40);
    expect(notes).toEqual([{ type: 'inexact-source', ref: 'main', kopsVersion: null }]);
  });
});

function cloneOf(origin, ...options) {
  const directory = scratch();
  git(directory, 'clone', ...options, pathToFileURL(origin).href, '.');
  return directory;
}

describe('a clone that lacks files', () => {
  it('is traced through the rest, and not cached', async () => {
    const directory = newClone();
    commit(directory, PROJECT);
    const blob = git(directory, 'rev-parse', 'HEAD:pkg/agent/plan.go');
    rmSync(join(directory, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    const { sources, cached } = await trace(directory);
    expect(placesOf(sources)).toEqual(['pkg/agent/ladder.go:3', 'cmd/agent/main.go:3']);
    expect(cached).toEqual([]);
  });

  it('does not fetch them from its remote', async () => {
    const origin = newClone();
    commit(origin, { ...PROJECT, 'pkg/agent/plan.go': PROJECT['pkg/agent/plan.go'] + '\n'.repeat(2000) });
    git(origin, 'config', 'uploadpack.allowFilter', 'true');
    const { sources, failures } = await trace(cloneOf(origin, '--bare', '--filter=blob:limit=1k'));
    expect(placesOf(sources)).toEqual(['pkg/agent/ladder.go:3', 'cmd/agent/main.go:3']);
    expect(failures).toEqual([expect.stringContaining('lacks some Go files')]);
  });

  it('says so if it has no commits at all', async () => {
    expect(await trace(newClone())).toMatchObject({
      sources: [],
      failures: [expect.stringContaining('has no commits')],
    });
  });
});

describe('a plain directory', () => {
  it('is read as it is, without vendored code, tests or links, and linked by file', async () => {
    const copy = PROJECT['pkg/agent/ladder.go'];
    const directory = writeTree({ ...PROJECT, 'vendor/a/a.go': copy, 'pkg/a_test.go': copy, 'mocks/a.go': copy });
    symlinkSync(directory, join(directory, 'loop'));
    const { sources, notes, cached } = await trace(directory, { version: '1.2.0' });
    expect(sources[0].url).toMatch(/^file:.*\/pkg\/agent\/ladder\.go#L3$/);
    expect(sources[0].alternatives).toBeUndefined();
    expect(notes).toEqual([{ type: 'inexact-source', ref: basename(directory), kopsVersion: '1.2.0' }]);
    expect(cached).toEqual([]);
  });

  it('says so if it holds no Go', async () => {
    expect((await trace(scratch())).failures).toEqual([expect.stringContaining('holds no Go files')]);
  });

  it('has to exist', async () => {
    const directory = writeTree({ file: '' });
    await expect(trace(join(directory, 'absent'))).rejects.toThrow(InputError);
    await expect(trace(join(directory, 'file'))).rejects.toThrow('not a directory');
  });
});
