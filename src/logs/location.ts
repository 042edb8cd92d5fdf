import { type LogRecord, ownText } from './record.js';
import type { Captures } from './shapes/shape.js';

/** A line of a file of the project that the job tests. */
export interface Location {
  file: string;
  line: number;
}

/** `src/a.test.ts:42`, `(DateTest.java:84)` or `File "a.py", line 4` */
const FILE_AND_LINE =
  /(?<![\w@/.\\-])(?:file:\/\/|webpack:\/\/\/)?((?:[A-Z]:)?[\w@/.\\-]{1,300}\.(?:go|py|rs|[cm]?[jt]sx?|java|kt|scala|groovy|rb|php|cs|exs?|c|cc|cpp|h|hpp|swift|dart|vue|rst))(?::|", line |:line )(\d+)/;
/** A frame in a package manager's folder, a language's own library or a test framework. */
const LIBRARY_FRAME =
  /node_modules|node:|(?:site|dist)-packages|\/lib\/python|\/rustc\/|\/\.cargo\/|\/pkg\/mod\/|\/gems\/|\/vendor\/|\/(?:hostedtoolcache|usr\/local)\/go\/|(?:^\s*(?:internal\/)?|\/src\/)(?:runtime|testing|reflect|time|sync)\/[\w/]+\.go|^\s*testing\.go:|_testmain\.go|\bat (?:app\/\/)?(?:org\.(?:junit|opentest4j|assertj|hamcrest|mockito|testng)|java|jdk|sun|kotlin)\./;
/** Ginkgo's `In [It] at: a_test.go:4`, rustc's `--> src/a.rs:4:9`, Rust's `panicked at src/a.rs:4:5`, pytest's `a.py:4: KeyError` */
const STATED_PLACE = /^\s*(?:In \[.*\] at: |--> |\S+\.py:\d+: \w+$)|panicked at /;
/** What stands above its message: Python's `File "a.py", line 4` and `a.py:4: in main`, testify's `Error Trace:` */
const LEADING_FRAME = /^\s*(?:File "|\S+\.py:\d+: in |Error Trace:)/;
const MAX_EXAMINED = 1000;

/** Where a block points: the place in its head, the one that its tool marks, or the likeliest frame. */
export function locate(
  { file, line }: Captures,
  lines: LogRecord[],
  reason: LogRecord,
  test: string | undefined,
): Location | null {
  if (line !== undefined) return file === undefined ? null : { file, line: Number(line) };
  const places = lines.flatMap(readPlace);
  const above = places.filter(({ at }) => at < reason.line);
  const below = places.filter(({ at, text }) => at >= reason.line && !LEADING_FRAME.test(text));
  const wordsOfTest = test?.split(/[^\w$]/) ?? [];
  const found =
    below.find(({ text }) => STATED_PLACE.test(text)) ??
    above.findLast(({ text }) => LEADING_FRAME.test(text)) ??
    below.find((place) => wordsOfTest.includes(stemOf(place.file))) ??
    below[0] ??
    above.at(-1) ??
    places.at(-1);
  return found ? { file: found.file, line: found.line } : null;
}

function readPlace(record: LogRecord): (Location & { text: string; at: number })[] {
  const text = ownText(record).slice(0, MAX_EXAMINED);
  const [, file, line] = FILE_AND_LINE.exec(text) ?? [];
  return file === undefined || LIBRARY_FRAME.test(text) ? [] : [{ file, line: Number(line), text, at: record.line }];
}

function stemOf(file: string): string {
  return file.replace(/^.*[/\\]|\.\w+$/g, '');
}
