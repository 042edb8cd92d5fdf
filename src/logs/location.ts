import type { Context } from './context.js';
import { type LogRecord, messageOfRecord, withoutMargin } from './record.js';

/** A line of a file of the project that the job tests. */
export interface Location {
  file: string;
  line: number;
}

/** `src/a.test.ts:42`, `(DateTest.java:84)` or `File "a.py", line 4` */
const FILE_AND_LINE =
  /(?<![\w@/.\\-])(?:file:\/\/)?((?:[A-Z]:)?[\w@/.\\-]{1,300}\.(?:go|py|rs|[cm]?[jt]sx?|java|kt|scala|groovy|rb|php|cs|exs?|c|cc|cpp|h|hpp|swift|vue|rst))(?::|", line |:line )(\d+)/;
/** A frame in a package manager's folder, a language's own library or a test framework. */
const LIBRARY_FRAME =
  /node_modules|node:|site-packages|\/lib\/python|\/rustc\/|\/\.cargo\/|\/pkg\/mod\/|\/gems\/|\/vendor\/|\/src\/(?:runtime|testing|reflect)\/|\bat (?:app\/\/)?(?:org\.(?:junit|opentest4j|assertj|hamcrest|mockito|testng)|java|jdk|sun|kotlin)\./;
/** Ginkgo's `In [It] at: a_test.go:4`, rustc's `--> src/a.rs:4:9`, Rust's `panicked at src/a.rs:4:5` */
const STATED_PLACE = /^\s*(?:In \[.*\] at: |--> )|panicked at /;
/** `/src/a.js`, alone on its line above ESLint's findings */
const FILE_HEADING = /^(?:[A-Z]:)?[\w@/.\\ -]+\.\w{1,8}$/;
const LINES_UNDER_HEADING = 20;

/** Where a block points: the place in its head, the one that its tool marks, or the likeliest frame. */
export function locate(
  groups: Partial<Record<string, string>>,
  lines: LogRecord[],
  key: LogRecord,
  test: string | undefined,
  context: Context,
): Location | null {
  if (groups.line !== undefined) {
    const file =
      groups.file ??
      context
        .before(LINES_UNDER_HEADING)
        .map(ownText)
        .findLast((text) => FILE_HEADING.test(text));
    return file === undefined ? null : { file, line: Number(groups.line) };
  }
  const places = lines.flatMap((record) => {
    const text = ownText(record);
    const [, file, line] = FILE_AND_LINE.exec(text) ?? [];
    return file === undefined || LIBRARY_FRAME.test(text) ? [] : { file, line: Number(line), text, at: record.line };
  });
  const fromKey = places.filter(({ at }) => at >= key.line);
  const found =
    fromKey.find(({ text }) => STATED_PLACE.test(text)) ??
    fromKey.find(({ file }) => test?.split(/[^\w$]/).includes(stemOf(file))) ??
    fromKey[0] ??
    places.at(-1);
  return found ? { file: found.file, line: found.line } : null;
}

function ownText({ text }: LogRecord): string {
  return withoutMargin(messageOfRecord(text.slice(0, 1000)));
}

function stemOf(file: string): string {
  return file.replace(/^.*[/\\]|\.\w+$/g, '');
}
