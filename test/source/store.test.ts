import { existsSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from '@jest/globals';
import { indexFileName } from '../../src/source/index/disk.js';
import { DownloadBudget, DEFAULT_LIMITS } from '../../src/source/limits.js';
import { newStore, PROJECT, scratch, sourceFiles, writeTree } from './support.js';

const [A, B, C] = ['a', 'b', 'c'].map((digit) => digit.repeat(40));
const { signal } = new AbortController();

function countingRepository(identity = 'orchard') {
  const reads = [];
  async function* files(commit) {
    reads.push(commit);
    await sleep(5);
    yield* sourceFiles(PROJECT);
  }
  return { identity, files, reads };
}

describe('the cache of indexes', () => {
  it('builds once in each store under concurrent demand, and stores that share a directory leave one whole file', async () => {
    const [repository, directory] = [countingRepository(), scratch()];
    const stores = [1, 2, 3].map(() => newStore({}, directory).store);
    const indexes = await Promise.all([...stores, ...stores].map((store) => store.loadIndex(repository, A, signal)));
    expect(repository.reads.length).toBeLessThanOrEqual(stores.length);
    expect(indexes.map(({ sites }) => sites.length)).toEqual([3, 3, 3, 3, 3, 3]);
    expect(readdirSync(directory)).toEqual([indexFileName('orchard', A)]);
  });

  it('keeps the same commit of two repositories apart', async () => {
    const [{ store }, other] = [newStore(), countingRepository('vineyard')];
    await store.loadIndex(countingRepository(), A, signal);
    await store.loadIndex(other, A, signal);
    expect(other.reads).toEqual([A]);
  });

  it('rebuilds a damaged index, and keeps the new one', async () => {
    const [{ store, cacheDirectory }, repository] = [newStore(), countingRepository()];
    const first = await store.loadIndex(repository, A, signal);
    writeFileSync(join(cacheDirectory, indexFileName('orchard', A)), 'damaged');
    expect(await store.loadIndex(repository, A, signal)).toEqual(first);
    expect(await store.loadIndex(repository, A, signal)).toEqual(first);
    expect(repository.reads).toEqual([A, A]);
  });

  it('does not remember a failed build', async () => {
    const { store } = newStore();
    const broken = {
      identity: 'orchard',
      files: () => ({ [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(new Error('cut')) }) }),
    };
    await expect(store.loadIndex(broken, A, signal)).rejects.toThrow('cut');
    expect((await store.loadIndex(countingRepository(), A, signal)).sites).toHaveLength(3);
  });

  it("drops the least recently used index at its limit, and nobody else's files", async () => {
    const [repository, directory] = [countingRepository(), writeTree({ 'notes.index': 'x'.repeat(5000) })];
    const pathOf = (commit) => join(directory, indexFileName('orchard', commit));
    for (const [age, commit] of [A, B].entries()) {
      await newStore({}, directory).store.loadIndex(repository, commit, signal);
      utimesSync(pathOf(commit), age, age);
    }
    const { store } = newStore({ cacheBytes: 2 * statSync(pathOf(A)).size }, directory);
    await store.loadIndex(repository, A, signal);
    await store.loadIndex(repository, C, signal);
    expect([A, B, C].map((commit) => existsSync(pathOf(commit)))).toEqual([true, false, true]);
    expect(existsSync(join(directory, 'notes.index'))).toBe(true);
  });

  it('stops a build whose time is up, even if its files keep coming', async () => {
    const late = AbortSignal.abort(new Error('too late'));
    await expect(newStore().store.loadIndex(countingRepository(), A, late)).rejects.toThrow('too late');
  });

  it('falls back on memory where the directory cannot be written', async () => {
    const { store, failures } = newStore({}, join(writeTree({ file: '' }), 'file', 'cache'));
    const repository = countingRepository();
    await store.loadIndex(repository, A, signal);
    await store.loadIndex(repository, A, signal);
    expect(repository.reads).toEqual([A]);
    expect(failures).toEqual([expect.stringContaining('was not cached')]);
  });

  it.each([
    ['sourceBytes', 'the Go source is larger'],
    ['indexBytes', 'the index is larger'],
  ])('gives up at the limit %s', async (limit, message) => {
    await expect(newStore({ [limit]: 200 }).store.loadIndex(countingRepository(), A, signal)).rejects.toThrow(message);
  });
});

describe('the budget of downloads', () => {
  it('holds for each repository and for all, and comes back after an hour', () => {
    const budget = new DownloadBudget({ ...DEFAULT_LIMITS, downloadsPerHour: 3, downloadsPerHourPerRepository: 2 });
    budget.spend('a/a', 0);
    budget.spend('a/a', 1);
    expect(() => budget.spend('a/a', 2)).toThrow('for one repository');
    budget.spend('b/b', 3);
    expect(() => budget.spend('c/c', 3_599_999)).toThrow('limit of 3');
    expect(() => budget.spend('a/a', 3_600_000)).not.toThrow();
  });
});
