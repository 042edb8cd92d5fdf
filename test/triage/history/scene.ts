import { expect } from '@jest/globals';
import { Examiner } from '../../../src/triage/runs/examine.js';
import { loadSettings } from '../../../src/triage/settings.js';
import { shaOf, type JobSeed, type Run } from '../../../stand-in/index.js';
import { failedLog } from '../runs/logs.js';
import { github, repository, servicesWith } from '../runs/scene.js';

export { github, repository };

export const PASS: JobSeed = { conclusion: 'success' };

export const failing = (...lines: string[]): JobSeed => ({ log: failedLog(...lines) });

/** The lines of `go test` for tests that fail with these messages. */
export function goTests(messages: Record<string, string>): string[] {
  const reports = Object.entries(messages).map(([name, why]) => [
    `--- FAIL: ${name} (0.01s)`,
    `    a_test.go:9: ${why}`,
  ]);
  return [...reports.flat(), 'FAIL', 'FAIL\texample.com/widgets\t0.1s'];
}

let minutes = 0;
/** Each time is a minute after the last. */
export const later = () => new Date(Date.UTC(2026, 2, 1, 0, minutes++));

function withAttempts(origin, [first, ...again]: JobSeed[]): Run {
  const run = repository.addRun({ ...origin, jobs: [first], createdAt: later() });
  for (const job of again) run.rerun({ jobs: [job], createdAt: later() });
  return run;
}

/** A new commit on the base branch, with how its job went at each attempt. */
export const onBase = (...attempts: JobSeed[]) => withAttempts({}, attempts);

/** A new commit on a fork's pull request. */
export function onPull(...attempts: JobSeed[]): Run {
  const pull = repository.pulls[0] ?? repository.addPull({ headRepository: 'someone/clusters' });
  pull.pull.headSha = shaOf(later().toISOString());
  return withAttempts({ pull }, attempts);
}

/** The attribution of the run's least excusable failure, and the requests and downloads that history took. */
export async function attribute(run: Run, { tested, ...options }: { tested?: Run; caches?; token? } = {}) {
  const services = servicesWith(options);
  const settings = await loadSettings(services);
  const found = await services.runs.run(run.id);
  async function examine(base) {
    const before = github.requests.length + github.blobs.requests.length;
    const [{ attribution }] = await new Examiner(services, settings).examine(found!, base);
    return { attribution, calls: github.requests.length + github.blobs.requests.length - before };
  }
  const alone = await examine(null);
  const { attribution, calls } = await examine({
    pull: repository.pulls[0]?.number,
    branch: 'main',
    sha: tested?.origin.headSha ?? null,
  });
  return { ...attribution!.whole, tests: attribution!.tests, calls: calls - alone.calls };
}

export const pageOf = (run: Run, attempt = run.attempts.length) =>
  expect.stringMatching(`/runs/${run.id}/job/${run.attempts[attempt - 1].jobs[0].id}$`);
