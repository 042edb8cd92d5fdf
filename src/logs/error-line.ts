import { LRUCache } from 'lru-cache';
import { partsOfRecord, withoutMargin } from './record.js';
import { DIAGNOSTIC_SHAPES } from './shapes/diagnostics.js';
import { EXCEPTION_SHAPES, LOGGED_SHAPES, STATED_SHAPES, TASK_SHAPES, TIMEOUT_SHAPES } from './shapes/errors.js';
import { GATE_SHAPES } from './shapes/gates.js';
import type { Captures, Shape, ShapeKind } from './shapes/shape.js';
import { TEST_SHAPES } from './shapes/tests.js';
import { EXIT_SHAPES, MENTION_SHAPES, RELAYED_SHAPES, SUMMARY_SHAPES } from './shapes/wrappers.js';

/** The first shape that fits a line is the line's. */
const TABLES = [
  TEST_SHAPES,
  TIMEOUT_SHAPES,
  GATE_SHAPES,
  EXIT_SHAPES,
  DIAGNOSTIC_SHAPES,
  RELAYED_SHAPES,
  SUMMARY_SHAPES,
  TASK_SHAPES,
  EXCEPTION_SHAPES,
  STATED_SHAPES,
  LOGGED_SHAPES,
  MENTION_SHAPES,
];

export const SHAPES: readonly Shape[] = TABLES.flat();

/** In a long log, only the lines that hold one of these, in any letter case, are classified as they stream by. */
// prettier-ignore
export const ERROR_WORDS = [
  'error', 'faile', 'failu', 'fail:', 'fail ', 'fail\t', 'fail!', 'fail]', 'fatal', 'panic', 'exception', ' err! ', 'denied',
  'not found', 'no such file', 'unbound variable', 'unable to', 'could not', 'cannot ', 'timed out', 'undefined: ',
  'undefined reference', 'undefined symbol', 'and not used', 'segmentation fault', 'killed ', 'not ok ', ' ● ', ' ✕ ', ' ✘ ',
  '✘  ', '❌ t', 'no rule to make', '.  stop.', '(http 4', '(http 5', 'err_pnpm_', 'e: file:///', 'would reformat', 'warning: data race',
  '____ test', '_ [doctest]', ' stdout ----', '[timedout]', 'rspec ./', 'aborted!', 'no output', 'exceeded the maximum', 'exit status',
  'diff --git', 'exited with', 'exit code', 'curl: (', '  1) ', '  2) ', '  3) ', '  4) ', '  5) ', '  6) ', '  7) ', '  8) ', '  9) ',
  'flakes:', 'flaked tests', ' flaky', 'flaky ', '(re-run ', ' ✖ ', 'failing tests:', '(fail)', 'rejected]', 'provided but not defined',
];

const anyOf = (expressions: RegExp[]): RegExp =>
  new RegExp(
    `^(?:${expressions.map(({ source }) => source.replace(/^\^/, '').replace(/\(\?<\w+>/g, '(?:')).join('|')})`,
  );

/** One expression for each table is several times faster than one for each row. */
const TABLE_PATTERNS = TABLES.map((table) => ({ table, pattern: anyOf(table.map(({ pattern }) => pattern)) }));

/** Lines that hold an error word without reporting an error. */
const NOT_AN_ERROR = anyOf([
  /(?:--- )?(?:PASS(?!.*\(re-run )|SKIP|XFAIL|XPASS)|ok\s|=== (?!FAIL)[A-Z]{3}|[✓✔√]|\[gw\d+\] \[[ \d]+%\] [PSXR]/, // a test that did not fail
  /(?:go: )?[Dd]ownload(?:ing|ed) |Compiling |[Cc]hecking |Collecting |Requirement already /, // a package named "errors"
  /debconf: |-- (?:Performing Test|Looking for|Could NOT find)|SLF4J: |Unable to find image '\S+' locally/, // probes and complaints that are routine
  /at \S|File "|\d+ +\|(?! ERROR )|raise |throw |return |if |assert |except |echo |\/\/ |# |[+-]\s{2}/, // frames, code and diffs
  /["']?\w+["']?: (?:true|false|null|0|\[\]),?$/, // a field in a dump of an object
  /##\[(?:warning|debug|notice|group|command)\]|\[command\]|::(?:warning|debug|notice)|\[(?:INFO|info|DEBUG|WARN(?:ING)?)\](?! Flakes)/,
  /(?:npm )?(?:[Ww]arn(?:ing)?|WARN(?:ING)?)\b(?!: (?:DATA RACE|\w+Sanitizer))|\S{1,300}:? (?:[Ww]arning|note)[: ]|\S{1,300}: \w{1,30}Warning: |\[WARN \]|w: /,
]);

export interface ErrorLine {
  kind: ShapeKind;
  /** 0 says nothing, 1 is weak, 2 is an error, 3 is a specific one. */
  strength: number;
}

const STRENGTH: Record<ShapeKind, number> = {
  diagnostic: 3,
  test: 3,
  task: 3,
  exception: 3,
  stated: 3,
  timeout: 2,
  relayed: 2,
  logged: 2,
  summary: 1,
  exit: 0,
};
const MAX_EXAMINED = 1000;

/** Blocks overlap, so most lines are asked about several times in a row. */
const recentKinds = new LRUCache<string, ShapeKind | false>({
  max: 500,
  memoMethod: (text) => findKind(text) ?? false,
});

/** Null for a line that reports no error. */
export function classifyLine(text: string): ErrorLine | null {
  const kind = recentKinds.memo(examined(text));
  return kind ? { kind, strength: STRENGTH[kind] } : null;
}

function findKind(text: string): ShapeKind | null {
  const { level, message } = partsOfRecord(text);
  const own = withoutMargin(message).trim();
  if (level === null && NOT_AN_ERROR.test(own)) return null;
  const shaped = tableFor(own)?.[0]?.kind ?? null;
  return level === null ? annotatedKind(message, shaped) : klogKind(level, shaped);
}

/** The row that fits a line, and what its groups capture. */
export function findShape(text: string): { shape: Shape; groups: Captures } | undefined {
  const own = withoutMargin(partsOfRecord(examined(text)).message).trim();
  const shape = tableFor(own)?.find(({ pattern }) => pattern.test(own));
  return shape && { shape, groups: shape.pattern.exec(own)?.groups ?? {} };
}

/** A long line starts with what failed, and ends with how. */
function examined(text: string): string {
  return text.length > MAX_EXAMINED ? `${text.slice(0, MAX_EXAMINED / 2)} ${text.slice(-MAX_EXAMINED / 2)}` : text;
}

function tableFor(message: string): Shape[] | undefined {
  return TABLE_PATTERNS.find(({ pattern }) => pattern.test(message))?.table;
}

function annotatedKind(message: string, kind: ShapeKind | null): ShapeKind | null {
  return message.startsWith('##[error]') && (kind === null || kind === 'logged') ? 'stated' : kind;
}

/** A program exits after a line at level F, and goes on after any other, however that line is worded. */
function klogKind(level: string, kind: ShapeKind | null): ShapeKind | null {
  if (level === 'F') return kind === 'relayed' ? kind : 'stated';
  if (kind === null) return level === 'E' ? 'logged' : null;
  return STRENGTH[kind] > STRENGTH.logged ? 'logged' : kind;
}
