import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compileCatalog } from '../../../src/catalog/catalog.js';
import { diagnoseLog } from '../../../src/diagnose/log.js';
import { toMarkdown } from '../../../src/render/markdown.js';
import { failureBlocks } from '../../../src/render/runs/failure.js';
import { failuresText } from '../../../src/render/runs/pull-request-comment.js';
import { summaryText } from '../../../src/render/runs/summary.js';
import { trackingText, trackingTitle } from '../../../src/render/runs/tracking-issue.js';
import type { Reading } from '../../../src/report/failure.js';
import { toFailure } from '../../../src/triage/runs/failures.js';
import { failedLog, notJoined } from '../../triage/runs/logs.js';
import { liveParts, REFERENCE, usersText } from './live-text.js';

const SEEDED = { seed: 4182, numRuns: 100 };
const JOB_URL = 'https://github.com/example/clusters/actions/runs/1/job/2';
const catalog = compileCatalog([]);

async function readingOf(log: string, name: string, failedStep: string | null, timedOut = false): Promise<Reading> {
  async function* bytes() {
    yield Buffer.from(log);
  }
  const diagnosis = await diagnoseLog(bytes(), catalog, { failed: true, timedOut });
  return { job: { id: 2, name, url: JOB_URL }, jobName: name, failedStep, timedOut, diagnosis };
}

/** The text as an unknown error, as an entry's value, as the last output before a timeout, and as a step's name. */
async function failuresWith(text: string, name: string) {
  const readings = [
    await readingOf(failedLog(`Error: ${text}`, text), name, null),
    await readingOf(notJoined(text), name, null),
    await readingOf(`${text}\n##[error]The operation was canceled.\n`, name, text, true),
    await readingOf(failedLog(), name, text),
  ];
  const attribution = { whole: { classification: 'new', grounds: 'base-lacks-job', branch: name }, tests: [] };
  return readings.map((reading) => ({ ...toFailure(reading, attribution, catalog), trackingUrl: null }));
}

test('the check for live text finds it where it is not made inert', () => {
  for (const text of ['@someone', '/close', '<img src=x>', 'www.user.example', '```']) {
    expect(liveParts(text)).not.toEqual([]);
  }
});

test("users' text stays text in the comment, the summary and a tracking issue", () =>
  fc.assert(
    fc.asyncProperty(usersText, usersText, async (text, name) => {
      const failures = await failuresWith(text, name);
      const runs = [{ job: name, url: JOB_URL, sha: 'abc1234', createdAt: '2026-03-12T10:00:00Z' }];
      const plan = { heading: 'Done:', changes: [{ description: `open the issue "${text}"`, text: null }] };
      const texts = [
        failuresText({
          sha: 'abc1234',
          failures,
          unshown: 0,
          reruns: [{ workflow: name, url: JOB_URL, state: 'suggested' }],
        }),
        summaryText({ failures: failures.toReversed(), comment: null, warnings: [text], notes: [name], plan }),
        trackingText({ track: name, explanation: failures[0].explanation, count: 1, runs, healed: false }),
      ];
      expect(texts.flatMap(liveParts)).toEqual([]);
    }),
    SEEDED,
  ));

test("a tracking issue's title is one line that fits, with no mention or reference", () => {
  fc.assert(
    fc.property(usersText, usersText, fc.integer({ min: 1, max: 40 }), (text, branch, times) => {
      const title = trackingTitle({
        track: branch,
        explanation: { title: text.repeat(times), markdown: '' },
        values: [text],
      });
      expect(title).not.toMatch(REFERENCE);
      expect(title).toMatch(/^[^\p{Cc}\u2028]+$/u);
      expect(title.length).toBeLessThanOrEqual(256);
    }),
    SEEDED,
  );
});

test('advice of any length is cut between blocks, to a size that leaves room for a marker', async () => {
  const reading = await readingOf(notJoined(), 'e2e', null);
  reading.diagnosis!.findings[0].advice!.solutions = Array(8).fill({
    text: '界'.repeat(1500),
    warning: '界'.repeat(1500),
  });
  const markdown = toMarkdown(failureBlocks(toFailure(reading, null, catalog)));
  expect(markdown.length).toBeLessThanOrEqual(16_000);
  expect([markdown, liveParts(markdown)]).toEqual([expect.stringContaining('never joined'), []]);
});

test("a summary stays under GitHub's limit of 1 MiB", () => {
  const long = '界'.repeat(3000);
  const jobs = Array(256).fill({ id: 2, name: long.slice(0, 120), url: JOB_URL });
  const failures = Array(256).fill({ explanation: { title: 'Long', markdown: long }, jobs, otherJobIds: [] });
  const plan = { heading: 'Done:', changes: Array(100).fill({ description: long, text: long.repeat(10) }) };
  const summary = summaryText({ failures, comment: null, warnings: Array(100).fill(long), notes: [], plan });
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toMatch(/more failures are not shown/);
});
