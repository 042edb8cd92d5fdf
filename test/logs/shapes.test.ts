import { describe, expect, test } from '@jest/globals';
import { classifyLine, findShape, SHAPES } from '../../src/logs/error-line.js';
import { scanLog } from '../../src/logs/scan.js';
import { builtinCatalog, chunksOf, EXIT_1, job, noise, step } from '../support/logs.js';

describe.each(SHAPES.map((shape) => [shape.tool, shape.example, shape]))('%s: %s', (_tool, example, shape) => {
  test('fits its own row before any other', () => {
    expect(findShape(example)?.shape).toBe(shape);
    expect(classifyLine(example)?.kind).toBe(shape.kind);
  });

  test(`is noticed ${shape.quiet ? 'at the end' : 'in the middle'} of a long step`, async () => {
    const log = job(step('make', noise(100), example, noise(shape.quiet ? 0 : 100), EXIT_1));
    const { phases } = await scanLog(chunksOf(log), builtinCatalog(), 'the log');
    expect(phases.flatMap(({ blocks }) => blocks.map((block) => block.shape))).toContain(shape);
  });
});
