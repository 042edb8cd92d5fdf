import { expect, test } from '@jest/globals';
import { evidenceUrl } from '../../../src/plan/runs/evidence-url.js';

const at = (time: string) => `2026-03-12T10:00:${time}Z`;
const steps = [
  ['success', '00', '10'],
  ['failure', '10', '20'],
  ['skipped', '20', '20'],
  ['success', '20', '30'],
].map(([conclusion, from, to], index) => ({
  number: index + 1,
  name: 'step',
  conclusion,
  startedAt: at(from),
  completedAt: at(to),
}));
const job = {
  id: 1,
  name: 'e2e',
  url: 'job',
  conclusion: 'failure',
  runnerName: null,
  checkRunId: 1,
  seconds: 0,
  steps,
};
const evidence = (time: string) => ({ text: '', line: 107, count: 1, time: at(time), step: { title: '', line: 100 } });

test.each([
  ['in an earlier step', '05.2', 'job#step:1:8'],
  ['in the last second of the failed step', '20.9', 'job#step:2:8'],
  ['in a later step that gathers diagnostics', '25.0', 'job#step:4:8'],
  ['outside every step', '50.0', 'job'],
])('a line %s is linked there', (_, time, url) => {
  expect(evidenceUrl(job, evidence(time))).toBe(url);
});

test('without evidence the link opens the failed step', () => {
  expect(evidenceUrl(job, undefined)).toBe('job#step:2:1');
});
