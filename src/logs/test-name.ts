import type { Block } from './block.js';

/** Ginkgo's `[It] ` and labels, a file before `::`, Java's `()` or `(String)[2]` after a method */
const DECORATION = /\[(?:It|\w+Each|[^\]]*, [^\]]*)\] ?|^\S+\.\w{1,4}::|\([\w, ]*\)(?:\[\d+\])?$/g;
/** JUnit 4's `readsLeap(a.DateTest)`, unittest's `test_leap (a.DateTest.test_leap)` */
const METHOD_BEFORE_CLASS = /^(?:[\w.$]+\.)?(\w+) ?\((\w+\.[\w.$]+?)(?:\.\1)?\)/;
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
  const passed = blocks.flatMap(({ shape, tests }) => (shape?.passedOnRetry ? tests.map(comparableName) : []));
  const hasPassed = (name: string): boolean => passed.some((other) => namesAgree(other, name));
  return new Set(blocks.filter(({ tests }) => tests.length > 0 && tests.map(comparableName).every(hasPassed)));
}
