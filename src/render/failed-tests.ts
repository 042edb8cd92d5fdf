import type { RootContent } from 'mdast';
import { groupBy } from '../group-by.js';
import { redact, type Redacted } from '../redact/redact.js';
import type { FailedTest } from '../report/report.js';
import { CLASSIFICATIONS } from '../report/vocabulary.js';
import { code, details, type Inline, list, paragraph, table } from './markdown.js';
import { counted, shortened, shortenedInside } from './words.js';

/** Tests that fail alike, and are as much to blame. */
export type TestGroup = [Redacted<FailedTest>, ...Redacted<FailedTest>[]];

export type Classify = (test: Redacted<FailedTest> | null) => Inline;

const MAX_ROWS = 8;
const MAX_LISTED = 100;
const MAX_NAME = 160;
const MAX_MESSAGE = 200;
/** Quoted values and whatever holds a digit: what differs between tests that fail for one reason. */
const VALUE = /"[^"]*"|\S*\d\S*/g;
/** Shorter messages, such as `assert 1 == 2`, are nothing but their values. */
const MIN_ALIKE = 25;
/** The folders of an absolute path, but for the last two */
const OUTER_FOLDERS = /^(?:[A-Z]:)?[/\\].*([/\\])(?=(?:[^/\\]+[/\\]){2}[^/\\]+$)/;

/** What is the author's comes first. */
export function groupTests(tests: readonly Redacted<FailedTest>[]): TestGroup[] {
  const blame = ({ classification }: Redacted<FailedTest>): number => CLASSIFICATIONS.indexOf(classification);
  const groups = groupBy(
    tests.toSorted((a, b) => blame(a) - blame(b)),
    (test) => `${test.classification} ${reasonOf(test)}`,
  );
  return [...groups.values()];
}

/** Equal for tests that fail alike, and empty for one that gives no message. */
export function reasonOf({ message }: FailedTest): string {
  const wording = message?.replace(VALUE, '') ?? '';
  return wording.length < MIN_ALIKE ? (message ?? '') : wording;
}

/** Go prints no folder, so where packages share a test's name, its file gets the package's. */
export function placeNamesakes(tests: readonly Redacted<FailedTest>[]): Redacted<FailedTest>[] {
  const byName = groupBy(tests, ({ name }) => name);
  return tests.map((test) => {
    const hasNamesake = byName.get(test.name)?.some((other) => other.package !== test.package);
    if (!hasNamesake || !test.package || test.file?.includes('/') !== false) return test;
    return { ...test, file: redact([...test.package.split('/').slice(-2), test.file].join('/')) };
  });
}

/** `TestA`, or `TestA` and 6 more */
export function nameGroup([first, ...others]: TestGroup): Inline {
  return [code(shortenedInside(first.name, MAX_NAME)), others.length > 0 ? ` and ${others.length} more` : ''];
}

export function describePlace({ file, line }: Redacted<FailedTest>): Inline {
  return file === null ? [] : code(writePlace(file, line));
}

export function writePlace(file: string, line: number | null): string {
  return `${file.replace(OUTER_FOLDERS, '…$1')}${line === null ? '' : `:${line}`}`;
}

export function testTable(groups: readonly TestGroup[], classify?: Classify): RootContent[] {
  if (groups.length === 0) return [];
  const rows = groups.slice(0, MAX_ROWS).map((group): Inline[] => {
    const [first] = group;
    const says = first.message === null ? [] : code(shortened(first.message, MAX_MESSAGE));
    return [nameGroup(group), ...(classify ? [classify(first)] : []), says, describePlace(first)];
  });
  return [table(['Test', ...(classify ? ['Whose'] : []), 'Says', 'At'], rows)];
}

/** The tests that no headline or row names, folded away. */
export function unnamedTests(groups: readonly TestGroup[], inHeadline: number): RootContent[] {
  const tests = groups.flatMap((group, index) => group.slice(index < MAX_ROWS + inHeadline ? 1 : 0));
  if (tests.length === 0) return [];
  const items = tests
    .slice(0, MAX_LISTED)
    .map((test) => [
      code(shortenedInside(test.name, MAX_NAME)),
      test.file === null ? [] : [' at ', describePlace(test)],
    ]);
  const rest = tests.length > MAX_LISTED ? [paragraph(`The Report has ${tests.length - MAX_LISTED} more.`)] : [];
  return details(counted(tests.length, 'more failed test'), [list(items), ...rest]);
}
