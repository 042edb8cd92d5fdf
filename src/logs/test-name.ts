import type { Block } from './block.js';

/** Ginkgo's `[It] ` and labels, a file before `::`, Java's `()` or `(String)[2]` after a method */
const DECORATION = /\[(?:It|\w+Each|[^\]]*, [^\]]*)\] ?|^\S+\.\w{1,4}::|\([\w, ]*\)(?:\[\d+\])?$/g;
/** JUnit 4's `readsLeap(a.DateTest)`, unittest's `test_leap (a.DateTest.test_leap)` */
const METHOD_BEFORE_CLASS = /^(?:[\w.$]+\.)?(\w+) ?\((\w+\.[\w.$]+?)(?:\.\1)?\)/;
/** The end of gotestsum's `=== FAIL: pkg/a TestParse (re-run 2) (0.00s)` */
const ROUND_OF_RERUN = /\(re-run (\d+)\)/;
const SEPARATOR = /::|[.\s>›]+/g;

/** A runner spells one test's name in several ways: in its report, in its summary and in JUnit. */
export function comparableName(name: string): string {
  return ` ${name.replace(METHOD_BEFORE_CLASS, '$2.$1').replace(DECORATION, '').replace(SEPARATOR, ' ').trim()}`;
}

/** Of comparable names. One may leave out the other's package, class or file. */
export function namesAgree(a: string, b: string): boolean {
  return a.endsWith(b) || b.endsWith(a);
}

/** The blocks whose tests all passed in the end, as their runner says. */
export function listPassedOnRetry<Each extends Block>(blocks: readonly Each[]): Set<Each> {
  const declared = blocks.flatMap(({ shape, tests }) => (shape?.passedOnRetry ? tests : []));
  const passed = [...declared, ...listAbsentFromLastRound(blocks)].map(comparableName);
  const hasPassed = (name: string): boolean => passed.some((other) => namesAgree(other, name));
  return new Set(blocks.filter(({ tests }) => tests.length > 0 && tests.map(comparableName).every(hasPassed)));
}

/** gotestsum runs each failed test again until it passes, and lists the failures of every round. */
function listAbsentFromLastRound(blocks: readonly Block[]): string[] {
  const failures = blocks.filter(({ shape, kind }) => shape?.tool === 'gotestsum' && kind === 'test');
  const readRound = ({ head }: Block): number => Number(ROUND_OF_RERUN.exec(head.text)?.[1] ?? 0);
  const last = Math.max(0, ...failures.map(readRound));
  const standing = new Set(failures.flatMap((block) => (readRound(block) === last ? block.tests : [])));
  return failures.flatMap(({ tests }) => tests.filter((name) => !standing.has(name)));
}
