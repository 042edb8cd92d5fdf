import type { Entry } from '../../catalog/entry.js';
import type { Account } from '../../issue/account.js';
import type { Line } from '../../issue/line.js';
import { compileFormat } from '../../match/format.js';
import { leftBehind, standingSolution } from './moved-on.js';
import { errorKey, isHarmless, type Sighting } from './sighting.js';

const RETRIED_TASK = /error running task "|Retryable error/;
/** `Tasks: 65 done / 65 total` */
const ALL_TASKS_DONE = /\bTasks: (\d{1,6}) done \/ \1 total/;

/**
 * The sightings that the reporter has solved or left behind, or that later output shows to have passed. An error that passed
 * still leads where nothing else went wrong, for then it is what the issue is about.
 */
export function recoveredSightings(sightings: readonly Sighting[], account: Account): Set<Sighting> {
  const { lines } = account;
  const failures = sightings.filter((sighting) => !isHarmless(sighting));
  const over = new Set([...leftBehind(failures, lines), ...solvedSightings(failures, account)]);
  const current = failures.filter((sighting) => !over.has(sighting));
  const passed = current.filter(passedInOutput(lines));
  return new Set([...over, ...(passed.length < current.length ? passed : [])]);
}

function solvedSightings(failures: readonly Sighting[], account: Account): Sighting[] {
  const end = standingSolution(failures, account)?.position ?? -1;
  const solved = new Set(failures.filter(({ position }) => position <= end).map(errorKey));
  return failures.filter((sighting) => solved.has(errorKey(sighting)));
}

function passedInOutput(lines: readonly Line[]): (sighting: Sighting) => boolean {
  const lastOutputThat = (says: (text: string) => boolean): number =>
    lines.findLastIndex(({ text, pasted }) => pasted && says(text));
  const tasksDone = lastOutputThat((text) => ALL_TASKS_DONE.test(text));
  const recoveries = new Map<Entry, number>();
  const findRecovery = (entry: Entry): number => {
    const patterns = recoveries.has(entry) ? [] : entry.recoveredBy.map((message) => compileFormat(message));
    if (patterns.length > 0)
      recoveries.set(
        entry,
        lastOutputThat((text) => patterns.some((each) => each.find(text, 0))),
      );
    return recoveries.get(entry) ?? -1;
  };

  return ({ match, text, form, line, position }) => {
    const ends = [match ? findRecovery(match.entry) : -1, RETRIED_TASK.test(text) ? tasksDone : -1];
    return form === 'output' && ends.some((end) => end > position && lines[end]?.post === line.post);
  };
}
