import { expect, test } from '@jest/globals';
import { tryFailedRuns } from '../../../src/triage/history/backtest.js';
import { loadSettings } from '../../../src/triage/settings.js';
import { servicesWith } from '../runs/scene.js';
import { failing, github, onBase, onPull, PASS, repository } from './scene.js';

const SPROCKET = failing('Error: the sprocket refused to turn');

async function backtest(limit: number, options = {}) {
  const services = servicesWith(options);
  return tryFailedRuns(services, await loadSettings(services), limit, () => () => undefined);
}

test('classifies the latest failed runs against the base as it was then, though their pull request is closed', async () => {
  onBase(SPROCKET);
  const whileBroken = onPull(SPROCKET);
  onBase(PASS);
  const afterwards = onPull(SPROCKET);
  repository.pulls[0].close('maintainer');
  const { runs } = await backtest(2);
  expect(runs.map(({ id, report }) => [id, report.classification])).toEqual([
    [afterwards.id, 'new'],
    [whileBroken.id, 'broken-on-base'],
  ]);
  expect(github.writes).toEqual([]);
});

test('says so where the token may not read runs', async () => {
  const token = github.actionsToken(repository, { contents: 'read' });
  const leftOut = ['The runs, because the token lacks "actions: read".'];
  expect(await backtest(5, { token })).toEqual({ runs: [], leftOut });
});
