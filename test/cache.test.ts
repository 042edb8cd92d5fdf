import { afterEach, expect, jest, test } from '@jest/globals';
import { Cache } from '../src/cache.js';

afterEach(() => void jest.useRealTimers());

function counting() {
  const cache = new Cache<number>({ capacity: 2, lifetimeMs: 1000 });
  let loads = 0;
  return (key: string) => cache.get(key, async () => ++loads);
}

test('callers who ask together share one load', async () => {
  const get = counting();
  expect(await Promise.all([get('a'), get('a')])).toEqual([1, 1]);
});

test('past its capacity, the least recently used value goes', async () => {
  const get = counting();
  const values = [];
  for (const key of 'abacab') values.push(await get(key));
  expect(values).toEqual([1, 2, 1, 3, 1, 4]);
});

test('a load that is evicted before it ends still gives its answer', async () => {
  expect(await Promise.all([...'abcde'].map(counting()))).toEqual([1, 2, 3, 4, 5]);
});

test('a value expires however often it is used', async () => {
  jest.useFakeTimers({ now: 1 });
  const get = counting();
  await get('a');
  jest.advanceTimersByTime(999);
  expect(await get('a')).toBe(1);
  jest.advanceTimersByTime(2);
  expect(await get('a')).toBe(2);
});
