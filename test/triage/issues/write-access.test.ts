import { beforeEach, expect, test } from '@jest/globals';
import { FLUX, reportOf, useScene, VAGUE } from './scene.js';

const scene = useScene();
beforeEach(() => void scene.repository.associations.set('maintainer', 'CONTRIBUTOR'));

test.each([
  ['maintainer', 'silent'],
  ['stranger', 'commented'],
])('with no badge to tell them apart, a vague issue by a %s is %s', async (author, status) => {
  expect((await scene.triage(scene.open(VAGUE, { author }))).status).toBe(status);
});

test.each([
  ['maintainer', 'maintainer-replied'],
  ['stranger', 'commented'],
])('with no badge to tell them apart, a reply by a %s leads to "%s"', async (author, status) => {
  const issue = scene.open(reportOf(FLUX));
  issue.comment(author, 'I will look into it.');
  issue.comment('bystander', 'Me too.');
  expect((await scene.triage(issue)).status).toBe(status);
});
