import { expect, it } from '@jest/globals';
import { RecentAnswers } from '../../../src/source/repository/remember.js';

const MINUTE = 60_000;
const tagged = (identity, tag) => ({ identity, tags: async () => [tag] });

it("sees a new tag after a quarter of an hour, and never another repository's", async () => {
  const answers = new RecentAnswers();
  await answers.around(tagged('orchard', 'old'), 0).tags();
  expect(await answers.around(tagged('vineyard', 'other'), 0).tags()).toEqual(['other']);
  expect(await answers.around(tagged('orchard', 'new'), 14 * MINUTE).tags()).toEqual(['old']);
  expect(await answers.around(tagged('orchard', 'new'), 15 * MINUTE).tags()).toEqual(['new']);
});

it('forgets the repository that was asked longest ago when there are many', async () => {
  const answers = new RecentAnswers();
  for (let number = 0; number < 50; number++) await answers.around(tagged(`r${number}`, 'old'), 0).tags();
  expect(await answers.around(tagged('r49', 'new'), 0).tags()).toEqual(['old']);
  expect(await answers.around(tagged('r0', 'new'), 0).tags()).toEqual(['new']);
});
