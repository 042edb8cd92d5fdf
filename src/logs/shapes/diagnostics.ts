import { first, NEXT_LINE, shapes } from './shape.js';

/** `/src/a.js`, alone on its line above a linter's findings */
const FILE_HEADING = /^(?:##\[group\])?(?<file>(?:[A-Z]:)?[\w@/.\\ ()[\]-]+\.\w{1,8})$/;

// prettier-ignore
export const DIAGNOSTIC_SHAPES = shapes('diagnostic', [
  ['gcc', /(?<file>\S{1,300}?)[:(](?<line>\d+)(?:[:,]\d+)?\)?:? (?:- )?(?<says>(?:[Ff]atal )?(?:[Ee]rror|Failure|FAILED)\b.*)/, 'src/a.cpp:25:5: error: expected ";"'],
  ['biome', /(?<file>\S{1,300}?)(?::(?<line>\d+):\d+)? (?:lint\/|assist\/|format|parse|organizeImports)\S* +(?:FIXABLE +)?━/, 'src/a.ts:4:17 lint/style/useConst ━━━', { reason: first(/^\s*[×✖] /), continues: true, needsReason: true, quiet: true }],
  ['go', /(?:\[(?:error|ERROR)\] |ERROR: |e: |vet: |❌\ufe0f? +)?(?:file:\/\/)?(?<file>\S{1,300}(?:\.\w{1,8}|\/BUILD)):(?<line>\d+):\d+:? (?<says>\S.*)/, 'pkg/node.go:212:19: undefined: mount'],
  ['maven', /\[(?:ERROR|error)\] (?<file>\S{1,300}?\.\w{1,8}):\[?(?<line>\d+)(?:,\d+\]|:|\]) (?<says>.*)/, '[ERROR] /src/A.java:[71,65] cannot find symbol'],
  ['kotlin', /e: (?<file>\S{1,300}): \((?<line>\d+), \d+\): (?<says>.*)/, 'e: /src/A.kt: (3, 9): Unresolved reference: b', { quiet: true }],
  ['checkstyle', /\[ant:\w+\] \[ERROR\] (?<file>\S{1,300}?):(?<line>\d+)\S* (?<says>.*)/, '[ant:checkstyle] [ERROR] /src/A.java:3:1: Unused import'],
  ['rustc', /error\[E\d+\]/, 'error[E0308]: mismatched types'],
  ['tsc', /error TS\d+|(?:\S{1,300} ?: )?(?:fatal )?error [A-Z]{2,7}\d+/, 'error TS5023: Unknown compiler option'],
  ['eslint', /(?:Line (?=\d+:\d+: {2})|(?=\d+:\d+\s+(?:error|Error:|✖|\[[a-z-]+\])\s))(?<line>\d+):\d+:?\s+(?:(?:error|Error:|✖)\s+)?(?<says>.*)/, '3:10  error  "a" is never used  no-unused-vars', { heading: FILE_HEADING }],
  ['phpcs', /(?<line>\d+) \| ERROR +\| (?<says>.*)/, '12 | ERROR | [x] Missing a blank line', { heading: /^FILE: (?<file>\S+)/ }],
  ['phpstan', /Line {3}(?<file>\S+\.php)/, 'Line   src/Cart.php', { until: /^$/, reason: first(/^\s*:?\d+ {2}/), continues: true, quiet: true }],
  ['dart', /error [•-] (?<says>.{1,300}?) • (?<file>\S+?):(?<line>\d+):\d+ /, "error • Undefined name 'a' • lib/a.dart:14:12 • undefined_identifier"],
  ['cmake', /CMake Error(?: at (?<file>\S+):(?<line>\d+))?/, 'CMake Error at CMakeLists.txt:4 (find_package):'],
  ['webpack', /Type error: |Module not found: /, "Module not found: Can't resolve './a'", { heading: /^(?:ERROR in )?\.\/(?<file>[^\s:]+)[: ](?<line>\d+):\d/ }],
  ['ld', /.{1,300} (?:undefined reference to|multiple definition of) |Undefined symbols for |(?:\S*\/)?ld(?:\.\w+)?: (?:error: |cannot find |library (?:'\S+' )?not found)/, "a.c:(.text+0x1a4): undefined reference to `deflate'"],
  ['formatters', /Diff in \S+|[Ww]ould reformat:? |\[warn\] (?<file>\S+\.\w+)$|ERROR: \S+ Imports are incorrectly/, 'would reformat app/a.py'],
  ['shellcheck', /\^-*\^? (?<says>SC\d+.*)/, '^-- SC2086 (info): Double quote to prevent globbing', { heading: /^In (?<file>\S+) line (?<line>\d+):$/, quiet: true }],
  ['ruff', /[A-Z]{1,5}\d{3,4} (?:\[\*\] )?[A-Z`][a-z]/, 'F401 [*] `os` imported but unused', { quiet: true }],
  ['linters', /(?<file>\S{1,300}?):(?<line>\d+):? (?<says>[A-Z]{1,3}\d{3,4}\b.*|\S+ ==> .+)/, 'docs/usage.md:31 MD040/fenced-code-language Fences need a language', { until: NEXT_LINE, quiet: true }],
]);
