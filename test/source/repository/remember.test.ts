import { afterEach, expect, it, jest } from '@jest/globals';
import { RecentAnswers } from '../../../src/source/repository/remember.js';

afterEach(() => void jest.restoreAllMocks());

const MINUTE = 60_000;
const tagged = (identity, tag) => ({ identity, tags: async () => [tag] });

it("sees a new tag after a quarter of an hour, and never another repository's", async () => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(MINUTE);
  const answers = new RecentAnswers();
  await answers.around(tagged('orchard', 'old')).tags();
  expect(await answers.around(tagged('vineyard', 'other')).tags()).toEqual(['other']);
  now.mockReturnValue(15 * MINUTE);
  expect(await answers.around(tagged('orchard', 'new')).tags()).toEqual(['old']);
  now.mockReturnValue(17 * MINUTE);
  expect(await answers.around(tagged('orchard', 'new')).tags()).toEqual(['new']);
});

it('forgets the repository that was asked longest ago when there are many', async () => {
  const answers = new RecentAnswers();
  for (let number = 0; number < 600; number++) await answers.around(tagged(`r${number}`, 'old')).tags();
  expect(await answers.around(tagged('r599', 'new')).tags()).toEqual(['old']);
  expect(await answers.around(tagged('r0', 'new')).tags()).toEqual(['new']);
});
