import { expect, test } from '@jest/globals';
import { Condenser } from '../../src/incident/condense.js';
import { scanLog } from '../../src/logs/scan.js';
import { builtinCatalog, chunksOf } from '../support/logs.js';

const scan = (...lines) => scanLog(chunksOf(`${lines.join('\n')}\n`), builtinCatalog(), 'a.log');
const errorsIn = ({ phases }) => phases.flatMap(({ blocks }) => blocks.filter(({ kind }) => kind !== 'output'));

test('an error is kept until two healthy machines have printed it, and a small run keeps all', async () => {
  const digest = await scan('Error: the sprocket is stuck');
  const keptBy = (condenser) =>
    ['a', 'a', 'b', 'c'].map((machine) => errorsIn(condenser.condense(digest, { machine, health: 'healthy' })).length);
  expect([keptBy(new Condenser(1000)), keptBy(new Condenser(4))]).toEqual([
    [1, 1, 1, 0],
    [1, 1, 1, 1],
  ]);
});

test('once thousands of errors are kept, a log keeps its last four', async () => {
  const digest = await scan(...[...'abcdefghij'].map((letter) => `Error: the sprocket ${letter.repeat(4)} is stuck`));
  const condenser = new Condenser(1000);
  const kept = Array.from({ length: 1000 }, () => errorsIn(condenser.condense(digest, { health: 'broken' })));
  expect([kept[0].length, kept[999].map(({ key }) => key.line)]).toEqual([10, [7, 8, 9, 10]]);
});
