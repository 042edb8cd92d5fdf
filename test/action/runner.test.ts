import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { annotate, printToLog } from '../../src/action/runner.js';
import { liveParts, usersText } from '../render/runs/live-text.js';
import { failedLog } from '../triage/runs/logs.js';
import { commandsIn } from './commands.js';
import { afterRun, commentOn, repository } from './scene.js';

function printedBy(write: () => void): string {
  const stdout = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    write();
    return stdout.mock.calls.map(([text]) => text).join('');
  } finally {
    stdout.mockRestore();
  }
}

test("users' text gives the runner no command, whether printed or annotated", () => {
  fc.assert(
    fc.property(usersText, usersText, (text, title) => {
      expect(commandsIn(printedBy(() => printToLog(text)))).toEqual([]);
      const annotation = printedBy(() => annotate('error', text, title));
      expect(commandsIn(annotation)).toEqual(['error']);
      expect(annotation).toMatch(/^::error title=[^:,\r\n]*::[^\r\n]*\r?\n$/);
    }),
    { seed: 4182, numRuns: 1000 },
  );
});

test("the built Action keeps users' text inert in all that it writes, and keeps to ten annotations", async () => {
  const texts = fc.sample(usersText, { seed: 4182, numRuns: 30 });
  const jobs = texts.map((text) => ({ name: text, log: failedLog(`Error: widget ${text}`, text) }));
  const pull = repository.addPull();
  const run = repository.addRun({ pull, workflow: texts[0], jobs });

  const { log, summary, outputs } = await afterRun(run, { 'dry-run': 'true' });
  expect(commandsIn(log)).toEqual(Array(10).fill('error'));
  expect(outputs).toEqual({ cause: '', classification: 'unknown', report: expect.stringMatching(/^.*report\.json$/) });
  await afterRun(run);
  expect([summary, commentOn(pull)].flatMap(liveParts)).toEqual([]);
});
