import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createCaches } from '../../../src/triage/caches.js';
import { statusOf } from '../../../src/triage/errors.js';
import { triageIssue } from '../../../src/triage/issue.js';
import { FLUX, reportOf, useScene, VAGUE, WARP } from './scene.js';

const scene = useScene();

const BODIES = [VAGUE, reportOf(FLUX), reportOf(WARP, { cloud: 'gce' }), reportOf('Error: the frobnicator jammed')];

function tolerate(error: unknown) {
  if (statusOf(error) === null) throw error;
}

test('after any edits, racing triages and failed calls, one more triage leaves what a first one would', async () => {
  scene.configure('issues: { relatedIssues: false }');
  const services = scene.services({ caches: createCaches() });
  const edits = fc.array(fc.constantFrom(...BODIES), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(edits, fc.nat(), async (bodies, seed) => {
    const issue = scene.open('');
    const triage = ({ number }) => triageIssue(services, { number });
    scene.github.faults.injectAtRandom({ rate: 0.15, seed });
    for (const body of bodies) {
      issue.edit({ body });
      await Promise.all([triage(issue).catch(tolerate), triage(issue).catch(tolerate)]);
    }
    scene.github.faults.clear();
    const fresh = scene.open(bodies.at(-1)!);
    await Promise.all([triage(issue), triage(fresh)]);

    const answersOn = ({ comments }) => comments.map(({ body }) => body.split('\n')[1]);
    expect(answersOn(issue)).toEqual(answersOn(fresh));
    expect(issue.labels.toSorted()).toEqual(fresh.labels.toSorted());
    expect((await triage(issue)).changes).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});
